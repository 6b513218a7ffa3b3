"""guide.pdf: how to print and put together what this build made, for someone who has only its folder."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import field, replace
from functools import cached_property
from typing import Any, NamedTuple

from printgen.base.colors import BLACK
from printgen.base.frozen import frozen
from printgen.base.geometry import Box
from printgen.base.wording import Field
from printgen.draw.faces.marks import Shape
from printgen.draw.layout.place.qr import qr_path
from printgen.draw.text.markup import Span
from printgen.draw.text.typesetter import Typesetter
from printgen.kinds import kind_of
from printgen.paper.booklets import guide_steps as steps
from printgen.paper.booklets.book import Book, PageGrid, Strip
from printgen.paper.booklets.tables import table
from printgen.paper.booklets.typography import Spans, Typographer, said
from printgen.paper.sheets.captions import with_net
from printgen.paper.sheets.plan import PrintFile
from printgen.paper.sheets.seams import assembly_diagram, crease_lines, diagram_size
from printgen.spec import Game
from printgen.spec.game import name_from, readable
from printgen.spec.settings import PrintSettings

_POINT_SIZES = (10.0, 9.0, 8.0, 7.0)
_POINTS_ON_SEVERAL_PAGES = 9.0
# Trying each size of type on a longer checklist would only cost time.
_MOST_ENTRIES_ON_A_PAGE = 80
_MOST_RETIRED = 40
_LONGEST_NAME = 80
_DIAGRAM_HEIGHT = 26.0
_QR_SIDE = 34.0
# In per cent. The figure is only an estimate.
_INK_STEP = 5


class RefereeCopy(NamedTuple):
    """The page in the game's folder, and the address of a hosted copy if there is one."""

    file: str
    url: str = ""
    # If not, it is in the main folder of a release.
    is_beside: bool = True


class Reprint(NamedTuple):
    """What a guide adds for somebody who has made the game before."""

    # The version that they hold, if it is known.
    since: str
    # The components of which no old piece stays.
    replaced: Set[str]
    # How many more of each they need.
    supplies: Mapping[str, int]


