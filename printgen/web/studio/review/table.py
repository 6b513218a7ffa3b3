"""The review of a table: which worksheets are decks, and what each column is for."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, TypeAdapter

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.geometry import Size
from printgen.base.problems import Fault, GameError, Problem, quoted
from printgen.sources import Conversion, SourceOptions
from printgen.sources.conversion import listed
from printgen.sources.table import read_table, write_table
from printgen.sources.table.contents import TableFile
from printgen.sources.table.decks import plan_decks
from printgen.sources.table.reading import TableReading, Worksheet
from printgen.spec import Component
from printgen.spec.keys import Json
from printgen.spec.tables.workbooks import list_worksheets
from printgen.web.studio.editing.folder import TEXT_TABLES
from printgen.web.studio.review.base import Asked, Correction, Review, SetBleed, at, pieces_in_words
from printgen.web.studio.review.encodings import candidates
from printgen.web.studio.review.samples import Trial
from printgen.web.studio.wording import in_studio_words

# A reader's hints name a column by the option that would change it.
_COLUMN_OPTION = re.compile(r' with --column (?:"(\w+)=(.*)"|(\w+)=(\S+))$')
# A dropped table is a copy, so nothing that is put beside the original would be found.
_REWORDED = {
    "put them beside the table or below it": "drop them or their folder here",
    "put a font file that has it, such as a Noto font, beside the table": "drop a font that has it here, such as Noto",
    "give a larger --size": "choose a larger size",
}
_UNDRAWN = "its cards can be drawn once the questions are settled"
_ROLE_ANSWERS = {"none": "Leave the column out", "detail": "Print it as a detail", "picture": "Use it as the picture"}


class SetSheets(Correction):
    op: Literal["sheets"]
    sheets: list[str]
    role: Literal["cards", "counters", "none"] = "cards"
    size: Size | None = None
    hidden_rows: Literal["print", "skip"] = "skip"
    unused_rows: Literal["print", "skip"] = "skip"


class SetColumn(Correction):
    op: Literal["column"]
    sheet: str
    letter: str
    role: str


class SetHeading(Correction):
    """What a column is called on the cards. The table keeps its own."""

    op: Literal["heading"]
    sheet: str
    letter: str
    heading: str = Field(max_length=100)


class LeaveOutBeside(Correction):
    """The columns of another table on the same worksheet."""

    op: Literal["leave-out-beside"]
    sheet: str


class PartIntoDecks(Correction):
    """Each column that may be a list becomes a deck."""

    op: Literal["part-into-decks"]
    sheet: str


class SetHeadings(Correction):
    """Its columns are then others, so their roles are found afresh."""

    op: Literal["headings"]
    sheet: str
    row: int = Field(ge=0)


class SetEncoding(Correction):
    op: Literal["encoding"]
    encoding: str


class LookAgain(Correction):
    """The table or its pictures were mended in another program."""

    op: Literal["look-again"]


_OfColumns = SetColumn | SetHeading | LeaveOutBeside | PartIntoDecks
_Any = _OfColumns | SetSheets | SetHeadings | SetEncoding | SetBleed | LookAgain
_CORRECTION = TypeAdapter[_Any](Annotated[_Any, Field(discriminator="op")])


class _Tried(NamedTuple):
    """What came of a reading."""

    reading: TableReading
    trial: Trial | None
    # By worksheet.
    components: dict[str, list[Component]]
    problems: list[Problem]


class TableReview(Review[TableReading]):
    kind = "table"

    def __init__(self, source: Path, address: str = "") -> None:
        self._address = address
        is_text, data = source.suffix.lower() in TEXT_TABLES, read_bytes(source, limits.TABLE_BYTES)
        self._encodings = candidates(data) if is_text else []
        self._is_hidden: dict[str, bool] = {}
        # Reading it says what is wrong with a file that is no workbook.
        with suppress(Fault):
            self._is_hidden = list_worksheets(data, source)
        self._last_tried: _Tried | None = None
        super().__init__(source)

    def first_reading(self) -> TableReading:
        """It has no worksheet until its encoding is known. A hidden one isn't read until it is asked for."""
        if self._encodings:
            return TableReading(worksheets=())
        try:
            reading, unread = self._read(), [name for name, is_hidden in self._is_hidden.items() if is_hidden]
        except Fault:
            if len(self._is_hidden) < 2:
                raise
            # Those on show are empty, or too many to search. The person can still say which is meant.
            reading, unread = TableReading(worksheets=()), list(self._is_hidden)
        return replace(reading, worksheets=(*reading.worksheets, *map(self._unread, unread)))

    def corrected(self, correction: Json) -> TableReading:
        meant, reading = _CORRECTION.validate_python(correction), self.reading
        if isinstance(meant, SetEncoding):
            return self._read(encoding=meant.encoding)
        if isinstance(meant, SetBleed):
            return replace(reading, art_bleed=meant.bleed)
        if isinstance(meant, SetColumn):
            return reading.replacing(reading.worksheet(meant.sheet).with_role(meant.letter, meant.role))
        if isinstance(meant, SetHeading):
            return reading.replacing(_with_heading(reading.worksheet(meant.sheet), meant.letter, meant.heading))
        if isinstance(meant, LeaveOutBeside):
            return reading.replacing(_without_beside(reading.worksheet(meant.sheet)))
        if isinstance(meant, PartIntoDecks):
            return reading.replacing(_as_decks(reading.worksheet(meant.sheet)))
        if isinstance(meant, SetHeadings):
            return reading.replacing(self._with_headings(reading.worksheet(meant.sheet), meant.row))
        if isinstance(meant, SetSheets):
            values = meant.given("role", "size", "hidden_rows", "unused_rows")
            for name in meant.sheets:
                sheet = reading.worksheet(name)
                if sheet == self._unread(name) and values.get("role", "none") != "none":
                    (sheet,) = self._read(sheet=[name]).worksheets
                reading = reading.replacing(sheet.corrected(**values))
        return replace(reading)

    @contextmanager
    def gaining_files(self) -> Iterator[None]:
        """A column may turn out to name the pictures that arrive. One that the person has changed keeps its role."""
        before = self._guessed_roles()
        yield
        after, reading = self._guessed_roles(), replace(self.reading)
        for sheet in self.reading.worksheets:
            for column in sheet.columns:
                place = sheet.name, sheet.header_row, column.letter
                if column.role == before.get(place) != after.get(place, column.role):
                    reading = reading.replacing(reading.worksheet(sheet.name).with_role(column.letter, after[place]))
        self._move_to(reading)

    def questions(self) -> list[Asked]:
        if not self.reading.worksheets:
            answers = {
                f"{sample}\n{name}": {"op": "encoding", "encoding": key} for key, name, sample in self._encodings
            }
            return [Asked("which of these shows the table's words rightly?", "", {}, answers)]
        doubtful = [sheet.name for sheet in self.reading.worksheets if "role" in sheet.questions]
        if asked := [each for sheet in self.reading.worksheets for each in _questions_of(sheet, doubtful)]:
            return asked
        if not self._printing():
            return [Asked("no worksheet is a deck", "Choose one, and make it cards or counters.", {}, {})]
        return [self._asked(problem) for problem in self._tried().problems if problem.severity == "error"]

    def contents(self) -> Json:
        tried = self._tried()
        sheets = []
        for sheet in self.reading.worksheets:
            sizes = (component.size for component in tried.components.get(sheet.name, ()))
            sheets.append(asdict(sheet) | {"fitted": next(sizes, None)})
        return {
            "worksheets": sheets,
            "bleed": self.reading.art_bleed,
            "encoding": self.reading.encoding,
            "encodings": [candidate._asdict() for candidate in self._encodings],
            "summary": [_in_words(component) for component in tried.trial.components] if tried.trial else [],
        }

    def conversion(self, file: TableFile | None = None) -> Conversion:
        return write_table(replace(self.reading, address=self._address), self.source, self.files, file)

    def detail(self, name: str, number: int) -> Json:
        """One of the pieces of the worksheet called `name`."""
        tried = self._tried()
        pieces = [(component, item) for component in tried.components.get(name, ()) for item in component.items]
        if not (tried.trial and pieces):
            return {"sides": [], "copies": 0, "remarks": [_UNDRAWN], "count": 0}
        own = [(component, item) for component, item in pieces if item.values.get("table") == name] or pieces
        return tried.trial.sample(*at(own, number % len(own))) | {"count": len(own)}

    def _read(self, **options: Any) -> TableReading:
        return read_table(self.source, SourceOptions.read(options), self.files)

    def _guessed_roles(self) -> dict[tuple[str, int, str], str]:
        """By worksheet, row of headings and letter."""
        try:
            sheets = self._read(**({"encoding": self.reading.encoding} if self._encodings else {})).worksheets
        except (Fault, GameError):
            return {}
        return {(sheet.name, sheet.header_row, each.letter): each.role for sheet in sheets for each in sheet.columns}

    def _unread(self, name: str) -> Worksheet:
        known_as = "a hidden worksheet" if self._is_hidden.get(name) else ""
        return Worksheet(name=name, role="none", known_as=known_as, header_row=0)

    def _with_headings(self, sheet: Worksheet, row: int) -> Worksheet:
        which = {"sheet": [sheet.name]} if sheet.name else {"encoding": self.reading.encoding}
        (fresh,) = self._read(header_row=str(row), **which).worksheets
        return fresh.corrected(role=sheet.role, size=sheet.size)

    def _tried(self) -> _Tried:
        if self._last_tried is None or self._last_tried.reading is not self.reading:
            self._last_tried = self._try()
        return self._last_tried

    def _try(self) -> _Tried:
        try:
            file = TableFile(self.source, self.reading.encoding)
            trial = Trial(self.conversion(file), self.source, self.files)
            decks = plan_decks(self.reading, file)
        except Fault as fault:
            return _Tried(self.reading, None, {}, [fault.at(None)])
        except GameError as error:
            return _Tried(self.reading, None, {}, error.problems)
        components: dict[str, list[Component]] = {}
        for component, deck in zip(trial.components, decks, strict=True):
            for name in deck.sheets:
                components.setdefault(name, []).append(component)
        return _Tried(self.reading, trial, components, trial.problems)

    def _printing(self) -> list[str]:
        return [sheet.name for sheet in self.reading.worksheets if sheet.role != "none"]

    def _asked(self, problem: Problem) -> Asked:
        """A cell that can't print, or a picture that is missing."""
        drawn = self._tried().components
        suspects = sorted(self._printing(), key=lambda name: (quoted(name) not in problem.message, name in drawn))
        about, answers = {"sheet": suspects[0]}, {}
        if option := _COLUMN_OPTION.search(problem.hint):
            role, heading = filter(None, option.groups())
            if column := next(_columns_called(heading, map(self.reading.worksheet, suspects)), None):
                about = column
                answers[_ROLE_ANSWERS.get(role, role)] = {"op": "column", **about, "role": role}
        if suspects[1:]:
            answers[f"Leave out “{about['sheet']}”"] = {"op": "sheets", "sheets": [about["sheet"]], "role": "none"}
        answers["I have mended it"] = {"op": "look-again"}
        advice = _COLUMN_OPTION.sub("", problem.hint)
        for words, instead in _REWORDED.items():
            advice = advice.replace(words, instead)
        return Asked(problem.message, in_studio_words(advice), about, answers)


