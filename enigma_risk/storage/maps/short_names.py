"""The two characters by which a territory is typed."""

import unicodedata
from collections.abc import Sequence

from ...models.risk.board import Board

# No letter that could be read as a digit is used: not B, D, G, I, O, Q, S or Z.
_LETTERS = "ACEFHJKLMNPRTUVWXY"
_DIGITS = "1234567890"
# None of these is second in NO, ALL, BLITZ or a command of four letters, such as DONE or UNDO.
# So no name, and no pair of names, can spell a command.
_CONSONANTS = "CFHJKMPRTVWY"


def letters(titles: Sequence[str]) -> list[str]:
    """A letter for each continent, from its title if one is free. The 19th gets none."""
    wishes = [_wishes(title) for title in titles]
    chosen = [""] * len(titles)
    for reach in 1, None:  # everyone's initial comes before anyone's second choice
        for number, wish in enumerate(wishes):
            free = (letter for letter in wish[:reach] if letter not in chosen)
            chosen[number] = chosen[number] or next(free, "")
    return chosen


def names(letters: Sequence[str], continents: Sequence[int]) -> list[str]:
    """A name for each territory, given its continent: its letter if any is left, or a spare."""
    own = [iter([each + c for c in _DIGITS + _CONSONANTS] if each else []) for each in letters]
    chosen = [next(own[continent], "") for continent in continents]
    unclaimed_first = sorted(_LETTERS, key=letters.__contains__)
    pairs = (a + b for ends in (_DIGITS, _CONSONANTS) for a in unclaimed_first for b in ends)
    spare = (name for name in pairs if name not in chosen)
    for land in sorted(range(len(chosen)), key=continents.__getitem__):
        chosen[land] = chosen[land] or next(spare)
    return chosen


def coded(board: Board) -> Board:
    """A map with today's names, whatever it had."""
    chosen = letters([continent.title for continent in board.continents])
    codes = names(chosen, [land.continent for land in board.territories])
    territories = [land._replace(name=codes[n]) for n, land in enumerate(board.territories)]
    continents = [
        continent._replace(name=letter or codes[continent.members[0]])
        for continent, letter in zip(board.continents, chosen, strict=True)
    ]
    return Board(
        "", board.title, territories, continents, board.plan, board.missions, board.picture
    )


def _wishes(title: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", title).upper()
    initials = "".join(word[0] for word in plain.split())
    return [c for c in initials + plain + _LETTERS if c in _LETTERS]
