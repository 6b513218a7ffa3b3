"""Reading a table: every filled cell goes on a piece, is known as something else, or is asked about."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from printgen.base.files import Files
from printgen.base.problems import Fault, LimitFault, counted, quoted
from printgen.sources.conversion import Question, as_typed
from printgen.sources.options import SourceOptions
from printgen.sources.table.beside import decks_side_by_side, second_table
from printgen.sources.table.contents import Column, Contents, TableFile, joined
from printgen.sources.table.copies import find_copies
from printgen.sources.table.corrections import with_options
from printgen.sources.table.headings import HeadingRow, find_headings
from printgen.sources.table.leftovers import find_leftovers
from printgen.sources.table.lists import are_lists
from printgen.sources.table.pictures import PictureFinder
from printgen.sources.table.reading import ColumnEntry, TableReading, Worksheet
from printgen.sources.table.roles import guess_roles
from printgen.sources.table.rows import find_sparse
from printgen.sources.table.worksheets import choose_worksheets, role_of
from printgen.spec.tables.grid import Cells

_EXAMPLES, _LONGEST_EXAMPLE = 3, 80


def read_table(path: Path, options: SourceOptions, files: Files, file: TableFile | None = None) -> TableReading:
    """Raises for a file that can't be read, and for an option that names nothing in it."""
    encoding = options.encoding or "utf-8"
    file = file or TableFile(path, encoding)
    worksheets = file.worksheets(options.sheet)
    if options.header_row is None and options.unused_rows != "print":
        worksheets = [part for cells in worksheets for part in file.parted(cells)]
    contents, heading_rows = {}, {}
    for cells in worksheets:
        try:
            heading_rows[cells.sheet] = _heading_row(cells, path, options.header_row)
            contents[cells.sheet] = file.contents(cells, heading_rows[cells.sheet].number)
        except Fault as fault:
            if len(worksheets) == 1 or options.sheet or isinstance(fault, LimitFault):
                raise
    finder = PictureFinder(path, files)
    left_out = {name: find_leftovers(each, finder) for name, each in contents.items()}
    shown = {name: _without(each.columns, left_out[name]) for name, each in contents.items()}
    for each in contents.values():
        finder.add_embedded(each.table.pictures)
    roles = _roles_by_worksheet(contents, shown, finder)
    sheets = []
    for name in (cells.sheet for cells in worksheets):
        if name in contents:
            sheets.append(_worksheet(contents[name], roles[name], left_out[name], heading_rows[name], path))
        else:
            sheets.append(Worksheet(name=name, role="none", known_as="no table", header_row=0))
    if not options.sheet:
        sheets = choose_worksheets(sheets, [shown.get(sheet.name, []) for sheet in sheets])
    reading = TableReading(worksheets=tuple(sheets), encoding=encoding, art_bleed=options.art_bleed)
    return with_options(reading, options)


def _heading_row(cells: Cells, path: Path, stated: int | None) -> HeadingRow:
    if not cells.rows:
        raise Fault(f"the table in {quoted(path.name)} is empty", "give it a row of headings, then the items")
    return find_headings(cells.rows) if stated is None else HeadingRow(stated, is_stated=True)


def _without(columns: Sequence[Column], left_out: Mapping[Column, str]) -> list[Column]:
    return [column for column in columns if column not in left_out]


def _roles_by_worksheet(
    contents: Mapping[str, Contents], shown: Mapping[str, list[Column]], finder: PictureFinder
) -> dict[str, dict[str, str]]:
    """By the columns' names. Worksheets with the same headings are judged together, so that their cards match."""
    alike: dict[tuple[str, ...], list[str]] = {}
    for name, each in contents.items():
        alike.setdefault(tuple(each.table.headings.columns), []).append(name)
    roles: dict[str, dict[str, str]] = {}
    for names in alike.values():
        by_name: dict[str, list[Column]] = {}
        for column in (column for name in names for column in shown[name]):
            by_name.setdefault(column.name, []).append(column)
        columns = sorted(map(joined, by_name.values()), key=lambda column: column.position)
        together = _guess(columns, finder)
        for name in names:
            blocks = _blocks(shown[name], contents[name])
            if are_lists(shown[name]) == "yes":
                roles[name] = {column.name: "deck" for column in shown[name]}
            elif len(blocks) > 1:
                roles[name] = {key: role for block in blocks for key, role in _guess(block, finder).items()}
            else:
                roles[name] = together
    return roles


def _guess(columns: Sequence[Column], finder: PictureFinder) -> dict[str, str]:
    copies = find_copies(columns).column
    guessed = guess_roles([column for column in columns if column is not copies], finder)
    return {column.name: guessed.get(column, "copies") for column in columns}


def _blocks(shown: Sequence[Column], contents: Contents) -> list[Sequence[Column]]:
    """The columns of each deck that it has."""
    if are_lists(shown) == "yes":
        return [[column] for column in shown]
    return decks_side_by_side(shown, contents.columns)


