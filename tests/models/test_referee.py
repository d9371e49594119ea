"""Who may move, what each seat is told, and positions as data."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from enigma_risk.models.chance import Chance
from enigma_risk.models.errors import Illegal, Malformed, Refusal
from enigma_risk.models.risk import cards, moves, plain_data
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.mission import Mission
from enigma_risk.models.risk.outcome import victory
from enigma_risk.models.risk.players import COLOURS, Player
from enigma_risk.models.risk.referee import Referee
from enigma_risk.models.risk.rules import SETS
from enigma_risk.models.risk.state import Phase, replaced
from enigma_risk.storage import saves
from enigma_risk.storage.boards import built_in
from tests.games import dealt, from_here, new_risk, play_on, played, position, risk_move

BOARD_GAME = SETS["board"].rules
WAYS = [{}, {"victory": "missions"}, {"victory": "capitals", "territories": "claimed"}]
seeds, ways = st.integers(0, 2**32), st.sampled_from([*WAYS, {"neutral": "yes", "start": "even"}])


def board_game(seed, way):
    seats = 2 if "neutral" in way else 3 + seed % 4
    return new_risk(seed, seats, "britain", **BOARD_GAME._replace(**way)._asdict())


def through_json(data):
    return json.loads(json.dumps(data))


def told(referee, seat):
    view, events = referee.latest(seat)
    return plain_data.state_to_data(view), [plain_data.event_to_data(view, e) for e in events]


@pytest.mark.parametrize(
    ("seat", "move", "why"),
    [
        (1, moves.Count(), "It is Red's turn"),
        (None, moves.Count(), "It is Red's turn"),
        (0, moves.Resign(2, "hard"), "only their own seat"),
        (0, moves.Seat(2, "easy"), "Only the host"),
        (0, moves.Call(), "all the people agree"),
    ],
)
def test_a_move_that_is_not_the_seats_to_make_changes_nothing(seat, move, why):
    game = position({"S1": (0, 5)})
    with pytest.raises(Illegal, match=why):
        Referee(game).submit(seat, move)
    assert game.moves == []


def test_the_referee_rolls_the_dice_and_draws_the_card():
    game = position({"S1": (0, 50)}, cards="fixed", placed="before")
    referee = Referee(game)
    referee.submit(0, moves.Blitz("S1", "S2", 1, "666-1"))
    referee.submit(0, moves.Occupy(1))
    referee.submit(0, moves.Count())
    assert "666-1" not in game.moves[0]
    assert (len(game.state.hands[0]), game.state.player) == (1, 1)


@given(seeds, ways)
@settings(max_examples=12)
def test_views_and_events_survive_json(seed, way):
    game, random = board_game(seed, way), Random(seed)
    referee = Referee(game)
    while not game.over and game.length < 120:
        seat = random.choice([None, *game.state.seats])
        view, events = through_json(told(referee, seat))
        view = plain_data.view_from_data(game.start, view)
        assert (view, [plain_data.event_from_data(view, e) for e in events]) == referee.latest(seat)
        referee.submit(game.state.player, risk_move(game.state, random))


def with_other_secrets(game, seat, random):
    """A copy in which the seat holds other cards, another mission and another hidden capital."""
    state, twin = game.state, game.again(Chance(game.chance.state))
    pool = [*state.hands[seat], *state.pile]
    random.shuffle(pool)
    count = len(state.hands[seat])
    state = state._replace(
        hands=replaced(state.hands, seat, tuple(pool[:count])), pile=tuple(pool[count:])
    )
    if state.missions:
        state = state._replace(missions=replaced(state.missions, seat, Mission(territories=20)))
    if state.phase is Phase.CAPITAL and state.capitals[seat] >= 0:
        capital = random.choice(state.lands(seat))
        state = state._replace(capitals=replaced(state.capitals, seat, capital))
    twin.state, twin.events = state, game.events
    return twin


@given(seeds, ways, st.integers(1, 200))
def test_one_seats_secrets_change_nothing_that_the_others_are_told(seed, way, count):
    """That holds until they are shown: by a trade, a win, a rival's fall or the last capital."""
    random = Random(seed)
    game = played(board_game(seed, way), random, count)
    keeper = random.choice(game.state.seats)
    twin = with_other_secrets(game, keeper, random)
    referees, others = (Referee(game), Referee(twin)), {None, *game.state.seats} - {keeper}
    for _ in range(30):
        shown = game.state.round and game.state.capitals != twin.state.capitals
        if game.over or twin.over or shown or keeper in game.state.out:
            break
        for seat in others:
            ours, theirs = (told(referee, seat) for referee in referees)
            if seat is not None and game.state.hands[seat] != twin.state.hands[seat]:
                continue  # it has drawn from a pile that differs
            assert ours == theirs
        move = risk_move(game.state, random)
        if isinstance(move, moves.Trade):
            break
        mover = game.state.player
        for referee in referees:
            referee.submit(mover, move)


