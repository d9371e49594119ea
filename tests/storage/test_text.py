"""Bytes into text, where a guess at the encoding is most easily misled."""

import base64
import string
from random import Random

import pytest

from enigma_risk.storage import saves
from enigma_risk.storage.text import decode
from tests.games import new_risk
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


@either_format
@pytest.mark.parametrize("encoding", UNICODE)
def test_a_map_that_starts_with_several_boxes_of_symbols(text, encoding):
    for mark in "*#=-─═★":
        assert_read(f";{mark * 60}\n; Isles\n;{mark * 60}\n" * 3 + text * 3, encoding)


def test_a_save_that_is_nearly_all_base64():
    for seed in range(20):
        regions = base64.b64encode(Random(seed).randbytes(30_000)).decode()
        data = saves.snapshot(new_risk()) | {"setup": {"board": {"regions": regions}}}
        assert_read(saves.encode(data).decode(), "ascii")
