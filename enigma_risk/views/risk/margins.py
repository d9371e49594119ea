"""What is written on the open sea: the bonuses, the count-up, and the territory pointed at."""

from ...models.risk.state import CountUp, State
from ..scene import Box, Scene
from .ega import BLACK, BOLD, GREY, LIGHT_CYAN, LIGHT_RED, NARROW, WHITE, YELLOW
from .world import ink_of

_LEGEND = Box(4, 190, 100, 100)
_INFO = Box(430, 226, 98, 48)
_PITCH = 9


def legend(scene: Scene, state: State) -> None:
    """Each continent's bonus, in the colour of whoever holds it all."""
    continents = state.board.continents
    y = _LEGEND.bottom - _PITCH * (len(continents) + 2) - 6
    scene.write(BOLD, "BONUS", _LEGEND.x, y, LIGHT_CYAN)
    for continent in continents:
        y += _PITCH
        holder = state.holder(continent)
        ink = GREY if holder is None else ink_of(state, holder)
        _entry(
            scene, f"{continent.name} {_short(continent.title)}", str(continent.bonus), y + 2, ink
        )
    y += _PITCH + 6
    if state.last_round:
        scene.write(NARROW, f"ROUND {state.round} OF {state.last_round}", _LEGEND.x, y, LIGHT_RED)
    elif state.round:
        scene.write(NARROW, f"ROUND {state.round}", _LEGEND.x, y, LIGHT_CYAN)


def count_up(scene: Scene, state: State, counted: CountUp, progress: float) -> None:
    """The sum, a line at a time."""
    unit = "armies" if state.rules.reinforcements == "armies" else "lands"
    raised = counted.share > counted.counted // 3
    lines = [("the minimum" if raised else f"{counted.counted} {unit}/3", str(counted.share))]
    lines += [(_short(each.title), f"+{each.bonus}") for each in counted.continents]
    height = _PITCH * (len(lines) + 2) + 12
    box = Box(_LEGEND.x - 2, _LEGEND.bottom - height, _LEGEND.width + 4, height)
    scene.fill(box, ink_of(state, state.player))
    scene.fill(box.inset(1), BLACK)
    y = box.y + 4
    scene.write(BOLD, "COUNT UP", box.centre[0], y, LIGHT_CYAN, 0.5)
    for what, armies in lines[: int(progress * (len(lines) + 1))]:
        y += _PITCH
        _entry(scene, what, armies, y + 2, WHITE, 2)
    if progress == 1:
        scene.fill(Box(box.x + 4, y + _PITCH + 2, box.width - 8, 1), GREY)
        _entry(scene, "Bonus", str(counted.total), y + _PITCH + 5, YELLOW, 2)


def territory(scene: Scene, state: State, land: int) -> None:
    """Its full name and its neighbours."""
    board = state.board
    width = _INFO.width - 6
    title = NARROW.wrapped(f"{board.names[land]} {board.territories[land].title}", width)
    touches = " ".join(board.names[other] for other in board.neighbours[land])
    lines = [(line, ink_of(state, state.owners[land])) for line in title]
    lines += [(line, GREY) for line in NARROW.wrapped(f"Touches {touches}", width)]
    height = _PITCH * len(lines) + 5
    box = Box(_INFO.x, _INFO.bottom - height, _INFO.width, height)
    scene.fill(box, GREY)
    scene.fill(box.inset(1), BLACK)
    for number, (line, ink) in enumerate(lines):
        scene.write(
            NARROW, NARROW.clipped(line, width), box.x + 3, box.y + 3 + _PITCH * number, ink
        )


def _entry(scene: Scene, what: str, figure: str, y: int, ink: str, margin: int = 0) -> None:
    room = _LEGEND.width - 2 * margin - NARROW.width(figure) - 3
    scene.write(NARROW, NARROW.clipped(what, room), _LEGEND.x + margin, y, ink)
    scene.write(NARROW, figure, _LEGEND.right - margin, y, ink, 1)


def _short(title: str) -> str:
    return title.replace("North ", "N. ").replace("South ", "S. ")
