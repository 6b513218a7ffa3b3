"""New elements: what each starts as, and where it goes."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from printgen.base.geometry import Box, Point, Size
from printgen.base.problems import Fault, quoted
from printgen.spec import elements as e
from printgen.spec.icon_sets import ICON_PREFIX
from printgen.web.studio.editing.draft import Address, neighbour
from printgen.web.studio.editing.folder import PICTURES
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.base import Intent, Place, Way, as_written
from printgen.web.studio.intents.frames import bounds_of_art, under_words
from printgen.web.studio.intents.grounds import Grounds
from printgen.web.studio.intents.sizing import enlarged, growth, off_the_cut, share_for_one
from printgen.web.studio.intents.strips import is_strip, keys_along, span_of
from printgen.web.studio.promises import inks, is_visible
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot, all_spots


class Template(NamedTuple):
    keys: Mapping[str, Any]
    # The sizes to try, in shares of a card's shorter side.
    sizes: tuple[Size, ...]
    # The key that takes a colour which stands out from the ground.
    color_key: str = ""


_SQUARE = ((0.25, 0.25),)
_OTHER_SIZES = ((0.45, 0.45), (0.85, 0.85), (0.45, 0.28))
_TEXT_SIZES = ((0.6, 0.14), (0.8, 0.3), (0.85, 0.8))
_PROSE_SIZES = ((0.8, 0.3), (0.8, 0.22), (0.6, 0.14), (0.85, 0.8))
# In letters.
_LONGEST_LABEL = 30
# In points, of a text that is given no size.
_USUAL_SIZE = 9
_TEXT = {"type": "text", "text": "Text", "size": 11, "min_size": 6, "align": "center", "valign": "middle"}
_SHAPES = {
    "Rectangle": Template({"type": "rect", "radius": 1.5}, ((0.45, 0.25),), "fill"),
    "Ellipse": Template({"type": "ellipse"}, _SQUARE, "fill"),
    "Polygon": Template({"type": "polygon", "sides": 6}, _SQUARE, "fill"),
    "Star": Template({"type": "polygon", "sides": 5, "inner": 0.5}, _SQUARE, "fill"),
    "Line": Template({"type": "line", "stroke_width": 0.5}, ((0.6, 0),), "stroke"),
    "Background": Template({"type": "fill"}, (), "color"),
}
_STACK = Template({"type": "stack", "gap": 1.5}, ((0.75, 0.4), (0.9, 0.9)))
# As shares of the face. The others are for where it would hide a text.
_CENTERS = ((0.5, 0.5), (0.5, 0.3), (0.5, 0.72), (0.5, 0.85), (0.5, 0.15))
# The middle and the length of a text on a strip, as shares of its length.
_STRIP_SPANS = ((0.5, 0.8), (0.83, 0.24), (0.17, 0.24))
# Of its usual size. On a large piece, a dropped picture is made smaller before it is put elsewhere.
_DROPPED_SHARES = (1, 0.7, 0.45)
# Reads on any ground.
_OUTLINED = {"color": "white", "outline": "black", "outline_width": 0.35, "bold": True}
_SPARE_COLORS = ("steelblue", "#f77f00")


def other_elements() -> dict[str, Template]:
    """The shapes, and every type that declares how it starts, by what the page calls them."""
    declared = {
        name.upper() if len(name) < 3 else name.title(): Template({"type": name, **keys}, _OTHER_SIZES)
        for name, model in e.ELEMENTS.items()
        if (keys := getattr(model, "starts_as", None))
    }
    return _SHAPES | declared


def image_template(src: str) -> Template:
    return Template({"type": "image", "src": src}, ((0.6, 0.45),))


class Add(Intent):
    op: Literal["add"]
    # "text", "column", "icon", "stack", or the name of one of `other_elements`.
    what: str
    # A column's name, or an icon: either icon:NAME, or a file of the game's folder.
    name: str = ""
    # The element that is selected.
    at: Place | None = None

    def ways(self, scene: Scene) -> Iterator[Way]:
        template = self._template(scene)
        if template.keys["type"] == "fill":
            yield from _backgrounds(scene)
        else:
            yield from placements(scene, template, self.at)

    def _template(self, scene: Scene) -> Template:
        if self.what == "text":
            return Template(_TEXT, _TEXT_SIZES, "color")
        if self.what == "stack":
            return _STACK
        if self.what == "icon":
            is_file = not self.name.startswith(ICON_PREFIX)
            src = scene.folder.path_from(self.name, str(scene.layout[0])) if is_file else self.name
            return Template({"type": "image", "src": src}, ((0.2, 0.2),), "" if is_file else "color")
        if self.what == "column":
            return _column_template(scene, self.name)
        if self.what not in other_elements():
            raise Fault(f"there is no element {quoted(self.what)}", "reload the page")
        return other_elements()[self.what]


def _column_template(scene: Scene, column: str) -> Template:
    cells = [str(item.values.get(column, "")) for item in scene.component.items]
    value = _reading(scene, column)
    if not any(cell.lower().endswith(PICTURES) or cell.startswith(ICON_PREFIX) for cell in cells):
        is_prose = max(map(len, cells), default=0) > _LONGEST_LABEL
        return Template({**_TEXT, "text": value}, _PROSE_SIZES if is_prose else _TEXT_SIZES, "color")
    when = None if all(cells) else value
    return Template({"type": "image", "src": value, "when": when}, ((0.6, 0.45),))


def _reading(scene: Scene, column: str) -> str:
    """Other items may be drawn with the same layout, and lack the column."""
    items = (item for component in scene.users_of(scene.layout) for item in component.items)
    is_partial = any(column not in item.values for item in items)
    value = expressions.binding(column)
    return expressions.with_blanks_for(value, [column]) if is_partial else value


class _Place(NamedTuple):
    address: Address
    box: Box
    # If a stack will place it: the part of the face that it will lie on.
    in_stack: Box | None = None
    # Those that place it, if its box alone doesn't.
    keys: Mapping[str, Any] = {}
    # Of what is in that stack, by a view around it.
    magnification: float = 1


def placements(scene: Scene, template: Template, beside: Address | None, center: Point | None = None) -> Iterator[Way]:
    """The ways to add that element, beside the selected one or around that point."""
    is_blank = "{{" in str(template.keys) and not _has_value(scene, template)
    free, stacked = Grounds(scene, is_in_stack=False), Grounds(scene, is_in_stack=True)
    for place in _places(scene, template, beside, center):
        for look in _looks(scene, template, stacked if place.in_stack else free, place.in_stack or place.box):
            draft = scene.draft()
            draft.insert(place.address, _element(template, look, place, growth(_face(scene).size)))
            yield Way(draft, [] if is_blank else [is_visible(place.address)], [place.address])


def _face(scene: Scene) -> Box:
    return Box(0, 0, *(scene.drawn.face.size if scene.drawn else scene.component.size))


def _boxes(scene: Scene, template: Template, center: Point | None) -> list[Box]:
    """Those to try, the best first."""
    face = _face(scene)
    side = min(face.size) * share_for_one(face.size)
    centers = [center] if center else [(face.width * across, face.height * down) for across, down in _CENTERS]
    sides = [side * share for share in _DROPPED_SHARES] if center and side < min(face.size) else [side]
    sizes = [(round(width * each), round(height * each)) for each in sides for width, height in template.sizes]
    return [off_the_cut(scene, Box(*middle, 0, 0).centered(size)) for middle in centers for size in sizes]


def _in_stack(address: Address, box: Box, beside: Spot) -> _Place:
    return _Place(address, box, beside.bounds, magnification=beside.parent_to_face.magnification)


def _places(scene: Scene, template: Template, beside: Address | None, center: Point | None) -> Iterator[_Place]:
    """In a selected stack, or else on top where no item has words. A full card's stack makes room for a text.

    A text keeps off the art too, if it can.
    """
    face, boxes = _face(scene), _boxes(scene, template, center)
    is_text = template.keys["type"] == "text"
    if beside and (address := _place_in_stack(scene, beside, is_text)):
        yield _in_stack(address, boxes[0], scene.spot(beside))
    if is_text and is_strip(face.size):
        yield from _along_strip(scene, face.size)
    draft = scene.draft()
    on_top = draft.end_of(scene.layout)
    words = bounds_of_words(scene)
    clear = [box for box in boxes if not any(box.grown(0.5).shared_with(each) for each in words)]
    if is_text:
        art = bounds_of_art(scene)
        clear.sort(key=lambda box: any(box.shared_with(each) for each in art))
    elif not (clear or center):
        # A text's box may take most of a small piece, and its letters little of that.
        letters = inks(_words(scene))
        clear = [box for box in boxes if not any(box.grown(0.5).shared_with(each) for each in letters)]
    yield from (_Place(on_top, box) for box in clear)
    stacks = [spot for spot in scene.spots if spot.is_drawn and isinstance(spot.placed.element, e.Stack)]
    if stacks and template.keys["type"] in ("text", "stack"):
        yield _in_stack(draft.end_of((*stacks[-1].address, "children")), boxes[0], stacks[-1])
    yield from (_Place(on_top, box) for box in boxes if box not in clear)
    if template.color_key == "fill":
        yield from (_Place(under_words(scene), box) for box in boxes[:: len(template.sizes)])


def _along_strip(scene: Scene, face: Size) -> Iterator[_Place]:
    """Another text's box may be far longer than its words, so the ends are tried even if it reaches them."""
    words, on_top = bounds_of_words(scene), scene.draft().end_of(scene.layout)
    whole, *ends = (span_of(face, *shares) for shares in _STRIP_SPANS)
    for span in ends if any(whole.shared_with(each) for each in words) else [whole]:
        yield _Place(on_top, span, keys=keys_along(face, span))


