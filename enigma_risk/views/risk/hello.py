"""The hello screen, and the pages that set up a game."""

from functools import cache

from PIL import Image, ImageChops

from ...controllers.risk.form import START, Form
from ...models.names import LONGEST
from ...models.risk.players import SEATS
from ..scene import Box, Scene, art
from . import ega
from .dice import die
from .ega import BLACK, DARK_GREY, GREY, INKS, LIGHT_CYAN, LIGHT_RED, NARROW, TEXT, WHITE, YELLOW

_MENU = Box(168, 222, 304, 92)
_FORM = Box(16, 14, 608, 316)
_RULES = {
    "reinforcements": (
        "Reinforcements",
        {"armies": "armies / 3", "territories": "territories / 3"},
        "In 1986 armies bred armies, which rewards waiting and, with two players, starting. "
        "Counting territories (at least 3 armies) rewards conquest.",
    ),
}


def hello(scene: Scene, pointed: str | None) -> None:
    _cover(scene)
    ega.window(scene, _MENU)
    entries = {"N": "Start a new game", "R": "Restore a saved game", "H": "Read the rules"}
    for number, (key, label) in enumerate(entries.items()):
        box = Box(_MENU.x + 12, _MENU.y + 12 + number * 23, _MENU.width - 24, 20)
        if pointed == key:
            scene.fill(box, ega.BLUE)
        ega.button(scene, key, key, Box(box.x + 36, box.y + 2, 24, 16), pointed, TEXT)
        scene.write(TEXT, label, box.x + 76, box.y + 3, WHITE)
        scene.spots[key] = box


def how_many(scene: Scene, pointed: str | None, refusal: str) -> None:
    _cover(scene)
    ega.window(scene, _MENU)
    middle = _MENU.centre[0]
    question = refusal or "How many will play?"
    scene.write(TEXT, question, middle, _MENU.y + 12, LIGHT_RED if refusal else YELLOW, 0.5)
    for number, seats in enumerate(map(str, SEATS)):
        ega.button(
            scene,
            seats,
            seats,
            Box(middle - 114 + number * 48, _MENU.y + 34, 36, 22),
            pointed,
            TEXT,
        )
    back = Box(middle - 60, _MENU.y + 66, 120, 14)
    scene.write(TEXT, "Esc goes back", middle, back.y, WHITE if pointed == "Escape" else GREY, 0.5)
    scene.spots["Escape"] = back


def form(
    scene: Scene, form: Form, pointed: str | None, refusal: str, cursor: bool, patterned: bool
) -> None:
    scene.put(_sky())
    ega.window(scene, _FORM, "NEW GAME")
    y = _FORM.y + 18
    for heading, x in ("Name", 112), ("Colour", 300):
        scene.write(TEXT, heading, x, y, LIGHT_CYAN)
    for seat in range(len(form.names)):
        y += 20
        _seat(scene, form, seat, y, cursor, patterned)
    y += 14
    for option in _RULES:
        y += 18
        _rule(scene, form, option, y)
    advice = "Type a name, or leave it. ← → pick a colour; a taken one is swapped."
    if form.row in _RULES:
        advice = _RULES[form.row][2]
    elif form.row == START:
        advice = "Enter deals the territories."
    note = Box(_FORM.x + 20, _FORM.bottom - 68, _FORM.width - 40, 28)
    scene.paragraph(TEXT, refusal or advice, note, LIGHT_RED if refusal else YELLOW)
    y = _FORM.bottom - 30
    scene.write(NARROW, "↑ ↓ move   ← → change   Enter next", note.x, y + 6, GREY)
    ega.button(scene, "Escape", "BACK", Box(440, y, 64, 18), pointed, TEXT)
    focus = START if form.row == START else pointed
    ega.button(
        scene, START, "► START" if form.row == START else "START", Box(516, y, 88, 18), focus, TEXT
    )


def _row(scene: Scene, form: Form, row: str, label: str, y: int) -> None:
    scene.spots[row] = Box(_FORM.x + 8, y - 2, _FORM.width - 16, 18)
    if form.row == row:
        scene.write(TEXT, "►", _FORM.x + 10, y, YELLOW)
    scene.write(TEXT, label, _FORM.x + 20, y, WHITE if form.row == row else GREY)


