"""Maps as people send them: from spreadsheets, in old encodings, and with comments."""

import csv
import io
import json
import re
from pathlib import Path
from random import Random

import pytest

from enigma_risk import cli
from enigma_risk.models.risk.mechanics import turns
from enigma_risk.storage import maps, saves
from enigma_risk.storage.maps import sections
from tests.games import played
from tests.small_maps import CONQUEST, DOMINATION, either_format, game_on, meaning, read

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("name", ["Isles.zip", "excel.map", "dec.map", "hash.map", "domspace.map"])
def test_each_form_gives_the_same_counts(name, capsys):
    assert cli.main(["check", "--json", str(SAMPLES / name)]) == 0
    found = json.loads(capsys.readouterr().out)
    assert [found[key] for key in ("territories", "continents", "borders")] == [3, 2, 2]
    assert found["warnings"] == ["the map names no picture"]


@pytest.mark.parametrize("name", ["no-coordinates.map", "no-coordinates-conquest.map"])
def test_a_map_without_coordinates_is_laid_out_from_its_borders(name, tmp_path):
    board, warnings = maps.read(SAMPLES / name)
    assert [land.title for land in board.territories] == ["Cove", "Hill", "Marsh"]
    assert "laid out from its borders" in warnings[-1]
    saves.save(game_on(board), tmp_path / "game")
    assert meaning(saves.restore(tmp_path / "game").state.board) == meaning(board)


@pytest.mark.parametrize("name", ["cp1251.map", "mixed.map"])
def test_a_map_that_is_not_unicode_says_how_to_mend_it(name):
    board, warnings = maps.read(SAMPLES / name)
    assert len(board) == 3
    assert "is read as Windows-1252" in warnings[0]
    assert "save it as UTF-8" in warnings[0]


@pytest.mark.parametrize(
    ("name", "titles", "read_as"),
    [
        ("utf8-chinese.map", ["凉州", "扬州"], []),
        ("cp1252-as-latin1.map", ["Pier™", "Coast"], ["Windows-1252"]),
        ("mac-roman.map", ["Grünfeld", "Königshöhe"], ["Mac Roman"]),
    ],
    ids=range(3),
)
def test_names_are_read_in_their_own_encoding(name, titles, read_as):
    board, warnings = maps.read(SAMPLES / name)
    assert [land.title for land in board.territories[:2]] == titles
    assert re.findall("read as (.*?);", "".join(warnings)) == read_as


@either_format
@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_a_code_page_gives_the_same_board(path, text, encoding):
    text = text.replace("Skerry", "L’Œuf")
    expected = meaning(read(path, text).board)
    assert meaning(read(path, text.encode(encoding)).board) == expected


def test_decomposed_accents_in_a_save():
    board = saves.restore(SAMPLES / "decomposed-accents.ersave").state.board
    assert "C\xf4te" in [land.title for land in board.territories]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_a_map_that_went_through_a_spreadsheet(path, separator, quoting):
    expected = meaning(read(path, CONQUEST).board)
    rows = [(line.split(",") + [""] * 8)[:8] for line in CONQUEST.splitlines()]
    csv.writer(sheet := io.StringIO(), delimiter=separator, quoting=quoting).writerows(rows)
    board, warnings = read(path, sheet.getvalue())
    assert (meaning(board), warnings) == (expected, [])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        *((CONQUEST, name) for name in ("#1", "# 1", "A;B", '"Big" Isle', "A # B")),
        *((DOMINATION, name) for name in ("#", "//", "#1", "A;B", "A\xa0B", "A B", "A,B", "50%")),
    ],
    ids=range(13),
)
def test_a_name_may_hold_punctuation(path, text, name):
    board, warnings = read(path, text.replace("Skerry", name).replace("Outer_Isles", name))
    assert (board.territories[3].title, warnings) == (name.replace("\xa0", " "), [])
    assert [each.bonus for each in board.continents] == [2, 0]


def test_a_line_may_be_commented_out_or_end_in_a_comment(path):
    expected = meaning(read(path, CONQUEST).board)
    for text in (
        CONQUEST + "# Sunk:\n#Mu,1,1,Öland,7\n",
        CONQUEST + "#Mu,1,1,Pacific,7\n",
        CONQUEST + "//Mu,1,1,Öland,Lemuria\n//Lemuria,2,2,Öland,Mu\n",
        DOMINATION.replace("\n9 7", "\n#5 Mu 1 1 1\n9 7").replace("puce", "puce # 3 once"),
        DOMINATION.replace("1 5 5", "1 5 5;1 2 3").replace("\n4 9", "\n4 9 # the 1 way"),
    ):
        board, warnings = read(path, text)
        assert (meaning(board), warnings) == (expected, [])


@pytest.mark.parametrize("name", ["#Mu", "// Mu"])
def test_a_whole_territory_is_no_comment_though_none_borders_it(path, name):
    board, warnings = read(path, f"{CONQUEST}{name},1,1,Öland,7\n")
    assert board.territories[4][1:] == (name, 0, (2,))
    assert warnings[0].startswith(f'line 15: "{name}" is taken as a territory')


def test_a_continent_may_be_in_quotes(path):
    expected = meaning(read(path, CONQUEST).board)
    assert meaning(read(path, CONQUEST.replace("Outer Isles", '"Outer Isles"')).board) == expected


def test_a_penalty_never_takes_the_bonus_below_nothing(path, tmp_path):
    board, _ = read(path, DOMINATION.replace("Isles 0", "Isles -9"))
    game = played(game_on(board), Random(1), 20)
    for owners, total in ((0, 0, 0, 1), 5), ((1, 0, 0, 0), 0):
        assert turns.bonus(game.state._replace(owners=owners), 0).total == total
    saves.save(game, tmp_path / "game")
    assert saves.restore(tmp_path / "game").state.board.continents[1].bonus == -9


def test_a_pile_of_accents_is_cut_short_before_it_is_composed(path):
    board, _ = read(path, DOMINATION.replace("Skerry", "x" + "\u0301\u0316" * 20_000))
    assert len(board.territories[3].title) == 31


def test_lines_are_numbered_whatever_ends_them():
    found = sections.split("a\r\r\nb\r\rc\n" + "\r" * 100_000 + "d")
    assert found == {"": [(1, "a"), (2, "b"), (4, "c"), (100_005, "d")]}
