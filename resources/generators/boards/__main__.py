"""Draw the built-in boards: a .png and a .chart.json in resources/boards/ for each.

Made with Natural Earth (naturalearthdata.com) and, for the states, the US Census Bureau's
boundary files. Both are in the public domain. Two npm packages have them as TopoJSON:

    npm pack world-atlas@2.0.2 us-atlas@3.0.1
    tar xf world-atlas-2.0.2.tgz && tar xf us-atlas-3.0.1.tgz
    python -m resources.generators.boards package [BOARD...]
"""

import argparse
import colorsys
import json
from pathlib import Path

from PIL import Image

from enigma_risk.assets import RESOURCES
from enigma_risk.models.risk.board import Board
from enigma_risk.storage.boards import built_in
from enigma_risk.views.risk.charts.chart import trace
from enigma_risk.views.risk.charts.masks import only
from enigma_risk.views.scene import Point
from resources.generators.boards import marks, outlines, pixels
from resources.generators.boards.plan import BoardPlan, Routes
from resources.generators.boards.plans import africa, britain, europe, usa, world

PLANS = {
    "world-40": world.WORLD_40,
    "world-42": world.WORLD_42,
    "britain": britain.PLAN,
    "africa": africa.PLAN,
    "europe": europe.PLAN,
    "usa": usa.PLAN,
}
ATLASES = {"countries": "countries-50m.json", "states": "states-10m.json"}


def palette(count: int) -> list[int]:
    """Choose a sea blue and then colours that a person with a paint program can tell apart."""
    colours = [0, 0, 170]
    for number in range(count):
        rgb = colorsys.hsv_to_rgb(number * 0.382 % 1, 0.4 + number % 3 * 0.25, 1 - number % 2 / 5)
        colours += [round(255 * part) for part in rgb]
    return colours


def chart_text(labels: dict[str, Point], routes: Routes) -> str:
    """Write the labels and routes as JSON, one entry a line."""
    label_lines = ",\n".join(f'    "{name}": {json.dumps(spot)}' for name, spot in labels.items())
    route_lines = ",\n".join(
        "    " + json.dumps({"between": pair, "lines": lines}) for pair, lines in routes.items()
    )
    return f'{{\n  "labels": {{\n{label_lines}\n  }},\n  "routes": [\n{route_lines}\n  ]\n}}\n'


def draw_land(plan: BoardPlan, numbering: dict[str, int], atlases: Path) -> pixels.Grid:
    atlas = outlines.read_atlas(atlases / ATLASES[plan.atlas], plan.atlas)
    width, height = plan.size
    zoomed = Image.new("L", (width * outlines.ZOOM, height * outlines.ZOOM))
    for sheet in plan.sheets:
        drawn = outlines.draw_sheet(sheet, atlas, numbering, zoomed.size)
        zoomed.paste(drawn, mask=only(zoomed, [0]))
    numbers = outlines.shrink(zoomed, len(numbering)).tobytes()
    grid = {(spot % width, spot // width): number for spot, number in enumerate(numbers)}
    pixels.tidy(grid)
    return grid


def widen_borders(grid: pixels.Grid, board: Board, plan: BoardPlan) -> None:
    by_sea = {frozenset(map(board.find, pair)) for pair in plan.routes}
    for land, neighbours in enumerate(board.neighbours):
        for other in neighbours:
            if land < other and {land, other} not in by_sea:
                pixels.widen(grid, (land + 1, other + 1), plan.shortest_edge)
    pixels.tidy(grid)


def lay_routes(grid: pixels.Grid, numbering: dict[str, int], plan: BoardPlan) -> Routes:
    routes, taken = {}, set[Point]()
    for (one, other), lines in plan.routes.items():
        routes[one, other] = [marks.trim(line, grid) for line in lines] or [
            marks.shortest_route(grid, (numbering[one], numbering[other]), taken)
        ]
        taken.update(*map(trace, routes[one, other]))
    return routes


def draw_board(name: str, atlases: Path) -> None:
    plan, board = PLANS[name], built_in(name)
    numbering = {territory: number for number, territory in enumerate(board.names, 1)}
    grid = draw_land(plan, numbering, atlases)
    if plan.shortest_edge:
        widen_borders(grid, board, plan)
    regions = Image.frombytes("L", plan.size, bytes(grid.values()))
    routes = lay_routes(grid, numbering, plan)
    lines = [line for each in routes.values() for line in each]
    text = chart_text(marks.place_labels(regions, numbering, lines), routes)
    (RESOURCES / "boards" / f"{name}.chart.json").write_text(text, encoding="utf-8")
    regions.putpalette(palette(len(numbering)))
    regions.save(RESOURCES / "boards" / f"{name}.png", optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the built-in boards.")
    parser.add_argument(
        "atlases", type=Path, help=f"the folder of {' and '.join(ATLASES.values())}"
    )
    parser.add_argument("boards", nargs="*", help=f"any of {', '.join(PLANS)} (default: all)")
    options = parser.parse_args()
    if unknown := [name for name in options.boards if name not in PLANS]:
        parser.error(f"there is no board called {unknown[0]}")
    for name in options.boards or PLANS:
        draw_board(name, options.atlases)


if __name__ == "__main__":
    main()
