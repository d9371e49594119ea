from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enigma_risk.models.chance import Chance
from enigma_risk.models.errors import Illegal, Malformed
from enigma_risk.models.risk import events
from enigma_risk.models.risk.analysis.deployment import placements
from enigma_risk.models.risk.attacks import Attack, Occupy
from enigma_risk.models.risk.mechanics import dice
from enigma_risk.models.risk.moves import Call, Count, Deal, Done, Place, Shift
from enigma_risk.models.risk.players import Player, check
from enigma_risk.models.risk.rules import Rules
from enigma_risk.models.risk.state import Phase
from enigma_risk.storage.boards import built_in
from tests.boards import any_rules
from tests.games import armies_on, new_risk, play_on, position


def all_rolls(count):
    return ["".join(sorted(faces, reverse=True)) for faces in product(dice.FACES, repeat=count)]


def test_chance_is_splitmix64():
    chance = Chance(1234567)
    assert [chance.below(2**64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_the_1986_board():
    board = built_in("world-40")
    borders = {(a, b) for a, others in enumerate(board.neighbours) for b in others}
    assert (len(board), len(borders)) == (40, 2 * 78)
    assert borders == {(b, a) for a, b in borders}
    assert (board.find("A1"), board.find("R4")) in borders
    assert {c.name: c.bonus for c in board.continents} == dict(
        zip("ASEFRU", [5, 2, 5, 3, 7, 2], strict=True)
    )


@pytest.mark.parametrize(
    ("ours", "theirs", "wins"),
    [(1, 1, 15), (1, 2, 55), (2, 1, 125), (3, 1, 855), (2, 2, 505), (3, 2, 3667)],
)
def test_single_roll_counts(ours, theirs, wins):
    outcomes = Counter(
        dice.losses(dice.Roll(a, d), Rules()) for a in all_rolls(ours) for d in all_rolls(theirs)
    )
    assert outcomes == {(0, 1): wins, (1, 0): 6 ** (ours + theirs) - wins}


@pytest.mark.parametrize(("seats", "armies"), [(2, 40), (3, 35), (4, 30), (5, 25), (6, 20)])
def test_players_deploy_in_turn_and_then_rearrange(seats, armies):
    game = new_risk(seats=seats)
    game.play(Deal())
    for seat in range(seats):
        assert (game.state.phase, game.state.player) == (Phase.DEPLOY, seat)
        assert game.state.owners.count(seat) in (40 // seats, 40 // seats + 1)
        for move in placements(game.state):
            game.play(move)
        assert game.state.strength(seat) == armies
    for seat in range(seats):
        assert (game.state.phase, game.state.player) == (Phase.ARRANGE, seat)
        game.play(Done())
    assert (game.state.phase, game.state.round) == (Phase.ATTACK, 1)


def test_rearranging_is_free_but_leaves_one():
    game = position({"A1": (0, 5), "U4": (0, 1)}, phase=Phase.ARRANGE)
    with pytest.raises(Illegal, match="Alaska can spare only 4 armies"):
        game.play(Shift("A1", "U4", 5))
    game.play(Shift("A1", "U4", 4))
    assert (armies_on(game, "A1"), armies_on(game, "U4")) == (1, 5)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Attack("S1", "E3"), "Venezuela does not touch Ukraine"),
        (Attack("S3", "F1"), "Brazil has only one army"),
        (Attack("S2", "S4"), "Peru belongs to Yellow"),
        (Attack("S1", "S3"), "Brazil is your own"),
        (Attack("S1", "Z9"), 'no territory called "Z9"'),
        (Place("S1", 1), "time to attack"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(move, reason):
    game = position({"S1": (0, 5), "S3": (0, 1)})
    before = game.state, game.chance.state
    with pytest.raises(Illegal, match=reason):
        game.play(move)
    assert (game.state, game.chance.state, game.moves) == (*before, [])


def test_only_the_highest_dice_count_and_a_tie_goes_to_the_defender():
    game = position({"S1": (0, 5), "S2": (1, 3)})
    game.replay(["attack S1 S2 655 61"])
    assert (armies_on(game, "S1"), armies_on(game, "S2"), game.state.phase) == (4, 3, Phase.AGAIN)
    game.replay(["attack S1 S2 611 55"])
    assert (armies_on(game, "S1"), armies_on(game, "S2")) == (4, 2)


def test_down_to_one_army_nothing_is_asked():
    game = position({"S1": (0, 2), "A1": (0, 2)})
    game.replay(["attack S1 S2 1 6"])
    assert game.state.phase is Phase.ATTACK
    game.replay(["attack A1 R4 1 6"])
    assert game.state.phase is Phase.ATTACK  # with two armies in all, there is no bonus either


def test_a_player_who_cannot_attack_counts_up():
    game = position({"S1": (0, 2), "A1": (0, 1), "U4": (0, 1)})
    game.replay(["attack S1 S2 1 6"])
    assert (game.state.phase, game.state.reserve) == (Phase.PLACE, 1)


def test_moving_in():
    game = position({"S1": (0, 6)})
    game.replay(["attack S1 S2 611 5"])
    for armies in 0, 6:
        with pytest.raises(Illegal, match="from 1 to 5"):
            game.play(Occupy(armies))
    game.play(Occupy(4))
    assert (armies_on(game, "S1"), armies_on(game, "S2")) == (2, 4)
    game.replay(["attack S1 S3 6 5"])
    assert (armies_on(game, "S3"), game.state.phase) == (1, Phase.ATTACK)


@pytest.mark.parametrize(("rule", "bonus"), [("armies", 44 // 3 + 2), ("territories", 3 + 2)])
def test_counting_up(rule, bonus):
    game = position(dict.fromkeys(["S1", "S2", "S3", "S4"], (0, 11)), reinforcements=rule)
    game.play(Count())
    assert game.state.reserve == bonus
    game.play(Place("S4", bonus - 1))
    with pytest.raises(Illegal, match="Place all your armies first"):
        game.play(Count())
    game.play(Place("S1", 1))
    assert game.state.player == 1


def test_taking_the_last_territory_eliminates_and_wins():
    game = position({"S2": (1, 1), "S3": (2, 1)}, seats=3, rest=(0, 5))
    game.replay(["attack S1 S2 666 1"])
    assert events.Eliminated(1) in game.events
    game.replay(["occupy 1", "attack S1 S3 666 1"])
    assert (game.over, game.state.winners) == (True, (0,))


def test_a_full_territory_forfeits_the_rest_and_calls_the_game_in_ten_rounds():
    game = position({"U4": (0, 9990)}, rest=(1, 2))
    game.play(Count())
    assert (game.state.reserve, game.events[0].forfeited) == (9, 3321)
    game.play(Place("U4", 9))
    assert game.state.last_round == 11
    while not game.over:
        for move in placements(game.state) if game.state.reserve else [Count()]:
            game.play(move)
    assert (game.state.round, game.state.winners) == (11, (1,))


@pytest.mark.parametrize(("armies", "winners"), [(2, (0,)), (1, (0, 1))])
def test_a_called_game_goes_by_territories_then_armies(armies, winners):
    game = position(dict.fromkeys(built_in("world-40").names[:20], (0, armies)))
    game.play(Call())
    assert game.state.winners == winners


@given(st.integers(0, 2**32), st.integers(2, 6))
def test_random_play_keeps_the_rules(seed, seats):
    """That `play_on` never runs dry shows that a legal move always exists."""
    rules = any_rules(Random(seed), seats)
    game = new_risk(seed, seats, **rules._asdict())
    before = game.state
    for state in play_on(game, Random(seed), 1500):
        assert len(state.owners) == len(state.board) and state.player in range(seats)
        if state.phase is not Phase.CLAIM:
            assert all(1 <= armies <= 9999 for armies in state.armies)
            assert set(state.owners) <= set(range(seats + rules.has_neutral))
            assert state.player in state.owners
        if state.player != before.player and before.reserve:
            assert state.strength(before.player) == before.strength(before.player) + before.reserve
        held = sorted(sum(state.hands, state.pile + state.traded))
        assert held == (list(range(len(state.board) + 2)) if rules.has_cards else [])
        before = state
    assert [str(game.notation.read(move)) for move in game.moves] == game.moves


@pytest.mark.parametrize(
    ("second", "reason"),
    [
        (Player("ADA", "Yellow"), "Two players are called"),
        (Player(" ", "Yellow"), "needs a name"),
        (Player("a\nb", "Yellow"), "needs a name"),
        (Player("x" * 21, "Yellow"), "at most 20"),
        (Player("Ken", "Red"), "Two players are Red"),
    ],
)
def test_players_must_be_told_apart(second, reason):
    with pytest.raises(Malformed, match=reason):
        check([Player("Ada", "Red"), second])
