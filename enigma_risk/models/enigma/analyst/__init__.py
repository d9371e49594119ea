"""Rosetta's analyst. It reasons from what the player can see, and is never given the code."""

from .advice import Assessment, Hint, assess, hint
from .clues import Clues, remaining
from .objections import contradiction, objection

__all__ = [
    "Assessment",
    "Clues",
    "Hint",
    "assess",
    "contradiction",
    "hint",
    "objection",
    "remaining",
]
