"""A scenario, and the reading of one that a person wrote. `docs/scenarios.md` gives the format."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ...data import Data, check_keys, field, items
from ...errors import Malformed, quoted
from ...names import tidy
from ...words import listed
from .. import cards, players, titles
from ..aim import HERO, Aim, Limit
from ..board import Board
from ..generals import GENERALS
from ..players import COLOURS, PERSON, Player
from ..rules import Rules
from .lessons import CUES, Lessons
from .medals import MOST_MEDALS, Feat

MOST_ROUNDS = 40
MOST_ARMIES = 999  # on a territory, at the start
LONGEST_TITLE, LONGEST_BRIEFING, LONGEST_LINE = 30, 480, 140

# Saved games are replayed under these, so they must never change.
_RULES = Rules("territories", "before", "pairs", "dice", "neighbour", "rising")
_OPTIONS = "reinforcements", "placed", "dice", "moving_in", "fortifying", "cards", "teams", "fog"
REMARKS = "before", "won", "lost"
_REST = "rest"
_KEYS = (
    *("format", "version", "title", "briefing", "remarks", "board", "rules", "players"),
    *("neutral", "sets", "aim", "medals", "lessons"),
)


class Scenario(NamedTuple):
    data: Data  # as it was written
    key: str  # its name in the campaign, or its day as 19960628; "" for a player's own
    title: str
    briefing: str
    remarks: dict[str, str]  # the chief rival's: "before", and once the player has "won" or "lost"
    board: Board
    rules: Rules
    players: tuple[Player, ...]
    position: Data
    aim: Aim
    feats: tuple[Feat, ...]
    lessons: Lessons

    @property
    def rival(self) -> Player:
        """The one who speaks."""
        return self.players[HERO + 1]

    @classmethod
    def from_data(cls, data: Data, built_in: Callable[[str], Board], key: str = "") -> Scenario:
        """Whether its position and aim make a game is for `ScenarioGame` to say."""
        check_keys(data, _KEYS)
        board = built_in(field(data, "board", str).strip().lower())
        seats = items(data, "players", dict)
        with _within("players"):
            seated = _players(seats)
        with _within("rules"):
            rules = _rules(field(data, "rules", dict, {}), "neutral" in data)
        names = _Names(board, seated)
        with _within("aim"):
            aim = _aim(field(data, "aim", dict), names)
        with _within("medals"):
            feats = _feats(items(data, "medals", dict) if "medals" in data else [], names)
        with _within("remarks"):
            check_keys(said := field(data, "remarks", dict, {}), REMARKS)
            remarks = {when: _text(said, when, LONGEST_LINE) for when in said}
        with _within("lessons"):
            lessons = _lessons(field(data, "lessons", dict, {}))
        return cls(
            data,
            key,
            _text(data, "title", LONGEST_TITLE),
            _text(data, "briefing", LONGEST_BRIEFING),
            remarks,
            board,
            rules,
            seated,
            _position(data, names),
            aim,
            feats,
            lessons,
        )


class _Names(NamedTuple):
    """Finds places and players by what a person would call them."""

    board: Board
    players: Sequence[Player]

    def place(self, name: str) -> tuple[int, ...]:
        """A territory, or all of a continent's, by its code or its title."""
        board, code, words = self.board, name.strip().upper(), titles.plain_words(name)
        if found := [board.find(code)] if code in board.names else titles.called(board, words):
            return (found[0],)
        for continent in board.continents:
            if code == continent.name or words == titles.plain_words(continent.title):
                return continent.members
        raise Malformed(f"{board.title} has no territory or continent called {quoted(name)}")

    def places(self, data: Data, key: str) -> tuple[int, ...]:
        return tuple(dict.fromkeys(n for name in _texts(data, key) for n in self.place(name)))

    def seat(self, name: str) -> int:
        for seat, player in enumerate(self.players):
            if tidy(name).casefold() == player.name.casefold():
                return seat
        raise Malformed(f"no player is called {quoted(name)}")

    def seats(self, data: Data, key: str) -> tuple[int, ...]:
        return tuple(dict.fromkeys(map(self.seat, _texts(data, key))))

    def card(self, name: str) -> str:
        if name.strip() in ("*1", "*2"):
            return name.strip()
        land, *others = self.place(name)
        if others:
            raise Malformed(f"{quoted(name)} is a continent, and so is no card")
        return cards.name(self.board, land)


@contextmanager
def _within(key: str) -> Iterator[None]:
    try:
        yield
    except Malformed as fault:
        if str(fault).startswith(f'"{key}" '):
            raise
        raise type(fault)(f'in "{key}", {str(fault)[0].lower()}{str(fault)[1:]}') from None


def _text(data: Data, key: str, longest: int) -> str:
    text = tidy(field(data, key, str)[: 4 * longest])
    if not 0 < len(text) <= longest:
        raise Malformed(f'"{key}" must have 1 to {longest} characters')
    return text


