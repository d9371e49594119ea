"""A double click on any of Enigma's buttons does what one click does, and nothing else."""

from enigma_risk.controllers.actions import Repeat
from enigma_risk.controllers.enigma.machine.actions import SetLight
from enigma_risk.controllers.enigma.pages.tables import TablesPage
from enigma_risk.controllers.inputs import Key
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.storage import tables
from tests.enigma_games import broken, pulled
from tests.games import new_enigma
from tests.tab_driver import key_press

BEGUN = ["screen RGY", *pulled("LLR"), "light R"]
LOST = ["screen RGY", *pulled("LLL") * 10]
DAILY = ["screen RGYDP", *pulled("RGYDP")]
KEYS = {
    "Shift-Left": key_press(Key.LEFT, shift=True),
    "space": key_press(Key.SPACE),
    "Escape": key_press(Key.ESCAPE),
    "Return": key_press(Key.ENTER),
}
# The moves so far, or None for no game, and then the keys that lead to the page.
PHASES = {
    "title": (None, ""),
    "story": ([], ""),
    "row begun": (BEGUN, ""),
    "row full": ([*BEGUN, "light G", "light G"], ""),
    "winning row": ([*BEGUN, "light G", "light Y"], ""),
    "losing row": (LOST[:-1], ""),
    "notes": (BEGUN, "n"),
    "picked": (BEGUN, "Shift-Left"),
    "kept": (BEGUN, "k"),
    "erased": ([*broken(1), "screen RGY", *pulled("LLR")[:-1], "lever erase 1", "light R"], ""),
    "repeat": ([*BEGUN[:-1], *pulled("LLR")[:-1]], "space"),
    "first help": (BEGUN, "i"),
    "giving up": (BEGUN, "q"),
    "given up": ([*BEGUN, "resign"], ""),
    "pause": (BEGUN, "Escape"),
    "broken": (broken(1), ""),
    "end of a chapter": (broken(3), ""),
    "lost": (LOST, ""),
    "won": (broken(18), ""),
    "daily": (DAILY, ""),
    "review": (broken(1), "v"),
    "ending": (broken(18), "Return"),
    "signing": (LOST, "Return"),
    "setback": ([*BEGUN, "resign", "retry RGY", "resign"], "Return"),
    "hall": (None, "f"),
    "more games": (None, "m"),
    "tables": (None, "m t"),
    "tables, half answered": (None, "m t 2"),
    "tables, stuck": (None, "m 3 t 0 0 0"),
    "tables, entering a code": (None, "m 3 t r g y"),
    "tables, over": (None, "m 3 t 3 3"),
}


def reach(ui, moves, keys):
    game = None
    if moves is not None:
        game = Enigma.of_the_day("1996-06-28") if moves is DAILY else new_enigma()
        game.replay(moves)
    ui.app.dialogs.dismiss(*ui.app.dialogs.stack)
    ui.controller.open(game)
    for lights in "34":
        tables.GAMES.delete(lights)
    for key in keys.split():  # without Tk, which would paint each page on the way
        ui.controller.handle(KEYS.get(key) or key_press(key))
        page = ui.controller.pages.top
        if isinstance(page, TablesPage):
            ui.wait_for(lambda page=page: not page.snapshot().tables.thinking)
    ui.view.timeline.finish()
    ui.settle()


def test_a_double_click_does_one_thing(ui, no_pixels, monkeypatch):
    ui.app.preferences.choose("animation", "off")  # so that what comes next is there at once
    performed, perform = [], ui.controller.perform
    monkeypatch.setattr(ui.controller, "perform", lambda a: (performed.append(a), perform(a)))
    monkeypatch.setattr(ui.app, "replace_game", lambda _, start, ask=True: start())
    monkeypatch.setattr(ui.app, "run", lambda _: None)
    for phase, way_there in PHASES.items():  # in one window, since opening each takes longer
        reach(ui, *way_there)
        ui.skip_animation()
        spots = list(ui.spots)
        assert spots, phase
        for spot in spots:
            reach(ui, *way_there)
            performed.clear()
            ui.click(spot, times=2)
            first, *rest = performed
            assert rest == [] or (rest == [first] and first.repeat is Repeat.ALWAYS), (phase, spot)


def test_a_held_return_pulls_the_lever_and_leaves_the_score_to_be_read(ui):
    reach(ui, *PHASES["winning row"])
    ui.hold("Return")
    assert "Code 1 is broken!" in ui.text


def test_quick_clicks_on_a_colour_all_count(ui):
    reach(ui, ["screen RGY"], "")
    ui.click(SetLight("D"), times=3)
    assert ui.game.state.guess == "DDD"
