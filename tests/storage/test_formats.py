"""What each version of each format looks like. A failure here means that old files would break."""

import hashlib
import json
import shutil
from pathlib import Path
from random import Random

import pytest

from enigma_risk.models.enigma import moves as enigma
from enigma_risk.models.enigma import notes
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.errors import TooNew
from enigma_risk.models.risk import attacks, trades
from enigma_risk.models.risk import moves as risk
from enigma_risk.models.risk.game import Risk
from enigma_risk.storage import boards, catalogue, jsonfile, last_setup, preferences, saves
from enigma_risk.storage.problems import Problems
from enigma_risk.storage.risk_results import RISK_RESULTS
from enigma_risk.storage.scores import RESULTS, SCORES
from tests.games import new_risk, played
from tests.records import all_records

SAMPLES = Path(__file__).parent / "samples"
LINES = {
    Enigma: {
        "screen RGY skip 2": enigma.Screen("RGY", "skip", 2),
        "light R": enigma.Light("R"),
        "back": enigma.Back(),
        "card": enigma.Card(),
        "lever erase 1": enigma.Lever("erase", 1),
        "tick": enigma.Tick(),
        "wrenches off": enigma.Wrenches("off"),
        "cross 2 R": notes.Cross(2, "R"),
        "hold 3 G": notes.Hold(3, "G"),
        "consult": notes.Consult(),
        "set 2 R": enigma.Set(2, "R"),
        "clear 2": enigma.Clear(2),
        "swap 1 3": enigma.Swap(1, 3),
        "card 3": enigma.Card(3),
        "count R 0": notes.Count("R", 0),
        "between R 1 3": notes.Between("R", 1, 3),
        "pencil 4 2": notes.Pencil(4, 2),
        "resign": enigma.GiveUp(),
        "retry RGYD erase 2": enigma.Retry("RGYD", "erase", 2),
    },
    Risk: {
        "deal 2131": risk.Deal("2131"),
        "place S1 5": risk.Place("S1", 5),
        "shift S1 S2 3": risk.Shift("S1", "S2", 3),
        "done 2": risk.Done(2),
        "attack S1 S2 653 52": attacks.Attack("S1", "S2", "653", "52"),
        "blitz S1 S2 2 653-52,421-6": attacks.Blitz("S1", "S2", 2, "653-52,421-6"),
        "stop": attacks.Stop(),
        "occupy 4": attacks.Occupy(4),
        "count": risk.Count(),
        "trade S1 E3 *1": trades.Trade("S1", "E3", "*1"),
        "draw S1": trades.Draw("S1"),
        "seat 2 hard": risk.Seat(2, "hard"),
        "call": risk.Call(),
        "call truce": risk.Call("truce"),
        "deal 1323 2 0,5 7,33": risk.Deal("1323", 2, "0,5", "7,33"),
        "deal 123 0 - - A+U,18x2,out1+24x1": risk.Deal("123", missions="A+U,18x2,out1+24x1"),
        "claim S1 E+S+*,R+F,24x1": risk.Claim("S1", "E+S+*,R+F,24x1"),
        "capital S1": risk.Capital("S1"),
        "resign 2 hard": risk.Resign(2, "hard"),
    },
}


@pytest.mark.parametrize("game", LINES)
def test_every_kind_of_move_keeps_its_line(game):
    for line, move in LINES[game].items():
        assert (game.notation.read(line), str(move)) == (move, line)
    assert {line.split()[0] for line in LINES[game]} == game.notation.words


