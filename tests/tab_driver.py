"""Plays a controller with no window, on a clock that the test moves."""

import time
from itertools import count

from enigma_risk.controllers.dialogs.files import complete_name
from enigma_risk.controllers.dialogs.stack import Dialogs
from enigma_risk.controllers.inputs import Click, Key, KeyPress
from enigma_risk.models.chance import Chance
from enigma_risk.models.preferences import Choices, Preferences


class FakeServices:
    """Stands in for the program round a controller, and records what is asked of it."""

    def __init__(self, seed=1):
        self.preferences = Preferences(Choices())
        self.seed = None  # as if the command line gave none
        self.commands, self.complaints = [], []
        self.called = False
        self.clipboard, self.chosen_file = "", None
        self.now, self.timers = 0.0, {}
        self._seed, self._numbers = seed, count()
        self.dialogs = Dialogs(self, lambda: self)
        self.services = self  # so that it can stand in for the tab under a dialog

    def after(self, seconds, action):
        timer = self.now + seconds, next(self._numbers)
        self.timers[timer] = action
        return lambda: self.timers.pop(timer, None)

    def advance(self, seconds):
        end = self.now + seconds
        while self.timers and (timer := min(self.timers))[0] <= end:
            self.now = timer[0]
            self.timers.pop(timer)()
        self.now = end

    def chance(self):
        return Chance(self._seed)

    def run(self, command):
        self.commands.append(command)

    def replace_game(self, game, start, ask=True):
        start()

    def restore(self, entry):
        self.commands.append(f"restore {entry.summary.kind}")

    def copy(self, text):
        self.clipboard = text

    def paste(self):
        return self.clipboard

    def call_player(self, wanted):
        self.called = wanted

    def choose_file(self, request, then):
        if self.chosen_file:
            complete_name(self.dialogs, request, then, self.chosen_file)

    def complain(self, headline, cause):
        self.complaints.append((headline, str(cause)))


def key_press(key, **how):
    """A `Key`, or a character as an American keyboard types it."""
    if isinstance(key, Key):
        return KeyPress(key, " " * (key is Key.SPACE), **how)
    return KeyPress(Key.SPACE if key == " " else key.upper(), key, **how)


class TabDriver:
    def __init__(self, kind, game=None, seed=1):
        self.services = FakeServices(seed)
        self.controller = kind(self.services)
        self.controller.set_active(True)
        if game:
            self.controller.open(game)

    @property
    def game(self):
        return self.controller.game

    @property
    def page(self):
        return self.controller.front

    @property
    def snapshot(self):
        return self.page.snapshot()

    @property
    def refusal(self):
        return self.controller.refusal

    def press(self, *keys, **how):
        for key in keys:
            self.controller.handle(key_press(key, **how))

    def hold(self, key, repeats=20):
        self.press(key)
        self.press(*[key] * repeats, held=True)

    def enter(self, *lines):
        for line in lines:
            self.press(*line, Key.ENTER)

    def click(self, *targets, right=False, times=1):
        """With `times`, each is a double click or a longer run."""
        for target in targets:
            for number in range(1, times + 1):
                self.controller.handle(Click(target, right, number))

    def wait_for(self, condition, seconds=20):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.001)
            self.services.advance(0.02)
