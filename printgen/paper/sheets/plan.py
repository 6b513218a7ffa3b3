"""Which pieces go on which sheets of which files."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, count, groupby
from typing import NamedTuple

from printgen.base.frozen import frozen
from printgen.base.problems import Location, Problem
from printgen.kinds import Piece
from printgen.paper.sheets.crossings import check_seams
from printgen.paper.sheets.cut_marks import BY_HAND
from printgen.paper.sheets.cut_order import FirstCut, first_cuts
from printgen.paper.sheets.cutouts import Cutout
from printgen.paper.sheets.laying import cost_in_margin, cost_of_settings, lay_out
from printgen.paper.sheets.paper import Setup, setup_for
from printgen.paper.sheets.setups import setup_for_file, stock_of
from printgen.paper.sheets.sheet import Sheet, Slot
from printgen.spec import Component
from printgen.spec.settings import PrintSettings
from printgen.spec.stock import CARD, Stock

__all__ = ["INSTRUCTIONS", "Page", "Plan", "PrintFile", "plan_files", "setup_for", "stem_of"]

# By a file's feed.
INSTRUCTIONS = {
    "single": "one-sided",
    "long-edge": "two-sided, flip on long edge",
    "short-edge": "two-sided, flip on short edge",
    "fold": "one-sided, then fold and glue",
    "fronts": "one-sided, first",
    "backs": "on the same sheets, turned over the long edge",
    "screen": "to read on a screen",
    "mount": "one-sided, then glue to both sides of cardboard",
}


class Page(NamedTuple):
    """One side of a sheet. Sheets count from 1."""

    number: int
    sheet: Sheet
    is_back: bool = False

    @property
    def fronts(self) -> tuple[Slot, ...]:
        if self.is_back:
            return ()
        return self.sheet.fronts

    @property
    def backs(self) -> tuple[Slot, ...]:
        if self.is_back or self.sheet.fold:
            return self.sheet.backs
        return ()


@frozen
class PrintFile:
    """`feed` is a key of INSTRUCTIONS. Slots index `cutouts`."""

    name: str
    feed: str
    cutouts: Sequence[Cutout]
    pages: Sequence[Page]
    stock: Stock = CARD

    @property
    def sheets(self) -> int:
        """The paper that it takes."""
        if self.feed == "mount":
            return len(self.pages)
        return self.pages[-1].number

    @property
    def paper_name(self) -> str:
        """A sheet of labels has its own, whatever the build's."""
        return self.pages[0].sheet.setup.paper_name

    @property
    def reach(self) -> float:
        """The furthest that art runs past any cut."""
        return max(page.sheet.setup.reach for page in self.pages)

    @cached_property
    def counts(self) -> Counter[Component]:
        """How many pieces it has of each component, in order."""
        return Counter(piece.component for piece in dict.fromkeys(cutout.piece for cutout in self.cutouts))

    @property
    def pieces(self) -> int:
        return self.counts.total()

    @cached_property
    def shapes(self) -> list[str]:
        """Of its cutouts, each once."""
        return list(dict.fromkeys(cutout.face.shape for cutout in self.cutouts))

    @cached_property
    def parts(self) -> list[Cutout]:
        """The cutouts that are to be glued to others."""
        return [cutout for cutout in self.cutouts if cutout.is_split]

    def first_cuts(self, sheet: Sheet) -> Sequence[FirstCut]:
        """Those that a person must make before the others. Nets are cut along their own outlines."""
        has_only_nets = all(self.cutouts[slot.blank].face.shape == "net" for slot in sheet.fronts)
        if has_only_nets or sheet.setup.marks not in BY_HAND:
            return ()
        return first_cuts(sheet.grids, sheet.front_area)


class Plan(NamedTuple):
    files: list[PrintFile]
    problems: list[Problem]
    # What the settings cost, for the user to weigh. Not problems.
    notes: list[str]


def plan_files(pieces: Sequence[Piece], settings: PrintSettings, settings_at: Location | None = None) -> Plan:
    """What can't be printed is left out, with a problem. `settings_at` is where the file has its print settings."""
    setup = setup_for(settings)
    plans = [_plan_file(stem, stock, share, setup, settings_at) for stem, stock, share in _by_file(pieces)]
    return Plan(
        files=[file for plan in plans for file in plan.files],
        problems=[problem for plan in plans for problem in plan.problems],
        notes=[note for plan in plans for note in plan.notes],
    )


def _by_file(pieces: Sequence[Piece]) -> Iterator[tuple[str, Stock, list[Piece]]]:
    """A file that would hold several stocks is split, and all but the one on card are named for theirs."""
    by_file: dict[str, dict[Stock, list[Piece]]] = {}
    for component, run in groupby(pieces, key=lambda piece: piece.component):
        by_file.setdefault(component.file, {}).setdefault(stock_of(component), []).extend(run)
    taken = {stem.lower() for stem in by_file}
    for stem, by_stock in by_file.items():
        for stock, share in by_stock.items():
            if stock == CARD or len(by_stock) == 1:
                yield stem, stock, share
                continue
            names = (f"{stem}-{stock.name}{suffix}" for suffix in chain([""], (f"-{n}" for n in count(2))))
            name = next(name for name in names if name.lower() not in taken)
            taken.add(name.lower())
            yield name, stock, share


def _plan_file(stem: str, stock: Stock, pieces: list[Piece], asked: Setup, settings_at: Location | None) -> Plan:
    setup = setup_for_file(pieces, stock, asked)
    if setup.marks == "silhouette" and setup.backs == "fold" and any(piece.back for piece in pieces):
        message = f"{stem}.pdf: folding a sheet would hide the marks that a Silhouette looks for"
        return Plan([], [Problem.error(settings_at, message, "choose other backs, or other marks")], [])
    sticks_backs = stock.material == "sticker" and asked.backs != "none"
    cutouts, sheets, problems = lay_out(pieces, stock, setup, sticks_backs)
    if not cutouts:
        return Plan([], problems, [])
    files = [replace(file, stock=stock) for file in _files(stem, cutouts, sheets, setup.backs)]
    costs = [*cost_of_settings(pieces, stock, setup, sticks_backs, len(sheets)), *cost_in_margin(sheets)]
    notes = [f"{stem}.pdf: {cost}" for cost in costs]
    return Plan(files, [*problems, *check_seams(cutouts)], notes)


def _files(stem: str, cutouts: list[Cutout], sheets: list[Sheet], feed: str) -> list[PrintFile]:
    fronts = [Page(number, sheet) for number, sheet in enumerate(sheets, 1)]
    backs = [page._replace(is_back=True) for page in fronts]
    if not any(sheet.backs for sheet in sheets):
        return [PrintFile(f"{stem}.pdf", "single", cutouts, fronts)]
    if feed == "fold":
        return [PrintFile(f"{stem}.pdf", "fold", cutouts, fronts)]
    if feed == "separate":
        return [
            PrintFile(f"{stem}-fronts.pdf", "fronts", cutouts, fronts),
            PrintFile(f"{stem}-backs.pdf", "backs", cutouts, backs),
        ]
    # Printed two-sided, a sheet with no backs still needs its second page, or every later one would be out of step.
    pages = [page for pair in zip(fronts, backs, strict=True) for page in pair]
    if feed == "mount":
        pages = [page for page in pages if page.fronts or page.backs]
    return [PrintFile(f"{stem}.pdf", feed, cutouts, pages)]


def stem_of(file_name: str) -> str:
    """The same for a file of fronts and the file of their backs."""
    return file_name.removesuffix(".pdf").removesuffix("-fronts").removesuffix("-backs")
