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
_PITCH = 31
_BAND = 38
_KEY = {
    "Leaves": "How many codes a guess leaves you to try, on average. Fewer is better.",
    "Skill": "100 if your guess leaves as few codes as the analyst's, and 0 if it rules none out.",
    "Luck": "Above 50, the answer told you more than that guess usually would. Below 50, less.",
}


def paint(scene: Scene, review: ReviewSnapshot, frame: Frame) -> None:
    content = mac.full_window(scene, layout.WINDOW, "The Analyst's Review", frame.pressed)
    _code(scene, review.code, content._replace(height=_BAND), frame.choices.colour_aid)
    for heading, x in _HEADINGS.items():
        scene.write(mac.SMALL, heading, x, content.y + _BAND + 2, mac.BLACK)
    top = mac.rule_off(scene, content, content.y + _BAND + 15)
    for line, pull in enumerate(review.pulls):
        y = top + _PITCH * line
        if line % 2:
            scene.fill(Box(content.x, y, content.width, _PITCH), mac.PALE)
        _pull(scene, pull, y, frame.choices.colour_aid)
        if frame.choices.pegs:
            scene.put(images.pegs(pull.answer, len(pull.guess)), _ANSWER - 6, y + 19)
        if line < len(review.judgements):
            _judgement(
                scene,
                review.judgements[line],
                pull.guess == review.code,
                y,
                frame.choices.colour_aid,
            )
        elif line == len(review.judgements):
            scene.write(mac.SMALL, "Thinking…", _CODES, y + 4, mac.GREY)
    _key(scene, content)
    mac.footer(scene, content, _summary(review), "OK", Confirm(), frame.pressed)


def _code(scene: Scene, code: str, band: Box, colour_aid: bool) -> None:
    label, pitch = "The code was", layout.LAMP + 2
    left = band.centre[0] - (mac.BOLD.width(label) + 12 + pitch * len(code)) // 2
    scene.fill(band, mac.NAVY)
    left = scene.write(mac.BOLD, label, left, band.y + 11, mac.WHITE) + 12
    for place, colour in enumerate(code):
        scene.put(images.lamp(colour, colour_aid), left + pitch * place, band.y + 3)


def _key(scene: Scene, content: Box) -> None:
    box = Box(content.x, content.bottom - 85, content.width, 41)
    scene.fill(box, mac.LILAC)
    for line, (word, meaning) in enumerate(_KEY.items()):
        y = box.y + 2 + mac.SMALL.height * line
        scene.write(mac.SMALL, word, box.x + 16, y, mac.MAROON)
        scene.write(mac.SMALL, meaning, box.x + 60, y, mac.BLACK)


def _pull(scene: Scene, pull: Pull, y: int, colour_aid: bool) -> None:
    scene.write(mac.BOLD, str(pull.row + 1), _GUESS - 8, y + 2, mac.NAVY, 1)
    scene.put(images.beads(pull.guess, colour_aid), _GUESS, y + 2)
    scene.write(mac.BOLD, "{}  {}".format(*pull.answer), _ANSWER + 4, y + 2, mac.BLACK)


def _judgement(scene: Scene, judgement: Judgement, broken: bool, y: int, colour_aid: bool) -> None:
    judged = judgement.assessment
    if note := _between_rows(judgement):
        scene.write(mac.SMALL, note, _BEST - 11, y + 19, mac.MAROON, 1)
    elif not judged.possible:
        scene.write(mac.SMALL, "your guess could not win", _BEST - 11, y + 19, mac.NAVY, 1)
    scene.write(mac.SMALL, f"{judged.before:,} →", _CODES + 62, y + 4, mac.BLACK, 1)
    scene.write(
        mac.BOLD, "broken" if broken else f"{judged.after:,}", _CODES + 68, y + 2, mac.BLACK
    )
    scene.put(images.beads(judged.best, colour_aid), _BEST, y + 2)
    for x, left in (_GUESS, judged.left), (_BEST, judged.best_left):
        figure = f"{left:,.0f}" if left >= 100 else f"{left:g}"
        scene.write(mac.SMALL, f"leaves {figure} on average", x, y + 19, mac.NAVY)
    for x, percent in (_SKILL, judged.skill), (_LUCK, judged.luck):
        scene.write(mac.BOLD, str(percent), x, y + 2, mac.BLACK)
        mac.progress(scene, Box(x, y + 18, 42, 8), percent / 100)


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
    if skill >= 80:
        remark = "Well played." if luck >= 40 else "Well played, against the odds."
    else:
        remark = "Fortune did the lifting." if luck > max(skill, 60) else "Room to grow."
    return f"On average, skill {skill} and luck {luck}. {remark}"
