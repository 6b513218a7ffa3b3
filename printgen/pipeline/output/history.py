"""What has been built of one game in an output folder, and so what should be in its box.

Each build keeps its manifest and its contents. A game that has a version keeps its sheets too, to show how it looked.
"""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from printgen.base.files import system_name
from printgen.base.frozen import frozen
from printgen.base.problems import CallError
from printgen.pipeline.output import manifest
from printgen.pipeline.output.formats import Record, entries_in, mapping_in, read_record, record_bytes
from printgen.pipeline.output.ledger import RECORDS, Origin
from printgen.pipeline.output.staging import Staging
from printgen.spec import Game
from printgen.spec.settings import PrintSettings

Purpose = Literal["full", "reprint", "patch", "release"]
_FORMAT = 1
_INDEX, _CONTENTS = "history.json", "contents.json"
_RECENT_BUILDS = 5


class Contents(NamedTuple):
    """All that is in the box after a build."""

    # As the manifest lists them.
    pieces: Sequence[Record]
    # By file name, each one's `hash` and `lines`. None where the build kept no record of them.
    books: Record | None
    # The game file's values that lie behind them, by section and name.
    design: Record

    @property
    def digest(self) -> str:
        """Equal for games that play the same."""
        # A box that was kept, or rules on other paper, make no other game.
        looks = sorted(entry["hash"] for entry in self.pieces if "inside" not in entry)
        texts = sorted({ascii(book.get("lines")) for book in (self.books or {}).values()})
        return hashlib.sha256(ascii([looks, texts]).encode()).hexdigest()[:16]


@frozen(eq=False)
class Build:
    number: int
    purpose: str
    version: str
    printed_with: Record
    digest: str
    # Its files are in this folder, and their names start with the prefix.
    folder: Path
    prefix: str

    @property
    def name(self) -> str:
        return f"{self.version}#{self.number}"

    @property
    def when(self) -> str:
        """From its file's date: the records hold none, so that the same input gives the same bytes."""
        return datetime.fromtimestamp(self.file(manifest.NAME).stat().st_mtime).strftime("%Y-%m-%d %H:%M")

    def looks_like(self, other: "Build") -> bool:
        """Whether the same piece has the same hash in both."""
        own, others = self.settings, other.settings
        return own.ink == others.ink and (own.backs == "none") == (others.backs == "none")

    def file(self, name: str) -> Path:
        return self.folder / system_name(self.prefix + name)

    @property
    def settings(self) -> PrintSettings:
        """Those that can still be read count as given."""
        settings = PrintSettings.read({})
        for name, value in self.printed_with.items():
            with suppress(CallError):
                settings = settings.under(PrintSettings.read({name: value}))
        return settings

    @cached_property
    def manifest(self) -> Record:
        return read_record(self.file(manifest.NAME), manifest.FORMAT)

    @cached_property
    def contents(self) -> Contents:
        record = read_record(self.file(_CONTENTS), _FORMAT)
        pieces = list(map(_mended, entries_in(record if "pieces" in record else self.manifest, "pieces")))
        books = {name: book for name, book in mapping_in(record, "books").items() if isinstance(book, dict)}
        return Contents(pieces, books if record else None, mapping_in(record, "design"))


