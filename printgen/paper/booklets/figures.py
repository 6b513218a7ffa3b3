"""A rulebook's tables from data, and its pictures."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from printgen.base import limits
from printgen.base.geometry import MM_PER_INCH, Box, Size, Transform
from printgen.base.problems import Fault, GameError, LimitFault, Location, Problem
from printgen.draw.art.pictures import Art
from printgen.draw.faces.linework import DARK_GRAY, LINE_WIDTH
from printgen.draw.faces.marks import Face, Group, Mark, Picture, Stroke
from printgen.draw.layout.assets import Assets
from printgen.draw.layout.frame import Trim
from printgen.draw.layout.paint.painter import FacePainter, pictured
from printgen.draw.layout.phrases import Use
from printgen.draw.layout.place.placer import Placer
from printgen.draw.layout.tree import PlacedFace, Subject
from printgen.draw.text.markup import Span
from printgen.draw.text.slips import markup_slips
from printgen.paper.booklets.book import PageGrid, Strip
from printgen.paper.booklets.tables import table
from printgen.paper.booklets.typography import BLOCK_SPACE, Typographer, joined, moved
from printgen.spec import Game
from printgen.spec.expressions import Dynamic, compile_value
from printgen.spec.layouts import read_layout
from printgen.spec.models import Model
from printgen.spec.rule_blocks import FigureBlock, PiecesBlock, TableBlock
from printgen.spec.validation import validate
from printgen.spec.values import Map, as_text

Keys = TypeVar("Keys", bound=Model)
# The same on any paper, so that a rulebook keeps its shape from Letter to A4.
_WIDEST_NARROW_FIGURE = 95.0
_PIECE_GAP, _NARROWEST_LABEL = 3.0, 14.0
_CAPTION_SPACE, _LABEL_SPACE = 1.2, 0.8
_PICTURE_DPI = 200


class Illustrator:
    def __init__(self, game: Game, assets: Assets, typographer: Typographer, grid: PageGrid, name: str) -> None:
        """`name` is the book's, for messages."""
        self.name = name
        self.game = game
        self.typographer = typographer
        self.grid = grid
        # Each figure that has been drawn, for preflight.
        self.trees: list[PlacedFace] = []
        # In a translated game: what expressions have printed.
        self.uses: list[Use] = []
        self._assets = assets
        self._placer = Placer(game, assets, typographer.ink)
        self._painter = FacePainter(typographer.ink)
        self.scope = self._placer.scope.values

    def printed(self, template: Any, scope: Mapping[str, Any], at: Location) -> str:
        """A text with its expressions worked out, and what they give translated."""
        text = as_text(compile_value(template).evaluate(scope))
        if not (self.game.translation and isinstance(template, str)):
            return text
        text, phrases = self.game.translation.of_template(template, scope, is_in_table=False)
        self.uses += (Use(phrase, at) for phrase in phrases)
        return text

    def table(self, source: Any, at: Location, width: float) -> list[Strip]:
        block = self._settled(self._read(TableBlock, source, at))
        if not block.columns:
            raise Fault("a table needs `columns`", 'write columns: {Name: "{{ name }}"}')
        if len(block.over) * len(block.columns) > limits.ELEMENTS_PER_FACE:
            raise LimitFault(f"a table is over the limit of {limits.ELEMENTS_PER_FACE:,} cells")
        rows = [[self._spans(heading) for heading in block.columns]]
        values = list(block.over.values() if isinstance(block.over, dict) else block.over)
        blanks = {key: "" for value in values if isinstance(value, Map) for key in value}
        for index, (each, value) in enumerate(zip(block.over, values, strict=True)):
            own = blanks | value if isinstance(value, Map) else {}
            scope = self.scope | {"each": each, "value": value, "index": index} | own
            rows.append([self._spans(self.printed(cell, scope, at)) for cell in source["columns"].values()])
        strips = table(self.typographer, rows, self._width(block.wide, width), row_height=block.row_height)
        return [replace(strip, wide=block.wide) for strip in strips]

    def pieces(self, source: Any, at: Location, width: float) -> list[Strip]:
        block = self._settled(self._read(PiecesBlock, source, at))
        width = self._width(block.wide, width)
        shown: list[tuple[Face, str]] = []
        for entry in map(self._settled, block.show):
            if tree := self._placer.pictured(entry):
                shown.append((self._painter.face(tree), entry.label))
        if not shown:
            return []
        return self._captioned(self._in_a_row(shown, block.height, width), block.caption, width, block.wide)

    def _in_a_row(self, shown: list[tuple[Face, str]], height: float, width: float) -> Strip:
        """All at one scale, each above its label."""
        widths, heights = zip(*(face.size for face, _ in shown), strict=True)
        gap = min(_PIECE_GAP, width / 4 / len(shown))
        height = min(max(height, 1), self.grid.body.height / 2)
        scale = min(height / max(heights), (width - gap * (len(shown) - 1)) / sum(widths))
        row_height = max(heights) * scale

        # A small piece takes some of any spare room for its label.
        cells = [own * scale + gap for own in widths]
        for_label = min((width + gap - sum(cells)) / len(shown), _NARROWEST_LABEL)
        cells = [cell + for_label if label else cell for cell, (_, label) in zip(cells, shown, strict=True)]

        marks: list[Mark] = []
        x, label_height = (width - sum(cells)) / 2, 0.0
        for (face, label), cell in zip(shown, cells, strict=True):
            box = Box(x, 0, cell, row_height).centered((face.size[0] * scale, face.size[1] * scale))
            marks += pictured(face, box, Stroke(DARK_GRAY, LINE_WIDTH))
            words = self.typographer.caption(self._spans(label), cell - gap / 2)
            marks.append(moved(words, x + gap / 4, row_height + _LABEL_SPACE))
            x += cell
            if label:
                label_height = max(label_height, words.height + _LABEL_SPACE)
        return Strip(row_height + label_height, tuple(marks))

    def figure(self, source: Any, at: Location, width: float) -> list[Strip]:
        block = self._settled(self._read(FigureBlock, source, at))
        problems: list[Problem] = []
        layout = read_layout(block.children, source.at("children"), self.name, self.game.vocabulary, problems)
        if problems:
            raise GameError(problems)
        wide = block.wide or block.size[0] > _WIDEST_NARROW_FIGURE
        width = self._width(wide, width)
        box = self._fitted(block.size, width, block.caption)
        printed_scale = box.width / block.size[0] * self.grid.scale
        tree = self._placer.figure(layout, block.size, printed_scale, Subject(self.name))
        self.trees.append(tree)
        drawing = Group(self._painter.face(tree).marks, Transform.onto(block.size, box))
        return self._captioned(Strip(box.height, (drawing,)), block.caption, width, wide)

    def page(self, layout: str, names: Mapping[str, Any]) -> tuple[PlacedFace, Face]:
        """One of the game's layouts over a whole page, with some more names."""
        scope = self._placer.scope
        scope = scope._replace(values={**scope.values, **names})
        tree = self._placer.face(self.game.layouts[layout], Trim(self.grid.paper), scope, Subject(self.name))
        self.trees.append(tree)
        return tree, self._painter.face(tree)

    def image(self, name: str, caption: str, at: Location, width: float, above: float) -> list[Strip]:
        """It leaves that much of a page free `above` it."""
        art = self._picture(name, at)
        scale = width / art.size[0] if art.is_vector else MM_PER_INCH / _PICTURE_DPI
        size = art.size[0] * scale, art.size[1] * scale
        box = self._fitted(size, width, caption, above and above + BLOCK_SPACE)
        picture = Picture(art, box, box, self.typographer.ink)
        return self._captioned(Strip(box.height, (picture,)), caption, width, wide=False)

    def _picture(self, name: str, at: Location) -> Art:
        """As on GitHub, a path that starts with / may be one from the top of the game's folder."""
        if name.startswith("/"):
            with suppress(Fault):
                return self._assets.picture(name.lstrip("/"), self.game.source.location.file)
        return self._assets.picture(name, at.file)

    def _fitted(self, size: Size, width: float, caption: str, above: float = 0.0) -> Box:
        below = self.typographer.caption(self._spans(caption), width).height + 2 * _CAPTION_SPACE
        room = self.grid.body.height - below - min(above, self.grid.body.height / 2)
        scale = min(1.0, width / size[0], max(room, 1) / size[1])
        return Box((width - size[0] * scale) / 2, 0, size[0] * scale, size[1] * scale)

    def _captioned(self, picture: Strip, caption: str, width: float, wide: bool) -> list[Strip]:
        words = replace(self.typographer.caption(self._spans(caption), width), space_before=_CAPTION_SPACE)
        return [replace(joined([picture, words]), space_before=BLOCK_SPACE, wide=wide, floats=wide)]

    def _width(self, wide: bool, width: float) -> float:
        if wide and width < self.grid.column_width:
            raise Fault("a wide block can't stand in a list or a call-out", "move it out, or make it narrower")
        return self.grid.body.width if wide else width

    def _spans(self, text: str) -> list[Span]:
        if len(text) > limits.TEXT_LENGTH:
            raise LimitFault(f"a text is over the limit of {limits.TEXT_LENGTH:,} characters")
        setter = self.typographer.setter
        for slip in markup_slips(text, setter.icon_names, setter.styles):
            raise slip
        return list(setter.keywords.applied(setter.spans(text)))

    def _read(self, model: type[Keys], source: Any, at: Location) -> Keys:
        return validate(model, source, at, self.name, self.game.vocabulary)

    def _settled(self, block: Keys) -> Keys:
        pending = {key: value for key, value in vars(block).items() if isinstance(value, Dynamic)}
        return block.with_values({key: value.evaluate(self.scope) for key, value in pending.items()})
