from enigma_risk.controllers.actions import Confirm
from enigma_risk.controllers.risk.board.actions import PickCards, TradeBest, TurnCards
from enigma_risk.controllers.risk.pages.choose_board import AddMap, ChooseBoardPage
from enigma_risk.controllers.risk.pages.hello import AskHowMany
from enigma_risk.controllers.risk.pages.new_game import (
    BrowseBoards,
    ChooseGame,
    SeatPlayers,
    ShowOptions,
)
from enigma_risk.controllers.risk.pages.options import Choose
from enigma_risk.models.risk.rules import SETS
from enigma_risk.models.risk.state import Phase
from enigma_risk.storage import saves
from tests.games import armies_on, dealt, grid_map, position
from tests.risk_ui import click, map_drawn, shown


def start_on(ui, path):
    ui.press("Control-2")
    ui.click(AskHowMany(), SeatPlayers(2), BrowseBoards(), AddMap())
    ui.choose_file(path)
    ui.wait_for(lambda: "territories," in ui.text)
    ui.click(Confirm(), Confirm())
    map_drawn(ui)


def test_the_board_game_set_and_single_options(ui):
    ui.press("Control-2", "2")
    ui.click(ChooseGame("Board game"), ShowOptions())
    ui.click(Choose("cards", "fixed"), Confirm(), Confirm())
    assert (len(ui.game.state.board), ui.game.state.rules) == (
        42,
        SETS["board"].rules._replace(cards="fixed"),
    )


def test_help_describes_the_rules_in_force(ui):
    for rules, said, unsaid in [
        ({}, "Only the highest", "# Cards"),
        ({"cards": "fixed"}, "three cavalry 6", "Sets bring"),
        ({"rounds": 7}, "called after round 7", "secret mission"),
        ({"victory": "capitals"}, "First, chance picks", "Conquer the whole board"),
    ]:
        ui.open(position({"S1": (0, 9)}, **rules))
        ui.press("F1")
        text = "\n".join(ui.dialog.paragraphs)
        assert said in text and unsaid.strip("# ") not in text and "[" not in text
        ui.press("Escape")


def test_cards_lie_face_down_until_their_holder_looks_and_one_key_trades(ui):
    ui.open(dealt(position({"U4": (0, 9)}, cards="rising"), "A2 A5 A8"))
    assert ui.places_of(TurnCards())
    down = ui.view.scene.picture().crop((430, 244, 528, 274))
    ui.press("Tab")
    assert ui.places_of(PickCards())
    assert ui.view.scene.picture().crop((430, 244, 528, 274)) != down
    ui.press("asterisk")
    assert "trades a set for 4 armies" in ui.text
    ui.enter("u4 all", "count", "u4 all")
    assert (ui.game.state.player, shown(ui).hand.cards) == (1, ())


def test_a_forced_trade_says_what_is_happening(ui):
    game = position({"U4": (0, 9), "U3": (2, 1)}, seats=3, cards="rising")
    ui.open(dealt(game, "A2 A5 A8", "", "A1 A4 A7"))
    game.replay(["attack U4 U3 666 1"])
    ui.press("Left")
    ui.answer("OK")  # to the news that Green is out
    ui.enter("4")
    assert "You now hold 6 cards, and must trade" in ui.text
    ui.click(TradeBest())
    assert game.state.phase is Phase.PLACE


def test_fortifying_by_clicks_ends_the_turn_with_a_card(ui):
    game = position(
        {"S1": (0, 9), "S2": (0, 1)}, placed="before", fortifying="neighbour", cards="fixed"
    )
    game.state = game.state._replace(conquered=True)
    ui.open(game)
    click(ui, "COUNT", "S1", "S2")
    assert (armies_on(game, "S2"), game.state.player, len(game.state.hands[0])) == (9, 1, 1)
    assert "Yellow counts up" in ui.text


def test_a_map_is_added_played_and_carried_by_its_save(ui, tmp_path, home):
    start_on(ui, grid_map(tmp_path / "Île [x].map", 3))
    click(ui, "AUTO", "AUTO", "DONE", "DONE")
    names = ui.game.state.board.names
    click(ui, names[shown(ui).lit[0]])
    click(ui, names[shown(ui).lit[0]])
    assert ui.game.moves[-1].startswith("attack")
    assert [path.name for path in (home / "maps").rglob("*.map")] == ["Île [x].map"]
    saves.save(ui.game, tmp_path / "game")
    for path in home.rglob("*.map"):
        path.unlink()
    assert saves.restore(tmp_path / "game").state.armies == ui.game.state.armies


def test_a_map_that_cannot_be_played_is_refused_with_its_line(ui, tmp_path):
    path = grid_map(tmp_path / "bad.map", 3)
    path.write_text(path.read_text().replace("t1-1,60,60", "t1-1,sixty,60"))
    ui.press("Control-2", "2", "Down", "Down", "Down", "Return", "a")
    ui.choose_file(path)
    assert isinstance(ui.controller.pages.top, ChooseBoardPage)
    ui.wait_for(lambda: ui.dialog)
    assert "line 11" in ui.dialog_text.lower()


def test_a_large_map_zooms_pans_and_follows_what_is_typed(ui, tmp_path):
    start_on(ui, grid_map(tmp_path / "large.map", 15))
    camera, board = ui.view.board.camera, ui.game.state.board
    ui.press("plus", "plus", "plus")
    before = camera.window
    ui.press("Shift-Right")
    assert camera.window.x > before.x
    before, moves = camera.window, len(ui.game.moves)
    x, y = ui.screen.to_canvas(*camera.viewport.centre)
    ui.screen.event_generate("<Button-1>", x=x, y=y)
    ui.screen.event_generate("<ButtonRelease-1>", x=x + 40, y=y + 40)
    assert camera.window.x < before.x and len(ui.game.moves) == moves
    for land in 0, len(board) - 1:
        ui.press("Escape", *board.names[land])
        assert camera.viewport.holds(*camera.label_box(land).centre)
