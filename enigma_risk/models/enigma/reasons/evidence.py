"""The steps that some clues allow, short of supposing.

Each number on the machine says that exactly so many of some claims are true. So does the length of
the code, and so does each column. Nearly every step is one of two arguments from such a `Total`:
enough of its claims are true already, or only just enough are left.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import combinations, permutations

from ..analyst.clues import Clues
from ..state import UNKNOWN
from .facts import ALL_COUNTS, COLUMNS, COUNTS, PLACES, Facts, at, beyond, up_to
from .steps import Kind, Source, Step, Total

Inferences = Iterator[tuple[Facts, Facts]]  # what is given, and what is found
_MOST_CHANGED = 3  # colours between two rows, beyond which nobody would compare them


class Evidence:
    def __init__(self, clues: Clues) -> None:
        self.clues = clues
        self.start = Facts.of_rules(clues.lights, clues.rules)
        self._lefts, self._rights = [], []
        for row, (guess, (left, right)) in clues.answered.items():
            counts = sum(up_to(guess.count(colour), colour) for colour in set(guess))
            places = sum(at(*light) for light in enumerate(guess))
            self._lefts.append(Total(Source.LEFT, counts, left, (row,)))
            self._rights.append(Total(Source.RIGHT, places, right, (row,)))
        self._columns = [Total(Source.COLUMN, column, 1) for column in COLUMNS[: clues.lights]]
        self._length = Total(Source.LENGTH, ALL_COUNTS, clues.lights)
        self._totals = [*self._lefts, *self._rights, *self._columns, self._length]
        self._zero_lefts = [total for total in self._lefts if not total.number]
        self._zero_rights = [total for total in self._rights if not total.number]

    def easy_steps(self, known: Facts, about: int = -1) -> Iterator[Step]:
        """From the simplest up, and only from totals or colours that are `about` these claims."""

        def by(
            kind: Kind, totals: list[Total], rule: Callable[[Total, Facts], Inferences]
        ) -> Iterator[Step]:
            for total in totals:
                if total.claims & about and total.claims & unsettled:
                    for given, found in rule(total, known):
                        yield Step(kind, known, given, found, (total,))

        unsettled = ~known.settled
        colours = [c for c in PLACES if (PLACES[c] | COUNTS[c]) & about and PLACES[c] & unsettled]
        yield from by(Kind.ONE_COLOUR, self._columns, _all_needed)
        yield from by(Kind.ABSENT, self._zero_lefts, _spent)
        yield from by(Kind.NOT_HERE, self._zero_rights, _spent)
        yield from by(Kind.PRESENT, self._lefts, _needed)
        yield from (Step(Kind.ONE_PLACE, known, *each) for each in _one_place(colours, known))
        yield from by(Kind.IN_PLACE, self._rights, _all_needed)
        yield from by(Kind.LEFT_SPENT, self._lefts, _spent)
        yield from by(Kind.RIGHT_SPENT, self._rights, _spent)
        yield from (Step(Kind.USED_UP, known, *each) for each in _used_up(colours, known))
        yield from by(Kind.FULL, [self._length], _spent)
        yield from by(Kind.FULL, [self._length], _needed)
        yield from by(Kind.LIMIT, self._lefts, _capped)

    def clash(self, known: Facts) -> Step | None:
        """A total that can't be met."""
        yes, no = known
        for total in self._totals:
            if (total.claims & yes).bit_count() > total.number:
                return Step(Kind.SUPPOSE, known, Facts(yes=total.claims & yes), Facts(), (total,))
            if (total.claims & ~no).bit_count() < total.number:
                return Step(Kind.SUPPOSE, known, Facts(no=total.claims & no), Facts(), (total,))
        return None

    def steps(self, known: Facts) -> Iterator[Step]:
        """From the simplest up."""
        for place, mark in enumerate(self.clues.marks):
            if mark != UNKNOWN and not known.yes & at(place, mark):
                yield Step(Kind.CARD, known, Facts(), Facts(at(place, mark)))
        yield from self.easy_steps(known)
        for left, right in zip(self._lefts, self._rights, strict=True):
            if left.number == right.number:
                for colour in PLACES:
                    places, counts = right.claims & PLACES[colour], left.claims & COUNTS[colour]
                    for given, found in _balanced(places, counts, 0, known):
                        yield Step(Kind.EQUAL, known, given, found, (left, right))
        for kind, one, other in self._pairs:
            ahead, behind = one.claims & ~other.claims, other.claims & ~one.claims
            for given, found in _balanced(ahead, behind, one.number - other.number, known):
                yield Step(kind, known, given, found, (one, other))
        for missed, shared in self._missed:
            if not shared & ~known.no:
                for rule in _spent, _needed:
                    for (yes, no), found in rule(missed, known):
                        yield Step(Kind.MISSED, known, Facts(yes, no | shared), found, (missed,))

    @cached_property
    def _pairs(self) -> list[tuple[Kind, Total, Total]]:
        """Rows worth comparing, the most alike first."""
        pairs = [
            (kind, changed, one, other)
            for kind, totals in ((Kind.TWO_LEFTS, self._lefts), (Kind.TWO_RIGHTS, self._rights))
            for one, other in permutations(totals, 2)
            if 0 < (changed := (one.claims & ~other.claims).bit_count()) < self.clues.lights
            and (changed <= _MOST_CHANGED or kind is Kind.TWO_RIGHTS)
        ]
        pairs.sort(key=lambda pair: (*pair[:2], pair[3].number - pair[2].number))
        return [(kind, one, other) for kind, _, one, other in pairs]

    @cached_property
    def _missed(self) -> list[tuple[Total, int]]:
        """What each row and each two rows miss. Two add up if the claims they share are false."""
        rows, lights = [total for total in self._lefts if total.number], self.clues.lights
        singles = [(a.claims, a.number, a.rows, 0) for a in rows]
        pairs = [
            (a.claims | b.claims, a.number + b.number, a.rows + b.rows, a.claims & b.claims)
            for a, b in combinations(rows, 2)
        ]
        return [
            (Total(Source.MISSED, ALL_COUNTS ^ claims, lights - number, which), shared)
            for claims, number, which, shared in singles + pairs
            if number <= lights
        ]


