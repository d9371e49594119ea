"""Challenges between two homes, and the choice of rules in More Games."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from enigma_risk.controllers.enigma import days
from enigma_risk.controllers.enigma.controller import EnigmaController
from enigma_risk.controllers.enigma.machine.page import MachinePage
from enigma_risk.controllers.enigma.pages.challenges import ChallengesPage
from enigma_risk.controllers.enigma.pages.verdict import VerdictPage
from enigma_risk.controllers.inputs import Key
from enigma_risk.models.enigma.challenge import Challenge, Line, Play
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.moves import Screen
from enigma_risk.models.enigma.rules import Rules
from enigma_risk.storage import autosaves, catalogue, saves
from enigma_risk.storage.problems import Unreported
from enigma_risk.storage.scores import RESULTS
from tests.challenges import CODE, PUZZLE
from tests.enigma_games import pulled, tab_after
from tests.tab_driver import TabDriver

SAMPLES = Path(__file__).parent.parent / "storage" / "samples"


@pytest.fixture
def at(monkeypatch, tmp_path):
    """Starts the program in somebody's home, at the challenges, and pastes any lines."""

    def start(name, *lines):
        monkeypatch.setenv("ENIGMA_RISK_HOME", str(tmp_path / name))
        tab = TabDriver(EnigmaController)
        tab.services.preferences.choose("name", name)
        tab.press(*"mf")
        listed(tab)
        for line in lines:
            tab.services.clipboard = line
            tab.press("v")
        return tab

    return start


def listed(tab):
    tab.wait_for(lambda: tab.snapshot.headings is not None)
    return tab.snapshot


def play(tab, *guesses):
    tab.press(Key.ENTER)
    tab.wait_for(lambda: isinstance(tab.page, MachinePage))
    tab.enter(*guesses)


def copy_of(game):
    return saves.rebuild(saves.snapshot(game))


def test_a_code_is_set_played_and_its_result_comes_back(at):
    ada = at("Ada")
    ada.enter("srgyd")
    sent = ada.services.clipboard
    assert len(sent) < 40

    bob = at("Bob", f"Try this!\n> {sent[:15]}\n> {sent[15:].lower()} :)")
    assert (bob.snapshot.chosen.title, bob.snapshot.chosen.code) == ("From Ada", "")
    play(bob, "rrgg", "rgyd")
    bob.press(Key.ENTER)
    listed(bob)
    bob.press("c")
    assert RESULTS.read_all(Unreported()) == []

    ada = at("Ada", sent, bob.services.clipboard, bob.services.clipboard)
    board = ada.snapshot.chosen
    assert (board.title, board.own, board.rivals) == ("Set by you", None, 1)
    assert board.rival[:3] == ("Bob", "Broken on row 2", (("RRGG", (2, 1)), ("RGYD", (4, 4))))
    ada.press(Key.ENTER)
    assert ada.game is None


def test_a_code_passed_on_hides_its_rows_until_it_has_been_played(at):
    at("Ada")
    ada = tab_after("screen RGY", *pulled("LLL"), *pulled("RGG"), *pulled("RGY"))
    ada.press("f")
    sent = ada.services.clipboard
    ada.press(Key.ESCAPE, "f")
    assert ada.services.clipboard == sent
    ada.enter("nAda")  # which signs what was copied

    bob = at("Bob", ada.services.clipboard)
    assert bob.snapshot.chosen.rival.outcome == "Broken on row 3"
    assert "RG" not in repr(bob.snapshot)
    play(bob, "rgy")
    bob.press(Key.ENTER)
    assert listed(bob).chosen.verdict == "You win."
    bob.press("c")
    board = at("Ada", bob.services.clipboard).snapshot.chosen
    assert (board.own.outcome, board.verdict) == ("Broken on row 3", "Bob wins.")


def test_a_code_from_a_seed_is_passed_on_as_played_with_help():
    tab = TabDriver(EnigmaController)
    tab.services.seed = 1
    tab.enter("m")
    tab.enter(tab.game.state.code)
    tab.press("f")
    assert Line.read(tab.services.clipboard).play.helped


def test_only_the_first_attempt_counts_however_it_is_restored_or_pasted(at):
    tab = at("Bob", Line(CODE).text)
    play(tab)
    early = copy_of(tab.game)
    tab.enter("llll")

    tab = at("Bob", Line(CODE, "Another Name").text)
    assert len(tab.snapshot.headings) == 1
    play(tab)
    assert [row.guess for row in tab.game.state.rows] == ["LLLL"]
    tab.controller.open(copy_of(early))
    assert len(tab.game.state.rows) == 1

    peek = copy_of(early)
    peek.replay(["resign"])
    tab.controller.open(peek)
    assert isinstance(tab.controller.pages.top, ChallengesPage)
    assert "RGYD" not in repr(tab.controller.snapshots())

    tab = at("Bob")
    play(tab)
    tab.press(*"qa")
    tab.controller.open(early)
    tab.enter("rgyd")
    assert not tab.snapshot.counts
    assert at("Bob", Line(CODE).text).snapshot.chosen.own.outcome == "Not broken"


def test_a_puzzle_keeps_its_wrong_tries(at):
    tab = at("Bob", Line(PUZZLE, "Ada", Play(("RGY",))).text)
    play(tab, "ooo")
    tab = at("Bob")
    play(tab)
    assert tab.game.state.slips == 1
    tab.press(*"xxx")
    tab.enter("rgy")
    board = at("Bob").snapshot.chosen
    assert (board.own.outcome, board.verdict) == ("Solved at try 2", "Ada wins.")


