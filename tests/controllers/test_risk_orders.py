"""Orders by name, by the quickest clicks, and by one key."""

import pytest

from enigma_risk.controllers.inputs import Key, KeyPress
from enigma_risk.controllers.risk.board.actions import (
    AskOdds,
    BlitzAttack,
    FromTo,
    MoveIn,
    Pick,
    Share,
)
from enigma_risk.controllers.risk.board.grammar import parse
from enigma_risk.controllers.risk.controller import RiskController
from enigma_risk.models.errors import Refusal
from enigma_risk.models.risk.board import Board
from enigma_risk.models.risk.client import Client
from enigma_risk.models.risk.mechanics.opening import undeployed
from enigma_risk.models.risk.moves import Seat
from enigma_risk.models.risk.referee import Referee
from enigma_risk.models.risk.state import Phase
from enigma_risk.models.risk.titles import titles
from enigma_risk.storage.boards import BUILT_IN, built_in
from tests.games import armies_on, from_here, new_risk, position, with_generals
from tests.risk_ui import click
from tests.tab_driver import TabDriver

WORLD = built_in("world-42")


def retitled(*new):
    """The world, with other titles for A1, A2 and so on."""
    lands = [
        land._replace(title=title) for land, title in zip(WORLD.territories, new, strict=False)
    ]
    return Board("", "", [*lands, *WORLD.territories[len(new) :]], WORLD.continents)


@pytest.mark.parametrize(
    ("texts", "action"),
    [
        (["Siam 5", "SIAM5", " siam, 5", "sia 5", "r0 5", "ro5"], Pick("R0", 5)),
        (["Siam India", "siam-india", "siam to india", "R0 India", "siam r9"], FromTo("R0", "R9")),
        (["north africa east africa", "n afr e afr", "NorthAfrica F4"], FromTo("F1", "F4")),
        (["western united states all", "w united all"], Pick("A7", Share.ALL)),
        (["new guinea 1,200"], Pick("U2", 1200)),
        (["peru"], Pick("S2")),
        (["blitz britain iceland 4"], BlitzAttack(("E4", "E1"), 4)),
        (["odds Québec"], AskOdds(("A6",))),
    ],
)
def test_territories_go_by_their_titles(texts, action):
    assert {parse(text, WORLD) for text in texts} == {action}


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_border_of_a_built_in_board_can_be_typed_by_title(name):
    board = built_in(name)
    for code, title, _, neighbours in board.territories:
        assert parse(f"{title} 3", board) == Pick(code, 3)
        other = board.territories[neighbours[0]]
        assert parse(f"{title} {other.title}", board) == FromTo(code, other.name)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("ind 3", '"IND" fits India and Indonesia.'),
        ("western", "fits Western United States, Western Europe and Western Australia."),
        ("east", "and 2 others."),
        ("saim", '"saim" is not a command or a territory'),
        ("z9 3", 'no territory called "Z9"'),
        ("a1 -3", "is not a command"),
    ],
)
def test_a_name_that_fits_several_or_none_is_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        parse(text, WORLD)


def test_odd_titles_are_told_and_typed():
    board = retitled("Côte d’Ivoire", "Zone", "Zone 5", "Tromsø", "Twin", "Twin", "sp13", "S1")
    assert titles(board)[3:8] == ("Tromsø", "Twin (A5)", "Twin (A6)", "A7", "A8")
    typed = "cote d'ivoire", "zone 5", "zone 5 2", "zone 2", "tromso", "sp13", "s1"
    assert [parse(text, board) for text in typed] == [
        *(Pick("A1"), Pick("A3"), Pick("A3", 2), Pick("A2", 2), Pick("A4"), Pick("A7"), Pick("S1"))
    ]
    with pytest.raises(Refusal, match=r"fits Twin \(A5\) and Twin \(A6\)"):
        parse("twin", board)


def at(lands, **rules):
    return TabDriver(RiskController, from_here(position(lands, **rules)))


def test_a_french_keyboard_types_both_digits_and_accents():
    tab = at({"S1": (0, 9)})
    for text in "s\u00e9 qu\u00e9":
        tab.controller.handle(KeyPress("2" if text == "\u00e9" else text.upper(), text))
    assert tab.snapshot.line.text == "S2 QU\u00c9"


def conquered():
    """Red has taken Brazil from Venezuela, and has 20 armies on the two."""
    tab = at({"S1": (0, 20)})
    tab.game.replay(["attack S1 S3 666 1"])
    tab.controller.refresh()
    return tab


