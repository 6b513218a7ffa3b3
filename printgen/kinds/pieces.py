"""Every physical piece of a game, drawn and checked."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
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
from printgen.draw.layout.workload import Workload
from printgen.kinds import Piece, kind_of
from printgen.kinds.base import Kind
from printgen.spec import Component, Game, Item

# Takes how much is done, and of what total.
Report = Callable[[int, int], None]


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


class _Blank(NamedTuple):
    """What all the pieces of a component are drawn on."""

    component: Component
    kind: Kind
    trims: dict[str, Trim]
    ground: Color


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
        done, total = 0, sum(item.count for item in component.items)
        kind = kind_of(component)
        blank = _Blank(component, kind, kind.trims(component), kind.ground(component, self._palette))
        with self._workload.component() as check:
            for item in component.items:
                for copies, pieces in self._batches(blank, item):
                    yield from pieces
                    done += copies
                    check(done / total)

    def _batches(self, blank: _Blank, item: Item) -> Iterator[tuple[int, list[Piece]]]:
        """For each drawing of the item, how many copies it serves, and their pieces.

        Unless an element reads `copy`, one drawing serves them all.
        """
        first = self._draw(blank, item, 1)
        others = range(2, item.count + 1)
        if not others:
            yield item.count, first
        elif self._may_read_copy and any(map(_reads_copy, first)):
            yield 1, first
            for copy in others:
                yield 1, self._draw(blank, item, copy)
        else:
            repeated = [replace(piece, copy=copy) for copy in others for piece in first]
            yield item.count, first + repeated

    def _draw(self, blank: _Blank, item: Item, copy: int) -> list[Piece]:
        """More than one where a long text goes on to further cards."""
        component, kind, trims, ground = blank
        pieces = []
        for number, card in enumerate(self._placer.cards(component, item, trims, copy), 1):
            faces = {}
            for side, tree in card.trees.items():
                faces[side] = self._painter.face(tree)
                self.findings.read(tree.children, tree.subject, ground)
            sides = kind.assemble(component, faces, self._palette, self._ink)
            piece = Piece(
                component,
                item,
                copy,
                front=sides.front,
                back=sides.back,
                panels=sides.panels,
                trees=card.trees,
                card=number,
                continues_on_back=card.continues_on_back,
            )
            pieces.append(piece)
        return pieces


def _reads_copy(piece: Piece) -> bool:
    return any(tree.reads("copy") for tree in piece.trees.values())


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
