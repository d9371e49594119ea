"""The options that make up the board game's rules."""

from collections import Counter
from itertools import product

import pytest

from enigma_risk.models.errors import Illegal
from enigma_risk.models.replay import Replay
from enigma_risk.models.risk import cards
from enigma_risk.models.risk.attacks import Occupy
from enigma_risk.models.risk.mechanics import dice
from enigma_risk.models.risk.moves import Count, Done, Place, Shift
from enigma_risk.models.risk.rules import SETS, starting_armies
from enigma_risk.models.risk.state import HIDDEN, Phase
from enigma_risk.models.risk.trades import Draw, Trade
from enigma_risk.storage.boards import built_in
from tests.games import armies_on, client, dealt, from_here, position

INFANTRY, CAVALRY, CANNON = "A1 A4 A7 S1 S4", "A2 A5 A8", "A3 A6 A9"


def holding(*hands, lands=None, cards="rising", **options):
    return dealt(
        position(lands or {"U4": (0, 9)}, seats=max(2, len(hands)), cards=cards, **options), *hands
    )


def test_the_42_territory_board():
    board = built_in("world-42")
    borders = {(a, b) for a, others in enumerate(board.neighbours) for b in others}
    assert (len(board), len(borders)) == (42, 2 * 83)
    assert borders == {(b, a) for a, b in borders}


def test_a_larger_board_brings_more_armies():
    assert [starting_armies(4, size) for size in (10, 42, 84, 255)] == [30, 30, 60, 182]


@pytest.mark.parametrize(
    ("ours", "theirs", "counts"),
    [
        (2, 2, {(0, 2): 295, (1, 1): 420, (2, 0): 581}),
        (3, 2, {(0, 2): 2890, (1, 1): 2611, (2, 0): 2275}),
        (3, 1, {(0, 1): 855, (1, 0): 441}),
        (1, 2, {(0, 1): 55, (1, 0): 161}),
    ],
)
def test_two_pair_dice(ours, theirs, counts):
    def thrown(faces):
        return "".join(sorted(faces, reverse=True))

    rolls = (
        dice.Roll(thrown(each[:ours]), thrown(each[ours:]))
        for each in product(dice.FACES, repeat=ours + theirs)
    )
    assert Counter(dice.losses(roll, SETS["board"].rules) for roll in rolls) == counts


def test_at_least_the_dice_move_in():
    game = position({"S1": (0, 9)}, moving_in="dice")
    game.replay(["attack S1 S2 666 1"])
    with pytest.raises(Illegal, match="from 3 to 8"):
        game.play(Occupy(2))


def test_reinforcements_before_the_attack():
    game = position({"S1": (0, 9)}, rest=(1, 2), placed="before", reinforcements="territories")
    game.play(Count())
    assert (game.state.player, game.state.phase, game.state.reserve) == (1, Phase.PLACE, 13 + 22)
    game.play(Place("S2", 35))
    assert (game.state.player, game.state.phase) == (1, Phase.ATTACK)


@pytest.mark.parametrize(("rule", "reach"), [("neighbour", {"S2"}), ("path", {"S2", "S4"})])
def test_fortifying_is_one_move_and_comes_last(rule, reach):
    game = position({"S1": (0, 9), "S2": (0, 1), "S4": (0, 1), "U4": (0, 1)}, fortifying=rule)
    game.replay(["count", "place S1 4"])
    names = game.state.board.names
    assert {names[land] for land in game.state.reach(names.index("S1"))} == reach
    with pytest.raises(Illegal, match="Venezuela does not"):
        game.play(Shift("S1", "U4", 1))
    game.play(Shift("S1", max(reach), 12))
    assert (armies_on(game, max(reach)), game.state.player) == (13, 1)


def test_the_deck_has_a_card_for_each_territory_and_two_wild():
    board = built_in("world-42")
    kinds = Counter(cards.kind(board, card) for card in cards.deck(board))
    assert kinds == {"Infantry": 14, "Cavalry": 14, "Cannon": 14, "Wild": 2}


@pytest.mark.parametrize(
    ("hand", "armies"),
    [
        ("A1 A4 A7", 4),
        (CAVALRY, 6),
        (CANNON, 8),
        ("A1 A2 A3", 10),
        ("A2 A5 *1", 6),
        ("A1 A2 *2", 10),
        ("A1 *1 *2", 10),
    ],
)
def test_fixed_sets(hand, armies):
    game = holding(hand, cards="fixed")
    game.play(Trade(*hand.split()))
    assert (game.state.phase, game.state.reserve, game.state.hand) == (Phase.PLACE, armies, ())
    game.play(Place("U4", armies))
    assert (game.state.phase, game.state.player) == (Phase.ATTACK, 0)


