"""Claims about a code, and which of them are known to be true or false.

A claim is "light 2 is Red", or "the code has at least 2 Reds". Each is one bit, so a set of
claims is an integer. A colour has a byte for its places, and another for its counts.
"""

from __future__ import annotations

from typing import NamedTuple

from ..code import COLOURS, LENGTHS
from ..rules import Rules

_WIDTH = LENGTHS[-1]
_BYTE = (1 << _WIDTH) - 1
_FIRST_COUNT = _WIDTH * len(COLOURS)
_SHIFTS = {colour: _WIDTH * n for n, colour in enumerate(COLOURS)}

PLACES = {colour: _BYTE << shift for colour, shift in _SHIFTS.items()}
COUNTS = {colour: places << _FIRST_COUNT for colour, places in PLACES.items()}
COLUMNS = [sum(1 << shift + place for shift in _SHIFTS.values()) for place in range(_WIDTH)]
ALL_PLACES, ALL_COUNTS = sum(PLACES.values()), sum(COUNTS.values())


def at(place: int, colour: str) -> int:
    return 1 << _SHIFTS[colour] + place


def up_to(times: int, colour: str) -> int:
    """The claims that the code has a colour at least once, at least twice, up to so many times."""
    return (1 << times) - 1 << _FIRST_COUNT + _SHIFTS[colour]


def beyond(times: int, colour: str) -> int:
    return COUNTS[colour] ^ up_to(times, colour)


def lights_in(claims: int) -> list[tuple[int, str]]:
    """The place and colour of each claim about a light, from left to right."""
    return [(place, c) for place in range(_WIDTH) for c in COLOURS if claims & at(place, c)]


def each(claims: int) -> list[int]:
    return [1 << n for n in range(claims.bit_length()) if claims >> n & 1]


class Facts(NamedTuple):
    yes: int = 0  # the claims that are true
    no: int = 0

    @classmethod
    def of_rules(cls, lights: int, rules: Rules) -> Facts:
        most = lights if rules.repeats else 1
        allowed = sum(PLACES[colour] for colour in rules.palette) & sum(COLUMNS[:lights])
        allowed |= sum(up_to(most, colour) for colour in rules.palette)
        return cls(no=(ALL_PLACES | ALL_COUNTS) ^ allowed)

    @property
    def settled(self) -> int:
        return self.yes | self.no

    def least(self, colour: str) -> int:
        return (self.yes >> _FIRST_COUNT + _SHIFTS[colour] & _BYTE).bit_length()

    def most(self, colour: str) -> int:
        denied = self.no >> _FIRST_COUNT + _SHIFTS[colour] & _BYTE
        return (denied & -denied).bit_length() - 1 if denied else _WIDTH

    def among(self, claims: int) -> Facts:
        return Facts(self.yes & claims, self.no & claims)

    def include(self, other: Facts) -> bool:
        return not (other.yes & ~self.yes or other.no & ~self.no)

    def deny(self, other: Facts) -> bool:
        return bool(self.yes & other.no or self.no & other.yes)

    def plus(self, other: Facts) -> Facts:
        """Both, and what goes without saying.

        A light has one colour. The code has a colour at least as often as it has been placed, and
        at most as often as it has places left. One that it lacks is in no place.
        """
        yes, no = self.yes | other.yes, self.no | other.no
        if other.yes & ALL_PLACES:
            for column in COLUMNS:
                if yes & column:
                    no |= column & ~yes
        changed = yes ^ self.yes | no ^ self.no
        changed |= changed >> _FIRST_COUNT
        for shift in _SHIFTS.values():
            if changed >> shift & _BYTE:
                counts = _FIRST_COUNT + shift
                least = (yes >> shift & _BYTE).bit_count()
                yes |= (1 << max(least, (yes >> counts & _BYTE).bit_length())) - 1 << counts
                denied = no >> counts & _BYTE | 1 << (~no >> shift & _BYTE).bit_count()
                no |= (-(denied & -denied) & _BYTE) << counts
                if denied & 1:
                    no |= _BYTE << shift
        return Facts(yes, no)
