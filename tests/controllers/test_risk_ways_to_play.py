"""The ways to play, at the board."""

import pytest

from enigma_risk.controllers.inputs import Key
from enigma_risk.controllers.risk.board.computer_turns import Skip
from enigma_risk.controllers.risk.controller import RiskController
from enigma_risk.models.risk.state import HIDDEN, Phase
from tests.games import new_risk
from tests.risk_ui import click
from tests.tab_driver import TabDriver


def picking_capitals():
    tab = TabDriver(RiskController, new_risk(victory="capitals"))
    tab.enter("auto", "auto", "done", "done")
    state = tab.game.state
    return tab, *(
        state.board.names[state.lands(seat)[0]] for seat in (state.first, 1 - state.first)
    )


def test_a_double_click_claims_for_one_player_only():
    tab = TabDriver(RiskController, new_risk(territories="claimed"))
    click(tab, "S1", "AUTO", times=2)
    assert [move.split()[0] for move in tab.game.moves] == ["deal", "claim", "claim"]
    assert len(tab.snapshot.lit) == 38 and not tab.refusal
    tab.enter("s1")
    assert "Venezuela is yours already" in tab.refusal


def test_a_capital_waits_for_a_yes_and_may_be_changed():
    tab, own, other = picking_capitals()
    click(tab, other)
    assert "belongs to" in tab.refusal
    click(tab, own, times=2)
    click(tab, "NO")
    assert tab.game.state.capitals == (HIDDEN, HIDDEN)
    tab.enter(own, "")
    assert tab.game.moves[-1] == f"capital {own}"


def test_the_next_person_can_neither_see_nor_recall_a_capital():
    tab, own, _ = picking_capitals()
    tab.enter(own, "y")
    tab.press(Key.UP, Key.UP, Key.TAB)
    assert (tab.snapshot.state.capitals, tab.snapshot.line.text) == ((HIDDEN, HIDDEN), "")


def test_among_people_a_mission_shows_only_while_its_holder_looks():
    tab = TabDriver(RiskController, new_risk(seats=3, victory="missions"))
    assert not any(tab.snapshot.state.missions)
    tab.press(Key.TAB)
    assert tab.snapshot.state.missions == (tab.game.state.missions[0], None, None)
    tab.enter("auto")
    assert not any(tab.snapshot.state.missions)


def test_among_people_a_hint_waits_until_the_mission_is_shown():
    tab = TabDriver(RiskController, new_risk(seats=3, victory="missions"))
    tab.enter("hint")
    assert "give away your mission" in tab.refusal and tab.snapshot.answer is None
    tab.press(Key.TAB)
    tab.enter("hint")
    assert tab.snapshot.answer


def test_the_neutral_army_has_no_row_among_the_seats():
    tab = TabDriver(RiskController, new_risk(neutral="yes"))
    tab.enter("seats")
    assert len(tab.snapshot.seats) == 2


@pytest.mark.parametrize("game", ["Missions", "Capitals", "Duel", "Short game"])
def test_hints_carry_a_person_through_each_opening_and_into_the_second_round(game):
    tab = TabDriver(RiskController)
    tab.press("q", "e")
    setup = tab.controller.setups.quick
    setup.choose_game(game)
    setup.choose_rules(setup.rules._replace(territories="claimed"))
    tab.enter("")
    while tab.game.state.round < 2 and not tab.game.over:
        moves = len(tab.game.moves)
        if tab.controller.client.computers_turn:
            tab.click(Skip())
        else:
            capital = tab.game.state.phase is Phase.CAPITAL
            tab.enter("hint")
            tab.wait_for(lambda: tab.snapshot.line.text)
            tab.enter("", *["y"] * capital)
        tab.wait_for(lambda moves=moves: len(tab.game.moves) > moves)
    assert tab.game.state.round
