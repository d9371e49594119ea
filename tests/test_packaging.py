"""The parts of the build that need no PyInstaller. `packaging/check-installs.sh` has the rest."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from enigma_risk import __version__, cli
from enigma_risk.assets import RESOURCES
from enigma_risk.storage import saves
from tests.games import new_risk

PACKAGING = Path(__file__).parent.parent / "packaging"
bundle = SimpleNamespace(**runpy.run_path(str(PACKAGING / "bundle.py")))

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")


def test_every_resource_ships_but_no_generator():
    shipped = {Path(folder, Path(file).name) for file, folder in bundle.resources()}
    assert shipped == {
        "enigma_risk/resources" / path.relative_to(RESOURCES)
        for path in RESOURCES.rglob("?*.*")
        if "generators" not in path.parts
    }


def test_the_windows_icon_keeps_the_art_of_each_size(tmp_path):
    with Image.open(bundle.icon(tmp_path / "icon.ico")) as icon:
        for size in 16, 32, 64, 256:
            with Image.open(RESOURCES / "icons" / f"icon-{size}.png") as drawn:
                assert icon.ico.getimage((size, size)).tobytes() == drawn.convert("RGBA").tobytes()


def test_the_mac_icon_has_the_largest_size(tmp_path):
    with Image.open(bundle.icon(tmp_path / "icon.icns")) as icon:
        assert (icon.format, icon.size) == ("ICNS", (1024, 1024))


@linux_only
def test_a_failed_build_says_all_that_is_missing(tmp_path):
    (tmp_path / "tkinter.py").write_text("raise ImportError")
    result = subprocess.run(
        [sys.executable, PACKAGING / "build.py"],
        env={**os.environ, "PATH": str(tmp_path), "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert "python3-tk" in result.stderr
    assert "objdump (binutils)" in result.stderr


def test_the_command_line_needs_no_streams(tmp_path):
    saves.save(new_risk(), tmp_path / "game")
    program = "import sys, enigma_risk.cli as c; sys.stdout = sys.stderr = None; exit(c.main())"
    calls = [["--version"], ["check", tmp_path / "game"], ["check", tmp_path], ["check"]]
    results = [
        subprocess.run([sys.executable, "-c", program, *call], cwd=PACKAGING.parent)
        for call in calls
    ]
    assert [result.returncode for result in results] == [0, 0, 1, 2]


def test_the_bundle_has_the_programs_name_and_version():
    assert (cli.PROGRAM, __version__) == (bundle.NAME, bundle.VERSION)


@pytest.fixture
def download(tmp_path):
    """An unpacked download, with a script for a program."""
    folder = shutil.copytree(PACKAGING / "linux", tmp_path / "mes téléchargements")
    shutil.copytree(RESOURCES / "icons", folder / "_internal/enigma_risk/resources/icons")
    (folder / "enigma-risk").write_text("#!/bin/sh\necho started\n")
    (folder / "enigma-risk").chmod(0o755)
    return folder


@pytest.fixture
def local(tmp_path, monkeypatch):
    """The ~/.local of a user with an awkward name."""
    user = tmp_path / "Zoë & $co"
    monkeypatch.setenv("HOME", str(user))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    return user / ".local"


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@linux_only
def test_install_twice_then_uninstall(download, local):
    own = [local / "share/enigma-risk" / name for name in ("preferences.json", "game.ersave")]
    own[0].parent.mkdir(parents=True)
    for path in own:
        path.write_text("mine")
    output(download / "install.sh")
    shutil.rmtree(download)
    output(local / "lib/enigma-risk/install.sh")
    assert output(local / "bin/enigma-risk") == "started\n"
    assert (local / "share/icons/hicolor/256x256/apps/enigma-risk.png").is_file()

    output(local / "lib/enigma-risk/uninstall.sh")
    assert list(local.rglob("*enigma-risk*")) == [own[0].parent]
    assert [path.read_text() for path in own] == ["mine", "mine"]


@linux_only
def test_a_command_that_pip_installed_is_left_alone(download, local):
    (local / "bin").mkdir(parents=True)
    (local / "bin/enigma-risk").write_text("pip's")
    output(download / "install.sh")
    output(download / "uninstall.sh")
    assert (local / "bin/enigma-risk").read_text() == "pip's"


@pytest.mark.skipif(
    not (shutil.which("desktop-file-validate") and shutil.which("update-mime-database")),
    reason="needs desktop-file-utils and shared-mime-info",
)
def test_the_desktop_entry_is_valid_and_owns_the_saves(download, local):
    output(download / "install.sh")
    entry, kind = local / "share/applications/enigma-risk.desktop", "application/x-enigma-risk-save"
    assert output("desktop-file-validate", entry) == ""
    assert 'Zoë & \\\\$co/.local/lib/enigma-risk/enigma-risk" %f' in entry.read_text("utf-8")
    assert f"{kind}:*{saves.SUFFIX}" in (local / "share/mime/globs").read_text()
    assert f"{kind}={entry.name}" in (entry.parent / "mimeinfo.cache").read_text()
