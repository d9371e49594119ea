"""The story: its chapters, a loss and its ending, each a picture over a few lines of text."""

from ....controllers.actions import Cancel, Confirm
from ....controllers.enigma.pages.story import EndingSnapshot, SetbackSnapshot, StorySnapshot
from ....models.enigma.scoring import rank
from ....models.enigma.state import SCREENS, SCREENS_PER_LENGTH, chapter_of
from ....models.words import counted
from ...frame import Frame
from ...scene import Box, Scene, art
from .. import images, layout, mac
from ..layout import BUTTONS_BOTTOM, MARGIN, STORY_TEXT
from ..remarks import THROWERS, script


def paint_chapter(scene: Scene, story: StorySnapshot, frame: Frame) -> None:
    chapter = script("story")["chapters"][story.chapter]
    _chapter(scene, story.chapter, story.codes_broken)
    _text(scene, chapter["title"], chapter["text"], "Continue", frame)
    if not story.wrenches:
        x = layout.CONTENT.right - MARGIN
        scene.write(mac.SMALL, script("story")["calm"], x, STORY_TEXT.y - 24, mac.MAROON, 1)


def paint_setback(scene: Scene, setback: SetbackSnapshot, frame: Frame) -> None:
    start, chapter = setback.start, chapter_of(setback.screen)
    page = script("story")["setback" if start.screen else "fresh_start"]
    text = page["text"].format(
        screen=setback.screen,
        chapter=chapter + 1,
        first=start.screen + 1,
        iq=start.iq,
        cards=counted(start.cards, "punch card"),
    )
    _chapter(scene, chapter, start.screen)
    left = _text(scene, page["title"], text, "Go On", frame)
    mac.button(scene, "Stop Here", left - 16, BUTTONS_BOTTOM, Cancel(), frame.pressed)


def paint_ending(scene: Scene, result: EndingSnapshot, frame: Frame) -> None:
    ending, title = script("story")["ending"], rank(result.iq).title
    illustration(scene, "The End", "basement", layout.BASEMENT)
    for name, box in zip(THROWERS, layout.POSTERS, strict=True):
        poster(scene, box, "FOILED", name, " foiled")
    poster(scene, layout.HERO_POSTER, "OUR HERO", title)
    _text(scene, ending["title"], ending["text"], "The End", frame)
    score = f"Final I.Q. {result.iq}. Rank: {title}."
    if result.retries:
        score += f" Chapters begun again: {result.retries}."
    scene.write(mac.BOLD, score, STORY_TEXT.x, BUTTONS_BOTTOM - 18, mac.RED)


def _chapter(scene: Scene, chapter: int, codes_broken: int) -> None:
    """Its picture, and at the foot a padlock or a lit lamp for each code."""
    illustration(scene, f"Chapter {chapter + 1}", f"chapter-{chapter + 1}", layout.BASEMENT)
    for n in range(SCREENS):
        image = images.beads("G", False) if n < codes_broken else art("enigma/padlock")
        x = STORY_TEXT.x + 8 + 17 * n + 6 * (n // SCREENS_PER_LENGTH)
        images.centred(scene, image, x, BUTTONS_BOTTOM - 10)


def _text(scene: Scene, heading: str, text: str, button: str, frame: Frame) -> int:
    """Returns the left of the button and its hint."""
    scene.write(mac.BOLD, heading, STORY_TEXT.x, layout.BASEMENT.bottom + 8, mac.NAVY, zoom=2)
    scene.paragraph(mac.BOLD, text, STORY_TEXT, mac.BLACK)
    right = layout.CONTENT.right - MARGIN
    box = mac.button(scene, button, right, BUTTONS_BOTTOM, Confirm(), frame.pressed)
    scene.write(mac.SMALL, "Press Return", box.x - 12, box.y + 4, mac.BLACK, 1)
    return box.x - 12 - mac.SMALL.width("Press Return")


def illustration(scene: Scene, title: str, name: str, box: Box) -> None:
    mac.desktop(scene, layout.WINDOW)
    content = mac.window(scene, layout.WINDOW, title)
    scene.put(art(f"enigma/{name}", "RGB"), box.x, box.y)
    scene.fill(content._replace(y=box.bottom, height=content.bottom - box.bottom), mac.WHITE)


def poster(scene: Scene, box: Box, heading: str, name: str, mood: str = "") -> None:
    x, y = box.centre[0], box.y
    scene.put(art("enigma/poster"), box.x, y)
    scene.write(mac.BOLD, heading, x, y + 6, mac.MAROON, 0.5)
    images.centred(scene, images.portrait(name + mood), x, y + 54)
    scene.write(mac.SMALL, name, x, y + 88, mac.BLACK, 0.5)
