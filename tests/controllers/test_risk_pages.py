from enigma_risk.controllers.actions import Confirm
from enigma_risk.controllers.inputs import Key
from enigma_risk.controllers.risk.board.page import BoardPage
from enigma_risk.controllers.risk.controller import RiskController
from enigma_risk.controllers.risk.pages.choose_board import ChooseBoardPage
from enigma_risk.controllers.risk.pages.ending import ResultPage, StatisticsPage
from enigma_risk.controllers.risk.pages.hello import HelloPage, HowManyPage
from enigma_risk.controllers.risk.pages.new_game import BrowseBoards, ChooseColour, NewGamePage
from tests.games import grid_map, new_risk, position
from tests.tab_driver import TabDriver


def pages_after(tab, *keys):
    return [(tab.press(key), type(tab.page))[1] for key in keys]


def test_escape_goes_back_a_page_at_a_time_and_loses_nothing():
    tab = TabDriver(RiskController)
    tab.press("2", *"Ada")
    tab.click(BrowseBoards())
    assert isinstance(tab.page, ChooseBoardPage)
    assert pages_after(tab, *[Key.ESCAPE] * 4) == [NewGamePage, HowManyPage, HelloPage, HelloPage]
    tab.press("2")
    assert tab.snapshot.name.text == "Ada"


def test_escape_from_a_new_game_returns_to_the_running_one():
    tab = TabDriver(RiskController, position({"S1": (0, 9)}))
    tab.enter("seats")
    tab.controller.new_game()
    tab.press("9")
    assert "2 to 6 players" in tab.refusal
    assert pages_after(tab, Key.ESCAPE) == [BoardPage]


def test_a_name_is_edited_in_the_middle_and_the_arrows_go_on_to_colours():
    tab = TabDriver(RiskController)
    tab.press("2", *"Aa", Key.LEFT, "d", Key.RIGHT, Key.RIGHT)
    assert [seat[:2] for seat in tab.snapshot.seats] == [("Ada", "Yellow"), ("", "Red")]


def test_duplicate_and_overlong_names_are_refused_and_a_taken_colour_is_swapped():
    tab = TabDriver(RiskController)
    tab.press("2")
    tab.enter("Ada", "ADA", "")
    assert tab.game is None and "Two players are called" in tab.refusal
    tab.click(ChooseColour(1, "Red"))
    tab.press(*"m" * 18)
    assert "at most 20 characters" in tab.refusal
    tab.click(Confirm())
    players = [player[:2] for player in tab.game.state.players]
    assert players == [("Ada", "Yellow"), ("ADA" + "m" * 17, "Red")]


def test_a_map_is_added_previewed_and_chosen(tmp_path):
    tab = TabDriver(RiskController)
    tab.services.chosen_file = grid_map(tmp_path / "grid.map", 3)
    tab.press("2")
    tab.click(BrowseBoards())
    tab.press("a")
    tab.wait_for(lambda: tab.snapshot.preview)
    tab.press(Key.ENTER, Key.ENTER)
    assert len(tab.game.state.board) == 9


def test_seats_change_only_when_the_form_is_submitted():
    tab = TabDriver(RiskController, position({"S1": (0, 9)}))
    for last, moves in (Key.ESCAPE, []), (Key.ENTER, ["seat 2 hard"]):
        tab.enter("seats")
        tab.press(Key.DOWN, Key.LEFT, Key.ENTER, last)
        assert tab.game.moves == moves


def test_a_held_enter_stops_at_the_result():
    tab = TabDriver(RiskController, new_risk())
    tab.enter("auto", "auto", "done", "done", "call", "y")
    tab.hold(Key.ENTER)
    assert isinstance(tab.page, ResultPage)
    assert pages_after(tab, Key.ENTER, Key.ENTER, Key.ESCAPE) == [
        StatisticsPage,
        ResultPage,
        HelloPage,
    ]
