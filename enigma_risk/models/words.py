"""English for messages."""

from collections.abc import Sequence


def counted(number: int, thing: str) -> str:
    """`1 army`, `2 armies`, `3 rows`."""
    if number != 1:
        thing = f"{thing[:-1]}ies" if thing.endswith("y") else f"{thing}s"
    return f"{number:,} {thing}"


def sentence(cause: object) -> str:
    text = str(cause).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."


def listed(things: Sequence[str]) -> str:
    """`1, 2 and 4`."""
    return " and ".join(filter(None, [", ".join(things[:-1]), *things[-1:]]))
