"""The list of boards, in the real window."""

import threading
from math import dist

from PIL import Image

from enigma_risk.controllers.actions import Confirm
from enigma_risk.controllers.dialogs.listing import SelectRow
from enigma_risk.controllers.risk.pages.choose_board import TogglePicture
from enigma_risk.controllers.risk.pages.world_form import SIZE, AnotherWorld, FocusField, StepSize
from enigma_risk.storage import maps
from enigma_risk.storage.boards import BUILT_IN
from enigma_risk.views.risk.pages import choose_board
from tests.risk_ui import map_drawn
from tests.small_maps import CONQUEST, picture, read


def drawn(ui):
    ui.wait_for(lambda: "Drawing" not in ui.text)


def test_the_window_answers_while_a_preview_is_being_drawn(ui, monkeypatch):
    release, draw = threading.Event(), choose_board.thumbnail
    monkeypatch.setattr(choose_board, "thumbnail", lambda *given: release.wait(20) and draw(*given))
    ui.press("Control-2", "q", "b")
    ui.wait_for(lambda: "42 territories" in ui.text)
    ui.click(SelectRow(BUILT_IN.index("britain")))
    ui.wait_for(lambda: "20 territories" in ui.text)
    assert "Drawing" in ui.text and "Scotland" in ui.text
    release.set()
    drawn(ui)


def test_a_random_world_is_chosen_and_played(ui):
    ui.press("Control-2", "q", "b")
    ui.click(SelectRow(len(BUILT_IN)), AnotherWorld(), FocusField(SIZE))
    ui.press("2", "0", "Tab", "9")
    ui.click(StepSize(-1))
    drawn(ui)
    ui.click(Confirm())
    ui.press("Return")
    map_drawn(ui)
    assert (ui.game.state.board.title, len(ui.game.state.board)) == ("Random 18-9", 18)


def test_a_maps_own_picture_is_offered_and_can_be_put_away_in_play(ui, tmp_path):
    def paper_shows():
        ui.skip_animation()
        colours = ui.view.scene.picture().getcolors(1 << 20)
        return sum(count for count, colour in colours if dist(colour, (210, 180, 140)) < 9) > 2000

    paper = Image.new("RGB", (40, 40), "tan")
    paper.paste(picture(["white"] * 4, "tan"))
    paper.save(tmp_path / "Isles.bmp")
    read(tmp_path / "Isles.map", CONQUEST)
    maps.add(tmp_path / "Isles.map")
    ui.press("Control-2", "q", "b")
    drawn(ui)
    assert TogglePicture() not in ui.spots
    ui.click(SelectRow(len(BUILT_IN) + 1))
    drawn(ui)
    assert not paper_shows()
    ui.click(TogglePicture())
    drawn(ui)
    assert paper_shows()
    ui.press("Return", "Return")
    map_drawn(ui)
    assert paper_shows()
    ui.app.preferences.choose("map_pictures", False)
    map_drawn(ui)
    assert not paper_shows()
