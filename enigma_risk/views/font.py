"""Our bitmap fonts. `resources/fonts/` has their glyphs, drawn in text."""

import unicodedata
from functools import cache, cached_property, lru_cache

from PIL import Image

from ..assets import RESOURCES

_INK = bytes.maketrans(b"#.", b"\xff\x00")


class Font:
    def __init__(self, name: str, height: int) -> None:
        self.name = name
        self.height = height
        self._advance = cache(self._measure)
        self._width = lru_cache(maxsize=512)(lambda text: sum(map(self._advance, text)))

    @cached_property
    def _glyphs(self) -> dict[str, tuple[str, ...]]:
        text = (RESOURCES / "fonts" / f"{self.name}.txt").read_text(encoding="utf-8")
        glyphs = {}
        for block in text.strip().split("\n\n")[1:]:
            for letter, *rows in zip(*map(str.split, block.splitlines()), strict=True):
                glyphs[" " if letter == "space" else letter] = tuple(rows)
        return glyphs

    def spells(self, text: str) -> bool:
        return self._glyphs.keys() >= set(text)

    def width(self, text: str) -> int:
        """Letters that we lack are given room, for a system font to fill."""
        return self._width(text)

    def _measure(self, letter: str) -> int:
        if letter in self._glyphs:
            return len(self._glyphs[letter][0])
        if unicodedata.combining(letter):
            return 0
        wide = unicodedata.east_asian_width(letter) in "WF"
        return self.width("0") * (2 if wide else 1)

    def clipped(self, text: str, width: int) -> str:
        """As much of `text` as fits."""
        if self.width(text) <= width:
            return text
        while text and self.width(f"{text}…") > width:
            text = text[:-1]
        return f"{text.rstrip()}…"

    def wrapped(self, text: str, width: int) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            line, *words = paragraph.split(" ")
            for word in words:
                if self.width(f"{line} {word}") <= width:
                    line = f"{line} {word}"
                else:
                    lines.append(line)
                    line = word
            lines.append(line)
        return lines

    def mask(self, text: str) -> Image.Image:
        """White ink on black, for text that the font spells."""
        rows = zip(*(self._glyphs[letter] for letter in text), strict=True)
        pixels = "".join("".join(row) for row in rows).encode().translate(_INK)
        return Image.frombytes("L", (len(pixels) // self.height, self.height), pixels)


@lru_cache(maxsize=512)
def lettering(font: Font, text: str, colour: str, zoom: int = 1) -> Image.Image:
    mask = font.mask(text)
    mask = mask.resize((mask.width * zoom, mask.height * zoom), Image.Resampling.NEAREST)
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image
