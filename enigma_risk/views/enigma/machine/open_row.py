"""The row being built: its lights, the picked socket, padlocks, and a light being dragged."""

from ....controllers.enigma.machine.actions import CopyRow, Keep, PickSocket, SetLight
from ....controllers.enigma.machine.page import MachineSnapshot
from ....models.enigma.state import UNKNOWN, State
from ...frame import Frame
from ...scene import Box, Scene, art
from .. import images, layout, mac


def paint(scene: Scene, state: State, frame: Frame, at: int | None = None) -> None:
    """`at` is the socket where a colour would go now."""
    row = layout.row(state.lights, len(state.rows))
    scene.put(art(f"enigma/open-{state.lights}"), row.x, row.y)
    scene.write(mac.BOLD, str(len(state.rows) + 1), row.x + 11, row.y + 9, mac.BLACK, 0.5)
    for place, colour in enumerate(state.open_row):
        lifted = frame.held == PickSocket(place) and any(frame.drag)
        if colour == UNKNOWN or lifted:
            image = images.tile("lamps", images.NEXT_SOCKET if place == at else images.SOCKET)
        elif frame.timeline.playing(f"flash {place}"):
            image = images.tile("lamps", images.FLASH)
        else:
            image = images.lamp(colour, frame.choices.colour_aid)
        scene.put(image, *_socket(state, place)[:2])


def paint_controls(scene: Scene, machine: MachineSnapshot, frame: Frame) -> None:
    """A kept light has a padlock, and the picked one an open padlock to keep it by."""
    state = machine.state
    for place in range(state.lights):
        box = scene.spot(PickSocket(place), _socket(state, place))
        target = frame.pointed == PickSocket(place) and _dragged_colour(state, frame)
        if place == machine.picked or target:
            images.centred(scene, art("enigma/picked"), *box.centre)
    for place, colour in enumerate(state.open_row):
        kept = state.kept(place) == colour
        if kept or (place == machine.picked and colour != UNKNOWN):
            box = _socket(state, place)
            padlock = art("enigma/padlock" if kept else "enigma/padlock-open")
            spot = scene.spot(Keep(place), Box(box.right - 12, box.bottom - 13, *padlock.size))
            scene.put(padlock, spot.x, spot.y)


def paint_dragged(scene: Scene, state: State, frame: Frame) -> None:
    if colour := _dragged_colour(state, frame):
        images.centred(scene, images.lamp(colour, frame.choices.colour_aid), *frame.pointer)


def _dragged_colour(state: State, frame: Frame) -> str:
    match frame.held if any(frame.drag) else None:
        case SetLight(colour) | CopyRow(_, colour) if frame.pointed != frame.held:
            return colour
        case PickSocket(place):
            return state.open_row[place : place + 1].strip(UNKNOWN)
    return ""


def _socket(state: State, place: int) -> Box:
    return layout.socket(state.lights, len(state.rows), place)
