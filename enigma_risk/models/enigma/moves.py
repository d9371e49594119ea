"""The moves of Enigma, each with its rules."""

from __future__ import annotations

from dataclasses import astuple, dataclass

from ..chance import Chance
from ..errors import Illegal
from ..move import Move, Transition
from ..observable import Event
from ..words import counted
from . import events, wrenches
from .analyst.clues import Clues, codes_left
from .analyst.objections import misfit
from .code import COLOUR_NAMES, answer, is_code
from .scoring import tally
from .state import (
    SCREENS,
    SCREENS_PER_LENGTH,
    UNKNOWN,
    Phase,
    Row,
    State,
    chapter_of,
    lights_on,
    with_colour,
)


@dataclass(frozen=True)
class Screen(Move[State]):
    """Opens the next screen. Chance picks its code, and any wrench for its first row."""

    word = "screen"
    code: str = ""
    wrench: str = ""
    after: int = 0

    def decided(self, state: State, chance: Chance) -> Screen:
        if state.challenge:
            return Screen(state.code)
        if state.puzzle:
            return Screen(codes_left(Clues.given(state.puzzle))[0])
        code = state.rules.random_code(self._lights(state), chance)
        opened, _ = Screen(code).apply(state)
        return Screen(code, *wrenches.plot(opened, chance))

    def apply(self, state: State) -> Transition[State]:
        lights = self._lights(state)
        if not is_code(self.code, lights):
            raise Illegal(f"This screen needs a code of {lights} colours.")
        if not state.rules.allows(self.code):
            raise Illegal("The rules of this game don’t allow that code.")
        if state.challenge and self.code != state.code:
            raise Illegal("That is not the challenge’s code.")
        rows = Clues.given(state.puzzle).rows if state.puzzle else ()
        if any(answer(self.code, row.guess) != row.answer for row in rows):
            raise Illegal("That code does not fit the puzzle’s rows.")
        opened = State(
            wrenches=state.wrenches,
            phase=Phase.GUESSING,
            screen=state.screen + 1,
            iq=state.iq,
            cards=state.cards,
            ever_docked=state.ever_docked,
            length=state.length,
            day=state.day,
            helped=state.helped,
            ever_wrenched=state.ever_wrenched,
            struck=state.struck,
            seeded=state.seeded,
            retries=state.retries,
            practice=state.practice,
            rules=state.rules,
            puzzle=state.puzzle,
            challenge=state.challenge,
            checkpoint=(state.iq, state.cards) if state.ends_chapter else state.checkpoint,
            code=self.code,
            marks=UNKNOWN * lights,
            rows=rows,
        )
        opened = wrenches.threatened(opened, self.wrench, self.after)
        return opened, [events.ScreenOpened(opened.screen)]

    @staticmethod
    def _lights(state: State) -> int:
        if state.phase not in (Phase.READY, Phase.BROKEN):
            raise Illegal("No new screen is waiting.")
        return state.length or lights_on(state.screen + 1)


class Retry(Screen):
    """Opens the first screen of a lost campaign's chapter again, with a new code."""

    word = "retry"

    def decided(self, state: State, chance: Chance) -> Retry:
        return Retry(*astuple(Screen().decided(rewound(state), chance)))

    def apply(self, state: State) -> Transition[State]:
        return super().apply(rewound(state))


@dataclass(frozen=True)
class Set(Move[State]):
    word = "set"
    column: int  # counted from 1
    colour: str

    def apply(self, state: State) -> Transition[State]:
        place = place_of(state, self.column)
        require_colour(state, self.colour)
        guess = with_colour(state.open_row, place, self.colour)
        return _with_guess(state, guess, events.LightSet(place, self.colour))


@dataclass(frozen=True)
class Clear(Move[State]):
    word = "clear"
    column: int

    def apply(self, state: State) -> Transition[State]:
        place = place_of(state, self.column)
        if state.open_row[place] == UNKNOWN:
            raise Illegal(f"Light {self.column} is not set.")
        guess = with_colour(state.open_row, place, UNKNOWN)
        return _with_guess(state, guess, events.LightTakenBack(place))


@dataclass(frozen=True)
class Swap(Move[State]):
    word = "swap"
    column: int
    other: int

    def apply(self, state: State) -> Transition[State]:
        one, other, row = place_of(state, self.column), place_of(state, self.other), state.open_row
        guess = with_colour(with_colour(row, one, row[other]), other, row[one])
        return _with_guess(state, guess, events.LightsSwapped())


@dataclass(frozen=True)
class Card(Move[State]):
    """Spends a punch card on a column, or else on the next light."""

    word = "card"
    column: int = 0  # counted from 1

    def apply(self, state: State) -> Transition[State]:
        place = place_of(state, self.column) if self.column else _open_place(state)
        if not state.cards:
            raise Illegal("You have no punch card left.")
        if known := COLOUR_NAMES.get(state.marks[place]):
            raise Illegal(f"You already know that light {place + 1} is {known}.")
        colour = state.code[place]
        guess = with_colour(state.open_row if self.column else state.guess, place, colour)
        state = state._replace(cards=state.cards - 1, marks=with_colour(state.marks, place, colour))
        return _with_guess(state, guess, events.CardPunched(place, colour))


