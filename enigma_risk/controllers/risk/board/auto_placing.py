"""Places a person's armies for them: those in reserve, and those of all their later goes."""

from ....models.errors import Illegal
from ....models.risk.analysis.deployment import placements
from ....models.risk.client import Client
from ....models.risk.mechanics.opening import undeployed
from ....models.risk.players import PERSON
from ....models.risk.state import Phase
from ...services import Timer
from .selection import PLACING

_GO_SECONDS = 0.01


class AutoPlacing:
    def __init__(self, game: Client, timer: Timer) -> None:
        self._game = game
        self._timer = timer
        self._seats: set[int] = set()  # whose goes are taken for them
        self._witness, self._length = game.witness, game.length

    @property
    def due(self) -> bool:
        """Whether the person on the move has left this go to the program."""
        state = self._game.view
        return state.phase is Phase.DEPLOY and state.viewer == state.player in self._seats

    @property
    def for_everyone(self) -> bool:
        """Whether no person has any more deploying to do, and so none needs to follow it."""
        state = self._game.view
        people = {seat for seat in state.seats if state.players[seat].level == PERSON}
        choosing = (seat for seat in people - self._seats if undeployed(state, seat))
        return state.phase is Phase.DEPLOY and bool(self._seats) and not any(choosing)

    def start(self) -> None:
        state = self._game.view
        if state.phase not in PLACING:
            raise Illegal("There are no armies to place now.")
        if state.phase is Phase.DEPLOY:
            self._seats.add(state.player)
        self._take_go()

    def follow(self, running: bool) -> None:
        """An undo gives everyone their goes back, or it would be played again at once."""
        game = self._game
        if game.witness == self._witness and game.length < self._length:
            self._seats.clear()
        self._witness, self._length = game.witness, game.length
        if running and self.due and not self._game.busy:
            self._timer.start(_GO_SECONDS, self._take_go)
        else:
            self._timer.stop()

    def _take_go(self) -> None:
        for move in placements(self._game.view):
            self._game.play(move)
