"""Where the host and the guests wait for each other, before the game begins."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ....models import names
from ....models.errors import Illegal
from ....models.risk.state import State
from ....remote import invitation
from ....remote.table import Holder, Table
from ...actions import Action, Cancel, Confirm
from ...focus import cycled
from ...inputs import Input, Key, KeyPress
from ...pages import Tab
from ...text_field import Edit, FieldSnapshot, TextField
from ..pages.form import SIDES, SUBMIT, Focus, FormPage, Row
from .chat import ChatLine
from .roles import GuestRole, HostRole, Role

INVITATION, ADDRESS, HINTS = "invitation", "address", "hints"
NAME, COLOUR, SAY = "name", "colour", "say"


class CopyInvitation(Action):
    """The invitation goes to the clipboard."""


class SendRemark(Action):
    """What has been typed goes to everyone."""


@dataclass(frozen=True)
class AllowHints(Action):
    allowed: bool


@dataclass(frozen=True)
class TurnAway(Action):
    seat: int


@dataclass(frozen=True)
class PickColour(Action):
    colour: str


class HostsPart(NamedTuple):
    invitation: str
    copied: bool
    port: int


class GuestsPart(NamedTuple):
    colour: str
    free: tuple[str, ...]
    settled: bool  # in a seat, with the name and colour that are shown


class LobbySnapshot(NamedTuple):
    start: State | None  # until the host has answered, as is the table
    table: Table | None
    own: tuple[int, ...]
    row: Row
    fields: dict[Row, FieldSnapshot]
    trouble: str
    part: HostsPart | GuestsPart


class LobbyPage(FormPage):
    def __init__(self, tab: Tab, role: Role, row: Row, leave: Callable[[], None]) -> None:
        super().__init__(tab, row)
        self.role = role
        self._leave = leave
        self._chat = ChatLine(tab.services.copy)
        self._fields: dict[Row, TextField] = {SAY: self._chat}

    @abstractmethod
    def _part(self) -> HostsPart | GuestsPart: ...

    def snapshot(self) -> LobbySnapshot:
        role = self.role
        fields = {row: field.snapshot() for row, field in self._fields.items()}
        return LobbySnapshot(
            role.start, role.table, tuple(role.own), self.row, fields, role.trouble, self._part()
        )

    def action_for(self, gesture: Input) -> Action | None:
        field = self._fields.get(self.row)
        if field and (edit := field.action_for(gesture)):
            return edit
        if isinstance(gesture, KeyPress) and gesture.key is Key.ENTER and self.row == SAY:
            return SendRemark()
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        match action:
            case Edit() if self.row in self._fields:
                self._fields[self.row].perform(action)
            case SendRemark():
                self._chat.send(self.role)
            case _:
                super().perform(action)


class HostLobbyPage(LobbyPage):
    role: HostRole

    def __init__(self, tab: Tab, role: HostRole, leave: Callable[[], None], new: bool) -> None:
        """Only a `new` game can't have been told of to anyone."""
        super().__init__(tab, role, INVITATION, leave)
        self._new, self._copied = new, ""
        typed = role.game.keys.address
        self._fields[ADDRESS] = TextField(tab.services.copy, 260, "No address is that long.", typed)

    @property
    def rows(self) -> Sequence[Row]:
        return [
            *self.role.table.held_by(Holder.GUEST, Holder.AWAY),
            INVITATION,
            ADDRESS,
            HINTS,
            SAY,
        ]

    def action_for(self, gesture: Input) -> Action | None:
        match self.row, gesture:
            case int(seat), KeyPress(Key.ENTER | Key.DELETE | Key.BACKSPACE):
                return TurnAway(seat)
            case row, KeyPress(Key.COPY) if row not in self._fields:
                return CopyInvitation()
            case "invitation", KeyPress(Key.ENTER | Key.SPACE):
                return CopyInvitation()
            case "address", KeyPress(Key.ENTER):
                return Focus(INVITATION)
            case "hints", KeyPress(Key.LEFT | Key.RIGHT | Key.SPACE):
                return AllowHints(not self.role.table.hints)
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        game, dialogs = self.role.game, self.tab.services.dialogs
        match action:
            case CopyInvitation():
                self.focus(SUBMIT)
                self.tab.services.copy(game.keys.invitation)
                self._new, self._copied = False, game.keys.invitation
            case AllowHints(allowed):
                self.focus(HINTS)
                game.allow_hints(allowed)
            case TurnAway(seat):
                self._offer_to_turn_away(seat)
            case Confirm():
                self.focus(SUBMIT)
                game.begin()
            case Cancel() if self._new and not any(game.keys.guests):
                self._give_up()
            case Cancel():
                dialogs.ask(
                    "Stop hosting this game?",
                    "If you keep it, Restore Game brings it back with the same invitation, and "
                    "your guests keep their seats.",
                    {"Keep It": self._leave, "Give It Up": self._give_up, "Cancel": None},
                )
            case _:
                super().perform(action)

    def focus(self, row: Row) -> None:
        if self.row == ADDRESS != row:
            self._use_address(self._fields[ADDRESS].text.strip())
        super().focus(row if row in self.rows else SUBMIT)

    def _part(self) -> HostsPart:
        held = self.role.game.keys
        port = invitation.endpoint(held.listen)[1]
        return HostsPart(held.invitation, self._copied == held.invitation, port)

    def _use_address(self, typed: str) -> None:
        """A port may follow the address, or stand alone after its colon."""
        session, port = self.role.session, self._part().port
        if typed.count(":") == 1 or "]:" in typed:
            typed, wanted = invitation.endpoint(typed)
            if wanted != port and any(self.role.game.keys.guests):
                raise Illegal("The port can’t change once a guest has come.")
            session.move_to(wanted)
        session.invite(typed and invitation.address(typed))

    def _offer_to_turn_away(self, seat: int) -> None:
        game = self.role.game
        key = game.keys.guests[seat]

        def turn_away() -> None:
            if game.keys.guests[seat] == key:  # and not someone who has come since
                game.vacate(seat, turn_away=True)
            self.focus(SUBMIT)

        if key:
            self.tab.services.dialogs.ask(
                f"Turn {game.start.players[seat].name} away?",
                "The seat opens again, for anyone else who has the invitation.",
                {"Turn Away": turn_away, "Cancel": None},
                default="Cancel",
            )

    def _give_up(self) -> None:
        self.role.session.party.dismiss_all("The host has given up this game.")
        self._leave()
        self.role.game.discard()


