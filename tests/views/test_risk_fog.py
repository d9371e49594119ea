"""Fog in the window: how it looks, and that pictures and sounds tell no more than a view."""

from random import Random

import pytest

from enigma_risk.controllers.risk.board.actions import Pick, ShowSeats, TurnCards
from enigma_risk.controllers.risk.pages.replay import ChangeSight
from enigma_risk.models.risk.players import PERSON
from enigma_risk.views.risk.ega import BROWN, LIGHT_RED, YELLOW
from tests.fogged import at_turn, hidden_round, in_fog, three_corners, twins
from tests.risk_ui import click, pixels

ALONE = PERSON, *["easy"] * 5


def picture(ui):
    ui.skip_animation()
    return ui.view.scene.picture().tobytes()


@pytest.mark.parametrize(
    ("board", "options"),
    [("world-42", {"victory": "capitals"}), ("world-40", {"victory": "missions", "teams": 3})],
)
def test_pictures_and_sounds_are_the_same_whatever_the_fog_hides(ui, monkeypatch, board, options):
    levels = ALONE[:3] * 2 if "teams" in options else ALONE
    game, random, noticed = at_turn(in_fog(2, levels, board, **options), 1, 3), Random(1), []
    ui.press("Control-2")
    for twin in (pair := twins(game, 0, random)):
        seen = []
        monkeypatch.setattr(ui.view.timeline, "sound", lambda *cue, seen=seen: seen.append(cue))
        monkeypatch.setattr(ui.controller.computers, "follow", lambda *_, **__: None)
        monkeypatch.setattr(ui.view, "_ask_caret", lambda: True)
        ui.open(twin)
        assert hidden_round(twin, 0, random)
        for spot in (
            ShowSeats(1),
            Pick(twin.state.board.names[twin.state.seen_by(0).armies.index(-1)]),
        ):
            ui.point(spot)
            seen.append(picture(ui))
        ui.enter("log")
        ui.wait_for(lambda: ui.controller.front.snapshot().lines)
        noticed.append([*seen, picture(ui)])
    assert pair[0].moves != pair[1].moves
    assert noticed[0] == noticed[1]


def test_what_was_last_seen_is_dimmed_and_dated(ui):
    game = three_corners(ALONE[:3], turn=1, armies={"A5": 9, "E1": 1})
    game.replay([f"place S4 {game.state.reserve}", "attack A5 E1 654 1", "occupy 8", "count"])
    game.replay(["done", "draw A1"])
    game.replay([f"place R2 {game.state.reserve}", "count", "done"])
    ui.open(game)
    ui.point(Pick("A5"))
    assert "Last seen in round 1: Yellow, 6 armies" in ui.text
    assert pixels(ui, BROWN, "A5", margin=3) and not pixels(ui, YELLOW, "A5", margin=3)
    assert not pixels(ui, BROWN, "A7", margin=3)


def test_the_cover_and_the_final_replay_by_mouse(ui):
    ui.open(three_corners())
    assert "look away" in ui.text and not pixels(ui, LIGHT_RED, "U3", margin=3)
    click(ui, TurnCards())
    assert pixels(ui, LIGHT_RED, "U3", margin=3)
    ui.enter("u1 all", "call", "y")
    ui.controller.watch(ui.game)
    assert pixels(ui, YELLOW, "A7", margin=3)
    click(ui, ChangeSight())
    assert "view: red" in ui.text.lower() and not pixels(ui, YELLOW, "A7", margin=3)


def test_a_game_that_is_called_in_the_turn_that_it_began_with_has_graphs(ui):
    ui.open(three_corners([PERSON, "easy", "easy"]))
    ui.enter("call")
    ui.press("y", "space", "g")
    ui.wait_for(lambda: "TERRITORIES" in ui.text)
