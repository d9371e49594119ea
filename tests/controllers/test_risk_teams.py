"""Playing in a team: setting it up, marking territories, and the end."""

import pytest

from enigma_risk.controllers.inputs import Key
from enigma_risk.controllers.risk.board.actions import MarkLand, Pick
from enigma_risk.controllers.risk.controller import RiskController
from enigma_risk.controllers.risk.pages.ending import Verdict
from enigma_risk.controllers.risk.setup import NEW_GAME, Setup
from tests.games import from_here, position
from tests.tab_driver import TabDriver

RED, YELLOW, GREEN, MAGENTA = range(4)
LANDS = {"S1": (RED, 40), "S2": (GREEN, 2), "S3": (YELLOW, 1), "U1": (MAGENTA, 1)}


def playing(levels="person easy easy easy", lands=LANDS, rest=(YELLOW, 1), **changes):
    game = position(lands, 4, rest, teams=2)
    seated = zip(game.state.players, levels.split(), strict=True)
    players = tuple(each._replace(level=level) for each, level in seated)
    game.state = game.state._replace(players=players, **changes)
    return TabDriver(RiskController, from_here(game))


def marked(driver):
    state = driver.snapshot.state
    return [state.board.names[land] for _, land in state.marks]


def seated(setup):
    return " ".join(seat.level for seat in setup.seats)


def test_allies_gives_one_person_a_computer_for_an_ally():
    setup = Setup(NEW_GAME, print)
    setup.choose_count(2)
    setup.choose_level(1, "hard")
    assert "4 seats" in setup.choose_game("Allies")
    assert seated(setup) == "person hard normal normal"
    setup.choose_rivals("easy")
    assert seated(setup) == "person easy easy easy"


def test_allies_puts_two_people_on_one_side_until_another_game_is_chosen():
    setup = Setup(NEW_GAME, print)
    setup.choose_count(2)
    setup.choose_game("Allies")
    assert (seated(setup), setup.rivals) == ("person normal person normal", "normal")
    setup.choose_game("Capitals")
    assert seated(setup) == "person person"
    setup.choose_game("Allies")
    setup.choose_rivals("hard")
    assert seated(setup) == "person hard person hard"


@pytest.mark.parametrize("line", ["MARK S3", "marks3", "mark brazil"])
def test_a_mark_is_typed_and_withdrawn(line):
    driver = playing()
    driver.enter(line)
    assert marked(driver) == ["S3"]
    driver.enter("UNMARK")
    assert not marked(driver)


def test_a_mark_is_made_by_mouse_while_the_computers_wait():
    driver = playing(player=YELLOW)
    driver.click(MarkLand())
    driver.services.advance(5)
    driver.click(Pick("S3"), times=2)
    assert (marked(driver), driver.game.length, driver.refusal) == (["S3"], 0, "")
    driver.click(MarkLand(), Pick("S3"))
    assert not marked(driver)
    driver.services.advance(1)
    assert driver.game.length


def test_choosing_a_mark_never_attacks():
    driver = playing()
    driver.click(Pick("S1"), MarkLand())
    driver.click(Pick("S3"), right=True)
    driver.click(MarkLand(), Pick("S3"))
    driver.click(MarkLand())
    driver.press(Key.ESCAPE)
    assert (marked(driver), driver.game.length, driver.snapshot.source is None) == (
        ["S3"],
        0,
        False,
    )


def test_a_mark_lies_face_down_where_enemies_share_the_screen():
    driver = playing("person person person person")
    driver.enter("MARK S3")
    assert not marked(driver)
    driver.enter("HINT")
    assert "give away" in driver.refusal
    driver.press(Key.TAB)
    assert marked(driver) == ["S3"]
    driver.enter("COUNT", "AUTO")
    driver.press(Key.TAB)
    assert (driver.snapshot.state.viewer, marked(driver)) == (YELLOW, [])


def test_allies_who_share_the_screen_see_their_marks_in_every_turn():
    driver = playing("person easy person easy", player=YELLOW)
    driver.enter("MARK S3")
    assert marked(driver) == ["S3"]


def test_there_is_no_mark_without_teams():
    driver = TabDriver(RiskController, from_here(position({"S1": (0, 5)})))
    driver.enter("MARK")
    assert "no teams" in driver.refusal


def test_a_person_who_is_out_is_told_of_their_ally_and_wins_with_them():
    lands = {"S1": (RED, 1), "S3": (YELLOW, 5)}
    driver = playing(lands=lands, rest=(GREEN, 9), player=YELLOW, out=(MAGENTA,), out_by=(GREEN,))
    driver.wait_for(lambda: driver.services.dialogs.stack)
    assert "if your team wins, so do you" in str(driver.snapshot)
    driver.press(Key.ENTER)
    driver.wait_for(lambda: driver.game.over)
    driver.press(Key.ENTER)
    assert driver.snapshot.verdict is Verdict.VICTORY
