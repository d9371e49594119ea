"""The few games that New Game offers by name, ahead of the single options."""

from typing import NamedTuple

from .rules import SETS, Rules

HOUSE_RULES = "House rules"


class NamedGame(NamedTuple):
    name: str
    line: str
    board: str
    rules: Rules


_WORLD, _RULES = SETS["board"]
NAMED_GAMES = (
    NamedGame("1986", "The original: armies earn armies, and the best die wins.", *SETS["1986"]),
    NamedGame("Board game", "Take every territory, with cards and fortifying.", _WORLD, _RULES),
    NamedGame(
        "Missions",
        "Be the first to carry out your secret mission.",
        _WORLD,
        _RULES._replace(victory="missions"),
    ),
    NamedGame(
        "Capitals",
        "Pick a capital, keep it, and take all the others.",
        _WORLD,
        _RULES._replace(victory="capitals"),
    ),
    NamedGame(
        "Duel",
        "Two players, an even start, and a neutral army in the way.",
        _WORLD,
        _RULES._replace(neutral="yes", start="even"),
    ),
    NamedGame(
        "Allies",
        "Two teams: take the world together with your ally.",
        _WORLD,
        _RULES._replace(start="even", teams=2),
    ),
    NamedGame(
        "Fog",
        "You see only your own land, and what borders it.",
        _WORLD,
        _RULES._replace(fog="yes"),
    ),
    NamedGame(
        "Short game",
        "A small board, and the most land after eight rounds wins.",
        "britain",
        _RULES._replace(rounds=8),
    ),
)
BY_NAME = {each.name: each for each in NAMED_GAMES}


def name_of(rules: Rules) -> str:
    """The named game that has these rules, on whatever board, or else `HOUSE_RULES`.

    One that deploys in turns keeps its name if deployed at once, as releases before 1.2 played it.
    """
    alike = rules, rules._replace(deploying="in-turns")
    return next((each.name for each in NAMED_GAMES if each.rules in alike), HOUSE_RULES)
