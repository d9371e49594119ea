import pytest

from enigma_risk.controllers.risk import pacer
from enigma_risk.models.risk.rules import SETS
from enigma_risk.models.risk.state import Phase
from enigma_risk.storage import saves
from tests.games import armies_on, position


@pytest.fixture
def brisk(monkeypatch):
    monkeypatch.setitem(pacer.PACES, "normal", 0.01)


def idle(ui, seconds=0.1):
    waited = []
    ui.app.after(seconds, lambda: waited.append(True))
    ui.wait_for(lambda: waited)


def test_a_quick_start_takes_two_actions(ui):
    ui.press("Control-2", "q", "h")
    assert [player.level for player in ui.game.state.players] == ["person", "hard", "hard", "hard"]


def test_a_quick_start_shows_its_rules_and_offers_the_other_set(ui):
    ui.press("Control-2", "q")
    assert "Rules: 1986" in ui.text
    ui.click("R")
    assert "Rules: board game" in ui.text
    ui.press("n")
    assert (ui.game.state.board.name, ui.game.state.rules) == SETS["board"]


def test_a_person_can_play_a_whole_game_on_hints_and_skips(ui):
    ui.press("Control-2", "q", "e")
    while not ui.game.over:
        if pacer.computers_turn(ui.game):
            ui.press("Return")
            ui.wait_for(lambda: not pacer.computers_turn(ui.game))
        else:
            before = len(ui.game.moves)
            ui.click("HINT")
            assert "Hint: " in " ".join(ui.view.scene.words) or "Hint: " in ui.text
            ui.press("Return")
            assert len(ui.game.moves) > before, ui.controller.refusal
    assert len(ui.game.state.winners) == 1


def test_computers_alone_play_on_and_can_be_paused_saved_and_hidden(ui, brisk):
    ui.press("Control-2", "2", "Tab", "Down", "Tab", "Tab", "Return", "Return")
    assert [player.level for player in ui.game.state.players] == ["easy", "normal"]
    game = ui.game
    for rest, resume in (" ", " "), ("Control-1", "Control-2"):
        moves = len(game.moves)
        ui.wait_for(lambda moves=moves: len(game.moves) > moves + 2)
        ui.press(rest)
        moves = len(game.moves)
        idle(ui)
        assert len(game.moves) == moves
        assert saves.rebuild(saves.snapshot(game)).state == game.state
        ui.press(resume)
    ui.press("Return")
    ui.wait_for(lambda: game.over, 60)


def test_a_computer_takes_over_a_seat_and_its_moves_are_not_undone(ui, brisk):
    ui.open(position({"S1": (0, 30)}, rest=(1, 3)))
    ui.click("SEATS", "0=normal", "start")
    ui.wait_for(lambda: ui.game.state.player == 1)
    ui.enter("undo")
    assert "a computer has moved" in ui.text


def test_a_persons_order_is_refused_in_a_computers_turn(ui):
    ui.open(position({"S1": (0, 30)}))
    ui.enter("seats")
    ui.press("Right", "Return", "Return", "Return", " ")
    moves = len(ui.game.moves)
    ui.enter("count")
    assert "It is Red's turn" in ui.text and "Paused" in ui.text
    assert len(ui.game.moves) == moves


def test_blitz_stops_at_the_number_to_keep_and_sums_up(ui):
    ui.open(position({"S1": (0, 40), "S2": (1, 500)}))
    ui.enter("blitz s1 s2 10")
    won = 500 - armies_on(ui.game, "S2")
    assert f"{30 + won} rolls: S1 loses 30, S2 loses {won}." in ui.text
    ui.click("S1", "Right", "Right", "BLITZ", "S2")
    assert armies_on(ui.game, "S1") == 3


def test_a_right_click_blitzes(ui):
    ui.open(position({"S1": (0, 90), "S2": (1, 5)}))
    ui.click("S1")
    ui.click("S2", button=3)
    assert (ui.game.state.phase, ui.game.moves[-1][:5]) == (Phase.MOVE_IN, "blitz")


def test_odds_show_before_an_attack_unless_switched_off(ui):
    ui.open(position({"S1": (0, 11), "S2": (1, 5), "A1": (0, 9999), "R4": (1, 8900)}))
    ui.press(*"s1s2")
    assert "Odds 87%" in ui.text
    ui.press("Escape")
    ui.click("A1")
    ui.point("R4")
    assert "Odds about" in ui.text
    ui.app.preferences.choose("odds", False)
    assert "Odds" not in ui.text
    ui.enter("odds s1s2")
    assert "Odds 87%" in ui.text


def test_the_command_line_has_a_history(ui):
    ui.open(position({"S1": (0, 9)}))
    ui.enter("odds s1s2", "odds s1s3", "odds s1s3")
    line = ui.controller.prompt.line
    ui.press("c", "Up", "Up")
    assert line.text == "odds s1s2"
    ui.press("Down", "Down")
    assert line.text == "c"
