"""What New Game starts, what a seed does to it, and how a replay steps."""

from datetime import date

import pytest

from enigma_risk.controllers.enigma.controller import EnigmaController
from enigma_risk.controllers.enigma.pages.daily import DailyPage
from enigma_risk.controllers.inputs import Key
from enigma_risk.models.chance import Chance
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.moves import GiveUp
from enigma_risk.models.enigma.rules import Rules
from enigma_risk.models.enigma.state import State
from tests.enigma_games import pulled, tab_after
from tests.tab_driver import TabDriver


def test_new_game_restarts_free_play_with_its_rules_unless_the_title_is_in_view():
    game = Enigma(State(True, length=6, rules=Rules(colours=5, strict=True)), Chance(2))
    tab = TabDriver(EnigmaController, game)
    tab.controller.new_game()
    assert tab.game is not game
    assert tab.game.start == game.start
    next(item for item in tab.controller.menu() if item and item.name == "title").action()
    tab.controller.new_game()
    assert tab.game.state.campaign


def test_new_game_keeps_a_days_one_attempt_and_then_offers_practice():
    tab = TabDriver(EnigmaController, Enigma.of_the_day("1996-06-28"))
    attempt = tab.game
    tab.controller.new_game()
    assert isinstance(tab.page, DailyPage)
    assert (tab.game, tab.snapshot.chosen.on) == (attempt, date(1996, 6, 28))
    tab.press(Key.ENTER, *attempt.state.code, " ")
    tab.controller.new_game()
    assert (tab.game.state.practice, tab.game.state.day) == (True, "1996-06-28")


@pytest.mark.parametrize("last", ["code", "resign"])
def test_the_calendar_replays_a_finished_day(last):
    tab = TabDriver(EnigmaController, Enigma.of_the_day("1996-06-28"))
    tab.press(*"llrrg ")
    if last == "code":
        tab.press(*tab.game.state.code, " ")
    else:
        tab.game.play(GiveUp())
    tab.press(Key.ENTER, "r", Key.END)
    assert tab.snapshot.state == tab.game.state


def test_new_game_turns_the_tables_again_after_asking():
    tab = TabDriver(EnigmaController)
    tab.press("m", "5", "t")
    tab.wait_for(lambda: tab.snapshot.tables.guess)
    tab.press("2", "1")
    tab.controller.new_game()
    assert tab.page.headline == "Leave this game?"
    tab.press("a")
    assert (tab.snapshot.tables.lights, tab.snapshot.tables.rows, tab.game) == (5, (), None)


@pytest.mark.parametrize("keys", [("m", "5", Key.ENTER), ("n", Key.ENTER)])
def test_a_date_as_the_seed_does_not_draw_that_days_code(keys):
    codes = set()
    for _ in range(2):
        tab = TabDriver(EnigmaController, seed=19960628)
        tab.services.seed = 19960628
        tab.press(*keys)
        codes.add(tab.game.state.code)
        assert tab.game.state.seeded
    (code,) = codes
    daily = TabDriver(EnigmaController, Enigma.of_the_day("1996-06-28")).game.state.code
    assert not daily.startswith(code)


def test_a_replay_steps_and_plays_by_rows():
    tab = tab_after("screen RGY", *pulled("LLL"), *pulled("DDD"), *pulled("PPP"))
    tab.controller.watch(tab.game)
    tab.press(Key.RIGHT, Key.RIGHT, Key.LEFT)
    assert (len(tab.snapshot.state.rows), tab.snapshot.state.guess) == (1, "")
    tab.press(Key.RIGHT, shift=True)
    assert tab.snapshot.state.guess == "D"
    tab.press(" ")
    tab.services.advance(1.3)
    assert (len(tab.snapshot.state.rows), tab.snapshot.state.guess) == (2, "")