@pytest.mark.parametrize("hand", ["A1 A4 A7", "A1 A4 A2"])
def test_a_turn_without_an_attack_does_not_tell_whether_the_hand_is_a_set(hand):
    lands = {"U4": (0, 1), "U3": (0, 1), "U2": (0, 1)}
    game = position(lands, phase=Phase.PLACE, **BOARD_GAME._asdict())
    game.state = dealt(game, hand).state._replace(reserve=3)
    from_here(game).play(moves.Place("U4", 3))
    assert game.state.phase is Phase.ATTACK
    game.replay(["shift U4 U3 3"])  # as a save from before this rule has it
    assert game.state.player == 1


@given(seeds, ways, st.integers(60, 250))
def test_a_game_goes_on_from_any_position_of_another(seed, way, count):
    first = played(board_game(seed, way), Random(seed), count)
    if first.over or not first.state.round:
        return
    data = through_json(plain_data.state_to_data(first.state))
    game = Risk(*first.start[:3], Chance(seed), data)
    assert game.state == first.state._replace(pile=tuple(sorted(first.state.pile)))
    list(play_on(game, Random(seed), 30))
    assert saves.rebuild(through_json(saves.snapshot(game))).state == game.state


def scene(rules=BOARD_GAME, **changes):
    board = built_in("world-42")
    owners = dict.fromkeys(board.names, 1) | dict.fromkeys(["U1", "U2", "U3", "U4"], 0) | {"A1": 2}
    data = {"owners": owners, "armies": dict.fromkeys(board.names, 2)}
    for key, value in changes.items():
        data[key] = data[key] | value if key in data else value
    return Risk(board, rules, [Player(each, each) for each in COLOURS[:3]], Chance(1), data)


def test_a_position_with_no_phase_begins_a_turn():
    state = scene(hands=[["A1", "*1"], [], []], turn=0).state
    assert (state.phase, state.reserve, state.round) == (Phase.PLACE, 5, 1)
    assert [cards.name(state.board, card) for card in state.hand] == ["A1", "*1"]
    assert len(state.pile) == 42 and not victory(state)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"armies": {"S1": 0}}, "S1 must hold 1 to 9,999 armies"),
        ({"armies": {"S1": "5"}}, '"5" is not a whole number'),
        ({"owners": {"S1": None}}, "S1 has no owner"),
        ({"owners": {"S1": 3}}, '"3" is not a seat'),
        ({"owners": {"Z9": 0}}, '"Z9" is unknown'),
        ({"owners": {"A1": 0}}, "Green has no territory"),
        ({"turn": True}, '"True" is not a seat'),
        ({"hands": [["A1"], ["A1"], []]}, "the card A1 is there twice"),
        ({"hands": [[None], [], []]}, "every card must be named"),
        ({"hands": [[]]}, "a list of 3"),
        ({"missions": ["24x1"] * 3}, "in a game of missions, and in no other"),
        ({"rules": BOARD_GAME._replace(victory="capitals")}, "a capital of their own"),
        ({"rules": BOARD_GAME._replace(rounds=3), "round": 4}, "from 1 to the last"),
        ({"phase": "move_in"}, 'phase "move_in"'),
        ({"phase": "attack", "reserve": 2}, "a reserve of 2"),
        ({"ending": "mission"}, "won already"),
    ],
)
def test_an_illegal_position_is_refused_with_its_cause(changes, cause):
    with pytest.raises(Malformed, match="the position is not legal") as refusal:
        scene(**changes)
    assert cause in str(refusal.value)


@given(seeds, st.sampled_from([None, -1, 1.5, "A1", True, [], [[]], {}, {"a": 1}, 10**12]))
def test_any_value_of_a_position_may_be_wrong(seed, value):
    random, game = Random(seed), scene()
    data = through_json(game.setup["position"])
    data[random.choice(sorted(data))] = value
    try:
        game = Risk(*game.start[:3], Chance(1), data)
    except Refusal as refusal:
        assert str(refusal).startswith("the position is not legal: ")
    else:
        assert played(game, random, 20).length == 20
