"""The puzzle book: a line of puzzles for each lesson, and the endless ones below."""

from functools import cache
from math import cos, pi, sin

from PIL import Image, ImageDraw

from ....controllers.actions import Cancel, Confirm
from ....controllers.enigma.pages.puzzles import (
    ChooseGrade,
    ChooseLights,
    ChoosePuzzle,
    ContinuePuzzle,
    NewPuzzle,
    PuzzlesSnapshot,
)
from ....models.enigma.code import LENGTHS
from ....models.enigma.puzzle import BOOK_SIZE, EASY, GRADES, HARD, MEDIUM
from ....models.enigma.reasons.lessons import LESSON_OF, LESSONS
from ...button_keys import Mark
from ...frame import Frame
from ...scene import Box, Scene
from .. import images, layout, mac
from ..remarks import ROSETTA
from ..skin import SKIN

_TOP, _PITCH, _TILES, _TILE = 27, 24, 262, 28
_CARD = Box(420, 32, 204, 294)
_ENDLESS = Box(5, 367, 629, 64)
_INKS = {EASY: "#006411", MEDIUM: "#996633", HARD: mac.MAROON}
_SOLVED, _GOLD = "#BBEEAA", "#FFCC33"


def paint(scene: Scene, page: PuzzlesSnapshot, frame: Frame) -> None:
    content = mac.full_window(scene, layout.WINDOW, "Rosetta's Book of Puzzles", frame.pressed)
    _lessons(scene, page)
    _card(scene, page, frame)
    _endless(scene, page, frame)
    stars = sum(page.solved.values())
    note = f"{len(page.solved)} of {BOOK_SIZE} solved, {stars} with a star."
    back = mac.footer(scene, content, note, "Back", Cancel(), frame.pressed)
    if page.in_progress and not page.resumes:
        button = mac.button(
            scene, "Continue", back.x - 14, back.bottom, ContinuePuzzle(), frame.pressed
        )
        scene.write(mac.SMALL, page.in_progress, button.x - 10, button.y + 4, mac.BLACK, 1)


def _lessons(scene: Scene, page: PuzzlesSnapshot) -> None:
    grade = ""
    for line, lesson in enumerate(LESSONS):
        y = _TOP + _PITCH * line
        numbers = [number for number, each in LESSON_OF.items() if each is lesson]
        width = _ENDLESS.width if y > _CARD.bottom else _CARD.x - 15
        if page.chosen.number in numbers:
            scene.fill(Box(5, y, width, _PITCH), mac.LILAC)
        if grade != (grade := lesson.kind.grade):
            scene.write(mac.SMALL, grade.capitalize(), 12, y + 6, _INKS[grade])
            scene.fill(Box(5, y, width, 1 if line else 0), mac.GREY)
        scene.write(SKIN.body, lesson.title, 58, y + 5, mac.BLACK)
        for n, number in enumerate(numbers):
            _tile(scene, page, number, Box(_TILES + _TILE * n, y + 3, _TILE - 4, _PITCH - 5))


def _tile(scene: Scene, page: PuzzlesSnapshot, number: int, box: Box) -> None:
    scene.spot(ChoosePuzzle(number), box.inset(-2))
    scene.fill(box, _SOLVED if number in page.solved else mac.WHITE)
    scene.outline(box, mac.BLACK if number in page.solved else mac.GREY)
    if number == page.chosen.number:
        scene.outline(box.inset(-2), mac.BLACK, 3)
    scene.label(mac.BOLD if number in page.solved else mac.SMALL, str(number), box, mac.BLACK)
    if page.solved.get(number):
        images.centred(scene, _star(), box.right - 1, box.y + 2)


def _card(scene: Scene, page: PuzzlesSnapshot, frame: Frame) -> None:
    puzzle, lesson, inside = page.chosen, LESSON_OF[page.chosen.number], _CARD.inset(10)
    scene.fill(_CARD, "#FFFFEE")
    scene.outline(_CARD, mac.BLACK)
    scene.put(images.portrait(ROSETTA), inside.x, inside.y)
    x, unaided = inside.x + 74, page.solved.get(puzzle.number)
    outcome = {None: "Not solved yet", False: "Solved", True: "Solved unaided"}[unaided]
    scene.write(mac.BOLD, puzzle.title, x, inside.y + 6, mac.BLACK)
    scene.write(mac.SMALL, f"{puzzle.lights} lights, {puzzle.grade}", x, inside.y + 26, mac.BLACK)
    scene.write(mac.SMALL, "Begun" if page.resumes else outcome, x, inside.y + 40, mac.NAVY)
    y = scene.paragraph(mac.BOLD, lesson.title, inside._replace(y=inside.y + 74), mac.MAROON)
    scene.paragraph(SKIN.body, lesson.text, inside._replace(y=y + 4), mac.BLACK)
    star = "A star is for a puzzle solved with no hint and no wrong answer."
    scene.put(_star(), inside.x, inside.bottom - 57)
    scene.paragraph(mac.SMALL, star, Box(inside.x + 16, inside.bottom - 58, 168, 0), mac.GREY)
    label = "Continue" if page.resumes else "Play"
    button = mac.button(
        scene, label, inside.right - 4, inside.bottom - 2, Confirm(), frame.pressed, 80
    )
    scene.write(mac.SMALL, "Return", button.x - 12, button.y + 4, mac.GREY, 1)


def _endless(scene: Scene, page: PuzzlesSnapshot, frame: Frame) -> None:
    box = _ENDLESS
    scene.fill(box, mac.PALE)
    scene.fill(box._replace(height=1), mac.BLACK)
    top, low = box.y + 14, box.y + 39
    scene.write(mac.BOLD, "Endless", 21, top - 2, mac.BLACK)
    scene.write(mac.SMALL, f"{sum(page.others.values())} solved", 21, top + 15, mac.GREY)
    for mark, y in (Mark("Lights"), top), (Mark("Grade", "G", 0), low):
        mac.label(scene, mac.SMALL, mark, Box(130, y, 40, mac.SMALL.height), mac.BLACK)
    for n, lights in enumerate(LENGTHS):
        dot = mac.check(scene, 178 + 44 * n, top, lights == page.lights, str(lights), round_=True)
        scene.spot(ChooseLights(lights), dot)
    for n, grade in enumerate(GRADES):
        dot = mac.check(scene, 178 + 88 * n, low, grade == page.grade, grade.capitalize(), True)
        scene.spot(ChooseGrade(grade), dot)
    label = "Making One…" if page.making else "New Puzzle"
    mac.button(scene, label, box.right - 18, box.y + 42, NewPuzzle(), frame.pressed, 124)


@cache
def _star() -> Image.Image:
    image = Image.new("RGBA", (13, 13))
    spokes = [(2.9 if n % 2 else 6.4, n * pi / 5) for n in range(10)]
    points = [(round(6 + r * sin(angle)), round(6.5 - r * cos(angle))) for r, angle in spokes]
    ImageDraw.Draw(image).polygon(points, _GOLD, "#663300")
    return image
