"""What the board's screen shows: arrows, hints, income, continents and large maps."""

import pytest

from enigma_risk.controllers.inputs import Key, KeyPress
from enigma_risk.controllers.risk.board.actions import DescribeContinent, Pick, ShowSeats
from enigma_risk.models.chance import Chance
from enigma_risk.models.preferences import Choices
from enigma_risk.models.risk.attacks import Attack
from enigma_risk.models.risk.board import Board, Continent
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.moves import Seat
from enigma_risk.models.risk.players import COLOURS, Player
from enigma_risk.models.risk.rules import SETS
from enigma_risk.models.risk.state import Phase, State
from enigma_risk.storage import maps
from enigma_risk.views.frame import Frame
from enigma_risk.views.risk import ega
from enigma_risk.views.risk.board import legend
from enigma_risk.views.risk.board.camera import Camera
from enigma_risk.views.risk.board.layout import layout_for
from enigma_risk.views.risk.charts.board_charts import charts_of
from enigma_risk.views.risk.charts.chart import TINY
from enigma_risk.views.scene import Scene
from enigma_risk.views.timeline import Timeline
from tests.games import dealt, fault, grid_map, position
from tests.risk_ui import click, map_drawn, pixels

SOUTH_AMERICA = dict.fromkeys(("S1", "S2", "S3", "S4"), (0, 3))


@pytest.fixture
def still(ui):
    ui.app.preferences.choose("animation", "off")
    return ui


def on_map(path, side):
    players = [Player(colour, colour) for colour in COLOURS[:3]]
    return Risk(maps.read(grid_map(path, side)).board, SETS["board"].rules, players, Chance(1))


def test_a_computers_attack_is_an_arrow_even_without_animation(still):
    game = position({"S3": (0, 30), "F1": (1, 30)})
    game.play(Seat(1, "easy"))
    still.press("Control-2")
    still.controller.open(game)
    still.view.press(KeyPress(Key.SPACE, " "))  # paused before any timer can run
    before = pixels(still, ega.WHITE, "S3", "F1", margin=10)
    game.play(Attack("S3", "F1"))
    assert pixels(still, ega.WHITE, "S3", "F1", margin=10) > before + 200


def test_a_hint_is_marked_on_the_map(still):
    still.open(position({"S1": (1, 30)}, rest=(0, 3)))
    still.enter("count", "hint")
    advice = still.controller.pages.top.snapshot().answer
    assert pixels(still, ega.YELLOW, advice.move.territory, margin=3) > 40
    assert f"+{advice.armies}" in still.view.scene.words


def test_pointing_rings_the_neighbours_and_lights_the_routes(still):
    still.open(position({"S1": (1, 1)}, rest=(0, 1)))
    before = [pixels(still, ega.WHITE, name, margin=3) for name in ("F1", "F5")]
    still.point(Pick("S3"))
    after = [pixels(still, ega.WHITE, name, margin=3) for name in ("F1", "F5")]
    assert after[0] > before[0] + 40 and after[1] == before[1]
    assert pixels(still, ega.YELLOW, "S3", "F1") > 20


def test_pointing_at_a_bonus_lights_its_continent_and_says_who_holds_it(still):
    still.open(position({"S1": (0, 5)}))
    still.point(DescribeContinent(1))
    assert "Yellow 3 of 4 Red 1 of 4" in still.text
    assert pixels(still, ega.DARK_GREY, "F1", margin=6) > 100
    assert pixels(still, ega.DARK_GREY, "S3", margin=2) == 0


def test_each_players_income_is_listed_and_explained(still):
    still.open(position(SOUTH_AMERICA))
    assert "INCOME +6 +34" in still.text
    still.point(ShowSeats(0))
    assert "Next income 6 12 armies/3 +4 South America +2" in still.text


def test_the_count_up_includes_cards_and_leaves_the_bonuses_in_view(still):
    game = position(SOUTH_AMERICA, placed="before", reinforcements="territories", cards="rising")
    game.state = dealt(game, "A2 A5 A8").state._replace(player=1)
    still.open(game)
    still.enter("end", "trade")
    assert "Place 9:" in still.text and "cards +4 In all 9" in still.text
    assert "S S. America +2" in still.text and "U Australia 2" in still.text