class History:
    """`builds` run from the oldest. Those of another game of the same name aren't among them."""

    def __init__(self, out: Path, game: Game, origin: Origin) -> None:
        self._out, self._game, self._origin = out, game, origin
        self._folder = Path(system_name(RECORDS / game.folder))
        index = read_record(out / self._folder / _INDEX, _FORMAT)
        self._stored = list(self._listed(index))
        is_same_game = origin.continues(str(index.get("source")), out)
        self.builds = self._stored if is_same_game else []
        if not any(build.purpose == "full" for build in self.builds):
            self.builds = [*self._unrecorded(), *self.builds]

    @property
    def printed(self) -> list[Build]:
        """The last full build, and the reprints since."""
        builds = [build for build in self.builds if build.purpose in ("full", "reprint")]
        starts = [index for index, build in enumerate(builds) if build.purpose == "full"]
        return builds[starts[-1] :] if starts else []

    def named(self, name: str) -> Build | None:
        """The build of that version, or with VERSION#NUMBER that very one. Raises CallError if several differ."""
        versioned = [build for build in self.builds if build.version]
        if exact := [build for build in versioned if build.name == name]:
            return exact[0]
        builds = [build for build in versioned if build.version == name]
        builds = builds or [build for build in versioned if build.version.lstrip("v") == name.lstrip("v")]
        if not builds:
            return None
        builds = [build for build in builds if build.purpose == "release"] or builds
        # In another ink the same game has other hashes.
        distinct = {build.digest: build for build in builds if build.looks_like(builds[-1])}
        if len(distinct) > 1:
            message = f"--since: version {name} of {self._game.id} was built with {len(distinct)} different contents"
            choices = " or ".join(f'"{build.name}" ({build.when})' for build in distinct.values())
            raise CallError.at(None, message, f"say which the tester has: {choices}")
        return builds[-1]

    def add(
        self,
        staging: Staging,
        purpose: Purpose,
        settings: PrintSettings,
        contents: Contents,
        files: Mapping[str, bytes | Path],
    ) -> None:
        """`files` are the build's manifest and sheets, by name. A build that repeats the last takes its place."""
        version, builds = self._game.version, [build for build in self.builds if build.number]
        number = max((build.number for build in self._stored), default=0) + 1
        last = builds[-1] if builds else None
        if last and (last.purpose, last.version, last.digest) == (purpose, version, contents.digest):
            number = builds.pop().number
        new = Build(number, purpose, version, dict(settings), contents.digest, self._out / self._folder, f"{number}-")
        kept = _worth_keeping([*builds, new])
        for build in self._stored:
            if build not in kept:
                for path in build.folder.glob(f"{build.prefix}*"):
                    staging.remove(self._folder / path.name)
        record: Record = {"books": contents.books, "design": contents.design}
        if purpose in ("reprint", "patch"):
            record["pieces"] = list(contents.pieces)
        for name, data in {**files, _CONTENTS: record_bytes(_FORMAT, record)}.items():
            if version or name.endswith(".json"):
                staging.write(self._folder / f"{new.prefix}{name}", data)
        index = {"source": self._origin.name_from(self._out), "builds": list(map(_as_listed, kept))}
        staging.write(self._folder / _INDEX, record_bytes(_FORMAT, index))

    def _listed(self, index: Record) -> Iterator[Build]:
        for entry in entries_in(index, "builds"):
            if isinstance(number := entry.get("number"), int) and number > 0:
                purpose, version, digest = (str(entry.get(key, "")) for key in ("purpose", "version", "digest"))
                settings = mapping_in(entry, "print")
                build = Build(number, purpose, version, settings, digest, self._out / self._folder, f"{number}-")
                if build.file(manifest.NAME).is_file():
                    yield build

    def _unrecorded(self) -> list[Build]:
        """The full build in the game's folder, of which only the manifest is known."""
        folder = self._out / system_name(self._game.folder)
        found = manifest.read_manifest(folder, self._game.id)
        if found is None:
            return []
        digest = Contents(list(map(_mended, found["pieces"])), None, {}).digest
        return [Build(0, "full", "", mapping_in(found, "print"), digest, folder, "")]


def _mended(piece: Record) -> Record:
    """A record may have been edited. This gives the keys that every piece has their right types."""
    texts = {key: str(piece.get(key)) for key in ("component", "hash")}
    numbers = {key: piece[key] if isinstance(piece.get(key), int) else 0 for key in ("item", "copy")}
    return {**piece, **texts, **numbers, "values": mapping_in(piece, "values")}


def _as_listed(build: Build) -> Record:
    return {
        "number": build.number,
        "purpose": build.purpose,
        "version": build.version,
        "digest": build.digest,
        "print": build.printed_with,
    }


def _worth_keeping(builds: Sequence[Build]) -> list[Build]:
    """The recent ones, the last full one, every release, and the first and last of each version."""
    kept = set(builds[-_RECENT_BUILDS:])
    kept.update([build for build in builds if build.purpose == "full"][-1:])
    kept.update(build for build in builds if build.purpose == "release")
    for version in {build.version for build in builds if build.version}:
        of_version = [build for build in builds if build.version == version]
        kept.update((of_version[0], of_version[-1]))
    return [build for build in builds if build in kept]
