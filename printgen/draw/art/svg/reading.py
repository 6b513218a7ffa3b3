"""From an SVG's bytes to a picture that prints as a browser shows it, or else says what of it can't."""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from xml.etree.ElementTree import Element

from printgen.base import limits
from printgen.base.frozen import frozen
from printgen.base.problems import Fault, LimitFault, quoted
from printgen.draw.art.apart import TooCostlyError, run_apart, too_costly
from printgen.draw.art.pictures import digest_of
from printgen.draw.art.svg import parts
from printgen.draw.art.svg.colors import COLOR_PROPERTIES
from printgen.draw.art.svg.converter import FULL_WIDTH, PIXELS_PER_POINT, Converted, convert
from printgen.draw.art.svg.document import as_source, by_id, check_size, parse, settings
from printgen.draw.art.svg.drawing import Drawing
from printgen.draw.art.svg.filters import affordable_width, filtered
from printgen.draw.art.svg.fonts import TO_PATHS, Fonts, Lettering, renamed, set_in_fonts
from printgen.draw.art.svg.gradients import unroll_gradients
from printgen.draw.art.svg.links import Links
from printgen.draw.art.svg.losses import HARMLESS, list_losses
from printgen.draw.art.svg.measures import Ruler
from printgen.draw.art.svg.quirks import mend_quirks
from printgen.draw.art.svg.shown import Shown, list_shown
from printgen.draw.art.svg.styles import resolve_styles
from printgen.draw.art.svg.transforms import resolve_transforms

_BLACK_OR_NONE = re.compile(r"(?i)currentcolor|inherit|none|transparent|black|#000|#000000|rgb\(0, ?0, ?0\)")
# The converter can't be interrupted, so it runs apart for any picture that might take it over a second.
_QUICK_ELEMENTS, _QUICK_CHARACTERS = 3_000, 2 * limits.MEGABYTE
_MOST_LOSSES = 8
# Enough to tell whether two pictures with filters are alike.
_TRIAL_WIDTH = 50.0


@frozen
class _Conversion:
    """How one picture goes through the converter."""

    name: str
    width: float
    has_filters: bool
    # Beside the built-in ones. None if it has no text.
    fonts: tuple[bytes, ...] | None
    may_be_slow: bool

    def run(self, source: str, is_trial: bool = False) -> Converted:
        width = _TRIAL_WIDTH if is_trial and self.has_filters else self.width
        if not self.may_be_slow and len(source) < _QUICK_CHARACTERS:
            return convert(self.name, source, width, self.fonts)
        try:
            return run_apart(convert, self.name, source, width, self.fonts)
        except TooCostlyError:
            raise too_costly(f"drawing {quoted(self.name)}", "simplify it, or use a PNG") from None

    def pdf_of(self, source: str) -> bytes:
        return self.run(source).pdf


class Part(NamedTuple):
    """With no id, the whole picture. One that is `in_place` keeps the whole picture's frame."""

    id: str = ""
    in_place: bool = False

    def __str__(self) -> str:
        return f" #{self.id}{' in place' if self.in_place else ''}" if self.id else ""


WHOLE = Part()


