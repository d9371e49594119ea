"""Computers play for the victory in force, and Hard thinks of the replies to its turn."""

import pytest

from enigma_risk.models.risk.attacks import Blitz
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.mission import Mission
from enigma_risk.models.risk.moves import Capital, Claim, Count, Done
from enigma_risk.models.risk.players import NEUTRAL_ARMY
from enigma_risk.models.risk.state import HIDDEN, NOBODY, Ending, Phase
from enigma_risk.models.risk.trades import Trade
from enigma_risk.storage.boards import built_in
from tests.games import new_risk, position
from tests.models.test_computer import BOARD_RULES, continent, every_level, turn

WORLD = built_in("world-40")
FIXED = {**BOARD_RULES, "cards": "fixed"}


def game_of(lands, rest, rules, seats=3, **changes):
    game = position(lands, seats, rest, **rules)
    game.state = game.state._replace(**changes)
    return game


def with_missions(lands, rest, word, **changes):
    missions = (Mission.from_word(word, WORLD.continent_names), None, None)
    return game_of(lands, rest, {**FIXED, "victory": "missions"}, missions=missions, **changes)


def with_capitals(lands, rest, names, **changes):
    capitals = tuple(map(WORLD.find, names.split()))
    return game_of(lands, rest, {**FIXED, "victory": "capitals"}, capitals=capitals, **changes)


def move(level, game):
    return advise(level, game.state.seen_by(0)).move


@every_level
def test_a_mission_is_finished_before_easier_prey(level):
    lands = {**continent("A"), **continent("U"), "A1": (0, 25), "A2": (1, 8), "E1": (2, 30)}
    game = with_missions(lands, (1, 1), "A+U")
    assert move(level, game).target == "A2"
    assert turn(game, level).ending is Ending.MISSION


@every_level
def test_territories_are_manned_for_a_mission(level):
    lands = {**continent("A", 2), **continent("R", 1), "E1": (2, 9)}
    game = with_missions(lands, (1, 9), "18x2", phase=Phase.PLACE, reserve=9)
    assert turn(game, level).ending is Ending.MISSION


@every_level
def test_the_last_capital_is_taken(level):
    lands = {"S1": (0, 25), "S2": (0, 1), "A9": (1, 8), "E1": (2, 30)}
    game = with_capitals(lands, (1, 1), "S1 A9 S2")
    assert move(level, game).target == "A9"
    assert turn(game, level).ending is Ending.CAPITALS


@every_level
def test_a_rival_who_is_one_capital_short_loses_one(level):
    lands = {"S1": (0, 22), "A9": (1, 8), "U2": (0, 2), "U1": (1, 30), "E1": (2, 30)}
    advice = advise(level, with_capitals(lands, (2, 2), "U2 U1 A9").state.seen_by(0))
    assert advice.move.target == "A9"


@every_level
def test_a_rival_who_is_near_to_a_mission_is_stopped(level):
    lands = {**continent("A", 4, owner=1), **continent("U", 9, owner=1), "U2": (2, 1)}
    lands |= {**continent("R", 5, owner=2), **continent("S", 5, owner=2), "E2": (2, 1)}
    game = with_missions({**lands, "E1": (0, 14)}, (0, 1), "R+S")
    assert turn(game, level).holder(WORLD.continents[0]) is None


@pytest.mark.parametrize("level", ["easy", "tough", "hard"])
def test_the_other_player_is_attacked_before_the_neutral_army(level):
    game = game_of({"S1": (0, 12), "A9": (1, 2), "R1": (1, 9)}, (2, 2), FIXED)
    state = game.state
    game.state = state._replace(
        players=(*state.players[:2], NEUTRAL_ARMY), rules=state.rules._replace(neutral="yes")
    )
    assert move(level, game).target == "A9"


@pytest.mark.parametrize("level", ["tough", "hard"])
def test_territories_are_grabbed_in_the_last_round_only(level):
    lands = {"A1": (0, 30), "E1": (2, 200)}
    game = game_of(lands, (1, 9), {**FIXED, "rounds": 9}, last_round=9, conquered=True)
    assert move(level, game) == Count()
    game.state = game.state._replace(round=9)
    assert isinstance(move(level, game), Blitz)


@every_level
def test_a_claim_spoils_a_continent_that_a_rival_is_about_to_have(level):
    lands = {**continent("F", owner=1), "F3": (NOBODY, 0), "A1": (0, 1)}
    game = game_of(lands, (NOBODY, 0), FIXED, phase=Phase.CLAIM, round=0)
    assert advise(level, game.state) == (Claim("F3"), "Keeps Yellow from Africa")


