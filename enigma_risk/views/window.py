"""The main window: a notebook with one canvas for each game."""

import re
import sys
import tkinter as tk
from collections.abc import Callable, Mapping
from contextlib import suppress
from tkinter import ttk

from .. import TITLE
from ..assets import RESOURCES
from ..models.observable import Observable
from . import theme
from .full_screen import FullScreen
from .platform import is_mac, windowing_system
from .scene import Point
from .screen import Screen
from .tabs import Tabs

# The events by which a screen asks for the whole desktop, and gives it back.
ROOM_WANTED, ROOM_SPARED = "<<RoomWanted>>", "<<RoomSpared>>"

_SMALLEST = 480, 360
_LINES = 480  # of the Mac's picture, whose whole multiples are the crispest
_SETTLING = 200  # milliseconds; X11 tells of a new size first, and of its cause a moment later


def create_root() -> tk.Tk:
    if sys.platform == "win32":
        import ctypes

        # Unless told before the first window, Windows stretches and blurs the picture.
        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
    root = tk.Tk(className="enigma-risk")
    root.withdraw()
    return root


class Window(Observable):
    """Has a screen for each game, and notifies when another, or none, is in view."""

    def __init__(self, root: tk.Tk, sizes: Mapping[str, Point]) -> None:
        """`sizes` are those of each game's picture."""
        super().__init__()
        self.root = root
        root.title(TITLE)
        theme.apply(root)
        self.icons = [
            tk.PhotoImage(master=root, file=RESOURCES / "icons" / f"icon-{size}.png")
            for size in (64, 32, 16)
        ]
        if not is_mac(root):  # there, the Dock shows the bundle's larger icon
            root.iconphoto(True, *self.icons)
        self.notebook = ttk.Notebook(root, takefocus=False)
        self.full_screen = FullScreen(root, self.notebook)
        self.screens = {name: Screen(self.notebook, size) for name, size in sizes.items()}
        for name, screen in self.screens.items():
            self.notebook.add(screen, text=name.title())
        self.tabs = Tabs(self.notebook)
        self.size = ""  # as it was when last neither full screen nor maximised
        self.maximised = False  # by the user
        self._enlarged = False  # maximised for a screen that asked, which is not remembered
        self._settling = ""
        self.notebook.bind("<<NotebookTabChanged>>", lambda _: self.notify())
        # A click on the tab already in view gives the notebook the keys, and changes no tab.
        self.notebook.bind("<Button-1>", lambda _: root.after_idle(self.focus))
        for event in "<Map>", "<Unmap>":
            root.bind(event, lambda event: self.notify() if event.widget is root else None)
        root.bind(ROOM_WANTED, lambda _: self._make_room(True))
        root.bind(ROOM_SPARED, lambda _: self._make_room(False))
        # A binding on the root itself would hear of every widget in it.
        root.bindtags(("Window", *root.bindtags()))
        root.bind_class("Window", "<Configure>", lambda _: self._resized())
        root.bind_class("Window", "<Destroy>", lambda _: self._stop_settling())
        if is_mac(root):
            root.createcommand("::tk::mac::ReopenApplication", self.bring_back)

    @property
    def current(self) -> str:
        return list(self.screens)[self.notebook.index("current")]  # type: ignore[no-untyped-call]

    def show(self, name: str) -> None:
        self.notebook.select(self.screens[name])  # type: ignore[no-untyped-call]
        self.focus()

    def focus(self) -> None:
        self.screens[self.current].focus_set()

    def mark(self, words: str) -> None:
        """Put them first in the title, where the task bar shows them. "" takes them away."""
        self.root.title(f"● {words} - {TITLE}" if words else TITLE)

    def bring_back(self) -> None:
        """A click on the Dock's icon asks for this."""
        self.root.deiconify()
        self.root.lift()

    def open(self, size: str, maximised: bool) -> None:
        """Appear as last time, if the screen still has room for that."""
        root, em = self.root, theme.em(self.root)
        root.update_idletasks()
        canvas = self.screens[self.current]
        extra = (
            self.notebook.winfo_reqwidth() - canvas.winfo_reqwidth(),
            self.notebook.winfo_reqheight() - canvas.winfo_reqheight(),
        )
        screen = root.winfo_screenwidth(), root.winfo_screenheight()
        room = screen[0] - 2 * em, screen[1] - 7 * em  # for the title bar, menus and a task bar
        width, height = _parsed(size, screen) or _largest(room, extra)
        # On a small screen every pixel counts, and only the desktop knows how many it can spare.
        maximised |= not size and height - extra[1] < _LINES
        self.size, self.maximised = f"{width}x{height}", maximised
        root.minsize(*_SMALLEST)
        # An X11 window manager picks the monitor itself. Elsewhere "the screen" is the main one.
        x11 = windowing_system(root) == "x11"
        place = "" if x11 else f"+{(screen[0] - width) // 2}+{max(0, room[1] - height) // 2 + em}"
        root.geometry(self.size + place)
        if maximised and x11:
            root.attributes("-zoomed", True)
        root.deiconify()
        if maximised and not x11:
            root.state("zoomed")

    def note_size(self) -> None:
        """Bring `size` and `maximised` up to date. Full screen and the task bar change neither."""
        root = self.root
        if self.full_screen.active or root.attributes("-fullscreen") or not root.winfo_ismapped():
            return
        self.maximised = self._zoomed and not self._enlarged
        if not self._zoomed:
            self.size = f"{root.winfo_width()}x{root.winfo_height()}"

    def once_shown(self, action: Callable[[], object]) -> None:
        """Do `action` when the first picture has reached the screen."""

        def exposed(event: "tk.Event[tk.Misc]") -> None:
            if isinstance(event.widget, Screen):
                self.root.unbind("<Expose>")
                self.root.after(0, draw)

        def draw() -> None:
            self.root.update_idletasks()  # which paints the scene, and then the canvas
            self.root.after(0, action)

        self.root.bind("<Expose>", exposed)

    @property
    def _zoomed(self) -> bool:
        x11 = windowing_system(self.root) == "x11"
        return bool(self.root.attributes("-zoomed")) if x11 else self.root.state() == "zoomed"

    def _make_room(self, wanted: bool) -> None:
        settled = self.maximised or self._zoomed if wanted else not self._enlarged
        if settled or self.full_screen.active:
            return
        self._enlarged = wanted
        if windowing_system(self.root) == "x11":
            self.root.attributes("-zoomed", wanted)
        else:
            self.root.state("zoomed" if wanted else "normal")

    def _resized(self) -> None:
        self._follow_desktop()
        self._stop_settling()
        self._settling = self.root.after(_SETTLING, self._settled)

    def _settled(self) -> None:
        if self.full_screen.active:  # Tk has no event for its end, so look again and again
            self._resized()
        else:
            self._follow_desktop()
            self.note_size()

    def _follow_desktop(self) -> None:
        was_full = self.full_screen.active
        self.full_screen.follow_desktop()
        large = self.maximised or self._enlarged
        if was_full and not (self.full_screen.active or large or is_mac(self.root)):
            self.root.geometry(self.size)  # or Tk adds the returning menu bar to the size it has

    def _stop_settling(self) -> None:
        if self._settling:
            self.root.after_cancel(self._settling)


def _parsed(size: str, screen: Point) -> Point | None:
    match = re.fullmatch(r"([0-9]{3,5})x([0-9]{3,5})", size)
    if match and int(match[1]) <= screen[0] and int(match[2]) <= screen[1]:
        return int(match[1]), int(match[2])
    return None


def _largest(room: Point, extra: Point) -> Point:
    """For a picture of 4:3, around which the notebook adds `extra`."""
    height = min(room[1] - extra[1], (room[0] - extra[0]) * 3 // 4)
    height -= height % (_LINES if height % _LINES < height / 10 else 3)  # crisp, if it is cheap
    return height * 4 // 3 + extra[0], height + extra[1]
