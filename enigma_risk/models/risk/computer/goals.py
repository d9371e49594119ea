"""What the victory in force adds to the worth of territories, for the planner."""

from ..aim import HERO
from ..rules import MOST_ARMIES
from . import aims, tempers, victories
from .position import Position, mask
from .weights import Weights

_ROOM = 0.05  # the worth of room for an army that will soon be bred
_CALL = 3.0  # the worth of a territory in the last round, in average garrisons
_FADE = 0.35  # what is left of that for each round still to be played
_LEADER = 1.6  # and how many times as much one of the leader's is worth
_EARLY_ROUNDS = 8  # in which armies stand piled up from the deployment, and not from a stand-off
_MOST_URGENT = 1.5  # how many times its price the weakest rival's territory comes to be worth
_OVERFLOW = 2  # how many times its armies a player who breeds them wants room for
_INCOME_SOON = 2  # the turns of income that count as strength already
_MORE_STEPS = 2  # over which a victory's prize is spread, beyond those that it needs
_CAPITAL_SHARE = 0.5  # of that prize, for a capital
_INCOME_AT_STAKE = 5  # turns
# Shares of the player's armies and that income:
_VICTORY = 0.9  # all that is still needed, when it is within reach
_CAPITAL = 0.12
_DUTY = 1.0  # what a scenario says must be kept
_DEFEAT = 0.8  # stopping a rival who is sure to win

# Shares of what a conquest for a scenario's aim costs, that it is worth: always, and at the end.
_IN_TIME, _HASTE = 0.5, 2.5
_NAMED = 1.5  # how many times its usual worth a mission's continent has
# The conquests that end a danger, if the rival needs any so many territories, or named ones.
_AGAINST_A_NUMBER, _AGAINST_NAMED = 8, 2


