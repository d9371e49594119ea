"""The window's size and state, alone and under a real window manager."""

import shutil
import subprocess
import tkinter as tk
from functools import partial

import pytest

from enigma_risk.storage import preferences
from enigma_risk.storage.boards import named
from tests.small_maps import game_on


def size_of(widget):
    return widget.winfo_width(), widget.winfo_height()


def pretend_screen(monkeypatch, width, height):
    monkeypatch.setattr(tk.Misc, "winfo_screenwidth", lambda _: width)
    monkeypatch.setattr(tk.Misc, "winfo_screenheight", lambda _: height)
    monkeypatch.setattr("enigma_risk.views.theme.em", lambda _: 16)


@pytest.mark.parametrize("remembered", ["", "2560x1950", "[exit]"])
def test_the_first_window_on_a_small_screen_is_as_large_as_fits(launch, monkeypatch, remembered):
    pretend_screen(monkeypatch, 1024, 600)
    preferences.store("window", remembered, pytest.fail)
    ui = launch(size=None)
    assert 486 <= ui.root.winfo_height() <= 488  # the rest is for the title, menus and task bar
    assert ui.screen.area[2:] == size_of(ui.screen)


def test_the_size_is_remembered(launch):
    launch(size="700x600").close()
    assert size_of(launch(size=None).root) == (700, 600)


@pytest.fixture
def openbox(request):
    """Only on a virtual screen, so that a person's own desktop is left alone."""
    if not (shutil.which("openbox") and shutil.which("wmctrl") and request.getfixturevalue("xvfb")):
        pytest.skip("needs Xvfb, openbox and wmctrl")
    command = ["openbox", "--sm-disable", "--startup", "echo ready"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as manager:
        assert "ready\n" in manager.stdout
        yield
        manager.terminate()


def wmctrl(change):
    subprocess.run(["wmctrl", "-r", "Enigma & Risk", "-b", change], check=True)


def test_the_maximised_state_and_the_earlier_size_are_both_kept(openbox, launch):
    ui = launch(size="600x500")
    ui.wait_for(lambda: ui.app.window.size == "600x500")
    wmctrl("add,maximized_vert,maximized_horz")
    ui.wait_for(lambda: ui.app.window.maximised)
    large = size_of(ui.root)
    ui.close()
    ui = launch(size=None)
    ui.wait_for(lambda: size_of(ui.root) == large)
    wmctrl("remove,maximized_vert,maximized_horz")
    ui.wait_for(lambda: size_of(ui.root) == (600, 500) and not ui.app.window.maximised)


def test_the_first_window_on_a_small_screen_is_maximised(openbox, launch, monkeypatch):
    pretend_screen(monkeypatch, 1024, 600)
    ui = launch(size=None)
    ui.wait_for(lambda: ui.root.attributes("-zoomed") and ui.screen.area.height >= 480)


def test_the_window_manager_can_begin_and_end_full_screen(openbox, ui):
    def has_tabs_and_menus():
        return size_of(ui.screen) != size_of(ui.root) and ui.root["menu"]

    ui.wait_for(lambda: ui.app.window.size == "640x520")
    by_key = partial(ui.press, "F11")
    add, remove = (partial(wmctrl, f"{change},fullscreen") for change in ("add", "remove"))
    for begin, end in (by_key, remove), (add, by_key), (add, remove):
        begin()
        ui.wait_for(lambda: ui.screen.winfo_height() == ui.root.winfo_screenheight())
        ui.wait_for(lambda: ui.app.window.full_screen._reported)  # which is within 0.2 s
        end()
        ui.wait_for(lambda: has_tabs_and_menus() and size_of(ui.root) == (640, 520))


def test_a_big_board_takes_the_width_of_the_screen_for_as_long_as_it_is_open(openbox, launch):
    ui = launch(size=None)
    before, window = ui.root.winfo_width(), ui.app.window
    ui.open(game_on(named("random-43-1")))
    ui.wait_for(lambda: ui.screen.area.width > 0.95 * ui.root.winfo_screenwidth())
    window.note_size()
    assert not window.maximised and window.size.startswith(f"{before}x")
    ui.open(game_on(named("world-42")))
    ui.wait_for(lambda: ui.root.winfo_width() == before)
