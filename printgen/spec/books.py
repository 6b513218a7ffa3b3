"""The keys of `rules` and `documents`: the books that a game prints from Markdown."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from printgen.base.colors import Color
from printgen.base.geometry import Size
from printgen.base.problems import Fault, LimitFault, Location, Problem, quoted, reporting
from printgen.spec import keys as k
from printgen.spec import quantities as q
from printgen.spec.models import Field, Model
from printgen.spec.products import named_product
from printgen.spec.schema import read_slug
from printgen.spec.validation import validate
from printgen.spec.values import Map, as_text, long_form

RULES = "rules"
MOST_DOCUMENTS = 20
# Millimetres.
SMALLEST_PAGE, _LARGEST_PAGE = 40.0, 600.0
# Points.
SMALLEST_TEXT, _LARGEST_TEXT = 6, 24
_PAGE_SIZES = q.PAGE_SIZES | q.PIECE_SIZES


def _read_page_size(value: Any) -> Size | Literal["box"]:
    if as_text(value).strip().lower() == "box":
        return "box"
    if product := named_product(value):
        return product.size
    size = q.size_reader(_PAGE_SIZES, SMALLEST_PAGE)(value)
    if max(size) > _LARGEST_PAGE:
        raise LimitFault(f"a page is over the limit of {_LARGEST_PAGE:g} mm")
    return size


def _read_text_size(value: Any) -> float:
    points = q.read_number(as_text(value).strip().removesuffix("pt"))
    if not SMALLEST_TEXT <= points <= _LARGEST_TEXT:
        raise Fault(f"{quoted(value)} is out of range", f"give {SMALLEST_TEXT} to {_LARGEST_TEXT} points")
    return points


_PAGE_SIZE = k.any_of({"enum": ["box", *_PAGE_SIZES]}, k.TEXT, k.list_of(k.LENGTH, 2))


class RulesSpec(Model):
    """The rulebook, or a further document."""

    file: k.Text = Field(description="A Markdown file.")
    size: Annotated[Size | Literal["box"] | None, k.Read(_read_page_size, _PAGE_SIZE)] = Field(
        None, description="Of a page: a name such as a5, a width and a height, or box. The default is the paper's."
    )
    booklet: k.Flag = Field(False, description="Also write the pages in the order for folding and stapling.")
    cover: k.LayoutName = Field("", description="A layout for the first page.")
    back_cover: k.LayoutName = Field("", description="A layout for the last page.")
    background: k.LayoutName = Field("", description="A layout to lie under the text of every page.")
    contents: k.Flag = Field(False, description="List the sections, with their pages.")
    font: k.FontName = Field("body", description="The font of the text.")
    heading_font: k.FontName = Field("display", description="The font of the headings.")
    text_size: Annotated[float | None, k.Read(_read_text_size, k.LENGTH, holds="pt")] = Field(
        None, description="In points. The default is 9.5, and less on a small page."
    )
    margin: Annotated[float | None, k.Read(q.read_distance, k.LENGTH, holds="mm")] = Field(
        None, description="Around the text. The default is 14 mm, and less on a small page."
    )
    accent: k.ColorKey = Field(Color(0.16, 0.36, 0.62), description="The colour of rules, bullets and call-outs.")
    columns: Annotated[str, k.choice("1", "2")] = Field("2", description="Columns on a page that has room for two.")


def read_books(game: Map, known: k.Vocabulary, problems: list[Problem]) -> dict[str, RulesSpec]:
    """By name, the rulebook first. One that can't be read is left out."""
    written = {RULES: game[RULES]} if RULES in game else {}
    written |= _documents(game, problems)
    known = replace(known, allows_expressions=False)
    books = {}
    for name, value in written.items():
        location = book_location(game, name)
        with reporting(problems, location):
            books[name] = validate(RulesSpec, long_form(value, "file", location), location, name, known)
    return books


def book_location(game: Map, name: str) -> Location:
    holder: Map = game if name == RULES else game["documents"]
    return holder.at(name)


def _documents(game: Map, problems: list[Problem]) -> dict[str, Any]:
    listed = game.get("documents")
    if not isinstance(listed, Map):
        return {}
    if len(listed) > MOST_DOCUMENTS:
        raise LimitFault(f"`documents` is over the limit of {MOST_DOCUMENTS}", location=game.at("documents"))
    documents = {}
    for name, value in listed.items():
        with reporting(problems, listed.at(name), "`documents`"):
            if read_slug(name).casefold() == RULES:
                raise Fault(f"{quoted(name)} is the rulebook's name", "move it to the game's own `rules`")
            documents[name] = value
    return documents
