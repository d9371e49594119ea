"""The code of the day: one attempt, practice, the streak and the calendar."""

import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from enigma_risk.controllers.calendar import FIRST_DAY
from enigma_risk.controllers.enigma.controller import EnigmaController
from enigma_risk.controllers.enigma.machine.page import MachinePage
from enigma_risk.controllers.enigma.pages.daily import DailyPage
from enigma_risk.controllers.enigma.pages.title import TitlePage
from enigma_risk.controllers.inputs import Key
from enigma_risk.models.enigma.daily import rows_needed
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.moves import GiveUp
from enigma_risk.models.enigma.notes import Consult
from enigma_risk.models.errors import Malformed
from enigma_risk.storage import saves
from enigma_risk.storage.scores import RESULTS
from tests.enigma_games import pulled
from tests.games import lose
from tests.records import all_records
from tests.tab_driver import TabDriver

SAMPLES = Path(__file__).parent.parent / "storage" / "samples"
TODAY = "enigma_risk.controllers.calendar.today"
DAY, CODE = date(1996, 6, 28), "RYPOL"


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_to(offset):
        monkeypatch.setattr(
            "enigma_risk.controllers.calendar.today", lambda: DAY + timedelta(offset)
        )

    set_to(0)
    return set_to


def calendar():
    """As a new run of the program shows it."""
    tab = TabDriver(EnigmaController)
    tab.press("d")
    tab.wait_for(lambda: tab.snapshot.streaks)
    return tab


def playing(*keys):
    tab = calendar()
    tab.press(*keys, Key.ENTER)
    tab.wait_for(lambda: isinstance(tab.page, MachinePage))
    return tab


def win(*keys):
    tab = playing(*keys)
    tab.enter(tab.game.state.code, "")
    tab.wait_for(lambda: tab.snapshot.streaks)
    return tab


def shared():
    tab = calendar()
    tab.press("c")
    return tab.services.clipboard


def test_the_shared_text_draws_the_rows_and_names_no_colour():
    tab = playing()
    tab.enter("GGDDD", "RLYGG", CODE)
    tab.press("c")
    text = "Enigma, 1996-06-28: broken on row 3\n·····\n●○○··\n●●●●●"
    assert tab.services.clipboard == shared() == text


def test_a_repeat_is_practice_and_changes_nothing():
    lose(playing())
    before, tab = shared(), calendar()
    tab.press("p")
    assert (tab.game.state.practice, tab.game.state.code) == (True, CODE)
    assert saves.rebuild(saves.snapshot(tab.game)).state.practice
    assert tab.game.summary.kind == "Practice"
    tab.enter(CODE)
    tab.press("c")
    assert tab.services.clipboard == shared() == before
    assert before.startswith("Enigma, 1996-06-28: not broken\n")
    assert [result.broken for result in all_records(RESULTS)] == [False]


def test_the_attempt_resumes_even_without_its_autosave():
    playing().enter("GGDDD", "RLYGG")
    tab = playing()
    assert [row.guess for row in tab.game.state.rows] == ["GGDDD", "RLYGG"]
    tab.enter(CODE)
    assert "broken on row 3" in shared()


def of_the_day(*guesses, practice=False, given_up=False):
    """A game that was played elsewhere, or by an earlier release."""
    game = Enigma.of_the_day(DAY.isoformat(), practice)
    game.replay([f"screen {CODE}", *(move for guess in guesses for move in pulled(guess))])
    game.replay(["resign"] * given_up)
    return game


def guesses(tab):
    return [row.guess for row in tab.game.state.rows]


def test_an_earlier_save_can_take_back_neither_a_guess_nor_help():
    tab = playing()
    fresh = saves.snapshot(tab.game)
    tab.game.play(Consult())
    tab.enter("GGDDD")
    tab = TabDriver(EnigmaController, saves.rebuild(fresh))
    assert (guesses(tab), tab.game.state.helped) == (["GGDDD"], True)
    tab.enter(CODE)
    assert "broken on row 2, with help" in shared()


def test_giving_up_in_an_earlier_save_ends_the_attempt():
    playing().enter("GGDDD")
    tab = TabDriver(EnigmaController, of_the_day())
    tab.enter("LLLLL")
    tab.press("q", "a")
    assert shared() == "Enigma, 1996-06-28: not broken\n·····\n●····"


@pytest.mark.parametrize(
    "game",
    [
        lambda: of_the_day("LLLLL"),
        lambda: of_the_day("LLLLL", given_up=True),
        lambda: of_the_day("GGDDD", CODE),
        lambda: of_the_day(practice=True),
    ],
)
def test_another_game_of_the_day_stays_closed_until_the_attempt_is_over(game):
    attempt = playing()
    attempt.enter("GGDDD")
    tab = TabDriver(EnigmaController, game())
    for show in (
        lambda: None,
        tab.controller.show_game,
        lambda: tab.controller.watch(game()),
    ):
        show()
        assert "would give away" in tab.page.headline
        tab.press(Key.ENTER)
        assert [type(page) for page in tab.controller.pages] == [TitlePage, DailyPage]
    assert calendar().snapshot.chosen.guesses == ["GGDDD"]
    attempt.enter("RLYGG", CODE)
    tab.controller.show_game()
    assert isinstance(next(iter(tab.controller.pages)), MachinePage)
    assert "broken on row 3" in shared()


