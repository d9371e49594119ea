"""Facts in words, such as "light 2 is Red" and "the code has no Pink or Green"."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ...words import counted, listed
from ..code import COLOUR_NAMES
from .facts import COUNTS, PLACES, Facts, lights_in

_ORDINALS = "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"


def so_many(times: int, colour: str) -> str:
    return f"{times} {COLOUR_NAMES[colour]}{'s' * (times != 1)}"


def light_names(places: Iterable[int]) -> str:
    """`light 2`, `lights 1 and 4`."""
    numbers = [str(place + 1) for place in places]
    return f"light{'s' * (len(numbers) > 1)} {listed(numbers)}"


def extra_lights(claims: int) -> str:
    """Claims about counts as lights of a row: `Green and a second Red`."""
    names, further = [], []  # the plain ones go first, or "second" would seem to cover them
    for colour, counts in COUNTS.items():
        if times := (claims & counts).bit_count():
            name, others = COLOUR_NAMES[colour], Facts(claims).least(colour) - times
            if others:
                ordinals = listed(_ORDINALS[others - 1 : others - 1 + times])
                further.append(f"a{'n' * ordinals.startswith('e')} {ordinals} {name}")
            else:
                names.append(so_many(times, colour) if times > 1 else name)
    names += further
    return joined(names) if " and " in "".join(names) else listed(names)


def stated(facts: Facts, known: Facts) -> str:
    """The facts as clauses. What is `known` beside them tells "exactly 1" from "at most 1"."""
    clauses = [_lights(facts.yes, "is", "are"), _lights(facts.no, "isn’t", "aren’t")]
    return joined([*clauses, _counts(facts, known)])


def joined(clauses: Sequence[str]) -> str:
    """Like `listed`, for parts that may have lists of their own."""
    *first, last = [clause for clause in clauses if clause] or [""]
    return ", ".join([*first, f"and {last}"]) if first else last


def either(names: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _lights(claims: int, singular: str, plural: str) -> str:
    places = defaultdict(list)
    for place, colour in lights_in(claims):
        places[colour].append(place)
    parts = [
        f"{light_names(own)} {plural if own[1:] else singular} {COLOUR_NAMES[colour]}"
        for colour, own in places.items()
    ]
    return joined(parts) if any(own[1:] for own in places.values()) else listed(parts)


def _counts(facts: Facts, known: Facts) -> str:
    groups: dict[str, list[str]] = defaultdict(list)
    absent = []
    for colour, counts in COUNTS.items():
        least, most = facts.least(colour), min(facts.most(colour), known.most(colour))
        if not facts.no & counts:
            if least:
                groups["at least"].append(so_many(least, colour))
        elif not most:
            absent.append(COLOUR_NAMES[colour])
        elif not least and most == (PLACES[colour] & ~known.no).bit_count():
            groups[f"only {counted(most, 'place')} left for"].append(COLOUR_NAMES[colour])
        elif most in (least, known.least(colour)):
            groups["exactly"].append(so_many(most, colour))
        else:
            groups["at most"].append(so_many(most, colour))
    parts = [
        f"{how} {'each of ' * (how.endswith('for') and len(things) > 1)}{listed(things)}"
        for how, things in groups.items()
    ]
    parts += [f"no {either(absent)}"] if absent else []
    return f"the code has {joined(parts)}" if parts else ""
