"""Portraits of the Bureau of Obfuscation, each either gloating or foiled."""

from itertools import product

from resources.generators.easel import (
    BLUE,
    BRASS,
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
    WHITE,
    Easel,
    blob,
    box,
    dots,
    line,
    oval,
    paired,
    rim,
    ring,
)


def _backdrop(e: Easel, foiled: bool, edge: str, halo: str) -> None:
    """The villain's own colours, or rain."""
    if not foiled:
        e.backdrop(edge, halo)
        return
    e.backdrop("#666699", "#9999CC")
    for x, y in product(range(3, 64, 8), range(0, 64, 14)):
        e.ink(line(f"{x},{y + x % 9} {x - 1},{y + x % 9 + 4}"), SNOW.dark)


def baron_skip(e: Easel, foiled: bool = False) -> None:
    _backdrop(e, foiled, "#990000", "#CC3333")
    e.solid(oval(32, 69, 27, 16), COAL, 2)
    baron_head(e, foiled)


def baron_head(e: Easel, foiled: bool = False) -> None:
    e.solid(paired(blob("28,56! 9,44! 15,58! 24,63!")), PURPLE)
    e.flat(blob("24,52! 40,52! 36,65! 28,65!"), WHITE)
    e.solid(paired(oval(17, 33, 2, 4)), SKIN)
    e.solid(blob("19,20! 45,20! 46,35 42,48 32,56 22,48 18,35"), SKIN, 2)
    e.solid(paired(blob("32,60! 25,58! 25,63!")), RED)
    if foiled:
        e.solid(blob("20,20! 17,15! 22,12! 18,8! 42,9! 46,12! 42,15! 44,20!"), COAL, 2)
        e.solid(blob("42,8! 27,1! 25,3! 39,9!"), SLATE)
        e.solid(box(20, 17, 44, 20), RED)
        e.solid(line("11,25 20,22 44,21 53,25", radius=1), COAL)
        e.ink(oval(39, 33, 6, 5), PURPLE.mid)
        e.eye(25, 32, 3, (-1, 1), SKIN.dark)
        e.ink(line("35,33 39,35 43,33", "21,28 28,25", "36,25 43,28"))
        e.ink(line("47,36 53,42 54,50"), BRASS.mid)
        e.solid(oval(54, 54, 5), BRASS)
        e.flat(oval(54, 54, 3), SKY.light)
        e.ink(line("52,51 55,54! 53,55! 55,57"))
        e.ink(line("28,49 32,47 36,49") | paired(line("31,42 25,43 22,48 21,55", radius=0.8)))
        e.ink(line("30,50 34,50"), PINK.dark)
    else:
        e.solid(blob("18,1! 46,1! 44,20! 20,20!"), COAL, 2)
        e.ink(box(24, 3, 25, 14), SLATE.mid)
        e.solid(box(20, 15, 44, 19), RED)
        e.solid(line("10,18 18,21 46,21 54,18", radius=1), COAL)
        e.eye(25, 32, 3, (1, 1), SKIN.dark)
        e.ink(line("20,26 29,30", radius=0.7))
        e.solid(oval(39, 31, 6), BRASS)
        e.eye(39, 31, 4, (-1, 0))
        e.ink(line("46,33 50,45 47,56"), BRASS.mid)
        e.mouth(blob("25,45! 40,44! 36,49 29,49"), teeth=box(0, 0, 63, 48))
        e.ink(line("29,46 29,48", "33,46 33,48", "37,46 37,48"), STEEL.dark)
        wax = blob("32,41! 27,40 20,42 13,41! 19,45 27,44 32,43!")
        e.ink(paired(wax | line("16,43 10,40 9,35 12,34 13,37", radius=0.6)))
    e.ink(blob("29,52! 35,52! 32,58!"))
    e.solid(blob("32,33! 35,39 32,41 29,39"), PINK if foiled else SKIN)


def madame_smudge(e: Easel, foiled: bool = False) -> None:
    _backdrop(e, foiled, "#336666", "#339999")
    e.solid(oval(29, 68, 27, 17), PURPLE, 2)
    madame_head(e, foiled)
    if foiled:
        e.solid(box(51, 48, 57, 52, 1), PINK)
        e.ink(dots("48,44 60,45 61,56 56,42 62,61", 0.6), PINK.mid)
    else:
        eraser = blob("54,27! 63,32! 57,53! 46,48!")
        e.solid(eraser, PINK)
        e.solid(eraser & blob("44,36! 63,44! 63,63! 44,63!"), BLUE)
        e.ink(line("51,39 59,42"), WHITE)
    e.solid(oval(53, 56, 5, 4) | box(50, 58, 56, 65), SNOW)
    e.ink(line("48,55 52,55", "48,58 52,58"), SLATE.dark)


