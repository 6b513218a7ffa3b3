"""The keys of text, and of the styles that hold them."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple, Self

from printgen.base import limits
from printgen.base.colors import BLACK
from printgen.base.geometry import MM_PER_POINT, Point
from printgen.base.problems import Fault, LimitFault, quoted, suggest
from printgen.spec import keys as k
from printgen.spec import quantities as q
from printgen.spec.elements.base import NO_LENGTH, POINT, Boxed
from printgen.spec.expressions import Dynamic, Scope
from printgen.spec.models import Field
from printgen.spec.quantities import Length
from printgen.spec.text_templates import compile_marked_up
from printgen.spec.values import as_text

_ONE_OR_MORE = k.any_of({"type": "string"}, k.list_of({"type": "string"}))
_SIDES = ("none", "back", "card")
# Under this name, which no expression can spell, a face's scope holds its Passage.
PASSAGE = "(passage)"


class Passage(NamedTuple):
    """The words of a long text that one face shows."""

    text: str
    start: int
    end: int


class Continuation(NamedTuple):
    # "back" or "card".
    side: str
    # None while the face's long text, which may be another, is whole.
    passage: Passage | None = None


def _read_continuation(value: Any) -> Continuation | None:
    side = q.read_choice(value, _SIDES)
    return None if side == "none" else Continuation(side)


def _read_style_names(value: Any, known: k.Vocabulary) -> tuple[str, ...]:
    """A blank names none, so that a column of styles may have empty cells."""
    names = tuple(name.strip() for name in k.read_one_or_more(value) if name.strip())
    for name in names:
        if name not in known.styles:
            raise Fault(f"unknown style {quoted(name)}", suggest(name, known.styles))
    return names


def _read_line_breaks(value: Any) -> tuple[str, ...]:
    signs = tuple(filter(None, k.read_one_or_more(value)))
    if len(signs) > limits.LINE_BREAK_SIGNS:
        raise LimitFault(f"it is over the limit of {limits.LINE_BREAK_SIGNS} signs")
    return signs


def _read_bullet(value: Any) -> str:
    bullet = " ".join(as_text(value).split())
    if len(bullet) > limits.BULLET_LENGTH:
        raise LimitFault(f"it is over the limit of {limits.BULLET_LENGTH} characters")
    return bullet


def _read_language(value: Any) -> str:
    code = as_text(value).strip()
    if code.lower() in ("true", "yes", "on"):
        raise Fault("it needs the language", "write hyphenate: en, or de, fr, pt-BR and so on")
    # Not `no`, which is also Norwegian's code.
    if code.lower() in ("false", "off", "none"):
        return ""
    return code


def _read_icon_name(value: Any) -> str:
    return as_text(value).strip().strip(":")


class TextKeys(Boxed):
    """What a text and a style share."""

    style: Annotated[tuple[str, ...], k.Read(_read_style_names, _ONE_OR_MORE, needs_vocabulary=True)] = Field(
        (), description="One or more of `styles:`, for the keys that aren't given here. A later one wins."
    )
    font: k.FontName = Field("body", description="A built-in font or one from `fonts:`.")
    size: k.FontSize = Field(Length(9 * MM_PER_POINT), description="In points.")
    min_size: k.FontSize = Field(NO_LENGTH, description="Shrink as far as this to fit the box.")
    color: k.ColorKey = Field(BLACK, description="The colour of the letters.")
    align: Annotated[str, k.choice("start", "left", "center", "right", "justify")] = Field(
        "start", description="`start` is left, or right for right-to-left text."
    )
    valign: Annotated[str, k.choice("top", "middle", "bottom")] = Field(
        "top", description="Where the lines stand in the box."
    )
    bold: k.Flag = Field(False, description="Make all of it bold.")
    italic: k.Flag = Field(False, description="Make all of it italic.")
    underline: k.Flag = Field(False, description="Draw a line under the letters.")
    strike: k.Flag = Field(False, description="Draw a line through the letters.")
    highlight: k.ColorKey = Field(None, description="The colour of a band behind the letters.")
    baseline: Annotated[str, k.choice("normal", "raised", "lowered")] = Field(
        "normal", description="Raised and lowered letters are also smaller."
    )
    line_height: k.Number = Field(1.2, description="From baseline to baseline, as a multiple of the size.")
    letter_spacing: Annotated[float, k.Read(q.read_offset, k.LENGTH, holds="mm")] = Field(
        0.0, description="Space added between letters."
    )
    paragraph_gap: k.Distance = Field(0.0, description="Space added at each line break of the text.")
    hanging_indent: k.Distance = Field(0.0, description="How far a paragraph's later lines are indented.")
    bullet: Annotated[str, k.Read(_read_bullet, k.TEXT)] = Field(
        "", description="Makes lists of the lines that start with a dash or a number, with this for the dash."
    )
    hyphenate: Annotated[str, k.Read(_read_language, k.TEXT)] = Field(
        "", description="The language by which to divide words at the end of a line, such as en or de."
    )
    outline: k.ColorKey = Field(None, description="The colour of a line around the letters.")
    outline_width: k.Distance = Field(0.3, description="How far the outline reaches beyond the letters.")
    shadow: k.ColorKey = Field(None, description="The colour of a sharp shadow behind the letters.")
    shadow_offset: Annotated[Point | None, k.Read(q.read_shift, POINT)] = Field(
        None, description="How far the shadow lies to the right and down. By default it follows the size."
    )
    arc: Annotated[str, k.choice("none", "top", "bottom")] = Field(
        "none", description="Bend the text along the top or bottom of a curve that fills the box."
    )
    icon_size: k.FontSize = Field(NO_LENGTH, description="The height of icons, in points or as a share of `size`.")
    icon_color: k.ColorKey = Field(None, description="Print icons in this one colour.")
    on_icon: Annotated[str, k.Read(_read_icon_name, {"type": "string"})] = Field(
        "", description="Write the letters on this icon, as in a cost symbol: one of `icons:`, or icon:NAME."
    )
    wrap: k.Flag = Field(True, description="With false, lines break only where the text does.")
    continue_on: Annotated[Continuation | None, k.Read(_read_continuation, {"enum": list(_SIDES)})] = Field(
        None, description="Where a text that is too long for a card's front goes on: its back, or a further card."
    )
    line_break: Annotated[tuple[str, ...], k.Read(_read_line_breaks, _ONE_OR_MORE)] = Field(
        (), description="What stands for a line break in the text, such as %n."
    )
    markup: k.Flag = Field(True, description="With false, asterisks, brackets, colons and tags print as they stand.")
    keywords: k.Flag = Field(True, description="With false, the game's `keywords` print like any other word.")


class StyleSpec(TextKeys):
    """Keys of a text, under a name."""

    type: Annotated[str, k.choice("text")] = Field("text", description="Styles are for text.")


class Styled(TextKeys):
    """An element that prints text."""

    def after_reading(self, source: Mapping[str, Any], known: k.Vocabulary | None) -> Self:
        """Fills in the keys of its style, so that nothing after reading needs to know of styles."""
        return self.with_values(_keys_from_styles(self, known)) if self.style else self


class Text(Styled):
    """Text, wrapped to its box."""

    text: k.Text = Field(description="What to print, with **bold**, *italic*, [styled words]{style} and :icons:.")

    def after_reading(self, source: Mapping[str, Any], known: k.Vocabulary | None) -> Self:
        element = super().after_reading(source, known)
        is_template = isinstance(element.text, Dynamic) and isinstance(source["text"], str)
        if is_template and element.markup and (template := compile_marked_up(source["text"])):
            element = element.with_values({"text": template})
        if element.continue_on:
            element = element.with_values({"continue_on": _with_passage(element.continue_on)})
        return element


def _with_passage(continuation: Continuation | Dynamic) -> Dynamic:
    """As a value that depends on the scope, each passage is placed and cached like any other item's text."""

    def evaluate(scope: Scope) -> Continuation | None:
        own: Continuation | None = _evaluated(continuation, scope)
        return own and own._replace(passage=scope.get(PASSAGE))

    names = frozenset({PASSAGE})
    if isinstance(continuation, Dynamic):
        names |= continuation.names
    return Dynamic(names, evaluate)


