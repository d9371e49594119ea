"""The longest gap in the event loop, for every menu command, page and dialog.

python -m tests.benchmarks.pauses [empty | heavy]

One tour of the program, by real keys at 1280x960, is made in two homes. The empty one has nothing
stored, and its games are short. The heavy one has 5,000 each of scores, results and results of
Risk, 300 autosaves of each game and one more of 100,000 moves, a war of 20,000 moves, and a map of
255 territories. A step lasts until its background work is done, and a timer that is due every 2 ms
finds its gaps. Each is given by the clock, which includes waits for the disk, the X server and the
interpreter's lock, and as the processor time of the window's thread, which a busy machine changes
less. The run fails if a gap is over 100 ms, or 300 ms in the heavy home, or if the tour has missed
a command or a page.
"""

import gc
import os
import sys
import time
from itertools import product

from enigma_risk.models.enigma.code import COLOURS
from enigma_risk.models.risk.moves import Call
from enigma_risk.storage import saves
from tests.benchmarks import homes
from tests.benchmarks.gaps import GapWatch
from tests.benchmarks.measures import page_kinds, scratch_home
from tests.benchmarks.virtual_screen import VirtualScreen
from tests.driver import Driver
from tests.games import dealt, endless_enigma, endless_risk, new_enigma, position
from tests.monkey import Monkey

LIMITS = {"empty": 0.1, "heavy": 0.3}


class Tour:
    def __init__(self, home, heavy):
        self.home, self.heavy = home, heavy
        self.commands = set()
        self.part = ""
        self._stock()
        gc.collect()  # what stocking the home has left
        self.ui = Driver(size="1280x1040", games=["enigma"])
        self.watch = GapWatch(self.ui)

    def _stock(self):
        home, heavy = self.home, self.heavy
        for game in homes.store_heavy_home() if heavy else (endless_enigma(10), endless_risk(10)):
            saves.save(game, home / f"{game.name}.ersave")
        war = homes.long_war(20_000 if heavy else 300)
        war.play(Call())
        saves.save(war, home / "war.ersave")
        homes.store_map(home / "downloads" / "Grid.map", 255 if heavy else 16)

    def step(self, name):
        return self.watch.step(f"{self.part}: {name}")

    def keys(self, name, *keys, to=""):
        """`to` is the page that they must lead to."""
        with self.step(name):
            self.ui.press(*keys)
        front = type(self.ui.controller.front).__name__
        assert front.startswith(to), f"{self.part}: {name} led to {front}: {self.ui.text}"

    def line(self, text, to=""):
        self.keys(text, *text, "Return", to=to)

    def command(self, name, *keys):
        """`keys` then work whatever it has opened."""
        self.commands.add(name)
        with self.step(name):
            self.ui.app.run(name)
        if keys:
            self.keys(name, *keys)

    def choose_file(self, name):
        with self.step(f"choosing {name}"):
            self.ui.choose_file(self.home / name)

    def restore(self, name):
        with self.step(f"opening {name}"):
            self.ui.app.documents.restore(self.home / name)

    def run(self):
        for part in _PARTS:
            self.part = part.__name__.strip("_").replace("_", " ")
            part(self)


def _start(tour):
    tour.command("risk")  # which loads it
    tour.command("enigma")
    for name in "rules", "about":
        tour.command(name, "Escape")
    tour.command("full-screen")
    tour.command("full-screen")


def _either_game(tour, name, move):
    tour.command(name)
    tour.restore(f"{name}.ersave")
    tour.keys("a move", *move)
    tour.command("undo")
    tour.command("redo")
    tour.command("rules", "Down", "Next", "Right", "End", "Escape")
    tour.command("preferences", "Down", "Right", "Left", "Escape")
    tour.command("restore", "Down", "Next", "End", "Escape")
    tour.command("replay")
    tour.keys("End in the replay", "End")
    assert tour.ui.controller.replay
    tour.keys("steps in the replay", "Left", "Up", "Prior", "Home", "Next", "Escape")
    tour.command("save-as")
    with tour.step("a new folder"):
        tour.ui.answer("New Folder…")
    tour.keys("a new folder", "Escape", to="FileDialog")
    tour.choose_file(f"{name} 2.ersave")
    tour.ui.app.run("undo")
    tour.command("save")
    tour.ui.app.run("redo")
    tour.command("new")
    tour.keys("new", "Return")


