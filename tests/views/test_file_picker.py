"""Choosing a file: in our own dialog, and through a system's picker."""

import os
import sys

import pytest

from enigma_risk.controllers.dialogs.files import Control, GoUp, Switch, Visit
from enigma_risk.controllers.dialogs.listing import SelectRow
from enigma_risk.controllers.services import FileRequest
from enigma_risk.storage import preferences, saves
from tests.games import grid_map


@pytest.fixture
def mine(tmp_path, monkeypatch):
    (folder := tmp_path / "mine").mkdir()
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(folder))
    return folder


def row(ui, name):
    ui.wait_for(lambda: name in [item.name for item in ui.dialog.snapshot().items or ()])
    return SelectRow([item.name for item in ui.dialog.snapshot().items].index(name))


def test_a_game_is_saved_in_a_new_folder_and_restored_by_mouse_alone(ui, mine):
    ui.press("Return", "Return", "r")
    ui.app.run("save-as")
    for label in "New Folder…", "Create", "Save":
        ui.answer(label)
    assert saves.restore(mine / "New Folder" / "Enigma.ersave").state.guess == "R"
    ui.press("g")
    ui.app.documents.browse()
    ui.click(GoUp())
    ui.click(row(ui, "New Folder"), times=2)
    ui.click(row(ui, "Enigma.ersave"), times=2)
    assert (ui.dialog, ui.game.state.guess) == (None, "R")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name is always text")
@pytest.mark.parametrize("game", ["enigma", "risk"])
def test_any_name_is_drawn_and_any_row_is_reached_in_either_skin(ui, mine, game):
    odd = [os.fsdecode(b"caf\xe9.map"), "世界 [exit] {$x.map", "two\nlines.map", "w" * 250 + ".map"]
    for name in *odd, ".hidden.map", *(f"z{n}.map" for n in range(300)):
        (mine / name).touch()
    chosen = []
    ui.app.window.show(game)
    ui.app.choose_file(FileRequest("Add a Map", "Maps", (".map",)), chosen.append)
    row(ui, "caf?.map")
    assert "two?lines.map" in ui.text and "z299" not in ui.text and "hidden.map" not in ui.text
    ui.press("End")
    assert "z299.map" in ui.text and "世界" in ui.text
    ui.click(Visit(mine.parent), Visit(mine), Switch(Control.HIDDEN))
    ui.wait_for(lambda: ".hidden.map" in ui.text)
    ui.click(row(ui, "caf?.map"))
    ui.press("Return")
    assert chosen == [mine / odd[0]]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name is always text")
def test_a_game_and_a_map_are_used_in_a_folder_whose_name_is_not_text(ui, mine):
    (folder := mine / os.fsdecode(b"\xff\xfe")).mkdir()
    grid_map(folder / os.fsdecode(b"\xe9.map"), 3)
    ui.press("Return", "Return", "r", "Control-s")
    ui.click(row(ui, "??"), times=2)
    ui.press("Return", "Control-o")
    assert (folder / "Enigma.ersave").exists() and ui.dialog.rows[0].title == "“Enigma”"
    ui.press("Escape", "Control-2", "q", "b", "a")
    for name in "??", "?.map":
        ui.click(row(ui, name), times=2)
    ui.wait_for(lambda: ui.dialog or "9 territories," in ui.text)
    assert (ui.dialog, preferences.load(pytest.fail).map_folder) == (None, str(folder))


def test_a_systems_picker_calls_back_while_the_game_waits(ui, mine, monkeypatch):
    seen = []

    def pick(initialdir, initialfile, **_):
        seen.append((initialdir, initialfile, ui.controller.active))
        return str(mine / "game 1.5")

    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", pick)
    ui.app.picker.available = True
    ui.press("Return", "Return", "r")
    ui.app.save(rename=True)
    assert not seen and ui.app.busy
    ui.wait_for(lambda: not ui.app.busy)
    assert seen == [(mine, "Enigma.ersave", False)] and ui.controller.active
    assert saves.restore(mine / "game 1.5.ersave").state.guess == "R"
