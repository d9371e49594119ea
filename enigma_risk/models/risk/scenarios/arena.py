"""A computer in the player's seat of a scenario, to measure how hard that is."""

from typing import NamedTuple

from ...chance import Chance
from ..aim import HERO
from ..analysis.arena import Entrant, Result
from ..referee import Referee
from ..state import State
from .game import ScenarioGame
from .scenario import Scenario


class Trial(NamedTuple):
    scenario: Scenario
    entrant: Entrant
    seed: int

    def end(self, number: int) -> State:
        """It depends on the seed and its number alone, as a `Match`'s game does."""
        game = ScenarioGame(self.scenario, Chance(Chance(self.seed).below(2**64) + number))
        referee = Referee(game)
        while not game.over:
            if game.state.player == HERO:
                referee.submit(HERO, self.entrant(referee.latest(HERO)[0]).move)
            else:
                referee.play_computer()
        return game.state

    def game(self, number: int) -> Result:
        end = self.end(number)
        return Result(end.winners, end.round, called=False, place=min(end.winners))
