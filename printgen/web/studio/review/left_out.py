"""Cuts for what looks like pieces on a page of a PDF, and has none."""

import math
from collections.abc import Sequence
from dataclasses import replace

from printgen.base.geometry import Box, Size
from printgen.sources.pdf.audit import LEAVES_ART
from printgen.sources.pdf.cuts import WIDEST_BLEED, area_of, is_at, is_same_size
from printgen.sources.pdf.reading import Cut, PdfReading
from printgen.sources.pdf.surveying import Survey

# Millimetres by which something that was left out may miss its row, its outline or the page's edge.
_ASKEW = 3.0


def cuts_for_left_out(reading: PdfReading, surveys: Sequence[Survey], index: int) -> list[Cut]:
    """One for each place that the page's question marks, unless it runs in among the pieces, as a border does."""
    asked = [each for each in reading.questions if each.message == LEAVES_ART and each.pages[0] == index]
    spots = [spot for question in asked for spot in question.spots]
    cuts: list[Cut] = []
    for spot in sorted(spots, key=area_of, reverse=True):
        old, core = reading.pages[index].cuts, spot.grown(-min(spot.size) / 4)
        if not any(cut.box.overlaps(core) for cut in (*old, *cuts)):
            cuts.append(_cut_around(spot, old, surveys[index]))
    return cuts


def _cut_around(spot: Box, cuts: Sequence[Cut], survey: Survey) -> Cut:
    """Like the page's cuts of about its size, so that it joins their deck. Otherwise it follows its own outline."""
    alike = [cut for cut in cuts if is_same_size(cut.box.size, spot.size, WIDEST_BLEED)]
    if not alike:
        return next((panel.cut for panel in survey.panels if is_at(panel.box, spot, _ASKEW)), Cut(spot))
    model = min(alike, key=lambda cut: math.dist(cut.box.center, spot.center))
    x, y = (_start_of(spot, model.box, survey.size, axis) for axis in (0, 1))
    return replace(model, box=Box(x, y, *model.box.size), back=None)


def _start_of(spot: Box, model: Box, page: Size, axis: int) -> float:
    """In line with the model, if it nearly is. Where it runs off the page, only its inner edge can be trusted."""
    start, length, wanted = spot[axis], spot.size[axis], model.size[axis]
    if abs(spot.center[axis] - model.center[axis]) <= _ASKEW:
        return model[axis]
    if length < wanted and start <= _ASKEW:
        return start + length - wanted
    if length < wanted and start + length >= page[axis] - _ASKEW:
        return start
    return spot.center[axis] - wanted / 2
