import pickle

import pytest

from enigma_risk.models.value import Value


class Raid(Value):
    source: str
    armies: int = 1


class Feint(Raid):
    target: str = ""


def test_fields_come_by_place_by_name_or_by_default():
    assert Raid("S1") == Raid("S1", 1) == Raid(armies=1, source="S1") != Raid("S1", 2)
    assert repr(Feint("S1", target="S2")) == "Feint('S1', 1, 'S2')"


def test_equal_values_are_of_one_kind_and_hash_alike():
    class Sortie(Raid):
        pass

    assert len({Raid("S1"), Raid(source="S1"), Sortie("S1")}) == 2


@pytest.mark.parametrize(
    ("values", "named"),
    [((), {}), (("S1", 1, 2), {}), (("S1",), {"army": 1}), (("S1", 1), {"armies": 2})],
)
def test_wrong_fields_are_refused(values, named):
    with pytest.raises(TypeError, match="Raid takes source, armies"):
        Raid(*values, **named)


def test_it_is_frozen_but_can_be_matched_and_pickled():
    raid = pickle.loads(pickle.dumps(Raid("S1", 3)))
    with pytest.raises(AttributeError):
        raid.armies = 2
    match raid:
        case Raid(source, armies):
            assert (source, armies) == ("S1", 3)
        case _:
            pytest.fail("no match")
