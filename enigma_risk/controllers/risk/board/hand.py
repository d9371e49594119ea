"""The viewer's cards, and turning them and the mission face up on a shared screen."""

from typing import NamedTuple

from ....models.errors import Illegal
from ....models.observable import Event
from ....models.risk import cards
from ....models.risk.analysis.record import still_playing
from ....models.risk.client import Client
from ....models.risk.events import CardDrawn, Moved, Placed, Rolled, Traded
from ....models.risk.players import PERSON
from ....models.risk.state import HIDDEN, State


class Hand(NamedTuple):
    """The cards of the person at the screen, each `HIDDEN` while they lie face down."""

    cards: tuple[int, ...] = ()
    may_trade: bool = False  # it is the time for it, and there are enough, set or no set
    best: tuple[int, ...] = ()  # the set to trade now, if the cards are face up
    worth: int = 0  # of that set
    earned_by: int | None = None  # the person who has just earned a card
    new: int | None = None  # that card, if it is here and face up

    @property
    def face_up(self) -> bool:
        return HIDDEN not in self.cards


def hand_in(seen: State, earned_by: int | None = None) -> Hand:
    """The viewer's hand, sorted by kind."""
    if seen.viewer is None:
        return Hand(earned_by=earned_by)
    held = seen.hands[seen.viewer]
    may_trade = seen.viewer == seen.player and cards.may_trade(seen) and len(held) >= 3
    best = cards.best_set(seen, spare_wild=True) if may_trade else None
    return Hand(
        cards=tuple(sorted(held, key=lambda card: cards.kind(seen.board, card))),
        may_trade=may_trade,
        best=best or (),
        worth=cards.value(seen, best) if best else 0,
        earned_by=earned_by,
        new=held[-1] if earned_by == seen.viewer and held and HIDDEN not in held else None,
    )


class HandControl:
    """Turns the viewer's secrets over, and knows who has just earned a card."""

    def __init__(self, game: Client) -> None:
        self._game = game
        self._earners: list[int] = []  # the people who have earned a card, and not played since

    def snapshot(self) -> Hand:
        """A new card is announced to its holder, or to all while nobody's hand shows."""
        seen = self._game.seen
        earners = (seat for seat in reversed(self._earners) if seen.viewer in (seat, None))
        return hand_in(seen, next(earners, None))

    def follow(self, event: Event) -> None:
        game = self._game
        if game.looking != game.viewer:
            game.looking = None
        match event:
            case CardDrawn(player):
                self._earners.append(player)
            case Placed(player) | Moved(player) | Traded(player) | Rolled((_, _, player, *_)):
                self._earners = [seat for seat in self._earners if seat != player]
        playing = set(still_playing(game.view)).intersection(game.people)
        self._earners = [seat for seat in self._earners if seat in playing]

    def require_no_leak(self) -> None:
        """Refuse a hint that may draw on what lies face down.

        It is refused with or without a set in hand, or the refusal itself would tell.
        """
        seen = self._game.seen
        if seen.missions and seen.missions[seen.player] is None:
            raise Illegal("A hint would give away your mission. Show it first.")
        game = self._game
        allied = [seat for seat in seen.allies(seen.player) if PERSON in seen.levels(seat)]
        if allied and not game.one_side and game.looking is None:
            raise Illegal("A hint would give away your ally’s mark, if any. Tab shows it first.")
        hand = hand_in(seen)
        if hand.may_trade and not hand.face_up:
            raise Illegal("A hint would give away your cards. Turn them up first.")

    def turn_over(self) -> None:
        game = self._game
        if not (game.view.missions or game.view.rules.has_teams or game.view.in_fog):
            cards.require_cards(game.view)
        game.looking = self._viewer if game.looking is None else None

    def turn_cards_up(self) -> None:
        cards.require_cards(self._game.view)
        if not self._game.view.hands[self._viewer]:
            raise Illegal("You hold no card yet. A turn with a conquest earns one.")
        self._game.looking = self._viewer

    @property
    def _viewer(self) -> int:
        if (viewer := self._game.viewer) is None:
            raise Illegal("Secrets can be looked at in their holder's turn.")
        return viewer