def test_what_is_no_set_is_refused():
    game = holding("A1 A4 A2 A5")
    for move, reason in [
        (Trade("A1", "A4", "A2"), "three alike"),
        (Trade("A1", "A1", "A4"), "don’t hold"),
    ]:
        with pytest.raises(Illegal, match=reason):
            game.play(move)
    with pytest.raises(Illegal, match="no set"):
        Trade.best(game.state)


def test_rising_sets_count_all_players_together():
    assert [cards.rising(sets) for sets in range(9)] == [4, 6, 8, 10, 12, 15, 20, 25, 30]
    game = holding(
        CAVALRY,
        CANNON,
        lands={"U4": (0, 2), "S1": (1, 2), "A3": (0, 1), "A6": (0, 1), "A9": (0, 1)},
    )
    game.replay(["trade A2 A5 A8", "place U4 4", "count", "place U4 3", "trade A3 A6 A9"])
    assert (game.state.player, game.state.reserve) == (1, 6)


def test_a_card_of_ones_own_territory_adds_two_armies_once_a_turn():
    game = holding(f"A1 A4 A7 {CAVALRY}", lands={"A1": (0, 2), "A4": (0, 1), "A2": (0, 1)})
    game.replay(["trade A7 A1 A4", "trade A2 A5 A8"])
    assert [armies_on(game, name) for name in ("A1", "A4", "A2")] == [4, 1, 1]


def test_the_best_set_saves_wild_cards_and_takes_the_match():
    assert Trade.best(holding("*1 A1 A4 A7").state) == Trade("A1", "A4", "A7")
    assert "S1" in str(Trade.best(holding("A1 A4 A7 S1", lands={"S1": (0, 2)}).state))


def test_five_cards_must_be_traded_at_the_start_of_a_turn():
    game = holding("", INFANTRY)
    game.replay(["count", "place U4 3"])
    with pytest.raises(Illegal, match="TRADE a set first"):
        game.play(Count())
    game.play(Trade.best(game.state))
    assert (game.state.phase, len(game.state.hand)) == (Phase.PLACE, 2)


def test_no_trade_once_the_attack_has_begun():
    game = holding(CAVALRY)
    game.replay(["attack U4 U3 111 6", "stop"])
    with pytest.raises(Illegal, match="at the start of a turn"):
        game.play(Trade(*CAVALRY.split()))


@pytest.mark.parametrize(("theirs", "trades"), [("A1", 0), ("A1 A4", 1), (f"{INFANTRY} *1", 2)])
def test_a_beaten_players_cards_are_taken_and_six_force_a_trade(theirs, trades):
    game = holding(f"{CAVALRY} A3", "", theirs, lands={"U4": (0, 9), "U3": (2, 1)})
    game.replay(["attack U4 U3 666 1", "occupy 3"])
    for _ in range(trades):
        assert game.state.phase is Phase.TRADE
        game.play(Trade.best(game.state))
    assert game.state.phase is (Phase.PLACE if trades else Phase.ATTACK)
    assert (len(game.state.hand) <= 4 + (not trades), game.state.hands[2]) == (True, ())


@pytest.mark.parametrize("conquests", [0, 2])
def test_one_card_is_drawn_after_a_turn_with_a_conquest(conquests):
    game = holding("", lands={"U4": (0, 9), "S1": (0, 2)}, placed="before", fortifying="neighbour")
    game.replay(
        ["attack U4 U3 666 1", "occupy 1", "attack U4 U2 666 1", "occupy 1"][: 2 * conquests]
    )
    game.play(Count())
    if conquests:
        game.play(Done())
        game.play(Draw())
    assert (game.state.player, len(game.state.hands[0])) == (1, bool(conquests))


@pytest.mark.parametrize("traded", [(), (5, 6, 7)])
def test_an_empty_deck_is_made_up_from_the_traded_cards_if_there_are_any(traded):
    game = holding("", placed="before")
    game.state = game.state._replace(pile=(), traded=traded, conquered=True)
    game.play(Count())
    if traded:
        game.play(Draw())
    state = game.state
    assert (state.player, sorted(state.hands[0] + state.pile), state.traded) == (
        1,
        list(traded),
        (),
    )
    assert len(state.hands[0]) == bool(traded)


def test_other_hands_and_the_pile_are_secret_now_and_in_a_replay():
    game = holding(CAVALRY, CANNON)
    from_here(game)
    game.replay(["count", "place U4 3"])
    hidden = (HIDDEN,) * 3
    view = client(game).view
    assert (view.hands, set(view.pile)) == ((hidden, (2, 5, 8)), {HIDDEN})
    assert Replay(client(game)).seen.hands[0] == hidden
