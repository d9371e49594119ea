import json
import sys

import pytest

from enigma_risk.cli import main
from tests.command_line import assert_refused, run


@pytest.fixture
def solve(capsys):
    def solve(arguments):
        assert main(["solve", "--json", *arguments.split()]) == 0
        out, err = capsys.readouterr()
        assert err == ""
        return json.loads(out)

    return solve


def test_the_next_guess_in_any_spelling(solve):
    report = solve("--lights 4 OOOO=0,0 LLRR=2,1")
    assert (report["remaining"], len(report["guess"])) == (208, 4)
    assert solve("7777=0,0 --lights 4 l1rR=2,1") == report
    assert solve("--lights 8")["remaining"] == 5_764_801


def test_a_secret_is_broken_by_the_hints(solve):
    game, rows = solve("--lights 6 --secret rgyd77"), ""
    assert game["guesses"][-1] == "RGYDOO"
    for guess, (left, right) in zip(game["guesses"], game["answers"], strict=True):
        assert solve(f"--lights 6 {rows}")["guess"] == guess
        rows += f" {guess}={left},{right}"


def test_many_games(solve):
    record = solve("--lights 3 --all")
    assert (record["games"], record["error"]) == (343, 0)
    assert record["mean"] < 4.335 < record["worst"] <= 10
    sample = solve("--lights 3 --sample 40")
    assert sample == solve("--lights 3 --sample 40 --seed 1996")
    assert sample != solve("--lights 3 --sample 40 --seed 0")
    assert sample["games"] == sum(sample["by_rows"].values()) == 40
    assert solve("--lights 3 --sample 1")["games"] == 1


def test_progress_shows_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["solve", "--lights", "3", "--sample", "4"])
    out, err = capsys.readouterr()
    assert "2 of 4 games (50%)\r" in err
    assert out.startswith("4 games: ")


@pytest.mark.parametrize(
    ("arguments", "code", "reason"),
    [
        ("--lights 4 RGXD=2,1", 1, '"X" in "RGXD" is not a colour'),
        ("--lights 4 --secret 1238", 1, "not a colour"),
        ("--lights 4 RGY=2,1", 1, "3 lights, not 4"),
        ("--lights 4 --secret=", 1, "0 lights, not 4"),
        ("--lights 4 RGYD", 1, "not a row"),
        ("--lights 4 RGYD=1,2", 1, "includes the right"),
        ("--lights 4 RGYD=4,3", 1, "impossible"),
        ("--lights 8 RGYDRGYD=99,0", 1, "impossible"),
        ("--lights 4 RRRR=1,1 OOOO=0,0 RGYD=0,0", 1, "rows 1 and 3 contradict"),
        ("RGYD=2,1", 2, "--lights"),
        ("--lights 9", 2, "--lights"),
        ("--lights 4 --sample 0", 2, "from 1 to"),
        ("--lights 4 --all --sample 3", 2, "not allowed"),
        ("--lights 4 --all RGYD=2,1", 2, "rows don't go"),
        pytest.param("--lights 3" + " LRG=0,0" * 101, 2, "at most 100 rows", id="101 rows"),
        ("--lights 4 --seed 1", 2, "--sample"),
    ],
)
def test_refusals(capsys, arguments, code, reason):
    with pytest.raises(SystemExit) as stop:
        sys.exit(main(["solve", *arguments.split()]))
    out, err = capsys.readouterr()
    assert (stop.value.code, out, len(err.splitlines())) == (code, "", 1)
    assert reason in err


def test_the_real_program_needs_no_display():
    assert run("solve", "--lights", 3, "LRG=3,3").stdout.startswith("1 code left. Try LRG.")
    assert_refused(run("solve", "--lights", 3, "LRG=3,2"), 1, "impossible")


def test_a_subcommand_of_risk_does_not_load_the_analyst():
    script = "import sys, enigma_risk.cli as c; c.main(['odds', '3', '2']); print(*sys.modules)"
    loaded = run(python=("-c", script)).stdout
    assert "subcommands.odds" in loaded
    assert "analyst" not in loaded
