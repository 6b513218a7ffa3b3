"""What a PDF stores of its vector art: the parts that show, in their ink."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import partial

from printgen.base.geometry import Box, Size, Transform
from printgen.base.problems import LimitFault, quoted
from printgen.draw.art.svg.drawing import Drawing
from printgen.draw.faces.marks import Picture
from printgen.paper.pdf.inner_rasters import StoredImage
from printgen.paper.pdf.objects import UNIT_SQUARE, Deferred, Form, Stream
from printgen.paper.pdf.resources import Resources
from printgen.paper.pdf.showing import USUAL_BLEED
from printgen.paper.pdf.solid import solid_corners
from printgen.paper.pdf.syntax import matrix
from printgen.paper.pdf.trimming import trimmed
from printgen.paper.pdf.vectors import vector_form


@dataclass(eq=False, repr=False)
class _Vector:
    picture: Picture
    # The parts that show, in its form's units.
    windows: set[Box] = field(default_factory=set)
    # The most millimetres that one of those units prints as.
    scale: float = 0.0
    form: Stream | Form = field(default_factory=lambda: Form("", UNIT_SQUARE, {}))

    @property
    def may_hide_something(self) -> bool:
        """Most SVGs are plain shapes that show in full, and reading those through would slow every build."""
        art = self.picture.art
        if not isinstance(art, Drawing) or not art.is_all_shapes:
            return True
        slack = USUAL_BLEED / self.scale
        return not any(window.grown(slack).contains(Box(0, 0, *art.size)) for window in self.windows)


class StoredVectors:
    """They learn how they are used, and are made once every page is painted."""

    def __init__(self, resources: Resources, max_dpi: int, keeps_hidden: bool) -> None:
        self._resources, self._max_dpi, self._keeps_hidden = resources, max_dpi, keeps_hidden
        self._vectors: dict[Hashable, _Vector] = {}
        # Pages may share an image, which is then stored once.
        self._images: dict[Stream, tuple[StoredImage, Deferred]] = {}

    def add_use(self, picture: Picture, shown: Box, scale: float) -> None:
        vector = self._vector(picture)
        stretch = max(side / own for side, own in zip(picture.box.size, picture.art.size, strict=True))
        vector.scale = max(vector.scale, stretch * scale)
        window = _place(picture).inverse().box(shown)
        # Rounded, since most copies are seen alike.
        vector.windows.add(Box(*(round(part, 1) for part in window)).grown(0.1))

    def draw(self, picture: Picture) -> str:
        """Operators that stretch the art over the picture's box. The caller clips, and restores the state."""
        vector = self._vector(picture)
        name = self._resources.name("X", _key(picture), lambda: Deferred(lambda: vector.form))
        opacity = self._resources.alpha(picture.tint.a, picture.tint.a) if picture.tint else ""
        operators = f"{opacity}{matrix(_place(picture))} cm {name} Do"
        return f"q {operators} Q {solid_corners(picture)}" if picture.solid else operators

    def finish(self) -> None:
        for vector in self._vectors.values():
            try:
                self._make(vector)
            except LimitFault as fault:
                raise LimitFault(f"{quoted(vector.picture.art.name)}: {fault.message}", fault.hint) from None

    def _make(self, vector: _Vector) -> None:
        if not vector.windows:
            return
        form = vector_form(vector.picture, vector.scale)
        if not self._keeps_hidden and vector.may_hide_something:
            form = trimmed(form, vector.windows, partial(self._use_image, vector))
        vector.form = form

    def _use_image(self, vector: _Vector, image: Stream, shown: Box, size: Size) -> Deferred:
        if image not in self._images:
            # A PDF's maker has chosen the resolution of its pictures.
            stored = StoredImage(image, self._max_dpi if isinstance(vector.picture.art, Drawing) else 0)
            self._images[image] = stored, Deferred(stored.make)
        stored, deferred = self._images[image]
        stored.showing.add(shown, (size[0] * vector.scale, size[1] * vector.scale), USUAL_BLEED)
        return deferred

    def _vector(self, picture: Picture) -> _Vector:
        key = _key(picture)
        if key not in self._vectors:
            self._vectors[key] = _Vector(picture)
        return self._vectors[key]


def _key(picture: Picture) -> Hashable:
    return picture.art.digest, picture.ink, picture.swaps, picture.tint


def _place(picture: Picture) -> Transform:
    width, height = picture.art.size
    return Transform(1 / width, 0, 0, -1 / height, 0, 1).then(Transform.onto((1, 1), picture.box))
