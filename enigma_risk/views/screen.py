"""The canvas that shows a scene with hard pixels, whatever the size of the window."""

import tkinter as tk
import tkinter.font
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from PIL import Image, ImageChops, ImageTk

from .scaling import Stretch, scaled
from .scene import Box, Point, Scene, clustered

# Tk rescans a whole image after each change to it, so the picture is a grid of small ones.
_GRID = 8


class _Tile(NamedTuple):
    photo: ImageTk.PhotoImage
    xs: range  # in shown pixels
    ys: range
    source: Box  # in native pixels


class Screen(tk.Canvas):
    def __init__(self, parent: tk.Misc, size: Point) -> None:
        super().__init__(parent, background="black", highlightthickness=0, takefocus=True)
        self.scene = Scene(size)
        self.area = Box(0, 0, 0, 0)  # where the picture lies on the canvas
        self.canvas_size = 0, 0
        self.native = size
        self._picture = Image.new("RGB", size)
        self._tiles: list[_Tile] = []
        self._patch = ImageTk.PhotoImage("RGB", (0, 0), master=self)  # it grows as needed
        self.bind("<Configure>", lambda event: self._fit(event.width, event.height))
        self.bind("<Unmap>", lambda _: self._clear())  # the tiles take 7 bytes for each pixel shown

    def show(self, scene: Scene) -> None:
        """Repaint only the pixels that differ from the last scene's."""
        before, self.scene = self.scene, scene
        if not self._tiles or scene.size != before.size:
            self._picture, self.area = scene.picture(), self._fitting_area()
            self._lay_tiles()
        elif scene.sprites != before.sprites:
            self._update(before)
        if scene.captions != before.captions:
            self._caption()

    def destroy(self) -> None:
        # Left to the garbage collector, an image could be deleted from another thread.
        self._clear()
        del self._patch
        super().destroy()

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

    def _fitting_area(self) -> Box:
        """A scene of the native size is 4:3. A larger one has more pixels of the same shape."""
        (width, height), (across, down) = self.canvas_size, self.scene.size
        wide, high = 4 * across / self.native[0], 3 * down / self.native[1]
        unit = max(_GRID, int(min(width / wide, height / high)))
        size = round(wide * unit), round(high * unit)
        return Box((width - size[0]) // 2, (height - size[1]) // 2, *size)

    def _fit(self, width: int, height: int) -> None:
        self.canvas_size = width, height
        before, self.area = self.area, self._fitting_area()
        if self.area.width == before.width:
            self.move("all", self.area.x - before.x, self.area.y - before.y)
        elif self._tiles:
            self._lay_tiles()

    def _clear(self) -> None:
        self.delete("all")
        self._tiles.clear()

    def _lay_tiles(self) -> None:
        if self.canvas_size == (0, 0):
            return
        self._clear()
        across, down = self._stretches()
        for xs, ys in product(_split(across.shown), _split(down.shown)):
            photo = ImageTk.PhotoImage(scaled(self._picture, across, down, xs, ys), master=self)
            self.create_image(self.area.x + xs[0], self.area.y + ys[0], image=photo, anchor="nw")
            columns, rows = across.behind(xs), down.behind(ys)
            self._tiles.append(
                _Tile(photo, xs, ys, Box(columns[0], rows[0], len(columns), len(rows)))
            )
        self._caption()

    def _stretches(self) -> tuple[Stretch, Stretch]:
        width, height = self.scene.size
        return Stretch(width, self.area.width), Stretch(height, self.area.height)

    def _update(self, before: Scene) -> None:
        """Changes are gathered by tile first, so that no pixel is enlarged twice."""
        scene = self.scene
        changes: defaultdict[_Tile, list[Box]] = defaultdict(list)
        for damage in clustered(scene.changes_since(before)):
            for tile, part in self._redraw(damage.within(Box(0, 0, *scene.size))):
                changes[tile].append(part)
        for tile, parts in changes.items():
            for part in clustered(parts):
                self._repaint(tile, part)

    def _redraw(self, damage: Box) -> Iterator[tuple[_Tile, Box]]:
        """Draw a part of the scene anew, and yield what that has changed in each tile."""
        fresh = self.scene.picture(damage)
        change = ImageChops.difference(self._picture.crop(damage.edges), fresh)
        self._picture.paste(fresh, damage[:2])
        if not (changed := _bounds(change, damage, damage)):
            return
        for tile in self._tiles:
            part = tile.source.meets(changed) and tile.source.within(changed)
            if part and (found := _bounds(change, damage, part)):
                yield tile, found

    def _repaint(self, tile: _Tile, changed: Box) -> None:
        across, down = self._stretches()
        xs = _overlap(tile.xs, across.over(range(changed.x, changed.right)))
        ys = _overlap(tile.ys, down.over(range(changed.y, changed.bottom)))
        # Pillow can only paste at the corner. To copy from there is worth it for a small part.
        wider, taller = range(tile.xs.start, xs.stop), range(tile.ys.start, ys.stop)
        if len(wider) * len(taller) < 1.5 * len(xs) * len(ys):
            tile.photo.paste(scaled(self._picture, across, down, wider, taller))
            return
        part = scaled(self._picture, across, down, xs, ys)
        self._patch.paste(part)
        self.tk.call(
            *(str(tile.photo), "copy", str(self._patch), "-from", 0, 0, *part.size),
            *("-to", xs[0] - tile.xs[0], ys[0] - tile.ys[0], "-compositingrule", "set"),
        )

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


def _bounds(image: Image.Image, place: Box, part: Box) -> Box | None:
    """The box round all that is not black in a `part` of an image that lies at `place`."""
    if part != place:
        image = image.crop(part.moved(-place.x, -place.y).edges)
    if not (found := image.getbbox()):
        return None
    left, top, right, bottom = found
    return Box(part.x + left, part.y + top, right - left, bottom - top)


def _split(pixels: int) -> list[range]:
    return [range(*pair) for pair in pairwise(pixels * n // _GRID for n in range(_GRID + 1))]


def _overlap(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))
