"""The end of a screen: the machine with its code in view, and an alert that gives the score."""

from ....controllers.actions import Confirm
from ....controllers.calendar import CopyResult
from ....controllers.enigma.machine.page import MachineSnapshot
from ....controllers.enigma.pages.challenges import PassOn
from ....controllers.enigma.pages.verdict import ShowReview, VerdictSnapshot
from ....models.enigma.challenge import Challenge, Play
from ....models.enigma.daily import Day
from ....models.enigma.scoring import Tally, rank
from ....models.enigma.state import Phase, State, chapter_of
from ....models.words import counted
from ...calendar import in_words
from ...frame import Frame
from ...scene import Box, Scene
from .. import images, layout, mac
from ..machine import status_bar
from ..machine.painter import MachinePainter, code_in_view

_LINE = mac.BOLD.height
_MOST_LINES = 7  # above the buttons; more are set closer
_GREEN = "#006411"


def paint(machine: MachinePainter, scene: Scene, verdict: VerdictSnapshot, frame: Frame) -> None:
    shown = machine.paint_parts(
        scene, MachineSnapshot(verdict.state, gone_back=verdict.gone_back), frame
    )
    if code_in_view(shown.state, frame):
        _alert(scene, verdict, frame)
    status_bar.paint_with_rules(scene, "The code is at the top. Press Return to go on.", frame)
    if not verdict.state.contest:
        status_bar.paint_button(scene, "Send to a Friend", PassOn(), frame)


def _alert(scene: Scene, verdict: VerdictSnapshot, frame: Frame) -> None:
    state = verdict.state
    lost = state.phase is Phase.LOST
    box = mac.alert(
        scene, layout.VERDICT, images.tile("icons", images.STOP if lost else images.BULB)
    )
    if verdict.day:
        scene.paragraph(mac.BOLD, _daily(state, verdict.day, verdict.copied), box, mac.BLACK)
        if verdict.day.result:
            right, bottom = layout.LEVER.x - 8, box.bottom - 34
            mac.button(scene, "Copy Result", right, bottom, CopyResult(), frame.pressed)
    elif state.challenge:
        scene.paragraph(mac.BOLD, _challenge(state, verdict.counts), box, mac.BLACK)
    elif state.tally:
        _tally(scene, state, state.tally, box, frame.timeline.progress("tally"))
    else:
        scene.paragraph(mac.BOLD, _loss(state), box, mac.BLACK)
    # Clear of the lever, so that a double click there can't dismiss the alert unread.
    right = layout.LEVER.x - 8
    label = "OK" if lost or state.single else "Continue"
    button = mac.button(scene, label, right, box.bottom - 2, Confirm(), frame.pressed)
    mac.button(scene, "Review", button.x - 10, box.bottom - 2, ShowReview(), frame.pressed)
    scene.write(mac.SMALL, "or Return", right + 10, box.bottom - 18, mac.BLACK)


def _loss(state: State) -> str:
    cause = "You gave up." if state.given_up else "Out of rows."
    if not state.campaign:
        return f"{cause} Game over.\n\nCodes broken: {state.codes_broken}\nFinal I.Q.: {state.iq}"
    score = f"Final I.Q.: {state.iq}\nRank: {rank(state.iq).title}"
    offer = "go on from the start of this chapter" if chapter_of(state.screen) else "try again"
    return f"{cause} Game over.\n\n{score}\n\nYou may {offer}."


def _daily(state: State, day: Day, copied: bool) -> str:
    if day.counts(state):
        text = f"{in_words(day.on)}:\n{day.outcome}."
    else:
        verdict = f"broken on row {len(state.rows)}" if state.tally else "not broken"
        text = f"Practice: {verdict}.\n\nYour result stands: {day.outcome}."
    if copied:
        return f"{text}\n\nIt is on the clipboard."
    return f"{text}\n\nC copies a result that gives nothing away." if day.counts(state) else text


def _challenge(state: State, counts: bool) -> str:
    outcome = Play.of(state).outcome(Challenge.passed_on("", state))
    if counts:
        return (
            f"{outcome.capitalize()}.\n\nNext you can compare results, and copy yours to send back."
        )
    return f"Practice: {outcome}.\n\nThe result of your first attempt stands."


def _tally(scene: Scene, state: State, tally: Tally, box: Box, progress: float) -> None:
    sums = [
        ("I.Q. so far", f"{state.iq_before_screen}"),
        *([("Doctor Tock", f"-{state.ticked}")] if state.ticked else []),
        (counted(state.lights, "light"), f"+{tally.lights}"),
        (f"{counted(state.rows_left, 'row')} to spare", f"+{tally.bonus}"),
    ]
    if tally.dock:
        sums.append(("Wrenches off", f"-{tally.dock}"))
    sums.append(("New I.Q.", f"{state.iq}"))
    news = []
    if state.promoted:
        news.append(f"New rank: {rank(state.iq).title}")
    if tally.card:
        news.append("You earn a punch card.")

    lines = [*sums, *((text, "") for text in news)]
    scene.write(mac.BOLD, f"Code {state.screen} is broken!", box.x, box.y, mac.BLACK)
    y, pitch = box.y + _LINE + 5, min(_LINE, _MOST_LINES * _LINE // len(lines))
    for n, (text, figure) in enumerate(lines[: int(progress * len(lines))], 1):
        if n == len(sums):
            scene.fill(Box(box.x, y + 1, box.width, 1), mac.BLACK)
            y += 3
        scene.write(mac.BOLD, text, box.x, y, mac.BLACK if figure else _GREEN)
        scene.write(mac.BOLD, figure, box.right, y, mac.BLACK, 1)
        y += pitch
