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
_HOME = 3  # territories
_LEAST_REALM, _REALM = 4, 6  # the rival's
_MARCH, _GAINS = 4, 9
_GARRISON = 6  # armies, at the end of a march


class _Field:
    """One date's board, as it is being filled. Whatever is not given out is neutral."""

    def __init__(self, board: Board, chance: Chance) -> None:
        self.board, self.chance = board, chance
        self.armies = [1 + chance.below(4) for _ in board.names]
        self.home: list[int] = []  # the player's, whose main army is on the first
        self.realm: list[int] = []

    def around(self, lands: Iterable[int]) -> list[int]:
        """The territories that touch these, and are still to be given out."""
        inside = set(lands)
        near = {other for land in inside for other in self.board.neighbours[land]}
        return sorted(near - inside - {*self.home, *self.realm})

    def grown(self, start: int, size: int) -> list[int]:
        lands = [start]
        while len(lands) < size and (near := self.around(lands)):
            lands.append(self.chance.choice(near))
        return lands

    def settle(self) -> list[int]:
        """Put the player anywhere. Returns the territories that their main army could attack."""
        self.home = self.grown(self.chance.below(len(self.board)), _HOME)
        self.home.sort(key=lambda land: -len(self.around([land])))
        return self.around(self.home[:1])

    def cost(self, lands: Iterable[int]) -> int:
        return sum(self.armies[land] + 1 for land in lands)


def _continent(field: _Field) -> tuple[Data, int]:
    """Each kind of battle fills the field, and gives the aim and the main army that it needs."""
    fitting = [c for c in field.board.continents if _LEAST_REALM <= len(c.members) <= _REALM]
    continent = field.chance.choice(fitting)
    field.realm = list(continent.members)
    field.home = field.grown(field.chance.choice(field.around(field.realm)), _HOME)
    return {"take": [continent.name]}, field.cost(field.realm) + 3


def _rout(field: _Field) -> tuple[Data, int]:
    field.realm = field.grown(field.chance.choice(field.settle()), _REALM)
    return {"beat": []}, field.cost(field.realm) + 2


def _march(field: _Field) -> tuple[Data, int]:
    edge = field.settle()
    costs = {land: field.cost([land]) for land in edge}
    for _ in range(_MARCH - 1):
        for land in (edge := field.around(costs)):
            before = (costs[n] for n in field.board.neighbours[land] if n in costs)
            costs[land] = min(before) + field.cost([land])
    if not edge:
        return {}, 0
    goal = field.chance.choice(edge)
    field.realm = field.grown(goal, _LEAST_REALM)
    field.armies[goal] += _GARRISON
    return {"take": [field.board.names[goal]]}, costs[goal] + _GARRISON + 4


def _gains(field: _Field) -> tuple[Data, int]:
    near, taken = field.settle(), list[int]()
    while near and len(taken) < _GAINS:
        taken.append(min(near, key=field.armies.__getitem__))
        near = [land for land in field.around(taken[-1:]) if land not in taken]
    if len(taken) == _GAINS:
        field.realm = field.grown(taken[-1], _REALM)
    return {"territories": len(field.home) + _GAINS}, field.cost(taken) - 1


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
    while len(field.realm) < _LEAST_REALM:  # there was no room for that battle there
        field = _Field(field.board, chance)
        aim, force = fill(field)
    for land in field.home:
        field.armies[land] = force if land == field.home[0] else 2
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
