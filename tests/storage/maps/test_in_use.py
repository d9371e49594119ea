"""A map once it is read: adding it, saving a game on it, and the command line."""

import base64
import io
import json
import re
import zlib
from itertools import product
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from enigma_risk import cli
from enigma_risk.models.errors import Refusal
from enigma_risk.models.risk import embedded_map
from enigma_risk.storage import last_setup, maps, records, saves
from tests.games import played
from tests.small_maps import (
    CONQUEST,
    DOMINATION,
    REGIONS,
    game_on,
    meaning,
    picture,
    read,
)


def test_adding_copies_the_picture_and_overwrites_nothing(path, home):
    assert maps.listing() == []
    first_board, _ = read(path, CONQUEST)
    first = maps.add(path)
    assert maps.add(path) == maps.add(first) == first
    picture(["white"] * 4, "red").resize((40, 20)).save(path.with_name("Isles.BMP"))
    second = maps.add(path)
    by_hand = home / "maps" / "atoll.MAP"
    for each in by_hand, home / "maps" / "._atoll.map":
        each.write_text("not parsed")
    assert maps.listing() == [by_hand, first, second]
    assert meaning(maps.read(first).board) == meaning(first_board)
    assert maps.read(second).board.plan.size == (40, 20)


def test_a_folder_is_not_listed_as_a_map(path):
    read(named_like_a_zip := path.with_name("Isles.zip.map"), CONQUEST)
    assert [maps.add(named_like_a_zip)] == maps.listing()


def test_an_unplayable_map_is_not_added(path, home):
    path.write_text("[Territories]")
    with pytest.raises(Refusal):
        maps.add(path)
    assert not home.exists()


def test_a_save_opens_without_the_map(path, tmp_path):
    game = played(game_on(read(path, CONQUEST).board), Random(1), 12)
    assert game.setup["board"] is game.setup["board"]
    saves.save(game, tmp_path / "game")
    path.unlink()
    copy = saves.restore(tmp_path / "game")
    assert meaning(copy.state.board) == meaning(game.state.board)
    assert copy.state[1:] == game.state[1:]


@pytest.mark.parametrize("version", [1, 2])
def test_the_sample_saves_with_a_map_still_open(version):
    game = saves.restore(Path(__file__).parents[1] / "samples" / f"risk-map-{version}.ersave")
    board = game.state.board
    assert (board.title, board.plan.regions, len(game.moves)) == ("Isles", REGIONS, 12)
    assert board.names == ("O1", "O2", "I1", "I2")  # which no map is given any longer


def test_the_authors_picture_is_added_with_the_map_and_travels_in_its_save(path, tmp_path):
    picture(["tan"] * 4, "teal").save(path.with_name("isles_pic.png"))
    board, _ = read(path, DOMINATION)
    saves.save(game_on(maps.read(maps.add(path)).board), tmp_path / "game")
    assert saves.restore(tmp_path / "game").state.board.picture == board.picture != b""
    sample = saves.restore(Path(__file__).parents[1] / "samples" / "risk-map-picture-3.ersave")
    assert Image.open(io.BytesIO(sample.state.board.picture)).size == (40, 10)


@pytest.mark.parametrize("text", [None, 7, "A", "é", "AAAA" * 133_334], ids=range(5))
def test_a_save_with_a_bad_or_oversized_picture_opens_without_it(path, text):
    board = read(path, CONQUEST).board
    copy = embedded_map.unpack({**embedded_map.pack(board), "picture": text})
    assert (meaning(copy), copy.picture) == (meaning(board), b"")


def test_a_map_remembered_by_an_earlier_release_gets_new_codes_for_the_next_game(home):
    old = saves.restore(Path(__file__).parents[1] / "samples" / "risk-map-2.ersave")
    records.write(home / "risk-setup.json", last_setup.FORMAT, {"setup": old.setup})
    board = last_setup.load("risk-setup.json", pytest.fail).game.start.board
    assert (board.names, board.plan) == (("L1", "L2", "U1", "U2"), old.start.board.plan)


def test_any_value_in_an_embedded_map_may_be_wrong(path):
    text = saves.encode(saves.snapshot(game_on(read(path, CONQUEST).board))).decode()
    scraps = "null", "-1", "0", "99999", '""', '"O1"', '"I"', '"NO"', '"\\ud800"', "[]"
    values = list(re.finditer(r'("[^"\n]*"|[0-9]+)(?=,?\n)', text))
    for value, scrap in product(values, scraps):
        try:
            game = saves.rebuild(json.loads(text[: value.start()] + scrap + text[value.end() :]))
        except Refusal as refusal:
            assert str(refusal).isprintable()
        else:
            saves.encode(saves.snapshot(played(game, Random(1), 15)))


@pytest.mark.parametrize(
    "regions",
    [b"", REGIONS[1:], REGIONS * 9999, b"\5" + REGIONS[1:], REGIONS.replace(b"\4", b"\0")],
    ids=["none", "short", "bomb", "stranger", "shapeless"],
)
def test_embedded_regions_must_fit_the_board(path, regions):
    data = embedded_map.pack(read(path, CONQUEST).board)
    with pytest.raises(Refusal, match="its map is damaged"):
        embedded_map.unpack({**data, "regions": base64.b64encode(zlib.compress(regions)).decode()})


def test_check_tells_a_map_from_a_save_by_content(path, capsys):
    misnamed = path.with_suffix(".ersave")
    board, warnings = read(misnamed, DOMINATION.replace("4 9", "4 9 1"))
    assert cli.main(["check", str(misnamed), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "title": "Isles",
        "territories": 4,
        "continents": 2,
        "borders": 5,
        "one_way": 1,
        "picture": True,
        "missions": 0,
        "warnings": warnings,
    }
    saves.save(game_on(board), path)
    assert cli.main(["check", str(path)]) == 0
    assert "A game of Risk" in capsys.readouterr().out


def test_the_arena_plays_on_a_map(path, capsys):
    read(path, CONQUEST)
    arguments = ["arena", "easy", "hard", "--rules=board", "--games=1", "--json", f"--map={path}"]
    assert cli.main(arguments) == 0
    assert sum(json.loads(capsys.readouterr().out)["wins"]) == 1
    path.unlink()
    assert cli.main(arguments) == 1
    assert "Isles.map" in capsys.readouterr().err
