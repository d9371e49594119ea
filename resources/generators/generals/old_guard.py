"""The generals who have been in the service too long."""

from resources.generators.easel import Tones, box, dots, line, moved, oval, rim, sprite
from resources.generators.generals.kit import (
    ALL,
    COAL,
    FLORID,
    GINGER,
    GOLD,
    NAVY,
    PALE,
    PEACH,
    SCARLET,
    SNOW,
    STEEL,
    TANNED,
    EgaEasel,
    above,
    blob,
    bold,
    both,
    disc,
    discs,
    flipped,
)


def portcullis(e: EgaEasel, look: str) -> None:
    e.ink(ALL, "bk")
    e.ink(disc(48, 44, 46), "b")
    bars = {(x, y) for x, y in ALL if x % 12 in (5, 6) or y % 10 == 4}
    e.ink(moved(bars, 1, 1))
    e.ink(bars, "B")
    e.solid(oval(48, 76, 38, 19), Tones("M", "m", "mk"), 2)
    for y in 70, 65, 60:
        plate = blob(f"1,{y + 6}! 8,{y - 1} 20,{y - 3} 30,{y}! 28,{y + 4}! 14,{y + 3}")
        e.solid(both(plate), STEEL, 2)
        e.ink(both(dots(f"10,{y + 1} 17,{y} 24,{y}")))
    for curl in discs("22,42 19,35 21,28 26,23", 6):
        e.solid(both(curl), Tones("W", "WB", "B"), 2)
    e.solid(oval(48, 55, 17, 8), PALE, 2)
    head = blob("30,20! 66,20! 70,32 73,44 66,53 48,57 30,53 23,44 26,32")
    e.solid(head, PALE, 2)
    for pearl in discs("29,61 34,64 41,66 67,61 62,64 55,66 48,67", 2.4):
        e.solid(pearl, SNOW)
    e.ink(both(oval(31, 42, 4, 2)), "R")
    _tower(e, broken=look == "vexed")
    if look == "pleased":
        e.ink(both(oval(38, 32, 5, 2)), "B")
        e.ink(both(bold("32,33 38,35 43,33") | line("30,32 32,34", "32,28 37,26 43,28")))
        e.flat(blob("38,46! 45,47 48,48! 51,47 58,46! 53,51 43,51"), "r")
        e.ink(line("36,45 41,48 48,49 55,48 60,45"))
    elif look == "vexed":
        for x in 38, 58:
            e.open_eye(x, 33, (5, 3), iris="B")
        e.ink(both(bold("31,26 38,27 44,30")))
        e.flat(oval(48, 50, 6, 4), "r")
        e.flat(oval(48, 50, 2.5, 2), "k")
    else:
        for x in 38, 58:
            e.lid(e.open_eye(x, 33, (5, 3), (0, 2), "B"), f"{x - 7},33 {x + 7},33", "B")
        e.ink(both(line("31,28 37,26 43,28", "30,32 32,33")))
        e.flat(blob("41,50! 45,47 48,48! 51,47 55,50! 48,52"), "r")
        e.ink(line("38,52 42,50 54,50 58,52"))
    e.nose(blob("48,33! 51,38 53,42 48,44 43,42 45,38"), PALE)
    key = disc(85, 56, 7) - disc(85, 56, 3) | box(84, 30, 86, 52) | box(86, 31, 92, 33)
    e.solid(key | box(86, 37, 92, 38), GOLD)
    e.solid(box(78, 59, 92, 72, 3), PALE, 2)
    e.ink(line("78,63 87,63", "78,67 87,67"))


