"""Playing at Enigma's machine, with no window."""

from enigma_risk.controllers.inputs import Key
from tests.enigma_games import broken, tab_after


def test_the_snapshot_holds_no_secret():
    state = tab_after(*broken(1), "screen RGY skip 2").snapshot.state
    assert (state.code, state.threat) == ("", None)


def test_a_stray_key_names_the_colour_keys():
    tab = tab_after("screen RGY")
    tab.press("z")
    assert "L R G Y D P O" in tab.refusal


def test_a_held_key_spends_one_card():
    tab = tab_after("screen RGY")
    tab.game.state = tab.game.state._replace(cards=3)
    tab.hold("c")
    assert tab.game.state.cards == 2


def test_erased_results_are_erased_for_the_analyst_too():
    tab = tab_after(*broken(1), "screen RGY", "consult", *["light L"] * 3, "lever erase 1")
    tab.press("a")
    tab.wait_for(lambda: tab.snapshot.advice.remaining == 216)
    tab.press("r")
    tab.wait_for(lambda: tab.snapshot.advice.remaining == 343)


def test_a_hint_outlasts_a_pause_but_not_its_row():
    tab = tab_after("screen RGY", "consult")
    tab.press("i", Key.ESCAPE, Key.ESCAPE)
    tab.wait_for(lambda: tab.snapshot.advice.hint)
    tab.press("i", " ")
    assert (len(tab.game.state.rows), tab.snapshot.advice.hint) == (1, None)
