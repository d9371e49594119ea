"""Save and Open by keyboard, with no window."""

import os
import sys

import pytest

from enigma_risk.controllers.dialogs.files import FileDialog
from enigma_risk.controllers.enigma.controller import EnigmaController
from enigma_risk.controllers.inputs import Key, KeyPress
from enigma_risk.controllers.services import FileRequest
from enigma_risk.storage import folders
from tests.tab_driver import TabDriver

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the system's picker is used")


class Browser(TabDriver):
    def __init__(self, name=""):
        super().__init__(EnigmaController)
        self.chosen = []
        request = FileRequest("Maps", "Maps", (".map", ".zip"), name=name)
        self.dialog = FileDialog(self.controller, request, self.chosen.append)
        self.services.dialogs.show(self.dialog)
        self.wait()

    def wait(self):
        self.wait_for(lambda: self.dialog.snapshot().items is not None)

    @property
    def names(self):
        self.wait()
        return [item.name for item in self.snapshot.items]

    def paste(self, text):
        self.press(Key.SELECT_ALL)
        self.controller.handle(KeyPress(Key.PASTE, str(text)))
        self.press(Key.ENTER)


@pytest.fixture
def mine(tmp_path, monkeypatch):
    folder = tmp_path / "mine"
    for name in "Documents", "old.map", ".secret":
        (folder / name).mkdir(parents=True)
    for name in "game 10.map", "game 9.map", "UP.MAP", "été.zip", "notes.txt", "Documents/a b.map":
        (folder / name).touch()
    monkeypatch.setenv("HOME", str(folder))
    for variable in "XDG_CONFIG_HOME", "XDG_DOCUMENTS_DIR":
        monkeypatch.delenv(variable, raising=False)
    return folder


def test_folders_come_first_and_two_switches_show_the_rest(mine):
    tab = Browser()
    usual = ["..", "Documents", "old.map", "été.zip", "game 9.map", "game 10.map", "UP.MAP"]
    assert tab.names == usual
    tab.press(Key.TAB, Key.TAB, " ", Key.TAB, " ")
    assert set(tab.names) - set(usual) == {".secret", "notes.txt"}


def test_keys_go_into_a_folder_up_again_and_to_a_place(mine):
    tab = Browser()
    tab.enter("doc")
    assert tab.names == ["..", "a b.map"]
    tab.press(Key.BACKSPACE)
    assert tab.names[tab.snapshot.selected] == "Documents"
    tab.press(Key.TAB, Key.DOWN, Key.ENTER)
    tab.wait()
    tab.press(Key.END, Key.ENTER)
    assert tab.chosen == [mine / "Documents" / "a b.map"]


@pytest.mark.parametrize(
    "typed",
    [
        "{0}/Documents/a b.map\n",
        "'{0}/Documents/a b.map' ",
        "file://{0}/Documents/a%20b.map\r\n",
        "~/Documents/a b",
        "old.map/../Documents/a b.map",
    ],
)
def test_a_path_is_taken_as_people_paste_it(mine, typed):
    tab = Browser()
    tab.paste(typed.format(mine))
    assert tab.chosen == [mine / "Documents" / "a b.map"]


def test_a_pasted_name_finds_a_file_whose_accents_are_apart(mine):
    (path := mine / "Documents" / "I\u0302le.map").touch()
    tab = Browser()
    tab.paste(path)
    assert tab.chosen == [path]


@pytest.mark.parametrize("name", ["~tilde", "~root", "$HOME", "who wins?", "5*", "[exit] {", "1.5"])
def test_a_file_is_saved_under_the_very_name_that_was_typed(mine, name):
    tab = Browser("World.map")
    tab.enter(name)
    assert tab.chosen == [mine / f"{name}.map"]


@pytest.mark.parametrize(
    ("name", "typed", "trouble"),
    [
        ("", "nowhere", "There is no file “nowhere”."),
        ("World.map", "nowhere/x", "There is no folder “nowhere”."),
        ("World.map", "nowhere/", "There is no folder “nowhere”."),
        ("World.map", "old", "“old.map” is a folder. Choose another name."),
        ("World.map", " ", "Type a name."),
        ("World.map", "x" * 300, "That name is too long."),
    ],
)
def test_it_stays_open_and_says_why(mine, name, typed, trouble):
    tab = Browser(name)
    tab.paste(typed)
    assert (tab.snapshot.trouble, tab.chosen, tab.refusal) == (trouble, [], "")


def test_return_does_not_replace_a_file_and_the_dialog_is_still_there(mine):
    tab = Browser("World.map")
    tab.enter("game 9")
    assert tab.snapshot.headline == "Replace “game 9.map”?"
    tab.press(Key.ENTER)
    assert (tab.page, tab.chosen) == (tab.dialog, [])
    tab.press(Key.ENTER, "r")
    assert (tab.services.dialogs.stack, tab.chosen) == ([], [mine / "game 9.map"])


def test_the_name_outlasts_a_typed_folder_and_a_new_one(mine):
    tab = Browser("World.map")
    tab.enter("Documents")
    tab.press(*[Key.TAB] * 4, Key.ENTER)
    tab.enter("a b.map")
    assert tab.snapshot.trouble == "That name is taken."
    tab.paste("Île")
    tab.press(Key.ENTER)
    assert tab.chosen == [mine / "Documents" / "Île" / "World.map"]


def test_a_folder_that_cannot_be_read_is_left_again(mine, monkeypatch):
    def scan(folder, scan=os.scandir):
        if str(folder).endswith("Documents"):
            raise PermissionError(13, "Permission denied")
        return scan(folder)

    monkeypatch.setattr(os, "scandir", scan)
    tab = Browser()
    tab.enter("Documents")
    assert "UP.MAP" in tab.names and tab.dialog.folder == mine
    assert tab.snapshot.trouble == "“Documents” can’t be opened: permission denied."


def test_a_vast_folder_says_that_it_is_not_all_listed(mine, monkeypatch):
    monkeypatch.setattr(folders, "MOST_ITEMS", 3)
    assert Browser().snapshot.advice.startswith("Only 3 files are listed.")
