"""Bytes into text, where a guess at the encoding is most easily misled."""

import string

import pytest

from enigma_risk.storage.text import decode
from tests.small_maps import CONQUEST, either_format

UNICODE = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"


def assert_read(text, encoding):
    for each in text, text + "\n":  # only an even number of bytes can be mistaken for UTF-16
        assert decode(each.encode(encoding)).text == each


@either_format
@pytest.mark.parametrize("encoding", UNICODE)
def test_an_odd_name_near_the_start(text, encoding):
    for name in "Côte", "Œuf", "L’Île", "Šibenik", "ÅÄÖ", "£", "½½½", "Россия", "凉州", "😀":
        for at in range(7, 64, 4):
            assert_read(text[:at] + name + text[at:], encoding)


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_map_that_starts_with_a_ruled_comment(encoding):
    for mark in string.punctuation:
        assert_read(f";{mark * 70}\n; Isles\n;{mark * 70}\n{CONQUEST}", encoding)
