"""Makes the app for this system, as a zip in dist/. `run.py package` runs it, with printgen and PyInstaller at hand."""

import json
import platform
import stat
import subprocess
import sys
import zipfile
from importlib.metadata import version
from pathlib import Path

import licences
import PyInstaller.__main__
import typst

from printgen.base.bundle import PACKAGE

HERE = Path(__file__).resolve().parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
LARGEST_MEGABYTES = 80
TOP = "printgen"
_ICON_PAGE = (
    b"#set page(width: 512pt, height: 512pt, margin: 0pt, fill: none); #image(bytes(sys.inputs.svg), width: 100%)"
)
_TO_OPEN = {
    "windows": 'Unpack the whole zip first ("Extract All"). Then double-click "printgen studio".',
    "macos": 'Double-click "printgen".',
    "linux": 'Unpack the whole zip first. Then double-click "printgen".',
}


def draw_icon() -> None:
    drawing = (PACKAGE / "web/preview/page/icon.svg").read_text(encoding="utf-8")
    picture = typst.compile(_ICON_PAGE, format="png", sys_inputs={"svg": drawing})
    (BUILD / "icon.png").write_bytes(picture)


def freeze() -> Path:
    """Gives the app's folder."""
    frozen = BUILD / "frozen"
    folders = ["--distpath", str(frozen), "--workpath", str(BUILD / "work")]
    PyInstaller.__main__.run([str(HERE / "printgen.spec"), "--noconfirm", "--clean", "--log-level=WARN", *folders])
    if SYSTEM == "linux":
        _strip(frozen / "printgen/_internal")
    return frozen / ("printgen.app" if SYSTEM == "macos" else "printgen")


def _strip(folder: Path) -> None:
    """Symbols for debuggers take 12 MB. Pillow's libraries were patched in a way that `strip` can break."""
    libraries = (file for file in folder.rglob("*.so*") if not file.is_symlink())
    plain = [file for file in libraries if file.parent.name not in ("PIL", "pillow.libs")]
    subprocess.run(["strip", "--strip-debug", *plain], check=True)


def write_zip(path: Path, app: Path) -> None:
    sources = map(Path, json.loads((BUILD / "sources.json").read_bytes()))
    found = licences.gather(sources, BUILD / "work")
    read_me = (HERE / "read-me.txt").read_text(encoding="utf-8").format(to_open=_TO_OPEN[SYSTEM])
    start = app.parent if SYSTEM == "macos" else app
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=9, strict_timestamps=False) as archive:
        _add_text(archive, read_me.encode(), f"{TOP}/Read me.txt")
        archive.write(HERE / "other-licences.txt", f"{TOP}/licences/About these licences.txt")
        for name, notices in sorted(found.items()):
            _add_text(archive, licences.as_text(notices), f"{TOP}/licences/{name}.txt")
        for file in sorted(app.rglob("*")):
            _add(archive, file, f"{TOP}/{file.relative_to(start).as_posix()}")


def _add_text(archive: zipfile.ZipFile, text: bytes, name: str) -> None:
    archive.writestr(name, text)
    # Or only the person who unpacks it could read it.
    archive.getinfo(name).external_attr = (stat.S_IFREG | 0o644) << 16


def _add(archive: zipfile.ZipFile, file: Path, name: str) -> None:
    if file.is_symlink():
        link = zipfile.ZipInfo(name)
        link.external_attr = file.lstat().st_mode << 16
        archive.writestr(link, str(file.readlink()))
    elif file.is_file():
        archive.write(file, name)


def main() -> None:
    path = DIST / f"printgen-{version('printgen')}-{SYSTEM}-{platform.machine().lower()}.zip"
    DIST.mkdir(exist_ok=True)
    draw_icon()
    write_zip(path, freeze())
    megabytes = path.stat().st_size / 1e6
    print(f"Wrote dist/{path.name}: {megabytes:.1f} MB")
    if megabytes >= LARGEST_MEGABYTES:
        sys.exit(f"That is over the limit of {LARGEST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
