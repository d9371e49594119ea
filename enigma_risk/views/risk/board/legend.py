"""The legend: every continent's bonus, the count-up while it is being placed, and the round."""

from math import ceil

from ....controllers.actions import Action
from ....controllers.risk.board.actions import DescribeContinent, DescribeLastRound
from ....models.risk import cards
from ....models.risk.board import Continent
from ....models.risk.rules import DIVISOR
from ....models.risk.state import CountUp, State
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..charts import continents
from ..ega import BOLD, GREY, LIGHT_CYAN, LIGHT_RED, NARROW, WHITE, YELLOW
from ..players import ink_of

_PITCH = 9
_MOST_COLUMNS = 4
_KEY = 8  # the room for a continent's colour
_COUNT_UP_LINES = 3  # at most; room is kept for them, so that the continents never move

Line = tuple[str, str, str]  # words at the left, a figure at the right, and their ink


def paint(scene: Scene, state: State, place: Box, asked: Action | None, frame: Frame) -> Box:
    """It hangs from the top of a sidebar, or rises from the foot of an ocean. Returns its box."""
    counted = state.count_up if state.counting_up else None
    sums, status = _count_up(counted) if counted else [], _status(state)
    room = (place.height - 9) // _PITCH - 1 - _COUNT_UP_LINES - len(status)
    count = len(state.board.continents)
    columns = min(_MOST_COLUMNS, ceil(count / room))
    rows = min(room, ceil(count / columns))
    height = _PITCH * (1 + rows + len(sums) + len(status)) + 6 + 3 * bool(sums)
    box = place._replace(
        y=place.bottom - height if state.board.is_world else place.y, height=height
    )
    if counted:
        ega.plate(
            scene, Box(box.x - 3, box.y - 3, box.width + 6, height + 4), ink_of(state, state.player)
        )
    scene.write(BOLD, "COUNT UP" if counted else "BONUS", box.x, box.y, LIGHT_CYAN)
    listing = Box(box.x, box.y + _PITCH + 2, box.width, _PITCH * rows)
    _continents(scene, state, listing, columns, asked, frame)
    y = listing.bottom
    if sums:
        scene.fill(Box(box.x, y, box.width, 1), GREY)
        for number, line in enumerate(sums[: int(frame.timeline.progress("count") * len(sums))]):
            _line(scene, Box(box.x, y + 3 + _PITCH * number, box.width, _PITCH), line)
        y += 3 + _PITCH * len(sums)
    for number, line in enumerate(status):
        _line(scene, Box(box.x, y + 4 + _PITCH * number, box.width, _PITCH), line)
    if state.last_round:
        scene.spot(DescribeLastRound(), Box(box.x, y + 4, box.width, _PITCH))
    return box


def _continents(
    scene: Scene, state: State, box: Box, columns: int, asked: Action | None, frame: Frame
) -> None:
    """With too many for a line each they share lines, and with too many for that, pages."""
    count, rows = len(state.board.continents), box.height // _PITCH
    gap = 8 if columns < _MOST_COLUMNS else 3
    width = (box.width + gap) // columns
    cells = [
        Box(box.x + column * width, box.y + row * _PITCH, width - gap, _PITCH)
        for column in range(columns)
        for row in range(rows)
    ]
    first = 0
    if count > len(cells):
        more = cells.pop()
        page = asked.index // len(cells) if isinstance(asked, DescribeContinent) else 0
        first = page * len(cells)
        following = first + len(cells)
        scene.write(NARROW, "more", more.x, more.y, LIGHT_CYAN)
        scene.spot(DescribeContinent(following if following < count else 0), more)
    for index, cell in zip(range(first, count), cells, strict=False):
        spot = DescribeContinent(index)
        scene.spot(spot, cell)
        words, bonus, ink = _continent(state, state.board.continents[index], columns)
        if spot in (asked, frame.pointed):
            scene.fill(Box(cell.x - 1, cell.y - 1, cell.width + 1, _PITCH), ink)
            ink = ega.BLACK
        key = (_KEY if columns == 1 else _KEY // 2) * (columns < _MOST_COLUMNS)
        if key:
            colour = continents.colours(state.board)[index]
            scene.put(continents.swatch((key - 2, 7), colour, frame.choices.colour_aid), *cell[:2])
        _line(scene, cell._replace(x=cell.x + key, width=cell.width - key), (words, bonus, ink))


def _continent(state: State, continent: Continent, columns: int) -> Line:
    """It is in the colour of whoever holds it all, and has a plus where that is being counted."""
    holder = state.holder(continent)
    earned = state.counting_up and state.count_up and continent in state.count_up.continents
    title = continent.title.replace("North ", "N. ").replace("South ", "S. ")
    words = f"{continent.name} {title}".strip() if columns == 1 else continent.name or title[0]
    bonus = f"{continent.bonus:+}" if earned else str(continent.bonus)
    return words, bonus, GREY if holder is None else ink_of(state, holder)


def _count_up(counted: CountUp) -> list[Line]:
    lines = [(share_words(counted), f"+{counted.share}", WHITE)]
    if counted.traded:
        lines.append(("cards", f"+{counted.traded}", WHITE))
    return [*lines, ("In all", str(counted.total + counted.traded), YELLOW)]


def share_words(counted: CountUp) -> str:
    unit = "lands" if counted.unit == "territories" else counted.unit
    return "the minimum" if counted.raised else f"{counted.counted} {unit}/{DIVISOR}"


def _status(state: State) -> list[Line]:
    if state.last_round and state.round:
        lines = [(f"ROUND {state.round} OF {state.last_round}", "", LIGHT_RED)]
    else:
        lines = [(f"ROUND {state.round}" if state.round else "", "", LIGHT_CYAN)]
    if worth := cards.next_set(state):
        lines.append(("Next card set", str(worth), LIGHT_CYAN))
    return lines


def _line(scene: Scene, box: Box, line: Line) -> None:
    words, figure, ink = line
    room = box.width - NARROW.width(figure) - 2 * bool(figure)
    scene.write(NARROW, NARROW.clipped(words, room) if len(words) > 1 else words, box.x, box.y, ink)
    scene.write(NARROW, figure, box.right, box.y, ink, 1)
