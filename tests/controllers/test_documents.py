"""Saving, continuing and listing games, with no window."""

import json
import os
import sys
import threading
from pathlib import Path
from random import Random

import pytest

from enigma_risk.controllers.file_jobs import load_records
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.hall import Score
from enigma_risk.models.game import Game
from enigma_risk.storage import autosaves, catalogue, files, preferences, saves
from enigma_risk.storage.problems import Problems
from enigma_risk.storage.scores import SCORES
from tests.games import endless_enigma, new_enigma, new_risk, played
from tests.program_driver import Copy
from tests.records import all_records, autosaved, full_disk

SCORE = Score("ab", "Zoë", 105, 4, False, "2026-12-25", True)
NEWER = "Some files are from a newer release."


def begun(*lights, game=None):
    game = game or new_enigma(wrenches=False)
    game.id = game.id or os.urandom(8).hex()
    game.replay(["screen RRRRRR"[: 7 + (game.start.length or 3)], *(f"light {x}" for x in lights)])
    return game


def guesses():
    return sorted(saves.restore(path).state.guess for path in autosaves.folder().glob("*.ersave"))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.*")}


def test_300_newer_files_are_left_as_they_are_with_one_notice(home):
    save = saves.snapshot(played(new_risk(), Random(1), 5))
    changes = {"version": 99}, {"moves": ["fly S1"]}, {"setup": save["setup"] | {"tide": 1}}
    for folder in "games", "scores":
        (home / folder).mkdir(parents=True)
    for number in range(300):
        autosaves.new_path("risk").write_text(json.dumps(save | changes[number % 3]))
    (home / "scores/ab.json").write_text('{"format": "enigma-risk score", "version": 99}')
    (home / "preferences.json").write_text('{"format": "enigma-risk preferences", "version": 99}')
    before, copy = contents(home), Copy()
    assert all_records(SCORES, copy.services.complain) == []
    assert not SCORES.store(SCORE, copy.services.complain, replace=True)
    preferences.store("sound", False, copy.services.complain)
    copy.quit()
    assert (copy.question, copy.notices, contents(home)) == ("", [NEWER], before)


def test_300_damaged_files_are_set_aside_with_one_notice(home):
    autosaved(begun("G"), age=100)
    for _ in range(300):
        autosaves.new_path("enigma").write_text('{"format": "enig')
    copy = Copy()
    assert copy.notices == ["300 damaged files have been set aside."]
    assert copy.in_progress
    assert len(list(home.glob("games/*.damaged-*"))) == 300


@pytest.mark.parametrize("same_file", [True, False])
def test_continue_takes_the_moves_that_another_copy_made_meanwhile(same_file):
    first = Copy()
    first.open(begun("G"))
    second = Copy()
    if not same_file:
        first.quit()
        first = Copy()
        first.resume()
    first.play("light Y")
    first.quit()
    second.resume()
    second.play("light D")
    second.quit()
    assert guesses() == ["GYD"]


def test_a_copy_left_open_does_not_hide_the_one_that_played_on():
    idle = Copy()
    idle.open(begun("G"))
    busy = Copy()
    busy.resume()
    busy.play("light Y")
    busy.quit()
    idle.quit()
    third = Copy()
    third.resume()
    assert (third.tabs["enigma"].game.state.guess, len(third.listed())) == ("GY", 1)


def test_after_quit_and_cancel_on_a_full_disk_everything_is_tried_again():
    copy = Copy()
    copy.open(begun("G"))
    with full_disk():
        copy.play("light Y")
        assert SCORES.store(SCORE, copy.services.complain)
        assert all_records(SCORES) == [SCORE]
        preferences.store("sound", False, copy.services.complain)
        copy.quit()
        copy.answer("Don’t Save")
        assert copy.question == "Quit without your latest records and preferences?"
        copy.answer("Cancel")
        copy.settle(6)
    copy.settle(6)
    assert not copy.dialogs.warning
    assert guesses() == ["GY"]
    assert (SCORES.folder / "ab.json").exists() and not preferences.load(pytest.fail).sound


@pytest.mark.parametrize("what", ["move", "score", "preference"])
def test_a_sign_shows_for_as_long_as_anything_is_unsaved_each_time_that_the_disk_fills(what):
    copy = Copy()
    copy.open(begun("G"))
    complain = copy.services.complain
    change = {
        "move": lambda: copy.play("light Y"),
        "score": lambda: SCORES.store(SCORE, complain, replace=True),
        "preference": lambda: preferences.store("sound", False, complain),
    }[what]
    for _ in range(2):
        with full_disk():
            change()
            for seconds in 1, 12:
                copy.settle(seconds)
                assert copy.dialogs.warning == "Not saved: no space left on device"
        copy.settle(6)
        assert copy.dialogs.warning == ""
    assert len(copy.notices) == 1


