"""Tk's keys and wheels, as each platform, layout and release of Tk reports them."""

import shutil
import subprocess
import tkinter as tk
from itertools import cycle, islice
from types import SimpleNamespace

import pytest

from enigma_risk.controllers.inputs import Key, KeyPress
from enigma_risk.views.keyboard import Keyboard
from enigma_risk.views.platform import is_mac, windowing_system
from enigma_risk.views.wheel import Wheel


@pytest.fixture
def root():
    root = tk.Tk()
    root.wait_visibility()
    root.focus_force()
    root.update()
    yield root
    root.destroy()


def listen(root):
    heard = []
    Keyboard(root, heard.append, lambda keys, _: "+" in keys and heard.append(keys))
    return heard


@pytest.fixture
def set_layout(root, request):
    """Only on a virtual screen, so that a person's own keyboard is left alone."""
    x11 = windowing_system(root) == "x11"
    if not (x11 and shutil.which("setxkbmap") and request.getfixturevalue("xvfb")):
        pytest.skip("needs Xvfb and setxkbmap")

    def choose(name):
        subprocess.run(["setxkbmap", name], check=True)
        root.winfo_pointerxy()  # a round trip, after which the news of it has come
        root.update()

    yield choose
    choose("us")


@pytest.mark.parametrize(
    ("layout", "code", "key", "text"),
    [
        ("us", 41, "F", "f"),
        ("ru", 41, "F", "\N{CYRILLIC SMALL LETTER A}"),
        ("fr", 11, "2", "é"),
        ("fr", 12, "3", '"'),
        ("fr", 38, "Q", "q"),  # where an American has A: Latin letters go by their labels
        ("de", 29, "Z", "z"),
    ],
)
def test_keys_and_shortcuts_on_any_layout(root, set_layout, layout, code, key, text):
    heard = listen(root)
    set_layout(layout)
    root.event_generate("<Key>", keycode=code)
    root.event_generate("<Control-Key>", keycode=code)
    assert heard == [KeyPress(key, text), f"Ctrl+{key}"]


@pytest.mark.parametrize(("layout", "code"), [("de", 16), ("fr", 60)])
def test_a_shortcut_whose_sign_needs_shift(root, set_layout, layout, code):
    heard = listen(root)
    set_layout(layout)
    for each in code, 39:
        root.event_generate("<Control-Shift-Key>", keycode=each)
    assert heard == ["Ctrl+/", "Ctrl+Shift+S"]


def test_paste_brings_the_clipboard_as_plain_text(root):
    heard = listen(root)
    root.clipboard_clear()
    root.clipboard_append("[exit] {$x")
    root.event_generate(f"<{'Command' if is_mac(root) else 'Control'}-Key-v>")
    assert heard == [KeyPress(Key.PASTE, "[exit] {$x")]


@pytest.mark.parametrize(
    ("events", "held"),
    [
        ("down 0, up 500, down 500, up 530, down 530", [False, True, True]),  # X11
        ("down 0, down 500, down 530", [False, True, True]),  # Windows and macOS
        ("down 0, up 40, down 90, up 130, down 130", [False, False, False]),  # a quick typist
        ("down 0, up 500, down 500, up 510, down 600", [False, True, False]),
        ("up 0, down 0", [True]),  # it went down in a file picker
    ],
)
def test_a_held_key_is_told_from_a_quick_one(root, events, held):
    heard = listen(root)
    for way, time in map(str.split, events.split(",")):
        kind = "Key" if way == "down" else "KeyRelease"
        root.event_generate(f"<{kind}-Return>", time=1000 + int(time))
    assert [press.held for press in heard] == held


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr("enigma_risk.views.wheel.perf_counter", lambda: clock.now)
    return clock


@pytest.fixture(params=["mac", "other"])
def tiny(request, monkeypatch, clock):
    """The delta of a sixth of a step. As on a Mac, these tests' events have no time."""
    mac = request.param == "mac"
    monkeypatch.setattr("enigma_risk.views.wheel.is_mac", lambda _: mac)
    return 1 if mac and tk.TkVersion < 8.7 else 20


def scrolls(root):
    steps = []
    Wheel(root, lambda _, down, across: steps.append((down, across)))
    return steps


@pytest.mark.parametrize(("seconds", "count"), [(0.01, 2), (0.3, 12)])
def test_quick_movements_add_up_and_each_slow_one_is_a_step(root, tiny, clock, seconds, count):
    steps = scrolls(root)
    for _ in range(12):
        clock.now += seconds
        root.event_generate("<MouseWheel>", delta=-tiny)
    assert steps == [(1, 0)] * count


@pytest.mark.parametrize(("drift", "across"), [([1], 2), ([1, -1], 0)])
def test_a_slanted_swipe_adds_up_along_each_axis(root, tiny, drift, across):
    steps = scrolls(root)
    for sideways in islice(cycle(drift), 15):
        root.event_generate("<MouseWheel>", delta=-tiny)
        root.event_generate("<Shift-MouseWheel>", delta=sideways * tiny)
    assert sorted(steps) == [(0, -1)] * across + [(1, 0)] * 3


def test_x11_buttons_are_whole_steps(root):
    if windowing_system(root) != "x11" or tk.TkVersion >= 8.7:
        pytest.skip("only Tk 8.6 on X11 has them")
    steps = scrolls(root)
    for button in "Button-4", "Button-4", "Button-5", "Shift-Button-5":
        root.event_generate(f"<{button}>")
    assert steps == [(-1, 0), (-1, 0), (1, 0), (0, 1)]


@pytest.mark.skipif(tk.TkVersion < 8.7, reason="only Tk 9 has it")
def test_a_touchpad_scrolls_along_the_way_that_it_mostly_moves(root, clock):
    steps = scrolls(root)
    for across, down in (1, -30), (-1, -30), (0, -10), (-45, 2):
        root.event_generate("<TouchpadScroll>", delta=across << 16 | down & 0xFFFF)
    assert steps == [(1, 0), (1, 0), (0, 1)]
