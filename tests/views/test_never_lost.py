import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from enigma_risk.controllers.enigma.pages.hall import HallPage
from enigma_risk.models.risk.moves import Call
from enigma_risk.storage import catalogue, saves
from enigma_risk.storage.problems import Problems
from enigma_risk.storage.scores import SCORES
from tests.games import lose, new_risk, played
from tests.ordeals import kills
from tests.records import all_records, full_disk
from tests.tab_driver import key_press


def stored():
    return [saves.restore(entry.path) for entry in catalogue.every_game(Problems())]


def test_each_move_reaches_the_disk_by_itself(ui):
    ui.press("Return", "Return", "r", "g")
    ui.wait_for(lambda: [game.state.guess for game in stored()] == ["RG"])


def test_quitting_asks_nothing_and_the_next_start_offers_both_games(launch):
    ui = launch()
    risk = played(new_risk(), Random(1), 70)
    ui.open(risk)
    ui.press("Control-1", "Return", "Return", "r", "Control-q")
    assert ui.app.closed
    ui = launch()
    for key, progress in ("Control-1", "Screen 1 of 18"), ("Control-2", "Round"):
        ui.press(key)
        ui.wait_for(lambda progress=progress: progress in ui.text)
        assert ui.dialog is None
        ui.press("Return")
    assert ui.app.controllers["risk"].game.state == risk.state
    assert ui.app.controllers["enigma"].game.state.guess == "R"
    ui.close()
    assert len(stored()) == 2  # each took the place of the one it came from


@pytest.mark.skipif(sys.platform != "linux", reason="the victims need the virtual screen")
def test_a_killed_program_starts_with_whole_games():
    assert len(list(kills(3))) == 3
    assert {game.name for game in stored()} == {"enigma", "risk"}


def test_a_replaced_game_is_in_the_restore_list_and_an_untouched_one_is_not(ui):
    ui.press("Return", "Return", "r", "Control-n", "Return", "Return", "Control-o")
    assert ui.dialog_text.count("Screen 1 of 18, I.Q. 0") == 1
    ui.press("Return")
    assert ui.game.state.guess == "R"


def test_a_save_of_the_players_own_among_the_autosaves_is_never_replaced(ui, home):
    path = home / "games" / "before the big battle.ersave"
    path.parent.mkdir(parents=True)
    saves.save(played(new_risk(), Random(1), 30), path)
    ui.app.documents.restore(path)
    ui.close()
    assert len(saves.restore(path).moves) == 30


def test_two_copies_carrying_on_with_one_game_lose_neither(launch):
    first = launch()
    first.press("Return", "Return", "r")
    first.app.documents.secure()
    second = launch()
    second.resume()
    second.controller.handle(key_press("g"))
    second.app.documents.secure()
    first.controller.handle(key_press("y"))
    for ui, choice in (first, "sound"), (second, "colour_aid"):
        ui.app.preferences.choose(choice, choice == "colour_aid")
        ui.close()
    assert sorted(game.state.guess for game in stored()) == ["RG", "RY"]
    choices = launch().app.preferences.choices
    assert (choices.sound, choices.colour_aid) == (False, True)


def test_a_full_disk_is_told_once_and_play_goes_on(ui):
    ui.press("Return", "Return", "r")
    ui.app.documents.secure()
    with full_disk():
        ui.press("g")
        ui.wait_for(lambda: ui.dialog)
        assert "no space left" in ui.dialog_text
        ui.press("Return", "y")
        assert not ui.app.documents.secure()
        assert (ui.dialog, ui.game.state.guess, stored()[0].state.guess) == (None, "RGY", "R")
        ui.press("Control-q")
        assert "could not be saved" in ui.dialog_text
        ui.answer("Cancel")
    ui.press("x")
    ui.wait_for(lambda: stored()[0].state.guess == "RG")


def test_the_sign_outlasts_its_alert_in_both_games_and_in_full_screen(ui):
    ui.press("Return", "Return")
    with full_disk():
        ui.press("r")
        ui.wait_for(lambda: ui.dialog)
        for key in "Return", "Control-2", "F11", "Control-1", "F11":
            ui.press(key)
            assert "Not saved: no space left on device" in ui.text
    ui.press("g")
    ui.wait_for(lambda: "Not saved" not in ui.text)


