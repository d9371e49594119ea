"""Buttons and their keys. Whenever the driver reads a page, it holds it to `tests/buttons.py`."""

from random import Random

import pytest

from enigma_risk.controllers.actions import Cancel, Close, Confirm
from enigma_risk.controllers.enigma.pages.more_games import MoreGamesPage, ShowPuzzles
from enigma_risk.controllers.enigma.pages.title import TitlePage
from enigma_risk.controllers.risk.board.actions import No
from enigma_risk.models.risk.moves import Call
from enigma_risk.views.button_keys import ButtonKeys, Mark
from enigma_risk.views.enigma import mac
from enigma_risk.views.scene import Scene
from tests import buttons
from tests.games import new_enigma, played
from tests.pictures import risk_in_play

DIALOGS = "Control-comma Escape Control-o b Escape Control-S Tab Tab Tab n Escape Escape F1 Escape"


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))


def tour(ui, keys):
    """The kinds of page that were seen."""
    seen = set()
    for key in keys.split():
        ui.press(key)
        ui.skip_animation()
        seen.add(type(ui.controller.front).__name__)
    return seen


def test_enigmas_pages_and_dialogs(ui):
    seen = tour(ui, "d b f Escape m p b f s c Escape t e Escape Escape b Return Return")
    seen |= tour(ui, "r Escape q a v Return Return Return Return")
    ui.open(played(new_enigma(), Random(1), 9))
    seen |= tour(ui, f"Control-r d {DIALOGS}")
    assert {"DailyPage", "PuzzlesPage", "TablesPage", "ReviewPage", "Prompt"} <= seen


def test_risks_pages_and_dialogs(ui):
    seen = tour(ui, "Control-2 j Escape q b b o Escape Escape n 3 Escape Escape")
    seen |= tour(ui, "a Return b b b Escape")
    ui.open(risk_in_play())
    ui.skip_animation()
    assert ui.view.scene.keys.marks[No()] == Mark("STOP", "N")
    seen |= tour(ui, f"question Escape Control-r d {DIALOGS}")
    ui.game.play(Call())
    seen |= tour(ui, "Return g Escape l Escape c Escape m")
    assert {
        "BriefingPage",
        "OptionsPage",
        "ResultPage",
        "LogPage",
        "HelloPage",
        "FileDialog",
    } <= seen


@pytest.mark.parametrize(
    ("label", "action", "right", "fault"),
    [
        ("Puzzles (P)", ShowPuzzles(), 600, "Puzzles (P) has its key in brackets"),
        ("Shut", Close(), 600, "Shut has no key"),
        ("Play", Confirm(), 400, "Play is the default, and not at the right"),
    ],
)
def test_a_new_page_that_breaks_a_rule_is_found_out(ui, label, action, right, fault):
    page = MoreGamesPage(ui.controller)
    scene = Scene((640, 480), ButtonKeys(page))
    mac.button(scene, "Back", 500, 400, Cancel(), None)
    mac.button(scene, label, right, 400, action, None)
    assert list(buttons.faults(scene, page)) == [fault]


def test_the_close_box_puts_the_game_away_and_continue_brings_it_back(ui):
    ui.press("Return", "Return", "r")
    assert "Colour-blind?" in ui.text
    ui.click(Close())
    assert isinstance(ui.controller.front, TitlePage) and "Continue" in ui.text
    ui.press("Return", "g")
    assert ui.game.state.guess == "RG"
