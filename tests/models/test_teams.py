"""The rules of teams, and allies' marks. Red and Green play against Yellow and Magenta."""

from functools import partial
from random import Random

import pytest

from enigma_risk.cli.subcommands.arena import report
from enigma_risk.models.chance import Chance
from enigma_risk.models.errors import Illegal, Malformed, TooNew
from enigma_risk.models.risk import missions
from enigma_risk.models.risk.analysis.arena import Match
from enigma_risk.models.risk.analysis.log import entries
from enigma_risk.models.risk.analysis.recap import recap
from enigma_risk.models.risk.analysis.record import result_of
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.mechanics.turns import bonus
from enigma_risk.models.risk.mission import Mission
from enigma_risk.models.risk.moves import Attack, Blitz, Call, Count, Deal, Done, Place, Seat, Shift
from enigma_risk.models.risk.named_games import BY_NAME
from enigma_risk.models.risk.outcome import ranking
from enigma_risk.models.risk.plain_data import state_to_data
from enigma_risk.models.risk.referee import Referee
from enigma_risk.models.risk.rules import Rules
from enigma_risk.models.risk.state import Ending, Mark, Phase
from enigma_risk.storage.boards import built_in
from tests.games import client, from_here, new_risk, played, position

RED, YELLOW, GREEN, MAGENTA = range(4)
LANDS = {"S1": (RED, 40), "S2": (GREEN, 2), "S3": (YELLOW, 1), "U1": (MAGENTA, 1)}


def teams(lands=LANDS, rest=(YELLOW, 1), phase=Phase.ATTACK, **rules):
    return from_here(position(lands, 4, rest, phase, teams=2, **rules))


def test_equal_sides_are_seated_by_turns():
    assert new_risk(seats=4, teams=2).state.sides == ((0, 2), (1, 3))
    assert new_risk(seats=6, teams=2).state.sides == ((0, 2, 4), (1, 3, 5))
    assert new_risk(seats=6, teams=3).state.sides == ((0, 3), (1, 4), (2, 5))
    assert new_risk(seats=3).state.sides == ((0,), (1,), (2,))


@pytest.mark.parametrize(
    ("seats", "rules", "why"),
    [
        *((seats, {"teams": 2}, "Two teams need four players or six") for seats in (2, 3, 5)),
        *((seats, {"teams": 3}, "Three teams need six") for seats in (3, 4)),
        (4, {"teams": 2, "neutral": "yes"}, "a neutral army needs just two"),
    ],
)
def test_a_mix_that_makes_no_sense_says_why(seats, rules, why):
    with pytest.raises(Malformed, match=why):
        new_risk(seats=seats, **rules)


@pytest.mark.parametrize("value", [1, 4, "2", 2.0, False, None, [2]])
def test_a_save_gives_teams_as_one_of_three_numbers(value):
    with pytest.raises(TooNew):
        Rules.from_data({"teams": value})


def test_the_odd_territories_are_shared_between_the_sides():
    for seed in range(20):
        game = new_risk(seed, 4, "world-42", teams=2)
        game.play(Deal())
        assert sum(map(game.state.owners.count, (RED, GREEN))) == 21


def test_an_ally_cannot_be_attacked():
    with pytest.raises(Illegal, match="belongs to your ally, Green"):
        teams().play(Attack("S1", "S2"))


def test_allies_do_not_share_a_continent():
    game = teams({**LANDS, "S3": (RED, 1), "S4": (GREEN, 1)})
    assert not bonus(game.state, RED).continents


def test_fortifying_gives_armies_to_an_ally_but_never_crosses_their_land():
    game = teams({**LANDS, "S4": (RED, 1)}, phase=Phase.FORTIFY, fortifying="path")
    with pytest.raises(Illegal, match="does not join"):
        game.play(Shift("S1", "S4", 5))
    game.play(Shift("S1", "S2", 5))
    assert (game.state.strength(RED), game.state.strength(GREEN)) == (36, 7)


def test_no_other_move_puts_armies_on_an_allys_land():
    with pytest.raises(Illegal, match="belongs to Green"):
        teams(phase=Phase.ARRANGE).play(Shift("S1", "S2", 1))
    with pytest.raises(Illegal, match="belongs to Green"):
        teams(phase=Phase.PLACE).play(Place("S2", 1))


def test_an_ally_who_is_out_shares_the_victory_and_the_record_waits_for_it():
    game = teams({"S1": (GREEN, 40), "S3": (YELLOW, 1)}, rest=(GREEN, 1))
    players = tuple(
        each._replace(level=level)
        for each, level in zip(game.state.players, ["person", "easy", "hard", "easy"], strict=True)
    )
    out = {"out": (RED, MAGENTA), "out_by": (YELLOW, GREEN)}
    game.state = game.state._replace(player=GREEN, players=players, **out)
    assert result_of("id", game.state, [RED]) is None
    game.play(Blitz("S1", "S3"))
    assert (game.state.winners, game.state.ending) == ((RED, GREEN), Ending.CONQUEST)
    assert ranking(game.state) == [GREEN, RED, YELLOW, MAGENTA]
    assert result_of("id", game.state, [RED])[2:4] == ("easy", True)  # the hard one was an ally
    rival = players[YELLOW]._replace(level="person")  # who is at the same screen
    shared = game.state._replace(players=(players[RED], rival, *players[2:]))
    assert result_of("id", shared, [RED, YELLOW])[2:4] == ("person", True)
    spoiled = game.state._replace(former=((YELLOW, "easy"), (YELLOW, "person")))
    assert result_of("id", spoiled, [RED, YELLOW])[2:4] == ("person", True)


