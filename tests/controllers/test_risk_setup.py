"""New Game and Quick Start: the named games, the single options, and what is remembered."""

import json

import pytest

from enigma_risk.controllers.actions import Confirm
from enigma_risk.controllers.inputs import Key
from enigma_risk.controllers.risk.controller import RiskController
from enigma_risk.controllers.risk.pages.form import Focus, StepLevel
from enigma_risk.controllers.risk.pages.new_game import (
    ChooseColour,
    ChooseGame,
    ChooseRivals,
    SeatPlayers,
    ShowOptions,
)
from enigma_risk.controllers.risk.pages.options import Choose
from enigma_risk.models.risk.mission import Mission
from enigma_risk.models.risk.named_games import NAMED_GAMES
from enigma_risk.models.risk.rules import SETS, Rules
from enigma_risk.storage import boards, maps
from tests.games import grid_map
from tests.tab_driver import TabDriver

SAMPLE = """{"format": "enigma-risk set-up", "version": 1, "own_board": false, "setup": {
 "board": "world-42", "rules": {"cards": "fixed", "rounds": 9},
 "players": [{"name": "Ada", "colour": "Cyan"}, {"name": "Red", "colour": "Red", "level": "easy"}]
}}"""


def form(*keys):
    tab = TabDriver(RiskController)
    tab.press(*keys)
    return tab


def started(tab):
    tab.click(Confirm())
    return tab.game.start


def test_new_game_starts_as_1986():
    start = started(form("3"))
    assert (start.board.name, start.rules) == SETS["1986"]


@pytest.mark.parametrize("game", NAMED_GAMES, ids=lambda game: game.name)
def test_both_pages_offer_each_named_game(game):
    new, quick = form("4"), form("q")
    for tab in new, quick:
        tab.click(ChooseGame(game.name))
        assert f"game={game.name}" in tab.controller.conditions()
    quick.press(Key.ENTER)
    for start in started(new), quick.game.start:
        assert (start.board.name, start.rules) == (game.board, game.rules)
    assert len(quick.game.start.players) == len(new.game.start.players)


def test_a_mix_that_makes_no_sense_says_why_and_changes_nothing():
    tab = form("2")
    tab.click(ShowOptions(), Choose("victory", "missions"))
    assert "three players or more" in tab.refusal
    tab.press(Key.RIGHT)
    assert tab.snapshot.chosen["victory"] == "capitals"
    quick = form("q")
    quick.click(ChooseGame("Missions"), ShowOptions(), Focus("neutral"))
    quick.press(Key.RIGHT)
    assert "needs just two" in quick.refusal and quick.snapshot.chosen["neutral"] == "no"


def test_another_number_of_players_keeps_the_names_and_drops_a_rule_that_no_longer_fits():
    tab = form("2", *"Ada")
    tab.click(ChooseColour(0, "Green"), ChooseGame("Duel"))
    tab.press(Key.ESCAPE, "3")
    assert tab.snapshot.notice == "A neutral army is for two players. The game is now: Board game."
    start = started(tab)
    assert [player[:2] for player in start.players] == [
        ("Ada", "Green"),
        ("Yellow", "Yellow"),
        ("Red", "Red"),
    ]
    assert start.rules == SETS["board"].rules


@pytest.mark.parametrize("typed, rounds", [("7", 7), ("12", 12), ("9999", 9), ("0", 0)])
def test_any_round_limit_can_be_typed(typed, rounds):
    tab = form("2")
    tab.click(ShowOptions(), Focus("rounds"))
    tab.press(*typed, Key.ENTER)
    assert started(tab).rules == Rules(rounds=rounds)


def test_a_named_game_keeps_a_chosen_map_but_not_another_games_board():
    tab = form("3")
    setup = tab.controller.setups.new
    tab.click(ChooseGame("Short game"), ChooseGame("Capitals"))
    assert setup.board.name == "world-42"
    setup.choose_board(boards.built_in("britain"))
    tab.click(ChooseGame("Short game"), ChooseGame("1986"))
    assert setup.board.name == "britain"


