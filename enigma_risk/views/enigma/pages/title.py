"""The title page."""

from ....controllers.actions import Action, Confirm, RunCommand
from ....controllers.enigma.page import SHOW_RULES, ShowDaily
from ....controllers.enigma.pages.title import NewCampaign, ShowHall, ShowMoreGames, TitleSnapshot
from ....models.enigma.state import SCREENS
from ...frame import Frame
from ...scene import Scene, art
from .. import layout, mac
from ..layout import BUTTONS_BOTTOM, MARGIN, STORY_TEXT
from ..remarks import THROWERS, script
from .story import illustration, poster

_BUTTONS: dict[str, Action] = {
    "Restore…": RunCommand("restore"),
    "Daily": ShowDaily(),
    "More Games": ShowMoreGames(),
    "Fame": ShowHall(),
    "Help": SHOW_RULES,
}


def paint(scene: Scene, title: TitleSnapshot, frame: Frame) -> None:
    illustration(scene, "Enigma", "title", layout.TITLE)
    for name, box in zip(THROWERS, layout.POSTERS, strict=True):
        poster(scene, box._replace(y=box.y + layout.SIGN_HEIGHT), "WANTED", name)
    _padlocks(scene, title.codes_broken)
    first: dict[str, Action] = {"New Game": Confirm()}
    keys = "Press Return to start, or a button’s underlined letter."
    if games := title.in_progress:
        first = {"Continue": Confirm(), "New Game": NewCampaign()}
        which = games[0].progress if len(games) == 1 else f"one of {len(games)} games in progress"
        keys = mac.SMALL.clipped(f"Return continues: {which}", 300)
    right = layout.CONTENT.right - MARGIN
    for text, spot in (first | _BUTTONS).items():
        box = mac.button(scene, text, right, BUTTONS_BOTTOM + 6, spot, frame.pressed)
        right = box.x - (13 if spot == Confirm() else 9)
    x, y = STORY_TEXT.x, layout.TITLE.bottom + 5
    scene.write(mac.BOLD, script("story")["motto"], x, y, mac.BLACK)
    scene.write(mac.SMALL, keys, layout.CONTENT.right - MARGIN, y + 2, mac.BLACK, 1)


def _padlocks(scene: Scene, codes_broken: int) -> None:
    for screen in range(SCREENS):
        x, y = layout.book(screen).moved(0, layout.SIGN_HEIGHT).centre
        if screen < codes_broken:
            scene.put(art("enigma/padlock-sprung"), x - 7, y + 1)
        else:
            scene.put(art("enigma/padlock"), x - 6, y - 8)