@dataclass(frozen=True)
class Lever(Move[State]):
    """Submits the guess. Chance picks any wrench for the next row."""

    word = "lever"
    wrench: str = ""
    after: int = 0

    def decided(self, state: State, chance: Chance) -> Lever:
        answered, _ = Lever().apply(state)
        return Lever(*wrenches.plot(answered, chance))

    def apply(self, state: State) -> Transition[State]:
        require_guessing(state)
        if missing := state.open_row.count(UNKNOWN):
            raise Illegal(f"Set {counted(missing, 'more light')} before you pull the lever.")
        if state.rules.strict and (reason := misfit(Clues.of(state), state.open_row)):
            raise Illegal(f"Not under strict rules: {reason}.")
        if state.puzzle and state.open_row != state.code:
            return state._replace(slips=state.slips + 1), [events.Slipped()]
        result = answer(state.code, state.open_row)
        happened: list[Event] = [events.Answered(len(state.rows), result)]
        given = "".join(state.kept(place) or mark for place, mark in enumerate(state.marks))
        rows = (*state.rows, Row(state.open_row, result))
        state = state._replace(rows=rows, guess="", given=given, threat=None)
        if result.exact == state.lights:
            last = state.screen == SCREENS if state.campaign else state.single
            points = tally(state.lights, len(state.rows), state.docked, state.rules.rows)
            points = points._replace(card=points.card and not last)  # none could be spent
            state = state._replace(
                phase=Phase.WON if last else Phase.BROKEN,
                iq=state.iq + points.total,
                cards=state.cards + points.card,
                ticks=0,
                tally=points,
            )
            happened.append(events.CodeBroken(points))
        elif not state.rows_left:
            state = state._replace(phase=Phase.LOST, ticks=0)
            happened.append(events.OutOfRows())
        return wrenches.threatened(state, self.wrench, self.after), happened


class GiveUp(Move[State]):
    word = "resign"

    def apply(self, state: State) -> Transition[State]:
        require_guessing(state)
        lost = state._replace(phase=Phase.LOST, guess="", threat=None, ticks=0)
        return lost, [events.GaveUp()]


class Tick(Move[State]):
    word = "tick"

    def apply(self, state: State) -> Transition[State]:
        if not state.ticks:
            raise Illegal("The score is not ticking.")
        state = state._replace(iq=state.iq - 1, ticks=state.ticks - 1, ticked=state.ticked + 1)
        return state, [events.Ticked()]


@dataclass(frozen=True)
class Wrenches(Move[State]):
    word = "wrenches"
    switch: str  # "on" or "off"

    def apply(self, state: State) -> Transition[State]:
        if self.switch != ("off" if state.wrenches else "on"):
            raise Illegal("The wrench switch does not go that way.")
        if state.over:
            raise Illegal("The game is over.")
        if state.single:
            raise Illegal("This game has no wrenches.")
        state = state._replace(wrenches=not state.wrenches, threat=None, ticks=0)
        return _noting_the_switch(state), [events.WrenchesSwitched(state.wrenches)]


@dataclass(frozen=True)
class Light(Move[State]):
    """Sets the next light. With `Back`, it is how older saves and programs build a row."""

    word = "light"
    colour: str

    def apply(self, state: State) -> Transition[State]:
        place = _open_place(state)
        require_colour(state, self.colour)
        return _with_guess(state, state.guess + self.colour, events.LightSet(place, self.colour))


class Back(Move[State]):
    word = "back"

    def apply(self, state: State) -> Transition[State]:
        require_guessing(state)
        if not state.guess:
            raise Illegal("There is no light to take back.")
        place = len(state.guess) - 1
        # A given light comes back, unless there was none of the player's own to take instead.
        if all(state.is_given(earlier) for earlier in range(place + 1)):
            state = state._replace(given=with_colour(state.given, place, UNKNOWN))
        return state._replace(guess=state.guess[:place]), [events.LightTakenBack(place)]


def rewound(state: State) -> State:
    """A lost campaign as it stood before the first screen of its chapter."""
    if not state.campaign or state.phase is not Phase.LOST:
        raise Illegal("Only a lost campaign can go back to the start of its chapter.")
    iq, cards = state.checkpoint
    screen = chapter_of(state.screen) * SCREENS_PER_LENGTH
    return state._replace(
        phase=Phase.BROKEN, screen=screen, iq=iq, cards=cards, retries=state.retries + 1
    )


def require_guessing(state: State) -> None:
    if state.phase is not Phase.GUESSING:
        raise Illegal("There is no code to guess now.")


def require_colour(state: State, colour: str) -> None:
    if colour not in list(state.rules.palette):
        raise Illegal(f"The colours are {' '.join(state.rules.palette)}.")


def place_of(state: State, column: int) -> int:
    """Moves count columns from 1, as the machine does."""
    require_guessing(state)
    if not 1 <= column <= state.lights:
        raise Illegal(f"The columns are 1 to {state.lights}.")
    return column - 1


def _with_guess(state: State, guess: str, event: Event) -> Transition[State]:
    """Change the lights of the open row, which a wrench may be waiting for."""
    end = max(len(guess.rstrip(UNKNOWN)), len(state.given.rstrip(UNKNOWN)))
    state = _noting_the_switch(state._replace(guess=guess[:end], begun=True))
    state, damage = wrenches.strike(state)
    return state, [event, *damage]


def _open_place(state: State) -> int:
    require_guessing(state)
    if len(state.guess) == state.lights:
        raise Illegal("The row is full. Pull the lever, or take a light back.")
    return len(state.guess)


def _noting_the_switch(state: State) -> State:
    """Once a screen has begun, the wrench switch counts towards its score and the hall of fame."""
    if state.phase is not Phase.GUESSING or not state.begun or state.single:
        return state
    if state.wrenches:
        return state if state.ever_wrenched else state._replace(ever_wrenched=True)
    return state._replace(docked=True, ever_docked=True)
