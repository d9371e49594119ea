"""The recap at the board, the log's page, and each way for a person's game to end."""

import pytest

from enigma_risk.controllers.dialogs.dialog import Press
from enigma_risk.controllers.inputs import Key
from enigma_risk.controllers.risk.board.page import BoardPage
from enigma_risk.controllers.risk.controller import RiskController
from enigma_risk.controllers.risk.pages.ending import Verdict
from enigma_risk.models.risk.analysis.record import Tally
from enigma_risk.storage.boards import built_in
from enigma_risk.storage.risk_results import RISK_RESULTS
from tests.games import from_here, position
from tests.records import all_records
from tests.tab_driver import TabDriver

DOOMED = {"U4": (0, 1), "U3": (1, 60), "A1": (2, 1)}
WINNING = {"U4": (1, 1), "U3": (0, 60)}


def at_board(lands, *levels, **options):
    """In the turn of Red, a person, against seats of these levels."""
    game = position(lands, seats=len(levels) + 1, **options)
    red, *others = game.state.players
    seated = (each._replace(level=level) for each, level in zip(others, levels, strict=True))
    game.state = game.state._replace(players=(red, *seated))
    return TabDriver(RiskController, from_here(game))


def record():
    return [(each.level, each.won) for each in all_records(RISK_RESULTS)]


def put_out(*levels):
    tab = at_board(DOOMED, *levels)
    tab.game.replay(["count", "blitz U3 U4 1 666-1"])
    tab.controller.refresh()
    return tab


def test_the_recap_opens_with_a_turn_and_its_marks_last_until_the_attack():
    tab = at_board(
        {"U4": (0, 1), "U3": (1, 60), "A1": (0, 9)}, "hard", reinforcements="territories"
    )
    tab.enter("count", "auto")
    tab.press(Key.ENTER)
    tab.wait_for(lambda: tab.snapshot.recap)
    assert tab.snapshot.recap.open
    assert tab.game.state.board.find("U4") in tab.snapshot.recap.recap.lost
    tab.press("a")
    assert (tab.snapshot.recap.open, tab.snapshot.line.text) == (False, "A")
    tab.enter("1a2")
    assert tab.snapshot.recap is None


def test_the_log_is_copied_whole():
    tab = at_board(WINNING, "easy", rest=(0, 1))
    tab.enter("count", "log")
    tab.wait_for(lambda: tab.snapshot.lines)
    tab.press("c", Key.ESCAPE)
    assert tab.services.clipboard.startswith("Round 1\n  Red\n    Counts up ")
    assert isinstance(tab.page, BoardPage)


def test_being_put_out_stops_play_counts_once_and_can_skip_to_the_defeat():
    tab = put_out("hard", "easy")
    moves = len(tab.game.moves)
    tab.services.advance(60)
    assert (len(tab.game.moves), record()) == (moves, [("hard", False)])
    assert "Yellow has put Red out" in str(tab.snapshot)
    tab.click(Press("Skip to the End"))
    tab.wait_for(lambda: tab.game.over)
    tab.press(Key.ENTER)
    assert (tab.snapshot.verdict, tab.snapshot.won) == (Verdict.DEFEAT, False)
    assert [(each.seat, each.fate) for each in tab.snapshot.finishers][::2] == [
        (1, ""),
        (0, "put out by Yellow"),
    ]
    tab.controller.open(tab.game)
    assert record() == [("hard", False)]


def test_playing_again_deals_the_same_seats_a_new_game():
    tab = put_out("hard", "easy")
    old = tab.game
    tab.click(Press("Play Again"))
    assert (tab.game.start.players, tab.game.moves) == (old.start.players, [])
    assert tab.game.id != old.id


def test_the_others_play_on_when_one_person_is_out():
    tab = put_out("hard", "person")
    assert "The game goes on for Green" in str(tab.snapshot)
    assert record() == []


def test_resigning_asks_first_and_is_a_loss():
    tab = at_board(WINNING, "hard", rest=(0, 1))
    tab.enter("resign", "")
    assert (tab.game.moves, record()) == ([], [])
    tab.enter("resign")
    tab.click(Press("Resign"), Press("Skip to the End"))
    tab.wait_for(lambda: tab.game.over)
    tab.press(Key.ENTER)
    assert (tab.game.moves[0], tab.game.state.winners) == ("resign 1 hard", (0,))
    assert (tab.snapshot.verdict, record()) == (Verdict.DEFEAT, [("hard", False)])
    assert tab.snapshot.finishers[0].fate == "resigned; a computer won"


def test_a_card_is_no_longer_announced_once_its_holder_has_left():
    tab = at_board(DOOMED, "easy", "easy", cards="rising", placed="before")
    tab.game.state = tab.game.state._replace(conquered=True)
    tab.enter("end")
    board = tab.page
    assert board.snapshot().hand.earned_by == 0
    tab.enter("resign")
    tab.click(Press("Resign"))
    assert board.snapshot().hand.earned_by is None


@pytest.mark.parametrize(
    ("held", "verdict"), [(30, Verdict.VICTORY), (10, Verdict.DEFEAT), (20, Verdict.CALLED)]
)
def test_a_round_limit_ends_in_victory_or_defeat_unless_it_is_a_dead_heat(held, verdict):
    lands = dict.fromkeys(built_in("world-40").names[:held], (0, 1))
    tab = at_board(lands, "easy", rounds=1, placed="before")
    tab.game.state = tab.game.state._replace(first=1)
    tab.enter("end", "")
    assert tab.snapshot.verdict is verdict


@pytest.mark.parametrize(
    ("lines", "verdict"), [(["blitz u3u4"], Verdict.VICTORY), (["call", "y"], Verdict.CALLED)]
)
def test_a_win_offers_a_replay_the_record_and_a_rematch(lines, verdict):
    tab = at_board(WINNING, "easy", rest=(0, 1))
    tab.enter(*lines, "")
    won = verdict is Verdict.VICTORY
    assert (tab.snapshot.verdict, tab.snapshot.won) == (verdict, won)
    quickest = int(won)
    tab.press("p", "c")
    assert (tab.services.commands, tab.snapshot.tallies) == (
        ["replay"],
        (Tally("Set position", "easy", 1, won, quickest),),
    )
    tab.press(Key.ESCAPE, "r")
    assert not tab.game.over
