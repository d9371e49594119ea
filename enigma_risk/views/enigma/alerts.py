"""The alerts: the score of a broken code, the end of a lost game, and the pause."""

from ...models.enigma.scoring import ROWS, Tally, rank
from ...models.enigma.state import Phase, State
from ...models.words import counted
from ..scene import Box, Scene
from . import layout, mac, parts
from .moment import Moment
from .remarks import ROSETTA, script

_PAUSE = Box(150, 150, 340, 124)
_LINE = mac.BOLD.height
_GREEN = "#006411"


def paint_verdict(scene: Scene, state: State, moment: Moment) -> None:
    lost = state.phase is Phase.LOST
    box = mac.alert(scene, layout.VERDICT, parts.cel("icons", parts.STOP if lost else parts.BULB))
    if state.day:
        scene.paragraph(mac.BOLD, _daily(state, moment.copied), box, mac.BLACK)
        mac.button(scene, "Copy Result", box.right - 4, box.bottom - 34, "C", moment.pressed)
    elif state.tally:
        _tally(scene, state, state.tally, box, moment.timeline.progress("tally"))
    else:
        text = script("story")["lost"].format(iq=state.iq, rank=rank(state.iq).title)
        scene.paragraph(mac.BOLD, text, box, mac.BLACK)
    # Clear of the lever, so that a double click there can't dismiss the alert unread.
    right = layout.LEVER.x - 8
    label = "OK" if lost or state.day else "Continue"
    button = mac.button(scene, label, right, box.bottom - 2, "Return", moment.pressed)
    mac.button(scene, "Review", button.x - 10, box.bottom - 2, "V", moment.pressed)
    scene.write(mac.SMALL, "or Return", right + 10, box.bottom - 18, mac.BLACK)


def paint_pause(scene: Scene, moment: Moment) -> None:
    box = mac.alert(scene, _PAUSE, parts.portrait(ROSETTA))
    scene.paragraph(mac.BOLD, script("story")["pause"], box, mac.BLACK)
    button = mac.button(scene, "Resume", box.right - 4, box.bottom - 4, "Return", moment.pressed)
    scene.write(mac.SMALL, "Press Return or Esc", button.x - 12, button.y + 4, mac.BLACK, 1)


def _daily(state: State, copied: bool) -> str:
    verdict = f"broken on row {len(state.rows)}" if state.tally else "unbroken"
    share = (
        "The result is on the clipboard."
        if copied
        else "C copies a result that gives nothing away."
    )
    return f"Today's code: {verdict}.\n\n{share}"


def _tally(scene: Scene, state: State, tally: Tally, box: Box, progress: float) -> None:
    before = state.iq - tally.total
    sums = [
        ("I.Q. so far", f"{before}"),
        (counted(state.lights, "light"), f"+{tally.lights}"),
        (f"{counted(ROWS - len(state.rows), 'row')} to spare", f"+{tally.bonus}"),
    ]
    if tally.dock:
        sums.append(("Wrenches off", f"-{tally.dock}"))
    sums.append(("New I.Q.", f"{state.iq}"))
    news = []
    if rank(before) != rank(state.iq):
        news.append(f"New rank: {rank(state.iq).title}")
    if tally.card:
        news.append("You earn a punch card.")

    lines = [*sums, *((text, "") for text in news)]
    scene.write(mac.BOLD, f"Code {state.screen} is broken!", box.x, box.y, mac.BLACK)
    y = box.y + _LINE + 5
    for n, (text, figure) in enumerate(lines[: int(progress * len(lines))], 1):
        if n == len(sums):
            scene.fill(Box(box.x, y + 1, box.width, 1), mac.BLACK)
            y += 3
        scene.write(mac.BOLD, text, box.x, y, mac.BLACK if figure else _GREEN)
        scene.write(mac.BOLD, figure, box.right, y, mac.BLACK, 1)
        y += _LINE
