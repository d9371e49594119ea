"""What a player might have stored: nothing, or more than anyone will."""

import json
from datetime import date, timedelta
from random import Random

from enigma_risk.models.enigma.attempts import Attempt
from enigma_risk.models.enigma.hall import Score
from enigma_risk.models.enigma.results import Result
from enigma_risk.models.risk.analysis import record
from enigma_risk.models.risk.attacks import Attack
from enigma_risk.models.risk.moves import Count, Place
from enigma_risk.models.risk.state import Phase
from enigma_risk.storage import autosaves, saves
from enigma_risk.storage.risk_results import RISK_RESULTS
from enigma_risk.storage.scores import ATTEMPTS, RESULTS, SCORES
from tests.games import endless_enigma, endless_risk, new_enigma, new_risk, played, risk_move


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


def store_heavy_home():
    """More than anyone will store. Returns the two games of 100,000 moves, which are the newest."""
    store_records(5000)
    store_games(300)
    games = endless_enigma(100_000), endless_risk(100_000)
    for game in games:
        game.id = "ffffff"
        saves.save(game, autosaves.new_path(game.name))
    return games


def store_records(count):
    """So many scores, results and results of Risk, and a year of codes of the day."""
    random, today = Random(1), date.today()
    for number in range(count):
        name, won, rows = f"{number:x}", random.random() < 0.5, random.randint(1, 9)
        score = Score(name, f"Player {number}", random.randrange(200), 9, won, str(today), True)
        _store(SCORES, "score", score)
        _store(RESULTS, "result", Result(f"{name}-1", random.randint(3, 8), rows, won, False))
        _store(RISK_RESULTS, "risk result", record.Result(name, "1986", "hard", won, rows))
    for day in (today - timedelta(days) for days in range(1, 366)):
        _store(ATTEMPTS, "attempt", Attempt(f"{day:%Y%m%d}", str(day), "RRRRR"))


def store_games(count):
    """So many autosaves of each game."""
    autosaves.folder().mkdir(exist_ok=True)
    for game in played(new_enigma(), Random(1), 60), played(new_risk(), Random(1), 300):
        snapshot = saves.snapshot(game)
        for number in range(count):
            content = saves.encode(snapshot | {"id": f"{number:x}"})
            autosaves.new_path(game.name).write_bytes(content)


def store_map(path, size):
    """A Conquest map with no picture: a rough grid, in continents of a row each."""
    random, across = Random(1), round(size**0.5)
    rows = range(-(-size // across))
    lines = ["[Map]", "[Continents]", *(f"Band {y}=3" for y in rows), "[Territories]"]
    for land in range(size):
        y, x = divmod(land, across)
        near = [land - across, land + across, *[land - 1] * (x > 0), *[land + 1] * (x < across - 1)]
        place = (f"{20 + 40 * each + random.randrange(25)}" for each in (x, y))
        others = (f"Land {other}" for other in near if 0 <= other < size)
        lines.append(",".join([f"Land {land}", *place, f"Band {y}", *others]))
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(lines))
    return path


def _store(records, noun, each):
    """Without waiting for the disk, as the program would."""
    records.folder.mkdir(exist_ok=True)
    data = {"format": f"enigma-risk {noun}", "version": 1, **each._asdict()}
    (records.folder / f"{each.id}.json").write_text(json.dumps(data))
