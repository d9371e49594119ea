"""Easy and Normal play like people, and a person can have Hard place their armies."""

import pytest

from enigma_risk.models.risk.analysis.deployment import placements
from enigma_risk.models.risk.attacks import Blitz
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.moves import Count, Deal, Done, Place
from enigma_risk.models.risk.state import Phase
from tests.games import new_risk
from tests.models.test_computer import BOARD_RULES, continent
from tests.models.test_computer_goals import FIXED, game_of, move, scattered, with_capitals

simple_levels = pytest.mark.parametrize("level", ["easy", "normal"])


@simple_levels
@pytest.mark.parametrize("deploying", ["at-once", "in-turns"])
def test_the_armies_are_deployed_in_two_or_three_places(level, deploying):
    game = new_risk(5, 4, "world-42", **BOARD_RULES | {"deploying": deploying})
    while not game.state.round:
        game.play(advise(level, game.state.seen_by(game.state.player)).move)
    state = game.state
    assert max(state.armies) <= 12
    assert {sum(state.armies[n] > 1 for n in state.lands(seat)) for seat in state.seats} <= {2, 3}


@simple_levels
def test_a_player_with_many_fronts_stops_once_it_has_a_card(level):
    outposts = dict.fromkeys(("A1", "A4", "E3", "F4", "U3", "S2"), (0, 1))
    lands = scattered() | outposts | {"R5": (0, 8)}
    assert isinstance(move(level, game_of(lands, None, FIXED)), Blitz)
    assert move(level, game_of(lands, None, FIXED, conquered=True)) == Count()


@simple_levels
def test_a_capital_is_guarded_against_a_stack_two_steps_away(level):
    lands = {**continent("U"), "U1": (0, 1), "R0": (1, 20), "A1": (0, 4)}
    game = with_capitals(lands, (2, 1), "U2 R0 S2", phase=Phase.PLACE, reserve=5)
    assert move(level, game) == Place("U2", 5)
    game = with_capitals(lands | {"U2": (0, 9)}, (2, 1), "U2 R0 S2", phase=Phase.FORTIFY)
    assert move(level, game) == Done()


def test_each_go_is_placed_for_a_person_as_hard_would():
    ours, hards = (new_risk(2, 4, **BOARD_RULES | {"deploying": "in-turns"}) for _ in range(2))
    ours.play(Deal())
    while not ours.state.round:
        for each in placements(ours.state.seen_by(ours.state.player)):
            ours.play(each)
    while not hards.state.round:
        hards.play(advise("hard", hards.state).move)
    assert ours.state.armies == hards.state.armies


def test_placing_for_a_person_trades_none_of_their_cards():
    game = game_of({"S1": (0, 3)}, (1, 1), FIXED, phase=Phase.PLACE, reserve=3)
    assert placements(game.state.holding((0, 1, 2))) == [Place("S1", 3)]