def _spent(total: Total, known: Facts) -> Inferences:
    """Enough claims are true, so the rest are false."""
    true, unsettled = total.claims & known.yes, total.claims & ~known.settled
    if unsettled and true.bit_count() == total.number:
        yield Facts(yes=true), Facts(no=unsettled)


def _all_needed(total: Total, known: Facts) -> Inferences:
    """Only just enough claims are left, so all of them are true."""
    left = total.claims & ~known.no
    if left & ~known.yes and left.bit_count() == total.number:
        yield Facts(no=total.claims & known.no), Facts(yes=left & ~known.yes)


def _needed(total: Total, known: Facts) -> Inferences:
    """The same for counts, where one colour must also make up what the others can't."""
    spare = (total.claims & ~known.no).bit_count() - total.number
    if not spare:
        yield from _all_needed(total, known)
        return
    unsettled = total.claims & ~known.settled
    for counts in COUNTS.values():
        own = unsettled & counts
        if own.bit_count() > spare > 0:
            needed, others = own & own >> spare, known.among(total.claims & ~counts)
            if own == unsettled:
                yield others, Facts(needed, own ^ needed)
            else:
                yield Facts(no=others.no), Facts(yes=needed)


def _capped(total: Total, known: Facts) -> Inferences:
    """A colour can't count for more than the others leave of the number."""
    room = total.number - (total.claims & known.yes).bit_count()
    for counts in COUNTS.values():
        own = total.claims & counts & ~known.settled
        if own.bit_count() > room > 0:
            yield Facts(yes=total.claims & known.yes & ~counts), Facts(no=own & own << room)


def _balanced(ahead: int, behind: int, lead: int, known: Facts) -> Inferences:
    """Some claims have `lead` more true than others, which takes all that they can have."""
    yes, no = known
    unsettled = (ahead | behind) & ~(yes | no)
    if unsettled and (ahead & ~no).bit_count() - (behind & yes).bit_count() == lead:
        yield Facts(behind & yes, ahead & no), Facts(ahead & unsettled, behind & unsettled)


def _one_place(colours: list[str], known: Facts) -> Inferences:
    for colour in colours:
        places, least = PLACES[colour] & ~known.no, known.least(colour)
        if places.bit_count() == least:
            given = Facts(up_to(least, colour), PLACES[colour] & known.no)
            yield given, Facts(yes=places & ~known.yes)


def _used_up(colours: list[str], known: Facts) -> Inferences:
    for colour in colours:
        placed, most = PLACES[colour] & known.yes, known.most(colour)
        if placed.bit_count() == most:
            yield Facts(placed, beyond(most, colour)), Facts(no=PLACES[colour] & ~known.settled)
