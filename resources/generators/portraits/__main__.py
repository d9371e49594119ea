"""Writes the 64x64 portraits of the ranks and the adversaries to `resources/portraits/`."""

from collections.abc import Callable
from functools import partial

from enigma_risk.assets import RESOURCES
from resources.generators.easel import Easel
from resources.generators.portraits.beasts import cat, chimp, dog, dolphin, lab_mouse
from resources.generators.portraits.brains import grandmaster, human, librarian, martian, rosetta
from resources.generators.portraits.bureau import baron_skip, doctor_tock, madame_smudge
from resources.generators.portraits.lowly import (
    chicken,
    doorknob,
    halibut,
    lettuce,
    mildew,
    ugly_bug,
)

RANKS = (
    *(doorknob, mildew, lettuce, ugly_bug, halibut, chicken, dog, cat),
    *(chimp, human, dolphin, librarian, grandmaster, lab_mouse, martian, rosetta),
)
ADVERSARIES = baron_skip, madame_smudge, doctor_tock


def save(name: str, paint: Callable[[Easel], None]) -> None:
    easel = Easel()
    paint(easel)
    easel.image.save(RESOURCES / "portraits" / f"{name.replace('_', '-')}.png", optimize=True)


def main() -> None:
    (RESOURCES / "portraits").mkdir(exist_ok=True)
    for rank in RANKS:
        save(rank.__name__, rank)
    for adversary in ADVERSARIES:
        save(adversary.__name__, adversary)
        save(f"{adversary.__name__}_foiled", partial(adversary, foiled=True))


if __name__ == "__main__":
    main()
