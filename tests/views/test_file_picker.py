"""Tk's own file picker, which X11 gets."""

import pytest

from enigma_risk.views import theme
from enigma_risk.views.platform import windowing_system


@pytest.fixture(autouse=True)
def _only_on_x11(ui):
    if windowing_system(ui.root) != "x11":
        pytest.skip("elsewhere it is the system's")


def look_at_picker(ui, look):
    """`look` is given the name of the picker's list, while it is open."""
    tk, seen = ui.root.tk, []

    def look_and_cancel():
        try:
            seen.append(look(tk.eval("set ::tk::dialog::file::__tk_filedialog(icons)")))
        finally:
            tk.eval("::tk::dialog::file::CancelCmd .__tk_filedialog")

    def when_open():
        if tk.eval("grab current"):
            ui.root.after_idle(look_and_cancel)
        else:
            ui.root.after(10, when_open)

    ui.root.after(10, when_open)
    assert ui.app.picker.file_to_open("Add a Map", ("Maps", ".map .zip"), None) is None
    return seen[0]


def test_the_picker_shows_maps_and_zips_in_any_case(ui, tmp_path, monkeypatch):
    def names(icons):
        count = int(ui.root.tk.eval(f"{icons} index end"))
        return {ui.root.tk.eval(f"{icons} get {n}") for n in range(count)}

    wanted = {"UP.MAP", "Mixed.Map", "low.map", "a.zip", "B.ZIP"}
    (folder := tmp_path / "downloads").mkdir()
    for name in *wanted, "notes.txt":
        (folder / name).touch()
    monkeypatch.setenv("HOME", str(folder))
    assert look_at_picker(ui, names) == wanted


def test_a_game_is_saved_under_the_very_name_that_was_typed(ui, tmp_path, monkeypatch):
    def type_it(name):
        if not ui.root.tk.eval("grab current"):
            ui.root.after(10, type_it, name)
            return
        entry = ui.root.tk.eval("set ::tk::dialog::file::__tk_filedialog(ent)")
        ui.root.tk.call(entry, "delete", 0, "end")
        ui.root.tk.call(entry, "insert", 0, name)
        ui.root.tk.eval("::tk::dialog::file::ActivateEnt .__tk_filedialog")
        ui.root.tk.eval("append ::tk::Priv(selectFilePath) {}")  # closes it, if that did not

    (folder := tmp_path / "mine").mkdir()
    monkeypatch.setenv("HOME", str(folder))
    ui.press("Return", "Return")
    names = "~tilde", "~root", "$HOME", "who wins?", "5*", "[exit] {", "~/at home"
    for name in names:
        ui.root.after(10, type_it, name)
        ui.app.save(rename=True)
    expected = {f"{name.removeprefix('~/')}.ersave" for name in names}
    assert {path.name for path in folder.iterdir()} == expected


def test_the_pickers_list_and_icons_grow_with_its_text(ui):
    def heights(icons):
        scripts = f"winfo reqheight {icons}", "image height $::tk::Priv(folderImage)"
        return [int(ui.root.tk.eval(script)) for script in scripts]

    ui.root.tk.eval("font configure TkDefaultFont -size -27")  # as on a 4K screen
    for _ in range(2):
        rows, icon = look_at_picker(ui, heights)
        assert (rows >= 20 * theme.em(ui.root), icon) == (True, 32)


def test_the_program_can_be_ended_while_the_picker_is_open(ui):
    def when_open():
        ui.app.close() if ui.root.tk.eval("grab current") else ui.root.after(10, when_open)

    ui.root.after(10, when_open)
    assert ui.app.picker.file_to_save("game", ("Games", ".ersave"), None) is None