@pytest.mark.parametrize(
    ("clicks", "moves"),
    [
        (["F1"], ["occupy 19", "attack S3 F1"]),
        (["S2"], ["occupy 19", "attack S3 S2"]),
        (["A9"], ["occupy 1", "attack S1 A9"]),
        (["HALF", "F1"], ["occupy 10", "attack S3 F1"]),
        (["BLITZ", "F1"], ["occupy 19", "blitz S3 F1"]),
        (["S3"], ["occupy 19"]),
        (["S1"], ["occupy 1"]),
        (["HALF"], []),
        (["U1"], []),
        (["1", "F1"], []),
    ],
)
def test_what_a_click_does_after_a_conquest(clicks, moves):
    tab = conquered()
    click(tab, *clicks)
    assert [" ".join(move.split()[:3]) for move in tab.game.moves[1:]] == moves


@pytest.mark.parametrize(("armies", "picked"), [(3, "S1"), (10, "S3"), (19, "S3")])
def test_after_moving_in_the_stronger_territory_is_picked(armies, picked):
    tab = conquered()
    tab.click(MoveIn(armies))
    assert tab.snapshot.source == tab.game.state.board.find(picked)


def test_a_typed_amount_answers_how_many_move_in():
    tab = conquered()
    tab.enter("half")
    assert armies_on(tab.game, "S3") == 10


def test_a_typed_attack_rolls_once_even_while_clicks_blitz():
    tab = at({"S1": (0, 50), "S2": (1, 50)})
    tab.enter("blitz", "s1s2")
    assert tab.game.moves[-1].startswith("attack")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("y", "attack"),
        ("yyn", "attack attack stop"),
        ("y;", "attack"),
        ("yes;", "attack"),
        ("y.;", "attack attack"),
        ("no;", "stop"),
        ("nn", "stop"),
        ("north africa egypt;", "stop attack"),
        ("ns1s3;", "stop attack"),
        ("n.yakutsk ural", "stop"),
    ],
)
def test_y_and_n_answer_at_once(keys, words):
    """A semicolon is Enter, and a full stop is a second's wait."""
    tab = at({"S1": (0, 50), "S2": (1, 50), "F1": (0, 9)})
    tab.enter("s1s2")
    for key in keys:
        tab.services.advance(1) if key == "." else tab.press(Key.ENTER if key == ";" else key)
    assert " ".join(move.split()[0] for move in tab.game.moves[1:]) == words
    assert (tab.refusal, tab.snapshot.line.text) == ("", "YAKUTSK URAL" * ("yak" in keys))


def deploying(*levels):
    game = new_risk(seats=len(levels), deploying="in-turns")
    tab = TabDriver(RiskController, game)
    for seat, level in enumerate(levels):
        if level != "person":
            game.play(Seat((game.state.first + seat) % len(levels) + 1, level))
    return tab


def test_deploy_for_me_takes_every_go_and_the_computers_do_not_linger():
    tab = deploying("person", "easy", "easy", "easy")
    click(tab, "AUTO")
    tab.services.advance(2)
    assert tab.game.state.round == 1


def test_deploy_for_me_leaves_other_people_their_own_goes():
    tab = deploying("person", "person")
    delegated = tab.game.state.player
    click(tab, "AUTO")
    while (state := tab.game.state).phase is Phase.DEPLOY:
        assert state.player != delegated
        assert undeployed(state, delegated) <= undeployed(state, state.player)
        click(tab, state.board.names[state.lands(state.player)[0]], right=True)
        tab.services.advance(1)


def test_an_undo_gives_the_goes_back():
    game = with_generals(new_risk(deploying="in-turns"), {1: "molasses"}, "easy")
    tab = TabDriver(RiskController, from_here(game))
    moves = len(tab.game.moves)
    click(tab, "AUTO")
    assert len(tab.game.moves) > moves
    tab.controller.undo()
    tab.services.advance(1)
    assert len(tab.game.moves) == moves and tab.snapshot.on_move


def test_nothing_is_offered_while_a_person_elsewhere_has_the_move():
    class Elsewhere(RiskController):
        def connect(self, game):
            return Client(Referee(game), elsewhere=[0])

    tab = TabDriver(Elsewhere, from_here(position({"S1": (0, 50), "S2": (1, 50)})))
    tab.game.replay(["attack S1 S2 666 11"])
    board = tab.snapshot
    assert (board.you, board.on_move, board.lit, board.recap) == (1, False, (), None)
    tab.enter("y")
    assert (tab.refusal, len(tab.game.moves)) == ("It is Red's turn.", 1)
