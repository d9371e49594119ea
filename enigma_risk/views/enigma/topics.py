"""What there is to remark on in a move. Only what the player can see is looked at."""

from collections.abc import Sequence
from typing import NamedTuple

from ...models.enigma import events
from ...models.enigma.code import COLOUR_NAMES, answer
from ...models.enigma.state import SCREENS, UNKNOWN, Phase, Row, State
from ...models.observable import Event

_QUICK_ROWS = 3
_SLOW_ROWS = 8
_HOARD = 4  # punch cards


class Occasion(NamedTuple):
    """The topics that fit, the most telling first, and facts to fill them in."""

    kind: str  # the topic that fits any such event, and so comes after the others
    topics: Sequence[str] = ()
    facts: tuple[tuple[str, object], ...] = ()


def occasion(event: Event, state: State, earlier: Sequence[State]) -> Occasion | None:
    """`earlier` has the last state of each screen that the game has finished."""
    if state.puzzle:
        return _in_a_puzzle(event, state)
    match event:
        case events.ScreenOpened():
            return _opening(state, earlier)
        case events.Answered() if state.phase is Phase.GUESSING:
            return _guess(state, earlier)
        case events.CodeBroken():
            return _praise(state, earlier)
        case events.OutOfRows():
            last = state.rows[-1].answer
            nearly = bool(last and last.exact == state.lights - 1)
            return _those("lost", {"lost narrowly": nearly, "lost after erase": _erased(state)})
        case events.GaveUp():
            return _those("gave up", {"gave up at once": not state.rows})
        case events.CardPunched(place, colour):
            fitting = {"last card": not state.cards, "late card": state.rows_left <= 2}
            return _those("card", fitting, place=place + 1, colour=COLOUR_NAMES[colour])
        case events.WrenchStruck(wrench):
            return Occasion(wrench.value)
        case events.Ticked() if not state.ticks:
            return Occasion("ticked out")
        case events.WrenchesSwitched(on):
            return Occasion("wrenches on" if on else "wrenches off")
        case events.Consulted():
            return Occasion("analyst")
    return None


def _in_a_puzzle(event: Event, state: State) -> Occasion | None:
    match event:
        case events.ScreenOpened():
            return _those(
                "puzzle", {"first puzzle": bool(state.puzzle and state.puzzle.number == 1)}
            )
        case events.Slipped():
            return Occasion("puzzle missed")
        case events.CodeBroken():
            return _those("puzzle solved", {"puzzle unaided": not (state.helped or state.slips)})
        case events.GaveUp():
            return Occasion("puzzle given up")
    return None


def _those(kind: str, fitting: dict[str, bool], **facts: object) -> Occasion:
    return Occasion(kind, [topic for topic, fits in fitting.items() if fits], tuple(facts.items()))


def _erased(state: State) -> bool:
    return bool(state.erased_rows)


def _opening(state: State, earlier: Sequence[State]) -> Occasion:
    used = len(earlier[-1].rows) if earlier else 0
    retried = bool(earlier) and earlier[-1].phase is Phase.LOST
    fitting = {
        "retry": retried,
        "first screen": state.campaign and state.screen == 1,
        "last screen": state.campaign and state.screen == SCREENS,
        "practice": state.practice,
        "daily": bool(state.day),
        "longer code": bool(earlier) and earlier[-1].lights < state.lights,
        "after a slow one": not retried and used >= _SLOW_ROWS,
        "after a quick one": not retried and 0 < used <= _QUICK_ROWS,
        "hoarding": state.cards >= _HOARD and state.screen % 2 == 0,
        "campaign screen": state.campaign,
    }
    return _those("screen", fitting, used=used)


def _guess(state: State, earlier: Sequence[State]) -> Occasion:
    """Only "repeated" and "one colour" mock. Any other guess may be as good as the analyst's."""
    *before, (guess, given) = state.rows
    assert given
    present, exact = given
    read = {number: row for number, row in enumerate(before, 1) if row.answer}
    best = max((sum(row.answer or ()) for row in read.values()), default=None)
    against = [number for number, row in read.items() if answer(guess, row.guess) != row.answer]
    absent = {colour for row in read.values() if row.answer == (0, 0) for colour in row.guess}
    dead = sorted(absent & set(guess))
    previous = before[-1] if before else Row("", None)
    changed = sum(a != b for a, b in zip(guess, previous.guess, strict=False))
    gain = exact - previous.answer.exact if previous.answer else 0
    opener = earlier[-1].rows[0].guess if earlier and earlier[-1].rows else ""
    colours = len(set(guess))
    carded = zip(state.marks, guess, strict=True)
    against_a_card = any(mark not in (UNKNOWN, colour) for mark, colour in carded)
    sound = not (against or against_a_card)  # it might have been the code
    fitting = {
        "last row": state.rows_left == 1,
        "repeated": any(row.guess == guess for row in read.values()),
        "asked again": any(row.guess == guess and not row.answer for row in before),
        "against a card": against_a_card,
        "same opener": not before and guess == opener,
        "nothing": present == 0,
        "one off": exact == state.lights - 1,
        "one colour": colours == 1 and not (sound and before),
        "dead colour": bool(dead),
        "one change gained": changed == 1 and gain > 0,
        "one change lost": changed == 1 and gain < 0,
        "shuffled": changed > 0 and sorted(guess) == sorted(previous.guess),
        "all present": present == state.lights,
        "against a row": bool(against),
        "after erase": _erased(state) and not read,
        "two colours": not before and colours == 2,
        "all different": not before and colours == state.lights,
        "good start": not before and 2 * exact >= state.lights,
        "misplaced": exact == 0 < present,
        "all in place": exact == present > 0,
        "warmer": best is not None and sum(given) > best,
        "consistent": bool(read) and sound and not _erased(state),
        "colder": best is not None and sum(given) < best,
        "first row": not before,
        "running out": 1 < state.rows_left <= 3,
    }
    return _those(
        "answer",
        fitting,
        present=present,
        exact=exact,
        colour=COLOUR_NAMES[dead[0] if dead and colours > 1 else guess[0]],
        against=against[-1] if against else 0,
    )


def _praise(state: State, earlier: Sequence[State]) -> Occasion:
    used = len(state.rows)
    alike = [len(each.rows) for each in earlier if each.lights == state.lights and each.tally]
    fitting = {
        "won": state.phase is Phase.WON and state.campaign,
        "broken in practice": state.practice,
        "broken at once": used == 1,
        "broken barely": not state.rows_left,
        "broken after erase": _erased(state),
        "broken quickly": used <= _QUICK_ROWS,
        "promoted": state.promoted,
        "broken after skip": any(not row.guess for row in state.rows),
        "broken with a card": bool(state.marks.strip(UNKNOWN)),
        "best yet": bool(alike) and used < min(alike),
        "campaign broken": state.campaign,
    }
    return _those("broken", fitting)
