"""The launch, in a process that has imported nothing yet."""

import subprocess
import sys
from pathlib import Path
from random import Random

from enigma_risk.storage import saves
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
