"""States and events as data fit for JSON, for a set-up's position and for another machine.

Territories, continents and cards go by name, and seats count from 0. A secret is null.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from enum import Enum
from functools import lru_cache
from typing import Any, NamedTuple

from ..data import Data, check_keys, field
from ..errors import Malformed, TooNew, quoted
from ..observable import Event
from . import cards, events
from .board import Board
from .mechanics.dice import FACES, Roll
from .mission import Mission
from .outcome import Outcome
from .players import LEVELS, NEUTRAL_ARMY
from .rules import OPTIONS
from .sight import Sighting
from .state import HIDDEN, NOBODY, Battle, CountUp, Ending, Grudge, Phase, State

_LARGEST = 10**9
_RENAMED = {"viewer": "seat", "player": "turn"}


class _Form(NamedTuple):
    """How one kind of value is written, and read back with checks."""

    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def state_to_data(state: State) -> Data:
    """All but the board, the rules and the players' names, which a game's set-up holds."""
    forms, seats = _forms_for(state), len(state.seats)
    values = state._replace(hands=state.hands[:seats])._asdict()
    values["levels"] = [player.level for player in state.players[:seats]]
    data = {_RENAMED.get(key, key): form.write(values[key]) for key, form in forms.state.items()}
    data["hands"] = [
        each if state.knows_all_of(n) else None for n, each in enumerate(data["hands"])
    ]
    return data


def state_from_data(start: State, data: Data) -> State:
    """`start`, with all that `data` gives. The pile is every card that is nowhere else."""
    forms, seats = _forms_for(start), len(start.seats)
    names = {_RENAMED.get(key, key): key for key in forms.state}
    check_keys(data, names)
    values = {names[key]: _read(key, forms.state[names[key]], data[key]) for key in data}
    levels = values.pop("levels", [player.level for player in start.players])
    state, neutral = start._replace(**values), (NEUTRAL_ARMY,) * start.rules.has_neutral
    players = tuple(start.players[n]._replace(level=levels[n]) for n in range(seats))
    used = {card for hand in state.hands for card in hand}.union(state.traded)
    pile = tuple(card for card in cards.deck(start.board) if card not in used)
    return state._replace(
        players=players + neutral,
        hands=state.hands[:seats] + ((),) * len(neutral),
        pile=pile if start.rules.has_cards else (),
    )


def view_from_data(start: State, data: Data) -> State:
    """As `state_from_data`, for a view, in which the pile can only be counted."""
    view = state_from_data(start, data)
    face_down = sum(hand.count(HIDDEN) for hand in view.hands)
    return view._replace(pile=(HIDDEN,) * (len(view.pile) - face_down))


def event_to_data(state: State, event: Event) -> Data:
    forms = _forms_for(state).event
    values = {
        each.name: forms[each.name].write(getattr(event, each.name)) for each in fields(event)
    }
    return {"event": type(event).__name__, **values}


def event_from_data(state: State, data: Data) -> Event:
    forms, kind = _forms_for(state).event, events.KINDS.get(field(data, "event", str))
    if kind is None:
        raise TooNew(f"there is no event called {quoted(data['event'])}")
    return kind(*(_read(each.name, forms[each.name], data.get(each.name)) for each in fields(kind)))


class _Forms(NamedTuple):
    state: dict[str, _Form]  # by the name of a field
    event: dict[str, _Form]


def _forms_for(state: State) -> _Forms:
    return _forms(state.board, len(state.seats), state.rules.has_neutral, state.rules.has_fog)


@lru_cache(maxsize=4)
def _forms(board: Board, seats: int, neutral: bool, fog: bool) -> _Forms:
    seat = _one_of("a seat", {n: n for n in range(seats)})
    owner = _one_of("a seat", {n: n for n in range(seats + neutral)})
    land = _one_of("a territory", dict(enumerate(board.names)))
    card = _one_of("a card", {n: cards.name(board, n) for n in cards.deck(board)})
    continent = _one_of("a continent", {each: each.name for each in board.continents})
    level = _one_of("a level", {each: each for each in LEVELS})
    unit = _one_of("a unit", {each: each for each in OPTIONS["reinforcements"]})
    flag = _one_of("true or false", {True: True, False: False})
    number, dice, letters = _Form(int, _number), _Form(str, _dice), board.continent_names
    mission = _Form(
        lambda each: each.word(letters), lambda word: Mission.from_word(str(word), letters)
    )
    battle = _record(Battle, land, land, seat, owner, dice, dice)
    count_up = _record(CountUp, number, number, _list(continent), unit, number)
    state = {
        **dict.fromkeys(["player", "first"], seat),
        **dict.fromkeys(["round", "last_round", "reserve", "sets"], number),
        **dict.fromkeys(["conquered", "matched", "closing"], flag),
        **dict.fromkeys(["resigned", "out", "out_by", "winners"], _list(seat)),
        "viewer": _or_null(seat),
        "phase": _enum(Phase),
        "owners": _by_name(board.names, _or_null(owner, NOBODY)),
        "armies": _by_name(board.names, number),
        "extra": _list(number, 0, seats),
        "count_up": _or_null(count_up),
        "battle": _or_null(battle),
        "hands": _list(_list(_or_null(card, HIDDEN)), seats),
        "traded": _list(card),
        "missions": _list(_or_null(mission), 0, seats),
        "capitals": _list(_or_null(land, HIDDEN), 0, seats),
        "levels": _list(level, seats),
        "former": _list(_pair(seat, level)),
        "grudges": _list(_record(Grudge, seat, seat, number)),
        "ending": _or_null(_enum(Ending)),
    }
    if fog:
        hand = _list(_or_null(card, HIDDEN))
        state |= {
            "phase": _or_null(state["phase"], Phase.UNSEEN),
            "armies": _by_name(board.names, _or_null(number, HIDDEN)),
            "hands": _list(_Form(hand.write, _or_null(hand, ()).read), seats),
            "last_seen": _by_name(
                board.names, _list(_record(Sighting, seat, owner, number, number))
            ),
            "sight_of": _or_null(_list(seat)),
        }
    event = {
        **dict.fromkeys(["land", "source", "target"], land),
        **dict.fromkeys(["armies", "before", "forfeited"], number),
        "player": seat,
        "loser": owner,
        "ally": _or_null(seat),
        "match": _or_null(land),
        "battle": battle,
        "losses": _pair(number, number),
        "rolls": _list(_record(Roll, dice, dice)),
        "count_up": count_up,
        "outcome": _record(Outcome, _list(seat), _enum(Ending)),
    }
    return _Forms(state, event)


def _read(key: str, form: _Form, data: Any) -> Any:
    try:
        return form.read(data)
    except Malformed as fault:
        raise Malformed(f"in {quoted(key)}, {fault}") from None


def _number(data: Any) -> int:
    if type(data) is not int or not 0 <= data <= _LARGEST:
        raise Malformed(f"{quoted(data)} is not a whole number from 0 up")
    return data


def _dice(data: Any) -> str:
    if type(data) is not str or not 1 <= len(data) <= 3 or data.strip(FACES):
        raise Malformed(f"{quoted(data)} is not a throw of dice")
    return data


def _one_of(what: str, written: Mapping[Any, Any]) -> _Form:
    meant = {data: value for value, data in written.items()}
    kind = type(next(iter(meant)))

    def read(data: Any) -> Any:
        if type(data) is not kind or data not in meant:
            raise Malformed(f"{quoted(data)} is not {what}")
        return meant[data]

    return _Form(written.__getitem__, read)


def _enum(kind: type[Enum]) -> _Form:
    return _one_of(f"a known {kind.__name__.lower()}", {each: each.name.lower() for each in kind})


def _or_null(form: _Form, blank: object = None) -> _Form:
    return _Form(
        lambda value: None if value == blank else form.write(value),
        lambda data: blank if data is None else form.read(data),
    )


def _list(form: _Form, *lengths: int) -> _Form:
    def read(data: Any) -> tuple[Any, ...]:
        if type(data) is not list or (lengths and len(data) not in lengths):
            raise Malformed(f"there must be a list of {lengths[-1] if lengths else 'them'}")
        return tuple(map(form.read, data))

    return _Form(lambda values: list(map(form.write, values)), read)


def _pair(first: _Form, second: _Form) -> _Form:
    def read(data: Any) -> tuple[Any, Any]:
        if type(data) is not list or len(data) != 2:
            raise Malformed("there must be a list of 2")
        return first.read(data[0]), second.read(data[1])

    return _Form(lambda pair: [first.write(pair[0]), second.write(pair[1])], read)


def _object(forms: Mapping[str, _Form], make: Callable[[Iterable[Any]], Any]) -> _Form:
    def write(values: Iterable[Any]) -> Data:
        return {
            key: form.write(each) for (key, form), each in zip(forms.items(), values, strict=True)
        }

    def read(data: Any) -> Any:
        if type(data) is not dict:
            raise Malformed("there must be an object")
        if odd := data.keys() ^ forms.keys():
            key = min(odd)
            raise Malformed(f"{quoted(key)} is {'missing' if key in forms else 'unknown'}")
        return make(form.read(data[key]) for key, form in forms.items())

    return _Form(write, read)


def _by_name(names: Sequence[str], form: _Form) -> _Form:
    return _object(dict.fromkeys(names, form), tuple)


def _record(kind: Any, *forms: _Form) -> _Form:
    """A named tuple, with a form for each of its fields."""
    return _object(dict(zip(kind._fields, forms, strict=True)), kind._make)
