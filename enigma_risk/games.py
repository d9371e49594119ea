"""The one list of games. Each is imported when first wanted, as both would slow the launch."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Listing(NamedTuple):
    menu: str  # the title of its own menu; & marks the letter to underline
    size: tuple[int, int]  # of its picture
    rules: Callable[[], Any]  # gives what makes the game from a save's set-up and its chance
    tab: Callable[[], tuple[Any, Any]]  # gives the classes of its controller and its view


def _enigma_rules() -> Any:
    from .models.enigma.game import Enigma

    return Enigma.from_setup


def _enigma_tab() -> tuple[Any, Any]:
    from .controllers.enigma.controller import EnigmaController
    from .views.enigma.view import EnigmaView

    return EnigmaController, EnigmaView


def _risk_rules() -> Any:
    from .storage.boards import risk_from_setup

    return risk_from_setup


def _risk_tab() -> tuple[Any, Any]:
    from .controllers.risk.controller import RiskController
    from .views.risk.view import RiskView

    return RiskController, RiskView


GAMES = {
    "enigma": Listing("E&nigma", (640, 480), _enigma_rules, _enigma_tab),
    "risk": Listing("&Risk", (640, 350), _risk_rules, _risk_tab),
}
