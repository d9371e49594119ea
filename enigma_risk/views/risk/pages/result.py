"""The page that says who won: with fireworks, in the rain, or under a flag of truce."""

from math import cos, sin, tau

from ....controllers.dialogs.dialog import Button
from ....controllers.risk.pages.ending import BUTTONS, Finisher, ResultSnapshot, Verdict
from ....models.risk.outcome import winning_sides
from ....models.risk.players import PERSON
from ....models.risk.state import Ending, State
from ....models.words import counted, listed
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..artwork import BURNING, FROZEN, STEEL, logo
from ..ega import BROWN, DARK_GREY, GREY, LIGHT_CYAN, NARROW, TEXT, WHITE, YELLOW
from ..players import ink_of, name_of
from ..portraits import CALM, FACE, PLEASED, VEXED, portrait
from ..remarks import last_word
from ..skin import SKIN
from ..teams import banner, team_name, team_of

_BANNERS = {
    Verdict.VICTORY: ("VICTORY", BURNING),
    Verdict.DEFEAT: ("DEFEAT", FROZEN),
    Verdict.CALLED: ("TRUCE", STEEL),
    Verdict.WATCHED: ("THE END", STEEL),
}
_DEEDS = {
    Ending.CONQUEST: ("conquer", "all"),
    Ending.MISSION: ("complete", "the mission"),
    Ending.CAPITALS: ("hold", "every capital"),
    Ending.LAST_PLAYER: ("stand", "alone"),
}
_REASONS = {Ending.AGREEMENT: "CALLED IN ROUND {}", Ending.LAST_ROUND: "ROUND {} WAS THE LAST"}
_LABELS = "MENU", "LOG", "REPLAY", "RECORD", "REMATCH", "GRAPHS"
_PLACES = "1st", "2nd", "3rd", "4th", "5th", "6th"
_BUTTONS_TOP = 322
_ROOM_FOR_TALK = 140  # a table that begins lower leaves a full line above it


