"""Portraits of the ranks that wear clothes, and of Rosetta herself."""

from itertools import product

from resources.generators.easel import (
    BLUE,
    BRASS,
    BRONZE,
    BROWN,
    COAL,
    GREEN,
    LIME,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKIN,
    SKY,
    SLATE,
    SNOW,
    STEEL,
    TAN,
    WHITE,
    Easel,
    Tones,
    blob,
    box,
    dither,
    dots,
    line,
    oval,
    paired,
    sprite,
)


def human(e: Easel) -> None:
    e.backdrop("#3399CC", "#66CCFF")
    shirt = oval(32, 67, 24, 15)
    e.solid(shirt, RED, 2)
    e.ink(shirt & (box(0, 58, 63, 59) | box(0, 63, 63, 63)), WHITE)
    e.solid(oval(32, 51, 6, 6) | paired(oval(15, 33, 3, 4)), SKIN)
    e.solid(oval(32, 32, 15, 19), SKIN, 2)
    e.solid(
        blob("16,29! 15,18 21,11 32,8 43,11 49,18 48,29! 44,21! 38,23! 35,20! 27,23! 21,21!"), BROWN
    )
    cap = oval(32, 18, 16, 10) & box(0, 0, 63, 17)
    e.solid(cap, BRASS)
    e.ink(cap & blob("32,7! 39,18! 25,18!"), BLUE.mid)
    e.ink(box(32, 3, 32, 7))
    e.solid(paired(blob("31,3! 23,2 21,3 23,4")), RED)
    e.eye(26, 30, 4, (1, -1))
    e.eye(38, 30, 4, (1, -1))
    e.ink(line("31,35 30,38 34,38"), BROWN.light)
    e.ink(paired(dots("21,37 24,38 22,39")), ORANGE.dark)
    e.mouth(blob("24,42! 32,42 41,41! 37,47 29,47"), box(27, 41, 37, 43), oval(33, 48, 3, 2))