def _enigma(tour):
    _either_game(tour, "enigma", "g")
    tour.restore("enigma.ersave")
    for name in "analyst", "hint":
        tour.command(name)
    tour.command("notes", "Escape")
    tour.keys("a row", *"76543211 ")
    tour.keys("pause", "Escape", to="Pause")
    tour.keys("pause", "Return", to="Machine")
    tour.keys("the verdict", *tour.ui.game.state.code, " ", "Escape", to="Verdict")
    tour.keys("the review", "v", to="Review")
    tour.keys("the last screens", "Escape")
    while not tour.ui.game.over:
        tour.keys("the last screens", "Return", to="Machine")
        tour.keys("the last screens", *tour.ui.game.state.code, " ", "Escape", to="Verdict")
    tour.keys("the ending", "Return", to="Ending")
    tour.keys("the hall", "Return", to="Hall")
    tour.keys("signing the hall", *"Ada", "Return")
    tour.keys("signing the hall", "Next", "End", "Return", to="Title")


def _enigma_pages(tour):
    ui = tour.ui
    with tour.step("the story"):
        ui.open(new_enigma())
    tour.keys("the story", "Return", to="Machine")
    wrong = (each for each in product(COLOURS, repeat=3) if "".join(each) != ui.game.state.code)
    tour.keys("a row", *next(wrong), " ")
    tour.command("give-up")
    with tour.step("give-up"):
        ui.answer(next(iter(ui.dialog.answers)))
    tour.keys("the setback", "Escape", "Return")
    while type(ui.controller.front).__name__ == "HallPage":
        tour.keys("the setback", "Return")
    tour.keys("the setback", to="Setback")
    tour.command("title")
    tour.command("hall", "Escape")
    tour.command("daily", "Left", "Prior", "t")
    tour.keys("the code of the day", "Return", to="Machine")
    tour.command("more-games")
    tour.keys("Turn the Tables", "8", "t", to="Tables")
    tour.keys("Turn the Tables", "1", "2", "Return")
    tour.command("more-games")
    tour.keys("free play", "Return", to="Machine")


def _puzzles_and_challenges(tour):
    tour.command("more-games")
    tour.keys("the book", "p", to="Puzzles")
    tour.keys("a puzzle", "Return", to="Machine")
    tour.keys("a reason", "i")
    tour.keys("the solution", *tour.ui.game.state.code, " ", to="Solution")
    tour.command("more-games")
    tour.keys("challenges", "f", to="Challenges")
    tour.keys("setting a code", "s", to="SetCode")
    tour.keys("setting a code", "a", to="Challenges")


def _scenarios(tour):
    ui = tour.ui
    tour.command("battle", "Left", "Escape")
    tour.command("campaign")
    tour.keys("a briefing", "Return", to="Briefing")
    tour.keys("a scenario", "Return", to="Scenario")
    tour.command("briefing", "Escape")
    while not ui.game.over:
        _skip_computers(tour)
        with tour.step("hints"):
            ui.enter("hint", "")
    tour.keys("the debriefing", "Return", to="Debriefing")


def _friends(tour):
    """The friend is in this process, so its work counts too."""
    ui, friend = tour.ui, Monkey(tour.ui, 1, tour.home)
    tour.command("invite", "Escape")
    tour.command("join", "Escape")
    with tour.step("hosting"):
        friend.meet_a_friend(hosting=True)
    tour.keys("the lobby", "Down", to="HostLobby")
    with tour.step("joining"):
        friend.meet_a_friend(hosting=False)
    tour.keys("taking a seat", to="GuestLobby")
    with tour.step("taking a seat"):
        ui.press("Return")
        ui.wait_for(lambda: ui.controller.client)
    tour.command("chat", *"hello", "Return", "Escape")
    for name in "invitation", "decline":
        tour.command(name)
    friend.part_from_friend()


def _risk(tour):
    tour.restore("risk.ersave")
    last_but_one = tour.ui.game.moves[-2].removeprefix("shift ")
    _either_game(tour, "risk", [*last_but_one, "Return"])
    tour.keys("how many", to="HowMany")
    tour.keys("the form", "4", to="NewGame")
    tour.keys("the form", "Escape", "Escape", to="Board")
    tour.command("log", "Home", "End", "c")
    tour.keys("log", "Escape")
    tour.command("seats", "Down", "Escape")
    tour.line("help", to="CommandList")
    tour.keys("help", "Escape")
    tour.command("resign", "Escape")
    tour.command("call", "n")
    tour.command("record", "Escape")
    with tour.step("cards"):
        tour.ui.open(dealt(position({"A1": (0, 9)}, cards="fixed"), "A1 A2 A3"))
    tour.line("cards", to="Cards")


