"""The line that a host sends to its guests."""

from __future__ import annotations

import hashlib
import re
import struct
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

from ..models import pasted_line
from ..models.errors import Malformed, TooNew, quoted

VERSION = 1
MOST_ADDRESSES = 8
WAYS = (
    "A guest reaches the host in one of three ways: both are on one network, both are on one VPN, "
    "or the host is on a machine that all can reach."
)

_WORD = "RISK"
_HEAD = struct.Struct(">BH32s")  # the version, the port and the key; the addresses follow
_PACKED = {254: 4, 255: 16}  # the lengths of IP addresses, by their first byte; a name has its own
_NAME = re.compile(r"(?=.{1,253}$)[\w-]{1,63}(\.[\w-]{1,63})*", re.ASCII)


class Invitation(NamedTuple):
    addresses: tuple[str, ...]
    port: int
    key: bytes  # the game's public key, without which nobody is heard

    @property
    def id(self) -> str:
        """The same for every invitation to one game, and no help in joining it."""
        return hashlib.sha256(self.key).hexdigest()[:16]

    def __str__(self) -> str:
        head = _HEAD.pack(VERSION, self.port, self.key)
        return pasted_line.write(_WORD, head + b"".join(map(_pack, self.addresses)))

    @classmethod
    def read(cls, pasted: str) -> Invitation:
        content = pasted_line.read(_WORD, pasted, "invitation")
        if content[:1] > bytes([VERSION]):
            raise TooNew("the invitation is from a newer release: install the host’s")
        with suppress(ValueError, struct.error, Malformed):
            _, port, key = _HEAD.unpack_from(content)
            addresses = _unpack(content[_HEAD.size :])
            if port and 1 <= len(addresses) <= MOST_ADDRESSES:
                return cls(addresses, port, key)
        raise Malformed("the invitation leads nowhere: ask the host for another")


def address(typed: str) -> str:
    """An IP address or a machine's name, in its usual form."""
    typed = typed.strip().removesuffix(".")
    with suppress(ValueError):
        return str(ip_address(typed.strip("[]").partition("%")[0]))
    if not _NAME.fullmatch(typed):
        raise Malformed(f"{quoted(typed)} is not an address, such as 203.0.113.5 or my.example.")
    return typed.lower()


def endpoint(typed: str) -> tuple[str, int]:
    """Reads ADDRESS:PORT. Every address of the machine is meant by none, or by `*`."""
    where, _, port = typed.strip().rpartition(":")
    if not re.fullmatch("[0-9]{1,5}", port) or int(port) > 65_535:
        raise Malformed(f"{quoted(typed, 60)} is not ADDRESS:PORT, with a port up to 65535.")
    return "" if where in ("", "*") else address(where), int(port)


def spelt(where: str, port: int) -> str:
    return f"[{where}]:{port}" if ":" in where else f"{where}:{port}"


def _pack(where: str) -> bytes:
    with suppress(ValueError):
        packed = ip_address(where).packed
        return bytes([254 if len(packed) == 4 else 255]) + packed
    return bytes([len(where)]) + where.encode()


def _unpack(rest: bytes) -> tuple[str, ...]:
    addresses = []
    while rest:
        kind, end = rest[0], 1 + _PACKED.get(rest[0], rest[0])
        packed, rest = rest[1:end], rest[end:]
        addresses.append(str(ip_address(packed)) if kind in _PACKED else address(packed.decode()))
    return tuple(dict.fromkeys(addresses))
