"""Whatever a player's map is like, its picture must be legible and must not lie."""

import io
from itertools import combinations, product
from random import Random

import pytest
from PIL import Image, ImageColor

from enigma_risk.models.risk.board import Board, Continent, Plan, Territory
from enigma_risk.models.risk.players import COLOURS, Player
from enigma_risk.models.risk.rules import Rules
from enigma_risk.models.risk.state import State
from enigma_risk.storage.boards import built_in, named
from enigma_risk.views.risk import ega
from enigma_risk.views.risk.board import territories
from enigma_risk.views.risk.board.camera import Camera
from enigma_risk.views.risk.board.layout import layout_for
from enigma_risk.views.risk.charts import continents
from enigma_risk.views.risk.charts.board_charts import charts_of
from enigma_risk.views.risk.charts.chart import FULL, SEA, trace
from enigma_risk.views.risk.charts.map_chart import ARROW, ROCK
from enigma_risk.views.risk.charts.thumbnail import thumbnail
from enigma_risk.views.scene import Box, Scene, around


def jpeg(image):
    image.save(content := io.BytesIO(), "JPEG", subsampling=0)
    return content.getvalue()


def board_of(points, borders, one_way=(), picture=None, drawing=None):
    """The first half of the territories is one continent, and the rest another."""
    arcs = {*borders, *((b, a) for a, b in borders), *one_way}
    lands, half = range(len(points)), len(points) // 2
    territories = [
        Territory(f"{n:02X}", "", int(n >= half), tuple(sorted(b for a, b in arcs if a == n)))
        for n in lands
    ]
    continents = [
        Continent("A", "", 1, tuple(lands[:half])),
        Continent("B", "", 1, tuple(lands[half:])),
    ]
    plan = Plan(tuple(points), *((picture.size, picture.tobytes()) if picture else ()))
    return Board(
        "", "Test", territories, continents, plan, picture=jpeg(drawing) if drawing else b""
    )


def chain(count):
    return [(n, n + 1) for n in range(count - 1)]


def grid(columns, rows, more=()):
    points = [(50 * x, 50 * y) for y in range(rows) for x in range(columns)]
    across = [(a, b) for a, b in chain(len(points)) if b % columns]
    down = [(n, n + columns) for n in range(len(points) - columns)]
    return board_of(points, [*across, *down, *more])


def stripes():
    """Four stripes with border lines. The middle two are strangers; a fifth isn't drawn."""
    picture = Image.new("L", (200, 100))
    for n in range(4):
        picture.paste(n + 1, (40 * n, 0, 40 * n + 38, 100))
    points = [(0, 0)] * 4 + [(900, 50)]
    return board_of(points, [(0, 1), (2, 3), (0, 3), (3, 4)], picture=picture)


def valleys(shapes=True, sea="gainsboro", river="gainsboro"):
    """Four lands in a row, on a pale sea. Mountains part the first two, and a river the next.

    The last two are strangers that touch. All are joined by a strip of land to their south.
    """
    regions, drawing = Image.new("L", (400, 200)), Image.new("RGB", (400, 200), sea)
    drawing.paste(river, (190, 40, 205, 140))
    drawing.paste("saddlebrown", (100, 40, 130, 140))
    boxes = [(x, 40, right, 140) for x, right in ((40, 100), (130, 190), (205, 280), (280, 360))]
    for number, box in enumerate([*boxes, (40, 140, 360, 170)], 1):
        regions.paste(number, box)
        drawing.paste("darkolivegreen", box)
    points = [(70, 90), (160, 90), (240, 90), (320, 90), (200, 155)]
    return board_of(points, [(n, 4) for n in range(4)], (), regions if shapes else None, drawing)


