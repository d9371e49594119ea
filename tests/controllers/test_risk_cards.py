"""Cards, hints and questions at the board."""

import pytest

from enigma_risk.controllers.actions import Confirm
from enigma_risk.controllers.inputs import Key
from enigma_risk.controllers.risk.board.actions import DescribeContinent, TurnCards
from enigma_risk.controllers.risk.board.cards_page import CardsPage, ToggleCard
from enigma_risk.controllers.risk.board.page import BoardPage
from enigma_risk.controllers.risk.controller import RiskController
from enigma_risk.models.risk import cards
from enigma_risk.models.risk.moves import Seat
from enigma_risk.models.risk.state import HIDDEN, Phase
from tests.games import armies_on, dealt, fault, position
from tests.risk_ui import click
from tests.tab_driver import TabDriver


def holding(hand, alone=True, **rules):
    game = dealt(position({"U4": (0, 9), "A1": (0, 1)}, **{"cards": "rising", **rules}), hand)
    if alone:
        red, yellow = game.state.players
        game.state = game.state._replace(players=(red, yellow._replace(level="easy")))
    return TabDriver(RiskController, game)


def pick(tab, names):
    tab.click(*(ToggleCard(cards.find(tab.game.state.board, name)) for name in names.split()))


def test_a_click_on_the_cards_trades_nothing_until_three_are_picked():
    tab = holding("A2 A5 A8 S2")
    click(tab, "CARDS")
    assert isinstance(tab.page, CardsPage) and len(tab.game.state.hand) == 4
    pick(tab, "S2 A5")
    tab.press(Key.ENTER)
    assert "three cards" in tab.refusal
    pick(tab, "A8")
    assert tab.snapshot.worth == 4
    tab.click(Confirm())
    assert isinstance(tab.page, BoardPage) and tab.game.moves[-1] == "trade S2 A5 A8"


def test_cards_that_were_opened_in_a_rivals_turn_can_be_traded_once_it_ends():
    tab = holding("A2 A5 A8", placed="before")
    click(tab, "COUNT", "CARDS")
    assert tab.snapshot.state.player == 1
    while tab.game.state.player:  # as a host would play it
        tab.controller.client.play_computer()
    tab.press("*")
    assert tab.game.moves[-1].startswith("trade")


def test_three_that_are_no_set_are_refused_and_digits_pick():
    tab = holding("A2 A5 A3")
    tab.press(Key.TAB, "1", "2", "3", Key.ENTER)
    assert "three alike" in tab.refusal and isinstance(tab.page, CardsPage)


@pytest.mark.parametrize("values", ["rising", "fixed"])
def test_the_best_set_spares_a_wild_card_that_it_can_do_without(values):
    tab = holding("A2 A5 A8 A1 *1", cards=values)
    tab.press("*")
    assert sorted(tab.game.moves[-1].split()[1:]) == ["A2", "A5", "A8"]


def test_three_cards_can_be_typed_and_a_hint_names_its_own():
    tab = holding("A2 A5 A8 A1 *1")
    tab.game.state = tab.game.state._replace(phase=Phase.TRADE)
    tab.enter("hint")
    advice = tab.snapshot.answer
    tab.enter("")
    assert tab.game.moves[-1] == str(advice.move)
    tab.enter("undo", "trade a5 *1 a8")
    assert tab.game.moves[-1] == "trade A5 *1 A8"


def test_among_people_the_page_can_turn_the_cards_down_again():
    tab = holding("A2 A5 A8", alone=False)
    tab.enter("cards")
    assert tab.snapshot.hand.face_up
    tab.click(TurnCards())
    assert isinstance(tab.page, BoardPage) and not tab.snapshot.hand.face_up


def test_an_earned_card_is_announced():
    tab = holding("", placed="before")
    tab.game.state = tab.game.state._replace(conquered=True)
    tab.enter("end")
    assert (tab.snapshot.hand.earned_by, tab.snapshot.hand.new) == (0, tab.game.state.hands[0][0])


