"""Full screen. With no window manager the window keeps its size, and all else is the same."""

import pytest

from enigma_risk.views.platform import is_mac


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


@pytest.mark.parametrize("key", ["F11", "Escape"])
def test_leaving_brings_back_the_tabs_and_menus_and_makes_no_move(full, key):
    full.press(key)
    full.wait_for(lambda: full.screen.winfo_height() < full.root.winfo_height())
    assert full.root["menu"]
    assert full.game.state.guess == "R"


@pytest.mark.parametrize("key", ["Control-comma", "Control-r"])
def test_escape_closes_a_dialog_or_a_replay_first(full, key):
    full.press(key, "Escape")
    assert (full.dialog, full.controller.replay, only_the_game(full)) == (None, None, True)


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
    assert launch().app.preferences.choices.window == "640x520"


def test_escape_leaves_even_if_the_desktop_agreed_after_the_last_resize(full, monkeypatch):
    asked = []

    def attributes(_, *wanted):
        asked.extend(wanted)
        return not asked  # full screen, until it is asked for something else

    def resized():
        full.root.event_generate("<Configure>", width=640, height=520)

    monkeypatch.setattr(full.root, "attributes", attributes)
    monkeypatch.setattr(full.root, "update_idletasks", resized)  # as the menu bar comes back
    full.press("Escape")
    assert (asked, full.app.window.full_screen.active) == ([False], False)
