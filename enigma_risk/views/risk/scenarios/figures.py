"""The campaign's small pictures: its pigeon, medals, flags, and what stands on its map."""

from functools import cache

from PIL import Image, ImageFilter, ImageOps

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
    "c": ega.CYAN,
    "C": ega.LIGHT_CYAN,
    "m": ega.MAGENTA,
    "B": ega.LIGHT_BLUE,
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
_METALS = (ega.BROWN, ega.RED), (ega.GREY, ega.DARK_GREY), (ega.YELLOW, ega.BROWN)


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
def medal(number: int, won: bool, zoom: int = 1, name: str = "medal") -> Image.Image:
    """The first, second or third, or else its shadow."""
    image = figure(name, *_METALS[number], zoom)
    if won:
        return image
    shadow = image.copy()
    shadow.paste(ega.DARK_GREY, mask=image.convert("L").point([0] + [255] * 255))
    return shadow
