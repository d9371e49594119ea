"""The notebook's tabs, which are pictures in the skin of the game in view."""

from tkinter import ttk

from PIL import Image, ImageTk

from .scaling import Stretch, scaled
from .skin import TAB_SIZE, Skin

STYLE = "Games.TNotebook"
_SHARE = 30  # of the desktop's height, which matches a picture that nearly fills it


class Tabs:
    def __init__(self, notebook: ttk.Notebook) -> None:
        """They have their size from the start, so no change of skin moves the game."""
        lines = min(notebook.winfo_screenheight(), notebook.winfo_screenwidth() * 3 // 4)
        height = max(TAB_SIZE[1], lines // _SHARE)
        self._size = TAB_SIZE[0] * height // TAB_SIZE[1], height
        self._notebook = notebook
        self._strip, *self._tabs = (
            ImageTk.PhotoImage("RGB", self._size, master=notebook)
            for _ in range(1 + len(notebook.winfo_children()))
        )
        style = ttk.Style(notebook)
        style.element_create("Games.strip", "image", self._strip)
        style.layout(STYLE, [("Games.strip", {"sticky": "new"})])
        style.layout(f"{STYLE}.Tab", [("Notebook.image", {"sticky": "nswe"})])
        style.configure(STYLE, padding=0, tabmargins=(height // 5, 0, 0, 0), tabposition="nw")
        style.configure(f"{STYLE}.Tab", padding=0)
        style.map(f"{STYLE}.Tab", expand=[], padding=[])
        notebook.configure(style=STYLE)
        for number, image in enumerate(self._tabs):
            notebook.tab(number, image=image)  # type: ignore[no-untyped-call]
        # Left to the garbage collector, an image could be deleted from another thread.
        notebook.bind("<Destroy>", lambda _: self._drop_images())

    def paint(self, skin: Skin, titles: list[str], current: str) -> None:
        self._strip.paste(self._enlarged(skin.tab_strip()))
        for image, title in zip(self._tabs, titles, strict=True):
            image.paste(self._enlarged(skin.tab(title, title == current)))
        self._notebook.configure(takefocus=False)  # any option will do, to have it drawn again

    def _enlarged(self, picture: Image.Image) -> Image.Image:
        across, down = map(Stretch, picture.size, self._size)
        return scaled(picture, across, down, range(across.shown), range(down.shown))

    def _drop_images(self) -> None:
        self._tabs.clear()
        del self._strip
