"""The page on which a game is played."""

from contextlib import suppress
from typing import ClassVar

from ....models.errors import Illegal, Refusal
from ....models.observable import Event
from ....models.risk.client import Client
from ....models.risk.events import CapitalPicked
from ....models.risk.mechanics.checks import require_attack
from ....models.risk.moves import Call, Place
from ....models.risk.rules import Rules
from ....models.risk.state import Phase
from ...actions import Action, Cancel, Confirm, Repeat, RunCommand
from ...inputs import Click, Input, Key, KeyPress, Scroll
from ...pages import ONWARD_KEYS, Keys, Page, Tab
from ...text_field import Edit, Insert
from ..pages.command_list import CommandListPage
from ..pages.ending import ResultPage
from ..pages.log import LogPage, ShowLog
from ..pages.seats import SeatsPage
from . import actions, computer_turns, cover, grammar
from .actions import Share
from .answers import Answer, Hint, Odds, continent, hint
from .auto_placing import AutoPlacing
from .cards_page import CardsPage
from .command_line import CommandLine, EnterLine
from .computer_turns import ComputerTurns, PaceAction
from .defeat import Defeats
from .hand import HandControl
from .marking import Marking
from .orders import Orders
from .quick_answers import AnswerKey, Ignore, QuickAnswers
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
        self._quick = QuickAnswers(self.new_timer())
        self._typist = game.view.rules == Rules()  # the game of 1986 starts out as it was played
        self._auto = AutoPlacing(game, self.new_timer())
        self._hand = HandControl(game)
        self._marking = Marking(game)
        self._viewer = game.viewer
        self._answer: Answer = None
        self._recap = TurnRecap(game)
        self._defeats = Defeats(tab, game, computers)
        self.on_close.callback(computers.stop)

    @property
    def mode(self) -> object:
        return self._orders.stage, self._orders.selection, self._marking.choosing

    def snapshot(self) -> BoardSnapshot:
        game, orders = self._game, self._orders
        seen = game.seen
        on_move = self._on_move and not self._marking.choosing
        onward = orders.onward if on_move else {}
        lit = [*worth_a_click(seen, orders.source), *onward] if on_move else []
        automatic = game.computers_turn or (self._auto.due and not game.busy)
        named, typed_attack = self._typed()
        board = BoardSnapshot(
            state=seen,
            events=tuple(game.events),
            shared=game.shared,
            you=None if game.shared else game.viewer,
            on_move=on_move,
            typist=self._typist,
            can_undo=not game.why_no_undo,
            hints=game.hints,
            blitzing=orders.blitzing,
            hand=self._hand.snapshot(),
            computers=self._computers.snapshot() if automatic else None,
            selection=orders.selection,
            lit=tuple(lit),
            onward=onward,
            example=example(seen, lit) if orders.source is None else (),
            allowed=orders.allowed if on_move and not self._asking else range(0),
            amount=orders.amount,
            line=self._line.snapshot(),
            named=named,
            typed_attack=typed_attack,
            answer=self._answer,
            recap=self._recap.shown,
            may_mark=seen.rules.has_teams and game.marker is not None,
            marking=self._marking.choosing,
        )
        return cover.over(board) if game.covered else board

    def action_for(self, gesture: Input) -> Action | None:
        if self._game.covered and cover.awaits_player(self.snapshot()):
            return cover.action_for(gesture)
        typed = self._line.text.strip()
        if not typed and (given_up := self._marking.action_for(gesture)):
            return given_up
        if not typed and (answer := self._quick.action_for(gesture, self._offers_yes_or_no)):
            return answer
        match gesture:
            case KeyPress(key) if self._game.over:
                return ShowLog() if key == "L" else ONWARD_KEYS.get(key)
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
                state = self._game.view
                fighting = state.phase in FIGHTING or state.board.find(name) in self._orders.onward
                return actions.BlitzAttack((name,)) if fighting else actions.Pick(name, Share.ALL)
            case Click(right=True):
                return Cancel()
            case Scroll(down=down) if down and self._on_move:
                return actions.AdjustAmount(-down)
        return self._line.action_for(gesture) or super().action_for(gesture)

    def repeat(self, action: Action) -> Repeat:
        phase = self._game.view.phase
        if isinstance(action, actions.Pick) and phase in PLACING + FIGHTING:
            return Repeat.ALWAYS if phase in PLACING else Repeat.IN_A_RUN
        return action.repeat

    def perform(self, action: Action) -> None:
        if isinstance(action, Ignore):
            self._quick.forget()
            return
        if not isinstance(action, actions.ShowLands | ShowLog):
            self._recap.close()
        last = self._answer
        self._answer = last if isinstance(action, Edit) and not isinstance(last, Hint) else None
        editing = self._typist and isinstance(action, Edit)  # only a typist sees a hint's command
        if isinstance(action, Insert | actions.Pick):
            self._typist = isinstance(action, Insert)
        action = self._meaning(action)
        if (isinstance(last, Hint) and not editing) or not isinstance(action, _KEEP_THE_LINE):
            self._line.clear()
        game, pages = self._game, self.tab.pages
        match action:
            case _ if not game.over and self._marking.perform(action):
                pass
            case Confirm() if game.over:
                pages.replace(ResultPage(self.tab, game))
            case ShowLog():
                pages.push(LogPage(self.tab, game))
            case _ if game.over or isinstance(action, CloseRecap | Ignore):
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
        running = self.active and not self._asking and not self._marking.choosing
        self._auto.follow(running)
        self._computers.follow(game if running else None, rushed=self._auto.for_everyone)

    @property
    def _on_move(self) -> bool:
        game = self._game
        return game.viewer == game.view.player and not self._auto.due and not game.covered

    @property
    def _offers_yes_or_no(self) -> bool:
        again = self._on_move and self._game.view.phase is Phase.AGAIN
        return self._asking or (again and not self._marking.choosing)

    @property
    def _asking(self) -> bool:
        return isinstance(self._orders.selection, AwaitingYes)

    @property
    def _keys_set_the_pace(self) -> bool:
        return self._game.computers_turn and not self._line.text and not self._asking

    def _meaning(self, action: Action) -> Action:
        """What a key that answers, or the Enter that ends a line, asks for."""
        if isinstance(action, AnswerKey):
            return self._quick.take(action)
        if isinstance(action, EnterLine):
            action = self._quick.read(self._line.enter(), self._parse)
            if isinstance(action, actions.SetAmount) and self._game.view.phase is Phase.MOVE_IN:
                action = actions.MoveIn(action.amount)  # which is what the prompt asked
        if not isinstance(action, Edit):
            self._quick.forget()
        return action

    def _order(self, action: Action) -> None:
        state = self._game.view
        if not self._on_move:
            advice = " Enter skips ahead." * self._game.computers_turn
            raise Illegal(f"It is {state.players[state.player].name}'s turn.{advice}")
        match action:
            case actions.AskHint() if not self._game.hints:
                raise Illegal("The host has not allowed hints in this game.")
            case actions.AskHint():
                self._hand.require_no_leak()
                self._answer = hinted = hint(state)
                self._line.set(grammar.spell(hinted.move))
                if state.phase is Phase.MOVE_IN:
                    self._orders.suggest(hinted.armies)
            case actions.PlaceForMe() if state.phase is not Phase.CLAIM:
                self._auto.start()
            case actions.AskOdds(names):
                self._answer = Odds(*require_attack(state, *self._orders.front(names)))
            case _:
                self._orders.obey(action)

    def _hinted_place(self, name: str) -> bool:
        """Whether a hint says to place armies there, so that a click should place as many."""
        move = self._answer.move if isinstance(self._answer, Hint) else None
        return isinstance(move, Place) and move.territory == name

    def _parse(self, text: str) -> Action:
        return grammar.parse(text, self._game.view.board)

    def _typed(self) -> tuple[tuple[int, ...], Front | None]:
        """The territories named on the line so far, and the attack that they make, if any."""
        state = self._game.seen
        named: tuple[int, ...] = ()
        with suppress(Refusal):
            names = grammar.names_in(self._parse(self._line.text))
            named = tuple(map(state.board.find, names))
            if len(names) == 2:
                return named, require_attack(state, *names)
        return named, None
