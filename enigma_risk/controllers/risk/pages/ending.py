"""The pages after a game: its result, and its graphs."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from ....models.observable import Event
from ....models.risk import missions
from ....models.risk.analysis.record import beaten
from ....models.risk.analysis.statistics import GameStatistics
from ....models.risk.client import Client
from ....models.risk.outcome import Outcome, outcome, ranking, standing, winning_sides
from ....models.risk.players import PERSON
from ....models.risk.state import Ending, State
from ...actions import Action, Cancel, RunCommand
from ...focus import MoveFocus, cycled
from ...inputs import Input, Key, KeyPress
from ...pages import ONWARD_KEYS, Keys, Page, Tab
from .log import LogPage, ShowLog
from .record import RecordPage


class Rematch(Action):
    """A new game begins, with the same seats, board and rules."""


class ShowGraphs(Action):
    """The graphs of the game open."""


class ShowRecord(Action):
    """The lifetime record opens."""


BUTTONS = Cancel(), ShowLog(), RunCommand("replay"), ShowRecord(), Rematch(), ShowGraphs()


@dataclass(frozen=True)
class ResultShown(Event):
    """The result has come up, for the first time."""

    won: bool  # by a person


class Verdict(Enum):
    VICTORY = auto()
    DEFEAT = auto()
    CALLED = auto()
    WATCHED = auto()  # computers played, or the winner had their help


class Finisher(NamedTuple):
    seat: int
    territories: int
    armies: int
    fate: str  # such as "put out by Green"
    mission: str


class ResultSnapshot(NamedTuple):
    state: State
    outcome: Outcome
    verdict: Verdict
    won: bool  # by a person
    finishers: tuple[Finisher, ...]
    focus: Action = BUTTONS[-1]


class StatisticsSnapshot(NamedTuple):
    """A finished game, with the figures of its whole course once they are worked out."""

    state: State
    statistics: GameStatistics | None = None


class ResultPage(Page):
    keys: ClassVar[Keys] = {
        **dict(zip((Key.ESCAPE, "L", "P", "C", "R", "G"), BUTTONS, strict=True)),
        Key.LEFT: MoveFocus(-1),
        Key.RIGHT: MoveFocus(1),
        Key.TAB: MoveFocus(1),
    }

    def __init__(self, tab: Tab, game: Client) -> None:
        super().__init__(tab)
        self._game = game
        self._snapshot = _result(game)
        tab.notify(ResultShown(self._snapshot.won))

    def snapshot(self) -> ResultSnapshot:
        return self._snapshot

    def action_for(self, gesture: Input) -> Action | None:
        if isinstance(gesture, KeyPress) and gesture.key in (Key.ENTER, Key.SPACE):
            return self._snapshot.focus
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        tab, game = self.tab, self._game
        match action:
            case MoveFocus(step):
                focus = cycled(BUTTONS, self._snapshot.focus, step)
                self._snapshot = self._snapshot._replace(focus=focus)
            case ShowGraphs():
                tab.pages.push(StatisticsPage(tab, game))
            case ShowLog():
                tab.pages.push(LogPage(tab, game))
            case ShowRecord():
                tab.pages.push(RecordPage(tab))
            case Rematch():
                rematch(tab, game)
            case Cancel():
                tab.pages.pop()


class StatisticsPage(Page):
    keys: ClassVar[Keys] = ONWARD_KEYS

    def __init__(self, tab: Tab, game: Client) -> None:
        super().__init__(tab)
        self._snapshot = StatisticsSnapshot(game.seen)
        self._worker = self.new_worker()
        self._worker.ask(lambda: GameStatistics(game), self._show)

    def snapshot(self) -> StatisticsSnapshot:
        return self._snapshot

    def perform(self, action: Action) -> None:
        self.tab.pages.pop()

    def _show(self, statistics: GameStatistics) -> None:
        self._snapshot = self._snapshot._replace(statistics=statistics)


def rematch(tab: Tab, game: Client) -> None:
    if again := game.rematch(tab.services.chance()):
        tab.services.replace_game(tab.name, lambda: tab.open(again), ask=False)


def _result(game: Client) -> ResultSnapshot:
    state, ending, result = game.seen, outcome(game.view), game.result
    assert ending
    won = bool(result and result.won)
    # To lead after the last round is how a game with a round limit is meant to be won.
    at_the_limit = ending.reason is Ending.LAST_ROUND and state.round == state.rules.rounds
    if result and beaten(state, game.people) == game.people:
        verdict = Verdict.DEFEAT
    elif ending.called and (not at_the_limit or len(winning_sides(state)) > 1):
        verdict = Verdict.CALLED
    elif won or not result or set(ending.winners) & set(game.people):
        verdict = Verdict.VICTORY if won else Verdict.WATCHED
    else:
        verdict = Verdict.DEFEAT
    finishers = (
        Finisher(seat, *standing(state, seat), _fate(state, seat), missions.describe(state, seat))
        for seat in ranking(state)
    )
    return ResultSnapshot(state, ending, verdict, won, tuple(finishers))


def _fate(state: State, seat: int) -> str:
    if seat in state.resigned:
        return "resigned; a computer won" if seat in state.winners else "resigned"
    if (victor := state.put_out_by(seat)) is not None:
        return f"put out by {state.players[victor].name}"
    helped = seat in state.winners and state.levels(seat) > {PERSON}
    return "a computer played too" if helped else ""
