"""The dialogs that are open. They belong to the window, so they outlast a change of game or tab."""

from collections.abc import Callable, Sequence

from ...models.observable import Observable
from ..pages import Tab
from ..services import Answers, AppServices, Timer
from .dialog import Dialog
from .messages import Alert, TextDialog

_NOTE_SECONDS = 3


class Dialogs(Observable):
    """The `DialogServices`. Its observers hear of each change."""

    def __init__(self, services: AppServices, in_view: Callable[[], Tab]) -> None:
        super().__init__()
        self.stack: list[Dialog] = []  # the last has the input
        self.note_text = self.warning = ""
        self._in_view = in_view
        self._note_timer = Timer(services)

    def show(self, dialog: Dialog) -> None:
        self.stack.append(dialog)
        self.notify()

    def dismiss(self, *dialogs: Dialog) -> None:
        self.stack = [each for each in self.stack if each not in dialogs]
        for dialog in dialogs:
            dialog.close()
        self.notify()

    def ask(
        self, question: str, detail: str, answers: Answers, caution: bool = False, default: str = ""
    ) -> None:
        self.show(Alert(self._in_view(), question, detail, answers, caution, default))

    def inform(self, headline: str, detail: str, caution: bool = False) -> None:
        self.ask(headline, detail, {"OK": None}, caution)

    def read(self, title: str, paragraphs: Sequence[str]) -> None:
        self.show(TextDialog(self._in_view(), title, paragraphs))

    def note(self, text: str, brief: bool = False) -> None:
        self.note_text = text
        self._note_timer.stop()
        if brief:
            self._note_timer.start(_NOTE_SECONDS, lambda: self.note(""))
        self.notify()

    def warn(self, text: str) -> None:
        if text != self.warning:
            self.warning = text
            self.notify()
