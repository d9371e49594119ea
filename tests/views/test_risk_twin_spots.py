"""Two things on the board that do the same can both be clicked."""

from random import Random

import pytest

from enigma_risk.controllers.risk.board.actions import PickCards
from enigma_risk.controllers.risk.board.cards_page import CardsPage
from enigma_risk.controllers.risk.pages.log import LogPage, ShowLog
from enigma_risk.models.risk.analysis.recap import recap
from enigma_risk.models.risk.state import Phase
from tests.games import client, dealt, new_risk, play_on, position


@pytest.mark.parametrize("which", [0, 1])
def test_the_cards_and_their_button_both_open_the_cards(ui, which):
    ui.open(dealt(position({"U4": (0, 9)}, phase=Phase.TRADE, cards="fixed"), "A1 A2 A3 A4 A5"))
    ui.press("Tab")
    ui.click(ui.places_of(PickCards())[which])
    assert isinstance(ui.controller.front, CardsPage)


@pytest.mark.parametrize("which", [0, 1])
def test_the_board_and_the_recap_both_open_the_log(ui, which):
    game = new_risk(1, 3)
    for state in play_on(game, Random(1), 3000):
        fresh_turn = state.phase is Phase.ATTACK and not state.battle
        if fresh_turn and (found := recap(client(game))) and found.eventful:
            break
    ui.open(game)
    ui.click(ui.places_of(ShowLog())[which])
    assert isinstance(ui.controller.front, LogPage)
