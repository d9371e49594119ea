from enigma_risk.models.risk.mechanics import dice, turns
from enigma_risk.models.risk.moves import Call
from enigma_risk.models.risk.outcome import Outcome, outcome, ranking
from enigma_risk.models.risk.rules import Rules
from enigma_risk.models.risk.state import Ending
from tests.games import position


def test_a_conquest_ends_the_game_and_ranks_the_beaten_by_how_long_they_lasted():
    game = position({"S1": (0, 9), "S2": (1, 1), "S3": (2, 1)}, seats=3, rest=(0, 1))
    game.replay(["attack S1 S2 666 1", "occupy 1"])
    assert outcome(game.state) is None
    game.replay(["attack S1 S3 666 1"])
    assert outcome(game.state) == game.events[-1].outcome == Outcome((0,), Ending.CONQUEST)
    assert (outcome(game.state).called, ranking(game.state)) == (False, [0, 2, 1])


def test_a_called_game_says_who_or_what_called_it():
    agreed, expired = position({"S1": (0, 2)}), position({"S1": (0, 2)})
    agreed.play(Call())
    expired.state = expired.state._replace(last_round=1, first=1)
    expired.replay(["count"])
    assert outcome(agreed.state) == Outcome((1,), Ending.AGREEMENT)
    assert outcome(expired.state) == Outcome((1,), Ending.LAST_ROUND)
    assert outcome(agreed.state).called and outcome(expired.state).called


def test_a_count_up_says_how_it_was_reached():
    state = position({"S1": (0, 7)}, reinforcements="territories").state
    few, many = turns.bonus(state, 0), turns.bonus(state, 1)
    assert (few.counted, few.unit, few.share, few.raised) == (1, "territories", 3, True)
    assert (many.counted, many.share, many.raised) == (39, 13, False)
    bred = turns.bonus(state._replace(rules=Rules()), 0)
    assert (bred.counted, bred.unit, bred.share, bred.raised) == (7, "armies", 2, False)


def test_the_dice_compared():
    assert dice.compared("653", "55", Rules()) == [True]
    assert dice.compared("653", "55", Rules(dice="pairs")) == [True, False]
    assert dice.compared("6", "55", Rules(dice="pairs")) == [True]
