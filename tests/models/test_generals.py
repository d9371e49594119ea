import json

import pytest

from enigma_risk.models.chance import Chance
from enigma_risk.models.errors import TooNew
from enigma_risk.models.risk.analysis.arena import Computer, Match
from enigma_risk.models.risk.computer import LEVELS, advise
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.generals import GENERALS
from enigma_risk.models.risk.moves import Blitz, Count, Deal, Place, Seat, Trade
from enigma_risk.models.risk.plain_data import state_to_data, view_from_data
from enigma_risk.models.risk.players import Player
from enigma_risk.models.risk.rules import SETS
from enigma_risk.models.risk.state import Grudge, Phase
from enigma_risk.storage import boards, saves
from tests.games import dealt, position, with_generals

WORLD, RULES = SETS["board"]


def against(general):
    players = [Player("Ada", "Red"), Player("Rival", "Cyan", "normal", general)]
    game = Risk(boards.built_in(WORLD), RULES, players, Chance(1))
    game.play(Deal())
    return game


def test_a_general_outlasts_a_save_a_rematch_and_a_guests_view():
    game = against("umbrage")
    restored = saves.rebuild(json.loads(saves.encode(saves.snapshot(game))))
    view = view_from_data(game.start, state_to_data(game.state.seen_by(0)))
    for state in restored.state, game.again(Chance(2)).state, view:
        assert [each.in_command for each in state.players] == [None, GENERALS["umbrage"]]


def test_a_general_stands_aside_while_a_person_has_the_seat():
    game = against("topple")
    game.play(Seat(2, "person"))
    assert game.state.players[1].in_command is None
    game.play(Seat(2, "hard"))
    assert game.state.players[1].in_command.title == "Citizen Topple"


def test_an_unknown_general_is_from_a_newer_release():
    with pytest.raises(TooNew, match="no general called"):
        against("nuisance")


def move(general, lands, level="normal", hands=(), **changes):
    """Red's, where Yellow holds all else with 20 armies on each, and Green has Japan."""
    game = position({"R7": (2, 20), **lands}, seats=3, rest=(1, 20), **RULES._asdict())
    state = with_generals(dealt(game, *hands), {0: general}, level).state._replace(**changes)
    return advise(level, state.seen_by(0)).move


FORK = {"S3": (0, 12), "S2": (1, 2), "F1": (2, 2), "S1": (2, 20)}


@pytest.mark.parametrize("level", ["easy", "normal", "tough"])
@pytest.mark.parametrize("enemy, target", [(1, "S2"), (2, "F1")])
def test_umbrage_goes_for_whoever_has_cost_him_most(level, enemy, target):
    grudges = Grudge(0, enemy, 9), Grudge(0, 3 - enemy, 8)
    assert move("umbrage", FORK, level, grudges=grudges).target == target


def test_a_grudge_counts_armies_lost_and_fog_keeps_it_from_others():
    game = position({"S3": (0, 40), "S2": (1, 3), "S4": (1, 2), "R7": (2, 1)}, seats=3, fog="yes")
    with_generals(game, {1: "umbrage"})
    game.state = game.state._replace(grudges=(Grudge(1, 0, 2), Grudge(1, 2, 4)))
    game.state = game.state._replace(last_seen=((),) * len(game.state.board))
    assert game.state.worst_enemy(1) == 2
    game.play(Blitz("S3", "S2"))
    assert game.state.seen_by(1).grudges == (Grudge(1, 2, 4), Grudge(1, 0, 5))
    assert (game.state.worst_enemy(1), game.state.seen_by(2).grudges) == (0, ())
    assert game.state._replace(out=(0,)).worst_enemy(1) == 2


def test_pellmell_raids_and_topple_fights_the_leader_where_a_plain_computer_builds():
    lands = {"S3": (0, 12), "S1": (0, 1), "S4": (0, 1), "S2": (2, 2), "F1": (1, 3)}
    assert [move(each, lands).target for each in ("", "pellmell", "topple")] == ["S2", "F1", "F1"]


@pytest.mark.parametrize("level", LEVELS)
def test_molasses_stops_after_one_conquest(level):
    lands = {"S3": (0, 40), "S1": (0, 1), "S4": (0, 1), "S2": (1, 1)}
    assert isinstance(move("", lands, level, conquered=True), Blitz)
    assert move("molasses", lands, level, conquered=True) == Count()


@pytest.mark.parametrize("level", ["easy", "normal", "tough"])
def test_canasta_keeps_a_set_until_it_can_put_out_a_player_with_cards(level):
    turn = {"phase": Phase.PLACE, "reserve": 3, "hands": ("S1 S2 *1", "", "E1 E2 E3")}
    assert isinstance(move("canasta", {"R4": (0, 4)}, level, **turn), Place)
    assert isinstance(move("canasta", {"R4": (0, 16)}, level, **turn), Trade)


def test_tailspin_takes_a_fight_that_a_plain_computer_refuses():
    lands = {"S3": (0, 7), "S2": (2, 6)}
    assert (move("", lands), move("tailspin", lands).target) == (Count(), "S2")


def test_sprawl_goes_on_when_a_plain_computer_is_too_thin():
    lands = {"R1": (0, 4), "E1": (0, 1), "F1": (0, 1), "R2": (2, 1)}
    assert move("", lands, conquered=True) == Count()
    assert move("sprawl", lands, conquered=True).target == "R2"


def test_portcullis_fortifies_her_weaker_border():
    lands = {"S1": (0, 21), "S2": (0, 1), "S3": (0, 1), "S4": (0, 1)}
    assert str(move("portcullis", lands, phase=Phase.FORTIFY)) == "shift S1 S3 10"


@pytest.mark.parametrize(
    "options",
    [{"victory": "capitals"}, {"teams": 2, "fog": "yes"}, {"victory": "missions"}],
    ids=str,
)
def test_all_eight_play_legally_in_other_games(options):
    entrants = [Computer(("easy", "normal")[n % 2], key) for n, key in enumerate(GENERALS)]
    for four in entrants[:4], entrants[4:]:
        match = Match(boards.built_in("britain"), RULES._replace(rounds=5, **options), four, 1)
        assert 1 <= match.game(0).rounds <= 5
