"""What programs written against the first release may call. Additions go last, with defaults."""

from hashlib import sha256
from importlib import import_module
from inspect import signature
from random import Random

import pytest

from enigma_risk.models.chance import Chance
from enigma_risk.models.enigma import analyst
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.moves import Lever, Light, Screen
from enigma_risk.models.enigma.state import Row
from enigma_risk.models.enigma.state import State as EnigmaState
from enigma_risk.models.errors import Illegal, Malformed, Refusal
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.players import Player
from enigma_risk.models.risk.rules import SETS, Rules
from enigma_risk.models.risk.state import Phase, State
from enigma_risk.storage import maps, saves
from enigma_risk.storage.boards import built_in
from tests.games import grid_map, new_risk, play_on, played

# The parameters of each, in order. One that ends in "=" may be left out.
CALLS = {
    "models.enigma.analyst": {
        "Assessment": "before after expected best best_expected skill luck",
        "Clues": "marks rows",
        "Hint": "guess possible reason",
        "assess": "clues guess answer",
        "contradiction": "clues",
        "hint": "clues",
        "objection": "clues lights_so_far",
        "remaining": "clues",
    },
    "models.enigma.code": {"Answer": "present exact"},
    "models.enigma.game": {"Enigma": "start chance"},
    "models.enigma.moves": {
        "Screen": "code= wrench= after=",
        "Light": "colour",
        "Back": "",
        "Card": "",
        "Lever": "wrench= after=",
        "Tick": "",
        "Wrenches": "switch",
    },
    "models.enigma.notes": {"Cross": "column colour", "Hold": "column colour", "Consult": ""},
    "models.enigma.state": {
        "Row": "guess answer",
    },
    "models.risk.computer": {"advise": "level state", "Advice": "move reason"},
    "models.risk.game": {"Risk": "board rules players chance"},
    "models.risk.moves": {
        "Deal": "seats=",
        "Place": "territory armies",
        "Shift": "source target armies",
        "Done": "first=",
        "Count": "",
        "Call": "",
        "Seat": "seat level",
    },
    "models.risk.attacks": {
        "Attack": "source target attack= defence=",
        "Blitz": "source target keep= rolls=",
        "Stop": "",
        "Occupy": "armies",
    },
    "models.risk.trades": {"Trade": "first second third", "Draw": "card="},
    "models.risk.state": {
        "Battle": "source target attacker defender attack defence",
        "CountUp": "counted share continents",
        "State": "board rules players phase= owners= armies= player= reserve= first= round= "
        "last_round= battle= count_up= winners= conquered= closing= hands= pile= traded= sets= "
        "matched=",
    },
    "models.risk.rules": {"Rules": "reinforcements= placed= dice= moving_in= fortifying= cards="},
    "models.risk.players": {"Player": "name colour level="},
    "models.chance": {"Chance": "state"},
    "storage.saves": {"save": "game path", "restore": "path"},
    "storage.maps": {"read": "path"},
    "storage.boards": {"built_in": "name"},
}
OF_A_GAME = (
    "can_redo chance events from_setup history id in_hindsight moves name notation observe "
    "over play redo replay seen setup start state summary undo why_no_undo"
)
FIRST_FIELDS = len(CALLS["models.risk.state"]["State"].split())


def two_hards(name="board"):
    board, rules = SETS[name]
    players = [Player("Ann", "Red", "hard"), Player("Bob", "Green", "hard")]
    return Risk(built_in(board), rules, players, Chance(7))


@pytest.mark.parametrize("module, name", [(m, name) for m in CALLS for name in CALLS[m]])
def test_each_call_keeps_its_path_and_its_parameters(module, name):
    found = signature(getattr(import_module(f"enigma_risk.{module}"), name)).parameters.values()
    now = [each.name + "=" * (each.default is not each.empty) for each in found]
    then = CALLS[module][name].split()
    assert now[: len(then)] == then
    assert all(added.endswith("=") for added in now[len(then) :])
    assert all(each.kind is each.POSITIONAL_OR_KEYWORD for each in list(found)[: len(then)])


def test_games_keep_their_members():
    enigma = Enigma(EnigmaState(True), Chance(1))
    for game, own in (two_hards(), "viewer"), (enigma, "of_the_day"):
        assert [name for name in [*OF_A_GAME.split(), own] if not hasattr(game, name)] == []


def test_the_rule_sets_the_phases_chance_and_the_errors_are_as_they_were():
    assert SETS["1986"] == ("world-40", Rules("armies", "after", "highest", "one", "none", "none"))
    board = Rules("territories", "before", "pairs", "dice", "neighbour", "rising")
    assert (SETS["board"].board, SETS["board"].rules) == ("world-42", board)
    phases = "DEAL DEPLOY ARRANGE ATTACK AGAIN MOVE_IN TRADE PLACE FORTIFY DRAW OVER"
    assert " ".join(Phase(number).name for number in range(1, 12)) == phases
    assert Chance(0).below(2**64) == 0xE220A8397B1DCDAF  # SplitMix64's published first output
    assert issubclass(Illegal, Refusal) and issubclass(Malformed, Refusal)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("rules", ["1986", "board"])
def test_advise_takes_a_state_that_has_only_the_first_fields(level, rules):
    game = two_hards(rules)
    while not game.over and len(game.moves) < 120:
        move, reason = advise(level, State(*game.state[:FIRST_FIELDS]))
        game.play(move)
        assert reason
    assert game.state.round


def test_the_analyst_breaks_a_code_from_rows_of_plain_pairs():
    game = Enigma(EnigmaState(False), Chance(3))
    game.play(Screen())
    clues = analyst.Clues("...", ())
    while not game.state.tally:
        for colour in analyst.hint(clues).guess:
            game.play(Light(colour))
        game.play(Lever())
        clues = analyst.Clues("...", tuple(Row(*row) for row in game.state.rows))
    assert (analyst.remaining(clues), analyst.contradiction(clues)) == (1, ())


def test_a_game_on_a_map_that_was_read_is_saved_and_restored(tmp_path):
    board, _ = maps.read(grid_map(tmp_path / "grid.map", 3))
    game = Risk(board, Rules(), [Player("Ann", "Red"), Player("Bob", "Green")], Chance(1))
    played(game, Random(1), 40)
    saves.save(game, tmp_path / "game.ersave")
    restored = saves.restore(tmp_path / "game.ersave")
    assert (restored.moves, restored.state.armies) == (game.moves, game.state.armies)


def test_forty_seeded_games_go_as_they_did_in_the_first_release():
    digest = sha256()
    for seed in range(40):
        board, rules = SETS["board" if seed % 2 else "1986"]
        game = new_risk(seed, 2 + seed % 5, board, **rules._asdict())
        for state in play_on(game, Random(seed), 250):
            seen = game.moves[-1], state.phase.name, state.player, state.reserve, state.armies
            digest.update(repr(seen).encode())
    assert digest.hexdigest()[:16] == "43836a97e707cd24"
