"""Portraits of the lowest ranks, from the doorknob to the chicken."""

from resources.generators.easel import (
    BRASS,
    BRONZE,
    BROWN,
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
    moved,
    oval,
    paired,
    rim,
    ring,
    sprite,
)


def doorknob(e: Easel) -> None:
    e.ink(box(0, 0, 63, 63), "#996633")
    grain = line("3,0 5,18 2,40 4,63", "9,0 10,10 8,28", "8,46 9,55 8,63")
    e.ink(paired(grain), "#663300")
    e.ink(moved(paired(grain), 1, 0), "#CC9966")
    e.ink(box(0, 0, 5, 63), BROWN.dark)
    e.solid(box(6, 17, 8, 37), STEEL)
    e.solid(oval(32, 26, 23) | box(20, 40, 44, 62, 4), STEEL, 2)
    for x, y in ring(32, 26, 21, 36):
        e.ink({(x, y)}, SLATE.dark)
    e.flat(dots("24,57 40,57", 1), BRASS.light, BROWN.mid)
    e.ink(oval(32, 53, 2) | blob("32,53! 34,60! 30,60!"))
    knob = oval(32, 27, 18, 17)
    e.ink(moved(knob, 2, 3), SLATE.dark)
    e.solid(knob, BRASS, 3)
    e.ink(knob - oval(31, 24, 18, 16), BRONZE.dark)
    e.ink(line("48,30 44,38 38,42"), BRASS.light)
    e.ink(line("17,23 20,17 26,13", radius=1), WHITE)
    e.eye(26, 25, 4, (-2, 1))
    e.eye(38, 23, 5, (2, -2))
    e.mouth(blob("25,34! 32,35 40,33! 36,39 29,39"), teeth=box(29, 33, 35, 37))
    e.ink(line("32,35 32,37"))
    e.solid(blob("38,38! 40,44 38,47 36,44"), SKY)
    e.sparkle(54, 7)


def mildew(e: Easel) -> None:
    e.ink(box(0, 0, 63, 63), "#CCFFFF")
    for at in range(7, 64, 16):
        e.ink(box(at, 0, at, 63) | box(0, at, 63, at), "#99CCCC")
    mould = Tones("#CCCC99", "#999966", "#666633")
    e.ink(dither(oval(32, 47, 31, 25)), mould.mid)
    e.ink(dots("5,20 58,24 55,6 8,5 36,5 60,14", 1) | dots("3,13 12,3 51,3 24,4"), mould.dark)
    for x, y in (13, 18), (25, 11), (41, 13), (52, 21):
        e.flat(line(f"{x},{y} {(3 * x + 32) // 4},{y + 15}"), mould.light)
        e.solid(oval(x, y, 3), GREEN)
    body = oval(32, 45, 22, 19) | dots("11,53 53,54 17,35 29,30 44,33 51,43 12,44", 7)
    body |= dots("5,59 59,60 20,61 44,61", 4)
    e.solid(body | {(x, y) for x, y in rim(body) if (x + 2 * y) % 3 == 0}, mould, 3)
    spots = dots("13,47 50,49 45,31 21,58 30,28", 3) | dots("9,56 42,59 17,33", 2)
    e.ink(dither(spots | rim(spots)), GREEN.dark)
    e.ink(spots - dither(spots), GREEN.light)
    e.eye(25, 40, 5, (1, 1), mould.light)
    e.eye(39, 41, 4, (-1, 1), mould.light)
    e.mouth(blob("22,50! 32,51 43,49! 38,55 28,55"), box(26, 50, 28, 52), oval(36, 56, 4, 2))


def lettuce(e: Easel) -> None:
    e.backdrop("#CC3333", "#FF6666")
    e.solid(oval(32, 30, 22) | dots("12,22 18,13 28,9 39,9 48,14 53,24 9,33 55,34", 6), GREEN, 2)
    e.ink(paired(line("18,20 12,18", "24,14 20,10", "13,29 7,29", "30,12 29,6")), LIME.mid)
    e.solid(oval(32, 34, 19, 20), LIME, 3)
    e.solid(blob("14,27! 17,17 27,12 40,13 47,20! 42,19 39,22 34,20 29,24 24,22 20,26"), LIME)
    e.ink(line("17,22 26,17 39,16", "25,17 28,14", "28,17 30,20"), GREEN.mid)
    leaf = blob("32,61! 16,57 7,48 3,38 8,37 11,33 15,39 19,41 20,47 26,50 28,54")
    for side in paired(leaf) - leaf, leaf:
        e.solid(side, Tones(LIME.mid, GREEN.light, GREEN.mid), 2)
    e.ink(paired(line("30,59 17,52 9,41", "17,52 10,49", "16,51 16,44")), LIME.light)
    e.eye(25, 32, 4, (1, 0))
    e.eye(39, 32, 4, (-1, 0))
    e.ink(paired(oval(21, 39, 2, 1)), PINK.mid)
    e.mouth(blob("26,41! 38,41! 35,47 29,47"), tongue=oval(32, 47, 3, 2))
    e.solid(blob("58,3! 61,9 58,12 55,9"), SKY)


