"""A text, shaped and set in its box."""

from functools import lru_cache, partial
from operator import attrgetter
from typing import Any

from printgen.base import limits
from printgen.base.problems import Fault, LimitFault
from printgen.draw.layout.assets import Assets
from printgen.draw.layout.tree import Placed
from printgen.draw.text.blocks import TextBlock
from printgen.draw.text.fitting import ShapedText
from printgen.draw.text.hyphenation import dictionary
from printgen.draw.text.lines import TextStyle
from printgen.draw.text.pens import FontChoice, Pen, changed
from printgen.spec import elements as e
from printgen.spec.budget import STEPS_PER_ELEMENT

_SMALLEST_SIZE = 0.1
_TALLEST_LINE = 100
# The keys that a text sets as a span would, on all of its words.
_PEN_KEYS = ("underline", "strike", "highlight", "baseline", "icon_size", "icon_color", "on_icon", "hyphenate")
# All that `_pen` and `_style` read.
_FORMAT_KEYS = (
    *_PEN_KEYS,
    *("font", "bold", "italic", "letter_spacing", "size", "min_size"),
    *("align", "valign", "line_height", "wrap", "paragraph_gap", "arc"),
)
_format_values = attrgetter(*_FORMAT_KEYS)


def shape_text(element: e.Text, assets: Assets, box_height: float) -> ShapedText | None:
    """Ready to be measured or set, or None if it is blank. A size in percent is a share of `box_height`."""
    if len(element.text) > limits.TEXT_LENGTH:
        raise LimitFault(f"a text is over the limit of {limits.TEXT_LENGTH:,} characters")
    pen, style = _format(_format_values(element), box_height)
    setter, size = assets.setter, style.size
    words = setter.words(with_line_breaks(element), pen, size, element.markup, element.keywords)
    if words and (element.bullet or element.hanging_indent):
        from printgen.draw.text.paragraphs import with_indents

        bullet = partial(setter.words, element.bullet, pen, size, markup=True, keywords=False)
        words = with_indents(words, element.hanging_indent / size, bullet if element.bullet else None)
    passage = element.continue_on and element.continue_on.passage
    if words and passage and passage.text == element.text:
        from printgen.draw.text.paragraphs import excerpt

        words = excerpt(words, passage.start, passage.end)
        # All parts have one size, and it is the one that takes the fewest cards.
        style = style._replace(size=style.smallest)
    return ShapedText(words, style, setter.cap_height(pen.choice)) if words else None


def with_line_breaks(element: e.Text) -> str:
    """Its text, with a line break for whatever `line_break` says stands for one."""
    text = element.text
    for sign in element.line_break:
        first, *others = text.split(sign)
        text = "\n".join([first, *(line.removeprefix(" ") for line in others)])
    return text


@lru_cache(maxsize=1024)
def _format(values: tuple[Any, ...], box_height: float) -> tuple[Pen, TextStyle]:
    """From the values of _FORMAT_KEYS, which the texts of a deck mostly share."""
    element = e.Text(**dict(zip(_FORMAT_KEYS, values, strict=True)))
    size, min_size = element.size.of(box_height), element.min_size.of(box_height)
    if size < _SMALLEST_SIZE or 0 < min_size < _SMALLEST_SIZE or not 0 < element.line_height <= _TALLEST_LINE:
        raise Fault("`size`, `min_size` and `line_height` must be above 0", "sizes are in points, as in size: 9")
    pen = _pen(element, size)
    return pen, _style(element, pen.choice, size, min_size)


def _pen(element: e.Text, size: float) -> Pen:
    if element.hyphenate:
        # Now, and not once some word happens to need it.
        dictionary(element.hyphenate)
    pen = Pen(FontChoice(element.font, element.bold, element.italic, element.letter_spacing / size))
    return changed(pen, {key: getattr(element, key) for key in _PEN_KEYS}, size)


def _style(element: e.Text, choice: FontChoice, size: float, min_size: float) -> TextStyle:
    align = element.align
    if align == "start" and element.arc != "none":
        align = "center"
    gap = element.paragraph_gap / size
    return TextStyle(choice, size, min_size, align, element.valign, element.line_height, element.wrap, gap, element.arc)


def place_text(placed: Placed[e.Text, TextBlock | None], assets: Assets, measured: ShapedText | None = None) -> None:
    """`measured` is the text as a stack has shaped it already."""
    element, frame = placed.element, placed.frame
    shaped = measured
    if shaped is None or element.size.share or element.min_size.share:
        shaped = shape_text(element, assets, frame.box.height)
    if shaped is None:
        return
    block = shaped.fitted(frame.box, frame.shrink, frame.to_face.magnification)
    placed.content = block
    # A run is a word, or one character of a script without spaces.
    runs = 0
    for stretch in block.stretches:
        for line in stretch.lines:
            runs += len(line.runs)
    placed.cost = runs // STEPS_PER_ELEMENT
    if element.shadow or block.bend:
        # Each letter is then drawn by itself.
        placed.cost += len(element.text)
