"""Games of Enigma at set positions, written as recorded moves."""

from enigma_risk.controllers.enigma.controller import EnigmaController
from tests.games import new_enigma
from tests.tab_driver import TabDriver


def pulled(guess, lever="lever"):
    return [*(f"light {colour}" for colour in guess), lever]


def broken(screens):
    """The campaign's first screens, each broken on its first row."""
    codes = ["R" * (3 + screen // 3) for screen in range(screens)]
    return [move for code in codes for move in [f"screen {code}", *pulled(code)]]


def enigma_after(*moves, wrenches=True):
    game = new_enigma(wrenches=wrenches)
    game.replay(moves)
    return game


def tab_after(*moves):
    return TabDriver(EnigmaController, enigma_after(*moves))
