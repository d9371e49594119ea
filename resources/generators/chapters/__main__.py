"""Draws the story's pictures into `resources/enigma/`: `python -m resources.generators.chapters`.

Name some chapters by number to draw only those.
"""

import sys

from enigma_risk.assets import RESOURCES
from resources.generators.chapters.early import a_blot_on_the_record, half_past_doom, overdue
from resources.generators.chapters.last import the_last_three_locks
from resources.generators.chapters.middle import special_delivery, the_bureau_holds_a_meeting
from resources.generators.chapters.scenery import HEIGHT, WIDTH
from resources.generators.rosetta.kit import BLACK

CHAPTERS = (
    *(overdue, a_blot_on_the_record, half_past_doom),
    *(the_bureau_holds_a_meeting, special_delivery, the_last_three_locks),
)


def main() -> None:
    for number in map(int, sys.argv[1:] or range(1, len(CHAPTERS) + 1)):
        sheet = CHAPTERS[number - 1]()
        sheet.draw.line((0, HEIGHT - 1, WIDTH, HEIGHT - 1), BLACK)
        sheet.image.convert("RGB").save(RESOURCES / f"enigma/chapter-{number}.png", optimize=True)


if __name__ == "__main__":
    main()
