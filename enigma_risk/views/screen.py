"""The canvas that shows a scene at 4:3 with hard pixels, whatever the size of the window."""

import tkinter as tk
import tkinter.font
from itertools import pairwise, product
from math import ceil

from PIL import Image, ImageTk

from .scene import Box, Point, Scene

# The picture is a grid of tiles, each its own Tk image, so a small change costs little.
_GRID = 10
Tile = tuple[int, int]


class Screen(tk.Canvas):
    def __init__(self, parent: tk.Misc, size: Point) -> None:
        super().__init__(parent, background="black", highlightthickness=0, takefocus=True)
        self.scene = Scene(size)
        self.area = Box(0, 0, 0, 0)  # where the picture lies on the canvas
        self._tile = size[0] // _GRID, size[1] // _GRID
        self._photos: dict[Tile, ImageTk.PhotoImage] = {}
        self._pixels: dict[Tile, bytes] = {}
        self.bind("<Configure>", lambda event: self._fit(event.width, event.height))

    def show(self, scene: Scene) -> None:
        before, self.scene = self.scene, scene
        if not self._photos:
            return
        self._paint(self._changed(before, scene))
        if scene.captions != before.captions:
            self._caption()

    def to_scene(self, x: int, y: int) -> Point:
        """The native pixel under a point of the canvas."""
        (width, height), area = self.scene.size, self.area
        return (
            (2 * (x - area.x) + 1) * width // max(1, 2 * area.width),
            (2 * (y - area.y) + 1) * height // max(1, 2 * area.height),
        )

    def to_canvas(self, x: float, y: float) -> Point:
        (width, height), area = self.scene.size, self.area
        return area.x + round(x * area.width / width), area.y + round(y * area.height / height)

    def _fit(self, width: int, height: int) -> None:
        unit = max(_GRID, min(width // 4, height // 3))
        before = self.area
        self.area = Box((width - 4 * unit) // 2, (height - 3 * unit) // 2, 4 * unit, 3 * unit)
        if self.area.width == before.width:
            self.move("all", self.area.x - before.x, self.area.y - before.y)
            return
        self.delete("all")
        self._photos.clear()
        self._pixels.clear()
        corners = [self.to_canvas(n * self._tile[0], n * self._tile[1]) for n in range(_GRID + 1)]
        columns, rows = (enumerate(pairwise(edges)) for edges in zip(*corners, strict=True))
        for (column, (left, right)), (row, (top, bottom)) in product(columns, rows):
            size = right - left, bottom - top
            photo = ImageTk.PhotoImage("RGB", size, master=self, width=size[0], height=size[1])
            self._photos[column, row] = photo
            self.create_image(left, top, image=photo, anchor="nw")
        self._paint(set(self._photos))
        self._caption()

    def _changed(self, before: Scene, after: Scene) -> set[Tile]:
        """The tiles under sprites that came, went or changed their order."""
        old, new = (
            [(id(image), x, y, *image.size) for image, x, y in scene.sprites]
            for scene in (before, after)
        )
        changed = set(old) ^ set(new)
        kept_old, kept_new = ([key for key in keys if key not in changed] for keys in (old, new))
        if kept_old != kept_new:
            return set(self._photos)
        across, down = self._tile
        return {
            (column, row)
            for _, x, y, width, height in changed
            for column in range(max(0, x // across), min(_GRID, ceil((x + width) / across)))
            for row in range(max(0, y // down), min(_GRID, ceil((y + height) / down)))
        }

    def _paint(self, tiles: set[Tile]) -> None:
        if not tiles:
            return
        across, down = self._tile
        columns, rows = (range(min(each), max(each) + 1) for each in zip(*tiles, strict=True))
        bounds = Box(columns[0] * across, rows[0] * down, len(columns) * across, len(rows) * down)
        picture = self.scene.picture(bounds)
        for column, row in tiles:
            x, y = column * across - bounds.x, row * down - bounds.y
            tile = picture.crop((x, y, x + across, y + down))
            pixels = tile.tobytes()
            if pixels != self._pixels.get((column, row)):
                self._pixels[column, row] = pixels
                photo = self._photos[column, row]
                photo.paste(scaled(tile, (photo.width(), photo.height())))

    def _caption(self) -> None:
        self.delete("caption")
        family = tkinter.font.nametofont("TkDefaultFont", self).actual("family")
        for text, box, colour in self.scene.captions:
            (left, top), (right, bottom) = (
                self.to_canvas(box.x, box.y),
                self.to_canvas(box.right, box.bottom),
            )
            pixels = max(1, (bottom - top) * 4 // 5)
            natural = self.tk.getint(
                self.tk.call("font", "measure", (family, -pixels, "bold"), "-displayof", self, text)
            )
            pixels = max(1, min(pixels, pixels * (right - left) // max(1, natural)))
            self.create_text(
                (left, (top + bottom) // 2),
                text=text,
                fill=colour,
                font=(family, -pixels, "bold"),
                anchor="w",
                tags="caption",
            )


def scaled(image: Image.Image, size: Point) -> Image.Image:
    """Nearest neighbour up to a whole multiple, then a box filter down: crisp, yet even."""
    width, height = (own * ceil(new / own) for own, new in zip(image.size, size, strict=True))
    image = image.resize((width, height), Image.Resampling.NEAREST)
    return image if image.size == size else image.resize(size, Image.Resampling.BOX)
