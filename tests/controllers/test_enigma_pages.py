"""Enigma's pages and the ways between them, with no window."""

import shutil
from pathlib import Path

import pytest

from enigma_risk.controllers.enigma.controller import EnigmaController
from enigma_risk.controllers.enigma.machine.page import MachinePage
from enigma_risk.controllers.enigma.pages.hall import HallPage
from enigma_risk.controllers.enigma.pages.more_games import MoreGamesPage
from enigma_risk.controllers.enigma.pages.story import EndingPage, StoryPage
from enigma_risk.controllers.enigma.pages.tables import GiveNumber
from enigma_risk.controllers.enigma.pages.title import TitlePage
from enigma_risk.controllers.enigma.pages.verdict import VerdictPage
from enigma_risk.controllers.inputs import Key, KeyPress
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.moves import Screen
from enigma_risk.storage import saves
from enigma_risk.storage.scores import RESULTS, SCORES
from tests.enigma_games import broken, enigma_after, pulled, tab_after
from tests.games import lose, new_enigma
from tests.records import all_records
from tests.tab_driver import TabDriver


def run(tab, name):
    next(item for item in tab.controller.menu() if item and item.name == name).action()


def test_a_campaign_passes_through_six_chapters_the_ending_and_the_hall():
    tab, visited = TabDriver(EnigmaController), []
    while not isinstance(tab.page, HallPage):
        visited.append(type(tab.page))
        tab.enter(tab.game.state.code if isinstance(tab.page, MachinePage) else "")
    chapter = [StoryPage, *[MachinePage, VerdictPage] * 3]
    assert visited == [TitlePage, *chapter * 6, EndingPage]
    assert len(all_records(RESULTS)) == 18
    tab.enter("Ada", "")
    assert isinstance(tab.page, TitlePage)
    assert [(score.name, score.won) for score in all_records(SCORES)] == [("Ada", True)]


def test_space_does_not_dismiss_the_score():
    tab = tab_after("screen RGY")
    tab.press(*"rgy   ")
    assert isinstance(tab.page, VerdictPage)


def test_a_name_is_edited_at_the_caret_and_can_be_pasted():
    tab = tab_after("screen RGY")
    lose(tab)
    tab.press(Key.ENTER)
    tab.press(*"hda", Key.HOME, Key.DELETE, "A", Key.END)
    tab.controller.handle(KeyPress(Key.PASTE, " Byron\n"))
    tab.press(Key.ENTER)
    assert [score.name for score in tab.snapshot.scores] == ["Ada Byron"]
    assert tab.services.commands == []


def test_the_menu_returns_to_a_page_that_is_open_already():
    tab = tab_after("screen RGY")
    for name in ["hall", "more-games"] * 5:
        run(tab, name)
    assert [type(page) for page in tab.controller.pages] == [MachinePage, HallPage, MoreGamesPage]


def test_the_choices_for_free_play_last():
    tab = TabDriver(EnigmaController)
    tab.press("m", "8", Key.DOWN, Key.UP, "w", Key.ESCAPE, "m", Key.ENTER)
    assert (tab.game.state.lights, tab.game.state.wrenches) == (7, False)


def test_the_code_of_the_day_follows_from_the_date_alone():
    games = [Enigma.of_the_day(day) for day in ("1996-06-28", "1996-06-29")]
    for game in games:
        game.play(Screen())
    assert [game.state.code for game in games] == ["RYPOL", "OPOLL"]


def test_a_double_click_gives_rosetta_one_number():
    tab = TabDriver(EnigmaController)
    tab.press("m", "t")
    tab.wait_for(lambda: tab.snapshot.tables.guess)
    tab.click(GiveNumber(2), times=2)
    assert (tab.snapshot.tables.present, tab.snapshot.tables.rows) == (2, ())


def test_a_game_of_turn_the_tables_is_kept_until_it_is_over(home):
    def resumed():
        tab = TabDriver(EnigmaController)
        tab.press("m", "3", "t")
        tab.wait_for(lambda: tab.snapshot.tables.guess)
        return tab

    tab = resumed()
    tab.press("1", "0")
    tab.wait_for(lambda: tab.snapshot.tables.guess)
    left = tab.snapshot.tables
    tab.press(Key.ESCAPE)
    assert isinstance(tab.page, MoreGamesPage)
    tab = resumed()
    assert tab.snapshot.tables == left
    tab.press("3", "3")
    assert resumed().snapshot.tables.rows == ()


