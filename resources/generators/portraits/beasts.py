"""Portraits of the cleverer animals."""

from resources.generators.easel import (
    BLUE,
    BRASS,
    BROWN,
    COAL,
    LIME,
    ORANGE,
    PINK,
    RED,
    SKIN,
    SKY,
    SNOW,
    STEEL,
    TAN,
    WHITE,
    Easel,
    Tones,
    blob,
    box,
    dots,
    line,
    oval,
    paired,
    sprite,
)


def dog(e: Easel) -> None:
    e.backdrop("#339933", "#99CC66")
    e.solid(oval(32, 66, 20, 16), TAN, 2)
    e.solid(line("19,51 32,56 45,51", radius=2), BLUE)
    e.solid(oval(32, 25, 16, 18) | oval(32, 38, 16, 12), TAN, 2)
    e.ink(oval(40, 22, 7, 8), BROWN.light)
    e.ink(blob("32,8! 34,20 37,32! 27,32! 30,20"), SKIN.light)
    e.solid(blob("23,9! 13,10 6,22 4,37 10,41 15,33 17,19"), BROWN, 2)
    e.solid(blob("41,9! 49,5 58,10 61,23 57,29 51,22 47,16"), BROWN, 2)
    e.eye(25, 22, 4, (1, 0))
    e.eye(39, 22, 4, (-1, 0))
    e.ink(paired(line("22,15 25,13 28,14")))
    e.mouth(oval(32, 42, 11, 7))
    e.solid(blob("28,43! 39,43! 41,53 37,59 31,57"), PINK)
    e.ink(line("34,45 35,53"), PINK.dark)
    e.solid(paired(oval(25, 37, 8, 6)), Tones(WHITE, SKIN.light, SKIN.mid))
    e.solid(blob("26,31 32,29 38,31 35,35 32,36 29,35"), COAL)
    e.ink(line("29,31 32,31"), WHITE)
    e.ink(line("32,36 32,41") | paired(dots("21,37 24,39 24,36")))


def cat(e: Easel) -> None:
    e.backdrop("#660066", "#993399")
    e.solid(line("50,63 58,56 57,48 60,44", radius=2), ORANGE)
    e.solid(oval(32, 66, 18, 17), ORANGE, 2)
    e.shade(oval(32, 62, 7, 9), SNOW, 1)
    e.solid(line("21,49 32,52 43,49", radius=2), RED)
    head = blob("33,14! 24,14! 11,3! 10,15 11,24 9,32 5,37! 9,38! 8,42! 19,47 33,50!")
    e.solid(paired(head), ORANGE, 2)
    e.flat(paired(blob("13,8! 20,15! 14,20!")), PINK.mid, ORANGE.dark)
    stripes = blob("31,15! 32,23! 32,15!") | blob("26,15! 28,20! 28,15!")
    e.ink(paired(stripes | line("10,33 14,34", "11,30 13,31")), ORANGE.dark)
    e.ink(paired(oval(27, 40, 7, 5)) | oval(32, 44, 6, 4), SKIN.light)
    for x in 22, 42:
        e.flat(blob(f"{x - 6},28! {x + 6},28! {x + 3},32 {x - 3},32"), LIME.mid)
        e.ink(box(x + 1, 28, x + 2, 31) | box(x - 7, 26, x + 7, 27))
    e.ink(line("17,23 26,24", "37,22 42,19 47,21"), BROWN.mid)
    e.flat(blob("30,35! 34,35! 32,37!"), PINK.mid)
    e.ink(line("21,40 27,43 32,40! 38,42 45,37", "32,38 32,40", "44,35 47,38"))
    e.flat(sprite(37, 43, "## #."), WHITE)
    e.ink(paired(line("17,38 2,34", "17,41 9,42 2,45")), WHITE)
    e.solid(oval(32, 57, 6, 5), BRASS)
    e.ink(sprite(28, 55, "......#. .#...##. ###...#. .#....#. .....###"))


