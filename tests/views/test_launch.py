"""The first page needs little of the program, and works before the rest has been loaded."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from enigma_risk.storage import saves
from tests.games import new_enigma, new_risk, played
from tests.test_architecture import PACKAGE, imports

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
app.window.once_shown = lambda action: None  # so nothing is loaded ahead
app.open(sys.argv[1])
view = app.views[sys.argv[1]]
until(lambda: view.scene.spots)
"""


def run(script, *arguments):
    """In a new process, where nothing has been imported."""
    command = [sys.executable, "-c", script, *map(str, arguments)]
    root = Path(__file__).parents[2]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=60)


def printed(script, *arguments):
    result = run(_START + script, *arguments)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.split()


@pytest.mark.parametrize(("game", "page"), [("enigma", "StoryPage"), ("risk", "HowManyPage")])
def test_the_first_page_needs_no_rules_and_answers_a_key_by_itself(game, page):
    key = """
print(*sys.modules)
view.screen.focus_force()
until(lambda: root.focus_get() is view.screen)
view.screen.event_generate("<Key-Return>")
root.update()
print(type(view.controller.front).__name__)
"""
    *modules, front = printed(_FIRST_PAGE + key, game)
    heavy = "models.game", "models.risk.state", "storage.saves", "views.play", "views.speaker"
    assert [name for name in heavy if f"enigma_risk.{name}" in modules] == []
    assert front == page


def test_all_that_a_function_imports_has_been_loaded_ahead():
    loaded = printed("app.open()\nuntil(lambda: app.loaded)\nprint(*sys.modules)")
    paths = set(PACKAGE.rglob("*.py")) - {PACKAGE / "cli" / "window.py"}
    late = {name for path in paths for name, at_top in imports(path) if not at_top}
    ours = {name for name in late if name.startswith("enigma_risk")}
    assert ours
    assert [name for name in ours if not {name, name.rpartition(".")[0]} & {*loaded}] == []


def test_a_games_menu_is_whole_even_if_it_is_opened_at_once():
    script = """
menu = root.nametowidget(root.nametowidget(root["menu"]).entrycget("Risk", "menu"))
root.tk.call(menu["postcommand"])
print(menu.entrycget(0, "label"))
"""
    assert printed(_FIRST_PAGE + script, "enigma") == ["Quick", "Start"]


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


def test_a_fault_before_the_first_page_ends_the_program():
    script = """
from enigma_risk.cli import main
from enigma_risk.controllers.enigma.controller import EnigmaController
EnigmaController.first_pages = lambda *_: 1 / 0
main([])
"""
    result = run(script)
    assert result.returncode == 1 and "ZeroDivisionError" in result.stderr
