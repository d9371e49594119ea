"""The words of the story and of Rosetta's remarks, which are in `resources/enigma/`."""

import json
from functools import cache
from typing import Any

from ...assets import RESOURCES


@cache
def script(name: str) -> dict[str, Any]:
    return dict(json.loads((RESOURCES / "enigma" / f"{name}.json").read_text(encoding="utf-8")))
