"""The host's and the guests' logic, with no sockets."""

import json
import shutil
from random import Random

import pytest

from enigma_risk.models.errors import Illegal
from enigma_risk.models.risk import cards
from enigma_risk.models.risk.client import Client
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.fog import UNFOGGED
from enigma_risk.models.risk.moves import NOTATION, Seat
from enigma_risk.models.risk.referee import Referee
from enigma_risk.models.risk.rules import SETS, Rules
from enigma_risk.models.risk.state import HIDDEN, Ending, Phase
from enigma_risk.remote import protocol
from enigma_risk.remote.guest import Guest, HistoryChanged
from enigma_risk.remote.hosted_game import HostedGame
from enigma_risk.remote.table import CALL, REMATCH, Holder
from enigma_risk.storage import catalogue, files, keys, saves
from enigma_risk.storage.problems import Problems
from tests.command_line import ROOT
from tests.remote_games import MISSIONS, Room
from tests.scenarios import new_scenario


def attacking(state):
    return state.phase is Phase.ATTACK


def changed_histories(visitor):
    return [event for event in visitor.events if isinstance(event, HistoryChanged)]


def a_placing(visitor):
    view = visitor.view
    return f"place {view.board.names[view.lands(view.player)[0]]} 1"


@pytest.mark.parametrize(
    ("seats", "rules", "board"),
    [
        ("guest easy guest", Rules(rounds=2), "britain"),
        ("guest guest", SETS["board"].rules._replace(neutral="yes", rounds=2), "random-24-1"),
        ("guest guest", Rules(victory="capitals", territories="claimed", rounds=1), "britain"),
    ],
)
def test_each_guest_ends_with_the_history_that_the_referee_has_for_its_seat(seats, rules, board):
    room = Room(seats, rules, board)
    room.play(lambda _: False)
    referee = Referee(saves.restore(room.save))
    for visitor in room.visitors:
        visitor.restart()
        told, seat = visitor.guest.referee, visitor.guest.seat
        pairs = zip(told.history(seat), referee.history(seat), strict=True)
        assert all((a[1:], x) == (b[1:], y) for (a, x), (b, y) in pairs)  # each has its own board
        assert told.turns == referee.account(None).turns
    assert room.game.uninformed == []


def test_a_guest_receives_and_stores_no_secret_of_another_seat(home):
    room = Room()
    room.play(lambda state: all(state.hands), "normal")
    spy, game = room.visitors[0], saves.restore(room.save)
    heard = list(spy.down.sent)
    for path in keys.folder().glob(f"{spy.guest.referee.id}*"):
        heard += map(json.loads, path.read_text().splitlines())
        path.unlink()
    spy.restart()
    heard += spy.connect().down.sent  # all of it again, in catching up
    changes = [move["changes"] for each in heard for move in each.get("moves", [])]
    assert len(changes) == 3 * game.length
    assert {card for c in changes for hand in c.get("hands", [])[1:] for card in hand} == {None}
    assert {mission for c in changes for mission in c.get("missions", [])[1:]} == {None}
    assert [c for c in changes if "hands" in c][-1]["hands"][0] == [
        cards.name(game.state.board, card) for card in game.state.hands[0]
    ]
    assert spy.view.missions == (game.state.missions[0], None, None)
    assert set(spy.view.pile) == {HIDDEN}
    bookmark = next(home.glob(f"games/risk-{spy.guest.referee.id[:12]}*")).read_text()
    everything = json.dumps(heard) + bookmark
    for move in game.moves:
        assert move not in everything or not move.startswith(("draw", "deal"))
    assert "key 1" not in everything


def test_the_dice_owe_nothing_to_the_save():
    room = Room("guest guest", Rules(), "britain")
    room.play(attacking)
    before, rolls = room.save.read_bytes(), set()
    for _ in range(6):
        room.save.write_bytes(before)
        room.restart()
        view = room.game.public
        source = next(filter(view.can_attack_from, view.lands(view.player)))
        names = [view.board.names[each] for each in (source, view.enemies(source)[0])]
        room.visitors[view.player].connect().ask("move", move=f"attack {' '.join(names)}")
        rolls.add(saves.restore(room.save).moves[-1])
    assert len(rolls) > 1


