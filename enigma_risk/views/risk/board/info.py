"""The plate that describes whatever is pointed at or asked about."""

from collections import Counter

from ....controllers.actions import Action
from ....controllers.risk.board import actions
from ....controllers.risk.board.hand import Hand
from ....models.risk import cards
from ....models.risk.board import Continent
from ....models.risk.mechanics.turns import bonus
from ....models.risk.players import PERSON
from ....models.risk.state import NOBODY, State
from ....models.words import counted, listed
from ...scene import Box, Point, Scene
from .. import ega
from ..ega import GREY, LIGHT_CYAN, NARROW, WHITE, YELLOW
from ..players import ink_of, name_of
from ..teams import team_name, team_of
from .layout import Layout
from .legend import share_words
from .news import last_round

Paragraph = tuple[str, str]  # its text and its ink

_PITCH = 9
_FLOATING_WIDTH = 150


def about(subject: Action | None, state: State, hand: Hand) -> list[Paragraph]:
    match subject:
        case actions.Pick(name):
            return _territory(state, state.board.find(name))
        case actions.DescribeContinent(index):
            return _continent(state, state.board.continents[index])
        case actions.ShowSeats(seat):
            return _player(state, seat)
        case actions.PickCards() if hand.face_up:
            return [(cards.title(state.board, card), WHITE) for card in hand.cards]
        case actions.DescribeLastRound():
            return [(last_round(state), WHITE), ("Most territories wins, then most armies.", GREY)]
    return []


def paint(scene: Scene, told: list[Paragraph], layout: Layout, free: Box, pointer: Point) -> None:
    """At the foot of `free`, or if that is too small, in a corner of the map."""
    lines = _wrapped(told, free.width)
    height = _PITCH * len(lines) + 5
    box = Box(free.x, free.bottom - height, free.width, height)
    if height > free.height:
        view = layout.viewport.inset(2)
        lines = _wrapped(told, _FLOATING_WIDTH)[: (view.height - 5) // _PITCH]
        height = _PITCH * len(lines) + 5
        box = Box(view.x, view.bottom - height, _FLOATING_WIDTH, height)
        if box.inset(-60).holds(*pointer) and view.holds(*pointer):
            box = box._replace(x=view.right - box.width)
    ega.plate(scene, box, GREY)
    for number, (line, ink) in enumerate(lines):
        scene.write(NARROW, line, box.x + 3, box.y + 3 + _PITCH * number, ink)


def _wrapped(told: list[Paragraph], width: int) -> list[Paragraph]:
    return [
        (NARROW.clipped(line, width - 5), ink)
        for text, ink in told
        for line in NARROW.wrapped(text, width - 5)
    ]


def _territory(state: State, land: int) -> list[Paragraph]:
    """Its full name and its neighbours. Beyond the world, its armies and its continent too."""
    board = state.board
    name, title, continent, neighbours = board.territories[land]
    two_way = all(land in board.neighbours[other] for other in neighbours)
    touches = " ".join(board.names[other] for other in neighbours) or "nothing"
    told = [(f"{name} {title}", ink_of(state, state.owners[land]) if state.shows(land) else WHITE)]
    where = board.continents[continent].title
    if not state.shows(land):
        told += [(f"In {where}", WHITE)] * (not board.is_world) + [_in_fog(state, land)]
    elif not board.is_world:
        told.append((f"{counted(state.armies[land], 'army')}, in {where}", WHITE))
    for mark in state.marks:
        if mark.land == land:
            told.append((f"Marked by {name_of(state, mark.seat)}", ink_of(state, mark.seat)))
    return [*told, (f"{'Touches' if two_way else 'Attacks'} {touches}", GREY)]


def _in_fog(state: State, land: int) -> Paragraph:
    if not (old := state.sighting(land)):
        return "In fog, and never seen", LIGHT_CYAN
    when = f"in round {old.round}" if old.round else "at the start"
    what = f"{name_of(state, old.owner)}, {counted(old.armies, 'army')}"
    return f"Last seen {when}: {what}", ink_of(state, old.owner)


def _continent(state: State, continent: Continent) -> list[Paragraph]:
    held = Counter(state.owners[land] for land in continent.members)
    shares = [
        (
            f"{NARROW.clipped(state.players[owner].name, 48)} {count} of {held.total()}",
            ink_of(state, owner),
        )
        for owner, count in held.most_common()
        if owner != NOBODY
    ]
    if fogged := sum(not state.shows(land) for land in continent.members):
        shares.append((f"In fog {fogged} of {held.total()}", GREY))
    return [(continent.title, WHITE), (f"{continent.bonus:+} for all of it", LIGHT_CYAN), *shares]


def _player(state: State, seat: int) -> list[Paragraph]:
    name, _, level = state.players[seat][:3]
    told = [(name if level == PERSON else f"{name}, the {level} computer", ink_of(state, seat))]
    if general := state.players[seat].in_command:
        told = [(f"{general.rank} {name} {general.habit} ({level})", ink_of(state, seat))]
        if general.key == "umbrage" and (enemy := state.worst_enemy(seat)) is not None:
            told.append((f"Has it in for {name_of(state, enemy)}", WHITE))
    if (team := team_of(state, seat)) is not None:
        allies = listed([name_of(state, ally) for ally in state.allies(seat)])
        told.append((f"{team_name(team)}, with {allies}", WHITE))
    if seat in state.out:
        return [*told, ("is out", GREY)]
    if not state.knows_all_of(seat):
        return [*told, ("Fog hides their cards, their income, and all that is out of sight.", GREY)]
    income = bonus(state, seat)
    parts = [f"{share_words(income)} {income.share:+}"]
    if len(income.continents) > 2:
        total = sum(each.bonus for each in income.continents)
        parts.append(f"{len(income.continents)} continents {total:+}")
    else:
        parts += [f"{each.title} {each.bonus:+}" for each in income.continents]
    return [*told, (f"Next income {income.total}", YELLOW), *((part, GREY) for part in parts)]
