"""The hello screen, and its two questions."""

from functools import cache

from PIL import Image, ImageChops

from ...controllers.risk.controller import OPPONENTS
from ...models.risk.players import SEATS
from ..scene import Box, Scene, art
from . import ega
from .dice import die
from .ega import BLACK, GREY, LIGHT_RED, NARROW, TEXT, WHITE, YELLOW

_MENU = Box(160, 208, 320, 110)
_SETS = {"1986": "1986, where waiting pays", "board": "board game, with cards", "": "as last set"}


def hello(scene: Scene, pointed: str | None) -> None:
    _cover(scene)
    entries = {
        "Q": "Quick start against computers",
        "N": "Start a new game",
        "R": "Restore a saved game",
        "H": "Read the rules",
    }
    _menu(scene, entries, pointed)


def how_hard(scene: Scene, pointed: str | None, rule_set: str) -> None:
    _cover(scene)
    entries = {key: f"Three {level} opponents" for key, level in OPPONENTS.items()}
    _menu(scene, entries | {"R": f"Rules: {_SETS[rule_set]}", "Escape": "Go back"}, pointed)


def _menu(scene: Scene, entries: dict[str, str], pointed: str | None) -> None:
    ega.window(scene, _MENU)
    pitch = 95 // len(entries)
    top = _MENU.centre[1] - pitch * len(entries) // 2 + 1
    for number, (key, label) in enumerate(entries.items()):
        box = Box(_MENU.x + 10, top + number * pitch, _MENU.width - 20, min(20, pitch))
        if pointed == key:
            scene.fill(box, ega.BLUE)
        ega.button(scene, key, key[:3], Box(box.x + 6, box.y + 2, 32, 16), pointed, TEXT)
        scene.write(TEXT, label, box.x + 52, box.y + 3, WHITE)
        scene.spots[key] = box


def how_many(scene: Scene, pointed: str | None, refusal: str) -> None:
    _cover(scene)
    ega.window(scene, _MENU)
    middle = _MENU.centre[0]
    question = refusal or "How many will play?"
    scene.write(TEXT, question, middle, _MENU.y + 16, LIGHT_RED if refusal else YELLOW, 0.5)
    for number, seats in enumerate(map(str, SEATS)):
        ega.button(
            scene,
            seats,
            seats,
            Box(middle - 114 + number * 48, _MENU.y + 42, 36, 22),
            pointed,
            TEXT,
        )
    back = Box(middle - 60, _MENU.y + 80, 120, 14)
    scene.write(TEXT, "Esc goes back", middle, back.y, WHITE if pointed == "Escape" else GREY, 0.5)
    scene.spots["Escape"] = back


def _cover(scene: Scene) -> None:
    scene.put(sky())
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
def sky() -> Image.Image:
    """The world in green, under lines of latitude and longitude."""
    image = Image.new("RGB", ega.SIZE, ega.BLUE)
    image.paste(ega.LIGHT_BLUE, mask=ega.dither(ega.SIZE, ("#.", *["." * 2] * 28)))
    image.paste(ega.LIGHT_BLUE, mask=ega.dither(ega.SIZE, ("#" + "." * 39, ".")))
    regions = art("boards/world-40", "P")
    land = Image.frombytes("L", regions.size, regions.tobytes()).point([0] + [255] * 255, "1")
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
    face = letters.resize(size, Image.Resampling.BILINEAR).point([0] * 120 + [255] * 136, "1")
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
        stamp(colour, 2, 2, ImageChops.logical_and(face, band))
    return image
