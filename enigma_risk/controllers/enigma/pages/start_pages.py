"""Where each kind of game is started, and so where it leads back to."""

from datetime import date

from ....models.enigma.state import State
from ...pages import Page
from ..page import EnigmaTab
from .challenges import ChallengesPage
from .daily import DailyPage
from .more_games import MoreGamesPage
from .puzzles import PuzzlesPage
from .title import TitlePage


def start_pages(tab: EnigmaTab, state: State) -> list[Page]:
    """A stack, from the title up."""
    title = TitlePage(tab)
    if state.day:
        return [title, DailyPage(tab, date.fromisoformat(state.day))]
    if state.challenge:
        return [title, ChallengesPage(tab, state.challenge)]
    if state.puzzle:
        return [title, MoreGamesPage(tab), PuzzlesPage(tab)]
    return [title] if state.campaign else [title, MoreGamesPage(tab)]
