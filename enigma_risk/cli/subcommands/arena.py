"""`arena LEVEL LEVEL...`: computers play each other, on all cores."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from datetime import date
from math import sqrt
from pathlib import Path

from ...models.errors import Refusal, quoted
from ...models.risk.analysis.arena import Computer, Match, Result
from ...models.risk.computer import LEVELS
from ...models.risk.generals import GENERALS
from ...models.risk.players import SEATS
from ...models.risk.scenarios.arena import Trial
from ...models.risk.scenarios.scenario import Scenario
from ...models.words import counted
from ...storage import scenarios
from . import Report, WrongUsage, naming
from .arguments import add_game, chosen_game, game_is_chosen, up_to
from .workers import in_parallel

MOST_GAMES = 100_000
_Z = 1.96  # standard deviations, for 95% confidence


def _computer(text: str) -> str:
    level, colon, general = text.lower().partition(":")
    if level not in LEVELS:
        raise ArgumentTypeError(f"{quoted(level)} is not one of {', '.join(LEVELS)}")
    if colon and general not in GENERALS:
        raise ArgumentTypeError(f"{quoted(general)} is not one of {', '.join(GENERALS)}")
    return text.lower()


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "levels",
        nargs="+",
        type=_computer,
        metavar="LEVEL",
        help=f"{SEATS[0]} to {SEATS[-1]} of {', '.join(LEVELS)}, each perhaps with a general, "
        "as in hard:umbrage; they take the seats in rotation",
    )
    parser.add_argument(
        "--games",
        type=up_to(MOST_GAMES),
        default=100,
        metavar="N",
        help=f"1 to {MOST_GAMES:,} (default: 100)",
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="another seed plays other games"
    )
    parser.add_argument(
        "--scenario",
        metavar="N",
        help="one level takes the player's seat in the campaign's Nth scenario, "
        "in the battle of a date such as 1996-06-28, or in a scenario's file",
    )
    add_game(parser)


def run(options: Namespace) -> Report:
    if options.scenario is not None:
        return _trial(options)
    if len(options.levels) not in SEATS:
        raise WrongUsage(f"name {SEATS[0]} to {SEATS[-1]} levels, one for each seat")
    board, rules = chosen_game(options, len(options.levels))
    entrants = tuple(Computer(*each.split(":")) for each in options.levels)
    match = Match(board, rules, entrants, options.seed)
    return report(options.levels, list(in_parallel(match.game, options.games)))


def _trial(options: Namespace) -> Report:
    level, *others = options.levels
    if others or level not in LEVELS or game_is_chosen(options):
        raise WrongUsage("a scenario takes one plain level, and has its own board and rules")
    scenario = _scenario(options.scenario)
    trial = Trial(scenario, Computer(level), options.seed)
    names = [":".join(filter(None, [each.level, each.general])) for each in scenario.players]
    return report([level, *names[1:]], list(in_parallel(trial.game, options.games)))


def _scenario(text: str) -> Scenario:
    campaign = scenarios.campaign()
    if re.fullmatch("[0-9]{1,9}", text):
        if not 1 <= int(text) <= len(campaign):
            raise Refusal(f"the campaign's scenarios are 1 to {len(campaign)}.")
        return campaign[int(text) - 1]
    if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        try:
            on = date.fromisoformat(text)
        except ValueError:
            raise Refusal(f"there is no such date as {text}.") from None
        return scenarios.battle(on)
    with naming(Path(text)):
        return scenarios.read(Path(text))


def report(names: Sequence[str], results: Sequence[Result]) -> Report:
    games = len(results)
    wins = [sum(n in result.winners for result in results) for n in range(len(names))]
    intervals = [interval(won, games) for won in wins]
    rounds = sorted(result.rounds for result in results)[games // 2]
    called = sum(result.called for result in results)
    unfinished = sum(not result.winners for result in results)
    width = max(8, *map(len, names))
    lines = [f"{'':{width}}{'wins':>7}{'share':>8}  95% interval"]
    for name, won, (low, high) in zip(names, wins, intervals, strict=True):
        lines.append(f"{name:{width}}{won:7,}{won / games:8.1%}  {low:.1%} to {high:.1%}")
    lines.append(
        f"{counted(games, 'game')}, with a median of {counted(rounds, 'round')}: "
        f"{called:,} called, {unfinished:,} without a winner."
    )
    starter_wins = sum(result.place == 0 for result in results)
    lines.append(f"Whoever moved first won {starter_wins:,}, or {starter_wins / games:.1%}.")
    data = {
        "levels": list(names),
        "games": games,
        "wins": wins,
        "intervals": intervals,
        "unfinished": unfinished,
        "called": called,
        "median_rounds": rounds,
        "starter_wins": starter_wins,
    }
    return Report(data, "\n".join(lines))


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's score interval, which holds up for few games and for shares near 0 or 1."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - half), min(1.0, middle + half)
