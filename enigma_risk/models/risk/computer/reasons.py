"""Why the planner makes a move: the chief thing that its plan does with the armies concerned."""

from .advice import finishing
from .aims import guarding
from .evaluation import Evaluation
from .plans import Plan
from .position import mask


def purpose(evaluation: Evaluation, plan: Plan, land: int) -> str:
    """What the plan means to do with the armies on `land`."""
    at, state, power = evaluation.position, evaluation.position.state, evaluation.power
    taken = next((chain[1:] for chain in plan.chains if chain[0] == land), None)
    if not taken:
        return _waiting(evaluation, plan, land)
    if plan.aim:
        return plan.aim
    mine = at.mine | mask(each for chain in plan.chains for each in chain)
    for rival in {at.owners[each] for each in taken} & set(at.rivals):
        if not mask(state.lands(rival)) & ~mine:
            return finishing(state, rival)
    aims = []
    for number in {at.map.continent_of[each] for each in taken}:
        title, holder = state.board.continents[number].title, at.holders[number]
        worth = power.continent_worths[number]
        if not at.map.member_masks[number] & ~mine:
            aims.append((worth, f"Goes for all of {title}"))
        elif holder in at.rivals:
            name = state.players[holder].name
            aims.append((worth * power.harm[holder], f"Breaks {name}'s hold on {title}"))
    aims += [evaluation.goals.reasons[n] for n in taken if evaluation.goals.prizes[n] > 1]
    if aims and max(aims)[0] > 0:
        return max(aims)[1]
    if evaluation.first_conquest and state.round and not state.closing:
        return "Earns a card"
    rival = at.owners[taken[0]]
    if power.harm[rival] > at.price:
        return f"Wears {state.players[rival].name} down"
    return f"Gains ground in {state.board.continents[at.map.continent_of[taken[0]]].title}"


def _waiting(evaluation: Evaluation, plan: Plan, land: int) -> str:
    at = evaluation.position
    number = at.map.continent_of[land]
    title = at.state.board.continents[number].title
    if land in evaluation.goals.stakes:
        if at.state.aim or land in at.state.capitals:
            return guarding(at.state)
        return "Stands in the way of a mission"
    if land in plan.guards or (at.holders[number] == at.us and land in at.map.gates[number]):
        return "Guards a continent's border"
    claims = evaluation.power.claims[number]
    if at.holders[number] is None and max(claims) == claims[at.us] > 0:
        return f"Builds up to take {title}"
    return "Builds up a strong stack"
