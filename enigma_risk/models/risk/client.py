"""One screen's link to a referee: which seats are its own, and who is sitting at it now."""

from collections.abc import Callable, Collection, Iterator
from typing import Protocol

from ..chance import Chance
from ..errors import Illegal
from ..game import Game, TurnStart
from ..move import Move, Transition
from ..observable import Event, Observer
from .analysis.record import SET_POSITION, Result, result_of
from .fog import UNFOGGED, heard
from .marks import require_marks
from .moves import Call, Resign, Seat
from .players import PERSON
from .state import State


class SeatsAccount(Protocol):
    @property
    def length(self) -> int: ...
    @property
    def turns(self) -> list[TurnStart]: ...


class SeatsReferee(Protocol):
    """What a screen asks of the `Referee`, or on a guest's machine of what stands in for it."""

    @property
    def id(self) -> str: ...
    def account(self, seat: int | None) -> SeatsAccount: ...
    def observe(self, observer: Observer, seat: Callable[[], int | None]) -> None: ...
    def unsubscribe(self, observer: Observer) -> None: ...
    def latest(self, seat: int | None) -> Transition[State]: ...
    def after(self, seat: int | None, position: int) -> Transition[State]: ...
    def history(
        self, seat: int | None, start: int, stop: int | None
    ) -> Iterator[Transition[State]]: ...
    def submit(self, seat: int | None, move: Move[State]) -> None: ...
    def mark(self, seat: int, territory: str) -> None: ...
    def play_computer(self) -> None: ...
    def play_unnoticed(self, seat: int | None) -> bool: ...
    def why_no_undo(self, seat: int | None) -> str: ...
    def can_redo(self, seat: int | None) -> bool: ...
    def undo(self, seat: int | None) -> None: ...
    def redo(self, seat: int | None) -> None: ...
    def rematch(self, chance: Chance) -> Game[State]: ...


