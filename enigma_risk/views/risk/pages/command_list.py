"""The list of commands."""

from ....controllers.actions import Cancel
from ....controllers.risk.pages.command_list import CommandListSnapshot
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..ega import LIGHT_CYAN, TEXT, WHITE, YELLOW

_COMMANDS = {
    "S1S2": "Attack S2 from S1. Then Y rolls again, and N stops.",
    "BLITZ S1S2 5": "Roll until S2 falls or S1 is down to 5. The 5 is optional.",
    "ODDS S1S2": "The chance of taking S2, and the armies likely to be left.",
    "HINT": "See what the hard computer would do. Enter then does it.",
    "COUNT": "End your attack, and count up your bonus armies.",
    "BONUS S": "Light up continent S. BONUS alone lights up the next one.",
    "S1 5": "Place 5 armies on S1, or ALL or HALF. AUTO places for you.",
    "S1S2 3": "Move 3 armies while re-arranging. DONE ends that.",
    "Siam India": "You can type a territory's name, or just the start of it.",
    "CALL, RESIGN": "CALL ends the game now. RESIGN gives up your seat.",
    "SEATS": "Hand a seat to a computer, or take one back.",
    "LOG": "Read the log. Also SAVE, UNDO, REDO, RESTORE, NEW and QUIT.",
    "Click": "Pick a territory. Those worth a click have white squares.",
    "Right click": "Place or move all that you can, or blitz a target.",
    "← → Wheel": "Change how many armies the next click uses.",
    "↑ ↓": "Bring back earlier commands.",
    "Esc": "Clear the line, or drop the territory you picked.",
}


def paint(scene: Scene, page: CommandListSnapshot, _: Frame) -> None:
    state, listed = page.state, dict(_COMMANDS)
    if state.rules.places_first:
        listed["COUNT"] = "End your attack. END does the same."
    if state.rules.fortifies:
        listed["S1S2 3"] = "Move 3 armies, to re-arrange or fortify. DONE ends that."
    if state.rules.has_cards:
        listed["CARDS * Tab"] = "CARDS picks three, * trades the best set, Tab shows them."
    if state.rules.has_teams:
        listed["MARK S1"] = "Ask your ally to take or hold S1. UNMARK takes it back."
    if state.board.plan:
        listed["+ - Wheel"] = "Zoom. Drag the map, or hold Shift with an arrow key."
        listed["← →"] = listed.pop("← → Wheel")
    pitch = min(15, 290 // len(listed))
    height = pitch * len(listed) + 46
    box = Box(16, (350 - height) // 2, 608, height)
    ega.window(scene, box, "COMMANDS")
    for number, (command, meaning) in enumerate(listed.items()):
        y = box.y + 16 + pitch * number
        scene.write(TEXT, command, box.x + 16, y, YELLOW)
        scene.write(TEXT, meaning, box.x + 120, y, WHITE)
    footer = "The Help menu has the rules. Any key goes back."
    scene.write(TEXT, footer, 320, box.bottom - 24, LIGHT_CYAN, 0.5)
    scene.spot(Cancel(), Box(0, 0, *ega.SIZE))
