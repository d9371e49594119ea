"""A hosted game, from its lobby to its rematch. A seat of None is the host's own screen."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from ..models.chance import Chance
from ..models.data import Data
from ..models.errors import Illegal, Refusal
from ..models.names import tidy
from ..models.observable import Event, Observable
from ..models.risk.events import Ended, Rolled, TurnBegan
from ..models.risk.game import Risk
from ..models.risk.mechanics.turns import deadlock
from ..models.risk.moves import Call, Seat
from ..models.risk.players import PERSON, Player
from ..models.risk.state import State, replaced
from ..storage import autosaves, files, keys, saves
from ..storage.keys import HostKeys
from .chat import Chat
from .hosted_referee import HostedReferee
from .protocol import LONGEST_REMARK, SETUP_KEYS
from .table import CALL, PROPOSALS, REMATCH, Holder, Remark, Table

FULL = "The game is full. Ask the host for a seat, or join from the machine that you joined from."


class HostedGame(Observable):
    """Observers hear of each move, and may read `table` again at any time."""

    def __init__(self, game: Risk, held: HostKeys) -> None:
        super().__init__()
        self.keys = held
        self.guests = [seat for seat, key in enumerate(held.guests) if key is not None]
        self.present: set[int] = set()
        self.referee: HostedReferee | None = None  # once the game has begun
        self.revision = 0  # counts moves and undos alike, so that it names one position only
        self.revisions = Counter[int]()  # likewise by guest, but only those that they noticed
        self._agreed: dict[str, set[int]] = {proposal: set() for proposal in PROPOSALS}
        self._rolled = False  # since anyone last agreed to a call
        self._chat = Chat(game.start, held.chat)
        self._stored: tuple[object, HostKeys | None] = None, None
        self._take(game)
        if game.moves:
            self._begin()

    @property
    def start(self) -> State:
        return self._game.start

    @property
    def public(self) -> State:
        return self.referee.latest(None)[0] if self.referee else self.start

    @property
    def own(self) -> list[int]:
        """The seats of the people at the host's machine."""
        return [seat for seat in self.start.seats if self._holder(seat) is Holder.HOST]

    @property
    def spectator(self) -> int | None:
        """The seat by whose sight the computers are paced. Enemies have only an onlooker's."""
        return min(self.start.common_side([*self.guests, *self.own]), default=None)

    @property
    def setup(self) -> Data:
        return {key: value for key, value in self._game.setup.items() if key in SETUP_KEYS}

    def table(self, seat: int | None) -> Table:
        """As that seat may know it."""
        agreed = {proposal: tuple(sorted(seats)) for proposal, seats in self._agreed.items()}
        holders = tuple(map(self._holder, self.start.seats))
        table = Table(self.start.players, holders, self.keys.hints, agreed, ())
        if seat is None or seat in self.guests:
            marks = self.referee.latest(seat)[0].marks if self.referee else ()
            named = tuple((each.seat, self.start.board.names[each.land]) for each in marks)
            table = table._replace(chat=self._chat.heard_by(self._screen(seat)), marks=named)
        return table

    def store(self) -> None:
        """Write whatever has changed, or raise a `Refusal`."""
        untold = bool(self.public.ending and self.uninformed)
        moment, path = (self._game, self.revision, untold), Path(self.keys.save)
        if self._stored[0] != moment:
            data = saves.snapshot(self._game)
            if untold:  # so that Continue offers it, for as long as a guest may be waiting
                data["summary"] |= {"over": False}
                data["summary"]["progress"] += "; a guest has yet to hear"
            files.keep(path, saves.encode(data))
            files.settle(path.parent)
            self._stored = moment, self._stored[1]
        if self._stored[1] != self.keys:
            keys.store(self.keys)
            files.settle(keys.folder())
            self._stored = moment, self.keys

    def discard(self) -> None:
        """Give up a game that has not begun."""
        with suppress(Refusal):
            files.delete(Path(self.keys.save))
            keys.delete(self.keys.id)

    # In the lobby.

    def seat_of(self, key: str) -> int | None:
        return self.keys.guests.index(key) if key and key in self.keys.guests else None

    @property
    def full(self) -> bool:
        return "" not in self.keys.guests

    def sit(self, key: str, name: str, colour: str) -> None:
        """Give a guest a seat, or change their name and colour. Either may be left empty."""
        self._require_lobby()
        if (seat := self.seat_of(key)) is None and self.full:
            raise Illegal(FULL)
        seat = self.keys.guests.index("") if seat is None else seat
        players = self.start.players
        own, colour = players[seat].colour, colour or players[seat].colour
        if colour not in self.table(None).free_colours(seat):
            raise Illegal("That colour is not free. Choose another.")
        others = tuple(Player(own, own) if each.colour == colour else each for each in players)
        name = tidy(name) or colour
        rivals = others[:seat] + others[seat + 1 :]
        if name.casefold() in (each.name.casefold() for each in rivals):
            raise Illegal(f"Another player is called {name}. Choose another name.")
        self._reseat(replaced(others, seat, Player(name, colour)), seat, key)

    def vacate(self, seat: int, turn_away: bool = False) -> None:
        self._require_lobby()
        if key := self.keys.guests[seat]:
            players = self.start.players
            taken = {each.name.casefold() for each in players}
            name, colour = players[seat][:2]
            name = name if colour.casefold() in taken else colour
            self._reseat(replaced(players, seat, Player(name, colour)), seat, "")
            self.present.discard(seat)
            barred = (*self.keys.turned_away, *[key] * turn_away)
            self.keys = self.keys._replace(turned_away=barred[-100:])

    def allow_hints(self, allowed: bool) -> None:
        self._require_lobby()
        self.keys = self.keys._replace(hints=allowed)

    def begin(self) -> None:
        self._require_lobby()
        if not self.full:
            raise Illegal("A seat is still open. The game can start when every guest has come.")
        self._begin()

    # At any time.

    def say(self, seat: int | None, text: str, allied: bool = False) -> None:
        """To everyone, or if `allied` to the speaker's side alone."""
        if allied and not self._chat.has_allies(self._screen(seat)):
            raise Illegal("You have no allies to tell in private.")
        if len(text := tidy(text)) > LONGEST_REMARK:
            raise Illegal(f"A line of chat has at most {LONGEST_REMARK} characters.")
        name, colour = ("Host", "") if seat is None else self.start.players[seat][:2]
        if text:
            self._chat.add(Remark(0, name, colour, text, allied), self._screen(seat))
            self.keys = self.keys._replace(chat=self._chat.to_data())

    def agree(self, seat: int | None, proposal: str, yes: bool = True) -> None:
        """One no ends a proposal. So does a roll of the dice, after which it is another bargain."""
        state, deciding = self.public, self.table(None).deciding(proposal, self.public)
        seats = deciding.intersection(self.own if seat is None else [seat])
        if proposal == CALL and (not state.round or state.ending):
            raise Illegal("A game can be called only while the war is on.")
        if proposal == REMATCH and not state.ending:
            raise Illegal("A rematch can begin when this game is over.")
        if deciding and not seats:
            raise Illegal("That is for those who are playing to decide.")
        if proposal == CALL and self._rolled:
            self._agreed[CALL], self._rolled = set(), False
        self._agreed[proposal] = self._agreed[proposal] | seats if yes else set()
        agreed = yes and deciding <= self._agreed[proposal]
        if proposal == REMATCH and agreed:
            self._rematch()
        elif proposal == CALL and (agreed or (yes and deadlock(state))):
            assert self.referee
            self.referee.submit(None, Call())

    def note_away(self, seat: int) -> None:
        """A rematch begins only with everyone there to see it."""
        self.present.discard(seat)
        self._agreed[REMATCH].discard(seat)

    def give_back_seats(self) -> None:
        """To guests who have returned, if a computer was standing in."""
        for seat in self.present:
            state = self.public
            lent = state.players[seat].level != PERSON and seat not in state.resigned
            if self.referee and lent and not state.ending:
                self.referee.submit(None, Seat(seat + 1, PERSON))

    def note_informed(self, seat: int) -> None:
        if self.public.ending and seat not in self.keys.informed:
            self.keys = self.keys._replace(informed=(*self.keys.informed, seat))

    @property
    def uninformed(self) -> list[int]:
        """The guests who have yet to hear how the game ended, and may care."""
        told = self.keys.informed + self.public.resigned
        return [seat for seat in self.guests if seat not in told]

    def _screen(self, seat: int | None) -> list[int]:
        """The seats that share a screen with this one."""
        return [seat] if seat is not None and seat in self.guests else self.own

    def _holder(self, seat: int) -> Holder:
        if (key := self.keys.guests[seat]) is None:
            return Holder.HOST if self.start.players[seat].level == PERSON else Holder.COMPUTER
        return Holder.GUEST if seat in self.present else Holder.AWAY if key else Holder.OPEN

    def _require_lobby(self) -> None:
        if self.referee:
            raise Illegal("The game has begun.")

    def _reseat(self, players: Sequence[Player], seat: int, key: str) -> None:
        game = Risk(self.start.board, self.start.rules, players, Chance(0))
        game.id = self._game.id
        self._take(game)
        self.keys = self.keys._replace(guests=replaced(self.keys.guests, seat, key))

    def _take(self, game: Risk) -> None:
        self._game = game
        game.remote = self.keys.id
        if not game.id:
            game.id = os.urandom(8).hex()
            self.keys = self.keys._replace(save=str(autosaves.new_path(game.name)))
        informed = self.keys.informed if game.over and game.id == self.keys.game else ()
        self.keys = self.keys._replace(game=game.id, informed=informed)

    def _begin(self) -> None:
        self.referee = HostedReferee(self._game, self.guests, self.present)
        self._game.observe(self._follow)
        self.referee.observe(self._follow_in_public)
        for seat in self.guests:
            self.referee.observe(partial(self._follow_as, seat), partial(int, seat))
        self.revision += 1
        self.revisions.update(self.guests)

    def _rematch(self) -> None:
        self.store()
        self._agreed[REMATCH] = set()
        self._take(self._game.again(Chance(0)))
        self._begin()

    def _follow(self, event: Event) -> None:
        self.revision += 1
        self._rolled |= isinstance(event, Rolled)
        self.notify()

    def _follow_as(self, seat: int, _: Event) -> None:
        self.revisions[seat] += 1

    def _follow_in_public(self, event: Event) -> None:
        """A roll in fog is secret, so the proposal that it ended is shown until the turn ends."""
        turned = isinstance(event, TurnBegan) and self.start.rules.has_fog
        if turned or isinstance(event, Rolled | Ended):
            self._agreed[CALL] = set()
