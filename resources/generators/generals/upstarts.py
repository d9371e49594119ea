"""The generals whom nobody appointed."""

from cmath import phase
from math import pi

from resources.generators.easel import Tones, box, dots, line, moved, oval, sprite
from resources.generators.generals.kit import (
    ALL,
    COAL,
    DARK,
    GOLD,
    NAVY,
    PEACH,
    SCARLET,
    SNOW,
    STEEL,
    EgaEasel,
    above,
    blob,
    bold,
    both,
    disc,
    discs,
)

_HEART = "##.## ##### .###. ..#.."
_SPADE = "..#.. .###. ##### ..#.."


def pellmell(e: EgaEasel, look: str) -> None:
    e.ink(ALL, "d" if look == "vexed" else "r")
    flames = blob("0,72! 0,20! 6,32 10,14! 17,30 24,24! 48,30! 48,72!")
    e.ink(both(flames), "sd" if look == "vexed" else "R")
    e.ink(both(moved(flames, 1, 12)), "s" if look == "vexed" else "RY")
    e.ink(both(moved(flames, -1, 24)), "s" if look == "vexed" else "Y")
    e.solid(oval(48, 78, 40, 19), NAVY, 2)
    e.ink(both(bold("22,62 28,71")), "Y")
    e.solid(both(oval(25, 37, 3, 4)), PEACH)
    e.solid(disc(22, 45, 5) - disc(22, 45, 2.5), GOLD)
    head = blob("28,18! 68,18! 70,36 66,52 48,58 30,52 26,36")
    e.solid(head, PEACH, 2)
    beard = blob(
        "48,44! 38,42 30,40! 27,34! 26,46! 21,53! 28,53! 25,62! 34,59! 35,68! 42,64! 48,71!"
    )
    e.solid(both(beard), Tones("R", "r", "rk"), 2)
    e.ink(both(line("30,50 29,56", "36,57 37,62", "44,60 45,65")), "R")
    e.solid(blob("26,20! 70,20! 70,27! 48,24 26,27!"), Tones(*"WCc"))
    hat = blob("6,10! 22,11 34,3 48,1 62,3 74,11 90,10! 78,22 64,21 48,20 32,21 18,22")
    e.flat(hat, "Y")
    e.shade(hat - (hat - moved(hat, 0, 2)), COAL)
    e.ink(bold("38,12 57,18", "38,18 57,12"), "W")
    e.flat(disc(48, 9, 5) | box(45, 11, 51, 14), "W")
    e.ink(box(45, 9, 46, 10) | box(50, 9, 51, 10) | dots("48,12 47,14 49,14"))
    e.ink(line("42,25 54,31", "62,33 70,36") | blob("52,30! 65,31! 63,37 57,38 53,35"))
    e.ink(line("55,32 58,32"), "d")
    if look == "vexed":
        e.lid(e.open_eye(38, 34, (6, 4), (1, 1), "g"), "30,29 46,34", "Rn")
        e.ink(bold("30,27 45,32") | bold("30,28 45,33"), "r")
        e.teeth(blob("36,55! 39,49 48,48 57,49 60,55! 48,54"), 52)
    else:
        e.open_eye(38, 34, (6, 4), (2, 0) if look == "calm" else (0, 0), "g")
        e.ink(bold("30,29 35,27 44,29"), "r")
        if look == "calm":
            e.teeth(blob("36,49! 48,49 63,45! 58,52 47,54"))
        else:
            e.grin(blob("33,45! 48,48 63,45! 58,56 48,60 38,56"), 50, oval(48, 60, 7, 4))
        e.ink(box(53, 48, 55, 50), "Y")
        e.ink(box(41, 49, 43, 50))
    e.nose(blob("48,33! 51,37 55,42 49,44 43,42 45,38"), Tones("WY", "R", "r"))
    e.solid(blob("68,72! 80,54 88,40 90,28! 95,42 88,58 74,74!"), STEEL, 2)
    e.solid(bold("66,64 74,66 80,71") | bold("66,65 74,67 80,72"), GOLD)


