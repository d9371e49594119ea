from collections import Counter
from random import Random

import pytest

from enigma_risk.models.chance import Chance
from enigma_risk.models.errors import Illegal, Malformed
from enigma_risk.models.replay import Replay
from enigma_risk.models.risk import missions
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.mission import Mission
from enigma_risk.models.risk.moves import Call, Deal
from enigma_risk.models.risk.needs import needs
from enigma_risk.models.risk.outcome import Outcome, outcome
from enigma_risk.models.risk.players import COLOURS, Player
from enigma_risk.models.risk.rules import Rules
from enigma_risk.models.risk.state import Ending, Phase
from enigma_risk.storage import maps, saves
from enigma_risk.storage.boards import BUILT_IN, built_in
from tests.boards import odd_board
from tests.games import grid_map, new_risk, played, position

WORLD = built_in("world-42")
WON = Outcome((0,), Ending.MISSION)
OUT_OF_REACH = "42x1"


def with_missions(lands, *words, **how):
    """Red's turn among three. Green has U4, and Yellow all that is not named."""
    game = position({"U4": (2, 1), **lands}, 3, board="world-42", victory="missions", **how)
    drawn = [
        Mission.from_word(word, WORLD.continent_names)
        for word in (*words, OUT_OF_REACH, OUT_OF_REACH)
    ]
    game.state = game.state._replace(missions=tuple(drawn[:3]))
    return game


def reds(letters, armies=5):
    return {name: (0, armies) for name in WORLD.names if name[0] in letters}


def first(count, armies):
    return dict.fromkeys(WORLD.names[:count], (0, armies))


def conquer(game, name):
    state, target = game.state, WORLD.find(name)
    source = next(land for land in WORLD.neighbours[target] if state.can_attack_from(land))
    dice = "666"[: state.armies[source] - 1]
    game.replay([f"attack {WORLD.names[source]} {name} {dice} 1"])


@pytest.mark.parametrize(
    "word, held, last, order",
    [
        ("R+S", "RS", "S1", "Hold Asia and South America"),
        ("R+F", "RF", "F1", "Hold Asia and Africa"),
        ("A+F", "AF", "A1", "Hold North America and Africa"),
        ("A+U", "AU", "U1", "Hold North America and Australia"),
        ("E+S+*", "ESF", "F1", "Hold Europe, South America and any other continent"),
        ("E+U+*", "EUS", "E1", "Hold Europe, Australia and any other continent"),
    ],
)
def test_each_mission_of_continents_is_won_with_its_last_territory(word, held, last, order):
    game = with_missions(
        {**reds(held), last: (2, 1), "A9" if "A" not in held else "S1": (2, 1)}, word
    )
    assert Mission.from_word(word, WORLD.continent_names) in missions.deck(WORLD, 3)
    assert missions.describe(game.state, 0) == order
    assert needs(game.state, 0).take == (WORLD.find(last),)
    conquer(game, last)
    assert outcome(game.state) == WON


@pytest.mark.parametrize(
    "word, held, last, won",
    [
        ("S|24x1", reds("S"), "S1", True),
        ("U|18x1", first(18, 5), "A1", True),
        ("S+24x1", reds("S"), "S1", False),
        ("U+18x1", first(18, 5), "A1", False),
    ],
)
def test_either_part_wins_a_mission_that_says_so_and_no_other(word, held, last, won):
    game = with_missions({**held, last: (1, 1)}, word)
    assert (needs(game.state, 0).steps == 1, game.over) == (won, False)
    assert (", or " in missions.describe(game.state, 0)) == won
    conquer(game, last)
    assert game.over == won


@pytest.mark.parametrize("word, dealt", [("1x60", True), ("1x23", True), ("1x22", False)])
def test_a_mission_for_many_armies_is_dealt_unless_deploying_would_do_it(word, dealt, monkeypatch):
    monkeypatch.setattr(WORLD, "missions", (Mission.from_word(word, ()),))
    game = new_risk(1, 3, "world-42", victory="missions")  # 14 territories and 21 more armies
    game.play(Deal())
    assert (game.state.missions == WORLD.missions * 3) == dealt


def test_a_third_continent_must_be_a_third():
    game = with_missions({**reds("ES"), "S1": (1, 1)}, "E+S+*")
    conquer(game, "S1")
    assert not game.over


def test_the_twenty_fourth_territory_wins():
    game = with_missions(first(22, 5), "24x1")
    assert needs(game.state, 0).steps == 2
    for name in WORLD.names[22:24]:
        assert not game.over
        conquer(game, name)
        game.replay([] if game.over else ["occupy 4"])
    assert outcome(game.state) == WON


@pytest.mark.parametrize(
    "phase, move", [(Phase.PLACE, "place A1 1"), (Phase.FORTIFY, "shift A2 A1 1")]
)
def test_two_armies_on_each_is_won_by_placing_or_fortifying(phase, move):
    game = with_missions({**first(18, 3), "A1": (0, 1)}, "18x2", phase=phase, fortifying="path")
    game.state = game.state._replace(reserve=3 * (phase is Phase.PLACE))
    assert missions.describe(game.state, 0) == "Hold 18 territories with 2 armies on each"
    game.replay([move])
    assert outcome(game.state) == WON


