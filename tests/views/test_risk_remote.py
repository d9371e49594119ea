"""A real window joins a host in the same process, on loopback."""

from contextlib import closing
from random import Random

import pytest

from enigma_risk.controllers.actions import Confirm
from enigma_risk.controllers.risk.remote.join import PasteInvitation
from enigma_risk.controllers.risk.remote.lobby import AllowHints, CopyInvitation, PickColour
from enigma_risk.controllers.risk.remote.status import ExplainLink, OpenChat
from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.moves import Place, Shift
from enigma_risk.models.risk.players import Player
from enigma_risk.models.risk.rules import Rules
from enigma_risk.models.risk.state import Phase
from enigma_risk.remote.invitation import Invitation
from enigma_risk.remote.sessions import Hosting
from enigma_risk.storage import boards
from tests.games import new_risk, played

TCL = "[exit] $x {"


@pytest.fixture
def host():
    players = [Player("Red", "Red"), Player(TCL, "Green")]
    game = Risk(boards.built_in("world-40"), Rules(), players, Chance(0))
    with closing(Hosting.new(game, [0])) as session:
        yield session


def test_a_guest_joins_by_mouse_and_sees_its_turn_the_chat_and_a_lost_link(ui, host):
    def until(condition):
        ui.wait_for(lambda: host.poll(0) or condition())

    game = host.party.game
    ui.app.run("risk")
    ui.app.copy(game.keys.invitation)
    ui.press("j")
    ui.click(PasteInvitation())
    until(lambda: "JOINING A GAME" in ui.text)
    assert TCL in ui.text and "40 territories" in ui.text
    assert PickColour("Green") not in ui.spots
    ui.click(PickColour("Cyan"))
    ui.click(Confirm())
    until(lambda: "You have your seat" in ui.text)
    game.begin()
    game.say(1, TCL)
    until(lambda: "Your turn" in ui.root.title())
    assert "You are Cyan" in ui.text and f"{TCL}: {TCL}" in ui.text and "HINT" not in ui.text
    ui.click(OpenChat())
    ui.press(*"hi", "Return")
    until(lambda: game.table(None).chat[-1].text == "hi")
    host.network.close()
    ui.wait_for(lambda: ExplainLink() in ui.spots)
    assert "no link to the host" in ui.text and "Your turn" not in ui.root.title()


def test_the_host_copies_an_invitation_with_the_address_that_it_typed(ui):
    ui.app.run("risk")
    ui.press("i", "Return", "Down", *"localhost")
    ui.click(AllowHints(True))
    ui.click(CopyInvitation())
    assert Invitation.read(ui.app.paste()).addresses == ("localhost", "127.0.0.1")
    assert "Waiting for 2 guests" in ui.text and "Hints are allowed" in ui.text


def test_a_game_goes_on_unseen_behind_the_replay_of_a_smaller_board(ui):
    ui.app.run("risk")
    players = [Player("Red", "Red"), Player("Green", "Green")]
    ui.controller.host(Risk(boards.built_in("world-42"), Rules(), players, Chance(0)), [0])
    hosted = ui.controller.remote.role.game
    hosted.sit("key", "", "")
    hosted.begin()
    ui.wait_for(lambda: ui.controller.client)
    ui.app.replay(played(new_risk(board="britain"), Random(1), 5))
    before = ui.text
    while (state := hosted.public).phase is Phase.DEPLOY:
        land = state.board.names[state.lands(state.player)[-1]]
        hosted.referee.submit(state.player, Place(land, state.reserve))
    names = [state.board.names[land] for land in state.lands(state.player)]
    hosted.referee.submit(state.player, Shift(names[-1], names[0], 1))
    ui.settle()
    assert ui.text == before
