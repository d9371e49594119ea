"""`--self-test`: shows that this copy of the program is whole, where no test suite is at hand."""

import faulthandler
import io
import json
import multiprocessing
import os
import tempfile
import time
import tkinter as tk
import wave
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

from PIL import Image

from ..app import App
from ..assets import RESOURCES
from ..models.chance import Chance
from ..models.errors import Refusal
from ..models.risk.game import Risk
from ..models.risk.players import COLOURS, Player
from ..models.risk.rules import Rules
from ..remote.invitation import Invitation
from ..remote.network import own_addresses
from ..remote.sessions import Hosting, Joining
from ..storage import boards, saves
from ..storage.text import decode

LONGEST_SECONDS = 90
PICTURE_FORMATS = "BMP", "GIF", "PNG"

# From each game's first screen into play.
_KEYS = {
    "enigma": "Return Return r g y space",
    "risk": "n 2 Return Return Return a u t o Return a u t o Return",
}


def run(root: tk.Tk) -> str:
    """Say what passed, or raise a `Refusal` that says what did not."""
    with _deadline(), _temporary_home() as home:
        resources = _load_resources()
        for name in PICTURE_FORMATS:
            with _step(f"reading a {name} picture"):
                _try_codec(name)
        with _step("decoding text"):  # which needs chardet's compiled code and its data files
            _expect(decode("Königshöhe".encode("mac-roman")).text == "Königshöhe", "it is garbled")
        with _step("starting a worker process"):
            _try_worker()
        with _step("hosting and joining a game"):
            _try_link()
        with _step("opening the window"):
            player = _Player(root)
        for name, keys in _KEYS.items():
            with _step(f"playing {name.title()}"):
                player.play(name, keys.split())
            with _step(f"saving and restoring {name.title()}"):
                player.save_and_restore(name, home / f"{name} é{saves.SUFFIX}")
        with _step("showing the rules"):
            player.app.run("rules")
            player.wait_for(lambda: player.app.busy, "no dialog opened")
        with _step("closing the window"):
            player.app.close()
            player.raise_errors()
    return f"Self-test passed: {resources} resources loaded; both games played, saved and restored."


class _Player:
    def __init__(self, root: tk.Tk) -> None:
        self._root = root
        self.app = App(root, seed=1)
        # Left alone, the program logs a callback's exception and carries on.
        self._errors: list[BaseException] = []
        root.report_callback_exception = lambda _, error, __: self._errors.append(error)
        root.createcommand("bgerror", lambda message: self._errors.append(tk.TclError(message)))
        self.app.preferences.choose("sound", False)
        self.app.open()
        self.wait_for(lambda: self.app.loaded, "the games never loaded")

    def play(self, name: str, keys: list[str]) -> None:
        self.app.run(name)
        screen = self.app.window.screens[name]
        self.wait_for(screen.winfo_viewable, "it never came into view")
        for key in keys:
            screen.focus_force()
            self.wait_for(lambda: self._root.focus_get() is screen, "it never got the keyboard")
            screen.event_generate(f"<Key-{key}>")
            self._settle()
        game = self.app.controllers[name].game
        _expect(game is not None and len(game.moves) > 1, "the keys made no moves")
        _expect(bool(screen.find_all()), "nothing was drawn")

    def save_and_restore(self, name: str, path: Path) -> None:
        controller = self.app.controllers[name]
        played = controller.game
        assert played
        saves.save(played, path)
        controller.open(None)
        self.app.documents.restore(path)
        restored = controller.game
        _expect(restored is not None and restored.state == played.state, "it did not come back")
        self._settle()

    def wait_for(self, condition: Callable[[], object], otherwise: str) -> None:
        deadline = time.monotonic() + LONGEST_SECONDS / 4
        self._settle()
        while not condition():
            _expect(time.monotonic() < deadline, otherwise)
            time.sleep(0.005)
            self._settle()

    def raise_errors(self) -> None:
        if self._errors:
            raise self._errors[0]

    def _settle(self) -> None:
        self._root.update()
        self.raise_errors()


def _load_resources() -> int:
    paths = [
        path
        for path in sorted(RESOURCES.rglob("*"))
        if path.is_file() and not {"generators", "__pycache__"} & {*_within(path).parts}
    ]
    for path in paths:
        with _step(f"loading {_within(path).as_posix()}"):
            _load(path)
    return len(paths)


def _within(path: Path) -> Path:
    return path.relative_to(RESOURCES)


def _load(path: Path) -> None:
    content = path.read_bytes()
    match path.suffix:
        case ".png":
            Image.open(io.BytesIO(content)).load()
        case ".json":
            json.loads(content)
        case ".txt":
            _expect(bool(content.decode()), "it is empty")
        case ".wav":
            with wave.open(io.BytesIO(content)) as sound:
                size = sound.getnframes() * sound.getsampwidth() * sound.getnchannels()
                _expect(len(sound.readframes(sound.getnframes())) == size, "it is cut off")


def _try_codec(name: str) -> None:
    """Pillow finds its codecs as it runs, so a bundle can lack one and still start."""
    file = io.BytesIO()
    Image.new("RGB", (8, 8)).save(file, name)
    Image.open(file).load()


def _try_worker() -> None:
    """In a bundle, a worker is the executable itself, which has to notice that it is one."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(os.getpid).result()


def _try_link() -> None:
    """On loopback alone. ZeroMQ and its encryption are libraries that a bundle can lack."""
    _expect(bool(own_addresses()), "this machine has no address")
    game = Risk(boards.built_in("britain"), Rules(), [Player(c, c) for c in COLOURS[:2]], Chance(0))
    with closing(Hosting.new(game, [1], "127.0.0.1:0")) as host:
        invitation = Invitation.read(host.party.game.keys.invitation)
        with closing(Joining.new(invitation)) as guest:
            deadline = time.monotonic() + LONGEST_SECONDS / 4
            while not guest.party.in_step:
                _expect(time.monotonic() < deadline, "the guest never heard from the host")
                host.poll(0.005)
                guest.poll(0.005)
        host.party.game.discard()


def _expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Refusal(otherwise)


@contextmanager
def _step(doing: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        reason = str(error) if isinstance(error, Refusal) else f"{type(error).__name__}: {error}"
        raise Refusal(f"self-test failed while {doing}: {reason}") from error


@contextmanager
def _deadline() -> Iterator[None]:
    """Exit with 1 and a traceback if time runs out, even while stuck inside Tk."""
    faulthandler.dump_traceback_later(LONGEST_SECONDS, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


@contextmanager
def _temporary_home() -> Iterator[Path]:
    before = os.environ.get("ENIGMA_RISK_HOME")
    with tempfile.TemporaryDirectory(prefix="enigma-risk-") as folder:
        os.environ["ENIGMA_RISK_HOME"] = folder
        try:
            yield Path(folder)
        finally:
            del os.environ["ENIGMA_RISK_HOME"]
            if before is not None:
                os.environ["ENIGMA_RISK_HOME"] = before
