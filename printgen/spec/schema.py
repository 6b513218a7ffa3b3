"""The keys of a game file, apart from layout elements and print settings."""

import re
from typing import Annotated, Any

from pydantic import Field

from printgen import limits
from printgen.problems import Fault, LimitFault, quoted
from printgen.spec import keys as k
from printgen.spec.colors import Color
from printgen.spec.quantities import PIECE_SIZES, read_sides, read_whole
from printgen.spec.validation import Model
from printgen.spec.values import as_text

FORMAT = 1
_SLUG = re.compile(r"\w[\w-]{0,63}")
_DEVICE_NAME = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_RESERVED_FILES = ("rules", "guide")


def _read_format(value: Any) -> int:
    if (number := read_whole(value)) != FORMAT:
        raise Fault(f"this printgen reads format {FORMAT}, not {number}", "install a newer printgen")
    return number


def _read_slug(value: Any) -> str:
    slug = as_text(value)
    if not _SLUG.fullmatch(slug) or _DEVICE_NAME.fullmatch(slug):
        raise Fault(f"{quoted(slug)} can't name a file or folder", "use letters, digits and hyphens, as in my-game")
    return slug


def _read_file_name(value: Any) -> str:
    stem = _read_slug(re.sub(r"(?i)\.pdf$", "", as_text(value)))
    if stem.lower() in _RESERVED_FILES or stem.lower().endswith(("-fronts", "-backs")):
        raise Fault(f"printgen keeps the name {quoted(stem)} for its own files", "choose another")
    return stem


def _sides(*counts: int, named: bool = True) -> k.Read:
    def read(value: Any) -> tuple[float, ...]:
        sides = read_sides(value, PIECE_SIZES if named else {})
        if len(sides) not in counts:
            form = "[width, height]" if named else "[width, height, depth]"
            raise Fault(f"expected {form}, found {quoted(as_text(value))}", "decimals take a point, not a comma")
        if min(sides) < limits.SMALLEST_PIECE:
            raise Fault(f"a side is under {limits.SMALLEST_PIECE:g} mm", "bare numbers are millimetres; write 2.5in")
        if max(sides) > limits.BOARD_SIDE:
            raise LimitFault(f"a side is over the limit of {limits.BOARD_SIDE:,.0f} mm")
        return sides

    forms = [k.LENGTH, k.list_of(k.LENGTH)]
    return k.Read(read, k.any_of(*[{"enum": list(PIECE_SIZES)}] * named, *forms))


def _section(values: k.Json) -> k.Read:
    return k.Read(k.read_mapping, {"type": "object", "additionalProperties": values})


def _ref(name: str) -> k.Json:
    return {"$ref": name}


_Sides = Annotated[tuple[float, ...], _sides(1, 2)]
_Items = Annotated[Any, k.as_is(k.any_of(k.list_of({"type": "object"}), {"type": "string"}, _ref("table")))]


class ComponentSpec(Model):
    kind: k.Text = Field("card", description="What sort of piece it is.")
    front: k.Text = Field(description="The layout of the front.")
    items: _Items = Field(None, description="A list of items, or a CSV, TSV, xlsx or ods table. The default is one.")
    defaults: k.Keyed = Field({}, description="Values for items that leave them out or blank.")  # type: ignore[assignment]
    count: k.Whole = Field(1, description="Copies of each item that has no count of its own.")
    expect: Annotated[int | None, k.Read(read_whole, {"type": "integer"})] = Field(
        None, description="Warn if the number of pieces differs from this."
    )
    file: Annotated[str, k.Read(_read_file_name, {"type": "string"})] = Field("", description="The PDF to print it in.")


class FlatSpec(ComponentSpec):
    """A card, a tile or a counter."""

    size: _Sides = Field(description="A named size, [width, height], or one length for a square, circle or hex.")
    shape: Annotated[str, k.choice("rect", "circle", "hex")] = Field("rect", description="The outline to cut.")
    back: k.Text = Field("", description="The layout of the back. It sees the same item as the front.")


class StandeeSpec(ComponentSpec):
    """A strip that folds to a triangle and stands."""

    size: _Sides = Field(description="The size of one face.")
    back: k.Text = Field("", description="The layout of the other face. The default is the front.")
    base: k.Text = Field("", description="The layout of each base flap.")
    base_depth: k.Distance = Field(0.0, description="The length of each base flap. The default is 45% of the height.")


