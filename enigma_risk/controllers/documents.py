"""New, Restore, Save and Quit, for every game alike."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ..models.errors import Malformed, Refusal
from ..models.game import Game
from ..models.observable import Event
from ..models.words import sentence
from ..storage import autosaves, catalogue, files, records, saves
from ..storage.problems import Problems
from ..storage.saves import SaveFile
from .autosave import RETRY_SECONDS, Autosave
from .controller import Controller, GameChanged
from .file_jobs import FileJobs
from .services import AppServices, FileRequest, Timer

Callback = Callable[[], None]
Loaded = Callable[[Game[Any], SaveFile], None]

_KIND = "Saved games", (saves.SUFFIX,)
_WATCH_SECONDS = 0.5
_SMALL_BYTES = 20_000  # about a thousand moves, which replay in a few frames


class Document:
    """One tab's game, its autosave, and the file that the player chose for it."""

    def __init__(self, controller: Controller[Any], played: Callback) -> None:
        """`played` is called for each new game, and each move."""
        self.controller = controller
        self._played = played
        self.file: SaveFile | None = None
        self._saved: list[str] = []  # the moves in that file
        self.autosave: Autosave | None = None
        self._opening: tuple[Game[Any], SaveFile] | None = None
        controller.observe(self._on_event)
        self._on_event(GameChanged())

    def open(self, game: Game[Any], source: SaveFile) -> None:
        """The tab may first close a game, or open another instead, whose file this is not."""
        moves, self._opening = list(game.moves), (game, source)
        self.controller.open(game)
        if self._source and not autosaves.owns(source.path):
            self.file, self._saved = source, moves
        self._opening = None
        if self.autosave and game.moves != moves:  # a page moved as it opened
            game.notify()

    @property
    def why_unsaved(self) -> str:
        """Empty unless the autosave has failed, and the player's own file lacks a move too."""
        if not (self.autosave and self.autosave.failure):
            return ""
        file = self.file if self._saved == self.autosave.game.moves else None
        safe = file and files.exists(file.path) and not file.changed()
        return "" if safe else self.autosave.failure

    def secure(self) -> bool:
        """Whether the game, if there is one, is now in some file."""
        if self.autosave:
            self.autosave.flush()
        return not self.why_unsaved

    def save(self, path: Path) -> None:
        if game := self.controller.game:
            self.file, self._saved = saves.save(game, path), list(game.moves)

    def close(self, flush: bool = True) -> None:
        if self.autosave:
            self.autosave.close(flush)
        self.autosave, self.file, self._saved = None, None, []

    @property
    def _source(self) -> SaveFile | None:
        """While a file is being opened, that file, if the tab has its game."""
        game, opening = self.controller.game, self._opening
        return opening[1] if opening and game and game.id == opening[0].id else None

    def _on_event(self, event: Event) -> None:
        if isinstance(event, GameChanged):
            self.close()
            if game := self.controller.game:
                self.autosave = Autosave(self.controller.services, game, self._source)
                game.observe(lambda _: self._played())
                if self._source is None:
                    self._played()
            elif client := self.controller.client:
                client.observe(self._on_remote_move)
                self._played()

    def _on_remote_move(self, _: Event) -> None:
        """The others move even while this player is at the other game."""
        if self.controller.active:
            self._played()


