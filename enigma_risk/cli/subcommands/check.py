"""`check FILE`: is this saved game, map, scenario or challenge sound?"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ...models import names, pasted_line
from ...models.chance import Chance
from ...models.enigma.challenge import WORD, Line
from ...models.enigma.game import Enigma
from ...models.risk import aims
from ...models.risk.scenarios.game import ScenarioGame
from ...models.words import counted
from ...storage import files, maps, saves, scenarios
from ...storage.text import decode
from . import Report, naming


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="a saved game, a map, a scenario, or text with a challenge",
    )


def run(options: Namespace) -> Report:
    with naming(options.file):
        if maps.is_map(options.file):
            return _map(options.file)
        text = decode(files.read_bytes(options.file, saves.LARGEST)[: files.MEGABYTE]).text
        if pasted_line.is_named_in(WORD, text) and not text.lstrip().startswith("{"):
            return _challenge(Line.read(text))
        if f'"{scenarios.FORMAT}"' in text and f'"{saves.FORMAT}"' not in text:
            return _scenario(options.file)
        return _save(options.file)


def _challenge(line: Line) -> Report:
    """It tells nothing of the code."""
    challenge, name = line.challenge, names.tidy(line.name)
    Enigma.of_challenge(challenge)  # which refuses a puzzle without one answer
    result = line.play.outcome(challenge) if line.play else ""
    data = {
        "challenge": challenge.id,
        "lights": challenge.lights,
        "rules": challenge.rules.data,
        "grade": challenge.grade,
        "name": name,
        "result": result,
    }
    text = f"A challenge from {name or 'a friend'}: {challenge.terms}."
    return Report(data, f"{text} Their result: {result}." if result else text)


def _scenario(path: Path) -> Report:
    scenario = scenarios.read(path)
    start, medals = ScenarioGame(scenario, Chance(0)).start, 1 + len(scenario.feats)
    data = {
        "scenario": scenario.title,
        "board": scenario.board.name,
        "aim": aims.describe(start, scenario.aim),
        "medals": medals,
        "territories": [start.owners.count(seat) for seat in start.seats],
        "armies": [start.strength(seat) for seat in start.seats],
    }
    terms = f"{counted(len(start.seats), 'player')} and {counted(medals, 'medal')}"
    return Report(data, f"{scenario.title}: a playable scenario, with {terms}. {data['aim']}")


def _save(path: Path) -> Report:
    game = saves.restore(path)
    status = "finished" if game.over else "in progress"
    return Report(
        {"game": game.name, "moves": len(game.moves), "over": game.over},
        f"A game of {game.name.title()}, {status}: {counted(len(game.moves), 'legal move')}.",
    )


def _map(path: Path) -> Report:
    board, warnings = maps.read(path)
    ways = [(land, other) for land, each in enumerate(board.neighbours) for other in each]
    borders = len({frozenset(way) for way in ways})
    one_way = 2 * borders - len(ways)
    picture = bool(board.plan and board.plan.regions)
    summary = (
        f"{board.title}: a playable map of {counted(len(board), 'territory')}, "
        f"{counted(len(board.continents), 'continent')} and {counted(borders, 'border')}"
        f"{f' ({one_way} one-way)' if one_way else ''}, {'with' if picture else 'without'} shapes."
    )
    if board.missions:
        summary += f" It has {counted(len(board.missions), 'mission')} of its own."
    data = {
        "title": board.title,
        "territories": len(board),
        "continents": len(board.continents),
        "borders": borders,
        "one_way": one_way,
        "picture": picture,
        "missions": len(board.missions),
        "warnings": warnings,
    }
    return Report(data, "\n".join([summary, *(f"Warning: {each}" for each in warnings)]))
