"""A host's tab and its guests' tabs, with no window, joined over loopback."""

import json
import time
from pathlib import Path
from random import Random

import pytest

from enigma_risk.controllers.actions import Cancel, Confirm
from enigma_risk.controllers.dialogs.dialog import Press
from enigma_risk.controllers.documents import Document, Documents
from enigma_risk.controllers.inputs import Key
from enigma_risk.controllers.replay import ReplayPage
from enigma_risk.controllers.risk.board.actions import Pick
from enigma_risk.controllers.risk.board.page import BoardPage
from enigma_risk.controllers.risk.controller import RiskController
from enigma_risk.controllers.risk.pages.ending import Rematch, ResultPage
from enigma_risk.controllers.risk.pages.hello import HelloPage
from enigma_risk.controllers.risk.pages.new_game import ChooseGame
from enigma_risk.controllers.risk.remote.join import JoinPage
from enigma_risk.controllers.risk.remote.lobby import (
    AllowHints,
    CopyInvitation,
    GuestLobbyPage,
    PickColour,
    TurnAway,
)
from enigma_risk.controllers.risk.remote.status import Agree, Lend
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.state import Phase
from enigma_risk.remote.table import CALL
from enigma_risk.storage import catalogue, keys, saves
from enigma_risk.storage.problems import Problems
from enigma_risk.storage.risk_results import RISK_RESULTS
from tests.games import new_risk, played
from tests.records import autosaved, full_disk
from tests.tab_driver import TabDriver


class Friends:
    """Each tab has a user folder of its own."""

    def __init__(self, tmp_path, monkeypatch):
        self._tmp_path, self._monkeypatch = tmp_path, monkeypatch
        self.tabs = {}

    def at(self, name):
        self._monkeypatch.setenv("ENIGMA_RISK_HOME", str(self._tmp_path / name))
        return self.tabs.get(name) or self.tabs.setdefault(name, TabDriver(RiskController))

    def until(self, condition):
        deadline = time.monotonic() + 10
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.001)
            for name in list(self.tabs):
                self.at(name).services.advance(0.011)

    def quit(self, name):
        self.at(name).controller.close()
        del self.tabs[name]

    def come_back(self, name):
        tab = self.at(name)
        (entry,) = catalogue.in_progress(Problems())
        tab.controller.open(saves.restore(entry.path))
        return tab

    def invite(self):
        host = self.at("host")
        host.press("i")
        host.click(ChooseGame("Missions"), Confirm(), CopyInvitation())
        self.invitation = host.services.clipboard
        return host

    def join(self, name, pasted=None):
        tab = self.at(name)
        tab.services.clipboard = pasted or f"Come and play!\n> {self.invitation}\n"
        tab.controller.pages.push(JoinPage(tab.controller, tab.controller.remote.join))
        tab.press(Key.ENTER)
        self.until(lambda: isinstance(tab.page, JoinPage) or tab.snapshot.table)
        return self.at(name)

    def seat(self, name):
        tab = self.join(name)
        tab.enter(name)
        self.until(lambda: tab.snapshot.own and tab.snapshot.table)
        return tab

    def begin(self, hints=False):
        host = self.invite()
        tabs = host, self.seat("Ann"), self.seat("Bob")
        self.at("host").click(AllowHints(hints), Confirm())
        self.until(lambda: all(isinstance(tab.page, BoardPage) for tab in tabs))
        return tabs

    @property
    def mover(self):
        """The name of whoever is on the move, once all have heard of the last."""
        clients = [tab.controller.client for tab in self.tabs.values()]
        self.until(
            lambda: len({c.length for c in clients}) == 1 and not any(c.busy for c in clients)
        )
        return ["host", "Ann", "Bob"][clients[0].view.player]

    def play(self, until):
        while (mover := self.mover) and not until(mover, (tab := self.at(mover)).snapshot.state):
            client = tab.controller.client
            client.play(advise("normal", client.view).move)
            tab.controller.refresh()
        return self.at(mover)


@pytest.fixture
def friends(tmp_path, monkeypatch):
    friends = Friends(tmp_path, monkeypatch)
    yield friends
    for name in list(friends.tabs):
        friends.quit(name)