class Documents:
    """Opens and saves the game of each tab, and lets none go before it is in a file."""

    def __init__(
        self,
        services: AppServices,
        load_tab: Callable[[str], object],
        show: Callable[[str], None],
    ) -> None:
        self.tabs: dict[str, Document] = {}  # of the games loaded so far
        self._preferences = services.preferences
        self._load_tab = load_tab
        self.jobs = FileJobs(services)
        self.show = show
        self._dialogs, self._complain = services.dialogs, services.complain
        self._choose_file = services.choose_file
        self._folder: Path | None = None  # of the last file that the player chose
        self._retry, self._watch = Timer(services), Timer(services)
        self._watch.start(_WATCH_SECONDS, self._show_unsaved)

    def add(self, name: str, controller: Controller[Any]) -> None:
        self.tabs[name] = Document(controller, partial(self._played, name))

    def tab(self, name: str) -> Document:
        self._load_tab(name)
        return self.tabs[name]

    def new(self, name: str, start: Callback, ask: bool = True) -> None:
        document = self.tab(name)
        game = document.controller.game
        if ask and document.controller.others_wait:
            self._dialogs.ask(
                f"Start a new game of {name.title()}?",
                "The others will wait for you. Restore Game brings you back to them.",
                {"New Game": start, "Cancel": None},
            )
        elif ask and game and game.touched and not game.over and document.secure():
            self._dialogs.ask(
                f"Start a new game of {name.title()}?",
                "The game in progress is kept. Restore Game will bring it back.",
                {"New Game": start, "Cancel": None},
            )
        else:
            self._guard([name], start)

    def browse(self) -> None:
        def chosen(path: Path) -> None:
            self._folder = path.parent
            self.restore(path)

        self._choose_file(FileRequest("Restore Game", *_KIND, self._folder), chosen)

    def load(self, path: Path, then: Loaded) -> None:
        """Read and replay a save, in the background if it is long, and say why if it won't."""

        def read(problems: Problems) -> Callback:
            try:
                data, file = saves.read(path)
                return partial(then, saves.rebuild(data), file)
            except Refusal as refusal:
                if autosaves.owns(path) and type(refusal) is Malformed:  # so not `TooNew`
                    problems.add(path, refusal)
                    return lambda: None
                headline = f"“{path.name}” can’t be restored."
                return partial(self._dialogs.inform, headline, sentence(refusal), caution=True)

        quick = files.size(path) <= _SMALL_BYTES
        self.jobs.run(read, lambda outcome: outcome(), "Restoring the game…", quick)

    def restore(self, path: Path) -> None:
        def open_it(game: Game[Any], file: SaveFile) -> None:
            self.show(game.name)
            self._played(game.name)
            if not autosaves.owns(path):
                catalogue.remember(path)
            self._guard([game.name], partial(self.tab(game.name).open, game, file))

        self.load(path, open_it)

    def save(self, name: str, rename: bool = False, then: Callback | None = None) -> None:
        """`then` follows if the game was saved."""
        document = self.tab(name)
        if document.controller.game is None:
            if document.controller.client:
                self._dialogs.note("This game is saved after every move.", brief=True)
            return
        file, write = document.file, partial(self._write, name, then)
        if rename or not file:
            path = file.path if file else None
            folder, suggestion = (
                (path.parent, path.name) if path else (self._folder, name.title() + saves.SUFFIX)
            )
            self._choose_file(FileRequest("Save Game", *_KIND, folder, suggestion), write)
        elif file.changed():
            self._dialogs.ask(
                f"“{file.path.name}” has changed since you last used it.",
                "It may hold another game, which would be lost if you replaced it.",
                {
                    "Save As…": partial(self.save, name, True, then),
                    "Replace": partial(write, file.path),
                    "Cancel": None,
                },
                caution=True,
            )
        else:
            write(file.path)

    def secure(self) -> bool:
        safe = [document.secure() for document in self.tabs.values()]
        return all(safe)

    def quit(self, then: Callback) -> None:
        self._guard(list(self.tabs), partial(self._guard_the_rest, then))

    def close(self) -> None:
        self._retry.stop()
        self._watch.stop()
        for document in self.tabs.values():
            document.close()
        records.retry()

    def _played(self, name: str) -> None:
        """Stored at once, so that even after a crash the window opens on that game."""
        if self._preferences.choices.last_game != name:
            self._preferences.choose("last_game", name)

    def _show_unsaved(self) -> None:
        """A sign for as long as the disk refuses anything, which an alert explains once."""
        self._watch.start(_WATCH_SECONDS, self._show_unsaved)
        if records.why_unsaved():
            self._retry.start(RETRY_SECONDS, records.retry)
        game = next(filter(None, (each.why_unsaved for each in self.tabs.values())), "")
        cause = game or records.why_unsaved()
        self._dialogs.warn(cause and f"Not saved: {cause}")
        if cause:
            what = "Your game is" if game else "Your records and preferences are"
            advice = "Play goes on, and a red sign shows until all is saved"
            advice += ". Save As can put the game elsewhere" if game else ""
            self._complain(
                f"{what} not being saved automatically.",
                Refusal(f"{files.home()} can’t be written: {cause}. {advice}"),
            )

    def _write(self, name: str, then: Callback | None, path: Path) -> None:
        try:
            self.tab(name).save(path)
        except Refusal as refusal:
            answers = {"Save As…": partial(self.save, name, True, then), "Cancel": None}
            headline = f"“{path.name}” could not be saved."
            self._dialogs.ask(headline, sentence(refusal), answers, caution=True)
            return
        self._folder = path.parent
        catalogue.remember(path)
        self._dialogs.note(f"Saved as “{path.name}” in {path.parent}", brief=True)
        if then:
            then()

    def _guard(self, names: Sequence[str], then: Callback) -> None:
        """Do `then` once each of these games is in a file, or given up."""
        at_risk = [name for name in names if not self.tabs[name].secure()]
        if not at_risk:
            then()
            return
        name, *others = at_risk
        go_on = partial(self._guard, others, then)
        self.show(name)
        self._dialogs.ask(
            f"Save this game of {name.title()}?",
            "It could not be saved automatically, so its last moves would be lost.",
            {
                "Save As…": partial(self.save, name, True, go_on),
                "Don’t Save": go_on,
                "Cancel": None,
            },
            caution=True,
        )

    def _guard_the_rest(self, then: Callback) -> None:
        """Of what is unsaved, that which Save As can't put elsewhere."""
        records.retry()
        answers = {"Quit": then, "Cancel": None}
        ask = partial(self._dialogs.ask, answers=answers, caution=True, default="Cancel")
        if trouble := "".join(each.controller.hosting_trouble for each in self.tabs.values()):
            ask("Quit without the last move of the game that you host?", trouble)
        elif cause := records.why_unsaved():
            detail = f"They could not be saved in {files.home()}: {cause}."
            ask("Quit without your latest records and preferences?", detail)
        else:
            then()
