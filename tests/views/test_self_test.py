"""`--self-test` passes on a whole copy, and says what is wrong with a broken one."""

import shutil
from pathlib import Path

import pytest

from enigma_risk.assets import RESOURCES
from tests.command_line import run_script


def self_test(*sabotage):
    lines = [
        "import pathlib, sys, time",
        "from enigma_risk import app, cli",
        "from enigma_risk.cli import self_test",
        *sabotage,
        "raise SystemExit(cli.main(['--self-test']))",
    ]
    return run_script("\n".join(lines))


def test_it_passes_in_silence_and_leaves_the_users_files_alone(home):
    home.mkdir()
    (home / "preferences.json").write_text("not even JSON")
    from_a_mac = "2024-11-26 22:43:42.634 python[33014:3805202] +[IMKClient subclass]: chose it"
    result = self_test(
        "app.Speaker.play = lambda *_: 1 / 0", f"print({from_a_mac!r}, file=sys.stderr)"
    )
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
