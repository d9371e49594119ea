"""Where every level claims a territory, and where it puts its capital."""

from ..moves import Capital, Claim
from ..state import NOBODY, Phase, State
from .advice import Advice, attack_sources
from .position import geography

_BLOCKING = 0.8  # what it is worth to spoil a rival's continent, beside gaining it
_ANY_CONTINENT = 0.5  # what is added to each bonus
_HALVING_GATES = 4  # the ways in that halve a continent's worth
_TAKEN = 2  # how many free territories a rival's counts as
_OWN_FOCUS, _BLOCKING_FOCUS = 1.5, 2  # how steeply worth falls with what is lacking
_LEFT_TO_ALLY = 1e-6  # what remains of the worth of a continent in which an ally leads
_FRIEND, _FOE = 0.5, -0.3  # what an army next door adds to a capital's safety


def advise(state: State) -> Advice | None:
    """None, unless the move is a claim or a capital."""
    if state.phase is Phase.CLAIM:
        return _claim(state)
    return _capital(state) if state.phase is Phase.CAPITAL else None


def _claim(state: State) -> Advice:
    """In the continent that is best for what it lacks, unless a rival is about to have one."""
    board, us, options = state.board, state.player, []
    for seat, land in state.marks:
        if seat != us and state.owners[land] == NOBODY:
            return Advice(Claim(board.names[land]), f"Claims {state.players[seat].name}'s mark")
    for continent, gates in zip(board.continents, geography(board).gates, strict=True):
        owners = [state.owners[land] for land in continent.members]
        if not (free := owners.count(NOBODY)):
            continue
        worth = (continent.bonus + _ANY_CONTINENT) / (_HALVING_GATES + len(gates))
        taken = len(owners) - free - owners.count(us)
        aims = [(worth / (free + _TAKEN * taken) ** _OWN_FOCUS, f"Works towards {continent.title}")]
        if max(map(owners.count, state.allies(us)), default=0) > owners.count(us):
            aims = [(_LEFT_TO_ALLY * aims[0][0], "Nothing else is left to claim")]
        rivals = set(owners) - {NOBODY}
        if len(rivals) == 1 and (rival := rivals.pop()) in state.rivals(us):
            reason = f"Keeps {state.players[rival].name} from {continent.title}"
            aims.append((_BLOCKING * worth / free**_BLOCKING_FOCUS, reason))
        land = max(
            (land for land in continent.members if state.owners[land] == NOBODY),
            key=lambda land: sum(state.owners[n] == us for n in board.neighbours[land]),
        )
        options.append((max(aims), land))
    (_, reason), land = max(options)
    return Advice(Claim(board.names[land]), reason)


def _capital(state: State) -> Advice:
    """Where the player is strong, and there are few ways in."""
    sources, armies = attack_sources(state.board), state.armies
    side = state.side(state.player)

    def safety(land: int) -> float:
        around = sum(
            armies[n] * (_FRIEND if state.owners[n] in side else _FOE) for n in sources[land]
        )
        return armies[land] + around - len(sources[land])

    land = max(state.lands(state.player), key=safety)
    return Advice(Capital(state.board.names[land]), "It is the hardest to take")
