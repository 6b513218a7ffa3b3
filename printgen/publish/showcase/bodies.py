"""Each form of piece as it is once made: cut out, folded and glued. Every body rests over the origin."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from printgen.base import paths
from printgen.base.colors import WHITE, Color
from printgen.base.geometry import Box, Point, Size
from printgen.draw.faces.marks import Face, Mark, Shape
from printgen.kinds import Piece, kind_of
from printgen.kinds.nets import lid_box, solids
from printgen.publish.showcase.space import DOWN, FAR, LEFT, NEAR, RIGHT, UP, Body, Panel, Polygon, Vector

CARD_THICKNESS, BOARD_THICKNESS = 0.3, 1.8
PAPER, CARDBOARD = Color(0.95, 0.94, 0.91), Color(0.74, 0.66, 0.54)
# Of a card's shorter side.
_CARD_CORNER = 0.045
# An outline with more corners has its cut edge drawn through only some of them.
_MOST_WALLS = 48
_WING_DEGREES = 52


def card_outline(face: Face) -> paths.Path:
    """With round corners, if it has no shape of its own."""
    return paths.rect_path(face.trim, min(face.size) * _CARD_CORNER) if face.shape == "rect" else face.outline


def card(face: Face, thickness: float = CARD_THICKNESS) -> Body:
    return _slab(face, card_outline(face), thickness, PAPER)


def sheet(face: Face, thickness: float = CARD_THICKNESS) -> Body:
    return _slab(face, face.outline, thickness, PAPER)


def tile(face: Face, thickness: float = BOARD_THICKNESS) -> Body:
    return _slab(face, face.outline, thickness, CARDBOARD)


def _slab(face: Face, outline: paths.Path, thickness: float, core: Color) -> Body:
    polygons = sorted(paths.flattened(outline, steps=10), key=lambda polygon: -abs(paths.signed_area(polygon)))
    top = Panel(face, polygons, corner=UP * thickness)
    return Body([*_walls(polygons[0], thickness, core), top]).settled()


def _walls(polygon: Polygon, height: float, color: Color) -> Iterator[Panel]:
    corners = list(polygon[:: math.ceil(len(polygon) / _MOST_WALLS)])
    if paths.signed_area(corners) > 0:
        corners.reverse()
    for start, end in pairwise([*corners, corners[0]]):
        along = Vector(*end) - Vector(*start)
        if along.length > 1e-3:
            yield _oblong(color, (along.length, height), Vector(*start, height), along.unit, DOWN)


def _oblong(look: Face | Color, size: Size, corner: Vector, across: Vector, down: Vector) -> Panel:
    return Panel(look, [Box(0, 0, *size).corners], corner, across, down)


def standee(piece: Piece) -> Body:
    """A tent on its base."""
    front, back = piece.panels["front"], piece.panels["back"]
    width, height = front.size
    reach = min(piece.component.depth / 2, height * 0.9)
    rise = math.sqrt(height**2 - reach**2)
    near, far = Vector(0, reach, -rise).unit, Vector(0, -reach, -rise).unit
    left, right = UP * rise, Vector(width, 0, rise)
    panels = [
        _oblong(PAPER, (width, 2 * reach), FAR * reach, RIGHT, NEAR),
        _oblong(PAPER, front.size, left, RIGHT, far),
        _oblong(PAPER, front.size, right, LEFT, near),
        _oblong(back, front.size, right, LEFT, far),
        _oblong(front, front.size, left, RIGHT, near),
    ]
    return Body(panels).settled()


def screen(piece: Piece) -> Body:
    """As the other players see it, with its wings folded away from them."""
    (width, height), wing = piece.component.size, piece.component.depth
    cos, sin = math.cos(math.radians(_WING_DEGREES)), math.sin(math.radians(_WING_DEGREES))
    # Each part's span of the strip, the place of one of its folds on the strip, and the way that it runs.
    parts = [
        (Box(0, 0, wing, height), wing, Vector(cos, sin)),
        (Box(width - wing, 0, wing, height), width - wing, Vector(cos, -sin)),
        (Box(wing, 0, width - 2 * wing, height), wing, RIGHT),
    ]
    insides, outsides = [], []
    for span, fold, across in parts:
        corner = Vector(fold, 0, height) - across * fold
        outsides.append(Panel(piece.panels["front"], [span.corners], corner, across, DOWN))
        mirrored = span._replace(x=width - span.right)
        insides.append(Panel(piece.back or WHITE, [mirrored.corners], corner + across * width, across * -1, DOWN))
    return Body([*insides, *outsides]).settled()


def die(faces: Sequence[Face], uppermost: int = 0) -> Body:
    """Showing that face. One with four faces lies on it instead."""
    unit_width = Box.around(solids.printed_corners(len(faces), 1)).width
    edge = faces[0].size[0] / unit_width
    printed = solids.printed_corners(len(faces), edge)
    panels = [
        _pinned(face, printed, [Vector(*corner) * edge for corner in facet.corners])
        for face, facet in zip(faces, solids.facets(len(faces)), strict=True)
    ]
    top = panels[uppermost]
    flip = -1 if len(faces) == 4 else 1
    # The solids' axes are a mirror image of the table's.
    out = top.normal * -flip

    def onto_table(vector: Vector) -> Vector:
        return Vector(vector.dot(top.across) * flip, vector.dot(top.down), vector.dot(out))

    return Body(panels).mapped(onto_table).settled()


def _pinned(face: Face, printed: Sequence[Point], places: Sequence[Vector]) -> Panel:
    """The panel that puts each printed corner at its place."""
    (x, y), (x1, y1), (x2, y2) = printed[:3]
    first, second = places[1] - places[0], places[2] - places[0]
    share = 1 / ((x1 - x) * (y2 - y) - (x2 - x) * (y1 - y))
    across = (first * (y2 - y) - second * (y1 - y)) * share
    down = (second * (x1 - x) - first * (x2 - x)) * share
    return Panel(face, [printed], places[0] - across * x - down * y, across, down)


def box(piece: Piece, palette: Mapping[str, Color]) -> Body:
    """Closed, and lying with its front up."""
    component, kind = piece.component, kind_of(piece.component)
    ground = kind.ground(component, palette)
    (width, height), depth = component.size, component.depth

    def side(name: str, size: Size, corner: Vector, across: Vector, down: Vector) -> Panel:
        marks: list[Mark] = [Shape(paths.rect_path(Box(0, 0, *size).grown(1)), ground)]
        if name in piece.panels:
            marks.append(piece.panels[name])
        return _oblong(Face(size, tuple(marks)), size, corner, across, down)

    back = side("back", (width, height), RIGHT * width, LEFT, NEAR)
    if not kind.sections(piece):
        panels = [
            side("left", (depth, height), Vector(), UP, NEAR),
            side("right", (depth, height), Vector(width, 0, depth), DOWN, NEAR),
            side("top", (width, depth), Vector(), RIGHT, UP),
            side("bottom", (width, depth), Vector(0, height, depth), RIGHT, DOWN),
            side("front", (width, height), UP * depth, RIGHT, NEAR),
        ]
        return Body([back, *panels]).settled()

    sizes = {name: trim.size for name, trim in lid_box.panel_trims(component.size, depth).items()}
    lid = Box(0, 0, width, height).centered(sizes["front"])
    far_left, far_right, near_right, near_left = (Vector(*corner, depth) for corner in lid.corners)
    in_shade = ground.darkened(0.8)
    panels = [
        *_walls(Box(0, 0, width, height).corners, depth, in_shade),
        side("left", sizes["left"], far_left, NEAR, DOWN),
        side("right", sizes["right"], near_right, FAR, DOWN),
        side("top", sizes["top"], far_right, LEFT, DOWN),
        side("bottom", sizes["bottom"], near_left, RIGHT, DOWN),
        side("front", sizes["front"], far_left, RIGHT, NEAR),
    ]
    return Body([*panels, back]).settled()


def upright(body: Body) -> Body:
    """Stood on its near edge, so that its top faces the viewer."""
    return body.mapped(lambda vector: Vector(vector.x, vector.z, -vector.y)).settled()
