"""Puzzles and reasons, through the real window."""

from enigma_risk.controllers.actions import Cancel, Confirm
from enigma_risk.controllers.enigma.machine.actions import AskForHint, NoteReason, PullLever
from enigma_risk.controllers.enigma.pages.more_games import ShowPuzzles
from enigma_risk.controllers.enigma.pages.puzzles import ChoosePuzzle
from enigma_risk.controllers.enigma.pages.solution import ShowBook, ShowStep
from enigma_risk.controllers.enigma.pages.title import ShowMoreGames
from enigma_risk.models.enigma.analyst import Clues
from enigma_risk.models.enigma.reasons.hints import Reason
from enigma_risk.models.enigma.reasons.lessons import GRADE_TEXTS, LESSONS
from enigma_risk.models.enigma.reasons.solver import solution
from enigma_risk.storage.puzzles import book
from enigma_risk.views.enigma import layout, mac
from enigma_risk.views.enigma.machine import slip
from enigma_risk.views.scene import Box, Scene, around


def test_a_puzzle_is_chosen_solved_and_gone_over_by_mouse_alone(ui):
    for action in ShowMoreGames(), ShowPuzzles(), ChoosePuzzle(6), Confirm(), AskForHint():
        ui.click(action)
    ui.wait_for(lambda: "Row 2 reads 0 on the right" in ui.text)
    while True:
        ui.click(NoteReason())
        if ui.controller.game.state.row_full:
            break
        ui.click(AskForHint())
        ui.wait_for(lambda: NoteReason() in ui.spots)
    ui.click(PullLever())
    ui.skip_animation()
    ui.wait_for(lambda: ShowStep(1) in ui.spots)
    ui.click(ShowStep(1))
    ui.click(Confirm())
    assert "Step 2 of" in ui.text
    ui.click(Cancel())
    ui.click(ShowBook())
    assert "1 of 60 solved, 0 with a star." in ui.text


def test_the_books_words_fit_their_cards_in_our_own_type():
    for text in *(lesson.text for lesson in LESSONS), *GRADE_TEXTS.values():
        assert len(mac.SMALL.wrapped(text, layout.VALVES.width - 12)) <= 3
    for clues in map(Clues.given, book()[-14:]):
        for step in solution(clues):
            scene = Scene(layout.NATIVE)
            box = slip.paint_reason(scene, Reason.of(step, clues), slip.SHORT)
            assert not scene.captions
            words = [Box(*sprite[1:]) for sprite in scene.sprites if isinstance(sprite[0], int)]
            assert box._replace(height=box.height - 27).within(around(words)) == around(words)
