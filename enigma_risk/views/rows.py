"""Rows that scroll are images of their own on the canvas, so that they are moved, not redrawn.

To give Tk a page of new pixels takes longer than a frame, but to move what it has takes no time.
"""

import tkinter as tk
from collections.abc import Callable, Sequence
from math import ceil

from PIL import Image, ImageTk

from .scaling import Stretch, scaled
from .scene import Box, Point, around


class Rows:
    """These are the rows of equal size that lie over a screen's tiles."""

    def __init__(self, canvas: tk.Canvas, to_canvas: Callable[[float, float], Point]) -> None:
        self._canvas = canvas
        self._to_canvas = to_canvas
        self._photos: dict[bytes, ImageTk.PhotoImage] = {}  # by their native pixels
        self._boxes: Sequence[Box] = []
        self._pixels: list[bytes] = []

    def show(self, picture: Image.Image, boxes: Sequence[Box], zoom: float) -> None:
        """Show these parts of `picture`, which is enlarged `zoom` times from top to bottom."""
        pixels = _pixels(picture, boxes) if boxes else []
        if boxes != self._boxes:
            self.clear()
            self._boxes = boxes
            for box in boxes:
                self._canvas.create_image(self._to_canvas(box.x, box.y), anchor="nw", tags="row")
            self._canvas.tag_raise("caption")
        if pixels != self._pixels:
            kept, self._photos, self._pixels = self._photos, {}, pixels
            for item, box, key in zip(self._canvas.find_withtag("row"), boxes, pixels, strict=True):
                photo = self._photos.get(key) or kept.get(key) or self._photo(picture, box, zoom)
                self._photos[key] = photo
                self._canvas.itemconfigure(item, image=photo)

    def clear(self) -> None:
        self._canvas.delete("row")
        self._boxes, self._pixels, self._photos = [], [], {}

    def _photo(self, picture: Image.Image, box: Box, zoom: float) -> ImageTk.PhotoImage:
        """Its height is rounded up, so that it leaves no gap wherever it comes to lie."""
        width = self._to_canvas(box.right, 0)[0] - self._to_canvas(box.x, 0)[0]
        height = ceil(box.height * zoom)
        across, down = Stretch(box.width, width), Stretch(box.height, height)
        image = scaled(picture.crop(box.edges), across, down, range(width), range(height))
        return ImageTk.PhotoImage(image, master=self._canvas)


def _pixels(picture: Image.Image, boxes: Sequence[Box]) -> list[bytes]:
    whole = picture.crop(around(boxes).edges).tobytes()
    each = len(whole) // len(boxes)
    return [whole[start : start + each] for start in range(0, len(whole), each)]
