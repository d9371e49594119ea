"""Teams and marks, as the window shows them."""

from enigma_risk.controllers.risk.board.actions import MarkLand
from enigma_risk.views.risk.ega import BLACK, BLUE, RED
from tests.games import from_here, position
from tests.risk_ui import click, pixels


def test_allies_share_a_banner_and_a_mark_is_made_by_mouse(ui):
    lands = {"A2": (0, 5), "R2": (2, 5), "F3": (3, 5)}
    game = position(lands, 4, teams=2)
    people = game.state.players
    players = (people[0], *(each._replace(level="easy") for each in people[1:]))
    game.state = game.state._replace(players=players)
    ui.open(from_here(game))
    for name, paper, other in ("A2", RED, BLUE), ("R2", RED, BLUE), ("R6", BLUE, RED):
        assert pixels(ui, paper, name) > 30 > pixels(ui, other, name)
    assert "Team 1: 2" in ui.text
    before = pixels(ui, BLACK, "R6", margin=12)
    click(ui, MarkLand(), "R6")
    assert pixels(ui, BLACK, "R6", margin=12) > before + 100
    assert "Marked: " in ui.text


def test_the_recap_does_not_blame_an_ally_for_retaking_your_land(ui):
    lands = {"S4": (0, 1), "U1": (0, 9), "S2": (1, 9), "S3": (2, 60), "F3": (3, 5)}
    ui.open(from_here(position(lands, 4, teams=2, placed="before", reinforcements="territories")))
    ui.enter("END", "S2 ALL", "BLITZ S2S4", "3", "END")
    ui.enter("S3 ALL", "BLITZ S3S4", "3", "END", "F3 ALL", "END")
    ui.skip_animation()
    assert "Retook your Argentina from the enemy." in ui.text
