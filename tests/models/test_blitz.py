import pytest
from hypothesis import given
from hypothesis import strategies as st

from enigma_risk.models.chance import Chance
from enigma_risk.models.errors import Illegal, Malformed
from enigma_risk.models.risk.attacks import Attack, Blitz
from tests.games import armies_on, position


@given(
    st.integers(0, 2**32),
    st.integers(3, 60),
    st.integers(1, 60),
    st.sampled_from(["highest", "pairs"]),
)
def test_a_blitz_rolls_the_same_dice_as_single_attacks(seed, ours, theirs, dice):
    fast, slow = (position({"S1": (0, ours), "S2": (1, theirs)}, dice=dice) for _ in range(2))
    fast.chance, slow.chance = Chance(seed), Chance(seed)
    fast.play(Blitz("S1", "S2"))
    for _ in fast.events[0].rolls:
        slow.play(Attack("S1", "S2"))
    assert (fast.state, fast.chance.state) == (slow.state, slow.chance.state)


@given(st.integers(0, 2**32), st.integers(2, 20), st.sampled_from(["highest", "pairs"]))
def test_a_blitz_never_goes_below_the_number_to_keep(seed, keep, dice):
    game = position({"S1": (0, 30), "S2": (1, 900)}, dice=dice)
    game.chance = Chance(seed)
    game.play(Blitz("S1", "S2", keep))
    assert keep <= armies_on(game, "S1") <= keep + (dice == "pairs")


def test_a_blitz_that_could_not_roll_is_refused():
    with pytest.raises(Illegal, match="fewer than 5"):
        position({"S1": (0, 5)}).play(Blitz("S1", "S2", 5))


@pytest.mark.parametrize("rolls", ["111-6", "666-1,666-1", "66-1", "167-1"])
def test_recorded_rolls_must_be_exactly_those_of_the_battle(rolls):
    with pytest.raises(Malformed):
        position({"S1": (0, 5)}).replay([f"blitz S1 S2 1 {rolls}"])
