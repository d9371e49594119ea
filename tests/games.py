"""Games to test with: set positions, and random legal play."""

from itertools import product
from pathlib import Path
from random import Random

from enigma_risk.models.chance import Chance
from enigma_risk.models.enigma import moves as enigma
from enigma_risk.models.enigma import state as machine
from enigma_risk.models.enigma.code import COLOURS as LIGHTS
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.game import Game
from enigma_risk.models.risk import attacks, cards, trades
from enigma_risk.models.risk import moves as risk
from enigma_risk.models.risk.client import Client
from enigma_risk.models.risk.game import Risk
from enigma_risk.models.risk.players import COLOURS, Player
from enigma_risk.models.risk.referee import Referee
from enigma_risk.models.risk.rules import Rules
from enigma_risk.models.risk.state import NOBODY, Phase
from enigma_risk.storage import saves
from enigma_risk.storage.boards import built_in


def new_enigma(seed=1, wrenches=True):
    return Enigma(machine.State(wrenches), Chance(seed))


def new_risk(seed=1, seats=2, board="world-40", **rules):
    players = [Player(colour, colour) for colour in COLOURS[:seats]]
    return Risk(built_in(board), Rules(**rules), players, Chance(seed))


def fault(name):
    """A saved game in which a fault once showed."""
    return saves.restore(Path(__file__).parent / "faults" / f"{name}.ersave")


def client(game):
    """A game of Risk as the screen that holds every seat knows it."""
    return Client(Referee(game))


def from_here(game):
    """The game, as if it had started in its present position."""
    Game.__init__(game, game.state, game.chance)
    return game


def position(lands, seats=2, rest=(1, 1), phase=Phase.ATTACK, **rules):
    """A game in Red's turn. `lands` gives (owner, armies) by name; all others have `rest`."""
    game = new_risk(seats=seats, **rules)
    owners, armies = zip(*(lands.get(name, rest) for name in game.state.board.names), strict=True)
    game.state = game.state._replace(owners=owners, armies=armies, phase=phase, round=1)
    return game


def dealt(game, *hands):
    """The game, with these cards taken from the pile: a string of names for each seat."""
    state = game.state
    held = [tuple(cards.find(state.board, name) for name in hand.split()) for hand in hands]
    pile = tuple(card for card in state.pile if not any(card in hand for hand in held))
    game.state = state._replace(hands=(*held, *state.hands[len(held) :]), pile=pile)
    return game


def with_generals(game, generals, level="normal"):
    """The game, with computers in these seats: a general's key for each."""
    players = [
        each._replace(level=level, general=generals[seat]) if seat in generals else each
        for seat, each in enumerate(game.state.players)
    ]
    game.state = game.state._replace(players=tuple(players))
    return game


def armies_on(game, name):
    return game.state.armies[game.state.board.find(name)]


def guess(game, colours):
    for colour in colours:
        game.play(enigma.Light(colour))
    game.play(enigma.Lever())


def lose(driver):
    """Use up Enigma's rows by key, with wrong guesses of which none is a repeat."""
    game = driver.game
    for colours in product(LIGHTS, repeat=game.state.lights):
        if game.over:
            return
        if "".join(colours) != game.state.code:
            driver.press(*colours, " ")


def enigma_move(state, random):
    """A legal move, which breaks the code often enough to get through the campaign."""
    if state.phase is not machine.Phase.GUESSING:
        return enigma.Screen()
    place, luck = len(state.guess), random.random()
    if luck < 0.01:
        return enigma.Wrenches("off" if state.wrenches else "on")
    if state.ticks and luck < 0.3:
        return enigma.Tick()
    if place and luck < 0.05:
        return enigma.Back()
    if place == state.lights:
        return enigma.Lever()
    if state.cards and state.marks[place] == machine.UNKNOWN and luck > 0.98:
        return enigma.Card()
    sharp = random.random() < len(state.rows) / 8
    return enigma.Light(state.code[place] if sharp else random.choice(LIGHTS))


