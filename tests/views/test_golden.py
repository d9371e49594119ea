"""Whole frames, pixel for pixel. With UPDATE_GOLDEN=1 they are taken anew: look at them."""

import os
from pathlib import Path

import pytest
from PIL import Image, ImageColor

from enigma_risk.models.risk.moves import Call
from enigma_risk.views.risk.ega import PALETTE
from tests.pictures import enigma_in_play, risk_in_play

GOLDEN = Path(__file__).parent / "golden"


def enigma_machine(ui):
    ui.open(enigma_in_play())
    ui.press(" ")  # a refusal, in place of a remark picked by chance


def risk_hello(ui):
    ui.press("Control-2")


def risk_form(ui):
    ui.press("Control-2", "6")


def risk_board(ui):
    ui.open(risk_in_play())


def risk_victory(ui):
    risk_board(ui)
    ui.game.play(Call())
    ui.press("Return")


@pytest.mark.parametrize("reach", [enigma_machine, risk_hello, risk_form, risk_board, risk_victory])
def test_picture(ui, reach):
    ui.app.preferences.choose("animation", "off")
    reach(ui)
    ui.skip_animation()
    picture, path = ui.view.scene.picture(), GOLDEN / f"{reach.__name__}.png"
    if os.environ.get("UPDATE_GOLDEN"):
        picture.quantize(256).save(path, optimize=True)
    with Image.open(path) as golden:
        assert picture.tobytes() == golden.convert("RGB").tobytes()
    if ui.app.window.current == "risk":
        assert {colour for _, colour in picture.getcolors()} <= set(map(ImageColor.getrgb, PALETTE))
