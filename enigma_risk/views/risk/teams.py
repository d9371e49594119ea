"""How a team is shown: by a banner, whose colour and shape are both its own."""

from functools import lru_cache

from PIL import Image, ImageDraw

from ...models.risk.state import State
from ..font import Font, lettering
from ..scene import Point
from .ega import BLACK, BLUE, NARROW, RED, WHITE

_PAPERS = RED, BLUE, BLACK  # by team
_END = 4  # the length of a point
_UPRIGHT_WIDTH = 9


def team_of(state: State, seat: int) -> int | None:
    """Counted from 0. None if there are no teams, or the seat is nobody's."""
    return state.rules.team_of(seat) if seat in state.seats else None


def team_name(team: int) -> str:
    return f"Team {team + 1}"


@lru_cache(maxsize=512)
def banner(team: int, font: Font, text: str, inverted: bool = False) -> Image.Image:
    """With capitals or figures on it."""
    ink, paper = (_PAPERS[team], WHITE) if inverted else (WHITE, _PAPERS[team])
    letters = _trimmed(font, text, ink)
    size = letters.width + 2 * (_END + 1 if team else 2), letters.height + 4
    return _lettered(_blank(team, size, paper, ink), letters)


@lru_cache(maxsize=8)
def upright_banner(team: int, height: int) -> Image.Image:
    """With the team's number on it."""
    blank = _blank(team, (height, _UPRIGHT_WIDTH), _PAPERS[team], WHITE)
    upright = blank.transpose(Image.Transpose.TRANSPOSE)
    return _lettered(upright, _trimmed(NARROW, str(team + 1), WHITE))


def _blank(team: int, size: Point, paper: str, edge: str) -> Image.Image:
    """The first team's is square, the second's pointed, and the third's forked."""
    right, foot, middle = size[0] - 1, size[1] - 1, size[1] // 2
    corner, waist = ((0, 0), (_END, 0), (0, _END - 1))[team]
    outline = [(corner, 0), (right - corner, 0), (right - waist, middle)]
    outline += [(right - corner, foot), (corner, foot), (waist, middle)]
    image = Image.new("RGBA", size)
    ImageDraw.Draw(image).polygon(outline, paper, edge)
    return image


def _trimmed(font: Font, text: str, ink: str) -> Image.Image:
    letters = lettering(font, text, ink)
    return letters.crop(letters.getbbox())


def _lettered(blank: Image.Image, letters: Image.Image) -> Image.Image:
    corner = (blank.width - letters.width) // 2, (blank.height - letters.height) // 2
    blank.paste(letters, corner, letters)
    return blank
