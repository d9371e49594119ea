"""Key to picture, frames a second, and the load at rest, with the picture at 1280x960.

python -m tests.benchmarks.frames [MAP]

A key's time lasts from its event until the X server has answered a request made after the drawing.
Beside it is the processor time of the window's thread, which a busy machine changes less. The keys
play each game, from move 20,000 and, typing ahead, from its start, and scroll the rules and the log
of a war of 20,000 moves. "Typing ahead" sends one every 20 ms, into running animations. Risk is
also played on the map that is given, or else on one of 255 territories. The load at rest is the
whole process's, over three seconds. The run fails if a 95th percentile is over 16 ms in play, or 33
ms in scrolling.
"""

import sys
import time
from pathlib import Path
from random import Random

from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.game import Risk
from enigma_risk.storage import maps
from tests.benchmarks.homes import long_war, store_map
from tests.benchmarks.measures import percentile, scratch_home, spread
from tests.benchmarks.virtual_screen import VirtualScreen
from tests.driver import Driver
from tests.games import endless_enigma, endless_risk, risk_move
from tests.risk_ui import map_drawn

IN_PLAY, IN_SCROLLING = 0.016, 0.033


def run_for(ui, seconds):
    ui.root.after(int(seconds * 1000), ui.root.quit)
    ui.root.mainloop()


def latency(ui, key, patient):
    """Seconds by the clock, and of the window thread's work."""
    start, worked = time.perf_counter(), time.thread_time()
    ui.screen.event_generate(f"<Key-{'space' if key == ' ' else key}>", time=ui.later(1000))
    ui.root.update_idletasks()
    ui.root.winfo_pointerxy()
    seconds = time.perf_counter() - start, time.thread_time() - worked
    ui.screen.event_generate(f"<KeyRelease-{'space' if key == ' ' else key}>", time=ui.later(50))
    run_for(ui, 0.06 if patient else 0.02)
    while patient and key in (" ", "Return") and ui.view.timeline.busy:
        run_for(ui, 0.05)
    return seconds


def report(ui, title, keys, limit=IN_PLAY, patient=True):
    """Whether the 95th percentile is within the limit."""
    clock, work = zip(*(latency(ui, key, patient) for key in keys), strict=True)
    high = 1000 * percentile(work, 95)
    print(
        f"{title}, {len(clock)} keys: {spread(clock)}; work {high:.1f} ms at the 95th", flush=True
    )
    return percentile(clock, 95) <= limit


def enigma_keys(ui, moves):
    random = Random(1)
    ui.open(endless_enigma(moves))
    run_for(ui, 0.5)
    for _ in range(9):
        yield from [*random.choices("1234567", k=8), " "]


def risk_keys(ui, moves):
    ui.open(endless_risk(moves))
    yield from typed_moves(ui)


def map_keys(ui, path):
    random, (_, rules, players) = Random(1), endless_risk(0).start[:3]
    ui.open(game := Risk(maps.read(path).board, rules, players, Chance(1)))
    while game.state.round < 2:
        game.play(risk_move(game.state, random, blitzes=0))
    map_drawn(ui)
    yield from typed_moves(ui)


def typed_moves(ui):
    random = Random(1)
    run_for(ui, 2)
    for _ in range(25):
        word, *rest = str(risk_move(ui.game.state, random, blitzes=0)).split()
        yield from "".join(rest) or {"stop": "n"}.get(word, word)
        yield "Return"


def rules_keys(ui):
    ui.app.run("rules")
    run_for(ui, 0.2)
    yield from ["Down"] * 60 + ["Up"] * 20
    ui.press("Escape")


def log_keys(ui):
    ui.open(long_war(20_000))
    ui.app.run("log")
    ui.wait_for(lambda: ui.controller.front.snapshot().lines, 60)
    run_for(ui, 2)
    yield from ["Up"] * 60 + ["Down"] * 20
    ui.press("Escape")


def frame_rate(ui, *keys):
    frames, show = [], ui.screen.show
    ui.press(*keys)
    ui.screen.show = lambda scene: (show(scene), frames.append(time.perf_counter()))
    while ui.view.timeline.busy:
        run_for(ui, 0.05)
    del ui.screen.show
    return (len(frames) - 1) / (frames[-1] - frames[0])


def load_at_rest(ui):
    run_for(ui, 2)
    start = time.process_time()
    run_for(ui, 3)
    return (time.process_time() - start) / 3 * 100


def main(path=None):
    within = []
    with scratch_home() as home:
        ui = Driver(size="1280x1040")
        assert ui.screen.area[2:] == (1280, 960)
        for name, keys in ("Enigma", enigma_keys), ("Risk", risk_keys):
            for moves, patient in (20_000, True), (0, False):
                pace = "watching each result" if patient else "typing ahead"
                within.append(
                    report(
                        ui, f"{name} from move {moves:,}, {pace}", keys(ui, moves), patient=patient
                    )
                )
            within.append(
                report(ui, f"Scrolling the rules of {name}", rules_keys(ui), IN_SCROLLING)
            )
            print(f"{name} at rest: {load_at_rest(ui):.2f}% of a core")
        within.append(report(ui, "Scrolling the log", log_keys(ui), IN_SCROLLING))
        path = Path(path) if path else store_map(home / "Grid.map", 255)
        within.append(report(ui, f"Risk on {path.name}", map_keys(ui, path)))
        ui.open(endless_risk(0))
        print(f"The board drawing itself: {frame_rate(ui):.0f} frames a second")
        ui.open(endless_enigma(0))
        print(f"Lever, shutter and score: {frame_rate(ui, *'12345677 '):.0f} frames a second")
        ui.close()
    return not all(within)


if __name__ == "__main__":
    with VirtualScreen():
        sys.exit(main(*sys.argv[1:]))
