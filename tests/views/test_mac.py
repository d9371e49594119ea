"""What only a Mac does. The commands that Tk calls there are called here in its place."""

import sys
from random import Random

import pytest

from enigma_risk.storage import saves
from tests.games import new_risk, played
from tests.platforms import pretend_to_be_a_mac


@pytest.fixture(autouse=True)
def _mac(monkeypatch):
    if sys.platform == "win32":
        pytest.skip("Tk takes Num Lock for the Command key there")
    if sys.platform == "linux":
        pretend_to_be_a_mac(monkeypatch)


def test_the_application_menu_has_about_settings_and_quit(ui):
    bar = ui.root.nametowidget(ui.root.cget("menu"))
    game_menu = ui.root.nametowidget(bar.entrycget(0, "menu"))
    ui.root.tk.eval(game_menu.cget("postcommand"))
    assert game_menu.entrycget(0, "accelerator") == "Command+N"
    assert game_menu.entrycget("end", "label") == "Save As…"
    for command, title in (
        ("tkAboutDialog", "Enigma & Risk"),
        ("::tk::mac::ShowPreferences", "Preferences"),
    ):
        ui.root.tk.call(command)
        assert title in ui.dialog_text
        ui.press("Escape")


@pytest.mark.parametrize("key", ["<Command-Key-slash>", "<Key-F1>"])
def test_the_rules_have_a_key(ui, key):
    ui.screen.event_generate(key)
    assert "Rules of Enigma" in ui.dialog_text


def test_a_save_from_the_finder_takes_the_place_of_a_dialog(launch, tmp_path):
    ui = launch()
    ui.app.run("about")
    saves.save(played(new_risk(), Random(1), 5), tmp_path / "a b.ersave")
    ui.root.tk.call("::tk::mac::OpenDocument", str(tmp_path / "a b.ersave"))
    ui.settle()
    assert (ui.dialog, len(ui.game.moves)) == (None, 5)


def test_a_shutdown_is_obeyed_while_a_dialog_is_open(ui):
    ui.press("Control-comma")
    assert ui.dialog
    ui.root.tk.call("::tk::mac::Quit")
    assert ui.app.closed


def test_a_click_on_the_dock_brings_the_window_back(ui):
    ui.root.withdraw()  # with no window manager, the nearest thing to minimising
    ui.settle()
    assert not ui.controller.active
    ui.root.tk.call("::tk::mac::ReopenApplication")
    ui.wait_for(lambda: ui.controller.active)