def test_a_side_wins_with_the_capitals_between_them():
    game = teams({**LANDS, "U1": (GREEN, 1), "U2": (MAGENTA, 1)}, victory="capitals")
    capitals = tuple(map(game.state.board.find, ["S1", "S3", "S2", "U1"]))
    game.state = game.state._replace(capitals=capitals)
    game.play(Blitz("S1", "S3"))
    assert (game.state.winners, game.state.ending) == ((RED, GREEN), Ending.CAPITALS)


def test_an_allys_land_counts_towards_a_missions_continents_but_not_its_number():
    game = teams({**LANDS, "S4": (GREEN, 1)}, victory="missions")
    south_america = Mission.from_word("S", game.state.board.continent_names)
    assert not missions.holds(game.state, RED, Mission(territories=2))
    game.state = game.state._replace(missions=(south_america,) * 4)
    game.play(Blitz("S1", "S3"))
    assert (game.state.winners, game.state.ending) == ((RED, GREEN), Ending.MISSION)


def test_no_mission_is_against_an_ally_and_an_ally_may_carry_one_out():
    for seed in range(30):
        game = new_risk(seed, 6, teams=2, victory="missions")
        game.play(Deal())
        state = game.state
        assert not any(each.rival in state.allies(n) for n, each in enumerate(state.missions))
    hunt = Mission(territories=24, rival=YELLOW)
    state = state._replace(missions=(hunt,) * 6, out=(YELLOW,), out_by=(GREEN,))
    assert missions.in_force(state, RED) == Mission(rival=YELLOW)


def test_a_called_game_counts_by_side():
    names = built_in("world-40").names
    owners = [RED] * 11 + [GREEN] * 11 + [YELLOW] * 17 + [MAGENTA]
    lands = {name: (owner, 1) for name, owner in zip(names, owners, strict=True)}
    game = teams(lands)
    assert game.summary.progress == "Round 1, Red’s team holds 22 of 40"
    game.play(Call())
    assert game.state.winners == (RED, GREEN)
    game = teams(lands)
    game.play(Seat(GREEN + 1, "easy"))
    game.play(Seat(YELLOW + 1, "easy"))
    game.play(Call())
    assert game.state.winners == ()  # a truce gives no win to a person, or to their ally


def test_a_game_of_teams_starts_from_a_position():
    start = teams().state
    data = state_to_data(start)
    game = Risk(start.board, start.rules, start.players, Chance(1), data)
    assert played(game, Random(1), 50).length == 50
    battle = {"source": "S1", "target": "S2", "attacker": 0, "defender": 2}
    data |= {"phase": "again", "battle": {**battle, "attack": "1", "defence": "1"}}
    with pytest.raises(Malformed, match="again"):
        Risk(start.board, start.rules, start.players, Chance(1), data)


def test_the_log_and_the_recap_tell_of_an_allys_gift():
    game = teams({**LANDS, "S2": (GREEN, 9)}, fortifying="neighbour", placed="before")
    screen = client(game)
    screen.play(Count())
    screen.play(Done())
    while (state := game.state).player != RED:
        if state.phase is Phase.FORTIFY and state.player == GREEN:
            screen.play(Shift("S2", "S1", 4))
        elif state.phase is Phase.PLACE:
            screen.play(Place(state.board.names[state.lands(state.player)[0]], state.reserve))
        else:
            screen.play(Count() if state.phase is Phase.ATTACK else Done())
    assert "Gives Red 4 in Venezuela, from Peru." in [each.text for each in entries(screen)]
    assert [(each.player, each.given) for each in recap(screen).rivals] == [
        (GREEN, ((state.board.find("S1"), 4),))
    ]


def test_the_arena_gives_a_win_to_each_of_a_side():
    levels = ["normal", "easy", "normal", "easy"]
    rules = BY_NAME["Allies"].rules._replace(rounds=2)
    match = Match(built_in("britain"), rules, tuple(partial(advise, each) for each in levels), 1)
    data = report(levels, [match.game(number) for number in range(4)]).data
    first, second, third, fourth = data["wins"]
    assert (first, second) == (third, fourth)
    assert first + second == 4 - data["unfinished"] > 0


def test_only_the_side_is_told_of_a_mark():
    game, heard = teams(), []
    referee = Referee(game)
    referee.observe(heard.append)
    before = [referee.latest(seat) for seat in (YELLOW, MAGENTA, None)]
    referee.mark(GREEN, "U1")
    mark = Mark(GREEN, game.state.board.find("U1"))
    assert referee.latest(RED)[0].marks == referee.latest(GREEN)[0].marks == (mark,)
    assert [referee.latest(seat) for seat in (YELLOW, MAGENTA, None)] == before
    assert (game.length, heard) == (0, [])


def test_a_mark_out_of_turn_is_no_bar_to_undo():
    game = teams(phase=Phase.PLACE)
    game.state = game.state._replace(reserve=3)
    referee = Referee(game)
    referee.submit(RED, Place("S1", 1))
    referee.mark(YELLOW, "S1")
    referee.undo(RED)
    assert game.state.reserve == 3
    assert referee.latest(MAGENTA)[0].marks


def test_a_mark_goes_once_it_has_been_heeded():
    referee = Referee(teams(fortifying="neighbour", placed="before"))
    referee.mark(GREEN, "S3")
    referee.submit(RED, Blitz("S1", "S3"))
    assert not referee.latest(GREEN)[0].marks
    referee = Referee(teams(phase=Phase.FORTIFY, fortifying="neighbour"))
    referee.mark(GREEN, "S2")
    referee.submit(RED, Shift("S1", "S2", 1))
    assert not referee.latest(GREEN)[0].marks
