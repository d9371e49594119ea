"""The one wrench switch, and Doctor Tock's clock."""

import pytest

from enigma_risk.controllers.dialogs.preferences import PreferencesDialog
from enigma_risk.controllers.enigma.controller import EnigmaController
from enigma_risk.controllers.enigma.machine import actions
from enigma_risk.controllers.inputs import Key
from tests.enigma_games import broken, enigma_after, pulled, tab_after
from tests.tab_driver import TabDriver

TICKING = [*broken(1), "screen GGG", *pulled("GRR", "lever tick 1"), "light L"]


def setting(tab):
    return tab.services.preferences.choices.wrenches


def in_preferences(tab, *keys):
    tab.services.dialogs.show(PreferencesDialog(tab.controller))
    tab.press(*keys, Key.ESCAPE)


def test_the_wrenches_lamp_is_a_switch_that_a_double_click_moves_once():
    tab = tab_after("screen RGY")
    tab.click(actions.SwitchWrenches(), times=2)
    assert not tab.game.state.wrenches
    assert not setting(tab)


def test_the_wrenches_lamp_asks_before_it_costs_points_and_only_then():
    tab = tab_after("screen RGY", "light L")
    tab.click(actions.SwitchWrenches())
    tab.press(Key.ENTER)
    assert tab.game.state.wrenches and not tab.game.state.docked
    tab.click(actions.SwitchWrenches())
    tab.press("a")
    assert not tab.game.state.wrenches and tab.game.state.docked
    tab.click(actions.SwitchWrenches(), actions.SwitchWrenches())
    assert tab.game.moves[-3:] == ["wrenches off", "wrenches on", "wrenches off"]


def test_unticking_and_ticking_again_in_preferences_changes_nothing():
    tab = tab_after("screen RGY", "light L")
    in_preferences(tab, " ", " ")
    assert (tab.game.moves, tab.services.dialogs.stack) == (["screen RGY", "light L"], [])


@pytest.mark.parametrize(("answer", "on"), [(Key.ENTER, True), ("a", False)])
@pytest.mark.parametrize("way", ["preferences", "paused", "restored"])
def test_every_way_of_switching_off_in_mid_screen_asks(way, answer, on):
    tab = tab_after("screen RGY", "light L")
    if way == "restored":
        tab.press(Key.ESCAPE)
        in_preferences(tab, " ")
        tab.controller.open(enigma_after("screen RGY", "light L"))
    elif way == "paused":
        tab.press(Key.ESCAPE)
        in_preferences(tab, " ")
        tab.press(Key.ESCAPE)
    else:
        in_preferences(tab, " ")
    assert "15 points" in tab.page.detail and not tab.game.state.docked
    tab.press(answer)
    assert (tab.game.state.wrenches, setting(tab), tab.game.state.docked) == (on, on, not on)
    assert not tab.services.dialogs.stack


@pytest.mark.parametrize("on", [True, False])
@pytest.mark.parametrize("keys", [("n", Key.ENTER), ("m", Key.ENTER)])
def test_a_campaign_and_free_play_follow_the_setting(keys, on):
    tab = TabDriver(EnigmaController)
    tab.services.preferences.choose("wrenches", on)
    tab.press(*keys, "r")
    assert (tab.game.state.wrenches, tab.game.state.docked, setting(tab)) == (on, not on, on)


def test_a_restored_game_follows_the_setting():
    tab = TabDriver(EnigmaController, enigma_after("screen RGY", wrenches=False))
    assert tab.game.state.wrenches and setting(tab)


def test_the_clock_ticks_only_while_the_machine_is_in_view():
    tab = tab_after(*TICKING)
    tab.services.advance(7)
    assert tab.game.state.iq == 53
    tab.press(Key.ESCAPE)
    tab.services.advance(60)
    tab.press(Key.ESCAPE)
    tab.services.advance(4)
    assert tab.game.state.iq == 52
    game = tab.game
    tab.controller.open(None)
    tab.wait_for(lambda: not tab.services.timers)
    assert game.state.iq == 52


def test_short_pauses_do_not_hold_the_clock_back():
    tab = tab_after(*TICKING)
    for _ in range(6):
        tab.services.advance(2)
        tab.press(Key.ESCAPE, Key.ESCAPE)
    assert tab.game.state.ticked == 4


def test_the_board_is_covered_behind_a_dialog_while_the_clock_rests():
    tab = tab_after(*TICKING)
    tab.press("q")
    tab.services.advance(60)
    shown = tab.controller.snapshots()[0].state
    assert (shown.covered, shown.rows, tab.game.state.ticked) == (True, (), 0)


def test_a_replay_covers_the_screen_whose_clock_rests_and_no_other():
    tab = TabDriver(EnigmaController)
    tab.controller.watch(enigma_after(*TICKING))
    assert not tab.snapshot.state.covered
    tab.press(Key.END)
    for _ in range(6):
        assert (tab.snapshot.state.covered, tab.snapshot.state.rows) == (True, ())
        assert not tab.snapshot.events
        tab.press(Key.LEFT, shift=True)


def test_a_rank_that_is_only_won_back_from_doctor_tock_is_not_new():
    late = [*pulled("LL"), *pulled("PPP") * 7, *["tick"] * 10, *pulled("GGG")]
    state = enigma_after(*TICKING, *late).state
    assert (state.iq_before_screen, state.ticked, state.iq, state.promoted) == (55, 10, 55, False)
