"""Changing several files at once, or not at all. `base/journal.py` says how, and finishes what a kill cuts short."""

import errno
import json
import os
import secrets
import shutil
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from printgen.base.journal import JOURNAL, STAGING_PREFIX, contents, put, revision
from printgen.base.problems import Fault


class Conflict(Fault):
    """A file is no longer as the studio last saw it."""

    status = HTTPStatus.CONFLICT

    @classmethod
    def about(cls, name: str) -> "Conflict":
        return cls(f"that part of {name} was changed by another program, so nothing was saved", "look at it again")


class Change(NamedTuple):
    """A file's bytes. None is no file."""

    before: bytes | None
    after: bytes | None


def save(root: Path, changes: Mapping[Path, Change]) -> None:
    """Only if each file is still as it was before. All of them lie below `root`."""
    staging = root / f"{STAGING_PREFIX}{secrets.token_hex(4)}"
    try:
        staging.mkdir(parents=True)
        for number, (path, change) in enumerate(changes.items()):
            _stage(staging / str(number), change.after, path)
        # As late as can be, since writing out the new bytes takes a while.
        for path, change in changes.items():
            if contents(path) != change.before:
                raise Conflict.about(path.name)
        _commit(root, staging, changes)
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or "this system can't spell that name"
        names = ", ".join(path.name for path in changes)
        hint = "nothing was changed; if it is open elsewhere, close it"
        raise Fault(f"can't save {names}: {reason}", hint) from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _commit(root: Path, staging: Path, changes: Mapping[Path, Change]) -> None:
    entries = [(path.relative_to(root).as_posix(), *map(revision, change)) for path, change in changes.items()]
    _write(staging / JOURNAL, json.dumps(entries).encode())
    with ExitStack() as undo:
        for number, (path, change) in enumerate(changes.items()):
            try:
                put(None if change.after is None else staging / str(number), path, root)
            except FileNotFoundError:
                # A build that started just now may have found the journal, and got there first.
                if contents(path) != change.after:
                    raise
            undo.callback(_restore, staging / f"{number}-before", change.before, path, root)
        undo.pop_all()


def _stage(staged: Path, data: bytes | None, path: Path) -> None:
    """On the disk, and with the permissions of the file that it will replace."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    if data is not None:
        _write(staged, data)
        if path.exists():
            shutil.copymode(path, staged)


def _write(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _restore(staged: Path, data: bytes | None, path: Path, root: Path) -> None:
    with suppress(OSError):
        _stage(staged, data, path)
        put(None if data is None else staged, path, root)
