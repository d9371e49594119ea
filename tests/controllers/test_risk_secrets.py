"""Nobody at a shared screen sees another's secrets, and no win is recorded that didn't happen."""

from dataclasses import fields, is_dataclass
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from enigma_risk.controllers.actions import Confirm
from enigma_risk.controllers.dialogs.dialog import Press
from enigma_risk.controllers.inputs import Key
from enigma_risk.controllers.risk.board.grammar import spell
from enigma_risk.controllers.risk.board.hand import Hand
from enigma_risk.controllers.risk.board.page import BoardPage
from enigma_risk.controllers.risk.controller import RiskController
from enigma_risk.controllers.risk.pages.ending import Verdict
from enigma_risk.controllers.risk.pages.form import StepLevel
from enigma_risk.models.chance import Chance
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.players import COLOURS, PERSON, Player
from enigma_risk.models.risk.rules import SETS
from enigma_risk.models.risk.state import HIDDEN, Phase, State
from enigma_risk.storage import saves
from enigma_risk.storage.boards import built_in
from enigma_risk.storage.risk_results import RISK_RESULTS
from tests.games import fault, played, risk_move
from tests.records import all_records
from tests.tab_driver import TabDriver


def parts(value):
    """Every state and hand within a snapshot."""
    if isinstance(value, State | Hand):
        yield value
    elif isinstance(value, tuple | list):
        for each in value:
            yield from parts(each)
    elif is_dataclass(value):
        yield from parts([getattr(value, each.name) for each in fields(value)])


def exposed(tab):
    """The seats of which the screen holds a secret."""
    seats, hands = set(), tab.game.state.hands
    for part in parts(tab.controller.snapshots()):
        if isinstance(part, Hand):
            seats |= {n for n, hand in enumerate(hands) if set(hand) & set(part.cards)}
            continue
        assert set(part.pile) <= {HIDDEN}
        seats |= {n for n, hand in enumerate(part.hands) if set(hand) - {HIDDEN}}
        seats |= {n for n, mission in enumerate(part.missions) if mission and not part.ending}
        if part.phase is Phase.CAPITAL:
            seats |= {n for n, capital in enumerate(part.capitals) if capital != HIDDEN}
    return seats


def sight_given(tab):
    """The seats whose sight the screen has, once it has proved to show no more than they see."""
    seats = set()
    for part in parts(tab.controller.snapshots()):
        if isinstance(part, State) and part.in_fog:
            seats |= set(part.seats if part.sight_of is None else part.sight_of)
            sight = part.sight(tuple(part.seats) if part.sight_of is None else part.sight_of)
            assert set(filter(part.shows, range(len(part.board)))) == sight
    return seats


def change_seats(tab, **levels):
    if tab.snapshot.line.text:  # a hint's
        tab.press(Key.ESCAPE)
    tab.enter("seats")
    for name, level in levels.items():
        while tab.snapshot.seats[COLOURS.index(name)].level != level:
            tab.click(StepLevel(COLOURS.index(name), 1))
    tab.click(Confirm())


def record():
    return [(each.level, each.won) for each in all_records(RISK_RESULTS)]


@pytest.mark.parametrize("name", ["undo-shows-mission", "undo-shows-hand"])
def test_undo_stops_at_anyone_elses_move(name):
    tab = TabDriver(RiskController, fault(name))
    moves = list(tab.game.moves)
    tab.controller.undo()
    assert (tab.game.moves, tab.refusal) == (moves, "Can’t undo: that move was Red's.")
    tab.press(Key.TAB)
    assert exposed(tab) <= {1}


def test_taking_a_rivals_seat_shows_nothing_until_it_is_on_the_move_and_turns_them():
    tab = TabDriver(RiskController, fault("seats-show-mission"))
    assert exposed(tab) == {0}
    change_seats(tab, Red="easy", Yellow=PERSON)
    tab.press(Key.TAB)
    assert exposed(tab) == set()
    tab.press(Key.ENTER)
    tab.wait_for(lambda: tab.game.state.player == 1)
    assert exposed(tab) == set()
    tab.press(Key.TAB)
    assert exposed(tab) == {1}


