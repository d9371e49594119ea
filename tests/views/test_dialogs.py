"""The dialogs in the real window, over each game."""

from random import Random

import pytest

from enigma_risk.controllers.actions import Cancel, Close
from enigma_risk.controllers.dialogs.dialog import Press
from enigma_risk.controllers.dialogs.listing import SelectRow
from enigma_risk.controllers.dialogs.preferences import Choose
from enigma_risk.controllers.replay import ChangeSpeed, PlayOrPause, Seek, SeekStart, Step
from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.players import Player
from enigma_risk.models.risk.rules import Rules
from enigma_risk.storage.boards import built_in
from enigma_risk.views.risk.ega import PALETTE
from enigma_risk.views.scene import Box
from enigma_risk.views.scroller import ScrollBy, Thumb
from tests.games import new_enigma, new_risk, played
from tests.platforms import notch
from tests.records import autosaved

both_skins = pytest.mark.parametrize("new", [new_enigma, new_risk])


def hold_down(ui, spot):
    ui.screen.event_generate("<Button-1>", time=ui.later(1000), **ui.point(spot))
    ui.settle()


def let_go_at(ui, x, y):
    x, y = ui.screen.to_canvas(x, y)
    for event in "<Motion>", "<ButtonRelease-1>":
        ui.screen.event_generate(event, x=x, y=y, time=ui.later(300))
        ui.settle()


@both_skins
def test_every_dialog_fits_the_picture_and_needs_no_other_window(ui, new):
    for age in range(20):
        autosaved(played(new(age), Random(age), 9), age)
    ui.open(played(new(), Random(1), 30))
    long = "Дмитрий/" * 400

    def alert():
        ui.app.dialogs.ask(
            long, long, dict.fromkeys(["Continue", "Campaign", "Code of the Day", "Not Now"]), True
        )

    for command in "preferences", "restore", "rules", "about", "new", None:
        ui.app.run(command) if command else alert()
        ui.settle()
        assert ui.text and ui.dialog
        scene = ui.view.scene
        whole = Box(0, 0, *scene.size)
        boxes = [*(box for _, box in scene.spots), *(caption.box for caption in scene.captions)]
        assert all(box.within(whole) == box for box in boxes)
        assert command is None or not scene.captions
        if new is new_risk:
            used = {"#{:02X}{:02X}{:02X}".format(*rgb) for _, rgb in scene.picture().getcolors()}
            assert used <= set(PALETTE)
        assert not [each for each in ui.root.winfo_children() if each.winfo_class() == "Toplevel"]
        ui.click(Close() if Close() in dict(scene.spots) else Press([*ui.dialog.answers][-1]))
        assert ui.dialog is None


@both_skins
def test_a_text_scrolls_by_keys_wheel_arrows_and_thumb(ui, new):
    def top():
        return next(int(word[4:]) for word in ui.text.split() if word.startswith("line"))

    ui.open(played(new(), Random(1), 30))
    ui.app.dialogs.read("Text", [f"line{number}\t." for number in range(200)])
    ui.press("Down", "Down", "Up")
    assert top() == 1
    ui.click(ScrollBy(1), times=2)
    assert top() == 3
    ui.screen.event_generate("<MouseWheel>", delta=-notch(ui.root), time=ui.later(1000))
    assert 3 < top() < 8
    ui.press("Home")
    hold_down(ui, ScrollBy(1))
    ui.wait_for(lambda: top() >= 3)
    let_go_at(ui, 0, 0)
    hold_down(ui, Thumb())
    let_go_at(ui, 300, ui.view.scene.size[1] - 1)
    assert "line199" in ui.text and top() > 150


def test_the_rules_go_from_topic_to_topic(ui):
    ui.press("F1")
    assert "hides a code" in ui.text
    ui.press("Right")
    assert "hides a code" not in ui.text
    ui.press("Left")
    assert "hides a code" in ui.text


@both_skins
def test_restore_shows_any_script_deletes_after_asking_and_opens_on_a_double_click(ui, new):
    players = [Player("Дмитрий", "Red"), Player("李小龍", "Cyan")]
    foreign = played(Risk(built_in("world-40"), Rules(), players, Chance(1)), Random(1), 5)
    paths = [autosaved(played(new_enigma(age), Random(age), 9), age) for age in range(1, 30)]
    autosaved(foreign, age=99)
    ui.app.run(new().name)
    ui.press("Control-o", "End", "Up", "Delete", "Return")
    assert paths[-1].exists() and ui.text
    assert "Дмитрий, 李小龍" in [caption.text for caption in ui.view.scene.captions]
    ui.press("Delete", "d")
    assert not paths[-1].exists() and len(ui.dialog.rows) == 29
    ui.click(SelectRow(28), times=2)
    assert (ui.dialog, ui.game.moves) == (None, foreign.moves)


@both_skins
def test_the_volume_follows_a_drag_wherever_the_pointer_strays(ui, new):
    ui.app.run(new().name)
    ui.press("Control-comma")
    ui.click(Choose("volume", 3))
    assert ui.app.preferences.choices.volume == 3
    hold_down(ui, Choose("volume", 3))
    let_go_at(ui, 2, 2)
    assert (ui.app.preferences.choices.volume, ui.app.preferences.choices.wrenches) == (1, True)


@both_skins
def test_a_replay_steps_scrubs_and_plays_in_the_main_window(ui, new):
    game = played(new(), Random(1), 90)
    moves = list(game.moves)
    ui.open(game)
    ui.press("Control-r", "Shift-Right", "Shift-Right", "Shift-Left")
    ui.click(Step(1), times=2)
    assert ui.controller.replay.position == 4
    ui.click(Seek(60))
    assert ui.controller.replay.position == 60
    hold_down(ui, Seek(60))
    let_go_at(ui, 638, 5)
    assert ui.controller.replay.position == 90
    ui.click(SeekStart(), *[ChangeSpeed()] * 3, PlayOrPause())
    ui.wait_for(lambda: ui.controller.replay.position == 90)
    ui.click(Cancel())
    assert (ui.controller.replay, game.moves) == (None, moves)


def test_a_game_on_another_board_is_replayed_over_the_open_one(ui):
    autosaved(played(new_risk(board="world-42"), Random(1), 40), age=5)
    game = played(new_risk(), Random(2), 60)
    ui.open(game)
    before = ui.text
    ui.press("Control-1", "Control-o", "Down", "e", "End")
    assert "Move 40 of 40" in ui.text and len(ui.controller.seen.board) == 42
    ui.press("Escape")
    assert (ui.game, ui.text) == (game, before)


def test_a_dialog_follows_the_tab_and_leaves_only_quit_and_the_view_in_the_menus(ui):
    ui.press("Control-comma", "Control-n", "Control-2")
    assert "PREFERENCES" in ui.text and ui.app.controllers["enigma"].game is None
    ui.press("Control-q")
    assert ui.app.closed


def test_a_click_that_quits_leaves_nothing_to_fail(ui):
    ui.app.dialogs.ask("Quit?", "", {"Quit": ui.app.close})
    ui.answer("Quit")
    assert ui.app.closed and not ui.errors
