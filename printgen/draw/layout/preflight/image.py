"""What is wrong with a picture."""

from collections.abc import Iterator, Sequence

from printgen.base.colors import Color
from printgen.base.geometry import MM_PER_INCH, Box, Point
from printgen.base.problems import Fault, quoted
from printgen.draw.art.pictures import Art
from printgen.draw.art.tones import only_color
from printgen.draw.faces.ink import is_near_white
from printgen.draw.layout.frame import Frame
from printgen.draw.layout.place.containers import FRAME_KEYS
from printgen.draw.layout.place.image import NEAR_FIT, PlacedArt, fit_of, gaps
from printgen.draw.layout.preflight import Finding
from printgen.draw.layout.preflight.layers import CLEAR, OPAQUE, SAME, Layer, Stock, are_alike, ground_at
from printgen.draw.layout.preflight.surroundings import FAINT, is_optional
from printgen.draw.layout.tree import AnyPlaced, walk
from printgen.spec import elements as e

LEAST_DPI = 200
_GOOD_DPI = 300
# Millimetres. A wider strip beside a picture looks meant.
_SLIVER = 1.5
_SLACK = 0.05
# Millimetres. A larger figure of one colour may be a panel or a mask.
_LARGEST_ICON = 25


def check_art(art: Art) -> Iterator[Finding]:
    """What is wrong with the file itself, wherever it is shown."""
    yield from map(Finding.unless_meant, art.losses)
    yield from map(Finding.advice, art.cautions)


def check_image(picture: Layer) -> Iterator[Finding]:
    placed = picture.placed
    element = placed.element
    if fault := _unseen(picture):
        yield Finding.unless_meant(fault)
    yield from check_resolution(placed.content, placed.frame)
    # A fit that is worked out may be cover for other items.
    if element.focus and fit_of(element) != "cover" and "fit" not in placed.source.pending:
        yield Finding.advice(Fault(f"`focus` does nothing with fit: {element.fit}", "remove one of them"))


def check_resolution(picture: PlacedArt, frame: Frame) -> Iterator[Finding]:
    art, box = picture.art, picture.box
    if art.is_vector:
        return
    inches = frame.to_face.magnification / MM_PER_INCH
    width, height = box.width * inches, box.height * inches
    dpi = min(art.size[0] / width, art.size[1] / height)
    if round(dpi) < LEAST_DPI:
        hint = f"{width * _GOOD_DPI:.0f} x {height * _GOOD_DPI:.0f} pixels would give {_GOOD_DPI} dpi"
        yield Finding.advice(Fault(f"{quoted(art.name)} prints at {dpi:.0f} dpi, under {LEAST_DPI}", hint))


def _unseen(picture: Layer) -> Fault | None:
    placed, around = picture.placed, picture.around
    is_pattern = around.is_repeated and around.clips
    if is_pattern or picture.opacity < FAINT:
        return None
    name, frame = quoted(placed.content.art.name), placed.frame
    window = frame.to_face.box(placed.content.window)
    if not window.overlaps(Box(0, 0, *frame.trim.size)):
        return Fault(f"{name} lies wholly outside the piece", "boxes are in millimetres from its corner")
    if not around.clipped(window):
        return Fault(f"{name} lies wholly outside its group's clip", "boxes are in millimetres from the group's corner")
    return None


def short_sides(placed: AnyPlaced) -> list[tuple[float, Point, Point]]:
    """Where a picture that was to reach the cut falls short: by how much, a point in the gap and one on the picture."""
    picture, frame, bleed = placed.content, placed.frame, placed.element.bleed
    meant = frame.on_trim(frame.box)
    if not meant or not (bleed or all(meant)):
        return []
    window, scale = picture.window, frame.to_face.magnification
    (x, y), inset = window.center, min(window.size) / 50
    edges = ((window.x, y, -1, 0), (x, window.y, 0, -1), (window.right, y, 1, 0), (x, window.bottom, 0, 1))
    sides = []
    for is_meant, gap, (x, y, across, down) in zip(meant, gaps(window, frame.trim_box), edges, strict=True):
        if is_meant and gap * scale > NEAR_FIT and (bleed or gap * scale <= _SLIVER):
            outside = frame.to_face.point((x + across * gap / 2, y + down * gap / 2))
            inside = frame.to_face.point((x - across * inset, y - down * inset))
            sides.append((gap * scale, outside, inside))
    return sides


