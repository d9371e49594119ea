"""Enigma's notes, analyst and other games, through the real window."""

from enigma_risk.controllers.actions import Confirm
from enigma_risk.controllers.enigma.machine.actions import CopyRow, ToggleAnalyst
from enigma_risk.controllers.enigma.mix import ChooseNumber
from enigma_risk.controllers.enigma.pages.more_games import (
    MoreGamesPage,
    ToggleWrenches,
)
from enigma_risk.controllers.enigma.pages.tables import GiveNumber, OwnUp
from enigma_risk.controllers.enigma.pages.title import ShowMoreGames
from enigma_risk.controllers.enigma.pages.verdict import ShowReview
from enigma_risk.models.enigma.code import answer
from enigma_risk.storage import saves
from enigma_risk.storage.scores import SCORES
from tests.enigma_games import enigma_after
from tests.games import lose
from tests.records import all_records


def shows(ui, words):
    ui.wait_for(lambda: words in ui.text)


def test_an_earlier_row_is_copied_by_key_or_click(ui):
    game = ui.open(enigma_after("screen RGY"))
    ui.press(*"lll ", *"ppo ", "Up")
    assert game.state.guess == "PPO"
    ui.press("Up")
    assert game.state.guess == "LLL"
    ui.click(CopyRow(1))
    assert game.state.guess == "PPO"


def test_the_count_is_live_and_the_warning_names_the_row(ui):
    ui.open(enigma_after("screen RGY", "consult"))
    ui.press("a")
    shows(ui, "343 codes")
    ui.press(*"lll ")
    shows(ui, "216 codes")
    ui.press("c")
    shows(ui, "36 codes")
    ui.press("l")
    shows(ui, "row 1")
    ui.click(ToggleAnalyst())
    assert "codes" not in ui.text


def test_hints_break_a_code_and_the_review_judges_each_row(ui):
    game = ui.open(enigma_after("screen OPD", "consult"))
    while game.state.tally is None:
        ui.press("i")
        ui.wait_for(lambda: "Try " in ui.text or "Write It Down" in ui.text)
        ui.press(*"i" * ("Write It Down" in ui.text))
        shows(ui, "Try ")
        ui.press("i", " ")
    ui.click(ShowReview())
    shows(ui, "skill 100 and luck")
    assert "343 →" in ui.text
    ui.press("Return", "Return")
    assert game.state.screen == 2


def test_help_is_marked_in_the_hall_of_fame(ui):
    ui.open(enigma_after("screen RGY"))
    ui.press("a", "a")
    assert "With help" in ui.text
    lose(ui)
    ui.press("Return")
    assert "with help" in ui.text
    assert [score.helped for score in all_records(SCORES)] == [True]


def test_free_play_keeps_its_length_and_feeds_the_statistics(ui):
    ui.click(ShowMoreGames(), ChooseNumber("lights", 6), ToggleWrenches(), Confirm())
    game = ui.game
    assert (game.state.lights, game.state.wrenches) == (6, False)
    ui.press(*game.state.code, " ", "Return")
    assert (game.state.screen, game.state.lights) == (2, 6)
    ui.open(saves.rebuild(saves.snapshot(game)))
    lose(ui)
    ui.press("Return")
    assert isinstance(ui.controller.pages.top, MoreGamesPage)
    assert "6 lights 2 1 2 1.0 1" in ui.text  # the driver gives a seed, which counts as help
    assert all_records(SCORES) == []


def test_the_days_result_is_copied_without_its_colours(ui):
    ui.press("d", "Return")
    ui.wait_for(lambda: ui.game)
    code, day = ui.game.state.code, ui.game.state.day
    ui.press(*code, " ", "c")
    assert ui.root.clipboard_get() == f"Enigma, {day}: broken on row 1\n●●●●●"
    assert saves.rebuild(saves.snapshot(ui.game)).state == ui.game.state


def tables(ui):
    """The game, once Rosetta has thought."""
    page = ui.controller.pages.top
    ui.wait_for(lambda: not page.snapshot().tables.thinking)
    return page.snapshot().tables


def reply(ui, present, exact):
    ui.click(*map(GiveNumber, [present, exact] if present else [0]))


def test_rosetta_breaks_the_players_code(ui):
    ui.press("m", "4", "t")
    while not tables(ui).code:
        reply(ui, *answer("OPPD", tables(ui).guess))
    assert tables(ui).rows[-1].guess == "OPPD"
    ui.click(Confirm())
    assert isinstance(ui.controller.pages.top, MoreGamesPage)


def test_rosetta_says_which_answers_contradict_and_takes_a_correction(ui):
    ui.press("m", "3", "t")
    while not tables(ui).clash:
        reply(ui, 0, 0)
    last = len(tables(ui).rows)
    assert f"and {last} can't" in ui.text
    ui.click(OwnUp(last - 1))
    reply(ui, 3, 3)
    assert (len(tables(ui).rows), bool(tables(ui).code)) == (last, True)
