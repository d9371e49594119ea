"""Maps made for Conquest and Domination. `docs/boards.md` describes how we read them."""

from .folder import add, listing
from .reader import Map, is_map, read
from .sources import SUFFIXES

__all__ = ["SUFFIXES", "Map", "add", "is_map", "listing", "read"]
