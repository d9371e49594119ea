"""The form with the single options, and what it calls each of them."""

from ....controllers.actions import Action, Confirm
from ....controllers.risk.pages.form import SUBMIT
from ....controllers.risk.pages.options import Choose, OptionsSnapshot
from ....models.risk.named_games import BY_NAME
from ....models.risk.rules import Rules
from ...frame import Frame
from ...scene import Scene
from . import form_parts as parts

_VALUES = 156  # where they begin
_FIRST_WAY = "victory"  # a rule parts the ways to play from the options above them

# For each option: its label, the labels of its values, and its advice.
_WORDS = {
    "reinforcements": (
        "Reinforcements",
        {"armies": "armies / 3", "territories": "territories / 3"},
        "In 1986 you earn a third of your armies, which rewards waiting. "
        "Earning a third of your territories, and at least 3, rewards conquest.",
    ),
    "placed": (
        "Placed",
        {"after": "after attacking", "before": "before attacking"},
        "You place your new armies either at the end of your turn or at its start.",
    ),
    "dice": (
        "Dice compared",
        {"highest": "the highest", "pairs": "two pairs"},
        "Comparing two pairs of dice costs two armies a roll, and favours a large attacker.",
    ),
    "moving_in": (
        "Moving in",
        {"one": "at least 1", "dice": "at least the dice"},
        "The fewest armies that must move into a conquest.",
    ),
    "fortifying": (
        "Fortifying",
        {"none": "none", "neighbour": "to a neighbour", "path": "along your land"},
        "You may move armies once, at the end of each turn.",
    ),
    "cards": (
        "Cards",
        {"none": "none", "rising": "rising", "fixed": "fixed"},
        "A turn with a conquest earns a card, and three make a set. "
        "Rising sets bring 4, 6, 8, 10, 12, 15, 20… armies; fixed ones 4, 6, 8 or 10.",
    ),
    "victory": (
        "Victory",
        {"world": "conquest", "missions": "secret missions", "capitals": "capitals"},
        "Hold every territory, carry out a secret mission, or hold every player's capital. "
        "Holding every territory always wins.",
    ),
    "rounds": (
        "Round limit",
        {"0": "none"},
        "After the last round, whoever has most territories wins, and armies break a tie. "
        "You can type any number of rounds.",
    ),
    "territories": (
        "Territories",
        {"dealt": "dealt", "claimed": "claimed in turn"},
        "They are dealt at random, or the players take turns to claim them.",
    ),
    "deploying": (
        "Deploying",
        {"at-once": "all at once", "in-turns": "in turns"},
        "You place all your armies at once and may then re-arrange them, "
        "or the players take turns to place a few at a time.",
    ),
    "neutral": (
        "Neutral army",
        {"no": "no", "yes": "yes"},
        "For two players. A grey army holds a third of the board, and only defends. "
        "Put out the other player to win.",
    ),
    "start": (
        "Start",
        {"plain": "plain", "even": "even"},
        "Moving first is an advantage. An even start gives those who move later more armies.",
    ),
    "teams": (
        "Teams",
        {"0": "none", "2": "two", "3": "three"},
        "Equal teams take alternate turns. Allies can't attack each other, and they win together. "
        "They don't share cards or continents.",
    ),
    "fog": (
        "Fog of war",
        {"no": "no", "yes": "yes"},
        "You see only your side's territories and those that border them, and so do the "
        "computers. Elsewhere, the map shows what you last saw.",
    ),
}


def differences(rules: Rules, usual: Rules) -> list[str]:
    """Each such as "cards: fixed"."""
    return [
        f"{_WORDS[option][0].lower()}: {_WORDS[option][1].get(str(value), value)}"
        for option, value in rules._asdict().items()
        if value != getattr(usual, option)
    ]


def changed_rules(rules: Rules) -> str:
    """How the rules differ from those of the named game that is most like them."""
    name = min(BY_NAME, key=lambda name: len(differences(rules, BY_NAME[name].rules)))
    changed = differences(rules, BY_NAME[name].rules)
    return f"{name}, but {', '.join(changed)}" if changed else ""


def paint(scene: Scene, form: OptionsSnapshot, frame: Frame) -> None:
    height = parts.PITCH * len(form.chosen) + parts.FOOT + 36
    box = parts.window(scene, f"OPTIONS: {form.name.upper()}", height)
    y, about = box.y + 18, str(form.row)
    advice = "Enter goes back, with these rules." if about == SUBMIT else _WORDS[about][2]
    for option, conflicts in form.conflicts.items():
        if option == _FIRST_WAY:
            parts.rule(scene, y + 3)
            y += 8
        label, words, _ = _WORDS[option]
        labels: dict[Action, str] = {Choose(option, v): words.get(v, v) for v in conflicts}
        barred = [Choose(option, value) for value, why in conflicts.items() if why]
        parts.row(scene, option, label, form.row, y)
        parts.choices(scene, labels, Choose(option, form.chosen[option]), (_VALUES, y), 12, barred)
        if isinstance(pointed := frame.pointed, Choose) and pointed.option == option:
            advice = conflicts.get(pointed.value) or _WORDS[option][2]
        y += parts.PITCH
    parts.advice(scene, box, advice, frame)
    keys = "↑ ↓ move   ← → change   F1 these rules in full   Enter or Esc back"
    parts.buttons(scene, box, keys, {Confirm(): "DONE"}, frame.pointed)
