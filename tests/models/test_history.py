"""Undo, redo, replay and the statistics, which all come from the list of moves."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enigma_risk.models.enigma.events import Answered
from enigma_risk.models.errors import Illegal
from enigma_risk.models.replay import Replay
from enigma_risk.models.risk.analysis.statistics import GameStatistics
from enigma_risk.models.risk.attacks import Attack, Occupy
from enigma_risk.models.risk.moves import Call, Place
from enigma_risk.storage import saves
from tests.enigma_games import broken
from tests.games import (
    armies_on,
    client,
    from_here,
    new_enigma,
    new_risk,
    play_on,
    played,
    position,
)

either_game = st.sampled_from([new_enigma, new_risk])
REVEALING = {"deal", "attack", "blitz", "screen", "lever", "card", "tick", "wrenches"}


@given(either_game, st.integers(0, 2**32), st.integers(1, 300))
def test_undo_goes_back_a_step_at_a_time_but_never_across_chance(new, seed, moves):
    game = new(seed)
    states = [game.state, *play_on(game, Random(seed), moves)]
    made, chance = list(game.moves), game.chance.state
    while not game.why_no_undo:
        assert game.moves[-1].split()[0] not in REVEALING
        game.undo()
        assert game.state == states[len(game.moves)]
    while game.can_redo:
        game.redo()
    assert (game.moves, game.state, game.chance.state) == (made, states[-1], chance)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["light R"] * 3 + ["lever"], "the lever has been pulled"),
        (["card"], "a punch card"),
        (["light R"] * 3 + ["lever tick 1", "light G"], "a wrench has struck"),
    ],
)
def test_enigma_says_why_it_cannot_undo(moves, why):
    game = new_enigma()
    game.replay([*broken(1), "screen GGG", *moves])
    with pytest.raises(Illegal, match=why):
        game.undo()


def test_moving_in_can_be_undone_but_not_the_dice():
    game = position({"S1": (0, 9)})
    game.replay(["attack S1 S2 666 1", "occupy 8"])
    game.undo()
    game.play(Occupy(2))
    assert (armies_on(game, "S2"), game.can_redo) == (2, False)
    game.undo()
    assert game.why_no_undo == "dice have been rolled"


def test_other_moves_first_do_not_change_the_dice_to_come():
    rolls = set()
    for detour in [], ["count", "place S1 1"]:
        game = position({"S1": (0, 9)})
        game.replay(detour)
        for _ in detour:
            game.undo()
        game.play(Attack("S1", "S2"))
        rolls.add(game.moves[-1])
    assert len(rolls) == 1


def test_a_restored_game_can_undo_just_as_far():
    game = played(new_risk(), Random(1), 1)
    game.play(Place(game.state.board.names[game.state.lands(0)[0]], 3))
    copy = saves.rebuild(saves.snapshot(game))
    copy.undo()
    assert (len(copy.moves), copy.why_no_undo) == (1, "the territories have been dealt")


@given(st.integers(0, 2**32), st.lists(st.integers(-5, 320), min_size=1, max_size=12))
def test_a_replay_scrubs_to_any_move_and_leaves_the_game_alone(seed, positions):
    game = new_risk(seed)
    states = [None, *play_on(game, Random(seed), 300)]
    replay = Replay(game)
    for wanted in positions:
        replay.seek(wanted)
        assert replay.position == min(max(1, wanted), len(game.moves))
        assert replay.seen == states[replay.position]
    assert game.state == states[-1]


def test_a_replay_of_an_unfinished_screen_shows_no_code_and_no_erased_answer():
    game = new_enigma()
    game.replay([*broken(1), "screen GGY"])
    game.replay([*["light G"] * 3, "lever erase 1", "light Y"])
    replay, heard = Replay(game), []
    replay.seek(6)
    for move in range(7, replay.length + 1):
        replay.seek(move)
        seen = replay.seen
        heard += replay.events
        assert (seen.code, seen.threat, [row for row in seen.rows if row.answer]) == ("", None, [])
    assert heard and not any(isinstance(event, Answered) for event in heard)


def test_the_statistics_hold_dice_against_chance():
    game = position({"S1": (0, 9), "S2": (1, 5)})
    from_here(game)
    game.replay(["attack S1 S2 661 52", "attack S1 S2 321 33"])
    game.play(Call())
    statistics = GameStatistics(client(game))
    red, yellow = statistics.luck
    assert (red.won, red.faces.total(), red.faces["6"]) == (1, 6, 2)
    assert (yellow.won, yellow.faces["3"]) == (1, 2)
    assert (red.expected, yellow.expected) == pytest.approx((2 * 3667 / 7776, 2 * 4109 / 7776))
    assert statistics.standings == [[(1, 8), (39, 42)]]
