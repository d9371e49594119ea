"""What Rosetta says, with no window."""

from random import Random

import pytest

from enigma_risk.models.enigma.analyst import Clues, hint
from enigma_risk.models.enigma.code import COLOURS
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.moves import Card, GiveUp, Lever, Light, Retry, Screen
from enigma_risk.models.enigma.state import Phase, State
from enigma_risk.storage import saves
from enigma_risk.views.enigma.remarks import Commentator, script
from enigma_risk.views.enigma.topics import occasion
from tests.games import new_enigma


def next_move(state, random):
    """Of a player who takes eight rows for a code, and gives up once."""
    if state.phase is not Phase.GUESSING:
        return Retry() if state.phase is Phase.LOST else Screen()
    if state.screen == 8 and not state.retries:
        return GiveUp()
    if len(state.guess) == state.lights:
        return Lever()
    if state.cards and not state.begun:
        return Card()
    return Light(state.code[len(state.guess)] if state.rows_left <= 3 else random.choice(COLOURS))


def said_in_a_campaign(seed, restore_every=0):
    game, random, commentator, said = new_enigma(seed), Random(seed), Commentator(), []
    game.id = f"{seed:x}"
    commentator.follow(game)
    while game.state.phase is not Phase.WON:
        before = commentator.remark
        game.play(next_move(game.state, random))
        commentator.follow(game)
        if commentator.remark is not before:
            said.append(commentator.remark.text)
        if restore_every and len(game.moves) % restore_every == 0:
            game, commentator = saves.rebuild(saves.snapshot(game)), Commentator()
            commentator.follow(game)
            assert commentator.remark.text.startswith("You left off at")
    return said


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_said_twice_in_a_campaign_however_often_it_is_restored(seed):
    said = said_in_a_campaign(seed)
    assert len(set(said)) == len(said) > 170
    assert said_in_a_campaign(seed, restore_every=150) == said


def test_no_line_stands_under_two_topics():
    lines = [line for lines in script("remarks")["topics"].values() for line in lines]
    assert len(set(lines)) == len(lines)


def test_free_play_never_runs_out_of_lines_and_names_no_rank():
    game, commentator = Enigma(State(False, length=3), new_enigma().chance), Commentator()
    for _ in range(40):
        for moves in ["screen RGY"], ["light R", "light G", "light Y", "lever"]:
            game.replay(moves)
            commentator.follow(game)
            assert not any(word in commentator.remark.text for word in ("number", "Doorknob"))
    assert len(game.milestones) == 2


@pytest.mark.parametrize(
    ("guesses", "topic"),
    [
        ("LLPP LLPP", "repeated"),
        ("LLPP", "nothing"),
        ("LLPP LRGO", "dead colour"),
        ("RRRR", "one colour"),
        ("RGYO", "one off"),
        ("RLPO RGPO", "one change gained"),
        ("RGPO RLPO", "one change lost"),
        ("RGPO GROP", "shuffled"),
        ("GRDY", "all present"),
        ("RLPO RLGY", "against a row"),
        ("RRLL", "two colours"),
    ],
)
def test_the_first_topic_is_what_the_player_did(guesses, topic):
    game = Enigma(State(False, length=4), new_enigma().chance)
    game.replay(["screen RGYD"])
    for guess in guesses.split():
        game.replay([*map("light {}".format, guess), "lever"])
    assert occasion(game.events[0], game.seen, []).topics[0] == topic


@pytest.mark.parametrize("code", ["RRR", "OOO", "LLD", "PGY", "DDDD", "ROOP"])
def test_the_analysts_own_guesses_are_never_mocked(code):
    game = Enigma(State(False, length=len(code)), new_enigma().chance)
    game.replay([f"screen {code}"])
    while (guess := hint(Clues.of(game.seen)).guess) != code:
        game.replay([*map("light {}".format, guess), "lever"])
        assert not {"repeated", "one colour"} & {*occasion(game.events[0], game.seen, []).topics}
