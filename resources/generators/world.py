"""Draw the world maps: a .png and a .chart.json in resources/boards/ for each built-in board.

Made with Natural Earth (naturalearthdata.com), whose outlines are in the public domain. The npm
package world-atlas has them as TopoJSON:

    npm pack world-atlas@2.0.2 && tar xf world-atlas-2.0.2.tgz
    python -m resources.generators.world package/countries-50m.json
"""

import argparse
import colorsys
import json
import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from enigma_risk.assets import RESOURCES
from enigma_risk.views.risk.charts.chart import label_box, trace
from enigma_risk.views.scene import Point
from resources.generators.world_plan import BOARDS, Place, Sheet

WIDTH, HEIGHT = 640, 294
ZOOM = 4  # outlines are drawn this much larger, so that a pixel takes whatever covers most of it
SMALLEST_ISLAND = 24  # pixels
SMALLEST_LAKE = 40
NAME_MARGIN = 5  # a label's name is this much narrower than its box, on each side

Outline = list[Place]
Grid = dict[Point, int]  # pixel -> 0 for sea, or the number of a territory


def read_countries(path: Path) -> dict[str, list[Outline]]:
    """Decode TopoJSON, in which outlines are chains of shared, delta-encoded arcs."""
    topology = json.loads(path.read_text(encoding="utf-8"))
    (scale_x, scale_y), (west, south) = (topology["transform"][k] for k in ("scale", "translate"))
    arcs = []
    for arc in topology["arcs"]:
        xs, ys = (accumulate(deltas) for deltas in zip(*arc, strict=True))
        places = [(west + x * scale_x, south + y * scale_y) for x, y in zip(xs, ys, strict=True)]
        arcs.append(places)

    countries = {}
    for country in topology["objects"]["countries"]["geometries"]:
        polygons = [country["arcs"]] if country["type"] == "Polygon" else country["arcs"]
        countries[country["properties"]["name"]] = [
            [place for i in rings[0] for place in (arcs[i] if i >= 0 else arcs[~i][::-1])]
            for rings in polygons
        ]
    # Siberia's tip lies beyond the date line, but belongs at the right of the map.
    countries["Russia"] = [[(lon % 360, lat) for lon, lat in ring] for ring in countries["Russia"]]
    return countries


def numbers(text: str) -> list[list[float]]:
    """Parse "1 2, 3 4" as [[1, 2], [3, 4]]."""
    return [[float(word) for word in group.split()] for group in text.split(",")]


def project(place: Place, pins: Sequence[Sequence[float]]) -> tuple[float, float]:
    """Find a place on the zoomed map, by the affine map that best fits the pins around it.

    The method is known as moving least squares.
    """
    # Complex numbers serve as 2D vectors.
    here = complex(*place)
    places = [complex(lon, lat) for lon, lat, _, _ in pins]
    pixels = [complex(x, y) for _, _, x, y in pins]
    weights = [1 / (abs(pin - here) ** 3 + 1e-6) for pin in places]
    middle = sum(w * pin for w, pin in zip(weights, places, strict=True)) / sum(weights)
    target = sum(w * pixel for w, pixel in zip(weights, pixels, strict=True)) / sum(weights)

    xx = xy = yy = 0.0
    along_x = along_y = 0j
    for weight, pin, pixel in zip(weights, places, pixels, strict=True):
        x, y = (pin - middle).real, (pin - middle).imag
        xx, xy, yy = xx + weight * x * x, xy + weight * x * y, yy + weight * y * y
        along_x += weight * x * (pixel - target)
        along_y += weight * y * (pixel - target)
    x, y = (here - middle).real, (here - middle).imag
    target += ((x * yy - y * xy) * along_x + (y * xx - x * xy) * along_y) / (xx * yy - xy * xy)
    return target.real * ZOOM, target.imag * ZOOM


def meander(start: Place, end: Place) -> Outline:
    """Bend a straight border as a river might, the same way whichever end it is drawn from."""
    if math.dist(start, end) < 1.5:
        return [start, end]
    west, east = sorted((start, end))
    dx, dy = east[0] - west[0], east[1] - west[1]
    bend = random.Random(str((west, east))).uniform(-1, 1) * min(0.16, 0.6 / math.hypot(dx, dy))
    middle = west[0] + dx / 2 - dy * bend, west[1] + dy / 2 + dx * bend
    return meander(start, middle) + meander(middle, end)[1:]


def only(image: Image.Image, number: int) -> Image.Image:
    """Mask the pixels that have one value."""
    return image.point([255 * (value == number) for value in range(256)])