def test_the_list_shows_the_autosave_that_a_deleted_save_stood_for(ui, tmp_path):
    ui.press("Return", "Return", "r")
    ui.press("Control-s")
    ui.choose_file(tmp_path / "backup")
    ui.press("Control-o")
    assert [row.title for row in ui.dialog.rows] == ["“backup”"]
    ui.press("Delete", "d")
    assert "Enigma, Campaign" in ui.text and ui.game.state.guess == "R"


def test_a_vanished_folder_is_made_again(ui, home):
    ui.press("Return", "Return", "r")
    ui.app.documents.secure()
    shutil.rmtree(home)
    ui.press("g")
    ui.wait_for(stored)
    assert ui.dialog is None


def test_a_home_that_cannot_be_made_does_not_stop_play(launch, home):
    home.write_text("a file, where the folder should be")
    ui = launch()
    ui.press("Return", "Return", "r")
    ui.wait_for(lambda: ui.dialog)
    ui.press("Return", "g")
    assert ui.game.state.guess == "RG"


@pytest.mark.parametrize("name", ["preferences.json", "games/risk-1.ersave", "scores/1.json"])
def test_a_damaged_file_is_set_aside_and_the_program_starts(launch, home, name):
    path = home / name
    path.parent.mkdir(parents=True)
    path.write_text('{"format": "enig')
    ui = launch()
    if not ui.dialog:
        ui.press("f")
    assert "set aside" in ui.dialog_text and "cut off" in ui.dialog_text
    ui.answer("OK")
    ui.close()
    assert [each.read_text() for each in path.parent.glob("*.damaged-*")] == ['{"format": "enig']


def test_an_unexpected_exception_saves_the_games_and_writes_a_log(ui, home):
    ui.press("Return", "Return", "r")
    ui.root.report_callback_exception = ui.survive
    ui.app.after(0, lambda: 1 / 0)
    ui.wait_for(lambda: ui.dialog)
    assert str(home / "errors.log") in ui.dialog.detail
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    assert stored()[0].state.guess == "R"


def test_undo_and_redo_from_the_menu_which_says_why_not(ui):
    ui.press("Return", "Return", "r", "g", "Control-z")
    assert ui.game.state.guess == "R"
    ui.press("Control-y", "y", " ", "Control-z")
    assert "the lever has been pulled" in ui.text
    bar = ui.root.nametowidget(ui.root.cget("menu"))
    edit = ui.root.nametowidget(bar.entrycget("Edit", "menu"))
    ui.root.tk.eval(edit.cget("postcommand"))
    assert "the lever has been pulled" in edit.entrycget(0, "label")
    assert edit.entrycget(0, "state") == "disabled"


def test_the_first_ending_is_the_one_entry_in_the_hall_of_fame(ui):
    ui.press("Return", "Return")
    early = saves.snapshot(ui.game)
    lose(ui)
    ui.press("Return")
    assert isinstance(ui.controller.pages.top, HallPage)
    ui.enter("Ada {$x")
    assert "0 Doorknob 1 on" in ui.text and "Ada {$x" in ui.text
    ui.open(saves.rebuild(early))
    ui.press(*ui.game.state.code, " ", "Return")
    lose(ui)
    assert [(score.name, score.iq) for score in all_records(SCORES)] == [("Ada {$x", 0)]


def test_an_unsigned_score_is_kept(ui):
    ui.press("Return", "Return")
    lose(ui)
    assert [score.name for score in all_records(SCORES)] == ["Anonymous"]


def test_the_ending_of_risk_holds_the_dice_against_chance(ui):
    ui.open(played(new_risk(seats=3), Random(1), 200))
    ui.game.play(Call())
    ui.press("Return", "Return")
    ui.wait_for(lambda: ui.controller.front.snapshot().statistics)
    assert all(words in ui.text for words in ("TERRITORIES", "ARMIES", "Predicted", "ordinary"))


@pytest.mark.skipif(sys.platform != "linux", reason="the victim needs the virtual screen")
def test_ending_the_process_politely_flushes_the_last_move():
    script = """
import os, signal
from enigma_risk.app import App
from enigma_risk.cli import main
from tests.games import endless_enigma
def move_and_end(app, *_, **__):
    app.documents.tab("enigma").controller.open(endless_enigma(0))
    os.kill(os.getpid(), signal.SIGTERM)
App.open = move_and_end
main([])
"""
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", script], cwd=root, check=True, timeout=60)
    assert [game.moves[-1] for game in stored()] == ["screen LRGYDPOO"]
