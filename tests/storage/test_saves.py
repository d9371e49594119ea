import json
import os
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enigma_risk.models.errors import Refusal
from enigma_risk.storage import saves
from tests.games import new_enigma, new_risk, played

SAMPLES = Path(__file__).parent / "samples"
either_game = st.sampled_from([new_enigma, new_risk])


def copy_of(game):
    return saves.decode(saves.encode(game).decode())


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
        ({"version": 2}, "newer release"),
        ({"format": "other"}, "not an enigma-risk save"),
        ({"game": "chess"}, 'game of "chess"'),
        ({"chance": 5}, '"chance" must be text'),
        ({"setup": {}}, "is missing"),
        ({"moves": [1]}, 'each of "moves" must be text'),
        ({"moves": ["screen RGY", "lever"]}, 'move 2, "lever", is not legal: Set 3 more lights'),
        ({"moves": ["dance"]}, 'no move called "dance"'),
    ],
)
def test_a_bad_save_is_refused_with_the_cause(change, reason):
    data = json.loads(saves.encode(new_enigma())) | change
    with pytest.raises(Refusal, match=reason):
        saves.decode(json.dumps(data))


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n", "not written by"),
        (b'{"format": "enigma-ri', "cut off"),
        (b'{\n"format" 1}', "damaged at line 2"),
        (b'{"a":' + b"[" * 5000, "nested deeper"),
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
    with pytest.raises(Refusal, match=r"no such file|cannot find"):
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
