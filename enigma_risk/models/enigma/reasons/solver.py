"""Chains of steps: always the simplest that is left, and a short supposition when none is."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from ..analyst.clues import Clues
from .evidence import Evidence
from .facts import ALL_PLACES, COUNTS, Facts, each
from .steps import Kind, Step

_LONGEST = 2  # steps from a supposition to its clash: more is trial and error


def chain(clues: Clues, hardest: Kind = Kind.SUPPOSE, known: Facts | None = None) -> Iterator[Step]:
    """Every step that follows, in turn, going on from what is `known`."""
    evidence = Evidence(clues)
    known = known or evidence.start
    while True:
        step = next(evidence.steps(known), None)
        if not step and hardest is Kind.SUPPOSE:
            step = _supposition(clues, known)
        if not step or step.kind > hardest:
            return
        yield step
        known = step.after


def is_solved(known: Facts, lights: int) -> bool:
    return (known.yes & ALL_PLACES).bit_count() == lights


def solution(clues: Clues) -> list[Step]:
    """The steps that lead to the code, without any that lead nowhere. Empty, if none do."""
    steps = []
    for step in chain(clues):
        steps.append(step)
        if is_solved(step.after, clues.lights):
            return _in_turn(steps[0].known, needed(steps, Facts(step.after.yes & ALL_PLACES)))
    return []


def needed(
    steps: list[Step], goal: Facts, may_go: Callable[[Step], bool] = lambda _: True
) -> list[Step]:
    """Without each step that `may_go`, if the others still reach the goal."""
    kept: list[Step] = []
    for step in reversed(steps):
        if not (may_go(step) and _reach(step.known, kept, goal)):
            kept.insert(0, step)
    return kept


def _in_turn(known: Facts, steps: Iterable[Step]) -> list[Step]:
    """Each step as if none but these had come before it."""
    retold = []
    for step in steps:
        retold.append(step._replace(known=known))
        known = known.plus(step.found)
    return retold


def _reach(known: Facts, steps: Iterable[Step], goal: Facts) -> bool:
    for step in steps:
        if not known.include(step.given):
            return False
        known = known.plus(step.found)
    return known.include(goal)


@lru_cache(maxsize=256)
def _supposition(clues: Clues, known: Facts) -> Step | None:
    """Of the shortest that fail, the one after which the most follows."""
    evidence, unsettled = Evidence(clues), ~known.settled
    one_more = [own & -own for counts in COUNTS.values() if (own := counts & unsettled)]
    cases = [Facts(yes=claim) for claim in one_more + each(ALL_PLACES & unsettled)]
    cases += [Facts(no=claim) for claim in one_more]
    for length in range(_LONGEST + 1):
        failed = [
            (case, inner) for case in cases if (inner := _failure(evidence, known, case, length))
        ]
        if failed:
            case, inner = max(failed, key=lambda pair: _openings(evidence, known, pair[0]))
            inner = _trimmed(known.plus(case), inner)
            return Step(
                Kind.SUPPOSE, known, _rested_on(known, case, inner), _opposite(case), inner=inner
            )
    return None


def _failure(evidence: Evidence, known: Facts, news: Facts, length: int) -> tuple[Step, ...]:
    """So many easy steps, each resting on the one before, and then the clash that they lead to."""
    after = known.plus(news)
    if after.deny(after):  # for which there are no plain words
        return ()
    if not length:
        return (clash,) if (clash := evidence.clash(after)) else ()
    for step in evidence.easy_steps(after, about=after.settled ^ known.settled):
        if rest := _failure(evidence, after, step.found, length - 1):
            return step, *rest
    return ()


def _opposite(case: Facts) -> Facts:
    return Facts(case.no, case.yes)


def _openings(evidence: Evidence, known: Facts, case: Facts) -> int:
    after = known.plus(_opposite(case))
    return (
        sum(step.found.settled.bit_count() for step in evidence.steps(after))
        + (after.settled ^ known.settled).bit_count()
    )


def _trimmed(known: Facts, inner: tuple[Step, ...]) -> tuple[Step, ...]:
    """With no more found at each step than the clash needs."""
    steps = list(inner)
    for n in reversed(range(len(steps))):
        for claim in reversed(each(steps[n].found.settled)):
            shorter = steps[n]._replace(found=steps[n].found.among(~claim))
            if _reach(known, [*steps[:n], shorter, *steps[n + 1 :]], Facts()):
                steps[n] = shorter
    return tuple(steps)


def _rested_on(known: Facts, case: Facts, inner: tuple[Step, ...]) -> Facts:
    """As little of what is known as carries the steps, including what they take as obvious."""
    for claims in [*COUNTS.values(), *each(known.settled & ALL_PLACES)]:
        less = known.among(~claims)
        if _reach(Facts().plus(less).plus(case), inner, Facts()):
            known = less
    return known
