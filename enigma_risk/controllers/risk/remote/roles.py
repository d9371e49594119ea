"""A window's part in a game across machines: as its host, or as a guest."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from ....models.chance import Chance
from ....models.errors import Illegal
from ....models.move import Move
from ....models.risk.client import Client, SeatsReferee
from ....models.risk.moves import Call
from ....models.risk.state import State
from ....remote.table import CALL, REMATCH, Table

if TYPE_CHECKING:  # it brings in ZeroMQ
    from ....remote.sessions import Hosting, Joining


class Role(ABC):
    session: Hosting | Joining

    @property
    @abstractmethod
    def start(self) -> State | None:
        """The board and the rules, once they are known."""

    @property
    @abstractmethod
    def table(self) -> Table | None: ...

    @property
    @abstractmethod
    def referee(self) -> SeatsReferee | None:
        """Once the game has begun."""

    @property
    @abstractmethod
    def own(self) -> Collection[int]:
        """The seats of the people at this screen."""

    @property
    @abstractmethod
    def trouble(self) -> str:
        """Why nothing can be done just now, if that is so."""

    @property
    @abstractmethod
    def busy(self) -> bool:
        """Whether a move from this screen has yet to be made."""

    @property
    @abstractmethod
    def invitation(self) -> str: ...

    @abstractmethod
    def say(self, text: str, allied: bool) -> None: ...

    @abstractmethod
    def agree(self, proposal: str, yes: bool = True) -> None: ...


class HostRole(Role):
    session: Hosting

    def __init__(self, session: Hosting) -> None:
        self.session = session
        self.game = session.party.game

    @property
    def start(self) -> State:
        return self.game.start

    @property
    def table(self) -> Table:
        return self.game.table(None)

    @property
    def referee(self) -> SeatsReferee | None:
        return self.game.referee

    @property
    def own(self) -> list[int]:
        return self.game.own

    @property
    def trouble(self) -> str:
        return self.session.party.trouble

    @property
    def busy(self) -> bool:
        return bool(self.trouble)

    @property
    def invitation(self) -> str:
        return self.game.keys.invitation

    def say(self, text: str, allied: bool) -> None:
        self.game.say(self._speaker, text, allied)

    def agree(self, proposal: str, yes: bool = True) -> None:
        self.game.agree(None, proposal, yes)

    @property
    def _speaker(self) -> int | None:
        """Of several people at the host's screen, none speaks by name."""
        own = self.own
        return own[0] if len(own) == 1 else None


class GuestRole(Role):
    session: Joining

    def __init__(self, session: Joining) -> None:
        self.session = session
        self.guest = session.party

    @property
    def start(self) -> State | None:
        return self.guest.setup.start if self.guest.setup else None

    @property
    def table(self) -> Table | None:
        return self.guest.table

    @property
    def referee(self) -> SeatsReferee | None:
        told = self.guest.referee
        return told if told and told.length else None

    @property
    def own(self) -> list[int]:
        return [] if self.guest.seat is None else [self.guest.seat]

    @property
    def trouble(self) -> str:
        guest = self.guest
        if guest.farewell or guest.in_step:
            return guest.farewell or guest.trouble
        return "There is no link to the host. Trying again…"

    @property
    def busy(self) -> bool:
        return self.guest.busy or bool(self.trouble)

    @property
    def invitation(self) -> str:
        return self.guest.keys.invitation

    def say(self, text: str, allied: bool) -> None:
        self.guest.ask({"type": "say", "text": text, "allied": allied})

    def agree(self, proposal: str, yes: bool = True) -> None:
        self.guest.ask({"type": "agree", "to": proposal, "yes": yes})


class RemoteClient(Client):
    """The host plays the computers, and a guest's moves are made a moment after it asks."""

    def __init__(self, role: Role, referee: SeatsReferee) -> None:
        seats = referee.latest(None)[0].seats
        super().__init__(referee, [seat for seat in seats if seat not in role.own])
        self._role = role
        self.waiting: list[Callable[[], None]] = []  # for the host's answer

    @property
    def computers_turn(self) -> bool:
        return False

    @property
    def hints(self) -> bool:
        return bool(self._role.table and self._role.table.hints)

    @property
    def busy(self) -> bool:
        return self._role.busy

    def play(self, move: Move[State]) -> None:
        if trouble := self._role.trouble:
            raise Illegal(trouble)
        if isinstance(move, Call):
            self._role.agree(CALL)
        else:
            super().play(move)

    def then(self, action: Callable[[], None]) -> None:
        if self.busy:
            self.waiting.append(action)
        else:
            action()

    def rematch(self, chance: Chance) -> None:
        self._role.agree(REMATCH)
