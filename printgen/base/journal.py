"""Finishing a change to several of a game's files, where the studio was killed between two of them.

The new bytes gather in a hidden folder. Once a journal there lists them, the change counts as made, and whoever finds
the journal renames them over their files. Every command does that first, so that none reads half of a change.
"""

import hashlib
import json
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

STAGING_PREFIX = ".printgen-saving-"
JOURNAL = "journal.json"
# A younger folder that has no journal may belong to a studio that is still writing it.
_LITTER_SECONDS = 60


def revision(data: bytes | None) -> str:
    """Tells one version of a file from another. None is no file."""
    return "" if data is None else hashlib.blake2b(data, digest_size=8).hexdigest()


def contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def finish_interrupted(folder: Path) -> None:
    """Completes any change that was begun in that game's folder, and removes what it left behind."""
    with suppress(OSError, ValueError):
        root = Path(os.path.realpath(folder))
        for staging in list(root.glob(f"{STAGING_PREFIX}*")):
            if not staging.is_symlink() and (_replay(root, staging) or _is_abandoned(staging)):
                shutil.rmtree(staging, ignore_errors=True)


def put(staged: Path | None, path: Path, root: Path) -> None:
    """Without `staged`, it removes the file, and the folders that held nothing else."""
    if staged:
        path.parent.mkdir(parents=True, exist_ok=True)
        staged.replace(path)
        return
    path.unlink()
    with suppress(OSError):
        for folder in path.relative_to(root).parents[:-1]:
            (root / folder).rmdir()


def _replay(root: Path, staging: Path) -> bool:
    """Gives whether it had a whole journal. A folder that came from somebody else may hold anything there."""
    try:
        for number, (name, before, after) in enumerate(json.loads((staging / JOURNAL).read_bytes())):
            path, staged = Path(os.path.realpath(root / name)), staging / str(number)
            if _is_own_file(path, root) and not staged.is_symlink() and revision(contents(path)) == before:
                put(staged if after else None, path, root)
    except (OSError, ValueError, TypeError, RecursionError):
        return False
    return True


def _is_own_file(path: Path, root: Path) -> bool:
    return path.is_relative_to(root) and not any(part.startswith(".") for part in path.relative_to(root).parts)


def _is_abandoned(staging: Path) -> bool:
    return time.time() - staging.stat().st_mtime > _LITTER_SECONDS
