"""Vector art in low ink: areas turn pale, and whatever stood out against its ground still does.

A fine mark turns dark, a broad one gains an outline, and text is dark.
"""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from printgen.base.colors import BLACK, WHITE, Color
from printgen.base.geometry import Box
from printgen.draw.art.operators import CLIPS, PATH_STEPS, Operation, read_operations, written
from printgen.draw.faces.ink import PHOTO_WASH, WASH, art_color, is_near_black, legible, washed
from printgen.paper.pdf.brushwork import Brushwork, Painting, Place, box_of, content_of
from printgen.paper.pdf.grounds import PLAIN_COLORS, ArtMark, Canvas
from printgen.paper.pdf.objects import Stream
from printgen.paper.pdf.vector_colors import (
    Recoloring,
    color_setting,
    from_parts,
    keys_of,
    recolor_image,
    recolor_shading,
    resample_shading,
)

# In millimetres: the thickest marks that turn or stay dark, which nothing could be written on; and an outline's width.
_FINE, _FINE_BLACK, _OUTLINE = 1.1, 1.6, 0.25
# A line up to this broad keeps its full strength.
_BROAD = 2.5
_LIGHT = 0.5
# The mode of text that is stroked and not filled.
_HOLLOW = 1


def wash(page: Stream, parts: list[Any], scale: float, is_page: bool) -> None:
    """`parts` are the art's form and all that it paints, whose flat colours must be plain gray or RGB by now.

    `scale` is the millimetres that one of its units prints as. A page stands on paper, and an SVG on anything.
    """
    # Pages tell their cards apart by colour, so they keep as much of it as a photograph does.
    share = PHOTO_WASH if is_page else WASH
    brushwork = Brushwork(page)
    canvas = Canvas(brushwork, box_of(page), scale, ArtMark(None, WHITE, "paper" if is_page else "unknown ground"))
    marks = [mark for painting in brushwork.paintings() if painting.bounds for mark in canvas.paint(painting)]
    changes: dict[Place, list[ArtMark]] = {}
    for mark in marks:
        mark.is_dark = _turns_dark(mark)
        assert mark.painting
        known = changes.setdefault((mark.painting.form, mark.painting.last), [])
        # A form that is drawn several times looks as it should the first time.
        if not known or known[0].painting is mark.painting:
            known.append(mark)
    washer = _Washer(brushwork, box_of(page) if canvas.is_full else None, scale, share)
    for part in parts:
        keys = keys_of(part)
        if "Resources" in keys:
            part.rewrite(written(washer.washed(part, changes)))
        elif "ShadingType" in keys:
            recolor = resample_shading if is_page else recolor_shading
            recolor(keys, partial(washed, share=share))
        elif keys.get("Subtype") == "Image" and not keys.get("ImageMask"):
            width = canvas.image_widths.get(part) or box_of(page).width * scale
            recolor_image(part, Recoloring("low", (), None), keys["Width"] / width)


def _turns_dark(mark: ArtMark) -> bool:
    if mark.is_on_dark and mark.stands_out:
        return False
    if mark.role == "text":
        return True
    if mark.color and is_near_black(mark.color):
        return mark.thickness <= (_FINE if mark.is_ground else _FINE_BLACK)
    return mark.stands_out and not mark.is_ground and mark.thickness <= _FINE


