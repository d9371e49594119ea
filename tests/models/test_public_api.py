"""A program that uses the Python names that the docs promise to keep."""

from hashlib import sha256
from random import Random

import pytest

from enigma_risk import __version__
from enigma_risk.cli import main
from enigma_risk.models.chance import Chance
from enigma_risk.models.enigma import analyst
from enigma_risk.models.enigma import state as machine
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.moves import Lever, Light, Screen
from enigma_risk.models.enigma.notes import Cross
from enigma_risk.models.errors import Illegal, Malformed, Refusal
from enigma_risk.models.risk.attacks import Attack
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.moves import Deal
from enigma_risk.models.risk.players import Player
from enigma_risk.models.risk.rules import SETS, Rules
from enigma_risk.models.risk.state import Phase, State
from enigma_risk.models.risk.trades import Draw
from enigma_risk.storage import maps, saves
from enigma_risk.storage.boards import built_in
from tests.games import grid_map, new_risk, play_on


def test_a_program_that_uses_the_documented_names(tmp_path):
    enigma = Enigma(machine.State(wrenches=False), Chance(3))
    enigma.play(Screen())
    enigma.play(Cross(1, "R"))
    clues = analyst.Clues("...", ())
    while enigma.state.phase is machine.Phase.GUESSING:
        for colour in analyst.hint(clues).guess:
            enigma.play(Light(colour))
        enigma.play(Lever())
        clues = analyst.Clues("...", tuple(machine.Row(*row) for row in enigma.state.rows))
    assert (analyst.remaining(clues), analyst.contradiction(clues)) == (1, ())

    players = [Player("Red", "Red", "hard"), Player("Green", "Green", "easy")]
    assert Risk(built_in(SETS["1986"].board), Rules(), players, Chance(7)).state.phase is Phase.DEAL
    board, _ = maps.read(grid_map(tmp_path / "grid.map", 3))
    risk = Risk(board, SETS["board"].rules, players, Chance(7))
    risk.play(Deal())
    for move in Attack("A1", "A2"), Draw():
        with pytest.raises(Illegal):
            risk.play(move)
    while not risk.over:
        state: State = risk.state
        risk.play(advise(players[state.player].level, state.seen_by(state.player)).move)
    saves.save(risk, tmp_path / "game.ersave")
    assert saves.restore(tmp_path / "game.ersave").state.winners == risk.state.winners
    assert main(["check", str(tmp_path / "game.ersave")]) == 0
    assert __version__ and issubclass(Illegal, Refusal) and issubclass(Malformed, Refusal)


def test_chance_is_splitmix64():
    assert Chance(0).below(2**64) == 0xE220A8397B1DCDAF


def test_forty_seeded_games_go_as_they_did_in_the_first_release():
    digest = sha256()
    for seed in range(40):
        board, rules = SETS["board" if seed % 2 else "1986"]
        rules = rules._replace(deploying="at-once")
        game = new_risk(seed, 2 + seed % 5, board, **rules._asdict())
        for state in play_on(game, Random(seed), 250):
            seen = game.moves[-1], state.phase.name, state.player, state.reserve, state.armies
            digest.update(repr(seen).encode())
    assert digest.hexdigest()[:16] == "43836a97e707cd24"
