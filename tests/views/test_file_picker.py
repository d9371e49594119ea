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


def test_the_pickers_list_and_icons_grow_with_its_text(ui):
    def heights(icons):
        scripts = f"winfo reqheight {icons}", "image height $::tk::Priv(folderImage)"
        return [int(ui.root.tk.eval(script)) for script in scripts]

    ui.root.tk.eval("font configure TkDefaultFont -size -27")  # as on a 4K screen
    for _ in range(2):
        rows, icon = look_at_picker(ui, heights)
        assert (rows >= 20 * theme.em(ui.root), icon) == (True, 32)