def _worksheet(
    contents: Contents, roles_by_name: Mapping[str, str], left_out: Mapping[Column, str], top: HeadingRow, path: Path
) -> Worksheet:
    name, shown = contents.cells.sheet, _without(contents.columns, left_out)
    roles = {column: "none" if column in left_out else roles_by_name[column.name] for column in contents.columns}
    blocks, may_be_lists = _blocks(shown, contents), top.is_sure and are_lists(shown) == "maybe"
    block_of = {column: index for index, block in enumerate(blocks) for column in block}
    asked = {column: _is_it_copies(column, contents) for block in blocks for column in find_copies(block).doubtful}
    beside = () if may_be_lists else second_table(blocks[-1], contents.columns)
    if may_be_lists:
        asked[shown[0]] = _are_they_lists(shown, roles[shown[0]], contents)
    elif beside:
        asked = {column: question for column, question in asked.items() if column not in beside}
        asked[beside[0]] = _is_it_another_table(beside, roles[beside[0]], contents)
    unplaced = "part of the finished front" if "front" in roles.values() else "further colours"
    entries = [
        ColumnEntry(
            letter=column.letter,
            heading=column.heading,
            is_beside=column in beside,
            block=block_of.get(column, 0),
            may_be_a_list=may_be_lists and column in shown,
            # What is hidden isn't shown on a screen either.
            examples=() if left_out.get(column) == "hidden" else _examples(column),
            role=role,
            known_as=left_out.get(column, unplaced) if role == "none" else "",
            question=asked.get(column),
        )
        for column, role in roles.items()
    ]
    return Worksheet(
        name=name,
        role=role_of(f"{path.stem} {name}", shown),
        header_row=contents.table.headings.location.line,
        columns=tuple(entries),
        questions=dict(
            _row_questions(contents, [{column: roles[column] for column in block} for block in blocks], top)
        ),
    )


def _examples(column: Column) -> tuple[str, ...]:
    return tuple(str(cell[:_LONGEST_EXAMPLE]) for cell in list(dict.fromkeys(column.filled))[:_EXAMPLES])


def _is_it_copies(column: Column, contents: Contents) -> Question:
    name = column.heading or _in_its_sheet(column.letter, contents)
    message = f"{quoted(column)}{_of_its_sheet(contents)} may be each row's number of copies, or a number to print"
    hint = f"say which, with --column {as_typed(f'copies={name}')} or --column {as_typed(f'number={name}')}"
    return Question(message=message, hint=hint, line=contents.table.headings.location.line)


def _is_it_another_table(columns: Sequence[Column], role: str, contents: Contents) -> Question:
    first, last = columns[0].letter, columns[-1].letter
    message = f"the columns from {first}{_of_its_sheet(contents)} on look like another table, beside that of the cards"
    leave_out = as_typed(f"none={_in_its_sheet(f'{first}:{last}', contents)}")
    keep = as_typed(f"{role}={_in_its_sheet(first, contents)}")
    hint = f"give --column {leave_out} to leave them out, or --column {keep} to print them all"
    return Question(message=message, hint=hint, line=contents.table.headings.location.line)


def _are_they_lists(columns: Sequence[Column], role: str, contents: Contents) -> Question:
    first, last = columns[0].letter, columns[-1].letter
    message = f"each column{_of_its_sheet(contents)} may be a deck of its own, or each row may be one card"
    apart = as_typed(f"deck={_in_its_sheet(f'{first}:{last}', contents)}")
    together = as_typed(f"{role}={_in_its_sheet(first, contents)}")
    hint = f"give --column {apart} for a card from each cell, or --column {together} for one from each row"
    return Question(message=message, hint=hint, line=contents.table.headings.location.line)


def _of_its_sheet(contents: Contents) -> str:
    return f" of {quoted(contents.cells.sheet)}" if contents.cells.sheet else ""


def _in_its_sheet(letters: str, contents: Contents) -> str:
    """Letters alone would mean those columns of every worksheet."""
    return f"{contents.cells.sheet}.{letters}" if contents.cells.sheet else letters


def _row_questions(
    contents: Contents, blocks: Sequence[Mapping[Column, str]], top: HeadingRow
) -> Iterator[tuple[str, Question]]:
    table = contents.table
    if not top.is_sure:
        message = f"{_rows_named([top.number], contents)} taken for the headings, but may be a card"
        above = max((row.number for row in contents.cells.rows if row.number < top.number), default=0)
        hint = f"give --header-row {above} if it is a card, or --header-row {top.number} if it holds the headings"
        yield "header_row", Question(message=message, hint=hint, line=top.number, line_above=above)
    elif contents.lies_above_its_headings and not top.is_stated:
        message = f"{_rows_named([top.number], contents)} taken for the headings, but most rows lie above it"
        hint = f"give --header-row {top.number} to leave those out, or else the row of their own headings"
        yield "header_row", Question(message=message, hint=hint, line=top.number)
    lines = [row.location.line for row in table.rows]
    if hidden := [line for line in lines if line in contents.cells.hidden_rows]:
        message = f"{_rows_named(hidden, contents)} hidden or filtered out"
        hint = "give --hidden-rows skip to leave such rows out, or --hidden-rows print if they are cards"
        yield "hidden_rows", Question(message=message, hint=hint, line=hidden[0])
    unused = [row.location.line for row in table.doubtful_totals]
    unused += {lines[row] for roles in blocks for row in find_sparse(roles).doubtful}
    if unused:
        message = f"{_rows_named(sorted(unused), contents)} like a total or the heading of a section"
        hint = "give --unused-rows skip to leave such rows out, or --unused-rows print if they are cards"
        yield "unused_rows", Question(message=message, hint=hint, line=min(unused))


def _rows_named(lines: Sequence[int], contents: Contents) -> str:
    first = contents.table.headings.row_name(lines[0])
    return f"{first} and {counted(len(lines) - 1, 'other')} are" if lines[1:] else f"{first} is"
