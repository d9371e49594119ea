"""The set-ups that outlast a game. They need the rules, which the hello page does without."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...storage.problems import Complain

if TYPE_CHECKING:
    from .setup import QuickSetup, Setup


class Setups:
    """These are the set-ups of New Game and of Quick Start, each made when it is first wanted."""

    def __init__(self, complain: Complain) -> None:
        self._complain = complain

    @cached_property
    def new(self) -> Setup:
        from .setup import Setup

        return Setup.remembered(self._complain)

    @cached_property
    def quick(self) -> QuickSetup:
        from .setup import QuickSetup

        return QuickSetup()
