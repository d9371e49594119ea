"""From an atlas's outlines to a picture with a number for each territory."""

import json
import math
import random
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from enigma_risk.views.risk.charts.masks import only, shifted
from enigma_risk.views.scene import Point
from resources.generators.boards.pixels import beside
from resources.generators.boards.plan import Place, Sheet

ZOOM = 4  # outlines are drawn this much larger, so that a pixel takes whatever covers most of it
RIVER_WIDTH = 7.5  # pixels: two banks, and water that nobody could take for a border

Outline = list[Place]


def read_atlas(path: Path, layer: str) -> dict[str, list[Outline]]:
    """Decode TopoJSON, in which outlines are chains of shared, delta-encoded arcs."""
    topology = json.loads(path.read_text(encoding="utf-8"))
    (scale_x, scale_y), (west, south) = (topology["transform"][k] for k in ("scale", "translate"))
    arcs = []
    for arc in topology["arcs"]:
        xs, ys = (accumulate(deltas) for deltas in zip(*arc, strict=True))
        places = [(west + x * scale_x, south + y * scale_y) for x, y in zip(xs, ys, strict=True)]
        arcs.append(places)

    countries = {}
    for country in topology["objects"][layer]["geometries"]:
        polygons = [country["arcs"]] if country["type"] == "Polygon" else country["arcs"]
        countries[country["properties"]["name"]] = [
            [place for i in rings[0] for place in (arcs[i] if i >= 0 else arcs[~i][::-1])]
            for rings in polygons
        ]
    # Siberia's tip lies beyond the date line, but belongs at the right of the map.
    if russia := countries.get("Russia"):
        countries["Russia"] = [[(lon % 360, lat) for lon, lat in ring] for ring in russia]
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


def stencil(polygon: str, pins: Sequence[Sequence[float]], size: Point) -> Image.Image:
    """Mask a polygon of "longitude latitude, ..." on the zoomed map, letting its sides wander."""
    places = [(lon, lat) for lon, lat in numbers(polygon)]
    outline = [place for side in pairwise(places + places[:1]) for place in meander(*side)]
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).polygon([project(place, pins) for place in outline], 255)
    return mask


def draw_sheet(
    sheet: Sheet, countries: dict[str, list[Outline]], numbering: dict[str, int], size: Point
) -> Image.Image:
    """Draw one sheet's territories, zoomed."""
    image = Image.new("L", size)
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
        given = ImageChops.darker(stencil(text, pins, size), only(image, [numbering[giver]]))
        image.paste(numbering[taker], mask=given)
    for flood in sheet.floods:
        image.paste(0, mask=stencil(flood, pins, size))

    for step in range(round(sheet.fatten * ZOOM)):
        sea = only(image, [0])
        # Diagonals join in every other step, so that coasts swell round rather than square.
        for dx, dy in beside((0, 0)) + [(1, 1), (1, -1), (-1, 1), (-1, -1)] * (step % 2):
            moved = shifted(ImageChops.subtract(image, sea), dx, dy)
            image.paste(ImageChops.lighter(image, moved), mask=sea)
    for river in sheet.rivers:
        places = [(lon, lat) for lon, lat in numbers(river)]
        course = [place for reach in pairwise(places) for place in meander(*reach)]
        line = [project(place, pins) for place in course]
        for x, y in (spot for leg in pairwise(line) for spot in _along(*leg)):
            radius = RIVER_WIDTH * ZOOM / 2
            ImageDraw.Draw(image).ellipse((x - radius, y - radius, x + radius, y + radius), 0)
    return image


def _along(start: tuple[float, float], end: tuple[float, float]) -> Iterator[tuple[float, float]]:
    steps = math.ceil(math.dist(start, end)) or 1
    for step in range(steps + 1):
        yield (
            start[0] + (end[0] - start[0]) * step / steps,
            start[1] + (end[1] - start[1]) * step / steps,
        )


def shrink(zoomed: Image.Image, count: int) -> Image.Image:
    """Give each pixel to the territory that covers most of it, unless it is mostly sea."""
    regions = Image.new("L", (zoomed.width // ZOOM, zoomed.height // ZOOM))
    most = Image.new("L", regions.size)
    soften = ImageFilter.BoxBlur(ZOOM / 2)  # rounds off detail too fine to show
    for number in range(1, count + 1):
        cover = only(zoomed, [number]).filter(soften).reduce(ZOOM)
        regions.paste(number, mask=ImageChops.invert(only(ImageChops.subtract(cover, most), [0])))
        most = ImageChops.lighter(most, cover)
    sea = only(zoomed, [0]).filter(soften).reduce(ZOOM)
    regions.paste(0, mask=sea.point([255 * (value > 127) for value in range(256)]))
    return regions
