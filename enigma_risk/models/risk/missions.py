"""Secret missions: which there are on a board, how they are dealt, and what each asks now."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from ..chance import Chance
from ..errors import Illegal
from ..words import counted, listed
from .board import Board
from .mission import Mission
from .rules import starting_armies
from .state import State

_ON_THE_WORLD = ("R+S", "R+F", "A+F", "A+U", "E+S+*", "E+U+*", "24x1", "18x2")
# The world's missions as shares of its territories, from which other boards' are made.
_WIDE, _GUARDED, _IN_CONTINENTS = 24 / 42, 18 / 42, 15 / 42
_LEEWAY = 0.09  # either side of the last
_SETS_OF_CONTINENTS = 6
_MOST_NAMED = 3
_CANDIDATES = 12  # the largest continents, which alone are named


def deck(board: Board, players: int) -> list[Mission]:
    """The map's own missions, or else the usual ones, for so many players."""
    wide = _wide(board)
    usual = [*_usual(board), *(wide._replace(rival=seat) for seat in range(players))]
    return [
        # A mission against a rival must have something to fall back on.
        each
        if each.territories or each.continents or each.others
        else each._replace(territories=wide.territories)
        for each in board.missions or usual
        if each.rival is None or each.rival < players
    ]


def draw(state: State, chance: Chance) -> str:
    """A mission for each seat, as a move records them. They repeat only if there are too few."""
    cards, drawn = deck(state.board, len(state.seats)), list[Mission]()
    for seat in state.seats:
        open_ = [each for each in cards if _may_draw(state, seat, each)]
        fresh = [each for each in open_ if each not in drawn]
        drawn.append(chance.choice(fresh or open_ or [Mission(territories=len(state.board))]))
    return ",".join(words(state.board, drawn))


def words(board: Board, some: Sequence[Mission]) -> list[str]:
    return [each.word(board.continent_names) for each in some]


def dealt(state: State, text: str) -> tuple[Mission, ...]:
    """The missions that `draw` wrote, or `Illegal`."""
    if text.count(",") + 1 != len(state.seats):
        raise Illegal("Each player draws one mission.")
    drawn = [Mission.from_word(word, state.board.continent_names) for word in text.split(",")]
    for seat, mission in enumerate(drawn):
        if mission.rival not in (None, *state.seats) or not _may_draw(state, seat, mission):
            raise Illegal("A mission must be one that is still to be done.")
    return tuple(drawn)


def in_force(state: State, seat: int) -> Mission | None:
    """The shortest way to do the seat's mission now. None if it has none, or if it is secret."""
    mission = _asked(state, seat)
    return shorter_way(state, seat, mission) if mission else None


def shorter_way(state: State, seat: int, mission: Mission) -> Mission:
    """Where either continents or territories will do, those that leave fewer to take or man."""
    if not mission.either:
        return mission
    lacking = _lacking(state, seat)
    rest = sorted(each for number, each in enumerate(lacking) if number not in mission.continents)
    to_take = sum(lacking[number] for number in mission.continents) + sum(rest[: mission.others])
    if to_take <= mission.territories - guarded(state, seat, mission.armies):
        return Mission(mission.continents, mission.others)
    return Mission(territories=mission.territories, armies=mission.armies)


def _asked(state: State, seat: int) -> Mission | None:
    mission = state.missions[seat] if seat < len(state.missions) else None
    if mission is None or mission.rival is None:
        return mission
    side = state.side(seat)
    if mission.rival in side or state.put_out_by(mission.rival) not in (None, *side):
        return mission._replace(rival=None)
    return Mission(rival=mission.rival)


def holds(state: State, seat: int, mission: Mission) -> bool:
    """Whether the seat has done all that a mission in force asks."""
    if mission.rival is not None:
        return mission.rival not in state.owners
    if mission.territories and guarded(state, seat, mission.armies) < mission.territories:
        return False
    lacking = _lacking(state, seat)
    if any(lacking[number] for number in mission.continents):
        return False
    return lacking.count(0) >= len(mission.continents) + mission.others


