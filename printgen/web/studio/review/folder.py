"""The review of a folder: each picture as a front, a back or left out, with its deck, size and copies."""

import io
from collections import Counter
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from statistics import mode
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.geometry import Box, Size
from printgen.base.problems import Fault, quoted
from printgen.sources import Conversion, SourceOptions
from printgen.sources.conversion import listed
from printgen.sources.folder import read_folder, write_folder
from printgen.sources.folder.decks import kind_for
from printgen.sources.folder.measures import Measure, measure, thumbnail
from printgen.sources.folder.names import Name
from printgen.sources.folder.reading import FolderReading, Picture, as_cells
from printgen.sources.folder.sheets import cut_sheet
from printgen.sources.folder.sizing import size_fronts
from printgen.spec.keys import Json
from printgen.web.studio.review.base import Asked, Correction, Review, SetBleed, at, pieces_in_words, size_in_words
from printgen.web.studio.review.samples import Trial

_THUMBNAIL = Box(0, 0, 320, 320)
_MOST_ACROSS = 30
_Files = Annotated[list[str], Field(min_length=1)]
_Length = Annotated[float, Field(gt=0)]
# Giving one of these says nothing of what a picture is, or how large.
_NO_ANSWERS = {"deck", "copies", "back", "shape"}


class Say(Correction):
    """What those pictures are. With nothing but the files, they are right as they stand."""

    op: Literal["say"]
    files: _Files
    role: Literal["front", "back", "none"] = "front"
    deck: str = Field("", max_length=100)
    size: Size | None = None
    shape: Literal["rect", "circle", "hex"] = "rect"
    copies: int = 1
    back: str = ""


class Resize(Correction):
    """One side of each, and the other in proportion."""

    op: Literal["resize"]
    files: _Files
    side: Literal[0, 1]
    length: _Length


class Divide(Correction):
    """Each is a sheet of so many pieces."""

    op: Literal["divide"]
    files: _Files
    columns: int = Field(ge=1, le=_MOST_ACROSS)
    rows: int = Field(ge=1, le=_MOST_ACROSS)


_Any = Say | Resize | Divide | SetBleed
_CORRECTION = TypeAdapter[_Any](Annotated[_Any, Field(discriminator="op")])


class FolderReview(Review[FolderReading]):
    kind = "folder"

    def __init__(self, source: Path) -> None:
        super().__init__(source)
        self._measure = cache(lambda file: measure(self._path(file)))
        self._trial: tuple[FolderReading, Trial] | None = None

    def first_reading(self) -> FolderReading:
        reading = read_folder(self.source, SourceOptions.read({}), self.files)
        if not reading.pictures:
            raise Fault("this folder has no pictures", "put a picture of each card in it")
        return reading

    def corrected(self, correction: Json) -> FolderReading:
        meant = _CORRECTION.validate_python(correction)
        if isinstance(meant, SetBleed):
            return replace(self.reading, art_bleed=meant.bleed)
        if isinstance(meant, Say):
            return self._said(meant)
        chosen = set(meant.files)
        # Those that change alike go together, as each correction looks at every picture.
        by_change: dict[tuple[tuple[str, Any], ...], list[str]] = {}
        for picture in self.reading.pictures:
            if picture.file in chosen:
                values = _resized(picture, meant) if isinstance(meant, Resize) else self._divided(picture, meant)
                by_change.setdefault(tuple(values.items()), []).append(picture.file)
        reading = self.reading
        for change, files in by_change.items():
            reading = reading.corrected(files, **dict(change))
        return reading

    def questions(self) -> list[Asked]:
        by_file = {picture.file: picture for picture in self.reading.pictures}
        asked = []
        for question, files in _alike(self.reading).items():
            named = listed([Name(file).name for file in files], 2)
            advice, answers = _ways_to_settle(by_file[files[0]], files, bool(self._measure(files[0])))
            asked.append(Asked(f"{named}: {question}", advice, {"files": files}, answers))
        if not asked and not self.reading.fronts:
            asked.append(Asked("no picture is a front", "Choose some, and make them fronts.", {"files": []}, {}))
        return asked

    def contents(self) -> Json:
        groups: dict[tuple[str, Size, str], list[Picture]] = {}
        for picture in self.reading.pictures:
            if picture.role == "front":
                groups.setdefault((picture.deck, picture.size, picture.shape), []).append(picture)
        decks = [_deck(fronts) for fronts in groups.values()]
        uses = Counter(front.back for front in self.reading.fronts)
        pictures = []
        for picture in self.reading.pictures:
            found = self._measure(picture.file)
            more = {"isAsked": bool(picture.question), "uses": uses[picture.file], "pixels": found and found.size}
            pictures.append(asdict(picture) | more)
        return {
            "pictures": pictures,
            "decks": decks,
            "others": self.reading.others,
            "bleed": self.reading.art_bleed,
            "summary": [
                f"{name}: {deck['title']}" if name else deck["title"]
                for (name, _, _), deck in zip(groups, decks, strict=True)
            ],
        }

    def conversion(self) -> Conversion:
        return write_folder(self.reading, self.source, self.files)

    def picture(self, index: int, is_large: bool) -> tuple[bytes, str]:
        file = at(self.reading.pictures, index).file
        path, found = self._path(file), self._readable(file)
        if path.suffix.lower() == ".svg":
            return read_bytes(path, limits.SVG_BYTES), ".svg"
        if path.suffix.lower() == ".pdf":
            from printgen.sources.pdf.surveying import page_picture

            return page_picture(path, 1, round(_THUMBNAIL.width)), ".png"
        width, height = (max(1, round(side)) for side in _THUMBNAIL.fitted(found.size).size)
        if not (small := thumbnail(path, (width, height))):
            raise Fault(f"can't read the picture {quoted(file)}")
        data = io.BytesIO()
        small.save(data, "PNG", compress_level=1)
        return data.getvalue(), ".png"

    def detail(self, name: str, number: int) -> Json:
        """One of the pieces that the front called `name` makes."""
        if self._trial is None or self._trial[0] is not self.reading:
            self._trial = self.reading, Trial(self.conversion(), self.source, self.files)
        trial = self._trial[1]
        own = [(each, item) for each in trial.components for item in each.items if item.values["picture"] == name]
        return trial.sample(*at(own, number)) | {"count": len(own)}

    def _said(self, meant: Say) -> FolderReading:
        values = meant.given("role", "deck", "size", "shape", "copies", "back")
        reading = self.reading.corrected(meant.files, **values)
        if values.get("role") == "back":
            return _with_backs_in_use(reading, meant.files)
        if not values or not _NO_ANSWERS.issuperset(values):
            return reading
        pictures = []
        for picture, before in zip(reading.pictures, self.reading.pictures, strict=True):
            question = before.question if picture.file in meant.files else picture.question
            pictures.append(replace(picture, question=question))
        return replace(reading, pictures=tuple(pictures))

    def _divided(self, picture: Picture, meant: Divide) -> dict[str, Any]:
        """Its cells, and the size that one of them suggests."""
        found, cells = self._readable(picture.file), []
        if meant.columns * meant.rows > 1:
            cells = cut_sheet(self._path(picture.file), found, (meant.columns, meant.rows)).cells
        if cells:
            found = found.part(*cells[0].size)
        name = Name(picture.file)
        size = size_fronts({name: found}, set(), SourceOptions.read({}))[name].size
        return {"cells": as_cells(cells), "size": size}

    def _readable(self, file: str) -> Measure:
        if not (found := self._measure(file)):
            raise Fault(f"can't read the picture {quoted(file)}")
        return found

    def _path(self, file: str) -> Path:
        return self.files.find(file, self.source)


