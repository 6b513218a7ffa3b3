"""What the page is told: sections of rows of pictures, and the problems."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from printgen.editions import Edition
from printgen.exports.lots import Lot, gather_lots, shared_sides
from printgen.exports.svg import path_data
from printgen.faces import sketch
from printgen.faces.preflight import SAFE_DISTANCE
from printgen.faces.primitives import Face
from printgen.geometry import describe_size
from printgen.pdf.jobs import INSTRUCTIONS, PrintFile
from printgen.pdf.pages import Composer
from printgen.problems import Location, Problem, counted, printable
from printgen.spec import Component

VIEWS = ("pieces", "sheets")
# How much bleed is drawn round each piece, for the overlay to reveal.
BLEED = 3.0

Json = dict[str, Any]


class Catalog:
    """`pictures` gathers each face that is listed, with its bleed, under the name that the page asks for."""

    def __init__(self, editions: Sequence[Edition], view: str) -> None:
        self.pictures: dict[str, tuple[Face, float]] = {}
        sections = self._components if view == "pieces" else self._files
        self.games = [
            {
                "key": edition.draft.game.id,
                "title": edition.draft.game.title,
                "notes": edition.plan.notes if view == "sheets" else [],
                "sections": list(sections(edition)),
            }
            for edition in editions
        ]

    def _components(self, edition: Edition) -> Iterator[Json]:
        for component, lots in gather_lots(edition.pieces).items():
            shared = shared_sides(lots) - {"front"} if len(lots) > 1 else set()
            entries = [
                self._entry(side, f"Every {side}", 0, {side: face}, BLEED)
                for side, face in lots[0].sides.items()
                if side in shared
            ]
            for lot in lots:
                own = {side: face for side, face in lot.sides.items() if side not in shared}
                entries.append(
                    self._entry(f"{lot.item.number} {lot.copy}", _caption(component, lot), lot.count, own, BLEED)
                )
            size = (*component.size, component.depth) if component.kind == "box" else component.size
            facts = [component.kind, describe_size(size), counted(component.count, "piece")]
            outlines = {side: _outline(face) for side, face in lots[0].sides.items()}
            yield _section(component.name, component.count, facts, entries, outlines)

    def _files(self, edition: Edition) -> Iterator[Json]:
        paper = edition.draft.settings.paper_name
        for file in edition.plan.files:
            entries = [
                self._entry(str(number), f"Sheet {number}", 0, sides)
                for number, sides in _sheets(file, edition).items()
            ]
            facts = [f"{counted(file.sheets, 'sheet')} of {paper}", INSTRUCTIONS[file.feed]]
            yield _section(file.name, file.sheets, facts, entries, {})
        if book := edition.rules:
            entries = [
                self._entry(str(number), f"Page {number}", 0, {"page": page})
                for number, page in enumerate(book.pages, 1)
            ]
            facts = [f"{counted(book.sheets, 'sheet')} of {paper}", INSTRUCTIONS[book.feed]]
            yield _section("rules.pdf", book.sheets, facts, entries, {})

    def _entry(self, key: str, caption: str, count: int, sides: dict[str, Face], bleed: float = 0.0) -> Json:
        self.pictures |= {face.look: (face, bleed) for face in sides.values()}
        pictures = [
            {"key": side, "look": face.look, "size": _rounded(face.trim.grown(bleed).size)}
            for side, face in sides.items()
        ]
        return {"key": key, "caption": caption, "count": count, "pictures": pictures}


def _section(name: str, count: int, facts: list[str], entries: list[Json], outlines: Json) -> Json:
    return {"key": name, "count": count, "facts": facts, "entries": entries, "outlines": outlines}


def _caption(component: Component, lot: Lot) -> str:
    return lot.item.name or (component.name if len(component.items) == 1 else f"Item {lot.item.number}")


def _sheets(file: PrintFile, edition: Edition) -> dict[int, dict[str, Face]]:
    draft = edition.draft
    composer = Composer(file, draft.artist.title, draft.settings, draft.artist.assets.setter)
    sheets: dict[int, dict[str, Face]] = {}
    for page in file.pages:
        sheets.setdefault(page.number, {})["back" if page.is_back else "front"] = composer.compose(page)
    return sheets


def _outline(face: Face) -> Json:
    net = face.net
    return {
        "window": _rounded(face.trim.grown(BLEED)),
        "trim": path_data(face.outline),
        "slits": path_data(sketch.segments_path(net.slits if net else ())),
        "folds": path_data(sketch.segments_path(net.folds if net else ())),
        "safe": SAFE_DISTANCE,
    }


def _rounded(lengths: Iterable[float]) -> list[float]:
    return [round(length, 3) for length in lengths]


def list_problems(problems: Iterable[Problem]) -> list[Json]:
    """Errors first."""
    return [
        {
            "severity": problem.severity,
            "place": printable(str(Location(problem.file, problem.line))) if problem.file else "",
            "message": printable(problem.message),
            "hint": printable(problem.hint),
        }
        for problem in sorted(problems, key=lambda problem: problem.severity)
    ]
