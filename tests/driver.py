"""Plays the real window with real events."""

import time
import traceback
from weakref import WeakSet

from enigma_risk.app import App
from enigma_risk.controllers.dialogs.dialog import Press
from enigma_risk.games import GAMES
from enigma_risk.views import dialogs
from enigma_risk.views.frame import Frame
from enigma_risk.views.scene import Box, Scene
from enigma_risk.views.scroller import Scroller
from enigma_risk.views.window import ROOM_WANTED, create_root
from tests import buttons
from tests.platforms import APPLICATION_MENU, need_room, own_button, own_key

_KEYSYMS = {
    **{" ": "space", "[": "bracketleft", "]": "bracketright", "{": "braceleft", "$": "dollar"},
    **{"-": "minus", ">": "greater", ",": "comma", "?": "question", ".": "period"},
}


class Driver:
    def __init__(self, seed=1, size="640x520", games=GAMES):
        """`games` are loaded at once, so that a test can reach into them."""
        self.root = create_root()
        self.app = App(self.root, seed)
        self.app.speaker.players = []
        self.app.picker.available = False  # no test could answer the system's
        self.errors = []
        self._focus_moved_on = WeakSet()  # pages
        self._time = 1000  # of the events, in milliseconds
        self.survive = self.root.report_callback_exception
        self.root.report_callback_exception = lambda *_: self.errors.append(traceback.format_exc())
        self.root.createcommand("bgerror", self.errors.append)
        for name in games:
            self.app.load(name)
        self.app.open()
        if size:
            self.resize(size)
        self.wait_for(lambda: self.screen.winfo_viewable())
        self.wait_for(lambda: self.view.scene.sprites)
        self.wait_for(lambda: self.app.loaded)
        started = []
        self.app.soon(lambda: self.app.after(0.002, lambda: started.append(True)))
        self.wait_for(lambda: started)
        self.screen.focus_force()
        self.settle()

    @property
    def view(self):
        return self.app.views[self.app.window.current]

    @property
    def screen(self):
        return self.view.screen

    @property
    def controller(self):
        return self.view.controller

    @property
    def game(self):
        return self.controller.game

    @property
    def text(self):
        """All that the canvas says, once any animation is over."""
        self.skip_animation()
        return " ".join(self.view.scene.words)

    @property
    def spots(self):
        """By each action, the topmost box in which a click asks for it."""
        return dict(self.view.scene.spots)

    @property
    def dialog(self):
        return self.app.dialogs.stack[-1] if self.app.dialogs.stack else None

    @property
    def dialog_text(self):
        """All that the front dialog says."""
        scene, snapshot = Scene(self.view.scene.size), self.dialog.snapshot()
        frame = Frame(self.view.timeline, self.view.choices, scroller=Scroller())
        dialogs.painters(self.view.skin)[type(snapshot)](scene, snapshot, frame)
        return " ".join(scene.words)

    @property
    def _reading(self):
        app = self.app
        return not app.closed and app.documents.jobs.running

    def settle(self):
        if not self.app.closed:
            self.root.update()
        while self._reading and not self.errors:
            time.sleep(0.002)
            self.root.update()
        assert not self.errors, self.errors[0]

    def skip_animation(self):
        for _ in range(2):  # the end of one may start another
            self.view.timeline.finish()
            self.view.refresh()
            self.settle()
        page = self.controller.front
        if self.view.scene.keys.page is page:
            faults = [*buttons.faults(self.view.scene, page, page in self._focus_moved_on)]
            assert not faults, (page, faults)

    def wait_for(self, condition, seconds=20):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.002)
            self.settle()

    def resize(self, size):
        need_room(self.root, size)
        self.root.unbind(ROOM_WANTED)  # so that it keeps this size
        self.root.geometry(size)
        self.wait_for(lambda: self.root.geometry().startswith(size))
        self.settle()

    def press(self, *keys):
        """Keys go wherever the focus is, as a person's do."""
        self.settle()
        for key in keys:
            if self.root.focus_get() is None:  # with no window manager, nothing hands it back
                self.root.focus_lastfor().focus_force()
                self.settle()
            self._note_focus(key)
            key = own_key(self.root, key)
            if key in APPLICATION_MENU:
                self.root.tk.call(APPLICATION_MENU[key])
                self.settle()
                continue
            *modifiers, keysym = [key] if len(key) == 1 else key.split("-")
            keysym = _KEYSYMS.get(keysym, keysym)
            sequence = "-".join([*modifiers, "Key", keysym])
            self.root.focus_get().event_generate(f"<{sequence}>", time=self.later(1000))
            self.settle()
            if not self.app.closed and (focus := self.root.focus_get()):
                focus.event_generate(f"<KeyRelease-{keysym}>", time=self.later(50))

    def hold(self, key, repeats=20):
        """As X11 repeats a key: released and pressed again in the same instant."""
        keysym = _KEYSYMS.get(key, key)
        self._note_focus(key)
        self.screen.event_generate(f"<Key-{keysym}>", time=self.later(1000))
        for delay in 500, *[30] * repeats:
            self.settle()
            self.screen.event_generate(f"<KeyRelease-{keysym}>", time=self.later(delay))
            self.screen.event_generate(f"<Key-{keysym}>", time=self._time)
        self.screen.event_generate(f"<KeyRelease-{keysym}>", time=self.later(10))
        self.settle()

    def _note_focus(self, key):
        if key.endswith(("Tab", "Left", "Right")):
            self._focus_moved_on.add(self.controller.front)

    def enter(self, *lines):
        for line in lines:
            self.press(*line, "Return")

    def places_of(self, action):
        """Every box in which a click asks for it, from the back to the front."""
        self.skip_animation()
        return [box for each, box in self.view.scene.spots if each == action]

    def point(self, spot):
        """`spot` is an action, or a box."""
        if isinstance(spot, Box):
            return self._point_at(*spot.centre)
        if spot not in self.spots:
            self.skip_animation()
        box = self.spots.get(spot)
        if box:
            x, y = box.centre
        else:
            board = self.controller.seen.board
            x, y = self.view.board.camera.label_box(board.find(spot.name)).centre
        return self._point_at(x, y)

    def _point_at(self, x, y):
        x, y = self.screen.to_canvas(x + 0.5, y + 0.5)
        self.screen.event_generate("<Motion>", x=x, y=y)
        return {"x": x, "y": y}

    def click(self, *spots, button=1, times=1):
        """With `times`, each is a double click or a longer run, on whatever comes to be there."""
        button = own_button(self.root, button)
        for spot in spots:
            where = self.point(spot)
            for delay in 1000, *[80] * (times - 1):
                self.screen.event_generate(f"<Button-{button}>", time=self.later(delay), **where)
                self.screen.event_generate(
                    f"<ButtonRelease-{button}>", time=self.later(60), **where
                )
                self.settle()

    def drag(self, source, target):
        self.screen.event_generate("<Button-1>", time=self.later(1000), **self.point(source))
        self.screen.event_generate("<ButtonRelease-1>", time=self.later(300), **self.point(target))
        self.settle()

    def later(self, milliseconds):
        self._time += milliseconds
        return self._time

    def answer(self, label):
        self.settle()
        self.click(Press(label))

    def resume(self):
        """By the Continue of the first page."""
        self.wait_for(lambda: "Continue" in self.text)
        self.press("c")

    def choose_file(self, path):
        """Paste its path into the file dialog that is open."""
        self.app.copy(str(path))
        self.press("Control-a", "Control-v", "Return")

    def open(self, game):
        self.app.controllers[game.name].open(game)
        self.app.window.show(game.name)
        self.settle()
        return game

    def close(self):
        if not self.app.closed:
            self.app.close()
        assert not self.errors, self.errors[0]
