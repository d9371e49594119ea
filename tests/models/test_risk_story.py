"""The recap, the log and the record, held to the moves that they come from."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enigma_risk.models.replay import Replay, Stride
from enigma_risk.models.risk import cards
from enigma_risk.models.risk.analysis import log
from enigma_risk.models.risk.analysis.recap import recap
from enigma_risk.models.risk.analysis.record import Result, Tally, tallies
from enigma_risk.models.risk.moves import Call, Resign, Seat
from enigma_risk.models.risk.rules import SETS
from tests.games import client, from_here, new_risk, play_on, played, position

BOARD_GAME = SETS["board"].rules._asdict() | {"board": "world-42"}
seeds = st.integers(0, 2**32)


def raid():
    """Yellow takes Red's S1, which breaks South America, and is beaten off from S3."""
    south = dict.fromkeys(["S1", "S2", "S3", "S4"], (0, 1))
    game = from_here(position(south | {"S3": (0, 4), "A9": (1, 9)}))
    game.replay(["count", "place S3 2", "place S3 2"])
    game.replay(["attack A9 S1 111 6", "attack A9 S1 666 1", "occupy 3"])
    game.replay(["attack S1 S3 11 66", "count"])
    game.replay([f"place F2 {game.state.reserve}"])
    return game


def test_the_recap_of_a_raid():
    game = raid()
    assert game.state.player == 0
    (rival,) = recap(client(game)).rivals
    assert (rival.taken_from_you, rival.taken_from_others) == ((game.state.board.find("S1"),), ())
    assert [(holder, each.title) for holder, each in rival.broken] == [(0, "South America")]
    assert (rival.player, rival.killed, rival.traded) == (1, 1, 0)


def test_the_log_of_a_raid():
    assert log.as_text(list(log.entries(client(raid())))).splitlines()[:7] == [
        "Round 1",
        "  Red",
        "    Counts up 4 armies, with South America +2.",
        "    Places 4 on Brazil.",
        "  Yellow",
        "    Takes Red's Venezuela from Central America: kills 1, loses 1, moves in 3.",
        "    Attacks Red's Brazil from Venezuela: loses 1.",
    ]


@given(seeds)
def test_each_recap_is_the_difference_since_that_players_last_turn(seed):
    game, left, mover = new_risk(seed, seats=4, **BOARD_GAME), {}, None
    for state in play_on(game, Random(seed), 300):
        if state.round and state.player != mover:
            if (before := left.get(state.player)) and not game.over:
                told = recap(client(game))
                owners = list(before.owners)
                for rival in told.rivals:
                    for land in rival.taken_from_you + rival.taken_from_others:
                        assert (land in told.lost) == (owners[land] == state.player)
                        owners[land] = rival.player
                    assert all(state.holder(each) == rival.player for each in rival.completed)
                assert tuple(owners) == state.owners
                broken = {each for rival in told.rivals for _, each in rival.broken}
                held = (each for each in state.board.continents if before.holder(each) is not None)
                assert broken == {
                    each for each in held if before.holder(each) != state.holder(each)
                }
                assert any(rival.traded for rival in told.rivals) == (state.sets > before.sets)
                assert sum((rival.put_out for rival in told.rivals), before.out) == state.out
            left[mover], mover = state, state.player


@given(seeds)
def test_the_log_accounts_for_every_army_and_territory(seed):
    game = played(new_risk(seed, seats=3, **BOARD_GAME), Random(seed), 400)
    client(game)  # which draws any card that is due
    text, state = log.as_text(list(log.entries(client(game)))), game.state

    def total(pattern):
        return sum(int(n.replace(",", "")) for n in re.findall(pattern, text))

    placed = total(r"(\d[\d,]*) on [A-Z]")
    fallen = total(r"kills (\d[\d,]*\d|\d)") + total(r"loses (\d[\d,]*\d|\d)")
    assert len(state.board) + placed - fallen == sum(state.armies)
    owners = list(game.after(1)[0].owners)
    for entry in log.entries(client(game)):
        if entry.text.startswith("Takes"):
            owners[entry.lands[1]] = entry.player
    assert tuple(owners) == state.owners
    assert text.count("Round ") == state.round


def test_the_log_keeps_cards_missions_and_capitals_secret():
    game = played(new_risk(3, seats=3, **BOARD_GAME | {"victory": "missions"}), Random(3), 200)
    text = log.as_text(list(log.entries(client(game))))
    assert "Draws a card." in text
    assert not re.search("|".join([*cards.KINDS, "Hold ", "Put out", "ission"]), text)
    game = new_risk(seats=3, victory="capitals")
    for _ in play_on(game, Random(1), 200):
        if game.moves[-1].startswith("capital"):
            break
    assert list(log.entries(client(game)))[-1].text == "Picks a capital, in secret."


def test_a_replay_steps_by_turn_and_by_round():
    game = played(new_risk(seats=3, **BOARD_GAME), Random(2), 300)
    replay = Replay(game)
    replay.seek(replay.beyond(2, Stride.ROUND))
    first = replay.seen.player
    assert (replay.seen.round, first, replay.seen.battle) == (2, game.state.first, None)
    replay.seek(replay.beyond(1, Stride.TURN) + 1)
    assert replay.seen.player == (first + 1) % 3
    replay.seek(replay.beyond(-2, Stride.TURN))
    assert (replay.seen.round, replay.seen.player) == (2, first)
    assert (replay.beyond(-9, Stride.ROUND), replay.beyond(999, Stride.TURN)) == (1, replay.length)


@given(seeds)
def test_any_moment_is_found_again_after_undoing(seed):
    game, random = new_risk(seed), Random(seed)
    for _ in range(20):
        played(game, random, 7)
        while not game.why_no_undo and random.random() < 0.7:
            game.undo()
    moments = list(game.history())
    assert [game.after(n + 1) for n in range(len(moments))] == moments
    assert game.turns[-1][1:] == game.turn_of(game.state)


def seated(levels, leader):
    game = position({"A1": (1 - leader, 1), "A2": (2, 1)}, seats=3, rest=(leader, 1))
    players = (
        each._replace(level=level) for each, level in zip(game.state.players, levels, strict=True)
    )
    game.state = game.state._replace(players=tuple(players))
    return from_here(game)


@pytest.mark.parametrize(
    ("levels", "leader", "moves", "expected"),
    [
        ("person easy hard", 0, [], None),
        ("person easy hard", 0, [Call()], ("hard", False)),
        ("person easy hard", 1, [Call()], ("hard", False)),
        ("person easy hard", 0, [Resign(1, "hard")], ("hard", False)),
        ("person easy hard", 0, [Seat(3, "easy"), Seat(3, "hard"), Call()], ("easy", False)),
        ("person easy easy", 0, [Seat(1, "hard"), Call()], ("easy", False)),
        ("person person easy", 0, [Resign(1, "hard")], None),
        ("person person person", 0, [Call()], ("person", True)),
        ("easy easy easy", 0, [Call()], None),
    ],
)
def test_what_a_game_counts_as(levels, leader, moves, expected):
    game = seated(levels.split(), leader)
    for move in moves:
        game.play(move)
    result = client(game).result
    assert (result and (result.level, result.won)) == expected


def test_the_record_adds_up_by_way_and_level():
    results = [("hard", True, 12), ("easy", False, 3), ("hard", True, 9), ("hard", False, 2)]
    assert tallies(Result("", "1986", *each) for each in results) == [
        Tally("1986", "easy", 1, 0, 0),
        Tally("1986", "hard", 3, 2, 9),
    ]
