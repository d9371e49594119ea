"""The campaign and the battle of the day, in the window."""

import pytest

from enigma_risk.controllers.actions import Confirm, RunCommand
from enigma_risk.controllers.risk.board.actions import Pick
from enigma_risk.controllers.risk.scenarios.briefing import BriefingPage, ShowBriefing
from enigma_risk.controllers.risk.scenarios.campaign import ChooseStage
from enigma_risk.models.risk.state import Phase
from enigma_risk.storage import scenarios
from enigma_risk.views.risk import ega
from tests.risk_ui import map_drawn


def in_sixteen_colours(ui):
    ui.skip_animation()
    colours = {"#{:02X}{:02X}{:02X}".format(*rgb) for _, rgb in ui.view.scene.picture().getcolors()}
    return colours <= set(ega.PALETTE) and not ui.view.scene.captions


def test_the_first_lesson_is_won_by_mouse(ui):
    ui.press("Control-2")
    ui.click(RunCommand("campaign"), ChooseStage(0), Confirm())
    map_drawn(ui)
    assert "AIM Take Ireland 1 of 4 ROUND 1 OF 20" in ui.text and "You are Red, and" in ui.text
    ui.click(ShowBriefing())
    assert "Win by round 2" in ui.text
    ui.click(Confirm())
    ui.click(Pick("I2"), button=3)
    ui.click(Pick("I2"))
    for name in "I1", "I3", "I4":
        ui.click(Pick(name), button=3)
        ui.skip_animation()
    assert ui.game.state.phase is Phase.OVER
    ui.click(Confirm())
    assert in_sixteen_colours(ui) and "plumbing" in ui.text
    ui.press("Return")
    assert in_sixteen_colours(ui) and "2. Castles in Spain" in ui.text


def test_every_briefing_is_shown_whole(ui):
    ui.press("Control-2")
    for scenario in scenarios.campaign():
        ui.controller.pages.push(BriefingPage(ui.controller, scenario, ""))
        ui.controller.refresh()
        assert in_sixteen_colours(ui)
        assert scenario.briefing in ui.text and scenario.remarks["before"] in ui.text


@pytest.mark.parametrize("keys", [["b"], ["b", "Return", "Return"]])
def test_the_battle_of_the_day_is_drawn_by_the_ega(ui, keys):
    ui.press("Control-2", *keys)
    assert in_sixteen_colours(ui) and ("3 rounds" in ui.text or "ROUND 1 OF 3" in ui.text)