def _seat(scene: Scene, form: Form, seat: int, y: int, cursor: bool, patterned: bool) -> None:
    row, name, colour = str(seat), form.names[seat], form.colours[seat]
    _row(scene, form, row, f"Player {seat + 1}", y)
    field = Box(108, y - 1, 8 * LONGEST + 16, 16)
    scene.fill(field, ega.BLUE)
    x = scene.write(TEXT, TEXT.clipped(name, field.width - 16), field.x + 4, y, INKS[colour])
    if not name:
        scene.write(TEXT, colour, x + (8 if form.row == row else 0), y, ega.LIGHT_BLUE)
    if form.row == row and cursor:
        scene.fill(Box(x, y + 1, 8, 12), GREY)
    for number, choice in enumerate(form.choices(row)):
        box = scene.spots[f"{row}={choice}"] = Box(298 + number * 22, y - 2, 22, 18)
        if choice == colour:
            scene.fill(box, WHITE)
            scene.fill(box.inset(1), BLACK)
        chip = box.inset(3 if choice == colour else 5)
        scene.put(ega.swatch((chip.width, chip.height), INKS[choice], patterned), chip.x, chip.y)


def _rule(scene: Scene, form: Form, option: str, y: int) -> None:
    label, values, _ = _RULES[option]
    _row(scene, form, option, label, y)
    x = 168
    for value, text in values.items():
        box = scene.spots[f"{option}={value}"] = Box(x, y - 1, TEXT.width(text) + 12, 15)
        chosen = form.value(option) == value
        if chosen:
            scene.fill(box, ega.CYAN)
        scene.write(TEXT, text, x + 6, y, BLACK if chosen else DARK_GREY)
        x = box.right + 4


def _cover(scene: Scene) -> None:
    scene.put(_sky())
    scene.put(logo("RISK", 12), 320 - logo("RISK", 12).width // 2, 56)
    banner = Box(152, 168, 336, 20)
    scene.fill(banner, BLACK)
    scene.write(TEXT, "T H E   W O R L D   I S   Y O U R S", 320, banner.y + 3, YELLOW, 0.5)
    for face, attacker, x, y in (
        ("6", True, 62, 228),
        ("4", True, 30, 268),
        ("5", True, 94, 276),
        ("3", False, 498, 232),
        ("2", False, 540, 272),
    ):
        scene.put(die(face, attacker, zoom=2), x, y)
    scene.fill(Box(0, 334, 640, 16), BLACK)
    scene.write(
        NARROW,
        "A tribute to Russell Fleming's EGA Risk of 1986.  Two to six players.",
        320,
        339,
        GREY,
        0.5,
    )


@cache
def _sky() -> Image.Image:
    """The world in green, under lines of latitude and longitude."""
    image = Image.new("RGB", ega.SIZE, ega.BLUE)
    image.paste(ega.LIGHT_BLUE, mask=ega.dither(ega.SIZE, ("#.", *["." * 2] * 28)))
    image.paste(ega.LIGHT_BLUE, mask=ega.dither(ega.SIZE, ("#" + "." * 39, ".")))
    regions = art("boards/world-40", "P")
    land = Image.frombytes("L", regions.size, regions.tobytes()).point([0] + [255] * 255)
    for colour, x, y in (BLACK, 3, 24), (ega.LIGHT_GREEN, -1, 21), (ega.GREEN, 0, 22):
        image.paste(colour, (x, y, x + land.width, y + land.height), land)
    return image


@cache
def logo(text: str, zoom: int) -> Image.Image:
    """Huge letters that burn from white to red, standing out from the screen."""
    letters = ega.BOLD.mask(f" {text} ")
    letters = letters.crop((7, -1, letters.width - 7, letters.height))
    size = letters.width * zoom * 4 // 3, letters.height * zoom
    # Blurring the enlargement, then cutting it at half grey, turns stairs into slopes.
    face = letters.resize(size, Image.Resampling.BILINEAR).point([0] * 120 + [255] * 136)
    face = face.crop(face.getbbox())
    depth = zoom * 2 // 3
    image = Image.new("RGBA", (face.width + depth + 4, face.height + depth + 4))

    def stamp(colour: str, x: int, y: int, mask: Image.Image = face) -> None:
        image.paste(colour, (x, y, x + face.width, y + face.height), mask)

    for step in range(depth + 1):
        for dx, dy in (0, 0), (4, 0), (0, 4), (4, 4):
            stamp(BLACK, step + dx, step + dy)
    for step in range(depth, 0, -1):
        stamp(ega.RED if step % 2 else BLACK, step + 2, step + 2)
    stamp(WHITE, 1, 1)
    stamp(YELLOW, 2, 2)
    for start, colour, pattern in (
        (0.35, LIGHT_RED, ("#...", "..#.")),
        (0.5, LIGHT_RED, ega.CHECKER),
        (0.68, LIGHT_RED, ("#",)),
        (0.86, ega.RED, ega.CHECKER),
    ):
        band = ega.dither(face.size, pattern)
        band.paste(0, (0, 0, face.width, int(face.height * start)))
        stamp(colour, 2, 2, ImageChops.darker(face, band))
    return image
