"""Picking sockets, taking notes and answering the machine's questions, with no window."""

import pytest

from enigma_risk.controllers.enigma.controller import EnigmaController
from enigma_risk.controllers.enigma.machine import actions
from enigma_risk.controllers.enigma.machine.selection import InNotes, InPencil, InRow
from enigma_risk.controllers.enigma.pages.verdict import VerdictPage
from enigma_risk.controllers.inputs import Drop, Key, KeyPress, Scroll
from enigma_risk.models.enigma.code import answer
from tests.enigma_games import broken, pulled, tab_after
from tests.games import fault
from tests.tab_driver import TabDriver


def at_eight_lights(*moves):
    return tab_after(*broken(15), "screen LRGYDPOO", *moves)


ERASED = [
    *broken(1),
    "screen RGY",
    *pulled("RLL"),
    *pulled("YGP", "lever erase 1"),
]


def test_a_row_is_copied_and_one_light_changed_in_three_keys():
    tab = at_eight_lights(*pulled("LLLLLLLL"))
    tab.press(Key.UP)
    tab.controller.handle(KeyPress("%", "%", shift=True, shifted_digit="5"))
    tab.press("r")
    assert tab.game.state.open_row == "LLLLRLLL"


def test_and_in_two_gestures_by_mouse():
    tab = at_eight_lights(*pulled("LLLLLLLL"))
    tab.click(actions.CopyRow(0))
    tab.controller.handle(Drop(actions.SetLight("R"), actions.PickSocket(1)))
    assert tab.game.state.open_row == "LRLLLLLL"


def test_typing_goes_on_from_the_picked_socket_and_then_fills_the_gaps():
    tab = at_eight_lights()
    tab.click(actions.PickSocket(5))
    tab.press(*"rgyd")
    assert (tab.game.state.open_row, tab.snapshot.selection) == ("D....RGY", InRow())


def test_left_moves_the_pick_and_otherwise_takes_back_a_light():
    tab = tab_after("screen RGY")
    tab.press(*"ldp")
    tab.press(Key.LEFT, Key.LEFT, shift=True)
    assert (tab.game.state.open_row, tab.snapshot.picked) == ("LDP", 1)
    tab.press(Key.LEFT)
    assert (tab.game.state.open_row, tab.snapshot.picked) == ("LDP", 0)
    tab.press(Key.ESCAPE, Key.LEFT, Key.LEFT)
    assert (tab.game.state.open_row, tab.snapshot.picked) == ("L..", None)


def test_a_count_of_0_crosses_its_colour_out_and_a_higher_one_brings_back_the_notes():
    tab = tab_after("screen RGY", "cross 2 L")
    tab.click(actions.StepNumber("L"))
    assert tab.game.state.crosses == {(0, "L"), (1, "L"), (2, "L")}
    tab.click(actions.StepNumber("L"))
    assert tab.game.state.crosses == {(1, "L")}


@pytest.mark.parametrize(
    ("click", "left"), [(actions.CrossOut(1, "L"), {0, 2}), (actions.RuleOut("L"), set())]
)
def test_crossing_a_colour_back_in_rubs_out_its_count_of_0(click, left):
    tab = tab_after("screen RGY", "cross 2 L", "count L 0")
    tab.click(click)
    assert (tab.game.state.crosses, tab.game.state.counts) == ({(n, "L") for n in left}, ())


def test_a_socket_that_the_row_lacks_is_refused():
    tab = tab_after("screen RGY")
    tab.controller.handle(KeyPress("*", "*", shift=True, shifted_digit="8"))
    assert tab.refusal == "There are only 3 lights."


def test_a_right_click_keeps_a_light():
    tab = tab_after("screen RGY")
    tab.press(*"ldp")
    tab.click(actions.PickSocket(1), right=True)
    tab.press(" ")
    assert tab.game.state.open_row == ".D."


@pytest.mark.parametrize(
    ("way_out", "shown"), [("n", True), (Key.ENTER, True), (Key.ESCAPE, False)]
)
def test_notes_take_the_colour_keys_until_they_end(way_out, shown):
    tab = tab_after("screen RGY")
    tab.press("n", Key.RIGHT, "p")
    assert tab.snapshot.selection == InNotes(1, "P")
    tab.press(way_out, "p")
    assert (tab.game.state.crossed, tab.game.state.guess) == ({(1, "P")}, "P")
    assert tab.snapshot.notes_shown is shown


