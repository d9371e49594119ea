"""A player's cards, large enough to read and to pick from."""

from ....controllers.actions import Cancel, Confirm
from ....controllers.risk.board.actions import TradeBest, TurnCards
from ....controllers.risk.board.cards_page import CardsSnapshot, ToggleCard
from ....models.risk import cards
from ....models.risk.titles import titles
from ...frame import Frame
from ...scene import Box, Scene
from .. import ega
from ..artwork import KIND_INKS, figure
from ..ega import BLACK, GREY, LIGHT_RED, NARROW, TEXT, WHITE, YELLOW

_WIDTH, _HEIGHT = 78, 96
_LEAST_WINDOW, _MOST_WINDOW = 504, 624


def paint(scene: Scene, page: CardsSnapshot, frame: Frame) -> None:
    held = page.hand.cards
    width = min(_MOST_WINDOW, max(_LEAST_WINDOW, (_WIDTH + 6) * len(held) + 30))
    box = Box(320 - width // 2, 62, width, 196)
    ega.window(scene, box, "YOUR CARDS")
    pitch = min(_WIDTH + 6, (width - 24) // len(held))
    for place, card in enumerate(held):
        x = 323 - pitch * len(held) // 2 + place * pitch
        face = Box(x, box.y + 22 - 8 * (card in page.picked), pitch - 6, _HEIGHT)
        _card(scene, page, card, face, frame.pointed == ToggleCard(card))
        scene.write(
            NARROW, str((place + 1) % 10) * (place < 10), face.centre[0], box.y + 122, GREY, 0.5
        )
        scene.spot(ToggleCard(card), Box(x, box.y + 14, pitch - 6, _HEIGHT + 8))
    ink = LIGHT_RED if frame.refusal else YELLOW
    scene.write(TEXT, frame.refusal or _advice(page), 320, box.y + 140, ink, 0.5)
    _buttons(scene, page, box, frame)


def _card(scene: Scene, page: CardsSnapshot, card: int, box: Box, pointed: bool) -> None:
    board, middle = page.state.board, box.centre[0]
    kind = cards.kind(board, card)
    if pointed:
        scene.fill(box.inset(-2), ega.LIGHT_CYAN)
    scene.fill(box, YELLOW if card in page.picked else WHITE)
    scene.fill(Box(box.x + 2, box.y + 2, box.width - 4, 50), KIND_INKS[kind])
    picture = figure(kind, WHITE, 3 if box.width > 54 else 2)
    scene.put(picture, middle - picture.width // 2, box.y + 5)
    scene.write(TEXT if box.width > 70 else NARROW, kind, middle, box.y + 38, WHITE, 0.5)
    title = (
        "stands for any"
        if kind == cards.WILD
        else f"{board.names[card]} {board.territories[card].title}"
    )
    for number, line in enumerate(NARROW.wrapped(title, box.width - 4)[:3]):
        line = NARROW.clipped(line, box.width - 4)
        scene.write(NARROW, line, middle, box.y + 56 + 9 * number, BLACK, 0.5)
    if card in page.own:
        scene.write(NARROW, "yours", middle, box.bottom - 11, ega.RED, 0.5)


def _advice(page: CardsSnapshot) -> str:
    if not page.hand.may_trade:
        return "Trade three alike, or one of each, as your turn starts."
    if not page.hand.best:
        return "No set yet: it takes three alike, or one of each."
    if len(page.picked) < 3:
        return "Pick three alike, or one of each: click, or press 1, 2, 3…"
    if not page.worth:
        return "These are not three alike, nor one of each."
    extra = ""
    if page.match is not None:
        extra = f", and {cards.MATCH_BONUS} more on {titles(page.state.board)[page.match]}"
    return f"This set brings {page.worth} armies{extra}."


def _buttons(scene: Scene, page: CardsSnapshot, box: Box, frame: Frame) -> None:
    offered = {
        TradeBest(): f"BEST SET: {page.hand.worth}" * bool(page.hand.best),
        TurnCards(): "FACE DOWN" * page.shared,
        Cancel(): "BACK",
        Confirm(): "TRADE" * bool(page.worth),
    }
    x = box.right - 6
    for action, label in reversed(offered.items()):
        if label:
            mark = scene.keys.mark(action, label)
            width = ega.label_width(TEXT, mark) + (28 if mark.default else 16)
            x -= width + 10
            ega.button(
                scene, action, label, Box(x, box.bottom - 30, width, 18), frame.pointed, TEXT
            )
