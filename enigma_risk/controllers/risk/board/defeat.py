"""A person leaves a game that goes on: by being put out, or by resigning."""

from functools import partial

from ....models.errors import Illegal
from ....models.risk.analysis.record import still_playing
from ....models.risk.client import Client
from ....models.risk.moves import Resign
from ....models.risk.players import LEVELS, STAND_IN
from ....models.words import listed
from ....storage.risk_results import RISK_RESULTS
from ...dialogs.listing import ListDialog, Row
from ...pages import Tab
from ..pages.ending import rematch
from .computer_turns import ComputerTurns, Flow, Skip


class Defeats:
    """Stops play when a person is beaten, asks what next, and records the game's result."""

    def __init__(self, tab: Tab, game: Client, computers: ComputerTurns) -> None:
        self._tab = tab
        self._game = game
        self._computers = computers
        self._told = self._gone
        self._recorded = False

    def follow(self) -> None:
        game, services = self._game, self._tab.services
        if not self._recorded and (result := game.result):
            self._recorded = True
            RISK_RESULTS.store(result, services.complain)
        told, self._told = self._told, self._gone
        if (fresh := [seat for seat in self._told if seat not in told]) and not game.over:
            self._announce(fresh[0])

    @property
    def _gone(self) -> list[int]:
        state = self._game.view
        return [seat for seat in self._game.people if seat in state.out + state.resigned]

    def offer_to_resign(self) -> None:
        game, state = self._game, self._game.view
        playing = [seat for seat in still_playing(state) if seat in game.people]
        if not playing:
            raise Illegal("Only a person who is still playing can resign.")
        if game.viewer in playing or len(playing) == 1:
            self._confirm_resigning(game.viewer if game.viewer in playing else playing[0])
            return
        rows = [(seat, Row(state.players[seat].name)) for seat in playing]
        uses = {"Resign": self._confirm_resigning}
        dialog = ListDialog(self._tab, "Who resigns?", rows, uses, {"Play On": None})
        self._tab.services.dialogs.show(dialog)

    def _confirm_resigning(self, seat: int) -> None:
        state = self._game.view
        rivals = [state.players[other].level for other in state.seats]
        level = max([STAND_IN, *rivals], key=LEVELS.index)
        self._tab.services.dialogs.ask(
            f"Resign, {state.players[seat].name}?",
            f"The {level} computer takes your seat, and the game counts as your loss.",
            {"Resign": partial(self._game.play, Resign(seat + 1, level)), "Play On": None},
            default="Play On",
        )

    def _announce(self, seat: int) -> None:
        game, state, dialogs = self._game, self._game.view, self._tab.services.dialogs
        name, self._computers.flow = state.players[seat].name, Flow.PACED
        if (victor := state.put_out_by(seat)) is not None:
            headline = f"{state.players[victor].name} has put {name} out, in round {state.round}."
        else:
            headline = f"{name} has resigned."
        allies = [state.players[n].name for n in state.allies(seat) if n not in state.out]
        if allies and seat not in state.resigned:
            hope = f"The game goes on for {listed(allies)}, and if your team wins, so do you."
            dialogs.inform(headline, f"{hope} You can still MARK a territory.")
            return
        others = [state.players[other].name for other in still_playing(state)]
        if others or not game.computers_turn:  # a host plays its computers at its own pace
            dialogs.inform(headline, f"The game goes on for {listed(others) or 'the computers'}.")
            return
        dialogs.ask(
            headline,
            "The computers can fight it out, or the same seats can start afresh.",
            {
                "Skip to the End": self._skip,
                "Play Again": partial(rematch, self._tab, game),
                "Watch": None,
            },
            default="Watch",
        )

    def _skip(self) -> None:
        self._computers.perform(Skip())
        self._tab.refresh()