def _sheets_of(component: Component) -> list[str]:
    """Those that its `items` names."""
    items = component.source["items"]
    named = items.get("sheet", []) if isinstance(items, Mapping) else []
    return [named] if isinstance(named, str) else list(named)


def _columns_called(heading: str, sheets: Iterable[Worksheet]) -> Iterator[dict[str, str]]:
    for sheet in sheets:
        for column in sheet.columns:
            if column.role != "none" and heading == (column.heading or column.letter):
                yield {"sheet": sheet.name, "letter": column.letter}


def _with_heading(sheet: Worksheet, letter: str, heading: str) -> Worksheet:
    columns = (replace(column, heading=heading) if column.letter == letter else column for column in sheet.columns)
    return replace(sheet, columns=tuple(columns))


def _without_beside(sheet: Worksheet) -> Worksheet:
    for column in sheet.columns:
        if column.is_beside:
            sheet = sheet.with_role(column.letter, "none")
    return sheet


def _as_decks(sheet: Worksheet) -> Worksheet:
    for column in sheet.columns:
        if column.may_be_a_list:
            sheet = sheet.with_role(column.letter, "deck")
    return sheet


def _questions_of(sheet: Worksheet, doubtful: list[str]) -> Iterator[Asked]:
    """`doubtful` are all the worksheets that may be no decks."""

    def say(**values: str) -> Json:
        return {"op": "sheets", "sheets": [sheet.name], **values}

    about = {"sheet": sheet.name}
    if "role" in sheet.questions:
        answers = {"Print it": say(role=sheet.role), "Leave it out": say(role="none")}
        if doubtful[1:]:
            answers[f"Leave out all {len(doubtful)} that are in doubt"] = say(role="none") | {"sheets": doubtful}
        yield Asked(
            f"is the worksheet “{sheet.name}” a deck?", "It may hold notes, figures or an old version.", about, answers
        )
    elif sheet.role != "none":
        for field, question in sheet.questions.items():
            answers = {"Leave such rows out": say(**{field: "skip"}), "Print them": say(**{field: "print"})}
            if field == "header_row":
                headings = {"op": "headings", **about}
                answers = {
                    "It holds the headings": headings | {"row": question.line},
                    "It is a card": headings | {"row": question.line_above},
                }
            yield Asked(question.message, "", about, answers)
        for column in sheet.columns:
            if column.question:
                place = about | {"letter": column.letter}
                change = {"op": "column", **place}
                answers = {"It is the copies": change | {"role": "copies"}, "Print it": change | {"role": "number"}}
                if column.is_beside:
                    leave_out = {"op": "leave-out-beside", **about}
                    answers = {"Leave them out": leave_out, "Print them": change | {"role": column.role}}
                elif column.may_be_a_list:
                    part = {"op": "part-into-decks", **about}
                    answers = {"Each column is a deck": part, "Each row is a card": change | {"role": column.role}}
                yield Asked(column.question.message, "", place, answers)


def _in_words(component: Component) -> str:
    count = sum(item.count for item in component.items)
    pieces = pieces_in_words(count, component.kind, "", component.size, "back" in component.sides)
    sheets = _sheets_of(component)
    return f"{listed(sheets)}: {pieces}" if sheets else pieces
