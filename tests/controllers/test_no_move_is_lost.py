"""Copies of the program save, name, delete and restore in any order, while writes fail."""

import json
import os
from random import Random

import pytest

from enigma_risk.storage import catalogue, files
from enigma_risk.storage.problems import Problems
from tests.games import new_enigma
from tests.program_driver import Copy

SEEDS = range(int(os.environ.get("SEEDS", "3")))


def line_of(game):
    return game.id, *game.moves


def line_in(path):
    data = json.loads(path.read_bytes())
    return data["id"], *data["moves"]


def begins(line, others):
    return any(other[: len(line)] == line for other in others)


class World:
    """A line is a game's id and moves. `owed` has each that was played and not given up."""

    def __init__(self, seed, copies, folder, monkeypatch):
        self.random, self.folder = Random(seed), folder
        self.copies = [None] * copies
        self.owed, self.moves_made, self.failing = set(), 0, False
        write = files.write

        def unreliable(*arguments):
            if self.failing:
                raise files.FileTrouble("no space left on device")
            write(*arguments)

        monkeypatch.setattr(files, "write", unreliable)

    def stored(self):
        """By path, the line of each game that Restore lists, or that Browse finds."""
        paths = {entry.path for entry in catalogue.every_game(Problems())}
        return {path: line_in(path) for path in paths | set(self.folder.glob("*.ersave"))}

    def open_lines(self):
        games = [copy.tabs["enigma"].game for copy in self.copies if copy and not copy.closed]
        return [line_of(game) for game in games if game]

    def step(self):
        if self.random.random() < 0.15:
            self.failing = not self.failing and self.random.random() < 0.7
        which = self.random.randrange(len(self.copies))
        copy = self.copies[which]
        if copy is None or copy.closed:
            self.copies[which] = Copy()
        elif self.random.random() < 0.03:
            self.give_up_what_is_unsaved(copy)
            self.copies[which] = None  # killed
        elif copy.answers:
            self.answer(copy)
        else:
            acts = [self.play] * 6 + [self.wait, self.restore, self.save] * 3 + [self.delete] * 2
            self.random.choice([*acts, self.start, Copy.quit])(copy)
        if copy:
            copy.finish_writing()

    def answer(self, copy):
        # Replacing a file that holds another game is deleting it, which `delete` covers.
        label = self.random.choice([each for each in copy.answers if each != "Replace"])
        if label == "Don’t Save":
            self.give_up_what_is_unsaved(copy)
        copy.answer(label)

    def give_up_what_is_unsaved(self, copy):
        if game := copy.tabs["enigma"].game:
            stored = self.stored().values()
            self.owed -= {
                line
                for line in self.owed
                if begins(line, [line_of(game)]) and not begins(line, stored)
            }

    def start(self, copy):
        game = new_enigma(wrenches=False)
        game.id = f"{self.random.getrandbits(64):x}"
        game.replay(["screen RGY"])
        copy.documents.new("enigma", lambda: copy.tabs["enigma"].open(game))

    def play(self, copy):
        if game := copy.tabs["enigma"].game:
            copy.play(f"light {self.random.choice('RG')}", "back")
            self.owed.add(line_of(game))
            self.moves_made += 2
            copy.settle(self.random.choice([0, 0.5]))
        else:
            self.start(copy)

    def wait(self, copy):
        """The sign shows if a player's move is in no file, and goes once the disk is well."""
        copy.settle(6)
        game = copy.tabs["enigma"].game
        if game and game.moves[1:] and not begins(line_of(game), self.stored().values()):
            assert copy.dialogs.warning
        assert self.failing or not copy.dialogs.warning

    def restore(self, copy):
        if entries := copy.listed():
            copy.game_list.restore(self.random.choice(entries[:3]))
            copy.settle()

    def save(self, copy):
        copy.services.chosen_file = self.folder / f"game {self.random.randrange(4)}"
        copy.documents.save("enigma", rename=self.random.random() < 0.5)

    def delete(self, copy):
        if entries := copy.listed():
            entry = self.random.choice(entries[:3])
            copy.game_list.delete(entry, lambda: None)
            closes, game = "will be closed" in copy.detail, copy.tabs["enigma"].game
            doomed, before = line_in(entry.path), set(self.folder.rglob("*.ersave"))
            copy.answer("Delete")
            assert before - set(self.folder.rglob("*.ersave")) <= {entry.path}
            assert closes or copy.tabs["enigma"].game is game
            kept = self.stored().values()
            self.owed -= {
                line for line in self.owed if begins(line, [doomed]) and not begins(line, kept)
            }


@pytest.mark.parametrize("copies", [1, 2])
@pytest.mark.parametrize("seed", SEEDS)
def test_every_move_is_in_a_file_or_an_open_game(seed, copies, tmp_path, monkeypatch):
    world = World(seed, copies, tmp_path, monkeypatch)
    for _ in range(100):
        world.step()
        kept = [*world.stored().values(), *world.open_lines()]
        assert [line for line in world.owed if not begins(line, kept)] == []
    assert world.moves_made
