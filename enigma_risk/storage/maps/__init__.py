"""Maps made for Conquest and Domination. `docs/maps.md` describes how we read them."""

from .folder import add, listing
from .reader import Map, read

__all__ = ["Map", "add", "listing", "read"]
