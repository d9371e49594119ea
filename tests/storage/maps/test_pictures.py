import io
from contextlib import suppress
from random import Random

import pytest
from PIL import Image, ImageDraw

from enigma_risk.models.errors import Refusal
from enigma_risk.models.risk import embedded_map
from enigma_risk.storage import maps
from enigma_risk.storage.maps import pictures
from tests.ordeals import mutated
from tests.small_maps import CONQUEST, DOMINATION, picture, read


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


def test_a_jpeg_is_used_with_a_warning(path):
    picture(["white"] * 4, "black").save(path.with_name("isles.jpg"), quality=100)
    board, [warning] = read(path, CONQUEST.replace("ISLES.bmp", "isles.jpg"))
    assert board.plan.size == (40, 10) and "a JPEG's colours are inexact" in warning


def test_a_picture_must_show_every_territory(path):
    picture([(1, 1, 1)], "white").save(path.with_name("isles.gif"))
    assert 'no shape for "North Cape"' in read(path, DOMINATION).warnings[0]


def test_a_fill_is_given_up_rather_than_take_for_ever(path, monkeypatch):
    monkeypatch.setattr(pictures, "_MOST_RUNS", 20)
    assert "too intricate" in read(path, CONQUEST).warnings[0]


def test_a_link_out_of_the_folder_is_not_followed(path):
    outside = path.with_name("Isles.BMP").rename(path.parent.parent / "private.bmp")
    with suppress(OSError):
        path.with_name("Isles.BMP").symlink_to(outside)
    if not path.with_name("Isles.BMP").is_symlink():  # Wine fails in silence
        pytest.skip("this user can't make links")
    assert "a link out of" in read(path, CONQUEST).warnings[0]


@pytest.mark.parametrize("size", [(4097, 1), (2001, 2000)])
def test_a_huge_picture_is_refused_from_its_header(path, size):
    Image.new("1", size).save(whole := io.BytesIO(), "BMP")
    path.with_name("Isles.BMP").write_bytes(whole.getvalue()[:70])
    with pytest.raises(Refusal, match=r"line 3: .* over the limit"):
        read(path, CONQUEST)


@pytest.mark.parametrize("name", ["Isles.BMP", "isles.gif"])
def test_a_mutated_picture_never_crashes(path, name):
    random, content = Random(8), path.with_name(name).read_bytes()
    path.write_text(CONQUEST if "BMP" in name else DOMINATION, encoding="utf-8")
    for _ in range(80):
        path.with_name(name).write_bytes(mutated(content[:70], random) + content[70:])
        try:
            embedded_map.unpack(embedded_map.pack(maps.read(path).board))
        except Refusal as refusal:
            assert "over the limit" in str(refusal)
