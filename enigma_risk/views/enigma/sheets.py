"""Two plain windows: the choice of games with its statistics, and the review of a screen."""

from functools import lru_cache

from PIL import Image

from ...controllers.enigma.advice import Review
from ...controllers.enigma.lobby import Lobby
from ...models.enigma.code import COLOURS
from ..scene import Box, Scene
from . import layout, mac, parts
from .moment import Moment
from .remarks import ROSETTA

_STATISTICS = {"Played": 330, "Broken": 396, "With help": 466, "Mean rows": 540, "Best": 600}
_REVIEW = {
    "Your guess": 36,
    "Answer": 184,
    "Codes before, and after": 232,
    "Analyst's guess": 384,
    "Skill": 530,
    "Luck": 582,
}
_WAYS = (
    ("Return", "Free Play", "Code after code at the chosen length, until one beats you."),
    (
        "D",
        "Code of the Day",
        "Five lights, the same for everyone today, with a result to share. (D)",
    ),
    (
        "T",
        "Turn the Tables",
        "You think of a code at the chosen length, and Rosetta breaks it. (T)",
    ),
)
_SMALL_LAMP = 17


def lobby(scene: Scene, lobby: Lobby, moment: Moment) -> None:
    content = mac.sheet(scene, layout.WINDOW, "More Games", moment.pressed)
    scene.write(mac.SMALL, "Choose a length (3 to 8)", 24, content.y + 5, mac.BLACK)
    for heading, x in _STATISTICS.items():
        scene.write(mac.SMALL, heading, x, content.y + 5, mac.BLACK, 1)
    y = mac.rule_off(scene, content, content.y + 20)
    for lights, record in lobby.records.items():
        box = scene.spots[str(lights)] = Box(content.x, y, content.width, 36)
        if lights == lobby.lights:
            scene.fill(box, mac.LILAC)
        mac.check(scene, 24, y + 12, lights == lobby.lights, f"{lights} lights", round_=True)
        scene.put(_lamps((COLOURS * 2)[:lights], moment.colour_aid), 120, y + 10)
        rows = (f"{record.mean_rows:.1f}", record.fewest_rows) if record.broken else ("–", "–")
        for figure, x in zip((*record[:3], *rows), _STATISTICS.values(), strict=True):
            scene.write(mac.BOLD, str(figure), x, y + 11, mac.BLACK, 1)
        y = box.bottom
    scene.fill(Box(content.x, y, content.width, 1), mac.BLACK)
    scene.put(parts.portrait(ROSETTA), 548, y + 14)
    wrenches = "Monkey wrenches in free play (W)"
    scene.spots["W"] = mac.check(scene, 24, y + 16, lobby.wrenches, wrenches)
    for spot, label, text in _WAYS:
        y += 40
        mac.button(scene, label, 160, y + 30, spot, moment.pressed, width=132)
        scene.write(mac.SMALL, text, 176, y + 14, mac.BLACK)
    mac.footer(
        scene,
        content,
        "Every screen counts once, the campaign's too.",
        "Back",
        moment.pressed,
        "Escape",
    )


def review(scene: Scene, review: Review, moment: Moment) -> None:
    content = mac.sheet(scene, layout.WINDOW, "The Analyst's Review", moment.pressed)
    for heading, x in _REVIEW.items():
        scene.write(mac.SMALL, heading, x, content.y + 5, mac.BLACK)
    top = mac.rule_off(scene, content, content.y + 20)
    guess, answer, codes, best, skill, luck = _REVIEW.values()
    for line, (event, before) in enumerate(review.pulls):
        y = top + 2 + 34 * line
        if line % 2:
            scene.fill(Box(content.x, y, content.width, 34), mac.PALE)
        scene.write(mac.BOLD, str(event.row + 1), guess - 8, y + 3, mac.NAVY, 1)
        scene.put(_lamps(before.guess, moment.colour_aid), guess, y + 3)
        scene.write(mac.BOLD, "{}  {}".format(*event.answer), answer + 4, y + 3, mac.BLACK)
        if line >= len(review.verdicts):
            scene.write(
                mac.SMALL,
                "Thinking…" if line == len(review.verdicts) else "",
                codes,
                y + 5,
                mac.GREY,
            )
            continue
        verdict = review.verdicts[line]
        scene.write(mac.SMALL, f"{verdict.before:,} →", codes + 62, y + 5, mac.BLACK, 1)
        scene.write(mac.BOLD, f"{verdict.after:,}", codes + 68, y + 3, mac.BLACK)
        scene.put(_lamps(verdict.best, moment.colour_aid), best, y + 3)
        for x, mean in (guess, verdict.expected), (best, verdict.best_expected):
            scene.write(
                mac.SMALL, f"leaves {mean:,.{int(mean < 100)}f} on average", x, y + 21, mac.NAVY
            )
        for x, percent in (skill, verdict.skill), (luck, verdict.luck):
            scene.write(mac.BOLD, str(percent), x, y + 3, mac.BLACK)
            mac.progress(scene, Box(x, y + 20, 42, 8), percent / 100)
    key = "Skill 100 matches the analyst. Luck 50 is an average answer, and more is kind."
    scene.write(mac.SMALL, key, content.x + 16, content.bottom - 60, mac.BLACK)
    mac.footer(scene, content, _summary(review), "OK", moment.pressed)


def _summary(review: Review) -> str:
    if len(review.verdicts) < len(review.pulls):
        return "The analyst is sharpening a pencil…"
    skill, luck = (
        round(sum(each) / len(each))
        for each in zip(*((v.skill, v.luck) for v in review.verdicts), strict=True)
    )
    remark = (
        "Fortune did the lifting."
        if luck > max(skill, 60)
        else "Well earned."
        if skill >= 80
        else "Room to grow."
    )
    return f"Skill {skill}, luck {luck}. {remark}"


@lru_cache(maxsize=32)
def _lamps(colours: str, colour_aid: bool) -> Image.Image:
    image = Image.new("RGBA", (_SMALL_LAMP * len(colours), _SMALL_LAMP))
    for place, colour in enumerate(colours):
        image.paste(parts.bead(colour), (_SMALL_LAMP * place, 0))
        if colour_aid:
            symbol = parts.symbol(colour)
            inset = (_SMALL_LAMP - 1 - symbol.width) // 2
            image.paste(symbol, (_SMALL_LAMP * place + inset, inset), symbol)
    return image
