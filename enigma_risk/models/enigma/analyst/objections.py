"""Why a row can't be the code, and which answers can't all be true."""

from collections.abc import Iterable
from itertools import combinations

from ...words import listed
from ..code import COLOUR_NAMES, Answer, answer
from ..rules import Rules
from ..state import UNKNOWN
from .clues import Clues, fitting
from .codes import Codes, matching, narrowed


def objection(clues: Clues, lights_so_far: str) -> str:
    """One line on why no code that begins with these lights fits, or "" if one does."""
    reason = misfit(clues, lights_so_far)
    return reason and f"Can't be the code: {reason}."


def contradiction(clues: Clues) -> tuple[int, ...]:
    """The indices of as few rows as leave no code, given the punch cards; () if a code fits."""
    return () if fitting(clues) else _fewest_rows(clues)


def row_names(indices: Iterable[int]) -> str:
    """`row 2`, `rows 1, 2 and 4`."""
    numbers = [str(index + 1) for index in indices]
    return f"{'rows' if numbers[1:] else 'row'} {listed(numbers)}"


def misfit(clues: Clues, begun: str) -> str:
    """The reason in an `objection`."""
    for column, (light, mark) in enumerate(zip(begun, clues.marks, strict=False), 1):
        if mark not in (light, UNKNOWN):
            return f"the punch card says that light {column} is {COLOUR_NAMES[mark]}"
    # The lights so far narrow the codes just as punch cards would.
    with_cards = clues._replace(marks=begun + clues.marks[len(begun) :])
    if against := _against_the_rules(clues.rules, begun, with_cards.marks):
        return against
    if fitting(with_cards):
        return ""
    without_cards = clues._replace(marks=begun.ljust(clues.lights, UNKNOWN))
    rows = _fewest_rows(with_cards)
    if len(alone := _fewest_rows(without_cards, at_most=len(rows))) == 1:
        return f"{row_names(alone)} {_misreading(begun, *clues.answered[alone[0]])}"
    if alone:
        return f"{row_names(alone)} together rule it out"
    cards = "cards" if clues.lights - clues.marks.count(UNKNOWN) > 1 else "card"
    return f"with the punch {cards}, {row_names(rows)} rule{'s' * (len(rows) == 1)} it out"


def _against_the_rules(rules: Rules, begun: str, marks: str) -> str:
    for colour in begun:
        name = COLOUR_NAMES[colour]
        if colour not in rules.palette:
            return f"this game has no {name}"
        if not rules.repeats and begun.count(colour) > 1:
            return f"it has {name} more than once, and no colour repeats"
        if not rules.repeats and marks.count(colour) > 1:
            column = marks.rindex(colour) + 1
            return f"the punch card says that light {column} is {name}, and no colour repeats"
    return ""


def _misreading(begun: str, guess: str, given: Answer) -> str:
    """How every code that begins so would have answered the guess otherwise."""
    so_far = answer(begun.ljust(len(guess), UNKNOWN), guess)
    unset = len(guess) - len(begun)
    if not unset:
        return "would have read {} and {}, not {} and {}".format(*so_far, *given)
    for side, least, read in zip(("left", "right"), so_far, given, strict=True):
        if read < least:
            return f"would have read at least {least} on the {side}, not {read}"
        if read > least + unset:
            return f"would have read at most {least + unset} on the {side}, not {read}"
    return "couldn't have read {} and {}, whichever lights come next".format(*given)


def _fewest_rows(clues: Clues, at_most: int | None = None) -> tuple[int, ...]:
    marked = matching(clues.marks, clues.rules)
    allowed = {index: narrowed(marked, *row) for index, row in clues.answered.items()}
    for size in range(1, (at_most or len(allowed)) + 1):
        for rows in combinations(allowed, size):
            if not _overlap(marked, [allowed[index] for index in rows]):
                return rows
    return ()


def _overlap(some: Codes, others: list[Codes]) -> bool:
    """Is any code in all of these sets? Most often the first head has one."""
    for head, mask in some.items():
        for codes in others:
            if not (mask := mask & codes.get(head, 0)):
                break
        else:
            return True
    return False