def answer(tab, label):
    tab.click(Press(label))


def status(tab):
    return tab.controller.remote.status


def test_the_lobby_seats_guests_and_turns_one_away(friends):
    host = friends.invite()
    host.click(Confirm())
    assert "still open" in host.refusal
    assert "no invitation" in friends.join("Cy", "Hello?").snapshot.failure
    ann = friends.join("Ann")
    assert ann.snapshot.start.rules.has_missions and "Red" not in ann.snapshot.part.free
    ann.click(PickColour("Cyan"))
    ann.enter("Ann")
    friends.until(lambda: ann.snapshot.own and ann.snapshot.table)
    friends.at("Ann").enter("Hello, all")
    friends.until(lambda: host.snapshot.table.chat)
    assert host.snapshot.table.players[1][:2] == ("Ann", "Cyan")
    friends.at("host").click(TurnAway(1))
    answer(host, "Turn Away")
    friends.until(lambda: isinstance(ann.page, JoinPage))
    assert "turned you away" in ann.snapshot.failure
    bob = friends.seat("Bob")
    assert isinstance(bob.page, GuestLobbyPage)
    friends.at("host").click(Cancel())
    answer(host, "Give It Up")
    assert isinstance(host.page, HelloPage) and catalogue.every_game(Problems()) == []
    friends.until(lambda: isinstance(bob.page, JoinPage))
    assert "given up" in bob.snapshot.failure


def test_a_guest_plays_on_the_same_pages_to_a_call_the_record_and_a_rematch(friends):
    tabs = host, ann, bob = friends.begin()
    for seat, tab in enumerate(tabs):
        assert [bool(each) for each in tab.snapshot.state.missions] == [n == seat for n in range(3)]
    state = friends.play(lambda name, _: name == "Ann").snapshot.state
    friends.until(lambda: ann.services.called)
    assert not bob.services.called
    land = state.lands(1)[0]
    friends.at("Ann").click(Pick(state.board.names[land]), times=2)
    friends.until(lambda: bob.snapshot.state.armies[land] == state.armies[land] + 2)
    friends.at("Ann").enter("undo")
    friends.until(lambda: bob.snapshot.state.armies[land] == state.armies[land] + 1)
    friends.at("Ann").enter("hint")
    assert "not allowed hints" in ann.refusal
    ann.enter(f"{state.board.names[state.lands(0)[0]]} 1")
    friends.until(lambda: ann.refusal)
    friends.at("Bob").enter("/Well, well")
    friends.until(lambda: status(host).remark)
    assert status(host).remark.text == "Well, well" and isinstance(bob.page, BoardPage)
    for name in friends.tabs:
        friends.play(lambda mover, state, name=name: mover == name or state.round)
        if not friends.at(name).snapshot.state.round:
            friends.at(name).enter("auto")
    friends.until(lambda: all(tab.snapshot.state.round for tab in tabs))
    friends.at("Ann").enter("call", "y")
    friends.until(lambda: "Ann would like to call" in status(bob).notice)
    for name in "host", "Bob":
        friends.at(name).click(Agree(CALL, True))
    friends.until(lambda: all(tab.controller.client.over for tab in tabs))
    first = ann.controller.client
    for name in friends.tabs:
        tab = friends.at(name)
        assert [each.way for each in RISK_RESULTS.read_all(Problems())] == ["Missions"]
        tab.press(Key.ENTER)
        assert isinstance(tab.page, ResultPage)
        tab.click(Rematch())
    friends.until(lambda: all(isinstance(tab.page, BoardPage) for tab in tabs))
    assert first.over and ann.snapshot.state.phase is Phase.DEPLOY


