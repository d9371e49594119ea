"""A game in figures: who held what, and how the dice fell."""

from collections import Counter

from .. import events
from ..client import Client
from ..mechanics import dice
from ..outcome import standing
from ..rules import Rules
from ..state import Battle


class Luck:
    """Luck compares one player's dice, in attack and defence, with what was to be expected."""

    def __init__(self) -> None:
        self.faces = Counter[str]()
        self.won = 0  # armies that the other side lost
        self.expected = self.variance = 0.0

    @property
    def deviations(self) -> float:
        """Chance alone keeps this within 2 either way, 19 times in 20."""
        return float((self.won - self.expected) / self.variance**0.5) if self.variance else 0


class GameStatistics:
    def __init__(self, game: Client) -> None:
        seats = game.view.seats
        self.standings: list[list[tuple[int, int]]] = []  # by turn, then by seat
        self.luck = [Luck() for _ in seats]
        for state, happened in game.history():
            for event in happened:
                if isinstance(event, events.Rolled):
                    for roll in event.rolls:
                        self._count(event.battle, roll, state.rules)
                elif isinstance(event, events.TurnBegan | events.Ended):
                    self.standings.append([standing(state, seat) for seat in seats])

    def _count(self, battle: Battle, roll: dice.Roll, rules: Rules) -> None:
        odds = dice.outcomes(len(roll.attack), len(roll.defence), rules)
        sides = (battle.defender, roll.defence), (battle.attacker, roll.attack)
        for other, (seat, thrown) in enumerate(sides):
            if seat == len(self.luck):  # the neutral army
                continue
            luck = self.luck[seat]
            mean = sum(lost[other] * chance for lost, chance in odds.items())
            luck.faces.update(thrown)
            luck.won += dice.losses(roll, rules)[other]
            luck.expected += mean
            luck.variance += sum(
                (lost[other] - mean) ** 2 * chance for lost, chance in odds.items()
            )
