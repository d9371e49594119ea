import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from enigma_risk.controllers.documents import Document
from enigma_risk.controllers.inputs import Key
from enigma_risk.controllers.risk.board.page import BoardPage
from enigma_risk.controllers.risk.controller import RiskController
from enigma_risk.controllers.risk.scenarios import attempts
from enigma_risk.controllers.risk.scenarios.briefing import BriefingPage
from enigma_risk.controllers.risk.scenarios.campaign import CampaignPage, ChooseStage
from enigma_risk.controllers.risk.scenarios.daily import BattlesPage
from enigma_risk.models.chance import Chance
from enigma_risk.models.errors import Refusal
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.moves import Attack, Place
from enigma_risk.models.risk.scenarios.game import ScenarioGame
from enigma_risk.storage import files, records, saves, scenarios
from enigma_risk.storage.risk_results import RISK_RESULTS
from tests.records import all_records
from tests.scenarios import EXAMPLE_TEXT, march, new_scenario
from tests.tab_driver import TabDriver

DAY = date(2027, 1, 1)
SAMPLES = Path(__file__).parent.parent / "storage" / "samples"
EASY = {
    "players": [{"holds": {"Yorkshire": 300}}, {"holds": {"Hebrides": 1}}],
    "aim": {"take": ["Northumbria", "Lancashire"], "rounds": 2},
    "medals": [{"rounds": 1}, {"armies": 100}],
}


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_to(offset):
        today = DAY + timedelta(offset)
        monkeypatch.setattr("enigma_risk.controllers.calendar.today", lambda: today)

    set_to(0)
    return set_to


def playing(game=None):
    return TabDriver(RiskController, game or new_scenario("none-shall-pass", **EASY))


def on_page(page):
    tab = TabDriver(RiskController)
    tab.controller.pages.push(page(tab.controller))
    return tab


def answer(tab, label):
    tab.press(label[0])
    assert isinstance(tab.page, BoardPage)


def copy_of(game):
    return saves.rebuild(json.loads(saves.encode(saves.snapshot(game))))


def medals():
    return sorted(result.medals for result in all_records(scenarios.RESULTS))


def battle():
    tab = on_page(BattlesPage)
    tab.press(Key.ENTER, Key.ENTER)
    return tab


def play_on(tab, until=lambda game: game.over):
    while not until(game := tab.game):
        if game.state.player:
            tab.controller.client.play_computer()
        else:
            tab.controller.client.play(advise("hard", tab.controller.client.view).move)


class Sixes(Chance):
    """Every throw is the attacker's best against the defender's worst."""

    def choice(self, options):
        return max(options, key=lambda roll: int(roll[0]) - int(roll[1]))


def win(tab):
    tab.game.chance = Sixes(0)
    play_on(tab)


def rolled(game):
    return game.state.battle is not None


def test_a_win_is_on_the_map_and_not_in_the_record():
    tab = playing()
    march(tab.game, "N3", "N1", "N2")
    tab.press(Key.ENTER)
    assert tab.snapshot.earned == [True] * 3
    tab.press(Key.ENTER)
    assert (tab.snapshot.stages[3].medals, tab.snapshot.chosen) == (3, 4)
    assert not all_records(RISK_RESULTS)
    playing(copy_of(tab.game))
    assert medals() == [3]


@pytest.mark.parametrize("order", ["hint", "auto"])
def test_help_is_asked_about_and_no_earlier_save_takes_it_back(order):
    tab = playing()
    before = copy_of(tab.game)
    tab.enter(order)
    answer(tab, "No Thanks")
    assert tab.snapshot.answer is None and not tab.game.moves
    tab.enter(order)
    answer(tab, "Help Me")
    assert tab.snapshot.answer or tab.game.moves
    march(playing(before).game, "N3", "N1", "N2")
    assert medals() == [1]


def test_a_lesson_refuses_to_waste_an_army_on_its_walls():
    tab = playing(ScenarioGame(scenarios.campaign()[2], Chance(1)))
    tab.enter("E3 all", "blitz E3S2")
    assert tab.refusal == "Zambezi is no part of this lesson." and len(tab.game.moves) == 1


def test_a_hint_in_a_lesson_is_free():
    tab = playing(ScenarioGame(scenarios.campaign()[0], Chance(1)))
    tab.enter("hint")
    assert tab.snapshot.answer and "You are Red" in tab.snapshot.lesson


@pytest.mark.parametrize(("route", "earned"), [("N3 N1 N2", 3), ("N3 N2 N1", 1)])
def test_going_back_to_a_save_costs_medals_only_if_play_differs(route, earned):
    tab = playing()
    before = copy_of(tab.game)
    march(tab.game, "N3", "N1")
    march(playing(before).game, *route.split())
    assert medals() == [earned]


def test_an_undone_move_costs_nothing():
    tab = playing()
    tab.game.play(Place("N3", 1))
    tab.controller.undo()
    march(tab.game, "N3", "N1", "N2")
    assert medals() == [3]


