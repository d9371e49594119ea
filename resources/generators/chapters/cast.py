"""The people in the chapters' pictures. A figure's origin is the base of its neck."""

from resources.generators.chapters.brush import Brush, Enlarger, both, either, without
from resources.generators.portraits.bureau import baron_head, doctor_head, madame_head
from resources.generators.rosetta.kit import (
    BLACK,
    BLUE,
    BRASS,
    GLASS,
    INK,
    STEEL,
    WHITE,
    WOOD,
    Ramp,
    ramp,
)

COAT = ramp("000000 111122 222233 444455 666677")
LINEN = ramp("8888CC CCCCFF EEEEEE FFFFFF FFFFFF")
SILK = ramp("330033 660066 993399 CC66CC FF99DD")
SKIN = ramp("CC6633 FF9966 FFCC99 FFFFCC")
RUBBER = ramp("993333 CC6666 FF9999 FFCCCC")
CRIMSON = GLASS["R"][:4]


def wrench(b: Brush) -> None:
    """Upright, and held at the origin."""
    b.solid(b.box(-2, -36, 5, 30), STEEL[3:])
    b.solid(b.stroke("0,9 0,-10", 3.4), CRIMSON, 0.6)
    b.solid(b.box(-6, -21, 5, 6), BRASS[3:])
    b.solid(b.shape("-12,-27! 5,-27! 5,-21! -8,-21!"), STEEL[3:])
    b.solid(b.shape("-12,-34! -11,-39 -4,-41! 7,-41! 7,-34!"), STEEL[3:], 0.65)


def arm(b: Brush, path: str, cloth: Ramp, glove: Ramp = LINEN) -> None:
    """A sleeve from the shoulder, with a fist at its end."""
    x, y = map(int, path.split()[-1].split(","))
    sleeve = b.stroke(path, 5.5, 4)
    # No outline crosses the shoulder, or the arm would look bolted on.
    inward = -1 if path.startswith("-") else 1
    b.flat(without(sleeve, b.oval(int(path.split(",")[0]) - 4 * inward, 1, 7)), BLACK)
    b.solid(sleeve, cloth, outline=None)
    b.solid(either(b.oval(x, y, 5, 4.6), b.oval(x - 1, y - 4, 2.6, 2)), glove)
    b.line(*(f"{x},{y + down} {x + 4},{y + down}" for down in (-1, 1, 3)), colour=glove[0])


def baron(b: Brush, legs: bool = True) -> None:
    if legs:
        cape = "-16,-6! -38,6 -58,34! -44,33 -40,48! -26,42 -16,56! 0,44 20,50! 26,20 16,-6!"
        b.solid(b.shape(cape), CRIMSON, 0.42)
        b.line("-20,4 -34,22 -40,46", "-14,14 -17,34 -16,54", colour=CRIMSON[0])
        for path, x, y in ("-6,28 -12,46 -26,56", -29, 59), ("6,28 22,38 18,58", 22, 62):
            b.solid(b.stroke(path, 6, 3.5), STEEL[1:7], 0.45)
            b.solid(b.at(x, y, tilt=50 * (x < 0)).oval(0, 0, 9, 4), COAT, 0.5)
            b.solid(b.at(x, y, tilt=50 * (x < 0)).oval(-3, -2, 4, 3), LINEN)
    b.solid(b.shape("-20,-5 0,-9 20,-5 17,16 17,38! 0,28! -17,38! -17,16"), COAT, 0.6)
    b.solid(b.shape("-8,-8! 8,-8! 9,24! 0,30! -9,24!"), SILK, 0.4)
    b.solid(b.shape("-7,-8! 7,-8! 0,15!"), LINEN, 0.7)
    for y in 18, 23:
        b.flat(b.oval(0, y, 1.1), BRASS[7])
    baron_head(Enlarger(b))


