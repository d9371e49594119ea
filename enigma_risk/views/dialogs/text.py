"""A long text that scrolls, with its headings listed beside it."""

from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from ...controllers.dialogs.messages import TextSnapshot
from ..font import Font
from ..frame import Frame
from ..scene import Box, Scene
from ..scroller import ScrollTo
from ..skin import Skin
from .fitting import lines, one_line

_TOPICS_WIDTH = 112
_PAD = 8
_GUTTER = 14  # between the columns of a table


class _Run(NamedTuple):
    x: int
    font: Font
    ink: str
    text: str


_Line = tuple[_Run, ...]


def paint(skin: Skin, scene: Scene, page: TextSnapshot, frame: Frame) -> None:
    chrome = skin.button_height + 6 + _PAD
    rows = (skin.largest[1] - chrome) // skin.line
    box = skin.window(scene, (skin.largest[0], rows * skin.line + chrome), page.title, frame)
    indexed = sum(paragraph.startswith("# ") for paragraph in page.paragraphs) > 1
    left = box.x + _TOPICS_WIDTH + 6 if indexed else box.x
    pane = Box(left, box.y, box.right - left, rows * skin.line + _PAD)
    laid_out, topics = _layout(skin, page.paragraphs, pane.width - skin.bar[0] - 2 * _PAD)
    stops = list(topics) if indexed else []
    for row, number in enumerate(frame.scroller.window(len(laid_out), rows, stops=stops)):
        for x, font, ink, words in laid_out[number]:
            y = pane.y + _PAD // 2 + row * skin.line + (skin.line - font.height) // 2
            scene.write(font, words, pane.x + _PAD + x, y, ink)
    skin.pane(scene, pane)
    skin.scroll_bar(scene, pane, frame)
    if indexed:
        _paint_topics(skin, scene, topics, pane._replace(x=box.x, width=_TOPICS_WIDTH), frame)
    advice = "↑ ↓ scroll    ← → topics    Esc closes" if indexed else "↑ ↓ scroll    Esc closes"
    skin.key_hints(scene, advice, box)
    skin.buttons(scene, page.buttons, box, frame)


def _paint_topics(skin: Skin, scene: Scene, topics: dict[int, str], box: Box, frame: Frame) -> None:
    current = max((row for row in topics if row <= frame.scroller.top), default=None)
    pitch = min(skin.small.height + 6, box.height // len(topics))
    for number, (row, topic) in enumerate(topics.items()):
        place = box._replace(y=box.y + number * pitch, height=pitch)
        inks = skin.selected if row == current else skin.inks
        scene.fill(place, inks.paper)
        y = place.y + (pitch - skin.small.height + 1) // 2
        scene.write(
            skin.small, one_line(skin.small, topic, box.width - 6), box.x + 4, y, inks.strong
        )
        scene.spot(ScrollTo(row), place)
    skin.pane(scene, box)


@lru_cache(maxsize=4)
def _layout(
    skin: Skin, paragraphs: tuple[str, ...], width: int
) -> tuple[list[_Line], dict[int, str]]:
    """The lines, and the headings by their line."""
    laid_out: list[_Line] = []
    topics: dict[int, str] = {}
    inks, last = skin.inks, "# "
    for number, paragraph in enumerate(paragraphs):
        if not last.startswith("# ") and not ("\t" in last and "\t" in paragraph):
            laid_out.append(())
        last = paragraph
        if paragraph.startswith("# "):
            topics[len(laid_out)] = paragraph[2:]
            laid_out.append((_Run(0, skin.bold, inks.heading, paragraph[2:]),))
        elif "\t" in paragraph:
            laid_out += _table_row(skin, paragraph, _indent(skin, paragraphs, number, width), width)
        else:
            wrapped = lines(skin.body, paragraph, width)
            laid_out += [(_Run(0, skin.body, inks.body, line),) for line in wrapped]
    return laid_out, topics


def _indent(skin: Skin, paragraphs: tuple[str, ...], number: int, width: int) -> int:
    """Of the second column of the table that this paragraph is in."""
    while number and "\t" in paragraphs[number - 1]:
        number -= 1
    widths = [skin.bold.width("mm")]
    for paragraph in paragraphs[number:]:
        if "\t" not in paragraph:
            break
        widths.append(skin.bold.width(paragraph.partition("\t")[0]) + _GUTTER)
    return min(max(widths), width * 2 // 5)


def _table_row(skin: Skin, paragraph: str, indent: int, width: int) -> list[_Line]:
    term, _, meaning = paragraph.partition("\t")
    left, right = (
        lines(skin.bold, term, indent - _GUTTER),
        lines(skin.body, meaning, width - indent),
    )
    return [
        (_Run(0, skin.bold, skin.inks.strong, one), _Run(indent, skin.body, skin.inks.body, other))
        for one, other in zip_longest(left, right, fillvalue="")
    ]
