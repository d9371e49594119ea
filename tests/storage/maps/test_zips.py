"""Maps in zips, as fan sites ship them."""

import zipfile
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from enigma_risk.models.errors import Refusal
from enigma_risk.storage import maps
from enigma_risk.storage.maps import pictures, sources
from tests.ordeals import mutated
from tests.small_maps import CONQUEST, meaning, read

SAMPLES = Path(__file__).parent / "samples"


def zipped(path, members, method=zipfile.ZIP_DEFLATED):
    archive = path.parent.with_name("Isles.zip")
    with zipfile.ZipFile(archive, "w", method) as file:
        for name, content in members.items():
            file.writestr(name, content)
    return archive


@pytest.mark.parametrize("folder", ["", "Isles/", "Isles\\", "../../", "/tmp/", "C:\\é\\"])
def test_a_zip_is_read_and_unpacked_into_a_folder_of_its_own(path, home, folder):
    expected = meaning(read(path, CONQUEST).board)
    members = {
        "__MACOSX/._Isles.map": b"\0\5\x16\7",
        f"{folder}Isles.MAP": CONQUEST,
        f"{folder}isles.bmp": path.with_name("Isles.BMP").read_bytes(),
        f"{folder}setup.exe": "MZ",
    }
    board, warnings = maps.read(archive := zipped(path, members))
    assert (board.title, meaning(board), warnings) == ("Isles", expected, [])
    assert maps.add(archive) == maps.add(archive) == home / "maps" / "Isles" / "Isles.map"
    assert {each.name for each in home.rglob("*.*")} == {"Isles.map", "isles.bmp"}
    assert meaning(maps.read(*maps.listing()).board) == expected


@pytest.mark.parametrize(("name", "stem"), [("C:x.map", "C_x"), (" ...map", "map")])
def test_a_name_in_a_zip_cannot_lead_out_of_the_folder(path, home, name, stem):
    assert maps.add(zipped(path, {name: CONQUEST})) == home / "maps" / stem / f"{stem}.map"


def test_every_playable_map_of_a_zip_is_added(path):
    archive = zipped(path, {"Atoll.map": CONQUEST, "Bad.map": "", "x/isles.map": CONQUEST})
    assert "1 other map" in maps.read(archive).warnings[-1]
    assert maps.add(archive).stem == "isles"
    assert [each.stem for each in maps.listing()] == ["Atoll", "isles"]


def test_a_stray_file_never_costs_the_map(path, monkeypatch):
    board, warnings = maps.read(SAMPLES / "stray-file.zip")
    assert (board.title, len(board)) == ("Isle", 3)
    assert "other map" not in "".join(warnings)
    monkeypatch.setattr(sources, "MOST_UNPACKED", 10_000)
    monkeypatch.setattr(pictures, "LARGEST", 100)
    strays = {f"{n}.css.map": "{}" for n in range(101)} | {"a.map": b"\x89PNG\r\n\x1a\n"}
    large = {"film.avi": bytes(20_000), "isles.bmp": bytes(101)}
    archive = zipped(path, {**strays, **large, "draft.map": "[Territories]", "z.map": CONQUEST})
    board, [picture, draft] = maps.read(archive)
    assert (board.title, maps.add(archive).stem) == ("z", "z")
    assert "gives no shapes: it is larger than the limit" in picture
    assert draft == '"draft.map" is passed over: a map needs at least 2 territories'


def test_a_zip_whose_names_are_in_a_code_page_is_read_and_added_whole():
    for board, warnings in map(maps.read, (SAMPLES / "cp866.zip", maps.add(SAMPLES / "cp866.zip"))):
        assert (board.title, len(board.missions), warnings) == ("cp866", 1, [])
        assert board.plan.regions


@pytest.mark.parametrize("name", ["Îles.bmp".encode(), "I\u0302les.bmp".encode(), b"\xd7les.bmp"])
def test_a_picture_is_found_whatever_its_name_was_zipped_in(path, name):
    def read_with(*names):
        blanks = {bytes([65 + n]) * len(each): each for n, each in enumerate(names)}
        members = dict.fromkeys(map(bytes.decode, blanks), path.with_name("Isles.BMP").read_bytes())
        archive = zipped(path, {"a.map": CONQUEST.replace("ISLES", "Îles"), **members})
        for blank, each in blanks.items():
            archive.write_bytes(archive.read_bytes().replace(blank, each))
        return maps.read(archive)

    assert read_with(name).warnings == []
    assert "names are not Unicode" in read_with(name, b"\x90les.bmp").warnings[0]


def test_a_zip_dropped_in_the_folder_is_listed(path, home):
    (home / "maps").mkdir(parents=True)
    dropped = zipped(path, {"a.map": CONQUEST}).rename(home / "maps" / "UP.ZIP")
    assert maps.listing() == [dropped]


@pytest.mark.parametrize(
    ("members", "reason"),
    [
        ({}, "holds no .map"),
        ({"a.map": " " * 1_000_001}, "larger than the limit of 1 MB"),
        ({"app.js.map": "{}"}, "neither Conquest's nor Domination's"),
        ({f"{n}.map": CONQUEST for n in range(101)}, "limit of 100 maps"),
        ({str(n): "" for n in range(2001)}, "limit of 2,000 files"),
    ],
    ids=range(5),
)
def test_the_limits_hold_after_unpacking(path, home, members, reason):
    with pytest.raises(Refusal, match=reason):
        maps.add(zipped(path, members))
    assert not home.exists()


def test_a_zip_that_could_fill_the_memory_is_not_unpacked(path, monkeypatch):
    with pytest.raises(Refusal, match="unpack the zip yourself"):
        maps.read(zipped(path, {"a.map": CONQUEST}, zipfile.ZIP_BZIP2))
    monkeypatch.setattr(sources, "MOST_UNPACKED", 1_000_000)
    archive = zipped(path, {"a.map": CONQUEST, "isles.bmp": bytes(1_000_000)})
    assert "unpacks to more than the limit of 1 MB" in maps.read(archive).warnings[0]


def test_a_damaged_zip_never_crashes(path):
    archive = zipped(path, {"Isles/Isles.map": CONQUEST})
    whole, random, outcomes = archive.read_bytes(), Random(3), Counter()
    flipped = [whole[:n] + bytes([whole[n] ^ 0x81]) + whole[n + 1 :] for n in range(len(whole))]
    for content in *flipped, *(mutated(whole, random) for _ in range(100)):
        archive.write_bytes(content)
        try:
            outcomes[len(maps.read(archive).board)] += 1
        except Refusal as refusal:
            assert str(refusal).isprintable()
            outcomes["refused"] += 1
    assert set(outcomes) == {4, "refused"}
