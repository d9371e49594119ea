"""Gathers the licences of what PyInstaller has put in the bundle."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

Licence = tuple[str, Path]  # whose it is, and its text

_PYTHON = Path(sys.base_prefix).resolve()
_NAMES = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)


def gather(analysis: Any, folder: Path) -> None:
    """Copy the texts into `folder`. `analysis` is PyInstaller's list of what goes in."""
    entries = analysis.scripts + analysis.pure + analysis.binaries + analysis.datas
    origins = [(Path(source), kind) for _, source, kind in entries if source and kind != "SYMLINK"]
    sources = {source.resolve() for source, _ in origins}
    licences = {*_python(), *_distributions(sources), *_conda_packages(sources)}
    licences |= {("tcl-tk", path) for path in sources if path.name == "license.terms"}
    for library in (source for source, kind in origins if kind == "BINARY"):
        if not any(library.resolve().is_relative_to(own) for own in (_PYTHON, sys.prefix)):
            found = set(_system_package(library))
            if not found:
                print(f"WARNING: add the licence of {library} yourself", file=sys.stderr)
            licences |= found
    for owner, text in licences:
        (folder / owner).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(text, folder / owner / text.name)


def _python() -> Iterator[Licence]:
    """On Windows this text also covers the libraries that come with Python."""
    for folder in Path(sysconfig.get_path("stdlib")), _PYTHON:
        if texts := sorted(folder.glob("LICENSE*.txt")):
            yield "python", texts[0]
            return
    raise SystemExit(f"Python's LICENSE.txt is missing from {_PYTHON}")


def _distributions(sources: set[Path]) -> Iterator[Licence]:
    """Those of Pillow and pyzmq also cover the libraries in their wheels."""
    for distribution in metadata.distributions():
        files = [Path(str(file.locate())).resolve() for file in distribution.files or []]
        if not sources.isdisjoint(files):
            for file in files:
                if _NAMES.match(file.name) and ".dist-info" in str(file):
                    yield distribution.name.lower(), file


def _conda_packages(sources: set[Path]) -> Iterator[Licence]:
    for record in _PYTHON.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if any(_PYTHON / file in sources for file in package["files"]):
            texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            yield from ((package["name"], text) for text in texts if text.is_file())


def _system_package(library: Path) -> Iterator[Licence]:
    if shutil.which("dpkg-query"):
        # By name, since dpkg may know /usr/lib as /lib.
        for line in _lines("dpkg-query", "--search", f"*/{library.resolve().name}"):
            package = line.partition(":")[0]
            text = Path("/usr/share/doc", package, "copyright")
            if text.is_file():
                yield package, text
                cited = re.findall(rb"/usr/share/common-licenses/[\w.-]*\w", text.read_bytes())
                paths = (Path(name.decode()) for name in cited)
                yield from (("common-licenses", path) for path in paths if path.is_file())
    elif shutil.which("rpm"):
        names = _lines("rpm", "--query", "--licensefiles", "--file", str(library))
        yield from ((path.parent.name, path) for path in map(Path, names) if path.is_file())


def _lines(*command: str) -> list[str]:
    return subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