def read_svg(name: str, data: bytes, read_link: Callable[[str], bytes], fonts: Fonts, wanted: Part = WHOLE) -> Drawing:
    root = parse(name, data)
    check_size(name, root)
    links = Links(name, read_link)
    links.embed(root)
    as_typed = as_source(root)

    with _naming(name):
        is_restyled, losses = resolve_styles(root)
    element_count = check_size(name, root)
    elements = by_id(root)
    is_restyled |= resolve_transforms(root, Ruler(root, elements))
    is_restyled |= mend_quirks(root, elements)
    with _naming(name):
        part = parts.find_part(root, wanted.id) if wanted.id else None
    frame = None if part is None else parts.isolate(root, part, wanted.in_place)
    shown = list_shown(root, elements, Ruler(root, elements))
    links.require(each.element for each in shown)
    lettering = set_in_fonts(name, shown, fonts)
    is_restyled |= bool(lettering.fonts)
    conversion = _plan(name, shown, elements, element_count, lettering)

    # The digest stays that of the file as typed, unless the converter would have drawn that wrongly.
    source = as_source(root) if is_restyled else as_typed
    is_mended = is_restyled and conversion.run(source, is_trial=True) != conversion.run(as_typed, is_trial=True)
    unrolled, gradient_losses = unroll_gradients(root, shown, elements)
    is_mended |= any(kind != "linear repeat" for kind in unrolled)

    if part is not None:
        if frame is None:
            rough = parts.rough_frame(part, shown)
            trial = conversion.run(as_source(parts.framed(root, rough)))
            with _naming(name):
                frame = parts.inked_frame(trial, rough)
        source = as_source(parts.framed(root, frame))
    elif unrolled:
        source = as_source(root)
    converted = conversion.run(source)

    identity = as_typed + (" mended" if is_mended else "") + str(wanted)
    identity += "".join(font.digest for font in lettering.fonts)
    features = list(dict.fromkeys([*losses, *gradient_losses, *list_losses(shown)]))
    lost = [Fault(f"{quoted(name)} holds {feature}", _hint(feature)) for feature in features if feature not in HARMLESS]
    harmless = [Fault(f"{quoted(name)} holds {feature}") for feature in features if feature in HARMLESS]
    unread = [Fault(f"{quoted(name)}: {warning}") for warning in converted.warnings]
    return Drawing(
        name,
        digest_of(identity.encode()),
        converted.size,
        converted.pdf,
        is_vector=True,
        losses=(*lettering.losses, *unread, *lost[:_MOST_LOSSES]),
        cautions=(*lettering.cautions, *_filter_cautions(conversion), *harmless),
        source=source,
        convert=conversion.pdf_of,
        is_plain=all(map(_is_plain, shown)),
        is_all_shapes=not conversion.has_filters and not any(each.kind in ("text", "image") for each in shown),
    )


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise type(fault)(f"{quoted(name)}: {fault.message}", fault.hint) from None
    except RecursionError:
        raise LimitFault(f"{quoted(name)} has styles that nest past the limit of {limits.SVG_DEPTH}") from None


def _plan(
    name: str, shown: list[Shown], elements: dict[str, Element], element_count: int, lettering: Lettering
) -> _Conversion:
    users = filtered(shown)
    with _naming(name):
        width = affordable_width(users, elements)
    # Every shape may inherit a pattern, and every corner of a path a marker.
    patterns = {each.element for each in shown if each.kind == "pattern"}
    work = (element_count + lettering.word_count) * math.prod(len(list(pattern.iter())) for pattern in patterns)
    may_be_slow = bool(users) or work > _QUICK_ELEMENTS or any(each.kind == "marker" for each in shown)
    fonts = tuple(map(renamed, lettering.fonts)) if lettering.word_count else None
    return _Conversion(name, width, bool(users), fonts, may_be_slow)


def _filter_cautions(conversion: _Conversion) -> Iterator[Fault]:
    name = quoted(conversion.name)
    if conversion.width < FULL_WIDTH:
        pixels = round(conversion.width * PIXELS_PER_POINT)
        message = f"{name} holds a slow filter, which prints as pixels, only {pixels:,} across the picture"
        yield Fault(message, "for a sharper print, save it as a PNG")
    elif conversion.has_filters:
        yield Fault(f"{name} holds a filter, which prints as pixels and can be slow", "turn that part into plain paths")


def _hint(feature: str) -> str:
    return TO_PATHS if feature.startswith(("flowed text", "HTML")) else "turn that part into plain paths"


def _is_plain(shown: Shown) -> bool:
    if shown.kind == "image":
        return False
    colors = [value for key, value in settings(shown.element).items() if key in COLOR_PROPERTIES]
    return all(map(_BLACK_OR_NONE.fullmatch, colors))
