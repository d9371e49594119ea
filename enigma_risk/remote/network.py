"""Listening for guests, and dialling a host. Only the thread that calls `poll` hears of either."""

import atexit
import errno
import socket
import threading
import time
from collections import Counter
from contextlib import suppress
from ipaddress import ip_address
from queue import SimpleQueue
from typing import Any

import ifaddr
import zmq
from zmq.utils import z85

from ..models.errors import Refusal
from ..storage.files import cause
from .invitation import Invitation, spelt
from .link import CurveLink
from .protocol import FROM_GUEST, FROM_HOST, MOST_LINKS, Limits, Party

_LONGEST_WAIT = 1.0
_DIAL_SECONDS = 5
_REDIAL_SECONDS = 0.2, 3.0  # at first, and at most


class PortInUse(Refusal):
    """Another program is listening there."""


def new_secret() -> str:
    return zmq.curve_keypair()[1].decode()


def public_key(secret: str) -> bytes:
    return bytes(z85.decode(zmq.curve_public(secret.encode())))


def own_addresses(version: int | None = None) -> list[str]:
    """Those by which another machine might reach this one, IPv4 first."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = [ip_address(each if isinstance(each, str) else each[0]) for each in found]
    useful = [
        each
        for each in addresses
        if not (each.is_loopback or each.is_link_local) and version in (None, each.version)
    ]
    return [str(each) for each in sorted(useful, key=lambda each: each.version)] or ["127.0.0.1"]


class Network:
    def __init__(self) -> None:
        self._context: zmq.Context[zmq.Socket[bytes]] = zmq.Context()
        self._links: list[CurveLink] = []
        self._woken, self._waker = socket.socketpair()
        self._waker.setblocking(False)
        self._watched: list[Any] = [self._woken.fileno()]
        atexit.register(self.close)  # also keeps it from the collector, in which ZeroMQ can hang

    @property
    def has_input(self) -> bool:
        return bool(self._ready(0))

    def wake(self) -> None:
        """End the wait in `poll`. Any thread may call this."""
        with suppress(OSError):
            self._waker.send(b".")

    def poll(self, party: Party, seconds: float) -> None:
        """Tell `party` what has happened, waiting up to so long for something to."""
        raise NotImplementedError

    def close(self) -> None:
        atexit.unregister(self.close)
        for link in self._links:
            link.close()
        deadline = time.monotonic() + _LONGEST_WAIT
        for link in self._links:
            link.ended.wait(max(0, deadline - time.monotonic()))
        self._links.clear()
        self._context.destroy(0)
        self._woken.close()
        self._waker.close()

    def _ready(self, seconds: float) -> list[Any]:
        """Whichever can be read: ZeroMQ's sockets, and the numbers of plain ones."""
        sockets = [link.socket for link in self._links if not link.socket.closed]
        wanted = [(each, zmq.POLLIN) for each in (*self._watched, *sockets)]
        return [each for each, _ in zmq.zmq_poll(wanted, round(seconds * 1000))]

    def _wait(self, seconds: float) -> list[Any]:
        for link in self._links:
            link.pulse()
        ready = self._ready(min(seconds, _LONGEST_WAIT))
        if self._woken.fileno() in ready:
            self._woken.recv(4096)
        return ready

    def _link(
        self, outer: socket.socket, address: str, curve: dict[int, bytes | int], limits: Limits
    ) -> CurveLink | None:
        try:
            link = CurveLink(self._context, outer, address, curve, limits, self.wake)
        except (OSError, zmq.ZMQError):  # the peer has gone already, or descriptors have run out
            outer.close()
            return None
        self._links.append(link)
        return link


class Listener(Network):
    def __init__(self, address: str, port: int, secret: str) -> None:
        """An empty address is every one of this machine's, and port 0 is any that is free."""
        self._server = _serve(address, port)
        self._server.setblocking(False)
        self.port: int = self._server.getsockname()[1]
        super().__init__()
        self._curve: dict[int, bytes | int] = {
            zmq.CURVE_SERVER: True,
            zmq.CURVE_SECRETKEY: secret.encode(),
            zmq.ZAP_DOMAIN: b"risk",
        }
        self._zap = self._context.socket(zmq.REP)
        self._zap.bind("inproc://zeromq.zap.01")
        self._watched += [self._zap, self._server.fileno()]

    def poll(self, party: Party, seconds: float) -> None:
        ready = self._wait(seconds)
        while self._zap.poll(0):
            # Whoever gets this far has the invitation. Each of their frames is to bear their key.
            version, request, *_, key = self._zap.recv_multipart()
            self._zap.send_multipart([version, request, b"200", b"OK", key.hex().encode(), b""])
        for link in list(self._links):
            ended = link.ended.is_set()
            for content in link.messages():
                party.received(link, content)
            if ended:
                self._drop(party, link)
        if self._server.fileno() in ready:
            with suppress(OSError):
                self._accept(party)

    def close(self) -> None:
        self._server.close()
        super().close()

    def _accept(self, party: Party) -> None:
        outer, (address, *_) = self._server.accept()
        if len(self._links) >= MOST_LINKS:  # so that strangers can't keep a guest out
            strangers = [link for link in self._links if not link.seated]
            crowds = Counter(link.address for link in strangers)
            self._drop(party, max(strangers, key=lambda link: crowds[link.address]))
        if link := self._link(outer, address, self._curve, FROM_GUEST):
            party.opened(link)

    def _drop(self, party: Party, link: CurveLink) -> None:
        link.cut()
        self._links.remove(link)
        party.closed(link)


