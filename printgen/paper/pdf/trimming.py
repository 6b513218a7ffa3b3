"""Vector art without what doesn't show: the rest of a page, with its other cards and its buyer's name."""

import math
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import groupby
from typing import Any

from printgen.base.geometry import IDENTITY, Box, Size, Transform, fits
from printgen.draw.art.operators import CLIPS, Operation, written
from printgen.paper.pdf.brushwork import Brushwork, Painting, Pen, Place, ShownGlyph, box_of, resource
from printgen.paper.pdf.objects import Indirect, Keys, Stream

# Told that this box of an image's unit square shows, when the whole is so large on the page. Gives what to store.
UseImage = Callable[[Stream, Box, Size], Indirect]

_INVISIBLE, _FIRST_CLIPPING_MODE = 3, 4
_HAIR = 0.25
# In operations. A pattern that would take more to read for all its uses is a texture, and is kept whole.
_MOST_PATTERN_WORK = 200_000
# Tags can hold any text, and draw nothing.
_TAGS = frozenset(("BMC", "BDC", "EMC", "MP", "DP"))
_COMMENTS = re.compile(rb"\A(?:\s*%[^\r\n]*)+")
_CATEGORIES = {"Do": "XObject", "sh": "Shading", "Tf": "Font", "scn": "Pattern", "SCN": "Pattern"}


def trimmed(page: Stream, windows: Collection[Box], use_image: UseImage) -> Stream:
    """With only what reaches into those boxes. The page may be in other documents too, so what changes is copied."""
    brushwork = Brushwork(page)
    trimmer = _Trimmer(brushwork, windows, use_image)
    trimmer.read(brushwork.paintings())
    return trimmer.copy(page)


