"""A computer as an ally, at every level. Red, the computer, is on the move beside Green."""

from random import Random

import pytest

from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.computer import LEVELS, advise
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.players import COLOURS, Player
from enigma_risk.models.risk.referee import Referee
from enigma_risk.models.risk.rules import SETS
from enigma_risk.models.risk.state import NOBODY, Phase
from tests.boards import any_rules, odd_board
from tests.games import from_here, position

RED, YELLOW, GREEN, MAGENTA = range(4)
RULES = SETS["board"].rules._replace(teams=2)._asdict()

pytestmark = pytest.mark.parametrize("level", LEVELS)


def turn(level, lands, mark="", rest=(YELLOW, 1), reserve=6, **rules):
    """The position after Red's turn, as owner and armies by name."""
    lands = {"A1": (MAGENTA, 30), "A5": (GREEN, 1), **lands}
    game = position(lands, 4, rest, Phase.PLACE, board="world-42", **RULES | rules)
    game.state = game.state._replace(reserve=reserve)
    referee = Referee(from_here(game))
    referee.mark(GREEN, mark)
    while game.state.player == RED and not game.over:
        referee.submit(RED, advise(level, referee.latest(RED)[0]).move)
    state = game.state
    return dict(zip(state.board.names, zip(state.owners, state.armies, strict=True), strict=True))


def held(after, seat=RED):
    return {name for name, (owner, _) in after.items() if owner == seat}


def test_it_leaves_an_allys_stack_its_way_out(level):
    # Japan's only way out is Kamchatka, which is also Red's only easy conquest.
    lands = {"RB": (RED, 9), "R4": (YELLOW, 1), "A1": (MAGENTA, 2)}
    assert "R4" in held(turn(level, lands | {"R7": (GREEN, 1)}, rest=(YELLOW, 15)))
    assert "R4" not in held(turn(level, lands | {"R7": (GREEN, 20)}, rest=(YELLOW, 15)))


def test_it_leaves_the_way_out_beyond_a_dead_end_too(level):
    # From Argentina, Peru leads on only through Venezuela.
    lands = {"S4": (GREEN, 20), "S3": (RED, 9), "S2": (YELLOW, 9), "S1": (YELLOW, 1)}
    assert "S1" not in held(turn(level, lands, rest=(YELLOW, 15)))


def test_it_leaves_an_ally_the_continent_that_they_are_taking(level):
    lands = {"S2": (GREEN, 2), "S4": (GREEN, 2), "F1": (RED, 25), "A9": (RED, 25)}
    assert not {"S1", "S3"} & held(after := turn(level, lands))
    assert len(held(after)) > 2


def test_it_takes_what_it_was_leaving_if_that_wins(level):
    after = turn(level, {"A1": (GREEN, 1), "R0": (RED, 20), "U1": (YELLOW, 1)}, rest=(GREEN, 1))
    assert not held(after, YELLOW)


def test_it_crosses_the_map_to_take_a_mark(level):
    lands = {"R0": (RED, 14), "F6": (RED, 1)}
    assert "E3" not in held(turn(level, lands | {"E3": (YELLOW, 4)}))
    assert "E3" in held(turn(level, lands | {"E3": (YELLOW, 4)}, mark="E3"))


def test_a_mark_overrules_its_good_manners(level):
    lands = {"S2": (GREEN, 2), "S4": (GREEN, 2), "F1": (RED, 9)}
    assert "S3" in held(turn(level, lands, mark="S3"))


def test_it_does_not_throw_its_armies_at_a_hopeless_mark(level):
    after = turn(level, {"R0": (RED, 8), "R9": (YELLOW, 90)}, mark="R9")
    assert after["R9"] == (YELLOW, 90)


def test_it_holds_a_mark_on_its_own_land(level):
    lands = {"R0": (RED, 9), "E1": (RED, 1), "E2": (YELLOW, 3)}
    assert turn(level, lands)["E1"][1] < 7 <= turn(level, lands, mark="E1")["E1"][1]


def test_it_sends_armies_to_a_mark_on_an_allys_land(level):
    lands = {"R0": (RED, 9), "E1": (RED, 1), "A6": (YELLOW, 3)}
    assert turn(level, lands)["A5"] == (GREEN, 1)
    assert turn(level, lands, mark="A5")["A5"] == (GREEN, 7)


def test_without_fortifying_it_attacks_what_threatens_the_mark(level):
    lands = {"R0": (RED, 9), "A8": (RED, 9), "A6": (YELLOW, 3)}
    assert "A6" in held(turn(level, lands, mark="A5", fortifying="none"))


def test_when_it_is_shut_in_it_gives_its_armies_to_its_ally(level):
    lands = dict.fromkeys(("U1", "U2", "U3", "U4"), (RED, 1)) | {"R0": (GREEN, 1)}
    assert turn(level, lands)["R0"] == (GREEN, 7)


def test_it_plays_legally_to_the_end_whatever_is_marked(level):
    random = Random(level)
    for _ in range(3):
        seats, teams = random.choice([(4, 2), (6, 2), (6, 3)])
        board = odd_board(random, random.randint(8, 16))
        rules = any_rules(random, seats)._replace(teams=teams, rounds=6)
        players = [Player(colour, colour, level) for colour in COLOURS[:seats]]
        referee = Referee(game := Risk(board, rules, players, Chance(random.randrange(999))))
        while not game.over:
            if random.random() < 0.2:
                referee.mark(random.randrange(seats), random.choice(board.names))
            referee.play_computer()
        assert all(set(game.state.side(n)) <= set(game.state.winners) for n in game.state.winners)


def test_it_claims_a_mark_and_otherwise_keeps_out_of_an_allys_continent(level):
    lands = dict.fromkeys(("U1", "U2", "U3"), (GREEN, 1))
    game = position(lands, 4, (NOBODY, 0), Phase.CLAIM, board="world-42", **RULES)
    referee = Referee(game)
    assert advise(level, referee.latest(RED)[0]).move.territory != "U4"
    referee.mark(GREEN, "R0")
    assert advise(level, referee.latest(RED)[0]).move.territory == "R0"
