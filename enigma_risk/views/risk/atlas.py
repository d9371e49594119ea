"""The charts of a player's map, one for each zoom."""

from PIL import Image, ImageDraw

from ...models.risk.board import Board, Plan
from ..scene import Point
from . import layout
from .chart import Chart, label_box


class Atlas(list[Chart]):
    def __init__(self, board: Board, plan: Plan, view: Point) -> None:
        right, bottom = (max(axis) + 20 for axis in zip(*plan.points, strict=True))
        places = [(x * view[0] / right, y * view[1] / bottom) for x, y in plan.points]
        most = layout.zoom_for(places)
        size = round(view[0] * most), round(view[1] * most)
        points = layout.spread([(x * most, y * most) for x, y in places], size)
        continents = {land.name: str(land.continent) for land in board.territories}
        for zoom in sorted({1, most}):
            regions = Image.new("L", (round(view[0] * zoom), round(view[1] * zoom)))
            spots = [(int(x * zoom / most), int(y * zoom / most)) for x, y in points]
            for land, spot in enumerate(spots):
                ImageDraw.Draw(regions).ellipse(label_box(spot).inset(-4).edges, land + 1)
            boxes = dict(zip(board.names, layout.label_boxes(spots, regions.size), strict=True))
            self.append(Chart(regions, continents, boxes, []))