def test_what_one_person_typed_is_not_there_for_the_next_to_recall():
    tab = TabDriver(RiskController, fault("undo-shows-mission"))
    tab.enter("trade a1 a2 a3", "auto")
    tab.press(Key.UP, Key.UP)
    assert (tab.game.state.player, tab.snapshot.line.text) == (2, "")


def test_calling_a_game_is_no_win_over_a_computer():
    tab = TabDriver(RiskController, fault("call-while-ahead"))
    tab.enter("call", "y", "")
    assert (tab.snapshot.verdict, tab.snapshot.won) == (Verdict.CALLED, False)
    assert (tab.game.state.winners, record()) == ((), [("hard", False)])
    assert tab.game.summary.progress == "Called in round 1, with no winner"


def test_every_seating_counts_in_the_record():
    tab = TabDriver(RiskController, fault("record-seats-put-back"))
    tab.enter("hint", "", "")
    assert (tab.game.state.winners, record()) == ((0,), [("easy", False)])
    assert (tab.snapshot.verdict, tab.snapshot.won) == (Verdict.WATCHED, False)


def test_resigning_in_a_computers_turn_asks_who():
    levels = zip(COLOURS, ["easy", PERSON, PERSON], strict=False)
    players = [Player(colour, colour, level) for colour, level in levels]
    tab = TabDriver(
        RiskController, Risk(built_in("britain"), SETS["1986"].rules, players, Chance(1))
    )
    tab.enter("resign")
    assert [row.title for row in tab.snapshot.rows] == ["Yellow", "Green"]
    tab.press(Key.DOWN, Key.ENTER)
    tab.click(Press("Resign"))
    assert tab.game.moves[-1] == "resign 3 normal"


def do_something(tab, random):
    game, controller = tab.game, tab.controller
    state, what = game.state, random.randrange(14)
    if not isinstance(tab.page, BoardPage):
        tab.press(random.choice([Key.ESCAPE, Key.END, Key.UP, Key.RIGHT, Key.ESCAPE]))
    elif controller.client.covered and controller.client.viewer is not None and what != 8:
        tab.press(Key.TAB)
    elif what < 2:
        controller.undo()
    elif what == 2:
        controller.redo()
    elif what == 3:
        seats = random.sample(COLOURS[: len(state.seats)], 2)
        change_seats(tab, **{seat: random.choice([PERSON, "easy"]) for seat in seats})
    elif what == 4:
        tab.enter(random.choice(["hint", "cards", "log"]))
    elif what in (5, 6):
        tab.press(Key.TAB)
    elif what == 7:
        controller.open(saves.rebuild(saves.snapshot(game)))
    elif what == 8:
        controller.watch(random.choice([game, saves.rebuild(saves.snapshot(game))]))
    elif state.players[state.player].level != PERSON:
        tab.services.advance(1)
    else:
        tab.press(Key.ESCAPE)
        tab.enter(spell(risk_move(game.state, random, aggression=0.4, blitzes=1)))
        if game.state.phase is Phase.CAPITAL:
            tab.enter("y")


@given(
    st.integers(0, 2**32),
    st.lists(st.sampled_from([PERSON, "easy"]), min_size=2, max_size=6),
    st.sampled_from(["world", "missions", "capitals"]),
    st.sampled_from([0, 25, 120]),
    st.sampled_from(["no", "yes"]),
)
@settings(max_examples=30)
def test_no_snapshot_holds_anyone_elses_secret(seed, levels, victory, moves, fog):
    rules = SETS["board"].rules._replace(victory=victory if len(levels) > 2 else "capitals")
    rules = rules._replace(fog=fog)
    players = [Player(each, each, level) for each, level in zip(COLOURS, levels, strict=False)]
    random, game = Random(seed), Risk(built_in("britain"), rules, players, Chance(seed))
    tab, people = TabDriver(RiskController, played(game, random, moves)), set()
    for _ in range(70):
        state = tab.game.state
        if state.ending:
            break
        now = {seat for seat in state.seats if state.players[seat].level == PERSON}
        people |= now
        assert exposed(tab) <= (people if len(people) == 1 else now & {state.player})
        if playing := people - set(state.out):
            assert sight_given(tab) <= (playing if len(playing) == 1 else now & {state.player})
        do_something(tab, random)
