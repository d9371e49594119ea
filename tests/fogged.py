"""Games in fog, and twins of them that differ only in what one seat can't see."""

from random import Random

from enigma_risk.models.chance import Chance
from enigma_risk.models.risk import moves
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.mission import Mission
from enigma_risk.models.risk.named_games import BY_NAME
from enigma_risk.models.risk.players import COLOURS, PERSON, Player
from enigma_risk.models.risk.state import Phase
from enigma_risk.storage.boards import built_in
from tests.games import from_here, play_on

FOG = BY_NAME["Fog"].rules


def in_fog(seed=1, levels=(PERSON,) * 4, board="world-42", **options):
    players = [Player(each, each, level) for each, level in zip(COLOURS, levels, strict=False)]
    return Risk(built_in(board), FOG._replace(**options), players, Chance(seed))


def at_turn(game, seat, round_=2, seed=1):
    """The game, played at random until that seat's turn begins. None if it never does."""
    for state in play_on(game, Random(seed), 900):
        if state.round >= round_ and state.player == seat and not game.over:
            return game if game.turns[-1].position == game.length else None
    return None


def three_corners(levels=(PERSON,) * 3, turn=0, hands=((), (), ()), armies=None, **options):
    """Red has Australia and Iceland, Yellow the Americas and Africa, and Green the rest."""
    game = in_fog(levels=levels, **options)
    names = game.start.board.names
    owners = {n: 0 if n[0] == "U" or n == "E1" else 1 if n[0] in "ASF" else 2 for n in names}
    data = {"owners": owners, "armies": dict.fromkeys(names, 3) | (armies or {}), "turn": turn}
    return Risk(*game.start[:3], Chance(1), data | {"hands": [list(each) for each in hands]})


def twins(game, seat, random):
    """Two games that start where `game` stands, and differ in all that the seat can't see."""
    state, side = game.state, game.state.side(seat)
    hidden = [land for land in range(len(state.board)) if land not in state.sight(side)]
    owners, armies = list(state.owners), list(state.armies)
    for land, other in zip(hidden, random.sample(hidden, len(hidden)), strict=True):
        owners[land], armies[land] = state.owners[other], random.randint(1, 12)
    rivals = [n for n in state.rivals(seat) if n not in state.out]
    pool = [*state.pile, *state.traded, *(card for n in rivals for card in state.hands[n])]
    random.shuffle(pool)
    hands = [
        tuple(pool.pop() for _ in range(random.randint(0, 2) if pool else 0))
        if n in rivals
        else hand
        for n, hand in enumerate(state.hands)
    ]
    far = Mission(territories=len(state.board))
    other = state._replace(
        owners=tuple(owners),
        armies=tuple(armies),
        hands=tuple(hands),
        pile=tuple(pool),
        traded=(),
        missions=tuple(each if n == seat else far for n, each in enumerate(state.missions)),
        last_seen=tuple(
            tuple(each for each in there if each.side in side) for there in state.last_seen
        ),
    )
    pair = []
    for each in state, other:
        twin = game.again(Chance(game.chance.state))
        twin.state = each
        from_here(twin).turns.append(game.turns[-1]._replace(position=0))
        pair.append(twin)
    return pair


def hidden_move(state, seat, random):
    """A move of a rival's that touches nothing in the seat's sight, or None if one is forced."""
    names, sight = state.board.names, state.sight(state.side(seat))
    own = [land for land in state.lands(state.player) if land not in sight]
    if state.phase is Phase.PLACE and own:
        return moves.Place(names[random.choice(own)], random.randint(1, state.reserve))
    if state.phase is Phase.MOVE_IN:
        return moves.Occupy(state.armies[state.battle.target])
    if state.phase is Phase.FORTIFY:
        ways = [(a, b) for a in own for b in state.reach(a) if b not in sight]
        if ways and random.random() < 0.5:
            return moves.Shift(*(names[land] for land in random.choice(ways)), 1)
        return moves.Done()
    if state.phase in (Phase.ATTACK, Phase.AGAIN):
        fronts = [
            (a, b)
            for a in filter(state.can_attack_from, own)
            for b in state.enemies(a)
            if b not in sight and state.owners.count(state.owners[b]) > 1
        ]
        if fronts and random.random() < 0.85:
            kind = random.choice([moves.Attack, moves.Blitz])
            return kind(*(names[land] for land in random.choice(fronts)))
        return moves.Count()
    return moves.Draw() if state.phase is Phase.DRAW else None


def hidden_round(game, seat, random):
    """Play the rivals' turns out of the seat's sight. Returns whether its side's turn has come."""
    while not game.over and game.state.player not in game.state.side(seat):
        if not (move := hidden_move(game.state, seat, random)):
            return False
        game.play(move)
    return not game.over
