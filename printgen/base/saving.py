"""Replacing a person's files so that none is ever left half written."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from printgen.base.problems import GameError


def save_files(contents: Mapping[Path, bytes]) -> None:
    """Each is whole before any takes its place. A file keeps its permissions, and a link stays a link.

    Raises GameError.
    """
    unfinished: dict[Path, Path] = {}
    try:
        for named, data in contents.items():
            path = Path(os.path.realpath(named))
            unfinished[path] = _written_beside(path, data)
        for path, fresh in unfinished.items():
            if path.exists() and path.stat().st_nlink > 1:
                # Its other names would keep the old bytes.
                shutil.copyfile(fresh, path)
            else:
                fresh.replace(path)
    except OSError as error:
        hint = "close it if another program has it open"
        raise GameError.at(None, f"can't write {path}: {error.strerror}", hint) from None
    finally:
        for fresh in unfinished.values():
            fresh.unlink(missing_ok=True)


def _written_beside(path: Path, data: bytes) -> Path:
    fresh = path.with_name(f".{path.name}.new")
    path.parent.mkdir(parents=True, exist_ok=True)
    # It may be a link that came with somebody else's folder.
    fresh.unlink(missing_ok=True)
    try:
        fresh.write_bytes(data)
        if path.exists():
            shutil.copymode(path, fresh)
    except BaseException:
        fresh.unlink(missing_ok=True)
        raise
    return fresh
