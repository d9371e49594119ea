"""What an order means at this point of the turn, and the move that it makes."""

from ....models.errors import Illegal
from ....models.move import Move
from ....models.risk.analysis.deployment import placements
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
from ...actions import Action, Cancel, Confirm
from . import actions
from .actions import Amount, Share, armies_in, within
from .selection import (
    FIGHTING,
    PLACING,
    SHIFTING,
    AimingBlitz,
    AwaitingYes,
    Idle,
    Selected,
    Selection,
    amounts_allowed,
    kept,
    proposed_capital,
    source_of,
    worth_a_click,
)


class Orders:
    """Turns a person's orders into moves, and holds the selection and amount between them."""

    def __init__(self, game: Client) -> None:
        self._game = game
        self.selection: Selection = Idle()
        self._amount: Amount = 1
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
        return amounts_allowed(self._game.view, self.source)

    @property
    def amount(self) -> int:
        """How many a click would place or move, or a blitz keep."""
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
            case actions.AdjustAmount(step) if self.allowed:
                self._amount = within(self.amount + step, self.allowed)
            case actions.PlaceForMe() if state.phase is Phase.CLAIM:
                play(advise("normal", state).move)
            case actions.PlaceForMe():
                if state.phase not in PLACING:
                    raise Illegal("There are no armies to place now.")
                for move in placements(state):
                    play(move)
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
            self._game.play(Attack(*self.front(())))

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
        elif state.phase is Phase.MOVE_IN and land in worth_a_click(state, self.source):
            self._move_in(self.amount if amount is None else amount)
        elif land == self.source and state.phase is not Phase.MOVE_IN:
            self._cancel()
        elif self.source is None or (
            state.phase in FIGHTING and state.owners[land] == state.player
        ):
            self._select(name)
        else:
            self._from_to(state.board.names[self.source], name, amount)

    def _select(self, name: str) -> None:
        state = self._game.view
        require_phase(state, *FIGHTING, *SHIFTING)
        land = require_own(state, name)
        require_spare(state, land)
        if state.phase in FIGHTING and not state.enemies(land):
            raise Illegal(f"{name} touches no enemy.")
        blitzing = isinstance(self.selection, AimingBlitz)
        self._cancel()
        self.selection = AimingBlitz(land) if blitzing else Selected(land)

    def _from_to(self, source: str, target: str, amount: Amount | None) -> None:
        state = self._game.view
        if state.phase in SHIFTING:
            spare = state.armies[state.board.find(source)] - 1
            usual = min(spare, armies_in(self._amount, spare))
            armies = usual if amount is None else armies_in(amount, spare)
            self._game.play(Shift(source, target, armies))
            self.selection = Idle()
        elif isinstance(self.selection, AimingBlitz):
            self._blitz((source, target), amount)
        elif amount is None:
            self._game.play(Attack(source, target))
        else:
            require_phase(state, *FIGHTING)
            raise Illegal("An attack takes no number, but BLITZ does: how many to keep.")

    def _blitz(self, names: tuple[str, ...], keep: Amount | None) -> None:
        state, selected = self._game.view, self.source
        if not names and state.phase is Phase.ATTACK and selected is not None:
            aiming = isinstance(self.selection, AimingBlitz)
            self.selection = Selected(selected) if aiming else AimingBlitz(selected)
            self._amount = keep or self._amount
            return
        source, target = self.front(names)
        land = state.board.find(source)
        usual = self.amount if land == selected else 1
        armies = usual if keep is None else armies_in(keep, state.armies[land])
        self._game.play(Blitz(source, target, armies))
        if isinstance(self.selection, AimingBlitz):
            self.selection = Selected(self.selection.source)
        self._reset_amount()

    def _set_amount(self, amount: Amount) -> None:
        if self._game.view.phase is Phase.MOVE_IN:
            self._move_in(amount)
        elif self._game.view.phase in FIGHTING and self.source is None:
            raise Illegal("There are no armies to place or move now.")
        else:
            self._amount = amount

    def _reset_amount(self) -> None:
        self._amount = Share.ALL if self._game.view.phase in (Phase.MOVE_IN, Phase.FORTIFY) else 1

    def _move_in(self, amount: Amount) -> None:
        battle = self._game.view.battle
        assert battle
        self._game.play(Occupy(amount if isinstance(amount, int) else within(amount, self.allowed)))
        state = self._game.view
        if state.phase is Phase.ATTACK and state.can_attack_from(battle.target):
            self.selection = Selected(battle.target)  # most conquerors press on