class Client:
    """All that Risk's pages know of a game. It asks the referee only for the viewer's view."""

    def __init__(self, referee: SeatsReferee, elsewhere: Collection[int] = ()) -> None:
        """The people in the seats that are `elsewhere` have screens of their own."""
        self._referee = referee
        self._elsewhere = elsewhere
        self.looking: int | None = None  # who has turned their secrets face up
        self.replay_sight: int = UNFOGGED  # through whose fog the final replay is seen

    @property
    def people(self) -> list[int]:
        """Every seat in which a person has played at this screen, at any time in this game."""
        state = self._public
        own = (seat for seat in state.seats if seat not in self._elsewhere)
        return [seat for seat in own if PERSON in state.levels(seat)]

    @property
    def shared(self) -> bool:
        return len(self.people) != 1

    @property
    def one_side(self) -> bool:
        """Whether there are people at this screen, and no two of them are enemies."""
        return bool(self._public.common_side(self.people))

    @property
    def marker(self) -> int | None:
        """Who makes a mark here: the viewer, or between their turns the first of allied people."""
        viewer, resigned = self.viewer, self._public.resigned
        allies = (seat for seat in self.people if self.one_side and seat not in resigned)
        return next(allies, None) if viewer is None else viewer

    @property
    def viewer(self) -> int | None:
        """Who is at the screen: the person on the move, or else the only person who has played."""
        state, people = self._public, self.people
        seat = people[0] if len(people) == 1 else state.player
        return seat if seat in people and state.players[seat].level == PERSON else None

    @property
    def covered(self) -> bool:
        """Whether enemies share the screen in fog, and none of them has asked to see the board."""
        state = self._public
        if not (state.in_fog and (seats := self._contenders)) or state.common_side(seats):
            return False
        return self.looking is None or self.looking != self.viewer

    @property
    def witness(self) -> int | None:
        """The seat whose account of the game the screen gives. Without fog, it is the viewer."""
        state, viewer = self._public, self.viewer
        if not state.rules.has_fog:
            return viewer
        contenders = self._contenders
        if state.ending or not (contenders or self._elsewhere):  # nobody is left to gain by it
            return UNFOGGED
        if self.covered:
            return None
        if viewer is None:
            return next(iter(contenders or (self.people if self.one_side else ())), None)
        return viewer

    @property
    def view(self) -> State:
        """What the viewer may know, and so may give orders by."""
        return self._referee.latest(self.viewer)[0]

    @property
    def seen(self) -> State:
        """What the screen may show. On a shared one, secrets lie face down until turned up."""
        viewer = self.viewer
        face_up = not self.shared or self.looking == viewer
        if (witness := viewer if self.over else self.witness) == UNFOGGED:
            viewer = None
        seen = self._referee.latest(witness)[0]
        seen = seen.with_secrets_of(viewer if face_up else None)._replace(viewer=viewer)
        if seen.rules.has_teams and self.one_side:  # their marks are no secret from each other
            return seen._replace(marks=self._referee.latest(self.people[0])[0].marks)
        return seen

    @property
    def events(self) -> list[Event]:
        """Those of the last move."""
        return self._referee.latest(self.witness)[1]

    @property
    def over(self) -> bool:
        return self._public.ending is not None

    @property
    def hints(self) -> bool:
        """Whether they may be asked for."""
        return True

    @property
    def busy(self) -> bool:
        """Whether a move from this screen is still on its way to the referee."""
        return False

    @property
    def computers_turn(self) -> bool:
        """Whether a computer has the move, and this screen sets its pace."""
        state = self._public
        return not state.ending and state.players[state.player].level != PERSON

    @property
    def result(self) -> Result | None:
        result = result_of(self._referee.id, self._public, self.people)
        return result._replace(way=SET_POSITION) if result and self.after(0)[0].round else result

    @property
    def length(self) -> int:
        return self._referee.account(self.witness).length

    @property
    def turns(self) -> list[TurnStart]:
        return self._referee.account(self.witness).turns

    def after(self, position: int) -> Transition[State]:
        return self._referee.after(self.witness, position)

    def history(self, start: int = 0, stop: int | None = None) -> Iterator[Transition[State]]:
        return self._referee.history(self.witness, start, stop)

    def replayed(self, position: int) -> Transition[State]:
        """Everyone at the screen sees a replay, so only a person who is alone sees secrets."""
        view, events = self.after(position)
        if self.replay_sight != UNFOGGED:
            before = self.after(max(0, position - 1))[0].in_sight_of(self.replay_sight)
            view = view.in_sight_of(self.replay_sight)
            view, events = heard(before, view, events) or (view, [])
        own = not self.shared and self.witness == self.viewer
        return view.with_secrets_of(self.viewer if own else None), events

    @property
    def replay_sights(self) -> list[int]:
        """What `replay_sight` may be: once fog has lifted, none at all or any side's."""
        state = self._public
        if state.rules.has_fog and state.ending and self.after(self.length - 1)[0].sight_of is None:
            return [UNFOGGED, *(side[0] for side in state.sides)]
        return []

    def observe(self, observer: Observer) -> None:
        self._referee.observe(observer, lambda: self.witness)

    def unsubscribe(self, observer: Observer) -> None:
        self._referee.unsubscribe(observer)

    def play(self, move: Move[State]) -> None:
        """Submit a move for the viewer. The screen as a whole changes seats, or calls the game."""
        match move:
            case Resign(number) if number - 1 in self.people:
                self._referee.submit(number - 1, move)
            case Seat() | Call():
                self._referee.submit(None, move)
            case _:
                self._referee.submit(self.viewer, move)

    def then(self, action: Callable[[], None]) -> None:
        """Do `action` once the moves that have been played are made, unless one is refused."""
        action()

    def mark(self, territory: str) -> None:
        """Point a territory out to the marker's allies. "" withdraws the mark."""
        require_marks(self._public)
        if (seat := self.marker) is None:
            raise Illegal("A person can mark a territory, in their own turn.")
        self._referee.mark(seat, territory)

    def play_computer(self) -> None:
        self._referee.play_computer()

    def play_unnoticed(self) -> bool:
        """Let the computer make its move if fog hides all of it. Returns whether it did."""
        return self._referee.play_unnoticed(self.witness)

    @property
    def why_no_undo(self) -> str:
        return self._referee.why_no_undo(self.viewer)

    @property
    def can_redo(self) -> bool:
        return self._referee.can_redo(self.viewer)

    def undo(self) -> None:
        self._referee.undo(self.viewer)

    def redo(self) -> None:
        self._referee.redo(self.viewer)

    def rematch(self, chance: Chance) -> Game[State] | None:
        """None if players elsewhere must agree to it first."""
        return self._referee.rematch(chance)

    @property
    def _contenders(self) -> list[int]:
        """The people here who have not resigned, and whose sides are still in the game."""
        state = self._public
        gone = [seat for seat in state.resigned if state.players[seat].level != PERSON]
        staying = (seat for seat in self.people if seat not in gone)
        return [seat for seat in staying if not set(state.side(seat)) <= set(state.out)]

    @property
    def _public(self) -> State:
        return self._referee.latest(None)[0]