def ugly_bug(e: Easel) -> None:
    e.backdrop("#CC9933", "#FFFF99")
    legs = line("20,49 9,43! 4,50", "18,55 8,53! 4,61", "25,18 20,7! 11,5", radius=0.8)
    e.ink(paired(legs))
    e.solid(paired(oval(9, 6, 2)), RED)
    e.solid(oval(32, 60, 18, 14), GREEN, 2)
    e.ink(line("17,57 32,60 47,57", "15,62 22,63", "42,63 49,62"))
    e.ink(paired(line("14,36 8,35", "14,40 10,39", "30,16 29,10")))
    e.solid(oval(32, 35, 19, 18), PURPLE, 3)
    e.eye(21, 24, 9, (3, 2))
    e.ink(line("13,23 16,24 17,22", "15,29 18,27", "20,16 21,19"), RED.mid)
    e.eye(42, 25, 6, (-2, 1), PURPLE.light)
    e.ink(line("36,16 43,15 49,19", radius=0.8))
    e.mouth(blob("18,39! 32,40 47,36! 42,47 32,50 23,47"), tongue=oval(35, 50, 6, 3))
    for tooth in "22,40! 26,41! 24,45!", "30,41! 34,41! 34,44! 30,44!", "40,47! 43,45! 43,37!":
        e.flat(blob(tooth), BRASS.light)
    e.flat(dots("48,33 17,36 33,21", 1), LIME.dark)
    e.ink(dots("31,35 35,35", 0.8))


def halibut(e: Easel) -> None:
    e.backdrop("#3366CC", "#3399CC")
    e.solid(blob("0,59! 16,57 40,60 63,57! 70,70! 0,70!"), BRASS)
    e.solid(blob("48,34! 61,20! 59,34 61,48!"), BRONZE)
    e.ink(line("53,33 58,27", "53,36 58,42"), BROWN.mid)
    fins = blob("15,22! 24,13 33,10! 43,18 51,32! 51,38! 43,49 33,56! 24,54 15,47!")
    e.solid(fins, BRONZE)
    for x, y in ring(30, 34, 26, 32):
        e.ink(line(f"30,34 {x},{y}") & fins, BROWN.light)
    e.solid(blob("4,36 12,23 28,17 43,24 54,34! 43,44 28,50 12,47"), TAN, 3)
    e.ink(dots("34,24 41,30 46,35 38,42 36,31", 1), BROWN.light)
    e.ink(dots("38,26 44,31 31,21 42,38 33,29"), SKIN.light)
    e.ink(line("26,31 27,38 23,46"))
    e.solid(blob("29,38! 37,35 38,39 35,43"), BRONZE)
    e.eye(22, 21, 5, (1, -1))
    e.eye(14, 28, 5, (-1, 1), TAN.mid)
    e.solid(line("4,39 10,38 16,42", "5,43 10,42 16,43", radius=1.2), PINK)
    e.ink(line("3,41 10,40 16,43"))
    for x, y, radius in (5, 17, 1), (9, 10, 2), (5, 4, 2):
        e.flat(oval(x, y, radius), SKY.mid, WHITE)


def chicken(e: Easel) -> None:
    e.backdrop("#3399CC", "#99CCFF")
    e.solid(line("23,9 28,18", "31,5 32,18", "40,7 36,18", "46,13 39,19", radius=3), RED)
    neck = "32,15 44,20 47,34 47,46 55,58! 50,57! 55,70! 9,70! 14,57! 9,58! 17,46 17,34 20,20"
    e.solid(blob(neck), SNOW, 3)
    e.ink(paired(line("18,56 21,61! 24,57", "26,60 29,63")), STEEL.dark)
    e.solid(oval(29, 51, 3, 6), RED)
    e.solid(oval(35, 52, 3, 6), RED)
    e.eye(23, 27, 7, (1, 0))
    e.eye(40, 28, 6, (1, -1))
    e.solid(blob("24,38! 40,38! 37,45 32,49! 27,45"), ORANGE)
    e.mouth(blob("27,39! 37,39! 32,45!"), tongue=oval(32, 45, 2))
    e.solid(blob("22,37! 28,34 32,31 36,34 42,37! 32,41!"), BRASS)
    e.ink(dots("30,35 34,35"))
    e.flat(sprite(53, 15, ".####. ##..## ....## ...##. ..##.. ...... ...... ..##.."), BRASS.mid)
    e.solid(blob("5,45! 5,38 11,33! 10,41"), SNOW)
    e.ink(line("4,47 8,39"))