def delete(tab):
    tab.press("d", "d")
    assert tab.snapshot.headings == ()


def test_a_deleted_challenge_gives_no_second_attempt(at):
    bob = at("Bob", Line(CODE, "Ada", Play(("RGYD",))).text)
    play(bob, "llll")
    bob = at("Bob")
    bob.press("d")
    assert bob.refusal == "Finish your attempt first, or give it up."
    play(bob, "rgyd")
    delete(at("Bob"))
    assert at("Bob").snapshot.headings == ()
    board = at("Bob", Line(CODE).text).snapshot.chosen
    assert (board.own.outcome, board.rivals) == ("Broken on row 2", 0)


@pytest.mark.parametrize("quitting", [False, True])
def test_whoever_set_a_deleted_challenge_still_cannot_play_it(at, quitting):
    ada = at("Ada")
    ada.enter("srgyd")
    result = Line(Line.read(ada.services.clipboard).challenge, "Bob", Play(("RGYD",))).text
    delete(ada)
    if quitting:
        ada = at("Ada")
        assert ada.snapshot.headings == ()
    ada.services.clipboard = result
    ada.press("v")
    assert (ada.snapshot.chosen.title, ada.snapshot.chosen.rivals) == ("Set by you", 1)
    assert at("Ada").snapshot.chosen.setter


@pytest.mark.parametrize("autosaved", [False, True])
def test_a_finished_challenge_is_replayed_from_its_list_and_not_from_restore(at, autosaved):
    tab = at("Bob", Line(CODE).text)
    play(tab, "lxrrgg", "rgyd")
    if autosaved:
        autosaves.folder().mkdir()
        saves.save(tab.game, autosaves.new_path("enigma"))
    assert catalogue.restorable(Unreported()) == []
    again = at("Bob")
    again.press("r")
    again.wait_for(lambda: again.controller.replay)
    again.press(Key.END)
    assert again.snapshot.state.rows == tab.game.state.rows
    assert (again.snapshot.position == len(tab.game.moves)) == autosaved


def test_a_challenge_that_came_in_a_save_is_listed_once_it_is_over(at):
    tab = at("Bob")
    tab.controller.open(Enigma.of_challenge(CODE))
    tab.enter("rgyd", "")
    assert listed(tab).chosen.own.outcome == "Broken on row 1"


def test_a_challenge_neither_tests_nor_passes_on_the_code_of_the_day(at):
    daily = Enigma.of_the_day(date.today().isoformat())
    daily.play(Screen())
    tab = at("Bob", Line(Challenge(0, daily.state.code)).text)
    assert (tab.refusal, tab.snapshot.news) == ("", "A new challenge. You have one attempt.")
    play(tab, daily.state.code)
    assert days.stored(date.today(), None).attempt is None

    tab.controller.open(daily)
    tab.enter(daily.state.code)
    tab.press("f")
    assert isinstance(tab.page, VerdictPage)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "There is no challenge in that text"),
        (Line(CODE).text[:-2], "The challenge is cut short"),
        (Line(PUZZLE._replace(given=("RRR",))).text, "must leave one code"),
    ],
)
def test_a_bad_line_is_refused_and_not_kept(at, text, cause):
    assert cause in at("Bob", text).refusal
    assert at("Bob").snapshot.headings == ()


def test_a_line_can_be_typed_and_a_slip_mended(at):
    tab, text = at("Bob"), Line(CODE).text.lower()
    tab.enter(f"t{text[:-1]}")
    assert "cut short" in tab.refusal
    tab.enter(text[-1])
    assert tab.snapshot.chosen.terms == "4 lights"


def test_a_set_code_obeys_its_rules_and_rosettas_pick_can_be_played(at):
    tab = at("Ada")
    tab.press(*"srgrn")
    assert tab.snapshot.code == "RG"
    tab.press("g")
    assert "repeat" in tab.refusal
    tab.press("a")
    assert tab.snapshot.chosen.code == ""
    play(tab)
    assert tab.game.state.rules == Rules(repeats=False)


def test_a_mix_that_makes_no_sense_cannot_be_chosen():
    tab = TabDriver(EnigmaController)
    tab.press(*"m6n-s", Key.LEFT, Key.LEFT)
    assert tab.refusal == "5 colours can’t fill 6 lights without repeats."
    tab.press("7", Key.ENTER)
    assert (tab.game.state.lights, tab.game.state.rules) == (6, Rules(6, False, 9, True))


def test_the_samples_of_a_finished_challenge_still_open(at, tmp_path):
    shutil.copytree(SAMPLES / "challenges-1", tmp_path / "Bob")
    board = at("Bob").snapshot.chosen
    assert (board.title, board.code, board.own.outcome) == ("From Ada", "RGYD", "Broken on row 2")


def test_the_sample_saves_keep_their_rules_and_their_challenge():
    assert saves.restore(SAMPLES / "enigma-rules-3.ersave").state.rules == (5, False, 8, True)
    assert saves.restore(SAMPLES / "enigma-challenge-3.ersave").challenge == CODE


def test_strict_rules_refuse_a_repeated_guess_without_offering_to_pull_anyway():
    tab = TabDriver(EnigmaController)
    tab.enter("msw", "llll", "llll")
    assert tab.refusal.startswith("Not under strict rules: row 1 would have read 4 and 4")