class GuestLobbyPage(LobbyPage):
    role: GuestRole

    def __init__(self, tab: Tab, role: GuestRole, leave: Callable[[], None]) -> None:
        super().__init__(tab, role, NAME, leave)
        usual = tab.services.preferences.choices.name
        self._name = TextField(tab.services.copy, names.LONGEST, names.TOO_LONG, usual)
        self._fields[NAME] = self._name
        self._colour = ""
        self._seat: int | None = None

    @property
    def rows(self) -> Sequence[Row]:
        return [NAME, COLOUR, *[SAY] * bool(self.role.own)]

    def action_for(self, gesture: Input) -> Action | None:
        match self.row, gesture:
            case _, KeyPress(key) if not self.role.table:
                return Cancel() if key is Key.ESCAPE else None
            case "name" | "colour", KeyPress(Key.LEFT | Key.RIGHT as key):
                colour, free, _ = self._part()
                edit = self._name.action_for(gesture) if self.row == NAME else None
                return edit or PickColour(cycled(free, colour, SIDES[key]))
        return super().action_for(gesture)

    def perform(self, action: Action) -> None:
        guest = self.role.guest
        match action:
            case PickColour(colour):
                self._colour = colour
                if self.role.own:
                    self._sit()
            case Confirm():
                self._sit()
            case Cancel() if guest.keys.game:
                self.tab.services.dialogs.ask(
                    "Leave this game?",
                    "If you keep your seat, Restore Game brings you back to it.",
                    {"Keep the Seat": self._leave, "Give It Up": self._give_up, "Cancel": None},
                )
            case Cancel():
                self._give_up()
            case _:
                super().perform(action)

    def follow(self, event: object) -> None:
        table, seat = self.role.table, self.role.guest.seat
        if table and seat is not None and seat != self._seat:
            self._seat, (name, self._colour) = seat, table.players[seat][:2]
            self._name.set("" if name == self._colour else name)
            self.focus(SAY)

    def focus(self, row: Row) -> None:
        super().focus(row if row in self.rows else SUBMIT)

    def _part(self) -> GuestsPart:
        table, seat = self.role.table, self.role.guest.seat
        if not table:
            return GuestsPart("", (), False)
        free, open_seats = table.free_colours(seat), table.held_by(Holder.OPEN)
        offered = [table.players[n].colour for n in ([] if seat is None else [seat]) + open_seats]
        colour = next((each for each in (self._colour, *offered) if each in free), "")
        wanted = names.tidy(self._name.text) or colour, colour
        settled = seat is not None and table.players[seat][:2] == wanted
        return GuestsPart(colour, tuple(free), settled)

    def _sit(self) -> None:
        colour, _, settled = self._part()
        if not settled:
            self.role.guest.ask({"type": "sit", "name": self._name.text, "colour": colour})

    def _give_up(self) -> None:
        self.role.guest.leave()
        self._leave()