def canasta(e: EgaEasel, look: str) -> None:
    e.ink(ALL, "g")
    e.ink({(x, y) for x, y in ALL if abs(x % 16 - 8) + abs(y % 16 - 8) < 8}, "gk")
    comb = disc(48, 15, 20) & above(16)
    e.solid(comb, GOLD, 2)
    e.ink(both(line("44,12 42,3", "40,13 35,6", "38,15 31,11")) | line("48,12 48,2"), "n")
    e.solid(oval(48, 31, 26, 20) | both(oval(27, 44, 7, 7)), Tones("B", "k", "k"), 2)
    e.solid(oval(48, 75, 34, 13) | box(41, 52, 55, 66), Tones("W", "W", "WR"), 2)
    e.ink(box(41, 55, 55, 59), "WR")
    e.solid(both(blob("10,72! 14,62 26,62 36,69 48,72!")), SCARLET, 2)
    e.ink(box(41, 60, 55, 61))
    e.solid(disc(48, 63, 2.4), Tones(*"WRr"))
    head = blob("48,18! 62,24 67,35 64,46 56,54 48,57 40,54 32,46 29,35 34,24")
    e.solid(head, Tones("W", "W", "WR"), 3)
    e.ink(both(oval(36, 42, 3, 1.5)), "WR")
    e.ink(blob("54,17! 46,23 36,26 28,34! 26,20 40,14") | blob("52,17! 60,25 68,32! 68,18"))
    e.ink(line("30,22 36,18 45,16", "30,25 37,21 44,19", "59,18 65,23"), "B")
    e.ink(bold("66,36 64,41 61,42"))
    e.solid(disc(24, 26, 7), Tones("R", "R", "r"))
    e.ink(line("24,26 26,27 23,29 20,26 23,23 28,24"), "r")
    e.solid(both(blob("28,45! 31,49! 28,53! 25,49!")), GOLD)
    for x in 39, 57:
        if look == "pleased" and x == 57:
            e.ink(blob("52,35! 57,33 62,35! 57,36"), "M")
            e.ink(line("51,35 56,37 63,35", "51,36 56,38 61,37"))
            continue
        white = e.open_eye(x, 35, (5, 2.6), (0, 0) if look == "vexed" else (2, 1), "g")
        if look == "vexed":
            e.lid(white, "32,31 46,34" if x < 48 else "50,34 64,31", "k")
        else:
            e.lid(white, f"{x - 7},34 {x + 7},34", "M")
    e.ink(both(line("31,32 34,34")))
    if look == "vexed":
        e.ink(both(line("35,28 40,29 45,31")))
        e.flat(blob("41,52! 44,47 48,47! 52,47 55,52! 48,52"), "r", "r")
        e.teeth(box(44, 49, 52, 50))
    else:
        e.ink(line("34,30 39,29 44,31", "52,30 57,27 62,29"))
        smile = 46 if look == "pleased" else 48
        e.ink(blob(f"40,{smile}! 45,47 48,48! 51,46 57,46! 53,51 48,52 44,51"), "r")
        e.ink(line(f"40,{smile} 44,49 51,49 57,46"))
        e.ink(line("45,49 52,49") if look == "pleased" else line("47,51 49,51"), "W")
    e.ink(line("50,37 51,42 48,44 46,43"), "r")
    e.ink(box(38, 46, 39, 46))
    _cards(e, look)