def _texts(data: Data, key: str) -> list[str]:
    """A list of one may be written without its brackets."""
    if key not in data:
        return []
    return [data[key]] if type(data[key]) is str else items(data, key, str)


def _number(data: Data, key: str, most: int, default: int | None = None) -> int:
    if key not in data and default is not None:
        return default
    if type(number := data.get(key)) is not int or not 1 <= number <= most:
        raise Malformed(f"{quoted(key)} must be a whole number from 1 to {most:,}")
    return number


def _players(seats: Sequence[Data]) -> tuple[Player, ...]:
    if len(seats) not in players.SEATS:
        raise Malformed(f"there must be {players.SEATS[0]} to {players.SEATS[-1]}")
    chosen = [field(each, "colour", str, "").strip().title() for each in seats]
    spare, seated = (colour for colour in COLOURS if colour not in chosen), []
    for seat, each in enumerate(seats):
        check_keys(each, (*Player._fields, "holds", "cards"))
        colour, general = chosen[seat] or next(spare), field(each, "general", str, "").lower()
        level = field(each, "level", str, PERSON if seat == HERO else "normal").lower()
        if (level == PERSON) != (seat == HERO):
            raise Malformed("the first is the person, and all the others are computers")
        name = field(each, "name", str, GENERALS[general].name if general in GENERALS else colour)
        seated.append(Player(tidy(name), colour, level, general))
    players.check(seated)
    return tuple(seated)


def _rules(changes: Data, neutral: bool) -> Rules:
    for option in changes:
        if option not in _OPTIONS:
            raise Malformed(f"{quoted(option)} is not one of {', '.join(_OPTIONS)}")
    rules = Rules.from_data(_RULES._asdict() | changes)
    return rules._replace(neutral="yes") if neutral else rules


def _position(data: Data, names: _Names) -> Data:
    """A territory's own entry comes before its continent's, and that before the `rest`."""
    board, seats = names.board, data["players"]
    claims: dict[int, tuple[int, int, int]] = {}  # by territory: the claim's rank, owner and armies
    with _within("players"):
        holdings = [field(each, "holds", dict) for each in seats]
        hands = [[names.card(name) for name in _texts(each, "cards")] for each in seats]
    for owner, holds in enumerate([*holdings, field(data, "neutral", dict, {})]):
        with _within("holds" if owner < len(seats) else "neutral"):
            for name in holds:
                rest = name.strip().lower() == _REST
                lands = range(len(board)) if rest else names.place(name)
                claim = len(lands), owner, _number(holds, name, MOST_ARMIES)
                for land in lands:
                    if land in claims and claims[land][0] == len(lands):
                        raise Malformed(f"{quoted(name)} is given twice")
                    claims[land] = min(claim, claims.get(land, claim))
    if empty := [name for land, name in enumerate(board.names) if land not in claims]:
        some = listed(empty[:3] + [f"{len(empty) - 3} more"] * (len(empty) > 3))
        raise Malformed(f'nobody holds {some}: "{_REST}" stands for all that is not named')
    return {
        "owners": {name: claims[land][1] for land, name in enumerate(board.names)},
        "armies": {name: claims[land][2] for land, name in enumerate(board.names)},
        "hands": hands,
        "sets": 0 if data.get("sets") == 0 else _number(data, "sets", MOST_ARMIES, 0),
    }


def _aim(data: Data, names: _Names) -> Aim:
    check_keys(data, set(Aim._fields) - {"capital"})
    size, stop = len(names.board), None
    if "stop" in data:
        check_keys(limit := field(data, "stop", dict), ("player", "territories"))
        stop = Limit(names.seat(field(limit, "player", str)), _number(limit, "territories", size))
    return Aim(
        _number(data, "rounds", MOST_ROUNDS),
        take=names.places(data, "take"),
        territories=_number(data, "territories", size, 0),
        beat=names.seats(data, "beat"),
        find=names.places(data, "find"),
        keep=names.places(data, "keep"),
        protect=names.seats(data, "protect"),
        stop=stop,
    )


def _feats(medals: Sequence[Data], names: _Names) -> tuple[Feat, ...]:
    if len(medals) >= MOST_MEDALS:
        raise Malformed(f"there can be {MOST_MEDALS - 1}, besides the one for winning")
    feats = []
    for each in medals:
        check_keys(each, Feat._fields)
        feat = Feat(
            _number(each, "rounds", MOST_ROUNDS, 0),
            _number(each, "territories", len(names.board), 0),
            _number(each, "armies", 100 * MOST_ARMIES, 0),
            names.places(each, "hold"),
            names.seats(each, "beat"),
        )
        if feat == Feat():
            raise Malformed(f"each needs one or more of {', '.join(Feat._fields)}")
        feats.append(feat)
    return tuple(feats)


def _lessons(data: Data) -> Lessons:
    check_keys(data, CUES)
    return {
        cue: [_text({cue: words}, cue, LONGEST_LINE) for words in _texts(data, cue)[:MOST_ROUNDS]]
        for cue in data
    }
