"""How a stock, and a component's own keys, change the build's print settings."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.base.geometry import Box, Size
from printgen.draw.layout.tree import walk
from printgen.kinds import Piece, kind_of
from printgen.paper.sheets.cut_marks import BY_HAND
from printgen.paper.sheets.paper import Blank, Setup
from printgen.spec import Component
from printgen.spec.stock import Stock

# A punch needs paper all round a disc. Larger ones are cut with scissors.
_PUNCHING_GAP, _LARGEST_PUNCH = 2.0, 64.0
# Two A5 pages are this much less than A4.
_PAPER_SLACK = 1.1
_NO_OFFSET = (0.0, 0.0)


def stock_of(component: Component) -> Stock:
    """Cards on a sheet that is given by its measurements are on perforated card."""
    stock = component.stock
    if stock.labels and not stock.product and kind_of(component).makes_a_deck:
        return stock._replace(material="card")
    return stock


def setup_for_file(pieces: Sequence[Piece], stock: Stock, setup: Setup) -> Setup:
    if not any(kind_of(piece.component).takes_bleed for piece in pieces):
        setup = replace(setup, bleed=0)
    if stock.material == "sticker":
        setup = replace(setup, backs="none")
    if stock.material == "board" and setup.backs not in ("fold", "none"):
        setup = replace(setup, backs="mount", back_offset=_NO_OFFSET)
    if not any(piece.back for piece in pieces):
        setup = replace(setup, back_offset=_NO_OFFSET)
    if stock.labels:
        backs = "separate" if setup.backs == "fold" else setup.backs
        setup = replace(setup, paper=stock.labels.paper, marks="none", backs=backs)
    return setup


def setup_for_component(pieces: Sequence[Piece], setup: Setup) -> Setup:
    """Components whose setups differ don't share a sheet."""
    component = pieces[0].component
    kind = kind_of(component)
    if kind.may_fill_sheet and not component.stock.labels and (untrimmed := _untrimmed(pieces, setup)):
        return untrimmed
    if kind.print.bleed is not None and kind.takes_bleed:
        return replace(setup, bleed=kind.print.bleed)
    return setup


def gap_of(component: Component, setup: Setup) -> float:
    own = kind_of(component).print.gap
    if setup.is_untrimmed:
        return 0.0
    if own is not None:
        return own
    if component.shape == "circle" and max(component.size) <= _LARGEST_PUNCH:
        return max(setup.gap, _PUNCHING_GAP - 2 * setup.bleed)
    return setup.gap


def _untrimmed(pieces: Sequence[Piece], setup: Setup) -> Setup | None:
    """For pages that are a whole sheet, or that make one up and have nothing where a printer can't reach."""
    size = pieces[0].front.size
    untrimmed = replace(setup, is_untrimmed=True, bleed=0, free_bleed=0, marks="none")
    if not untrimmed.holds(Blank(size, pieces[0].back is not None)):
        return None
    printable = Box(0, 0, *setup.paper).grown(-setup.margin)
    if 1 in (_tiles(size, setup.paper), _tiles(size, printable.size)):
        return untrimmed
    if _tiles(size, setup.paper) and setup.marks in BY_HAND and _is_blank_along_edges(pieces, setup.margin):
        return replace(untrimmed, marks="lines")
    return None


def _tiles(size: Size, paper: Size) -> int:
    """How many make up the paper exactly, or 0."""
    for page in (size, size[::-1]):
        columns, rows = (int((whole + 0.01) / part) for whole, part in zip(paper, page, strict=True))
        if max(paper[0] - columns * page[0], paper[1] - rows * page[1]) < _PAPER_SLACK:
            return columns * rows
    return 0


def _is_blank_along_edges(pieces: Sequence[Piece], width: float) -> bool:
    inner = pieces[0].front.trim.grown(-width)
    for tree in {tree for piece in pieces for tree in piece.trees.values()}:
        drawn = (placed for placed in walk(tree.children) if placed.is_shown and not placed.children)
        if not all(inner.contains(placed.bounds) for placed in drawn):
            return False
    return True
