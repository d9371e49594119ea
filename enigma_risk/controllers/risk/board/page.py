"""The page on which a game is played."""

from contextlib import suppress
from typing import ClassVar

from ....models.errors import Illegal, Refusal
from ....models.observable import Event
from ....models.risk.client import Client
from ....models.risk.events import CapitalPicked
from ....models.risk.mechanics.checks import require_attack
from ....models.risk.moves import Call, Place
from ....models.risk.state import Phase
from ...actions import Action, Cancel, Confirm, Repeat, RunCommand
from ...inputs import Click, Input, Key, KeyPress, Scroll
from ...pages import ONWARD_KEYS, Keys, Page, Tab
from ...text_field import Edit
from ..pages.command_list import CommandListPage
from ..pages.ending import ResultPage
from ..pages.log import LogPage, ShowLog
from ..pages.seats import SeatsPage
from . import actions, computer_turns, grammar
from .actions import Share
from .answers import Answer, Hint, Odds, continent, hint
from .cards_page import CardsPage
from .command_line import CommandLine, EnterLine
from .computer_turns import ComputerTurns, PaceAction
from .defeat import Defeats
from .hand import HandControl
from .orders import Orders
from .recap import CloseRecap, TurnRecap
from .selection import FIGHTING, PLACING, AwaitingYes, example, worth_a_click
from .snapshot import BoardSnapshot, Front

_KEEP_THE_LINE = Edit | PaceAction | actions.AdjustAmount | actions.TurnCards


