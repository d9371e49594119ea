"""How a text field looks."""

from typing import NamedTuple

from .font import Font
from .scene import Box


class FieldStyle(NamedTuple):
    """A style says how one game draws its text fields."""

    font: Font
    ink: str
    highlight: str  # behind the selection
    caret: str
    caret_box: Box  # measured from the top left of the character after it
