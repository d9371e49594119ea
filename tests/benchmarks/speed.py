"""Launch time and memory beside other programs.

python -m tests.benchmarks.speed [memory]

Our launch lasts until the first page has answered Return, which `xdotool` sends as soon as that
page appears. It starts as a returning player's does, with a preferences file to read. The other
programs are timed until their first picture.

Memory is the resident set. For both games, the program restores one of each and shows each in
turn; then it also plays nine hints at 8 lights, and opens their review. `memory` does only this.

The run fails if a limit is broken.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from enigma_risk.models.enigma.notes import Consult
from enigma_risk.storage import preferences, saves
from tests.benchmarks.measures import resident_mib
from tests.benchmarks.virtual_screen import VirtualScreen
from tests.games import endless_enigma, endless_risk

MOST_TIMES_BARE, MOST_MIB = 4.5, 90
_RUNS = 15
_WATCHED = range(260), range(110, 200, 20)  # every program draws here, below its menus
_BARE = """import tkinter as tk
root = tk.Tk()
canvas = tk.Canvas(root, width=200, height=200)
canvas.pack()
for x, colour in enumerate(["red", "green", "blue"]):
    canvas.create_rectangle(60 * x, 0, 60 * x + 60, 200, fill=colour)
root.mainloop()"""


def launch(screen, command, key):
    """Seconds until the watched pixels have more than three colours, and until `key`, if there is
    one, has changed the picture."""
    while screen.colours(*_WATCHED) > 1:
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:

        def wait_for(condition):
            while not condition():
                assert process.poll() is None and time.perf_counter() < start + 30, command
                time.sleep(0.001)
            return time.perf_counter() - start

        try:
            shown = wait_for(lambda: screen.colours(*_WATCHED) > 3)
            if not key:
                return shown, shown
            picture = screen.sample()
            subprocess.run(["xdotool", "key", "--delay", "0", key], check=True)
            return shown, wait_for(lambda: screen.sample() != picture)
        finally:
            process.kill()


def programs():
    """The title of each, its command, and the key that it must answer."""
    yield "A bare Tk window", [sys.executable, "-c", _BARE], ""
    for game in "enigma", "risk":
        yield f"--game {game}", [sys.executable, "-m", "enigma_risk", "--game", game], "Return"
    if (built := Path("dist/enigma-risk/enigma-risk")).is_file():
        yield "The executable", [built], "Return"
    if ksirk := shutil.which("ksirk") or shutil.which("ksirk", path="/usr/games"):
        yield "KsirK", [ksirk], ""


_BOTH_OPEN = """import os, pathlib, sys, threading
from enigma_risk.app import App
from enigma_risk.controllers.inputs import Key, KeyPress
from enigma_risk.views.window import create_root
app = App(create_root())
app.open()
def steps():
    for path in sys.argv[2:]:
        yield app.documents.restore(pathlib.Path(path))
    for key in sys.argv[1]:
        yield app.controller.handle(KeyPress(Key.SPACE if key == " " else key.upper(), key))
    print(*(len(each.game.moves) for each in app.controllers.values()), flush=True)
def when_at_rest(steps):
    working = any(thread.daemon for thread in threading.enumerate())
    busy = working or any(v.timeline.busy for v in app.views.values())
    if app.loaded and not busy:
        next(steps, None)
    app.after(0.2, lambda: when_at_rest(steps))
app.after(0.5, lambda steps=steps(): when_at_rest(steps))
app.root.report_callback_exception = lambda *error: (sys.excepthook(*error), os._exit(1))
app.root.mainloop()"""


def memory(home):
    """Whether it is within the limit."""
    sizes = []
    games = endless_risk(100), endless_enigma(100)
    games[1].play(Consult())  # or the first hint would ask
    paths = [Path(home, game.name) for game in games]
    for path, game in zip(paths, games, strict=True):
        saves.save(game, path)
    for title, keys in (
        ("both games open", ""),
        ("the analyst at 8 lights too", "ii " * 9 + "v"),
    ):
        os.environ["XDG_DATA_HOME"] = str(Path(home, title))  # with no game to continue
        command = [sys.executable, "-c", _BOTH_OPEN, keys, *paths]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            try:
                moves = sum(map(int, process.stdout.readline().split()))
                added = moves - sum(len(game.moves) for game in games)
                assert added > 8 if keys else added == 0, "the games were not played"
                sizes.append(resident_mib(process.pid))
                print(f"With {title}: {sizes[-1]:.0f} MiB")
            finally:
                process.kill()
    return sizes[0] <= MOST_MIB


def launches(screen):
    """Whether ours are within the limits."""
    subprocess.run(["xdotool", "mousemove", "20", "400"], check=True)  # keys go where it is
    runs = {title: [] for title, _, _ in programs()}
    for _ in range(_RUNS + 1):  # in turn, so that all share the machine's moods
        for title, command, key in programs():
            runs[title].append(launch(screen, command, key))
    times = {title: [*map(median, zip(*each[1:], strict=True))] for title, each in runs.items()}
    bare = times["A bare Tk window"][1]
    for title, (shown, ready) in times.items():
        print(f"{title}: shown in {shown:.3f} s, ready in {ready:.3f} s, {ready / bare:.2f}× bare")
    ours = max(times[title][1] for title, _, key in programs() if key)
    if "KsirK" not in times:
        print("KsirK is not installed, so it was not compared.")
    return ours <= MOST_TIMES_BARE * bare and ("KsirK" not in times or ours < times["KsirK"][1])


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    with TemporaryDirectory() as home, VirtualScreen() as screen:
        os.environ.pop("ENIGMA_RISK_HOME", None)
        # Every program finds its folders as it would for a user.
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = home
        preferences.store("sound", False, print)
        quick = sys.argv[1:] == ["memory"] or launches(screen)
        return not (memory(home) and quick)


if __name__ == "__main__":
    sys.exit(main())