def librarian(e: Easel) -> None:
    e.ink(box(0, 0, 63, 63), BROWN.dark)
    spines = RED.dark, BLUE.dark, GREEN.dark, TAN.dark, PURPLE.dark
    for shelf, x in product(range(3), range(0, 64, 5)):
        y = 22 * shelf
        e.ink(box(x, y + 2 + x % 3, x + 3, y + 18), spines[(x // 5 + 2 * shelf) % 5])
        e.ink(box(x, y + 7, x + 3, y + 7), BRONZE.mid)
        e.ink(box(x, y + 19, x + 4, y + 20), BROWN.light)
    e.solid(oval(32, 68, 23, 17), Tones("#66CCCC", "#339999", "#336666"), 2)
    e.solid(paired(oval(25, 53, 6, 3)), SNOW)
    e.flat(line("19,3 45,9", radius=0.7), BRASS.mid)
    e.solid(oval(32, 7, 7, 5), STEEL)
    e.solid(oval(32, 25, 18, 15), STEEL, 2)
    e.solid(blob("32,17! 39,22 46,25! 46,38 40,48 32,52 24,48 18,38 18,25! 25,22"), SKIN, 2)
    e.ink(paired(line("30,13 24,18 17,21", "25,13 19,17") | line("32,11 32,16")), STEEL.dark)
    e.ink(paired(dots("16,34 15,37 15,40 16,43 17,46 19,49")), BRASS.mid)
    e.flat(paired(blob("14,26! 29,29! 29,34 24,36 18,33")) | box(29, 30, 35, 30), RED.mid)
    e.ink(paired(blob("19,30! 27,30! 27,33 23,34 20,32")), WHITE)
    e.ink(paired(box(24, 30, 25, 32) | line("22,24 29,26")))
    e.ink(paired(dither(oval(23, 40, 2, 1))), PINK.dark)
    e.ink(line("30,37 32,38 34,37"), BROWN.light)
    e.flat(oval(32, 44, 5, 2), RED.mid)
    e.ink(box(28, 44, 36, 44))
    e.solid(blob("33,60! 43,57! 47,66! 35,66!"), SNOW)
    e.solid(box(31, 42, 33, 54, 1) | box(31, 51, 44, 60, 2), SKIN)
    e.ink(line("34,51 34,54", "38,51 38,54", "41,51 41,54"), BROWN.light)
    e.solid(line("30,58 36,56", radius=1), SKIN)
    e.ink(box(31, 43, 33, 44), PINK.light)
    e.flat(box(46, 40, 62, 48, 1) | blob("41,44! 46,42! 46,45!"), WHITE)
    e.ink(sprite(48, 42, "###.#.#.#.#.# #...#.#.#.#.# ###.###.###.# ..#.#.#.#.#.. ###.#.#.#.#.#"))


def grandmaster(e: Easel) -> None:
    for x, y in product(range(8), repeat=2):
        e.ink(box(8 * x, 8 * y, 8 * x + 7, 8 * y + 7), ("#FFFFCC", "#669966")[(x + y) % 2])
    e.solid(oval(32, 67, 27, 18), BLUE, 2)
    e.solid(paired(dots("15,22 13,28 15,33", 4)), STEEL)
    e.solid(oval(32, 23, 16, 19), SKIN, 2)
    e.ink(line("22,12 25,9 28,8", radius=0.8), WHITE)
    e.ink(line("26,14 32,13 38,14", "25,17 32,16 39,17"), TAN.mid)
    e.solid(blob("17,33! 25,36 39,36 47,33! 46,46 40,55 32,62! 24,55 18,46"), STEEL, 2)
    e.ink(paired(line("23,47 26,53", "29,50 30,56")), STEEL.dark)
    e.eye(25, 28, 3, (1, 1))
    e.eye(39, 28, 3, (1, 1))
    e.solid(blob("16,19! 24,21 30,24! 29,26! 20,24") | blob("35,22! 40,18 49,17! 44,21"), SNOW)
    e.flat(oval(32, 44, 3, 1), PINK.dark)
    e.solid(paired(blob("32,37! 25,37 18,44! 27,43 32,41!")), SNOW)
    e.solid(oval(32, 34, 3, 4), PINK)
    knight = "52,58! 52,54 55,48! 49,50! 47,47! 53,40! 54,37! 56,40! 60,43 61,51 60,58!"
    e.flat(blob(knight) | box(50, 58, 62, 61, 1), COAL.mid)
    e.ink(dots("54,43") | line("52,58 60,58"), STEEL.light)


def martian(e: Easel) -> None:
    e.backdrop("#000033", "#333366")
    e.ink(dots("4,22 9,40 58,28 61,42 30,2 3,52 60,4 17,2"), WHITE)
    e.sparkle(5, 32)
    e.solid(oval(57, 50, 4), RED, 2)
    e.solid(paired(line("20,15 14,7 8,6", radius=0.8)), LIME)
    for x in 7, 57:
        e.lamp(x, 6, 3, BRASS)
    e.solid(oval(32, 68, 19, 12), PURPLE, 2)
    e.solid(paired(blob("32,57! 15,48! 20,59 32,62!")), STEEL)
    e.solid(box(29, 48, 35, 58), LIME)
    e.solid(blob("32,6 47,10 53,22 48,36 40,48 32,53 24,48 16,36 11,22 17,10"), LIME, 3)
    e.ink(paired(line("29,9 26,11 23,10", "23,14 19,14 17,18", "15,22 19,21 22,19")), GREEN.mid)
    e.solid(paired(blob("16,27! 24,28 29,37! 21,36")), COAL)
    e.ink(dots("21,31 42,31", 1) | dots("24,34 39,34"), WHITE)
    e.eye(32, 21, 5, (0, 1), LIME.dark)
    e.ink(dots("31,40 33,40") | line("26,44 32,46 38,43", "38,42 39,44"))


def rosetta(e: Easel) -> None:
    e.backdrop("#333366", "#666699")
    e.solid(box(9, 57, 55, 70, 3), BRONZE, 2)
    e.solid(box(25, 50, 39, 56), SLATE)
    for x, tones in (20, RED), (32, LIME), (44, SKY):
        e.lamp(x, 61, 2, tones)
        e.lamp(x, 8 if x != 32 else 6, 4, tones)
        e.solid(box(x - 4, 10, x + 4, 12), STEEL)
    e.solid(paired(box(3, 26, 9, 38, 2)), STEEL)
    e.ink(paired(line("4,30 8,30", "4,34 8,34")), SLATE.dark)
    e.solid(box(9, 13, 55, 53, 3), BRASS, 2)
    for x, y in product((13, 51), (17, 37, 49)):
        e.flat({(x, y)}, WHITE, BROWN.light)
    for x in 22, 42:
        e.solid(oval(x, 27, 8), STEEL)
        e.lamp(x, 27, 6, SKY)
        e.ink(oval(x + 1, 28, 2))
        e.ink({(x, 27)}, WHITE)
    e.solid(oval(42, 27, 6) & box(0, 0, 63, 24), SLATE)
    e.ink(line("17,17 22,15 27,16", radius=0.6))
    e.solid(blob("32,33! 34,37! 30,37!"), RED)
    grin = blob("17,40! 32,41 48,38! 43,47 32,50 22,47")
    e.solid(grin, Tones(WHITE, WHITE, STEEL.mid))
    e.ink({(x, y) for x, y in grin if x % 3 == 2}, COAL.mid)
    e.sparkle(57, 13, BRASS.light)
