"""A game in which no person has moved is neither autosaved nor listed."""

import pytest

from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.moves import Deal
from enigma_risk.models.risk.players import Player
from enigma_risk.models.risk.rules import Rules
from enigma_risk.storage import autosaves, saves
from enigma_risk.storage.boards import built_in
from tests.games import new_enigma
from tests.program_driver import Copy


def move(game):
    if game.name == "risk":
        game.play(advise("easy", game.state.seen_by(game.state.player)).move)
    else:
        game.play(game.notation.read("light R"))


def enigma():
    game = new_enigma(wrenches=True)
    game.replay(["screen RRR", "wrenches off"])
    return game


def risk(second="person"):
    """A computer has deployed, and the second player is to move."""
    players = [Player("Red", "Red", "easy"), Player("Green", "Green", second)]
    game = Risk(built_in("britain"), Rules(), players, Chance(1))
    game.play(Deal())
    while game.state.player == 0:
        move(game)
    return game


@pytest.mark.parametrize("make", [enigma, risk])
def test_a_game_is_kept_from_a_persons_first_move(make):
    copy = Copy()
    game = copy.open(make())
    assert (copy.listed(), autosaves.listing(), Copy().in_progress) == ([], [], [])
    move(game)
    assert [entry.game for entry in copy.listed()] == [game.name]
    assert [entry.game for entry in Copy().in_progress] == [game.name]


@pytest.mark.parametrize("make", [enigma, risk])
def test_an_earlier_releases_untouched_autosave_is_left_out_but_a_named_save_is_not(make, tmp_path):
    game, copy = make(), Copy()
    autosaves.folder().mkdir(parents=True, exist_ok=True)
    path = saves.save(game, autosaves.new_path(game.name)).path
    assert (copy.listed(), Copy().in_progress, path.exists()) == ([], [], True)
    copy.documents.restore(saves.save(game, tmp_path / "Later.ersave").path)
    assert [entry.name for entry in copy.listed()] == ["Later"]


def test_a_game_is_kept_if_only_computers_play_or_a_seat_changes_hands():
    game = risk()
    game.replay(["seat 1 hard"])
    assert game.touched and risk("easy").touched