class BoardPage(Page):
    """Takes a person's orders, and lets the computers play in between."""

    allows_undo = True
    keys: ClassVar[Keys] = {
        Key.ENTER: Confirm(),
        Key.ESCAPE: Cancel(),
        Key.LEFT: actions.AdjustAmount(-1),
        Key.RIGHT: actions.AdjustAmount(1),
        Key.PAGE_DOWN: actions.AdjustAmount(-10),
        Key.PAGE_UP: actions.AdjustAmount(10),
        Key.TAB: actions.TurnCards(),
        "*": actions.TradeBest(),
    }

    def __init__(self, tab: Tab, game: Client, computers: ComputerTurns) -> None:
        super().__init__(tab)
        self._game = game
        self._computers = computers
        self._orders = Orders(game)
        self._line = CommandLine(tab.services.copy)
        self._hand = HandControl(game)
        self._viewer = game.viewer
        self._answer: Answer = None
        self._recap = TurnRecap(game)
        self._defeats = Defeats(tab, game, computers)
        self.on_close.callback(computers.stop)

    @property
    def mode(self) -> object:
        return self._orders.stage, self._orders.selection

    def snapshot(self) -> BoardSnapshot:
        game, orders = self._game, self._orders
        seen = game.seen
        computer = game.computers_turn
        lit = [] if computer else worth_a_click(seen, orders.source)
        named, typed_attack = self._typed()
        return BoardSnapshot(
            state=seen,
            events=tuple(game.events),
            shared=game.shared,
            hand=self._hand.snapshot(),
            computers=self._computers.snapshot() if computer else None,
            selection=orders.selection,
            lit=tuple(lit),
            example=example(seen, lit) if orders.source is None else (),
            allowed=range(0) if computer or self._asking else orders.allowed,
            amount=orders.amount,
            line=self._line.snapshot(),
            named=named,
            typed_attack=typed_attack,
            answer=self._answer,
            recap=self._recap.shown,
        )

    def action_for(self, gesture: Input) -> Action | None:
        typed = self._line.text.strip()
        match gesture:
            case KeyPress(key) if self._game.over:
                return ONWARD_KEYS.get(key)
            case KeyPress(key) if self._keys_set_the_pace and key in computer_turns.KEYS:
                return computer_turns.KEYS[key]
            case KeyPress(Key.ENTER) if self._line.text:
                return EnterLine()
            case KeyPress("*") if not typed:
                return self.keys["*"]
            case Click(actions.Pick(name), right=False) if typed.isdecimal():
                return grammar.parse(f"{name} {typed}")
            case Click(actions.Pick(name), right=False) if self._hinted_place(name):
                return EnterLine()
            case Click(actions.Pick(name), right=True):
                fighting = self._game.view.phase in FIGHTING
                return actions.BlitzAttack((name,)) if fighting else actions.Pick(name, Share.ALL)
            case Click(right=True):
                return Cancel()
            case Scroll(down=down) if down and not self._game.computers_turn:
                return actions.AdjustAmount(-down)
        return self._line.action_for(gesture) or super().action_for(gesture)

    def repeat(self, action: Action) -> Repeat:
        phase = self._game.view.phase
        if isinstance(action, actions.Pick) and phase in PLACING + FIGHTING:
            return Repeat.ALWAYS if phase in PLACING else Repeat.IN_A_RUN
        return action.repeat

    def perform(self, action: Action) -> None:
        self._recap.close()
        last = self._answer
        self._answer = last if isinstance(action, Edit) and not isinstance(last, Hint) else None
        if isinstance(action, EnterLine):
            action = self._parse(self._line.enter())
        elif isinstance(last, Hint) and not isinstance(action, Edit):
            self._line.clear()
        if not isinstance(action, _KEEP_THE_LINE):
            self._line.clear()
        game, pages = self._game, self.tab.pages
        match action:
            case Confirm() if game.over:
                pages.replace(ResultPage(self.tab, game))
            case ShowLog():
                pages.push(LogPage(self.tab, game))
            case _ if game.over or isinstance(action, CloseRecap):
                pass
            case Edit():
                self._line.perform(action)
            case PaceAction():
                self._computers.perform(action)
            case RunCommand(name):
                self.tab.services.run(name)
            case actions.ShowCommands():
                pages.push(CommandListPage(self.tab, game.seen))
            case actions.ShowSeats(seat):
                pages.push(SeatsPage(self.tab, game, seat))
            case actions.Describe():
                self._answer = action
            case actions.AskBonus(letter):
                self._answer = continent(game.view.board, letter, last)
            case actions.TurnCards() if game.shared:
                self._hand.turn_over()
            case actions.TurnCards() | actions.PickCards():
                self._hand.turn_cards_up()
                pages.push(CardsPage(self.tab, game))
            case actions.OfferToResign():
                self._defeats.offer_to_resign()
            case actions.Undo():
                game.undo()
            case actions.Redo():
                game.redo()
            case actions.CallGame():
                if not game.view.round:
                    raise Illegal("A game can be called once the attacks have begun.")
                self._orders.propose(Call())
            case _ if not self._orders.answer(action):
                self._order(action)

    def follow(self, event: Event) -> None:
        game = self._game
        self._orders.follow()
        self._hand.follow(event)
        if self._viewer != game.viewer:  # what was typed or hinted may name a card or a capital
            self._viewer, self._answer = game.viewer, None
            self._line.forget()
        elif isinstance(event, CapitalPicked) and game.shared:
            self._line.forget()
        self._recap.follow()
        self._defeats.follow()
        self._computers.follow(game if self.active and not self._asking else None)

    @property
    def _asking(self) -> bool:
        return isinstance(self._orders.selection, AwaitingYes)

    @property
    def _keys_set_the_pace(self) -> bool:
        return self._game.computers_turn and not self._line.text and not self._asking

    def _order(self, action: Action) -> None:
        state = self._game.view
        if self._game.computers_turn:
            raise Illegal(f"It is {state.players[state.player].name}'s turn. Enter skips ahead.")
        match action:
            case actions.AskHint():
                self._hand.require_no_leak()
                self._answer = advice = hint(state)
                self._line.set(grammar.spell(advice.move))
                if state.phase is Phase.MOVE_IN:
                    self._orders.suggest(advice.armies)
            case actions.AskOdds(names):
                self._answer = Odds(*require_attack(state, *self._orders.front(names)))
            case _:
                self._orders.obey(action)

    def _hinted_place(self, name: str) -> bool:
        """Whether a hint says to place armies there, so that a click should place as many."""
        move = self._answer.move if isinstance(self._answer, Hint) else None
        return isinstance(move, Place) and move.territory == name

    def _parse(self, text: str) -> Action:
        return grammar.parse(text, self._game.view.board.names)

    def _typed(self) -> tuple[tuple[int, ...], Front | None]:
        """The territories named on the line so far, and the attack that they make, if any."""
        state = self._game.view
        named: tuple[int, ...] = ()
        with suppress(Refusal):
            names = grammar.names_in(self._parse(self._line.text))
            named = tuple(map(state.board.find, names))
            if len(names) == 2:
                return named, require_attack(state, *names)
        return named, None
