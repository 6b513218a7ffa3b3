"""The slips that only a cut which somebody placed or shaped can have, before the checks that all cuts get."""

from collections.abc import Sequence

from PIL import ImageDraw

from printgen.sources.pdf import outlines
from printgen.sources.pdf.audit import CROSSES_ART, Audit, audit
from printgen.sources.pdf.cuts import BY_HAND, Guess, is_at, is_same_size
from printgen.sources.pdf.reading import Cut
from printgen.sources.pdf.surveying import Survey

OVERLAPS = "some cuts overlap on {pages}"
# How far a cut may miss its shape, or reach into another.
_ASKEW, _OVERLAP = 1.2, 1.5
# Millimetres of line, which may be a speck or a cut mark's end.
_STRAY_DETAIL = 4.0


def audit_by_hand(page: Survey, cuts: Sequence[Cut]) -> Audit:
    pieces = [cut for cut in cuts if cut.is_on]
    if overlapping := [cut.box for at, cut in enumerate(pieces) if _overlaps(cut, pieces[:at])]:
        return Audit(OVERLAPS, overlapping, [])
    if crossing := [cut.box for cut in pieces if _misses_its_shape(page, cut) or _slices_corners(page, cut)]:
        return Audit(CROSSES_ART, crossing, [])
    return audit(page, Guess(tuple(cuts), BY_HAND))


def _overlaps(cut: Cut, others: Sequence[Cut]) -> bool:
    return any(outlines.overlap(cut, other, _OVERLAP) for other in others)


def _misses_its_shape(page: Survey, cut: Cut) -> bool:
    """One of just its size, from which it was dragged a little way."""
    alike = [panel.box for panel in page.panels if panel.kind != "blank" and is_same_size(panel.box.size, cut.box.size)]
    is_near = any(is_at(shape, cut.box, min(cut.box.size) / 2) for shape in alike)
    return is_near and not any(is_at(shape, cut.box, _ASKEW) for shape in alike)


def _slices_corners(page: Survey, cut: Cut) -> bool:
    """Whether it is too oblong for its shape, or that shape leaves text or lines in the corners of its box."""
    if cut.shape not in outlines.PROPORTIONS:
        return False
    if abs(max(cut.box.size) - outlines.PROPORTIONS[cut.shape] * min(cut.box.size)) > max(cut.box.size) / 10:
        return True
    pixels, inside = page.pixels, cut.box.grown(-_OVERLAP)
    corners = pixels.detail().crop(pixels.edges(inside))
    kept = outlines.polygon(outlines.grown(cut, _OVERLAP))
    ImageDraw.Draw(corners).polygon(
        [((x - inside.x) * pixels.per_mm, (y - inside.y) * pixels.per_mm) for x, y in kept], 0
    )
    # Hexagons interlock, so the corners of one's box hold its neighbours.
    is_drawn = any(panel.cut.shape == cut.shape and is_at(panel.box, cut.box, _ASKEW) for panel in page.panels)
    return not is_drawn and corners.histogram()[-1] > _STRAY_DETAIL * pixels.per_mm
