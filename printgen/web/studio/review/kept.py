"""Corrections that outlast the studio. They are kept with the user's settings, and not in the source's folder.

A failure to keep them stops nothing.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import click
from pydantic import TypeAdapter, ValidationError

from printgen.base.problems import Fault, GameError
from printgen.base.saving import save_files
from printgen.pipeline.output.formats import read_record, record_bytes

Reading = TypeVar("Reading")

_FORMAT = 1
_MOST_SOURCES = 20


class KeptReading(Generic[Reading]):
    """A source's corrected reading. It counts only while the source still gives the same `first` one."""

    def __init__(self, source: Path, first: Reading) -> None:
        self._source, self._first = source, first
        self._adapter = TypeAdapter(type(first))
        self._file = Path(click.get_app_dir("printgen"), "reviews", f"{_digest(os.fsencode(source.absolute()))}.json")

    def load(self) -> Reading | None:
        with suppress(OSError, GameError, Fault, ValidationError):
            record = read_record(self._file, _FORMAT)
            if record and record.get("source") == self._stamp():
                return self._adapter.validate_python(record.get("reading"))
        return None

    def save(self, reading: Reading) -> None:
        if reading == self._first:
            self.forget()
            return
        with suppress(OSError, GameError):
            record = {"source": self._stamp(), "reading": self._adapter.dump_python(reading, mode="json")}
            save_files({self._file: record_bytes(_FORMAT, record)})
            by_age = sorted(self._file.parent.glob("*.json"), key=os.path.getmtime)
            for old in by_age[:-_MOST_SOURCES]:
                old.unlink()

    def forget(self) -> None:
        with suppress(OSError):
            self._file.unlink()

    def _stamp(self) -> str:
        """A first reading doesn't show all of a file, and one of an unknown encoding shows none."""
        size = self._source.stat().st_size if self._source.is_file() else 0
        return _digest(ascii((size, self._first)).encode())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
