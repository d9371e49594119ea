"""What a side sees and remembers in fog, and that nothing else reaches it."""

import json
import weakref
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from enigma_risk.models.chance import Chance
from enigma_risk.models.errors import Illegal, Malformed
from enigma_risk.models.risk import events, moves, plain_data
from enigma_risk.models.risk.analysis import log
from enigma_risk.models.risk.analysis.recap import recap
from enigma_risk.models.risk.board import Board
from enigma_risk.models.risk.client import Client
from enigma_risk.models.risk.computer import LEVELS, advise
from enigma_risk.models.risk.computer.estimate import estimated
from enigma_risk.models.risk.fog import UNFOGGED
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.referee import Referee
from enigma_risk.models.risk.sight import Sighting, in_sight
from enigma_risk.models.risk.state import HIDDEN
from enigma_risk.storage import saves
from tests.fogged import at_turn, hidden_round, in_fog, three_corners, twins
from tests.games import play_on, played, risk_move

WAYS = [
    (6, {}),
    (6, {"teams": 3}),
    (5, {"victory": "missions"}),
    (4, {"victory": "capitals", "territories": "claimed", "deploying": "at-once"}),
    (2, {"neutral": "yes", "placed": "after", "cards": "none", "fortifying": "path"}),
]
seeds, ways = st.integers(0, 2**32), st.sampled_from(WAYS)


def new(seed, way, board="world-42"):
    return in_fog(seed, ["person"] * way[0], board, **way[1])


def shown(view):
    return {name for land, name in enumerate(view.board.names) if view.shows(land)}


def land(game, name):
    return game.state.board.find(name)


def through_json(data):
    return json.loads(json.dumps(data))


def test_a_seat_sees_its_own_territories_and_their_neighbours():
    state = three_corners(turn=1, hands=[["A1"], ["A2", "A3"], []]).state
    view = state.seen_by(0)
    assert shown(view) == {"U1", "U2", "U3", "U4", "R0", "E1", "E2", "E4", "A5"}
    data = plain_data.state_to_data(view)
    assert (data["owners"]["A5"], data["armies"]["A5"]) == (1, 3)
    assert (data["owners"]["A1"], data["armies"]["A1"]) == (None, None)
    assert (data["phase"], data["count_up"], data["hands"]) == (None, None, [["A1"], None, None])
    assert view.seen_by(0) == view and shown(state.seen_by(None)) == set()


def test_sight_crosses_a_one_way_border_either_way():
    world = in_fog().start.board
    chain = [
        each._replace(neighbours=(n + 1,) * (n < 3)) for n, each in enumerate(world.territories[:4])
    ]
    assert in_sight(Board("", "", chain, []), (1, 0, 1, 1), (0,)) == {0, 1, 2}


def test_allies_share_their_sight_and_their_turns():
    state = at_turn(in_fog(3, ["person"] * 6, teams=3), 3).state
    ours, allys = state.seen_by(0), state.seen_by(3)
    assert shown(ours) == shown(allys) != shown(state.seen_by(1))
    assert (ours.phase, ours.reserve) == (state.phase, state.reserve)


def test_claims_are_made_in_the_open_but_a_deal_is_not():
    claimed, dealt = in_fog(1, ["person"] * 6, territories="claimed"), in_fog(1, ["person"] * 6)
    assert len(shown(played(claimed, Random(1), 42).state.seen_by(0))) == 42
    view = played(claimed, Random(1), 1).state.seen_by(0)
    assert HIDDEN in view.owners and view.as_last_seen.owners == claimed.state.owners
    assert not any(played(dealt, Random(1), 1).state.last_seen)


def test_what_goes_out_of_sight_is_remembered_as_it_was():
    game = three_corners(turn=1, armies={"A5": 9, "E1": 1})
    referee = Referee(game)
    game.replay([f"place S4 {game.state.reserve}", "attack A5 E1 654 1", "occupy 8"])
    view, happened = referee.latest(0)
    assert [type(each) for each in happened] == [events.Rolled, events.Conquered]
    assert shown(view) == {"U1", "U2", "U3", "U4", "R0"}
    assert view.sighting(land(game, "E1")) == Sighting(0, owner=1, armies=3, round=1)
    assert view.sighting(land(game, "E2")) == Sighting(0, owner=2, armies=3, round=1)
    assert referee.account(0).length == 1 and view.battle
    game.replay(["count", "done", "draw A1"])
    game.replay([f"place R2 {game.state.reserve}", "count", "done"])
    assert recap(Client(referee, [1, 2])).lost == [land(game, "E1")]


def test_a_battle_with_one_end_in_sight_is_only_glimpsed():
    game = three_corners(turn=2, armies={"R6": 9})
    data = game.setup["position"]
    data["owners"]["R0"] = 1
    game = Risk(*game.start[:3], Chance(1), data)
    referee, siam = Referee(game), land(game, "R0")
    game.replay([f"place R2 {game.state.reserve}", "attack R6 R0 111 66", "attack R6 R0 666 11"])
    game.replay(["attack R6 R0 666 1", "occupy 5"])
    assert [happened for _, happened in referee.history(0)] == [
        [events.Glimpsed(2, siam, 3, 1)],
        [events.Conquered(2, siam, 1)],
        [events.Glimpsed(2, siam, 3, 5)],
    ]
    assert [each.text for each in log.entries(Client(referee, [1, 2]))][2:] == [
        "At the edge of the fog, Siam loses 2 armies.",
        "Takes Yellow's Siam, from the fog.",
        "At the edge of the fog, Siam gains 2 armies.",
    ]