class BoardSpec(ComponentSpec):
    """A board, split over sheets if it is larger than one."""

    size: _Sides = Field(description="The size of the whole board.")
    overlap: k.Distance = Field(10.0, description="The width of the glue tabs.")


class Panels(Model):
    """Layouts for the sides of a box other than its front."""

    back: k.Text = Field("", description="The back, which has a thumb notch at the top.")
    left: k.Text = Field("", description="The side to the left of the front.")
    right: k.Text = Field("", description="The side to the right of the front.")
    top: k.Text = Field("", description="The lid.")
    bottom: k.Text = Field("", description="The bottom.")


class BoxSpec(ComponentSpec):
    """A tuck box."""

    size: Annotated[tuple[float, ...], _sides(3, named=False)] = Field(
        (), description="The inside: [width, height, depth]."
    )
    holds: k.Texts = Field((), description="In place of size: the components that go inside.")
    card_thickness: k.Distance = Field(0.3, description="The thickness of one card, with its sleeve if any.")
    color: k.Text = Field("white", description="The colour of the flaps, and of panels without a layout.")
    panels: Panels = Field(default_factory=Panels, description="Layouts for the other sides.")


KINDS: dict[str, type[ComponentSpec]] = {
    "card": FlatSpec,
    "tile": FlatSpec,
    "counter": FlatSpec,
    "standee": StandeeSpec,
    "board": BoardSpec,
    "box": BoxSpec,
}
_FontFile = Annotated[Any, k.as_is(k.any_of({"type": "string"}, _ref("font_file")))]


class FontFileSpec(Model):
    """One font of a collection, or one instance of a variable font."""

    file: k.Text = Field(description="A TTF, OTF, TTC, WOFF or WOFF2 file.")
    axes: k.Keyed = Field({}, description="Values for a variable font's axes, such as {wght: 600}.")  # type: ignore[assignment]
    index: k.Whole = Field(0, description="Which font of a collection, from 0.")


class FontSpec(Model):
    """A font family. A missing bold or italic is made from the regular."""

    regular: _FontFile = Field(description="The upright font.")
    bold: _FontFile = Field(None, description="The bold font.")
    italic: _FontFile = Field(None, description="The italic font.")
    bold_italic: _FontFile = Field(None, description="The bold italic font.")
    fallback: k.Texts = Field((), description="Fonts to try first for characters that this one lacks.")


class RulesSpec(Model):
    """The rulebook."""

    file: k.Text = Field(description="A Markdown file.")
    font: k.FontName = Field("body", description="The font of the text.")
    heading_font: k.FontName = Field("display", description="The font of the headings.")
    accent: k.ColorKey = Field(Color(0.16, 0.36, 0.62), description="The colour of rules, bullets and call-outs.")
    columns: Annotated[str, k.choice("1", "2")] = Field("2", description="Columns on a page.")


class Part(Model):
    """What any file of a game may hold."""

    format: Annotated[int, k.Read(_read_format, {"const": FORMAT})] = Field(
        FORMAT, description="The version of the file format."
    )
    include: k.Texts = Field((), description="More files of this game, relative to this one.")
    data: Annotated[Any, _section({})] = Field(
        None, description="Anything: layouts and the rulebook read it as `data`."
    )
    colors: Annotated[Any, _section({"type": "string"})] = Field(None, description="Names for colours.")
    fonts: Annotated[Any, _section(k.any_of({"type": "string"}, _ref("font")))] = Field(
        None, description="Your own fonts, by name."
    )
    icons: Annotated[Any, _section({"type": "string"})] = Field(
        None, description="Pictures that stand in text as :name:."
    )
    layouts: Annotated[Any, _section(k.list_of(_ref("element")))] = Field(
        None, description="Lists of elements, by name. Later elements lie on top."
    )
    components: Annotated[Any, _section(_ref("component"))] = Field(None, description="What is in the box.")


class GameFile(Part):
    """A printgen game."""

    game: Annotated[str, k.Read(_read_slug, {"type": "string"})] = Field(
        description="A short name, which also names the output folder."
    )
    title: k.Text = Field("", description="The name printed on sheets and in the guide.")
    print: Annotated[Any, k.as_is(_ref("print"))] = Field(None, description="This game's print settings.")
    rules: Annotated[Any, k.as_is(k.any_of({"type": "string"}, _ref("rules")))] = Field(
        None, description="A Markdown file to print as rules.pdf."
    )
    referee: Annotated[Any, _section({})] = Field(None, description="Puts the game in the referee page.")
