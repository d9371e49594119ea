"""The dialogs and the replay, with no window."""

from random import Random

import pytest

from enigma_risk.controllers.actions import Close
from enigma_risk.controllers.dialogs.dialog import Press
from enigma_risk.controllers.dialogs.listing import ListDialog, Row, SelectRow
from enigma_risk.controllers.dialogs.preferences import SETTINGS, Choose, PreferencesDialog
from enigma_risk.controllers.enigma.controller import EnigmaController
from enigma_risk.controllers.inputs import Key
from enigma_risk.models.preferences import Choices
from tests.games import new_enigma, played
from tests.tab_driver import TabDriver


@pytest.fixture
def tab():
    game = new_enigma(wrenches=False)
    game.replay(["screen RGY"])
    return TabDriver(EnigmaController, game)


def ask(tab, *labels, **options):
    given = []
    answers = {label: lambda label=label: given.append(label) for label in labels}
    tab.services.dialogs.ask("Well?", "", answers, **options)
    return given


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        ([Key.ENTER], "Save"),
        ([Key.ESCAPE], "Cancel"),
        ([Key.LEFT, Key.ENTER], "Cancel"),
        ([Key.TAB, Key.ENTER], "Skip"),
        (["k"], "Skip"),
        ([Key.SPACE, "r", "s"], "Save"),
    ],
)
def test_an_alert_is_answered_by_keyboard_and_the_game_hears_none_of_it(tab, keys, answer):
    given = ask(tab, "Save", "Skip", "Cancel")
    tab.press(*keys)
    assert (given, tab.services.dialogs.stack, tab.game.state.guess) == ([answer], [], "")


def test_marked_letters_are_the_only_ones(tab):
    given = ask(tab, "Give &Up", "Play On", default="Play On")
    tab.press("g", "p", "u")
    assert given == ["Give &Up"]


def test_a_held_key_or_a_double_click_answers_one_alert(tab):
    given = [ask(tab, "OK") for _ in range(3)]
    tab.hold(Key.ENTER)
    tab.click(Press("OK"), times=4)
    assert given == [[], ["OK"], ["OK"]]


def test_a_key_held_from_an_alert_does_nothing_in_the_game(tab):
    tab.press("r")
    ask(tab, "Replace", "Cancel")
    tab.hold("r")
    assert tab.game.state.guess == "R"


def test_an_alert_outlasts_a_change_of_game_and_stops_the_page_beneath(tab):
    ask(tab, "OK")
    tab.controller.open(new_enigma())
    assert tab.snapshot.headline == "Well?" and not tab.controller.pages.top.active
    tab.click(Close())
    assert tab.controller.pages.top.active


def listing(tab, count):
    opened = []
    items = [(number, Row(str(number))) for number in range(count)]
    dialog = ListDialog(tab.controller, "List", items, {"Open": opened.append}, {"Cancel": None})
    tab.services.dialogs.show(dialog)
    return opened


def test_a_list_opens_the_selected_row_by_return_or_a_double_click(tab):
    opened = listing(tab, 30)
    tab.press(Key.END, Key.DOWN, Key.UP, Key.ENTER)
    assert opened == [28]
    opened = listing(tab, 30)
    tab.click(SelectRow(3), SelectRow(3))
    assert opened == []
    tab.click(SelectRow(5), times=3)
    assert opened == [5]


def test_a_list_that_has_been_emptied_opens_nothing(tab):
    opened = listing(tab, 1)
    tab.page.fill([])
    tab.press("o", Key.DOWN, Key.TAB, Key.ENTER)
    assert (opened, tab.services.dialogs.stack) == ([], [])


def test_preferences_change_at_once_and_only_once_for_each_gesture(tab):
    preferences = tab.services.preferences
    tab.services.dialogs.show(PreferencesDialog(tab.controller))
    assert SETTINGS[0].name == "wrenches"
    tab.hold(Key.SPACE)
    tab.click(Choose("sound"), times=2)
    tab.press(Key.DOWN)
    tab.hold(Key.LEFT)
    tab.click(Choose("animation", "slow"))
    assert preferences.choices == Choices(sound=False, volume=1, animation="slow")
    tab.press(Key.ESCAPE)
    assert not preferences.choices.wrenches


def test_a_replay_waits_behind_a_dialog_and_escape_leads_back_to_the_game(tab):
    machine = tab.page
    for _ in range(2):
        tab.controller.watch(played(new_enigma(), Random(1), 50))
    tab.press(Key.SPACE)
    ask(tab, "OK")
    tab.services.advance(5)
    assert tab.controller.replay.position == 1
    tab.press(Key.ENTER)
    tab.services.advance(1.3)
    assert tab.controller.replay.position == 5  # the screen, and a row of three
    tab.press(Key.ESCAPE)
    assert tab.page is machine
