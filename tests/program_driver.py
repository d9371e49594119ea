"""One copy of the program, with its documents but no window."""

import time

from enigma_risk.controllers.autosave import WRITER
from enigma_risk.controllers.controller import GameChanged
from enigma_risk.controllers.documents import Documents
from enigma_risk.controllers.game_list import GameList
from enigma_risk.models.observable import Observable
from enigma_risk.storage import catalogue, preferences
from enigma_risk.storage.problems import Unreported
from tests.tab_driver import FakeServices


class BareTab(Observable):
    """Holds a game as a controller does, with no pages to make moves of their own."""

    client, others_wait, hosting_trouble = None, False, ""

    def __init__(self, services):
        super().__init__()
        self.services, self.game = services, None

    def open(self, game):
        self.game = game
        self.notify(GameChanged())


class Copy:
    """`question` is the alert that is open."""

    def __init__(self):
        self.services = FakeServices()
        self.tabs = {name: BareTab(self.services) for name in ("enigma", "risk")}
        self.dialogs = self.services.dialogs
        self.closed = False
        self.documents = Documents(self.services, lambda _: None, lambda _: None)
        for name, tab in self.tabs.items():
            self.documents.add(name, tab)
        self.game_list = GameList(self.documents, self.dialogs)
        preferences.load(self.services.complain)
        self.game_list.check()
        self.settle()
        self.in_progress = catalogue.in_progress(Unreported())  # as Continue would offer them

    @property
    def notices(self):
        """As the program shows them: each headline once."""
        return list(dict(self.services.complaints))

    @property
    def question(self):
        return self.dialogs.stack[-1].headline if self.dialogs.stack else ""

    @property
    def detail(self):
        return self.dialogs.stack[-1].detail

    @property
    def answers(self):
        return self.dialogs.stack[-1].answers if self.dialogs.stack else {}

    def resume(self, number=0):
        self.game_list.restore(self.in_progress[number])
        self.settle()

    def answer(self, label):
        self.dialogs.stack[-1].press(label)
        self.settle()

    def settle(self, seconds=0):
        """Let background reading finish, and `seconds` pass for the autosaves."""
        while self.documents.jobs.running:
            time.sleep(0.0005)
            self.services.advance(0.01)
        for _ in range(round(seconds / 0.25)):
            self.services.advance(0.25)
            self.finish_writing()

    def finish_writing(self):
        WRITER.submit(int).result()

    def open(self, game):
        self.tabs[game.name].open(game)
        self.documents.secure()
        return game

    def play(self, *lines):
        game = self.tabs["enigma"].game
        for line in lines:
            game.play(game.notation.read(line))

    def listed(self):
        found = []
        self.game_list.find(found.extend)
        self.settle()
        return found

    def save_as(self, path):
        self.services.chosen_file = path
        self.documents.save("enigma", rename=True)

    def quit(self):
        self.documents.quit(self._close)

    def _close(self):
        self.documents.close()
        self.closed = True
