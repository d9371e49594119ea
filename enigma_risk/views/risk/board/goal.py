"""What the players are after: a line on the mission, capitals, teams, aim or rounds left."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw

from ....controllers.risk.board.actions import TurnCards
from ....controllers.risk.scenarios.briefing import ShowBriefing
from ....models.risk import missions
from ....models.risk.needs import needs
from ....models.risk.state import HIDDEN, State
from ....models.risk.titles import titles
from ....models.words import counted
from ...scene import Box, Scene
from .. import ega
from ..ega import BLACK, CYAN, GREY, LIGHT_CYAN, LIGHT_RED, NARROW, WHITE, YELLOW
from ..players import ink_of
from ..scenarios import board as scenario
from ..teams import team_name
from .camera import Camera
from .layout import Layout

_GAP = 7
_NAMES_WIDTH = 180  # for all who hold a capital
_MISSION = "MISSION"
_ABBREVIATIONS = {
    "North America": "N. America",
    "South America": "S. America",
    "territories": "lands",
    " armies on each": " each",
    "other continent": "other",
}
_STAR = (
    ".....#.....",
    ".....#.....",
    "....###....",
    "###########",
    ".#########.",
    "...#####...",
    "..###.###..",
    "..#.....#..",
)

Phrase = tuple[str, str]  # some words, and their ink


def wanted(state: State) -> bool:
    rules = state.rules
    return any([rules.has_missions, rules.has_capitals, rules.has_teams, rules.rounds, state.aim])


def paint(scene: Scene, seen: State, layout: Layout, replaying: bool, shared: bool = False) -> None:
    """The line is set flush right. If too long, it is put briefly, and then takes more rows."""
    room = layout.goal
    if room.bottom <= layout.viewport.y:
        scene.fill(room, BLACK)
    phrases = [*_mission(seen, replaying), *_capitals(seen), *_teams(seen), *_countdown(seen)]
    phrases += scenario.phrases(seen)
    if _width(phrases) > room.width:
        phrases = [(_briefly(text), ink) for text, ink in phrases]
    for number, row in enumerate(_rows(phrases, room.width)):
        box = Box(room.right - _width(row), room.y + number * room.height, _width(row), room.height)
        scene.fill(box, CYAN)
        scene.fill(Box(box.x + 1, box.y, box.width - 1, box.height - 1), BLACK)
        x = box.x
        for text, ink in row:
            x = scene.write(NARROW, text, x + _GAP, box.y + 1, ink)
        if shared and (seen.missions or seen.rules.has_teams):
            scene.spot(TurnCards(), box)
        elif seen.aim and not replaying:
            scene.spot(ShowBriefing(), box)


def _width(phrases: list[Phrase]) -> int:
    return _GAP + sum(NARROW.width(text) + _GAP for text, _ in phrases)


def _briefly(text: str) -> str:
    for long, short in _ABBREVIATIONS.items():
        text = text.replace(long, short)
    return text


def _rows(phrases: list[Phrase], width: int) -> list[list[Phrase]]:
    rows: list[list[Phrase]] = []
    for text, ink in phrases:
        for part in NARROW.wrapped(text, width - 2 * _GAP - NARROW.width(_MISSION) - _GAP):
            if not rows or _width([*rows[-1], (part, ink)]) > width:
                rows.append([])
            rows[-1].append((part, ink))
    return rows


def paint_capitals(scene: Scene, seen: State, camera: Camera) -> None:
    """A star beside each capital's name, in the colour of the player who picked it."""
    for seat, land in enumerate(seen.capitals):
        if land != HIDDEN and (label := camera.label_box(land)).meets(camera.viewport):
            star = _star(ink_of(seen, seat))
            beside = 12 if seen.rules.has_teams else 9
            scene.put(star, label.centre[0] - star.width - beside, label.y - 2)


def _mission(seen: State, replaying: bool) -> list[Phrase]:
    if not seen.missions or seen.viewer is None:
        secret = [(_MISSION, LIGHT_CYAN), ("Secret in a replay.", GREY)]
        return secret if seen.missions and replaying and not seen.ending else []
    mission, lacking = missions.in_force(seen, seen.viewer), needs(seen, seen.viewer)
    if mission is None or lacking is None:
        return [(_MISSION, LIGHT_CYAN), ("Secret. Tab or a click shows it.", GREY)]
    if mission.rival is not None:
        known = "left" if seen.knows_all_of(mission.rival) else "in sight"
        progress = f"{counted(lacking.steps, 'territory')} {known}"
    else:
        whole = max(len(lacking.keep) + len(lacking.take), mission.territories)
        progress = f"{whole - lacking.steps} of {whole}"
    order = missions.describe(seen, seen.viewer)
    return [(_MISSION, LIGHT_CYAN), (order, WHITE), (progress, YELLOW)]


def _capitals(seen: State) -> list[Phrase]:
    """How many each player holds, the leader first."""
    if not seen.capitals or not seen.round:
        return []
    holders = [seen.owners[land] for land in seen.capitals]
    headline = f"ALL {len(holders)} CAPITALS WIN", LIGHT_CYAN
    if seen.rules.has_teams:
        return [headline, *_by_team(seen, holders)]
    room = _NAMES_WIDTH // len(set(holders))
    held = [
        (f"{NARROW.clipped(seen.players[seat].name, room)} {count}", ink_of(seen, seat))
        for seat, count in Counter(sorted(holders)).most_common()
        if seat != HIDDEN
    ]
    fogged = [(f"In fog {holders.count(HIDDEN)}", GREY)] if HIDDEN in holders else []
    return [headline, *held, *fogged]


def _teams(seen: State) -> list[Phrase]:
    """The marks, and unless the line has another goal to tell of, each team's territories."""
    if not seen.rules.has_teams:
        return []
    called = titles(seen.board)
    told = [(f"Marked: {called[land]}", ink_of(seen, seat)) for seat, land in seen.marks]
    if seen.rules.has_missions or seen.rules.has_capitals or seen.aim:
        return told
    return [*told, ("LANDS", LIGHT_CYAN), *_by_team(seen, seen.owners)]


def _by_team(seen: State, owners: Sequence[int]) -> list[Phrase]:
    """Where fog may hide more of a team's, there is a plus."""
    told = []
    for team, side in enumerate(seen.sides):
        more = "+" * (HIDDEN in owners and not seen.knows_all_of(side[0]))
        told.append((f"{team_name(team)}: {sum(map(owners.count, side))}{more}", WHITE))
    return told


def _countdown(seen: State) -> list[Phrase]:
    if not seen.rules.rounds or seen.ending:
        return []
    left = seen.last_round - max(1, seen.round) + 1
    return [("LAST ROUND", LIGHT_RED) if left == 1 else (f"{left} ROUNDS LEFT", YELLOW)]


@cache
def _star(ink: str) -> Image.Image:
    """On a black disc, so that it shows on land of its own colour."""
    size = width, height = len(_STAR[0]), len(_STAR)
    disc = Image.new("RGBA", (width + 4, height + 4))
    ImageDraw.Draw(disc).ellipse((0, 0, width + 3, height + 3), BLACK)
    disc.paste(ink, (2, 2, width + 2, height + 2), ega.dither(size, _STAR))
    return disc
