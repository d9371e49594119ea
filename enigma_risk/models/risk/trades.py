"""The moves of the cards."""

from __future__ import annotations

from dataclasses import dataclass

from ..chance import Chance
from ..errors import Illegal
from ..move import Move, Transition
from . import cards, events
from .mechanics import turns
from .mechanics.checks import require_phase
from .state import Phase, State


@dataclass(frozen=True)
class Trade(Move[State]):
    word = "trade"
    first: str
    second: str
    third: str

    @classmethod
    def best(cls, state: State, spare_wild: bool = False) -> Trade:
        cards.require_trading(state)
        if (chosen := cards.best_set(state, spare_wild)) is None:
            raise Illegal("You hold no set: three alike, or one of each.")
        return cls(*(cards.name(state.board, card) for card in chosen))

    def apply(self, state: State) -> Transition[State]:
        cards.require_trading(state)
        chosen = [cards.find(state.board, name) for name in (self.first, self.second, self.third)]
        if len(set(chosen) & set(state.hand)) != 3:
            raise Illegal("You don’t hold those three cards.")
        if not (armies := cards.value(state, chosen)):
            raise Illegal("A set is three alike, or one of each.")
        if (land := cards.match(state, chosen)) is not None:
            extra = min(cards.MATCH_BONUS, state.room(land))
            state = turns.reinforced(state, (land, extra))._replace(matched=True)
        if (counted := state.count_up) and not state.battle:
            state = state._replace(count_up=counted._replace(traded=counted.traded + armies))
        event = events.Traded(state.player, armies, land)
        state = state.holding(tuple(card for card in state.hand if card not in chosen))._replace(
            traded=(*state.traded, *chosen),
            sets=state.sets + 1,
            reserve=min(state.reserve + armies, turns.room(state)),
        )
        state, happened = turns.unless_won(state, turns.trading)
        return state, [event, *happened]


@dataclass(frozen=True)
class Draw(Move[State]):
    """Draws a card. Chance picks it, so the pile has no order to spy on."""

    word = "draw"
    card: str = ""

    def decided(self, state: State, chance: Chance) -> Draw:
        require_phase(state, Phase.DRAW)
        return Draw(cards.name(state.board, chance.choice(state.pile or state.traded)))

    def apply(self, state: State) -> Transition[State]:
        require_phase(state, Phase.DRAW)
        if not state.pile:
            state = state._replace(pile=state.traded, traded=())
        card = cards.find(state.board, self.card)
        if card not in state.pile:
            raise Illegal("That card is not in the pile.")
        pile = tuple(other for other in state.pile if other != card)
        event = events.CardDrawn(state.player)
        state, happened = turns.end_turn(state.holding((*state.hand, card))._replace(pile=pile))
        return state, [event, *happened]