def _cards(e: EgaEasel, look: str) -> None:
    """A fan of them, or the same in the air."""
    cards = (
        ("58,55! 69,50! 80,66! 70,70!", 63, 54, _HEART, (-56, -8)),
        ("70,48! 83,47! 84,66! 72,67!", 73, 50, _SPADE, (8, -42)),
        ("83,47! 95,52! 87,69! 76,65!", 84, 52, _HEART, (-2, -12)),
    )
    for path, x, y, pip, thrown in cards:
        away = thrown if look == "vexed" else (0, 0)
        e.flat(moved(blob(path), *away), "W")
        e.ink(moved(sprite(x, y, pip), *away), "r" if pip == _HEART else "k")
    glove = Tones("M", "m", "mk")
    e.solid(oval(80, 70, 8, 4), glove)
    e.solid(blob("73,70! 74,62 77,60 79,63 80,68!"), glove)


def topple(e: EgaEasel, look: str) -> None:
    e.ink(ALL, "c" if look == "vexed" else "Y")
    rays = {(x, y) for x, y in ALL if int(phase(complex(x - 48, 1.4 * (y - 44))) * 9 / pi + 9) % 2}
    e.ink(rays, "cb" if look == "vexed" else "YR")
    for curl in discs("26,26 21,34 20,43 24,51 31,55 70,26 74,34 74,43 71,51 65,55", 8):
        e.solid(curl, Tones("d", "k", "k"))
    e.solid(oval(48, 78, 34, 17), SNOW, 2)
    e.ink({(x, y) for x, y in oval(48, 78, 34, 17) if y % 3 == 0}, "b")
    e.solid(box(41, 52, 55, 63), DARK, 3)
    e.solid(blob("36,59! 48,62 60,59! 58,64 50,66! 57,72! 48,68! 40,72! 46,66! 38,64"), SCARLET)
    head = blob("30,20! 66,20! 68,35 65,47 57,55 48,57 39,55 31,47 28,35")
    e.solid(head, DARK, 2)
    e.solid(both(disc(27, 45, 4) - disc(27, 45, 2)), GOLD)
    cap = blob("26,25! 28,12 40,3 56,1 70,4 76,11 70,15 64,12! 70,25! 48,21")
    e.solid(cap, Tones("R", "r", "rk"), 3)
    e.ink(line("64,12 58,8 52,8"))
    e.solid(blob("25,22! 48,18 71,22! 71,26! 48,23 25,26!"), Tones(*"RRr"))
    e.flat(disc(32, 19, 6), "B")
    e.ink(disc(32, 19, 4), "W")
    e.ink(disc(32, 19, 1.6), "r")
    for x in 39, 57:
        white = e.open_eye(x, 35, (5, 2.6), (1, 0) if look == "calm" else (0, 1))
        if look == "vexed":
            e.lid(white, "32,31 46,35" if x < 48 else "50,35 64,31", "n")
        else:
            e.lid(white, f"{x - 6},34 {x},32 {x + 6},34", "k")
    e.ink(both(line("31,32 34,33")))
    brows = {"calm": "33,28 39,28 44,30", "pleased": "33,29 38,27 43,28", "vexed": "33,28 45,32"}
    e.ink(both(line(brows[look])))
    e.ink(line("44,42 46,44 50,44 52,42"))
    e.ink(line("47,38 47,41") | both(oval(36, 42, 3, 1)), "nR")
    if look == "pleased":
        e.grin(blob("41,48! 48,48 56,47! 52,51 45,51"), 49)
    elif look == "vexed":
        e.grin(blob("42,53! 44,48 52,48 54,53!"), 49, oval(48, 54, 3, 1.5))
    else:
        e.ink(blob("43,49! 48,48 54,48! 51,51 46,51"), "nr")
        e.ink(line("41,49 45,49 52,49 56,47"))
        e.ink(line("46,51 50,51"), "R")
    e.solid(blob("78,72! 80,52! 90,52! 92,72!"), DARK, 2)
    e.solid(box(76, 62, 94, 67), SNOW)
    e.solid(box(76, 40, 94, 53, 2), DARK, 2)
    e.ink(line("81,40 81,46", "85,40 85,46", "90,40 90,46", "76,47 87,47! 87,50! 81,51"))
    if look == "pleased":
        e.solid(blob("2,64! 1,53! 6,58! 9,50! 13,57! 19,51! 20,62!"), GOLD)
        e.ink(dots("6,61 11,61 16,60", 1), "r")


