"""A line survives a chat program, and any slip in it is noticed."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enigma_risk.models import pasted_line
from enigma_risk.models.errors import Malformed

CONTENT = b"\0a secret"
LINE = pasted_line.write("TEST", CONTENT)


def read(text):
    return pasted_line.read("TEST", text, "sample")


@given(st.binary(max_size=80))
def test_any_bytes_come_back(content):
    assert read(pasted_line.write("TEST", content)) == content


@pytest.mark.parametrize(
    "text",
    [
        LINE.lower(),
        f"A test for you: “{LINE}”. Test it by 9!",
        "\r\n> ".join(textwrap.wrap(LINE, 3)),
        f"`{LINE.replace('-', chr(0x2011) + chr(0x200B))}`",
        LINE.replace("0", "O").replace("1", "l"),
        f"{LINE[:-4]} oops, I meant {LINE}",
    ],
)
def test_a_line_is_found_however_it_was_passed_on(text):
    assert read(text) == CONTENT


def test_every_cut_and_every_changed_or_lost_character_is_refused():
    for place in range(len("TEST-"), len(LINE)):
        head, own, tail = LINE[:place], LINE[place], LINE[place + 1 :]
        with pytest.raises(Malformed, match="cut short"):
            read(head)
        for other in {"", *"0123456789ABCDEFGHJKMNPQRSTVWXYZ"} - {own} if own != "-" else ():
            with pytest.raises(Malformed, match="mistyped"):
                read(head + other + tail)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no sample in that text"),
        (pasted_line.write("OTHER", CONTENT), "one begins with TEST-"),
        (LINE + " " * 20_000, "over 20,000 characters"),
    ],
)
def test_other_text_is_refused(text, cause):
    with pytest.raises(Malformed, match=cause):
        read(text)
