"""What the program remembers of one run in the next."""

from random import Random

import pytest

from enigma_risk.controllers.risk.pages.choose_board import AddMap
from enigma_risk.controllers.risk.pages.new_game import BrowseBoards
from enigma_risk.storage import autosaves, preferences
from tests.games import grid_map, new_risk, played


def end_run(ui):
    """Its timers go too, as they do with a process, or the next launch would run them."""
    ui.close()
    ui.root.tk.eval("foreach timer [after info] {after cancel $timer}")


def test_the_window_opens_on_the_game_last_played_not_the_one_last_seen(launch):
    ui = launch()
    ui.press("Control-2", "2", "Return", "Return", "Return", "Control-1")
    end_run(ui)
    assert not autosaves.listing()
    later = launch()
    assert (later.app.window.current, later.dialog) == ("risk", None)
    later.app.open("enigma")
    assert later.app.window.current == "enigma"


def test_risks_hello_continues_the_game_that_a_crash_cut_short(launch):
    ui = launch()
    game = ui.open(played(new_risk(), Random(1), 30))
    ui.app.documents.secure()
    later = launch()
    later.wait_for(lambda: f"Continue {game.summary.progress}" in later.text)
    assert (later.app.window.current, later.dialog) == ("risk", None)
    later.press("Return")
    assert later.game.moves == game.moves


def test_a_game_that_this_release_lacks_is_passed_over(launch):
    preferences.store("last_game", "chess", pytest.fail)
    assert launch().app.window.current == "enigma"


def test_add_a_map_begins_in_the_last_folder_while_that_is_there(launch, tmp_path):
    (folder := tmp_path / "Île [x]").mkdir()
    first = launch()
    first.press("Control-2", "2")
    first.click(BrowseBoards(), AddMap())
    assert first.dialog.folder == folder.home()
    first.choose_file(grid_map(folder / "grid.map", 3))
    end_run(first)
    later = launch()
    later.press("Control-2", "2")
    later.click(BrowseBoards(), AddMap())
    assert later.dialog.folder == folder
    folder.rename(tmp_path / "gone")
    later.press("Escape", "a")
    assert later.dialog.folder == folder.home()
