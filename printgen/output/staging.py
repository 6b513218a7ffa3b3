"""Changing an output folder all at once, or not at all."""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from printgen.problems import GameError, Problem
from printgen.spec.files import system_name

_HINTS = {
    errno.ENOSPC: "free some space on that disk",
    errno.EACCES: "close it if a viewer has it open, or choose another folder with --out",
}


class Staging:
    """Paths are relative to the output folder."""

    def __init__(self, out: Path, scratch: Path) -> None:
        self._out, self._scratch = out, scratch
        # None removes the file.
        self._changes: dict[Path, Path | None] = {}
        self.current = out

    def write(self, path: Path, data: bytes) -> None:
        self.current = self._out / system_name(path)
        staged = self._scratch / f"new-{len(self._changes)}"
        staged.write_bytes(data)
        self._changes[self.current] = staged

    def remove(self, path: Path) -> None:
        """Unless it is also written."""
        self._changes.setdefault(self._out / system_name(path), None)

    def commit(self) -> None:
        undo: list[tuple[Path, Path | None]] = []
        try:
            # Removals first: on some systems, a stale name and a new one that differ in case are one file.
            for target, staged in sorted(self._changes.items(), key=lambda change: change[1] is not None):
                self.current = target
                if not Path(os.path.realpath(target.parent)).is_relative_to(os.path.realpath(self._out)):
                    raise OSError(errno.EXDEV, "its folder is a link that leads out of the output folder")
                backup = self._scratch / f"old-{len(undo)}" if target.is_file() else None
                if backup:
                    shutil.copy2(target, backup, follow_symlinks=False)
                undo.append((target, backup))
                if staged:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    staged.replace(target)
                elif backup:
                    target.unlink()
        except BaseException:
            for target, backup in reversed(undo):
                with suppress(OSError):
                    backup.replace(target) if backup else target.unlink()
            raise


@contextmanager
def staged_output(out: Path) -> Iterator[Staging]:
    """Nothing in `out` changes unless the block ends well and every file can be put in place."""
    staging = None
    try:
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".printgen-", dir=out, ignore_cleanup_errors=True) as scratch:
            staging = Staging(out, Path(scratch))
            yield staging
            staging.commit()
    except OSError as error:
        hint = _HINTS.get(error.errno or 0, "choose another folder with --out")
        message = f"can't write {staging.current if staging else out}: {error.strerror}"
        raise GameError([Problem.error(None, message, f"earlier output is unchanged; {hint}")]) from None