@frozen
class Guide:
    """`retired` holds the manifest entries of pieces that a reprint replaces."""

    game: Game
    title: str
    settings: PrintSettings
    files: Sequence[PrintFile]
    books: Mapping[str, Book]
    retired: Sequence[Mapping[str, Any]]
    referee: RefereeCopy | None = None
    credits: Sequence[str] = ()
    # The share of its pages that each file covers with ink, by its name.
    ink: Mapping[str, float] = field(default_factory=dict)
    reprint: Reprint | None = None

    def bound(self, setter: Typesetter) -> Book:
        """On one page, if type that can still be read allows it."""
        if len(self._checklist) <= _MOST_ENTRIES_ON_A_PAGE:
            for points in _POINT_SIZES:
                book = self._set_in(points, setter)
                if len(book.pages) == 1:
                    return book
        return self._set_in(_POINTS_ON_SEVERAL_PAGES, setter)

    def _set_in(self, points: float, setter: Typesetter) -> Book:
        grid = PageGrid.on(self.settings.paper, self.settings.margin, 2)
        typographer = Typographer.for_notes(self.game, setter, self.settings.ink, points)
        return typographer.bound(list(self._strips(typographer, grid)), grid, self.title, self.game.wording)

    def _say(self, key: str, **fields: Field) -> list[Span]:
        return said(self.game.wording, key, **fields)

    def _name(self, component: str) -> str:
        return self.game.translated(readable(component))

    def _say_each(self, keys: Iterable[str]) -> list[Spans]:
        return [self._say(key) for key in keys]

    def _strips(self, typographer: Typographer, grid: PageGrid) -> Iterator[Strip]:
        width, marks = grid.column_width, self.settings.marks

        def section(name: str, marker: str, entries: Sequence[Spans], opening: Spans = ()) -> Iterator[Strip]:
            if not entries:
                return
            yield typographer.heading(2, self._say(f"heading.{name}"), width)
            if opening:
                yield from typographer.paragraph(opening, width)
            yield from typographer.listed(marker, entries, width)

        yield typographer.heading(1, self._say("title", game=self.title[:_LONGEST_NAME]), grid.body.width)
        if self.reprint and self.reprint.since:
            purpose = typographer.paragraph(self._purpose(self.reprint.since), grid.body.width)
            yield from (replace(line, wide=True) for line in purpose)
        if self.files or self.books:
            yield from (replace(row, wide=True) for row in table(typographer, self._table(), grid.body.width))
            yield from section("tools", "box", [*self._papers(), *self._say_each(steps.tools(self.files, marks))])
            yield from section("print", "dot", self._printing())
            why_by_hand = () if self.settings.backs == "separate" else self._say("by-hand.why")
            yield from section("by-hand", "number", self._say_each(steps.feeding_by_hand(self.files)), why_by_hand)
            yield from section("make", "dot", [*self._say_each(steps.making(self.files, marks)), *self._binding()])
            yield from self._diagrams(typographer, width)
        yield from section("pieces", "box", self._checklist)
        yield from section("supplies", "box", self._supplies())
        yield from section("retired", "box", self._retired_list(), self._say("retired.first") if self.files else ())
        if self.referee:
            yield from self._referee_section(self.referee, typographer, width)
        yield from section("credits", "dot", [[Span(line)] for line in self.credits])

    def _purpose(self, since: str) -> list[Span]:
        if self.game.version in ("", since):
            return self._say("patch.for", old=since)
        return self._say("patch.between", old=since, new=self.game.version)

    def _table(self) -> list[list[Spans]]:
        optional = {file.name for file in self.files if _is_optional(file)}

        def row(name: str, stock: Spans, sheets: str, setting: str) -> list[Spans]:
            label = self._marked([Span(name, bold=True)], name in optional)
            cells: list[Spans] = [label, stock, [Span(sheets)], self._say(f"setting.{setting}")]
            return [*cells, self._ink_of(name)] if self.ink else cells

        columns = ["file", "stock", "sheets", "setting", *(["ink"] if self.ink else [])]
        rows = [self._say_each(f"column.{name}" for name in columns)]
        rows += (row(file.name, self._stock(file), str(file.sheets), file.feed) for file in self.files)
        for name, book in self.books.items():
            if book.is_printed:
                stock = self._say("stock.backs" if book.feed == "backs" else "stock.plain")
                rows.append(row(name, stock, str(book.sheets), book.feed))
        if self.referee:
            rows.append(row(self.referee.file, [Span("–")], "–", "referee"))
        return rows

    def _marked(self, entry: Spans, is_optional: bool) -> Spans:
        return [*entry, Span(" "), *self._say("optional")] if is_optional else entry

    def _stock(self, file: PrintFile) -> Spans:
        labels = file.stock.labels
        columns, rows = (labels.columns, labels.rows) if labels else (0, 0)
        key = steps.stock(file)
        return self._say(key, product=file.stock.product, paper=file.paper_name, columns=columns, rows=rows)

    def _ink_of(self, name: str) -> Spans:
        if name not in self.ink:
            return [Span("–")]
        percent = max(1, round(100 * self.ink[name] / _INK_STEP)) * _INK_STEP
        return self._say("ink.share", percent=percent)

    def _printing(self) -> list[Spans]:
        return self._say_each([*steps.printing(self.files), *(["print.ink"] if self.ink else [])])

    def _binding(self) -> list[Spans]:
        return [self._say(key, file=name) for name, book in self.books.items() for key in book.steps]

    def _papers(self) -> list[Spans]:
        """The printer's own paper, and then each kind of sticker or label."""
        sheets = sum(book.sheets for book in self.books.values() if book.feed != "backs")
        counts: Counter[str] = Counter()
        needed = [file for file in self.files if not _is_optional(file)]
        # Whoever reprints only optional pieces means to make them.
        for file in needed or self.files:
            if file.feed == "backs":
                continue
            if file.stock.labels or file.stock.material == "sticker":
                counts["".join(span.text for span in self._stock(file))] += file.sheets
            else:
                sheets += file.sheets
        printer = self._say("tool.sheets" if sheets else "tool.printer", count=sheets, paper=self.settings.paper_name)
        papers: list[Spans] = [printer]
        return papers + [self._say("tool.stock", count=count, stock=stock) for stock, count in counts.items()]

    def _diagrams(self, typographer: Typographer, width: float) -> Iterator[Strip]:
        second_parts = {
            (cutout.piece.component, cutout.section and cutout.section.number): (cutout, cutout.part)
            for file in self.files
            for cutout in file.parts
            if cutout.part and cutout.part.number == 2
        }
        for cutout, part in second_parts.values():
            board = cutout.piece.component
            box = Box(0, 0, width, _DIAGRAM_HEIGHT).fitted(diagram_size(part, 1))
            marks = assembly_diagram(typographer.setter, part, box, dark=())
            if creases := kind_of(board).creases(board):
                marks.append(crease_lines(creases, board.size, box))
            yield Strip(_DIAGRAM_HEIGHT + 1, tuple(marks), 2.5, keep_with_next=True)
            name = with_net(self._name(board.name), cutout, self.game.wording)
            yield typographer.caption(self._say("caption.board", name=name), width)

    def _supplies(self) -> list[Spans]:
        """Whoever makes a reprint has all but the new ones already."""
        if self.reprint:
            further = self.reprint.supplies.items()
            return [self._say("supply.more", count=count, name=self.game.translated(name)) for name, count in further]
        entries: list[Spans] = []
        for supply in self.game.supplies:
            name = self.game.translated(supply.name)
            if supply.count == 1 and name[:1].isdigit():
                # Its name says how many.
                entries.append([Span(name, bold=True)])
            else:
                entries.append(self._say("supply", count=supply.count, name=name))
        return entries

    @cached_property
    def _checklist(self) -> list[Spans]:
        # A file of backs has the same pieces as the file of their fronts.
        counts = {component: count for file in self.files for component, count in file.counts.items()}
        entries: list[Spans] = []
        for component in self.game.components.values():
            if count := counts.get(component):
                kind = kind_of(component)
                # A card's size is exact, and a box's only worked out.
                lengths = (round(length, 1 if kind.is_packaging else 2) for length in kind.stated_size(component))
                size = self.game.wording.size(lengths)
                entry = self._say("piece", count=count, name=self._name(component.name), size=size)
                entries.append(self._marked(entry, kind.optional))
        return entries

    def _retired_list(self) -> list[Spans]:
        counts = Counter(map(self._describe_retired, self.retired))
        entries: list[Spans] = []
        for (key, name, item), count in list(counts.items())[:_MOST_RETIRED]:
            entries.append(self._say(key, count=count, name=self._name(name), item=item))
        if len(counts) > _MOST_RETIRED:
            entries.append(self._say("retired.more", count=len(counts) - _MOST_RETIRED))
        return entries

    def _describe_retired(self, entry: Mapping[str, Any]) -> tuple[str, str, str]:
        """The key of its wording, its component and its item."""
        component = str(entry["component"])
        if self.reprint and component in self.reprint.replaced:
            return "retired.all", component, ""
        if name := retired_name(entry, self.game.translated):
            return "retired.named", component, name
        return "retired.numbered", component, str(entry["item"])

    def _referee_section(self, referee: RefereeCopy, typographer: Typographer, width: float) -> Iterator[Strip]:
        yield typographer.heading(2, self._say("heading.referee"), width)
        place = "referee.file" if referee.is_beside else "referee.above"
        yield from typographer.paragraph(self._say(place, file=referee.file), width)
        if referee.url:
            invitation = typographer.paragraph(self._say("referee.hosted"), width)
            yield from (replace(line, keep_with_next=True) for line in invitation)
            # It is black in every ink mode.
            code = Shape(qr_path(referee.url, Box((width - _QR_SIDE) / 2, 0, _QR_SIDE, _QR_SIDE)), BLACK)
            yield Strip(_QR_SIDE, (code,), keep_with_next=True)
            yield typographer.caption([Span(referee.url)], width)


def _is_optional(file: PrintFile) -> bool:
    return all(component.spec.optional for component in file.counts)


def retired_name(entry: Mapping[str, Any], translated: Callable[[str], str] = str) -> str:
    """With the values that tell it from others of that name. Nothing, if it has no name."""
    values = entry["values"] if isinstance(entry["values"], dict) else {}
    name = translated(name_from(values))[:_LONGEST_NAME]
    telling = {column: translated(str(values[column]))[:_LONGEST_NAME] for column in entry.get("told_by", ())}
    details = ", ".join(f"{column} {value or '–'}" for column, value in telling.items())
    return f"{name} ({details})" if name and details else name
