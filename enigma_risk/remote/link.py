"""One connection, which ZeroMQ frames and encrypts."""

import socket
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

import zmq

from .protocol import SILENCE_SECONDS, Allowance, Limits

_PULSE_SECONDS = 2  # between the empty messages that show that a quiet side is still there
_PARTING_SECONDS = 0.5
_CURVE_BYTES = 64  # that encryption adds to a message, at most
_READS_AT_ONCE = 50


class CurveLink:
    """ZeroMQ talks to a port on loopback, and two threads carry its bytes to and from the peer.

    Left with the connection itself, ZeroMQ would hold a message of endless frames until memory ran
    out, and could not be made to drop one peer. Here the bytes are counted as they pass.
    """

    def __init__(
        self,
        context: zmq.Context[zmq.Socket[bytes]],
        outer: socket.socket,
        address: str,
        curve: Mapping[int, bytes | int],
        limits: Limits,
        wake: Callable[[], None],
    ) -> None:
        self.key = ""
        self.seated = False
        self.address = address
        self.ended = threading.Event()
        self._outer, self._limits, self._wake = outer, limits, wake
        self._allowance = Allowance(limits.rate, limits.burst)
        self._backlog = 0
        self._pulsed = time.monotonic()
        self.socket = context.socket(zmq.DEALER)
        try:
            self._inner = self._connect(curve)
            for each in self._inner, outer:
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        except (OSError, zmq.ZMQError):
            self.socket.close(0)
            raise
        outer.settimeout(SILENCE_SECONDS)
        threading.Thread(target=self._run, name="link", daemon=True).start()

    def send(self, content: bytes) -> None:
        if not self.socket.closed:
            try:
                self.socket.send(content, zmq.NOBLOCK)
            except zmq.Again:  # the peer has stopped reading
                self.cut()

    def close(self) -> None:
        self.socket.close(round(_PARTING_SECONDS * 1000))

    def cut(self) -> None:
        """Close it without a last word."""
        self.socket.close(0)
        _shut(self._outer, socket.SHUT_RDWR)

    def pulse(self) -> None:
        if time.monotonic() > self._pulsed + _PULSE_SECONDS:
            self._pulsed = time.monotonic()
            self.send(b"")

    def messages(self) -> Iterator[bytes]:
        """Those that have come, but not so many that other links must wait."""
        for count in range(_READS_AT_ONCE):
            if self.socket.closed:
                return
            try:
                frame = self.socket.recv(zmq.NOBLOCK, copy=False)
            except zmq.Again:
                if count:  # so all that came was whole messages, or the start of one
                    self._backlog = 0
                return
            if frame.more or len(frame) > self._limits.size or not self._allowance.take():
                self.cut()
            elif frame.bytes:
                with suppress(zmq.ZMQError):  # only a guest's frames have one
                    self.key = str(frame.get("User-Id"))
                yield frame.bytes

    def _connect(self, curve: Mapping[int, bytes | int]) -> socket.socket:
        self.socket.set(zmq.MAXMSGSIZE, self._limits.size + _CURVE_BYTES)
        self.socket.set(zmq.HANDSHAKE_IVL, SILENCE_SECONDS * 1000)
        # Never, in effect. With -1, which says so, the last messages to arrive would be dropped.
        self.socket.set(zmq.RECONNECT_IVL, 10**9)
        for option, value in curve.items():
            self.socket.set(option, value)
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.settimeout(SILENCE_SECONDS)
            self.socket.connect(f"tcp://127.0.0.1:{server.getsockname()[1]}")
            return server.accept()[0]

    def _run(self) -> None:
        inward = threading.Thread(target=self._carry_in, name="link", daemon=True)
        inward.start()
        with suppress(OSError):
            while content := self._inner.recv(65_536):
                self._outer.sendall(content)
        _shut(self._outer, socket.SHUT_WR)
        inward.join(_PARTING_SECONDS)  # to close with bytes unread could lose our last ones
        for each in self._outer, self._inner:
            _shut(each, socket.SHUT_RDWR)
        inward.join(_PARTING_SECONDS)
        for each in self._outer, self._inner:
            each.close()
        self.ended.set()
        self._wake()

    def _carry_in(self) -> None:
        with suppress(OSError):
            while content := self._outer.recv(65_536):
                self._backlog += len(content)
                if self._backlog > self._limits.backlog:
                    _shut(self._outer, socket.SHUT_RDWR)
                    break
                self._inner.sendall(content)
        _shut(self._inner, socket.SHUT_WR)


def _shut(connection: socket.socket, how: int) -> None:
    with suppress(OSError):
        connection.shutdown(how)
