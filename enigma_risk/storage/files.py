"""Reading files, and writing them so that none is ever half there."""

import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

import platformdirs

from ..models.errors import Malformed, Refusal

MEGABYTE = 1_000_000
_FOLDER = "enigma-risk"
_LOCK_SECONDS = 1  # as long as pip waits

T = TypeVar("T")


class FileTrouble(Refusal):
    """The system would not read or write a file."""


class Missing(FileTrouble):
    """There is no such file."""


def home() -> Path:
    """The folder of all the user's files."""
    if chosen := os.environ.get("ENIGMA_RISK_HOME"):
        return Path(chosen).expanduser().absolute()
    if sys.platform == "darwin":
        return _mac_home(Path.home(), os.environ.get("XDG_DATA_HOME", ""))
    return platformdirs.user_data_path(_FOLDER, appauthor=False, roaming=True)


@cache
def _mac_home(user: Path, xdg_data_home: str) -> Path:
    """Not from platformdirs, which obeys XDG_DATA_HOME: a terminal has it, and the Finder doesn't.

    What release 1.1 stored under that variable is moved here, but never over another file.
    """
    folder, old = user / "Library/Application Support" / _FOLDER, Path(xdg_data_home, _FOLDER)
    for path in [*old.glob("*.json"), *old.glob("*/**/*")] if old.is_absolute() else []:
        target = folder / path.relative_to(old)
        with suppress(OSError, FileTrouble):
            if path.is_file() and not exists(target):
                keep(target, path.read_bytes())  # the two may be on different disks
                os.utime(target, (modified_time(path),) * 2)
                path.unlink()
    return folder


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).rstrip(".").lower()


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Malformed(f"it is larger than the limit of {limit / MEGABYTE:g} MB")


def read_bytes(path: Path, limit: int) -> bytes:
    with as_trouble():
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            raise FileTrouble("it is a folder" if path.is_dir() else "it is not an ordinary file")
        check_size(status.st_size, limit)
        return _despite_locks(path.read_bytes) if os.name == "nt" else path.read_bytes()


def write(path: Path, content: bytes, private: bool = False) -> None:
    """Replace the file in one step: whatever goes wrong, it is either the old one or the new.

    A `private` one can be read by its owner alone, from its first byte.
    """
    path = Path(os.path.realpath(path))  # write through a link, not over it
    _check_writable(path)
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(0o600 if private else path.stat().st_mode)
        _despite_locks(lambda: draft.replace(path))
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FileTrouble(cause(error)) from error


def keep(path: Path, content: bytes, private: bool = False) -> None:
    """Write one of our own files, making its folder if that has gone."""
    with as_trouble():
        path.parent.mkdir(parents=True, exist_ok=True)
    write(path, content, private)


def settle(folder: Path) -> None:
    """Have what was written there outlast a power cut. Windows has no such call."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def rename(path: Path, target: Path) -> None:
    with as_trouble():
        _despite_locks(lambda: path.rename(target))


def delete(path: Path) -> None:
    _check_writable(path)
    with as_trouble():
        _despite_locks(lambda: path.unlink(missing_ok=True))


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this doesn't raise in a folder that we may not enter."""
    return os.path.exists(path)  # noqa: PTH110


def modified_time(path: Path) -> float:
    """When the file was last written, or 0 if it is not there."""
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def size(path: Path) -> int:
    """In bytes, or 0 if the file is not there."""
    try:
        return path.stat().st_size
    except OSError:
        return 0


def listing(folder: Path, suffix: str) -> list[Path]:
    """Newest first. Drafts that a kill left behind an hour ago are swept away."""
    paths: list[Path] = []
    with suppress(OSError):
        paths += folder.iterdir()
        for draft in paths:
            if draft.suffix == ".part" and modified_time(draft) < time.time() - 3600:
                draft.unlink()
    dates = {path: modified_time(path) for path in paths if path.suffix.lower() == suffix}
    return sorted(dates, key=dates.__getitem__, reverse=True)


@contextmanager
def as_trouble() -> Iterator[None]:
    """Turn the system's errors into refusals."""
    try:
        yield
    except (FileNotFoundError, NotADirectoryError) as error:
        raise Missing(cause(error)) from error
    except OSError as error:
        raise FileTrouble(cause(error)) from error


def _check_writable(path: Path) -> None:
    """Renaming over a file takes no notice of the file's own permissions."""
    with suppress(OSError):
        if not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
            raise FileTrouble("it is read-only")


def _despite_locks(operation: Callable[[], T]) -> T:
    """On Windows, a virus scanner or the indexer holds a new file open for a moment."""
    deadline = time.monotonic() + _LOCK_SECONDS
    while time.monotonic() < deadline:
        try:
            return operation()
        except PermissionError:
            time.sleep(0.02)
    return operation()