def test_names_seats_board_and_rules_are_remembered_between_runs(tmp_path):
    board = maps.read(grid_map(tmp_path / "grid.map", 4)).board
    board.missions = (Mission((0, 1)),)
    tab = form("3", *"Ada")
    tab.controller.setups.new.choose_board(board)
    tab.click(*[StepLevel(2, -1)] * 2, ChooseColour(1, "Cyan"), ChooseGame("Capitals"))
    first = started(tab)
    later = form("n", Key.ENTER)
    assert [seat.name for seat in later.snapshot.seats] == ["Ada", "", ""]
    assert later.snapshot.rules == first.rules
    later.click(ChooseGame("Missions"))
    second = started(later)
    assert (second.players, second.board.territories) == (first.players, board.territories)
    assert second.board.missions == board.missions


def test_a_quick_start_and_new_game_leave_each_other_alone():
    started(form("3"))
    quick = form("q")
    assert [seat.level for seat in quick.snapshot.seats] == ["person", *["normal"] * 3]
    quick.click(SeatPlayers(5), ChooseRivals("tough"), ChooseGame("Missions"), Focus(0))
    quick.press(*"Ada")
    first = started(quick)
    assert first.players[0][:3] == ("Ada", "Red", "person")
    assert [player.level for player in first.players[1:]] == ["tough"] * 4
    again = form("q", Key.ENTER).game.start
    assert (again.rules, again.players[0]) == (first.rules, first.players[0])
    assert [player[1:3] for player in again.players] == [player[1:3] for player in first.players]
    assert [seat.level for seat in form("q", "6").snapshot.seats[1:]] == ["tough"] * 5
    new = started(form("n", Key.ENTER))
    assert (new.rules, [player.level for player in new.players]) == (Rules(), ["person"] * 3)


def test_a_named_game_seats_as_many_as_it_needs_and_the_next_brings_the_others_back():
    tab = form("4", Key.DOWN, Key.DOWN, Key.DOWN, *"Ada")
    tab.click(ChooseGame("Duel"))
    assert tab.snapshot.notice == "A neutral army is for two players. There are now 2 seats."
    tab.press(Key.LEFT)
    assert [seat.name for seat in tab.snapshot.seats] == ["", "", "", "Ada"]
    tab.press("2")
    tab.click(ChooseGame("Missions"))
    assert len(started(tab).players) == 3


def test_house_rules_lose_only_what_another_number_of_players_rules_out():
    tab = form("3")
    tab.click(ShowOptions(), Choose("victory", "missions"), Choose("cards", "fixed"), Confirm())
    tab.press("2")
    assert started(tab).rules == Rules(cards="fixed")


def test_the_arrows_alone_change_every_row():
    up, down, left, right = Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT
    tab = form("q", down, left, down, right, down, right, *[up] * 6, right, Key.ENTER)
    start = tab.game.start
    assert [player[1:3] for player in start.players] == [
        ("Yellow", "person"),
        ("Red", "tough"),
        ("Green", "tough"),
    ]
    assert start.rules.has_missions


@pytest.mark.parametrize("game", NAMED_GAMES[1:], ids=lambda game: game.name)
def test_a_former_named_game_comes_back_as_todays_but_a_choice_to_deploy_at_once_stays(home, game):
    tab = form("3")
    tab.click(ChooseGame(game.name), ShowOptions(), Choose("deploying", "at-once"), Confirm())
    chosen = started(tab).rules
    assert form("n", Key.ENTER).snapshot.rules == chosen != game.rules
    data = json.loads((path := home / "risk-setup.json").read_text())
    del data["exact_rules"]  # as the earlier releases wrote it
    path.write_text(json.dumps(data))
    assert form("n", Key.ENTER).snapshot.rules == game.rules


def test_version_1_of_the_file_is_read(home):
    home.mkdir(exist_ok=True)
    (home / "risk-setup.json").write_text(SAMPLE)
    start = started(form("n", Key.ENTER))
    assert start.players == (("Ada", "Cyan", "person", ""), ("Red", "Red", "easy", ""))
    assert (start.board.name, start.rules) == ("world-42", Rules(cards="fixed", rounds=9))


@pytest.mark.parametrize(
    "text, told, kept",
    [(SAMPLE.replace("fixed", "marked"), "newer release", True), (SAMPLE[:99], "set aside", False)],
)
def test_a_set_up_that_cannot_be_read_gives_way_to_1986_and_is_not_lost(home, text, told, kept):
    home.mkdir(exist_ok=True)
    (path := home / "risk-setup.json").write_text(text)
    tab = form("2")
    assert started(tab).rules == Rules()
    assert told in tab.services.complaints[0][0]
    assert (path.read_text() == text) == kept
    assert text in [each.read_text() for each in home.glob("risk-setup.json*")]
