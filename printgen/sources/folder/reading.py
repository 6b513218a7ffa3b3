"""What each picture in a folder is taken for. It is plain data, so that a person can look it over and correct it."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from printgen.base import limits
from printgen.base.frozen import frozen
from printgen.base.geometry import Box, Size
from printgen.base.problems import Fault, LimitFault, quoted
from printgen.sources.conversion import Question
from printgen.sources.options import check_piece_size

# A card's x, y, width and height, in shares of the picture that it lies in.
Cell = tuple[float, float, float, float]


class Extra(NamedTuple):
    """Why a picture is left out, and what is asked if that is in doubt."""

    known_as: str
    question: Question | None = None


@frozen(kw_only=True)
class Picture:
    # From the folder itself, with slashes.
    file: str
    role: Literal["front", "back", "none"]
    # For one that is left out: what it is instead, as in "a box".
    known_as: str = ""
    # The fronts of one deck that have one size and shape are one component.
    deck: str = ""
    # In millimetres. Every picture has one, so that any can be made a front.
    size: Size
    shape: Literal["rect", "circle", "hex"] = "rect"
    copies: int = 1
    # The file of a front's back.
    back: str = ""
    # For a sheet of cards, or one within a margin. The cells of a sheet of backs are in the order of their fronts.
    cells: tuple[Cell, ...] = ()
    question: Question | None = None

    def __post_init__(self) -> None:
        check_piece_size(self.size)
        if self.copies < 0:
            raise Fault(f"{quoted(self.file)} can't have {self.copies} copies", "give 0 or more")
        if self.copies > limits.PIECES:
            raise LimitFault(f"{quoted(self.file)} is over the limit of {limits.PIECES:,} copies")


@frozen
class FolderReading:
    pictures: tuple[Picture, ...]
    # The files that aren't pictures.
    others: tuple[str, ...] = ()
    # None where each picture's proportions tell.
    art_bleed: float | None = None

    @property
    def fronts(self) -> list[Picture]:
        return [picture for picture in self.pictures if picture.role == "front" and picture.copies]

    @property
    def questions(self) -> dict[Question, list[str]]:
        """Each open one, with the files that it is about."""
        files: dict[Question, list[str]] = {}
        for picture in self.pictures:
            if picture.question:
                files.setdefault(picture.question, []).append(picture.file)
        return files

    def corrected(self, files: Collection[str], **changes: Any) -> "FolderReading":
        """With other values for those pictures, whose questions are thereby answered. Raises for a wrong value.

        A new back goes to the fronts of its deck that have none. A front loses a back that is no longer one.
        """
        by_file = {picture.file: picture for picture in self.pictures}
        for file in (*files, changes.get("back")):
            if file and file not in by_file:
                raise Fault(f"the folder has no picture {quoted(file)}")
        for file in files:
            by_file[file] = replace(by_file[file], question=None, known_as="", **changes)
        if chosen := changes.get("back"):
            by_file[chosen] = replace(by_file[chosen], role="back", question=None)
        new_backs = {by_file[file].deck: file for file in files if changes.get("role") == "back"}
        for file, picture in by_file.items():
            if picture.role == "front" and not (picture.back and by_file[picture.back].role == "back"):
                by_file[file] = replace(picture, back=new_backs.get(picture.deck, ""))
        return replace(self, pictures=tuple(by_file.values()))


def as_cells(boxes: Iterable[Box]) -> tuple[Cell, ...]:
    return tuple((_share(x), _share(y), _share(width), _share(height)) for x, y, width, height in boxes)


def _share(value: float) -> float:
    return round(min(1, max(0, value)), 6)