class Dialler(Network):
    """Tries all of a host's addresses until one answers, and again whenever the link is lost."""

    def __init__(self, invitation: Invitation, secret: str) -> None:
        super().__init__()
        self._invitation = invitation
        self._curve: dict[int, bytes | int] = {
            zmq.CURVE_SERVERKEY: invitation.key,
            zmq.CURVE_PUBLICKEY: public_key(secret),
            zmq.CURVE_SECRETKEY: secret.encode(),
        }
        self._chosen: CurveLink | None = None
        self._dialled = SimpleQueue[tuple[str, socket.socket | str]]()
        self._due = dict.fromkeys(invitation.addresses, 0.0)  # those not being tried, and when to
        self._failures: dict[str, str] = {}
        self._since = time.monotonic()

    @property
    def tried(self) -> list[str]:
        """What came of each address, once all have failed for long enough to be believed."""
        addresses, port, _ = self._invitation
        if self._chosen or self._failures.keys() != set(addresses) or self._waited < 1:
            return []
        return [f"{spelt(each, port)} ({self._failures[each]})" for each in addresses]

    def poll(self, party: Party, seconds: float) -> None:
        for address, due in [] if self._chosen else list(self._due.items()):
            if due <= time.monotonic():
                del self._due[address]
                threading.Thread(target=self._dial, args=[address], daemon=True).start()
        self._wait(seconds if self._chosen else min(seconds, _REDIAL_SECONDS[0]))
        while not self._dialled.empty():
            address, outer = self._dialled.get()
            if isinstance(outer, str):
                self._failed(address, outer)
            elif not self._link(outer, address, self._curve, FROM_HOST):
                self._failed(address, "the link broke")
        for link in list(self._links):
            self._read(party, link)

    @property
    def _waited(self) -> float:
        return time.monotonic() - self._since

    def _read(self, party: Party, link: CurveLink) -> None:
        ended = link.ended.is_set()
        for content in link.messages():
            if not self._chosen:  # only the host could have encrypted it
                self._chosen = link
                party.opened(link)
            if link is self._chosen:
                party.received(link, content)
        if self._chosen not in (None, link):
            link.close()
        if ended and (link.socket.closed or not link.socket.poll(0)):
            link.cut()
            self._links.remove(link)
            self._failed(link.address, "something else answers there")
            if link is self._chosen:
                self._chosen, self._failures, self._since = None, {}, time.monotonic()
                self._due = dict.fromkeys(self._due, self._since + _REDIAL_SECONDS[0])
                party.closed(link)

    def _failed(self, address: str, why: str) -> None:
        least, most = _REDIAL_SECONDS
        self._failures[address] = why
        self._due[address] = time.monotonic() + min(max(least, self._waited / 10), most)

    def _dial(self, address: str) -> None:
        outcome: socket.socket | str
        try:
            outcome = socket.create_connection((address, self._invitation.port), _DIAL_SECONDS)
        except ConnectionRefusedError:
            outcome = "no game is hosted there now"
        except TimeoutError:
            outcome = "no answer"
        except socket.gaierror:
            outcome = "no such name"
        except OSError as error:
            outcome = cause(error)
        self._dialled.put((address, outcome))
        self.wake()


def _serve(address: str, port: int) -> socket.socket:
    both = address in ("", "::") and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both or ":" in address else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortInUse(
                f"Port {port} is in use. Close the program that has it, which may be hosting this "
                "game already, or choose another port."
            ) from None
        why = cause(error).partition(" (while")[0]
        raise Refusal(
            f"Can’t listen on {spelt(address, port)}: {why}. "
            "Choose an address of this machine, and a port above 1023."
        ) from None
