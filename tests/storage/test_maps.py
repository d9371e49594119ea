import base64
import io
import json
import re
import zlib
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_uppercase

import pytest
from PIL import Image, ImageDraw

from enigma_risk import cli
from enigma_risk.models.chance import Chance
from enigma_risk.models.errors import Refusal
from enigma_risk.models.risk import carried, commands
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.players import Player
from enigma_risk.models.risk.rules import SETS
from enigma_risk.storage import maps, saves
from enigma_risk.storage.maps import shapes, short_names
from tests.games import played
from tests.ordeals import mutated

CONQUEST = """\
[Map]
author=Nobody
image=ISLES.bmp

[Continents]
Öland=2
Outer Isles=0

[Territories]
Côte,5,5,Öland,north cape,7
 North Cape ,15,5,öland,Côte,7

7,25,5,Outer Isles,CÔTE,North Cape,Skerry
Skerry,35,5,Outer Isles,7
"""
DOMINATION = """\
; The same map
name Isles

[files]
pic isles_pic.png
map isles.gif

[continents]
Öland 2 puce
Outer_Isles 0 #80ff8f

[countries]
1 Côte 1 5 5
2 North_Cape 1 15 5
9 7 2 25 5
4 Skerry 2 35 5 ; out of order

[borders]
1 2 9
2 1 9
9 1 2 4
4 9
"""
REGIONS = b"".join(bytes([n]) * 9 + b"\0" for n in (1, 2, 3, 4)) * 9 + bytes(40)
either_format = pytest.mark.parametrize("text", [CONQUEST, DOMINATION], ids=["cq", "dom"])


def picture(colours, sea):
    image = Image.new("RGB", (40, 10), sea)
    for number, colour in enumerate(colours):
        image.paste(colour, (10 * number, 0, 10 * number + 9, 9))
    return image


@pytest.fixture
def path(tmp_path):
    """Where the map goes, beside a picture for each format."""
    folder = tmp_path / "download"
    folder.mkdir()
    picture(["white"] * 4, "navy").save(folder / "Isles.BMP")
    picture([(70, 0, blue) for blue in (1, 2, 9, 4)], "white").save(folder / "isles.gif")
    return folder / "Isles.map"


