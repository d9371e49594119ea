"""Shorthand for playing Risk through either driver, with or without a window."""

from PIL import ImageColor

from enigma_risk.controllers.risk.board.grammar import parse
from enigma_risk.views.scene import around


def click(driver, *spots, **how):
    """A spot is its action, or the command that gives the same action, such as `COUNT` or `S1`."""
    driver.click(*(parse(spot) if isinstance(spot, str) else spot for spot in spots), **how)


def shown(driver):
    """The snapshot of the page on top."""
    return driver.controller.pages.top.snapshot()


def map_drawn(ui):
    """The camera, once the charts of the map in view have all been drawn."""
    ui.settle()
    ui.wait_for(lambda: not ui.view.charts.busy)
    return ui.view.board.camera


def pixels(ui, colour, *names, margin=0):
    """How many there are of a colour round these territories' labels."""
    ui.skip_animation()
    camera = ui.view.board.camera
    box = around([camera.label_box(camera.board.find(name)) for name in names]).inset(-margin)
    counts = {rgb: count for count, rgb in ui.view.scene.picture(box).getcolors()}
    return counts.get(ImageColor.getrgb(colour), 0)
