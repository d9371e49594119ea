import pytest

from enigma_risk.controllers.actions import Confirm, RunCommand
from enigma_risk.controllers.risk.board import actions
from enigma_risk.controllers.risk.board.actions import Share
from enigma_risk.controllers.risk.board.grammar import parse
from enigma_risk.models.errors import Malformed


@pytest.mark.parametrize(
    ("texts", "action"),
    [
        (["S1S2", " s1 s2 ", "s1-s2", "S1>S2", "S1,S2", "s1 -> s2"], actions.FromTo("S1", "S2")),
        (["\uff331\uff332"], actions.FromTo("S1", "S2")),
        (["a1 1200", "A11200", "A1,1200", "A1 1,200"], actions.Pick("A1", 1200)),
        (["a1 all"], actions.Pick("A1", Share.ALL)),
        (["a1a2 half"], actions.FromTo("A1", "A2", Share.HALF)),
        (["blitz a1a2 5"], actions.BlitzAttack(("A1", "A2"), 5)),
        (["odds a2"], actions.AskOdds(("A2",))),
        (["half"], actions.SetAmount(Share.HALF)),
        (["count", "C O U N T", "count up"], actions.EndAttack()),
        (["y", "Yes"], actions.Yes()),
        (["quit", "exit"], RunCommand("quit")),
        (["", "  "], Confirm()),
    ],
)
def test_commands(texts, action):
    assert {parse(text) for text in texts} == {action}


@pytest.mark.parametrize("text", ["[exit]", "S", "S1S2S3", "-3", "A1 2.5", "9" * 30, "A1 -3"])
def test_text_that_is_no_command(text):
    with pytest.raises(Malformed, match="is not a command"):
        parse(text)