def read(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return maps.read(path)


def meaning(board):
    lands = [land._replace(title=land.title.lower()) for land in board.territories]
    return lands, [each._replace(title=each.title.lower()) for each in board.continents], board.plan


def chain(lands, continents):
    groups = "".join(f"Land {n}=1\n" for n in range(continents))
    rows = (
        f"{n},{n},0,Land {n % continents},{(n + 1) % lands},{(n - 1) % lands}\n"
        for n in range(lands)
    )
    return f"[Continents]\n{groups}[Territories]\n{''.join(rows)}"


def game_on(board):
    players = [Player("Ann", "Red"), Player("Bo", "Green")]
    return Risk(board, SETS["board"].rules, players, Chance(1))


@either_format
def test_both_formats_give_the_same_board(path, text):
    board, warnings = read(path, text)
    assert (board.name, board.title, warnings) == ("", "Isles", [])
    assert board.territories == (
        ("O1", "Côte", 0, (1, 2)),
        ("O2", "North Cape", 0, (0, 2)),
        ("I1", "7", 1, (0, 1, 3)),
        ("I2", "Skerry", 1, (2,)),
    )
    assert board.continents == (("O", "Öland", 2, (0, 1)), ("I", "Outer Isles", 0, (2, 3)))
    assert board.plan == (((5, 5), (15, 5), (25, 5), (35, 5)), (40, 10), REGIONS)


@either_format
def test_a_map_means_the_same_however_it_is_saved(path, text):
    expected = meaning(read(path, text).board)
    edits = [
        text.upper(),
        text.lower(),
        text.rstrip(),
        text.replace("Côte", "Co\u0302te", 1),
        text.replace(" ", " \t").replace(",", " , ").replace("=", " = "),
        text.replace(" ", "\xa0"),
        *(text.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", " \n\n\t", "\n; note\n")),
    ]
    encodings = "latin-1", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"
    for content in *edits, *map(text.encode, encodings), text + "\x1a":
        board, warnings = read(path, content)
        assert (meaning(board), warnings) == (expected, [])


@pytest.mark.parametrize(
    ("text", "old", "new", "warning"),
    [
        (CONQUEST, "Isles,7", "Isles,7,7,", 'line 14: "Skerry" lists "7" twice'),
        (CONQUEST, "Isles,7", "Isles,7,Skerry", 'line 14: "Skerry" borders itself'),
        (CONQUEST, "Isles,7", "Isles,7,Mu", 'line 14: "Skerry" borders "mu", which is not'),
        (CONQUEST, "Isles,7", "Isles", 'line 14: "Skerry" has no way out'),
        (CONQUEST, ",Skerry", "", 'line 14: the rest of the map has no way to "Skerry"'),
        (CONQUEST, "=0", "=0\nMu=9", 'line 8: "Mu" has no territories'),
        (CONQUEST, "[Map]", "[Cards]\n[Map]", 'line 1: the section "cards" is ignored'),
        (DOMINATION, "4 9", "4 9 1", 'line 22: the border from "Skerry" to "Côte" is one-way'),
        (DOMINATION, "4 9", "4 9\n5 1", 'line 23: there is no territory "5"'),
        (DOMINATION, "1 15 5", "1", 'line 14: "North Cape" has no x,y'),
        (DOMINATION, "1 15 5", "1 15 99", 'line 14: "North Cape" has no x,y'),
    ],
    ids=range(11),
)
def test_a_quirk_is_a_warning(path, text, old, new, warning):
    board, warnings = read(path, text.replace(old, new))
    assert any(each.startswith(warning) for each in warnings), warnings
    assert (len(board), len(board.continents), board.plan.points[1]) == (4, 2, (15, 5))


def test_borders_are_directed_and_titles_may_repeat(path):
    board, _ = read(path, DOMINATION.replace("4 9", "4 1").replace("Skerry", "Côte"))
    assert board.neighbours == ((1, 2), (0, 2), (0, 1, 3), (0,))


def test_many_warnings_of_a_kind_are_cut_short(path):
    _, warnings = read(path, CONQUEST.replace("Isles,7", "Isles" + ",7" * 100))
    assert len(warnings) == 5
    assert warnings[-1].endswith("(and 94 more like this)")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "it is empty"),
        ("Dear Sir", "it has neither"),
        ("[Territories]", "at least 2"),
        (CONQUEST + "[countries]", "line 15: a map has [Territories] or [countries]"),
        (CONQUEST.replace("=2", "=two"), 'line 6: a bonus must be a whole number, not "two"'),
        (CONQUEST.replace("=2", "=-2"), "line 6: a bonus is from 0 to 999"),
        (CONQUEST.replace("=2", ""), "line 6: a continent is name=bonus"),
        (CONQUEST.replace("35,5,", "35,"), "line 14: y must be a whole number"),
        (CONQUEST.replace("5,Öland", "5,Mu"), 'line 10: there is no continent "mu"'),
        (CONQUEST + "SKERRY,1,1,Öland,7", 'line 15: territory "skerry" is already on line 14'),
        (CONQUEST + "Mu,1,1,Öland", "line 15: the map is in pieces"),
        (DOMINATION.replace("North_", "North "), "line 14: a country is id name continent x y"),
        (DOMINATION.replace("4 Skerry", "02 Skerry"), 'line 16: territory "2" is already'),
        (DOMINATION.replace("Skerry 2", "Skerry 0"), 'line 16: there is no continent "0"'),
        (DOMINATION.partition("[borders]")[0], "line 14: the map is in pieces"),
        (chain(256, 1), "line 259: 256 territories are over the limit of 255"),
        (CONQUEST + " " * 1_000_000, "larger than the limit of 1 MB"),
    ],
    ids=range(17),
)
def test_an_unplayable_map_is_refused_with_the_line(path, content, reason):
    with pytest.raises(Refusal, match=re.escape(reason)):
        read(path, content)


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB"])
def test_a_flood_goes_round_corners_but_not_across_them(path, mode):
    random = Random(mode)
    image = picture(["white"] * 4, "black")
    for _ in range(110):
        image.putpixel((random.randrange(40), random.choice([0, 1, 2, 3, 4, 6, 7, 8])), (0, 0, 0))
    image.convert(mode).save(path.with_name("Isles.BMP"))
    for number in range(4):
        ImageDraw.floodfill(image, (10 * number + 5, 5), (number + 1, 0, 0))
    expected = image.getchannel("R").tobytes().replace(b"\xff", b"\0")
    assert read(path, CONQUEST).board.plan.regions == expected


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gone.bmp", "it is not in the map's folder"),
        ("../download/Isles.BMP", "only files in its own folder"),
        ("C:\\Isles.BMP", "only files in its own folder"),
        ("Isles.map", "it is not a BMP"),
        ("cut.bmp", "it is damaged"),
        ("blank.png", '"Côte" and "North Cape" share one shape'),
        ("small.jpg", '"North Cape" lies outside it'),
    ],
)
def test_an_unusable_picture_is_a_warning(path, name, cause):
    path.with_name("cut.bmp").write_bytes(path.with_name("Isles.BMP").read_bytes()[:99])
    Image.new("RGB", (40, 10)).save(path.with_name("blank.png"))
    Image.new("RGB", (9, 9)).save(path.with_name("small.jpg"))
    board, [warning] = read(path, CONQUEST.replace("ISLES.bmp", name))
    assert warning.startswith("line 3: ")
    assert cause in warning
    assert board.plan[1:] == ((0, 0), b"")


def test_a_picture_must_show_every_territory(path):
    picture([(1, 1, 1)], "white").save(path.with_name("isles.gif"))
    assert 'no shape for "North Cape"' in read(path, DOMINATION).warnings[0]


def test_a_fill_is_given_up_rather_than_take_for_ever(path, monkeypatch):
    monkeypatch.setattr(shapes, "_MOST_RUNS", 20)
    assert "too intricate" in read(path, CONQUEST).warnings[0]


