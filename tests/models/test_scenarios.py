import hashlib
import json
from datetime import date, timedelta

import pytest

from enigma_risk.models.chance import Chance
from enigma_risk.models.errors import Illegal, Malformed
from enigma_risk.models.risk import aims
from enigma_risk.models.risk.analysis.arena import Computer
from enigma_risk.models.risk.computer import advise
from enigma_risk.models.risk.moves import Call, Resign, Seat
from enigma_risk.models.risk.plain_data import state_to_data, view_from_data
from enigma_risk.models.risk.referee import Referee
from enigma_risk.models.risk.scenarios import medals
from enigma_risk.models.risk.scenarios.arena import Trial
from enigma_risk.models.risk.scenarios.game import ScenarioGame
from enigma_risk.models.risk.scenarios.lessons import lesson
from enigma_risk.models.risk.scenarios.progress import Result, next_stage, stages
from enigma_risk.storage import saves, scenarios
from tests.benchmarks.scenarios import Clumsy, idle
from tests.command_line import assert_refused, run
from tests.scenarios import EXAMPLE, EXAMPLE_TEXT, march, new_scenario

STRONG = {"holds": {"Yorkshire": 300, "The South": 2}}
WEAK = {"name": "Foe", "holds": {"Lowlands": 1, "Ulster": 1}}
HORDE = {"name": "Foe", "level": "hard", "holds": {"Cornwall": 300}}
IN_FOG = {"rules": {"fog": "yes"}, "aim": {"find": ["Hebrides", "Grampian"], "rounds": 3}}


def played_out(game, player=idle):
    referee = Referee(game)
    while not game.over:
        if game.state.player:
            referee.play_computer()
        else:
            referee.submit(0, player(referee.latest(0)[0]).move)
    return 0 in game.state.winners, aims.verdict(game.state, game.aim), game.state.round


def test_the_example_of_the_docs_is_read_as_it_says(tmp_path):
    (path := tmp_path / "trip.json").write_text(EXAMPLE_TEXT, encoding="utf-16")
    game = ScenarioGame(scenarios.read(path), Chance(1))
    state, find = game.state, game.state.board.find
    held = {
        name: (state.owners[find(name)], state.armies[find(name)])
        for name in ("N3", "E3", "S1", "S4", "I1")
    }
    assert held == {"N3": (0, 18), "E3": (0, 2), "S1": (1, 2), "S4": (1, 6), "I1": (2, 3)}
    assert aims.describe(state, game.aim) == "Take Scotland within 4 rounds, and keep Kent."
    assert medals.terms(game.scenario.feats, state) == [
        "Win",
        "Win by round 2",
        "Win with 12 territories and 20 armies left",
    ]
    assert json.loads(run("check", path, "--json").stdout)["armies"] == [28, 12]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"titel": "x"}, '"titel"'),
        ({"title": "x" * 31}, '"title" must have 1 to 30 characters'),
        ({"board": "moon"}, 'no board called "moon"'),
        ({"neutral": None}, "nobody holds I1, I2, I3 and 7 more"),
        ({"neutral": {"rest": 0}}, 'in "neutral", "rest" must be a whole number from 1 to 999'),
        ({"neutral": {"rest": 1, "n3": 1}}, '"n3" is given twice'),
        ({"neutral": {"Atlantis": 1}}, 'no territory or continent called "Atlantis"'),
        ({"players": [STRONG]}, "there must be 2 to 6"),
        ({"players": [STRONG, WEAK | {"level": "person"}]}, "the first is the person"),
        ({"players": [STRONG, WEAK | {"cards": ["Ireland"]}]}, "is a continent"),
        ({"players": [STRONG, WEAK | {"cards": ["*1", "*1"]}]}, "is there twice"),
        ({"rules": {"victory": "missions"}}, '"victory" is not one of'),
        ({"aim": {"take": "Scotland"}}, '"rounds" must be a whole number from 1 to 40'),
        ({"aim": {"take": "Kent", "rounds": 3}}, "it is met already"),
        ({"aim": {"keep": "Ulster", "rounds": 3}}, "it is lost already: Ulster has fallen"),
        ({"aim": {"beat": "Red", "rounds": 3}}, "only rivals"),
        ({"aim": {"beat": "Nobody", "rounds": 3}}, 'no player is called "Nobody"'),
        ({"aim": {"protect": "Portcullis", "rounds": 3}}, "only allies"),
        ({"aim": {"find": "Ulster", "rounds": 3}}, '"find" needs fog'),
        ({"medals": [{}]}, "each needs one or more"),
        ({"medals": [{"rounds": 1}] * 3}, "there can be 2"),
        ({"lessons": {"place": ""}}, '"place" must have 1 to 140 characters'),
    ],
)
def test_a_faulty_scenario_is_refused_with_its_cause(changes, cause):
    with pytest.raises(Malformed) as refusal:
        new_scenario(**changes)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("odd", [None, True, -1, 1.5, "", "?", [], [[]], [{}], {}, {"": []}])
