"""The choice of games beside the campaign, under a list of lengths with their statistics."""

from ....controllers.actions import Cancel, Confirm
from ....controllers.enigma.mix import ChooseNumber
from ....controllers.enigma.pages.more_games import (
    ContinueFreePlay,
    MoreGamesSnapshot,
    ShowChallenges,
    ShowPuzzles,
    ToggleWrenches,
    TurnTheTables,
)
from ....models.enigma.code import LENGTHS
from ....models.enigma.results import Record
from ....models.enigma.scoring import DOCK
from ....models.words import sentence
from ...frame import Frame
from ...scene import Box, Scene
from .. import images, layout, mac
from ..remarks import ROSETTA
from . import mix

_STATISTICS = {"Played": 330, "Broken": 396, "With help": 466, "Mean rows": 540, "Best": 610}
_RIGHT, _WIDTH = layout.CONTENT.right - 18, 132  # of the games' buttons
_GAMES = (
    (ShowPuzzles(), "Puzzles", "Work out the one code that fits, and learn how."),
    (
        ShowChallenges(),
        "Challenges",
        "Send a friend a code as a line of text, or play one of theirs.",
    ),
    (TurnTheTables(), "Turn the Tables", "You think of a code, and Rosetta breaks it."),
)


def paint(scene: Scene, page: MoreGamesSnapshot, frame: Frame) -> None:
    content = mac.full_window(scene, layout.WINDOW, "More Games", frame.pressed)
    y = _lengths(scene, page, content, frame)
    y = _rules(scene, page, Box(content.x, y, content.width, 62))
    _games(scene, page, y, frame)
    mac.footer(scene, content, frame.refusal or _note(page, frame), "Back", Cancel(), frame.pressed)


def _lengths(scene: Scene, page: MoreGamesSnapshot, content: Box, frame: Frame) -> int:
    scene.write(mac.SMALL, "Choose a length (3 to 8)", 24, content.y + 5, mac.BLACK)
    for heading, x in _STATISTICS.items():
        scene.write(mac.SMALL, heading, x, content.y + 5, mac.BLACK, 1)
    y, rules = mac.rule_off(scene, content, content.y + 20), page.mix.rules
    for lights in LENGTHS:
        action, chosen = ChooseNumber("lights", lights), lights == page.mix.lights
        box = scene.spot(action, Box(content.x, y, content.width, 28))
        if chosen:
            scene.fill(box, mac.LILAC)
        mac.check(scene, 24, y + 8, chosen, f"{lights} lights", True, mix.ink(page.mix, action))
        if conflict := rules.conflict(lights):
            scene.write(mac.SMALL, sentence(conflict), 120, y + 8, mac.GREY)
        else:
            sample = (rules.palette * 2)[:lights]
            scene.put(images.beads(sample, frame.choices.colour_aid), 120, y + 6)
            if page.records:
                _record(scene, page.records[lights], y + 7)
        y = box.bottom
    return y


def _record(scene: Scene, record: Record, y: int) -> None:
    rows = (f"{record.mean_rows:.1f}", record.fewest_rows) if record.broken else ("–", "–")
    for figure, x in zip((*record[:3], *rows), _STATISTICS.values(), strict=True):
        scene.write(mac.BOLD, str(figure), x, y, mac.BLACK, 1)


def _rules(scene: Scene, page: MoreGamesSnapshot, box: Box) -> int:
    scene.fill(box, mac.PALE)
    for y in box.y, box.bottom:
        scene.fill(box._replace(y=y, height=1), mac.BLACK)
    top, low = box.y + 13, box.y + 38
    mix.paint_numbers(scene, page.mix, "colours", 24, top)
    mix.paint_numbers(scene, page.mix, "rows", 24, low)
    mix.paint_switch(scene, page.mix, "repeats", 346, top)
    mix.paint_switch(scene, page.mix, "strict", 346, low)
    switch = mac.check(scene, 456, top, page.wrenches, "Monkey wrenches")
    mix.paint_key(scene, "W", scene.spot(ToggleWrenches(), switch).right, top)
    scene.write(mac.SMALL, f"Off: {DOCK} points less per code.", 474, top + 15, mac.GREY)
    return box.bottom


def _games(scene: Scene, page: MoreGamesSnapshot, y: int, frame: Frame) -> None:
    """Free play, which the choices above are for, is in the first line."""
    scene.put(images.portrait(ROSETTA), 24, y + 62)
    play = mac.button(scene, "Free Play", _RIGHT, y + 36, Confirm(), frame.pressed, _WIDTH)
    about = "Break codes under these rules until one beats you."
    if page.in_progress:
        about, resume = mac.SMALL.clipped(page.in_progress, 340), ContinueFreePlay()
        play = mac.button(scene, "Continue", play.x - 14, play.bottom, resume, frame.pressed)
    scene.write(mac.SMALL, about, play.x - 16, play.y + 4, mac.BLACK, 1)
    for line, (spot, label, text) in enumerate(_GAMES, 1):
        box = mac.button(scene, label, _RIGHT, play.bottom + 34 * line, spot, frame.pressed, _WIDTH)
        scene.write(mac.SMALL, text, box.x - 16, box.y + 4, mac.BLACK, 1)


def _note(page: MoreGamesSnapshot, frame: Frame) -> str:
    if about := mix.about(frame.pointed):
        return about
    if not page.records:
        return "Counting…"
    if differences := page.mix.rules.differences:
        return f"These figures are for {', '.join(differences)}."
    return "These figures are for the usual rules, and include the campaign."