@pytest.mark.parametrize("moved, won", [(1, False), (2, True), (4, False)])
def test_two_armies_on_each_is_won_by_moving_in_just_so_many(moved, won):
    game = with_missions({**first(18, 5), "A1": (1, 1)}, "18x2")
    conquer(game, "A1")
    game.replay([f"occupy {moved}"])
    assert game.over == won


def test_putting_out_the_named_player_wins_and_no_amount_of_land_does():
    game = with_missions({**first(30, 5), "U2": (0, 5), "U3": (0, 5)}, "out3+24x1")
    assert missions.describe(game.state, 0) == "Put out Green"
    conquer(game, "U1")
    game.replay(["occupy 1"])
    conquer(game, "U4")
    assert outcome(game.state) == WON


@pytest.mark.parametrize("lands, won", [(23, False), (24, True)])
def test_when_another_puts_the_named_player_out_it_becomes_24_territories(lands, won):
    game = with_missions({**first(lands, 1), "U2": (1, 5), "U3": (1, 5)}, "out3+24x1")
    game.state = game.state._replace(player=1)
    conquer(game, "U4")
    assert not game.over, "a mission is won only in one's own turn"
    assert missions.describe(game.state, 0) == "Hold 24 territories"
    game.replay(["occupy 1"])
    game.replay([f"place U4 {game.state.reserve}"])
    assert outcome(game.state) == (WON if won else None)


def test_a_mission_that_names_no_continent_asks_for_no_other():
    assert missions.describe(with_missions({}, "*+*").state, 0) == "Hold any 2 continents"


def test_a_mission_against_oneself_is_24_territories():
    assert missions.describe(with_missions({}, "out1+24x1").state, 0) == "Hold 24 territories"


def test_all_are_dealt_and_no_two_alike():
    dealt = Counter()
    for seed in range(60):
        game = new_risk(seed, 4, "world-42", victory="missions")
        game.play(Deal())
        assert len(set(game.state.missions)) == 4
        dealt.update(game.state.missions)
    assert set(dealt) == set(missions.deck(WORLD, 4)) and len(dealt) == 12


def test_none_is_dealt_that_holds_already():
    state = with_missions(reds("RFSA", 2)).state
    drawn = {missions.draw(state, Chance(seed)).split(",")[0] for seed in range(60)}
    assert drawn == {"A+U", "E+S+*", "E+U+*"}
    with pytest.raises(Illegal, match="still to be done"):
        missions.dealt(state, "R+S,A+U,R+F")


def test_a_seat_sees_only_its_own_until_the_end():
    game = played(new_risk(1, 3, victory="missions"), Random(1), 80)
    state = game.state
    assert state.seen_by(1).missions == (None, state.missions[1], None)
    assert state.seen_by(None).missions == (None, None, None)
    assert (missions.describe(state.seen_by(1), 0), needs(state.seen_by(1), 0)) == ("", None)
    replay = Replay(game)
    for position_ in range(1, len(game.moves)):
        replay.seek(position_)
        assert {n for n, each in enumerate(replay.seen.missions) if each} <= {state.player}
        assert "Mission(" not in repr(replay.events)
    game.play(Call())
    assert game.state.seen_by(None).missions == state.missions


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_board_has_missions_of_like_size(name):
    board = built_in(name)
    of_continents = [each for each in missions.deck(board, 3) if each.continents]
    assert len(of_continents) >= 3
    for mission in of_continents:
        sizes = [len(continent.members) for continent in board.continents]
        rest = sorted(size for n, size in enumerate(sizes) if n not in mission.continents)
        size = sum(sizes[n] for n in mission.continents) + sum(rest[: mission.others])
        assert 0.25 < size / len(board) < 0.46


@pytest.mark.parametrize("seed", range(30))
def test_any_board_can_be_dealt_missions(seed):
    random = Random(seed)
    board = odd_board(random, random.choice([3, 4, 7, 30, 255]))
    players = [Player(colour, colour) for colour in COLOURS[:3]]
    game = Risk(board, Rules(victory="missions"), players, Chance(seed))
    game.play(Deal())
    assert all(needs(game.state, seat).steps for seat in range(3))


@pytest.mark.parametrize("victory", ["missions", "world"])
def test_a_maps_own_missions_are_saved_only_for_a_game_of_missions(tmp_path, victory):
    board = maps.read(grid_map(tmp_path / "grid.map", 4)).board
    board.missions = Mission((0, 1)), Mission(rival=1), Mission(rival=5)
    players = [Player(colour, colour) for colour in COLOURS[:3]]
    data = saves.snapshot(Risk(board, Rules(victory=victory), players, Chance(1)))
    assert ("missions" in data["setup"]) == (victory == "missions")
    if victory == "missions":
        deck = missions.deck(saves.rebuild(data).start.board, 3)
        assert deck == [Mission((0, 1)), Mission(territories=9, rival=1)]


def test_a_maps_mission_for_any_two_continents_asks_for_nothing_more(tmp_path):
    board = maps.read(grid_map(tmp_path / "grid.map", 4)).board
    board.missions = (Mission(others=2),)
    assert missions.deck(board, 3) == [Mission(others=2)]


@pytest.mark.parametrize(
    "word", ["", "Z", "A|", "|9x1", "A|S", "A+A", "*+A", "0x1", "24", "out0", "*+" * 9 + "*"]
)
def test_a_word_that_is_no_mission_is_refused(word):
    with pytest.raises(Malformed, match="not a mission"):
        Mission.from_word(word, WORLD.continent_names)
