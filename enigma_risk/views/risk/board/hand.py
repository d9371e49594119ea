"""A player's cards, face up or face down."""

from functools import lru_cache

from PIL import Image

from ....controllers.risk.board.actions import PickCards, TurnCards
from ....controllers.risk.board.hand import Hand
from ....models.risk import cards
from ....models.risk.state import State
from ...font import lettering
from ...scene import Box, Scene
from ..artwork import KIND_INKS, figure
from ..ega import BLACK, BOLD, CHECKER, LIGHT_RED, NARROW, RED, WHITE, YELLOW, dither
from ..players import name_of

_WIDTH, _HEIGHT = 22, 26


def paint(scene: Scene, hand: Hand, state: State, box: Box, dealing: float) -> Box:
    """As `dealing` rises to 1, a new card drops into its place. Returns the room that it took."""
    board, held = state.board, hand.cards
    pitch = min(_WIDTH + 2, (box.width - _WIDTH) // max(1, len(held) - 1))
    for place, card in enumerate(held):
        kind, marked = cards.kind(board, card), card in hand.best or card == hand.new
        name = "" if kind == cards.WILD else cards.name(board, card)
        image = _face(kind, name, marked) if hand.face_up else _back()
        lift = 3 * (card in hand.best) + int(40 * (1 - dealing) ** 2) * (card == hand.new)
        scene.put(image, box.x + place * pitch, box.bottom - _HEIGHT - lift)
    if caption := _caption(hand, state):
        caption = NARROW.clipped(caption, box.width - 3)
        scene.fill(Box(box.x, box.y, NARROW.width(caption) + 3, 10), YELLOW)
        scene.write(NARROW, caption, box.x + 2, box.y + 1, BLACK)
    used = box
    if not caption:
        width, height = pitch * (len(held) - 1) + _WIDTH, _HEIGHT * bool(held)
        used = Box(box.x, box.bottom - height, width, height)
    if held:
        scene.spot(PickCards() if hand.face_up else TurnCards(), used)
    return used


def _caption(hand: Hand, state: State) -> str:
    if hand.best:
        return f"Trade a set: +{hand.worth}"
    if hand.new is not None:
        kind = cards.kind(state.board, hand.new)
        return f"New: {kind} {'card' if kind == cards.WILD else cards.name(state.board, hand.new)}"
    if hand.earned_by is not None:
        return "Click: new card" if hand.cards else f"Card for {name_of(state, hand.earned_by)}"
    return "Click to look" if hand.may_trade and not hand.face_up else ""


@lru_cache(maxsize=64)
def _face(kind: str, name: str, marked: bool) -> Image.Image:
    image = _blank(YELLOW if marked else WHITE)
    image.paste(KIND_INKS[kind], (1, 1, _WIDTH - 1, 15))
    picture, letters = (
        figure(kind, WHITE),
        lettering(BOLD if name else NARROW, name or "any", BLACK),
    )
    image.paste(picture, (3, 3), picture)
    image.paste(letters, ((_WIDTH + 1 - letters.width) // 2, 17), letters)
    return image


@lru_cache(maxsize=1)
def _back() -> Image.Image:
    image = _blank(WHITE)
    image.paste(RED, (3, 2, _WIDTH - 3, _HEIGHT - 2))
    image.paste(
        LIGHT_RED, (5, 4, _WIDTH - 5, _HEIGHT - 4), dither((_WIDTH - 10, _HEIGHT - 8), CHECKER)
    )
    return image


def _blank(paper: str) -> Image.Image:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), BLACK)
    image.paste(paper, (1, 1, _WIDTH - 1, _HEIGHT - 1))
    return image