def check_bands(picture: Layer, layers: Sequence[Layer]) -> Finding | None:
    """Bare paper between a picture and the cut, where `layers` are all those of the face."""
    placed = picture.placed
    for gap, outside, inside in short_sides(placed):
        edge = picture.color_at(inside)
        # A figure on a clear or a white ground has no edge to see.
        has_edge = placed.element.bleed or not edge or (edge.a >= OPAQUE and not is_near_white(edge))
        _, ground = ground_at(outside, layers)
        if has_edge and isinstance(ground, Stock) and ground.is_bare and picture.around.shows(outside):
            message = f"{quoted(placed.content.art.name)} stops {gap:.1f} mm short of the cut, which leaves bare paper"
            if not placed.element.bleed:
                return Finding.advice(Fault(message, "write fit: cover, or give `bleed` if the picture has its own"))
            hint = "its proportions aren't those of the piece with that `bleed`: check both, or write fit: cover"
            return Finding.unless_meant(Fault(message, hint))
    return None


def icon_color(picture: Layer) -> Color | None:
    """The colour in which it prints, if it is a small figure of just one, and no part of a pattern."""
    element = picture.placed.element
    if max(picture.bounds.size) > _LARGEST_ICON or picture.around.is_repeated or picture.opacity < FAINT:
        return None
    if element.solid or element.recolor:
        return None
    own = only_color(picture.placed.content.art)
    return own and (element.color or own)


def check_icon(picture: Layer, below: Sequence[Layer], above: Sequence[Layer], ink: str) -> Finding | None:
    """A white icon on bare paper, or a black one on black. With something on it, it may be only a backing."""
    color, bounds = icon_color(picture), picture.bounds
    if color is None or any(_is_on(layer, picture) for layer in above):
        return None
    grounds = [ground_at(point, below) for point in (bounds.center, *bounds.grown(-min(bounds.size) / 6).corners)]
    if not all(ground and are_alike(color, ground, ink, SAME) for ground, _ in grounds):
        return None
    _, layer = grounds[0]
    message = f"{quoted(picture.placed.content.art.name)} has the colour of the {layer.name} under it"
    return Finding.unless_meant(Fault(message, "give the picture another `color`"))


def _is_on(layer: Layer, picture: Layer) -> bool:
    """Whether it lies within the picture, or shows at its middle."""
    middle = picture.bounds.center
    if picture.bounds.grown(_SLACK).contains(layer.bounds):
        return True
    color = layer.color_at(middle) if layer.reaches(middle) else CLEAR
    return color is None or color.a > 0


def check_painted_over(picture: Layer, above: Sequence[Layer]) -> Finding | None:
    for layer in above:
        if _is_no_mask(layer, picture) and layer.fills(picture.bounds):
            message = f"{quoted(picture.placed.content.art.name)} is hidden by the {layer.name}"
            hint = f"later elements lie on top, so put the {layer.placed.element.type} first"
            return Finding.unless_meant(Fault(message, hint))
    return None


def _is_no_mask(layer: Layer, picture: Layer) -> bool:
    """Whether it is a fill or a shape that can't be meant to take the picture's place on some pieces."""
    placed = layer.placed
    if not layer.around.optional <= picture.around.optional:
        return False
    if isinstance(placed.element, e.Fill):
        return "when" not in placed.written
    if not isinstance(placed.element, e.Filled) or is_optional(placed):
        return False
    # Parts of a pattern, and a marker that moves, may well go under a panel.
    is_fixed = FRAME_KEYS.isdisjoint(picture.placed.source.pending) and picture.around.optional <= layer.around.optional
    return is_fixed and not (picture.around.is_repeated or layer.around.is_repeated)


def blame_picture(stack: AnyPlaced, fault: Fault) -> Fault:
    """Where one picture alone is larger than a stack that is too full, no shorter text would help."""
    room = stack.bounds.grown(_SLACK)
    for placed in walk(stack.children):
        if isinstance(placed.element, e.Image) and placed.content:
            width, height = placed.bounds.size
            if width > room.width or height > room.height:
                name = quoted(placed.content.art.name)
                message = f"{fault.message}, since {name} alone takes {width:.1f} x {height:.1f} mm"
                return Fault(
                    message, "make that picture smaller, give it both a `width` and a `height`, or make more room"
                )
    return fault
