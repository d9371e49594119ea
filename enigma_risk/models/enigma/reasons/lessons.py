"""The lessons of the puzzle book. Each adds one step of the ladder to those before it."""

from typing import NamedTuple

from ..puzzle import EASY, HARD, MEDIUM
from .steps import Kind
from .words import TITLES


class Lesson(NamedTuple):
    kind: Kind  # the hardest that its puzzles need
    lengths: tuple[int, ...]  # of each puzzle's code
    text: str

    @property
    def title(self) -> str:
        return TITLES[self.kind]


LESSONS = (
    Lesson(
        Kind.ABSENT,
        (3,),
        "With 0 on the left, none of a row’s colours is in the code. Cross them out, and "
        "see what is left.",
    ),
    Lesson(
        Kind.NOT_HERE,
        (3, 3, 4),
        "With 0 on the right, each light of the row is wrong where it stands. Cross each "
        "out of its column.",
    ),
    Lesson(
        Kind.ONE_PLACE,
        (3, 3, 4, 4),
        "A left number can prove that a colour is present. If only one column is open to "
        "it, there it goes.",
    ),
    Lesson(
        Kind.IN_PLACE,
        (3, 4, 4, 5),
        "If a row reads 1 on the right, and all its lights but one are crossed out, that "
        "one is in place.",
    ),
    Lesson(
        Kind.LEFT_SPENT,
        (3, 4, 4, 5),
        "Once the colours that you know make up a row’s left number, nothing else in that"
        " row is present.",
    ),
    Lesson(
        Kind.RIGHT_SPENT,
        (3, 4, 5, 5),
        "Once the lights that you know make up a row’s right number, its other lights are"
        " out of place.",
    ),
    Lesson(
        Kind.USED_UP,
        (4, 4, 5, 6),
        "If the code has only one Red, and you know where, cross Red out of every other column.",
    ),
    Lesson(
        Kind.FULL,
        (4, 5, 5, 6),
        "The counts add up to the number of lights. When they are all found, no other "
        "colour has room.",
    ),
    Lesson(
        Kind.LIMIT,
        (4, 5, 6),
        "A row with three Reds and 2 on the left shows that the code has two Reds at most.",
    ),
    Lesson(
        Kind.EQUAL,
        (3, 4, 5, 6, 6),
        "When a row’s two numbers are equal, each of its lights is either in place, or "
        "doesn’t count at all.",
    ),
    Lesson(
        Kind.TWO_LEFTS,
        (3, 4, 5, 6, 7),
        "Find two rows with nearly the same colours. Only those that differ can change "
        "the left number.",
    ),
    Lesson(
        Kind.TWO_RIGHTS,
        (3, 4, 5, 6, 7),
        "Find two rows that agree in some columns. Only the other columns can change the "
        "right number.",
    ),
    Lesson(
        Kind.MISSED,
        (3, 4, 5, 6, 7),
        "If a row reads 3 on the left and the code has four lights, just one light is not in "
        "that row.",
    ),
    Lesson(
        Kind.SUPPOSE,
        (3, 4, 4, 5, 5, 6, 7, 8, 8),
        "When nothing follows, suppose something. If that soon contradicts a row, it is false.",
    ),
)
LESSON_OF = dict(enumerate((lesson for lesson in LESSONS for _ in lesson.lengths), 1))  # by puzzle
GRADE_TEXTS = {
    EASY: "Each step needs only one number, and what you have noted so far.",
    MEDIUM: "At some step you must take two numbers together, or count what a row misses.",
    HARD: "At some step you must suppose something, and see it fail. Every row is needed.",
}
