"""Takes the README's pictures of the real window. `docs/developing.md` has the command."""

import os
import tempfile
from pathlib import Path
from random import Random

from PIL import ImageGrab

from enigma_risk.models.chance import Chance
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.hall import Score
from enigma_risk.models.enigma.moves import Screen
from enigma_risk.models.enigma.reasons.hints import next_reason, noting
from enigma_risk.models.enigma.reasons.steps import Kind
from enigma_risk.models.enigma.state import SCREENS
from enigma_risk.models.risk.scenarios.progress import Result
from enigma_risk.models.risk.state import Phase
from enigma_risk.storage import scenarios
from enigma_risk.storage.puzzles import book
from enigma_risk.storage.scores import SCORES
from tests.driver import Driver
from tests.games import new_enigma, new_risk, play_on

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
CHAMPIONS = (
    ("Rosetta", 812, 18, 0),
    ("Doctor Tock", 691, 18, 1),
    ("Madame Smudge", 352, 10, 0),
    ("Baron Skip", 64, 3, 0),
)


def enigma_in_play():
    game = new_enigma()
    for code in ["RGY", "DDO", "PLL", "RYGD", "OOPL", "LRGP", "YYDRO", "GPLOR", "DRRYL"]:
        for tried in [f"screen {code}"], *[[*map("light {}".format, "P" * len(code)), "lever"]] * 4:
            game.replay(tried)
        game.replay([*map("light {}".format, code), "lever"])
    game.replay(["screen YDRGDO"])
    for tried, lever in ("LLRRGG", ""), ("YYDDPP", " skip 1"), ("RDYOLG", ""), ("YRDGOP", ""):
        game.replay([*map("light {}".format, tried), f"lever{lever}"])
    game.replay(["card", "light D", "light R"])
    return game


def puzzle_in_play():
    """Its next hint compares two rows."""
    game = Enigma.of_puzzle(book()[38], Chance(1))
    game.play(Screen())
    while (step := next_reason(game.seen).step).kind is not Kind.TWO_LEFTS:
        game.play_together(noting(game.state, step))
    return game


def risk_in_play():
    game = new_risk(seed=5, seats=5)
    for state in play_on(game, Random(4), 5000):
        if state.round >= 4 and state.phase is Phase.AGAIN and len(state.battle.defence) == 2:
            break
    return game


def take(ui, name):
    ui.skip_animation()
    view = ui.view
    x, y = (
        view.screen.winfo_rootx() + view.screen.area.x,
        view.screen.winfo_rooty() + view.screen.area.y,
    )
    picture = ImageGrab.grab((x, y, x + view.screen.area.width, y + view.screen.area.height))
    picture.save(FOLDER / f"{name}.png", optimize=True)


def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as os.environ["ENIGMA_RISK_HOME"]:
        ui = Driver(size="1280x1040")
        take(ui, "enigma-title")
        for number, (name, iq, screen, retries) in enumerate(CHAMPIONS):
            won = screen == SCREENS
            score = Score(str(number), name, iq, screen, won, "1996-06-28", True, retries=retries)
            SCORES.store(score, ui.app.complain)
        ui.press("f")
        take(ui, "enigma-hall")
        ui.press("Escape", "Control-2")
        take(ui, "risk-hello")
        ui.press("q", "a")
        take(ui, "risk-generals")
        ui.press("Escape", "Escape")
        for number, scenario in enumerate(scenarios.campaign()[:6]):
            result = Result(str(number), scenario.key, (3, 3, 2, 1, 3, 2)[number], 3)
            scenarios.RESULTS.store(result, ui.app.complain)
        ui.press("a")
        take(ui, "risk-campaign")
        for game in enigma_in_play(), risk_in_play():
            ui.open(game)
            take(ui, game.name)
        ui.open(puzzle_in_play())
        ui.press("i")
        ui.wait_for(lambda: "Write It Down" in ui.text)
        take(ui, "enigma-puzzle")
        ui.close()


if __name__ == "__main__":
    main()
