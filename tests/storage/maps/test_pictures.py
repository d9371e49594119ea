import io
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageDraw

from enigma_risk.models.risk import embedded_map
from enigma_risk.storage import maps
from enigma_risk.storage.maps import pictures
from tests.ordeals import mutated
from tests.small_maps import CONQUEST, DOMINATION, REGIONS, picture, read

SAMPLES = Path(__file__).parent / "samples"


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
        ("small.png", '"North Cape" lies outside it'),
    ],
)
def test_an_unusable_picture_is_a_warning(path, name, cause):
    path.with_name("cut.bmp").write_bytes(path.with_name("Isles.BMP").read_bytes()[:99])
    Image.new("RGB", (40, 10)).save(path.with_name("blank.png"))
    Image.new("RGB", (9, 9)).save(path.with_name("small.png"))
    board, [warning] = read(path, CONQUEST.replace("ISLES.bmp", name))
    assert warning.startswith("line 3: ")
    assert cause in warning
    assert board.plan[1:] == ((0, 0), b"")


@pytest.mark.parametrize("resaved_as", [None, "PNG", "BMP"])
def test_a_jpeg_gives_a_board_from_the_points_however_it_is_saved_again(tmp_path, resaved_as):
    for name in "jpeg.map", "jpeg.jpg":
        (tmp_path / name).write_bytes((SAMPLES / name).read_bytes())
    if resaved_as:
        with Image.open(SAMPLES / "jpeg.jpg") as image:
            image.save(tmp_path / "jpeg.jpg", resaved_as)
    board, [warning] = maps.read(tmp_path / "jpeg.map")
    assert board.plan == (((14, 80), (114, 80), (214, 80)), (0, 0), b"")
    assert "too inexact" in warning


def test_ids_that_a_jpeg_has_blurred_give_no_shapes_and_close_greys_do(path):
    image = picture([(blue, blue, blue) for blue in (1, 2, 9, 4)], "black")
    image.save(path.with_name("isles.gif"))
    assert read(path, DOMINATION).board.plan.regions == REGIONS
    picture([(70, 0, blue) for blue in (1, 2, 9, 4)], "white").save(jpeg := io.BytesIO(), "JPEG")
    Image.open(jpeg).save(path.with_name("isles.gif"), "PNG")
    board, [warning] = read(path, DOMINATION)
    assert not board.plan.regions and "too inexact" in warning


def test_a_large_picture_gives_its_shapes_and_fits_in_a_save():
    board, warnings = maps.read(SAMPLES / "large-picture.map")
    points, size, regions = plan = board.plan
    assert (points, size, warnings) == (((330, 550), (1000, 550), (1650, 550)), (2000, 1100), [])
    assert [regions[y * 2000 + x] for x, y in points] == [1, 2, 3]
    assert min(map(regions.count, (1, 2, 3))) > 300_000
    assert embedded_map.unpack(embedded_map.pack(board)).plan == plan


def test_a_jpeg_is_still_the_authors_picture():
    board, _ = maps.read(SAMPLES / "jpeg.map")
    with Image.open(SAMPLES / "jpeg.jpg") as drawn:
        assert Image.open(io.BytesIO(board.picture)).size == drawn.size


def test_a_large_picture_shrinks_with_its_points_and_loses_its_comment(path):
    Image.new("RGB", (3200, 40), "red").save(
        path.with_name("isles_pic.png"), "JPEG", comment="Mine"
    )
    board, _ = read(path, DOMINATION.replace("isles.gif", "gone.gif"))
    assert board.plan == (((2, 2), (7, 2), (12, 2), (17, 2)), (0, 0), b"")
    assert Image.open(io.BytesIO(board.picture)).size == (1600, 20) and b"Mine" not in board.picture


def test_a_bad_picture_costs_neither_the_map_nor_its_shapes(path, monkeypatch):
    path.with_name("isles_pic.png").write_bytes(b"\x89PNG")
    damaged = read(path, DOMINATION)
    Image.new("RGB", (40, 10)).save(path.with_name("isles_pic.png"))
    monkeypatch.setattr(pictures, "LARGEST_PICTURE", 100)
    for (board, [warning]), cause in (damaged, "damaged"), (read(path, DOMINATION), "the limit"):
        assert (board.picture, board.plan.regions) == (b"", REGIONS)
        assert "is not shown" in warning and cause in warning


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


@pytest.mark.parametrize("size", [(10_001, 1), (5_001, 5_000)])
def test_a_picture_past_the_limit_costs_only_the_picture(path, size):
    Image.new("1", size).save(whole := io.BytesIO(), "BMP")
    path.with_name("Isles.BMP").write_bytes(whole.getvalue()[:70])  # it is judged by its header
    board, [warning] = read(path, CONQUEST.replace("5,5,", "000,1500,").replace(",000,", ",0,"))
    assert "over the limit" in warning
    assert board.plan == (((0, 1500), (1000, 1500), (2000, 1500), (3000, 1500)), (0, 0), b"")


@pytest.mark.parametrize(
    ("xs", "expected"),
    [((0, 4000, 8000, 12_000), (0, 1333, 2666, 4000)), ((5, 99_999, 25, 35), (5, 15, 25, 35))],
)
def test_the_points_of_a_huge_picture_keep_their_order_and_a_slip_moves_no_other(
    path, xs, expected
):
    text = DOMINATION.replace("isles.gif", "gone.gif")
    for old, new in zip((5, 15, 25, 35), xs, strict=True):
        text = text.replace(f" {old} 5", f" {new} 0")
    assert tuple(x for x, _ in read(path, text).board.plan.points) == expected


@pytest.mark.parametrize("name", ["Isles.BMP", "isles.gif"])
def test_a_mutated_picture_never_crashes(path, name):
    random, content = Random(8), path.with_name(name).read_bytes()
    path.write_text(CONQUEST if "BMP" in name else DOMINATION, encoding="utf-8")
    for _ in range(80):
        path.with_name(name).write_bytes(mutated(content[:70], random) + content[70:])
        embedded_map.unpack(embedded_map.pack(maps.read(path).board))
