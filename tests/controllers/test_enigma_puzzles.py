"""Hints that give reasons, and puzzles, without a window."""

import json
import shutil
from pathlib import Path

import pytest

from enigma_risk.controllers.enigma.controller import EnigmaController
from enigma_risk.controllers.enigma.machine.actions import SetRow
from enigma_risk.controllers.enigma.pages.challenges import ChallengesPage
from enigma_risk.controllers.enigma.pages.puzzles import ChoosePuzzle, PuzzlesPage
from enigma_risk.controllers.inputs import Key
from enigma_risk.models.enigma.challenge import Challenge
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.state import Phase
from enigma_risk.storage import autosaves, catalogue, saves
from enigma_risk.storage.problems import Unreported
from enigma_risk.storage.puzzles import book
from tests.enigma_games import pulled, tab_after
from tests.tab_driver import TabDriver

SAMPLES = Path(__file__).parent.parent / "storage" / "samples"


@pytest.fixture
def tab():
    tab = TabDriver(EnigmaController)
    tab.press("m", "p")
    return tab


def hint(tab):
    tab.press("i")
    tab.wait_for(lambda: tab.snapshot.advice.reason or tab.snapshot.advice.hint)
    return tab.snapshot.advice


def test_a_hint_is_a_reason_then_a_guess_and_then_sets_it():
    tab = tab_after("screen RGY", "consult", *pulled("LLD"))
    assert hint(tab).reason.argument.so == "So the code has no Light Blue or Dark Blue."
    assert tab.snapshot.notes_shown and not tab.game.state.has_notes
    guess = hint(tab).hint.guess
    tab.press("i")
    assert tab.game.state.open_row == guess


def test_a_reason_is_noted_in_one_step_and_goes_once_the_notes_have_it():
    tab = tab_after("screen RGY", "consult", *pulled("LLD"))
    hint(tab)
    tab.press("w")
    assert dict(tab.game.state.counts) == {"L": 0, "D": 0}
    assert hint(tab).exhausted
    tab.game.undo()
    assert not tab.game.state.has_notes
    tab.press("a", "a")
    hint(tab)
    tab.press("n", "L", shift=True)
    assert tab.snapshot.advice.reason
    tab.press("D", shift=True)
    assert not tab.snapshot.advice.reason


def test_a_count_can_be_a_least_or_a_most():
    tab = tab_after("screen RGY")
    tab.press("n", Key.LEFT, "+")
    assert tab.refusal == "First type a count from 1 to 2."
    tab.press("1", "+", Key.DOWN, "2", "-")
    assert (tab.game.state.counts, tab.game.state.ranges) == ((), (("L", (1, 3)), ("R", (0, 2))))


def test_the_codes_are_listed_once_few_are_left():
    tab = tab_after("screen RGY", "consult")
    tab.press("a", "s")
    assert "16 or fewer" in tab.refusal
    tab.press(*"gry ")
    tab.wait_for(lambda: tab.snapshot.advice.remaining == 3)
    tab.press("s")
    tab.wait_for(lambda: tab.snapshot.advice.codes == ("RGY", "GYR", "YRG"))
    tab.click(SetRow("YRG"))
    assert tab.game.state.open_row == "YRG"


def test_a_wrong_answer_is_explained_uses_no_row_and_costs_the_star(tab):
    tab.press(Key.ENTER, *"ppo ")
    assert tab.refusal == "That isn’t it: row 3 would have read 1 and 0, not 0 and 0."
    assert (len(tab.game.state.rows), tab.game.state.slips) == (3, 1)
    tab.press(*"xp ", "b")
    assert (tab.snapshot.solved, tab.snapshot.chosen.number) == ({1: False}, 2)


def test_progress_only_gains_and_is_kept_by_the_rows(tab, home):
    tab.press(Key.ENTER, *"ppp ", "b", Key.LEFT, Key.ENTER, *"ppo xp ", "b")
    assert tab.snapshot.solved == {1: True}
    (path,) = (home / "solved-puzzles").iterdir()
    assert json.loads(path.read_bytes()) == json.loads(
        (SAMPLES / "solved-puzzle-1.json").read_bytes()
    )


def test_a_sample_of_progress_and_of_a_save_mean_the_same_puzzles(home):
    (home / "solved-puzzles").mkdir(parents=True)
    shutil.copy(SAMPLES / "solved-puzzle-1.json", home / "solved-puzzles")
    tab = TabDriver(EnigmaController, saves.restore(SAMPLES / "enigma-puzzle-3.ersave"))
    assert (tab.game.state.puzzle, tab.game.state.slips) == (book()[5], 1)
    assert PuzzlesPage(tab.controller).snapshot().solved == {1: True}


def test_hints_alone_solve_a_puzzle_and_the_analyst_gives_nothing_away(tab):
    tab.click(ChoosePuzzle(52), times=2)
    tab.press("a")
    assert "Exactly one code fits" in tab.refusal and not tab.game.state.helped
    while not (advice := hint(tab)).hint:
        assert not advice.objection and not tab.snapshot.state.code
    tab.press(" ")
    assert tab.game.state.phase is Phase.WON
    tab.press(Key.ENTER)
    assert tab.game.state.puzzle.number == 53


def test_giving_up_shows_the_steps_and_records_nothing(tab):
    tab.press(Key.ENTER, "q", "a")
    tab.wait_for(lambda: tab.snapshot.reasons)
    tab.press("v", *[Key.RIGHT] * 9)
    assert (tab.snapshot.number, tab.snapshot.state.open_row) == (6, "PPP")
    tab.press(Key.ESCAPE, Key.ENTER)
    assert tab.snapshot.solved == {}


def test_endless_puzzles_differ_even_under_one_seed(tab):
    tab.press("5", "g", "n")
    tab.wait_for(lambda: tab.game)
    first = tab.game.state.puzzle
    tab.press(*tab.game.state.code, " ", Key.ENTER)
    tab.wait_for(lambda: tab.game.state.puzzle != first)
    assert {(each.lights, each.grade) for each in (first, tab.game.state.puzzle)} == {(5, "medium")}


def test_a_friends_puzzle_ends_at_the_challenges_and_not_in_the_book(tab, home):
    tab.press(Key.ENTER)
    tab.controller.open(Enigma.of_challenge(Challenge.passed_on("Ada", tab.game.state)))
    tab.press(*"ppp ", Key.ENTER)
    assert isinstance(tab.page, ChallengesPage)
    assert not (home / "solved-puzzles").exists()


def test_a_finished_puzzle_of_the_book_leaves_restore(tab):
    tab.press(Key.ENTER, *"pp")
    autosaves.folder().mkdir(parents=True)
    for keys, listed in ("", 1), ("p ", 0):
        tab.press(*keys)
        saves.save(tab.game, autosaves.new_path("enigma"))
        assert len(catalogue.restorable(Unreported())) == listed
