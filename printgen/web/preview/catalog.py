"""What the page is told: sections of rows of pictures."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from printgen.base.geometry import describe_size
from printgen.base.paths import path_data
from printgen.base.problems import Fault, counted
from printgen.draw.faces import linework
from printgen.draw.faces.marks import Face
from printgen.draw.layout.preflight import SAFE_DISTANCE
from printgen.kinds import Piece, kind_of
from printgen.kinds.distinct import DistinctPiece, distinct_pieces, shared_sides
from printgen.paper.booklets.book import Book
from printgen.paper.sheets.pages import compose_pages
from printgen.paper.sheets.plan import INSTRUCTIONS, PrintFile
from printgen.pipeline.printouts import Printout
from printgen.spec import Component

VIEWS = ("pieces", "sheets")
# How much bleed is drawn round each piece, for the overlay to reveal.
BLEED = 3.0
# The pages of the books alone.
BOOKS_VIEW = "books"
_SEARCHED_CHARACTERS = 1_000

Json = dict[str, Any]


class Catalog:
    """`pictures` gathers each face that is listed, with its bleed, under the name that the page asks for."""

    def __init__(self, printouts: Sequence[Printout] = (), view: str = VIEWS[0]) -> None:
        self.pictures: dict[str, tuple[Face, float]] = {}
        sections = {"pieces": self._pieces, "sheets": self._files, BOOKS_VIEW: self._books}[view]
        self.games = [
            {
                "key": printout.drawn.game.id,
                "title": printout.drawn.game.title,
                "notes": [*printout.plan.notes, *printout.remarks] if view == "sheets" else [],
                "sections": list(sections(printout)),
            }
            for printout in printouts
        ]

    def _pieces(self, printout: Printout) -> Iterator[Json]:
        return self.components(printout.pieces)

    def components(self, every_copy: Sequence[Piece]) -> Iterator[Json]:
        """A section for each component that those pieces belong to."""
        for component, pieces in distinct_pieces(every_copy).items():
            shared = shared_sides(pieces) - {"front"} if len(pieces) > 1 else set()
            entries = [
                self._entry(side, f"Every {side}", {side: face}, BLEED)
                for side, face in pieces[0].sides.items()
                if side in shared
            ]
            entries += (self._piece(component, distinct, shared) for distinct in pieces)
            count = sum(distinct.count for distinct in pieces)
            size = kind_of(component).stated_size(component)
            facts = [component.kind, describe_size(size), counted(count, "piece")]
            faces = {side: face for distinct in pieces for side, face in distinct.sides.items()}
            outlines = {side: outline_of(face) for side, face in faces.items()}
            members = self._members(component, pieces[0]) if len(pieces) == 1 else []
            section = _section(component.name, count, facts, entries, outlines)
            yield section | {"members": members, "isOnTable": kind_of(component).is_on_table}

    def _members(self, component: Component, distinct: DistinctPiece) -> list[Json]:
        """An entry for each item of a piece that is made of them all, as a die is of its faces."""
        if distinct.item in component.items:
            return []
        items = [item for item in component.items for _ in range(item.count)]
        faces = dict(zip(items, distinct.die_faces.values(), strict=False))
        return [
            self._entry(str(item.number), item.full_name or f"Item {item.number}", {"member": face}, BLEED)
            | {"count": item.count, "item": item.number}
            for item, face in faces.items()
        ]

    def _piece(self, component: Component, distinct: DistinctPiece, shared: set[str]) -> Json:
        item = distinct.item
        own = {side: face for side, face in distinct.sides.items() if side not in shared}
        entry = self._entry(f"{item.number} {distinct.copy} {distinct.card}", _caption(component, distinct), own, BLEED)
        words = " ".join(value for value in item.values.values() if isinstance(value, str))
        return entry | {"count": distinct.count, "item": item.number, "words": words[:_SEARCHED_CHARACTERS]}

    def _files(self, printout: Printout) -> Iterator[Json]:
        paper = printout.drawn.settings.paper_name
        for file in printout.plan.files:
            entries = [
                self._entry(str(number), f"Sheet {number}", sides) for number, sides in _sheets(file, printout).items()
            ]
            facts = [f"{counted(file.sheets, 'sheet')} of {paper}", INSTRUCTIONS[file.feed]]
            # Separate backs go on the sheets that their fronts are on.
            yield _section(file.name, file.sheets, facts, entries, {}) | {"takesPaper": file.feed != "backs"}
        yield from self._books(printout)
        if guide := _guide(printout):
            yield self._book("guide.pdf", guide, paper)

    def _books(self, printout: Printout) -> Iterator[Json]:
        for name, book in printout.books.items():
            yield self._book(name, book, printout.drawn.settings.paper_name)

    def _book(self, name: str, book: Book, paper: str) -> Json:
        pages = enumerate(book.pages, 1)
        entries = [self._entry(str(number), f"Page {number}", {"page": page}) for number, page in pages]
        facts = [f"{counted(book.sheets, 'sheet')} of {paper}", INSTRUCTIONS[book.feed]]
        return _section(name, book.sheets, facts, entries, {}) | {"takesPaper": book.feed != "screen"}

    def _entry(self, key: str, caption: str, sides: dict[str, Face], bleed: float = 0.0) -> Json:
        self.pictures |= {face.fingerprint: (face, bleed) for face in sides.values()}
        pictures = [
            {"key": side, "look": face.fingerprint, "size": _rounded(face.trim.grown(bleed).size)}
            for side, face in sides.items()
        ]
        return {"key": key, "caption": caption, "count": 0, "item": 0, "words": "", "pictures": pictures}


def _section(name: str, count: int, facts: list[str], entries: list[Json], outlines: Json) -> Json:
    return {"key": name, "count": count, "facts": facts, "entries": entries, "outlines": outlines}


def _caption(component: Component, distinct: DistinctPiece) -> str:
    item = distinct.item
    return item.full_name or (component.name if len(component.items) == 1 else f"Item {item.number}")


def _guide(printout: Printout) -> Book | None:
    """None if it can't be set, which only a build reports."""
    try:
        return printout.guide()
    except Fault:
        return None


def _sheets(file: PrintFile, printout: Printout) -> dict[int, dict[str, Face]]:
    drawn = printout.drawn
    faces = compose_pages(file, drawn.label, drawn.assets.setter, drawn.game)
    sheets: dict[int, dict[str, Face]] = {}
    for page, face in zip(file.pages, faces, strict=True):
        sheets.setdefault(page.number, {})["back" if page.is_back else "front"] = face
    return sheets


def outline_of(face: Face) -> Json:
    net = face.net
    return {
        "window": _rounded(face.trim.grown(BLEED)),
        "trim": path_data(face.outline),
        "slits": path_data(linework.segments_path(net.slits if net else ())),
        "folds": path_data(linework.segments_path(net.folds if net else ())),
        "safe": SAFE_DISTANCE,
    }


def _rounded(lengths: Iterable[float]) -> list[float]:
    return [round(length, 3) for length in lengths]