def test_among_people_an_earned_card_is_named_when_its_holder_next_looks():
    tab = holding("", alone=False, placed="before")
    tab.game.state = tab.game.state._replace(conquered=True)
    tab.enter("end")
    assert (tab.game.state.player, tab.snapshot.hand.earned_by) == (1, None)
    tab.enter("auto", "end")
    assert (tab.snapshot.hand.earned_by, tab.snapshot.hand.new) == (0, None)
    tab.press(Key.TAB)
    assert tab.snapshot.hand.new == tab.game.state.hands[0][0]


def test_move_in_moves_as_many_as_the_hint_says():
    lands = {"S1": (0, 14), "S2": (1, 1), "A9": (1, 9), "S3": (1, 2), "S4": (0, 1)}
    tab = TabDriver(RiskController, position(lands))
    tab.enter("blitz s1s2", "hint")
    advice = tab.snapshot.answer
    assert tab.game.state.phase is Phase.MOVE_IN and advice.armies < tab.snapshot.allowed[-1]
    tab.click(Confirm())
    assert armies_on(tab.game, "S2") == advice.armies


def test_a_click_where_a_hint_points_places_as_many_as_it_says():
    tab = TabDriver(RiskController, position({"S1": (0, 30), "U4": (0, 3)}))
    tab.enter("count", "hint")
    advice = tab.snapshot.answer
    click(tab, advice.move.territory)
    assert advice.armies > 1 and tab.game.moves[-1] == str(advice.move)


def test_bonus_names_a_continent_or_steps_through_them():
    tab, asked = TabDriver(RiskController, position({"S1": (0, 9)})), []
    for line in "bonus f", "bonus", "bonus", "bonus":
        tab.enter(line)
        asked.append(tab.snapshot.answer)
    assert asked == [DescribeContinent(index) for index in (3, 4, 5, 0)]


def test_the_letter_o_is_taken_for_a_zero():
    tab = TabDriver(RiskController, position({"R0": (0, 9)}))
    tab.enter("rou1")
    assert tab.game.moves[-1].startswith("attack R0 U1")


def test_a_refusal_does_not_outlast_the_turn():
    game = position({"S1": (0, 30)}, rest=(1, 3))
    game.play(Seat(1, "easy"))
    tab = TabDriver(RiskController, game)
    tab.enter("count")
    assert "It is Red's turn" in tab.refusal
    tab.wait_for(lambda: game.state.player == 1)
    assert tab.refusal == ""


def test_fortifying_against_a_one_way_border_says_so():
    tab = TabDriver(RiskController, fault("one-way-wording"))
    tab.enter("A2A1 3")
    assert tab.refusal == "That border is one-way: from a to b only."


def test_a_replay_shows_no_hand_once_other_people_are_at_the_screen():
    tab = holding("A2 A5 A8")
    tab.game.play(Seat(2, "person"))
    tab.controller.watch(tab.game)
    for key in Key.END, Key.LEFT:  # which goes back to when the holder was alone
        tab.press(key)
        assert tab.snapshot.state.hands[0] == (HIDDEN,) * 3


@pytest.mark.parametrize("hand", ["A2 A5 A8", "A2 A5 A3"], ids=["a set", "no set"])
def test_among_people_a_hint_waits_until_the_cards_are_face_up(hand):
    tab = holding(hand, alone=False)
    tab.enter("hint")
    assert "give away your cards" in tab.refusal
    assert (tab.snapshot.answer, tab.snapshot.line.text) == (None, "")
    tab.press(Key.TAB)
    tab.enter("hint")
    assert tab.snapshot.answer and tab.snapshot.line.text
    tab.press(Key.TAB)
    assert (tab.snapshot.answer, tab.snapshot.line.text) == (None, "")


def test_cards_that_are_too_few_to_trade_hold_up_no_hint():
    tab = holding("A2 A5", alone=False)
    tab.enter("hint")
    assert tab.snapshot.answer and not tab.snapshot.hand.face_up
