from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageTk

from enigma_risk.controllers.risk.board.actions import Pick
from enigma_risk.views.risk import ega
from enigma_risk.views.risk.board.labels import label
from enigma_risk.views.risk.charts.board_charts import charts_of
from enigma_risk.views.scaling import Stretch, scaled
from enigma_risk.views.scene import Box, Scene, clustered
from enigma_risk.views.timeline import Timeline
from tests.games import new_enigma, new_risk, play_on, position


def on_canvas(view):
    """The pixels that Tk holds."""
    screen = view.screen
    picture = Image.new("RGB", (screen.area.width, screen.area.height))
    for tile in screen._tiles:
        picture.paste(ImageTk.getimage(tile.photo), (tile.xs[0], tile.ys[0]))
    return picture


@pytest.mark.parametrize("size", ["480x360", "801x633", "1000x500", "490x700"])
def test_the_picture_is_4_to_3_and_clicks_land_true(ui, size):
    ui.open(position({"S1": (0, 5)}))
    ui.resize(size)
    area = ui.screen.area
    assert area.width * 3 == area.height * 4
    assert min(
        ui.screen.winfo_width() - area.width, ui.screen.winfo_height() - area.height
    ) in range(4)
    for name in ui.game.state.board.names:
        ui.point(Pick(name))
        assert ui.view.pointer.pointed == Pick(name)


@pytest.mark.parametrize("new", [new_enigma, new_risk])
def test_redrawing_only_what_changed_gives_the_whole_picture(ui, new):
    ui.open(new())
    for _ in play_on(ui.game, Random(4), 120):
        ui.settle()
    ui.app.preferences.choose("animation", "off")  # the cursor stops blinking
    ui.skip_animation()
    patched = on_canvas(ui.view)
    ui.resize("900x700")
    ui.resize("640x520")
    assert patched.tobytes() == on_canvas(ui.view).tobytes()


def test_a_tab_out_of_sight_gives_up_its_tiles_and_comes_back_the_same(ui):
    screen, before = ui.screen, on_canvas(ui.view)
    ui.press("Control-2")
    assert not screen.find_all()
    ui.press("Control-1")
    assert on_canvas(ui.view) == before


_BOXES = st.builds(Box, *[st.integers(0, 600)] * 2, *[st.integers(1, 200)] * 2)


@given(st.lists(_BOXES, max_size=20))
def test_clusters_cover_every_box(boxes):
    clusters = clustered(boxes)
    assert all(any(box.within(each) == box for each in clusters) for box in boxes)


def test_clusters_that_have_grown_into_each_other_are_joined():
    left, right, between = Box(0, 0, 100, 100), Box(190, 0, 100, 100), Box(100, 0, 90, 100)
    assert clustered([left, right, between]) == [Box(0, 0, 290, 100)]


def test_boxes_far_apart_are_not_clustered():
    near, far = [Box(0, 0, 9, 9), Box(20, 0, 9, 9)], Box(600, 400, 9, 9)
    assert clustered([*near, far]) == [Box(0, 0, 29, 9), far]


@given(st.integers(30, 700), st.integers(0, 2**32))
def test_a_part_is_scaled_just_as_in_the_whole(unit, seed):
    random = Random(seed)
    picture = Image.frombytes("RGB", (640, 350), random.randbytes(640 * 350 * 3))
    stretches = Stretch(640, 4 * unit), Stretch(350, 3 * unit)
    xs, ys = (range(*sorted(random.sample(range(each.shown + 1), 2))) for each in stretches)
    whole = scaled(picture, *stretches, range(4 * unit), range(3 * unit))
    assert scaled(picture, *stretches, xs, ys) == whole.crop((xs[0], ys[0], xs.stop, ys.stop))


