"""Going on with a game of Enigma, through the real window."""

from enigma_risk.controllers.actions import Confirm
from enigma_risk.controllers.dialogs.listing import SelectRow
from enigma_risk.controllers.enigma.machine.page import MachinePage
from enigma_risk.controllers.enigma.pages.more_games import ContinueFreePlay
from enigma_risk.controllers.enigma.pages.story import EndingPage
from enigma_risk.controllers.enigma.pages.title import TitlePage
from enigma_risk.storage.scores import SCORES
from tests.enigma_games import broken, enigma_after
from tests.games import lose
from tests.records import all_records


def at_the_machine(ui):
    ui.wait_for(lambda: isinstance(ui.controller.pages.top, MachinePage))
    return ui.game.summary.kind, ui.game.state.guess


def test_each_kind_of_game_stays_in_progress_and_the_title_continues_it(launch):
    ui = launch()
    assert "Continue" not in ui.text
    ui.press("Return", "Return", "r")
    for keys, colour in ("d", "g"), ("m", "y"):
        ui.app.run("title")
        ui.press(keys, "Return")
        at_the_machine(ui)
        ui.press(colour)
    ui.close()

    ui = launch()
    for kind, lit in ("Campaign", "R"), ("Code of the Day", "G"), ("Free Play", "Y"):
        ui.wait_for(lambda: "one of 3 games" in ui.text)
        ui.click(Confirm())
        ui.click(SelectRow([kind in row.title for row in ui.dialog.rows].index(True)), times=2)
        assert at_the_machine(ui) == (kind, lit)
        ui.app.run("title")
    ui.wait_for(lambda: "one of 3 games" in ui.text)
    ui.press("n")
    assert "Leave the campaign" in ui.dialog_text
    ui.answer("Cancel")
    ui.press("d", "Return")
    assert at_the_machine(ui) == ("Code of the Day", "G")
    ui.app.run("more-games")
    ui.wait_for(lambda: ContinueFreePlay() in ui.spots)
    ui.click(ContinueFreePlay())
    assert at_the_machine(ui) == ("Free Play", "Y")


def test_a_loss_in_the_first_chapter_leads_to_a_campaign_that_can_enter_the_hall(ui):
    ui.press("Return", "Return")
    for _ in range(2):
        lose(ui)
        assert "You may try again." in ui.text
        ui.enter("", "", "")
        assert "a new campaign begins" in ui.text
        ui.click(Confirm())
        assert at_the_machine(ui) == ("Campaign", "")
        assert (ui.game.state.screen, ui.game.state.retries) == (1, 0)
        assert "You left off" not in ui.text
    assert len(all_records(SCORES)) == 2


def test_a_lost_campaign_goes_on_from_its_chapters_start(ui):
    ui.open(enigma_after(*broken(3), "screen RGYD"))
    lose(ui)
    assert "start of this chapter" in ui.text
    ui.enter("", "Ada", "")
    assert "marked “went on”" in ui.text
    ui.click(Confirm())
    assert (ui.game.state.screen, ui.game.state.retries) == (4, 1)
    while not isinstance(page := ui.controller.pages.top, EndingPage):
        ui.enter(ui.game.state.code if isinstance(page, MachinePage) else "")
    ui.press("Return")
    assert "went on" in ui.text
    ui.enter("", "")
    assert isinstance(ui.controller.pages.top, TitlePage)
    assert [(score.name, score.won) for score in all_records(SCORES)] == [("Ada", True)]
