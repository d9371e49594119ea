"""All that a painter may know besides the state of the game."""

from typing import NamedTuple

from ...models.enigma.events import WrenchStruck
from ..timeline import Timeline
from .remarks import Remark


class Moment(NamedTuple):
    timeline: Timeline
    remark: Remark
    refusal: str = ""
    colour_aid: bool = False
    pressed: str = ""  # the spot that the pointer holds down
    pull: float = 0  # how far the pointer has dragged the lever, from 0 to 1
    column: int | None = None  # whose notes are being written
    codes: str = ""  # the analyst's count, if it is on
    warning: str = ""
    hinted: bool = False
    copied: bool = False  # the day's result
    watching: bool = False  # a replay
    struck: WrenchStruck | None = None  # the latest wrench
