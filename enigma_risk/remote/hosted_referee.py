"""The referee of a hosted game, with the rules that hold only when players are apart."""

import secrets
from collections.abc import Collection

from ..models.chance import Chance
from ..models.errors import Illegal
from ..models.move import Move
from ..models.risk.events import Traded
from ..models.risk.game import Risk
from ..models.risk.moves import Resign, Seat, Shift
from ..models.risk.players import PERSON
from ..models.risk.referee import Referee
from ..models.risk.state import Phase, State

MOST_SHIFTS = 2_000  # in re-arranging, the only moves that could go on for ever


class SystemChance(Chance):
    """Has no state, so that nobody can foresee a roll from a save or from earlier ones."""

    def below(self, limit: int) -> int:
        return secrets.randbelow(limit)


class HostedReferee(Referee):
    def __init__(self, game: Risk, guests: Collection[int], present: Collection[int]) -> None:
        """`present` is whichever of the `guests` have a link at any moment."""
        self._guests, self._present = guests, present
        game.chance = SystemChance(0)
        super().__init__(game)

    def submit(self, seat: int | None, move: Move[State]) -> None:
        game, state = self._game, self._game.state
        match move:
            case Seat(number, level) if seat is None and number - 1 in state.seats:
                self._check_seating(number - 1, level)
            case Shift() if state.phase is Phase.ARRANGE:
                if game.length - game.turns[-1].position >= MOST_SHIFTS:
                    raise Illegal(f"Re-arranging ends after {MOST_SHIFTS:,} moves.")
        super().submit(seat, move)

    def submit_as_person(self, seat: int, move: Move[State]) -> None:
        if self._game.state.players[seat].level != PERSON and not isinstance(move, Resign):
            raise Illegal("A computer plays your seat now.")
        self.submit(seat, move)

    def why_no_undo(self, seat: int | None) -> str:
        state = self._game.state
        if why := super().why_no_undo(seat):
            return why
        if seat != state.player or state.players[state.player].level != PERSON:
            return "the turn has passed"
        shown = any(isinstance(event, Traded) for event in self._game.events)
        return "the others have seen those cards" if shown else ""

    def _check_seating(self, seat: int, level: str) -> None:
        state = self._game.state
        name = state.players[seat].name
        if level == PERSON and self._game.start.players[seat].level != PERSON:
            raise Illegal(f"Nobody can take {name}’s seat, since they would see its secrets.")
        if level == PERSON and seat in state.resigned:
            raise Illegal(f"{name} has resigned.")
        if level != PERSON and seat in self._guests and seat in self._present:
            raise Illegal(f"{name} is here. A guest’s seat is lent only while they are away.")
