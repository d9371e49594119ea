from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enigma_risk.models.enigma.code import answer
from enigma_risk.models.enigma.moves import Back, Card, Lever, Light, Screen, Tick
from enigma_risk.models.enigma.scoring import rank
from enigma_risk.models.enigma.state import Phase, Row, lights_on
from enigma_risk.models.errors import Illegal, Malformed
from tests.enigma_games import pulled
from tests.games import guess, new_enigma, play_on


def screen(code, wrench="", after=0, wrenches=True, iq=50):
    """A game on the second screen that has codes of this length."""
    game = new_enigma(wrenches=wrenches)
    game.state = game.state._replace(phase=Phase.BROKEN, screen=3 * len(code) - 8, iq=iq)
    game.replay([str(Screen(code, wrench, after))])
    return game


def calm_guess(game, colours, lever="lever"):
    """With no wrench but one that `lever` names."""
    game.replay(pulled(colours, lever))


@pytest.mark.parametrize(
    ("code", "tried", "left", "right"),
    [
        ("LRGY", "LLRR", 2, 1),
        ("LRGY", "LLLL", 1, 1),
        ("LLLL", "LRGY", 1, 1),
        ("LLRR", "RRLL", 4, 0),
        ("RGYD", "RRGG", 2, 1),
        ("OOP", "PPO", 2, 0),
        ("LRGYDPOO", "OLRGYDPO", 8, 1),
    ],
)
def test_known_answers(code, tried, left, right):
    assert answer(code, tried) == (left, right)


@pytest.mark.parametrize(
    ("tried", "counts"),
    [
        ("LLLL", [625, 0, 0, 0, 0, 500, 0, 0, 0, 150, 0, 0, 20, 1]),
        ("LLLR", [256, 308, 61, 0, 0, 317, 156, 27, 0, 123, 24, 3, 20, 1]),
        ("LLRR", [256, 256, 96, 16, 1, 256, 208, 36, 0, 114, 32, 4, 20, 1]),
        ("LLRG", [81, 276, 222, 44, 2, 182, 230, 84, 4, 105, 40, 5, 20, 1]),
        ("LRGY", [16, 152, 312, 136, 9, 108, 252, 132, 8, 96, 48, 6, 20, 1]),
    ],
)
def test_the_classic_partition_table(tried, counts):
    seen = Counter(answer("".join(code), tried) for code in product("LRGYDP", repeat=4))
    columns = [(a, b) for b in range(5) for a in range(b, 5) if (a, b) != (4, 3)]
    assert [seen[column] for column in columns] == counts


@pytest.mark.parametrize(
    ("wrenches", "row", "points"), [(True, 6, 35), (False, 6, 20), (False, 9, 15), (True, 1, 60)]
)
def test_scoring_four_lights(wrenches, row, points):
    game = screen("RGYD", wrenches=wrenches, iq=0)
    for _ in range(row - 1):
        calm_guess(game, "OOOO")
    assert game.state.iq == 0
    calm_guess(game, "RGYD")
    assert (game.state.iq, game.state.rows[-1].answer) == (points, (4, 4))


@pytest.mark.parametrize(
    ("iq", "title"),
    {
        **{0: "Doorknob", 6: "Lettuce", 10: "Ugly Bug", 22: "Halibut", 47: "Halibut"},
        **{48: "Chicken", 62: "Dog", 63: "Cat", 80: "Chimp", 100: "Human", 2000: "Rosetta"},
    }.items(),
)
def test_ranks(iq, title):
    assert rank(iq).title == title


@given(st.text("LRGYDP", min_size=3, max_size=8), st.booleans())
def test_the_last_row_wins_or_ends_the_game(code, right):
    game = screen(code)
    for _ in range(9):
        calm_guess(game, "O" * len(code))
    assert game.seen.code == ""
    calm_guess(game, code if right else "O" * len(code))
    assert game.state.phase is (Phase.BROKEN if right else Phase.LOST)
    assert game.seen.code == code