BOARDS = {
    "pair": board_of([(0, 0), (10**6, -5)], chain(2)),
    "identical": board_of([(7, 7)] * 12, chain(12)),
    "upright line": board_of([(5, 9 * n) for n in range(14)], chain(14)),
    "all to all": board_of(
        [(n % 3 * 90, n // 3 * 70) for n in range(6)], list(combinations(range(6), 2))
    ),
    "one way": board_of([(0, 0), (100, 0), (50, 80)], [], [(0, 1), (1, 2), (2, 0)]),
    "wrap": grid(8, 2, [(0, 7), (8, 15)]),
    "picture": stripes(),
    "blank picture": board_of([(1, 1), (8, 8)], chain(2), picture=Image.new("L", (9, 9))),
    "confetti": board_of(
        [(n % 6, n // 6) for n in range(36)],
        chain(36),
        picture=Image.frombytes("L", (74, 40), bytes(Random(1).choices(range(37), k=74 * 40))),
    ),
    "largest": grid(17, 15),
}


def pairs_within(regions, reach):
    """The pairs of territories that have pixels no further apart than `reach`."""
    pairs = set()
    for dx, dy in product(range(-reach, reach + 1), range(reach + 1)):
        if {abs(dx), dy} <= {0, 1, reach}:
            moved = regions.crop((dx, dy, regions.width + dx, regions.height + dy))
            colours = Image.merge("RGB", (regions, moved, moved)).getcolors(1 << 16)
            pairs |= {(a - 1, b - 1) for _, (a, b, _) in colours if a and b and a != b}
    return pairs | {(b, a) for a, b in pairs}


def check_honesty(board, chart):
    arcs = {(a, b) for a, neighbours in enumerate(board.neighbours) for b in neighbours}
    assert pairs_within(chart.regions, 4) <= {(a, b) for a, b in arcs if (b, a) in arcs}
    shown = pairs_within(chart.regions, 1)
    for route in chart.routes:
        a, b = map(board.find, route.between)
        shown |= {(a, b)} if route.one_way else {(a, b), (b, a)}
        for name, end in zip(
            route.between, (route.lines[0][:2], route.lines[-1][-2:]), strict=True
        ):
            ashore = chart.regions.getpixel(tuple(end)) == board.find(name) + 1
            assert ashore or chart.boxes[name].inset(-2).holds(*end), route.between
    assert shown == arcs


def check_labels(board, chart):
    assert not any(one.meets(other) for one, other in combinations(chart.boxes.values(), 2))
    for land, (name, box) in enumerate(chart.boxes.items()):
        assert box.x >= 0 <= box.y and box.right <= chart.size[0] and box.bottom <= chart.size[1]
        assert chart.territory_at(*box.centre) == name
        assert chart.regions.getpixel(box.centre) == land + 1, name


def camera_on(board, pictured=False):
    charts = list(charts_of(board, pictured=pictured))
    return Camera(board, layout_for(board, (640, 480), cards=False).viewport, charts, len(charts))


def painted(camera, marks=None, patterned=False):
    count = len(camera.board)
    state = State(
        camera.board,
        Rules(),
        tuple(Player(colour, colour) for colour in COLOURS),
        owners=tuple(n % 6 for n in range(count)),
        armies=tuple((1, 42, 999, 9999)[n % 4] for n in range(count)),
    )
    scene = Scene(ega.SIZE)
    territories.paint(scene, state, marks or territories.Marks(), 0, patterned, 1, camera)
    return scene


def colours_of(image):
    return {"#{:02X}{:02X}{:02X}".format(*colour) for _, colour in image.getcolors()}


@pytest.mark.parametrize("name", BOARDS)
def test_charts_are_honest_and_legible(name):
    board, charts = BOARDS[name], charts_of(BOARDS[name])
    for chart in {charts[0], charts[-1]}:
        check_honesty(board, chart)
        check_labels(board, chart)
    assert {box[2:] for box in charts_of(board)[-1].boxes.values()} == {FULL}


@pytest.mark.parametrize("name", ["random-12-1", "random-20-2", "random-42-3", "random-150-4"])
def test_a_random_world_is_drawn_as_its_borders_say(name):
    board = named(name)
    for chart in {charts_of(board)[0], charts_of(board)[-1]}:
        check_honesty(board, chart)
        check_labels(board, chart)


def test_zoom_holds_a_point_still_and_stops_at_the_ends():
    camera = camera_on(BOARDS["largest"])
    start = camera.label_box(130).centre
    camera.zoom(9, start)
    assert camera.movable and camera.territory_at(*start) == "82"
    camera.zoom(-9)
    camera.pan(50, 50)
    assert camera.label_box(130).centre == start


def test_reveal_scrolls_only_as_far_as_it_must():
    camera = camera_on(BOARDS["largest"])
    camera.zoom(9)
    for lands in [0], [0, 254], [16, 33]:
        camera.reveal(lands)
        assert camera.territory_at(*camera.label_box(lands[-1]).centre) == f"{lands[-1]:02X}"
    before = camera.window
    camera.reveal([16])
    camera.reveal([])
    assert camera.window == before
    assert camera.territory_at(camera.viewport.x - 1, 100) is None


def test_painting_covers_the_viewport_and_keeps_to_the_palette():
    camera = camera_on(BOARDS["largest"])
    everything = frozenset(range(255))
    for step in 0, 9:
        camera.zoom(step)
        scene = painted(camera, territories.Marks(everything, everything, 3), patterned=True)
        boxes = [Box(*sprite[1:]) for sprite in scene.sprites]
        assert camera.viewport.within(around(boxes)) == camera.viewport
        assert colours_of(scene.picture()) <= set(ega.PALETTE)
        before = painted(camera)
        assert not painted(camera).changes_since(before)


def test_land_takes_its_owners_colour_and_is_shaded_when_aimed_at():
    camera = camera_on(BOARDS["pair"])
    x, y = camera.label_box(1).centre
    patch = Box(x + 15, y, 4, 4)
    ink = ega.INKS[COLOURS[1]]
    assert colours_of(painted(camera).picture(patch)) == {ink}
    aimed = painted(camera, territories.Marks(aimed_at=frozenset({1})))
    assert colours_of(aimed.picture(patch)) == {ink, ega.SHADES[ink]}
    assert ega.BLUE in colours_of(aimed.picture(camera.viewport))


def test_a_picture_keeps_its_shapes_and_loses_its_border_lines():
    chart = charts_of(BOARDS["picture"])[-1]
    assert {(0, 1), (2, 3)} <= pairs_within(chart.regions, 1)
    mask, _ = chart.shape("00")
    assert mask.height * 1.37 / mask.width == pytest.approx(100 / 38, rel=0.25)


@pytest.mark.parametrize("water", [("gainsboro", "gainsboro"), ("navy", "cyan"), ("tan", "white")])
def test_mountains_stay_mountains_and_rivers_stay_water(water):
    board = valleys(True, *water)
    chart = charts_of(board)[0]
    check_honesty(board, chart)
    between = []
    for one, other in chain(4):
        (left, y), (right, _) = (chart.boxes[board.names[n]].centre for n in (one, other))
        between.append({ROCK, SEA} & set(chart.ground.crop((left, y - 9, right, y + 9)).tobytes()))
    assert between == [{ROCK}, {SEA}, {ROCK}]
    assert colours_of(painted(camera_on(board)).picture()) <= set(ega.PALETTE)


@pytest.mark.parametrize("shapes", [True, False])
def test_the_authors_picture_lies_under_the_owners_colours_and_our_borders(shapes):
    camera = camera_on(valleys(shapes), pictured=True)
    check_honesty(camera.board, camera.chart)
    check_labels(camera.board, camera.chart)
    shown = painted(camera).picture()
    (left, y), (right, _) = (camera.label_box(land).centre for land in (0, 1))
    assert shown.getpixel(((left + right) // 2, y - 20)) == pytest.approx((139, 69, 19), abs=12)
    assert shown.getpixel((right + 12, y - 6)) == ImageColor.getrgb(ega.INKS[COLOURS[1]])


@pytest.mark.parametrize("shapes", [True, False])
def test_a_bad_picture_from_a_save_costs_only_the_picture(shapes):
    sound, view = valleys(shapes).picture, (200, 120)
    for bad in b"GIF89a", sound[:300], jpeg(Image.new("RGB", (1601, 1))):
        board = valleys(shapes)
        board.picture = bad
        assert charts_of(board, view, True)[0].picture is None
    for odd in Image.new("CMYK", (1, 1)), Image.new("L", (1600, 2)):
        board = valleys(shapes)
        board.picture = jpeg(odd)
        check_honesty(board, charts_of(board, pictured=True)[0])


def test_a_route_goes_a_long_way_round_rather_than_over_a_little_land():
    shapes = Image.new("L", (400, 200))
    for number, box in enumerate([(90, 80, 170, 120), (230, 80, 310, 120), (195, 0, 205, 170)], 1):
        shapes.paste(number, box)
    shapes.paste(3, (120, 0, 280, 40))
    shapes.putpixel((0, 199), 1)
    chart = charts_of(board_of([(0, 0)] * 3, [(0, 1), (1, 2)], picture=shapes))[0]
    [line] = next(route.lines for route in chart.routes if route.between == ("00", "01"))
    assert {chart.regions.getpixel(pixel) for pixel in trace(line)} == {0, 1, 2}


def test_a_big_board_is_stretched_to_the_width_of_a_wide_window():
    board = grid(8, 7)
    chart = charts_of(board, layout_for(board, (1366, 680), cards=True).viewport[2:])[0]
    left, _, right, _ = chart.regions.getbbox()
    assert right - left > 0.9 * chart.size[0]


def test_a_one_way_route_ends_in_an_arrowhead():
    chart = charts_of(BOARDS["one way"])[-1]
    for route in chart.routes:
        path = list(trace(route.lines[0]))
        tail, head = (
            chart.ground.crop((x - 3, y - 3, x + 4, y + 4)).tobytes().count(ARROW)
            for x, y in (path[3], path[-4])
        )
        assert head > tail + 5


def test_a_route_round_the_world_runs_off_both_edges():
    chart = charts_of(BOARDS["wrap"])[-1]
    west, east = next(route.lines for route in chart.routes if route.between == ("00", "07"))
    assert (west[-2], east[0], west[-1]) == (0, chart.size[0] - 1, east[1])


def test_a_map_with_every_point_alike_is_laid_out_by_its_borders():
    board = grid(4, 4)
    heaped = Board("", "", board.territories, board.continents, Plan(((0, 0),) * 16))
    assert len(charts_of(heaped)[-1].routes) <= 4


def test_the_same_map_is_drawn_the_same():
    first, second = (painted(camera_on(grid(3, 2))).picture() for _ in range(2))
    assert first == second


def test_a_built_in_board_is_fixed():
    camera = camera_on(built_in("world-42"))
    camera.zoom(1)
    camera.pan(9, 9)
    assert not camera.movable and camera.window == camera.viewport == (0, 0, 640, 294)


@pytest.mark.parametrize("board", [BOARDS["pair"], built_in("world-42")], ids=["map", "built-in"])
def test_a_preview_has_a_colour_for_each_continent(board):
    image = thumbnail(board, (200, 110))
    assert (image.mode, image.size) == ("RGB", (200, 110))
    lands = colours_of(image) - {ega.BLACK, ega.BLUE, ega.WHITE}
    assert len(lands) == len(board.continents) and lands == set(continents.colours(board))
    assert thumbnail(board, (200, 110)) is image
