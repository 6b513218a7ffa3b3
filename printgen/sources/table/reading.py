"""What each worksheet and column of a table is taken for. It is plain data, so that a person can correct it."""

from dataclasses import field, replace
from typing import Any, Literal

from printgen.base.frozen import frozen
from printgen.base.geometry import Size
from printgen.base.problems import Fault, quoted, suggest
from printgen.sources.conversion import Question
from printgen.sources.options import COLUMN_ROLES, check_piece_size

# A card has one place for each of these.
_SINGLE_ROLES = frozenset(COLUMN_ROLES) - {"icon", "number", "tag", "detail", "back", "deck", "none"}


@frozen(kw_only=True)
class ColumnEntry:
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
    # Which of the decks that stand side by side it belongs to, from 0.
    block: int = 0
    # Whether its question is if each column is a deck.
    may_be_a_list: bool = False

    def __str__(self) -> str:
        return self.heading or f"column {self.letter}"


@frozen(kw_only=True)
class Worksheet:
    """A CSV file is one, with a blank name."""

    name: str
    role: Literal["cards", "counters", "none"]
    known_as: str = ""
    # 0 where it has no headings. Another row gives other columns, so the table must be read again for that.
    header_row: int
    # Only those that hold something.
    columns: tuple[ColumnEntry, ...] = ()
    # In millimetres. None for the first usual size that holds the text.
    size: Size | None = None
    hidden_rows: Literal["print", "skip"] = "skip"
    # Those that may be totals or sections' headings, or have only an ID.
    unused_rows: Literal["print", "skip"] = "skip"
    # By the name of the field that answers each.
    questions: dict[str, Question] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.size:
            check_piece_size(self.size)

    def with_role(self, letter: str, role: str) -> "Worksheet":
        """A column that had the only such place on the card becomes a detail, or an icon if it is of pictures."""
        if role not in COLUMN_ROLES:
            raise Fault(f"unknown role {quoted(role)}", suggest(role, COLUMN_ROLES))
        changed = next((column for column in self.columns if column.letter == letter), None)
        if not changed:
            raise Fault(f"column {quoted(letter)} holds nothing")
        columns = []
        for column in self.columns:
            if column.letter == letter:
                column = replace(column, role=role, known_as="", question=None)
            elif column.role == role and role in _SINGLE_ROLES and column.block == changed.block:
                column = replace(column, role="icon" if role in ("picture", "front") else "detail", question=None)
            columns.append(column)
        return replace(self, columns=tuple(columns))

    def corrected(self, **changes: Any) -> "Worksheet":
        """With other values for `role`, `size`, `hidden_rows` or `unused_rows`, which answer their questions."""
        questions = {name: question for name, question in self.questions.items() if name not in changes}
        return replace(self, questions=questions, **changes)


@frozen(kw_only=True)
class TableReading:
    worksheets: tuple[Worksheet, ...]
    encoding: str = "utf-8"
    # Where `printgen pull` fetches it.
    address: str = ""
    # Of finished fronts and backs. None where each picture's proportions tell.
    art_bleed: float | None = None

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
        return replace(self, worksheets=sheets)
