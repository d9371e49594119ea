"""`--self-test` passes on a whole copy, and says what is wrong with a broken one."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from enigma_risk.assets import RESOURCES

ROOT = Path(__file__).parents[2]


def self_test(*sabotage):
    lines = [
        "import pathlib, time",
        "from enigma_risk import app, cli",
        "from enigma_risk.cli import self_test",
        *sabotage,
        "raise SystemExit(cli.main(['--self-test']))",
    ]
    command = [sys.executable, "-c", "\n".join(lines)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_it_passes_in_silence_and_leaves_the_users_files_alone(home):
    home.mkdir()
    (home / "preferences.json").write_text("not even JSON")
    result = self_test("app.App._play_sound = lambda *_: 1 / 0")
    assert (result.returncode, result.stderr) == (0, "")
    assert "passed" in result.stdout
    assert [path.read_text() for path in home.iterdir()] == ["not even JSON"]


@pytest.mark.parametrize("suffix", [".png", ".wav", ".json"])
def test_a_damaged_resource_is_named(tmp_path, suffix):
    path = Path(shutil.copy(min(RESOURCES.rglob(f"*{suffix}")), tmp_path))
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    result = self_test(f"self_test.RESOURCES = pathlib.Path({str(tmp_path)!r})")
    assert result.returncode == 1
    assert f"while loading {path.name}" in result.stderr


def test_an_exception_in_a_callback_fails_it():
    result = self_test("app.GAMES['risk'].tab()[1].press = lambda *_: 1 / 0")
    assert result.returncode == 1
    assert "while playing Risk: ZeroDivisionError" in result.stderr


def test_it_cannot_hang():
    result = self_test(
        "self_test.LONGEST_SECONDS = 0.1", "self_test._load = lambda _: time.sleep(99)"
    )
    assert result.returncode == 1
    assert "Timeout" in result.stderr