def madame(b: Brush, skirt: bool = True) -> None:
    if skirt:
        for low, wide in (70, 48), (54, 38), (38, 28):
            hem = " ".join(
                f"{round(wide * n / 4)},{low + 4 * (n % 2) - n * n // 4}" for n in range(4, -5, -1)
            )
            b.solid(
                b.shape(f"-13,16! 13,16! {wide - 8},{low - 22} {hem} {8 - wide},{low - 22}"), SILK
            )
            b.line(hem, colour=LINEN[1], width=2)
    b.solid(b.shape("-22,-6 0,-12 22,-6 21,8 13,21! -13,21! -21,8"), SILK, 0.5)
    b.solid(b.shape("-14,18! 14,18! 14,23! 0,26! -14,23!"), BRASS[3:], 0.55)
    b.solid(b.oval(0, 6, 3.5), GLASS["G"], 0.6)
    madame_head(Enlarger(b.at(3, 0)))


def doctor(b: Brush, legs: bool = True) -> None:
    if legs:
        for side in -1, 1:
            b.solid(b.stroke(f"{7 * side},36 {12 * side},48 {10 * side},60", 4, 3), GLASS["G"][:3])
            b.solid(b.oval(15 * side, 63, 10, 4), WOOD[1:], 0.7)
    b.solid(b.shape("-19,-5 0,-10 19,-5 19,20 28,45! 8,47! 0,34! -8,47! -28,45! -19,20"), LINEN)
    b.solid(b.shape("-6,-6! 6,-6! 6,32! 0,35! -6,32!"), GLASS["G"][:3], 0.5)
    b.line(
        "-11,-4 -12,6! -6,16", "11,-4 12,6! 6,16", "-20,28 -10,29! -11,38! -22,37", colour=BLUE[3]
    )
    b.line("0,14 6,23 14,20", colour=BRASS[5], width=2)
    b.solid(b.oval(15, 25, 4.5), BRASS[3:])
    b.flat(b.oval(15, 25, 2.6), WHITE)
    doctor_head(Enlarger(b))


def borrower(b: Brush) -> None:
    """The player, from behind, with the overdue book."""
    for path, x, y in ("-6,30 -8,44 -8,56", -6, 59), ("6,30 14,44 17,66", 20, 69):
        b.solid(b.stroke(path, 5.5, 4), BLUE[1:5])
        b.solid(b.oval(x, y, 8, 4), WOOD[1:], 0.7)
    b.solid(b.shape("-14,2 0,-3 14,2 18,36! 0,39 -18,36!"), BRASS[2:8], 0.5)
    b.line("0,22 0,38", "-16,21 0,23 16,21", colour=BRASS[1])
    b.solid(b.oval(4, -13, 11, 12), SKIN)
    b.solid(b.oval(16, -12, 3, 2.5), SKIN)
    b.solid(b.shape("-9,-8 -8,-22 2,-28 18,-27! 12,-21! 5,-18 2,-8 -3,-3"), WOOD[1:], 0.6)
    b.solid(b.oval(4, -11, 2.2, 3), SKIN)
    b.flat(b.oval(12, -17, 2, 2.6), WHITE)
    b.flat(b.oval(13, -17, 0.8), BLACK, None)
    b.solid(b.shape("-9,-3 -20,0 -31,-4! -29,4! -18,6 -7,2"), CRIMSON)
    b.solid(b.stroke("-9,-2 0,1 11,-1", 3), CRIMSON, 0.6)
    book = b.at(27, 10, tilt=12)
    book.solid(book.box(-7, -11, 17, 22), GLASS["G"][:3], 0.6)
    book.line("-4,-6 7,-6", "-4,-3 7,-3", colour=BRASS[7])
    arm(b, "9,7 13,19 23,17", BRASS[2:8], SKIN)


def eraser(b: Brush) -> None:
    block = b.shape("-9,-32! 5,-36! 9,-32! 9,8! -9,8!")
    b.solid(block, RUBBER, 0.62)
    b.solid(both(block, b.box(-12, -14, 24, 24)), GLASS["L"][:3], 0.5)
    b.line("-9,-10 9,-10", colour=WHITE, width=2)


def blot(b: Brush) -> None:
    splash = "0,-12 4,-6 12,-9 9,-1 15,4 7,6 6,13 0,8 -7,13 -7,5 -15,1 -8,-3 -10,-10 -3,-7"
    drops = b.oval(17, -12, 2), b.oval(-17, 10, 1.6), b.stroke("1,6 1,19", 1, 2)
    b.solid(either(b.shape(splash), *drops), INK[:4], 0.5, INK[0])
