"""Copies of a person's files, which wait outside their documents until a game is made of them.

A browser gives a file's contents and never its path, so files that come by the page are put together again here.
"""

import os
import secrets
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from printgen.base import limits
from printgen.base.problems import Fault, LimitFault, quoted
from printgen.web.home.places import folder_name
from printgen.web.preview.recent import Recent
from printgen.web.studio.editing.folder import PICTURES, TABLES, UPLOADS
from printgen.web.studio.start import is_picture

# The most bytes of each kind of file that a game can be made from.
LARGEST = {suffix: UPLOADS[suffix] for suffix in (*TABLES, *PICTURES, ".pdf")}
_LOOSE_PICTURES = "My pictures"
_KEPT_DELIVERIES = 12


def unusable(name: str) -> Fault:
    hint = "use a game's folder, a spreadsheet, a PDF, or PNG, JPEG, WebP or SVG pictures"
    return Fault(f"printgen can't make a game of {quoted(name)}", hint)


@dataclass
class Delivery:
    """Files that were dropped or chosen together. With `is_folder`, they came as a folder, whose name it has."""

    folder: Path
    is_folder: bool
    files: list[Path] = field(default_factory=list)

    @property
    def paths(self) -> list[Path]:
        """As they would be if they had been dropped on the app's icon."""
        are_pictures = all(is_picture(file.name) for file in self.files)
        return [self.folder] if self.is_folder or are_pictures else sorted(self.files)

    def add(self, name: str, size: int, read: Callable[[], bytes]) -> None:
        """`name` has its folders, below the one that was dropped. Nothing is read if it is refused."""
        path = Path(os.path.normpath(self.folder / name))
        largest = LARGEST.get(path.suffix.lower())
        if largest is None or "\0" in name or self.folder not in path.parents:
            raise unusable(name)
        if size > largest:
            raise LimitFault(f"{quoted(name)} is over the limit of {largest / limits.MEGABYTE:g} MB")
        if len(self.files) >= limits.DROPPED_FILES:
            raise LimitFault(f"that is over the limit of {limits.DROPPED_FILES} files at once")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(read())
        except FileExistsError:
            raise Fault(f"two of those files are named {quoted(name)}", "rename one of them") from None
        except OSError as error:
            raise Fault(f"can't copy {quoted(name)}", str(error.strerror)) from None
        self.files.append(path)


class Inbox:
    def __init__(self) -> None:
        self._waiting = TemporaryDirectory(prefix="printgen-", ignore_cleanup_errors=True)
        self._deliveries = Recent[str, Delivery](_KEPT_DELIVERIES)

    def expect(self, folder: str) -> str:
        """Gives the key of a new delivery. `folder` is the name of the one that was dropped, or blank."""
        key = secrets.token_hex(4)
        path = Path(self._waiting.name, key, folder_name(folder or _LOOSE_PICTURES))
        path.mkdir(parents=True)
        if oldest := self._deliveries.keep(key, Delivery(path, is_folder=bool(folder))):
            shutil.rmtree(oldest.folder.parent, ignore_errors=True)
        return key

    def delivery(self, key: str) -> Delivery:
        if key not in self._deliveries:
            raise Fault("printgen no longer has those files", "drop them again")
        return self._deliveries[key]

    def gather(self, pictures: Sequence[Path]) -> Path:
        """Gives a folder that holds only these, as their own may hold others."""
        delivery = self.delivery(self.expect(_LOOSE_PICTURES))
        for picture in pictures:
            delivery.add(picture.name, picture.stat().st_size, picture.read_bytes)
        return delivery.folder

    def close(self) -> None:
        self._waiting.cleanup()
