"""What the program has stored, and a disk on which it can store nothing."""

import os
import time
from contextlib import contextmanager

import pytest

from enigma_risk.storage import autosaves, files, saves
from enigma_risk.storage.problems import reported


def all_records(folder, complain=pytest.fail):
    """Every record of a `RecordFolder`. Any trouble fails the test."""
    with reported(complain) as problems:
        return folder.read_all(problems)


def autosaved(game, age=0):
    """`age` is in seconds."""
    game.id, path = game.id or os.urandom(8).hex(), autosaves.new_path(game.name)
    files.keep(path, saves.encode(saves.snapshot(game)))
    os.utime(path, (time.time() - age,) * 2)
    return path


@contextmanager
def full_disk():
    def full(_):
        raise OSError(28, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", full)
        yield
