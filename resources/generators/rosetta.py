"""Draws Enigma's art into `resources/enigma/`: `python -m resources.generators.rosetta`."""

from enigma_risk.assets import RESOURCES

from . import rosetta_basement, rosetta_damage, rosetta_machine, rosetta_parts


def main() -> None:
    for module in rosetta_parts, rosetta_machine, rosetta_damage, rosetta_basement:
        for name, sheet in module.pictures().items():
            sheet.image.save(RESOURCES / "enigma" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
