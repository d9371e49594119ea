"""What the others did: a box that tells it, and a mark on each territory that changed hands."""

from collections import Counter
from functools import lru_cache

from PIL import Image

from ....controllers.risk.board.recap import CloseRecap, RecapSnapshot
from ....controllers.risk.pages.log import ShowLog
from ....models.risk.analysis.recap import Recap, RivalTurn
from ....models.risk.state import State
from ....models.words import counted, listed
from ...font import Font
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..ega import BLACK, GREY, NARROW, TEXT, WHITE, YELLOW, dither
from ..players import ink_of, name_of
from .camera import Camera
from .layout import Layout

_WIDEST = 400  # of the sentences
_MOST_NAMED = 8  # territories in one sentence
_FLAG = ("#......", "#####..", "#######", "#####..", "#......", "#......", "#......")
_CROSS = ("##...##", "###.###", ".#####.", "..###..", ".#####.", "###.###", "##...##")

Sentence = tuple[str, str]  # with its ink
Sights = list[tuple[Box, int]]  # what the box should not hide, each with its weight


def paint(
    scene: Scene, shown: RecapSnapshot, state: State, camera: Camera, layout: Layout, frame: Frame
) -> None:
    recap = shown.recap
    for land, former in recap.former_owners.items():
        label = camera.label_box(land)
        box = Box(label.centre[0] + 8, label.y - 2, 11, 9)
        if camera.viewport.holds(box.x, box.y) and camera.viewport.holds(box.right, box.bottom):
            scene.put(_mark(ink_of(state, former), former == recap.player), box.x, box.y)
    if shown.open:
        _box(
            scene, recap, state, camera.viewport, _worth_seeing(recap, state, camera, layout), frame
        )


def sentences(turn: RivalTurn, state: State, viewer: int) -> list[Sentence]:
    """What hurts the viewer comes first, and stands out."""
    names, told = state.board.names, []
    if lost := [names[each.land] for each in turn.taken if each.loser == viewer]:
        which = listed(lost) if len(lost) <= _MOST_NAMED else counted(len(lost), "territory")
        told.append((f"Took {which} from you.", YELLOW))
    elif turn.killed:
        told.append((f"Attacked you, and killed {turn.killed:,}.", YELLOW))
    if own := [each.title for holder, each in turn.broken if holder == viewer]:
        told.append((f"Broke your hold on {listed(own)}.", YELLOW))
    losers = Counter(each.loser for each in turn.taken if each.loser != viewer)
    if losers:
        gains = [f"{count} from {name_of(state, loser)}" for loser, count in losers.items()]
        told.append((f"Took {listed(gains)}.", WHITE))
    for verb, things in (
        ("Broke {}.", [each.title for holder, each in turn.broken if holder != viewer]),
        ("Now holds {}.", [each.title for each in turn.completed]),
        ("Traded cards for {}.", [counted(sum(turn.traded), "army")] * bool(turn.traded)),
        ("Put {} out.", [name_of(state, seat) for seat in turn.put_out]),
    ):
        told += [(verb.format(listed(things)), WHITE)] * bool(things)
    return told or [("Took nothing.", GREY)]


def _box(scene: Scene, recap: Recap, state: State, view: Box, sights: Sights, frame: Frame) -> None:
    told = [sentences(turn, state, recap.player) for turn in recap.turns]
    for font in TEXT, NARROW:  # the large type, unless it would hide too much of the map
        rows = [_flowed(each, font) for each in told]
        pitch = font.height + (font is NARROW)
        if sum(map(len, rows)) * pitch <= view.height // 3:
            break
    indent = max(font.width(name_of(state, turn.player)) for turn in recap.turns) + 10
    ends = (x + font.width(text) for each in rows for row in each for x, text, _ in row)
    width = max(312, indent + max(ends) + 28)
    box = _place(width, sum(map(len, rows)) * pitch + 2 * len(rows) + 34, view, sights)
    title = "SINCE YOUR LAST TURN" if state.round > 1 else "BEFORE YOUR TURN"
    ega.window(scene, box, title, shadow=False)
    scene.spot(CloseRecap(), box)
    y = box.y + 12
    for turn, lines in zip(recap.turns, rows, strict=True):
        scene.write(font, name_of(state, turn.player), box.x + 14, y, ink_of(state, turn.player))
        for line in lines:
            for x, text, ink in line:
                scene.write(font, text, box.x + 14 + indent + x, y, ink)
            y += pitch
        y += 2
    x, y = box.x + 14, box.bottom - 19
    for lost, meaning in (True, "you lost"), (False, "changed hands"):
        if any((former == recap.player) == lost for former in recap.former_owners.values()):
            scene.put(_mark(ink_of(state, recap.player) if lost else GREY, lost), x, y + 2)
            x = scene.write(NARROW, meaning, x + 14, y + 3, GREY) + 12
    ega.button(scene, ShowLog(), "LOG", Box(box.right - 86, y, 34, 12), frame.pointed)
    ega.button(scene, CloseRecap(), "OK", Box(box.right - 46, y, 32, 12), frame.pointed)


def _flowed(told: list[Sentence], font: Font) -> list[list[tuple[int, str, str]]]:
    """Lines of (x, text, ink). A sentence follows the last on its line if it fits there whole."""
    lines: list[list[tuple[int, str, str]]] = []
    x = _WIDEST
    for sentence, ink in told:
        for part in font.wrapped(sentence, _WIDEST):
            part = font.clipped(part, _WIDEST)
            if x + font.width(part) > _WIDEST:
                lines.append([])
                x = 0
            lines[-1].append((x, part, ink))
            x += font.width(f"{part} ")
    return lines


def _worth_seeing(recap: Recap, state: State, camera: Camera, layout: Layout) -> Sights:
    """Above all the player's losses, then the bonuses, other changes, and their own land."""
    weights = dict.fromkeys(state.lands(recap.player), 1) | {
        land: 12 if former == recap.player else 3 for land, former in recap.former_owners.items()
    }
    labels = [(camera.label_box(land).inset(-6), weight) for land, weight in weights.items()]
    return [*labels, (layout.legend, 10), (layout.hand, 2 * state.rules.has_cards)]


def _place(width: int, height: int, view: Box, sights: Sights) -> Box:
    spare_x, spare_y = max(0, view.width - width - 12), max(0, view.height - height - 30)
    places = [
        Box(view.x + 4 + spare_x * across // 6, view.y + 8 + spare_y * down // 6, width, height)
        for down in (6, 0, 5, 1, 4, 2, 3)
        for across in (3, 4, 2, 5, 1, 6, 0)
    ]
    return min(places, key=lambda box: sum(weight for sight, weight in sights if box.meets(sight)))


@lru_cache(maxsize=16)
def _mark(ink: str, lost: bool) -> Image.Image:
    """A cross for the viewer's loss, or else a flag, in the former owner's colour."""
    image = Image.new("RGB", (11, 9), WHITE if lost else BLACK)
    image.paste(ega.RED if lost else ink, (2, 1), dither((7, 7), _CROSS if lost else _FLAG))
    return image