@every_level
def test_a_capital_is_picked_where_it_is_safe(level):
    lands = {**continent("U", 4), "E3": (0, 6)}
    game = with_capitals(lands, (1, 3), "", phase=Phase.CAPITAL, round=0)
    game.state = game.state._replace(capitals=(HIDDEN,) * 3)
    assert move(level, game) in (Capital("U2"), Capital("U3"), Capital("U4"))


def scattered():
    """Yellow and Green share the board, one army to a territory, and neither has a continent."""
    return {name: (1 + number % 2, 1) for number, name in enumerate(WORLD.names)}


@pytest.mark.parametrize("rules", [BOARD_RULES, FIXED], ids=["rising", "fixed"])
def test_hard_breaks_a_bonus(rules):
    lands = scattered() | continent("U") | continent("F", 2, owner=1) | continent("S", 4, owner=2)
    game = game_of(lands | {"S3": (0, 12), "U1": (0, 25)}, None, rules, conquered=True)
    assert advise("hard", game.state) == (Blitz("S3", "F1"), "Breaks Yellow's hold on Africa")


def test_hard_turns_on_a_runaway_leader_and_spares_the_other_rival():
    lands = continent("F", 6, owner=1) | continent("A", 2, owner=2) | continent("U", owner=2)
    lands |= continent("S") | {"S3": (0, 25), "S1": (0, 8), "U1": (2, 15)}
    game = game_of(lands, (1, 4), FIXED)
    assert advise("hard", game.state) == (Blitz("S3", "F1"), "Breaks Yellow's hold on Africa")


def test_hard_does_not_fortify_merely_to_gather_two_armies():
    lands = scattered() | {"R5": (0, 14), "R6": (0, 3)}
    assert move("hard", game_of(lands, None, FIXED, phase=Phase.FORTIFY)) == Done()


def test_hard_guards_both_ways_into_a_continent_that_it_takes():
    lands = scattered() | continent("S") | {"S1": (0, 40), "S2": (1, 1)}
    lands |= {"A9": (1, 15), "F1": (2, 15), "U2": (1, 40), "A1": (2, 40)}
    state = turn(game_of(lands, None, FIXED))
    assert state.holder(WORLD.continents[WORLD.continent_names.index("S")]) == 0
    assert min(state.armies[WORLD.find(gate)] for gate in ("S1", "S3")) >= 10


def test_the_leader_ends_a_stand_off_by_closing_in_on_the_weakest():
    def reason(ours, round):
        lands = continent("S") | {"S1": (0, ours), "A9": (1, 30), "U3": (1, 30), "U2": (2, 90)}
        game = game_of(lands, (2, 1), FIXED, round=round, conquered=True)
        return advise("hard", game.state).reason

    assert reason(150, round=45) == "Closes in on Yellow"
    assert "Closes in" not in reason(150, round=8) + reason(110, round=45)


def test_hard_trades_a_rising_set_rather_than_be_put_out_with_it():
    def trades(hunter):
        lands = scattered() | {"U2": (0, 26), "U1": (1, hunter), "U3": (2, 30), "U4": (2, 1)}
        hands = ((0, 1, 2), (4, 5, 6, 7, 8)[: 5 * (hunter > 1)], ())
        game = game_of(lands | {"U3": (1, hunter), "U1": (2, 1)}, None, BOARD_RULES, hands=hands)
        game.state = game.state._replace(sets=5)
        return isinstance(move("hard", game), Trade)

    assert [trades(hunter) for hunter in (1, 12, 16, 25)] == [False, True, True, True]


def test_hard_leaves_a_rival_alone_whom_it_would_only_weaken():
    def left(armies):
        lands = {"S1": (0, armies), "S3": (1, 20), "A9": (2, 1), "E1": (2, 40), "U2": (0, 40)}
        hands = ((), (0, 1, 2, 3), ())
        game = game_of(lands, (2, 1), BOARD_RULES, hands=hands, sets=9)
        return turn(game).strength(1)

    assert (left(12), left(36)) == (20, 0)


def test_hard_clears_a_pocket_though_its_stack_ends_behind_the_lines():
    lands = {"U4": (1, 1), "U3": (0, 60), "A1": (1, 9)}
    game = position(lands, rest=(0, 1), reinforcements="territories")
    assert turn(game).owners[WORLD.find("U4")] == 0


def test_hard_deploys_on_more_than_one_territory():
    game = new_risk(3, 4, **FIXED)
    while game.state.round == 0:
        game.play(advise("hard", game.state.seen_by(game.state.player)).move)
    state = game.state
    assert all(sum(state.armies[n] > 1 for n in state.lands(seat)) > 1 for seat in state.seats)