def stencil(polygon: str, pins: Sequence[Sequence[float]]) -> Image.Image:
    """Mask a polygon of "longitude latitude, ..." on the zoomed map, letting its sides wander."""
    places = [(lon, lat) for lon, lat in numbers(polygon)]
    outline = [place for side in pairwise(places + places[:1]) for place in meander(*side)]
    mask = Image.new("L", (WIDTH * ZOOM, HEIGHT * ZOOM))
    ImageDraw.Draw(mask).polygon([project(place, pins) for place in outline], 255)
    return mask


def draw_sheet(
    sheet: Sheet, countries: dict[str, list[Outline]], numbering: dict[str, int]
) -> Image.Image:
    """Draw one sheet's territories, zoomed."""
    image = Image.new("L", (WIDTH * ZOOM, HEIGHT * ZOOM))
    pins = numbers(sheet.pins)
    west, south, east, north = sheet.window
    for territory, names in sheet.countries.items():
        for outline in (outline for name in names.split(", ") for outline in countries[name]):
            lon, lat = (sum(axis) / len(axis) for axis in zip(*outline, strict=True))
            if west <= lon <= east and south <= lat <= north:
                corners = [project(place, pins) for place in outline]
                ImageDraw.Draw(image).polygon(corners, numbering[territory])

    for cut in sheet.cuts:
        giver, taker, text = cut.split(maxsplit=2)
        given = ImageChops.darker(stencil(text, pins), only(image, numbering[giver]))
        image.paste(numbering[taker], mask=given)
    for flood in sheet.floods:
        image.paste(0, mask=stencil(flood, pins))

    for step in range(round(sheet.fatten * ZOOM)):
        sea = only(image, 0)
        # Diagonals join in every other step, so that coasts swell round rather than square.
        for dx, dy in beside((0, 0)) + [(1, 1), (1, -1), (-1, 1), (-1, -1)] * (step % 2):
            moved = ImageChops.offset(ImageChops.subtract(image, sea), dx, dy)
            image.paste(ImageChops.lighter(image, moved), mask=sea)
    return image


def shrink(zoomed: Image.Image, count: int) -> Image.Image:
    """Give each pixel to the territory that covers most of it, unless it is mostly sea."""
    regions = Image.new("L", (WIDTH, HEIGHT))
    most = Image.new("L", regions.size)
    soften = ImageFilter.BoxBlur(ZOOM / 2)  # rounds off detail too fine to show
    for number in range(1, count + 1):
        cover = only(zoomed, number).filter(soften).reduce(ZOOM)
        regions.paste(number, mask=ImageChops.invert(only(ImageChops.subtract(cover, most), 0)))
        most = ImageChops.lighter(most, cover)
    sea = only(zoomed, 0).filter(soften).reduce(ZOOM)
    regions.paste(0, mask=sea.point([255 * (value > 127) for value in range(256)]))
    return regions


def beside(pixel: Point) -> list[Point]:
    """List the four pixels that share a side with one."""
    x, y = pixel
    return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]


def patches(grid: Grid) -> Iterator[list[Point]]:
    """Yield each connected patch of one territory, or of sea."""
    seen = set()
    for start in grid:
        if start in seen:
            continue
        seen.add(start)
        patch = [start]
        for pixel in patch:
            for other in beside(pixel):
                if other not in seen and grid.get(other) == grid[start]:
                    seen.add(other)
                    patch.append(other)
        yield patch


def tidy(grid: Grid) -> None:
    """Remove what would look like noise: creeks, spikes, specks and ponds."""
    # A creek one pixel wide would be all coastline, and so look like a border.
    for pixel in [pixel for pixel, number in grid.items() if not number]:
        left, right, above, below = (grid.get(other, 0) for other in beside(pixel))
        if left and right:
            grid[pixel] = left
        elif above and below:
            grid[pixel] = above
    for _ in range(2):
        for pixel in grid:
            number, votes = Counter(grid.get(other, 0) for other in beside(pixel)).most_common()[0]
            if votes >= 3:
                grid[pixel] = number
    for patch in list(patches(grid)):
        number = grid[patch[0]]
        if len(patch) < (SMALLEST_ISLAND if number else SMALLEST_LAKE):
            around = Counter(grid.get(other, 0) for pixel in patch for other in beside(pixel))
            del around[number]
            grid.update(dict.fromkeys(patch, around.most_common()[0][0]))


