"""One moment of a game of Enigma."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from .code import LENGTHS, Answer
from .puzzle import Puzzle
from .rules import USUAL, Rules
from .scoring import Rank, Tally, rank, tally

SCREENS_PER_LENGTH = 3
SCREENS = SCREENS_PER_LENGTH * len(LENGTHS)
DAILY_LIGHTS = 5
UNKNOWN = "."
# The kinds of game. One of each can be in progress.
CAMPAIGN, FREE_PLAY, PUZZLE, CHALLENGE = "Campaign", "Free Play", "Puzzle", "Challenge"
DAILY, PRACTICE = "Code of the Day", "Practice"


def chapter_of(screen: int) -> int:
    """Counted from 0, where screens are counted from 1."""
    return (screen - 1) // SCREENS_PER_LENGTH


def lights_on(screen: int) -> int:
    return LENGTHS[chapter_of(screen)]


def with_colour(colours: str, place: int, colour: str) -> str:
    return colours[:place] + colour + colours[place + 1 :]


class Phase(Enum):
    READY = auto()  # before the first screen
    GUESSING = auto()
    BROKEN = auto()  # between two screens
    LOST = auto()
    WON = auto()


class Wrench(Enum):
    SKIP = "skip"
    ERASE = "erase"
    TICK = "tick"


class Threat(NamedTuple):
    wrench: Wrench
    after: int  # this many lights


class Row(NamedTuple):
    guess: str  # empty if a wrench skipped the row
    answer: Answer | None  # None if skipped or erased


class State(NamedTuple):
    # The set-up.
    wrenches: bool
    length: int = 0  # of every code, outside the campaign
    day: str = ""  # of the code of the day
    practice: bool = False  # this day's code has been played before
    rules: Rules = USUAL
    puzzle: Puzzle | None = None
    seeded: bool = False  # its chance came from the command line, so its codes may be known
    challenge: str = ""  # its id; the code is then set from the start
    # The game so far.
    phase: Phase = Phase.READY
    screen: int = 0  # counted from 1
    iq: int = 0
    cards: int = 1
    helped: bool = False  # by the analyst
    ever_wrenched: bool = False  # some of it was played with wrenches on
    ever_docked: bool = False
    struck: frozenset[Wrench] = frozenset()  # the kinds that have, on any screen
    retries: int = 0  # how often a lost campaign has gone back to its chapter's start
    checkpoint: tuple[int, int] = (0, 1)  # the I.Q. and the cards as the chapter began
    # The screen.
    code: str = ""
    marks: str = ""  # for each column, the colour that a punch card told, or UNKNOWN
    rows: tuple[Row, ...] = ()  # the used ones
    given: str = ""  # like `marks`: what cards and kept lights put into the open row
    guess: str = ""  # the open row as far as it has been set; any gap is UNKNOWN
    begun: bool = False  # a light has been set
    threat: Threat | None = None
    ticks: int = 0  # points still to tick away
    ticked: int = 0  # points that have gone
    docked: bool = False
    slips: int = 0  # wrong answers to a puzzle, which use no row
    tally: Tally | None = None
    covered: bool = False  # see `under_cover`
    # The player's notes on the screen.
    held: str = ""  # like `marks`, once any light is kept
    crossed: frozenset[tuple[int, str]] = frozenset()  # a place, and a colour not there
    counts: tuple[tuple[str, int], ...] = ()  # a colour, and how often the code has it
    ranges: tuple[tuple[str, tuple[int, int]], ...] = ()  # or else how often at least and at most
    pencilled: tuple[tuple[tuple[int, int], int], ...] = ()  # a row and side, and a number

    @property
    def kind(self) -> str:
        if self.challenge:
            return CHALLENGE
        if self.puzzle:
            return PUZZLE
        if self.day:
            return PRACTICE if self.practice else DAILY
        return CAMPAIGN if self.campaign else FREE_PLAY

    @property
    def campaign(self) -> bool:
        return not self.length

    @property
    def contest(self) -> str:
        """The id of the day's code or the challenge, at which only the first attempt counts."""
        return self.challenge or self.day.replace("-", "")

    @property
    def single(self) -> bool:
        """Whether the game is one code, with no I.Q., cards or wrenches."""
        return bool(self.day or self.puzzle or self.challenge)

    @property
    def over(self) -> bool:
        return self.phase in (Phase.LOST, Phase.WON)

    @property
    def lights(self) -> int:
        return len(self.marks)

    @property
    def rows_left(self) -> int:
        return self.rules.rows - len(self.rows)

    @property
    def open_row(self) -> str:
        """The row as the player sees it: `guess`, and then any given lights that lie beyond it."""
        return (self.guess + self.given[len(self.guess) :]).ljust(self.lights, UNKNOWN)

    @property
    def row_full(self) -> bool:
        return UNKNOWN not in self.open_row

    @property
    def repeated_row(self) -> int | None:
        """An earlier row that has the open row's colours, and whose answer can still be read."""
        same = (n for n, row in enumerate(self.rows) if row.answer and row.guess == self.open_row)
        return next(same, None)

    @property
    def erased_rows(self) -> list[int]:
        return [number for number, row in enumerate(self.rows) if row.guess and not row.answer]

    @property
    def crosses(self) -> frozenset[tuple[int, str]]:
        """`crossed`, and every column of a colour whose count is 0."""
        absent = [colour for colour, count in self.counts if not count]
        return self.crossed | {(n, colour) for n in range(self.lights) for colour in absent}

    @property
    def noted_counts(self) -> dict[str, tuple[int, int]]:
        """`counts` and `ranges` alike, as the least and the most of each colour."""
        return {colour: (count, count) for colour, count in self.counts} | dict(self.ranges)

    @property
    def has_notes(self) -> bool:
        return bool(self.crossed or self.counts or self.ranges)

    @property
    def given_up(self) -> bool:
        return self.phase is Phase.LOST and self.rows_left > 0

    @property
    def codes_broken(self) -> int:
        return self.screen - (self.phase in (Phase.GUESSING, Phase.LOST))

    @property
    def ends_chapter(self) -> bool:
        """Whether this is the campaign's last screen at its length."""
        return self.campaign and self.screen % SCREENS_PER_LENGTH == 0

    @property
    def iq_before_tally(self) -> int:
        return self.iq - (self.tally.total if self.tally else 0)

    @property
    def iq_before_screen(self) -> int:
        return self.iq_before_tally + self.ticked

    @property
    def promoted(self) -> bool:
        """Whether the code just broken has earned a new rank."""
        return self.campaign and rank(self.iq) > rank(self.iq_before_screen)

    @property
    def worth(self) -> int:
        """What breaking the code on the open row would earn."""
        docked = self.docked or not (self.wrenches or self.day)  # as it will be, once begun
        return tally(self.lights, len(self.rows) + 1, docked, self.rules.rows).total

    @property
    def rank_at_stake(self) -> Rank | None:
        """The new rank, if any, that breaking the code on the open row would earn."""
        earned = rank(self.iq + self.worth)
        return earned if earned > rank(self.iq) else None

    @property
    def under_cover(self) -> State:
        """What shows of the screen while Doctor Tock's clock rests: nothing to think about."""
        kind = State(self.wrenches, length=self.length, rules=self.rules)
        return kind._replace(phase=self.phase, marks=UNKNOWN * self.lights, covered=True)

    def is_given(self, place: int) -> bool:
        """Whether a light of the open row was put there for the player."""
        return self.given[place : place + 1] == self.open_row[place] != UNKNOWN

    def kept(self, place: int) -> str:
        """The colour that is kept in a column from row to row, if any."""
        return self.held[place : place + 1].strip(UNKNOWN)
