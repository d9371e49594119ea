"""Plays the sounds of `resources/sounds/` with what the system has, and never waits for them."""

import ctypes
import os
import subprocess
import sys
import threading
import wave
from array import array
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ..assets import RESOURCES
from ..models.observable import Event
from ..models.preferences import VOLUMES, Chosen, Preferences

Player = Callable[[Path], None]  # which returns when the sound ends, and raises if it fails

_VOICES = 4
_LONGEST_SECONDS = 6
_DECIBELS = 4  # from one volume to the next
_SAMPLE = "tally"


def play_with_program(command: list[str], path: Path) -> None:
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # the system's player needs the system's libraries
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    subprocess.run(
        [*command, path],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        env=environment,
        timeout=_LONGEST_SECONDS,
        check=True,
    )


def play_with_mci(send: Callable[..., int], path: Path) -> None:
    """Windows mixes the devices of `mciSendString`, whereas `PlaySound` stops the last sound."""
    device = f"voice{threading.get_ident()}"
    try:
        for command in f'open "{path}" type waveaudio alias {device}', f"play {device} wait":
            if code := send(command, None, 0, None):
                raise OSError(f"MCI error {code}")
    finally:
        send(f"close {device}", None, 0, None)


def system_players() -> list[Player]:
    if sys.platform == "win32":
        return [partial(play_with_mci, ctypes.windll.winmm.mciSendStringW)]
    commands = ["afplay"] if sys.platform == "darwin" else ["pw-play", "paplay", "aplay -q"]
    return [partial(play_with_program, command.split()) for command in commands]


class Speaker:
    """Plays a sound by its name at the chosen volume, and a sample of each new volume."""

    def __init__(self, preferences: Preferences) -> None:
        self.players = system_players()  # the last that worked is first
        self._preferences = preferences
        self._voices = threading.Semaphore(_VOICES)
        preferences.observe(self._preferred)

    def play(self, name: str) -> None:
        if self.players:
            with suppress(OSError):  # a full disk
                path = self._copy(name, self._preferences.choices.volume)
                if self._voices.acquire(blocking=False):
                    threading.Thread(target=self._try_players, args=(path,), daemon=True).start()

    def _preferred(self, event: Event) -> None:
        if event == Chosen("volume") and self._preferences.choices.sound:
            self.play(_SAMPLE)

    @cached_property
    def _folder(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="enigma-risk-sounds-", ignore_cleanup_errors=True)

    def _copy(self, name: str, volume: int) -> Path:
        """Not every player takes a volume, so each gets a quieter copy."""
        path = Path(self._folder.name, f"{name}-{volume}.wav")
        if not path.exists():
            path.parent.mkdir(mode=0o700, exist_ok=True)  # the system may have swept it away
            draft = path.with_suffix(".part")
            attenuate(RESOURCES / "sounds" / f"{name}.wav", draft, volume)
            draft.replace(path)
        return path

    def _try_players(self, path: Path) -> None:
        players = self.players
        for player in players:
            with suppress(OSError, subprocess.SubprocessError):
                player(path)
                self.players = sorted(players, key=lambda other: other is not player)
                break
        self._voices.release()


def attenuate(source: Path, target: Path, volume: int) -> None:
    """From 8 bits to 16, so that a quiet sound keeps its shape."""
    gain = 256 * 10 ** ((volume - VOLUMES[-1]) * _DECIBELS / 20)
    levels = [round((byte - 128) * gain) for byte in range(256)]
    with wave.open(str(source)) as loud, target.open("wb") as file, wave.open(file, "wb") as quiet:
        quiet.setparams(loud.getparams()._replace(sampwidth=2))
        quiet.writeframes(array("h", [levels[byte] for byte in loud.readframes(loud.getnframes())]))
