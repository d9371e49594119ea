"""The one holder of a game's secrets. Seats submit moves to it, and get their views."""

from collections.abc import Callable, Iterator
from weakref import WeakMethod

from ..chance import Chance
from ..errors import Illegal
from ..move import Move, Transition
from ..observable import Event, Observer
from .accounts import Account, FogAccount
from .computer import advise
from .fog import UNFOGGED, heard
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
        self._accounts: dict[int | None, Account] = {}
        self._listeners: dict[Observer, Callable[[], int | None]] = {}
        self._announced = game.state, game.length
        self._advised: tuple[State, Move[State]] | None = None
        if game.start.rules.has_fog:
            announce = WeakMethod(self._announce)  # or the two would keep each other in memory
            game.observe(lambda event: method(event) if (method := announce()) else None)
        self._deal_or_draw()

    @property
    def id(self) -> str:
        return self._game.id

    def account(self, seat: int | None) -> Account:
        """All that the seat has been told. Its positions are the only ones that the seat knows."""
        if seat not in self._accounts:
            fogged = self._game.start.rules.has_fog and seat != UNFOGGED
            self._accounts[seat] = (FogAccount if fogged else Account)(self._game, seat)
        return self._accounts[seat]

    def observe(self, observer: Observer, seat: Callable[[], int | None] = lambda: None) -> None:
        """The observer hears only what is told to the seat, which may change from move to move."""
        if self._game.start.rules.has_fog:
            self._listeners[observer] = seat
        else:
            self._game.observe(observer)

    def unsubscribe(self, observer: Observer) -> None:
        if not self._listeners.pop(observer, None):
            self._game.unsubscribe(observer)

    def latest(self, seat: int | None) -> Transition[State]:
        """The seat's view, and the events of the last move that it noticed."""
        return self.account(seat).latest(self.view(seat))

    def view(self, seat: int | None) -> State:
        if self._viewed is not self._game.state:
            self._viewed, self._views = self._game.state, {}
            self._marks.follow((self._viewed, self._game.events))
        if seat not in self._views:  # a screen asks many times for each move
            marked = self._viewed._replace(marks=self._marks.standing)
            self._views[seat] = self.account(seat).view(marked)
        return self._views[seat]

    def after(self, seat: int | None, position: int) -> Transition[State]:
        return self.account(seat).after(position)

    def history(
        self, seat: int | None, start: int = 0, stop: int | None = None
    ) -> Iterator[Transition[State]]:
        """What the seat was told after each of these moves."""
        return self.account(seat).history(start, stop)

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
        self.view(None)  # so that the marks follow every move
        self._deal_or_draw()

    def mark(self, seat: int, territory: str) -> None:
        """At any time. "" withdraws the seat's mark. Observers may be enemies, and hear nothing."""
        state = self._game.state
        self._marks.set(state, seat, state.board.find(territory) if territory else None)
        self._views = {}

    def play_computer(self) -> None:
        """Have the computer that is on the move make one move, from its seat's view."""
        self.submit(self._game.state.player, self._computers_move())

    def play_unnoticed(self, seat: int | None) -> bool:
        """As `play_computer`, if the seat would notice nothing. Returns whether it played.

        Such moves can be made while an earlier one is on show, and so seem to take no time.
        """
        state, view = self._game.state, self.account(seat).view
        if view(state).knows_all_of(state.player):
            return False
        # The real dice are left alone, so that how they fall has no say in whether they count.
        after, events = self._computers_move().decided(state, Chance(0)).apply(state)
        if after.phase in _NO_DECISION or heard(view(state), view(after), events):
            return False
        self.play_computer()
        return True

    def why_no_undo(self, seat: int | None) -> str:
        """A seat may take back only its own last steps, and only those that told nobody a thing."""
        game = self._game
        if game.state.in_fog and (
            seat != game.state.player or game.turns[-1].position == game.length
        ):
            return "the turn has passed"  # any other reason might tell what a rival did last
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

    def _computers_move(self) -> Move[State]:
        view = self.view(self._game.state.player)
        if not self._advised or self._advised[0] is not view:
            self._advised = view, advise(view.players[view.player].level, view).move
        return self._advised[1]

    def _announce(self, _: Event) -> None:
        """Once for each move in fog, however many events it had."""
        game, (state, length) = self._game, self._announced
        if state is game.state:
            return
        self._announced, undone = (game.state, game.length), game.length < length
        shortened = [seat for seat, each in self._accounts.items() if undone and each.undo()]
        for observer, whose in list(self._listeners.items()):
            if (seat := whose()) in shortened:
                observer(Event())
            elif not undone and self.account(seat).has_last_move:
                for event in self.latest(seat)[1] or [Event()]:
                    observer(event)

    def _deal_or_draw(self) -> None:
        if move := _NO_DECISION.get(self._game.state.phase):
            self._game.play(move)
