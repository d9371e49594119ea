"""The argument of each kind of step, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from ...words import counted, sentence
from ..analyst.clues import Clues
from ..analyst.objections import row_names
from ..code import COLOUR_NAMES
from .facts import ALL_COUNTS, ALL_PLACES, COLUMNS, COUNTS, PLACES, Facts, beyond, lights_in
from .phrases import either, extra_lights, joined, light_names, so_many, stated
from .steps import Kind, Source, Step, Total

TITLES = {
    Kind.CARD: "A punch card has told you",
    Kind.ONE_COLOUR: "Only one colour is left",
    Kind.ABSENT: "A colour is absent",
    Kind.NOT_HERE: "A light can’t be here",
    Kind.PRESENT: "A colour must be present",
    Kind.ONE_PLACE: "Only one place is left",
    Kind.IN_PLACE: "A light must be in place",
    Kind.LEFT_SPENT: "The left number is used up",
    Kind.RIGHT_SPENT: "The right number is used up",
    Kind.USED_UP: "A colour is all placed",
    Kind.FULL: "The counts fill the code",
    Kind.LIMIT: "A count has a limit",
    Kind.EQUAL: "The two numbers are equal",
    Kind.TWO_LEFTS: "A count follows from two rows",
    Kind.TWO_RIGHTS: "A place follows from two rows",
    Kind.MISSED: "Count what the rows miss",
    Kind.SUPPOSE: "Suppose, and see it fail",
}


class Argument(NamedTuple):
    title: str
    because: tuple[str, ...]  # paragraphs, of which only a supposition has several
    so: str

    def __str__(self) -> str:
        return " ".join([*self.because, self.so])


def argument(step: Step, clues: Clues) -> Argument:
    because = _supposing(step, clues) if step.inner else (_because(step, clues),)
    return Argument(TITLES[step.kind], because, _so(step))


def _so(step: Step) -> str:
    lit = sum(COLUMNS[place] for place in _places(step.found.yes))  # needs no more words
    return f"So {stated(step.found._replace(no=step.found.no & ~lit), step.known)}."


def _supposing(step: Step, clues: Clues) -> tuple[str, ...]:
    supposed, inner = Facts(step.found.no, step.found.yes), step.inner
    opening = f"Suppose that {stated(supposed, step.known)}."
    paragraphs = [opening + _crowded_out(step.known, supposed, inner)]
    for n, each in enumerate(inner[:-1], 1):
        words = f"{_because(each, clues, supposing=True)} {_so(each)}"
        paragraphs.append(words + _crowded_out(each.known, each.found, inner[n:]))
    return *paragraphs, _clash(inner[-1], clues)


def _crowded_out(known: Facts, found: Facts, later: Sequence[Step]) -> str:
    """The colours that lose their last place to what is found, if a later step rests on that."""
    after = known.plus(found)
    names = [
        COLOUR_NAMES[colour]
        for colour in COUNTS
        if not after.most(colour)
        and known.most(colour)
        and found.most(colour)
        and any(not step.given.most(colour) for step in later)
    ]
    return f" That leaves no place for {either(names)}." if names else ""


def _clash(step: Step, clues: Clues) -> str:
    (total,), given = step.totals, _given(step, clues)
    if total.source is Source.COLUMN:
        return f"Now no colour is left for light {lights_in(total.claims)[0][0] + 1}."
    reached = _counting(step, total)
    bound = f"at least {reached}" if step.given.yes else f"at most {reached}" if reached else "0"
    if total.source is Source.LENGTH:
        return f"Now {given}. That is {bound} in all, but it has {clues.lights} lights."
    row = f"{row_names(total.rows)} would read {bound} on the {_side(total)}"
    return f"Now {given}, so {row}. But it reads {total.number}."


def _because(step: Step, clues: Clues, supposing: bool = False) -> str:
    given, found = _given(step, clues), step.found
    match step.kind, step.totals:
        case Kind.CARD, _:
            return "A punch card is never wrong."
        case Kind.ONE_COLOUR, _:
            return (
                f"All the other colours are ruled out for light {lights_in(found.yes)[0][0] + 1}."
            )
        case Kind.ABSENT, [total]:
            return f"{_reads(total)}: none of its colours is present."
        case Kind.NOT_HERE, [total]:
            return f"{_reads(total)}: none of its lights is in the right place."
        case Kind.PRESENT, [total]:
            return _present(step, total, given)
        case Kind.ONE_PLACE, _:
            colour = lights_in(found.yes)[0][1]
            places = light_names(_places(PLACES[colour] & ~step.known.no))
            has = stated(step.given.among(ALL_COUNTS), step.known)
            return sentence(f"{has}, and only {places} can still be {COLOUR_NAMES[colour]}")
        case Kind.IN_PLACE, [total] if given:
            left = light_names(_places(total.claims & ~step.known.no))
            if supposing:  # when the notes don't show what is ruled out
                return f"{_reads(total)}. {_capital(given)}, so its {left} must be in place."
            only = f"and every light of it is ruled out except {left}"
            return f"{_reads(total)}, {only}. {_all(total).capitalize()} must be in place."
        case Kind.IN_PLACE, [total]:
            return f"{_reads(total)}: every light of it is in place."
        case Kind.LEFT_SPENT, [total]:
            spent = f"That makes {total.number}, and nothing else in the row can count"
            again = found.no & sum(each for each in COUNTS.values() if each & step.given.yes)
            even = f", not even {extra_lights(again & -again)}" if again else ""
            return f"{_reads(total)}. {sentence(given)} {spent}{even}."
        case Kind.RIGHT_SPENT, [total]:
            spent = f"That makes {total.number}, and no other light of the row is in place."
            return f"{_reads(total)}. {sentence(given)} {spent}"
        case Kind.USED_UP, _:
            colour = lights_in(found.no)[0][1]
            only = f"The code has only {so_many(step.known.most(colour), colour)}"
            placed = stated(step.given.among(ALL_PLACES), step.known)
            return f"{only if clues.rules.repeats else 'No colour repeats'}, and {placed}."
        case Kind.FULL, [total]:
            return _full(step, total, given)
        case Kind.LIMIT, [total]:
            colour = _only_colour(found)
            times = so_many((total.claims & COUNTS[colour]).bit_count(), colour)
            room = total.number - step.given.yes.bit_count()
            if not given:
                return f"{_reads(total)}, though it has {times}."
            leaves = f"That leaves {room} at most for the row’s {times}."
            return f"{_reads(total)}. {sentence(given)} {leaves}"
        case Kind.EQUAL, [total, _]:
            return _equal(step, total, given)
        case Kind.TWO_LEFTS, [one, other]:
            return _two_lefts(step, one, other, given)
        case Kind.TWO_RIGHTS, [one, other]:
            return _two_rights(step, one, other, given)
    return _missed(step, step.totals[0], clues)


def _present(step: Step, total: Total, given: str) -> str:
    if not _has_spare(step, total):
        if not given:
            return f"{_reads(total)}: every light of it counts."
        left = f"Only {counted(total.number, 'light')} of the row can still count"
        return f"{_reads(total)}. {sentence(given)} {left}, so {_all(total)} must."
    colour, rest = _only_colour(step.found), _others(step, total)
    own = so_many((total.claims & COUNTS[colour]).bit_count(), colour)
    others = f"the row’s colours other than {COLOUR_NAMES[colour]}"
    if not rest:
        so = f"only the row’s {own} can count"
    elif step.found.no:
        so = f"{others} make {rest}, and its {own} make the other {total.number - rest}"
    else:
        so = f"{others} can make {rest} at most"
    return (
        f"{_reads(total)}. {_capital(given)}, so {so}." if given else f"{_reads(total)}, and {so}."
    )


def _all(total: Total) -> str:
    return {1: "that one", 2: "both"}.get(total.number, "they all")


def _full(step: Step, total: Total, given: str) -> str:
    if not step.found.yes and step.given.yes.bit_count() == total.number:
        return f"{sentence(given)} That is all {total.number} lights, with no room for more."
    if not _has_spare(step, total):
        return (
            f"{_capital(given)}, so filling {total.number} lights takes every colour that is left."
        )
    name, rest = COLOUR_NAMES[_only_colour(step.found)], _others(step, total)
    how = "exactly" if step.found.no else "at most"
    fill = f"{how} {rest}" if rest else "none"
    return f"{sentence(given)} Colours other than {name} fill {fill} of its {total.number} lights."


def _equal(step: Step, total: Total, given: str) -> str:
    colour = next(c for c in COUNTS if step.found.settled & (PLACES[c] | COUNTS[c]))
    times, counting = (total.claims & COUNTS[colour]).bit_count(), step.given.yes.bit_count()
    own = f"the row’s {so_many(times, colour) if times > 1 else COLOUR_NAMES[colour]}"
    if counting == times:
        so = f"{own} must count"
    elif counting:
        so = f"exactly {counting} of {own} must count"
    else:
        so = f"{own} can’t count"
    row = row_names(total.rows).capitalize()
    both = f"{row} reads {total.number} on both sides: a light of it counts only if it is in place."
    return f"{both} {_capital(given)}, so {so}."


def _two_lefts(step: Step, one: Total, other: Total, given: str) -> str:
    new, old = one.claims & ~other.claims, other.claims & ~one.claims
    a, b, lead = row_names(one.rows), row_names(other.rows), one.number - other.number
    reads = f"{abs(lead)} {'more' if lead > 0 else 'less'}" if lead else "the same"
    opening = (
        f"Ignoring order, {a} is {b} with {extra_lights(new)} instead of {extra_lights(old)}, "
        f"and it reads {reads} on the left."
    )
    gained = new & ~step.known.no
    needs = [f"{extra_lights(gained)} must count in {a}"] if gained else []
    needs += [f"{extra_lights(step.found.no)} can’t count in {b}"] if step.found.no else []
    if not given:
        return f"{opening} For that, {joined(needs)}."
    limits = [f"{extra_lights(step.given.no)} can’t count in {a}"] if step.given.no else []
    limits += [f"{extra_lights(step.given.yes)} must count in {b}"] if step.given.yes else []
    then = f"For {a} still to read {reads}, {joined(needs)}."
    return f"{opening} {_capital(given)}, so {joined(limits)}. {then}"


def _two_rights(step: Step, one: Total, other: Total, given: str) -> str:
    new, lead = one.claims & ~other.claims, one.number - other.number
    a, b = row_names(one.rows), row_names(other.rows)
    rows = row_names(sorted(one.rows + other.rows)).capitalize()
    reads = f"{a if lead > 0 else b} reads {abs(lead)} more" if lead else "they read the same"
    differ, agree = _places(new), _places(one.claims ^ new)
    if len(differ) <= len(agree) + 1:
        opening = f"{rows} differ only at {light_names(differ)}, and {reads} on the right."
    else:
        opening = f"{rows} agree at {light_names(agree)}, and {reads} on the right."
        opening += " Only the other lights can change that number."
    if not given:
        return f"{opening} For that, {a} must be right there, and {b} wrong."
    may, must = _places(new & ~step.known.no), _places(step.given.yes)
    limits = [
        f"{a} can be right there only at {light_names(may)}" if may else f"{a} is wrong there"
    ]
    limits += [f"{b} is right at {light_names(must)}"] * bool(must)
    needs = [f"{a} must be right at {light_names(may)}"] * bool(step.found.yes)
    needs += [f"{b} can’t be right {'anywhere else ' * bool(must)}there"] * bool(step.found.no)
    then = f"To {'make the difference' if lead else 'read the same'}, {joined(needs)}."
    return f"{opening} {_capital(given)}, so {joined(limits)}. {then}"


def _missed(step: Step, total: Total, clues: Clues) -> str:
    rows, found = row_names(total.rows).capitalize(), clues.lights - total.number
    missed = f"{total.number or 'none'} of the code’s {clues.lights} lights"
    if total.rows[1:]:
        share = "no colour that is present" if step.given.no & ~total.claims else "no colour"
        opening = f"{rows} share {share}, and their left numbers add up to {found}. Between them"
        miss, lack = "they miss", "they lack"
    else:
        opening, miss, lack = f"{rows} reads {found} on the left, so", "it misses", "the row lacks"
    opening += f" {miss} {missed}"
    if not step.found.yes:
        if not total.number:
            return f"{opening}. The code can have nothing that {lack}."
        has = _capital(stated(Facts(step.given.yes), step.known))
        what = f"{has}, so {miss} {extra_lights(step.given.yes)}"
        return f"{opening}. {what}, and there can be nothing else that {lack}."
    given = _given(step._replace(given=step.given.among(total.claims)), clues)
    if _has_spare(step, total):
        name, rest = COLOUR_NAMES[_only_colour(step.found)], _others(step, total)
        leaves = (
            f"colours other than {name} make up {rest} of them at most"
            if rest
            else f"only {name} can be missing"
        )
    else:
        leaves = f"what {miss} can only be {extra_lights(total.claims & ~step.known.no)}"
    return f"{opening}. {sentence(given + ', so ' + leaves if given else leaves)}"


def _given(step: Step, clues: Clues) -> str:
    """What a step rests on, without what the rules say by themselves."""
    rules, known = Facts.of_rules(clues.lights, clues.rules), step.known
    told = sum(counts for c, counts in COUNTS.items() if known.most(c) < rules.most(c))
    facts = Facts(step.given.yes, step.given.no & (told | ALL_PLACES & ~rules.no))
    once = sum(beyond(1, colour) for colour in clues.rules.palette) & ~told
    unrepeated = not clues.rules.repeats and step.given.no & once
    return joined(["no colour repeats" if unrepeated else "", stated(facts, known)])


def _capital(clause: str) -> str:
    return sentence(clause).removesuffix(".")


def _places(claims: int) -> list[int]:
    return [place for place, _ in lights_in(claims)]


def _reads(total: Total) -> str:
    return f"{row_names(total.rows).capitalize()} reads {total.number} on the {_side(total)}"


def _side(total: Total) -> str:
    return "left" if total.source is Source.LEFT else "right"


def _counting(step: Step, total: Total) -> int:
    return (step.given.yes or total.claims & ~step.given.no).bit_count()


def _has_spare(step: Step, total: Total) -> bool:
    return (total.claims & ~step.known.no).bit_count() > total.number


def _only_colour(facts: Facts) -> str:
    return next(colour for colour, counts in COUNTS.items() if facts.settled & counts)


def _others(step: Step, total: Total) -> int:
    """The most that the colours but the one found can add to a total."""
    return (total.claims & ~COUNTS[_only_colour(step.found)] & ~step.known.no).bit_count()
