import json

import pytest

from enigma_risk.models.chance import Chance
from enigma_risk.models.errors import TooNew
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.generals import GENERALS
from enigma_risk.models.risk.moves import Deal, Seat
from enigma_risk.models.risk.plain_data import state_to_data, view_from_data
from enigma_risk.models.risk.players import Player
from enigma_risk.models.risk.rules import SETS
from enigma_risk.storage import boards, saves

WORLD, RULES = SETS["board"]


def against(general):
    players = [Player("Ada", "Red"), Player("Rival", "Cyan", "normal", general)]
    game = Risk(boards.built_in(WORLD), RULES, players, Chance(1))
    game.play(Deal())
    return game


def test_a_general_outlasts_a_save_a_rematch_and_a_guests_view():
    game = against("umbrage")
    restored = saves.rebuild(json.loads(saves.encode(saves.snapshot(game))))
    view = view_from_data(game.start, state_to_data(game.state.seen_by(0)))
    for state in restored.state, game.again(Chance(2)).state, view:
        assert [each.in_command for each in state.players] == [None, GENERALS["umbrage"]]


def test_a_general_stands_aside_while_a_person_has_the_seat():
    game = against("topple")
    game.play(Seat(2, "person"))
    assert game.state.players[1].in_command is None
    game.play(Seat(2, "hard"))
    assert game.state.players[1].in_command.title == "Citizen Topple"


def test_an_unknown_general_is_from_a_newer_release():
    with pytest.raises(TooNew, match="no general called"):
        against("nuisance")
