"""Keeps a tab in step with the game that it hosts or has joined."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from ....models.errors import Illegal, Refusal
from ....models.observable import Event
from ....models.risk.client import Client, SeatsReferee
from ....models.risk.game import Risk
from ....models.risk.moves import Seat
from ....models.risk.players import STAND_IN
from ....models.risk.referee import Referee
from ....models.words import counted, sentence
from ....remote.guest import Declined, HistoryChanged, recall
from ....remote.hosted_game import HostedGame
from ....remote.invitation import WAYS, Invitation
from ....storage import autosaves, files, keys, saves
from ....storage.guest_store import GuestStore
from ...controller import Controller
from ...services import Timer
from ..board.page import BoardPage
from ..pages.ending import ResultPage
from .chat import ChatPage
from .join import JoinPage
from .lobby import GuestLobbyPage, HostLobbyPage, LobbyPage
from .roles import GuestRole, HostRole, RemoteClient, Role
from .status import Agree, ExplainLink, Lend, OpenChat, Status, StatusAction, status

_POLL_SECONDS, _QUICK_POLL_SECONDS = 0.01, 0.002
_QUICK_POLLS = 1_500  # after anything happens, since moves come in runs
_CALL_SECONDS = 0.3  # so that a go which is taken for the player does not ring


class RemarkHeard(Event):
    """Someone has said something in the chat."""


class RemotePlay:
    """The link stays up while the lobby, the board or the result is among the tab's pages."""

    def __init__(self, tab: Controller[Risk]) -> None:
        self.role: Role | None = None
        self._tab = tab
        self._poller, self._soon, self._caller = (Timer(tab.services) for _ in range(3))
        self._client: RemoteClient | None = None
        self._referee: SeatsReferee | None = None
        self._events: list[Event] = []  # a guest's, which wait until its state is whole
        self._shown: object = None
        self._heard: int | None = None
        self._left_at: int | None = None  # the position at which a guest last lost its link
        self._called = False
        self._quick_polls = 0
        tab.observe(self._exchange_soon)

    @property
    def status(self) -> Status | None:
        return status(self.role, self._client.view) if self.role and self._client else None

    @property
    def proposal(self) -> str:
        """The one that is waiting for everyone's agreement, if any."""
        table = self.role and self.role.table
        return next((each for each, seats in table.agreed.items() if seats), "") if table else ""

    def host(self, game: Risk, guests: Collection[int]) -> None:
        from ....remote.sessions import Hosting  # only now, since ZeroMQ would slow the launch

        self.leave()
        self._enter(HostRole(Hosting.new(game, guests, window=True)), new=True)

    def join(self, invitation: Invitation) -> None:
        from ....remote.sessions import Joining

        self.leave()
        role = GuestRole(Joining.new(invitation, window=True))
        role.guest.observe(self._events.append)
        self._enter(role)

    def restore(self, game: Risk) -> None:
        """Whichever save of a game is opened, it goes on from its last move."""
        try:
            if game.hosted:
                self._resume(game)
            else:
                self._rejoin(game)
        except Refusal as refusal:
            self._tab.services.dialogs.inform("The game can’t go on.", sentence(refusal), True)

    def leave(self) -> None:
        """Close the link, and the game's pages."""
        if self.role:
            self.close()
            self._call(False)
            self._client = self._referee = self._heard = self._left_at = None
            self._events.clear()
            self._tab.put(None, None)

    def close(self) -> None:
        for timer in self._poller, self._soon, self._caller:
            timer.stop()
        role, self.role = self.role, None
        if role:
            role.session.close()

    def perform(self, action: StatusAction) -> None:
        role, dialogs = self.role, self._tab.services.dialogs
        match action:
            case OpenChat() if role and not isinstance(self._tab.pages.top, ChatPage):
                self._tab.pages.push(ChatPage(self._tab, role))
            case Agree(proposal, yes) if role:
                role.agree(proposal, yes)
            case Lend(seat) if self._client:
                name = self._client.view.players[seat].name
                dialogs.ask(
                    f"Lend {name}’s seat to a computer?",
                    f"The {STAND_IN} computer plays until {name} comes back. A win in that seat "
                    "then counts in nobody’s record.",
                    {"Lend": partial(self._client.play, Seat(seat + 1, STAND_IN)), "Wait": None},
                )
            case ExplainLink() if isinstance(role, GuestRole) and role.session.unreachable:
                advice = "Your seat is kept, and the game goes on here when the host is back."
                tried = role.session.unreachable
                dialogs.inform("There is no link to the host.", f"{tried} {advice}")
            case ExplainLink() if role:
                dialogs.inform("The game is held up.", role.trouble)

    def decline(self) -> None:
        if self.role and self.proposal:
            self.role.agree(self.proposal, False)

    def copy_invitation(self) -> None:
        if self.role:
            self._tab.services.copy(self.role.invitation)
            self._tab.services.dialogs.note("The invitation is on the clipboard.", brief=True)

    def _exchange_soon(self, _: Event) -> None:
        """Whatever the player has changed is stored and sent before it is painted."""
        if self.role:
            self._soon.start(0, self._exchange)
            self._quick_polls = _QUICK_POLLS

    def _exchange(self) -> None:
        if self.role:
            self.role.session.poll(0)
            self._follow()

    def _resume(self, game: Risk) -> None:
        from ....remote.sessions import Hosting

        try:
            held = keys.host_keys(game.remote)
        except Refusal as refusal:
            self._show_stored(game, f"It can go on only where it was hosted: {refusal}")
            return
        if game.id != held.game:
            self._show_stored(game, "A rematch has taken its place")
            return
        path = Path(held.save)
        if not files.exists(path):  # the user folder may have moved
            path = autosaves.folder() / path.name
        latest = saves.restore(path) if files.exists(path) else game
        if not (isinstance(latest, Risk) and (latest.id, latest.remote) == (game.id, game.remote)):
            raise Refusal(f"{path} holds another game now")
        if latest.over and not (ended := HostedGame(latest, held)).uninformed:
            self._tab.put(None, Client(Referee(latest), ended.guests))
        else:
            self._enter(HostRole(Hosting.resume(latest, path, window=True)))

    def _rejoin(self, game: Risk) -> None:
        client = stored_client(game)
        if client and client.over:
            self._tab.put(None, client)
        else:
            self.join(Invitation.read(keys.guest_keys(game.remote).invitation))

    def _show_stored(self, game: Risk, why: str) -> None:
        """To play on here would show the others' secrets, or make their moves."""
        if game.over:
            self._tab.put(None, stored_client(game))
        else:
            raise Refusal(f"{why}. Replay, in Restore Game, shows what all could see of it")

    def _enter(self, role: Role, new: bool = False) -> None:
        self._tab.put(None, None)
        self.role = role
        self._show(role, new)
        self._poller.start(0, self._poll)
        self._tab.refresh()

    def _show(self, role: Role, new: bool = False) -> None:
        self._referee = referee = role.referee
        self._client = RemoteClient(role, referee) if referee else None
        self._tab.put(None, self._client)
        if isinstance(role, HostRole) and not referee:
            self._tab.pages.push(HostLobbyPage(self._tab, role, self.leave, new))
        elif isinstance(role, GuestRole) and not referee:
            self._tab.pages.push(GuestLobbyPage(self._tab, role, self.leave))
        self._shown = None

    def _poll(self) -> None:
        self._quick_polls = max(0, self._quick_polls - 1)
        self._poller.start(_QUICK_POLL_SECONDS if self._quick_polls else _POLL_SECONDS, self._poll)
        if self.role and self.role.session.due:
            self._exchange()

    def _follow(self) -> None:
        role, tab = self.role, self._tab
        if not role:
            return
        if not any(isinstance(page, LobbyPage | BoardPage | ResultPage) for page in tab.pages):
            self.leave()
            return
        if isinstance(role, GuestRole) and not self._follow_guest(role):
            return
        if role.referee is not self._referee and not (role.referee and role.busy):
            self._show(role)
        table, client = role.table, self._client
        while client and client.waiting and not client.busy:
            tab.do(client.waiting.pop(0))
        if table:
            heard, self._heard = self._heard, table.chat[-1].number if table.chat else 0
            if heard is not None and heard < self._heard:
                tab.notify(RemarkHeard())
        wanted = client and not client.over and client.viewer == client.view.player
        self._call(bool(wanted) and not role.trouble)
        shown = table, role.trouble, role.busy, client and (client.why_no_undo, client.seen.marks)
        if self._shown != shown:
            self._shown = shown
            tab.refresh()

    def _follow_guest(self, role: GuestRole) -> bool:
        """Returns whether it is still in the game."""
        guest, tab, dialogs = role.guest, self._tab, self._tab.services.dialogs
        unreachable = not guest.keys.game and role.session.unreachable
        why = guest.farewell or (unreachable and f"{unreachable} {WAYS}")
        if why and not self._client:
            self.leave()
            tab.pages.push(JoinPage(tab, self.join, guest.keys.invitation, why))
            tab.refresh()
            return False
        events, self._events[:] = list(self._events), []
        for event in events:
            if isinstance(event, Declined):
                if self._client:
                    self._client.waiting.clear()
                tab.refuse(event.reason)
            elif isinstance(event, HistoryChanged):
                self._show(role)
                dialogs.inform("The game’s history has changed.", str(event), caution=True)
        if not guest.in_step and self._client:
            self._client.waiting.clear()
            self._left_at = self._client.length if self._left_at is None else self._left_at
        elif self._client and self._left_at is not None:
            missed, self._left_at = self._client.length - self._left_at, None
            if missed > 0:
                dialogs.note(f"You missed {counted(missed, 'move')}. LOG has them all.", brief=True)
        return True

    def _call(self, wanted: bool) -> None:
        if wanted and not self._called:
            self._caller.start(_CALL_SECONDS, partial(self._tab.services.call_player, True))
        elif self._called and not wanted:
            self._caller.stop()
            self._tab.services.call_player(False)
        self._called = wanted


def stored_client(game: Risk) -> Client | None:
    """What a save may show with no link: what a guest was told, or else what all could see."""
    if game.hosted:
        return Client(Referee(game), game.start.seats) if game.moves else None
    recalled = recall(GuestStore(game.id), _refuse)
    if not recalled or not recalled.game.length:
        return None
    seat = recalled.game.seat
    return Client(recalled.game, [each for each in game.start.seats if each != seat])


def _refuse(_: object) -> None:
    raise Illegal("This game is over.")
