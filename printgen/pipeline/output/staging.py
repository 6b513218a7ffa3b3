"""Changing an output folder all at once, or not at all.

New files gather in a staging folder. To commit, a journal is written, every old file moves out and then every new one
moves in. So the folder never mixes two builds, and whoever finds a journal can move everything back.
"""

import errno
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from printgen.base.files import system_name
from printgen.base.problems import GameError
from printgen.pipeline.output.ledger import LEDGER, RECORDS, Ledger, Origin
from printgen.pipeline.output.lock import locked

FOLDER = ".printgen-staging"
_JOURNAL = "journal.json"
_HINTS = {
    errno.ENOSPC: "free some space on that disk",
    errno.EACCES: "close it if a viewer has it open, or choose another folder with --out",
    errno.EBUSY: "stop the other one, or choose another folder with --out",
}

# For each path in the output folder, whether it is written. If not, it is removed.
_Changes = dict[str, bool]


class Staging:
    """Paths are relative to the output folder. Only files that printgen wrote are replaced or removed."""

    def __init__(self, out: Path, origin: Origin | None) -> None:
        self.out = out
        self._origin = origin
        self._retired: set[str] = set()
        self._changes: _Changes = {}
        self._numbers: dict[str, int] = {}
        # The file in hand, for a message.
        self.current = out

    @property
    def written(self) -> tuple[Path, ...]:
        """The files that a person would want, where they will stand: printgen's own records begin with a dot."""
        names = (name for name, is_written in self._changes.items() if is_written and not _is_record(name))
        paths = (self.out / name for name in names)
        return tuple(path for path in paths if not path.name.startswith("."))

    def write(self, path: Path, data: bytes | Path) -> None:
        """`data` may be a file to copy, as sheets can be too large to hold."""
        if isinstance(data, Path):
            shutil.copyfile(data, self._place_for(path))
        else:
            self._place_for(path).write_bytes(data)

    def open(self, path: Path) -> BinaryIO:
        """For a file that is written in parts."""
        return self._place_for(path).open("wb")

    def _place_for(self, path: Path) -> Path:
        name = self._listed(path)
        self.current = self.out / name
        self._changes[name] = True
        return _new(self.out, self._numbers[name])

    def remove(self, path: Path) -> None:
        """For a file that an earlier record lists. It goes unless it is also written, or somebody has changed it."""
        self._retired.add(_name_of(path))

    def _listed(self, path: Path) -> str:
        name = _name_of(path)
        self._changes.setdefault(name, False)
        self._numbers.setdefault(name, len(self._numbers))
        return name

    def _account(self) -> None:
        """Settles with the ledger what may be replaced and removed, and stages the new ledger."""
        ledger = Ledger(self.out, self._origin)
        written = [name for name in self._changes if not _is_record(name)]
        for folder in sorted({name.partition("/")[0] for name in written if "/" in name}):
            ledger.claim(folder)
        for name in written:
            self.current = self.out / name
            ledger.replace(name, _new(self.out, self._numbers[name]), name in self._retired)
        for name in sorted(self._retired.difference(self._changes)):
            if _is_record(name) or ledger.is_own(name, is_listed=True):
                self._listed(Path(name))
            ledger.forget(name)
        self.write(LEDGER, ledger.to_bytes())

    def commit(self) -> None:
        out = self.out
        self._account()
        targets = [out / name for name in self._changes]
        for target in targets:
            self.current = target
            if not _stays_inside(target, out):
                raise OSError(errno.EXDEV, "its folder is a link that leads out of the output folder")
        journal = out / FOLDER / _JOURNAL
        journal.write_text(json.dumps(self._changes), encoding="ascii")
        # A manifest is written after its files, so it goes before them and comes after.
        replaced = [name for name, is_written in reversed(self._changes.items()) if is_written]
        removed = [name for name, is_written in self._changes.items() if not is_written]
        for name in (*replaced, *removed):
            self.current = out / name
            if self.current.is_file():
                self.current.replace(_old(out, self._numbers[name]))
        for number, (name, is_written) in enumerate(self._changes.items()):
            if is_written:
                self.current = out / name
                self.current.parent.mkdir(parents=True, exist_ok=True)
                _new(out, number).replace(self.current)
        journal.unlink()


def _name_of(path: Path) -> str:
    return system_name(path.as_posix())


def _is_record(name: str) -> bool:
    return name.startswith(f"{RECORDS}/")


def _new(out: Path, number: int) -> Path:
    return out / FOLDER / f"new-{number}"


def _old(out: Path, number: int) -> Path:
    return out / FOLDER / f"old-{number}"


def _stays_inside(target: Path, out: Path) -> bool:
    return Path(os.path.realpath(target.parent)).is_relative_to(os.path.realpath(out))


@contextmanager
def staged_output(out: Path, origin: Origin | None = None) -> Iterator[Staging]:
    """Nothing in `out` changes unless the block ends well and every file can be put in place.

    No other printgen writes there meanwhile.
    """
    staging = Staging(out, origin)
    try:
        out.mkdir(parents=True, exist_ok=True)
        with locked(out):
            _clean_up(out)
            try:
                # Not by tempfile, whose private permissions would pass to the files on Windows.
                (out / FOLDER).mkdir()
                yield staging
                staging.commit()
            finally:
                # If even this fails, the journal stays for the next command.
                with suppress(OSError):
                    _clean_up(out)
    except OSError as error:
        raise _write_error(error, staging.current) from None


def mend_output(out: Path) -> None:
    """Puts back what a killed command had moved, so that the folder can be read. A running one is waited for."""
    if not os.path.lexists(out / FOLDER):
        return
    try:
        with locked(out):
            _clean_up(out)
    except OSError as error:
        raise _write_error(error, out) from None


def _write_error(error: OSError, path: Path) -> GameError:
    hint = _HINTS.get(error.errno or 0, "choose another folder with --out")
    message = f"can't write {path}: {error.strerror}"
    return GameError.at(None, message, f"earlier output is unchanged; {hint}")


def _clean_up(out: Path) -> None:
    """Undoes any unfinished commit, and removes the staging folder. The lock must be held."""
    if (out / FOLDER).is_symlink():
        (out / FOLDER).unlink()
    _undo(out, _read_journal(out))
    (out / FOLDER / _JOURNAL).unlink(missing_ok=True)
    shutil.rmtree(out / FOLDER, ignore_errors=True)


def _read_journal(out: Path) -> _Changes:
    """Nothing moves until a journal is whole, so a broken one means that there is nothing to undo."""
    try:
        changes = json.loads((out / FOLDER / _JOURNAL).read_bytes())
    except (FileNotFoundError, ValueError, RecursionError):
        return {}
    # A folder that came from somebody else may hold any journal.
    if not isinstance(changes, dict) or not all(
        "\0" not in name and _stays_inside(out / name, out) for name in changes
    ):
        return {}
    return changes


def _undo(out: Path, changes: _Changes) -> None:
    """Each step is the reverse of one of the commit's, so this too can be killed and run again."""
    for number, (name, is_written) in reversed(list(enumerate(changes.items()))):
        if is_written and not _new(out, number).exists():
            if (out / name).is_file():
                (out / name).replace(_new(out, number))
            else:
                # Somebody has deleted it. The old file that comes back must not be taken for the new one.
                _new(out, number).touch()
    for number, name in enumerate(changes):
        if os.path.lexists(_old(out, number)):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            _old(out, number).replace(out / name)
