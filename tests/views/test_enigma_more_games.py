"""Free play's rules, pegs and challenges, in the real window."""

from enigma_risk.controllers.actions import Confirm
from enigma_risk.controllers.enigma.machine.actions import PullLever, SetLight
from enigma_risk.controllers.enigma.mix import ChooseNumber, ToggleRule
from enigma_risk.controllers.enigma.pages.challenges import CopyLine, Paste, SetCode
from enigma_risk.controllers.enigma.pages.more_games import ShowChallenges
from enigma_risk.controllers.enigma.pages.title import ShowMoreGames
from enigma_risk.models.enigma.challenge import Line, Play
from enigma_risk.models.enigma.code import Answer
from enigma_risk.views.enigma import images
from tests.challenges import CODE


def test_the_machine_has_only_the_keys_of_its_rules(ui):
    ui.click(ShowMoreGames(), ChooseNumber("colours", 4), ToggleRule("repeats"))
    ui.click(ChooseNumber("lights", 5))
    assert "4 colours can’t fill 5 lights without repeats." in ui.text
    ui.click(ChooseNumber("rows", 6), Confirm())
    assert "NO REPEATS" in ui.text
    assert "6 rows left" in ui.text
    assert {spot.colour for spot in ui.spots if isinstance(spot, SetLight)} == set("LRGY")


def test_pegs_are_black_for_the_right_number_and_white_for_the_rest_of_the_left():
    tray = images.pegs(Answer(3, 1), 4).convert("L")
    black, *white, empty = (tray.getpixel((7 + 10 * n, 5)) for n in range(4))
    assert (black, white) == (0, [255, 255])
    assert 0 < empty < 255


def test_a_challenge_is_pasted_played_and_answered_by_mouse(ui):
    ui.app.copy(Line(CODE, "Ada", Play(("LLLL", "RGYD"))).text)
    ui.click(ShowMoreGames(), ShowChallenges())
    ui.wait_for(lambda: "No challenges yet." in ui.text)
    ui.click(Paste(), Confirm())
    ui.wait_for(lambda: ui.game)
    ui.click(*map(SetLight, "RGYD"), PullLever(), Confirm())
    ui.wait_for(lambda: "You win." in ui.text)
    ui.click(CopyLine())
    assert Line.read(ui.app.paste()) == Line(CODE, "", Play(("RGYD",)))
    ui.click(SetCode(), *map(SetLight, "OOPL"), Confirm())
    assert Line.read(ui.app.paste()).challenge.code == "OOPL"