def test_a_lost_campaign_on_a_full_disk_is_offered_save_as(tmp_path):
    copy = Copy()
    game = copy.open(begun())
    with full_disk():
        copy.play(*["light G", "light G", "light G", "lever"] * 10)
        copy.quit()
    assert game.over and not copy.closed
    copy.services.chosen_file = tmp_path / "lost"
    copy.answer("Save As…")
    assert copy.closed and saves.restore(tmp_path / "lost.ersave").moves == game.moves


@pytest.mark.parametrize("since", ["nothing", "played on", "restored"])
def test_deleting_a_named_save_leaves_the_open_game_and_its_autosave(tmp_path, since):
    copy, path = Copy(), tmp_path / "backup.ersave"
    if since == "restored":
        saves.save(begun("G"), path)
        copy.documents.restore(path)
    else:
        copy.open(begun("G"))
        copy.save_as(path)
    if since == "played on":
        copy.play("light Y")
    game = copy.tabs["enigma"].game
    copy.game_list.delete(next(each for each in copy.listed() if each.name), lambda: None)
    copy.answer("Delete")
    assert not path.exists() and copy.tabs["enigma"].game is game
    assert guesses() == [game.state.guess]


def test_deleting_the_open_games_autosave_closes_it_unless_it_has_unsaved_moves():
    copy = Copy()
    copy.open(begun("G"))
    with full_disk():
        copy.play("light Y")
        copy.game_list.delete(copy.listed()[0], lambda: None)
        assert "closed" not in copy.detail
        copy.answer("Delete")
    copy.game_list.delete(copy.listed()[0], lambda: None)
    assert guesses() == ["GY"] and "will be closed" in copy.detail
    copy.answer("Delete")
    assert (guesses(), copy.tabs["enigma"].game) == ([], None)


def test_sound_files_that_an_older_release_set_aside_come_back(home):
    SCORES.store(SCORE, pytest.fail)
    preferences.store("sound", False, pytest.fail)
    taken, illegal = autosaved(begun("G"), age=9), autosaved(begun("D"))
    illegal.write_text(illegal.read_text().replace("light D", "lever"))
    autosaved(begun("Y"))
    for path in contents(home):
        path.rename(f"{path}.damaged-0a1b2c")
    saves.save(begun("P"), taken)
    copy = Copy()
    assert (guesses(), len(copy.listed()), copy.notices) == (["G", "P", "Y"], 3, [])
    assert all_records(SCORES) == [SCORE] and not preferences.load(pytest.fail).sound
    assert [path.stem for path in home.rglob("*.damaged-*")] == [illegal.name]


def test_a_campaign_is_still_offered_after_any_number_of_daily_codes():
    autosaved(begun("G"), age=100)
    for year in range(1900, 2010):
        autosaved(begun("Y", game=Enigma.of_the_day(f"{year}-12-25")))
    assert "Campaign" in [each.summary.kind for each in Copy().in_progress]


def test_the_work_of_listing_grows_in_step_with_the_branches_of_a_game(tmp_path, monkeypatch):
    def lines_run(branches):
        def count(frame, event, _):
            nonlocal lines
            lines += 1
            return count if frame.f_code.co_filename == catalogue.__file__ else None

        monkeypatch.setenv("ENIGMA_RISK_HOME", str(tmp_path / str(branches)))
        autosaves.folder().mkdir(parents=True)
        for number in range(branches):
            moves = [f"light {'RGYDPO'[number // 6**place % 6]}" for place in range(3)]
            autosaves.new_path("enigma").write_text(json.dumps(save | {"moves": moves}))
        assert len(catalogue.every_game(Problems())) == branches
        lines, tracer = 0, sys.gettrace()
        sys.settrace(count)
        try:
            catalogue.every_game(Problems())
        finally:
            sys.settrace(tracer)
        return lines

    save = saves.snapshot(begun())
    assert lines_run(200) <= 10.5 * lines_run(20)


def test_a_mac_has_one_folder_and_takes_in_what_a_terminal_stored_elsewhere(tmp_path, monkeypatch):
    old = tmp_path / "xdg" / "enigma-risk"
    new = tmp_path / "Library/Application Support/enigma-risk"
    for folder, light in (old, "G"), (new, "Y"):
        monkeypatch.setenv("ENIGMA_RISK_HOME", str(folder))
        autosaved(begun(light), age=1000 * (light == "G"))
        preferences.store("name", light, pytest.fail)
    monkeypatch.delenv("ENIGMA_RISK_HOME")
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    for variable in "", str(old.parent):
        monkeypatch.setenv("XDG_DATA_HOME", variable)
        assert files.home() == new
    assert [saves.restore(path).state.guess for path in autosaves.listing()] == ["Y", "G"]
    assert preferences.load(pytest.fail).name == "Y"
    assert list(contents(old)) == [old / "preferences.json"]


