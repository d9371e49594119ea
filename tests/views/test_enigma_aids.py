"""Enigma's open row, notes and notices, through the real window."""

import pytest

from enigma_risk.controllers.enigma.machine import actions
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.scoring import RANKS
from enigma_risk.views.enigma import layout, mac
from tests.enigma_games import broken, enigma_after, pulled

SECOND_SCREEN = [*broken(1), "screen RGY"]


def test_colours_are_dragged_in_swapped_and_dragged_out(ui):
    game = ui.open(enigma_after("screen RGY"))
    ui.drag(actions.SetLight("P"), actions.PickSocket(2))
    ui.drag(actions.SetLight("L"), actions.PickSocket(0))
    ui.drag(actions.PickSocket(0), actions.PickSocket(2))
    assert game.state.open_row == "P.L"
    ui.drag(actions.PickSocket(0), actions.PullLever())
    assert game.state.open_row == "..L"


def test_a_light_is_dragged_from_an_earlier_row_and_a_click_on_it_copies_them_all(ui):
    game = ui.open(enigma_after("screen RGY", *pulled("LDP")))
    ui.drag(actions.CopyRow(0, "P"), actions.PickSocket(0))
    ui.drag(actions.CopyRow(0, "L"), actions.PullLever())
    assert game.state.open_row == "P.."
    ui.click(actions.CopyRow(0, "D"))
    assert game.state.open_row == "LDP"


def test_shift_and_a_number_picks_that_socket(ui):
    game = ui.open(enigma_after("screen RGY"))
    ui.press(*"lll ", "Up", "Shift-2", "r")
    assert game.state.open_row == "LRL"


def test_a_picked_light_is_kept_by_its_padlock(ui):
    game = ui.open(enigma_after("screen RGY"))
    ui.press(*"ldp")
    ui.click(actions.PickSocket(1), actions.Keep(1), actions.PullLever())
    assert game.state.open_row == ".D."


def test_notes_are_taken_by_mouse_while_the_colours_still_set_lights(ui):
    game = ui.open(enigma_after("screen RGY"))
    ui.click(actions.ToggleNotes(), actions.CrossOut(1, "P"), actions.RuleOut("L"))
    ui.click(actions.StepNumber("R"), actions.StepNumber("R"), actions.SetLight("G"))
    assert game.state.crossed == {(1, "P"), (0, "L"), (1, "L"), (2, "L")}
    assert (game.state.counts, game.state.guess) == ((("R", 1),), "G")
    ui.click(actions.StepRange("R"))
    assert "1+" in ui.text


def test_the_prompts_teach_each_aid_as_it_becomes_useful(ui):
    ui.open(enigma_after(*SECOND_SCREEN))
    assert "copy" not in ui.text
    lessons = [("lll ", "copy a row"), (["Up"], "change a light"), (["Right"], "K keeps")]
    for keys, lesson in [*lessons, ("p ppp ", "note what you know")]:
        ui.press(*keys)
        assert lesson in ui.text
        bar = layout.PROMPT.width - 64
        assert all(mac.BOLD.width(words) <= bar for words in ui.view.scene.words)


def test_a_taunt_keeps_the_balloon_while_the_analyst_objects(ui):
    ui.open(enigma_after(*SECOND_SCREEN, "consult", *["light L"] * 3, "lever tick 1"))
    ui.press("a", "l")
    ui.wait_for(lambda: "Can't be the code" in ui.text)
    assert "Doctor Tock" in ui.text
    ui.press("x", "i")
    ui.wait_for(lambda: "Write It Down" in ui.text)


def test_the_ticking_score_shows_while_the_notes_cover_the_gauge(ui):
    ui.open(enigma_after(*broken(1), "screen RGY tick 1", "light L", "tick"))
    ui.press("n")
    assert "I.Q. 54" in ui.text


@pytest.mark.parametrize("setup", [{"wrenches": True, "length": 4}, {"day": "1996-06-28"}])
def test_no_rank_or_screen_count_shows_outside_the_campaign(ui, setup):
    ui.open(Enigma.from_setup(setup, ui.app.chance()))
    for keys in [], [*ui.game.state.code, " "]:
        ui.press(*keys)
        assert not [rank for rank in RANKS[:-1] if rank.title in ui.text]
        assert "rank" not in ui.text
        assert "of 18" not in ui.text