def test_forged_stale_and_repeated_moves_change_nothing():
    room = Room()
    mover = room.mover
    other = next(each for each in room.visitors if each is not mover)
    place = {"type": "move", "move": a_placing(mover), "revision": room.game.revision}
    assert "turn" in other.forge(place)["refused"]
    assert mover.forge(place)["refused"] == ""
    assert mover.ask("undo") == ""
    before = room.save.read_bytes()
    assert "moved on" in mover.forge(place)["refused"]  # the same position, but a later moment
    for line, reason in {
        f"resign {other.guest.seat + 1} easy": "only their own seat",
        f"seat {other.guest.seat + 1} easy": "Only the host",
        "attack S1 S2 666 1": "Leave out the dice",
        "draw S1": "",
        "fly me": "no move called",
        "": "no move called",
    }.items():
        assert reason in (refusal := mover.ask("move", move=line)) and refusal
    assert room.save.read_bytes() == before


@pytest.mark.parametrize(
    "message",
    [
        b"\xff",
        b"[]",
        b"[" * 1900,
        b'{"type": "move", "move": ' + b"[" * 20 + b"]" * 20 + b"}",
        {"type": "move", "move": "count"},
        {"type": "move", "move": 7, "revision": True},
        {"type": "hello"},
        {"type": "agree", "to": "anything", "yes": True},
        {"type": "moves"},
    ],
)
def test_the_sender_of_a_malformed_message_is_dropped_and_the_game_goes_on(message):
    room = Room()
    mover, before = room.mover, room.save.read_bytes()
    assert mover.forge(message)["type"] == "dismissed"
    assert not mover.down.open and room.save.read_bytes() == before
    mover.restart()
    assert mover.connect().ask("move", move=a_placing(mover)) == ""


@pytest.mark.parametrize(
    "changes",
    [
        *({"seat": 2}, {"armies": {"XX": 1}}, {"phase": "move_in"}, {"turn": 9}, {"phase": "over"}),
        {"out": [0, 1, 2], "out_by": [0, 0, 0]},
    ],
)
def test_a_guest_takes_no_impossible_view(changes):
    room = Room()
    visitor = room.visitors[0]
    view, last = visitor.view, [each for each in visitor.down.sent if each["type"] == "moves"][-1]
    forged = last | {"start": 1, "length": 2, "moves": [{"changes": changes, "events": []}]}
    visitor.guest.received(visitor.up, json.dumps(forged).encode())
    assert "can’t be used" in visitor.guest.farewell
    assert visitor.view == view and not visitor.up.open


def test_a_guest_takes_no_scenario_for_a_set_up():
    visitor = Room(begin=False).visit()
    setup = new_scenario("none-shall-pass").setup
    forged = protocol.encode("game", id="ab", setup=setup, seat=0, begun=False)
    visitor.guest.received(visitor.up, forged)
    assert "can’t be used" in visitor.guest.farewell and not visitor.guest.keys.game


def test_a_mismatch_names_both_releases():
    room = Room(begin=False)
    visitor = room.visit()
    visitor.cut()
    visitor.guest.opened(wire := room.visit().up)
    visitor.guest.received(wire, protocol.encode("greeting", protocol=2, release="9.0"))
    assert '"9.0"' in visitor.guest.farewell and protocol.__version__ in visitor.guest.farewell
    assert "The guest needs" in visitor.guest.farewell


@pytest.mark.parametrize("arrived", [False, True])
def test_a_move_whose_answer_was_lost_is_made_once(arrived):
    room = Room()
    mover = room.mover
    mover.guest.ask({"type": "move", "move": a_placing(mover)})
    if arrived:
        room.host.received(mover.down, mover.up.waiting.pop())
        room.host.publish()
    room.restart()
    mover.connect()
    assert saves.restore(room.save).length == mover.guest.referee.length == 2
    assert not mover.guest.busy and not changed_histories(mover)