def test_a_link_out_of_the_folder_is_not_followed(path):
    outside = path.with_name("Isles.BMP").rename(path.parent.parent / "private.bmp")
    try:
        path.with_name("Isles.BMP").symlink_to(outside)
    except OSError:
        pytest.skip("this user can't make links")
    assert "a link out of" in read(path, CONQUEST).warnings[0]


@pytest.mark.parametrize("size", [(4097, 1), (2001, 2000)])
def test_a_huge_picture_is_refused_from_its_header(path, size):
    Image.new("1", size).save(whole := io.BytesIO(), "BMP")
    path.with_name("Isles.BMP").write_bytes(whole.getvalue()[:70])
    with pytest.raises(Refusal, match=r"line 3: .* over the limit"):
        read(path, CONQUEST)


@pytest.mark.parametrize("continents", [1, 9, 26, 27, 255])
def test_short_names_are_unique_and_survive_a_save(path, continents):
    board, _ = read(path, chain(255, continents))
    assert len(set(board.names)) == 255
    for continent in board.continents[:26]:
        assert board.names[continent.members[0]] == continent.name + "1"
    assert meaning(carried.unpack(carried.pack(board))) == meaning(board)


def test_no_short_name_or_pair_of_them_spells_a_command():
    names = {name for each in ascii_uppercase for name in short_names.names([each], [0] * 27)}
    for name in names:
        for text, command in (
            (name, ("", (name,), None)),
            (f"{name} 15", ("", (name,), 15)),
            (f"{name} ALL", ("", (name,), "ALL")),
            (f"BLITZ {name}{name} HALF", ("BLITZ", (name, name), "HALF")),
        ):
            assert commands.parse(text) == command
    for word in *commands.WORDS, "EXIT", "HALF", "ODDS", "ALL", "BLITZ":
        assert len(word) > 4 or word[:2] not in names


@either_format
def test_a_mutated_map_is_refused_or_sound_and_never_crashes(path, text):
    random, outcomes = Random(8), Counter()
    for _ in range(200):
        try:
            board, _ = read(path, mutated(text.encode(), random))
        except Refusal as refusal:
            assert str(refusal).isprintable()
            outcomes["refused"] += 1
        else:
            assert meaning(carried.unpack(carried.pack(board))) == meaning(board)
            played(game_on(board), random, 10)
            outcomes["read"] += 1
    assert min(outcomes["read"], outcomes["refused"]) > 25


@either_format
def test_no_cut_or_lost_or_doubled_line_changes_the_game_unnoticed(path, text):
    expected, lines = meaning(read(path, text).board), text.splitlines(keepends=True)
    slips = [text[:length] for length in range(len(text))]
    for number, times in product(range(len(lines)), (0, 2)):
        slips.append("".join([*lines[:number], lines[number] * times, *lines[number + 1 :]]))
    for slip in slips:
        try:
            board, warnings = read(path, slip)
        except Refusal:
            continue
        # Cut just before the first mention of Skerry, the file is a flawless map without it.
        flawless = slip.rstrip(",").endswith("CÔTE,North Cape")
        assert warnings or flawless or meaning(board) == expected, slip


@pytest.mark.parametrize("name", ["Isles.BMP", "isles.gif"])
def test_a_mutated_picture_never_crashes(path, name):
    random, content = Random(8), path.with_name(name).read_bytes()
    path.write_text(CONQUEST if "BMP" in name else DOMINATION, encoding="utf-8")
    for _ in range(80):
        path.with_name(name).write_bytes(mutated(content[:70], random) + content[70:])
        try:
            carried.unpack(carried.pack(maps.read(path).board))
        except Refusal as refusal:
            assert "over the limit" in str(refusal)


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


def test_the_sample_save_with_a_map_still_opens():
    game = saves.restore(Path(__file__).parent / "samples" / "risk-map-1.ersave")
    board = game.state.board
    assert (board.title, board.plan.regions, len(game.moves)) == ("Isles", REGIONS, 12)


def test_any_value_in_a_carried_map_may_be_wrong(path):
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
def test_carried_regions_must_fit_the_board(path, regions):
    data = carried.pack(read(path, CONQUEST).board)
    with pytest.raises(Refusal, match="its map is damaged"):
        carried.unpack({**data, "regions": base64.b64encode(zlib.compress(regions)).decode()})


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
        "warnings": warnings,
    }
    saves.save(game_on(board), path)
    assert cli.main(["check", str(path)]) == 0
    assert "A game of Risk" in capsys.readouterr().out


def test_the_arena_plays_on_a_map(path, capsys):
    read(path, CONQUEST)
    arguments = ["arena", "easy", "hard", "--games", "1", "--json", "--map", str(path)]
    assert cli.main(arguments) == 0
    assert sum(json.loads(capsys.readouterr().out)["wins"]) == 1
    path.unlink()
    assert cli.main(arguments) == 1
    assert "Isles.map" in capsys.readouterr().err
