"""Seeded random keys, clicks, menu commands, tab switches and resizes, through the real window."""

import gc
import os
import time
from random import Random
from unittest.mock import patch

from enigma_risk.controllers.dialogs.files import FileDialog
from enigma_risk.controllers.risk.board.grammar import WORDS
from enigma_risk.controllers.risk.board.page import BoardPage
from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.players import COLOURS, LEVELS, PERSON, Player
from enigma_risk.models.risk.rules import Rules
from enigma_risk.remote.invitation import Invitation
from enigma_risk.remote.sessions import Hosting, Joining
from enigma_risk.storage import boards
from tests.boards import any_rules
from tests.games import new_enigma, played
from tests.platforms import own_button

_KEYS = [
    *"1234567lrgydpoxcnkaivmftwdqehbsu0 ?-",
    *["Return"] * 8,
    *("space", "space", "Escape", "Tab", "BackSpace", "Delete", "asterisk", "plus", "slash", "j"),
    *("Left", "Right", "Up", "Down", "Prior", "Next", "Home", "End", "Shift-Left", "KP_Enter"),
]
_WORDS = [*map(str.lower, WORDS), "b", "n", "all", "7", "odds", "bonus"]
_WORDS.remove("quit")
_SIZES = ["640x520", "480x360", "701x433", "800x640"]


