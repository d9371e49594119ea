"""The analyst's review of a screen, as a list of its rows."""

from ....controllers.actions import Confirm
from ....controllers.enigma.pages.review import Judgement, Pull, ReviewSnapshot
from ...frame import Frame
from ...scene import Box, Scene
from .. import images, layout, mac

_GUESS, _ANSWER, _CODES, _BEST, _SKILL, _LUCK = 36, 184, 232, 384, 530, 582
_HEADINGS = {
    "Your guess": _GUESS,
    "Answer": _ANSWER,
    "Codes before, and after": _CODES,
    "Analyst's guess": _BEST,
    "Skill": _SKILL,
    "Luck": _LUCK,
}
_PITCH = 34


def paint(scene: Scene, review: ReviewSnapshot, frame: Frame) -> None:
    content = mac.full_window(scene, layout.WINDOW, "The Analyst's Review", frame.pressed)
    for heading, x in _HEADINGS.items():
        scene.write(mac.SMALL, heading, x, content.y + 5, mac.BLACK)
    top = mac.rule_off(scene, content, content.y + 20)
    for line, pull in enumerate(review.pulls):
        y = top + 2 + _PITCH * line
        if line % 2:
            scene.fill(Box(content.x, y, content.width, _PITCH), mac.PALE)
        _pull(scene, pull, y, frame.choices.colour_aid)
        if frame.choices.pegs:
            scene.put(images.pegs(pull.answer, len(pull.guess)), _ANSWER, y + 21)
        if line < len(review.judgements):
            _judgement(scene, review.judgements[line], y, frame.choices.colour_aid)
        elif line == len(review.judgements):
            scene.write(mac.SMALL, "Thinking…", _CODES, y + 5, mac.GREY)
    key = "Skill 100 matches the analyst. Luck 50 is an average answer, and more is kind."
    scene.write(mac.SMALL, key, content.x + 16, content.bottom - 60, mac.BLACK)
    mac.footer(scene, content, _summary(review), "OK", Confirm(), frame.pressed)


def _pull(scene: Scene, pull: Pull, y: int, colour_aid: bool) -> None:
    scene.write(mac.BOLD, str(pull.row + 1), _GUESS - 8, y + 3, mac.NAVY, 1)
    scene.put(images.beads(pull.guess, colour_aid), _GUESS, y + 3)
    scene.write(mac.BOLD, "{}  {}".format(*pull.answer), _ANSWER + 4, y + 3, mac.BLACK)


def _judgement(scene: Scene, judgement: Judgement, y: int, colour_aid: bool) -> None:
    judged = judgement.assessment
    scene.write(mac.SMALL, _between_rows(judgement), _CODES, y + 21, mac.MAROON)
    scene.write(mac.SMALL, f"{judged.before:,} →", _CODES + 62, y + 5, mac.BLACK, 1)
    scene.write(mac.BOLD, f"{judged.after:,}", _CODES + 68, y + 3, mac.BLACK)
    scene.put(images.beads(judged.best, colour_aid), _BEST, y + 3)
    for x, mean in (_GUESS, judged.expected), (_BEST, judged.best_expected):
        leaves = f"leaves {mean:,.{int(mean < 100)}f} on average"
        scene.write(mac.SMALL, leaves, x, y + 21, mac.NAVY)
    for x, percent in (_SKILL, judged.skill), (_LUCK, judged.luck):
        scene.write(mac.BOLD, str(percent), x, y + 3, mac.BLACK)
        mac.progress(scene, Box(x, y + 20, 42, 8), percent / 100)


def _between_rows(judgement: Judgement) -> str:
    """Why a row began with other codes than the last one left."""
    if judgement.cards:
        cards = "a card" if judgement.cards == 1 else f"{judgement.cards} cards"
        return f"{judgement.without_cards:,} before {cards}"
    return "more, after an erase" if judgement.erased else ""


def _summary(review: ReviewSnapshot) -> str:
    judged = [judgement.assessment for judgement in review.judgements]
    if not review.pulls:
        return "You never pulled the lever, so there is nothing to judge."
    if len(judged) < len(review.pulls):
        return "The analyst is sharpening a pencil…"
    skill = round(sum(each.skill for each in judged) / len(judged))
    luck = round(sum(each.luck for each in judged) / len(judged))
    if luck > max(skill, 60):
        remark = "Fortune did the lifting."
    else:
        remark = "Well earned." if skill >= 80 else "Room to grow."
    return f"Skill {skill}, luck {luck}. {remark}"
