"""Writes the puzzle book. Run `python -m resources.generators.puzzles`.

Players' progress is kept by a puzzle's rows, so a puzzle that changes becomes unsolved again.
"""

import json

from enigma_risk.assets import RESOURCES
from enigma_risk.models.chance import Chance
from enigma_risk.models.enigma.analyst.clues import Clues
from enigma_risk.models.enigma.puzzle import Puzzle
from enigma_risk.models.enigma.reasons.lessons import LESSONS, Lesson
from enigma_risk.models.enigma.reasons.maker import make_with
from enigma_risk.models.enigma.reasons.solver import solution

CHOICES = 6


def for_lesson(lesson: Lesson, lights: int, chance: Chance) -> Puzzle:
    """Of a few, the one in which the lesson's step has the greatest share."""

    def share(puzzle: Puzzle) -> float:
        kinds = [step.kind for step in solution(Clues.given(puzzle))]
        return kinds.count(lesson.kind) / len(kinds)

    return max((make_with(lights, [lesson.kind], chance) for _ in range(CHOICES)), key=share)


def main() -> None:
    lines: list[str] = []
    for lesson in LESSONS:
        for lights in lesson.lengths:
            number = len(lines) + 1
            puzzle = for_lesson(lesson, lights, Chance(number))
            lines.append(json.dumps(puzzle._replace(number=number).data))
    text = ",\n ".join(lines)
    (RESOURCES / "enigma" / "puzzles.json").write_text(f"[\n {text}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
