"""The games that a person has opened lately. The list is a convenience, so a failure to keep it stops nothing."""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path

from printgen.base.problems import GameError
from printgen.base.saving import save_files
from printgen.pipeline.output.formats import entries_in, read_record, record_bytes

_FORMAT = 1
_MOST_LISTED = 12
# Some aren't there: their review is still open, or their drive is unplugged.
_MOST_KEPT = 100


class RecentGames:
    def __init__(self, settings: Path) -> None:
        self._file = settings / "recent.json"

    def add(self, game_file: Path) -> None:
        """It needn't exist yet."""
        with suppress(GameError):
            others = [path for path in self._kept() if path != game_file]
            entries = [{"file": str(path)} for path in [game_file, *others][:_MOST_KEPT]]
            save_files({self._file: record_bytes(_FORMAT, {"games": entries})})

    def listed(self) -> list[Path]:
        """The game files that are there now, the latest first."""
        try:
            return list(islice(filter(os.path.lexists, self._kept()), _MOST_LISTED))
        except GameError:
            return []

    def _kept(self) -> list[Path]:
        entries = entries_in(read_record(self._file, _FORMAT), "games")
        return [Path(str(entry.get("file"))) for entry in entries[:_MOST_KEPT]]
