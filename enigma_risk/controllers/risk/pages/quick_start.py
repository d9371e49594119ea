"""Quick Start: a named game against computers, begun with one key."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ....models.risk.players import LEVELS
from ...actions import Action, Cancel
from ...focus import MoveFocus, cycled
from ...inputs import Key
from ...pages import Keys, Page, Tab
from ..setup import GamesSnapshot, QuickSetup
from .choose_board import ChooseBoardPage
from .new_game import GAMES, BrowseBoards, ChooseGame, ShowOptions
from .options import OptionsPage

OPPONENTS = {level[0].upper(): level for level in LEVELS[1:]}  # by key


@dataclass(frozen=True)
class PlayAgainst(Action):
    level: str


class QuickStartSnapshot(NamedTuple):
    games: GamesSnapshot
    opponents: int


class QuickStartPage(Page):
    keys: ClassVar[Keys] = {
        **{key: PlayAgainst(level) for key, level in OPPONENTS.items()},
        **{str(number): ChooseGame(name) for number, name in enumerate(GAMES, 1)},
        Key.UP: MoveFocus(-1),
        Key.DOWN: MoveFocus(1),
        "B": BrowseBoards(),
        "O": ShowOptions(),
        Key.ENTER: PlayAgainst("normal"),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: Tab, setup: QuickSetup) -> None:
        super().__init__(tab)
        self._setup = setup

    def snapshot(self) -> QuickStartSnapshot:
        setup = self._setup
        return QuickStartSnapshot(setup.snapshot(), setup.players_under(setup.rules) - 1)

    def perform(self, action: Action) -> None:
        setup, tab = self._setup, self.tab
        match action:
            case PlayAgainst(level):
                setup.choose_opponents(level)
                tab.open(setup.game(tab.services.chance()))
            case ChooseGame(name):
                setup.choose_game(name)
            case MoveFocus(step):
                setup.choose_game(cycled(GAMES, setup.snapshot().chosen, step))
            case BrowseBoards():
                tab.pages.push(ChooseBoardPage(tab, setup.board, setup.choose_board))
            case ShowOptions():
                tab.pages.push(OptionsPage(tab, setup))
            case Cancel():
                tab.pages.pop()
