"""Hosting and joining: a party, with the network that it needs. Only this brings in ZeroMQ."""

import os
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from ..models.errors import Malformed, Refusal
from ..models.risk.game import Risk
from ..storage import files, keys
from ..storage.keys import GuestKeys, HostKeys
from .guest import Guest
from .host import Host
from .hosted_game import HostedGame
from .invitation import MOST_ADDRESSES, Invitation, endpoint, spelt
from .network import Dialler, Listener, Network, PortInUse, new_secret, own_addresses, public_key
from .protocol import FROM_HOST, Party, encode

P = TypeVar("P", bound=Party)
N = TypeVar("N", bound=Network)

PORTS = range(1986, 1996)  # the first that is free
_GLANCE_SECONDS = 0.2
_EVERYWHERE = {"": None, "::": None, "0.0.0.0": 4}  # each with its version of IP


class _Session(Generic[P, N]):
    def __init__(self, party: P, network: N) -> None:
        self.party, self.network = party, network
        self._next = 0.0

    @property
    def due(self) -> bool:
        """Whether `poll` has anything to do. It is quick, for a window that must ask often."""
        return time.monotonic() >= self._next or self.network.has_input

    def poll(self, seconds: float = 1) -> None:
        """Do what is due, and take what has come, waiting up to so long for it."""
        self.network.poll(self.party, min(seconds, self.party.step()))
        self._next = time.monotonic() + min(self.party.step(), _GLANCE_SECONDS)

    def close(self) -> None:
        self.network.close()


class Hosting(_Session[Host, Listener]):
    @classmethod
    def new(
        cls, game: Risk, guests: Collection[int], listen: str = "", window: bool = False
    ) -> "Hosting":
        if len(encode("game", setup=game.setup)) > FROM_HOST.size - 1_000:
            raise Refusal("This map is too large to send to guests. Choose another.")
        secret = new_secret()
        held = HostKeys(
            f"host-{Invitation((), 0, public_key(secret)).id}",
            secret,
            tuple("" if seat in guests else None for seat in game.start.seats),
        )
        return cls._open(game, held, listen or os.environ.get("ENIGMA_RISK_LISTEN", ""), window)

    @classmethod
    def resume(cls, game: Risk, save: Path, listen: str = "", window: bool = False) -> "Hosting":
        if not game.hosted:
            raise Refusal("it is not the save of a game that was hosted")
        try:
            held = keys.host_keys(game.remote)
        except files.Missing:
            raise Refusal(
                f"its keys are not in {keys.folder()}. Go on where it was hosted, or copy "
                f"{game.remote}.json from there"
            ) from None
        if len(held.guests) != len(game.start.seats):
            raise Refusal("its keys are those of a game with other seats")
        if game.id != held.game and files.exists(Path(held.save)):
            raise Refusal(f"a rematch has taken its place. Go on with {held.save}")
        held = held._replace(save=str(save.absolute()))
        return cls._open(game, held, listen or held.listen, window)

    @classmethod
    def _open(cls, game: Risk, held: HostKeys, listen: str, window: bool) -> "Hosting":
        """Nothing is written before the port is ours, since another host may have this game."""
        where, listener = _listen(listen, held.secret)
        try:
            hosted = HostedGame(game, held._replace(listen=spelt(where, listener.port)))
            session = cls(Host(hosted, window), listener)
            session.invite(held.address)
            hosted.store()
        except Refusal as refusal:
            listener.close()
            if isinstance(refusal, Malformed):
                raise Refusal(f"its keys in {keys.folder()} are damaged: {refusal}") from None
            raise Refusal(f"The game can’t be saved in {files.home()}: {refusal}.") from None
        return session

    def invite(self, address: str) -> None:
        """Put first the address by which others reach this machine, if the host knows of one.

        An invitation that has been sent stays as it is, for as long as it leads here.
        """
        game = self.party.game
        where, port = endpoint(game.keys.listen)
        own = own_addresses(_EVERYWHERE[where]) if where in _EVERYWHERE else [where]
        addresses = tuple(dict.fromkeys(filter(None, [address, *own])))[:MOST_ADDRESSES]
        invitation = Invitation(addresses, port, public_key(game.keys.secret))
        with suppress(Refusal):
            sent = Invitation.read(game.keys.invitation)
            if (sent.port, game.keys.address) == (port, address) and own[0] in sent.addresses:
                invitation = sent
        game.keys = game.keys._replace(invitation=str(invitation), address=address)

    def move_to(self, port: int) -> None:
        game = self.party.game
        where, old = endpoint(game.keys.listen)
        if port != old:
            listener = Listener(where, port, game.keys.secret)
            self.party.dismiss_all("The host has changed its port. Ask for the new invitation.")
            self.network.close()
            self.network = listener
            game.keys = game.keys._replace(listen=spelt(where, listener.port))
            self.invite(game.keys.address)


class Joining(_Session[Guest, Dialler]):
    @classmethod
    def new(cls, invitation: Invitation, window: bool = False) -> "Joining":
        """As the guest that this user folder was before, if it has been in that game."""
        name = f"guest-{invitation.id}"
        try:
            held = keys.guest_keys(name)._replace(invitation=str(invitation))
        except files.Missing:
            held = GuestKeys(name, new_secret(), str(invitation))
        try:
            keys.store(held)
        except Refusal as refusal:
            where = keys.folder()
            raise Refusal(f"The key to your seat can’t be kept in {where}: {refusal}.") from None
        return cls(Guest(held, window), Dialler(invitation, held.secret))

    @property
    def unreachable(self) -> str:
        """What was tried, if all of it has failed."""
        tried = self.network.tried
        return f"The host can’t be reached. Tried {', '.join(tried)}." if tried else ""

    def poll(self, seconds: float = 1) -> None:
        if not self.party.farewell:
            super().poll(seconds)

    @property
    def due(self) -> bool:
        return not self.party.farewell and super().due


def _listen(typed: str, secret: str) -> tuple[str, Listener]:
    if typed:
        where, port = endpoint(typed)
        return where, Listener(where, port, secret)
    for port in PORTS[:-1]:
        with suppress(PortInUse):
            return "", Listener("", port, secret)
    return "", Listener("", PORTS[-1], secret)