def test_a_trade_is_public_but_not_the_territory_that_it_names():
    game = three_corners(turn=1, hands=[[], ["A1", "A4", "A7"], []])
    referee = Referee(game)
    referee.submit(1, moves.Trade("A1", "A4", "A7"))
    assert referee.latest(1)[1] == [events.Traded(1, 4, land(game, "A1"))]
    view, happened = referee.latest(0)
    assert (happened, view.sets, view.traded) == ([events.Traded(1, 4, None)], 1, ())


def test_a_refusal_and_the_summary_name_no_owner():
    game = three_corners()
    with pytest.raises(Illegal, match=r"^Alaska is not yours\.$"):
        Referee(game).submit(0, moves.Place("A1", 1))
    assert saves.snapshot(game)["summary"]["progress"] == "Round 1, in fog"


def test_undo_is_heard_only_where_the_move_was_and_stops_at_the_turn():
    game = three_corners(turn=1)
    referee, heard = Referee(game), []
    referee.observe(heard.append, lambda: 0)
    for name, count in ("S4", 0), ("A5", 2):
        referee.submit(1, moves.Place(name, 1))
        referee.undo(1)
        assert (len(heard), referee.account(0).length) == (count, 0)
    for move in moves.Place("S4", game.state.reserve), moves.Count(), moves.Done():
        referee.submit(1, move)
    assert {referee.why_no_undo(seat) for seat in range(3)} == {"the turn has passed"}


def test_a_game_in_fog_does_not_keep_its_referee():
    game = three_corners()
    referee = weakref.ref(Referee(game))
    assert referee() is None
    game.play(moves.Place("U1", 1))


def test_the_end_lifts_the_fog():
    game = three_corners()
    client = Client(Referee(game), [1, 2])
    game.replay([f"place U1 {game.state.reserve}", "count", "done", "place S4 1"])
    assert (client.length, client.replay_sights) == (3, [])
    client.play(moves.Call())
    assert (client.length, client.replay_sights) == (5, [UNFOGGED, 0, 1, 2])
    assert client.seen.owners == client.replayed(4)[0].owners == game.state.owners
    client.replay_sight = 0
    assert client.replayed(4) == (client.replayed(3)[0], [])
    assert shown(client.replayed(4)[0]) == shown(game.start.seen_by(0))


@given(seeds, ways)
@settings(max_examples=8)
def test_an_account_is_the_same_live_restored_and_through_json(seed, way):
    game, random = new(seed, way, "britain"), Random(seed)
    referee, seat = Referee(game), random.choice([None, *game.state.seats])
    while not game.over and game.length < 150:
        mover = game.state.player
        if random.random() < 0.1 and not referee.why_no_undo(mover):
            referee.undo(mover)
        else:
            referee.submit(mover, risk_move(game.state, random))
        view, happened = referee.latest(seat)
        assert referee.after(seat, referee.account(seat).length) == (view, happened)
        data = through_json(plain_data.state_to_data(view))
        assert plain_data.view_from_data(game.start, data) == view
    restored = Referee(saves.rebuild(through_json(saves.snapshot(game))))
    assert list(restored.history(seat)) == list(referee.history(seat))
    assert restored.account(seat).turns == referee.account(seat).turns
    if game.state.round and not game.over:
        data = through_json(plain_data.state_to_data(game.state))
        assert Risk(*game.start[:3], Chance(1), data).state.last_seen == game.state.last_seen


def everything_told(game, referee, heard, seat):
    account = referee.account(seat)
    about = account.length, account.turns, referee.why_no_undo(seat), referee.can_redo(seat)
    return about, heard, referee.latest(seat), list(referee.history(seat)), game.summary


@given(seeds, ways)
@settings(max_examples=25)
def test_what_a_seat_cant_see_changes_nothing_that_it_is_told_or_does(seed, way):
    """Its rivals differ in what they have and in what they do, and then it moves."""
    random, seat = Random(seed), seed % way[0]
    if not (game := at_turn(new(seed, way), (seat + 1) % way[0], 2 + seed % 3, seed)):
        return
    told = []
    for twin in twins(game, seat, random):
        referee, heard = Referee(twin), []
        referee.observe(heard.append, lambda: seat)
        if not hidden_round(twin, seat, random):
            return
        advice = [advise(level, twin.state) for level in LEVELS]
        told.append((everything_told(twin, referee, heard, seat), advice))
    assert told[0] == told[1]


@given(seeds, ways)
@settings(max_examples=8)
def test_an_estimate_is_a_whole_board_that_fits_the_view(seed, way):
    for state in play_on(new(seed, way, "britain"), Random(seed), 200):
        if state.in_fog:
            view = state.seen_by(state.player)
            guess = estimated(view)
            assert min(guess.armies) >= 1
            assert set(guess.owners) - {len(state.seats)} == set(state.seats) - set(state.out)
            assert guess.seen_by(state.player)._replace(pile=view.pile) == view


@pytest.mark.parametrize(
    ("name", "sighting", "cause"),
    [
        ("R0", {}, "R0 is remembered, but is in sight"),
        ("A1", {"owner": 0}, "A1 can’t have been seen like that"),
        ("A1", {"round": 2}, "A1 can’t have been seen like that"),
    ],
)
def test_a_position_remembers_only_what_could_have_been_seen(name, sighting, cause):
    game = three_corners()
    data = game.setup["position"]
    data["last_seen"][name] = [{"side": 0, "owner": 1, "armies": 2, "round": 1} | sighting]
    with pytest.raises(Malformed, match=cause):
        Risk(*game.start[:3], Chance(1), data)
