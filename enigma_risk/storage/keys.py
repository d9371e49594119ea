"""What a host or a guest needs to come back to a game. Only the files' owner can read them."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from ..models.data import Data, field, items
from ..models.errors import Malformed, Refusal
from . import files, jsonfile

VERSION = 1
_SECRET = re.compile(r"[0-9a-zA-Z.\-:+=^!/*?&<>()\[\]{}@%$#]{40}")  # 32 bytes, in ZeroMQ's Z85


class HostKeys(NamedTuple):
    id: str
    secret: str
    guests: tuple[str | None, ...]  # by seat: a public key, "" while it is open, or None
    listen: str = ""
    address: str = ""  # by which others reach this machine, if the host typed one
    invitation: str = ""
    game: str = ""  # the id of the game being played, which a rematch changes
    save: str = ""
    hints: bool = False
    turned_away: tuple[str, ...] = ()
    informed: tuple[int, ...] = ()  # the seats that have heard how the game ended
    chat: tuple[Data, ...] = ()


class GuestKeys(NamedTuple):
    id: str
    secret: str
    invitation: str
    game: str = ""  # the host's id for it, once this guest has a seat


_FORMATS = {HostKeys: "enigma-risk host keys", GuestKeys: "enigma-risk guest keys"}


def folder() -> Path:
    return files.home() / "remote"


def store(held: HostKeys | GuestKeys) -> None:
    data = {"format": _FORMATS[type(held)], "version": VERSION, **held._asdict()}
    files.keep(_path(held.id), f"{json.dumps(data, indent=1)}\n".encode(), private=True)


def delete(id_: str) -> None:
    files.delete(_path(id_))


def guests_copy(game: str) -> Path:
    """The file with all that a guest has been told of a game."""
    return folder() / f"{game}.jsonl"


def host_keys(id_: str) -> HostKeys:
    data = _read(id_, HostKeys)
    guests = field(data, "guests", list)
    if not all(each is None or isinstance(each, str) for each in guests):
        raise Malformed('each of "guests" must be text or null')
    return HostKeys(
        id_,
        data["secret"],
        tuple(guests),
        field(data, "listen", str),
        field(data, "address", str),
        field(data, "invitation", str),
        field(data, "game", str),
        field(data, "save", str),
        field(data, "hints", bool),
        tuple(items(data, "turned_away", str)),
        tuple(items(data, "informed", int)),
        tuple(items(data, "chat", dict)),
    )


def guest_keys(id_: str) -> GuestKeys:
    data = _read(id_, GuestKeys)
    return GuestKeys(id_, data["secret"], field(data, "invitation", str), field(data, "game", str))


def _path(id_: str) -> Path:
    return folder() / f"{id_}.json"


def _read(id_: str, kind: type[HostKeys | GuestKeys]) -> Data:
    """A damaged file is left where it is, since nothing else can replace its key."""
    try:
        data = jsonfile.parse_own(
            files.read_bytes(_path(id_), files.MEGABYTE), _FORMATS[kind], VERSION
        )
        if not _SECRET.fullmatch(field(data, "secret", str)):
            raise Malformed("its key is damaged")
    except Refusal as refusal:
        raise type(refusal)(f"the keys in {_path(id_)} can’t be read: {refusal}") from None
    return data
