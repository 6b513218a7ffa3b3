"""Changes that are saved together, and taken back together."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from printgen.base import limits
from printgen.base.journal import contents
from printgen.web.studio.editing.folder import TEXT_FILES, GameFolder
from printgen.web.studio.editing.merging import merged
from printgen.web.studio.editing.saving import Change, Conflict, save


class Step(NamedTuple):
    label: str
    changes: Mapping[Path, Change]
    # Whether every element and every row is still where it was in its list.
    keeps_places: bool = True

    @property
    def size(self) -> int:
        return sum(len(data or b"") for change in self.changes.values() for data in change)


NO_STEP = Step("", {})


class History:
    def __init__(self, folder: GameFolder) -> None:
        self._folder = folder
        self._done: list[Step] = []
        self._undone: list[Step] = []

    @property
    def labels(self) -> dict[str, str]:
        """What undo and redo would act on."""
        lists = {"undo": self._done, "redo": self._undone}
        return {name: steps[-1].label for name, steps in lists.items() if steps}

    def commit(self, step: Step) -> None:
        if step.changes:
            save(self._folder.root, step.changes)
            self._done.append(step)
            self._undone.clear()
            self._forget_oldest()

    def undo(self) -> Step:
        """Gives the step that it saved, as `redo` does."""
        return self._reverse(self._done, self._undone)

    def redo(self) -> Step:
        return self._reverse(self._undone, self._done)

    def _reverse(self, source: list[Step], target: list[Step]) -> Step:
        if not source:
            return NO_STEP
        changes = {path: _reversed(path, change) for path, change in source[-1].changes.items()}
        step = source[-1]._replace(changes=changes)
        save(self._folder.root, changes)
        source.pop()
        target.append(step)
        return step

    def _forget_oldest(self) -> None:
        del self._done[: -limits.UNDO_STEPS]
        while len(self._done) > 1 and sum(step.size for step in self._done) > limits.UNDO_BYTES:
            del self._done[0]


def _reversed(path: Path, change: Change) -> Change:
    """What another program has saved since in other lines stays."""
    now = contents(path)
    if now == change.after:
        return Change(now, change.before)
    both = None
    if now and change.before and change.after and path.suffix.lower() in TEXT_FILES:
        both = merged(change.after, change.before, now)
    if both is None:
        raise Conflict.about(path.name)
    return Change(now, both)