def test_any_value_anywhere_is_played_or_refused(odd):
    def spoilt(data):
        yield odd
        for key, value in data.items() if isinstance(data, dict) else ():
            yield from (data | {key: each} for each in spoilt(value))
        for n, value in enumerate(data) if isinstance(data, list) else ():
            yield from ([*data[:n], each, *data[n + 1 :]] for each in spoilt(value))

    refused = 0
    for data in list(spoilt(EXAMPLE))[1:]:
        try:
            new_scenario(**data)
        except Malformed:
            refused += 1
    assert refused > 25


@pytest.mark.parametrize(
    ("aim", "route"),
    [
        ({"take": ["Lancashire", "Isle of Man"]}, "N3 N2 N4"),
        ({"territories": 8}, "N3 N1 N2"),
        ({"beat": "Foe"}, "N3 N2 S4 I1"),
        ({"keep": "Kent"}, "N3 N2 S4 I1"),
    ],
)
def test_a_scenario_is_won_at_the_very_conquest(aim, route):
    game, (*way, last) = (
        new_scenario(players=[STRONG, WEAK], aim=aim | {"rounds": 2}),
        route.split(),
    )
    march(game, *way)
    assert not game.over
    march(game, way[-1], last)
    assert game.state.winners == (0,)


@pytest.mark.parametrize(
    ("rival", "aim", "end"),
    [
        (WEAK, {"keep": "Yorkshire"}, (True, "You have held out", 2)),
        (WEAK, {"take": "Ulster"}, (False, "Time has run out", 2)),
        (HORDE, {"keep": "Kent"}, (False, "Kent has fallen", 1)),
        (
            HORDE,
            {"stop": {"player": "Foe", "territories": 5}},
            (False, "Foe holds 5 territories", 1),
        ),
    ],
)
def test_rivals_go_for_the_duties_and_the_last_round_decides(rival, aim, end):
    assert played_out(new_scenario(players=[STRONG, rival], aim=aim | {"rounds": 2})) == end


def test_to_lose_an_ally_who_must_be_protected_is_to_lose():
    ally, other = {"name": "Pal", "holds": {"Munster": 1}}, {"holds": {"rest": 1}}
    aim = {"protect": "Pal", "rounds": 2}
    game = new_scenario(
        players=[STRONG, HORDE, ally, other], neutral=None, rules={"teams": 2}, aim=aim
    )
    assert played_out(game) == (False, "Pal has been put out", 1)


@pytest.mark.parametrize("level", ["easy", "normal", "tough", "hard"])
@pytest.mark.parametrize("changes", [{"aim": {"take": "Connacht", "rounds": 3}}, IN_FOG])
def test_every_level_finds_its_way_to_a_distant_aim(level, changes):
    rival = {"holds": {"Munster": 1}}
    assert played_out(new_scenario(players=[STRONG, rival], **changes), Computer(level))[0]


def test_a_hidden_capital_is_in_no_view_until_it_is_seen():
    games = [new_scenario(seed=seed, players=[STRONG, WEAK], **IN_FOG) for seed in range(8)]
    assert len({game.aim.capital for game in games}) == 2
    assert len({game.state.seen_by(seat) for game in games for seat in (0, None)}) == 2
    for game in games:
        march(game, "N3", "N1", "S4")  # from which Grampian is seen, and the Hebrides are not
        seen, find = game.state.seen_by(0).aim, game.state.board.find
        assert seen.find == (game.aim.capital,)
        assert seen.capital == (find("S3") if game.aim.capital == find("S3") else None)


def test_no_seat_changes_and_nothing_is_called_but_resigning_loses():
    game = new_scenario()
    for move in Seat(1, "hard"), Seat(2, "easy"), Call():
        with pytest.raises(Illegal):
            game.play(move)
    game.play(Resign(1, "hard"))
    assert game.state.winners == (1,)
    assert medals.earned(game.scenario.feats, game.state, aided=False) == [False] * 3


