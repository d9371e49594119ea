"""The whole machine, put together from its parts."""

from ....controllers.actions import Action
from ....controllers.enigma.machine.actions import AskToGiveUp, CopyRow
from ....controllers.enigma.machine.advice import Wanted
from ....controllers.enigma.machine.page import HintAsked, MachineSnapshot
from ....controllers.enigma.machine.selection import InRow
from ....controllers.replay import ReplaySnapshot
from ....models.enigma.events import CardPunched, WrenchStruck
from ....models.enigma.state import Phase, State
from ....models.observable import Event
from ...frame import Frame
from ...scene import Box, Scene, art
from .. import layout, mac, replay
from ..remarks import ROSETTA, Commentator, Remark
from . import (
    animations,
    board,
    console,
    gauge,
    notes,
    open_row,
    placard,
    slip,
    status_bar,
    voice,
    wrench,
)

_CLOCK_RESTS = "This screen is covered while Doctor Tock’s clock rests."
_COVER_LABEL = Box(110, 40, 420, 32)


class MachinePainter:
    """Remembers what no snapshot holds: the latest remark, wrench and punch card."""

    def __init__(self, commentator: Commentator) -> None:
        self._commentator = commentator
        self._remark = commentator.remark
        self._interrupted = False  # the player has asked for a hint since the latest wrench
        self._struck: WrenchStruck | None = None
        self._punched: CardPunched | None = None
        self._pointed: Action | None = None
        self._when_pointed: MachineSnapshot | None = None

    def hear(self, event: Event) -> None:
        match event:
            case WrenchStruck():
                self._struck, self._interrupted = event, False
            case CardPunched():
                self._punched = event
            case HintAsked():
                self._interrupted = True

    def paint(self, scene: Scene, machine: MachineSnapshot, frame: Frame) -> None:
        if machine.state.covered:
            paint_cover(scene, _CLOCK_RESTS)
            return
        shown = self.paint_parts(scene, machine, frame)
        advice, warning = shown.advice, ""
        if advice and (self._taunting or advice.on_a_slip):
            warning = advice.objection
        if advice and advice.on_a_slip and not (self._taunting or frame.refusal):
            slip.paint(scene, shown.state, advice, frame)
        prompt = status_bar.prompt(shown, self._newly_pointed(machine, frame))
        pausable = shown.selection == InRow() and not (advice and advice.on_a_slip)
        status_bar.paint_prompt(scene, prompt, warning, pausable, frame)
        self._paint_wrench(scene, shown.state, frame)
        open_row.paint_dragged(scene, shown.state, frame)

    def paint_replay(self, scene: Scene, snapshot: ReplaySnapshot, frame: Frame) -> None:
        machine = MachineSnapshot(snapshot.state, notes_shown=snapshot.state.has_notes)
        if snapshot.state.covered:
            paint_cover(scene, _CLOCK_RESTS)
        else:
            self.paint_parts(scene, machine, frame, silent=True)
            self._paint_wrench(scene, snapshot.state, frame)
        scene.spots.clear()
        replay.paint_controls(scene, snapshot, frame)

    def paint_parts(
        self, scene: Scene, machine: MachineSnapshot, frame: Frame, silent: bool = False
    ) -> MachineSnapshot:
        """Paint all but the status bar. Returns what is shown, which an animation may hold back."""
        state = animations.rewound(machine.state, self._struck, self._punched, frame.timeline)
        machine = machine._replace(state=state)
        guessing = state.phase is Phase.GUESSING
        paint_cabinet(scene, state.lights, frame, active=not code_in_view(state, frame))
        board.paint(scene, state, frame)
        voice.paint(scene, *((Remark(""), False) if silent else self._speech(machine, frame)))
        console.paint(scene, machine, frame)
        tags = ["With help"] * state.helped + ["Gone back"] * machine.gone_back
        if guessing and machine.notes_shown:  # over the gauge, whose ticking must still show
            notes.paint_grid(scene, state, machine.selection)
            tags += [f"I.Q. {state.iq} ↓"] if state.ticks else []
        elif state.single:
            placard.paint(scene, placard.of_game(state))
        else:
            gauge.paint(scene, state, frame)
        voice.paint_tags(scene, tags)
        if guessing:
            _paint_play(scene, machine, frame)
        return machine

    def _newly_pointed(self, machine: MachineSnapshot, frame: Frame) -> Action | None:
        """The spot under the pointer, unless play has gone on while it rested there."""
        if frame.pointed != self._pointed:
            self._pointed, self._when_pointed = frame.pointed, machine
        return frame.pointed if machine == self._when_pointed else None

    @property
    def _taunting(self) -> bool:
        """A thrower has the balloon until the next remark, and the analyst waits its turn."""
        return self._remark.speaker != ROSETTA and not self._interrupted

    def _speech(self, machine: MachineSnapshot, frame: Frame) -> tuple[Remark, bool]:
        """What stands in the balloon, and whether it is an alarm."""
        state, timeline = machine.state, frame.timeline
        if timeline.progress("think") == 1:  # no remark on an answer that can't be read yet
            self._remark = self._commentator.remark
        advice = None if self._taunting else machine.advice
        if state.phase is not Phase.GUESSING and not code_in_view(state, frame):
            return Remark("Wait for it…"), False
        if timeline.playing("gloat"):
            return Remark("Incoming!"), False
        if alarm := frame.refusal or (advice and advice.objection):
            return Remark(alarm), True
        if advice and advice.hint and state.puzzle and advice.hint.guess == state.open_row:
            return Remark("That is every light. Pull the lever!"), False
        if advice and advice.hint:
            return Remark(f"Try {' '.join(advice.hint.guess)}.\n{advice.hint.reason}"), False
        if advice and advice.wanted is Wanted.GUESS:
            return Remark("Consulting my betters…"), False
        return self._remark, False

    def _paint_wrench(self, scene: Scene, state: State, frame: Frame) -> None:
        if self._struck:
            wrench.paint(scene, self._struck, state.lights, frame.timeline)


