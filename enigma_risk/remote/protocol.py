"""What a host and its guests agree on: the form of a message, and the limits on sending them."""

import json
import time
from typing import Any, NamedTuple, Protocol

from .. import __version__
from ..models.data import Data, field
from ..models.errors import Malformed, quoted
from ..models.names import tidy

VERSION = 1
MOST_LINKS = 32
SILENCE_SECONDS = 10  # after which a link counts as lost
LONGEST_REMARK = 120
SETUP_KEYS = "board", "rules", "players", "missions"  # the last are a map's, not those drawn
_LONGEST_TEXT = 300
_DEEPEST = 10
_MOST_CONTAINERS = 100_000


class Limits(NamedTuple):
    size: int  # of one message, in bytes
    backlog: int  # bytes that have come, and have not yet been read as messages
    rate: int  # messages in a second
    burst: int  # messages that may come at once


FROM_GUEST = Limits(2_000, 128_000, 200, 1_000)
FROM_HOST = Limits(4_000_000, 8_000_000, 5_000, 10_000)


class Link(Protocol):
    """One encrypted connection, on which whole messages arrive in order."""

    key: str  # a guest's public key, once it has sent a message
    seated: bool  # so it is never closed to make room for another

    def send(self, content: bytes) -> None: ...

    def close(self) -> None:
        """Nothing more is heard from it. What has been sent still goes out."""


class Party(Protocol):
    """A host or a guest, as the network sees it."""

    def opened(self, link: Link) -> None: ...

    def received(self, link: Link, content: bytes) -> None: ...

    def closed(self, link: Link) -> None: ...

    def step(self) -> float:
        """Do whatever is due. Returns the seconds until more may be."""


class Allowance:
    """A token bucket: `burst` at once, and then `rate` in a second."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._counted = float(burst), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted) * self._rate)
        self._counted = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


def encode(kind: str, **values: Any) -> bytes:
    return json.dumps({"type": kind, **values}, separators=(",", ":")).encode()


def decode(content: bytes) -> Data:
    if content.count(b"[") + content.count(b"{") > _MOST_CONTAINERS:
        raise Malformed(f"it has more than {_MOST_CONTAINERS:,} lists and objects")
    try:
        message = json.loads(content.decode())
    except (ValueError, RecursionError):
        raise Malformed("it is not JSON") from None
    if not isinstance(message, dict):
        raise Malformed("it is not a JSON object")
    level: list[Any] = [message]
    for _ in range(_DEEPEST):
        inside = (each.values() if type(each) is dict else each for each in level)
        level = [each for values in inside for each in values if type(each) in (dict, list)]
    if level:
        raise Malformed(f"it is nested more than {_DEEPEST} deep")
    field(message, "type", str)
    return message


def text(message: Data, key: str) -> str:
    """Words from the other side, made fit to show."""
    return tidy(field(message, key, str)[:_LONGEST_TEXT])


def versions() -> Data:
    """The keys of each side's first message that no release may change."""
    return {"protocol": VERSION, "release": __version__}


def mismatch(first: Data, other: str, own: str) -> str:
    """Why the two can't play, if they can't. `other` and `own` are "host" and "guest"."""
    version, release = field(first, "protocol", int), quoted(field(first, "release", str))
    if version == VERSION:
        return ""
    return (
        f"The {other} has release {release}, with protocol {quoted(version)}, and the {own} has "
        f'release "{__version__}", with protocol "{VERSION}". '
        f"The {other if version < VERSION else own} needs to install the other’s release."
    )
