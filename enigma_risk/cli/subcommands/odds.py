"""`odds A D`: the chance of taking a territory."""

from argparse import ArgumentParser, Namespace

from ...models.risk.analysis.odds import odds
from ...models.risk.rules import MOST_ARMIES, SETS
from . import Report
from .arguments import add_rules, up_to


def configure(parser: ArgumentParser) -> None:
    armies, limits = up_to(MOST_ARMIES), f"1 to {MOST_ARMIES:,}"
    parser.add_argument(
        "attackers", type=armies, metavar="A", help=f"attackers, with the one that stays: {limits}"
    )
    parser.add_argument("defenders", type=armies, metavar="D", help=f"defenders: {limits}")
    add_rules(parser)


def run(options: Namespace) -> Report:
    found = odds(options.attackers, options.defenders, SETS[options.rules].rules)
    if options.attackers == 1:
        return Report(found._asdict(), "One army can't attack: it has to stay behind.")
    battle = f"{options.attackers:,} against {options.defenders:,}"
    if found.win < 0.0001:
        return Report(found._asdict(), f"{battle}: under 0.01% to win.")
    chance = f"{found.win:.2%}" if found.exact else f"about {found.win:.0%}"
    if found.win > 0.9999:
        chance = "over 99.99%"
    left = f"with {found.left:,.1f} armies left on average"
    return Report(found._asdict(), f"{battle}: {chance} to win, {left}.")
