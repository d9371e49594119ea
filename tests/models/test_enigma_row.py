"""Changing the open row, taking notes and giving up, with undo, save and replay."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enigma_risk.models.chance import Chance
from enigma_risk.models.enigma import edits
from enigma_risk.models.enigma.code import COLOURS
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.hall import score_of
from enigma_risk.models.enigma.moves import GiveUp, Lever, Screen, Wrenches
from enigma_risk.models.enigma.notes import Count, Pencil
from enigma_risk.models.enigma.state import UNKNOWN, Phase, Row, State
from enigma_risk.models.errors import Illegal, Malformed
from enigma_risk.models.replay import Replay
from enigma_risk.storage import saves
from tests.enigma_games import broken, enigma_after, pulled
from tests.games import new_enigma


def do(game, edit, *arguments):
    game.play_together(edit(game.state, *arguments))
    return game.state.open_row


def pull(game):
    game.play(Lever())
    return game.state.open_row


SECOND_SCREEN = [*broken(1), "screen RGY"]
CARD_SPENT = ["screen RGY", "light L", "card", "light L", "lever"]


def test_any_socket_can_be_set_cleared_and_swapped():
    game = enigma_after("screen RGY")
    assert do(game, edits.set_light, 2, "P") == "..P"
    assert do(game, edits.set_light, None, "L") == "L.P"
    with pytest.raises(Illegal, match="Set 1 more light"):
        pull(game)
    assert do(game, edits.swap, 0, 1) == ".LP"
    assert do(game, edits.take_back, 2) == ".L."
    assert game.moves[1:] == ["set 3 P", "set 1 L", "swap 1 2", "clear 3"]


def test_a_card_is_spent_on_the_picked_light_even_in_a_full_row():
    game = enigma_after("screen RGY", *["light L"] * 3)
    with pytest.raises(Illegal, match="full"):
        do(game, edits.use_card, None)
    assert (do(game, edits.use_card, 1), game.state.marks) == ("LGL", ".G.")


def test_what_a_card_told_is_put_into_later_rows():
    game = enigma_after(*CARD_SPENT)
    assert game.state.open_row == ".G."
    assert do(game, edits.set_light, None, "P") == "PG."
    assert do(game, edits.take_back, None) == ".G."
    do(game, edits.set_light, None, "O")
    assert do(game, edits.set_light, None, "D") == "OGD"
    assert pull(game) == ".G."


def test_a_row_that_an_older_save_spells_in_both_ways_still_replays():
    spelt = ["set 3 P", "set 1 L", "back", "back", "light O", "light D", "lever"]
    assert enigma_after(*CARD_SPENT, *spelt).state.rows[-1].guess == "LOD"


def test_a_given_light_can_be_changed_for_one_row():
    game = enigma_after(*CARD_SPENT)
    assert do(game, edits.take_back, 1) == "..."
    do(game, edits.set_row, "PPP")
    assert pull(game) == ".G."


def test_a_given_light_is_taken_back_when_there_is_no_other():
    game = enigma_after("screen RGY", "card", *pulled("LL"))
    assert (game.state.open_row, do(game, edits.take_back, None)) == ("R..", "...")


def test_a_kept_light_survives_a_copy_and_is_let_go_when_changed():
    game = enigma_after("screen RGY", *pulled("LLL"), "light P", "hold 1 P", *pulled("OO"))
    assert do(game, edits.copy_row, 0) == "PLL"
    assert do(game, edits.copy_earlier_row) == "POO"
    assert (do(game, edits.set_light, 0, "D"), game.state.kept(0)) == ("DOO", "")


def test_a_copied_row_is_undone_and_redone_in_one_step():
    game = enigma_after("screen RGY", *pulled("LDP"), "light O")
    do(game, edits.copy_row, 0)
    game.undo()
    assert game.state.open_row == "O.."
    game.redo()
    assert game.state.open_row == "LDP"


def test_a_wrench_counts_lights_wherever_they_are_set():
    game = enigma_after(*broken(1), "screen RGY skip 2", "set 3 L")
    assert not game.state.rows
    game.replay(["set 1 P"])
    assert (len(game.state.rows), game.state.open_row) == (1, "P.L")


def test_a_wrench_does_not_outlast_a_row_that_was_all_given():
    held = ["hold 1 L", "hold 2 L", "hold 3 L"]
    game = enigma_after(*SECOND_SCREEN, *held, "lever skip 1", "lever", "set 1 R")
    assert [row.guess for row in game.state.rows] == ["LLL", "LLL"]


def test_a_repeat_is_known_only_while_its_answer_can_be_read():
    game = enigma_after(*SECOND_SCREEN, *pulled("LLL"), *pulled("LLL")[:-1])
    assert game.state.repeated_row == 0
    game.replay(["lever erase 1", *pulled("LLL")[:-1]])
    assert game.state.repeated_row is None


def test_only_an_erased_number_is_pencilled_and_the_row_stays_erased():
    game = enigma_after(*SECOND_SCREEN, *pulled("RLL", "lever erase 1"))
    with pytest.raises(Illegal, match="erased"):
        game.play(Pencil(1, 1, 1))
    game.replay(["light R", "pencil 1 1 3", "pencil 1 2 0", "pencil 1 1 1", "pencil 1 2"])
    assert (game.state.pencilled, game.state.rows[0].answer) == ((((0, 0), 1),), None)


@pytest.mark.parametrize(
    "move",
    ["set 0 R", "set 4 R", "set 1 RG", "set 1 .", "clear 1", "swap 1 9", "card 4", "count R 4"],
)
def test_a_move_that_makes_no_sense_is_refused(move):
    with pytest.raises(Malformed, match="not legal"):
        enigma_after("screen RGY", move)


def test_giving_up_shows_the_code_and_cannot_be_undone():
    game = enigma_after(*SECOND_SCREEN, "light L")
    game.play(GiveUp())
    assert game.over and game.state.given_up
    assert (game.seen.code, game.state.iq) == ("RGY", 55)
    assert game.why_no_undo == "the code has been shown"


@pytest.mark.parametrize(
    ("wrenches", "moves", "setting"),
    [
        (True, ["light R"], "on"),
        (False, ["wrenches on", "light R"], "on"),
        (False, ["light R"], "off"),
        (True, ["wrenches off", "light R"], "off"),
        (True, ["light R", "wrenches off"], "partly"),
        (False, ["light R", "wrenches on"], "partly"),
    ],
)
def test_the_hall_tells_off_from_partly(wrenches, moves, setting):
    game = enigma_after("screen RGY", *moves, "resign", wrenches=wrenches)
    assert score_of(game, "Ada", "1996-06-28").wrench_setting == setting


def test_the_last_screen_earns_no_card():
    game = enigma_after(*broken(18))
    assert (game.state.tally.card, game.state.cards) == (False, 15)


@pytest.mark.parametrize(
    ("iq", "used", "title"), [(0, 0, "Chicken"), (0, 9, "Ugly Bug"), (50, 8, "Cat"), (100, 0, None)]
)
def test_the_rank_at_stake_is_what_a_win_on_this_row_earns(iq, used, title):
    state = State(
        True, phase=Phase.GUESSING, screen=2, iq=iq, marks="...", rows=(Row("", None),) * used
    )
    assert (state.rank_at_stake and state.rank_at_stake.title) == title


def test_a_row_is_worth_less_with_the_wrenches_off():
    worth = [enigma_after("screen RGY", wrenches=on).state.worth for on in (True, False)]
    assert worth == [55, 40]


def test_games_that_the_first_release_played_and_scored_replay_to_the_same_iq():
    games = json.loads((Path(__file__).parent / "first_release_games.json").read_bytes())
    assert len(games) == 6
    for played in games:
        game = Enigma.from_setup(played["setup"], Chance(1))
        game.replay(played["moves"].split(","))
        assert game.state.iq == played["iq"]


def gesture(state, random):
    """The moves of something that a player might do."""
    if state.phase is not Phase.GUESSING:
        return [Screen()]
    place, other = random.randrange(state.lights), random.randrange(state.lights)
    colour, number = random.choice(COLOURS), random.randint(-1, state.lights)
    row = random.choice(state.erased_rows or [0]) + 1
    weights = {
        lambda: edits.set_light(state, None, colour): 8,
        lambda: edits.take_back(state, None): 2,
        lambda: edits.use_card(state, None): 1,
        lambda: edits.copy_earlier_row(state): 1,
        lambda: edits.set_row(state, state.code): len(state.rows) / 3,
        lambda: [Lever()]: 6,
        lambda: edits.keep(state, None): 1,
        lambda: edits.rule_out(state, colour): 0.3,
        lambda: [Wrenches("off" if state.wrenches else "on")]: 0.05,
        lambda: edits.set_light(state, place, colour): 4,
        lambda: edits.take_back(state, place): 1,
        lambda: edits.use_card(state, place): 0.5,
        lambda: edits.swap(state, place, other): 1,
        lambda: edits.keep(state, place): 1,
        lambda: [Count(colour, number)]: 0.5,
        lambda: [Pencil(row, 1 + place % 2, number)]: 1,
        lambda: [GiveUp()]: 0.02,
    }
    return random.choices(list(weights), list(weights.values()))[0]()


def gestures(game, seed, count):
    """Play on, yielding the state before each gesture that made a move."""
    random = Random(seed)
    for _ in range(count):
        before, made = game.state, len(game.moves)
        if game.over:
            return
        try:
            game.play_together(gesture(before, random))
        except Illegal:
            assert (game.state, len(game.moves)) == (before, made)
        if len(game.moves) > made:
            yield before


@given(st.integers(0, 2**32))
def test_any_gesture_is_one_step_to_undo_and_leaves_a_sound_row(seed):
    game = new_enigma(seed)
    for before in gestures(game, seed, 200):
        after, moves = game.state, list(game.moves)
        if after.phase is Phase.GUESSING:
            assert len(after.open_row) == after.lights
            assert all(after.kept(n) in ("", colour) for n, colour in enumerate(after.open_row))
            assert not any(UNKNOWN in row.guess for row in after.rows)
        if not game.why_no_undo:
            game.undo()
            assert game.state == before or game.why_no_undo
            game.redo()
            assert (game.state, game.moves) == (after, moves)


@given(st.integers(0, 2**32), st.integers(1, 300))
def test_any_game_is_restored_and_replayed_as_it_was_played(seed, count):
    game = new_enigma(seed)
    list(gestures(game, seed, count))
    assert saves.rebuild(saves.snapshot(game)).state == game.state
    replay = Replay(game)
    replay.seek(replay.length)
    assert replay.seen == (game.seen.under_cover if game.state.ticks else game.seen)
