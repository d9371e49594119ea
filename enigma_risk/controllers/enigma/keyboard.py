"""What each key does at the machine: lights, the lever, and notes."""

from ...models.enigma.code import COLOURS
from ...models.enigma.game import Enigma
from ...models.enigma.moves import Back, Card, Lever, Light
from ...models.enigma.notes import Cross, Hold
from ...models.enigma.state import UNKNOWN, Phase, State
from ...models.errors import Illegal, Malformed
from ...models.move import Move

_COLOUR_KEYS = {
    key: colour for digit, colour in enumerate(COLOURS, 1) for key in (colour, str(digit))
}
_MOVES: dict[str, Move[State]] = {
    **{key: Light(colour) for key, colour in _COLOUR_KEYS.items()},
    **dict.fromkeys([" ", "Return"], Lever()),
    "C": Card(),
}
_BACK_KEYS = ("X", "Left", "BackSpace", "Delete")


class Keyboard:
    """A spot with no key is named by a word and a number from 0: `row 2`, `column 0`, `lamp 1`."""

    def __init__(self, game: Enigma) -> None:
        self.column: int | None = None  # whose notes are being written
        self._game = game

    def key(self, key: str) -> None:
        state = self._game.state
        word, _, number = key.partition(" ")
        if word == "column":
            self.column = None if self.column == int(number) else int(number)
        elif word == "row":
            self.set_row(state.rows[int(number)].guess)
        elif word == "lamp":
            self._hold(int(number))
        elif self.column is not None and self._note(key, self.column):
            return
        elif key == "N":
            self.column = min(len(state.guess), state.lights - 1)
        elif key == "K":
            self._hold(max(0, len(state.guess) - 1))
        elif key == "Up":
            self._copy_earlier()
        elif key in _BACK_KEYS:
            self._back()
        elif key in _MOVES:
            self.column = None
            self._game.play(_MOVES[key])
            self._set_held()
        elif len(key) == 1:
            raise Malformed(f"The colour keys are {' '.join(COLOURS)}, or 1 to 7.")

    def set_row(self, colours: str) -> None:
        while not colours.startswith(self._game.state.guess):
            self._game.play(Back())
        for colour in colours[len(self._game.state.guess) :]:
            self._game.play(Light(colour))

    def _note(self, key: str, column: int) -> bool:
        """Whether the key meant something to the notes."""
        if key in _COLOUR_KEYS:
            self._game.play(Cross(column + 1, _COLOUR_KEYS[key]))
        elif key in ("Left", "Right"):
            self.column = (column + (1 if key == "Right" else -1)) % self._game.state.lights
        elif key == "K":
            self._hold(column)
        elif key in ("N", "Escape", "Return"):
            self.column = None
        else:
            return False
        return True

    def _hold(self, place: int) -> None:
        state = self._game.state
        colour = state.held[place : place + 1].strip(UNKNOWN) or state.guess[place : place + 1]
        if not colour:
            raise Illegal(f"Set light {place + 1} first, and then you can keep it.")
        self._game.play(Hold(place + 1, colour))

    def _set_held(self) -> None:
        while (state := self._game.state).phase is Phase.GUESSING and self._held_at(
            len(state.guess)
        ):
            self._game.play(Light(self._held_at(len(state.guess))))

    def _back(self) -> None:
        """Held lights set themselves, so they go with the light before them."""
        guess = self._game.state.guess
        chosen = [place for place, colour in enumerate(guess) if colour != self._held_at(place)]
        for _ in range(len(guess) - chosen[-1] if chosen else 1):
            self._game.play(Back())

    def _held_at(self, place: int) -> str:
        return self._game.state.held[place : place + 1].strip(UNKNOWN)

    def _copy_earlier(self) -> None:
        """The last row, and with each further press the one before."""
        state = self._game.state
        earlier = list(dict.fromkeys(row.guess for row in reversed(state.rows) if row.guess))
        if not earlier:
            raise Illegal("There is no earlier row to copy.")
        shown = earlier.index(state.guess) if state.guess in earlier else -1
        self.set_row(earlier[(shown + 1) % len(earlier)])
