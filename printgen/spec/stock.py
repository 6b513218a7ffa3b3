"""What a component is printed on: a material, or a sheet that is already cut into labels."""

import csv
import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from printgen.base import limits
from printgen.base.geometry import Point, Size
from printgen.base.problems import Fault, GameError, LimitFault, quoted, suggest
from printgen.spec import keys as k
from printgen.spec.models import Field, Model
from printgen.spec.quantities import PAPERS, SMALLEST_PAPER, read_distance, read_list, read_whole, size_reader
from printgen.spec.validation import validate
from printgen.spec.values import Map, as_text

# A number alone is Avery's, as other makers' packets give it too.
_SHEET_NUMBER = re.compile(r"(?P<maker>avery|herma)?[\s_-]*(?P<number>l?\d+)")
# Avery sells one sheet under several numbers, for inkjets and in other packs.
_SAME_SHEETS = {"avery-8160": "avery-5160", "avery-5260": "avery-5160", "avery-8163": "avery-5163"}
_SAME_SHEETS |= {"avery-8167": "avery-5167", "avery-8371": "avery-5371", "avery-8293": "avery-3112"}


class LabelSheet(NamedTuple):
    """Labels, or perforated cards, in rows and columns."""

    paper: Size
    columns: int
    rows: int
    # The top left of the first label, and the step from one to the next.
    first: Point
    pitch: Point
    # None where the labels are the piece's size.
    size: Size | None = None
    is_round: bool = False


class Stock(NamedTuple):
    # paper, card, board or sticker.
    material: str
    labels: LabelSheet | None = None
    # As its packet names it.
    product: str = ""

    @property
    def name(self) -> str:
        """As a game file names it, and fit for a file's name."""
        if self.product:
            return self.product.lower().replace(" ", "-")
        if self.labels:
            return "labels"
        return self.material


PAPER, CARD, BOARD, STICKER = map(Stock, ("paper", "card", "board", "sticker"))


@cache
def named_stocks() -> dict[str, Stock]:
    table = Path(__file__).with_name("label_sheets.csv").read_text(encoding="utf-8")
    sheets = map(_listed_sheet, csv.DictReader(table.splitlines()))
    return {stock.name: stock for stock in (PAPER, CARD, BOARD, STICKER, *sheets)}


def _listed_sheet(row: dict[str, str]) -> Stock:
    labels = LabelSheet(
        paper=PAPERS[row["paper"]],
        columns=int(row["columns"]),
        rows=int(row["rows"]),
        first=(float(row["left"]), float(row["top"])),
        pitch=(float(row["across"]), float(row["down"])),
        size=(float(row["width"]), float(row["height"])),
        is_round=row["shape"] == "circle",
    )
    return Stock(row["material"], labels, row["name"])


def _read_count(value: Any) -> int:
    if not (count := read_whole(value)):
        raise Fault("a sheet needs at least one")
    return count


def _read_pair(value: Any) -> Point:
    across, down = map(read_distance, read_list(value, 2))
    return across, down


_Paper = Annotated[Size, k.Read(size_reader(PAPERS, SMALLEST_PAPER), k.any_of(k.TEXT, k.list_of(k.LENGTH, 2)))]
_Count = Annotated[int, k.Read(_read_count, {"type": "integer", "minimum": 1})]
_Pair = Annotated[Point, k.Read(_read_pair, k.list_of(k.LENGTH, 2))]


class _Measurements(Model):
    paper: _Paper = Field(description="The sheet's paper, by name or size.")
    columns: _Count = Field(description="The labels in a row.")
    rows: _Count = Field(description="The labels in a column.")
    first: _Pair = Field(description="The top left corner of the first label.")
    pitch: _Pair = Field(description="From one label's corner to the next, across and down.")
    material: Annotated[str, k.choice("sticker", "card")] = Field(
        "sticker", description="card for perforated sheets, which print on both sides."
    )


def _read_stock(value: Any) -> Stock:
    if isinstance(value, Map):
        return _measured_sheet(value)
    name = as_text(value).strip().lower()
    if sheet := _SHEET_NUMBER.fullmatch(name):
        name = f"{sheet['maker'] or 'avery'}-{sheet['number']}"
    name = _SAME_SHEETS.get(name, name)
    if name not in named_stocks():
        raise Fault(f"unknown stock {quoted(value)}", _stock_hint(name))
    return named_stocks()[name]


def _stock_hint(name: str) -> str:
    """A label sheet's number is no typo for its neighbour's: the wrong one would miss every label."""
    if any(map(str.isdigit, name)):
        return "give this sheet's measurements: {paper: a4, columns: 4, rows: 6, first: [x, y], pitch: [x, y]}"
    return suggest(name, named_stocks())


def _measured_sheet(value: Map) -> Stock:
    try:
        given = validate(_Measurements, value)
    except GameError as error:
        problem = error.problems[0]
        raise Fault(problem.message, problem.hint, value.location._replace(line=problem.line)) from None
    if given.columns * given.rows > limits.PIECES:
        raise LimitFault(f"the sheet is over the limit of {limits.PIECES:,} labels")
    return Stock(given.material, LabelSheet(given.paper, given.columns, given.rows, given.first, given.pitch))


def _measurements_schema() -> k.Json:
    keys = _Measurements.model_fields
    described = {name: key.read.json | {"description": key.description} for name, key in keys.items() if key.read}
    return {
        "type": "object",
        "additionalProperties": False,
        "required": [name for name, key in keys.items() if key.is_required],
        "properties": described,
    }


StockKey = Annotated[
    Stock | None,
    k.Read(_read_stock, k.any_of({"enum": list(named_stocks())}, {"type": "string"}, _measurements_schema())),
]


def read_bleed(value: Any) -> float:
    if (bleed := read_distance(value)) > limits.BLEED:
        raise Fault(f"{bleed:g} mm is over the limit of {limits.BLEED:g} mm", "3 mm is usual")
    return bleed


class OwnPrint(Model):
    """Print settings for one component, in place of the build's."""

    gap: Annotated[float | None, k.Read(read_distance, k.LENGTH, holds="mm")] = Field(
        None, description="Space between its pieces, outside their bleed."
    )
    bleed: Annotated[float | None, k.Read(read_bleed, k.LENGTH, holds="mm")] = Field(
        None, description="How far its art runs past each cut."
    )