def code_in_view(state: State, frame: Frame) -> bool:
    """Whether the screen is over, and the shutter has finished opening."""
    return state.phase is not Phase.GUESSING and frame.timeline.progress("open") == 1


def paint_cabinet(scene: Scene, lights: int, frame: Frame, active: bool = True) -> None:
    mac.desktop(scene, layout.WINDOW)
    mac.window(scene, layout.WINDOW, "Enigma", closable=True, pressed=frame.pressed, active=active)
    scene.put(art(f"enigma/machine-{lights}", "RGB"), *layout.MACHINE[:2])


def paint_cover(scene: Scene, label: str = "") -> None:
    mac.desktop(scene, layout.WINDOW)
    mac.window(scene, layout.WINDOW, "Enigma", active=False)
    scene.put(art("enigma/cover", "RGB"), *layout.CONTENT[:2])
    if label:
        mac.alert_frame(scene, _COVER_LABEL)
        scene.label(mac.BOLD, label, _COVER_LABEL, mac.BLACK)


def _paint_play(scene: Scene, machine: MachineSnapshot, frame: Frame) -> None:
    """What is on the board only while there is a code to guess."""
    state = machine.state
    scene.spot(AskToGiveUp(), layout.shutter(state.lights))
    for number, row in enumerate(state.rows):
        if row.guess:
            _row_spots(scene, number, row.guess)
    notes.paint_pencilled(scene, state, machine.selection)
    notes.paint_crossed_keys(scene, state, machine.socket)
    open_row.paint(scene, state, frame, machine.socket)
    open_row.paint_controls(scene, machine, frame)


def _row_spots(scene: Scene, number: int, guess: str) -> None:
    """A click anywhere copies the row, and each of its lights can be dragged."""
    lights = len(guess)
    row = layout.row(lights, number)
    cells = [layout.cell(lights, number, place) for place in range(lights)]
    scene.spot(CopyRow(number), row._replace(x=cells[-1].right, width=row.right - cells[-1].right))
    scene.spot(CopyRow(number), row._replace(width=cells[0].x - row.x))
    for colour, cell in zip(guess, cells, strict=True):
        scene.spot(CopyRow(number, colour), cell)
