"""The one holder of a game's secrets. Seats submit moves to it, and get their views."""

from collections.abc import Iterator

from ..chance import Chance
from ..errors import Illegal
from ..game import TurnStart
from ..move import Move, Transition
from ..observable import Observer
from .computer import advise
from .game import Risk
from .marks import Marks
from .mechanics.turns import deadlock
from .moves import Call, Deal, Draw, Resign, Seat
from .state import Phase, State

_NO_DECISION = {Phase.DEAL: Deal(), Phase.DRAW: Draw()}


class Referee:
    """Runs one game. Where a seat is asked for, None is whoever is at the referee's machine."""

    def __init__(self, game: Risk) -> None:
        self._game = game
        self._viewed, self._views = game.state, dict[int | None, State]()
        self._marks = Marks()
        self._deal_or_draw()

    @property
    def id(self) -> str:
        return self._game.id

    @property
    def length(self) -> int:
        return self._game.length

    @property
    def turns(self) -> list[TurnStart]:
        return self._game.turns

    def observe(self, observer: Observer) -> None:
        self._game.observe(observer)

    def unsubscribe(self, observer: Observer) -> None:
        self._game.unsubscribe(observer)

    def latest(self, seat: int | None) -> Transition[State]:
        """The seat's view, and the events of the last move."""
        if self._viewed is not self._game.state:
            self._viewed, self._views = self._game.state, {}
            self._marks.follow((self._viewed, self._game.events))
        if seat not in self._views:  # a screen asks many times for each move
            self._views[seat] = self._viewed._replace(marks=self._marks.standing).seen_by(seat)
        return self._views[seat], self._game.events

    def after(self, seat: int | None, position: int) -> Transition[State]:
        return _told(seat, self._game.after(position))

    def history(
        self, seat: int | None, start: int = 0, stop: int | None = None
    ) -> Iterator[Transition[State]]:
        """What the seat was told after each of these moves."""
        return (_told(seat, each) for each in self._game.history(start, stop))

    def submit(self, seat: int | None, move: Move[State]) -> None:
        """Make a move, if it is that seat's to make. Any dice written in it are rolled anew."""
        state = self._game.state
        match move:
            case Resign(number):
                if seat != number - 1:
                    raise Illegal("A player can resign only their own seat.")
            case Seat() | Call() if seat is None:
                pass
            case Seat():
                raise Illegal("Only the host can hand a seat to someone else.")
            case Call() if not deadlock(state):
                raise Illegal("A game is called only if all the people agree.")
            case _ if seat != state.player and not state.ending:
                raise Illegal(f"It is {state.players[state.player].name}'s turn.")
        self._game.play(move)
        self.latest(None)  # so that the marks follow every move
        self._deal_or_draw()

    def mark(self, seat: int, territory: str) -> None:
        """At any time. "" withdraws the seat's mark. Observers may be enemies, and hear nothing."""
        state = self._game.state
        self._marks.set(state, seat, state.board.find(territory) if territory else None)
        self._views = {}

    def play_computer(self) -> None:
        """Have the computer that is on the move make one move, from its seat's view."""
        seat = self._game.state.player
        view, _ = self.latest(seat)
        self.submit(seat, advise(view.players[seat].level, view).move)

    def why_no_undo(self, seat: int | None) -> str:
        """A seat may take back only its own last steps, and only those that told nobody a thing."""
        game = self._game
        if not game.why_no_undo and game.previous.player != seat:
            return f"that move was {game.state.players[game.previous.player].name}'s"
        return game.why_no_undo

    def can_redo(self, seat: int | None) -> bool:
        return self._game.can_redo and seat == self._game.state.player

    def undo(self, seat: int | None) -> None:
        if why := self.why_no_undo(seat):
            raise Illegal(f"Can’t undo: {why}.")
        self._game.undo()

    def redo(self, seat: int | None) -> None:
        if not self.can_redo(seat):
            raise Illegal("There is nothing to redo.")
        self._game.redo()

    def rematch(self, chance: Chance) -> Risk:
        return self._game.again(chance)

    def _deal_or_draw(self) -> None:
        if move := _NO_DECISION.get(self._game.state.phase):
            self._game.play(move)


def _told(seat: int | None, transition: Transition[State]) -> Transition[State]:
    state, events = transition
    return state.seen_by(seat), events
