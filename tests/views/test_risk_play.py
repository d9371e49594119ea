from random import Random

import pytest

from enigma_risk.controllers.actions import Confirm
from enigma_risk.controllers.inputs import KeyPress
from enigma_risk.controllers.risk.board.actions import AdjustAmount, MoveIn, Pick
from enigma_risk.controllers.risk.pages.hello import AskHowMany
from enigma_risk.controllers.risk.pages.new_game import SeatPlayers, ShowOptions
from enigma_risk.controllers.risk.pages.options import Choose
from enigma_risk.models.risk import attacks, moves
from enigma_risk.models.risk.state import Phase
from tests.games import armies_on, position, risk_move
from tests.risk_ui import click, shown


def lopsided_move(state, random):
    """Red fights and Yellow does not, which keeps a whole game short."""
    if state.phase is Phase.ARRANGE:
        return moves.Done()
    if state.player and state.phase is Phase.ATTACK:
        return moves.Count()
    return risk_move(state, random, aggression=1, blitzes=0)


def by_keys(ui, move):
    words = {moves.Done: "done", attacks.Stop: "n", moves.Count: "count"}
    ui.enter(words.get(type(move)) or str(move).split(" ", 1)[1])


def by_clicks(ui, move):
    match move:
        case moves.Place(territory):
            click(ui, "ALL", territory)
        case attacks.Attack(source, target):
            if shown(ui).source != ui.game.state.board.find(source):
                click(ui, source)
            assert ui.game.state.board.find(target) in shown(ui).lit
            click(ui, target)
        case _:
            spots = {moves.Done: "DONE", attacks.Stop: "NO", moves.Count: "COUNT"}
            click(ui, spots.get(type(move), MoveIn()))


@pytest.mark.parametrize("hand", [by_keys, by_clicks])
def test_a_whole_game_to_the_conquest_of_the_world(ui, no_pixels, hand):
    ui.press("Control-2")
    if hand is by_keys:
        ui.press("n", "2", *["Down"] * 4, "Return", "Right", "Return", "Return")
    else:
        ui.click(AskHowMany(), SeatPlayers(2), ShowOptions())
        ui.click(Choose("reinforcements", "territories"), Confirm(), Confirm())
    assert ui.game.state.rules.reinforcements == "territories"
    random = Random(2)
    while not ui.game.over:
        before = len(ui.game.moves)
        hand(ui, lopsided_move(ui.game.state, random))
        assert len(ui.game.moves) > before, ui.controller.refusal
    assert set(ui.game.state.owners) == {0}
    if hand is by_keys:
        ui.press("Return")
    else:
        ui.click(Confirm())
    assert "Red rules the world" in ui.text


def test_the_first_attack_is_within_twelve_clicks_of_launch(ui):
    ui.app.window.show("risk")
    spots = [AskHowMany(), SeatPlayers(2), Confirm(), "AUTO", "AUTO", "DONE", "DONE"]
    click(ui, *spots)
    state, source = ui.game.state, shown(ui).lit[0]
    attack = [state.board.names[land] for land in (source, state.enemies(source)[0])]
    click(ui, *attack)
    assert ui.game.moves[-1].startswith("attack")
    assert len(["the tab", *spots, *attack]) <= 12


def test_names_are_only_names(ui):
    ui.press("Control-2", "3")
    ui.enter("[exit]", "{$x", "")
    ui.press("Return")
    assert [player.name for player in ui.game.state.players] == ["[exit]", "{$x", "Green"]
    assert "[exit]>" in ui.text


def test_a_name_in_another_script_is_set_in_a_system_font(ui):
    ui.press("Control-2", "2")
    for letter in "李雷 Zoe\u0308":
        ui.controller.handle(KeyPress(letter, letter))
    ui.click(Confirm())
    assert "Zoë" in ui.text
    shown = {ui.screen.itemcget(item, "text") for item in ui.screen.find_withtag("caption")}
    assert shown == {"李雷"}


def test_a_refusal_shows_on_the_form_and_on_the_board(ui):
    ui.press("Control-2", "2")
    ui.enter("Ada", "ADA", "")
    assert "Two players are called" in ui.text
    ui.open(position({"S1": (0, 5)}))
    ui.enter("s1e3")
    assert "Venezuela does not touch Ukraine" in ui.text


def test_any_number_is_placed_at_once(ui):
    ui.open(position({"S1": (0, 300), "S3": (0, 1)}))
    ui.enter("count", "s3 20")
    ui.press("7")
    click(ui, "S3", AdjustAmount(10), AdjustAmount(1), "S3")
    assert armies_on(ui.game, "S3") == 1 + 20 + 7 + 12
    click(ui, "S1", button=3)
    assert (armies_on(ui.game, "S1"), ui.game.state.player) == (361, 1)


def test_calling_the_game_asks_first(ui):
    ui.open(position({"S1": (0, 5)}))
    ui.enter("call", "")
    assert not ui.game.over
    ui.app.run("call")
    click(ui, "YES", Confirm())
    assert "Yellow wins on points" in ui.text


def test_pointing_names_a_territory_and_its_neighbours(ui):
    ui.open(position({"S1": (0, 5)}))
    ui.point(Pick("A1"))
    assert "A1 Alaska Touches A2 A3 R4" in ui.text
