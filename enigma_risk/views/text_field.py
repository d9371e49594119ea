"""A text field's text, selection and caret, in any game's font."""

from typing import NamedTuple

from ..controllers.text_field import FieldSnapshot, Select
from .font import Font
from .scene import Box, Scene


class FieldStyle(NamedTuple):
    font: Font
    ink: str
    highlight: str  # behind the selection
    caret: str
    caret_box: Box  # measured from the top left of the character after it


def paint(scene: Scene, field: FieldSnapshot, box: Box, style: FieldStyle, caret_lit: bool) -> int:
    """Draw from the top left of `box`, scrolled to show the caret. Returns where the text ends."""
    font, text, caret = style.font, field.text, field.caret
    first = last = caret
    while first and font.width(text[first - 1 : caret]) + style.caret_box.right <= box.width:
        first -= 1
    while last < len(text) and font.width(text[first : last + 1]) <= box.width:
        last += 1
    edges = {place: box.x + font.width(text[first:place]) for place in range(first, last + 1)}
    if field.selection:
        left, right = (
            edges[max(first, field.selection.start)],
            edges[min(last, field.selection.stop)],
        )
        scene.fill(Box(left, box.y, right - left, font.height), style.highlight)
    elif caret_lit:
        x, y, width, height = style.caret_box
        scene.fill(Box(edges[caret] + x, box.y + y, width, height), style.caret)
    for place, x in edges.items():
        left = (edges.get(place - 1, x) + x) // 2  # each lies over the right of the last
        scene.spot(Select(place, place), Box(left, box.y, box.right - left, box.height))
    return scene.write(font, text[first:last], box.x, box.y, style.ink)
