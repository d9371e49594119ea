"""The puzzle book, with the player's progress, and the endless puzzles after it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple

from ....models.enigma.code import LENGTHS
from ....models.enigma.puzzle import BOOK_SIZE, EASY, GRADES, Puzzle
from ....models.enigma.reasons.lessons import LESSON_OF, LESSONS
from ....models.enigma.state import PUZZLE
from ....models.observable import Event
from ....storage.puzzles import SOLVED, Solved, book, rows_of
from ...actions import Action, Cancel, Confirm, Repeat
from ...file_jobs import load_records
from ...focus import MoveFocus, cycled
from ...in_progress import GamesInProgress, Unfinished
from ...inputs import Key
from ...pages import Keys
from .. import puzzles
from ..page import EnigmaPage, EnigmaTab


@dataclass(frozen=True)
class ChoosePuzzle(Action):
    """A puzzle of the book is chosen or, if it was already, played."""

    repeat = Repeat.ALWAYS
    number: int


@dataclass(frozen=True)
class StepLesson(Action):
    repeat = Repeat.ALWAYS
    step: int


@dataclass(frozen=True)
class ChooseLights(Action):
    lights: int


@dataclass(frozen=True)
class ChooseGrade(Action):
    grade: str = ""  # or else the next


class NewPuzzle(Action):
    """A puzzle of the chosen length and grade is made."""


class ContinuePuzzle(Action):
    """The puzzle that is in progress goes on."""


class PuzzlesSnapshot(NamedTuple):
    chosen: Puzzle
    solved: Mapping[int, bool]  # by number in the book, whether unaided
    others: Mapping[str, int]  # how many beyond the book have been solved, by grade
    lights: int
    grade: str
    in_progress: str = ""
    resumes: bool = False  # the chosen puzzle is the one in progress
    making: bool = False


class PuzzlesPage(EnigmaPage):
    keys: ClassVar[Keys] = {
        Key.LEFT: MoveFocus(-1),
        Key.RIGHT: MoveFocus(1),
        Key.UP: StepLesson(-1),
        Key.DOWN: StepLesson(1),
        Key.ENTER: Confirm(),
        **{str(lights): ChooseLights(lights) for lights in LENGTHS},
        "G": ChooseGrade(),
        "N": NewPuzzle(),
        "C": ContinuePuzzle(),
        Key.ESCAPE: Cancel(),
    }

    def __init__(self, tab: EnigmaTab) -> None:
        super().__init__(tab)
        last = tab.game.state.puzzle if tab.game else None
        self._lights, self._grade = (last.lights, last.grade) if last else (4, EASY)
        self._number = 0  # until the player chooses
        self._solved: dict[int, bool] = {}
        self._others: Counter[str] = Counter()
        self._making = False
        self._in_progress = GamesInProgress(self)
        self._worker = self.new_worker()
        load_records(tab.services, SOLVED, self._read)

    def snapshot(self) -> PuzzlesSnapshot:
        game = self._in_progress.of_kind(PUZZLE)
        progress = game.summary.progress if game else ""
        return PuzzlesSnapshot(
            self._chosen,
            self._solved,
            self._others,
            self._lights,
            self._grade,
            progress,
            self._is_chosen(game),
            self._making,
        )

    def perform(self, action: Action) -> None:
        number, unfinished = self._chosen.number, self._in_progress.of_kind(PUZZLE)
        match action:
            case ChoosePuzzle(other) if other != self._number:
                self._number = other
            case Confirm() | ChoosePuzzle() if unfinished and self._is_chosen(unfinished):
                unfinished.resume()
            case Confirm() | ChoosePuzzle():
                self._in_progress.begin(PUZZLE, partial(puzzles.play, self.tab, self._chosen))
            case MoveFocus(step):
                self._number = cycled(list(LESSON_OF), number, step)
            case StepLesson(step):
                lesson = cycled(LESSONS, LESSON_OF[number], step)
                self._number = next(n for n, each in LESSON_OF.items() if each is lesson)
            case ChooseLights(lights):
                self._lights = lights
            case ChooseGrade(grade):
                self._grade = grade or cycled(GRADES, self._grade)
            case NewPuzzle():
                self._in_progress.begin(PUZZLE, self._make)
            case ContinuePuzzle() if unfinished:
                unfinished.resume()
            case Cancel():
                self.tab.pages.pop()

    def follow(self, event: Event) -> None:
        self._in_progress.follow()

    @property
    def _chosen(self) -> Puzzle:
        """At first it is the one that the book has come to."""
        unsolved = (number for number in LESSON_OF if number not in self._solved)
        return book()[(self._number or next(unsolved, BOOK_SIZE)) - 1]

    def _is_chosen(self, game: Unfinished | None) -> bool:
        return bool(game and game.summary.progress.startswith(f"{self._chosen.title},"))

    def _make(self) -> None:
        self._making = True
        puzzles.play_new(self.tab, self._worker, self._lights, self._grade)

    def _read(self, records: list[Solved]) -> None:
        numbers = {rows_of(puzzle): puzzle.number for puzzle in book()}
        self._solved = {
            numbers[each.rows]: each.unaided for each in records if each.rows in numbers
        }
        self._others = Counter(each.grade for each in records if each.rows not in numbers)
        self.tab.notify()
