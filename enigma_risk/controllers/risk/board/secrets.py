"""When a person's cards and mission show on the screen."""

from ....models.errors import Illegal
from ....models.observable import Event
from ....models.risk import cards
from ....models.risk.analysis.record import still_playing
from ....models.risk.events import CardDrawn, Moved, Placed, Rolled, Traded
from ....models.risk.game import Risk
from ....models.risk.state import State
from ...pages import Tab
from .cards_page import CardsPage
from .hand import hand_in, on_screen, shared


class Secrets:
    """This knows who has turned their secrets face up, and who has just earned a card."""

    def __init__(self, tab: Tab, game: Risk) -> None:
        self._tab = tab
        self._game = game
        self._looking: int | None = None  # until their turn ends
        self._earners: list[int] = []  # the people who have earned a card, and not played since

    @property
    def seen(self) -> State:
        return on_screen(self._game.state, self._looking is not None)

    @property
    def earned_by(self) -> int | None:
        """Whose new card to announce: the viewer's, or the latest while nobody's hand shows."""
        viewer = self._game.state.viewer
        return next((seat for seat in reversed(self._earners) if viewer in (seat, None)), None)

    def require_no_leak(self) -> None:
        """Refuse a hint that may draw on what lies face down.

        It is refused with or without a set in hand, or the refusal itself would tell.
        """
        seen = self.seen
        if seen.missions and seen.missions[seen.player] is None:
            raise Illegal("A hint would give away your mission. Show it first.")
        hand = hand_in(seen)
        if hand.may_trade and not hand.face_up:
            raise Illegal("A hint would give away your cards. Turn them up first.")

    def follow(self, event: Event) -> None:
        state = self._game.state
        if self._looking != state.player:
            self._looking = None
        match event:
            case CardDrawn(player):
                self._earners.append(player)
            case Placed(player) | Moved(player) | Traded(player) | Rolled((_, _, player, *_)):
                self._earners = [seat for seat in self._earners if seat != player]
        self._earners = [seat for seat in self._earners if seat in still_playing(state)]

    def turn_over(self) -> None:
        """Alone at the screen there is nothing to turn, so the cards' own page opens instead."""
        state = self._game.state
        if not shared(state):
            self.open_cards()
            return
        if not state.missions:
            cards.require_cards(state)
        self._looking = self._viewer if self._looking is None else None

    def open_cards(self) -> None:
        cards.require_cards(self._game.state)
        if not self._game.state.hands[self._viewer]:
            raise Illegal("You hold no card yet. A turn with a conquest earns one.")
        self._looking = self._viewer
        self._tab.pages.push(CardsPage(self._tab, self._game, self._turn_down))

    @property
    def _viewer(self) -> int:
        if (viewer := self._game.state.viewer) is None:
            raise Illegal("Secrets can be looked at in their holder's turn.")
        return viewer

    def _turn_down(self) -> None:
        self._looking = None
