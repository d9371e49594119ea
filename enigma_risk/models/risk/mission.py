"""A mission, and the word that stands for it in a save."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import Malformed, quoted


class Mission(NamedTuple):
    """What one player must do to win. Unless `either`, all that it names must be held at once.

    One with a `rival` asks only that they be put out. The rest of it applies instead if they
    are the player, or if someone else puts them out.
    """

    continents: tuple[int, ...] = ()
    others: int = 0  # further continents, of the player's choice
    territories: int = 0  # any so many
    armies: int = 1  # on each of those territories
    rival: int | None = None  # a seat, counted from 0
    either: bool = False  # whether its continents are enough alone, and so are its territories

    def word(self, names: Sequence[str]) -> str:
        """Such as `E+S+*`, `18x2`, `E|18x2` or `out3+24x1`, given the continents' names."""
        parts = [] if self.rival is None else [f"out{self.rival + 1}"]
        parts += [names[continent] for continent in self.continents] + ["*"] * self.others
        count = [f"{self.territories}x{self.armies}"] * bool(self.territories)
        return "|".join(["+".join(parts), *count]) if self.either else "+".join(parts + count)

    @classmethod
    def from_word(cls, word: str, names: Sequence[str]) -> Mission:
        mission, parts = cls(either="|" in word), re.split("[+|]", word)
        for part in parts[: len(names) + 2]:
            if part in names and names.index(part) not in mission.continents:
                mission = mission._replace(continents=(*mission.continents, names.index(part)))
            elif part == "*":
                mission = mission._replace(others=mission.others + 1)
            elif found := re.fullmatch("([1-9][0-9]{0,2})x([1-9][0-9]{0,3})", part):
                mission = mission._replace(territories=int(found[1]), armies=int(found[2]))
            elif re.fullmatch("out[1-9]", part):
                mission = mission._replace(rival=int(part[-1]) - 1)
        wanted = len(mission.continents) + mission.others
        one_sided = mission.either and not wanted
        if not word or wanted > len(names) or one_sided or mission.word(names) != word:
            raise Malformed(f"{quoted(word)} is not a mission on this board.")
        return mission
