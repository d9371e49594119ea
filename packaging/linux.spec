# A folder rather than one file, which would unpack itself at every start. Run by build.py.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
import bundle
import licences

analysis = Analysis(**bundle.contents())
licences.gather(analysis.pure + analysis.binaries + analysis.datas, Path(DISTPATH, "licences"))
program = EXE(
    PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name=bundle.NAME, upx=False
)
COLLECT(program, analysis.binaries, analysis.datas, name=bundle.NAME, strip=True, upx=False)
