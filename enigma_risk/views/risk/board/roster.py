"""The list of players at the right of the panel, with what each has and will earn."""

from functools import cache

from PIL import Image

from ....controllers.risk.board.actions import ShowSeats
from ....models.risk.mechanics.turns import bonus
from ....models.risk.players import PERSON
from ....models.risk.state import State
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..ega import BLACK, CYAN, DARK_GREY, LIGHT_CYAN, NARROW, TINY
from ..players import ink_of
from ..teams import upright_banner

_COMPUTER = "#######", "#.....#", "#.....#", "#######", "..###..", "#######"
_GAP = 3
_INDENT = 3  # of names beside a banner


def paint(scene: Scene, state: State, box: Box, frame: Frame) -> None:
    rows = _rows(box, len(state.players))
    if state.rules.has_teams:
        rows = _by_team(scene, state, rows)
    else:
        scene.fill(Box(box.x - 2, box.y + 3, 1, box.height - 6), CYAN)
    pitch = _pitch(len(rows))
    scene.fill(rows[state.player], ink_of(state, state.player))
    inks = [_ink(state, seat) for seat in range(len(rows))]
    ends = [row.right for row in rows]  # of the room left for each name
    right = box.right - 7
    for heading, figures in reversed(_columns(state).items()):
        scene.fill(
            Box(right - TINY.width(heading) - 2, box.y - 1, TINY.width(heading) + 3, 7), BLACK
        )
        scene.write(TINY, heading, right, box.y, LIGHT_CYAN, 1)
        for seat, figure in enumerate(figures):
            scene.write(NARROW, figure, right, rows[seat].y, inks[seat], 1)
            ends[seat] = right - NARROW.width(figure) - _GAP
        right -= max(TINY.width(heading), *map(NARROW.width, figures)) + _GAP
    for seat, row in enumerate(rows):
        _name(scene, state, seat, row._replace(width=ends[seat] - row.x), inks[seat], frame)
        if seat in state.seats:
            scene.spot(ShowSeats(seat), row._replace(height=pitch))


def _by_team(scene: Scene, state: State, rows: list[Box]) -> list[Box]:
    """Puts allies together, beside their banner. Returns the rows by seat."""
    placed, size = {}, len(state.sides[0])
    for team, side in enumerate(state.sides):
        own = rows[team * size : (team + 1) * size]
        flag = upright_banner(team, own[-1].bottom - own[0].y)
        scene.put(flag, own[0].x + _INDENT - flag.width - 1, own[0].y)
        for seat, row in zip(side, own, strict=True):
            placed[seat] = row._replace(x=row.x + _INDENT, width=row.width - _INDENT)
    return [placed[seat] for seat in state.seats]


def _pitch(seats: int) -> int:
    return min(11, 48 // seats)


def _rows(box: Box, seats: int) -> list[Box]:
    pitch = _pitch(seats)
    top = box.y + 6 + (48 - pitch * seats) // 2
    return [Box(box.x, top + seat * pitch, box.width - 6, 8) for seat in range(seats)]


def _columns(state: State) -> dict[str, list[str]]:
    """Each column's figures, by its heading. Whoever is out has none.

    In fog, a rival's are of what is in sight.
    """
    owners = range(len(state.players))  # with any neutral army, which has no cards or income
    columns = {
        "LANDS": [str(state.owners.count(seat)) for seat in owners],
        "ARMIES": [str(state.strength(seat)) for seat in owners],
        "CARDS": [str(len(state.hands[seat])) for seat in state.seats],
        "INCOME": [f"{bonus(state, seat).total:+}" for seat in state.seats],
    }
    for heading, figures in columns.items():
        for seat in range(len(figures)):
            if not state.knows_all_of(seat):
                in_sight = heading in ("LANDS", "ARMIES") and seat in state.owners
                figures[seat] = f"{figures[seat]}+" if in_sight else "?"
        for seat in state.out:
            figures[seat] = "out" if heading == "INCOME" else ""
    if not state.rules.has_cards:
        del columns["CARDS"]
    return columns


def _ink(state: State, seat: int) -> str:
    if seat == state.player:
        return BLACK
    return DARK_GREY if seat in state.out else ink_of(state, seat)


def _name(scene: Scene, state: State, seat: int, box: Box, ink: str, frame: Frame) -> None:
    x, player = box.x + 1, state.players[seat]
    if frame.choices.colour_aid:
        scene.put(ega.swatch((10, 7), ink_of(state, seat), True), x - 1, box.y)
        x += 11
    icon = 7 * (player.level != PERSON and seat in state.seats and not player.general)
    room, capitals = box.right - x - icon, player.name.upper()
    if TINY.spells(capitals) and TINY.width(capitals) <= room < NARROW.width(player.name):
        x = scene.write(TINY, capitals, x, box.y + 2, ink)
    else:
        x = scene.write(NARROW, NARROW.clipped(player.name, room), x, box.y, ink)
    if icon:
        scene.put(_computer(ink), x + 1, box.y + 1)


@cache
def _computer(ink: str) -> Image.Image:
    image = Image.new("RGBA", (len(_COMPUTER[0]), len(_COMPUTER)))
    image.paste(ink, mask=ega.dither(image.size, _COMPUTER))
    return image
