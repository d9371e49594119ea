"""One small map of our own in both formats, with the quirks of real ones."""

import pytest
from PIL import Image

from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.players import Player
from enigma_risk.models.risk.rules import SETS
from enigma_risk.storage import maps

CONQUEST = """\
[Map]
author=Nobody
image=ISLES.bmp

[Continents]
Öland=2
Outer Isles=0

[Territories]
Côte,5,5,Öland,north cape,7
 North Cape ,15,5,öland,Côte,7

7,25,5,Outer Isles,CÔTE,North Cape,Skerry
Skerry,35,5,Outer Isles,7
"""
DOMINATION = """\
; The same map
name Isles

[files]
pic isles_pic.png
map isles.gif

[continents]
Öland 2 puce
Outer_Isles 0 #80ff8f

[countries]
1 Côte 1 5 5
2 North_Cape 1 15 5
9 7 2 25 5
4 Skerry 2 35 5 ; out of order

[borders]
1 2 9
2 1 9
9 1 2 4
4 9
"""
REGIONS = b"".join(bytes([n]) * 9 + b"\0" for n in (1, 2, 3, 4)) * 9 + bytes(40)
either_format = pytest.mark.parametrize("text", [CONQUEST, DOMINATION], ids=["cq", "dom"])


def picture(colours, sea):
    image = Image.new("RGB", (40, 10), sea)
    for number, colour in enumerate(colours):
        image.paste(colour, (10 * number, 0, 10 * number + 9, 9))
    return image


def read(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return maps.read(path)


def meaning(board):
    lands = [land._replace(title=land.title.lower()) for land in board.territories]
    return lands, [each._replace(title=each.title.lower()) for each in board.continents], board.plan


def chain(lands, continents):
    groups = "".join(f"Land {n}=1\n" for n in range(continents))
    rows = (
        f"{n},{n},0,Land {n % continents},{(n + 1) % lands},{(n - 1) % lands}\n"
        for n in range(lands)
    )
    return f"[Continents]\n{groups}[Territories]\n{''.join(rows)}"


def game_on(board):
    players = [Player("Ann", "Red"), Player("Bo", "Green")]
    return Risk(board, SETS["board"].rules, players, Chance(1))
