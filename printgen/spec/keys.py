"""The kinds of value that a key can take: how each is read, and how the JSON Schema shows it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import field
from typing import Annotated, Any, NamedTuple

from printgen.base import limits
from printgen.base.colors import Color, Paint
from printgen.base.frozen import frozen
from printgen.base.geometry import Size
from printgen.base.problems import Fault, LimitFault, quoted, suggest
from printgen.spec import colors, quantities
from printgen.spec.expressions import Dynamic, compile_value, holds_expression
from printgen.spec.quantities import Length
from printgen.spec.values import Map, as_text

Json = dict[str, Any]


@frozen
class Vocabulary:
    """The names that a game defines. Keys validated with one may hold expressions, if it allows them."""

    colors: Mapping[str, Color] = field(default_factory=dict)
    fonts: Collection[str] = ()
    layouts: Collection[str] = ()
    components: Collection[str] = ()
    allows_expressions: bool = True
    # Each style's keys, with those that it inherits.
    styles: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)


@frozen(eq=False)
class Read:
    """Annotates a model's field. An expression leaves a Dynamic there, which reads its result later."""

    read: Callable[..., Any]
    json: Json
    needs_vocabulary: bool = False
    defers: bool = True
    # What the value is, such as a colour, for the studio to choose a control by.
    holds: str = ""

    def apply(self, value: Any, known: Vocabulary | None) -> Any:
        read, extra = self.read, (known,) if self.needs_vocabulary else ()
        if known and known.allows_expressions and self.defers and holds_expression(value):
            source = compile_value(value)
            return Dynamic(source.names, lambda scope: read(source.evaluate(scope), *extra))
        return read(value, *extra)


TEXT: Json = {"type": ["string", "number", "boolean"]}
LENGTH: Json = {"type": ["number", "string"]}


def list_of(item: Json, length: int | None = None) -> Json:
    return {"type": "array", "items": item} | ({"minItems": length, "maxItems": length} if length else {})


def any_of(*forms: Json) -> Json:
    return {"anyOf": list(forms)}


def choice(*choices: str) -> Read:
    return Read(lambda value: quantities.read_choice(value, choices), {"enum": list(choices)})


def name_of(what: str, among: Callable[[Vocabulary], Collection[str]]) -> Read:
    def read(value: Any, known: Vocabulary) -> str:
        if (name := as_text(value).strip()) not in among(known):
            raise Fault(f"unknown {what} {quoted(name)}", suggest(name, among(known)))
        return name

    return Read(read, {"type": "string"}, needs_vocabulary=True, holds=what)


def read_mapping(value: Any) -> Map:
    if value == "":
        return Map()
    if not isinstance(value, Map):
        raise Fault(f"expected keys with values, found {quoted(value)}", "write key: value")
    return value


def read_one_or_more(value: Any) -> tuple[str, ...]:
    return tuple(map(as_text, value)) if isinstance(value, list) else (as_text(value),)


def _read_names(value: Any) -> dict[str, Dynamic]:
    return {name: compile_value(part) for name, part in read_mapping(value).items()}


class DrawnPath(NamedTuple):
    """SVG path data, and the width and height in its own units if it is stretched to fit."""

    path: str
    view: Size = (0, 0)


def read_drawn_path(value: Mapping[str, Any]) -> DrawnPath:
    for key in value:
        if key not in DrawnPath._fields:
            location = value.at(key) if isinstance(value, Map) and value.lines else None
            raise Fault(f"unknown key {quoted(key)}", suggest(key, DrawnPath._fields), location)
    if "path" not in value:
        raise Fault("`path` is missing", "add it")
    path = as_text(value["path"])
    if len(path) > limits.TEXT_LENGTH:
        raise LimitFault(f"the path is over the limit of {limits.TEXT_LENGTH:,} characters", "simplify it")
    if "view" in value:
        return DrawnPath(path, quantities.size_reader({}, 0.1)(value["view"]))
    return DrawnPath(path)


def as_is(json: Json) -> Read:
    """For a part that is read on its own, so that a mistake in it doesn't hide the others."""
    return Read(lambda value: value, json, defers=False)


DRAWN_PATH: Json = {
    "type": "object",
    "additionalProperties": False,
    "required": ["path"],
    "properties": {
        "path": {"type": "string", "description": "SVG path data."},
        "view": list_of(LENGTH, 2) | {"description": "The whole size in the path's units, if not millimetres."},
    },
}
_GRADIENT: Json = {
    "type": "object",
    "additionalProperties": False,
    "properties": {
        "colors": list_of({"type": "string"}) | {"description": "Two or more colours."},
        "stops": list_of(LENGTH) | {"description": "Where each colour lies, from 0 to 1."},
        "angle": LENGTH | {"description": "0 runs left to right, 90 top to bottom."},
        "radial": TEXT | {"description": "Run from the centre outwards."},
    },
}

Text = Annotated[str, Read(as_text, TEXT)]
Texts = Annotated[tuple[str, ...], Read(read_one_or_more, any_of(TEXT, list_of(TEXT)))]
Flag = Annotated[bool, Read(quantities.read_flag, {"type": "boolean"})]
Number = Annotated[float, Read(quantities.read_number, {"type": "number"})]
Whole = Annotated[int, Read(quantities.read_whole, {"type": "integer", "minimum": 0})]
Fraction = Annotated[float, Read(quantities.read_fraction, LENGTH, holds="fraction")]
Distance = Annotated[float, Read(quantities.read_distance, LENGTH, holds="mm")]
Extent = Annotated[Length, Read(quantities.read_extent, LENGTH, holds="mm")]
FontSize = Annotated[Length, Read(lambda value: quantities.read_extent(value, "pt"), LENGTH, holds="pt")]
Area = Annotated[Size, Read(quantities.size_reader({}, 0.1), list_of(LENGTH, 2))]
Keyed = Annotated[Map, Read(read_mapping, {"type": "object"})]
Names = Annotated[dict[str, Dynamic], Read(_read_names, {"type": "object"}, defers=False)]
ColorKey = Annotated[
    Color | None,
    Read(lambda value, known: colors.read_color(value, known.colors), {"type": "string"}, True, holds="color"),
]
PaintKey = Annotated[
    Paint,
    Read(
        lambda value, known: colors.read_paint(value, known.colors),
        any_of({"type": "string"}, _GRADIENT),
        True,
        holds="paint",
    ),
]
FontName = Annotated[str, name_of("font", lambda known: known.fonts)]
LayoutName = Annotated[str, name_of("layout", lambda known: known.layouts)]
ComponentName = Annotated[str, name_of("component", lambda known: known.components)]
