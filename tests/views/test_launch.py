"""The launch, mostly in a process that has imported nothing yet."""

import sys
import time
from random import Random

import pytest

from enigma_risk.storage import saves
from tests.command_line import run_script
from tests.games import new_enigma, new_risk, played

_START = """
import sys
from enigma_risk.app import App
from enigma_risk.views.window import create_root
root = create_root()
app = App(root)
root.report_callback_exception = lambda *error: sys.exit(sys.excepthook(*error) or 1)
app.preferences.choose("sound", False)
def until(condition):
    while not condition():
        root.tk.dooneevent()
"""
_FIRST_PAGE = """
app.open(sys.argv[1])
until(lambda: app.loaded and not app.documents.jobs.running)
"""


def printed(script, *arguments):
    result = run_script(_START + script, *arguments)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.split()


@pytest.mark.parametrize(("game", "other"), [("enigma", "risk"), ("risk", "enigma")])
def test_a_game_is_not_imported_until_it_is_wanted(game, other):
    modules = printed(_FIRST_PAGE + "print(*sys.modules)", game)
    assert f"enigma_risk.models.{game}.game" in modules
    assert f"enigma_risk.models.{other}.game" not in modules


def test_every_save_that_the_finder_opens_at_launch_is_restored(tmp_path):
    paths = tmp_path / "one.ersave", tmp_path / "two.ersave"
    for path, new in zip(paths, (new_enigma, new_risk), strict=True):
        saves.save(played(new(), Random(1), 5), path)
    script = """
app.open()
root.tk.call("::tk::mac::OpenDocument", *sys.argv[1:])
until(lambda: app.loaded)
print(*(each.game is not None for each in app.controllers.values()), app.window.current)
"""
    assert printed(script, *paths) == ["True", "True", "risk"]


def test_loading_finishes_where_the_window_is_exposed_inside_deiconify():
    """As on macOS with Tk 9."""
    script = """
def deiconify():
    root.wm_deiconify()
    root.wait_visibility()
    root.update()
root.deiconify = deiconify
root.after(5000, sys.exit, 1)
"""
    assert printed(script + _FIRST_PAGE + "print(app.loaded)", "enigma") == ["True"]


def test_quitting_does_not_wait_for_a_long_job():
    script = """
import threading
begun = threading.Event()
app.controller.front.new_worker().ask(lambda: (begun.set(), threading.Event().wait()), print)
until(begun.is_set)
app.quit()
print(app.closed)
"""
    assert printed(_FIRST_PAGE + script, "enigma") == ["True"]


def test_a_fault_before_the_first_page_ends_the_program():
    script = """
from enigma_risk.cli import main
from enigma_risk.controllers.enigma.controller import EnigmaController
EnigmaController.first_pages = lambda *_: 1 / 0
main([])
"""
    result = run_script(script)
    assert result.returncode == 1 and "ZeroDivisionError" in result.stderr


def test_threads_take_turns_no_faster_than_windows_can_count(ui):
    """Python waits for its lock there in whole milliseconds, so any less is no wait at all."""
    assert 0.001 <= sys.getswitchinterval() < 0.005


def test_animation_does_not_follow_the_coarse_clock_of_windows(launch, monkeypatch):
    """Before Python 3.13, `time.monotonic` ticks there only every 15.6 ms."""
    monotonic = time.monotonic
    monkeypatch.setattr("time.monotonic", lambda: monotonic() // 0.0156 * 0.0156)
    timeline, seen = launch().view.timeline, set()
    timeline.start("swing", 60)
    for _ in range(5):
        time.sleep(0.001)
        timeline.advance()
        seen.add(timeline.progress("swing"))
    assert len(seen) == 5
