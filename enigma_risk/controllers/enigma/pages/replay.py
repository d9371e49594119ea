"""Enigma's replay, which goes by rows, since a single light tells little."""

from typing import ClassVar

from ....models.replay import Stride
from ...actions import Action
from ...inputs import Input, KeyPress
from ...replay import ReplayPage, Step


class RowReplayPage(ReplayPage):
    stride: ClassVar = Stride.TURN
    pace: ClassVar = 2

    def action_for(self, gesture: Input) -> Action | None:
        """With Shift, Left and Right go by moves."""
        match super().action_for(gesture), gesture:
            case Step(count, Stride.MOVE), KeyPress(shift=False):
                return Step(count, Stride.TURN)
            case action, _:
                return action
