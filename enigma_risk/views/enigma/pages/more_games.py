"""The choice of games beside the campaign, as a list of lengths with their statistics."""

from ....controllers.actions import Cancel, Confirm
from ....controllers.enigma.page import ShowDaily
from ....controllers.enigma.pages.more_games import (
    ChooseLength,
    ContinueFreePlay,
    MoreGamesSnapshot,
    ToggleWrenches,
    TurnTheTables,
)
from ....models.enigma.code import COLOURS, LENGTHS
from ....models.enigma.results import Record
from ....models.enigma.scoring import DOCK
from ...frame import Frame
from ...scene import Box, Scene
from .. import images, layout, mac
from ..remarks import ROSETTA

_STATISTICS = {"Played": 330, "Broken": 396, "With help": 466, "Mean rows": 540, "Best": 600}
_GAMES = (
    (Confirm(), "Free Play", "Code after code at the chosen length, until one beats you."),
    (
        ShowDaily(),
        "Code of the Day",
        "Five lights, the same for everyone, with a streak and a calendar. (D)",
    ),
    (
        TurnTheTables(),
        "Turn the Tables",
        "You think of a code at the chosen length, and Rosetta breaks it. (T)",
    ),
)


def paint(scene: Scene, page: MoreGamesSnapshot, frame: Frame) -> None:
    content = mac.full_window(scene, layout.WINDOW, "More Games", frame.pressed)
    scene.write(mac.SMALL, "Choose a length (3 to 8)", 24, content.y + 5, mac.BLACK)
    for heading, x in _STATISTICS.items():
        scene.write(mac.SMALL, heading, x, content.y + 5, mac.BLACK, 1)
    y = mac.rule_off(scene, content, content.y + 20)
    for lights in LENGTHS:
        box = scene.spot(ChooseLength(lights), Box(content.x, y, content.width, 36))
        if lights == page.lights:
            scene.fill(box, mac.LILAC)
        mac.check(scene, 24, y + 12, lights == page.lights, f"{lights} lights", round_=True)
        scene.put(images.beads((COLOURS * 2)[:lights], frame.choices.colour_aid), 120, y + 10)
        if page.records:
            _record(scene, page.records[lights], y + 11)
        y = box.bottom
    scene.fill(Box(content.x, y, content.width, 1), mac.BLACK)
    scene.put(images.portrait(ROSETTA), 548, y + 14)
    wrenches = f"Monkey wrenches (W). Off costs {DOCK} points a screen."
    scene.spot(ToggleWrenches(), mac.check(scene, 24, y + 16, page.wrenches, wrenches))
    for spot, label, text in _GAMES:
        y += 40
        mac.button(scene, label, 160, y + 30, spot, frame.pressed, width=132)
        x = 176
        if spot == Confirm() and page.in_progress:
            box = mac.button(
                scene, "Continue", x + 80, y + 30, ContinueFreePlay(), frame.pressed, 80
            )
            x, text = box.right + 12, f"{mac.SMALL.clipped(page.in_progress, 240)} (C)"
        scene.write(mac.SMALL, text, x, y + 14, mac.BLACK)
    note = "Every screen counts once, the campaign's too." if page.records else "Counting…"
    mac.footer(scene, content, note, "Back", Cancel(), frame.pressed)


def _record(scene: Scene, record: Record, y: int) -> None:
    rows = (f"{record.mean_rows:.1f}", record.fewest_rows) if record.broken else ("–", "–")
    for figure, x in zip((*record[:3], *rows), _STATISTICS.values(), strict=True):
        scene.write(mac.BOLD, str(figure), x, y, mac.BLACK, 1)
