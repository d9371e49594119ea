import pytest

from enigma_risk.controllers.inputs import Key, KeyPress
from enigma_risk.controllers.risk.board.computer_turns import Flow
from enigma_risk.controllers.risk.board.page import BoardPage
from enigma_risk.controllers.risk.board.selection import AwaitingYes, Idle, Selected
from enigma_risk.controllers.risk.controller import RiskController
from enigma_risk.models.risk.moves import Call, Seat
from enigma_risk.models.risk.state import HIDDEN, Phase
from enigma_risk.storage import saves
from tests.games import armies_on, dealt, fault, new_risk, position
from tests.risk_ui import click
from tests.tab_driver import TabDriver


def at(game):
    return TabDriver(RiskController, game)


def against_computer(level="normal"):
    game = position({"S1": (0, 30)}, rest=(1, 3))
    game.play(Seat(1, level))
    return at(game)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("s1e3", "Venezuela does not touch Ukraine"),
        ("s3-f1", "Brazil has only one army"),
        ("s1s2 3", "takes no number"),
        ("y", "Nothing is waiting"),
        ("fly away", "is not a command"),
    ],
)
def test_a_refused_command_says_why(line, reason):
    tab = at(position({"S1": (0, 5), "S3": (0, 1)}))
    tab.enter(line)
    assert reason in tab.refusal
    assert (tab.game.moves, tab.snapshot.line.text) == ([], "")


def test_the_selection_is_one_state_at_a_time():
    tab = at(position({"S1": (0, 9)}))
    s1, states = tab.game.state.board.find("S1"), []
    for spot in "S1", "CALL", "NO", "S1", "S1":
        click(tab, spot)
        states.append(tab.snapshot.selection)
    picked = Selected(s1)
    assert states == [picked, AwaitingYes(Call()), Idle(), picked, Idle()]
    assert tab.game.moves == []


def test_commands_work_on_a_russian_keyboard():
    tab = at(position({"S1": (0, 9)}))
    for key, text in zip("COUNT", "\u0441\u0449\u0433\u0442\u0435", strict=True):
        tab.controller.handle(KeyPress(key, text))
    tab.press(Key.ENTER)
    assert tab.game.moves == ["count"]


def test_arrows_move_the_caret_and_else_change_the_amount():
    tab = at(position({"S1": (0, 30)}))
    tab.enter("count")
    tab.press("1", Key.LEFT, "s")
    assert (tab.snapshot.line.text, tab.snapshot.amount) == ("S1", 1)
    tab.press(Key.RIGHT, Key.RIGHT, Key.RIGHT, Key.ENTER)
    assert tab.game.moves[-1] == "place S1 3"


def test_the_command_line_has_a_history():
    tab = at(position({"S1": (0, 9)}))
    tab.enter("odds s1s2", "odds s1s3", "odds s1s3")
    tab.press("c", Key.UP, Key.UP)
    assert tab.snapshot.line.text == "ODDS S1S2"
    tab.press(Key.DOWN, Key.DOWN)
    assert tab.snapshot.line.text == "C"


def test_a_key_closes_the_list_of_commands_and_begins_one():
    tab = at(position({"S1": (0, 9)}))
    tab.enter("help", "count")
    assert isinstance(tab.page, BoardPage) and tab.game.moves == ["count"]


def test_a_snapshot_holds_no_card_that_lies_face_down():
    tab = at(dealt(position({"U4": (0, 9)}, cards="rising"), "A2 A5 A8", "A1"))
    state = tab.snapshot.state
    assert {*state.pile, *state.hands[0], *state.hands[1]} == {HIDDEN}
    assert not tab.snapshot.hand.best
    tab.press(Key.TAB)
    assert (tab.snapshot.hand.worth, tab.snapshot.state.hands[1]) == (4, (HIDDEN,))


