from enigma_risk.controllers.actions import Confirm
from enigma_risk.controllers.risk.board.actions import AdjustAmount, Pick
from enigma_risk.controllers.risk.board.command_line import EnterLine
from enigma_risk.controllers.risk.board.computer_turns import Skip
from enigma_risk.controllers.risk.pages.form import StepLevel
from enigma_risk.controllers.risk.pages.new_game import ChooseGame
from enigma_risk.models.risk.rules import SETS
from enigma_risk.models.risk.state import Phase
from tests.games import armies_on, position
from tests.risk_ui import click


def test_a_quick_start_takes_three_keys(ui):
    ui.press("Control-2", "q", "h", "Return")
    assert [player.level for player in ui.game.state.players] == ["person", "hard", "hard", "hard"]


def test_a_quick_start_begins_with_the_board_game_and_offers_the_others(ui):
    ui.press("Control-2", "q", "Return")
    assert (ui.game.state.board.name, ui.game.state.rules) == SETS["board"]
    ui.controller.open(None)
    ui.press("q")
    ui.click(ChooseGame("Duel"))
    assert "There are now 2 seats" in ui.text
    ui.click(Confirm())
    assert (len(ui.game.state.seats), ui.game.state.rules.has_neutral) == (2, True)


def test_a_person_can_play_on_hints_and_skips(ui):
    """The controller's tests take such a game to its end."""
    ui.press("Control-2", "q", "e", "Return")
    while ui.game.state.round < 4:
        if ui.controller.client.computers_turn:
            ui.click(Skip())
            ui.wait_for(lambda: not ui.controller.client.computers_turn)
        else:
            before = len(ui.game.moves)
            click(ui, "HINT")
            assert "Hint: " in ui.text
            ui.click(EnterLine())
            assert len(ui.game.moves) > before, ui.controller.refusal


def test_a_seat_is_handed_to_a_computer_by_mouse(ui):
    ui.open(position({"S1": (0, 30)}))
    click(ui, "SEATS", StepLevel(1, 1), StepLevel(1, 1), Confirm())
    assert "The normal computer takes over from Yellow" in ui.text


def test_blitz_stops_at_the_number_to_keep_and_sums_up(ui):
    ui.open(position({"S1": (0, 40), "S2": (1, 500)}))
    ui.enter("blitz s1 s2 10")
    won = 500 - armies_on(ui.game, "S2")
    assert f"{30 + won} rolls: Venezuela loses 30, Peru loses {won}." in ui.text
    click(ui, "S1", "BLITZ", AdjustAmount(-1), AdjustAmount(-1), "S2")
    assert armies_on(ui.game, "S1") == 3


def test_a_right_click_blitzes(ui):
    ui.open(position({"S1": (0, 90), "S2": (1, 5)}))
    click(ui, "S1")
    click(ui, "S2", button=3)
    assert (ui.game.state.phase, ui.game.moves[-1][:5]) == (Phase.MOVE_IN, "blitz")


def test_odds_show_before_an_attack_unless_switched_off(ui):
    ui.open(position({"S1": (0, 11), "S2": (1, 5), "A1": (0, 9999), "R4": (1, 8900)}))
    ui.press(*"s1s2")
    assert "87% to win, with some 7 armies left" in ui.text
    ui.press("Escape")
    click(ui, "A1")
    ui.point(Pick("R4"))
    assert "About" in ui.text
    ui.app.preferences.choose("odds", False)
    assert "to win" not in ui.text
    ui.enter("odds s1s2")
    assert "87% to win, with some 7 armies left" in ui.text
