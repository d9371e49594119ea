"""A skin draws the parts of a dialog as one machine did. Painters put those parts together."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from ..controllers.actions import Action
from ..controllers.dialogs.dialog import Button, Press
from ..controllers.text_field import FieldSnapshot
from . import text_field
from .button_keys import Mark
from .font import Font
from .frame import Frame
from .scene import Box, Point, Scene
from .scroller import ScrollBy, Thumb
from .text_field import FieldStyle

TAB_SIZE = 88, 22  # in square pixels


class Inks(NamedTuple):
    paper: str
    body: str
    strong: str
    heading: str
    faint: str


class Skin(ABC):
    bold: Font  # for headings, labels and buttons
    body: Font  # for paragraphs
    small: Font
    line: int  # from one line of `body` to the next
    inks: Inks
    selected: Inks  # in a selected row
    margin: Point  # between a window's frame and its contents
    warning_margin: Point  # to the right of the warning sign, and above it
    largest: Point  # of a window's contents
    icon_room: int  # at the left of an alert
    button_height: int  # with the ring or shadow round it
    bar: Point  # the size of a scroll bar's arrows and thumb
    field_height: int
    field_style: FieldStyle
    trouble: str  # the ink for what has gone wrong
    knob: int  # the width of a slider's

    @abstractmethod
    def window(self, scene: Scene, size: Point, title: str, frame: Frame) -> Box:
        """Draw a window with room for contents of this size, and return their box."""

    @abstractmethod
    def alert(self, scene: Scene, size: Point, caution: bool) -> tuple[Box, Inks]:
        """As `window`, for an alert, with the inks for its words. Any icon is in `icon_room`."""

    @abstractmethod
    def note(self, scene: Scene, size: Point) -> tuple[Box, str]:
        """Draw the background of a passing note. Returns the box and the ink for its words."""

    @abstractmethod
    def pane(self, scene: Scene, box: Box) -> None:
        """A border just outside `box`."""

    @abstractmethod
    def button_width(self, label: str) -> int: ...

    @abstractmethod
    def button(
        self, scene: Scene, action: Action, button: Button, box: Box, frame: Frame
    ) -> None: ...

    @abstractmethod
    def key(self, scene: Scene, action: Action, face: str, box: Box, frame: Frame) -> None:
        """A small button, whose face is a word or one of `SYMBOLS`."""

    @abstractmethod
    def check(self, scene: Scene, at: Point, on: bool, label: str, inks: Inks, radio: bool) -> int:
        """A check box or a radio button, on a line of `bold`. Returns where its label ends."""

    @abstractmethod
    def draw_slider(self, scene: Scene, box: Box, knob: Box) -> None: ...

    @abstractmethod
    def draw_scroll_bar(self, scene: Scene, box: Box, thumb: Box | None, held: int) -> None:
        """`held` is -1 or 1 while an arrow is down. With no thumb, there is nothing to scroll."""

    @abstractmethod
    def tab_strip(self) -> Image.Image:
        """What lies behind the notebook's tabs, in the shape of one."""

    @abstractmethod
    def tab(self, title: str, selected: bool) -> Image.Image: ...

    def picture(self, image: Image.Image) -> Image.Image:
        """A picture with square pixels and any colours, as this machine could show it."""
        return image

    def mark(self, scene: Scene, action: Action, button: Button) -> Mark:
        label = button.label
        return scene.keys.mark(action, label, button.default) if button.enabled else Mark(label)

    def buttons(self, scene: Scene, buttons: Sequence[Button], box: Box, frame: Frame) -> None:
        """Put them in the lower right corner of `box`."""
        x, top = box.right - self.buttons_width(buttons), box.bottom - self.button_height
        for button in buttons:
            place = Box(x, top, self.button_width(button.label), self.button_height)
            self.button(scene, Press(button.label), button, place, frame)
            if button.enabled:
                scene.spot(Press(button.label), place)
            x = place.right + _GAP

    def field(self, scene: Scene, field: FieldSnapshot, box: Box, caret_lit: bool) -> None:
        self.pane(scene, box)
        style = self.field_style
        y = box.y + (box.height - style.font.height + 1) // 2
        inside = Box(box.x + 4, y, box.width - 8, style.font.height)
        text_field.paint(scene, field, inside, style, caret_lit)

    def key_hints(self, scene: Scene, text: str, box: Box) -> None:
        """A faint line in the lower left corner of `box`, level with its buttons."""
        y = box.bottom - (self.button_height + self.small.height) // 2 + 1
        scene.write(self.small, text, box.x, y, self.inks.faint)

    def buttons_width(self, buttons: Sequence[Button]) -> int:
        return sum(self.button_width(each.label) + _GAP for each in buttons) - _GAP

    def slider(
        self,
        scene: Scene,
        box: Box,
        values: range,
        value: int,
        action: Callable[[int], Action],
        frame: Frame,
    ) -> None:
        """Each value has a strip of the slider as its spot, so a click or a drag names it."""
        travel, last = box.width - self.knob, max(1, len(values) - 1)
        share = max(0, min(1, (value - values.start) / values.step / last))
        self.draw_slider(scene, box, box._replace(x=box.x + round(travel * share), width=self.knob))
        count = max(1, min(len(values), travel // 2) - 1)
        actions = [action(values[n * (len(values) - 1) // count]) for n in range(count + 1)]
        # While the knob is held, the pointer may stray anywhere.
        reach = Box(0, 0, *scene.size) if frame.held in actions else box
        middles = (
            box.x + self.knob // 2 + travel * (2 * n + 1) // (2 * count) for n in range(count)
        )
        edges = [reach.x, *middles, reach.right]
        for each, left, right in zip(actions, edges, edges[1:], strict=False):
            scene.spot(each, reach._replace(x=left, width=right - left))

    def scroll_bar(self, scene: Scene, box: Box, frame: Frame) -> None:
        """Draw it inside the right edge of `box`, after asking `frame.scroller` for a window."""
        scroller, (width, height) = frame.scroller, self.bar
        box = box._replace(x=box.right - width, width=width)
        if not scroller.limit:
            self.draw_scroll_bar(scene, box, None, 0)
            return
        up, down = box._replace(height=height), Box(box.x, box.bottom - height, width, height)
        travel = down.y - up.bottom - height
        thumb = up._replace(y=up.bottom + travel * scroller.top // scroller.limit)
        scroller.travel = range(up.bottom + height // 2, up.bottom + height // 2 + travel)
        held = frame.pressed.rows if isinstance(frame.pressed, ScrollBy) else 0
        self.draw_scroll_bar(scene, box, thumb, held if abs(held) == 1 else 0)
        page = max(2, scroller.rows - 1)
        scene.spot(ScrollBy(-page), box._replace(height=thumb.y - box.y))
        scene.spot(ScrollBy(page), Box(box.x, thumb.y, width, box.bottom - thumb.y))
        scene.spot(ScrollBy(-1), up)
        scene.spot(ScrollBy(1), down)
        scene.spot(Thumb(), thumb)

    def face(self, scene: Scene, font: Font, face: str, box: Box, ink: str) -> None:
        """A word or a symbol, in the middle of `box`."""
        if face in SYMBOLS:
            image, (x, y) = _symbol(face, ink), box.centre
            scene.put(image, x - image.width // 2, y - image.height // 2)
        else:
            scene.label(font, face, box, ink)


_GAP = 6
# Each is a width, and polygons seven pixels high.
SYMBOLS: dict[str, tuple[int, list[tuple[int, ...]]]] = {
    "back": (4, [(3, 0, 3, 6, 0, 3)]),
    "on": (4, [(0, 0, 0, 6, 3, 3)]),
    "start": (10, [(0, 0, 1, 0, 1, 6, 0, 6), (5, 0, 5, 6, 2, 3), (9, 0, 9, 6, 6, 3)]),
    "end": (10, [(8, 0, 9, 0, 9, 6, 8, 6), (4, 0, 4, 6, 7, 3), (0, 0, 0, 6, 3, 3)]),
}


@lru_cache(maxsize=16)
def _symbol(name: str, ink: str) -> Image.Image:
    width, polygons = SYMBOLS[name]
    image = Image.new("RGBA", (width, 7))
    for polygon in polygons:
        ImageDraw.Draw(image).polygon(polygon, ink)
    return image
