"""One gesture does one thing, in the real window."""

import pytest

from enigma_risk.controllers.actions import Action, Repeat, RunCommand
from enigma_risk.controllers.inputs import Key
from enigma_risk.controllers.risk.board.actions import Describe
from enigma_risk.controllers.risk.setup import Setups
from enigma_risk.controllers.text_field import Select
from enigma_risk.models.risk.moves import Seat
from enigma_risk.models.risk.state import Phase
from enigma_risk.views.risk.board.camera import Zoom
from tests.games import dealt, fault, from_here, new_risk, position
from tests.risk_ui import click, map_drawn
from tests.tab_driver import key_press

NOT_BUTTONS = Select | Describe | RunCommand  # or else they open a dialog of the system's
BOARD_GAME = {"placed": "before", "fortifying": "neighbour", "cards": "rising"}


def at_war(*hands):
    lands = {"S1": (0, 40), "S3": (0, 5), "S2": (1, 40), "A9": (1, 1)}
    return from_here(dealt(position(lands, **BOARD_GAME), *hands))


def against_computer():
    game = at_war()
    game.play(Seat(1, "easy"))
    return game


def must_trade():
    game = at_war("A1 A2 A3 A4 A5")
    game.state = game.state._replace(phase=Phase.TRADE)
    return from_here(game)


# For each phase and page: a game, and what to type there.
SITUATIONS = {
    "hello": (lambda: None, ""),
    "quick start": (lambda: None, "q"),
    "options": (lambda: None, "qo"),
    "how many": (lambda: None, "n"),
    "new game": (lambda: None, "2"),
    "claim": (lambda: new_risk(territories="claimed"), ""),
    "capital": (lambda: new_risk(victory="capitals"), "auto;auto;done;done;hint;;"),
    "deploy": (new_risk, ""),
    "arrange": (new_risk, "auto;auto;"),
    "last to arrange": (new_risk, "auto;auto;done;"),
    "attack": (lambda: at_war("A2 A5 A8"), ""),
    "cards": (lambda: at_war("A2 A5 A8"), "cards;"),
    "cards picked": (lambda: at_war("A2 A5 A8"), "cards;123"),
    "hint": (at_war, "hint;"),
    "selected": (at_war, "s1;"),
    "aiming a blitz": (at_war, "s1;blitz;"),
    "again": (at_war, "s1s2;"),
    "move in": (at_war, "blitz s1a9;"),
    "trade": (must_trade, ""),
    "place": (lambda: from_here(position({"S1": (0, 40)})), "count;"),
    "fortify": (at_war, "count;"),
    "fortify from": (at_war, "count;s1;"),
    "calling": (at_war, "call;"),
    "computer": (against_computer, " "),
    "seats": (at_war, "seats;"),
    "commands": (at_war, "help;"),
    "over": (at_war, "call;y;"),
    "result": (new_risk, "auto;auto;done;done;call;y;;"),
    "statistics": (new_risk, "auto;auto;done;done;call;y;;;"),
}


@pytest.mark.parametrize("situation", SITUATIONS)
def test_a_double_click_on_any_button_does_what_one_click_does(ui, no_pixels, situation):
    make, typed = SITUATIONS[situation]
    ui.app.preferences.choose("animation", "off")
    ui.app.window.show("risk")
    performed, perform = [], ui.controller.perform
    ui.controller.perform = lambda action: (performed.append(action), perform(action))

    def arrive():
        ui.app.dialogs.dismiss(*ui.app.dialogs.stack)
        ui.controller.setups = Setups(ui.app.complain)  # a form keeps what was last clicked in it
        ui.controller.open(make())
        for key in typed:  # without Tk, which would paint each page on the way
            ui.controller.handle(key_press(Key.ENTER if key == ";" else key))
        ui.settle()

    arrive()
    buttons = [spot for spot in ui.spots if not isinstance(spot, NOT_BUTTONS)]
    assert buttons
    for button in buttons:
        if button not in ui.spots or ui.game:
            arrive()
        performed.clear()
        ui.click(button, times=2)
        first, *rest = performed
        assert isinstance(first, Action)
        assert rest == ([first] if first.repeat is Repeat.ALWAYS else []), button


def test_a_double_click_on_count_stops_at_fortifying(ui):
    ui.open(fault("double-click-count"))
    click(ui, "COUNT", times=2)
    assert ui.game.state.phase is Phase.FORTIFY


@pytest.mark.parametrize(
    "gesture", [lambda ui: ui.hold("Return"), lambda ui: click(ui, "DONE", times=2)]
)
def test_one_gesture_passes_one_players_re_arranging(ui, gesture):
    ui.open(fault("held-enter"))
    before = len(ui.game.moves)
    gesture(ui)
    assert ui.game.moves[before:] == ["done"]


def test_scrolling_sideways_pans(ui):
    ui.open(fault("crowded"))
    camera = map_drawn(ui)
    ui.click(Zoom(1))
    chart, before = camera.chart, camera.window
    x, y = ui.screen.to_canvas(*camera.viewport.centre)
    ui.screen.event_generate("<Shift-MouseWheel>", delta=-120, x=x, y=y)
    assert (camera.chart, camera.window.y) == (chart, before.y)
    assert camera.window.x > before.x
