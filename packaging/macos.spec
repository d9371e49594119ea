# An application that owns its saved games. Run by build.py.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
import bundle
import licences

identifier = "org.enigma-risk.game"
save_type = "org.enigma-risk.save"

analysis = Analysis(**bundle.contents())
licences.gather(analysis, Path(DISTPATH, "licences"))
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=bundle.NAME,
    console=False,
    argv_emulation=False,  # Tk takes the Finder's events itself, as ::tk::mac::OpenDocument
    upx=False,
)
BUNDLE(
    COLLECT(program, analysis.binaries, analysis.datas, name=bundle.NAME, upx=False),
    name=f"{bundle.TITLE}.app",
    icon=bundle.icon(Path(workpath, "icon.icns")),
    bundle_identifier=identifier,
    version=bundle.VERSION,
    info_plist={
        "CFBundleVersion": bundle.VERSION,
        "LSApplicationCategoryType": "public.app-category.board-games",
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": bundle.COPYRIGHT,
        "NSLocalNetworkUsageDescription": "To play Risk with people on your network.",
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": f"{bundle.TITLE} saved game",
                "CFBundleTypeIconFile": "icon.icns",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [save_type],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": save_type,
                "UTTypeDescription": f"{bundle.TITLE} saved game",
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {"public.filename-extension": ["ersave"]},
            }
        ],
    },
)
