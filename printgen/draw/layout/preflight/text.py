"""What is wrong with a text, whatever else is on its face."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from printgen.base.geometry import IDENTITY, MM_PER_POINT, Box, Transform
from printgen.base.problems import Fault, quoted
from printgen.draw.layout.assets import Assets
from printgen.draw.layout.frame import Frame
from printgen.draw.layout.place.image import PlacedArt
from printgen.draw.layout.place.text import with_line_breaks
from printgen.draw.layout.preflight import SAFE_DISTANCE, Finding
from printgen.draw.layout.preflight.effort import TOO_CROWDED, Exhausted
from printgen.draw.layout.preflight.image import check_resolution
from printgen.draw.layout.preflight.letters import Lettering
from printgen.draw.layout.preflight.surroundings import Surroundings
from printgen.draw.layout.tree import Placed
from printgen.draw.text.blocks import TextBlock
from printgen.draw.text.fonts import Font
from printgen.draw.text.outlines import ink_bounds, ink_boxes
from printgen.draw.text.slips import icon_slips, markup_slips, may_hold_slips
from printgen.spec import elements as e

SMALLEST_TEXT_POINTS = 6
# In ems: how far a glyph may reach out of its box.
_OVERHANG = 0.3
_ROUNDING = 0.005
_CLIPPED = Finding.unless_meant(Fault("text is cut off by its group's clip", "move its box, or enlarge the group"))
_PAST_THE_CUT = Finding.unless_meant(Fault("text runs past the cut", "move its box inwards"))
_NEAR_THE_CUT = Finding.advice(Fault(f"text is within {SAFE_DISTANCE:g} mm of the cut", "move its box inwards"))


def check_text(text: Lettering, assets: Assets) -> list[Finding]:
    placed = text.placed
    element, block, setter = placed.element, placed.content, assets.setter
    findings: list[Finding] = []
    if element.markup and may_hold_slips(element.text):
        findings += _check_markup(element, assets)
    if setter.shaper.blank_words:
        findings += map(Finding.unless_meant, _blank_words(block, setter.shaper.blank_words))
    if small := _check_size(_least_size(block), placed.frame.to_face):
        findings.append(small)
    if text.box.is_checked and (lost := _check_edges(text)):
        findings.append(lost)
    for icon in block.icons:
        findings += check_resolution(PlacedArt(icon.art, icon.box, icon.box), placed.frame)
    return findings


def _check_markup(element: e.Text, assets: Assets) -> Iterator[Finding]:
    icons, styles = assets.setter.icon_names, assets.setter.styles
    yield from map(Finding.unless_meant, markup_slips(with_line_breaks(element), icons, styles))
    if icons:
        return
    for slip in icon_slips(element.text, ()):
        if assets.has_icon_sets:
            yield Finding.unless_meant(slip)
        else:
            # A prototype that has no icons yet is still playable with their names.
            yield Finding.advice(slip)


def keeps_clear(placed: Placed[e.Text, TextBlock], distance: float) -> bool:
    """Whether all of a text is that far inside the cut. Glyphs are measured only if their box fails."""
    frame = placed.frame
    if _box_keeps_clear(frame, placed.content.size, distance):
        return True

    def is_clear(box: Box) -> bool:
        return frame.trim.keeps_clear(box, frame.to_face, distance - _ROUNDING)

    whole = ink_bounds(placed.content)
    return whole is None or is_clear(whole) or all(map(is_clear, ink_boxes(placed.content)))


@lru_cache(maxsize=256)
def _box_keeps_clear(frame: Frame, size: float, distance: float) -> bool:
    return frame.trim.keeps_clear(frame.box.grown(_OVERHANG * size), frame.to_face, distance)


def _least_size(block: TextBlock) -> float:
    """Raised letters and those on icons are small by nature, and don't count."""
    if not block.appearances:
        return block.size
    return block.size * min([stretch.line_scale for stretch in block.stretches if not stretch.is_label])


@lru_cache(maxsize=256)
def _check_size(size: float, to_face: Transform) -> Finding | None:
    points = round(size * to_face.magnification / MM_PER_POINT, 2)
    if points >= SMALLEST_TEXT_POINTS:
        return None
    message = f"text is {points:g} pt, and under {SMALLEST_TEXT_POINTS} pt it is hard to read"
    return Finding.advice(Fault(message, "raise `size` or `min_size`, or shorten the text"))


def _check_edges(text: Lettering) -> Finding | None:
    placed = text.placed
    try:
        if text.around.clips and _is_clipped(text):
            return _CLIPPED
    except Exhausted:
        return TOO_CROWDED
    if keeps_clear(placed, SAFE_DISTANCE):
        return None
    spots = (Box(*point, 0, 0) for letter in text.letters for point in letter.points)
    is_inside = all(placed.frame.trim.keeps_clear(spot, IDENTITY, _ROUNDING) for spot in spots)
    return _NEAR_THE_CUT if is_inside else _PAST_THE_CUT


def _is_clipped(text: Lettering) -> bool:
    around = text.around
    if _shows_box(around, text.placed.frame) or all(map(around.shows_all, text.lines)):
        return False
    return not all(around.shows(point) for letter in text.letters for point in letter.points)


@lru_cache(maxsize=256)
def _shows_box(around: Surroundings, frame: Frame) -> bool:
    return around.shows_all(frame.to_face.box(frame.box))


def _blank_words(block: TextBlock, blank_words: Mapping[str, Font]) -> Iterator[Fault]:
    for stretch in block.stretches:
        for run in (run for line in stretch.lines for run in line.runs):
            word = "".join([glyph.text for glyph in run.glyphs]).strip()
            if run.typeface and blank_words.get(word) is run.typeface.font:
                message = f"the font {quoted(run.typeface.font.name)} draws some or all of {quoted(word)} as nothing"
                yield Fault(message, "in an icon font, check the icon's name; otherwise use another font")
