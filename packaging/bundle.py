"""What the three specs share: what goes into the program, and what stays out."""

import runpy
from pathlib import Path
from typing import Any

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
NAME = "enigma-risk"
TITLE = "Enigma & Risk"
VERSION: str = runpy.run_path(str(ROOT / "enigma_risk" / "__init__.py"))["__version__"]
COPYRIGHT = next(
    line
    for line in (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    if line.startswith("Copyright")
)

_UNUSED = [
    # Pillow's large extras. `_imagingmath` looks like one, but the GIF codec imports it.
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft"),
    *("PIL.AvifImagePlugin", "PIL.WebPImagePlugin", "PIL.ImageCms", "PIL.ImageQt"),
    # OpenSSL. ZeroMQ has its own encryption, and `hashlib` has its own code to fall back on.
    *("ssl", "_ssl", "_hashlib"),
    # The parts of pyzmq for other Pythons, event loops and transports.
    *("zmq.backend.cffi", "zmq.asyncio", "zmq.eventloop", "zmq.green", "zmq.ssh"),
    # GNU Readline would bring the GPL with it.
    *("readline", "curses", "pydoc", "unittest", "setuptools"),
]


def contents() -> dict[str, Any]:
    """The arguments of PyInstaller's `Analysis`."""
    return {
        "scripts": [str(ROOT / "packaging" / "launch.py")],
        "pathex": [str(ROOT)],
        "datas": resources(),
        # Pillow's C code imports the finder, where PyInstaller can't see it.
        "hiddenimports": ["PIL._tkinter_finder", *modules()],
        "excludes": _UNUSED,
    }


def modules() -> list[str]:
    """All of ours, so that one imported by name is not left behind."""
    paths = sorted((ROOT / "enigma_risk").rglob("[!_]*.py"))
    return [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]


def resources() -> list[tuple[str, str]]:
    """Each data file, and the folder where `assets.py` will look for it."""
    paths = [path.relative_to(ROOT) for path in sorted((ROOT / "resources").rglob("[!.]*"))]
    return [
        (str(ROOT / path), str("enigma_risk" / path.parent))
        for path in paths
        if (ROOT / path).is_file() and not {"generators", "__pycache__"} & set(path.parts)
    ]


def icon(path: Path) -> str:
    """Write an .ico or .icns, with the art drawn for each size rather than one scaled down."""
    folder = ROOT / "resources" / "icons"
    drawn = [Image.open(folder / f"icon-{size}.png").convert("RGBA") for size in (16, 32, 64, 256)]
    # Left to itself, Pillow would blur the pixel art for the sizes in between and above.
    scaled = [drawn[-1].resize((size, size), Image.Resampling.NEAREST) for size in (128, 512, 1024)]
    drawn[-1].save(path, append_images=drawn + scaled)
    return str(path)


def side_picture(path: Path) -> None:
    """For the installer's first and last pages, at twice the size that they have at 96 DPI."""
    picture = Image.new("RGB", (328, 628), "#333366")
    with Image.open(ROOT / "resources" / "icons" / "icon-256.png") as drawn:
        picture.paste(drawn, (36, 72), drawn.convert("RGBA"))
    picture.save(path)
