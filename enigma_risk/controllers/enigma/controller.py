"""Enigma's pages, keys and ticking clock."""

from enum import Enum, auto

from ...models.enigma.code import COLOURS
from ...models.enigma.events import CodeBroken, OutOfRows
from ...models.enigma.game import Enigma
from ...models.enigma.moves import Back, Card, Lever, Light, Screen, Tick, Wrenches
from ...models.enigma.state import SCREENS_PER_LENGTH, Phase, State
from ...models.enigma.wrenches import TICK_SECONDS
from ...models.errors import Malformed
from ...models.move import Move
from ...models.observable import Event
from ...models.preferences import Choices
from ..command import Command, Menu
from ..controller import Controller, GameChanged
from ..desk import Desk, Timer
from .hall import Hall

_MOVES: dict[str, Move[State]] = {
    **{colour: Light(colour) for colour in COLOURS},
    **{str(digit): Light(colour) for digit, colour in enumerate(COLOURS, 1)},
    **dict.fromkeys(["X", "Left", "BackSpace", "Delete"], Back()),
    **dict.fromkeys([" ", "Return"], Lever()),
    "C": Card(),
}


class Page(Enum):
    TITLE = auto()
    STORY = auto()  # before each new length of code
    MACHINE = auto()
    PAUSE = auto()
    ENDING = auto()
    HALL = auto()


# One pull too many of the lever must not dismiss the score unread.
_PAGE_KEYS = {Page.MACHINE: ("Return",), Page.PAUSE: ("Return", " ", "Escape")}


class EnigmaController(Controller[State]):
    """Each spot that can be clicked is named after the key that does the same."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.page = Page.TITLE
        self._ticker = Timer(desk, self._tick)
        self.hall = Hall(desk)
        self._beneath = Page.TITLE  # where the hall of fame leads back to

    @property
    def playing(self) -> bool:
        return self.page is Page.MACHINE

    def menus(self) -> dict[str, Menu]:
        return {"E&nigma": [Command("hall", "Hall of &Fame", self._show_hall)]}

    def _show_hall(self) -> None:
        self.desk.run(Enigma.name)
        with self._input():
            self._visit_hall(self.page)

    def _visit_hall(self, beneath: Page) -> None:
        self.hall.visit()
        if beneath is not Page.HALL:
            self._beneath, self.page = beneath, Page.HALL

    def new_game(self) -> None:
        self.open(Enigma(State(self.desk.preferences.choices.wrenches), self.desk.chance()))

    def in_force(self, choices: Choices) -> Choices:
        """A restored game keeps its own switch, until the player moves it."""
        if self.game is None or self.game.over:
            return choices
        return choices._replace(wrenches=self.game.state.wrenches)

    def _click(self, spot: str, button: str) -> None:
        if button == "left":
            self._key(spot)

    def _key(self, key: str) -> None:
        if self.page is Page.HALL:
            self._hall_key(key)
            return
        key = key.upper() if len(key) == 1 else key
        if self.page is Page.TITLE and key == "F":
            self._visit_hall(Page.TITLE)
        elif key in ("?", "H"):
            self.desk.run("rules")
        elif self.page is Page.TITLE and key == "R":
            self.desk.run("restore")
        elif self.game and self.page is Page.MACHINE and self.game.state.phase is Phase.GUESSING:
            if key == "Escape":
                self.page = Page.PAUSE
            elif key in _MOVES:
                self.game.play(_MOVES[key])
            elif len(key) == 1:
                raise Malformed(f"The colour keys are {' '.join(COLOURS)}, or 1 to 7.")
        elif key in _PAGE_KEYS.get(self.page, ("Return", " ")):
            self._turn_page()

    def _hall_key(self, key: str) -> None:
        if self.hall.newest is None:
            if key in ("Return", "Escape", " "):
                self.page = self._beneath
        elif key in ("Return", "Escape"):
            self.hall.sign()
        else:
            self.hall.key(key)

    def _turn_page(self) -> None:
        if self.game is None or self.page is Page.TITLE:
            self.new_game()
            return
        state = self.game.state
        if self.page is Page.PAUSE:
            self.page = Page.MACHINE
        elif self.page is Page.ENDING or state.phase is Phase.LOST:
            self._visit_hall(Page.TITLE)
        elif state.phase is Phase.WON:
            self.page = Page.ENDING
        elif self.page is Page.MACHINE and state.screen % SCREENS_PER_LENGTH == 0:
            self.page = Page.STORY
        else:
            self.page = Page.MACHINE
            self.game.play(Screen())

    def _follow(self, event: Event) -> None:
        if isinstance(event, GameChanged) or self.watching:
            self.hall.newest = None
            self._ticker.stop()
            if self.game is None:
                self.page = Page.TITLE
            else:
                self.page = Page.STORY if self.game.state.phase is Phase.READY else Page.MACHINE
        ending = isinstance(event, GameChanged | CodeBroken | OutOfRows)
        if ending and isinstance(self.game, Enigma) and self.game.over and not self.watching:
            self.hall.admit(self.game)
        if self.game and self.game.state.ticks and self.attended and self.page is Page.MACHINE:
            self._ticker.start(TICK_SECONDS)
        else:
            self._ticker.stop()

    def _tick(self) -> None:
        assert self.game
        self.game.play(Tick())

    def preferred(self, name: str) -> None:
        choices = self.desk.preferences.choices
        if self.game and name == "wrenches" and self.in_force(choices) != choices:
            self.game.play(Wrenches("on" if choices.wrenches else "off"))
