import re
from collections import Counter
from itertools import product
from random import Random
from string import ascii_uppercase

import pytest

from enigma_risk.controllers.risk.board import grammar
from enigma_risk.controllers.risk.board.actions import BlitzAttack, Pick, Share
from enigma_risk.models.errors import Refusal
from enigma_risk.models.risk import embedded_map
from enigma_risk.storage.maps import short_names
from tests.games import played
from tests.ordeals import mutated
from tests.small_maps import (
    CONQUEST,
    DOMINATION,
    REGIONS,
    chain,
    either_format,
    game_on,
    meaning,
    read,
)


@either_format
def test_both_formats_give_the_same_board(path, text):
    board, warnings = read(path, text)
    assert (board.name, board.title, warnings) == ("", "Isles", [])
    assert board.territories == (
        ("L1", "Côte", 0, (1, 2)),
        ("L2", "North Cape", 0, (0, 2)),
        ("U1", "7", 1, (0, 1, 3)),
        ("U2", "Skerry", 1, (2,)),
    )
    assert board.continents == (("L", "Öland", 2, (0, 1)), ("U", "Outer Isles", 0, (2, 3)))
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
        text.replace("North_", "North\xa0").replace("Outer_", "Outer "),
        text.replace("15", "15.25").replace("=2", "=2.0"),
        *(text.replace("\n", f"\n{note}\n") for note in ("# a, b=c", "#", "// see 2", "# Old 3")),
        *(text.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", " \n\n\t", "\n; note\n")),
    ]
    encodings = "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"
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
        (DOMINATION, "North_Cape", "Cape 2", 'line 14: the name is taken to be "Cape 2"'),
        (CONQUEST, "15,5,", "", 'line 11: "North Cape" has no x,y'),
        (CONQUEST, "15,5,", ",,", 'line 11: "North Cape" has no x,y'),
        (DOMINATION, "1 15 5", "1", 'line 14: "North Cape" has no x,y'),
        (DOMINATION, "1 15 5", "1 15 99", 'line 14: "North Cape" has no x,y'),
    ],
    ids=range(14),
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
        (CONQUEST.replace("ries]", "ries],,x"), 'line 9: "[Territories]" must be alone'),
        (CONQUEST + "[countries]", "line 15: a map has [Territories] or [countries]"),
        (CONQUEST.replace("=2", "=two"), 'line 6: a bonus must be a whole number, not "two"'),
        (CONQUEST.replace("=2", "=-1000"), "line 6: a bonus is from -999 to 999"),
        (CONQUEST.replace("=2", ""), "line 6: a continent is name=bonus"),
        (CONQUEST.replace("35,5,", "35,"), "line 14: y must be a number"),
        (CONQUEST.replace("5,Öland", "5,Mu"), 'line 10: there is no continent "mu"'),
        (CONQUEST + "SKERRY,1,1,Öland,7", 'line 15: territory "skerry" is already on line 14'),
        (CONQUEST + "Mu,1,1,Öland", "line 15: the map is in pieces"),
        (DOMINATION.replace("1 15 5", "1 15"), "line 14: a country is id name continent x y"),
        (DOMINATION.replace("4 Skerry", "02 Skerry"), 'line 16: territory "2" is already'),
        (DOMINATION.replace("Skerry 2", "Skerry 0"), 'line 16: there is no continent "0"'),
        (DOMINATION.partition("[borders]")[0], "line 14: the map is in pieces"),
        (chain(256, 1), "line 259: 256 territories are over the limit of 255"),
        (CONQUEST + " " * 1_000_000, "larger than the limit of 1 MB"),
    ],
    ids=range(18),
)
def test_an_unplayable_map_is_refused_with_the_line(path, content, reason):
    with pytest.raises(Refusal, match=re.escape(reason)):
        read(path, content)


@pytest.mark.parametrize("continents", [1, 9, 18, 19, 255])
def test_short_names_are_unique_and_unlike_numbers_and_survive_a_save(path, continents):
    board, _ = read(path, chain(255, continents))
    assert len(set(board.names)) == 255
    assert not set("".join(board.names)) & set("OQDISBZG")
    for continent in board.continents[:18]:
        assert board.names[continent.members[0]] == continent.name + "1"
    assert meaning(embedded_map.unpack(embedded_map.pack(board))) == meaning(board)


def test_no_short_name_or_pair_of_them_spells_a_command():
    names = {name for each in ascii_uppercase for name in short_names.names([each], [0] * 27)}
    for name in names:
        for text, command in (
            (name, Pick(name)),
            (f"{name} 15", Pick(name, 15)),
            (f"{name} ALL", Pick(name, Share.ALL)),
            (f"BLITZ {name}{name} HALF", BlitzAttack((name, name), Share.HALF)),
        ):
            assert grammar.parse(text) == command
    for word in *grammar.WORDS, "EXIT", "HALF", "ODDS", "ALL", "BLITZ":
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
            assert meaning(embedded_map.unpack(embedded_map.pack(board))) == meaning(board)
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
