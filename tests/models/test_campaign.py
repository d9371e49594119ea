"""The campaign's wrenches, and going on after a loss."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enigma_risk.models.chance import Chance
from enigma_risk.models.enigma import wrenches
from enigma_risk.models.enigma.code import LENGTHS, Answer
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.moves import GiveUp, Retry, Screen
from enigma_risk.models.enigma.results import result_of
from enigma_risk.models.enigma.state import Phase, Row, State, Wrench
from enigma_risk.models.errors import Illegal
from enigma_risk.storage import saves
from tests.games import guess, new_enigma, play_on


def at(lights, answered=1, erased=0, **changes):
    """The campaign's second screen at this length."""
    rows = (Row("L" * lights, None),) * erased + (Row("R" * lights, Answer(1, 1)),) * answered
    state = State(True, phase=Phase.GUESSING, screen=3 * lights - 7, iq=50, rows=rows)
    return state._replace(marks="." * lights, struck=frozenset(Wrench), **changes)


def drawn(state):
    chance = Chance(1)
    return [wrench for _ in range(3000) if (wrench := wrenches.plot(state, chance)[0])]


@pytest.mark.parametrize(("lights", "rows"), list(zip(LENGTHS, (5, 5, 6, 6, 7, 7), strict=True)))
def test_an_erase_is_drawn_only_with_enough_rows_left(lights, rows):
    assert "erase" in drawn(at(lights, 10 - rows, length=lights))
    assert "erase" not in drawn(at(lights, 11 - rows, length=lights))


def test_a_skip_does_not_take_back_the_fair_chance():
    assert "skip" in drawn(at(8, answered=1, erased=2))
    assert "skip" not in drawn(at(8, answered=1, erased=3))


def test_no_adversary_strikes_before_the_story_has_brought_them_on():
    assert drawn(at(3, screen=1)) == []
    assert set(drawn(at(3))) == {"skip"}
    assert set(drawn(at(4))) == {"skip", "erase"}
    assert set(drawn(at(5))) == {"skip", "erase", "tick"}


@pytest.mark.parametrize("wrong_rows", [1, 4])
def test_each_adversary_strikes_in_the_chapter_that_introduces_them(wrong_rows):
    for seed in range(40):
        game = new_enigma(seed)
        for chapter in range(3):
            for _ in range(3):
                game.play(Screen())
                code = game.state.code
                for tried in [code[:-1] + ("R" if code[-1] != "R" else "G")] * wrong_rows + [code]:
                    guess(game, tried)
            assert game.state.struck == set(list(Wrench)[: chapter + 1])


def test_a_screen_loses_two_rows_at_most():
    skipped = Row("", None)
    assert "skip" in drawn(at(3)._replace(rows=(skipped,)))
    assert "skip" not in drawn(at(3)._replace(rows=(skipped, skipped)))


def test_wrenches_grow_more_frequent_with_each_chapter():
    counts = [len(drawn(at(lights))) for lights in LENGTHS]
    assert counts == sorted(set(counts))
    assert counts[4] / counts[3] == pytest.approx(1.5, abs=0.15)  # as Rosetta says


@pytest.mark.parametrize("wrench", Wrench)
def test_a_recorded_wrench_stays_legal_however_unfair(wrench):
    assert wrenches.threatened(at(3, answered=8), wrench.value, 1).threat.wrench is wrench


def lost_on(screen):
    game, chapter_starts = new_enigma(wrenches=False), []
    game.id = "ab"
    for _ in range(screen):
        if game.state.phase is Phase.GUESSING:
            guess(game, game.state.code)
        if game.state.ends_chapter:
            chapter_starts.append(game.state)
        game.play(Screen())
    game.play(GiveUp())
    return game, chapter_starts[-1]


@pytest.mark.parametrize(("screen", "first"), [(1, 1), (3, 1), (4, 4), (9, 7), (18, 16)])
def test_a_retry_goes_back_to_the_chapters_start_as_it_was(screen, first):
    game, start = lost_on(screen)
    for retries in 1, 2:
        lost = result_of(game)
        game.play(Retry())
        state = game.state
        assert (state.screen, state.iq, state.cards) == (first, start.iq, start.cards)
        assert (state.retries, game.over, bool(game.why_no_undo)) == (retries, False, True)
        game.play(GiveUp())
        assert result_of(game).id != lost.id


def test_only_a_lost_campaign_can_be_retried():
    free = Enigma(State(False, length=3), Chance(1))
    free.replay(["screen RGY", "resign"])
    for game in free, new_enigma():
        with pytest.raises(Illegal, match="Only a lost campaign"):
            game.play(Retry())


@given(st.integers(0, 2**32))
def test_a_campaign_with_retries_is_saved_and_replayed(seed):
    game, random = new_enigma(seed), Random(seed)
    for _ in range(3):
        list(play_on(game, random, 80))
        if game.state.phase is Phase.GUESSING:
            game.play(GiveUp())
        if game.state.phase is Phase.LOST:
            game.play(Retry())
    restored = saves.rebuild(saves.snapshot(game))
    assert (restored.state, restored.milestones) == (game.state, game.milestones)
    assert [state for state, _ in restored.history()][-1] == game.state
