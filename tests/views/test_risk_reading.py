"""The recap, the log and the prompts, and a run of conquests by mouse."""

import pytest

from enigma_risk.controllers.risk.board.actions import Pick, ShowLands, Undo
from enigma_risk.controllers.risk.pages.log import LogPage, ShowLog
from enigma_risk.models.risk.mission import Mission
from enigma_risk.views.risk import ega
from enigma_risk.views.risk.pages.log import PointAtRow
from enigma_risk.views.risk.players import ink_of
from tests.games import armies_on, from_here, position
from tests.risk_ui import click, pixels, shown

CHAIN = "S2", "S4", "S3", "F1", "F2"


def raided():
    """Yellow has taken Red's Venezuela and Green's Peru, and Green has taken Peru back."""
    south = {"S1": (0, 1), "S2": (2, 1), "S3": (2, 9), "S4": (2, 1), "U1": (0, 2)}
    game = from_here(position(south | {"A9": (1, 9)}, seats=3))
    game.replay(["count", "place U1 1", "attack A9 S1 666 1", "occupy 3", "attack S1 S2 66 1"])
    game.replay(["occupy 1", "count"])
    game.replay([f"place F2 {game.state.reserve}", "attack S3 S2 666 1", "occupy 1", "count"])
    game.replay([f"place S3 {game.state.reserve}"])
    return game


def dimmed(ui, *names):
    def in_own_colour(name):
        state = ui.game.state
        return pixels(ui, ink_of(state, state.owners[state.board.find(name)]), name, margin=4)

    return [pixels(ui, ega.DARK_GREY, name, margin=4) > in_own_colour(name) for name in names]


@pytest.mark.parametrize(("first", "button"), [([], 3), (["BLITZ"], 1)])
def test_five_territories_in_a_row_take_at_most_seven_clicks(ui, first, button):
    ui.open(position({"S1": (0, 60)}, rest=(1, 2)))
    click(ui, *first, "S1")
    click(ui, *CHAIN, button=button)
    state = ui.game.state
    assert {state.board.names[land] for land in state.lands(0)} == {"S1", *CHAIN}


def test_the_recap_tells_what_is_true_now_off_the_map_and_lights_its_land(ui):
    ui.open(raided())
    assert "Yellow Took your Venezuela." in ui.text and "Peru" not in ui.text
    line = ShowLands(frozenset([ui.game.state.board.find("S1")]))
    assert not ui.spots[line].meets(ui.view.board.layout.viewport)
    ui.point(line)
    assert dimmed(ui, "S1", "S3") == [False, True]
    assert len(ui.places_of(ShowLog())) == 1
    ui.click(ShowLog())
    assert isinstance(ui.controller.front, LogPage)


def test_the_log_lies_under_the_map_and_lights_the_land_of_a_line(ui):
    ui.open(raided())
    ui.app.run("log")
    ui.wait_for(lambda: shown(ui).lines)
    ui.press("Home")
    assert "Takes Red's Venezuela from Central America" in ui.text
    assert not ui.spots[PointAtRow(0)].meets(ui.view.board.layout.viewport)
    ui.click(PointAtRow(3))
    assert dimmed(ui, "S1", "A9", "S3") == [False, False, True]
    assert not shown(ui).copied


def test_the_panel_says_whose_seat_is_yours_and_has_examples_only_for_typists(ui):
    game = position({"S1": (0, 9)}, placed="before")
    game.state = game.state._replace(
        players=(game.state.players[0], game.state.players[1]._replace(level="easy"))
    )
    ui.open(game)
    assert "You are Red" in ui.text and "type" not in ui.text.lower()
    ui.press("x", "Escape")
    assert "Type S1A9" in ui.text
    click(ui, "S1")
    ui.point(Pick("S2"))
    assert "Attack Peru from Venezuela." in ui.text


def test_undo_is_on_the_board_and_calling_the_game_is_in_the_menu(ui):
    ui.open(from_here(position({"S1": (0, 9)})))
    click(ui, "COUNT", "S1", Undo())
    assert armies_on(ui.game, "S1") == 9
    ui.app.run("call")
    ui.press("y")
    assert ui.game.over


def test_a_long_mission_is_shown_whole(ui):
    game = position({"S1": (0, 9)}, seats=3, victory="missions")
    mission = Mission(continents=(0, 1), others=1, territories=24, armies=2, either=True)
    game.state = game.state._replace(missions=(mission,) * 3)
    ui.open(game)
    ui.press("Tab")
    assert "Hold N. America, S. America and any other, or 24 lands with 2 each" in ui.text
