import json
import os
import subprocess
import sys
from contextlib import suppress
from random import Random

import pytest

from enigma_risk import __version__, cli
from enigma_risk.storage import saves
from tests.command_line import ROOT, assert_refused, run
from tests.games import new_risk, played


def test_version():
    assert run("--version").stdout == f"enigma-risk {__version__}\n"


def test_check_reports_a_save(tmp_path):
    path = tmp_path / "partie d'été [exit].ersave"
    saves.save(played(new_risk(), Random(1), 30), path)
    assert json.loads(run("check", path, "--json").stdout) == {
        "game": "risk",
        "moves": 30,
        "over": False,
    }


def test_check_refuses_in_one_line(tmp_path):
    (tmp_path / "cut").write_text('{"format": ')
    assert_refused(run("check", tmp_path / "cut"), 1, "cut off")
    assert_refused(run("check"), 2, "FILE")
    assert_refused(run("--seed", "x"), 2, "--seed")


@pytest.mark.parametrize(
    "call",
    ["a {}", "--{}", "--se={}", "--game {}", "--seed {}", "check {}", "check a {}", "odds 3 2 {}",
     "odds {} 2", "solve --lights 3 {}", "solve --s={}", "arena easy easy --board {}"],
)  # fmt: skip
def test_no_argument_reaches_the_terminal_as_a_command(call, capsys):
    with suppress(SystemExit):
        cli.main([word.format("\x1b]0;é\a\x9b2J\r\n\u202e") for word in call.split()])
    output, errors = capsys.readouterr()
    assert (output, errors[:-1].isprintable(), errors[-1]) == ("", True, "\n")


def test_an_escape_is_spelt_out():
    assert_refused(run("odds", 3, 2, "\x1b[2J"), 2, r"unrecognized arguments: \x1b[2J")


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")
def test_no_display():
    assert_refused(run(), 1, "can't open a window")


def test_no_tkinter():
    hide = "import sys; sys.modules['tkinter'] = None; import enigma_risk.cli as c; exit(c.main())"
    assert_refused(run(python=("-c", hide)), 1, "python3-tk")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("arguments", ["odds 3 2", "odds 3 2 --json", "--help", "solve --help"])
@pytest.mark.parametrize("reason", ["broken pipe", "no space left on device"])
def test_output_that_cannot_be_written_gets_one_line(arguments, reason, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    if reason == "broken pipe":
        reader, output = os.pipe()
        os.close(reader)
    else:
        output = os.open("/dev/full", os.O_WRONLY)
    command = [sys.executable, "-m", "enigma_risk", *arguments.split()]
    result = subprocess.run(command, cwd=ROOT, stdout=output, stderr=subprocess.PIPE, text=True)
    os.close(output)
    assert result.returncode == 1
    assert result.stderr == f"enigma-risk: can't write the output: {reason}\n"
