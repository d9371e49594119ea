import tkinter as tk
from random import Random

import pytest

from enigma_risk.controllers.enigma.machine.actions import PickSocket, SetLight
from enigma_risk.storage import saves
from enigma_risk.views.platform import is_mac
from tests.buttons import KEY_IN_BRACKETS
from tests.games import fault, new_enigma, new_risk, played
from tests.platforms import own_button
from tests.risk_ui import map_drawn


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
def test_save_and_restore_through_the_menu(ui, tmp_path, new):
    path = tmp_path / "jeu à moi {$x.ersave"
    game = played(new(), Random(1), 60)
    ui.open(game)
    ui.press("Control-S")  # as with Caps Lock
    ui.choose_file(path)
    ui.app.controllers[game.name].open(None)
    ui.press("Control-1", "Control-o")
    ui.answer("Browse…")
    ui.choose_file(path)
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


@pytest.mark.parametrize("command", ["rules", "about"])
def test_help_opens_and_gives_the_keys_back(ui, command):
    ui.app.run(command)
    assert ui.dialog
    ui.press("Escape", "Return")
    assert ui.dialog is None
    assert ui.game is not None


def menu_items(ui):
    """The label and the accelerator of each, by the title of its menu."""
    bar, menus = ui.root.nametowidget(ui.root["menu"]), {}
    for place in range(bar.index("end") + 1):
        menu = ui.root.nametowidget(bar.entrycget(place, "menu"))
        ui.root.tk.call(menu["postcommand"])
        rows = [row for row in range(menu.index("end") + 1) if menu.type(row) == "command"]
        menus[bar.entrycget(place, "label")] = {
            menu.entrycget(row, "label"): menu.entrycget(row, "accelerator") for row in rows
        }
    return menus


def test_the_tabs_and_the_menus_follow_the_game_in_view(launch):
    ui = launch(games=["enigma"])
    for key, game, paper in ("2", "Risk", (0, 0, 0)), ("1", "Enigma", (102, 102, 153)):
        ui.press(f"Control-{key}")
        menus, tab = menu_items(ui), ui.app.window.notebook.tab(0, "image")[0]
        assert list(menus) == ["Game", "Edit", "View", game, "Help"]
        assert [label for label in menus["Help"] if "Rules" in label] == [f"Rules of {game}"]
        assert "Copy Invitation" not in menus[game]
        assert not any(KEY_IN_BRACKETS.search(label) for menu in menus.values() for label in menu)
        assert ui.root.tk.call(tab, "get", 0, 0) == paper
    assert menus["Enigma"]["Hint"] == ("" if is_mac(ui.root) else "I")


def test_a_key_finishes_even_the_sweep_of_marks(ui):
    ui.open(new_risk())
    ui.skip_animation()
    ui.view.timeline.start("sweep", 60)
    ui.press("s")
    assert ui.view.timeline.progress("sweep") == 1


def visit_another_window(ui):
    other = tk.Toplevel(ui.root)
    other.wait_visibility()
    other.focus_force()
    ui.settle()
    other.destroy()
    ui.screen.focus_force()


LEAVING_AND_COMING_BACK = {
    "tab": lambda ui: ui.press("Control-2", "Control-1"),
    "dialog": lambda ui: ui.press("Control-comma", "Escape"),
    "page": lambda ui: ui.press("Escape", "Escape"),
    "focus": visit_another_window,  # as a menu and the file picker take it too
    "right button": lambda ui: ui.screen.event_generate(f"<Button-{own_button(ui.root, 3)}>"),
}


def test_leaving_cancels_a_drag(ui):
    ui.press("Return", "Return")
    for way, leave in LEAVING_AND_COMING_BACK.items():
        ui.screen.event_generate("<Button-1>", time=ui.later(1000), **ui.point(SetLight("R")))
        ui.point(PickSocket(0))
        assert ui.view.pointer.held == SetLight("R")
        leave(ui)
        ui.screen.event_generate("<ButtonRelease-1>", **ui.point(PickSocket(1)))
        assert (ui.view.pointer.held, ui.game.state.guess) == (None, ""), way


def test_the_map_stays_put_after_a_drag_was_left(ui):
    ui.open(fault("crowded"))
    camera = map_drawn(ui)
    ui.press("plus")
    x, y = ui.screen.to_canvas(*camera.viewport.centre)
    places = [camera.window]
    ui.screen.event_generate("<Button-1>", x=x, y=y)
    for step in 20, 40:
        ui.screen.event_generate("<Motion>", x=x + step, y=y)
        places.append(camera.window)
        ui.press("Control-1", "Control-2")
    assert places[0] != places[1] == places[2]