@pytest.mark.parametrize("game", LINES)
def test_the_samples_hold_every_kind_of_move(game):
    restored = [saves.restore(path) for path in SAMPLES.glob(f"{game.name}-*.ersave")]
    assert {move.split()[0] for each in restored for move in each.moves} == game.notation.words


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.ersave")), ids=lambda path: path.name)
def test_a_sample_is_written_again_whole(path):
    stored, written = json.loads(path.read_bytes()), saves.snapshot(saves.restore(path))
    for key in "id", "chance", "moves":
        assert written[key] == stored[key]
    assert written["summary"]["over"] == stored["summary"]["over"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"version": 1', '"version": 99'),
        ('"game": "risk"', '"game": "chess"'),
        ('"world-40"', '"moon-12"'),
        ('"board"', '"weather": "fine", "board"'),
        ('"dice"', '"weather": "fine", "dice"'),
        ('"highest"', '"loaded"'),
        ('"person"', '"oracle"'),
        ('"colour": "Red"', '"colour": "Mauve"'),
        ('"colour"', '"motto": "Onward", "colour"'),
        ('"place ', '"parachute '),
    ],
)
def test_what_a_later_release_may_add_is_no_damage(old, new):
    text = saves.encode(saves.snapshot(played(new_risk(), Random(1), 5))).decode()
    with pytest.raises(TooNew):
        saves.rebuild(jsonfile.parse(text.replace(old, new).encode(), saves.FORMAT, 1))


@pytest.mark.parametrize(
    ("name", "progress"),
    [
        ("enigma-1", "Screen 11 of 18, I.Q. 320"),
        ("enigma-every-move-1", "Screen 2 of 18, I.Q. 44"),
        ("enigma-every-move-2", "Screen 2 of 18, lost, I.Q. 55"),
        ("enigma-practice-2", "Practice at the code of 1996-06-28, row 2"),
        ("enigma-retry-2", "Screen 4 of 18, I.Q. 165"),
        ("risk-1", "Round 6, Yellow holds 18 of 40"),
        ("risk-board-2", "Round 2, Yellow holds 8 of 20"),
        ("risk-capitals-2", "Ada won in round 5"),
        ("risk-every-move-1", "Green won in round 6"),
        ("risk-fog-3", "Round 4, in fog"),
        ("risk-map-1", "Round 1, Bo holds 2 of 4"),
        ("risk-map-2", "Round 1, Bo holds 2 of 4"),
        ("risk-missions-2", "Ken won in round 2"),
        ("risk-teams-3", "Yellow and Magenta won in round 2"),
    ],
)
def test_a_sample_opens_where_it_did_in_its_release(name, progress):
    assert saves.restore(SAMPLES / f"{name}.ersave").summary.progress == progress


def test_samples_of_preferences_and_scores_still_open(home):
    shutil.copytree(SAMPLES / "home-1", home)
    assert preferences.load(pytest.fail)[:4] == (False, False, "fast", True)
    assert [score[1:7] for score in all_records(SCORES)] == [
        ("Zoë", 105, 4, False, "2026-12-25", True)
    ]
    assert [result[1:] for result in all_records(RESULTS)] == [
        (4, 6, True, False, 7, True, 10, False)
    ]


def test_samples_of_risks_records_and_a_bookmark_still_open(home, tmp_path, monkeypatch):
    shutil.copytree(SAMPLES / "home-1", home)
    assert all_records(RISK_RESULTS) == [("0123456789abcdef", "Missions", "tough", True, 11)]
    game, own_board, _ = last_setup.load("risk-setup.json", pytest.fail)[:3]
    assert (game.start.board.name, game.start.rules.victory) == ("europe", "capitals")
    assert own_board
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLES / "risk-1.ersave", "Sunday.ersave")
    assert [entry.path.name for entry in catalogue.every_game(Problems())] == ["Sunday.ersave"]


def test_the_sample_of_a_set_up_with_guests_and_generals_still_opens(home):
    home.mkdir()
    shutil.copy(SAMPLES / "risk-invite-1.json", home)
    last = last_setup.load("risk-invite-1.json", pytest.fail)
    assert (last.guests, last.drawn) == ((1,), (2,)) and last.game.start.players[2].general


def test_no_built_in_board_has_changed():
    """A save only names its board, so a changed border or bonus needs a board of another name."""

    def digest(board):
        lands = [(land.name, land.continent, land.neighbours) for land in board.territories]
        bonuses = [continent.bonus for continent in board.continents]
        return hashlib.sha256(repr(lands + bonuses).encode()).hexdigest()[:12]

    assert {name: digest(boards.built_in(name)) for name in boards.BUILT_IN} == {
        "world-40": "06146d24a64a",
        "world-42": "971f8ed14afd",
        "britain": "cb914c9005ab",
        "africa": "ed95a00ce944",
        "europe": "51ef613ff65c",
        "usa": "1b547beac547",
    }