def _a_finished_war(tour):
    tour.restore("war.ersave")
    tour.keys("the result", "Return", to="Result")
    tour.keys("the graphs", "g", to="Statistics")
    with tour.step("leaving the log while it is being read"):
        tour.ui.press("Escape", "l")
        later = time.perf_counter() + 0.05
        tour.ui.wait_for(lambda: time.perf_counter() > later)
        tour.ui.press("Escape")
    tour.keys("the log", "l", to="Log")
    tour.keys("the log", "Home", "Next", "End", "c", "Escape")
    tour.keys("the replay", "p", "End", "Prior", "Escape", to="Result")
    tour.keys("a rematch", "r", to="Board")
    tour.keys("hello", "Control-n", "Return", "Escape")
    with tour.step("hello"):
        tour.ui.controller.open(None)


def _a_random_world(tour):
    tour.command("quick")
    tour.keys("the generals", "a", to="Generals")
    tour.keys("the generals", "Right", "Escape", to="NewGame")
    tour.keys("options", "o", to="Options")
    tour.keys("the list of boards", "Escape", "b", to="ChooseBoard")
    while not tour.ui.controller.front.snapshot().world:
        tour.keys("previews", "Down")
    tour.keys("the largest world", "Tab", *"150")
    _play_hard(tour)


def _a_map(tour):
    tour.command("quick")
    if tour.ui.dialog:
        tour.keys("quick", "Return")
    tour.keys("the list of boards", "b", to="ChooseBoard")
    tour.keys("the file dialog", "a")
    tour.choose_file("downloads/Grid.map")
    _play_hard(tour)
    _leave_it_to_hard(tour)


def _play_hard(tour):
    """Two rounds against Hard, by the hints."""
    ui = tour.ui
    tour.keys("choosing it", "Return", to="NewGame")
    tour.keys("opening it", "h", "Return", to="Board")
    _skip_computers(tour)
    tour.keys("the first zoom", "plus")
    tour.keys("zooming and panning", "plus", "Shift-Right", "Shift-Down", "minus", "minus")
    tour.line("auto")
    while ui.game.state.round < 3 and not ui.game.over:
        _skip_computers(tour)
        with tour.step("hints"):
            ui.enter("hint", "")


def _leave_it_to_hard(tour):
    """Its longest moves come late in a game, when it plans to put a rival out."""
    ui = tour.ui
    _skip_computers(tour)
    tour.command("resign")
    with tour.step("Hard's turns, to the end"):
        ui.answer("Resign")
        ui.answer("Skip to the End")
        ui.wait_for(lambda: ui.game.over, 600)


def _skip_computers(tour):
    ui = tour.ui
    if ui.controller.client.computers_turn:
        with tour.step("Hard's turns"):
            ui.press("Return")
            ui.wait_for(lambda: not ui.controller.client.computers_turn, 600)


def _the_end(tour):
    for name in "enigma", "risk":
        tour.restore(f"{name}.ersave")
    tour.ui.app.run("undo")
    tour.command("quit")


_PARTS = (
    *(_start, _enigma, _enigma_pages, _puzzles_and_challenges, _risk),
    *(_a_finished_war, _a_random_world, _a_map, _scenarios, _friends, _the_end),
)


def main(names):
    os.environ["ENIGMA_RISK_LISTEN"] = "127.0.0.1:0"
    columns, start = {}, time.perf_counter()
    with VirtualScreen():
        for name in names:
            with scratch_home() as home:
                tour = Tour(home, heavy=name == "heavy")
                tour.run()
            columns[name] = tour.watch.longest
            missed = tour.ui.app.menus.commands.keys() - tour.commands
            missed |= {kind.__name__ for kind in page_kinds() - tour.watch.pages}
            assert not missed, f"the tour has missed {sorted(missed)}"
    print(f"{'Longest gap, in ms':48}", *(f"{name:>6}: clock  work" for name in names))
    for step in {step: None for column in reversed(columns.values()) for step in column}:
        print(f"{step:48}", *(_cells(column.get(step)) for column in columns.values()))
    for name, column in columns.items():
        wall, work = (1000 * max(each) for each in zip(*column.values(), strict=True))
        print(
            f"{name}: the longest of {len(column)} steps is {wall:.0f} ms, and {work:.0f} of work."
        )
    print(f"The run took {time.perf_counter() - start:.0f} s.")
    return any(gap.wall > LIMITS[name] for name in names for gap in columns[name].values())


def _cells(gap):
    return f"{1000 * gap.wall:13.0f} {1000 * gap.work:5.0f}" if gap else " " * 19


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["empty", "heavy"]))
