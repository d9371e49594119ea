"""Draws the story's pictures into `resources/enigma/`: `python -m resources.generators.chapters`.

Name some, such as `chapter-2` or `hall`, to draw only those.
"""

import sys

from enigma_risk.assets import RESOURCES
from resources.generators.chapters.early import a_blot_on_the_record, half_past_doom, overdue
from resources.generators.chapters.hall import hall_of_fame
from resources.generators.chapters.last import the_last_three_locks
from resources.generators.chapters.middle import special_delivery, the_bureau_holds_a_meeting
from resources.generators.rosetta.kit import BLACK

CHAPTERS = (
    *(overdue, a_blot_on_the_record, half_past_doom),
    *(the_bureau_holds_a_meeting, special_delivery, the_last_three_locks),
)
PICTURES = {f"chapter-{n}": draw for n, draw in enumerate(CHAPTERS, 1)} | {"hall": hall_of_fame}


def main() -> None:
    for name in sys.argv[1:] or PICTURES:
        sheet = PICTURES[name]()
        width, height = sheet.image.size
        sheet.draw.line((0, height - 1, width, height - 1), BLACK)
        sheet.image.convert("RGB").save(RESOURCES / f"enigma/{name}.png", optimize=True)


if __name__ == "__main__":
    main()