def tailspin(e: EgaEasel, look: str) -> None:
    e.ink(ALL, "C")
    e.ink(above(26), "CB")
    e.ink(above(10), "B")
    for cloud in discs("4,56 14,60 92,60 84,64", 10):
        e.shade(cloud, Tones("W", "W", "WC"))
    e.ink(bold("2,2 14,4 16,9 8,10 8,6 17,13 14,19 7,18 10,15 14,23 10,30"), "d")
    e.solid(blob("9,29! 12,29! 11,40! 9,40!") | box(3, 35, 17, 36) | box(7, 29, 14, 29), SCARLET)
    leather = Tones("nY", "n", "nk")
    e.solid(oval(48, 78, 36, 17), leather, 2)
    e.solid(blob("60,58! 74,50 84,50 96,42! 93,49! 96,54! 85,58 76,57 64,64!"), SNOW, 2)
    e.solid(oval(48, 60, 20, 6), SNOW, 2)
    e.ink(line("34,61 44,64 58,62", "72,54 82,54 90,50"), "s")
    helmet = oval(48, 28, 26, 22) | both(blob("22,30! 32,30! 31,54 26,57 22,50"))
    e.solid(helmet, leather, 3)
    e.ink(line("48,6 48,12") | both(line("36,9 33,14")), "k")
    e.solid(both(oval(23, 36, 3, 4)), STEEL)
    head = blob("32,25! 64,25! 68,37 65,49 57,56 48,58 39,56 31,49 28,37")
    e.solid(head, PEACH, 2)
    if look == "vexed":
        e.ink(head & (oval(32, 46, 7, 5) | oval(64, 44, 6, 5) | oval(52, 57, 7, 2)), "dR")
    fringe = blob("28,24! 68,24! 69,33! 63,28! 60,30! 54,27! 49,30! 44,27! 37,30! 34,28! 27,34!")
    for curl in discs("26,46 24,52 27,57 70,46 72,52 69,57", 4):
        e.solid(curl, GOLD)
    e.solid(fringe, GOLD)
    e.solid(box(22, 17, 74, 20), COAL)
    for x in 37, 59:
        e.solid(oval(x, 18, 10, 6), STEEL)
        e.flat(oval(x, 18, 7, 4), "c")
        e.ink(bold(f"{x - 4},19 {x},16"), "C")
    if look == "vexed":
        e.ink(line("55,15 59,18! 57,22", "59,18 65,17"), "W")
        for x in 39, 57:
            e.flat(oval(x, 36, 6, 4), "W")
            e.ink(line(f"{x},36 {x + 2},37 {x - 1},38 {x - 3},36 {x},34 {x + 4},35"))
        e.ink(bold("38,51 41,49 45,52 49,49 53,52 57,50"))
        for x, y in (22, 8), (76, 7), (84, 22):
            e.flat(sprite(x, y, "..#.. ##### .###. .#.#."), "Y")
    else:
        e.lid(e.open_eye(39, 36, (5, 3), (1, 1), "b"), "33,35 39,33 45,35", "k")
        e.ink(both(line("31,33 34,35")))
        if look == "calm":
            e.lid(e.open_eye(57, 36, (5, 3), (1, 1), "b"), "51,35 57,33 63,35", "k")
            e.teeth(blob("39,48! 48,48 59,46! 54,51 44,51"))
        else:
            e.ink(bold("62,34 53,37! 62,38"))
            e.grin(blob("35,46! 48,47 61,46! 56,54 48,56 40,54"), 49, oval(48, 56, 6, 3))
        e.ink(box(48, 48, 49, 49 + (look == "calm")))
    e.ink(line("45,43 48,44 51,43"))
    e.ink(both(oval(34, 43, 3, 1)), "R")
