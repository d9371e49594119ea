"""What the board says of the victory in force."""

from random import Random

from enigma_risk.controllers.risk.board.actions import TurnCards
from enigma_risk.models.risk import missions
from enigma_risk.models.risk.moves import Seat
from enigma_risk.views.risk import ega
from tests.games import new_risk, play_on
from tests.risk_ui import map_drawn


def in_round_one(**rules):
    game = new_risk(**rules)
    next(state for state in play_on(game, Random(1), 999) if state.round)
    return game


def test_a_mission_is_on_screen_only_for_its_holder(ui):
    ui.open(game := in_round_one(seats=3, victory="missions"))
    state = game.state
    orders = [missions.describe(state, seat) for seat in state.seats]
    assert "Secret" in ui.text and not any(order in ui.text for order in orders)
    ui.press("Tab")
    assert {order for order in orders if order in ui.view.scene.words} == {orders[state.player]}
    ui.press("Tab")
    for seat in set(state.seats) - {state.player}:
        game.play(Seat(seat + 1, "easy"))
    assert "Secret" in ui.text and not any(order in ui.text for order in orders)


def test_capitals_rounds_and_the_neutral_army_are_shown(ui):
    ui.open(in_round_one(board="britain", victory="capitals", neutral="yes", rounds=8))
    map_drawn(ui)
    assert "ALL 2 CAPITALS WIN Red 1 Yellow 1 8 ROUNDS LEFT" in ui.text and "Neutral" in ui.text


def test_an_empty_board_is_brown_and_asks_for_a_claim(ui):
    ui.app.preferences.choose("colour_aid", True)
    ui.open(new_risk(territories="claimed"))
    map_drawn(ui)
    assert "Claim one of 40" in ui.text
    counts = sorted(ui.view.scene.picture().getcolors(), reverse=True)
    assert ega.UNCLAIMED_INK in ["#{:02X}{:02X}{:02X}".format(*colour) for _, colour in counts[:3]]


def test_a_replay_does_not_offer_to_show_a_mission(ui):
    ui.open(in_round_one(seats=3, victory="missions"))
    ui.app.run("replay")
    ui.press("End")
    assert "Secret in a replay." in ui.text and "Tab or a click" not in ui.text


def test_a_click_on_the_mission_shows_it_while_cards_lie_face_down(ui):
    game = in_round_one(seats=3, victory="missions", cards="rising")
    game.state = game.state.holding((0, 1))
    ui.open(game)
    assert "Secret" in ui.text
    mission, _cards = ui.places_of(TurnCards())
    ui.click(mission)
    assert missions.describe(game.state, game.state.player) in ui.text
