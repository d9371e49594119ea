"""The line beneath the board: the chat, the link, who is away, and what is proposed."""

from dataclasses import dataclass
from typing import NamedTuple

from ....models.risk.players import PERSON
from ....models.risk.state import State
from ....models.words import listed
from ....remote.table import CALL, REMATCH, Holder, Remark, Table
from ...actions import Action
from .roles import HostRole, Role


class StatusAction(Action):
    """One that the line offers, on whichever page it is shown."""


class OpenChat(StatusAction):
    """The chat opens over the panel."""


class ExplainLink(StatusAction):
    """A dialog says what was tried."""


@dataclass(frozen=True)
class Agree(StatusAction):
    proposal: str
    yes: bool


@dataclass(frozen=True)
class Lend(StatusAction):
    seat: int


class Status(NamedTuple):
    remark: Remark | None  # the last
    notice: str = ""
    alarm: bool = False
    offers: tuple[tuple[StatusAction, str], ...] = ()


def status(role: Role, state: State) -> Status:
    table = role.table
    line = Status(table.chat[-1] if table and table.chat else None)
    if role.trouble and state.ending and not isinstance(role, HostRole):
        return line._replace(notice="The host has left.")
    if role.trouble or not table:
        return Status(None, role.trouble, True, ((ExplainLink(), "MORE"),))
    proposal = REMATCH if state.ending else CALL
    if table.agreed[proposal]:
        return _proposed(line, role, table, state, proposal)
    gone = () if state.ending else state.out + state.resigned
    away = [seat for seat in table.held_by(Holder.AWAY) if seat not in gone]
    if not away:
        return line
    line = line._replace(notice=f"{_names(state, away)} {'are' if away[1:] else 'is'} away.")
    awaited = state.player in away and state.players[state.player].level == PERSON
    if awaited and isinstance(role, HostRole) and not state.ending:
        return line._replace(offers=((Lend(state.player), "LEND THE SEAT"),))
    return line


def _proposed(line: Status, role: Role, table: Table, state: State, proposal: str) -> Status:
    deciding, agreed = table.deciding(proposal, state), table.agreed[proposal]
    awaited = sorted(deciding.difference(agreed))
    what = "call the game" if proposal == CALL else "play again"
    if set(role.own).intersection(agreed):
        notice = f"Waiting for {_names(state, awaited)} to agree to {what}."
        return line._replace(notice=notice, offers=((Agree(proposal, False), "WITHDRAW"),))
    line = line._replace(notice=f"{_names(state, list(agreed))} would like to {what}.")
    if deciding.isdisjoint(role.own):
        return line
    return line._replace(offers=((Agree(proposal, True), "AGREE"), (Agree(proposal, False), "NO")))


def _names(state: State, seats: list[int]) -> str:
    return listed([state.players[seat].name for seat in seats])