class _Washer:
    def __init__(self, brushwork: Brushwork, page: Box | None, scale: float, share: float) -> None:
        """Outlines keep off the edges of `page`, which are no edges of anything in the art."""
        self._brushwork, self._page, self._scale, self._share = brushwork, page, scale, share

    def washed(self, form: Stream, changes: dict[Place, list[ArtMark]]) -> list[Operation]:
        # A pattern's shapes aren't judged one by one.
        is_judged = form in self._brushwork.operations
        new: list[Operation] = []
        for index, operation in enumerate(self._brushwork.operations.get(form) or read_operations(content_of(form))):
            marks = changes.get((form, index))
            if marks and marks[0].role == "text":
                new += self._text(marks[0], operation)
            elif marks and (path := marks[0].painting):
                start = len(new) - (path.last - path.first)
                new[start:] = self._path(path, marks, [*new[start:], operation])
            elif is_judged or operation.operator not in PLAIN_COLORS:
                new.append(self._paled(operation))
            else:
                color = art_color(from_parts(operation.operands), "low")
                new.append(color_setting(color, operation.operator.isupper()))
        return new

    def _paled(self, operation: Operation) -> Operation:
        if operation.operator not in PLAIN_COLORS:
            return operation
        return color_setting(washed(from_parts(operation.operands), self._share), operation.operator.isupper())

    def _text(self, text: ArtMark, operation: Operation) -> list[Operation]:
        assert text.painting
        pen, color = text.painting.pen, text.color or BLACK
        if not text.is_dark:
            return [operation]
        dark = color
        if color.luminance > _LIGHT:
            dark = BLACK if min(color[:3]) > _LIGHT else legible(color)
        # Text may stand where the state can't be saved, so its colours are set back by hand.
        if pen.text_mode == _HOLLOW and pen.stroke:
            return [color_setting(legible(BLACK), True), operation, *self._restored(pen.stroke, text.painting.form)]
        if not pen.fill:
            return [operation]
        return [color_setting(dark, False), operation, *self._restored(pen.fill, text.painting.form)]

    def _restored(self, setting: Place, form: Stream) -> list[Operation]:
        operation = self._brushwork.at(setting)
        if operation.operator in PLAIN_COLORS:
            return [self._paled(operation)]
        space = Operation.of("CS" if operation.operator.isupper() else "cs", "Pattern")
        return [space, operation] if setting[0] is form else []

    def _path(self, path: Painting, marks: list[ArtMark], operations: list[Operation]) -> list[Operation]:
        if any(operation.operator in CLIPS for operation in operations):
            # Saving the state around it would undo its clip.
            return operations
        steps = [operation for operation in operations if operation.operator in PATH_STEPS]
        before, after = [], []
        for mark in marks:
            color, is_lost = legible(mark.color or BLACK), mark.stands_out and not mark.is_on_dark
            if mark.is_dark:
                before.append(color_setting(color, mark.role == "stroke"))
            elif is_lost and mark.role == "stroke":
                before.append(color_setting(_broad_line(mark), True))
            elif is_lost and not any(other.is_dark for other in marks):
                after = self._outline(path, color, steps)
        if before:
            operations = [Operation.of("q"), *before, *operations, Operation.of("Q")]
        return operations + after

    def _outline(self, path: Painting, color: Color, steps: list[Operation]) -> list[Operation]:
        to_page = path.pen.to_page
        if not (to_page.magnification and path.bounds):
            return []
        width = _OUTLINE / self._scale
        operations = [Operation.of("q")]
        inside = self._page and self._page.grown(-width)
        if inside and not inside.contains(path.bounds):
            first, *others = map(to_page.inverse().point, inside.corners)
            operations += [Operation.of("m", *first), *(Operation.of("l", *corner) for corner in others)]
            operations += map(Operation.of, ("h", "W", "n"))
        operations += [color_setting(color, True), Operation.of("w", width / to_page.magnification)]
        operations += [Operation.of("j", 1), Operation.of("d", [], 0)]
        return [*operations, *_closed(steps), Operation.of("S"), Operation.of("Q")]


def _broad_line(stroke: ArtMark) -> Color:
    """Past a certain width, no more ink but spread wider. A line under other marks stays pale enough for them."""
    share = max(_BROAD / (stroke.thickness or _FINE), PHOTO_WASH) / (2 if stroke.is_ground else 1)
    return washed(legible(stroke.color or BLACK), min(share, 1))


def _closed(steps: list[Operation]) -> Iterator[Operation]:
    """A fill closes its loops by itself, and a stroke doesn't."""
    for step, following in pairwise([*steps, Operation.of("m")]):
        yield step
        if following.operator in ("m", "re") and step.operator not in ("h", "re", "m"):
            yield Operation.of("h")
