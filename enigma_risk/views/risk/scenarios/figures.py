"""The campaign's small pictures: its pigeon, medals, flags, and what stands on its map."""

from functools import cache
from math import cos, sin, tau

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from .. import ega

_INKS = {
    "k": ega.BLACK,
    "d": ega.DARK_GREY,
    "g": ega.GREY,
    "w": ega.WHITE,
    "r": ega.RED,
    "R": ega.LIGHT_RED,
    "n": ega.BROWN,
    "y": ega.YELLOW,
    "e": ega.GREEN,
    "E": ega.LIGHT_GREEN,
    "C": ega.LIGHT_CYAN,
    "m": ega.MAGENTA,
}
# In each, # and + take the inks that are asked for.
_FIGURES = {
    "pigeon": """
        ....................nnnnn......
        ...................nnnyynnn....
        ...................nnnnnnnn....
        .................nnnnnnnnnnnn..
        ....................gggggggg...
        ....................ggggRkgww..
        ....................gggggggddd.
        ...................egegegeg....
        ..................gememememg...
        ...............ggggmememememg..
        ...........gggggggggggggggggwg.
        ........gggggwwwwwwwwggggggggwg
        ......gggwwkwwkwwwwwwwgygyggggg
        .kddggwwwwwkwwkwwwwwwgggygggggg
        kkddddddwwwwkwwkwwwwgggggggggg.
        .kdd..gddddddddddggggggggggggg.
        .........ggggggggggggggggggg...
        .............gggggggggggg......
        ................R....R.........
        ...............www...R.........
        ................R....R.........
        ...............RRRR.RRRR.......""",
    "medal": """
        RRRwwwwwRRR
        .RRRwwwRRR.
        ..RRRwRRR..
        ....+++....
        ..#######..
        .###w+####+
        .##w+++###+
        .####+####+
        ..#######+.
        ....++++...""",
    "pip": """
        .###.
        #w###
        #####
        .###.""",
    "flag": """
        w###+++###+++
        w###+++###+++
        w+++###+++###
        w+++###+++###
        w###+++###+++
        w###+++###+++
        w............
        w............
        w............""",
    "shield": """
        wwwwwwwww
        w###w###w
        wwwwwwwww
        w###w###w
        .w##w##w.
        ..w#w#w..
        ....w....""",
    "query": """
        .yyyyy.
        yy...yy
        ....yy.
        ...yy..
        .......
        ...yy..""",
    "crown": """
        y...y...y
        yy.yyy.yy
        yyyyyyyyy
        yRyyRyyRy
        yyyyyyyyy""",
    "mountains": """
        ......w..........
        .....wwg....w....
        ....nwngd..wwg...
        ...nnnnddd.nndd..
        ..nnnnnnddnnnndd.
        .nnnnnnnndnnnnndd""",
    "ship": """
        .........nRRR.......
        ....n....n.....n....
        ...www..wwww..ww....
        ..wwwg.wwwwg.wwwg...
        ..wwwg.wwwwg.wwwg...
        ...www..wwww..ww....
        nn..n....n.....n.nnn
        .nnnnnnnnnnnnnnnnnn.
        ..nnynnynnynnynnnn..
        ...nnnnnnnnnnnnnn...""",
    "serpent": """
        ..EEEE..........................
        .EEkEEE.........................
        EEEEEEE.........................
        R...EEe.....EEEE.....EEEE......E
        ....EEe....EEeeEE...EEeeEE....Ee
        ....EEe...EEe..eEE.EEe..eEE..Ee.
        ...CEEeC.CEEC..CEECEEC..CEECCEC.""",
    "compass": """
        ..........R..........
        ..........R..........
        .........RRr.........
        .....g...RRr...g.....
        ......gg.RRr.gg......
        .....wwwwwyggggg.....
        wwwwwwwwwyyywwwwwwwww
        .....gggggywwwww.....
        ......gg.wwg.gg......
        .....g...wwg...g.....
        .........wwg.........
        ..........w..........
        ..........w..........""",
}
# Bronze, silver and gold, each with its shade.
_METALS = (ega.BROWN, ega.RED), (ega.WHITE, ega.GREY), (ega.YELLOW, ega.BROWN)
_RIBBONS = ega.GREEN, ega.LIGHT_BLUE, ega.LIGHT_RED


@cache
def figure(name: str, ink: str = ega.WHITE, shade: str = ega.GREY, zoom: int = 1) -> Image.Image:
    """With a black edge, so that it shows on anything."""
    rows, inks = _FIGURES[name].split(), _INKS | {"#": ink, "+": shade}
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                image.paste(inks[letter], (x, y, x + 1, y + 1))
    image = image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)
    image = ImageOps.expand(image, 1)
    edged = Image.new("RGBA", image.size)
    edged.paste(ega.BLACK, mask=image.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    edged.alpha_composite(image)
    return edged


@cache
def medal(number: int, won: bool, name: str = "medal") -> Image.Image:
    """The first, second or third, or else its shadow."""
    image = figure(name, *_METALS[number])
    return image if won else _shadow(image)


@cache
def large_medal(number: int, won: bool) -> Image.Image:
    ink, shade = _METALS[number]
    image = Image.new("RGBA", (56, 60))
    draw = ImageDraw.Draw(image)
    for left, lean in (6, 14), (34, -14):
        for start, stop, stripe in (0, 15, _RIBBONS[number]), (6, 9, ega.WHITE):
            top, foot = (left + start, 0, left + stop, 0), left + lean
            draw.polygon((*top, foot + stop, 21, foot + start, 21), stripe)
    draw.rectangle((19, 20, 36, 24), ink, shade)
    for inset, fill in (0, shade), (1, ink), (3, shade), (4, ink):
        draw.ellipse((4 + 4 * inset // 3, 24 + inset, 51 - 4 * inset // 3, 58 - inset), fill)
    draw.arc((5, 25, 50, 57), 195, 255, ega.YELLOW if ink == ega.BROWN else ega.WHITE, 2)
    turns = [(tau * point / 10, 6 if point % 2 else 15) for point in range(10)]
    draw.polygon(
        [(28 + far * sin(turn), 42 - 0.73 * far * cos(turn)) for turn, far in turns], shade
    )
    return image if won else _shadow(image, ega.CHECKER)


def _shadow(image: Image.Image, pattern: ega.Pattern = ("#",)) -> Image.Image:
    shadow, lit = image.copy(), image.convert("L").point([0] + [255] * 255, "1")
    shadow.paste(ega.BLACK, mask=lit)
    shadow.paste(ega.DARK_GREY, mask=ImageChops.logical_and(lit, ega.dither(image.size, pattern)))
    return shadow