def risk_move(state, random, aggression=0.9, blitzes=0.2):
    """A legal move, found without asking the rules, so that each checks the other."""
    names, armies = state.board.names, state.armies
    own = state.lands(state.player)
    if state.phase is Phase.DEAL:
        return risk.Deal()
    if state.phase is Phase.CLAIM:
        return risk.Claim(names[random.choice(state.lands(NOBODY))])
    if state.phase is Phase.CAPITAL:
        return risk.Capital(names[random.choice(own)])
    if state.phase is Phase.DRAW:
        return trades.Draw()
    if state.phase is Phase.TRADE or (
        cards.may_trade(state) and cards.best_set(state) and random.random() < 0.1
    ):
        return trades.Trade.best(state)
    if state.phase is Phase.FORTIFY:
        source = random.choice(own)
        if reach := state.reach(source):
            return risk.Shift(names[source], names[random.choice(reach)], 1)
        return risk.Done()
    if state.phase in (Phase.DEPLOY, Phase.PLACE):
        roomy = [land for land in own if armies[land] < 9999]
        land = random.choice([land for land in roomy if state.enemies(land)] or roomy)
        return risk.Place(names[land], random.randint(1, min(state.reserve, 9999 - armies[land])))
    if state.phase is Phase.ARRANGE:
        source, target = random.choice(own), random.choice(own)
        if source != target and armies[source] > 1:
            return risk.Shift(names[source], names[target], random.randint(1, armies[source] - 1))
        return risk.Done()
    if state.phase is Phase.MOVE_IN:
        most = armies[state.battle.source] + armies[state.battle.target] - 1
        return attacks.Occupy(
            random.choice([most, random.randint(armies[state.battle.target], most)])
        )
    if state.phase is Phase.AGAIN and random.random() < 0.1:
        return attacks.Stop()
    fronts = [(a, b) for a in own if armies[a] > 1 for b in state.enemies(a)]
    if fronts and random.random() < aggression:
        source, target = max(fronts, key=lambda f: armies[f[0]] * random.random() / armies[f[1]])
        return (attacks.Blitz if random.random() < blitzes else attacks.Attack)(
            names[source], names[target]
        )
    return risk.Count()


def play_on(game, random, moves):
    """Make up to `moves` random moves, yielding after each."""
    choose = enigma_move if game.name == "enigma" else risk_move
    for _ in range(moves):
        if game.over:
            return
        game.play(choose(game.state, random))
        yield game.state


def played(game, random, moves):
    for _ in play_on(game, random, moves):
        pass
    return game


def endless_enigma(moves):
    """At eight lights, ending in two moves that can be repeated for ever."""
    game = new_enigma()
    for screen in range(15):
        code = "R" * (3 + screen // 3)
        game.replay([f"screen {code}", *["light R"] * len(code), "lever"])
    game.replay(["screen LRGYDPOO", *["light R", "back"] * (moves // 2)])
    return game


def endless_risk(moves):
    """While re-arranging, ending in two moves that can be repeated for ever."""
    game = new_risk(seats=4, reinforcements="territories")
    for state in play_on(game, Random(1), 1000):
        if state.phase is Phase.ARRANGE:
            break
    own = sorted(state.lands(state.player), key=state.armies.__getitem__)
    low, high = (state.board.names[land] for land in (own[0], own[-1]))
    game.replay([f"shift {high} {low} 1", f"shift {low} {high} 1"] * (moves // 2))
    return game


def grid_map(path, side):
    """A Conquest map of side x side territories, with no picture."""
    lines = ["[Map]", "[Continents]", *(f"Band {y}=2" for y in range(side)), "[Territories]"]
    for y in range(side):
        for x in range(side):
            near = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
            others = [f"t{a}-{b}" for a, b in near if 0 <= a < side and 0 <= b < side]
            lines.append(
                ",".join([f"t{x}-{y}", str(20 + 40 * x), str(20 + 40 * y), f"Band {y}", *others])
            )
    path.write_text("\n".join(lines))
    return path