def madame_head(e: Easel, foiled: bool = False) -> None:
    e.solid(dots("14,27 12,34 14,41 44,27 46,34 44,41", 4), ORANGE)
    e.solid(oval(29, 53, 10, 6), SKIN)
    e.solid(oval(29, 34, 14, 14) | oval(29, 42, 15, 10), SKIN, 2)
    for x, y in (17, 54), (21, 57), (25, 59), (29, 60), (33, 59), (37, 57), (41, 54):
        e.flat(oval(x, y, 1), WHITE, COAL.mid)
    veil = blob("10,20! 48,20! 50,37! 40,39 29,37 18,39 8,37!")
    e.ink(veil & oval(29, 34, 14, 14), "#CC99CC")
    e.ink({(x, y) for x, y in veil if (x + y) % 4 == 0 or (x - y) % 4 == 0}, PURPLE.mid)
    e.ink(rim(veil), PURPLE.dark)
    e.ink(oval(18, 43, 2, 1) | oval(40, 43, 2, 1), PINK.mid)
    for x in 22, 36:
        e.eye(x, 31, 4, (-2 if foiled else 2, 1), BLUE.light)
    e.ink(line("15,28 18,30", "43,28 40,30", "28,40 30,40") | dots("38,46"))
    e.solid(oval(29, 16, 14, 9), PURPLE, 2)
    e.solid(box(15, 15, 43, 18), BRASS)
    if foiled:
        e.solid(blob("2,31! 9,20 29,18 49,20 56,30! 46,24 29,23 12,24"), PURPLE)
        e.solid(blob("34,14! 40,6 49,6 56,14 58,25! 51,18 46,11"), PINK)
        e.ink(line("21,36 20,41 21,46", "36,36 37,40 36,44", radius=0.6), SLATE.dark)
        e.flat(blob("24,48! 26,44 32,44 34,48! 29,47"), RED.mid)
    else:
        e.solid(blob("1,15! 14,19 44,18 58,13! 50,21 29,23 10,22"), PURPLE)
        e.solid(blob("24,15! 25,6 35,1 48,2 54,8! 45,6! 45,9! 38,7! 37,11! 32,10!"), PINK)
        e.ink(line("25,13 30,6 42,3"), PINK.dark)
        e.flat(blob("22,44! 27,43 29,44! 31,43 36,43! 32,48 26,48"), RED.mid)
        e.ink(line("23,44 29,46 35,44"))
    e.lamp(24, 16, 2, LIME)


def doctor_tock(e: Easel, foiled: bool = False) -> None:
    _backdrop(e, foiled, "#CC6600", "#FF9933")
    e.solid(oval(32, 69, 25, 16), SNOW, 2)
    doctor_head(e, foiled)


def doctor_head(e: Easel, foiled: bool = False) -> None:
    if foiled:
        hair = "32,10! 22,8 11,13 4,26! 9,23! 3,38! 9,33! 7,47! 14,40! 16,46! 32,40!"
    else:
        hair = "32,1! 28,9! 20,1! 20,10! 8,4! 13,15! 1,14! 9,22! 1,28! 10,31! 4,41! 16,38! 32,40!"
    e.solid(paired(blob(hair)), SLATE if foiled else SNOW, 2)
    e.flat(blob("26,54! 38,54! 32,66!"), GREEN.mid)
    e.ink(paired(line("23,55 21,59! 27,63")))
    e.solid(blob("32,13 44,17 48,32 45,46 38,54 32,56 26,54 19,46 16,32 20,17"), SKIN, 2)
    e.solid(box(14, 28, 50, 31), BROWN)
    for x in 22, 42:
        e.solid(oval(x, 29, 9), BRASS)
        e.flat(oval(x, 29, 7), STEEL.light if foiled else WHITE)
        e.ink(set(ring(x, 29, 6, 12)), STEEL.dark)
        e.ink(set(ring(x, 29, 6, 4)), RED.mid)
    e.solid(oval(32, 38, 3), PINK)
    if foiled:
        e.ink(line("19,33 22,29! 24,34") | oval(22, 29, 1))
        e.flat(oval(42, 29, 5), COAL.mid)
        coil = "42,29 46,28 45,23 43,25 50,24 49,18 47,20 54,19 53,13 51,15 57,12"
        e.flat(line(coil), BRASS.light)
        e.solid(oval(57, 8, 3) | {*ring(57, 8, 4, 8), *ring(57, 8, 5, 8)}, BRASS)
        e.ink(oval(57, 8, 1) | line("18,19 28,16", "36,16 42,18", radius=0.6))
        e.ink(line("24,50 27,46 32,45 37,46 40,50"))
        e.flat(oval(32, 48, 3, 1), PINK.mid)
        e.solid(blob("21,40! 23,44 21,46 19,44"), SKY)
    else:
        e.ink(line("19,25 22,29! 26,29", "42,24 42,29! 39,31") | dots("22,29 42,29", 1))
        e.ink(paired(line("17,15 24,17 30,21", radius=0.8)))
        grin = blob("21,42! 32,44 43,42! 39,50 32,53 25,50")
        e.mouth(grin, box(0, 0, 63, 46), oval(32, 53, 4, 2))
        e.ink(line("26,44 26,46", "30,44 30,46", "38,44 38,46"), STEEL.dark)
        e.ink(box(33, 44, 35, 46), BRASS.mid)
