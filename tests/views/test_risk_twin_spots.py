"""Two things on the board that do the same can both be clicked."""

import pytest

from enigma_risk.controllers.risk.board.actions import PickCards
from enigma_risk.controllers.risk.board.cards_page import CardsPage
from enigma_risk.models.risk.state import Phase
from tests.games import dealt, position


@pytest.mark.parametrize("which", [0, 1])
def test_the_cards_and_their_button_both_open_the_cards(ui, which):
    ui.open(dealt(position({"U4": (0, 9)}, phase=Phase.TRADE, cards="fixed"), "A1 A2 A3 A4 A5"))
    ui.press("Tab")
    ui.click(ui.places_of(PickCards())[which])
    assert isinstance(ui.controller.front, CardsPage)