def paint(scene: Scene, page: ResultSnapshot, frame: Frame) -> None:
    scene.fill(Box(0, 0, *ega.SIZE), ega.BLACK)
    progress = frame.timeline.progress("fireworks")
    if page.won:
        fireworks(scene, progress)
    elif page.verdict is Verdict.DEFEAT:
        rain(scene, progress)
    if page.verdict is Verdict.CALLED:
        _flag(scene, 88, progress)
        _flag(scene, 500, progress)
    text, colours = _BANNERS[page.verdict]
    verdict = logo(text, 6, colours)
    scene.put(verdict, 320 - verdict.width // 2, 18)
    headline, winners = _headline(page), page.outcome.winners
    ink = ink_of(page.state, winners[0]) if winners else WHITE
    zoom = 2 if TEXT.width(headline) <= 310 else 1
    scene.write(TEXT, headline, 320, 100 - 7 * zoom, ink, 0.5, zoom)
    top = _table(scene, page)
    _generals(scene, page)
    if frame.choices.talk and (remark := last_word(page.state)):
        words = f"{name_of(page.state, remark.seat)}: “{remark.text}”"
        font = TEXT if top > _ROOM_FOR_TALK and TEXT.width(words) < ega.SIZE[0] - 160 else NARROW
        scene.write(
            font, words, 320, (top + 110 - font.height) // 2, ink_of(page.state, remark.seat), 0.5
        )
    for number, (action, label) in enumerate(zip(BUTTONS, _LABELS, strict=True)):
        box = scene.spot(action, Box(28 + 98 * number, _BUTTONS_TOP, 94, SKIN.button_height))
        button = Button(label, action == page.focus, True)
        SKIN.button(scene, action, button, box, frame)


def _headline(page: ResultSnapshot) -> str:
    names = [name_of(page.state, seat) for seat in page.outcome.winners]
    if not names:
        return "Nobody wins"
    if len(winning_sides(page.state)) > 1:
        return TEXT.clipped(f"A dead heat: {listed(names)}", 620)
    verb, rest = _DEEDS.get(page.outcome.reason, ("win", "on points"))
    if page.outcome.reason is Ending.CONQUEST and page.state.board.is_world:
        verb, rest = "rule", "the world"
    return f"{listed(names)} {verb}{'' if names[1:] else 's'} {rest}!"


def _generals(scene: Scene, page: ResultSnapshot) -> None:
    """Down both sides of the table, in their order in it."""
    state, pitch = page.state, FACE.height + 15
    seats = [each.seat for each in page.finishers if state.players[each.seat].in_command]
    top = 226 - pitch * len(seats[::2]) // 2
    for x, side in (10, seats[::2]), (ega.SIZE[0] - 10 - FACE.width, seats[1::2]):
        for row, seat in enumerate(side):
            look = PLEASED if seat in state.winners else VEXED if state.winners else CALM
            box = FACE._replace(x=x, y=top + pitch * row)
            plate = Box(x - 1, box.y - 1, box.width + 2, box.height + 11)
            scene.fill(plate, ink_of(state, seat))
            scene.put(portrait(state.players[seat].general, look, FACE), box.x, box.y)
            name = NARROW.clipped(name_of(state, seat), box.width)
            scene.write(NARROW, name, box.centre[0], box.bottom + 1, ega.BLACK, 0.5)


def _table(scene: Scene, page: ResultSnapshot) -> int:
    """Returns where it begins."""
    state, finishers = page.state, page.finishers
    pitch = 25 if any(each.mission for each in finishers) else 18
    height = pitch * len(finishers) + 38
    box = Box(84, 224 - height // 2, 472, height)
    usual = f"AFTER {counted(state.round, 'round').upper()}"
    ega.window(scene, box, _REASONS.get(page.outcome.reason, usual).format(state.round))
    for heading, x in ("Territories", 460), ("Armies", 540):
        scene.write(TEXT, heading, x, box.y + 12, LIGHT_CYAN, 1)
    for line, finisher in enumerate(finishers):
        place = 0 if finisher.seat in page.outcome.winners else line // len(state.sides[0])
        _finisher(scene, state, finisher, _PLACES[place], box.x + 14, box.y + 30 + pitch * line)
    return box.y


def _finisher(scene: Scene, state: State, each: Finisher, place: str, x: int, y: int) -> None:
    ink, player = ink_of(state, each.seat), state.players[each.seat]
    scene.write(TEXT, place, x, y, WHITE)
    end = scene.write(TEXT, TEXT.clipped(player.name, 160), x + 36, y, ink)
    if (team := team_of(state, each.seat)) is not None:
        flag = banner(team, NARROW, team_name(team).upper())
        scene.put(flag, end + 6, y + 1)
        end += flag.width + 4
    notes = [player.level] * (player.level != PERSON and not each.fate) + [each.fate]
    room = (420 if each.territories else 540) - end - 10
    scene.write(NARROW, NARROW.clipped(" ".join(notes).strip(), room), end + 8, y + 4, GREY)
    if each.territories:
        scene.write(TEXT, f"{each.territories:,}", 460, y, ink, 1)
        scene.write(TEXT, f"{each.armies:,}", 540, y, ink, 1)
    if each.mission:
        scene.write(NARROW, NARROW.clipped(f"Mission: {each.mission}", 406), x + 36, y + 14, GREY)


def fireworks(scene: Scene, progress: float) -> None:
    """Rockets burst one after another, and hang in the sky at the end."""
    bursts = (42, 160), (598, 150), (44, 44), (596, 40), (42, 262), (598, 256)
    for number, ((x, y), ink) in enumerate(zip(bursts, ega.INKS.values(), strict=False)):
        size = min(1.0, progress * 2 - number / len(bursts))
        for spark in range(48 if size > 0 else 0):
            ring = 1 + spark % 3
            reach, angle = 13 * ring * size**0.5, (spark // 3 + ring / 2) * tau / 16
            spot = Box(int(x + reach * cos(angle)), int(y + reach * sin(angle) * 0.73), 2, 2)
            scene.fill(spot, ink if ring > 1 else ega.SHADES[ink])


def rain(scene: Scene, progress: float) -> None:
    """Down both sides. The drops are scattered by sums, so that every frame agrees on them."""
    for drop in range(70):
        x = drop * drop * 37 % 71 + (564 if drop % 2 else 4)
        y = (drop * 97 + int(progress * 600)) % 306
        scene.fill(Box(x, y, 1, 7), ega.LIGHT_BLUE if drop % 3 else ega.BLUE)


def _flag(scene: Scene, x: int, progress: float) -> None:
    """A white one, which flutters and then hangs still."""
    scene.fill(Box(x, 18, 3, 60), BROWN)
    scene.fill(Box(x - 1, 15, 5, 3), YELLOW)
    for strip in range(16):
        wave = sin(strip * 0.55 - progress * 4 * tau)
        top = 20 + round(wave * min(3, strip / 2))
        scene.fill(Box(x + 3 + 3 * strip, top, 3, 26), WHITE if wave < 0.5 else GREY)
        scene.fill(Box(x + 3 + 3 * strip, top + 26, 3, 1), DARK_GREY)