@pytest.mark.parametrize("native", [350, 480, 640])
def test_a_stem_keeps_its_weight_at_any_scale(native):
    """Two-pixel stems at every phase, lying and standing. A box filter varies them by a third."""
    stems = range(4, native - 6, 9)
    comb = Image.new("L", (native, 1))
    for x in stems:
        comb.paste(255, (x, 0, x + 2, 1))
    for shown in range(native * 3 // 4, native * 7, 13):
        along, one, scale = Stretch(native, shown), Stretch(1, 1), shown / native
        for line in (
            scaled(comb, along, one, range(shown), range(1)).tobytes(),
            scaled(comb.rotate(-90, expand=True), one, along, range(1), range(shown)).tobytes(),
        ):
            inks = [sum(line[round((x - 3) * scale) : round((x + 5) * scale)]) for x in stems]
            assert (min(inks), max(inks)) == pytest.approx((510 * scale,) * 2, rel=0.05), shown


@pytest.mark.parametrize("size", ["481x393", "640x520", "830x660"])
def test_a_pixel_that_changes_at_a_tiles_edge_leaves_no_seam(ui, size):
    ui.resize(size)
    dot, (width, height) = Image.new("RGBA", (1, 1), "white"), ui.screen.native
    for shift in range(-3, 4):
        scene = Scene((width, height))
        for n in range(1, 8):
            scene.put(dot, width * n // 8 + shift, height * n // 8 + shift)
        ui.screen.show(scene)
        across, down = Stretch(width, ui.screen.area.width), Stretch(height, ui.screen.area.height)
        whole = scaled(scene.picture(), across, down, range(across.shown), range(down.shown))
        assert on_canvas(ui.view).tobytes() == whole.tobytes()


def test_a_whole_multiple_adds_no_colour():
    image = Image.new("RGB", (2, 1), "red")
    image.putpixel((1, 0), (0, 0, 255))
    assert len(scaled(image, Stretch(2, 6), Stretch(1, 3), range(6), range(3)).getcolors()) == 2


def test_a_key_finishes_an_animation_and_still_counts(ui):
    ui.app.preferences.choose("animation", "slow")
    ui.open(position({"S1": (0, 9), "S2": (1, 9)}))
    ui.enter("s1s2", "", "")
    assert len(ui.game.moves) == 3
    ui.press("c")
    assert (ui.view.timeline.progress("dice"), ui.controller.snapshots()[-1].line.text) == (1, "C")


def test_the_caret_blinks_at_rest_and_what_is_typed_stays(ui, monkeypatch):
    def blinks():
        pictures = []
        for _ in range(4):
            shown = ui.view.scene
            ui.wait_for(lambda shown=shown: ui.view.scene is not shown)
            pictures.append(on_canvas(ui.view).tobytes())
        return pictures

    monkeypatch.setattr("enigma_risk.views.view._BLINK_SECONDS", 0.03)
    ui.open(position({"S1": (0, 9)}))
    ui.skip_animation()
    empty = set(blinks() + blinks())
    ui.press("z")
    ui.skip_animation()
    typed = set(blinks() + blinks())
    assert len(empty) == len(typed) == 2 and not empty & typed


def test_a_timeline_follows_its_clock():
    now = [0.0]
    timeline = Timeline(lambda: now[0])
    timeline.start("swing", 2, after=1)
    timeline.sound("clang", after=2)
    seen = []
    for now[0] in 0.5, 2, 3:
        seen.append((timeline.advance(), timeline.progress("swing"), timeline.busy))
    assert seen == [([], 0, True), (["clang"], 0.5, True), ([], 1, False)]


@pytest.mark.parametrize("armies", [1, 99, 999, 9999])
def test_every_label_is_seen_whole(ui, armies):
    ui.open(position({"S1": (0, armies)}, rest=(1, armies), seats=6))
    ui.skip_animation()
    picture, state = ui.view.scene.picture(), ui.game.state
    for name, box in charts_of(state.board)[-1].boxes.items():
        x, y = box.centre
        if name != "S1":
            expected, (left, top) = label(name, armies, ega.YELLOW, False, False)
            shown = picture.crop(Box(x + left, y + top, *expected.size).edges)
            assert Image.composite(expected.convert("RGB"), shown, expected) == shown, name
