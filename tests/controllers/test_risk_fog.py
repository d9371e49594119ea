"""Fog at one screen: the cover, the computers' pace, and the final replay."""

import threading

import pytest

from enigma_risk.controllers.inputs import Key
from enigma_risk.controllers.risk.board.actions import CallGame, Pick
from enigma_risk.controllers.risk.board.cover import awaits_player
from enigma_risk.controllers.risk.controller import RiskController
from enigma_risk.models.risk.accounts import FogAccount
from enigma_risk.models.risk.analysis.record import result_of
from enigma_risk.models.risk.events import Rolled
from enigma_risk.models.risk.players import PERSON
from enigma_risk.models.risk.state import HIDDEN, Ending, Phase
from enigma_risk.storage.risk_results import RISK_RESULTS
from tests.fogged import at_turn, in_fog, three_corners
from tests.records import all_records
from tests.tab_driver import TabDriver


def sight(tab):
    return tab.snapshot.state.sight_of


def test_the_board_is_covered_until_the_next_person_is_ready():
    tab = TabDriver(RiskController, three_corners([PERSON, "easy", PERSON]))
    tab.enter("", "hint")
    tab.click(Pick("U1"))
    assert awaits_player(tab.snapshot) and not tab.game.moves
    assert set(tab.snapshot.state.owners) == {HIDDEN}
    tab.press(Key.TAB)
    assert sight(tab) == (0,)
    tab.enter("u1 all", "u1", "count", "done")
    assert sight(tab) == () and not awaits_player(tab.snapshot)
    tab.wait_for(lambda: awaits_player(tab.snapshot))
    assert (sight(tab), tab.snapshot.recap) == ((), None)
    tab.press(Key.TAB)
    assert sight(tab) == (2,) and tab.snapshot.recap


def test_the_cover_hides_a_selection_and_lets_a_call_be_answered():
    tab = TabDriver(RiskController, three_corners())
    tab.press(Key.TAB)
    tab.enter("u1 all", "u1")
    tab.press(Key.TAB)
    assert (tab.snapshot.source, tab.snapshot.lit) == (None, ())
    tab.controller.perform(CallGame())
    tab.press("y")
    assert tab.game.over and sight(tab) is None


def test_allies_need_no_cover_and_keep_their_cards_down():
    game = at_turn(in_fog(2, [PERSON, "easy"] * 2, teams=2), 0, round_=3)
    state = TabDriver(RiskController, game).snapshot.state
    assert state.sight_of == (0, 2) and set(state.hands[0] + state.hands[2]) == {HIDDEN}


def test_deploying_for_a_person_goes_on_under_the_cover():
    tab = TabDriver(RiskController, in_fog(levels=[PERSON] * 2))
    for _ in range(2):
        tab.press(Key.TAB)
        tab.enter("auto")
    tab.services.advance(1)
    assert tab.game.state.phase is Phase.PLACE and awaits_player(tab.snapshot)


def test_hidden_battles_take_no_time():
    armies = dict.fromkeys(in_fog().start.board.names, 1) | {"F1": 60, "F4": 60, "E1": 900}
    tab = TabDriver(RiskController, three_corners([PERSON, "easy", "easy"], 1, armies=armies))
    client, shown_at = tab.controller.client, {0: 0}
    while tab.game.state.player == 1:
        tab.services.advance(0.005)
        fought = any(isinstance(event, Rolled) for event in client.events)
        shown_at.setdefault(client.length, tab.services.now)
        assert tab.services.now - shown_at[client.length] < (0.91 if fought else 0.36)
    assert tab.game.length > client.length + 20


def test_with_no_person_in_the_game_there_is_nothing_to_hide():
    assert sight(TabDriver(RiskController, three_corners(["easy"] * 3))) is None
    game = three_corners([PERSON, "easy", "easy"])
    game.replay(["seat 1 easy"])
    assert sight(TabDriver(RiskController, game)) == (0,)
    game.replay(["seat 1 person", "resign 1 easy"])
    assert sight(TabDriver(RiskController, game)) is None


@pytest.mark.parametrize("peeks", [False, True])
def test_a_look_through_a_computers_seat_forfeits_the_win(peeks):
    game = three_corners([PERSON, "easy", "easy"])
    game.replay(["seat 2 person", "seat 2 easy"] * peeks)
    end = game.state._replace(winners=(0,), ending=Ending.CONQUEST)
    assert result_of("", end, [0, 1][: 1 + peeks]).won is not peeks


def test_only_the_final_replay_has_a_choice_of_views():
    tab = TabDriver(RiskController, three_corners([PERSON, "easy", "easy"]))
    tab.enter("u1 all")
    tab.controller.watch(tab.game)
    tab.press("v")
    assert (sight(tab), tab.snapshot.has_sights) == ((0,), False)
    tab.press(Key.ESCAPE)
    tab.enter("call", "y")
    tab.controller.watch(tab.game)
    sights = []
    for _ in range(5):
        sights.append(sight(tab))
        tab.press("v")
    assert sights == [None, (0,), (1,), (2,), None]
    assert result_of("", tab.game.state, [0]).way == "Fog"
    assert [each.way for each in all_records(RISK_RESULTS)] == [
        "Set position"
    ]  # as it was not dealt


def test_the_logs_thread_leaves_the_referee_alone(monkeypatch):
    """A hosted game goes on meanwhile, and two threads could each add a move to an account."""
    tab, threads = TabDriver(RiskController, three_corners([PERSON, "easy", "easy"])), set()
    catch_up = FogAccount._catch_up
    monkeypatch.setattr(
        FogAccount, "_catch_up", lambda self: threads.add(threading.get_ident()) or catch_up(self)
    )
    tab.enter("u1 all", "log")
    tab.wait_for(lambda: tab.snapshot.lines)
    assert threads == {threading.get_ident()}