def test_the_campaign_has_three_screens_of_each_length_and_cards_for_the_long_ones():
    game, lengths = new_enigma(), []
    while not game.over:
        game.play(Screen())
        lengths.append(game.state.lights)
        guess(game, game.state.code)
    assert lengths == [n for n in range(3, 9) for _ in range(3)]
    assert (game.state.phase, game.state.cards) == (Phase.WON, 1 + 14)  # none for the last


def test_a_card_fills_the_light_and_marks_the_column():
    game = screen("RGYD")
    game.play(Light("O"))
    game.play(Card())
    assert (game.seen.guess, game.seen.marks, game.seen.cards) == ("OG", ".G..", 0)
    with pytest.raises(Illegal, match="no punch card"):
        game.play(Card())


def test_a_card_is_not_spent_on_a_known_place_or_a_full_row():
    game = screen("RGY")
    game.state = game.state._replace(cards=2)
    game.play(Card())
    game.play(Back())
    with pytest.raises(Illegal, match="light 1 is Red"):
        game.play(Card())
    game.replay(["light O"] * 3)
    with pytest.raises(Illegal, match="row is full"):
        game.play(Card())
    assert game.state.cards == 1


def test_a_refused_move_changes_nothing():
    game = screen("RGY")
    before = game.state, list(game.moves), game.chance.state
    for move, reason in [(Lever(), "3 more lights"), (Back(), "no light"), (Tick(), "not ticking")]:
        with pytest.raises(Illegal, match=reason):
            game.play(move)
    assert (game.state, game.moves, game.chance.state) == before


def test_skip_uses_the_row_and_carries_the_lights_on():
    game = screen("RGYD", "skip", 2)
    assert game.seen.threat is None
    game.replay(["light O", "light P"])
    assert (game.state.rows, game.state.guess) == ((Row("", None),), "OP")


def test_skip_never_takes_the_last_row():
    game = screen("RGY")
    for _ in range(8):
        calm_guess(game, "OOO")
    with pytest.raises(Malformed, match="No such wrench"):
        calm_guess(game, "OOO", "lever skip 1")


def test_erase_hides_the_numbers_but_not_the_guesses():
    with pytest.raises(Malformed, match="No such wrench"):
        screen("RGY", "erase", 1)
    game = screen("RGY")
    calm_guess(game, "ROO", "lever erase 1")
    calm_guess(game, "GGG")
    assert game.seen.rows == (Row("ROO", None), Row("GGG", (1, 1)))


@pytest.mark.parametrize(("iq", "left"), [(50, 30), (7, 0)])
def test_ticking_takes_twenty_at_most_and_stops_at_zero(iq, left):
    game = screen("RGY", "tick", 1, iq=iq)
    game.play(Light("R"))
    while game.state.ticks:
        game.play(Tick())
    assert game.state.iq == left


def test_switching_off_cancels_the_wrench_and_stops_the_ticking():
    game = screen("RGY", "skip", 1)
    game.replay(["wrenches off", "light R"])
    assert game.state.rows == ()
    game = screen("RGY", "tick", 1)
    game.replay(["light R", "tick", "wrenches off"])
    assert (game.state.ticks, game.state.iq) == (0, 49)


@pytest.mark.parametrize(
    ("moves", "docked"),
    [
        (["wrenches off", "wrenches on"], False),
        (["wrenches off", "light O", "back", "wrenches on"], True),
        (["light O", "back", "wrenches off", "wrenches on"], True),
    ],
)
def test_a_screen_is_docked_if_any_of_it_was_played_without_wrenches(moves, docked):
    game = screen("RGY")
    game.replay(moves)
    calm_guess(game, "RGY")
    assert game.state.tally.dock == 15 * docked


@given(st.integers(0, 2**32))
def test_random_play_keeps_the_rules(seed):
    game = new_enigma(seed)
    for state in play_on(game, Random(seed), 1500):
        assert state.iq >= 0 and state.cards >= 0
        assert len(state.guess) <= state.lights == lights_on(state.screen)
        assert len(state.rows) < 10 or state.phase is not Phase.GUESSING
        assert state.wrenches or not (state.threat or state.ticks)
    assert [str(game.notation.read(move)) for move in game.moves] == game.moves
