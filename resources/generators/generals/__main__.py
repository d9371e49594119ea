"""Writes each general's looks, side by side in one picture, to `resources/portraits/`."""

from PIL import Image

from enigma_risk.assets import RESOURCES
from enigma_risk.views.risk.portraits import HEIGHT, LOOKS, WIDTH
from resources.generators.generals.kit import EgaEasel
from resources.generators.generals.old_guard import molasses, portcullis, sprawl, umbrage
from resources.generators.generals.upstarts import canasta, pellmell, tailspin, topple


def main() -> None:
    for paint in portcullis, pellmell, canasta, umbrage, molasses, sprawl, topple, tailspin:
        sheet = Image.new("RGB", (WIDTH * len(LOOKS), HEIGHT))
        for number, look in enumerate(LOOKS):
            easel = EgaEasel(WIDTH)
            paint(easel, look)
            sheet.paste(easel.image, (WIDTH * number, 0))
        sheet.save(RESOURCES / "portraits" / f"{paint.__name__}.png", optimize=True)


if __name__ == "__main__":
    main()
