"""A converted SVG."""

from collections.abc import Callable

from printgen.base.frozen import frozen
from printgen.draw.art.pictures import Art


@frozen(eq=False, kw_only=True)
class Drawing(Art):
    # With its styles worked out, and what turns that, or a changed copy of it, into a PDF.
    source: str
    convert: Callable[[str], bytes]
    # It has no colour but black or `currentColor`.
    is_plain: bool = False
    # It holds no text and no raster.
    is_all_shapes: bool = False


def takes_text_color(art: Art) -> bool:
    """Whether it is an icon with no colour of its own, as the built-in ones are."""
    return isinstance(art, Drawing) and art.is_plain