class Goals:
    """What the player on the move wants beyond power, counted in armies."""

    def __init__(self, position: Position, weights: Weights) -> None:
        self.position = at = position
        self.prizes = [0.0] * len(at.owners)  # for taking each territory
        self.reasons: dict[int, tuple[float, str]] = {}  # the largest part of each prize, and why
        self.stakes: dict[int, float] = {}  # lost with a territory
        self.continents = [1.0] * len(at.holders)  # how many times its usual worth
        self.needs = (aims.next_needs if at.state.aim else victories.own_needs)(at.state)
        self._take = mask(self.needs.take if self.needs else ())
        income = 0 if at.state.rules.breeding else _INCOME_AT_STAKE * at.income[at.us]
        self._scale = at.strength[at.us] + at.pool + income
        self._others = [land for land, owner in enumerate(at.owners) if owner != at.us]
        self._make_room()
        self._await_call()
        self._close_in(weights)
        self._pursue()
        self._follow_aim()
        self._thwart()
        temper = tempers.temper(at.state)
        self._offer(list(tempers.wanted(at.state)), temper.price, temper.reason)

    def _offer(self, lands: list[int], prize: float, reason: str) -> None:
        for land in lands:
            self.prizes[land] += prize
            self.reasons[land] = max(self.reasons.get(land, (0.0, "")), (prize, reason))

    def _make_room(self) -> None:
        """Armies that have no room are forfeited."""
        at = self.position
        surplus = _OVERFLOW * (at.strength[at.us] + at.pool) - MOST_ARMIES * at.lands[at.us]
        if at.state.rules.breeding and surplus > 0:
            self._offer(
                self._others, _ROOM * min(surplus, MOST_ARMIES), "Makes room for its armies"
            )

    def _await_call(self) -> None:
        """Territories will decide; but one taken early is only taken back."""
        at, state = self.position, self.position.state
        if state.last_round:
            garrison = (sum(at.strength) + at.pool) / len(at.owners)
            prize = _CALL * garrison * _FADE ** (state.last_round - state.round)
            leader = max(at.rivals, key=at.lands.__getitem__)
            reason = "Gains ground before the game is called"
            self._offer(self._others, prize, reason)
            self._offer(state.lands(leader), (_LEADER - 1) * prize, reason)

    def _close_in(self, weights: Weights) -> None:
        """Equals who only hold back the leader play for ever, so in time the weakest must go.

        That costs armies, so it is left to whoever has the most, and waits while the rivals are
        spending theirs on each other.
        """
        at, state = self.position, self.position.state
        if state.round <= _EARLY_ROUNDS or len(at.rivals) < 2 or state.rules.breeding or self.needs:
            return
        piled = sum(at.strength[seat] for seat in at.rivals) / at.earnings(at.rivals)
        late = (state.round + weights.piled * piled - weights.late) / weights.later
        weakest = min(
            (at.us, *at.rivals), key=lambda seat: at.strength[seat] + _INCOME_SOON * at.income[seat]
        )
        leads = at.strength[at.us] + at.pool >= max(at.strength[seat] for seat in at.rivals)
        if late > 0 and leads and weakest != at.us:
            reason = f"Closes in on {state.players[weakest].name}"
            for land in state.lands(weakest):
                price = weights.weak_land + weights.weak_army * at.armies[land]
                self._offer([land], min(late, _MOST_URGENT) * price, reason)

    def _pursue(self) -> None:
        at, state, needs = self.position, self.position.state, self.needs
        if not needs:
            return
        force = at.strength[at.us] - at.lands[at.us] + at.pool + _INCOME_SOON * at.income[at.us]
        nearness = force / (force + victories.cost(state, needs) + 1)
        prize = _VICTORY * self._scale * nearness**2 / (needs.steps + _MORE_STEPS)
        wanted = list(needs.take) or self._others
        if state.rules.has_capitals:
            prize = max(_CAPITAL_SHARE * prize, _CAPITAL * self._scale)
            self.stakes = dict.fromkeys(state.capitals, prize)
        self._offer(wanted, prize, victories.aim(state))
        named = mask(needs.take + needs.keep)
        for number, members in enumerate(at.map.member_masks):
            if state.rules.has_missions and needs.keep and not members & ~named:
                self.continents[number] = _NAMED

    def _follow_aim(self) -> None:
        """Nothing else wins a scenario, so whoever stands in its way must be fought in time."""
        at, state = self.position, self.position.state
        if not (aim := state.aim):
            return
        self.stakes = dict.fromkeys(aims.strongholds(state), _CAPITAL * self._scale)
        if at.us not in state.side(HERO):
            return
        left = aim.rounds - state.round
        if left or not self.needs:
            self.stakes |= dict.fromkeys(aim.keep, _DUTY * self._scale)
        if not (wanted := aims.with_the_way(state)):
            return
        for land in wanted.take or self._others:
            price = at.losses[land] + 1 if wanted.take else 1
            self._offer([land], price * (_IN_TIME + _HASTE / (left + 1)), victories.aim(state))

    def _thwart(self) -> None:
        at, state = self.position, self.position.state
        for danger in victories.dangers(state):
            worth, lands = _DEFEAT * self._scale * danger.chance, danger.remedies(state)
            enough = _AGAINST_A_NUMBER if danger.needs.more else _AGAINST_NAMED
            self._offer(lands, worth / enough, victories.thwarting(state, danger.rival))
            ours = [land for land in danger.needs.take if at.owners[land] == at.us]
            if ours:
                last = max(ours, key=at.armies.__getitem__)
                self.stakes[last] = self.stakes.get(last, 0.0) + worth

    def achieved(self, mine: int, armies: list[int]) -> bool:
        """Whether holding `mine`, with these armies, would win at once."""
        needs, at = self.needs, self.position
        if not needs or self._take & ~mine or not at.state.round:
            return False
        gained = sum(
            (mine >> land & 1 and armies[land] >= needs.armies)
            - (at.owners[land] == at.us and at.state.armies[land] >= needs.armies)
            for land in (range(len(armies)) if needs.more else ())
        )
        return gained >= needs.more
