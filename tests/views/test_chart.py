"""The picture must not lie: these tests read the map's pixels as a player's eye would."""

from collections import Counter
from itertools import combinations, groupby, product

import pytest
from PIL import Image

from enigma_risk.assets import RESOURCES
from enigma_risk.models.risk.board import WORLDS
from enigma_risk.storage.boards import BUILT_IN, built_in
from enigma_risk.views.risk import ega
from enigma_risk.views.risk.board import labels
from enigma_risk.views.risk.charts import continents
from enigma_risk.views.risk.charts.board_charts import charts_of
from enigma_risk.views.risk.charts.chart import (
    DASH,
    FRONTIER,
    FULL,
    INK,
    SEA,
    SMALL,
    TINY,
    Chart,
    Route,
    trace,
)
from enigma_risk.views.scene import Box

EGA = (
    "000000 0000AA 00AA00 00AAAA AA0000 AA00AA AA5500 AAAAAA "
    "555555 5555FF 55FF55 55FFFF FF5555 FF55FF FFFF55 FFFFFF"
)
RESERVED = {
    "legend": (2, 186, 105, 293),
    "dice": (218, 222, 307, 273),
    "information": (428, 226, 529, 275),
    "buttons": (186, 277, 639, 294),
}


def inside(box):
    left, top, right, bottom = box
    return set(product(range(left, right), range(top, bottom)))


def around(pixel, reach):
    x, y = pixel
    return inside((x - reach, y - reach, x + reach + 1, y + reach + 1))


@pytest.fixture(scope="module", params=BUILT_IN)
def board(request):
    return built_in(request.param)


@pytest.fixture(scope="module")
def borders(board):
    return {
        frozenset((territory.name, board.names[other]))
        for territory in board.territories
        for other in territory.neighbours
    }


@pytest.fixture(scope="module")
def chart(board):
    return charts_of(board)[-1]