def test_count_is_offered_only_where_something_is_counted(still):
    for rules, word, other in ({}, "COUNT", "END ATTACK"), ({"placed": "before"}, "END", "COUNT"):
        still.open(position({"S1": (0, 5)}, **rules))
        assert word in still.text and other not in still.text


def test_a_last_round_is_explained_as_it_appears(still):
    still.open(position({"S1": (0, 9990), "S2": (0, 300)}))
    still.enter("count", "s1 9")
    assert "9,999 armies, so round 11 is the last" in still.text


def test_all_twelve_continents_are_in_view(still):
    still.open(fault("twelve-continents"))
    still.skip_animation()
    assert {DescribeContinent(index) for index in range(12)} <= set(still.spots)


def test_a_larger_window_shows_more_of_a_map_and_clicks_still_land(still, tmp_path):
    still.open(on_map(tmp_path / "large.map", 12))
    map_drawn(still)
    small = still.view.scene.size
    still.resize("1100x700")
    camera = map_drawn(still)
    assert still.text and still.view.scene.size[0] > 1.5 * small[0]
    assert still.view.screen.area.width > 0.99 * still.view.screen.winfo_width()
    assert still.game.state.phase is Phase.DEPLOY
    name = camera.board.names[still.game.state.lands(still.game.state.player)[-1]]
    click(still, name)
    assert still.game.moves[-1] == f"place {name} 1"


def test_a_zoom_asked_for_early_waits_for_its_chart(tmp_path):
    board = on_map(tmp_path / "large.map", 12).state.board
    charts = list(charts_of(board))
    camera = Camera(board, layout_for(board, (640, 480), False).viewport, charts[:1], len(charts))
    camera.zoom(1)
    assert camera.chart is charts[0]
    camera.supply(charts)
    assert camera.chart is charts[1]


def test_a_crowded_map_opens_with_whole_labels_at_1920_by_1080(tmp_path):
    board = on_map(tmp_path / "large.map", 13).state.board
    boxes = charts_of(board, layout_for(board, (1920, 980), True).viewport[2:])[0].boxes.values()
    assert sum(box[2:] != TINY for box in boxes) >= 0.9 * len(board) > 150


@pytest.mark.parametrize("count", [17, 26, 60, 150])
def test_every_bonus_can_be_seen_however_many_continents_there_are(count, tmp_path):
    board = on_map(tmp_path / "large.map", 13).state.board
    lands = [land._replace(continent=n % count) for n, land in enumerate(board.territories)]
    continents = [
        Continent("", f"Zone {n}", n, tuple(range(n, len(lands), count))) for n in range(count)
    ]
    board = Board("", "", lands, continents, board.plan)
    state = State(board, SETS["board"].rules, (Player("Red", "Red"),), owners=(0,) * len(lands))
    place, seen, asked = layout_for(board, (640, 480), True).legend, set(), None
    for _ in range(1 if count < 50 else 5):  # the last cell leads to more
        scene = Scene(ega.SIZE)
        legend.paint(scene, state, place, asked, Frame(Timeline(float), Choices()))
        assert all(box.within(place) == box for _, box in scene.spots)
        seen |= {int(word) for word in scene.words if word.isdigit()}
        asked, _ = scene.spots[0]
    assert seen >= set(range(count))


def test_a_zoomed_map_keeps_its_zoom_and_its_place_when_the_window_is_resized(still, tmp_path):
    def middle(camera):
        return [at / size for at, size in zip(camera.window.centre, camera.chart.size, strict=True)]

    still.open(on_map(tmp_path / "grid.map", 12))
    before = map_drawn(still)
    still.press("plus", "plus", "Shift-Right")
    still.resize("700x530")
    after = map_drawn(still)
    assert after is not before and after.chart.size[0] > 1.2 * after.viewport.width
    assert middle(before)[0] > 0.55
    assert middle(after) == pytest.approx(middle(before), abs=0.02)