def test_a_save_from_elsewhere_earns_one_medal_at_most_and_none_if_finished():
    game = new_scenario("none-shall-pass", **EASY)
    march(game, "N3", "N1")
    unfinished = copy_of(game)
    march(game, "N1", "N2")
    playing(game)
    assert medals() == []
    march(playing(unfinished).game, "N1", "N2")
    assert medals() == [1]


@pytest.mark.parametrize("order", ["resign", "call"])
def test_giving_up_is_a_defeat_and_seats_stay(order):
    tab = playing()
    tab.enter("seats")
    assert "keeps their seat" in tab.refusal
    tab.enter(order)
    answer(tab, "Give Up")
    assert tab.game.over and medals() == [0]


def test_medals_wait_for_a_full_disk(monkeypatch):
    def full(*_):
        raise Refusal("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(files, "keep", full)
        march(playing().game, "N3", "N1", "N2")
        assert medals() == [3] and records.why_unsaved()
    records.retry()
    assert len(list(scenarios.RESULTS.folder.iterdir())) == 1


def test_a_stop_beyond_the_road_is_refused():
    tab = on_page(CampaignPage)
    tab.click(ChooseStage(4))
    assert tab.refusal and isinstance(tab.page, CampaignPage)
    tab.press(Key.LEFT, Key.ENTER, Key.ENTER)
    assert tab.game.scenario.title == "None Shall Pass"


def test_a_scenario_of_ones_own_is_played_or_its_fault_is_told(tmp_path):
    tab = on_page(CampaignPage)
    tab.services.chosen_file = path = tmp_path / "mine.json"
    path.write_text(EXAMPLE_TEXT.replace('"Lowlands"', '"Lolands"'))
    tab.press("o")
    assert "Lolands" in str(tab.snapshot)
    path.write_text(EXAMPLE_TEXT)
    tab.press(Key.ENTER, "o", Key.ENTER)
    tab.enter("resign")
    answer(tab, "Give Up")
    assert (tab.game.scenario.title, medals()) == ("The Day Trip", [])


def test_no_save_takes_back_the_battle_of_the_day():
    tab = battle()
    before = copy_of(tab.game)
    play_on(tab, rolled)
    resumed = on_page(BattlesPage)
    resumed.press(Key.ENTER)
    for other in playing(before), resumed:
        assert (other.game.moves, other.game.chance.state) == (
            tab.game.moves,
            tab.game.chance.state,
        )


def test_the_second_of_two_copies_does_not_count():
    first, second = battle(), battle()
    play_on(first, rolled)
    state = second.game.state
    source = max(state.lands(0), key=state.armies.__getitem__)
    names = state.board.names
    second.game.play(Place(names[source], state.reserve))
    second.game.play(Attack(names[source], names[state.enemies(source)[0]]))
    play_on(second)
    assert medals() == []
    play_on(first)
    assert attempts.stored(DAY, None).result.aided


def test_anothers_save_of_the_battle_waits_for_ones_own_attempt():
    game = ScenarioGame(scenarios.battle(DAY), Chance(5))
    march(game, game.state.board.names[game.state.lands(0)[0]])
    tab = playing(game)
    assert tab.game is None and "rehearsal" in str(tab.snapshot)
    assert attempts.stored(DAY, None).attempt is None


def test_save_does_not_put_ones_own_attempt_over_a_friends_save(tmp_path):
    tab, friends = battle(), ScenarioGame(scenarios.battle(DAY), Chance(5))
    own, friends.id = tab.game.id, "ab"
    document = Document(tab.controller, lambda: None)
    document.open(friends, saves.save(friends, tmp_path / "friend.ersave"))
    assert (tab.game.id, document.file) == (own, None)


def test_a_result_stands_after_practice_and_is_copied():
    tab = battle()
    tab.enter("resign")
    answer(tab, "Give Up")
    tab.press(Key.ENTER, "c")
    assert tab.services.clipboard == "Risk, 2027-01-01: lost in round 1\n☆☆☆"
    tab.press(Key.ENTER, "p")
    assert isinstance(tab.page, BriefingPage)
    tab.press(Key.ENTER)
    win(tab)
    tab.press(Key.ENTER)
    assert tab.snapshot.earned[0] and not tab.snapshot.counts and medals() == [0]


def test_a_streak_takes_battles_won_on_their_own_day(set_date):
    for offset in 0, 1:
        set_date(offset)
        win(battle())
    set_date(3)
    tab = on_page(BattlesPage)
    tab.press(Key.LEFT, Key.ENTER, Key.ENTER)
    win(tab)
    tab = on_page(BattlesPage)
    tab.wait_for(lambda: tab.snapshot.calendar.streaks)
    assert tab.snapshot.calendar.streaks == (0, 2, 3)


def test_the_first_records_of_scenarios_still_open(home):
    shutil.copytree(SAMPLES / "scenarios-1", home)
    assert on_page(CampaignPage).snapshot.stages[0].medals == 3
    tab = on_page(BattlesPage)
    assert tab.snapshot.calendar.chosen.won
    tab.press("r")
    assert tab.controller.replay and not tab.services.complaints
    assert scenarios.read(SAMPLES / "scenario-1.json").title == "The Day Trip"
