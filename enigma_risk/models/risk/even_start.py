"""The armies that make up for moving later. Check a change with the ways_to_play benchmark."""

from .rules import Rules

# For each territory of the board. The more rivals, the less a first strike is worth.
_BY_PLAYERS = {2: 0.14, 3: 0.025}
_AMONG_MORE = 0.01
# A neutral army blunts the first strike, but less and less on larger boards.
_WITH_NEUTRAL, _NEUTRAL_FROM, _LEAST_WITH_NEUTRAL = 0.1, 20, 2


def extra_armies(rules: Rules, players: int, territories: int) -> list[int]:
    """By place in the order of play."""
    each = _BY_PLAYERS.get(players, _AMONG_MORE) * territories
    if rules.has_neutral:
        each = max(_LEAST_WITH_NEUTRAL, _WITH_NEUTRAL * (territories - _NEUTRAL_FROM))
    return [round(each * place) for place in range(players)]