class Monkey:
    def __init__(self, ui, seed, folder):
        self.ui, self.random, self.folder = ui, Random(seed), folder
        self.events = 0
        self.pages = set()
        self._friend = None
        self._commands = [
            name for name in ui.app.menus.commands if name not in ("quit", "full-screen")
        ]

    def run(self, events):
        deeds = {
            self.key: 36,
            self.hold: 2,
            self.click: 12,
            self.click_a_spot: 14,
            self.sense: 16,
            self.command: 9,
            self.menu: 3,
            self.wheel: 3,
            self.wait: 4,
            self.switch: 1,
            self.resize: 0.3,
            self.drag: 2,
            self.meet_a_friend: 0.3,
            self.open_a_game: 0.8,
        }
        until = self.events + events
        invite = Hosting.invite
        # So that it shows and saves in no folder but this, and invites to nowhere but loopback.
        with (
            patch.dict(os.environ, HOME=str(self.folder), ENIGMA_RISK_LISTEN="127.0.0.1:0"),
            patch.object(Hosting, "invite", lambda hosting, _: invite(hosting, "")),
            patch.object(FileDialog, "_visit", self._stay_in_folder(FileDialog._visit)),
        ):
            while self.events < until:
                if self.ui.dialog and self.random.random() < 0.3:
                    self.answer()
                else:
                    self.random.choices(list(deeds), list(deeds.values()))[0]()
                self.pages.add(type(self.ui.controller.front))
            self.part_from_friend()
            self.prove_alive()

    def answer(self):
        ui, choice = self.ui, self.random.choice
        if isinstance(ui.dialog, FileDialog) and self.random.random() < 0.6:
            ui.choose_file(self.folder / choice(["a.ersave", "b.ersave", "grid.map"]))
        else:
            ui.answer(choice([each.label for each in ui.dialog.buttons if each.enabled]))
        self.events += 1

    def press(self, *keys):
        self.ui.press(*keys)
        self.events += len(keys)

    def key(self):
        self.press(self.random.choice(_KEYS))

    def hold(self):
        self.ui.hold(self.random.choice([key for key in _KEYS if "Shift" not in key]), repeats=4)
        self.events += 1

    def click_a_spot(self):
        self.ui.skip_animation()
        if spots := [box for _, box in self.ui.view.scene.spots]:
            self._click_at(self.ui.screen.to_canvas(*self.random.choice(spots).centre))

    def click(self, button=None):
        size = self.ui.screen.winfo_width(), self.ui.screen.winfo_height()
        self._click_at(map(self.random.randrange, size), button)

    def _click_at(self, point, button=None):
        """One click in five is double or more, and one in five slips into a drag."""
        random, (x, y) = self.random, point
        button, slip = button or random.choice([1, 1, 1, 1, 3]), random.choice([0, 0, 0, 0, 60])
        button = own_button(self.ui.root, button)
        for delay in 1000, *[80] * random.choice([0] * 8 + [1, 3]):
            screen, later = self.ui.screen, self.ui.later
            screen.event_generate("<Motion>", x=x, y=y)
            screen.event_generate(f"<Button-{button}>", x=x, y=y, time=later(delay))
            screen.event_generate(f"<ButtonRelease-{button}>", x=x, y=y + slip, time=later(60))
            self.ui.settle()
        self.events += 1

    def drag(self):
        if not self.ui.view.timeline.busy and len(spots := list(self.ui.spots.values())) > 1:
            self.ui.drag(*self.random.sample(spots, 2))
        self.events += 1

    def open_a_game(self):
        """Random input seldom gets far, so this starts late in a game, under any options."""
        random, seed = self.random, self.random.randrange(2**32)
        if random.random() < 0.35:
            game = new_enigma(seed)
        else:
            board, seats = boards.built_in(random.choice(boards.BUILT_IN)), random.randint(2, 6)
            players = [Player(c, c, random.choice([PERSON, *LEVELS])) for c in COLOURS[:seats]]
            game = Risk(board, any_rules(random, seats, len(board)), players, Chance(seed))
        self.ui.open(played(game, random, random.choice([1, 20, 100, 400, 1500])))
        self.events += 1

    def meet_a_friend(self, hosting=None):
        """Hosts or joins a game, with someone in this process whom a timer keeps going."""
        self.part_from_friend()
        app, tab = self.ui.app, self.ui.app.load("risk")
        app.dialogs.dismiss(*app.dialogs.stack)
        app.run("risk")
        players = [Player(COLOURS[0], COLOURS[0], "easy"), *(Player(c, c) for c in COLOURS[1:3])]
        game = Risk(boards.built_in("britain"), Rules(), players, Chance(0))
        if hosting or (hosting is None and self.random.random() < 0.5):
            tab.host(game, [2])
            self._friend = Joining.new(Invitation.read(tab.remote.role.invitation))
        else:
            self._friend = Hosting.new(game, [2])
            tab.remote.join(Invitation.read(self._friend.party.game.keys.invitation))
        self._keep_friend_going(self._friend)
        self.ui.wait_for(lambda: tab.remote.role.table)
        self.events += 1

    def _keep_friend_going(self, friend):
        if friend is not self._friend:
            return
        self.ui.app.after(0.01, lambda: self._keep_friend_going(friend))
        friend.poll(0)
        party = friend.party
        if isinstance(friend, Hosting):
            if party.game.full and not party.game.referee:
                party.game.begin()
        elif party.in_step and party.seat is None and not party.busy:
            party.ask({"type": "sit", "name": "", "colour": ""})

    def part_from_friend(self):
        friend, self._friend = self._friend, None
        if friend:
            friend.close()
            self.ui.app.controllers["risk"].remote.leave()  # or it would wait for that friend

    def wheel(self):
        self.click(self.random.choice([4, 5]))

    def sense(self):
        """Something that a player might really do, so that games get somewhere."""
        game = self.ui.game
        if game and game.name == "enigma" and self.random.random() < 0.5:
            self.press(*game.state.code[len(game.state.guess) :], " ")
        elif isinstance(self.ui.controller.front, BoardPage):
            self.press("Control-a", *"hint", "Return", "Return")

    def command(self):
        game = self.ui.game
        if game and game.name == "risk":
            names = "".join(
                self.random.choices(game.state.board.names, k=self.random.randint(1, 2))
            )
            self.press(*self.random.choice([names, self.random.choice(_WORDS)]), "Return")

    def menu(self):
        self.ui.app.run(self.random.choice(self._commands))
        self.ui.settle()
        self.events += 1

    def switch(self):
        self.press(self.random.choice(["Control-1", "Control-2"]))

    def resize(self):
        self.ui.resize(self.random.choice(_SIZES))
        self.events += 1

    def wait(self):
        """Long enough for frames, answers and computers' moves to fall between the events."""
        time.sleep(self.random.uniform(0, 0.03))
        self.ui.settle()

    def prove_alive(self):
        """From wherever each game has been left, what is on screen must lead to another move."""
        ui = self.ui
        for name in ui.app.controllers:
            while ui.dialog:
                ui.answer(list(ui.dialog.answers)[-1])
            controller = ui.app.controllers[name]
            before = _progress(controller)
            for _ in range(3000):  # a random walk takes about a hundred steps to leave a form
                if name == "risk":
                    controller.remote.leave()  # which would only wait for the friend
                if _progress(controller) != before:
                    break
                ui.app.run(name)  # since Restore may have led to the other game
                ui.settle()
                self.random.choice([self.sense, self.click_a_spot, self.back_out, self.wait])()
            else:
                raise AssertionError(f"{name} is stuck on {controller.pages.top}: {ui.text}")

    def back_out(self):
        self.press(self.random.choice(["Escape", "Return", "BackSpace"]))

    def _stay_in_folder(self, visit):
        return lambda dialog, to: visit(
            dialog, to if to.is_relative_to(self.folder) else self.folder
        )

    def census(self):
        """What must not grow, counted at rest."""
        gc.collect()
        tcl = self.ui.root.tk
        return {
            "canvas items": sum(
                len(view.find_withtag("!caption")) for view in self.ui.app.window.screens.values()
            ),
            **{
                name: len(tcl.splitlist(tcl.eval(name)))
                for name in ("image names", "after info", "info commands")
            },
        }


def _progress(controller):
    return controller.game, len(controller.game.moves) if controller.game else 0
