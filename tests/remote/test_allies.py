"""Allies at different machines: their marks and their chat reach nobody else."""

import pytest

from enigma_risk.models.risk.named_games import BY_NAME
from tests.remote_games import Room


@pytest.fixture
def room():
    return Room("guest guest guest guest", BY_NAME["Allies"].rules)


def said(visitor):
    return [(each.number, each.text, each.allied) for each in visitor.guest.table.chat]


def test_an_enemy_is_sent_nothing_for_a_mark_or_a_word_among_allies(room):
    red, yellow, green, _ = room.visitors
    sent = len(yellow.down.sent)
    assert not red.ask("mark", territory="S3")
    assert not red.ask("say", text="Brazil next", allied=True)
    assert green.view.marks == red.view.marks == ((0, red.view.board.find("S3")),)
    assert said(green) == [(1, "Brazil next", True)]
    assert len(yellow.down.sent) == sent
    red.ask("say", text="Good luck")
    assert said(yellow) == [(1, "Good luck", False)]
    red.ask("mark", territory="")
    assert not green.view.marks


def test_the_allies_chat_outlasts_the_host(room):
    red, yellow, green, _ = room.visitors
    red.ask("say", text="Brazil next", allied=True)
    room.restart()
    assert (said(green.connect()), said(yellow.connect())) == ([(1, "Brazil next", True)], [])


def test_a_mark_or_a_private_word_that_cannot_be_is_refused(room):
    assert "no territory" in room.visitors[0].ask("mark", territory="ZZ")
    alone = Room("guest guest guest").visitors[0]
    assert "no teams" in alone.ask("mark", territory="S3")
    assert "no allies" in alone.ask("say", text="Psst", allied=True)
