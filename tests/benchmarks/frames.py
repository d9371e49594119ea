"""Key to picture, frames a second, and the load at rest, with the picture at 1280x960."""

import time
from random import Random

from enigma_risk.models.risk.state import Phase
from tests.benchmarks.measures import scratch_home, spread, timed
from tests.driver import Driver
from tests.games import new_enigma, new_risk, play_on, risk_move


def run_for(ui, seconds):
    ui.root.after(int(seconds * 1000), ui.root.quit)
    ui.root.mainloop()


def latency(ui, key, patient):
    """From the key event until the X server has answered a request made after the drawing."""

    def press():
        ui.view.event_generate(f"<Key-{'space' if key == ' ' else key}>")
        ui.root.update_idletasks()
        ui.root.winfo_pointerxy()

    seconds = timed(press)
    run_for(ui, 0.1 if patient else 0.02)
    while patient and key in (" ", "Return") and ui.view.timeline.busy:
        run_for(ui, 0.05)
    return seconds


def eight_lights(moves):
    game = new_enigma(wrenches=False)
    for screen in range(15):
        code = "R" * (3 + screen // 3)
        game.replay([f"screen {code}", *["light R"] * len(code), "lever"])
    game.replay(["screen LRGYDPOO", *["light R", "back"] * (moves // 2)])
    return game


def enigma_keys(ui, moves):
    random = Random(1)
    for _ in range(2):
        ui.open(eight_lights(moves))
        run_for(ui, 0.5)
        for _ in range(9):
            yield from [*random.choices("1234567", k=8), " "]


def long_risk(moves):
    game = new_risk(seats=4, reinforcements="territories")
    for state in play_on(game, Random(1), 1000):
        if state.phase is Phase.ARRANGE:
            break
    own = sorted(state.lands(state.player), key=state.armies.__getitem__)
    low, high = (state.board.names[land] for land in (own[0], own[-1]))
    game.replay([f"shift {high} {low} 1", f"shift {low} {high} 1"] * (moves // 2))
    return game


def risk_keys(ui, moves):
    random = Random(1)
    ui.open(long_risk(moves))
    run_for(ui, 2)
    for _ in range(60):
        word, *rest = str(risk_move(ui.game.state, random)).split()
        yield from "".join(rest) or {"stop": "n"}.get(word, word)
        yield "Return"


def frame_rate(ui, *keys):
    frames, show = [], ui.view.show
    ui.press(*keys)
    ui.view.show = lambda scene: (show(scene), frames.append(time.perf_counter()))
    while ui.view.timeline.busy:
        run_for(ui, 0.05)
    del ui.view.show
    return (len(frames) - 1) / (frames[-1] - frames[0])


def load_at_rest(ui):
    run_for(ui, 3)
    start = time.process_time()
    run_for(ui, 5)
    return (time.process_time() - start) * 20


def main():
    with scratch_home():
        ui = Driver(size="1280x1040")
        assert ui.view.area[2:] == (1280, 960)
        for name, keys in ("Enigma", enigma_keys), ("Risk", risk_keys):
            for moves, patient in (0, True), (20_000, True), (0, False):
                seconds = [latency(ui, key, patient) for key in keys(ui, moves)]
                pace = "watching each result" if patient else "typing ahead"
                print(f"{name}, {len(seconds)} keys from move {moves:,}, {pace}: {spread(seconds)}")
            print(f"{name} at rest: {load_at_rest(ui):.2f}% of a core")
        ui.open(long_risk(0))
        print(f"The board drawing itself: {frame_rate(ui):.0f} frames a second")
        ui.open(eight_lights(0))
        print(f"Lever, shutter and score: {frame_rate(ui, *'12345677 '):.0f} frames a second")
        ui.close()


if __name__ == "__main__":
    main()
