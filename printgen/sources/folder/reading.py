"""What each picture in a folder is taken for. It is plain data, so that a person can look it over and correct it."""

from collections.abc import Collection
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from printgen.base import limits
from printgen.base.problems import Fault, quoted
from printgen.sources.conversion import Question
from printgen.spec.data_models import DataModel, validate_data

_Side = Annotated[float, Field(ge=limits.SMALLEST_PIECE, le=limits.BOARD_SIDE)]
_Share = Annotated[float, Field(ge=0, le=1)]
# A card's x, y, width and height, in shares of the picture that it lies in.
Cell = tuple[_Share, _Share, _Share, _Share]


class Extra(NamedTuple):
    """Why a picture is left out, and what is asked if that is in doubt."""

    known_as: str
    question: Question | None = None


class Picture(DataModel):
    # From the folder itself, with slashes.
    file: str
    role: Literal["front", "back", "none"]
    # For one that is left out: what it is instead, as in "a box".
    known_as: str = ""
    # The fronts of one deck that have one size and shape are one component.
    deck: str = ""
    # In millimetres. Every picture has one, so that any can be made a front.
    size: tuple[_Side, _Side]
    shape: Literal["rect", "circle", "hex"] = "rect"
    copies: int = Field(1, ge=0, le=limits.PIECES)
    # The file of a front's back.
    back: str = ""
    # For a sheet of cards, or one within a margin. The cells of a sheet of backs are in the order of their fronts.
    cells: tuple[Cell, ...] = ()
    question: Question | None = None


class FolderReading(DataModel):
    pictures: tuple[Picture, ...]
    # The files that aren't pictures.
    others: tuple[str, ...] = ()
    # None where each picture's proportions tell.
    art_bleed: float | None = Field(None, ge=0, le=limits.BLEED)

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
            values = by_file[file].model_dump() | {"question": None, "known_as": ""} | changes | {"file": file}
            by_file[file] = validate_data(Picture, values)
        if chosen := changes.get("back"):
            by_file[chosen] = by_file[chosen].model_copy(update={"role": "back", "question": None})
        new_backs = {by_file[file].deck: file for file in files if changes.get("role") == "back"}
        for file, picture in by_file.items():
            if picture.role == "front" and not (picture.back and by_file[picture.back].role == "back"):
                by_file[file] = picture.model_copy(update={"back": new_backs.get(picture.deck, "")})
        return self.model_copy(update={"pictures": tuple(by_file.values())})
