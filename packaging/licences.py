"""The licence of everything in the app, found from where each of its files came."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

import compiled_in

_LICENCE = re.compile(r"(?i)licen[cs]e|copying|notice|authors|ofl\.txt")
_CODE = (".py", ".pyc", ".pyi")
_COMPILED = (".so", ".pyd")
_HOLDS_FONTS = "typst"

# Texts, by their headings.
Notices = dict[str, bytes]


def gather(sources: Iterable[Path], build: Path) -> dict[str, Notices]:
    """By whose they are. Stops at a file whose licence can't be found. PyInstaller made those in `build`."""
    owners = {_real(file.locate()): each for each in distributions() for file in each.files or ()}
    libraries = {distribution("pyinstaller")}
    licences = {"Python": _read(_of_python())}
    for source in sorted(map(_real, sources)):
        if source in owners:
            libraries.add(owners[source])
        elif source.exists() and not _is_pythons(source, build):
            licences[source.name] = _read(_of_system_library(source))
    for library in libraries:
        licences[f"{library.name} {library.version}"] = _of_library(library)
    if missing := [name for name, notices in licences.items() if not notices]:
        sys.exit(f"No licence was found for {', '.join(missing)}.")
    return licences


def as_text(notices: Notices) -> bytes:
    """One after another. A text that came twice stands once."""
    headings = {text: heading for heading, text in notices.items()}
    return b"\n\n".join(f"======== {heading}\n\n".encode() + text for text, heading in headings.items())


def _read(files: Iterable[Path]) -> Notices:
    return {file.name: file.read_bytes() for file in files}


def _real(path: os.PathLike[str]) -> Path:
    return Path(os.path.realpath(path))


def _is_pythons(source: Path, build: Path) -> bool:
    """A system's own Python shares its prefix with all the system's libraries."""
    prefix = _real(Path(sys.base_prefix))
    folders = [_real(build), _real(Path(sysconfig.get_path("stdlib")))]
    if prefix != Path("/usr"):
        folders.append(prefix)
    return any(map(source.is_relative_to, folders))


def _of_python() -> list[Path]:
    folders = sys.base_prefix, sysconfig.get_path("stdlib")
    return sorted(file for folder in folders for file in Path(folder).glob("LICENSE*"))


def _of_library(library: Distribution) -> Notices:
    """Nothing, if it has no licence of its own."""
    files = {str(file): Path(file.locate()) for file in library.files or () if file.suffix not in _CODE}
    notices = {name: path.read_bytes() for name, path in files.items() if _LICENCE.search(name)}
    if not notices:
        return {}
    for name, path in files.items():
        if path.parent.name == "sboms" and (libraries := compiled_in.libraries_in(path)):
            notices[f"The libraries that {path.name} lists"] = libraries.encode()
        elif library.name == _HOLDS_FONTS and path.suffix in _COMPILED:
            notices[f"The fonts in {name}"] = compiled_in.fonts_in(path).encode()
    return notices


def _of_system_library(file: Path) -> list[Path]:
    if shutil.which("dpkg"):
        return _of_debian_library(file)
    if shutil.which("rpm"):
        names = _ask("rpm", "--query", "--licensefiles", "--file", str(file)).splitlines()
        return list(filter(Path.is_file, map(Path, names)))
    return []


def _of_debian_library(file: Path) -> list[Path]:
    # Debian lists some under /lib, which leads to /usr/lib.
    package = _ask("dpkg", "--search", "*" + str(file).removeprefix("/usr")).partition(":")[0]
    notice = Path("/usr/share/doc", package, "copyright")
    if not notice.is_file():
        return []
    # It only names the most common licences.
    common = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text(encoding="utf-8"))
    return [notice, *filter(Path.is_file, map(Path, sorted(set(common))))]


def _ask(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout
