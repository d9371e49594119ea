from collections import Counter
from itertools import groupby
from random import Random

import pytest

from enigma_risk.models.chance import Chance
from enigma_risk.models.errors import Illegal, Malformed
from enigma_risk.models.risk.analysis.statistics import GameStatistics
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.mechanics import turns
from enigma_risk.models.risk.mechanics.dealing import extra_armies
from enigma_risk.models.risk.moves import Call, Capital, Claim, Deal, Resign, Seat
from enigma_risk.models.risk.named_games import HOUSE_RULES, NAMED_GAMES, name_of
from enigma_risk.models.risk.needs import needs
from enigma_risk.models.risk.outcome import Outcome, outcome
from enigma_risk.models.risk.players import COLOURS, NEUTRAL_ARMY, Player
from enigma_risk.models.risk.rules import Rules
from enigma_risk.models.risk.state import HIDDEN, Ending, Phase
from enigma_risk.storage import saves
from tests.boards import any_rules, odd_board
from tests.games import client, new_risk, play_on, played, position


def until(game, phase):
    """The states of random play, up to the first in this phase."""
    states = []
    for state in play_on(game, Random(1), 5000):
        states.append(state)
        if state.phase is phase:
            return states
    raise AssertionError(f"{phase} never came")


def with_capitals(lands, *capitals):
    game = position(lands, len(capitals), victory="capitals")
    game.state = game.state._replace(capitals=tuple(map(game.state.board.find, capitals)))
    return game


def test_capitals_are_secret_until_all_are_picked():
    game = new_risk(3, 3, victory="capitals")
    state = until(game, Phase.CAPITAL)[-1]
    starter, names = state.first, state.board.names
    with pytest.raises(Illegal, match="belongs to"):
        game.play(Capital(names[state.lands((starter + 1) % 3)[0]]))
    game.play(Capital(names[land := state.lands(starter)[0]]))
    assert game.state.seen_by(starter).capitals[starter] == land
    assert game.seen.capitals == game.state.seen_by(None).capitals == (HIDDEN,) * 3
    assert needs(game.seen, game.state.player) is None
    played(game, Random(1), 2)
    seen = game.state.seen_by(None)
    assert [seen.owners[capital] for capital in seen.capitals] == [0, 1, 2]
    assert (seen.round, seen.player) == (1, starter)
    assert game.why_no_undo == "the capitals have been shown"


def test_a_capital_that_is_lost_must_be_retaken():
    game = with_capitals({"S1": (0, 1), "S2": (1, 9), "S3": (0, 9), "S4": (0, 1)}, "S1", "S4")
    game.state = game.state._replace(player=1)
    game.replay(["attack S2 S1 666 1", "occupy 1", "count"])
    assert not game.over, "Yellow holds Red's capital, but not its own"
    game.replay([f"place U1 {game.state.reserve}"])
    wanted = needs(game.state, 0)
    assert [game.state.board.names[land] for land in (*wanted.take, *wanted.keep)] == ["S1", "S4"]
    game.replay(["attack S3 S1 666 1"])
    assert outcome(game.state) == Outcome((0,), Ending.CAPITALS)


def test_losing_a_capital_puts_nobody_out():
    game = with_capitals({"S1": (0, 9), "U1": (2, 1)}, "S1", "S2", "U1")
    game.replay(["attack S1 S2 666 1", "occupy 1", "count"])
    game.replay([f"place S1 {game.state.reserve}"])
    assert (game.state.player, game.state.out, game.over) == (1, (), False)


def test_a_round_limit_calls_the_game_after_everyone_has_had_that_round():
    game = new_risk(5, 3, rounds=2)
    turns_taken = {(state.round, state.player) for state in until(game, Phase.OVER) if state.round}
    assert (len(turns_taken), game.state.round, game.state.ending) == (6, 2, Ending.LAST_ROUND)


@pytest.mark.parametrize("rounds, last", [(5, 5), (50, 11)])
def test_a_full_territory_can_only_bring_the_last_round_nearer(rounds, last):
    game = position({"S1": (0, 9998)}, phase=Phase.PLACE, rounds=rounds)
    game.state = game.state._replace(reserve=2)
    game.replay(["place S1 1"])
    assert game.state.last_round == last


def test_territories_are_claimed_in_turn_from_the_starter():
    game = new_risk(2, 3, territories="claimed")
    *claiming, deploying = until(game, Phase.DEPLOY)
    assert [state.player for state in claiming] == [(deploying.first + n) % 3 for n in range(40)]
    assert set(deploying.armies) == {1}
    assert (deploying.player, deploying.reserve) == (deploying.first, 35 - 14)


def test_a_claim_can_be_undone_and_not_repeated():
    game = new_risk(territories="claimed")
    game.play(Deal())
    game.play(Claim("S1"))
    with pytest.raises(Illegal, match=r"Venezuela is .*’s already"):
        game.play(Claim("S1"))
    game.undo()
    assert not any(game.state.armies)


@pytest.mark.parametrize("seats, size", [(2, 6), (2, 42), (6, 42), (3, 255)])
def test_deploying_in_turns_takes_at_most_eight_goes_and_no_rearranging(seats, size):
    players = [Player(colour, colour) for colour in COLOURS[:seats]]
    rules = Rules(deploying="in-turns", start="even")
    game = Risk(odd_board(Random(1), size), rules, players, Chance(1))
    *deploying, start = until(game, Phase.ATTACK)
    assert {state.phase for state in deploying} == {Phase.DEPLOY}
    goes = [seat for seat, _ in groupby(state.player for state in deploying)]
    assert goes[:seats] == [(start.first + n) % seats for n in range(seats)]
    assert all(4 <= count <= 8 for count in Counter(goes).values())
    usual = (50 - 5 * seats) * max(size, 42) // 42
    assert [start.strength(seat) - usual for seat in range(seats)] == list(start.extra)


def test_an_even_start_gives_more_to_those_who_move_later():
    state = until(new_risk(4, 4, start="even"), Phase.ATTACK)[-1]
    armies = [state.strength((state.first + place) % 4) for place in range(4)]
    assert armies == sorted(armies) and armies[0] == 30 < armies[-1]


@pytest.mark.parametrize(
    "players, neutral, on_20, on_42, on_120",
    [
        (2, "no", [0, 3], [0, 6], [0, 17]),
        (2, "yes", [0, 2], [0, 3], [0, 10]),
        (3, "no", [0, 0, 1], [0, 1, 2], [0, 3, 6]),
        (4, "no", [0, 0, 0, 1], [0, 0, 1, 1], [0, 1, 2, 4]),
    ],
)
def test_an_even_start_grows_with_the_board(players, neutral, on_20, on_42, on_120):
    found = [extra_armies(Rules(neutral=neutral), players, size) for size in (20, 42, 120)]
    assert found == [on_20, on_42, on_120]


@pytest.mark.parametrize("territories", ["dealt", "claimed"])
def test_the_neutral_army_has_a_third_and_only_defends(territories):
    game = new_risk(1, board="world-42", neutral="yes", territories=territories, cards="rising")
    state = until(game, Phase.ATTACK)[-1]
    assert (state.players[2], state.seats) == (NEUTRAL_ARMY, range(2))
    assert [(state.owners.count(n), state.strength(n)) for n in range(3)] == [(14, 40)] * 3
    for later in play_on(game, Random(1), 600):
        assert later.player != 2 and not later.hands[2] and not turns.bonus(later, 2).total
        assert all(later.armies[land] <= state.armies[land] for land in later.lands(2))
    assert len(GameStatistics(client(game)).luck) == 2


def with_neutral(lands):
    game = position(lands, rest=(2, 9), neutral="yes")
    players = (*game.state.players, NEUTRAL_ARMY)
    game.state = game.state._replace(players=players, hands=((),) * 3)
    return game


def test_putting_out_the_other_player_wins_whatever_the_neutral_army_holds():
    game = with_neutral({"S1": (0, 5), "S2": (1, 1)})
    assert needs(game.state, 0).take == (game.state.board.find("S2"),)
    game.replay(["attack S1 S2 666 1"])
    assert outcome(game.state) == Outcome((0,), Ending.LAST_PLAYER)


def test_the_neutral_army_has_no_seat_and_cannot_win():
    game = with_neutral({"S1": (0, 5), "S2": (1, 1)})
    with pytest.raises(Illegal, match="1 to 2"):
        game.play(Seat(3, "hard"))
    game.play(Call())
    assert (game.state.winners, game.summary.players) == ((0,), "Red, Yellow")


def test_a_person_resigns_to_a_computer_once():
    game = position({"S1": (0, 5)})
    game.play(Resign(1, "hard"))
    assert (game.state.resigned, game.state.players[0].level) == ((0,), "hard")
    with pytest.raises(Illegal, match="Only a person"):
        game.play(Resign(1, "easy"))


@pytest.mark.parametrize(
    "seats, rules, why",
    [
        (2, {"victory": "missions"}, "three players or more"),
        (3, {"neutral": "yes"}, "for two players"),
        (2, {"victory": "missions", "neutral": "yes"}, "a neutral army needs just two"),
    ],
)
def test_a_mix_that_makes_no_sense_is_refused(seats, rules, why):
    with pytest.raises(Malformed, match=why):
        new_risk(seats=seats, **rules)


@pytest.mark.parametrize("rounds", [-1, 1000, "8", True, 2.5, None])
def test_a_limit_is_a_whole_number(rounds):
    with pytest.raises(Malformed, match="from 0 to 999"):
        Rules.from_data({"rounds": rounds})


@pytest.mark.parametrize(
    "rules, more",
    [
        ({}, " 1"),
        ({}, " 0 0,5"),
        ({}, " 0 - 1,39"),
        ({}, " 0 - - A+U,R+S"),
        ({"start": "even"}, " 3 0,5"),
        ({"start": "even"}, " 1"),
        ({"start": "even"}, " 1 0,-5"),
        ({"territories": "claimed"}, " 1"),
        ({"neutral": "yes"}, ""),
    ],
)
def test_a_deal_must_fit_the_rules(rules, more):
    with pytest.raises(Malformed, match="move 1"):
        new_risk(**rules).replay([f"deal {'12' * 20}{more}"])


@pytest.mark.parametrize("seed", range(20))
def test_a_game_under_any_mix_is_saved_and_restored(seed):
    random = Random(seed)
    seats = random.choice([2, 2, 3, 5])
    game = played(new_risk(seed, seats, **any_rules(random, seats)._asdict()), random, 250)
    data = saves.snapshot(game)
    assert saves.rebuild(data).state == game.state


def test_named_games_are_known_by_their_rules():
    assert [name_of(each.rules) for each in NAMED_GAMES] == [each.name for each in NAMED_GAMES]
    assert (NAMED_GAMES[0].rules, name_of(Rules(rounds=3))) == (Rules(), HOUSE_RULES)


def test_named_games_deploy_in_turns_and_their_former_rules_keep_their_names():
    for game in NAMED_GAMES[1:]:
        assert game.rules.deploys_in_turns and game.rules.draws_lots_first
        assert name_of(game.rules._replace(deploying="at-once")) == game.name
    assert name_of(Rules(deploying="in-turns")) == HOUSE_RULES