def test_everyone_can_leave_and_come_back(friends):
    host, ann, _ = friends.begin()
    friends.play(lambda name, _: name == "Bob")
    friends.quit("Bob")
    friends.until(lambda: status(host).offers and status(ann).notice)
    assert status(ann).notice == "Bob is away." and not status(ann).offers
    friends.at("host").click(Lend(2))
    answer(host, "Lend")
    friends.until(lambda: ann.snapshot.state.players[2].level == "normal")
    friends.quit("host")
    friends.until(lambda: status(ann).alarm)
    bob = friends.come_back("Bob")
    assert isinstance(bob.page, BoardPage) and status(bob).alarm
    host = friends.come_back("host")
    friends.until(lambda: not status(ann).notice and not status(bob).notice)
    friends.until(lambda: bob.snapshot.state.players[2].level == "person")
    assert "You missed" in bob.services.dialogs.note_text


def test_no_copy_of_the_hosts_save_shows_a_secret_or_goes_back_unnoticed(friends, tmp_path):
    host, ann, _ = friends.begin()
    held = host.controller.remote.role.game.keys
    copy = tmp_path / "copy.ersave"
    copy.write_bytes(Path(held.save).read_bytes())
    friends.play(lambda name, _: name == "Ann")
    friends.play(lambda name, _: name == "Bob")
    length = host.controller.client.length
    friends.at("host").controller.open(saves.restore(copy))
    assert host.controller.client.length == length > len(json.loads(copy.read_text())["moves"])
    friends.at("host").controller.open(None)
    Path(held.save).unlink()
    host.controller.open(saves.restore(copy))
    friends.until(lambda: "history has changed" in str(ann.snapshot))
    friends.at("host").controller.open(None)
    keys.delete(held.id)
    host.controller.open(saves.restore(copy))
    assert host.controller.client is None and host.services.dialogs.stack
    answer(host, "OK")
    host.controller.watch(saves.restore(copy))
    assert isinstance(host.page, ReplayPage) and host.snapshot.state.missions == (None,) * 3


def test_the_host_is_told_that_the_last_move_of_a_game_is_not_saved(friends):
    host, ann, _ = friends.begin()
    friends.play(lambda _, state: state.round)
    hosted = friends.at("host").controller.remote.role.game
    with full_disk():
        for seat in None, 1, 2:
            hosted.agree(seat, CALL)
        friends.until(lambda: status(ann).alarm)
        assert status(host).alarm and "space" in status(host).notice
        assert ann.controller.client.busy  # so that no timer of hers tries a move
        documents = Documents(host.services, lambda _: None, lambda _: None)
        documents.add("risk", friends.at("host").controller)
        documents.quit(pytest.fail)
        assert "the game that you host" in host.page.headline
    friends.until(lambda: ann.controller.client.over)


def test_the_menu_names_inviting_and_joining_as_the_help_does(friends):
    labels = {each.name: each.label for each in friends.invite().controller.menu() if each}
    rules = (Path(__file__).parents[2] / "resources/help/risk.txt").read_text(encoding="utf-8")
    for name in ("invite", "join"):
        assert labels[name].strip("&…") in rules


def test_the_window_next_opens_on_a_game_that_was_played_across_machines(friends):
    for name in ("host", "Ann", "Bob"):
        tab = friends.at(name)
        Documents(tab.services, lambda _: None, lambda _: None).add("risk", tab.controller)
    preferences = [tab.services.preferences for tab in friends.begin()]
    assert [each.choices.last_game for each in preferences] == ["risk"] * 3
    for each in preferences:
        each.choose("last_game", "enigma")
    friends.at("Bob").controller.active = False
    first = friends.mover
    friends.play(until=lambda mover, _: mover != first)
    assert [each.choices.last_game for each in preferences] == ["risk", "risk", "enigma"]


def test_a_look_at_the_campaign_leaves_the_lobby_open(friends):
    host = friends.invite()
    next(each for each in host.controller.menu() if each and each.name == "campaign").action()
    friends.seat("Ann")
    friends.at("host").press(Key.ESCAPE)
    assert host.snapshot.table.players[1].name == "Ann"


def test_a_game_that_is_restored_while_hosting_keeps_one_autosave(friends):
    host = friends.invite()
    path = autosaved(played(new_risk(), Random(1), 5))
    document = Document(host.controller, lambda: None)
    document.open(saves.restore(path), saves.read(path)[1])
    played(host.game, Random(1), 1)
    assert document.secure() and not path.exists()
