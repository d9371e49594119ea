"""Rough treatment, which the tests give in small doses and the benchmarks in large ones."""

import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

from enigma_risk.models.errors import Refusal
from enigma_risk.storage import catalogue, saves
from enigma_risk.storage.problems import Unreported
from tests.games import endless_enigma, endless_risk, played

_SCRAPS = [
    b"null",
    b"true",
    b"-1",
    b"1e999",
    b"[]",
    b"{}",
    b'""',
    b'"\\ud800"',
    b"0",
    b"99999",
    b"\xff",
]


def mutated(content, random):
    """One slip of the kind that a disk, an editor or a cheat makes."""
    lines = content.split(b"\n")
    at, line, other = random.randrange(len(content)), *random.choices(range(len(lines)), k=2)
    match random.randrange(7):
        case 0:
            return content[:at] + bytes([random.randrange(256)]) + content[at + 1 :]
        case 1:
            return content[:at] + bytes([random.choice(content)]) + content[at + 1 :]
        case 2:
            return content[:at] + content[at + random.randint(1, 12) :]
        case 3:
            del lines[line]
        case 4:
            lines.insert(line, lines[other])
        case 5:
            lines[line], lines[other] = lines[other], lines[line]
        case 6:
            key, colon, value = lines[line].rpartition(b": ")
            lines[line] = key + colon + random.choice(_SCRAPS) + b"," * value.endswith(b",")
    return b"\n".join(lines)


def damaged_saves(new, path, moves, mutations):
    """Counts how every truncation and some mutations fare. Anything but a refusal raises."""
    random = Random(1986)
    content = saves.encode(saves.snapshot(played(new(), random, moves)))
    cuts = (content[:length] for length in range(len(content)))
    outcomes = Counter()
    for kind, contents in (
        ("cut", cuts),
        ("mutated", (mutated(content, random) for _ in range(mutations))),
    ):
        for damaged in contents:
            path.write_bytes(damaged)
            try:
                game = saves.restore(path)
            except Refusal as refusal:
                assert str(refusal).isprintable()
                outcomes[kind, "refused"] += 1
            else:
                saves.encode(saves.snapshot(played(game, random, 5)))  # it is legal: play goes on
                outcomes[kind, "loaded"] += 1
    return outcomes


def kills(count):
    """For each kill of the real window, the age of the oldest move that the next start lacked."""
    random, made, killed_at = Random(9), {}, 0
    for _ in range(count + 1):
        command = [sys.executable, "-m", "tests.ordeals"]
        root = Path(__file__).parent.parent
        with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as victim:
            restored = dict(
                zip(("enigma", "risk"), map(int, victim.stdout.readline().split()), strict=True)
            )
            lost = [when for (game, number), when in made.items() if number > restored[game]]
            if made:
                yield killed_at - min(lost, default=killed_at)
            first = victim.stdout.readline()  # however busy the machine, it has made a move
            time.sleep(random.uniform(0.3, 0.9))
            victim.kill()
            killed_at = time.time()
            reports = [line.split() for line in [first, *victim.stdout] if line.endswith("\n")]
            made = {(game, int(number)): float(when) for game, number, when in reports}
            assert made


def _play_until_killed():
    from tests.driver import Driver

    ui = Driver()
    assert not ui.dialog, ui.dialog_text
    for entry in catalogue.in_progress(Unreported()):
        ui.app.restore(entry)
        ui.settle()
    controllers = ui.app.controllers
    print(*(len(each.game.moves) if each.game else 0 for each in controllers.values()), flush=True)
    for name, endless in ("enigma", endless_enigma), ("risk", endless_risk):
        if controllers[name].game is None:
            ui.open(endless(4))
    while True:
        for name, controller in controllers.items():
            game = controller.game
            game.play(game.notation.read(game.moves[-2]))
            print(name, len(game.moves), time.time(), flush=True)
        ui.settle()
        time.sleep(0.01)


if __name__ == "__main__":
    _play_until_killed()
