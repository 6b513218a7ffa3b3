"""What each worksheet and column of a table is taken for. It is plain data, so that a person can correct it."""

from typing import Annotated, Any, Literal

from pydantic import Field

from printgen.base import limits
from printgen.base.problems import Fault, quoted, suggest
from printgen.sources.conversion import Question
from printgen.sources.options import COLUMN_ROLES
from printgen.spec.data_models import DataModel, validate_data

# A card has one place for each of these.
_SINGLE_ROLES = frozenset(COLUMN_ROLES) - {"icon", "number", "tag", "detail", "back", "none"}
_Side = Annotated[float, Field(ge=limits.SMALLEST_PIECE, le=limits.BOARD_SIDE)]


class ColumnEntry(DataModel):
    letter: str
    # Blank where it has none.
    heading: str
    # Its first few different cells.
    examples: tuple[str, ...]
    # One of COLUMN_ROLES.
    role: str
    # For one that is left out: what it is instead, as in "hidden".
    known_as: str = ""
    question: Question | None = None
    # Whether it may belong to another table, beside that of the cards. The first such column has the question.
    is_beside: bool = False

    def __str__(self) -> str:
        return self.heading or f"column {self.letter}"


class Worksheet(DataModel):
    """A CSV file is one, with a blank name."""

    name: str
    role: Literal["cards", "counters", "none"]
    known_as: str = ""
    # 0 where it has no headings. Another row gives other columns, so the table must be read again for that.
    header_row: int
    # Only those that hold something.
    columns: tuple[ColumnEntry, ...] = ()
    # In millimetres. None for the first usual size that holds the text.
    size: tuple[_Side, _Side] | None = None
    hidden_rows: Literal["print", "skip"] = "skip"
    # Those that may be totals or sections' headings, or have only an ID.
    unused_rows: Literal["print", "skip"] = "skip"
    # By the name of the field that answers each.
    questions: dict[str, Question] = Field(default_factory=dict)

    def with_role(self, letter: str, role: str) -> "Worksheet":
        """A column that had the only such place on the card becomes a detail, or an icon if it is of pictures."""
        if role not in COLUMN_ROLES:
            raise Fault(f"unknown role {quoted(role)}", suggest(role, COLUMN_ROLES))
        if not any(column.letter == letter for column in self.columns):
            raise Fault(f"column {quoted(letter)} holds nothing")
        columns = []
        for column in self.columns:
            changes: dict[str, Any] = {}
            if column.letter == letter:
                changes = {"role": role, "known_as": "", "question": None}
            elif column.role == role and role in _SINGLE_ROLES:
                changes = {"role": "icon" if role in ("picture", "front") else "detail", "question": None}
            columns.append(column.model_copy(update=changes))
        return self.model_copy(update={"columns": tuple(columns)})

    def corrected(self, **changes: Any) -> "Worksheet":
        """With other values for `role`, `size`, `hidden_rows` or `unused_rows`, which answer their questions."""
        questions = {field: question for field, question in self.questions.items() if field not in changes}
        return validate_data(Worksheet, self.model_dump() | changes | {"questions": questions})


class TableReading(DataModel):
    worksheets: tuple[Worksheet, ...]
    encoding: str = "utf-8"
    # Where `printgen pull` fetches it.
    address: str = ""
    # Of finished fronts and backs. None where each picture's proportions tell.
    art_bleed: float | None = Field(None, ge=0, le=limits.BLEED)

    @property
    def questions(self) -> list[Question]:
        """The open ones. What is asked of a worksheet's rows and columns waits until it is known to print."""
        questions = []
        for sheet in self.worksheets:
            if "role" in sheet.questions:
                questions.append(sheet.questions["role"])
            elif sheet.role != "none":
                questions += sheet.questions.values()
                questions += (column.question for column in sheet.columns if column.question)
        return list(dict.fromkeys(questions))

    def worksheet(self, name: str) -> Worksheet:
        for sheet in self.worksheets:
            if sheet.name == name:
                return sheet
        raise Fault(f"there is no worksheet {quoted(name)}", suggest(name, (sheet.name for sheet in self.worksheets)))

    def replacing(self, changed: Worksheet) -> "TableReading":
        sheets = tuple(changed if sheet.name == changed.name else sheet for sheet in self.worksheets)
        return self.model_copy(update={"worksheets": sheets})
