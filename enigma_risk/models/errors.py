"""Why something was refused. Each message is written for the player."""


class Refusal(Exception):
    """Nothing has changed, and the message says why."""


class Malformed(Refusal):
    """Text or data that means nothing."""


class Illegal(Refusal):
    """A move that means something, but that the rules forbid now."""


def quoted(text: object, limit: int = 24) -> str:
    """Foreign text, made short and printable enough for a message."""
    shown = "".join(c if c.isprintable() else "?" for c in str(text)[: limit + 1])
    return f'"{shown}"' if len(shown) <= limit else f'"{shown[:limit]}…"'
