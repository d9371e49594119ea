"""How a board is described. Places are (longitude, latitude); pixels are (x, y)."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from enigma_risk.views.scene import Point

Place = tuple[float, float]
Routes = Mapping[tuple[str, str], list[list[int]]]


@dataclass(frozen=True)
class Sheet:
    """A sheet is a piece of the world, stretched until each pinned place is on its pixel.

    Islands have sheets of their own, so that they can be enlarged and moved out to sea.
    """

    countries: dict[str, str]  # territory -> the atlas's names, separated by commas
    pins: str  # "longitude latitude x y", separated by commas
    # Only outlines whose middle is inside this west, south, east and north are drawn.
    window: tuple[float, float, float, float] = (-180, -90, 200, 90)
    # "FROM TO longitude latitude, ...": FROM's land inside the polygon goes to TO.
    cuts: tuple[str, ...] = ()
    floods: tuple[str, ...] = ()  # polygons that become water: lakes, and islands in the way
    fatten: float = 0  # pixels added to every coast
    rivers: tuple[str, ...] = ()  # lines of "longitude latitude, ..." that no army can cross


@dataclass(frozen=True)
class BoardPlan:
    """A plan says how to draw a board. Its borders come from the board's own .json."""

    sheets: tuple[Sheet, ...]
    # Lines of x, y, x, y... that start and end inland. With no lines, the shortest is found.
    routes: Routes = field(default_factory=dict)
    size: Point = 532, 277  # beside the sidebar
    atlas: str = "countries"  # or "states"
    shortest_edge: int = 0  # pixels; any border on land that is shorter is widened


def straight(pairs: str) -> Routes:
    """Routes for the generator to find, from "A1 B2, ..."."""
    return {(one, other): [] for one, other in map(str.split, pairs.split(","))}
