"""The dialogs that only have something to say: an alert, a long text, and About."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ... import TITLE, __version__
from ..pages import Tab
from ..services import Answers
from .dialog import Button, Dialog

_ABOUT = (
    "Two shareware games, brought back: Enigma (Macintosh, 1996) and Russell Fleming’s EGA Risk "
    "(DOS, 1986).",
    "This is an unaffiliated tribute, with its own code, art, sounds and words, under the MIT "
    "licence. RISK is a trademark of its owner, Hasbro. The coastlines come from Natural Earth.",
)


class AlertSnapshot(NamedTuple):
    headline: str
    detail: str
    caution: bool  # something has gone wrong, or may be lost
    buttons: tuple[Button, ...]


class Alert(Dialog):
    def __init__(
        self, tab: Tab, headline: str, detail: str, answers: Answers, caution: bool, default: str
    ) -> None:
        super().__init__(tab, answers, default)
        self.headline, self.detail, self._caution = headline, detail, caution

    def snapshot(self) -> AlertSnapshot:
        return AlertSnapshot(self.headline, self.detail, self._caution, self.buttons)


class TextSnapshot(NamedTuple):
    """A paragraph that starts with # is a heading, and one with a tab is a row of a table."""

    title: str
    paragraphs: tuple[str, ...]
    buttons: tuple[Button, ...]


class TextDialog(Dialog):
    """A long text. How far it is scrolled concerns only the view."""

    def __init__(self, tab: Tab, title: str, paragraphs: Sequence[str]) -> None:
        super().__init__(tab, {"Done": None})
        self.title, self.paragraphs = title, tuple(paragraphs)

    def snapshot(self) -> TextSnapshot:
        return TextSnapshot(self.title, self.paragraphs, self.buttons)


def help_paragraphs(text: str, conditions: set[str]) -> Iterator[str]:
    """A line that starts as `[cards=rising cards=fixed]` does is kept if one of them holds.

    `{cards}` in a line stands for the value that holds.
    """
    values = dict(condition.split("=", 1) for condition in conditions)
    for line in filter(None, text.splitlines()):
        needs, _, rest = line[1:].partition("] ")
        if not line.startswith("["):
            yield line.format_map(values)
        elif conditions.intersection(needs.split()):
            yield rest.format_map(values)


class AboutSnapshot(NamedTuple):
    name: str
    version: str
    story: str
    small_print: str
    buttons: tuple[Button, ...]


class About(Dialog):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab, {"OK": None})

    def snapshot(self) -> AboutSnapshot:
        return AboutSnapshot(TITLE, f"Version {__version__}", *_ABOUT, self.buttons)
