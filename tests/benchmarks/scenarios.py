"""How hard the campaign's scenarios and the battles of the day are, with computers as the player.

python -m tests.benchmarks.scenarios [--games 60] [--players idle normal hard] [N ...] [--days N]
"""

from argparse import ArgumentParser
from datetime import date, timedelta
from random import Random

from enigma_risk.cli.subcommands.arena import interval
from enigma_risk.models.risk.aim import HERO
from enigma_risk.models.risk.analysis.arena import Computer
from enigma_risk.models.risk.computer import advice
from enigma_risk.models.risk.moves import Blitz
from enigma_risk.models.risk.scenarios import medals
from enigma_risk.models.risk.scenarios.arena import Trial
from enigma_risk.models.risk.scenarios.lessons import out_of_bounds
from enigma_risk.models.risk.state import Phase
from enigma_risk.storage import scenarios

FIRST_DAY = date(2027, 1, 1)


def idle(state):
    """Never attacks, but trades, and puts every army on what must be kept, or else on a front."""
    if traded := advice.trade(state):
        return traded
    if state.phase is Phase.PLACE:
        lands = state.aim.keep or advice.fronts(state) or state.lands(HERO)
        return advice.place(state, max(lands, key=state.armies.__getitem__), state.reserve, "")
    return advice.DONE if state.phase is Phase.FORTIFY else advice.COUNT


class Clumsy:
    """Normal, but one order in four is a wrong click: a wrong place, target, number or button."""

    def __init__(self, seed):
        self._random = Random(seed)

    def __call__(self, state):
        slips = self._random.random() < 0.25 and state.phase is not Phase.TRADE
        order = self._slip(state) if slips else Computer("normal")(state)
        target = state.board.find(order.move.target) if isinstance(order.move, Blitz) else None
        return advice.COUNT if target is not None and out_of_bounds(state, target) else order

    def _slip(self, state):
        random, lands = self._random, state.lands(HERO)
        if state.phase is Phase.PLACE:
            return advice.place(state, random.choice(lands), state.reserve, "")
        if state.phase is Phase.MOVE_IN:
            return advice.occupy(state, 1, "")
        able = list(filter(state.can_attack_from, lands))
        if state.phase is Phase.ATTACK and able and random.random() < 0.5:
            source = random.choice(able)
            return advice.blitz(state, source, random.choice(state.enemies(source)), "")
        return idle(state)


PLAYERS = {
    "idle": idle,
    "clumsy": Clumsy(1),
    "normal": Computer("normal"),
    "hard": Computer("hard"),
}


def earned(scenario, player, games, seed=0):
    ends = map(Trial(scenario, PLAYERS[player], seed).end, range(games))
    return [medals.earned(scenario.feats, end, aided=False) for end in ends]


def row(played):
    wins, *feats = map(sum, zip(*played, strict=True))
    low, high = interval(wins, len(played))
    return f"{wins:3} of {len(played)} ({low:4.0%} to {high:4.0%}), feats {feats}"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=["idle", "normal", "hard"])
    parser.add_argument("--days", type=int, default=0, help="so many battles, and no campaign")
    options = parser.parse_args()
    for player in options.players if options.days else ():
        days = [FIRST_DAY + timedelta(number) for number in range(options.days)]
        played = {
            on: earned(scenarios.battle(on), player, options.games, on.toordinal()) for on in days
        }
        worst = min(days, key=lambda on: sum(each[0] for each in played[on]))
        print(f"{player:7}", row([each for on in days for each in played[on]]))
        print(f"  worst, {worst}:", row(played[worst]))
    for number, scenario in enumerate(() if options.days else scenarios.campaign(), 1):
        if number in (options.numbers or [number]):
            print(number, scenario.title)
            for player in options.players:
                print(f"  {player:7}", row(earned(scenario, player, options.games)), flush=True)


if __name__ == "__main__":
    main()
