"""Codes, and Rosetta's answer to a guess. A code is a string of colour letters, such as `RGYD`."""

import re
from typing import NamedTuple

from ..errors import Malformed, quoted

COLOUR_NAMES = {
    "L": "Light Blue",
    "R": "Red",
    "G": "Green",
    "Y": "Yellow",
    "D": "Dark Blue",
    "P": "Pink",
    "O": "Orange",
}
COLOURS = "".join(COLOUR_NAMES)
LENGTHS = range(3, 9)


class Answer(NamedTuple):
    present: int  # the left column, which includes the exact ones
    exact: int  # the right column


def answer(code: str, guess: str) -> Answer:
    return Answer(
        sum(min(code.count(colour), guess.count(colour)) for colour in COLOURS),
        sum(a == b for a, b in zip(code, guess, strict=True)),
    )


def is_code(text: str, lights: int) -> bool:
    return len(text) == lights and all(letter in COLOURS for letter in text)


def written_row(guess: str, given: Answer) -> str:
    return f"{guess}={given.present},{given.exact}"


def read_row(text: str) -> tuple[str, Answer]:
    if not (parts := re.fullmatch("([A-Z]+)=([0-8]),([0-8])", text)):
        raise Malformed(f"{quoted(text)} is not a row such as RGYD=2,1")
    return parts[1], Answer(int(parts[2]), int(parts[3]))
