"""Fog across machines."""

from random import Random

from enigma_risk.models.risk.client import Client
from enigma_risk.models.risk.fog import UNFOGGED
from enigma_risk.remote.guest import Guest, HistoryChanged
from enigma_risk.remote.table import CALL
from enigma_risk.storage import keys, saves
from tests.fogged import FOG, hidden_move
from tests.remote_games import Room


def test_a_guest_is_sent_nothing_for_a_move_that_it_cant_see():
    room, random, unsent = Room("guest " * 6, FOG), Random(1), 0
    room.play(lambda state: state.round == 1)
    while room.game.public.round < 4 and unsent < 10:
        state, mover = saves.restore(room.save).state, room.mover
        other = room.visitors[mover.guest.seat - 1]
        move, sent = hidden_move(state, other.guest.seat, random), len(other.down.sent)
        if not move:
            room.play(lambda now: now.player != state.player)  # noqa: B023
            continue
        assert not mover.ask("move", move=str(move))
        if room.game.public.player == state.player:
            unsent += 1
            assert len(other.down.sent) == sent
    assert unsent == 10
    for visitor in room.visitors:
        seat, revisions = visitor.guest.seat, room.game.revisions
        visitor.restart()
        told = visitor.connect().guest.referee
        assert list(told.history(seat)) == list(room.game.referee.history(seat))
        assert revisions[seat] < room.game.revision
        assert not any(isinstance(each, HistoryChanged) for each in visitor.events)


def test_a_window_gets_the_whole_game_at_its_end_and_no_sooner(monkeypatch):
    monkeypatch.setattr("enigma_risk.remote.host._BATCH_MOVES", 20)
    room = Room("guest easy easy", FOG._replace(rounds=2), "britain")
    (ann,) = room.visitors
    sent = len(ann.down.sent)
    ann.forge({"type": "unfog", "start": 0})
    assert len(ann.down.sent) == sent
    room.play(lambda _: False)
    assert Client(ann.guest.referee, [1, 2]).replay_sights == []
    ann.cut()
    ann.guest = Guest(keys.guest_keys(ann.id), window=True)
    ann.connect().restart()
    client = Client(ann.guest.referee, [1, 2])
    assert client.replay_sights == [UNFOGGED, 0, 1, 2]
    assert list(client.history()) == list(room.game.referee.history(UNFOGGED))


def test_nobody_can_accept_a_call_after_rolling_the_dice_again():
    room = Room("guest guest", FOG, "britain")
    room.play(lambda state: state.round == 1)
    mover = room.mover
    other = room.visitors[mover.guest.seat - 1]
    other.ask("agree", to=CALL, yes=True)
    room.play(lambda _: mover.view.battle, "normal")
    assert room.mover is mover and not mover.ask("agree", to=CALL, yes=True)
    assert not other.view.ending and other.guest.table.agreed[CALL] == (mover.guest.seat,)
    other.ask("agree", to=CALL, yes=True)
    assert other.view.ending
