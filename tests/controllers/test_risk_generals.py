"""Filling seats with generals, in New Game and Quick Start."""

from enigma_risk.controllers.actions import Confirm
from enigma_risk.controllers.inputs import Key
from enigma_risk.controllers.risk.controller import RiskController
from enigma_risk.controllers.risk.pages.form import Focus
from enigma_risk.controllers.risk.pages.generals import ChooseGeneral
from enigma_risk.controllers.risk.pages.new_game import ChooseGame, ChooseRivals, ShowGenerals
from tests.tab_driver import TabDriver


def form(*keys, seed=1):
    tab = TabDriver(RiskController, seed=seed)
    tab.press(*keys)
    return tab


def generals(tab):
    tab.click(Confirm())
    return [player.general for player in tab.game.start.players]


def test_quick_start_draws_other_generals_each_time_and_names_the_seats_for_them():
    tab = form("q", "6")
    first, second = generals(tab), generals(form("q", seed=2))
    assert first[0] == "" and len(set(first)) == len(set(second)) == 6 and first != second
    assert [player.name.lower() for player in tab.game.start.players[1:]] == first[1:]


def test_1986_and_people_have_none():
    for action in ChooseGame("1986"), ChooseRivals("person"):
        tab = form("q")
        tab.click(action)
        assert generals(tab) == [""] * 4
    assert generals(form("3", Key.ENTER, Key.ENTER, Key.ENTER, "n")) == [""] * 3


def test_a_choice_is_remembered_and_only_the_other_seats_are_drawn_again():
    tab = form("q")
    tab.click(ShowGenerals(), ChooseGeneral("topple"), Focus(2), ChooseGeneral(""), Confirm())
    generals(tab)
    later = [generals(form("q", seed=seed)) for seed in range(4)]
    assert {tuple(each[:3]) for each in later} == {("", "topple", "")}
    assert len({each[3] for each in later} - {"", "topple"}) > 1


def test_the_keyboard_alone_fills_seats_and_a_general_who_is_taken_is_swapped():
    tab = form("3", *[Key.ENTER] * 3, "a", Key.RIGHT, Key.DOWN, Key.SPACE, Key.TAB, Key.RIGHT)
    tab.press(Key.SPACE, Key.DOWN, Key.ENTER)
    assert generals(tab) == ["", "portcullis", "molasses"]
    assert [player.level for player in tab.game.start.players] == ["person", "normal", "normal"]
