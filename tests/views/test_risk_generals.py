"""The generals' faces and words."""

import pytest
from PIL import ImageColor

from enigma_risk.controllers.actions import Confirm
from enigma_risk.controllers.risk.pages.generals import ChooseGeneral
from enigma_risk.controllers.risk.pages.new_game import ShowGenerals
from enigma_risk.models.risk import events
from enigma_risk.models.risk.generals import GENERALS
from enigma_risk.models.risk.state import Battle
from enigma_risk.views.risk import ega
from enigma_risk.views.risk.portraits import LOOKS, portrait
from enigma_risk.views.risk.remarks import KINDS, Commentator, last_word, script
from tests.games import position, with_generals

BATTLE = {"land": "Northwest Territory", "rival": "Portcullis", "lost": 12}
CONQUEST = {"land": "Northwest Territory", "rival": "Portcullis", "continent": "North America"}
FACTS = {
    **{kind: {"rival": "Portcullis"} for kind in KINDS},
    **dict.fromkeys(["failed", "held"], BATTLE),
    **dict.fromkeys(["taken", "broke", "lost"], CONQUEST),
    "greeting": {},
    "traded": {"armies": 100},
    "ahead": {"held": 30},
    "leader": {"held": 30, "rival": "Portcullis"},
}


@pytest.mark.parametrize("general", GENERALS)
def test_a_general_has_three_looks_in_the_egas_colours_and_lines_that_fit(general):
    pictures = [portrait(general, look) for look in LOOKS]
    assert len({each.tobytes() for each in pictures}) == 3
    used = {colour for each in pictures for _, colour in each.getcolors()}
    assert used <= set(map(ImageColor.getrgb, ega.PALETTE))
    assert script()[general].keys() | {"grudge"} == KINDS.keys()
    for kind, lines in script()[general].items():
        for text in (line.format(**FACTS[kind]) for line in lines):
            assert ega.TEXT.spells(text) and ega.NARROW.spells(text)
            assert ega.NARROW.width(text) < 390, text


def game(lands=None, **rules):
    """Red is a person, and Pellmell, who is Yellow, holds all that is not named."""
    return with_generals(position(lands or {"F1": (0, 30)}, seats=3, **rules), {1: "pellmell"})


def said(state, *happened, commentator=None):
    commentator = commentator or Commentator()
    for event in happened:
        commentator.hear(event, state)
    remark = commentator.remark(state)
    return remark and remark.kind


def test_a_continent_is_spoken_of_only_if_it_was_or_is_whole():
    state = game({"S3": (0, 3), "U1": (0, 1), "U2": (0, 1)}).state
    s3, u1, e1 = map(state.board.find, ["S3", "U1", "E1"])
    assert said(state, events.Conquered(0, s3, 1)) == "lost"
    assert said(state, events.Conquered(0, u1, 1)) is None
    assert said(state, events.Conquered(1, e1, 0)) == "taken"


def test_an_attack_is_a_betrayal_only_after_three_rounds_of_peace():
    state, commentator = game().state, Commentator()
    roll = events.Rolled(Battle(*map(state.board.find, ["F1", "S3"]), 0, 1, "6", "1"), (0, 1), ())
    kinds = [
        said(state._replace(round=n), events.TurnBegan(0), roll, commentator=commentator)
        for n in (1, 4, 8)
    ]
    assert kinds == [None, None, "betrayed"]


def test_fog_keeps_a_general_from_boasting_of_what_the_viewer_cannot_see():
    whole = game({"F1": (0, 3), "E1": (2, 1)}, fog="yes").state._replace(round=5, player=1)
    whole = whole._replace(last_seen=((),) * len(whole.board))
    taken = events.Conquered(1, whole.board.find("S3"), 2)
    assert (said(whole, taken), said(whole, events.TurnBegan(1))) == ("taken", "ahead")
    assert said(whole.seen_by(0), taken, events.TurnBegan(1)) is None
    commentator = Commentator()
    assert said(whole.seen_by(0), events.Traded(1, 4, None), commentator=commentator) == "traded"
    assert commentator.remark(whole.seen_by(2)) is None


def test_the_last_word_is_a_winners_or_a_losers():
    state = game().state
    kinds = [last_word(state._replace(winners=(seat,))).kind for seat in (0, 1)]
    assert (kinds, last_word(state)) == (["beaten", "won"], None)


def test_a_general_answers_in_the_panel_unless_talk_is_off(ui):
    ui.open(game({"F1": (0, 30), "E1": (2, 1)}))
    ui.enter("blitz F1 S3")
    ui.skip_animation()
    words = ui.view.board.commentator.remark(ui.controller.seen).text
    assert words in ui.text
    ui.controller.services.preferences.choose("talk", False)
    ui.settle()
    assert words not in ui.text


def test_a_general_is_chosen_by_mouse(ui):
    ui.press("Control-2", "q")
    ui.click(ShowGenerals(2))
    ui.point(ChooseGeneral("tailspin"))
    assert "Let her crash" in " ".join(ui.text.split())
    ui.click(ChooseGeneral("tailspin"), Confirm())
    ui.later(1000)
    ui.click(Confirm())
    assert ui.game.start.players[2] == ("Tailspin", "Green", "normal", "tailspin")


def test_the_list_of_players_has_the_longest_name_whole(ui):
    game = with_generals(position({"U4": (0, 9)}, cards="rising"), {1: "portcullis"})
    red, rival = game.state.players
    game.state = game.state._replace(players=(red, rival._replace(name="Portcullis")))
    ui.open(game)
    assert "PORTCULLIS" in ui.text
