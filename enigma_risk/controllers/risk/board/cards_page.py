"""The page over the board on which a player reads their cards, and picks three to trade."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ....models.errors import Illegal
from ....models.observable import Event
from ....models.risk import cards
from ....models.risk.client import Client
from ....models.risk.moves import Trade
from ....models.risk.state import State
from ...actions import Action, Cancel, Confirm
from ...inputs import Input, Key, KeyPress
from ...pages import Keys, Page, Tab
from .actions import TradeBest, TurnCards
from .hand import Hand, hand_in

_PLACES = {key: place for place, key in enumerate("1234567890")}


@dataclass(frozen=True)
class ToggleCard(Action):
    card: int


class CardsSnapshot(NamedTuple):
    state: State
    hand: Hand
    own: frozenset[int]  # the cards that show their holder's territories
    picked: tuple[int, ...]
    worth: int  # 0 unless they are a set that can be traded now
    match: int | None  # the territory that would get extra armies
    shared: bool  # other people are at the screen


class CardsPage(Page):
    overlay = True
    keys: ClassVar[Keys] = {
        Key.ENTER: Confirm(),
        Key.ESCAPE: Cancel(),
        Key.TAB: TurnCards(),
        "*": TradeBest(),
    }

    def __init__(self, tab: Tab, game: Client) -> None:
        super().__init__(tab)
        self._game = game
        self._seen = game.seen
        self._hand = hand_in(self._seen)
        self._picked: tuple[int, ...] = ()

    def snapshot(self) -> CardsSnapshot:
        seen, hand, picked = self._seen, self._hand, self._picked
        own = frozenset(
            card for card in hand.cards if seen.owners[card : card + 1] == (seen.viewer,)
        )
        worth = cards.value(seen, picked) if hand.may_trade and len(picked) == 3 else 0
        return CardsSnapshot(
            seen, hand, own, picked, worth, cards.match(seen, picked), self._game.shared
        )

    def action_for(self, gesture: Input) -> Action | None:
        held = self._hand.cards
        if isinstance(gesture, KeyPress) and _PLACES.get(str(gesture.key), len(held)) < len(held):
            return ToggleCard(held[_PLACES[str(gesture.key)]])
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        match action:
            case ToggleCard(card) if card in self._picked:
                self._picked = tuple(other for other in self._picked if other != card)
            case ToggleCard(card):
                self._require_trading()
                self._picked = (*self._picked, card)[-3:]
            case TradeBest():
                self._require_trading()
                self._trade(Trade.best(self._seen, spare_wild=True))
            case Confirm() if self._picked:
                if len(self._picked) < 3:
                    raise Illegal("A set is three cards.")
                self._trade(Trade(*(cards.name(self._seen.board, card) for card in self._picked)))
            case TurnCards():
                self._game.looking = None
                self.tab.pages.pop()
            case Confirm() | Cancel():
                self.tab.pages.pop()

    def follow(self, event: Event) -> None:
        """Across machines, the player's turn may come while the page is open."""
        if (seen := self._game.seen).viewer == self._seen.viewer:
            self._seen, self._hand = seen, hand_in(seen)

    def _require_trading(self) -> None:
        if self._seen.viewer != self._seen.player:
            raise Illegal("Cards are traded at the start of your own turn.")
        cards.require_trading(self._seen)

    def _trade(self, move: Trade) -> None:
        self._game.play(move)
        self.tab.pages.pop()
