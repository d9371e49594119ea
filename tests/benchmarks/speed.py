"""Launch time and memory beside other programs.

python -m tests.benchmarks.speed [memory]

A launch lasts until the first picture, and ours is then the whole first page. To show that it is
usable, it is also launched with Return sent by `xdotool` at that instant, before anything has been
loaded ahead. It starts as a returning player's does, with a preferences file to read; and also
in the heavy home of `pauses.py`. A script that only imports our libraries and shows one picture of
our size gives the floor.

Memory is the resident set. For both games, the program restores one of each and shows each in
turn; then it also plays nine hints at 8 lights, and opens their review. `memory` does only this.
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
from tests.benchmarks.homes import store_heavy_home
from tests.benchmarks.measures import resident_mib, scratch_home
from tests.benchmarks.virtual_screen import VirtualScreen
from tests.games import endless_enigma, endless_risk

_RUNS = 21
_REST_SECONDS = 1
_WATCHED = range(260), range(110, 200, 20)  # every program draws here, below its menus
_BARE = """import tkinter as tk
root = tk.Tk()
canvas = tk.Canvas(root, width=200, height=200)
canvas.pack()
for x, colour in enumerate(["red", "green", "blue"]):
    canvas.create_rectangle(60 * x, 0, 60 * x + 60, 200, fill=colour)
root.mainloop()"""
_FLOOR = """import argparse, dataclasses, json, tkinter as tk, chardet, platformdirs
from PIL import Image, ImageTk
root = tk.Tk()
picture = Image.open("resources/enigma/title.png").resize((1280, 960), Image.Resampling.NEAREST)
photo = ImageTk.PhotoImage(picture)
canvas = tk.Canvas(root, width=1280, height=960)
canvas.pack()
canvas.create_image(0, 0, image=photo, anchor="nw")
root.mainloop()"""


def launch(screen, command, key=""):
    """Seconds until the watched pixels have more than three colours, seconds from then until
    `key` has changed the picture, and MiB once the program has come to rest."""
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
            if key:
                picture = screen.sample()
                subprocess.run(["xdotool", "key", "--delay", "0", key], check=True)
                return shown, wait_for(lambda: screen.sample() != picture) - shown, 0
            time.sleep(_REST_SECONDS)
            return shown, 0, resident_mib(process.pid)
        finally:
            process.kill()


def our_programs():
    yield "Enigma & Risk", [sys.executable, "-m", "enigma_risk"]
    yield "Enigma & Risk, --game risk", [sys.executable, "-m", "enigma_risk", "--game", "risk"]
    if (built := Path("dist/enigma-risk/enigma-risk")).is_file():
        yield "The executable", [built]


def programs(heavy_home):
    yield "A bare Tk window", [sys.executable, "-c", _BARE]
    yield "Our libraries and one picture", [sys.executable, "-c", _FLOOR]
    yield from our_programs()
    command = ["env", f"ENIGMA_RISK_HOME={heavy_home}", sys.executable, "-m", "enigma_risk"]
    yield "Enigma & Risk, in the heavy home", command
    for title, name in ("Guess", "sgt-guess"), ("KsirK", "ksirk"):
        if path := shutil.which(name) or shutil.which(name, path="/usr/games"):
            yield title, [path]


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
    busy = threading.active_count() > 1 or any(v.timeline.busy for v in app.views.values())
    if app.loaded and not busy:
        next(steps, None)
    app.after(0.2, lambda: when_at_rest(steps))
app.after(0.5, lambda steps=steps(): when_at_rest(steps))
app.root.report_callback_exception = lambda *error: (sys.excepthook(*error), os._exit(1))
app.root.mainloop()"""


def memory(home):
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
                print(f"With {title}: {resident_mib(process.pid):.0f} MiB")
            finally:
                process.kill()


def launches(screen, heavy_home):
    runs = {title: [] for title, _ in programs(heavy_home)}
    for _ in range(_RUNS + 1):  # in turn, so that all share the machine's moods
        for title, command in programs(heavy_home):
            runs[title].append(launch(screen, command))
    times = {title: median(run[0] for run in each[1:]) for title, each in runs.items()}
    for title, each in runs.items():
        ratio = times[title] / times["A bare Tk window"]
        print(f"{title}: {times[title]:.3f} s, {ratio:.2f} times bare Tk, {each[-1][2]:.0f} MiB")
    if shutil.which("xdotool"):
        subprocess.run(["xdotool", "mousemove", "20", "400"], check=True)  # keys go where it is
        for title, command in our_programs():
            wait = median(launch(screen, command, "Return")[1] for _ in range(_RUNS // 3))
            print(f"{title}: Return at the first picture is answered in {wait:.3f} s")


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    with TemporaryDirectory() as home, VirtualScreen() as screen:
        os.environ.pop("ENIGMA_RISK_HOME", None)
        # Every program finds its folders as it would for a user.
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = home
        if sys.argv[1:] == ["memory"]:
            memory(home)
            return
        preferences.store("sound", False, print)
        with scratch_home() as heavy_home:
            preferences.store("sound", False, print)
            store_heavy_home()
            del os.environ["ENIGMA_RISK_HOME"]
            launches(screen, heavy_home)
        memory(home)


if __name__ == "__main__":
    main()
