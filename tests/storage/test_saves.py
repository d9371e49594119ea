"""Saving and restoring, with files that have been re-saved or damaged."""

import json
import os
import unicodedata
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enigma_risk.models.chance import Chance
from enigma_risk.models.errors import Refusal
from enigma_risk.models.names import tidy
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.players import Player
from enigma_risk.models.risk.rules import Rules
from enigma_risk.storage import preferences, saves
from enigma_risk.storage.boards import built_in
from tests.games import new_enigma, new_risk, played
from tests.ordeals import damaged_saves

either_game = st.sampled_from([new_enigma, new_risk])


def copy_of(game):
    return saves.rebuild(json.loads(saves.encode(saves.snapshot(game))))


@given(either_game, st.integers(0, 2**32), st.integers(0, 400))
def test_a_game_restored_at_any_move_goes_on_identically(new, seed, moves):
    game = played(new(seed), Random(seed), moves)
    copy = copy_of(game)
    assert (copy.state, copy.events) == (game.state, game.events)
    for each in game, copy:
        played(each, Random(seed + 1), 200)
    assert (copy.moves, copy.state) == (game.moves, game.state)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"version": saves.VERSION + 1}, "newer release"),
        ({"format": "other"}, "not an enigma-risk save"),
        ({"game": "chess"}, 'game of "chess"'),
        ({"chance": 5}, '"chance" must be text'),
        ({"id": "../elsewhere"}, '"id" must be hexadecimal'),
        ({"setup": {}}, "is missing"),
        ({"moves": [1]}, 'each of "moves" must be text'),
        ({"moves": ["screen RGY", "lever"]}, 'move 2, "lever", is not legal: Set 3 more lights'),
        ({"moves": ["dance"]}, 'no move called "dance"'),
    ],
)
def test_a_bad_save_is_refused_with_the_cause(tmp_path, change, reason):
    (tmp_path / "game").write_text(json.dumps(saves.snapshot(new_enigma()) | change))
    with pytest.raises(Refusal, match=reason):
        saves.restore(tmp_path / "game")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n", "it is not text"),
        (b'Here it is:\n{"format": "enigma-risk save"}', "other text before"),
        (b'{"format": "enigma-ri', "cut off"),
        (b'{\n"format" 1}', "damaged at line 2"),
        (b'{"a":' + b"[" * 90_000, "nested too deeply"),
        (b'{"a": ' + b"9" * 5000 + b"}", "too long"),
        (b'{"moves": [], "moves": ["tick"]}', '"moves" twice'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_the_cause(tmp_path, content, reason):
    (tmp_path / "game").write_bytes(content)
    with pytest.raises(Refusal, match=reason):
        saves.restore(tmp_path / "game")


def test_what_is_no_file_is_refused(tmp_path):
    with pytest.raises(Refusal, match="folder"):
        saves.restore(tmp_path)
    with pytest.raises(Refusal, match=r"no such file|cannot find|not found"):
        saves.restore(tmp_path / "gone")


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "game.ersave"
    saves.save(new_enigma(), path)
    before = path.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="no space left"):
        saves.save(new_risk(), path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def resaved(text):
    """As editors and mail programs leave a file."""
    backwards = json.dumps(dict(reversed(json.loads(text).items())), ensure_ascii=False)
    yield text.replace("\n", "\r\n").encode()
    yield b"\n\n" + backwards.encode() + b"\r\n"
    for encoding in "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252":
        yield backwards.encode(encoding)
    yield unicodedata.normalize("NFD", backwards).encode()


def test_a_resaved_file_opens_the_same(tmp_path):
    players = [Player("Zoë {$x", "Red"), Player("Ångström", "Cyan")]
    game = played(Risk(built_in("world-40"), Rules(), players, Chance(1)), Random(1), 80)
    path = tmp_path / "été à Zürich.ersave"
    for content in resaved(saves.encode(saves.snapshot(game)).decode()):
        path.write_bytes(content)
        assert saves.restore(path).state == game.state


def test_resaved_preferences_open_the_same(home):
    preferences.store("name", "Zoë", pytest.fail)
    path = home / "preferences.json"
    for content in resaved(path.read_text()):
        path.write_bytes(content)
        assert tidy(preferences.load(pytest.fail).name) == "Zoë"


def test_a_preference_that_is_not_known_is_named_and_kept_whatever_the_files_date(home):
    preferences.store("animation", "brisk", pytest.fail)
    os.utime(path := home / "preferences.json", (0, 0))
    before, causes = path.read_bytes(), []
    preferences.store("sound", False, lambda _, cause: causes.append(str(cause)))
    assert path.read_bytes() == before
    assert causes[0].endswith(f'{path}: there is no animation speed "brisk"')


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(saves.LARGEST + 1)
    with pytest.raises(Refusal, match="limit of 32 MB"):
        saves.restore(tmp_path / "huge")


@pytest.mark.parametrize("new", [new_enigma, new_risk])
def test_every_damaged_save_loads_legally_or_is_refused(tmp_path, new):
    outcomes = damaged_saves(new, tmp_path / "game", moves=40, mutations=500)
    assert outcomes["cut", "loaded"] == 1  # the one that lacks only its last line end
    assert outcomes["mutated", "refused"] > outcomes["mutated", "loaded"] > 0


@pytest.mark.parametrize("padding", [b"\x1a", b"\0" * 3])
def test_a_save_with_padding_after_its_end_opens(tmp_path, padding):
    game, path = played(new_risk(), Random(1), 20), tmp_path / "game.ersave"
    saves.save(game, path)
    path.write_bytes(path.read_bytes() + padding)
    assert saves.restore(path).state == game.state
