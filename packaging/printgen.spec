"""What PyInstaller puts in the app. make_zip.py runs it, and PyInstaller supplies the names in capitals."""

import json
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from printgen.base.bundle import PACKAGE

HERE, BUILD = Path(SPECPATH), Path(DISTPATH).parent
ICON = None if sys.platform == "linux" else str(BUILD / "icon.png")
# Libraries would import these if they could. readline and pyphen are under the GPL.
UNUSED = ["readline", "pyphen", "tkinter", "curses", "sqlite3", "setuptools", "pip", "pydoc", "zopfli"]
# Every Linux has its own, and a newer desktop can't run on older ones.
SYSTEM_LIBRARIES = ("libgcc_s.so", "libstdc++.so")


def own_modules():
    """Every one, from the files themselves, since many are imported only by name and only when they are needed."""
    for file in PACKAGE.rglob("*.py"):
        parts = file.relative_to(PACKAGE.parent).with_suffix("").parts
        yield ".".join(parts).removesuffix(".__init__")


whole = Analysis(
    [str(HERE / "command_line.py")],
    hiddenimports=[*own_modules(), *collect_submodules("fontTools.ttLib.tables")],
    datas=collect_data_files("printgen") + copy_metadata("printgen"),
    excludes=UNUSED,
)
if lost := set(own_modules()) - {name for name, _, _ in whole.pure}:
    sys.exit(f"PyInstaller left out {', '.join(sorted(lost))}.")
binaries = [entry for entry in whole.binaries if not entry[0].startswith(SYSTEM_LIBRARIES)]
programs = [EXE(PYZ(whole.pure), whole.scripts, name="printgen", icon=ICON, exclude_binaries=True)]

if sys.platform != "linux":
    small = Analysis([str(HERE / "double_click.py")], excludes=UNUSED)
    windowed = EXE(
        PYZ(small.pure),
        small.scripts,
        name="printgen studio",
        icon=ICON,
        exclude_binaries=True,
        console=False,
        argv_emulation=sys.platform == "darwin",
    )
    # A Mac runs the first.
    programs.insert(0, windowed)

folder = COLLECT(*programs, binaries, whole.datas, name="printgen")

if sys.platform == "darwin":
    takes_drops = {"CFBundleTypeRole": "Viewer", "LSHandlerRank": "None", "LSItemContentTypes": ["public.data", "public.folder"]}
    about = {"CFBundleExecutable": "printgen studio", "LSBackgroundOnly": False, "CFBundleDocumentTypes": [takes_drops]}
    BUNDLE(folder, name="printgen.app", icon=ICON, version=version("printgen"), info_plist=about)

# For licences.py.
sources = {source for _, source, kind in [*whole.pure, *binaries, *whole.datas] if kind != "SYMLINK"}
(BUILD / "sources.json").write_text(json.dumps(sorted(filter(None, sources))))
