"""Why something was refused. Each message is written for the player."""


class Refusal(Exception):
    """A refusal means that nothing has changed, and its message says why."""


class Malformed(Refusal):
    """Text or data that means nothing."""


class TooNew(Malformed):
    """Data that a later release may have written, and so is no damage."""


class Illegal(Refusal):
    """A move that means something, but that the rules forbid now."""


def quoted(text: object, limit: int = 24) -> str:
    """Foreign text, made short and printable enough for a message."""
    shown = "".join(c if c.isprintable() else "?" for c in str(text)[: limit + 1])
    return f'"{shown}"' if len(shown) <= limit else f'"{shown[:limit]}…"'