def _tower(e: EgaEasel, broken: bool) -> None:
    tower = box(29, 9, 67, 23) | box(25, 6, 71, 11)
    for x in 25, 38, 51, 64:
        tower |= box(x, 2, x + 7, 6)
    if broken:
        tower -= blob("54,0! 75,0! 75,13! 64,12! 62,7! 56,6!")
        e.solid(blob("76,6! 82,3! 86,7! 80,10!") | box(78, 16, 81, 18), STEEL)
    e.solid(tower, Tones("W", "s", "sd"), 3)
    joints = {(x, y) for x, y in tower if y % 4 == 3 or (x + y // 4 * 4) % 8 == 0}
    e.ink(joints - above(6), "d")
    gate = (disc(48, 17, 7) | box(41, 17, 55, 23)) & tower
    e.flat(gate, "k", "W")
    e.ink({(x, y) for x, y in gate if x % 3 == 0 or y % 3 == 0}, "Y")
    if broken:
        e.ink(line("62,8 59,13! 63,16! 60,22"))


def umbrage(e: EgaEasel, look: str) -> None:
    e.ink(ALL, "m")
    e.ink(above(38), "mk")
    for row, paint in (
        ("2,23 13,21 24,20", "dk"),
        ("-2,14 9,12 20,9", "d"),
        ("3,2 16,0 30,-1", "sd"),
    ):
        e.flat(both(set().union(*discs(row, 8))), paint)
    e.ink(both(line("2,25 5,27 9,26", "4,15 8,16 12,15")), "s")
    if look != "vexed":
        e.flat(blob("8,24! 15,24! 10,34! 14,34! 3,52! 6,38! 2,38!"), "Y")
    e.solid(blob("6,75! 10,61! 34,55! 62,55! 86,61! 90,75!"), Tones("G", "g", "gk"), 2)
    e.solid(both(blob("7,60! 27,56! 29,60! 8,65!")), GOLD)
    e.solid(box(32, 54, 64, 64), SCARLET)
    e.ink(both(dots("38,62", 1)) | dots("48,69", 1.2), "Y")
    e.ink(line("48,58 48,64"))
    skin = Tones("R", "Rr", "r") if look == "vexed" else FLORID
    e.solid(both(oval(24, 36, 3, 4)), skin)
    head = blob("27,20! 69,20! 70,38 71,51 62,58 48,59 34,58 25,51 26,38")
    e.solid(head, skin, 2)
    cap = blob("28,19! 17,11 24,5 48,1 72,5 79,11 68,19!")
    e.solid(cap, Tones("G", "g", "gk"), 3)
    e.solid(box(27, 15, 69, 20), SCARLET)
    e.solid(disc(48, 10, 5) | blob("36,7! 60,7! 48,13!"), GOLD)
    e.ink(disc(48, 10, 2), "r")
    e.solid(blob("24,21! 72,21! 62,25 48,26 34,25"), COAL)
    e.ink(line("32,23 42,24"), "s")
    e.ink(line("28,20 68,20"), "Y")
    gaze = {"calm": (2, 1), "pleased": (0, 1), "vexed": (0, 1)}[look]
    for x, edge in (38, "31,31 45,34"), (58, "51,34 65,31"):
        white = e.open_eye(x, 34, (5, 3 + (look == "vexed")), gaze)
        if look != "vexed":
            e.lid(white, edge, skin.dark)
    e.ink(both(line("33,39 37,40 41,39")), "r")
    brow = blob("25,24! 32,27! 38,27! 47,31! 45,33! 36,30! 28,29!")
    e.solid(brow | moved(flipped(brow), 0, -2 * (look == "pleased")), SNOW)
    if look == "pleased":
        e.teeth(blob("36,48! 60,47! 55,53 42,54"))
    elif look == "vexed":
        e.teeth(blob("35,56! 38,49 58,49 61,56! 48,55"), 52)
        steam = disc(18, 35, 2.5) | disc(13, 33, 4) | disc(7, 29, 6) | disc(12, 26, 4)
        e.solid(both(steam), SNOW, 2)
    else:
        e.ink(bold("38,54 42,51 53,51 57,54") | line("44,55 52,55"))
    tip = 36 if look == "pleased" else 40
    whiskers = blob(f"48,43! 40,42 30,44 19,{tip}! 24,47 35,49 48,47!")
    e.solid(both(whiskers), SNOW)
    e.ink(both(line("30,46 37,46 43,45")), "s")
    e.nose(blob("48,33! 51,37 55,41 48,44 41,41 45,37"), Tones("W", "Rr", "r"))
    e.solid(blob("72,50! 91,47! 94,68! 75,71!"), COAL)
    e.ink(line("74,51 77,69"), "r")
    e.ink(line("80,54 80,60", "83,53 83,59", "86,53 86,59", "89,52 89,58"), "W")
    e.ink(line("78,59 91,53"), "R")
    for y in 62, 66, 70:
        e.solid(box(84, y, 96, y + 2, 1), SNOW)


def molasses(e: EgaEasel, look: str) -> None:
    e.ink(ALL, "c")
    e.ink(ALL - disc(48, 42, 44), "cb")
    e.solid(oval(48, 77, 40, 20), NAVY, 2)
    for x in 12, 84:
        e.flat(box(x - 10, 63, x + 10, 70), "n")
        e.ink({(a, b) for a, b in box(x - 10, 63, x + 10, 70) if a % 2}, "Y")
        e.solid(oval(x, 61, 11, 3), GOLD)
    for x, ribbon in (32, "R"), (40, "G"), (56, "C"), (64, "R"):
        e.flat(box(x - 2, 63, x + 2, 66), ribbon)
        e.solid(disc(x, 69, 3), GOLD)
    e.solid(both(oval(23, 38, 4, 6)), PEACH)
    head = blob("28,20! 68,20! 70,36 69,50 60,58 48,60 36,58 27,50 26,36")
    e.solid(head, PEACH, 2)
    e.solid(both(blob("29,22! 18,26! 22,28! 16,32! 23,32! 28,33!")), SNOW)
    hat = blob("0,27! 14,19 28,6 48,1 68,6 82,19 96,27! 72,24 48,22 24,24")
    e.hat_shadow(hat, head, PEACH)
    e.flat(hat, "Y")
    e.shade(hat - rim(rim(hat)) - (hat - moved(hat, 0, 2)), Tones("b", "bk", "k"), 3)
    for radius, paint in (7, "R"), (4.5, "W"), (2, "B"):
        e.ink(disc(48, 13, radius), paint)
    if look != "vexed":
        e.solid(blob("70,11! 82,16! 86,13 87,9 89,10 88,16 84,19! 76,16!"), Tones(*"WGg"))
        e.solid(disc(78, 10, 6), GINGER)
        e.ink(line("78,10 80,11 77,12 75,10 78,8 82,9") | line("87,8 86,5", "89,9 91,6"))
    if look == "vexed":
        for x in 38, 58:
            e.open_eye(x, 34, (6, 4))
        e.solid(both(blob("30,27! 36,23 44,25! 43,27! 36,26")), SNOW)
        e.flat(oval(48, 56, 5, 4), "rk")
        e.ink(box(86, 32, 88, 42) | box(86, 45, 88, 46), "Y")
    else:
        if look == "pleased":
            e.lid(e.open_eye(58, 35, (5, 3), (0, 1), "c"), "51,33 65,33", "Rn")
            e.grin(blob("40,52! 56,52! 53,57 43,57"), 0, oval(48, 58, 4, 2))
        else:
            e.ink(bold("52,34 57,36 63,35"))
            e.flat(oval(48, 55, 3, 2), "rk")
            zed = "##### ...#. ..#.. .#... #####"
            e.ink(sprite(77, 45, zed) | sprite(82, 39, zed) | sprite(88, 32, zed), "W")
        e.ink(bold("32,35 38,36 43,34"))
        e.ink(both(line("32,39 37,40 41,39")), "n")
        brow = blob("28,33! 33,28 44,27! 44,30! 36,31")
        e.solid(brow | moved(flipped(brow), 0, -2 * (look == "pleased")), SNOW)
    droop = {"calm": 61, "pleased": 55, "vexed": 48}[look]
    e.solid(both(blob(f"48,43! 38,43 29,48 22,{droop}! 33,55 41,52 48,51!")), SNOW, 2)
    e.ink(both(line("37,47 32,52", "42,47 39,51", "46,47 45,50")), "s")
    e.nose(blob("48,32! 51,37 55,43 48,47 41,43 45,37"), FLORID)


def sprawl(e: EgaEasel, look: str) -> None:
    e.ink(ALL, "B")
    e.ink({(x, y) for x, y in ALL if x % 16 == 8 or y % 12 == 6}, "BC")
    for coast in "0,22! 12,24 18,34 10,42 14,54 0,58!", "96,26! 84,28 78,38 86,46 82,56 96,60!":
        e.flat(blob(coast), "G", "g")
    e.solid(oval(48, 77, 46, 19), Tones("W", "W", "sW"), 3)
    e.solid(blob("14,63! 24,59! 52,72! 30,72!"), SCARLET)
    e.solid(both(oval(20, 38, 3, 4)), TANNED)
    head = blob("28,20! 68,20! 73,34 77,47 68,58 48,62 28,58 19,47 23,34")
    e.solid(head, TANNED, 2)
    e.solid(both(blob("48,64! 37,60! 37,68!")) | disc(48, 64, 2), Tones("M", "m", "m"))
    chop = blob("24,24! 28,24! 26,36 27,44 30,53! 24,52! 21,55! 19,50! 14,50! 17,45! 14,42! 22,39!")
    e.solid(both(chop), Tones("nY", "n", "r"))
    e.ink(both(line("23,42 19,44", "24,45 20,48", "25,48 23,51")), "r")
    e.ink(both(oval(31, 43, 3, 1.5)), "R")
    _flag(e, 32, 1, "R", look)
    _flag(e, 47, 0, "G", look)
    _flag(e, 61, 2, "M", look)
    _flag(e, 14, 9, "W", look)
    _flag(e, 80, 9, "R", look)
    straw = Tones("W", "Y", "Yn")
    brim = oval(48, 22, 38, 3)
    e.hat_shadow(brim, head, TANNED)
    e.solid(brim, straw, 2)
    e.solid(box(28, 10, 68, 21, 1), straw, 3)
    e.flat(box(28, 17, 68, 20), "r")
    for x in 37, 59:
        e.ink(disc(x, 35, 8.5))
        e.ink(disc(x, 35, 7), "C")
        if look == "pleased":
            e.ink(disc(x, 35, 7), "WC")
            e.ink(bold(f"{x - 4},36 {x},33 {x + 3},36"))
        else:
            white = e.open_eye(x, 35, (6, 4), (-2, 0) if look == "calm" else (0, 1), "n")
            if look == "vexed":
                e.lid(white, "30,35 44,31" if x < 48 else "52,31 66,35", "Rn")
    e.ink(line("45,34 51,34"))
    e.nose(blob("48,36! 51,39 55,42 48,45 41,42 45,39"), FLORID)
    if look == "vexed":
        e.teeth(blob("34,55! 38,50 48,49 58,50 62,55! 48,54"), 52)
        e.drop(72, 30)
    elif look == "pleased":
        e.grin(blob("30,46! 48,48 66,46! 60,55 48,58 36,55"), 51, oval(48, 59, 9, 3))
    else:
        e.teeth(blob("31,47! 48,49 65,47! 59,53 48,55 37,53"))
        e.ink(line("43,58 48,59 53,58"), "n")
    if look != "vexed":
        e.ink(both(line("28,48 31,45")))


def _flag(e: EgaEasel, x: int, y: int, paint: str, look: str) -> None:
    e.ink(box(x, y, x, y + 12))
    end = f"{x + 5},{y + 8}!" if look == "vexed" else f"{x + 10},{y + 3}!"
    e.flat(blob(f"{x + 1},{y + 1}! {end} {x + 1},{y + 5}!"), paint)