def bounds_of_words(scene: Scene) -> set[Box]:
    return {spot.bounds for spot in _words(scene)}


def _words(scene: Scene) -> list[Spot]:
    """On any item."""
    spots = [*all_spots(scene.spots), *(spot for _, others in scene.survey for spot in others)]
    return [spot for spot in spots if spot.placed.is_shown and isinstance(spot.placed.element, e.Text | e.Table)]


def _has_value(scene: Scene, template: Template) -> bool:
    """Whether the column that it shows is filled for the item in hand."""
    shown = {template.keys.get("text"), template.keys.get("src")}
    return any(value and _reading(scene, column) in shown for column, value in scene.item.values.items())


def _place_in_stack(scene: Scene, address: Address, is_text: bool) -> Address | None:
    """Anything goes into a stack that is selected, but only a text follows one of its contents."""
    spot = scene.find(address) if address[2] == "layouts" else None
    if spot and isinstance(spot.placed.element, e.Stack):
        return scene.draft().end_of((*spot.address, "children"))
    return neighbour(spot.address, 1) if spot and spot.flows and is_text else None


def _accents(scene: Scene) -> list[str]:
    own = scene.outline.sections["colors"]
    accents = [name for name in own if not any(word in name for word in ("ink", "paper", "white", "cream"))]
    return [*accents[:1], *_SPARE_COLORS]