def _evaluated(value: Any, scope: Scope) -> Any:
    return value.evaluate(scope) if isinstance(value, Dynamic) else value


def _keys_from_styles(element: Styled, known: k.Vocabulary | None) -> dict[str, Any]:
    assert known, "a style was read without a vocabulary"
    chosen: Any = element.style
    keys: dict[str, Any] = {}
    if isinstance(chosen, Dynamic):
        for key in sorted(set[str]().union(*known.styles.values())):
            keys[key] = _key_of_chosen_style(key, chosen, known)
    else:
        for name in chosen:
            keys |= known.styles[name]
    return {key: value for key, value in keys.items() if key not in element.model_fields_set}


def _key_of_chosen_style(key: str, chosen: Dynamic, known: k.Vocabulary) -> Dynamic:
    """For a `style` that holds an expression: the key's value in whichever style that gives."""
    values = {name: style[key] for name, style in known.styles.items() if key in style}
    default = Text.model_fields[key].default

    def evaluate(scope: Scope) -> Any:
        value = default
        for name in chosen.evaluate(scope):
            value = values.get(name, value)
        return _evaluated(value, scope)

    names_read = [value.names for value in values.values() if isinstance(value, Dynamic)]
    return Dynamic(chosen.names.union(*names_read), evaluate)
