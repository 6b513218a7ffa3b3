"""`printgen translate`: a table of every text that prints, kept up to date without losing a translation."""

import csv
import io
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.problems import Fault, GameError, Location, has_errors, quoted
from printgen.base.saving import save_files
from printgen.draw.layout.phrases import Use
from printgen.pipeline.building import plan
from printgen.pipeline.request import Request, Selection
from printgen.spec import Game
from printgen.spec.editions import variants_of
from printgen.spec.tables import TableSpec
from printgen.spec.tables.delimited import read_delimited
from printgen.spec.tables.header import column_name, find_header
from printgen.spec.translation_tables import COLUMNS, as_cell, as_typed, inert, table_of
from printgen.spec.translations import table_key

GONE = "no longer used"
# The heading of the column that `translate` writes in: the first that the translator hasn't taken.
_WHERE = ("where", "where used")
_PLACE = re.compile(rf".+\.\w+:\d+(?: \S+)?(?: and [\d,]+ more)?|{GONE}|")
_PLACES_SHOWN = 3
_TEXT_TABLES = {".csv": ",", ".tsv": "\t", ".tab": "\t", ".txt": "\t"}
_INKS = ("color", "gray", "low")
# By source text: the places, as an ordered set.
Places = dict[str, dict[str, None]]


class Update(NamedTuple):
    path: Path
    texts: int
    untranslated: int
    gone: int


def update_translations(request: Request) -> list[Update]:
    """Games that share a table are all read, so that none of their rows is taken for unused."""
    tables: dict[Path, Places] = {}
    wanted: dict[Path, TableSpec] = {}
    game_id = request.selection.game
    for game, uses in _uses(request):
        assert game.translation
        places = tables.setdefault(game.translation.path, {})
        for use in uses:
            places.setdefault(use.phrase.source, {})[_place(use, request.path.parent)] = None
        if game_id in (None, game.id):
            wanted[game.translation.path], _ = table_of(game.source, game.language)
    if not wanted:
        raise GameError.at(None, f"--game: there is no {quoted(game_id)}")
    return [_update(table, wanted[table], places) for table, places in tables.items() if table in wanted]


def _uses(request: Request) -> Iterator[tuple[Game, Sequence[Use]]]:
    """From every variant, and in every ink, as a text may print in only one of them."""
    variants = [""]
    for variant in variants:
        for ink in _INKS:
            edition = replace(request.edition, variant=variant, needs_table=False)
            every_game = replace(request, edition=edition, selection=Selection.read({}))
            printouts, _, drawn_file = plan(every_game.printing(ink=ink))
            # A game that can't be read whole would have its texts taken for unused.
            if has_errors(drawn_file.reading_problems):
                raise GameError(drawn_file.reading_problems)
            for printout in printouts:
                yield printout.drawn.game, printout.uses
            if not any("ink" in game.names for game in drawn_file.games):
                break
        if not variant:
            variants += dict.fromkeys(name for game in drawn_file.games for name in variants_of(game.source))


def _place(use: Use, folder: Path) -> str:
    file = Path(os.path.relpath(use.location.file, folder)).as_posix()
    return f"{file}:{use.location.line} {use.column}".rstrip()


def _update(path: Path, spec: TableSpec, places: Places) -> Update:
    with GameError.for_faults(Location(path, 1)):
        table = _Table(path, spec)
    written = {table.source(row) for row in table.rows}
    # A row that holds nobody's work isn't worth keeping.
    rows = [row for row in table.rows if table.source(row) in places or table.holds_work(row)]
    rows += [table.new_row(source) for source in places if source not in written]
    for row in rows:
        if source := table.source(row):
            row[table.where] = _listed(list(places[source])) if source in places else GONE
    _save(path, table.text(rows), spec.encoding)
    translated = {table.source(row) for row in rows if row[table.translation]}
    gone = sum(row[table.where] == GONE for row in rows)
    return Update(path, len(places), len(places.keys() - translated), gone)


def _save(path: Path, text: str, encoding: str) -> None:
    try:
        # The mark tells Excel that it is UTF-8.
        save_files({path: text.encode("utf-8-sig" if encoding == "utf-8" else encoding)})
    except UnicodeEncodeError as error:
        message = f"the game prints {quoted(text[error.start])}, which {encoding} can't hold"
        hint = 'save the table as "CSV UTF-8", and remove its `encoding`'
        raise GameError.at(Location(path, 0), message, hint) from None


def _listed(places: list[str]) -> str:
    shown = ", ".join(places[:_PLACES_SHOWN])
    more = len(places) - _PLACES_SHOWN
    return f"{shown} and {more:,} more" if more > 0 else shown


class _Table:
    """A translator's file, with any title, notes and order that it has been given."""

    def __init__(self, path: Path, spec: TableSpec) -> None:
        if path.suffix.lower() not in _TEXT_TABLES:
            raise Fault(f"printgen doesn't write to a workbook, such as {quoted(path.name)}", "save it as CSV")
        self._separator = _TEXT_TABLES[path.suffix.lower()]
        self._head, self.rows = [list(COLUMNS)], list[list[str]]()
        if path.exists():
            self._read(path, spec)
        headings = self._head[-1]
        width = max(map(len, [headings, *self.rows]))
        for row in self.rows:
            row += [""] * (width + 1 - len(row))
        names = list(map(column_name, headings))
        self._source, self.translation = map(names.index, COLUMNS)
        self.where = next((index for index, name in enumerate(names) if self._is_ours(index, name)), width)
        if self.where == width:
            free = (heading for heading in _WHERE if column_name(heading) not in names)
            headings += [*[""] * (width - len(headings)), next(free, _WHERE[-1])]
        for row in self.rows:
            del row[max(width, len(headings)) :]

    def _is_ours(self, index: int, name: str) -> bool:
        """A column in which the translator has written anything is theirs, whatever its heading."""
        return name in map(column_name, _WHERE) and all(_PLACE.fullmatch(row[index]) for row in self.rows)

    def _read(self, path: Path, spec: TableSpec) -> None:
        data = read_bytes(path, limits.TABLE_BYTES)
        rows = read_delimited(data, path, spec, set(COLUMNS))
        count = find_header(rows, set(COLUMNS), spec.header_row) + 1
        self._head = [row.cells for row in rows[:count]]
        self.rows = [row.cells for row in rows[count:]]
        heading_line = re.split(r"\r\n?|\n", data.decode(spec.encoding))[rows[count - 1].line - 1]
        self._separator = max((self._separator, ",", ";", "\t", "|"), key=heading_line.count)

    def source(self, row: list[str]) -> str:
        return table_key(as_typed(row[self._source]))

    def holds_work(self, row: list[str]) -> bool:
        return any(cell for index, cell in enumerate(row) if index not in (self._source, self.where))

    def new_row(self, source: str) -> list[str]:
        row = [""] * len(self._head[-1])
        row[self._source] = as_cell(source)
        return row

    def text(self, rows: list[list[str]]) -> str:
        text = io.StringIO()
        # Quotes keep a cell whole for a spreadsheet that expects another separator.
        writer = csv.writer(text, delimiter=self._separator, lineterminator="\n", quoting=csv.QUOTE_ALL)
        writer.writerows([list(map(inert, row)) for row in (*self._head, *rows)])
        return text.getvalue()
