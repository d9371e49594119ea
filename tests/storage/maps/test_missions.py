"""The missions in a Domination map's .cards file."""

import json
import zipfile

import pytest

from enigma_risk import cli
from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.mission import Mission
from enigma_risk.models.risk.players import COLOURS, Player
from enigma_risk.models.risk.rules import Rules
from enigma_risk.storage import maps, saves
from tests.small_maps import DOMINATION, read

# A continent without territories comes first, so the file's numbers are not the board's.
MAP = (
    DOMINATION.replace("[files]", "[files]\ncrd ISLES.cards")
    .replace("Outer_Isles", "Mu 1\nOuter_Isles")
    .replace("7 2", "7 3")
    .replace("Skerry 2", "Skerry 3")
)
CARDS = """\
[cards]
Infantry 1
wildcard

[missions]
; player, territories, armies, continents
0\t0 0\t3 0 0\tConquer the Outer Isles; quickly.
0 0 0 1 * 0 Conquer Öland and another.
0 3 2 0 0 0 Hold three, with two armies on each.
2 4 0 0 0 0
"""
MISSIONS = (
    Mission((1,)),
    Mission((0,), others=1),
    Mission(territories=3, armies=2),
    Mission(territories=4, rival=1),
)


@pytest.fixture
def path(path):
    path.with_name("Isles.cards").write_text(CARDS, encoding="utf-8")
    path.write_text(MAP, encoding="utf-8")
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_missions_are_read(path, encoding):
    path.with_name("Isles.cards").write_bytes(CARDS.replace("\n", "\r\n").encode(encoding))
    board, [warning] = maps.read(path)
    assert board.missions == MISSIONS
    assert '"Mu" has no territories' in warning


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("0 0 0 * 0 0", "*"),
        ("0 0 0 0 * 0", "*+*"),
        ("0 0 0 * 1 0", "L"),
        ("0 0 0 * 1 3", "L+U"),
        ("0 0 0 1 1 0", "L"),
        ("0 3 2 1 0 0", "L|3x2"),
        ("0 3 0 1 0 0", "L"),
        ("2 3 1 1 * 0", "out2+L+*|3x1"),
    ],
)
def test_a_line_means_what_it_does_in_domination(path, line, word):
    path.with_name("Isles.cards").write_text(f"[missions]\n{line}", encoding="utf-8")
    board = maps.read(path).board
    assert board.missions == (Mission.from_word(word, board.continent_names),)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("0 0 0 1", "a mission is player, territories"),
        ("0 0 0 1 2 Take two of them", '"Take" is not a number'),
        ("0 -1 0 1 0 0", '"-1" is not a number'),
        ("7 3 1 0 0 0", "there is no player 7"),
        ("0 5 1 0 0 0", "asks for 5 territories, and the map has 4"),
        ("0 2 10000 0 0 0", "at most 9,999 armies"),
        ("0 0 0 2 0 0", "there is no continent 2"),
        ("0 0 0 1 0 *", "more continents than the map has"),
        ("0 0 5 0 0 0", "asks for nothing"),
    ],
)
def test_a_faulty_mission_is_a_warning(path, line, cause):
    path.with_name("Isles.cards").write_text(CARDS + line, encoding="utf-8")
    board, warnings = maps.read(path)
    assert board.missions == MISSIONS
    assert warnings[-1].startswith('the mission on line 11 of "ISLES.cards" is left out')
    assert cause in warnings[-1]


def test_a_missing_file_is_ordinary_and_an_unusable_one_is_a_warning(path):
    board, warnings = read(path, MAP.replace("ISLES.cards", "risk.cards"))
    assert (board.missions, len(warnings)) == ((), 1)
    board, warnings = read(path, MAP.replace("ISLES.cards", "../download/Isles.cards"))
    assert not board.missions
    assert "only files in its own folder" in warnings[-1]


def test_they_are_counted_in_a_zip_and_added_with_the_map(path, tmp_path, capsys):
    with zipfile.ZipFile(archive := tmp_path / "Isles.zip", "w") as file:
        for each in path.parent.iterdir():
            file.write(each, f"Isles/{each.name}")
    assert cli.main(["check", str(archive), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["missions"] == 4
    assert maps.read(maps.add(archive)).board.missions == MISSIONS


def test_a_game_of_missions_carries_them_in_its_save(path, tmp_path):
    board = maps.read(path).board
    players = [Player(colour, colour) for colour in COLOURS[:3]]
    saves.save(Risk(board, Rules(victory="missions"), players, Chance(1)), tmp_path / "game")
    assert saves.restore(tmp_path / "game").state.board.missions == MISSIONS