class _Trimmer:
    """A form can be drawn many times, and keeps whatever shows in any of them."""

    def __init__(self, brushwork: Brushwork, windows: Collection[Box], use_image: UseImage) -> None:
        self._brushwork, self._windows, self._use_image = brushwork, windows, use_image
        # By their last operations.
        self._paintings: dict[Place, Painting] = {}
        # Those that show, and the choices of pattern that they need.
        self._needed: set[Place | None] = set()
        self._shown_glyphs: dict[Place, set[int]] = {}
        self._repeating: set[Stream] = set()
        self._pattern_work: Counter[Stream] = Counter()
        self._copies: dict[Stream, Indirect] = {}

    def read(self, paintings: Iterable[Painting]) -> None:
        for painting in paintings:
            place, pen = (painting.form, painting.last), painting.pen
            self._paintings[place] = painting
            is_text = painting.kind == "text"
            shows = self._read_text(painting, place) if is_text else self._shows(painting.bounds)
            if not shows:
                continue
            self._needed.update((place, pen.fill, pen.stroke))
            if painting.kind == "image" and painting.drawn:
                self._read_image(painting, painting.drawn)
            elif painting.kind != "form":
                self._read_patterns(painting)

    def _shows(self, bounds: Box | None) -> bool:
        return bounds is not None and any(map(bounds.overlaps, self._windows))

    def _read_text(self, text: Painting, place: Place) -> bool:
        mode, bounds = text.pen.text_mode, text.bounds
        if text.glyphs is None:
            return self._shows(bounds) or mode >= _FIRST_CLIPPING_MODE
        shown = self._shown_glyphs.setdefault(place, set())
        if mode >= _FIRST_CLIPPING_MODE:
            shown.update(range(len(text.glyphs)))
        elif mode != _INVISIBLE and bounds and self._shows(bounds):
            is_unclipped = text.pen.clip.grown(-0.01).contains(bounds)
            is_inside = is_unclipped and any(window.contains(bounds) for window in self._windows)
            for index, (_, start, advance) in enumerate(text.glyphs):
                if is_inside or self._shows(text.glyph_bounds(start, start + advance)):
                    shown.add(index)
        return bool(shown)

    def _read_image(self, painting: Painting, image: Stream) -> None:
        to_page = painting.pen.to_page
        if not to_page.magnification:
            return
        size = math.hypot(to_page.a, to_page.b), math.hypot(to_page.c, to_page.d)
        for window in self._windows:
            if painting.bounds and (part := window.shared_with(painting.bounds)):
                self._copies[image] = self._use_image(image, to_page.inverse().box(part), size)

    def _read_patterns(self, painting: Painting) -> None:
        """Drawing programs crop a picture by filling a shape with a pattern that is too large to repeat."""
        pen = painting.pen
        for setting in filter(None, (pen.fill, pen.stroke)):
            pattern = resource(setting[0], "Pattern", self._brushwork.at(setting).name)
            if not isinstance(pattern, Stream) or pattern in self._repeating:
                continue
            to_page = Transform(*pattern.keys.get("Matrix") or IDENTITY).then(pen.form_to_page)
            bounds = painting.bounds
            self._pattern_work[pattern] += len(self._brushwork.operations.get(pattern, ()))
            can_be_read = setting[0] is painting.form and self._pattern_work[pattern] < _MOST_PATTERN_WORK
            if bounds and can_be_read and _is_one_tile(pattern, to_page, bounds):
                self.read(self._brushwork.within(pattern, Pen(to_page, bounds, to_page)))
            else:
                self._repeating.add(pattern)

    def copy(self, form: Stream) -> Stream:
        old = self._brushwork.operations[form]
        new = list(self._kept(form, old))
        resources = self._resources(form, new)
        if new == old and resources == form.keys.get("Resources", {}):
            return form
        copy = Stream(form.data, form.keys | {"Resources": resources})
        if new != old:
            copy.rewrite(written(new))
        return copy

    def _kept(self, form: Stream, operations: list[Operation]) -> Iterator[Operation]:
        start = 0
        for index in range(len(operations)):
            if painting := self._paintings.get((form, index)):
                yield from self._needed_among(form, start, painting.first)
                yield from self._kept_of(painting, list(self._needed_among(form, painting.first, index + 1)))
                start = index + 1
        yield from self._needed_among(form, start, len(operations))

    def _needed_among(self, form: Stream, start: int, end: int) -> Iterator[Operation]:
        for index, operation in enumerate(self._brushwork.operations[form][start:end], start):
            if not self._is_idle(operation, (form, index)):
                has_comment = b"%" in operation.source
                yield operation._replace(source=_COMMENTS.sub(b"", operation.source)) if has_comment else operation

    def _is_idle(self, operation: Operation, place: Place) -> bool:
        if operation.operator in ("scn", "SCN"):
            return place not in self._needed and bool(operation.name)
        return operation.operator in _TAGS

    def _kept_of(self, painting: Painting, operations: list[Operation]) -> list[Operation]:
        place = painting.form, painting.last
        if painting.glyphs is not None:
            return _with_gaps(operations[-1], painting, self._shown_glyphs[place])
        if place in self._needed:
            return operations
        if any(operation.operator in CLIPS for operation in operations):
            return [*operations[:-1], Operation.of("n")]
        return _line_start(operations[-1])

    def _resources(self, form: Stream, operations: list[Operation]) -> Keys:
        used = {(_CATEGORIES[each.operator], each.name) for each in operations if each.operator in _CATEGORIES}
        resources = dict(form.keys.get("Resources") or {})
        for category in set(_CATEGORIES.values()).intersection(resources):
            named = resources[category].items()
            resources[category] = {name: self._stored(part) for name, part in named if (category, name) in used}
        return resources

    def _stored(self, part: Any) -> Any:
        if not isinstance(part, Stream) or part in self._repeating:
            return part
        if part not in self._copies and part in self._brushwork.operations:
            self._copies[part] = self.copy(part)
        return self._copies.get(part, part)


def _is_one_tile(pattern: Stream, to_page: Transform, bounds: Box) -> bool:
    """Whether only the pattern's first tile reaches into those bounds."""
    tile = box_of(pattern)
    steps = abs(pattern.keys.get("XStep", 0)), abs(pattern.keys.get("YStep", 0))
    is_apart = fits(tile.grown(-_HAIR).size, steps)
    return is_apart and to_page.is_square_on and to_page.box(tile).grown(_HAIR).contains(bounds)


def _with_gaps(operation: Operation, text: Painting, shown: set[int]) -> list[Operation]:
    """A gap takes the place of each glyph that goes, so that the others stay where they are."""
    glyphs: list[ShownGlyph] = text.glyphs or []
    em = text.pen.font_size * text.pen.stretch / 100
    if all(index in shown or not glyph.code for index, glyph in enumerate(glyphs)):
        return [operation]
    parts: list[bytes | float] = []
    for stays, group in groupby(enumerate(glyphs), lambda each: each[0] in shown and bool(each[1].code)):
        run = [glyph for _, glyph in group]
        if stays:
            parts.append(b"".join(glyph.code for glyph in run))
        elif em:
            parts.append(-1000 * sum(glyph.advance for glyph in run) / em)
    return [*_line_start(operation), Operation.of("TJ", parts)]


def _line_start(operation: Operation) -> list[Operation]:
    """What an operation does apart from painting."""
    if operation.operator == '"':
        word_gap, letter_gap, _ = operation.operands
        return [Operation.of("Tw", word_gap), Operation.of("Tc", letter_gap), Operation.of("T*")]
    return [Operation.of("T*")] if operation.operator == "'" else []
