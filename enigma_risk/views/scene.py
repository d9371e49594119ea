"""A scene lists what one frame shows. Painters make scenes; `Screen` works out what changed."""

from __future__ import annotations

import weakref
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from ..assets import RESOURCES
from ..controllers.actions import Action
from .button_keys import ButtonKeys
from .font import Font, lettering

Point = tuple[int, int]

_CHEAP_PIXELS = 8_000  # so many are drawn in the time that it takes to begin on another box


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def edges(self) -> tuple[int, int, int, int]:
        """As Pillow wants a box."""
        return self.x, self.y, self.right, self.bottom

    def inset(self, by: int) -> Box:
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def sides(self, pen: int = 1) -> list[Box]:
        """The four lines of a border just inside it."""
        top, left = self._replace(height=pen), self._replace(width=pen)
        return [top, top._replace(y=self.bottom - pen), left, left._replace(x=self.right - pen)]

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def moved(self, dx: int, dy: int) -> Box:
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def within(self, other: Box) -> Box:
        """The part of this box that lies in another."""
        (x, y, width, height), (left, top, across, down) = self, other
        right, bottom = min(x + width, left + across), min(y + height, top + down)
        x, y = max(x, left), max(y, top)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def meets(self, other: Box) -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return x < left + across and left < x + width and y < top + down and top < y + height


# A sprite is the identity of an image, or else a plain colour, and then its box. Since images are
# compared by identity, painters cache them. A frame has hundreds, so this is a plain tuple.
Sprite = tuple[int | str, int, int, int, int]


class Caption(NamedTuple):
    """Words that our fonts can't spell, to be set in a system font."""

    text: str
    box: Box
    colour: str


class Scene:
    """The sprites of one picture, and the spots in it that can be clicked."""

    def __init__(self, size: Point, keys: ButtonKeys | None = None) -> None:
        self.size = size
        self.keys = keys or ButtonKeys()  # of the page that is being painted now
        self.sprites: list[Sprite] = []
        self._images: dict[int, Image.Image] = {}
        self.captions: list[Caption] = []
        self.spots: list[tuple[Action, Box]] = []  # later ones lie on top
        self.words: list[str] = []  # all that was written, for tests to read
        self.behind_dialog = False  # of what is being painted now

    def put(self, image: Image.Image, x: int = 0, y: int = 0) -> None:
        """An RGB image is opaque, and many times quicker to paint than an RGBA one."""
        self._images[id(image)] = image
        self.sprites.append((id(image), x, y, *image.size))

    def add(self, other: Scene) -> None:
        """Lay another scene over this one."""
        self.sprites += other.sprites
        self.captions += other.captions
        self.words += other.words
        self.spots += other.spots
        self._images |= other._images

    def move(self, dx: int, dy: int) -> None:
        """Move all that has been painted so far."""
        self.sprites = [(what, x + dx, y + dy, w, h) for what, x, y, w, h in self.sprites]
        self.captions = [each._replace(box=each.box.moved(dx, dy)) for each in self.captions]
        self.spots = [(action, box.moved(dx, dy)) for action, box in self.spots]

    def fill(self, box: Box, colour: str) -> None:
        """Cover `box`, and any caption in it, which would otherwise float on top."""
        if box.width > 0 and box.height > 0:
            self.sprites.append((colour, *box))
            self.captions = [caption for caption in self.captions if not caption.box.meets(box)]

    def outline(self, box: Box, colour: str, pen: int = 1) -> None:
        """A border just inside `box`."""
        for side in box.sides(pen):
            self.fill(side, colour)

    def write(
        self, font: Font, text: str, x: int, y: int, colour: str, align: float = 0, zoom: int = 1
    ) -> int:
        """Write one line and return where it ends. `align` 0.5 centres it on x; 1 ends it there."""
        self.words.append(text)
        width = font.width(text) * zoom
        x -= int(width * align)
        for run, start, image in _runs(font, text, colour, zoom):
            if image:
                self.put(image, x + start, y)
            else:
                box = Box(x + start, y, font.width(run) * zoom, font.height * zoom)
                self.captions.append(Caption(run, box, colour))
        return x + width

    def label(self, font: Font, text: str, box: Box, colour: str) -> None:
        """Write one line in the middle of `box`."""
        y = box.y + (box.height - font.height + 1) // 2
        self.write(font, text, box.centre[0], y, colour, 0.5)

    def paragraph(
        self, font: Font, text: str, box: Box, colour: str, align: float = 0, leading: int = 0
    ) -> int:
        """Write wrapped text from the top of `box`, and return the y below it."""
        x, pitch = box.x + int(box.width * align), font.height + leading
        return self.lines(font, font.wrapped(text, box.width), x, box.y, pitch, colour, align)

    def lines(
        self,
        font: Font,
        text: Sequence[str],
        x: int,
        y: int,
        pitch: int,
        ink: str,
        align: float = 0,
    ) -> int:
        """Write one below another, and return the y below the last."""
        for number, line in enumerate(text):
            self.write(font, line, x, y + number * pitch, ink, align)
        return y + len(text) * pitch

    def spot(self, action: Action, box: Box) -> Box:
        """Have a click in `box` ask for `action`, and return the box."""
        self.spots.append((action, box))
        return box

    def spot_at(self, x: int, y: int) -> Action | None:
        return next((action for action, box in reversed(self.spots) if box.holds(x, y)), None)

    def changes_since(self, before: Scene) -> list[Box]:
        """Where sprites came, went or changed their order."""
        changed = set(before.sprites) ^ set(self.sprites)
        old, new = ([s for s in scene.sprites if s not in changed] for scene in (before, self))
        return [Box(*sprite[1:]) for sprite in changed] if old == new else [Box(0, 0, *self.size)]

    def picture(self, box: Box | None = None) -> Image.Image:
        """The pixels of the scene, or of a part of it."""
        left, top, width, height = box = box or Box(0, 0, *self.size)
        picture = Image.new("RGB", (width, height))
        for identity, x, y, across, down in self._showing(box):
            x, y = x - left, y - top
            if not (-across < x < width and -down < y < height):
                continue
            if isinstance(identity, str):
                picture.paste(identity, (x, y, x + across, y + down))
            else:
                image = self._images[identity]
                picture.paste(image, (x, y), _stencil(image) if image.mode == "RGBA" else None)
        return picture

    def _showing(self, box: Box) -> list[Sprite]:
        """Leave out all that lies under a fill which covers `box`, such as a dialog's."""
        for number in reversed(range(len(self.sprites))):
            identity, x, y, width, height = self.sprites[number]
            is_wide_fill = width >= box.width and isinstance(identity, str)
            if is_wide_fill and box.within(Box(x, y, width, height)) == box:
                return self.sprites[number:]
        return self.sprites


