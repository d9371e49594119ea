"""What has come of the others' turns: words in the panel, and a cross on each territory lost."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image

from ....controllers.risk.board.actions import ShowLands
from ....controllers.risk.board.recap import CloseRecap
from ....controllers.risk.pages.log import ShowLog
from ....models.risk.analysis.recap import Recap, Rival
from ....models.risk.board import Continent
from ....models.risk.state import State
from ....models.risk.titles import titles
from ....models.words import counted, listed
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..ega import BLUE, CYAN, LIGHT_RED, NARROW, WHITE, YELLOW, dither
from ..players import ink_of, name_of
from .camera import Camera

_PITCH = 9
_BUTTON_WIDTH = 26
_TITLE_X = 114  # clear of the tab that says which colour is yours
_CROSS = ("##...##", "###.###", ".#####.", "..###..", ".#####.", "###.###", "##...##")
# How many of your territories and of others' are named, from the fullest telling to the shortest.
_NAMED = (8, 8), (8, 4), (8, 2), (8, 0), (4, 0), (3, 0), (2, 0), (1, 0), (0, 0)


class Sentence(NamedTuple):
    text: str
    lands: frozenset[int] = frozenset()
    ink: str = WHITE


Row = list[Sentence]


def paint_crosses(scene: Scene, recap: Recap, state: State, camera: Camera) -> None:
    beside = 12 if state.rules.has_teams else 8  # a banner is wider than a name
    for land in recap.lost:
        label = camera.label_box(land)
        box = Box(label.centre[0] + beside, label.y - 2, *_cross().size)
        if box.within(camera.viewport) == box:
            scene.put(_cross(), box.x, box.y)


def paint(scene: Scene, recap: Recap, state: State, box: Box, prompt: str, frame: Frame) -> None:
    """In `box`, the left of the panel. The prompt has the last row, or else a tab of its own."""
    title = "SINCE YOUR LAST TURN" if state.round > 1 else "BEFORE YOUR TURN"
    ega.tab(scene, box, title, CYAN, _TITLE_X)
    scene.spot(CloseRecap(), box)
    text = Box(box.x + 10, box.y + 7, box.width - _BUTTON_WIDTH - 19, 5 * _PITCH)
    indent = max(NARROW.width(name_of(state, rival.player)) for rival in recap.rivals) + 6
    y = text.y
    told = _fitted(recap, state, text.width - indent, max(4, len(recap.rivals)))
    for rival, rows in zip(recap.rivals, told, strict=True):
        whole = Box(text.x, y, text.width, _PITCH * len(rows))
        _spot(scene, frozenset().union(*(each.lands for row in rows for each in row)), whole, frame)
        scene.write(NARROW, name_of(state, rival.player), text.x, y, ink_of(state, rival.player))
        for row in rows:
            _row(scene, row, Box(text.x + indent, y, text.width - indent, _PITCH), frame)
            y += _PITCH
    if y < text.bottom:
        scene.write(
            NARROW, NARROW.clipped(prompt, text.width), text.x, text.bottom - _PITCH, YELLOW
        )
    else:
        x = _TITLE_X + NARROW.width(title) + 14
        ega.tab(scene, box, NARROW.clipped(prompt, box.width - x - 10), YELLOW, x)
    ok = Box(text.right + 2, text.bottom - 15, _BUTTON_WIDTH, 12)
    ega.button(scene, ShowLog(), "LOG", ok.moved(0, -16), frame.pointed, NARROW)
    ega.button(scene, CloseRecap(), "OK", ok, frame.pointed, NARROW)


def _row(scene: Scene, row: Row, box: Box, frame: Frame) -> None:
    x = box.x
    for text, lands, ink in row:
        if x + NARROW.width("…") <= box.right:
            text = NARROW.clipped(text, box.right - x)
            _spot(scene, lands, box._replace(x=x, width=NARROW.width(text)), frame)
            ink = WHITE if frame.pointed == ShowLands(lands) else ink
            x = scene.write(NARROW, text, x, box.y, ink) + NARROW.width(" ")


def _spot(scene: Scene, lands: frozenset[int], box: Box, frame: Frame) -> None:
    if lands:
        scene.spot(ShowLands(lands), box)
        if frame.pointed == ShowLands(lands):
            scene.fill(Box(box.x - 1, box.y - 1, box.width + 1, box.height), BLUE)


def _fitted(recap: Recap, state: State, width: int, most_rows: int) -> list[list[Row]]:
    """Each rival's rows, with as many names as there is room for. The least news is cut last."""
    for named in _NAMED:
        told = [
            _flowed(_sentences(each, state, recap.player, *named), width) for each in recap.rivals
        ]
        if sum(map(len, told)) <= most_rows:
            return told
    while sum(map(len, told)) > most_rows:
        longest = max(told, key=len)
        longest[-2:] = [longest[-2] + longest[-1]]
    return told


