"""The built-in boards, and random worlds."""

import json
from hashlib import sha256
from random import Random

import pytest

from enigma_risk import cli
from enigma_risk.models.errors import Refusal
from enigma_risk.models.risk import embedded_map
from enigma_risk.models.risk.board import Board, reached
from enigma_risk.storage import boards, random_world, saves
from tests.games import played
from tests.small_maps import game_on, meaning


def check_design(board):
    assert len(reached(board.neighbours, 0)) == len(board)
    assert all(
        land in board.neighbours[n] for land, near in enumerate(board.neighbours) for n in near
    )
    assert len({land.title for land in board.territories}) == len(board)
    for continent in board.continents:
        inside = [[n for n in near if n in continent.members] for near in board.neighbours]
        assert reached(inside, continent.members[0]) == set(continent.members)
        assert {board.names[land][0] for land in continent.members} == {continent.name}
        assert len(continent.members) >= 3
        assert 1 <= continent.bonus <= len(continent.members)


@pytest.mark.parametrize("name", boards.BUILT_IN)
def test_a_built_in_board_is_sound_and_is_saved_by_name(name, tmp_path):
    check_design(board := boards.built_in(name))
    game = played(game_on(board), Random(1), 20)
    saves.save(game, tmp_path / "game")
    data = json.loads((tmp_path / "game").read_bytes())
    assert data["setup"]["board"] == name
    assert saves.restore(tmp_path / "game").state == game.state


@pytest.mark.parametrize(
    ("size", "seed"), [*((12, n) for n in range(6)), (13, 0), (20, 1), (42, 999_999), (150, 2)]
)
def test_a_random_world_is_sound_and_travels_in_its_save(size, seed):
    check_design(board := random_world.make(size, seed))
    assert (len(board), random_world.size_and_seed(board)) == (size, (size, seed))
    assert meaning(embedded_map.unpack(embedded_map.pack(board))) == meaning(board)


@pytest.mark.parametrize("title", ["Random 3-1", "Random 42-1000000"])
def test_a_map_with_a_title_that_no_random_world_has_is_not_taken_for_one(title):
    assert random_world.size_and_seed(Board("", title, [], [])) is None


def test_a_seed_gives_the_same_world_everywhere_and_another_seed_another():
    def digest(name):
        board = boards.named(name)
        return sha256(
            repr([*map(tuple, board.territories + board.continents)]).encode()
        ).hexdigest()

    assert digest("random-20-7")[:12] == "3494661bde1e"
    assert digest("random-20-8") != digest("random-20-7")


@pytest.mark.parametrize(("name", "size"), [("Britain", 20), ("random", 42), ("random-15-3", 15)])
def test_a_board_by_name(name, size):
    assert len(boards.named(name)) == size


@pytest.mark.parametrize(
    ("name", "reason"),
    [("moon", "choose world-40"), ("random-11", "12 to 150"), ("random-20-1000000", "999,999")],
)
def test_a_wrong_name_is_told_the_choices(name, reason):
    with pytest.raises(Refusal, match=reason):
        boards.named(name)


@pytest.mark.parametrize("name", ["britain", "random-12-4"])
def test_the_arena_plays_on_a_board(name, capsys):
    assert cli.main(f"arena easy normal --rules board --games 1 --json --board {name}".split()) == 0
    assert sum(json.loads(capsys.readouterr().out)["wins"]) == 1