def test_nobody_hears_of_a_move_until_it_is_on_the_disk(monkeypatch):
    room = Room()
    mover = room.mover

    def full(*_, **__):
        raise files.FileTrouble("no space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(files, "write", full)
        mover.ask("move", move=a_placing(mover))
        assert {each.guest.referee.length for each in room.visitors} == {1}
        assert mover.guest.busy and "no space left" in mover.guest.trouble
    room.settle()
    assert {each.guest.referee.length for each in room.visitors} == {2}
    assert not mover.guest.busy and not mover.guest.trouble


def test_a_guest_is_told_of_a_host_that_went_back_but_not_of_an_undo():
    room = Room()
    mover = room.mover
    away = next(each for each in room.visitors if each is not mover)
    older = room.save.read_bytes()
    mover.ask("move", move=a_placing(mover))
    away.cut()
    assert mover.ask("undo") == ""
    assert away.connect().guest.referee.length == 1
    assert not changed_histories(away) and not changed_histories(mover)
    room.play(lambda state: state.battle)
    length = room.game.referee.account(None).length
    room.save.write_bytes(older)
    room.restart()
    assert changed_histories(away.connect()) == [HistoryChanged(1, length - 1)]
    assert away.view == room.game.referee.latest(away.guest.seat)[0]


def test_undo_stops_when_the_turn_has_passed():
    room = Room("guest guest", Rules(territories="claimed"), "britain")
    mover = room.mover
    mover.ask("move", move=str(advise("easy", mover.view).move))
    assert "the turn has passed" in mover.ask("undo")


def test_a_guest_whose_copy_was_cut_short_catches_up():
    room = Room("guest guest", Rules(), "britain")
    room.play(attacking)
    visitor = room.visitors[0]
    path = keys.folder() / f"{visitor.guest.referee.id}.jsonl"
    path.write_bytes(path.read_bytes()[:-30])
    visitor.restart()
    assert 0 < visitor.guest.referee.length < room.game.referee.account(None).length
    visitor.connect().restart()
    assert visitor.view == room.game.referee.latest(0)[0]


def test_the_lobby():
    room = Room("person guest guest easy", begin=False)
    ann, bob, cy = room.visit(), room.visit(), room.visit()
    assert "not free" in ann.ask("sit", name="Ann", colour="Red")
    assert ann.ask("sit", name=" Ann\x1b[2J ", colour="Green") == ""
    assert ann.guest.table.players[1:3] == (
        ("Ann [2J", "Green", "person", ""),
        ("Yellow", "Yellow", "person", ""),
    )
    assert "Another player" in bob.ask("sit", name="ann [2j", colour="")
    assert "20 characters" in bob.ask("sit", name="B" * 21, colour="")
    assert "no seat" in bob.ask("say", text="Hello")
    with pytest.raises(Illegal, match="still open"):
        room.game.begin()
    room.game.vacate(1, turn_away=True)
    room.settle()
    assert "turned you away" in ann.guest.farewell
    ann.restart()
    assert "turned you away" in ann.connect().guest.farewell
    assert bob.ask("sit", name="Bob", colour="") == cy.ask("sit", name="", colour="Cyan") == ""
    assert "full" in room.visit().guest.farewell
    room.restart()
    assert bob.connect().guest.seat == 1
    assert bob.guest.table.holders == (Holder.HOST, Holder.GUEST, Holder.AWAY, Holder.COMPUTER)


def test_a_second_program_with_a_guests_key_takes_over():
    room = Room()
    visitor = room.visitors[0]
    first = visitor.down
    visitor.guest.closed(visitor.up)
    visitor.connect()
    assert first.sent[-1]["type"] == "dismissed" and visitor.guest.in_step
    assert room.game.present == {0, 1, 2}


def test_chat_waits_for_those_who_are_away_and_has_a_limit():
    room = Room()
    ann, bob, _ = room.visitors
    bob.cut()
    assert ann.ask("say", text="[exit] $x\n\x07") == ""
    assert "120" in ann.ask("say", text="x" * 121)
    room.restart()
    assert [each[1:4] for each in bob.connect().guest.table.chat] == [("Red", "Red", "[exit] $x")]
    assert "too much" in [bob.ask("say", text="hi") for _ in range(12)][-1]


def test_a_seat_is_lent_only_while_its_owner_is_away():
    room = Room("person guest easy")
    visitor, screen = room.visitors[0], Client(room.game.referee, room.game.guests)
    with pytest.raises(Illegal, match="is here"):
        screen.play(Seat(2, "normal"))
    with pytest.raises(Illegal, match="secrets"):
        screen.play(Seat(3, "person"))
    visitor.cut()
    screen.play(Seat(2, "normal"))
    assert screen.people == [0] and screen.seen.missions[1:] == (None, None)
    assert visitor.connect().view.players[1].level == "person"


def test_a_host_with_no_window_lends_a_seat_after_its_wait():
    room = Room("guest guest", Rules(), "britain")
    mover = room.mover
    room.host.lend_after = 0
    mover.cut()
    room.settle()
    assert room.mover not in (None, mover)


def test_one_who_has_resigned_moves_no_more():
    room = Room()
    mover = room.mover
    room.host._window = True  # so that the computer does not move at once
    assert mover.ask("move", move=f"resign {mover.guest.seat + 1} easy") == ""
    assert "A computer plays" in mover.ask("move", move=a_placing(mover))
    mover.cut()
    assert mover.connect().view.players[mover.guest.seat].level == "easy"


def test_a_call_and_a_rematch_each_need_everyone():
    room = Room(rules=MISSIONS)
    ann, bob, cy = room.visitors
    room.play(attacking)
    ann.ask("move", move="call")
    bob.ask("agree", to=CALL, yes=True)
    assert cy.guest.table.agreed[CALL] == (0, 1)
    cy.ask("agree", to=CALL, yes=False)
    assert ann.guest.table.agreed[CALL] == () and not ann.view.ending
    for each in room.visitors:
        each.ask("agree", to=CALL, yes=True)
    assert ann.view.ending is Ending.AGREEMENT and None not in ann.view.missions
    first = room.save
    for each in room.visitors:
        assert room.save == first
        each.ask("agree", to=REMATCH, yes=True)
    assert saves.restore(first).over and room.save != first
    assert ann.guest.referee.length == 1 and not changed_histories(ann)


def test_what_version_1_stored_still_opens(home):
    shutil.copytree(ROOT / "tests/storage/samples/remote-1", home)
    entries = catalogue.every_game(Problems())
    assert {entry.summary.kind for entry in entries} == {"Hosted", "Joined"}
    game = saves.restore(home / "games/risk-0123456789ab.ersave")
    hosted = HostedGame(game, keys.host_keys(game.remote))
    assert hosted.guests == [0, 2] and hosted.table(None).chat[0].text == "Good luck"
    told = Guest(keys.guest_keys("guest-0000000000000000")).referee
    assert told.length == game.length and told.view == game.state.seen_by(0)


def test_no_line_from_a_guest_stops_the_host_or_drops_the_guest():
    room, random = Room(), Random(1)
    words = [*NOTATION.words, "undo"], ["S1", "S2", "F1", "*1", "??", "0", "1", "3", "999999999"]
    for stage in range(8):
        room.play(
            lambda _, length=9 * stage: room.game.referee.account(None).length > length, "normal"
        )
        for _ in range(25):
            if not (mover := room.mover):
                return
            line = [random.choice(words[0]), *random.choices(words[1], k=random.randrange(4))]
            mover.ask("move", move=" ".join(line))
            assert mover.guest.in_step, line


def test_continue_offers_a_finished_game_until_every_guest_has_heard():
    room = Room("guest easy", Rules(rounds=1), "britain")
    (visitor,) = room.visitors
    visitor.cut()
    room.host.lend_after = 0
    room.settle()
    assert room.game.public.ending
    assert "Hosted" in [entry.summary.kind for entry in catalogue.in_progress(Problems())]
    visitor.connect()
    assert catalogue.in_progress(Problems()) == []


@pytest.mark.parametrize("finished", [False, True])
def test_deleting_a_game_leaves_only_keys_that_may_be_needed(finished):
    room = Room("guest easy", Rules(rounds=1), "britain")
    room.play(lambda _: not finished)
    for entry in catalogue.every_game(Problems()):
        catalogue.delete(entry)
    left = sorted(path.stem for path in keys.folder().iterdir())
    assert left == ([] if finished else [room.visitors[0].id, room.game.keys.id])


def test_a_guests_copy_of_a_game_in_fog_from_version_1_still_opens(home):
    shutil.copytree(ROOT / "tests/storage/samples/remote-fog-1", home)
    told = Guest(keys.guest_keys("guest-0000000000000000")).referee
    assert told.view.ending and HIDDEN in told.after(0, 1)[0].owners
    whole = list(told.history(UNFOGGED))
    assert len(whole) > told.length and not any(HIDDEN in view.owners for view, _ in whole)
