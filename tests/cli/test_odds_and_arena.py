import json
from functools import partial

import pytest

from enigma_risk.cli import main
from enigma_risk.cli.subcommands import arena
from enigma_risk.models.risk.analysis.arena import Match, Result
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.rules import SETS
from enigma_risk.storage.boards import built_in
from tests.command_line import run


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ("11 10", "11 against 10: 36.87% to win"),
        ("11 10 --rules board", "56.76% to win"),
        ("1,100 1000", "1,100 against 1,000: about "),
        ("9999 9999", "under 0.01%"),
        ("9999 1", "over 99.99% to win, with 9,998.5 armies left"),
        ("1 1", "can't attack"),
    ],
)
def test_odds(arguments, text, capsys):
    assert main(["odds", *arguments.split()]) == 0
    assert text in capsys.readouterr().out


def test_odds_for_programs(capsys):
    main(["odds", "2", "--json", "1"])
    found = json.loads(capsys.readouterr().out)
    assert found == {"win": pytest.approx(15 / 36), "exact": True, "left": 2}


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("odds 0 5", "1 to 9,999"),
        ("odds 5 10000", "1 to 9,999"),
        ("odds -3 5", "1 to 9,999"),
        ("odds five ²", "1 to 9,999"),
        ("odds 1,5 2", '"1,5" is not a whole number'),
        ("odds ,15 2", "1 to 9,999"),
        ("odds 1.5 2", "1 to 9,999"),
        ("arena easy easy --games 1,00", "1 to 100,000"),
        ("odds 5", "required: D"),
        ("odds 5 5 --rules 1959", "1959"),
        ("arena", "LEVEL"),
        ("arena hard", "2 to 6 levels"),
        ("arena" + " easy" * 7, "2 to 6 levels"),
        ("arena easy person", "person"),
        ("arena easy easy --games 0", "1 to 100,000"),
        ("arena easy easy --seed x", "--seed"),
    ],
)
def test_nonsense_gets_one_line(arguments, reason, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    out, error = capsys.readouterr()
    assert not out
    assert reason in error
    assert len(error.splitlines()) == 1


def test_the_arena_finds_what_one_core_would():
    result = run("arena", "easy", "normal", "--games", 6, "--seed", 5, "--rules", "board", "--json")
    board, rules = SETS["board"]
    match = Match(built_in(board), rules, (partial(advise, "easy"), partial(advise, "normal")), 5)
    alone = arena.report(["easy", "normal"], [match.game(number) for number in range(6)])
    assert result.stderr == ""
    assert result.stdout == json.dumps(alone.data) + "\n"
    assert sum(alone.data["wins"]) == 6


def test_a_terminal_is_shown_progress(capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    main(["arena", "easy", "easy", "--games", "1", "--rules", "board"])
    out, error = capsys.readouterr()
    assert "1 of 1 game" in error
    assert "95% interval" in out


def test_a_dead_heat_is_nobodys_win():
    results = [Result((1,), 9, False), Result((), 30, True), Result((), 4001, False)]
    data = arena.report(["easy", "hard"], results).data
    assert (data["wins"], data["unfinished"], data["median_rounds"]) == ([0, 1], 2, 30)


def test_confidence_intervals():
    assert arena.interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert arena.interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_only_the_arena_loads_multiprocessing():
    probe = "import sys, enigma_risk.cli as c; c.main(); exit('multiprocessing' in sys.modules)"
    assert run("odds", 3, 2, python=("-c", probe)).returncode == 0
    assert run("check", "setup.cfg", python=("-c", probe)).returncode == 0


def test_options_go_over_the_rules_and_the_starters_wins_are_counted(capsys, monkeypatch):
    monkeypatch.setattr(arena, "in_parallel", lambda game, games: map(game, range(games)))
    options = "--option", "neutral=yes", "--option", "Rounds=2", "--board", "world-40"
    assert main(["arena", "easy", "easy", "--games", "8", "--rules=board", *options, "--json"]) == 0
    rules = SETS["board"].rules._replace(neutral="yes", rounds=2)
    match = Match(built_in("world-40"), rules, (partial(advise, "easy"),) * 2, 0)
    places = [match.game(number).place for number in range(8)]
    data = json.loads(capsys.readouterr().out)
    assert (data["median_rounds"], data["called"]) == (2, 8)
    assert 0 < data["starter_wins"] == places.count(0) < 8


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        ("--option=weather=fine", 2, "is not one of reinforcements"),
        ("--option=victory", 2, "is not victory=world|missions|capitals"),
        ("--option=rounds=-1", 2, "is not rounds=0 to 999"),
        ("--option=victory=missions", 1, "three players or more"),
        ("--board=moon", 1, "moon"),
    ],
)
def test_the_arena_says_what_is_wrong_with_an_option(arguments, status, reason):
    result = run("arena", "easy", "easy", arguments)
    assert (result.returncode, result.stdout) == (status, "")
    assert reason in result.stderr and "Traceback" not in result.stderr
