"""How long a move in one window takes to be painted in the others, on loopback.

python -m tests.benchmarks.remote_windows

A host and two guests each have a process and a window. The time runs from a window being given a
move until another has painted it, and the X server has answered.
"""

import multiprocessing
import os
import time

from enigma_risk.app import App
from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.players import COLOURS, Player
from enigma_risk.models.risk.rules import SETS
from enigma_risk.remote.invitation import Invitation
from enigma_risk.storage import boards
from enigma_risk.views.window import create_root
from tests.benchmarks.measures import percentile, scratch_home, spread
from tests.benchmarks.virtual_screen import VirtualScreen

MOST_SECONDS = 0.05
_MOVES, _PAUSE = 130, 0.45


def window(number, home, invitations, results):
    os.environ["ENIGMA_RISK_HOME"], os.environ["ENIGMA_RISK_LISTEN"] = str(home), "127.0.0.1:0"
    app = App(root := create_root())
    app.speaker.players = []
    app.open("risk")
    root.geometry(f"640x500+{650 * (number % 2)}+{540 * (number // 2)}")
    tab, screen, made, painted = app.controller, app.window.screens["risk"], {}, {}
    show, deadline = screen.show, time.monotonic() + 4 * _MOVES * _PAUSE

    def note(position):
        root.winfo_pointerx()  # which waits for the server
        painted.setdefault(position, time.monotonic())

    def show_and_note(scene):
        show(scene)
        if tab.client:
            root.after_idle(note, tab.client.length)

    def act():
        role, client = tab.remote.role, tab.client
        root.after(round(_PAUSE * 1000), act)
        if time.monotonic() > deadline or (client and (client.length > _MOVES or client.over)):
            root.quit()
        elif client and client.viewer == client.view.player and not client.busy:
            move = advise("normal", client.view).move
            made[client.length + 1] = time.monotonic()
            tab.do(lambda: client.play(move))
        elif not client and not number and role.game.full:
            tab.do(role.game.begin)
        elif number and not role.own and not role.busy:
            role.guest.ask({"type": "sit", "name": "", "colour": ""})

    screen.show = show_and_note
    if number:
        tab.remote.join(Invitation.read(invitations.get(timeout=30)))
    else:
        name, rules = SETS["board"]
        players = [Player(colour, colour) for colour in COLOURS[:3]]
        tab.host(Risk(boards.built_in(name), rules, players, Chance(0)), [1, 2])
        for _ in range(2):
            invitations.put(tab.remote.role.invitation)
    root.after(1000, act)
    root.mainloop()
    app.close()
    results.put((made, painted))


def main():
    context = multiprocessing.get_context("spawn")
    queues = context.Queue(), context.Queue()
    with VirtualScreen(), scratch_home() as home:
        for number in range(3):
            arguments = number, home / str(number), *queues
            context.Process(target=window, args=arguments, daemon=True).start()
        times = [queues[1].get(timeout=5 * _MOVES * _PAUSE) for _ in range(3)]
    delays = [
        min(when for shown, when in painted.items() if shown >= position) - start
        for made, _ in times
        for others, painted in times
        for position, start in made.items()
        if others is not made and 5 < position < max(painted)
    ]
    print(f"{len(delays)} paintings of another window's move: {spread(delays)}", flush=True)
    assert percentile(delays, 95) < MOST_SECONDS


if __name__ == "__main__":
    main()