def test_the_sample_of_turn_the_tables_still_opens(home):
    (home / "tables-games").mkdir(parents=True)
    sample = Path(__file__).parent.parent / "storage" / "samples" / "tables-game-1.json"
    shutil.copy(sample, home / "tables-games" / "4.json")
    tab = TabDriver(EnigmaController)
    tab.press("m", "4", "t")
    assert tab.snapshot.tables.rows == (("LRGY", (1, 0)), ("DDPP", (2, 1)))


def test_a_replay_makes_no_move_and_stores_nothing():
    game = new_enigma()
    game.replay(["screen RGY", *["light L", "light L", "light L", "lever"] * 10])
    tab = TabDriver(EnigmaController)
    tab.controller.watch(game)
    assert tab.snapshot.state.code == ""
    tab.press("r", Key.END, Key.ENTER)
    assert (tab.snapshot.position, len(game.moves)) == (41, 41)
    assert all_records(SCORES) == all_records(RESULTS) == []


def restored(save):
    return TabDriver(EnigmaController, saves.rebuild(save))


def marks_in_the_hall(tab):
    tab.enter("RGY", "")
    tab.press("q", "a")
    return [score.gone_back for score in all_records(SCORES)]


@pytest.mark.parametrize("learnt", ["rgy ", "lll ", "c", "aa"])
def test_a_campaign_that_is_restored_after_learning_anything_has_gone_back(learnt):
    tab = tab_after("screen RGY")
    save = saves.snapshot(tab.game)
    tab.press(*learnt)
    tab.services.advance(1)
    tab = restored(save)
    assert tab.snapshot.gone_back
    assert marks_in_the_hall(tab) == [True]


def test_a_campaign_that_is_restored_where_it_stood_has_not():
    tab = tab_after("screen RGY")
    earlier = saves.snapshot(tab.game)
    tab.enter("LLL")
    save = saves.snapshot(tab.game)
    tab.press("r", "n", "g")
    tab.services.advance(1)
    restored(earlier)
    assert marks_in_the_hall(restored(save)) == [False]


def test_what_is_learnt_in_one_branch_marks_the_others():
    tab = tab_after("screen RGY")
    save = saves.snapshot(tab.game)
    tab.enter("LLL", "PPP")
    tab.services.advance(1)
    restored(save).press("c", Key.ESCAPE)
    assert marks_in_the_hall(tab) == [True]


@pytest.mark.parametrize("wrench", ["erase", "tick"])
def test_an_earlier_save_is_no_way_to_see_round_a_wrench(wrench):
    tab = tab_after(*broken(1), "screen RGY", *pulled("RLL", f"lever {wrench} 1"))
    earlier = saves.snapshot(tab.game)
    tab.press("l", Key.ESCAPE)
    latest = saves.snapshot(tab.game)
    tab.controller.watch(saves.rebuild(earlier))
    assert not tab.controller.replay and "monkey wrench" in tab.page.headline
    assert not restored(latest).snapshot.gone_back
    restored(earlier)
    assert restored(latest).snapshot.gone_back


def test_a_code_that_was_worked_out_before_going_back_counts_with_help():
    tab = TabDriver(EnigmaController)
    tab.press("m", Key.ENTER)
    save, code = saves.snapshot(tab.game), tab.game.state.code
    tab.press("c")
    tab.controller.open(None)
    restored(save).enter(code)
    assert [result.helped for result in all_records(RESULTS)] == [True]


@pytest.mark.parametrize(("made", "gone_back"), [(4, True), (5, False)])
def test_the_sample_progress_mark_knows_its_game(home, made, gone_back):
    (home / "progress-marks").mkdir(parents=True)
    sample = Path(__file__).parents[1] / "storage" / "samples" / "progress-mark-1.json"
    shutil.copy(sample, home / "progress-marks" / "0123456789abcdef.json")
    game = enigma_after(*["screen RGY", "set 1 L", "set 2 L", "set 3 L", "lever"][:made])
    game.id = "0123456789abcdef"
    assert TabDriver(EnigmaController, game).snapshot.gone_back is gone_back