def test_a_held_enter_ends_one_players_re_arranging():
    tab = at(fault("held-enter"))
    before = len(tab.game.moves)
    tab.hold(Key.ENTER)
    assert tab.game.moves[before:] == ["done"]


@pytest.mark.parametrize(("clicks", "rolls"), [(1, 1), (2, 1), (3, 3), (5, 5)])
def test_a_double_click_rolls_once_and_a_run_of_clicks_all_count(clicks, rolls):
    tab = at(position({"S1": (0, 50), "S2": (1, 50)}))
    click(tab, "S1")
    click(tab, "S2", times=clicks)
    assert len(tab.game.moves) == rolls


def test_quick_clicks_place_an_army_each_but_never_the_next_players():
    tab = at(position({"S1": (0, 15)}))
    click(tab, "COUNT")
    click(tab, "S1", times=9)
    assert (armies_on(tab.game, "S1"), tab.game.state.player, tab.refusal) == (20, 1, "")


def test_a_whole_board_game_on_hints_and_skips():
    tab = TabDriver(RiskController)
    tab.press("q", "e", Key.ENTER)
    while not tab.game.over:
        before = len(tab.game.moves)
        if tab.controller.client.computers_turn:
            tab.press(Key.ENTER)
            tab.services.advance(1)
        else:
            tab.enter("hint", "")
        assert len(tab.game.moves) > before, tab.refusal
    assert any(move.startswith("trade") for move in tab.game.moves)


def test_computers_wait_while_paused_hidden_or_asked_a_question():
    tab = TabDriver(RiskController)
    tab.press("2", Key.TAB, Key.DOWN, Key.TAB, Key.TAB, Key.ENTER, Key.ENTER)
    game = tab.game
    tab.wait_for(lambda: game.state.round)
    for rest, resume in (
        (lambda: tab.press(" "), lambda: tab.press(" ")),
        (lambda: tab.controller.set_active(False), lambda: tab.controller.set_active(True)),
        (lambda: tab.enter("call"), lambda: tab.enter("n")),
        (lambda: tab.enter("help"), lambda: tab.press(Key.ESCAPE)),
    ):
        rest()
        moves = len(game.moves)
        tab.services.advance(5)
        assert len(game.moves) == moves
        assert saves.rebuild(saves.snapshot(game)).state == game.state
        resume()
        tab.services.advance(1)
        assert len(game.moves) > moves


def test_skipping_leaves_the_window_time_to_paint(monkeypatch):
    """Tk paints only while no timer is overdue."""
    tab = TabDriver(RiskController)
    tab.press("2", Key.TAB, Key.DOWN, Key.TAB, Key.TAB, Key.ENTER, Key.ENTER)
    services = tab.services
    monkeypatch.setattr("time.monotonic", lambda: services.now)
    tab.game.observe(lambda _: setattr(services, "now", services.now + 0.004))  # thinking
    tab.press(Key.ENTER)
    before = len(tab.game.moves)
    services.timers.pop(min(services.timers))()
    assert len(tab.game.moves) > before + 1
    assert min(services.timers)[0] > services.now


def test_a_computers_moves_are_not_undone():
    tab = against_computer()
    tab.press(Key.ENTER)
    tab.services.advance(1)
    assert (tab.game.state.player, tab.controller.computers.flow) == (1, Flow.PACED)
    tab.enter("undo")
    assert "that move was Red's" in tab.refusal


@pytest.mark.parametrize("lines", [["count"], ["call", "count"]])
def test_a_persons_order_is_refused_in_a_computers_turn(lines):
    tab = against_computer()
    tab.enter(*lines)
    assert "It is Red's turn" in tab.refusal
    assert tab.game.state.phase is Phase.ATTACK


def test_no_move_can_be_made_in_a_replay():
    game = at(new_risk()).game
    tab = TabDriver(RiskController)
    tab.controller.watch(game)
    tab.enter("auto")
    click(tab, "AUTO")
    assert (len(game.moves), tab.snapshot.position) == (1, 1)
