from functools import partial
from itertools import islice
from random import Random

import pytest

from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.analysis.arena import Match, play
from enigma_risk.models.risk.attacks import Blitz
from enigma_risk.models.risk.board import Board, Continent, Territory
from enigma_risk.models.risk.computer import LEVELS, advise
from enigma_risk.models.risk.moves import Call, Count, Place, Shift
from enigma_risk.models.risk.rules import SETS, Rules
from enigma_risk.models.risk.state import HIDDEN, Phase
from enigma_risk.models.risk.trades import Trade
from enigma_risk.storage.boards import built_in
from tests.boards import any_rules, odd_board
from tests.games import new_risk, play_on, position

every_level = pytest.mark.parametrize("level", LEVELS)
BOARD_RULES = SETS["board"].rules._asdict()


def checked(level, state):
    advice = advise(level, state)
    assert 0 < len(advice.reason) <= 44
    return advice


def turn(game, level="hard"):
    """Let the computer finish Red's turn."""
    while game.state.player == 0 and not game.over:
        game.play(advise(level, game.state.seen_by(0)).move)
    return game.state


def continent(letter, armies=1, owner=0):
    names = built_in("world-40").names
    return {name: (owner, armies) for name in names if name.startswith(letter)}


@pytest.mark.parametrize("seed", range(16))
def test_games_end_on_odd_boards_under_any_rules(seed):
    random = Random(seed)
    board = odd_board(random, random.randint(6, 20), cut_off=seed == 0)
    seats = [partial(checked, random.choice(list(LEVELS))) for _ in range(random.randint(2, 6))]
    *_, end = play(board, any_rules(random, len(seats), len(board)), seats, Chance(seed))
    assert end.winners


@pytest.mark.parametrize("seed", range(6))
def test_any_level_can_take_over_at_any_moment(seed):
    random = Random(seed)
    seats = random.randint(2, 6)
    game = new_risk(seed, seats, **any_rules(random, seats)._asdict())
    for state in play_on(game, random, 160):
        for level in random.sample(list(LEVELS), 2) if not game.over else ():
            move = checked(level, state.seen_by(state.player)).move
            move.decided(state, Chance(1)).apply(state)


def test_advice_depends_on_nothing_but_what_the_seat_sees():
    board, rules = SETS["board"]
    seats = [partial(advise, level) for level in LEVELS]
    states = list(islice(play(built_in(board), rules, seats, Chance(3)), 0, 200, 4))
    for level in LEVELS:
        seen = [advise(level, state.seen_by(state.player)) for state in states]
        assert [advise(level, state) for state in reversed(states)] == seen[::-1]


def test_the_arena_hides_cards_and_rotates_seats():
    seats = []

    def spy(state):
        others = [hand for seat, hand in enumerate(state.hands) if seat != state.player]
        assert {card for hand in (*others, state.pile) for card in hand} <= {HIDDEN}
        seats.append(state.player)
        return advise("easy", state)

    match = Match(built_in("world-42"), SETS["board"].rules, (spy, partial(advise, "easy")), 1)
    for number in range(2):
        seats.clear()
        match.game(number)
        assert set(seats) == {number}


@every_level
def test_a_hopeless_attack_is_not_made(level):
    state = position({"S1": (0, 4)}, rest=(1, 9)).state
    assert advise(level, state).move == Count()


@every_level
def test_a_won_game_is_finished(level):
    game = position({"U1": (0, 200), "U2": (1, 20)}, rest=(0, 1))
    assert turn(game, level).winners == (0,)


@every_level
def test_full_territories_take_no_more(level):
    game = position({"S1": (0, 9998), "S2": (0, 9999), "S4": (0, 5)}, phase=Phase.PLACE)
    game.state = game.state._replace(reserve=9000, closing=True)
    assert turn(game, level).strength(0) == 9998 + 9999 + 5 + 9000


@every_level
def test_a_game_that_nobody_can_win_is_called(level):
    lands = [Territory("A", "A", 0, (1,)), Territory("B", "B", 0, (0,))]
    board = Board("pair", "Pair", lands, [Continent("C", "C", 0, (0, 1))])
    state = position({}).state._replace(board=board, owners=(0, 1), armies=(1, 1), round=99)
    assert state.rules == Rules()
    assert advise(level, state).move == Call()


