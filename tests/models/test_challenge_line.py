"""A challenge's line gives the same game in every release."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enigma_risk.cli import main
from enigma_risk.models import pasted_line
from enigma_risk.models.chance import Chance
from enigma_risk.models.enigma.challenge import WORD, Challenge, Line, Play
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.moves import Screen
from enigma_risk.models.enigma.rules import Rules
from enigma_risk.models.errors import Malformed, TooNew
from tests.challenges import PUZZLE

# Version 1. These are never to be changed.
PINNED = {
    "ROSETTA-0A0C0-SQCG6-KR3WB-WK8J9-93ET3": (
        "30f435fa3df3cf55",
        Line(Challenge(1996, "RGYD"), "Ada", setter=True),
    ),
    "ROSETTA-0G4FS-G42AD-5ANDN-BFJZ8-0B5ZC-8QGTQ-Z2WC": (
        "5b25578c48e0234f",
        Line(
            Challenge(2**20 - 1, "DLYRG", Rules(5, False, 6, True)),
            "Zoë",
            Play(("LRGYD", "DLYRG"), True),
        ),
    ),
    "ROSETTA-0E1Y7-VT88G-ZKQBN-RR9H8-JNR1A-DACJD-7": (
        "56a86ac046f72b79",
        Line(PUZZLE, "", Play(("RGY",), slips=2)),
    ),
    "ROSETTA-080XH-ZW6JF-6HH9W-CR0HR-XD": ("345e869962f55364", Line(Challenge(0, "OOOOOOOO"))),
}


@pytest.mark.parametrize("text", PINNED)
def test_a_line_keeps_its_meaning_and_its_id(text):
    id_, line = PINNED[text]
    assert (Line.read(text), line.text, line.challenge.id) == (line, text, id_)
    game = Enigma.from_setup({"challenge": text}, Chance(5))
    assert game.seen.code == ""
    game.play(Screen())
    assert (game.state.code, game.state.rules) == line.challenge[1:3]


@given(st.binary(max_size=30))
def test_any_content_is_refused_or_is_a_game(content):
    with suppress(Malformed):
        text = pasted_line.write(WORD, b"\1" + content)
        line = Line.read(text)
        Enigma.of_challenge(line.challenge).play(Screen())
        assert line.text == text


def test_a_later_version_is_told_from_damage():
    with pytest.raises(TooNew, match="newer release"):
        Line.read(pasted_line.write(WORD, b"\2abc"))


@pytest.mark.parametrize(
    "line",
    [
        Line(Challenge(0, "RRG", Rules(repeats=False))),
        Line(Challenge(0, "RGO", Rules(4))),
        Line(Challenge(0, "RGY"), play=Play(("RGY", "LLL"))),
        Line(Challenge(0, "RGY", Rules(rows=6)), play=Play(("LLL",) * 7)),
        Line(Challenge(0, "RGY", grade="easy")),
        Line(Challenge(0, "RGY"), "x" * 21),
    ],
)
def test_a_line_that_breaks_the_rules_is_refused(line):
    with pytest.raises(Malformed, match="no game that can be played"):
        Line.read(line.text)


def test_a_save_cannot_change_the_code():
    with pytest.raises(Malformed, match="not the challenge’s code"):
        Enigma.of_challenge(Challenge(0, "RGY")).replay(["screen RGG"])


def test_breaking_counts_first_then_help_and_then_rows():
    slow, quick = ("LLL", "GGG", "RGY"), ("RGY",)
    plays = [Play(quick), Play(slow), Play(quick, helped=True), Play(())]
    standings = [play.standing(Challenge(0, "RGY")) for play in plays]
    assert standings == sorted(set(standings))


def test_check_describes_a_line_in_a_letter_without_its_code(tmp_path, capsys):
    letter, text = tmp_path / "letter.txt", list(PINNED)[1]
    letter.write_text(f"Dear Bob,\r\n{text}\r\nGood luck", encoding="utf-16")
    assert main(["check", str(letter)]) == 0
    assert capsys.readouterr().out == (
        "A challenge from Zoë: 5 lights, 5 colours, no repeats, 6 rows, strict. "
        "Their result: broken on row 2, with help.\n"
    )
    letter.write_text(text[:-1])
    assert main(["check", str(letter)]) == 1
    assert "cut short" in capsys.readouterr().err
