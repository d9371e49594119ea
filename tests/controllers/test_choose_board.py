"""The list of boards, and the form for a random world."""

import pytest

from enigma_risk.controllers.dialogs.listing import SelectRow
from enigma_risk.controllers.inputs import Key, KeyPress
from enigma_risk.controllers.risk.controller import RiskController
from enigma_risk.controllers.risk.pages.choose_board import AddMap, ChooseBoardPage
from enigma_risk.controllers.risk.pages.world_form import AnotherWorld, StepSize
from enigma_risk.storage import boards
from tests.small_maps import CONQUEST
from tests.tab_driver import TabDriver


def chooser(current="world-40"):
    tab = TabDriver(RiskController)
    tab.chosen = []
    page = ChooseBoardPage(tab.controller, boards.named(current), tab.chosen.append)
    tab.controller.pages.push(page)
    tab.controller.refresh()
    return tab


@pytest.fixture
def tab():
    return chooser("random-12-7")


def preview(tab):
    tab.wait_for(lambda: tab.snapshot.preview)
    return tab.snapshot.preview


def typed(tab):
    return [field.text for field in tab.snapshot.world.fields.values()]


def test_return_does_not_wait_for_the_preview_and_is_not_lost():
    tab = chooser()
    tab.press(Key.DOWN, Key.DOWN, Key.ENTER)
    assert not tab.chosen
    tab.wait_for(lambda: tab.chosen)
    assert tab.chosen == [boards.built_in("britain")]
    assert not isinstance(tab.page, ChooseBoardPage)


def test_a_double_click_chooses_a_board_and_a_single_one_only_shows_it():
    tab = chooser()
    tab.click(SelectRow(3))
    assert preview(tab).board.name == "africa" and not tab.chosen
    tab.click(SelectRow(2), times=2)
    tab.wait_for(lambda: tab.chosen)
    assert tab.chosen == [boards.built_in("britain")]


@pytest.mark.parametrize(("name", "zoom"), [("britain", "no"), ("random-12-7", "yes")])
def test_the_help_tells_of_zooming_only_on_a_board_that_can_zoom(name, zoom):
    tab = TabDriver(RiskController)
    tab.controller.setups.new.choose_board(boards.named(name))
    assert f"zoom={zoom}" in tab.controller.conditions()


def test_moving_on_takes_back_a_return_that_was_still_waiting():
    tab = chooser()
    tab.press(Key.ENTER, Key.DOWN)
    assert preview(tab).board.name == "world-42"
    assert not tab.chosen


def test_a_random_world_is_made_from_what_is_typed(tab):
    assert typed(tab) == ["12", "7"]
    tab.press(*"305", Key.TAB, *"15", Key.ENTER)
    tab.wait_for(lambda: tab.chosen)
    assert (tab.chosen[0].title, len(tab.chosen[0])) == ("Random 15-305", 15)


def test_the_size_steps_through_round_numbers_and_stops_at_the_ends(tab):
    tab.press(Key.TAB, *"20")
    sizes = [(tab.click(StepSize(way)), typed(tab)[0])[1] for way in (1, 1, -1, -1, -1, -1)]
    assert sizes == ["24", "30", "24", "18", "12", "12"]
    tab.press(*"999", "+")
    assert typed(tab)[0] == "150"


def test_another_world_has_another_seed_each_time(tab):
    seeds = {(tab.click(AnotherWorld()), typed(tab)[1])[1] for _ in range(3)}
    assert len(seeds - {"7"}) == 3


def test_nonsense_in_the_form_is_explained(tab):
    tab.controller.handle(KeyPress(Key.PASTE, "1e3"))
    assert "whole number" in tab.refusal
    tab.press(Key.TAB, "5")
    assert "12 to 150" in preview(tab).notes[0]
    tab.press("0", Key.TAB, Key.BACKSPACE)
    assert "A seed is" in preview(tab).notes[0]
    tab.press(Key.ENTER)
    assert "A seed is" in tab.refusal and not tab.chosen


def test_a_map_is_added_in_the_background_or_refused_with_the_cause(tab, tmp_path):
    tab.services.chosen_file = path = tmp_path / "Isles.map"
    path.write_text("[Territories]")
    tab.click(SelectRow(0), AddMap())
    tab.wait_for(lambda: tab.services.dialogs.stack)
    assert "Isles.map: A map needs at least 2" in repr(tab.snapshot)
    tab.press(Key.ESCAPE)
    assert preview(tab).board.name == "world-40"
    path.write_text(CONQUEST, encoding="utf-8")
    tab.press("a")
    assert preview(tab).board.title == tab.snapshot.titles[tab.snapshot.highlighted] == "Isles"
