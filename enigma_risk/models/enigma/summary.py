"""How a game of Enigma is described in a list."""

from ..game import Summary
from .state import CAMPAIGN, CHALLENGE, DAILY, FREE_PLAY, PRACTICE, PUZZLE, SCREENS, Phase, State


def summary_of(start: State, state: State) -> Summary:
    puzzle, rules = start.puzzle, start.rules.differences
    if puzzle:
        rules = [f"{puzzle.grade} puzzle" if start.challenge else puzzle.grade.capitalize()]
    elif not start.challenge:
        rules.insert(0, "Wrenches" if start.wrenches else "No wrenches")
    board = f"{start.length} lights" if start.length else ""
    # The calendar, the challenges and the book each have a page that lists their games.
    elsewhere = bool(start.contest or (puzzle and puzzle.number))
    return Summary("", _progress(state), state.over, start.kind, board, ", ".join(rules), elsewhere)


def _progress(state: State) -> str:
    won, lost = ("solved", "given up") if state.kind == PUZZLE else ("won", "lost")
    end = {Phase.WON: won, Phase.LOST: lost}.get(state.phase, "")
    lights, iq = f"{state.length} lights", f"I.Q. {state.iq}"
    row = f"row {len(state.rows) + (not state.over)}"
    parts = {
        CAMPAIGN: [f"Screen {state.screen} of {SCREENS}", end, iq],
        FREE_PLAY: [f"Free play, code {state.screen}", end, iq],
        DAILY: [f"Code of {state.day}", end, row],
        PRACTICE: [f"Practice at the code of {state.day}", end, row],
        CHALLENGE: ["Challenge", lights, end or row],
        PUZZLE: [state.puzzle.title if state.puzzle else "", lights, end],
    }
    return ", ".join(filter(None, parts[state.kind]))
