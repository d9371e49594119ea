"""What went wrong in reading the program's own files, gathered so that it is told only once."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from ..models.errors import Malformed, Refusal, TooNew
from ..models.words import sentence
from . import files

T = TypeVar("T")
Complain = Callable[[str, Refusal], None]  # tells the player a headline and its cause, once

_ASIDE = ".damaged-"


class Problems:
    """The files that could not be read. Any thread may fill it."""

    def __init__(self) -> None:
        self._newer: list[tuple[Path, TooNew]] = []
        self._set_aside: list[tuple[Path, Path, Malformed]] = []
        self._unreadable: list[tuple[Path, Refusal]] = []

    def read(self, path: Path, reader: Callable[[Path], T]) -> T | None:
        try:
            return reader(path)
        except Refusal as refusal:
            self.add(path, refusal)
            return None

    def add(self, path: Path, refusal: Refusal) -> None:
        """A damaged file is renamed, out of the way. Any other is left as it is."""
        if isinstance(refusal, TooNew):
            self._newer.append((path, refusal))
        elif isinstance(refusal, Malformed):
            aside = path.with_name(f"{path.name}{_ASIDE}{os.urandom(3).hex()}")
            try:
                files.rename(path, aside)
                self._set_aside.append((path, aside, refusal))
            except files.FileTrouble:
                self._unreadable.append((path, refusal))
        elif not isinstance(refusal, files.Missing):
            self._unreadable.append((path, refusal))

    def report(self, complain: Complain) -> None:
        """One notice for each kind of problem, however many files have it."""
        if self._newer:
            path, novelty = self._newer[0]
            advice = "This release can’t use them, and leaves them as they are"
            complain(
                "Some files are from a newer release.",
                Refusal(f"{advice}. One is {path}: {novelty}"),
            )
        if len(self._set_aside) == 1:
            path, aside, damage = self._set_aside[0]
            complain(
                f"“{path.name}” has been set aside.",
                Refusal(f"{sentence(damage)} It is kept as {aside}"),
            )
        elif self._set_aside:
            where = self._set_aside[0][0].parent
            complain(
                f"{len(self._set_aside):,} damaged files have been set aside.",
                Refusal(f"They are kept in {where}, with “.damaged” added to their names"),
            )
        if self._unreadable:
            path, refusal = self._unreadable[0]
            complain("Some files can’t be read.", Refusal(f"One is {path}: {refusal}"))


class Unreported(Problems):
    """Passes over bad files, for a search that the player did not ask for."""

    def add(self, path: Path, refusal: Refusal) -> None:
        pass


@contextmanager
def reported(complain: Complain) -> Iterator[Problems]:
    """Gather the problems of a block, and tell the player of them at its end."""
    problems = Problems()
    yield problems
    problems.report(complain)


def set_aside(folder: Path, pattern: str) -> Iterator[tuple[Path, Path]]:
    """Where each such file that was set aside is now, and where it was."""
    with suppress(OSError):
        for path in list(folder.glob(f"{pattern}{_ASIDE}*")):
            yield path, path.with_name(path.name.rpartition(_ASIDE)[0])


def bring_back(folder: Path, pattern: str, reader: Callable[[Path], object]) -> None:
    """Release 1.0 sets aside the sound files of later ones. One that was written since stays."""
    for path, former in set_aside(folder, pattern):
        with suppress(Refusal):
            if not files.exists(former):
                reader(path)
                files.rename(path, former)


def read_one(path: Path, reader: Callable[[Path], T], complain: Complain) -> T | None:
    """What one file holds, or None. The player is told of any problem at once."""
    bring_back(path.parent, path.name, reader)
    with reported(complain) as problems:
        return problems.read(path, reader)