def test_a_brief_lock_is_no_failure(tmp_path, monkeypatch):
    replace, locks = Path.replace, [PermissionError(13, "Access is denied")] * 3

    def locked(path, target):
        if locks:
            raise locks.pop()
        replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    saves.save(begun("G"), tmp_path / "game")
    assert saves.restore(tmp_path / "game").state.guess == "G"


def test_a_save_gets_its_suffix_and_says_where_it_went(tmp_path):
    copy, path = Copy(), tmp_path / "game 1.5.ersave"
    copy.open(begun("G"))
    copy.save_as(tmp_path / "game 1.5")
    assert copy.dialogs.note_text == f"Saved as “game 1.5.ersave” in {tmp_path}"
    os.utime(path, (0, 0))  # as some archives leave a file
    copy.save_as(tmp_path / "game 1.5")
    assert copy.question == f"Replace “{path.name}”?"


def test_save_asks_before_it_replaces_another_game_or_a_read_only_file(tmp_path):
    copy, path = Copy(), tmp_path / "game.ersave"
    copy.open(begun("G"))
    copy.save_as(path)
    saves.save(begun("Y"), path)
    copy.documents.save("enigma")
    assert "has changed" in copy.question and saves.restore(path).state.guess == "Y"
    copy.answer("Replace")
    path.chmod(0o444)
    copy.play("light D")
    copy.documents.save("enigma")
    assert (copy.detail, saves.restore(path).state.guess) == ("It is read-only.", "G")


def test_each_kind_of_game_in_progress_is_offered():
    autosaved(begun("G"), age=100)
    autosaved(begun("Y", game=Enigma.of_the_day("2026-12-25")))
    for number, guess in enumerate("YG"):
        copy = Copy()
        assert [each.summary.kind for each in copy.in_progress] == ["Code of the Day", "Campaign"]
        copy.resume(number)
        assert copy.tabs["enigma"].game.state.guess == guess


def test_an_autosave_dated_tomorrow_hides_nothing():
    lost = begun()
    lost.replay(["light G", "light G", "light G", "lever"] * 10)
    for tomorrow in lost, begun("Y"):
        autosaved(tomorrow, age=-86_400)
        autosaved(begun("G"), age=10)
        copy = Copy()
        copy.resume()
        assert copy.tabs["enigma"].game.state.guess == "G"


def test_opening_a_save_without_moving_adds_no_autosave(tmp_path):
    saves.save(begun("G"), tmp_path / "game.ersave")
    for path in tmp_path / "game.ersave", autosaved(begun("Y")):
        copy = Copy()
        copy.documents.restore(path)
        copy.settle(1)
        copy.quit()
    assert guesses() == ["Y"]


def test_restore_lists_each_game_once_and_deletes_one_after_asking(tmp_path):
    copy = Copy()
    copy.open(played(new_risk(), Random(1), 70))
    copy.open(begun("G"))
    copy.save_as(tmp_path / "mine")
    listed = {entry.game: entry for entry in copy.listed()}
    assert len(copy.listed()) == 2
    assert (listed["enigma"].name, listed["enigma"].summary.kind) == ("mine", "Campaign")
    risk = listed["risk"].summary
    assert (listed["enigma"].summary.players, risk.players) == ("", "Red, Yellow")
    assert (risk.rules, "40" in risk.board) == ("1986 rules", True)
    for answer, names in ("Cancel", {"", "mine"}), ("Delete", {""}):
        copy.game_list.delete(listed["enigma"], lambda: None)
        copy.answer(answer)
        assert {entry.name for entry in copy.listed()} == names
    assert not (tmp_path / "mine.ersave").exists()


def test_nothing_long_is_read_on_the_windows_thread(monkeypatch):
    autosaved(endless_enigma(4000))
    for number in range(40):
        SCORES.store(SCORE._replace(id=str(number)), pytest.fail)
    threads, replay = [], Game.replay

    def watched(game, moves):
        threads.append(threading.current_thread())
        replay(game, moves)

    monkeypatch.setattr(Game, "replay", watched)
    copy = Copy()
    assert copy.in_progress and not threads
    copy.resume()
    assert len(copy.tabs["enigma"].game.moves) > 4000
    assert threads and threading.main_thread() not in threads
    scores = []
    load_records(copy.services, SCORES, scores.extend)
    while not scores:
        copy.services.advance(0.01)
    assert len(scores) == 40