def test_each_medal_has_its_own_terms_and_aid_leaves_only_the_first():
    feats = [{"hold": "Northumbria"}, {"rounds": 1, "armies": 200}]
    game = new_scenario(players=[STRONG, WEAK], aim={"take": "N2", "rounds": 2}, medals=feats)
    march(game, "N3", "N2")
    assert medals.earned(game.scenario.feats, game.state, aided=False) == [True, False, True]
    assert medals.earned(game.scenario.feats, game.state, aided=True) == [True, False, False]


def test_an_aim_survives_a_save_and_plain_data():
    game = new_scenario("mine", players=[STRONG, WEAK], **IN_FOG)
    played_out(game, Computer("normal"))
    restored = saves.rebuild(json.loads(saves.encode(saves.snapshot(game))))
    assert (restored.state, restored.scenario.key) == (game.state, "mine")
    view = game.state.seen_by(0)
    assert view_from_data(game.start, json.loads(json.dumps(state_to_data(view)))) == view


@pytest.mark.parametrize("scenario", scenarios.campaign(), ids=lambda each: each.key)
def test_no_scenario_of_the_campaign_is_won_by_doing_nothing(scenario):
    assert len(scenario.feats) == 2 and len(scenario.remarks) == 3
    assert 0 not in Trial(scenario, idle, 0).end(0).winners


@pytest.mark.parametrize("scenario", scenarios.campaign()[:3], ids=lambda each: each.key)
def test_a_lesson_always_has_something_to_say_to_a_clumsy_player(scenario):
    game = ScenarioGame(scenario, Chance(3))
    assert played_out(game, Clumsy(1))[0]
    views = [state.seen_by(0) for state, _ in game.history() if state.phase.name != "DRAW"]
    assert all(lesson(scenario.lessons, view, picked) for view in views for picked in (0, 1))


def test_a_hint_does_not_spend_the_garrison_of_the_pass():
    game = ScenarioGame(scenarios.campaign()[3], Chance(1))
    while game.state.player == 0:
        game.play(advise("hard", game.state.seen_by(0)).move)
    assert game.state.armies[game.aim.keep[0]] >= 19


def test_the_road_opens_by_a_win_two_defeats_or_a_lesson():
    campaign = scenarios.campaign()

    def standing(*games):
        results = (Result(str(n), campaign[at].key, won, 1) for n, (at, won) in enumerate(games))
        found = stages(campaign, results)
        return sum(each.open for each in found), next_stage(found), found[3].medals

    assert standing() == (4, 0, 0)
    assert standing((0, 1), (3, 0)) == (4, 3, 0)
    assert standing((3, 0), (3, 0)) == (5, 3, 0)
    assert standing((3, 3), (3, 1), (3, 0)) == (5, 4, 3)
    assert standing((11, 2)) == (5, 11, 0)


@pytest.mark.parametrize(
    ("day", "holds", "aim"),
    [
        ("1996-06-28", {"P3": 2, "P4": 23, "P5": 2}, "Take Minnesota within 3 rounds."),
        ("2027-01-01", {"S3": 25, "S4": 2, "I3": 2}, "Take Bohemia within 3 rounds."),
        ("2027-01-02", {"P4": 2, "R1": 26, "R2": 2}, "Hold 12 territories within 3 rounds."),
        ("2040-02-29", {"A3": 2, "A4": 27, "A6": 2}, "Put out Molasses within 3 rounds."),
    ],
)
def test_a_date_has_the_same_battle_in_every_release(day, holds, aim):
    game = ScenarioGame(scenarios.battle(date.fromisoformat(day)), Chance(0))
    assert game.scenario.data["players"][0]["holds"] == holds
    assert aims.describe(game.start, game.aim) == aim


def test_a_year_of_battles_can_be_played_and_never_changes():
    digest = hashlib.sha256()
    for number in range(366):
        game = ScenarioGame(scenarios.battle(date(2027, 1, 1) + timedelta(number)), Chance(0))
        start = game.start
        digest.update(f"{start.owners}{start.armies}{start.players[1].general}".encode())
        digest.update(json.dumps([game.scenario.data[key] for key in ("aim", "medals")]).encode())
    assert digest.hexdigest()[:16] == "4248a1fd9fd111b4"


def test_the_arena_seats_a_level_in_a_scenario():
    report = json.loads(run("arena", "normal", "--scenario", 1, "--games", 1, "--json").stdout)
    assert (report["levels"], report["wins"]) == (["normal", "easy:molasses"], [1, 0])
    assert_refused(run("arena", "hard", "--scenario", 13), 1, "scenarios are 1 to 12")
