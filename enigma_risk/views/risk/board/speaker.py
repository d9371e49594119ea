"""A general's face in the panel, beside the list of players, and what they are saying."""

from typing import NamedTuple

from ....controllers.actions import Action
from ....controllers.risk.board.actions import ShowSeats
from ....models.risk.state import State
from ...scene import Box, Scene
from ..ega import BLACK, NARROW, TEXT
from ..players import ink_of, name_of
from ..portraits import CALM, FACE, portrait
from ..remarks import Remark
from . import panel

ROOM = FACE.width + 4  # that the face takes from the panel's words
_PADDING, _TAIL, _CARET = 4, 4, 16


class Speaker(NamedTuple):
    seat: int
    look: str = CALM
    text: str = ""


def in_view(state: State, remark: Remark | None, pointed: Action | None) -> Speaker | None:
    """The general who is pointed at in the list, or else is speaking, or else has the move."""
    candidates = [Speaker(state.player)]
    if remark:
        candidates.insert(0, Speaker(remark.seat, remark.look, remark.text))
    if isinstance(pointed, ShowSeats):
        candidates.insert(0, Speaker(pointed.seat))
    return next((each for each in candidates if state.players[each.seat].in_command), None)


def needs_whole(row: Box, speaker: Speaker, state: State) -> bool:
    """Whether the words would be cut short beside the command line's prompt."""
    prompt = TEXT.width(f"{name_of(state, state.player)}> ") + _CARET
    return prompt + NARROW.width(speaker.text) + 2 * _PADDING > row.width


def paint_face(scene: Scene, speaker: Speaker, state: State, box: Box) -> None:
    """`box` is the whole panel."""
    frame = Box(panel.roster_box(box).x - ROOM - 1, box.y + 2, FACE.width + 2, FACE.height + 2)
    frame = frame.moved(-4 * state.rules.has_teams, 0)  # clear of their banners
    scene.fill(frame, ink_of(state, speaker.seat))
    face = portrait(state.players[speaker.seat].general, speaker.look, FACE)
    scene.put(face, frame.x + 1, frame.y + 1)


def paint_words(scene: Scene, speaker: Speaker, state: State, row: Box) -> None:
    """A balloon at the right of `row`, in the speaker's colour."""
    ink, room = ink_of(state, speaker.seat), row.width - 2 * _PADDING
    font = TEXT if TEXT.width(speaker.text) <= room else NARROW
    text = font.clipped(speaker.text, room)
    width = font.width(text) + 2 * _PADDING
    balloon = Box(row.right - _TAIL + 1 - width, row.y, width, row.height)
    scene.fill(Box(balloon.x + 2, balloon.y, width - 4, balloon.height), ink)
    scene.fill(Box(balloon.x, balloon.y + 1, width, balloon.height - 2), ink)
    for step in range(_TAIL):
        scene.fill(Box(balloon.right + step, balloon.y + 3, 1, _TAIL + 1 - step), ink)
    scene.label(font, text, balloon, BLACK)
