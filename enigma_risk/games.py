"""The one list of games. Their parts are imported by name, so that start-up pays for only one."""

from pkgutil import resolve_name
from typing import Any, NamedTuple


class Listing(NamedTuple):
    """A listing says where the parts of one game are, each as `module:name`."""

    menu: str  # the title of its own menu; & marks the letter to underline
    size: tuple[int, int]  # of its picture
    from_setup: str  # makes the game from a save's set-up and its chance
    controller: str
    view: str
    later: tuple[str, ...]  # the modules that its first page does without, in steps of a few frames


GAMES = {
    "enigma": Listing(
        "E&nigma",
        (640, 480),
        "models.enigma.game:Enigma.from_setup",
        "controllers.enigma.controller:EnigmaController",
        "views.enigma.view:EnigmaView",
        (
            "models.enigma.game",
            "controllers.enigma.pages.more_games",
            "controllers.enigma.play",
            "views.play",
            "views.enigma.play",
        ),
    ),
    "risk": Listing(
        "&Risk",
        (640, 350),
        "storage.boards:risk_from_setup",
        "controllers.risk.controller:RiskController",
        "views.risk.view:RiskView",
        (
            "models.risk.events",
            "models.risk.game",
            "storage.boards",
            "controllers.risk.pages.new_game",
            "models.risk.computer",
            "controllers.risk.board.orders",
            "controllers.risk.play",
            "views.play",
            "views.risk.board.painter",
            "views.risk.play",
        ),
    ),
}


def load(part: str) -> Any:
    """A module of ours, or `module:name` in one."""
    return resolve_name(f"{__package__}.{part}")