def _looks(scene: Scene, template: Template, grounds: Grounds, box: Box) -> list[Mapping[str, Any]]:
    """The keys that colour it, the best first."""
    if template.color_key in ("fill", "stroke"):
        return [{template.color_key: color} for color in _accents(scene)]
    if not template.color_key and template is not _STACK:
        return [{}]
    if template.keys["type"] in ("text", "stack") and grounds.is_mixed(box):
        return [_OUTLINED]
    colors = ["ink" if "ink" in scene.outline.sections["colors"] else "black", "white"]
    return [{"color": color} for color in (colors[::-1] if grounds.is_dark(box.grown(0.5)) else colors)]


def _element(template: Template, look: Mapping[str, Any], where: _Place, factor: float) -> Any:
    """As in the starter: what it is and shows, then where, then how it looks."""
    box, flows = where.box, where.in_stack is not None
    keys = enlarged(template.keys, factor, where.magnification)
    head = {key: keys.pop(key) for key in ("type", "text", "src") if key in keys}
    x, y = round(box.x * 4) / 4, round(box.y * 4) / 4
    place: dict[str, Any]
    if head["type"] == "line":
        place = {"points": [[0, 0], ["100%", 0]] if flows else [[x, y], [x + box.width, y]]}
    elif not flows:
        place = {"box": [x, y, box.width, box.height]}
    else:
        place = {} if head["type"] in ("text", "stack") else {"height": box.height / where.magnification}
        keys.pop("valign", None)
    colors = enlarged(look, factor, where.magnification)
    if template.color_key:
        keys |= colors
    is_magnified = (factor, where.magnification) != (1, 1)
    usual = enlarged({"size": _USUAL_SIZE}, factor, where.magnification) if is_magnified else {}
    if head["type"] == "table":
        keys |= usual
    if template is _STACK:
        title = {"type": "text", "text": "Title", "size": 12, "min_size": 6, "bold": True}
        line = {"type": "text", "text": "Each is as high as its lines.", **usual, **colors}
        keys["children"] = [enlarged(title, factor, where.magnification) | colors, line]
    return as_written(head | place | keys | dict(where.keys))


def _backgrounds(scene: Scene) -> Iterator[Way]:
    """Just over whatever covers the whole face now, and so under everything else."""
    grounds = [spot for spot in all_spots(scene.spots) if spot.is_drawn and isinstance(spot.placed.element, e.Fill)]
    places = [neighbour(grounds[-1].address, 1) if grounds else (*scene.layout, 0)]
    face = Box(0, 0, *scene.drawn.face.size) if scene.drawn else Box(0, 0, 0, 0)
    covers = [spot for spot in scene.spots if spot.is_drawn and not spot.children and spot.bounds.contains(face)]
    places += (neighbour(spot.address, 1) for spot in covers)
    for address in places:
        for color in (*_accents(scene), "#fff8e7", "#3d405b"):
            draft = scene.draft()
            draft.insert(address, {"type": "fill", "color": color})
            yield Way(draft, [is_visible(address)], [address])


class AddBackground(Intent):
    """To a stack, over any that it has."""

    op: Literal["add-a-background"]
    at: Place

    def ways(self, scene: Scene) -> Iterator[Way]:
        for color in ("#eeeeee", "#3d405b"):
            draft = scene.draft()
            draft.insert(draft.end_of((*self.at, "background")), {"type": "rect", "fill": color})
            yield Way(draft, select=[self.at])