@lru_cache(maxsize=512)
def _runs(
    font: Font, text: str, colour: str, zoom: int
) -> list[tuple[str, int, Image.Image | None]]:
    """Each run of words, with where it starts, and its image if the font can spell it."""
    runs, x = [], 0
    for spelled, words in groupby([text] if font.spells(text) else text.split(" "), font.spells):
        if run := " ".join(words):
            runs.append((run, x, lettering(font, run, colour, zoom) if spelled else None))
        x += font.width(f"{run} ") * zoom
    return runs


def around(boxes: Sequence[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    return Box(left, top, right - left, bottom - top)


def clustered(boxes: Sequence[Box]) -> list[Box]:
    """A few boxes that cover all of `boxes`, and little of what lies between those far apart."""
    clusters: list[Box] = []
    for box in sorted(boxes, key=lambda each: -each.width * each.height):
        x, y, width, height = box
        for number, (left, top, across, down) in enumerate(clusters):
            wide = max(left + across, x + width) - min(left, x)
            high = max(top + down, y + height) - min(top, y)
            if wide * high <= across * down + width * height + _CHEAP_PIXELS:
                clusters[number] = Box(min(left, x), min(top, y), wide, high)
                break
        else:
            clusters.append(box)
    # Those that have grown may now overlap.
    return clusters if len(clusters) == len(boxes) else clustered(clusters)


_stencils: dict[int, Image.Image] = {}


def _stencil(image: Image.Image) -> Image.Image:
    """Our alpha is all or nothing, and a one-bit mask pastes six times as fast as a blend."""
    if id(image) not in _stencils:
        _stencils[id(image)] = image.getchannel("A").convert("1", dither=Image.Dither.NONE)
        weakref.finalize(image, _stencils.pop, id(image), None)
    return _stencils[id(image)]


@cache
def art(name: str, mode: str = "RGBA") -> Image.Image:
    """A picture from `resources/`, such as `portraits/cat`."""
    with Image.open(RESOURCES / f"{name}.png") as image:
        return image.convert(mode)
