"""Writes the application icon to `resources/icons/`: Enigma's lamps above Risk's map and die."""

from PIL import Image

from enigma_risk.assets import RESOURCES

from .easel import (
    BRASS,
    BROWN,
    COAL,
    LIME,
    ORANGE,
    PINK,
    RED,
    SKY,
    WHITE,
    Easel,
    Tones,
    blob,
    box,
    dither,
    dots,
    oval,
    rim,
    sprite,
)

SEA = "#0000D4"
RED_LAMP = Tones("#FFCC99", "#FF3333", "#990000")
YELLOW_LAMP = Tones(WHITE, "#FCF305", "#FF9933")
GREEN_LAMP = Tones("#CCFF99", "#1FB714", "#006411")
BLUE_LAMP = Tones("#CCFFFF", "#02ABEA", "#3366CC")
LAMPS = RED_LAMP, YELLOW_LAMP, GREEN_LAMP, BLUE_LAMP


def small() -> Image.Image:
    e = Easel(16)
    e.flat(box(1, 1, 13, 12), BRASS.mid)
    e.ink(box(1, 1, 13, 5), COAL.dark)
    for x, tones in zip((2, 6, 10), LAMPS, strict=False):
        e.ink(box(x, 2, x + 2, 4), tones.mid)
        e.ink({(x, 2)}, WHITE)
    e.ink(box(1, 7, 13, 12), SEA)
    e.ink(sprite(2, 7, "###..#.#### .##.####### ..#.##..... ..##.#..... ..#........"), LIME.dark)
    e.flat(box(10, 10, 14, 14), RED.mid)
    e.ink(dots("11,11 13,11 11,13 13,13"), WHITE)
    return e.image


def medium() -> Image.Image:
    e = Easel(32)
    e.solid(box(1, 1, 28, 27, 1), BRASS)
    e.flat(box(4, 4, 25, 9), COAL.dark)
    for x, tones in zip((6, 12, 18, 24), LAMPS, strict=True):
        e.lamp(x - 0.5, 6.5, 2, tones)
    e.flat(box(4, 13, 25, 24), SEA)
    world = """
        .......#.....#.####... ######.#..##########.. .#####...###########.. ..###....#..######....
        ..##.....###.#.##..... ...#....#####..#...... ....##...####......... ....###...##..........
        .....##...##.......... .....#....#........... .....#................
    """
    e.ink(sprite(5, 13, world), LIME.dark)
    e.solid(box(20, 20, 30, 30, 1), RED)
    for x, y in (22, 22), (27, 22), (22, 27), (27, 27):
        e.ink(box(x, y, x + 1, y + 1), WHITE)
    return e.image


def large() -> Image.Image:
    e = Easel(64)
    e.solid(box(1, 3, 59, 55, 2), BRASS, 2)
    e.flat(box(6, 7, 54, 19, 1), COAL.dark)
    for x, tones in zip((12, 24, 36, 48), LAMPS, strict=True):
        e.ink(dither(oval(x, 13, 6)), tones.dark)
        e.lamp(x, 13, 4, tones)
        e.ink(rim(oval(x, 13, 4)), tones.dark)
    e.ink(dots("3,7 57,7 3,22 57,22 3,51"), BROWN.mid)
    e.flat(box(6, 24, 54, 50, 1), SEA)
    continents = (
        ("7,27! 13,26 20,27! 18,29! 22,30! 18,34! 15,35! 17,38! 12,35! 11,30!", BRASS.mid),
        ("22,25! 26,25! 24,28!", BRASS.mid),
        ("17,39! 20,38! 25,41! 22,45! 19,49! 19,43!", ORANGE.mid),
        ("28,33! 28,31! 31,29! 31,27! 36,26! 36,32! 32,31!", SKY.mid),
        ("37,26! 44,25! 53,27! 50,30! 50,33! 47,35! 47,37! 44,34! 42,37! 40,33! 37,35!", LIME.dark),
        ("29,35! 34,35! 36,38! 38,38! 35,43! 33,47! 31,43! 31,40! 27,39!", PINK.mid),
    )
    for coast, colour in continents:
        e.ink(blob(coast), colour)
    e.flat(blob("42,44! 47,39! 62,39! 57,44!"), RED.light)
    e.flat(blob("58,45! 62,40! 62,57! 58,61!"), RED.dark)
    e.solid(box(41, 45, 57, 61, 1), RED)
    e.ink(dots("45,49 53,49 49,53 45,57 53,57", 1.1) | box(51, 41, 54, 42), WHITE)
    e.ink(box(61, 45, 61, 46) | box(60, 54, 60, 55), PINK.light)
    return e.image


def main() -> None:
    folder = RESOURCES / "icons"
    folder.mkdir(exist_ok=True)
    for image in small(), medium(), large(), large().resize((256, 256), Image.Resampling.NEAREST):
        image.save(folder / f"icon-{image.width}.png", optimize=True)


if __name__ == "__main__":
    main()
