from random import Random

import pytest

from enigma_risk.storage import saves
from tests.games import new_enigma, new_risk, played


def test_keys_go_only_to_the_game_in_view_and_each_keeps_its_state(ui):
    ui.press("Return", "Return", "r", "Control-2", "2", *"gy")
    assert ui.controller.setups.new.seats[0].name == "gy"
    ui.press("Control-1")
    assert ui.game.state.guess == "R"


def test_a_click_on_the_open_tab_leaves_the_keys_with_the_game(ui):
    ui.press("Return", "Return", "r")
    ui.app.window.notebook.event_generate("<Button-1>", x=30, y=15)
    ui.settle()
    ui.press("Left")
    assert (ui.app.window.current, ui.game.state.guess) == ("enigma", "")


@pytest.mark.parametrize("new", [new_enigma, new_risk])
def test_save_and_restore_through_the_menu(ui, tmp_path, monkeypatch, new):
    path = tmp_path / "jeu à moi {$x.ersave"
    for chooser in "asksaveasfilename", "askopenfilename":
        monkeypatch.setattr(f"tkinter.filedialog.{chooser}", lambda **_: str(path))
    game = played(new(), Random(1), 60)
    ui.open(game)
    ui.press("Control-S")  # as with Caps Lock
    ui.app.controllers[game.name].open(None)
    ui.press("Control-1", "Control-o")
    ui.answer("Browse…")
    assert ui.game is not game
    assert (ui.game.state, ui.game.chance.state) == (game.state, game.chance.state)


def test_a_damaged_save_names_the_cause_and_leaves_the_open_game(ui, tmp_path):
    path = tmp_path / "cut.ersave"
    path.write_bytes(saves.encode(saves.snapshot(new_enigma()))[:50])
    ui.press("Return", "Return", "r")
    ui.app.documents.restore(path)
    assert "cut off" in ui.dialog_text
    ui.answer("OK")
    assert ui.game.state.guess == "R"


def test_a_new_game_asks_before_it_replaces_one(ui):
    ui.press("Return", "Return", "r")
    game = ui.game
    ui.press("Control-n")
    ui.answer("Cancel")
    assert ui.game is game


def test_the_wrench_switch_says_its_cost_and_is_kept(launch):
    ui = launch()
    ui.press("Return", "Return", "Control-comma")
    assert "15 points" in ui.dialog_text
    ui.press(" ", "Escape")
    assert not ui.game.state.wrenches
    ui.close()
    assert not launch().app.preferences.choices.wrenches


@pytest.mark.parametrize("command", ["rules", "enigma-rules", "risk-rules", "about"])
def test_help_opens_and_gives_the_keys_back(ui, command):
    ui.app.run(command)
    assert ui.dialog
    ui.press("Escape", "Return")
    assert ui.dialog is None
    assert ui.game is not None


def test_a_key_finishes_even_the_sweep_of_marks(ui):
    ui.open(new_risk())
    ui.skip_animation()
    ui.view.timeline.start("sweep", 60)
    ui.press("s")
    assert ui.view.timeline.progress("sweep") == 1
