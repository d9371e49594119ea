"""Kills, damaged saves, and the time to restore, to refuse and to autosave."""

from random import Random

from enigma_risk.models.errors import Refusal
from enigma_risk.models.risk.attacks import Attack
from enigma_risk.models.risk.moves import Count, Place
from enigma_risk.models.risk.state import Phase
from enigma_risk.storage import saves
from tests.benchmarks.measures import scratch_home, spread, timed
from tests.games import endless_enigma, new_enigma, new_risk, risk_move
from tests.ordeals import damaged_saves, kills


def long_war(moves):
    """Real attacks, conquests and count-ups, by players who spare whoever is down to three."""
    game, random = new_risk(seats=6, reinforcements="territories"), Random(1)
    while len(game.moves) < moves:
        state = game.state
        move = risk_move(state, random)
        if state.phase in (Phase.ATTACK, Phase.AGAIN):
            fronts = [
                Attack(state.board.names[source], state.board.names[target])
                for source in filter(state.can_attack_from, range(40))
                for target in state.enemies(source)
                if state.owners.count(state.owners[target]) > 3
            ]
            move = random.choice(fronts or [Count()])
        elif state.phase is Phase.PLACE:  # on the weakest, so that none ever fills
            weakest = min(
                state.lands(state.player), key=lambda n: (not state.enemies(n), state.armies[n])
            )
            move = Place(state.board.names[weakest], state.reserve)
        game.play(move)
    return game


def refuse(path):
    try:
        saves.restore(path)
    except Refusal:
        return
    raise AssertionError("it was accepted")


def main():
    with scratch_home() as home:
        path = home / "game"
        for name, make in ("Enigma", endless_enigma), ("Risk", long_war):
            for moves in 20_000, 200_000:
                game = make(moves)
                saves.save(game, path)
                restore, snapshot = timed(saves.restore, path), timed(saves.snapshot, game)
                print(f"{name}, {moves:,} moves, {path.stat().st_size / 1e6:.1f} MB: ", end="")
                print(f"restore {restore:.2f} s, autosave's pause {snapshot * 1000:.1f} ms")
        for name, content in {
            "too large": b" " * (saves.LARGEST + 1),
            "too deep": b'{"a":' + b"[" * (saves.LARGEST - 9),
            "too deep, at the very end": b'{"a":[' + b'"x",' * 7_000_000 + b"[" * 99,
        }.items():
            path.write_bytes(content)
            print(f"A file {name} is refused in {timed(refuse, path):.2f} s")
        for new in new_enigma, new_risk:
            print(new().name, dict(damaged_saves(new, path, moves=150, mutations=10_000)))
        print(f"200 kills, age of the oldest lost move: {spread(list(kills(200)))}")


if __name__ == "__main__":
    main()