def _flowed(sentences: Iterable[Sentence], width: int) -> list[Row]:
    """A sentence follows the last on its row if it fits there whole."""
    rows: list[Row] = []
    x = width
    for sentence in sentences:
        for part in NARROW.wrapped(sentence.text, width):
            if x + NARROW.width(part) > width:
                rows.append([])
                x = 0
            rows[-1].append(sentence._replace(text=part))
            x += NARROW.width(f"{part} ")
    return rows


def _sentences(rival: Rival, state: State, you: int, yours: int, others: int) -> Iterator[Sentence]:
    """What hurts you comes first, and stands out. So many territories of each kind are named."""
    called, lost, taken = titles(state.board), rival.taken_from_you, rival.taken_from_others
    if lost:
        names = [called[land] for land in lost[:yours]]
        more = [f"{len(lost) - yours} more"] * (len(lost) > yours)
        which = f"your {listed(names + more)}" if names else f"{len(lost)} of yours"
        if you in state.allies(rival.player):
            yield Sentence(f"Retook {which} from the enemy.", frozenset(lost))
        else:
            yield Sentence(f"Took {which}.", frozenset(lost), LIGHT_RED)
    elif rival.killed:
        killed = f"Killed {rival.killed:,} of your armies."
        yield Sentence(killed, frozenset(rival.attacked), LIGHT_RED)
    yield from _about("Broke your", [each for seat, each in rival.broken if seat == you], LIGHT_RED)
    for land, armies in rival.given:
        gift = f"Gave you {counted(armies, 'army')} in {called[land]}."
        yield Sentence(gift, frozenset([land]), ega.LIGHT_GREEN)
    if rival.put_out:
        yield Sentence(f"Put {listed([name_of(state, seat) for seat in rival.put_out])} out.")
    yield from _about("Now holds", rival.completed)
    if taken:
        count = counted(len(taken), "other" if lost else "territory")
        which = listed([called[land] for land in taken]) if len(taken) <= others else count
        yield Sentence(f"Took {which}.", frozenset(taken))
    for seat in dict.fromkeys(seat for seat, _ in rival.broken if seat != you):
        theirs = [each for holder, each in rival.broken if holder == seat]
        broken = [each for each in theirs if each not in rival.completed]
        yield from _about(f"Broke {name_of(state, seat)}'s", broken)
    if rival.traded:
        yield Sentence(f"Traded for {rival.traded:,}.")


def _about(verb: str, continents: Sequence[Continent], ink: str = WHITE) -> Iterator[Sentence]:
    if continents:
        lands = frozenset(land for each in continents for land in each.members)
        yield Sentence(f"{verb} {listed([each.title for each in continents])}.", lands, ink)


@cache
def _cross() -> Image.Image:
    image = Image.new("RGB", (11, 9), WHITE)
    image.paste(ega.RED, (2, 1), dither((7, 7), _CROSS))
    return image