def _lacking(state: State, seat: int) -> list[int]:
    """By continent, the territories to be taken. An ally's can't be, so they count as held."""
    owners, side = state.owners, state.side(seat)
    return [
        sum(owners[land] not in side for land in continent.members)
        for continent in state.board.continents
    ]


def guarded(state: State, seat: int, armies: int) -> int:
    """How many territories the seat holds with at least so many armies."""
    return sum(state.armies[land] >= armies for land in state.lands(seat))


def describe(state: State, seat: int) -> str:
    """The seat's mission as an order, such as "Hold Asia and Africa", or "" if it is secret."""
    if (mission := _asked(state, seat)) is None:
        return ""
    if mission.rival is not None:
        return f"Put out {state.players[mission.rival].name}"
    parts = [state.board.continents[number].title for number in mission.continents]
    if mission.others:
        noun = "other continent" if parts else "continent"
        parts.append(f"any {counted(mission.others, noun)}".replace("any 1 ", "any "))
    if mission.territories:
        each = f" with {mission.armies:,} armies on each" * (mission.armies > 1)
        lands = counted(mission.territories, "territory") + each
        if mission.either:
            return f"Hold {listed(parts)}, or {lands}"
        parts.append(lands)
    return f"Hold {listed(parts)}"


def _may_draw(state: State, seat: int, mission: Mission) -> bool:
    return mission.rival not in state.allies(seat) and not _within_reach(state, seat, mission)


def _within_reach(state: State, seat: int, mission: Mission) -> bool:
    """Whether the seat could do it, or what it falls back on, by deploying alone."""
    spare = starting_armies(len(state.seats), len(state.board)) - len(state.lands(seat))
    spare += state.extra[seat] if state.extra else 0
    if mission.territories * (mission.armies - 1) <= spare:
        mission = mission._replace(armies=1)
    return holds(state, seat, shorter_way(state, seat, mission._replace(rival=None)))


def _wide(board: Board) -> Mission:
    return Mission(territories=24 if board.is_world else round(_WIDE * len(board)))


@lru_cache(maxsize=4)
def _usual(board: Board) -> list[Mission]:
    if board.is_world:
        return [Mission.from_word(word, board.continent_names) for word in _ON_THE_WORLD]
    sizes = [len(continent.members) for continent in board.continents]
    two_each = Mission(territories=round(_GUARDED * len(board)), armies=2)
    return [*_of_continents(sizes), _wide(board), two_each]


def _of_continents(sizes: Sequence[int]) -> list[Mission]:
    """Sets of continents about as large as the world's, in which each continent gets its turn."""
    largest = sorted(range(len(sizes)), key=lambda number: -sizes[number])[:_CANDIDATES]
    misses: dict[Mission, float] = {}  # by how much of the board each is too large or too small
    for count in range(1, _MOST_NAMED + 1):
        for named in combinations(sorted(largest), count):
            size = sum(sizes[number] for number in named)
            rest = sorted(each for number, each in enumerate(sizes) if number not in named)
            others = 0
            while size < (_IN_CONTINENTS - _LEEWAY / 2) * sum(sizes):
                size, others = size + rest[others], others + 1
            if (miss := abs(size / sum(sizes) - _IN_CONTINENTS)) <= _LEEWAY:
                misses[Mission(named, others)] = miss
    chosen: list[Mission] = []
    uses = Counter[int]()

    def fault(mission: Mission) -> float:
        repeats = sum(uses[number] for number in mission.continents) / len(mission.continents)
        return misses[mission] / _LEEWAY + repeats + mission.others + (not mission.continents[1:])

    while misses and len(chosen) < _SETS_OF_CONTINENTS:
        chosen.append(min(misses, key=fault))
        uses.update(chosen[-1].continents)
        del misses[chosen[-1]]
    return chosen