def trim(line: Sequence[int], grid: Grid) -> list[int]:
    """Shorten a route's line until only its two end pixels are on land."""
    path = list(trace(line))
    afloat = [step for step, pixel in enumerate(path) if not grid[pixel]]
    start, end = path[max(afloat[0] - 1, 0)], path[min(afloat[-1] + 1, len(path) - 1)]
    trimmed = [*start, *line[2:-2], *end]
    # New ends shift the pixels between them, which may then graze the coast.
    return trimmed if trimmed == list(line) else trim(trimmed, grid)


def place_label(land: Image.Image, taken: Image.Image) -> Point:
    """Find the spot deepest inland whose label is clear of `taken` and has its name on land."""
    depth = land.filter(ImageFilter.GaussianBlur((14, 10))).tobytes()

    def badness(spot: int) -> tuple[int, int, int]:
        left, top, right, bottom = label_box((spot % WIDTH, spot // WIDTH)).edges
        covered = taken.crop((left, top, right, bottom)).tobytes().count(255)
        core = land.crop((left + NAME_MARGIN, top, right - NAME_MARGIN, bottom)).tobytes()
        # The name is black on the land's colour; the armies below it bring their own background.
        return covered, 4 * core[: len(core) // 2].count(0) + core.count(0), -depth[spot]

    best = min((spot for spot, value in enumerate(land.tobytes()) if value), key=badness)
    return best % WIDTH, best // WIDTH


def place_labels(
    regions: Image.Image, numbering: dict[str, int], lines: Sequence[Sequence[int]]
) -> dict[str, Point]:
    """Label every territory, keeping off the routes, other land and other labels."""
    taken = ImageChops.invert(only(regions, 0))
    marks = Image.new("L", regions.size)
    for x, y in (pixel for line in lines for pixel in trace(line)):
        marks.putpixel((x, y), 255)
    labels = {}
    for name, number in numbering.items():
        land = only(regions, number)
        labels[name] = place_label(
            land, ImageChops.lighter(marks, ImageChops.subtract(taken, land))
        )
        marks.paste(255, label_box(labels[name]).edges)
    return labels


def palette(count: int) -> list[int]:
    """Choose a sea blue and then colours that a person with a paint program can tell apart."""
    colours = [0, 0, 170]
    for number in range(count):
        rgb = colorsys.hsv_to_rgb(number * 0.382 % 1, 0.4 + number % 3 * 0.25, 1 - number % 2 / 5)
        colours += [round(255 * part) for part in rgb]
    return colours


def chart_text(labels: dict[str, Point], routes: dict[tuple[str, str], list[list[int]]]) -> str:
    """Write the labels and routes as JSON, one entry a line."""
    label_lines = ",\n".join(f'    "{name}": {json.dumps(spot)}' for name, spot in labels.items())
    route_lines = ",\n".join(
        "    " + json.dumps({"between": pair, "lines": lines}) for pair, lines in routes.items()
    )
    return f'{{\n  "labels": {{\n{label_lines}\n  }},\n  "routes": [\n{route_lines}\n  ]\n}}\n'


def draw_board(name: str, countries: dict[str, list[Outline]]) -> None:
    sheets, crossings = BOARDS[name]
    folder = RESOURCES / "boards"
    board = json.loads((folder / f"{name}.json").read_text(encoding="utf-8"))
    numbering = {entry["name"]: i + 1 for i, entry in enumerate(board["territories"])}

    zoomed = Image.new("L", (WIDTH * ZOOM, HEIGHT * ZOOM))
    for sheet in sheets:
        zoomed.paste(draw_sheet(sheet, countries, numbering), mask=only(zoomed, 0))
    pixels = shrink(zoomed, len(numbering)).tobytes()
    grid = {(spot % WIDTH, spot // WIDTH): number for spot, number in enumerate(pixels)}
    tidy(grid)
    regions = Image.frombytes("L", (WIDTH, HEIGHT), bytes(grid.values()))

    routes = {pair: [trim(line, grid) for line in lines] for pair, lines in crossings.items()}
    labels = place_labels(regions, numbering, [line for lines in routes.values() for line in lines])
    (folder / f"{name}.chart.json").write_text(chart_text(labels, routes), encoding="utf-8")
    regions.putpalette(palette(len(numbering)))
    regions.save(folder / f"{name}.png", optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the world maps.")
    parser.add_argument("topojson", type=Path, help="world-atlas's countries-50m.json")
    countries = read_countries(parser.parse_args().topojson)
    for name in BOARDS:
        draw_board(name, countries)


if __name__ == "__main__":
    main()