def chimp(e: Easel) -> None:
    e.backdrop("#006411", "#339933")
    face = Tones(SKIN.light, SKIN.mid, TAN.mid)
    e.solid(oval(32, 67, 24, 16), BROWN, 2)
    e.solid(paired(oval(9, 29, 6, 7)), face)
    e.ink(paired(oval(10, 29, 3, 4)), PINK.dark)
    tuft = blob("25,10! 26,3! 30,7! 33,2! 35,7! 40,4! 39,11!")
    e.solid(oval(32, 29, 19, 21) | tuft, BROWN, 2)
    e.solid(paired(oval(25, 25, 8, 9)) | oval(32, 42, 16, 12), face, 2)
    e.eye(26, 26, 3, (1, 0))
    e.eye(38, 26, 3, (-1, 0))
    e.ink(paired(line("21,21 25,19 29,20", "22,33 27,32")), TAN.dark)
    e.ink(paired(line("29,34 30,35", "30,34 31,35")))
    grin = blob("19,39! 32,40 45,39! 41,47 32,50 23,47")
    e.flat(grin, WHITE)
    e.ink(grin & paired(line("24,38 24,50", "28,38 28,50", "32,38 32,50")), STEEL.dark)
    e.ink(line("20,42 32,45 44,42"))
    e.solid(blob("57,38! 61,47 58,57 48,62! 54,53 56,45"), BRASS)
    e.ink(box(56, 36, 58, 38), BROWN.dark)
    e.solid(oval(52, 60, 4, 3), face)
    e.ink(line("49,59 52,59", "49,61 52,61"), TAN.dark)


def dolphin(e: Easel) -> None:
    e.backdrop("#FF9966", "#FFFF99")
    hide = Tones("#CCFFFF", "#99CCFF", "#6699CC")
    e.solid(blob("47,24! 55,22 62,25! 58,29 56,39!"), hide)
    back = "1,31 5,28 19,27! 22,17 33,11 46,17 55,34 57,52 55,68!"
    body = blob(f"{back} 32,68! 33,53 26,43! 14,41 4,41 4,38 15,36! 4,34")
    e.solid(body, hide, 3)
    e.shade(body & blob("2,36! 30,34! 40,44 44,68! 20,68! 2,44!"), SNOW, 1)
    e.mouth(blob("8,35! 22,34 32,30! 27,36 18,38 10,37"), tongue=oval(20, 38, 6, 1))
    e.ink(line("31,28 34,31", "19,27 22,28"))
    e.ink(line("24,22 25,19 28,16"), WHITE)
    e.ink(oval(39, 31, 3, 1), PINK.mid)
    e.eye(37, 23, 4, (-1, 0))
    e.solid(blob("47,42! 46,50 37,56! 38,49 41,43!"), hide)
    e.solid(blob("28,10! 43,13! 42,16! 34,15 26,13!"), COAL)
    e.solid(blob("20,6! 37,3! 52,11! 35,11!"), COAL)
    e.ink(line("36,7 50,10! 51,15") | box(50, 15, 52, 19), RED.mid)
    sea = box(0, 59, 70, 70) | dots("2,59 14,60 26,59 38,60 50,59 62,60", 4)
    e.solid(sea, Tones(WHITE, BLUE.mid, BLUE.dark))
    e.ink(line("28,55 24,49 20,48", "22,55 18,52 14,52"), BLUE.mid)


def lab_mouse(e: Easel) -> None:
    e.ink(box(0, 0, 63, 63), "#336666")
    formula = """
        ###.....#...#..##.## #...###.##.##.#....# ##......#.#.#.#...#.
        #...###.#...#.#...## ###.....#...#..##...
    """
    e.ink(sprite(22, 2, formula), "#CCFFCC")
    e.solid(line("12,63 5,57 7,49 3,44", radius=1), PINK)
    e.solid(paired(oval(12, 19, 10)), SNOW)
    e.shade(paired(oval(12, 19, 7)), PINK, 2)
    e.solid(oval(32, 66, 18, 16), SNOW, 2)
    e.flat(blob("26,52! 38,52! 32,63!"), BLUE.mid)
    e.ink(paired(line("24,52 22,57! 26,58! 29,63")))
    e.solid(oval(32, 25, 15, 14) | blob("17,30! 47,30! 47,39 39,48 32,51 25,48 17,39"), SNOW, 2)
    e.ink(line("26,17 32,16 38,17", "28,20 36,20"), STEEL.mid)
    for x in 25, 39:
        e.eye(x, 31, 4, (1, 1), PINK.light)
    e.ink(line("19,24 29,28", "36,26 40,22 45,24", radius=0.7))
    e.flat(box(30, 45, 34, 48), WHITE)
    e.ink(line("24,42 29,44 36,44 42,40", "32,44 32,48"))
    e.solid(oval(32, 39, 3, 2), PINK)
    e.ink(paired(line("22,39 10,37", "21,42 11,45")))
    flask = blob("52,42! 56,42! 56,50! 61,60! 47,60! 52,50!")
    e.flat(flask, SKY.light)
    e.shade(flask & box(0, 53, 63, 63), LIME, 1)
    e.ink(dots("54,37 58,33", 1) | dots("54,47 53,32"), LIME.mid)
    e.solid(oval(47, 57, 2), PINK)
