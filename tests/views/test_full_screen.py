"""Full screen. With no window manager the window keeps its size, and all else is the same."""

import pytest

from enigma_risk.views.platform import is_mac
from tests.games import new_risk


def only_the_game(ui):
    return (ui.screen.winfo_width(), ui.screen.winfo_height()) == (
        ui.root.winfo_width(),
        ui.root.winfo_height(),
    ) and (is_mac(ui.root) or not ui.root["menu"])


@pytest.fixture
def full(ui):
    ui.press("Return", "Return", "r", "F11")
    ui.wait_for(lambda: only_the_game(ui))
    return ui


def test_leaving_brings_back_the_tabs_and_menus_and_makes_no_move(full):
    full.press("F11")
    full.wait_for(lambda: full.screen.winfo_height() < full.root.winfo_height())
    assert full.root["menu"]
    assert full.game.state.guess == "R"


def test_escape_does_what_the_screen_says(full):
    assert "Esc pauses" in full.text
    full.press("Escape")
    assert "Resume" in full.text
    full.press("Escape", "Control-comma", "Escape", "Control-r", "Escape")
    assert "Esc pauses" in full.text and not full.dialog
    full.press("Control-2", "n")
    assert "Esc goes back" in full.text
    full.hold("Escape", repeats=2)
    assert "Esc goes back" not in full.text and only_the_game(full)
    full.press("Escape")
    assert not full.app.window.full_screen.active


def test_on_risks_board_escape_leaves_once_it_has_nothing_to_clear(full):
    full.open(new_risk())
    full.press("s", "Escape")
    assert only_the_game(full)
    full.press("Escape")
    assert not full.app.window.full_screen.active


def test_the_top_edge_and_the_alt_key_bring_the_menu_bar(full):
    if is_mac(full.root):
        pytest.skip("the system does it")
    shown = []
    for y in 0, 200:
        full.screen.event_generate("<Motion>", x=99, y=y, rooty=full.root.winfo_rooty() + y)
        shown.append(bool(full.root["menu"]))
    for event in "<Key-Alt_L>", "<KeyRelease-g>":
        full.screen.event_generate(event)
        shown.append(bool(full.root["menu"]))
    assert shown == [True, False, True, False]


def test_the_other_game_is_in_reach_and_the_windows_size_is_kept(full, launch):
    full.press("Control-2")
    assert full.app.window.current == "risk"
    assert only_the_game(full)
    full.close()
    assert not full.root.tk.call("after", "info")  # such as the timer of the note about F11
    assert launch().app.preferences.choices.window == "640x520"


def test_it_ends_even_if_the_desktop_agreed_after_the_last_resize(full, monkeypatch):
    asked = []

    def attributes(_, *wanted):
        asked.extend(wanted)
        return not asked  # full screen, until it is asked for something else

    def resized():
        full.root.event_generate("<Configure>", width=640, height=520)

    monkeypatch.setattr(full.root, "attributes", attributes)
    monkeypatch.setattr(full.root, "update_idletasks", resized)  # as the menu bar comes back
    full.press("F11")
    assert (asked, full.app.window.full_screen.active) == ([False], False)