def _with_backs_in_use(reading: FolderReading, files: list[str]) -> FolderReading:
    """One that no front of its deck lacked takes the place of the back that they share.

    One whose deck has no fronts, as in a folder of backs, goes to all that have none.
    """
    used = {front.back for front in reading.fronts}
    idle = {picture.deck: picture.file for picture in reading.pictures if picture.file in files}
    for deck, file in idle.items():
        own = [front for front in reading.fronts if front.deck == deck]
        if file in used or any(front.back in files for front in own):
            continue
        shared = mode(front.back for front in own) if own else ""
        takers = [front for front in own or reading.fronts if front.back == shared]
        # Where each front has a back of its own, nothing tells which is meant.
        if takers and (takers[1:] or not own[1:]):
            pictures = (replace(each, back=file) if each in takers else each for each in reading.pictures)
            reading = replace(reading, pictures=tuple(pictures))
    return reading


def _resized(picture: Picture, meant: Resize) -> dict[str, Any]:
    scale = meant.length / picture.size[meant.side]
    return {"size": tuple(round(side * scale, 2) for side in picture.size)}


def _alike(reading: FolderReading) -> dict[str, list[str]]:
    """The files of which each thing is asked."""
    files: dict[str, list[str]] = {}
    for question, own in reading.questions.items():
        files.setdefault(question.message, []).extend(own)
    return files


def _deck(fronts: list[Picture]) -> Json:
    first = fronts[0]
    count = sum(front.copies * (len(front.cells) or 1) for front in fronts)
    kind = kind_for(first.size, first.shape)
    has_backs = any(front.back for front in fronts)
    title = pieces_in_words(count, kind, first.shape, first.size, has_backs)
    return {
        "name": first.deck or f"{kind.capitalize()}s",
        "kind": kind,
        "title": title,
        "files": [front.file for front in fronts],
    }


def _ways_to_settle(first: Picture, files: list[str], is_readable: bool) -> tuple[str, dict[str, Json]]:
    def say(**values: str) -> Json:
        return {"op": "say", "files": files, **values}

    leave_out = {"Leave out": say(role="none")}
    if not is_readable:
        return "To print it, save it as PNG or JPEG.", leave_out
    if first.role != "front":
        return "", {"Use as a back": say(role="back"), "Use as a front": say(role="front"), **leave_out}
    if first.cells:
        as_one = {"op": "divide", "files": files, "columns": 1, "rows": 1}
        answers = {"Cut as shown": say(), "Print as one piece": as_one, **leave_out}
        return "If the cuts are wrong, give its columns and rows below.", answers
    answers = {f"Print at {size_in_words(first.size)}": say(), "Use as a back": say(role="back"), **leave_out}
    return "For another size, or a sheet of several pieces, use the fields below.", answers
