# A folder rather than one file, which would unpack itself at every start. Run by build.py.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
import bundle
import licences

analysis = Analysis(**bundle.contents())
# PyInstaller takes libX11 but leaves libxcb, for the sake of graphics drivers that we never load.
for name, source, _ in list(analysis.binaries):
    if name == "libX11.so.6":
        xcb = Path(source).with_name("libxcb.so.1")
        analysis.binaries.append((xcb.name, str(xcb), "BINARY"))
licences.gather(analysis, Path(DISTPATH, "licences"))
program = EXE(
    PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name=bundle.NAME, upx=False
)
COLLECT(program, analysis.binaries, analysis.datas, name=bundle.NAME, strip=True, upx=False)
