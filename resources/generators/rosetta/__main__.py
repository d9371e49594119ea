"""Draws Enigma's art into `resources/enigma/`: `python -m resources.generators.rosetta`."""

from enigma_risk.assets import RESOURCES
from resources.generators.rosetta import basement, damage, machine, parts, placard


def main() -> None:
    for module in parts, machine, damage, basement, placard:
        for name, sheet in module.pictures().items():
            sheet.image.save(RESOURCES / "enigma" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
