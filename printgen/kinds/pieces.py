"""Every physical piece of a game, drawn and checked."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from time import monotonic
from typing import NamedTuple

from printgen.base import limits
from printgen.base.colors import Color
from printgen.base.problems import Fault, LimitFault, Problem, counted
from printgen.draw.layout.assets import Assets, built_in_setter
from printgen.draw.layout.foresight import likely_rasters
from printgen.draw.layout.frame import Trim
from printgen.draw.layout.paint.painter import FacePainter
from printgen.draw.layout.place.placer import Placer
from printgen.draw.layout.preflight.findings import Findings
from printgen.draw.layout.tree import PlacedCard
from printgen.draw.layout.workload import Workload
from printgen.kinds import Piece, kind_of
from printgen.spec import Component, Game, Item

# Takes how much is done, and of what total.
Report = Callable[[int, int], None]
# Short enough for a progress bar to move smoothly.
_BATCH_SECONDS = 0.02


def draw_pieces(
    game: Game,
    components: list[Component],
    assets: Assets,
    ink: str,
    report: Report,
    workload: Workload | None = None,
    is_draft: bool = False,
) -> tuple[list[Piece], list[Problem]]:
    """Draws and checks every copy of those components' items.

    An element that has a fault is left out of its piece, unless this `is_draft`.
    """
    problems = list(_check_fonts(game, assets))
    if problems and not is_draft:
        return [], problems
    drawer = _Drawer(game, assets, ink, workload or Workload(), is_draft)
    pieces: list[Piece] = []
    total = sum(component.count for component in components)
    for component in components:
        problems += _check_count(component)
        try:
            with assets.reading_ahead(likely_rasters(game, component, ink)):
                for piece in drawer.pieces_of(component):
                    pieces.append(piece)
                    total += piece.card > 1
                    report(len(pieces), total)
                    if piece.card > 1 and len(pieces) > limits.PIECES:
                        raise LimitFault(f"its further cards take the game over the limit of {limits.PIECES:,} pieces")
        except Fault as fault:
            problems.append(fault.at(component.location, component.name))
    return pieces, problems + drawer.findings.problems()


class _Drawing(NamedTuple):
    """An item as it is placed for some of its copies. It has several cards where a long text goes on."""

    item: Item
    copies: range
    cards: list[PlacedCard]


class _Drawer:
    def __init__(self, game: Game, assets: Assets, ink: str, workload: Workload, is_draft: bool) -> None:
        self.findings = Findings(assets, ink=ink)
        self._workload = workload
        self._palette = game.colors
        self._ink = ink
        self._may_read_copy = "copy" in game.names
        self._placer = Placer(game, assets, ink, workload, is_draft)
        self._painter = FacePainter(ink, built_in_setter() if is_draft else None)

    def pieces_of(self, component: Component) -> Iterable[Piece]:
        return kind_of(component).joined(component, self._every_copy(component))

    def _every_copy(self, component: Component) -> Iterator[Piece]:
        """Each step is taken for many items in a row, which the processor's caches make a good deal quicker."""
        ground = kind_of(component).ground(component, self._palette)
        for batch in _in_batches(self._placed(component)):
            for drawing in batch:
                self._check(drawing, ground)
            yield from [piece for drawing in batch for piece in self._painted(component, drawing)]

    def _placed(self, component: Component) -> Iterator[_Drawing]:
        trims = kind_of(component).trims(component)
        done, total = 0, sum(item.count for item in component.items)
        with self._workload.component() as check:
            for item in component.items:
                for drawing in self._drawings(component, item, trims):
                    yield drawing
                    done += len(drawing.copies)
                    check(done / total)

    def _drawings(self, component: Component, item: Item, trims: Mapping[str, Trim]) -> Iterator[_Drawing]:
        """Unless an element reads `copy`, one serves all the item's copies."""
        copies = range(1, item.count + 1)
        cards = self._placer.cards(component, item, trims)
        if not (self._may_read_copy and any(map(_reads_copy, cards))):
            yield _Drawing(item, copies, cards)
            return
        yield _Drawing(item, copies[:1], cards)
        for copy in copies[1:]:
            yield _Drawing(item, range(copy, copy + 1), self._placer.cards(component, item, trims, copy))

    def _check(self, drawing: _Drawing, ground: Color) -> None:
        for card in drawing.cards:
            for tree in card.trees.values():
                self.findings.read(tree.children, tree.subject, ground)

    def _painted(self, component: Component, drawing: _Drawing) -> list[Piece]:
        item, copies, cards = drawing
        pieces = []
        for number, card in enumerate(cards, 1):
            faces = {side: self._painter.face(tree) for side, tree in card.trees.items()}
            sides = kind_of(component).assemble(component, faces, self._palette, self._ink)
            piece = Piece(
                component,
                item,
                copies[0],
                front=sides.front,
                back=sides.back,
                panels=sides.panels,
                trees=card.trees,
                card=number,
                continues_on_back=card.continues_on_back,
            )
            pieces.append(piece)
        return pieces + [replace(piece, copy=copy) for copy in copies[1:] for piece in pieces]


def _in_batches(drawings: Iterable[_Drawing]) -> Iterator[list[_Drawing]]:
    """Those that were placed before a fault still come."""
    batch: list[_Drawing] = []
    due = monotonic() + _BATCH_SECONDS
    try:
        for drawing in drawings:
            batch.append(drawing)
            if monotonic() > due:
                yield batch
                batch, due = [], monotonic() + _BATCH_SECONDS
    except Fault:
        yield batch
        raise
    yield batch


def _reads_copy(card: PlacedCard) -> bool:
    return any(tree.reads("copy") for tree in card.trees.values())


def _check_fonts(game: Game, assets: Assets) -> Iterator[Problem]:
    for name, family in game.fonts.items():
        for style, file in family.styles.items():
            try:
                if file.location:
                    assets.setter.fonts.typeface(name, *style)
            except Fault as fault:
                yield fault.at(file.location)


def _check_count(component: Component) -> Iterator[Problem]:
    expected = component.spec.expect
    found = f"{component.name} has {counted(component.count, 'piece')}"
    if expected is not None and expected != component.count:
        hint = "check the counts, or change `expect`"
        yield Problem.error(component.source.at("expect"), f"{found}, but `expect` says {expected}", hint)
    elif expected is None and not component.items and component.spec.count:
        yield Problem.error(component.location, found, "check its items and their counts, or set expect: 0")
