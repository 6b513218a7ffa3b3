"""A manuscript's Markdown, as strips."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from printgen.base import limits
from printgen.base.problems import Fault, GameError, LimitFault, Location, Problem, nearest, quoted
from printgen.draw.faces import linework
from printgen.draw.text.markup import Span, parse_markup, with_styles
from printgen.draw.text.slips import icon_slips, markup_slips
from printgen.draw.text.tags import escaped, with_tags
from printgen.paper.booklets.book import PAGE_BREAK, Strip
from printgen.paper.booklets.code_blocks import code_lines
from printgen.paper.booklets.contents import Section, contents
from printgen.paper.booklets.figures import Illustrator
from printgen.paper.booklets.flow import too_many_pages
from printgen.paper.booklets.manuscript import HIDDEN_EXPRESSION, Manuscript
from printgen.paper.booklets.paragraphs import Illustration, parts_of
from printgen.paper.booklets.tables import shrunk_table, table
from printgen.paper.booklets.typography import BLOCK_SPACE, CALL_OUT_PADDING, LIST_INDENT, plain
from printgen.spec.books import SMALLEST_TEXT
from printgen.spec.yaml_reader import read_yaml

_BLOCKS = ("table", "pieces", "figure", "page")
# With the colons of an icon, whose name isn't to be translated.
_FILLED_IN = re.compile(rf":(?:icon:)?[\w-]*{HIDDEN_EXPRESSION}[\w-]*:|{HIDDEN_EXPRESSION}")


class Reader:
    """It may be asked again, as the pages that links and the contents name aren't known the first time."""

    def __init__(self, manuscript: Manuscript, illustrator: Illustrator) -> None:
        self.manuscript = manuscript
        self.illustrator, self.typographer, self.grid = illustrator, illustrator.typographer, illustrator.grid
        self.problems: list[Problem] = []
        self.advice: list[Problem] = []
        self.at = Location(manuscript.path, 1)
        self.length = 0.0
        # By anchor: the page of each heading, and those that have been printed.
        self._pages: Mapping[str, int] = {}
        self.printed_pages: dict[str, int] = {}
        # They name no page, so they are drawn once.
        self._fences: dict[SyntaxTreeNode, list[Strip]] = {}

    def read(self, pages: Mapping[str, int]) -> list[Strip]:
        self._pages, self.printed_pages, self.length = pages, {}, 0.0
        return self.blocks(self.manuscript.blocks, self.grid.column_width)

    def contents(self) -> list[Strip]:
        """For after `read`."""
        sections = []
        for node, anchor in self.manuscript.anchors.items():
            if node.tag in ("h1", "h2") and node is not self.manuscript.title:
                sections.append(Section(self.spans(node, keywords=False), self._page_of(anchor), node.tag == "h1"))
        if not sections:
            raise Fault("`contents` has no sections to list", "start each with ##")
        return contents(self.typographer, self.illustrator.game.wording, sections, self.grid.column_width)

    def _page_of(self, anchor: str) -> int:
        self.printed_pages[anchor] = self._pages.get(anchor, 1)
        return self.printed_pages[anchor]

    def blocks(self, nodes: Sequence[SyntaxTreeNode], width: float) -> list[Strip]:
        """Goes from the end, as a heading spans the page if what follows it does."""
        parts: list[list[Strip]] = []
        for node in reversed(nodes):
            self.at = self.manuscript.location(node)
            before_wide = bool(parts) and parts[-1][0].wide and parts[-1][0] is not PAGE_BREAK
            try:
                strips = self.block(node, width, before_wide)
            except GameError as error:
                self.problems[:0] = error.problems
            except LimitFault as fault:
                raise fault.placed(self.at) from None
            except Fault as fault:
                self.problems.insert(0, fault.at(self.at, self.illustrator.name))
            else:
                if strips:
                    parts.append(strips)
                if node.level == 0:
                    self.length += sum(strip.height for strip in strips)
            if self.length > limits.BOOKLET_PAGES * self.grid.body.height * self.grid.columns:
                raise too_many_pages()
        return [strip for part in reversed(parts) for strip in part]

    def block(self, node: SyntaxTreeNode, width: float, before_wide: bool) -> list[Strip]:
        if node.type == "heading":
            return [self._heading(node, width, before_wide)]
        if node.type == "paragraph":
            return self.paragraph(node, width)
        if node.type in ("bullet_list", "ordered_list"):
            return self._list(node, width)
        if node.type == "blockquote":
            return self.typographer.call_out(self.blocks(node.children, width - 2 * CALL_OUT_PADDING), width)
        if node.type == "table":
            return self.table(node, width)
        if node.type == "hr":
            return [Strip(1, (linework.lines([((0, 0.5), (width, 0.5))], color=linework.DARK_GRAY),), BLOCK_SPACE)]
        if node not in self._fences:
            self._fences[node] = self.fence(node, width)
        return self._fences[node]

    def _heading(self, node: SyntaxTreeNode, width: float, before_wide: bool) -> Strip:
        level = int(node.tag[1])
        wide = node.level == 0 and (level == 1 or before_wide)
        # A keyword's colour might not show on the title's band.
        spans = self.spans(node, keywords=level > 1)
        heading = self.typographer.heading(level, spans, self.grid.body.width if wide else width)
        return replace(heading, wide=wide, anchor=self.manuscript.anchors.get(node, ""))

    def _list(self, node: SyntaxTreeNode, width: float) -> list[Strip]:
        start = int(node.attrs.get("start", 1))
        strips: list[Strip] = []
        for index, item in enumerate(node.children):
            marker = start + index if node.type == "ordered_list" else "dot"
            body = self.blocks(item.children, width - LIST_INDENT)
            strips += self.typographer.list_item(marker, body, first=index == 0)
        return strips

    def paragraph(self, node: SyntaxTreeNode, width: float) -> list[Strip]:
        strips: list[Strip] = []
        for part in parts_of(node):
            if isinstance(part, Illustration):
                above = 0.0 if strips else self._height_of_headings(node, width)
                strips += self.illustrator.image(part.file, self._value(part.caption), self.at, width, above)
            else:
                strips += self._lines(self._spans_of(part), width)
        return strips

    def _height_of_headings(self, node: SyntaxTreeNode, width: float) -> float:
        """Of those just above it, which must share its page."""
        height = 0.0
        before = node.previous_sibling
        while before and before.type == "heading" and height < self.grid.body.height:
            # A heading's faults are reported when its own turn comes.
            with suppress(Fault):
                height += sum(strip.space_before + strip.height for strip in self.block(before, width, False))
            before = before.previous_sibling
        return height

    def _lines(self, spans: Sequence[Span], width: float) -> list[Strip]:
        lines = self.typographer.paragraph(spans, width)
        if lines and plain(spans).endswith(":"):
            # It leads into a list, a table or a picture.
            lines[-1] = replace(lines[-1], keep_with_next=True)
        return lines

    def table(self, node: SyntaxTreeNode, width: float) -> list[Strip]:
        rows = [row.children for part in node.children for row in part.children]
        aligns = [str(cell.attrs.get("style", "start")).removeprefix("text-align:") for cell in rows[0]]
        cells = [[self.spans(cell) for cell in row] for row in rows]
        with suppress(Fault):
            return table(self.typographer, cells, width, aligns)
        wide = not node.level and self.grid.columns > 1
        room = self.grid.body.width if wide else width
        strips = shrunk_table(self.typographer, cells, room, aligns, SMALLEST_TEXT / self.grid.scale)
        return [replace(strip, wide=wide) for strip in strips]

    def fence(self, node: SyntaxTreeNode, width: float) -> list[Strip]:
        kind, text = node.info.strip().lower(), self.manuscript.restored(node.content)
        if kind == "page" and not node.level:
            return [PAGE_BREAK]
        illustrator = self.illustrator
        if draw := {"table": illustrator.table, "pieces": illustrator.pieces, "figure": illustrator.figure}.get(kind):
            problems: list[Problem] = []
            documents = read_yaml(text, self.at._replace(line=self.at.line + 1), problems)
            if problems:
                raise GameError(problems)
            return draw(next(iter(documents), {}), self.at, width)
        if match := nearest(kind, _BLOCKS):
            raise Fault(f"a {quoted(kind)} block can't stand here", f"did you mean {quoted(match)}, outside any list?")
        body = code_lines(self.typographer, text.rstrip(), width - 2 * CALL_OUT_PADDING)
        return self.typographer.call_out(body, width)

    def spans(self, node: SyntaxTreeNode, keywords: bool = True) -> Sequence[Span]:
        return self._spans_of([node], keywords)

    def _spans_of(self, nodes: Sequence[SyntaxTreeNode], keywords: bool = True) -> Sequence[Span]:
        spans = _merged(span for node in nodes for span in self._inline(node, Span("")))
        if sum(len(span.text) for span in spans) > limits.TEXT_LENGTH:
            raise LimitFault(f"a paragraph is over the limit of {limits.TEXT_LENGTH:,} characters")
        setter = self.typographer.setter
        for slip in markup_slips(plain(spans), setter.icon_names, setter.styles):
            raise slip
        if not setter.icon_names:
            self._advise_on_icons(plain(spans))
        spans = with_tags(with_styles(spans, setter.styles))
        return setter.keywords.applied(spans) if keywords else spans

    def _advise_on_icons(self, text: str) -> None:
        """As on a card: a prototype that has no icons yet is still playable with their names."""
        for slip in icon_slips(text, ()):
            self.advice.append(Problem.warning(self.at, f"{self.illustrator.name}: {slip.message}", slip.hint))

    def _inline(self, node: SyntaxTreeNode, style: Span) -> Iterator[Span]:
        if node.type == "text":
            yield from self._text(node.content, style)
        elif node.type == "code_inline":
            yield Span(escaped(self.manuscript.restored(node.content)), bold=True)
        elif node.type in ("softbreak", "hardbreak"):
            yield style._replace(text=" " if node.type == "softbreak" else "\n")
        elif node.type == "image":
            raise Fault("a picture must be on a line of its own", "inside text, use an icon")
        style = Span("", style.bold or node.type == "strong", style.italic or node.type == "em")
        for child in node.children:
            yield from self._inline(child, style)
        if node.type == "link" and (target := self._target(node)):
            yield style._replace(text=f" ({escaped(target)})")

    def _target(self, link: SyntaxTreeNode) -> str:
        """Paper can't be clicked, so a link prints its page or its web address."""
        address = str(link.attrs["href"])
        if address.startswith("#"):
            page = self._page_of(self.manuscript.anchor_for(unquote(address[1:])))
            return self.illustrator.game.wording.say("book.link", number=page)
        words = "".join(child.content for child in link.children)
        is_said = _bare(words) == _bare(unquote(address))
        return address if "://" in address and link.markup != "autolink" and not is_said else ""

    def _text(self, text: str, style: Span) -> Iterator[Span]:
        if "{{" in text:
            raise Fault("an expression isn't closed", "end it with }} on the same line")
        # Filled in first, so that :{{ id }}: names an icon.
        text = _FILLED_IN.sub(lambda match: self._value(match[0]), text.replace("*", "\\*"))
        for span in parse_markup(text, self.typographer.setter.icon_names):
            yield span._replace(bold=span.bold or style.bold, italic=span.italic != style.italic)

    def _value(self, placeholder: str) -> str:
        return self.illustrator.printed(self.manuscript.restored(placeholder), self.illustrator.scope, self.at)


def _merged(spans: Iterable[Span]) -> list[Span]:
    """Neighbours that look alike become one, so that a tag may run over several lines."""
    merged: list[Span] = []
    for look, alike in groupby(spans, key=lambda span: span._replace(text="")):
        if look.is_icon:
            merged += alike
        else:
            merged.append(look._replace(text="".join(span.text for span in alike)))
    return merged


def _bare(address: str) -> str:
    return address.rpartition("://")[2].removeprefix("www.").rstrip("/")
