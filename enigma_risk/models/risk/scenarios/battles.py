"""The scenario for each date.

A date must give the same position in every release. So nothing here asks a computer player or uses
a fraction, and no list or figure may change for a date that a release has already served.
"""

from collections.abc import Callable, Iterable
from datetime import date

from ...chance import Chance
from ...data import Data
from ..board import Board
from .scenario import REMARKS

_BOARDS = "britain", "africa", "europe", "usa", "world-42"
_GENERALS = (
    *("portcullis", "pellmell", "canasta", "umbrage"),
    *("molasses", "sprawl", "topple", "tailspin"),
)
_ROUNDS = 3
_HOME, _REALM = 3, 6  # territories: the player's, and a rival's that is no continent
_CONTINENTS = range(4, 7)  # territories, in one that may be the aim
_MARCH, _GAINS = 4, 9  # territories


class _Field:
    """One date's board, as it is being filled. Whatever is not given out is neutral."""

    def __init__(self, board: Board, chance: Chance) -> None:
        self.board, self.chance = board, chance
        self.armies = [1 + chance.below(4) for _ in board.names]
        self.home: list[int] = []
        self.realm: list[int] = []

    def around(self, lands: Iterable[int]) -> list[int]:
        """The territories that touch these, and are still to be given out."""
        inside = set(lands)
        near = {other for land in inside for other in self.board.neighbours[land]}
        return sorted(near - inside - {*self.home, *self.realm})

    def grown(self, start: Iterable[int], size: int) -> list[int]:
        lands = list(start)
        while len(lands) < size and (near := self.around(lands)):
            lands.append(self.chance.choice(near))
        return lands

    def settle(self) -> None:
        self.home = self.grown([self.chance.below(len(self.board))], _HOME)

    def cost(self, lands: Iterable[int]) -> int:
        return sum(self.armies[land] + 1 for land in lands)


def _continent(field: _Field) -> tuple[Data, int]:
    """Each kind of battle fills the field, and gives the aim and the armies that it calls for."""
    continents = [each for each in field.board.continents if len(each.members) in _CONTINENTS]
    continent = field.chance.choice(continents)
    field.realm = list(continent.members)
    field.home = field.grown([field.chance.choice(field.around(field.realm))], _HOME)
    return {"take": [continent.name]}, field.cost(field.realm) + 1


def _rout(field: _Field) -> tuple[Data, int]:
    field.settle()
    field.realm = field.grown([field.chance.choice(field.around(field.home))], _REALM)
    return {"beat": []}, field.cost(field.realm) + 1


def _march(field: _Field) -> tuple[Data, int]:
    field.settle()
    costs = {land: field.cost([land]) for land in field.around(field.home)}
    edge = list(costs)
    for _ in range(_MARCH - 1):
        if further := field.around(costs):
            edge = further
            for land in edge:
                before = (costs[n] for n in field.board.neighbours[land] if n in costs)
                costs[land] = min(before) + field.cost([land])
    goal = field.chance.choice(edge)
    field.realm = field.grown([goal], _HOME)
    field.armies[goal] += 6
    return {"take": [field.board.names[goal]]}, costs[goal] + 9


def _gains(field: _Field) -> tuple[Data, int]:
    field.settle()
    taken: list[int] = []
    for _ in range(_GAINS):
        taken.append(min(field.around([*field.home, *taken]), key=field.armies.__getitem__))
    field.realm = field.grown([taken[-1]], _REALM)
    return {"territories": len(field.home) + _GAINS}, field.cost(taken) - 3


_KINDS = (
    (
        _continent,
        "Vacant Possession",
        "The Ministry has let a whole continent to a nice family, who arrive in three rounds. "
        "Nobody has told the present tenant. That is where you come in.",
        (
            "I have a lease. It has a cannon on it.",
            "I shall want my deposit back.",
            "Do give my regards to the nice family.",
        ),
    ),
    (
        _rout,
        "Last Orders",
        "A general has outstayed every welcome, and is now starting on the hints. "
        "See the whole party off the board. One territory left behind is one too many.",
        (
            "Going? I have only just taken my boots off.",
            "I was leaving anyway.",
            "I think that I shall stay for breakfast.",
        ),
    ),
    (
        _march,
        "Special Delivery",
        "The Ministry has a flag that must be planted by Thursday, a long way from here. "
        "The shortest road is seldom the cheapest, so count the garrisons before you set out.",
        ("No hawkers, no circulars, no flags.", "Where do I sign?", "Return to sender."),
    ),
    (
        _gains,
        "Acreage",
        "The new maps have come back from the printer with rather more red on them than we own. "
        "It is cheaper to correct the world. Any territories will do.",
        (
            "That is a misprint, and I am standing on it.",
            "I preferred the first edition.",
            "Put in an erratum slip.",
        ),
    ),
)


def written(on: date, built_in: Callable[[str], Board]) -> Data:
    """As a scenario's file would have it. No two days running have the same kind or board."""
    number = on.toordinal()
    chance = Chance(Chance(number).below(2**64))
    name, (fill, title, briefing, said) = _BOARDS[number % 5], _KINDS[number % 4]
    field, general = _Field(built_in(name), chance), chance.choice(_GENERALS)
    aim, force = fill(field)
    for land in field.home:
        field.armies[land] = 2
    fronts = [land for land in field.home if field.around([land]) or _faces(field, land)]
    facing = [land for land in fronts if _faces(field, land)]
    field.armies[chance.choice(facing or fronts)] = force
    names, armies = field.board.names, field.armies
    given = {*field.home, *field.realm}

    def holding(lands: Iterable[int]) -> Data:
        return {names[land]: armies[land] for land in sorted(lands)}

    return {
        "title": title,
        "briefing": briefing,
        "remarks": dict(zip(REMARKS, said, strict=True)),
        "board": name,
        "rules": {"cards": "none"},
        "players": [
            {"holds": holding(field.home)},
            {"general": general, "level": "normal", "holds": holding(field.realm)},
        ],
        "neutral": holding(set(range(len(names))) - given),
        "aim": {**aim, "rounds": _ROUNDS} | ({"beat": [general]} if "beat" in aim else {}),
        "medals": [{"rounds": 1}, {"armies": 11 + force // 4}],
    }


def _faces(field: _Field, land: int) -> bool:
    return any(other in field.realm for other in field.board.neighbours[land])