def test_a_colour_is_ruled_out_and_undone_in_one_action():
    tab = tab_after("screen RGY", "cross 2 O")
    tab.press("n")
    tab.press("O", shift=True)
    assert tab.game.state.crossed == {(0, "O"), (1, "O"), (2, "O")}
    tab.controller.undo()
    assert tab.game.state.crossed == {(1, "O")}


def test_a_count_is_typed_clicked_or_scrolled():
    tab = tab_after("screen RGY")
    tab.press("n", Key.LEFT, "g", "2", Key.ENTER)
    tab.click(actions.StepNumber("R"), times=3)
    tab.click(actions.StepNumber("R"), right=True)
    tab.controller.handle(Scroll(actions.StepNumber("P"), down=-1))
    assert dict(tab.game.state.counts) == {"G": 2, "R": 1, "P": 0}


def test_a_count_is_clicked_round_its_ranges_and_steps_from_its_number():
    tab, seen = tab_after("screen RGY", "count R 1"), []
    for action in *[actions.StepRange("R")] * 4, actions.StepNumber("R"):
        tab.click(action)
        seen.append(tab.game.state.noted_counts["R"])
    assert seen == [(1, 3), (0, 1), (1, 1), (1, 3), (2, 2)]


def test_erased_numbers_are_pencilled_in_turn_and_the_analyst_ignores_them():
    tab = tab_after(*ERASED, "consult", "light L", "back")
    tab.press("e", "1", "1", "2")
    assert tab.snapshot.selection == InPencil(1, 1)
    tab.press("1", "a")
    assert dict(tab.game.state.pencilled) == {(0, 0): 1, (0, 1): 1, (1, 0): 2, (1, 1): 1}
    tab.wait_for(lambda: tab.snapshot.advice.remaining == 343)


def test_there_is_nothing_to_pencil_before_an_erase():
    tab = tab_after("screen RGY")
    tab.press("e")
    assert "nothing to pencil" in tab.refusal


@pytest.mark.parametrize(("key", "rows"), [("a", 2), (Key.ENTER, 1), (Key.ESCAPE, 1), (" ", 1)])
def test_a_repeated_guess_asks_first(key, rows):
    tab = TabDriver(EnigmaController, fault("repeat-guess"))
    tab.press(Key.UP, Key.ENTER)
    assert len(tab.game.state.rows) == 1
    tab.press(key)
    assert len(tab.game.state.rows) == rows


def test_a_slip_onto_the_hint_key_marks_nothing_whatever_is_typed_ahead():
    tab = tab_after("screen RGY")
    tab.press("i", *"iolrgydp1234567 ", Key.ENTER)
    assert not tab.game.state.helped
    tab.press("i", "a")
    tab.wait_for(lambda: tab.snapshot.advice.hint)
    assert tab.game.state.helped


def test_giving_up_asks_and_then_shows_the_code():
    tab = tab_after("screen RGY")
    tab.press("q", Key.ESCAPE)
    assert not tab.game.over
    tab.press(Key.ESCAPE, "q", "a")
    assert isinstance(tab.page, VerdictPage)
    assert tab.snapshot.state.code == "RGY"


def test_the_review_says_what_a_card_cut_away():
    tab = tab_after("screen RGY", *pulled("LLL"), "card", *pulled("GY"))
    tab.press("v")
    tab.wait_for(lambda: len(tab.snapshot.judgements) == 2)
    first, second = tab.snapshot.judgements
    assert (first.cards, second.cards) == (0, 1)
    assert (second.without_cards, second.assessment.before) == (216, 36)


def test_the_review_says_where_an_erase_struck():
    tab = tab_after(*ERASED, *pulled("PPP"), *pulled("RGY"))
    tab.press("v")
    tab.wait_for(lambda: len(tab.snapshot.judgements) == 4)
    assert [each.erased for each in tab.snapshot.judgements] == [False, False, True, False]


def test_an_entered_code_has_its_answers_filled_in_and_a_wrong_one_put_right():
    tab = TabDriver(EnigmaController)
    tab.press("m", "4", "t")
    tab.wait_for(lambda: tab.snapshot.tables.guess)
    tab.press("4", "0", "e", *"7p6", Key.ENTER)
    assert tab.refusal == "Your code needs 4 lights."
    tab.press("d", Key.ENTER)
    tab.wait_for(lambda: tab.snapshot.tables.over)
    rows = tab.snapshot.tables.rows
    assert rows[-1].guess == "OPPD"
    assert all(row.answer == answer("OPPD", row.guess) for row in rows)