@pytest.fixture(scope="module")
def land(board):
    """The territory of each land pixel in the file."""
    with Image.open(RESOURCES / "boards" / f"{board.name}.png") as regions:
        return {
            (spot % regions.width, spot // regions.width): board.names[index - 1]
            for spot, index in enumerate(regions.tobytes())
            if index
        }


@pytest.fixture(scope="module")
def fills(board, chart):
    """The territory of each pixel that takes a player's colour."""
    fills = {}
    for name in board.names:
        mask, (left, top) = chart.shape(name)
        for spot, value in enumerate(mask.tobytes()):
            if value:
                fills[left + spot % mask.width, top + spot // mask.width] = name
    return fills


@pytest.fixture(scope="module")
def edges(board, chart, land, fills):
    """How often two lands face each other across just these colours, by pair and colours."""
    edges = Counter()
    picture = chart.ground.crop((0, 0, chart.size[0] + 4, chart.size[1] + 4))  # past the edges
    bands = set(map(ega.PALETTE.index, continents.colours(board)))
    coloured = {
        pixel: name
        for pixel, name in land.items()
        if pixel in fills or picture.getpixel(pixel) in bands
    }
    for ((x, y), name), (dx, dy) in product(coloured.items(), [(1, 0), (0, 1)]):
        between = []
        for step in range(1, 5):
            pixel = x + dx * step, y + dy * step
            if pixel in coloured:
                if coloured[pixel] != name:
                    edges[frozenset((name, coloured[pixel])), tuple(between)] += 1
                break
            between.append(picture.getpixel(pixel))
    return edges


def test_shared_edges_and_routes_are_exactly_the_border_table(borders, chart, edges):
    touching = {pair for pair, _ in edges}
    routes = [frozenset(route.between) for route in chart.routes]
    assert touching | set(routes) == borders
    assert len(touching) + len(routes) == len(borders)


def test_fills_never_meet_without_a_line(edges):
    assert all(between for _, between in edges)


def test_shared_edges_are_long_and_double_exactly_between_continents(board, edges):
    for pair in {pair for pair, _ in edges}:
        single, double = edges[pair, (INK,)], edges[pair, (INK, FRONTIER, INK)]
        if len({board.territories[board.find(name)].continent for name in pair}) == 2:
            assert double >= 3 and not single, pair
        else:
            assert single >= 5 and not double, pair


def test_strangers_keep_their_distance(borders, land):
    for (x, y), name in land.items():
        if any(land.get(pixel) != name for pixel in around((x, y), 1)):
            for other in {land.get(pixel, name) for pixel in around((x, y), 4)} - {name}:
                assert {name, other} in borders, (name, other, x, y)


def test_routes_join_their_territories_over_open_water(chart, land):
    labels = set().union(*(inside(box.edges) for box in chart.boxes.values()))
    for route in chart.routes:
        path = [pixel for line in route.lines for pixel in trace(line)]
        assert {land.get(path[0]), land.get(path[-1])} == set(route.between)
        assert not land.keys() & path[1:-1], route
        assert not labels & set(path), route
        passed = {land[near] for pixel in path for near in around(pixel, 3) if near in land}
        assert passed == set(route.between)


def test_routes_show_dashes(chart):
    for line in (line for route in chart.routes for line in route.lines):
        colours = [chart.ground.getpixel(pixel) for pixel in trace(line)]
        dashes = [len(list(run)) for colour, run in groupby(colours) if colour == DASH]
        assert sum(length >= 2 for length in dashes) >= 2, line
        assert colours.count(DASH) + colours.count(SEA) >= 8, line


def test_routes_do_not_cross(chart):
    paths = [set(trace(line)) for route in chart.routes for line in route.lines]
    assert not any(first & second for first, second in combinations(paths, 2))


@pytest.mark.parametrize("name", WORLDS)
def test_alaska_reaches_kamchatka_off_both_edges(name):
    chart = charts_of(built_in(name))[0]
    (west, east) = next(route.lines for route in chart.routes if route.between == ("A1", "R4"))
    assert (west[-2], east[0]) == (0, 639)
    assert west[-1] == east[1]


def test_labels_do_not_collide(chart):
    boxes = [inside(box.edges) for box in chart.boxes.values()]
    assert not any(first & second for first, second in combinations(boxes, 2))


def test_labels_are_on_their_own_land_and_clickable(board, chart, land, fills):
    for name in board.names:
        left, top, right, bottom = box = chart.boxes[name].edges
        assert {land.get(pixel, name) for pixel in inside(box)} == {name}
        assert {chart.territory_at(*pixel) for pixel in inside(box)} == {name}
        assert inside((left + 5, top, right - 5, top + 8)) <= fills.keys(), name
        assert len(inside((left + 5, top, right - 5, bottom)) - fills.keys()) <= 16, name


@pytest.mark.parametrize("area", RESERVED)
@pytest.mark.parametrize("name", WORLDS)
def test_reserved_area_is_open_sea(name, area):
    chart = charts_of(built_in(name))[0]
    colours = {colour for _, colour in chart.ground.crop(RESERVED[area]).getcolors()}
    assert not colours & {INK, DASH, FRONTIER}


def test_the_ground_has_only_ega_colours(board, chart):
    assert chart.ground.size == ((640, 294) if board.is_world else (532, 277))
    palette = {tuple(bytes.fromhex(colour)) for colour in EGA.split()}
    assert {colour for _, colour in chart.ground.convert("RGB").getcolors()} <= palette


def test_each_continent_has_a_band_unlike_its_neighbours_with_the_aid_too(board, chart):
    colours = continents.colours(board)
    for territory in board.territories:
        for other in {board.territories[n].continent for n in territory.neighbours}:
            assert (colours[other] == colours[territory.continent]) == (
                other == territory.continent
            )
    assert not set(colours) & set(ega.INKS.values())
    assert all(chart.ground.histogram()[ega.PALETTE.index(each)] > 150 for each in colours)
    hatchings = {
        continents.swatch((12, 12), each, True).convert("L").point(lambda v: v // 255).tobytes()
        for each in colours
    }
    assert len(hatchings) == len(set(colours))


def test_the_largest_stacks_hide_no_other_label(chart):
    boxes = [labels.covered(box, 999) for box in chart.boxes.values()]
    assert not any(one.meets(other) for one, other in combinations(boxes, 2))


def test_the_largest_piles_hide_no_dash(chart):
    paths = (trace(line) for route in chart.routes for line in route.lines)
    dashes = {pixel for path in paths for pixel in path if chart.ground.getpixel(pixel) == DASH}
    for name, box in chart.boxes.items():
        (image, (left, top)), (x, y) = labels.pile(999, chart, name), box.centre
        for across, down in dashes & inside(Box(x + left, y + top, *image.size).edges):
            assert not image.getpixel((across - x - left, down - y - top))[3], name


@pytest.mark.parametrize("size", [FULL, SMALL, TINY])
def test_a_stack_grows_with_its_armies(size):
    chart = Chart(Image.new("L", (60, 60), 1), {"A1": 0}, [ega.RED], {"A1": Box(9, 9, *size)}, [])
    areas = []
    for armies in 1, 5, 12, 40, 90, 200, 600:
        image, _ = labels.pile(armies, chart, "A1") or labels.label("", 1, ega.RED, 0, 0, TINY)
        areas.append(image.width * image.height)
    assert areas == sorted(set(areas)) and areas[3] > 4 * areas[0]


@pytest.fixture
def islands():
    """Another board: two islands on opposite edges, and a route too short for a dash."""
    regions = Image.new("L", (40, 10))
    regions.paste(1, (0, 0, 10, 10))
    regions.paste(2, (30, 0, 40, 10))
    return Chart(
        regions, {"W": 0, "E": 1}, [ega.RED, ega.GREEN], {}, [Route(("W", "E"), [[9, 5, 10, 5]])]
    )


def test_opposite_edges_of_a_map_do_not_touch(islands):
    mask, corner = islands.shape("E")
    assert (mask.mode, corner, mask.getcolors()) == ("L", (30, 0), [(100, 255)])


@pytest.mark.parametrize(
    ("x", "name"), [(5, "W"), (12, "W"), (13, None), (27, "E"), (-1, None), (40, None)]
)
def test_a_click_near_a_coast_counts(islands, x, name):
    assert islands.territory_at(x, 5) == name
