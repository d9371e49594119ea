"""What an order means at this point of the turn, and the move that it makes."""

from ....models.errors import Illegal
from ....models.move import Move
from ....models.risk.client import Client
from ....models.risk.computer import advise
from ....models.risk.mechanics.checks import require_own, require_phase, require_spare
from ....models.risk.moves import (
    Attack,
    Blitz,
    Capital,
    Claim,
    Count,
    Done,
    Occupy,
    Place,
    Shift,
    Stop,
    Trade,
)
from ....models.risk.state import Phase, State
from ....models.risk.titles import title
from ...actions import Action, Cancel, Confirm
from . import actions
from .actions import Amount, Share, armies_in, within
from .selection import (
    FIGHTING,
    PLACING,
    SHIFTING,
    AwaitingYes,
    Idle,
    Onward,
    Selected,
    Selection,
    after_conquest,
    amounts_allowed,
    kept,
    onward,
    proposed_capital,
    source_of,
)


class Orders:
    """Turns a person's orders into moves, and holds the selection and amount between them."""

    def __init__(self, game: Client) -> None:
        self._game = game
        self.selection: Selection = Idle()
        self._amount: Amount = 1
        self._blitzers: set[int] = set()  # the seats whose clicks blitz
        self._stage: object = None
        self.follow()

    @property
    def stage(self) -> tuple[int, int, Phase]:
        """The round, the player and the part of their turn, in which all rolls count as one."""
        state = self._game.view
        return state.round, state.player, Phase.ATTACK if state.phase in FIGHTING else state.phase

    @property
    def source(self) -> int | None:
        return source_of(self.selection)

    @property
    def allowed(self) -> range:
        state = self._game.view
        if state.phase is Phase.AGAIN or (state.phase is Phase.ATTACK and not self.blitzing):
            return range(0)
        return amounts_allowed(state, self.source)

    @property
    def blitzing(self) -> bool:
        """Whether a click on an enemy rolls to the end, rather than once."""
        return self._game.view.player in self._blitzers

    @property
    def onward(self) -> dict[int, Onward]:
        return onward(self._game.view, None if self._amount is Share.ALL else self.amount)

    @property
    def amount(self) -> int:
        """How many a click would place, move, or send on a blitz."""
        return within(self._amount, self.allowed)

    def follow(self) -> None:
        """Keep the selection and the amount sensible as the game moves on."""
        if self.stage != self._stage:
            self._stage, self.selection = self.stage, Idle()
            self._reset_amount()
        self.selection = kept(self.selection, self._game.view)

    def suggest(self, armies: int) -> None:
        """Make this the amount, as when a hint says how many should move in."""
        self._amount = armies

    def propose(self, move: Move[State]) -> None:
        """Hold a move that can't be taken back until the player says yes."""
        self.selection = AwaitingYes(move)

    def answer(self, action: Action) -> bool:
        """Settle a move that awaits a yes. Returns whether that was all that `action` meant."""
        if not isinstance(question := self.selection, AwaitingYes):
            return False
        self.selection = kept(Idle(), self._game.view)
        if isinstance(action, actions.Yes) or (action == Confirm() and proposed_capital(question)):
            self._game.play(question.move)
        return isinstance(action, actions.Yes | actions.No | Confirm | Cancel)

    def obey(self, action: Action) -> None:
        state, play = self._game.view, self._game.play
        match action:
            case actions.Pick(name, amount):
                self._pick(name, amount)
            case actions.FromTo(source, target, amount):
                self._from_to(source, target, amount)
            case actions.BlitzAttack(names, keep):
                self._blitz(names, keep)
            case actions.SetAmount(amount):
                self._set_amount(amount)
            case actions.MoveIn(amount):
                self._move_in(self.amount if amount is None else amount)
            case actions.AdjustAmount(step) if self.allowed:
                self._amount = within(self.amount + step, self.allowed)
            case actions.PlaceForMe() if state.phase is Phase.CLAIM:
                play(advise("normal", state).move)
            case actions.TradeBest():
                play(Trade.best(state, spare_wild=True))
            case actions.TradeThese(names):
                play(Trade(*names))
            case actions.Finish() if state.phase in SHIFTING:
                play(Done())
            case actions.Finish() | actions.EndAttack():
                play(Count())
            case actions.Yes() | actions.No() if state.phase is not Phase.AGAIN:
                raise Illegal("Nothing is waiting for a yes or a no.")
            case actions.Yes() | Confirm():
                self._take_offer()
            case actions.No() | Cancel():
                self._cancel()

    def front(self, names: tuple[str, ...]) -> tuple[str, str]:
        """The two territories meant: as named, or from the selected one, or as in the last roll."""
        state = self._game.view
        require_phase(state, *FIGHTING)
        if not names and state.battle and state.phase is Phase.AGAIN:
            names = (state.board.names[state.battle.target],)
        if len(names) == 1 and self.source is not None:
            names = (state.board.names[self.source], *names)
        if len(names) != 2:
            raise Illegal("Name both territories, or pick yours first.")
        return names[0], names[1]

    def _take_offer(self) -> None:
        """Do what the prompt offers for Enter."""
        state = self._game.view
        if state.phase in SHIFTING:
            self._game.play(Done())
        elif state.phase is Phase.TRADE:
            self.obey(actions.TradeBest())
        elif state.phase is Phase.MOVE_IN:
            self._move_in(self.amount)
        elif state.phase is Phase.AGAIN:
            self._fight(Attack(*self.front(())))

    def _cancel(self) -> None:
        if self._game.view.phase is Phase.AGAIN:
            self._game.play(Stop())
        self.selection = Idle()

    def _pick(self, name: str, amount: Amount | None) -> None:
        state = self._game.view
        land = state.board.find(name)
        if state.phase is Phase.CLAIM:
            self._game.play(Claim(name))
        elif state.phase is Phase.CAPITAL:
            require_own(state, name)
            self.propose(Capital(name))
        elif state.phase in PLACING:
            room = max(1, state.room(land))
            most = min(state.reserve, room)
            armies = min(self.amount, room) if amount is None else armies_in(amount, most)
            self._game.play(Place(name, armies))
        elif state.phase is Phase.MOVE_IN:
            self._move_on(land, amount, self.blitzing)
        elif land == self.source:
            self._cancel()
        elif self.source is None or (
            state.phase in FIGHTING and state.owners[land] == state.player
        ):
            self._select(name)
        elif state.phase in FIGHTING and self.blitzing:
            self._blitz((name,), None if amount is None else self._left_by(self.source, amount))
        else:
            self._from_to(state.board.names[self.source], name, amount)

    def _select(self, name: str) -> None:
        state = self._game.view
        require_phase(state, *FIGHTING, *SHIFTING)
        land = require_own(state, name)
        require_spare(state, land)
        if state.phase in FIGHTING and not state.enemies(land):
            raise Illegal(f"{title(state.board, name)} touches no enemy.")
        self._cancel()
        self.selection = Selected(land)
        if state.phase in FIGHTING:
            self._reset_amount()

    def _from_to(self, source: str, target: str, amount: Amount | None) -> None:
        state = self._game.view
        if state.phase in SHIFTING:
            spare = state.armies[state.board.find(source)] - 1
            usual = min(spare, armies_in(self._amount, spare))
            armies = usual if amount is None else armies_in(amount, spare)
            self._game.play(Shift(source, target, armies))
            self.selection = Idle()
        elif amount is None:
            self._fight(Attack(source, target))
        else:
            require_phase(state, *FIGHTING)
            raise Illegal("An attack takes no number, but BLITZ does: how many to keep.")

    def _blitz(self, names: tuple[str, ...], keep: Amount | None) -> None:
        state = self._game.view
        if not names and state.phase in (Phase.ATTACK, Phase.MOVE_IN):
            self._switch_blitzing(keep)
        elif len(names) == 1 and state.phase is Phase.MOVE_IN:
            self._move_on(state.board.find(names[0]), None, blitz=True, keep=keep)
        else:
            source, target = self.front(names)
            land = state.board.find(source)
            if keep is None:
                keep = (
                    self._left_by(land, self.amount) if self.allowed and land == self.source else 1
                )
            self._fight(Blitz(source, target, armies_in(keep, state.armies[land])))

    def _switch_blitzing(self, keep: Amount | None) -> None:
        state = self._game.view
        if keep is None:
            self._blitzers ^= {state.player}
        elif self.source is None or state.phase is not Phase.ATTACK:
            raise Illegal("Name both territories, or pick yours first.")
        else:
            self._blitzers.add(state.player)
            armies = state.armies[self.source]
            self._amount = armies - armies_in(keep, armies)

    def _left_by(self, land: int, amount: Amount) -> int:
        """The armies that stay on `land` when so many go on a blitz."""
        armies = self._game.view.armies[land]
        return armies - within(amount, range(1, armies))

    def _fight(self, move: Attack | Blitz) -> None:
        self._game.play(move)
        self._reset_amount()
        self._game.then(self._pick_the_stronger)

    def _set_amount(self, amount: Amount) -> None:
        if not self.allowed and self._game.view.phase in FIGHTING:
            raise Illegal("There are no armies to place or move now.")
        self._amount = amount

    def _reset_amount(self) -> None:
        one_by_one = self._game.view.phase in (*PLACING, Phase.ARRANGE)
        self._amount = 1 if one_by_one else Share.ALL

    def _move_on(
        self, land: int, amount: Amount | None, blitz: bool, keep: Amount | None = None
    ) -> None:
        """After a conquest, the armies go to `land` if it is one of the two, or else attack it."""
        state = self._game.view
        assert state.battle
        if land in state.battle[:2]:
            staying = land == state.battle.source and self._amount is Share.ALL
            usual = self.allowed[0] if staying else self.amount
            self._move_in(usual if amount is None else amount)
            return
        ways = self.onward if amount is None else onward(state, self._moving_in(amount))
        if land not in ways:
            raise Illegal("Move your armies in first, or pick an enemy that they could attack.")
        front = state.board.names[ways[land].source], state.board.names[land]
        left = armies_in(keep or 1, ways[land].armies)

        def attack() -> None:
            if self._game.view.phase is Phase.ATTACK:  # unless that won, or cards must be traded
                self._fight(Blitz(*front, left) if blitz else Attack(*front))

        self._move_in(ways[land].moving_in)
        self._game.then(attack)

    def _moving_in(self, amount: Amount) -> int:
        return amount if isinstance(amount, int) else within(amount, self.allowed)

    def _move_in(self, amount: Amount) -> None:
        self._game.play(Occupy(self._moving_in(amount)))
        self._game.then(self._pick_the_stronger)

    def _pick_the_stronger(self) -> None:
        state = self._game.view
        battle = state.battle
        if battle and state.phase is Phase.ATTACK and state.owners[battle.target] == state.player:
            self.selection = after_conquest(state, battle.source, battle.target)