@every_level
def test_a_deadlock_is_called(level):
    state = position(continent("S", 600), rest=(1, 600), reinforcements="territories").state
    assert advise(level, state._replace(round=200)).move != Call()
    assert advise(level, state._replace(round=201)).move == Call()


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_continent_is_taken(level):
    game = position({"U1": (0, 15), **continent("A", 9, owner=2)}, seats=3)
    state = turn(game, level)
    assert state.holder(state.board.continents[-1]) == 0


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_threatened_border_is_guarded(level):
    lands = {**continent("S"), "A9": (1, 8), "R1": (0, 3), "R4": (2, 40)}
    state = position(lands, seats=3, phase=Phase.PLACE).state._replace(reserve=12, closing=True)
    move = advise(level, state).move
    assert isinstance(move, Place)
    assert move.territory == "S1"


def test_normal_picks_fights_only_when_no_third_player_gains_by_them():
    lands = {**continent("U"), "U1": (0, 60), "R0": (1, 30), "A1": (1, 200)}
    assert advise("normal", position(lands).state).move == Blitz("U1", "R0")
    assert advise("normal", position({**lands, "A1": (2, 200)}, seats=3).state).move == Count()


def test_hard_fights_through_to_a_weak_players_cards():
    game = position({"S1": (0, 30), "S3": (2, 2), "F1": (1, 3)}, 3, rest=(2, 1), **BOARD_RULES)
    game.state = game.state._replace(hands=((), (0, 1, 2, 3), ()), pile=(7,), sets=6)
    assert advise("hard", game.state) == (Blitz("S1", "S3"), "Goes to finish off Yellow")
    assert 1 not in turn(game).owners


def test_hard_lets_armies_breed_rather_than_trade_with_one_of_two_rivals():
    lands = {**continent("U"), "U1": (0, 150), "R0": (1, 80), "A1": (2, 200)}
    state = position(lands, seats=3).state
    assert advise("easy", state).move == Blitz("U1", "R0")
    assert advise("hard", state).move == Count()


def test_hard_keeps_a_rising_set_until_it_is_of_use():
    game = position({"S1": (0, 30)}, 3, rest=(1, 60), **BOARD_RULES)
    state = game.state._replace(hands=((0, 1, 2), (), ()))
    assert not isinstance(advise("hard", state).move, Trade)
    assert isinstance(advise("hard", state._replace(rules=Rules(cards="rising"))).move, Trade)


@every_level
def test_idle_armies_are_brought_to_the_front(level):
    lands = {**continent("U"), "U2": (0, 12)}
    state = position(lands, rest=(1, 5), phase=Phase.FORTIFY, **BOARD_RULES).state
    assert advise(level, state).move == Shift("U2", "U1", 11)


def stand_off(**changes):
    """Hard's one stack could take A2 at a fair price, but has two stronger rivals."""
    lands = dict.fromkeys(("U1", "U2", "U3"), (0, 1))
    lands |= {"A1": (0, 3000), "A2": (1, 300), "E1": (1, 4000), "F1": (2, 4000)}
    return position(lands, seats=3, rest=(2, 900)).state._replace(**changes)


def test_hard_grabs_territories_only_when_the_call_is_near():
    assert advise("hard", stand_off(round=21, last_round=30)).move == Count()
    move, reason = advise("hard", stand_off(round=30, last_round=30))
    assert (move.source, reason) == ("A1", "Gains ground before the game is called")


def test_hard_takes_room_for_the_armies_that_it_will_breed():
    def move(armies):
        lands = {"A1": (0, armies), "A2": (1, 100)}
        return advise("hard", position(lands, seats=3, rest=(2, 9000)).state).move

    assert (move(4000), move(9000)) == (Count(), Blitz("A1", "A2"))


def test_hard_spends_armies_that_would_be_forfeited():
    game = position(continent("S", 9999), rest=(1, 9999))
    move = advise("hard", game.state).move
    assert isinstance(move, Blitz)
    assert turn(game).strength(0) == 4 * 9999
    assert game.state.strength(1) < 36 * 9999