@pytest.mark.parametrize(("rows", "shown"), [(1, True), (2, False)])
def test_a_replay_shows_no_row_that_the_attempt_has_not_had(rows, shown):
    tab = playing()
    tab.enter("GGDDD")
    tab.controller.watch(of_the_day(*["GGDDD", "RLYGG"][:rows]))
    assert bool(tab.controller.replay) is shown


@pytest.mark.parametrize("keys", [[*"lllll", Key.ENTER], ["q", "a"]])
def test_a_second_copy_of_the_program_shares_the_one_attempt(keys):
    first, second = playing(), playing()
    first.enter("GGDDD")
    second.press(*keys)
    assert "another window" in second.refusal
    assert (guesses(second), second.snapshot.state.code) == (["GGDDD"], "")


def test_the_calendar_turns_at_midnight_with_no_key_pressed(set_date):
    tab, painted = calendar(), []
    tab.services.advance(5)
    tab.controller.observe(painted.append)
    tab.services.advance(5)
    assert not painted
    set_date(1)
    tab.services.advance(5)
    assert painted and tab.snapshot.today == tab.snapshot.chosen.on == DAY + timedelta(1)


def test_giving_up_at_once_is_the_days_result():
    playing().game.play(GiveUp())
    assert shared() == "Enigma, 1996-06-28: not broken"
    assert rows_needed(calendar().snapshot.days.values())[-1] == 1


def test_the_streak_waits_for_today_and_ends_with_a_missed_or_lost_day(set_date):
    def streaks(offset):
        set_date(offset)
        return calendar().snapshot.streaks[:2]

    for offset in range(3):
        assert streaks(offset) == (offset, offset)
        assert win().snapshot.streaks[:2] == (offset + 1, offset + 1)
    assert streaks(4) == (0, 3)
    win(Key.LEFT)  # too late for the streak
    win()
    assert streaks(5) == (1, 3)
    lose(playing())
    shown = calendar().snapshot
    assert (shown.streaks, rows_needed(shown.days.values())) == ((0, 3, 6), [5, *[0] * 9, 1])


def test_a_past_day_keeps_its_code_and_a_future_one_cannot_be_chosen(set_date):
    set_date(7)
    assert playing(Key.UP).game.state.code == CODE
    tab = calendar()
    tab.press(Key.RIGHT, Key.PAGE_DOWN)
    assert tab.snapshot.chosen.on == tab.snapshot.today
    tab.press(*[Key.PAGE_UP] * 12)
    assert tab.snapshot.chosen.on == FIRST_DAY


def test_a_code_begun_before_midnight_keeps_the_streak(set_date):
    tab = playing()
    set_date(1)
    tab.enter(CODE, "")
    assert isinstance(tab.page, DailyPage)
    tab.wait_for(lambda: tab.snapshot.streaks)
    assert tab.snapshot.streaks.current == 1


def test_a_day_played_in_the_first_release_counts(home):
    (home / "results").mkdir(parents=True)
    for name in "19960627-1", "19960628-1", "99999999-1", "0123456789abcdef-1":
        stored = {"id": name, "lights": 5, "rows": 4, "broken": True, "helped": False}
        text = json.dumps({"format": "enigma-risk result", "version": 1, **stored})
        (home / "results" / f"{name}.json").write_text(text)
    shown = calendar().snapshot
    assert (shown.streaks, rows_needed(shown.days.values())) == ((2, 2, 2), [0, 0, 0, 2, *[0] * 7])
    assert shared() == "Enigma, 1996-06-28: broken on row 4"


def test_the_sample_attempt_resumes(home):
    (home / "attempts").mkdir(parents=True)
    shutil.copy(SAMPLES / "attempt-1.json", home / "attempts" / "19960628.json")
    assert [row.guess for row in playing().game.state.rows] == ["GGDDD", "RLYGG"]


@pytest.mark.parametrize(
    ("good", "bad", "reason"),
    [("GGDDD", "GGD", "guesses of 5 colours"), ("1996-06-28", "28/06/1996", "must be a date")],
)
def test_a_damaged_attempt_is_set_aside_with_its_cause(home, good, bad, reason):
    playing().enter("GGDDD")
    path = home / "attempts" / "19960628.json"
    path.write_text(path.read_text().replace(good, bad))
    [(_, cause)] = calendar().services.complaints
    assert reason in cause


def test_a_save_of_an_impossible_day_is_refused():
    save = saves.snapshot(playing().game)
    save["setup"]["day"] = "1996-02-30"
    with pytest.raises(Malformed, match="must be a date"):
        saves.rebuild(save)
