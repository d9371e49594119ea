"""Maps made for Conquest and Domination. `docs/maps.md` describes how we read them."""

from .folder import add, listing
from .reader import Map, is_map, read

__all__ = ["Map", "add", "is_map", "listing", "read"]
