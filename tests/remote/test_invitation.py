import pytest

from enigma_risk.models import pasted_line
from enigma_risk.models.errors import Malformed, TooNew
from enigma_risk.remote.invitation import Invitation, endpoint

INVITATION = Invitation(("risk.example", "192.0.2.7", "2001:db8::7"), 1986, bytes(range(32)))
VERSION_1 = (
    "RISK-2632Q-ESJXY-104XP-YXB2Y-MXEGJ-D690C-XH17K-YTGFP-D4X44-A1EA2-P9WHG-0NBYB-"
    "H9MN6-2XFGC-ZATW7-S6X5N-Z1D7Y-VR3J7-9AV6V-T3C42-3M47G-PE15X-HGYR7-D9GKQ-C"
)


def test_an_invitation_of_version_1_is_read_as_a_chat_program_left_it():
    assert Invitation.read(VERSION_1) == Invitation.read(str(INVITATION)) == INVITATION
    pasted = f"> Risk tonight? “{VERSION_1[:40]}\r\n> {VERSION_1[40:].lower()}” See you at 8"
    assert Invitation.read(pasted) == INVITATION


def test_one_from_a_later_release_says_so():
    with pytest.raises(TooNew, match="newer release"):
        Invitation.read(pasted_line.write("RISK", b"\2"))


@pytest.mark.parametrize("addresses", [(), ("two words",), ("tcp://x;y",), tuple("abcdefghi")])
def test_one_with_no_sound_address_is_refused(addresses):
    with pytest.raises(Malformed, match="leads nowhere"):
        Invitation.read(str(INVITATION._replace(addresses=addresses)))


def test_where_to_listen():
    assert [endpoint(each) for each in ("[::1]:80", ":0", "*:7", "Localhost:9")] == [
        ("::1", 80),
        ("", 0),
        ("", 7),
        ("localhost", 9),
    ]
    with pytest.raises(Malformed, match="ADDRESS:PORT"):
        endpoint("127.0.0.1:65536")
