"""What the page is told of one face of one item: its picture, and where each element lies on it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count

from printgen.base.geometry import MM_PER_POINT
from printgen.draw.faces.marks import Face, Net
from printgen.draw.layout.preflight.surroundings import OPEN
from printgen.draw.layout.tree import AnyPlaced, PlacedFace, walk
from printgen.kinds import kind_of
from printgen.spec import Component
from printgen.spec import elements as e
from printgen.spec.keys import Json
from printgen.web.preview.catalog import BLEED, outline_of
from printgen.web.studio.coats import Coat
from printgen.web.studio.editing.draft import Address
from printgen.web.studio.editing.written_items import read_value
from printgen.web.studio.idle import idle_in_component, idle_in_element
from printgen.web.studio.in_effect import WHOLE_BOX, box_of, component_values, element_values, points_box
from printgen.web.studio.lengths import written
from printgen.web.studio.outline import GameOutline
from printgen.web.studio.panels import stacked_on, stacked_texts, texts_on
from printgen.web.studio.proof import DrawnSide
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot, all_spots
from printgen.web.studio.true_lengths import Scale, scales_on
from printgen.web.studio.wording import in_studio_words

# More would slow the page down, and are too small to point at. The layer list still reaches them.
_MOST_NODES = 1_500


def describe_canvas(drawn: DrawnSide, scene: Scene) -> Json:
    face, standings = drawn.face, list(_element_standings(drawn, scene))
    return {
        "size": face.size,
        "picture": picture_of(face),
        "outline": outline_of(_with_folds(face, scene)),
        "nodes": _Describer(scene.outline, drawn.spots).nodes(drawn.spots),
        "standings": [_component_standing(scene), *standings],
        "scaled": list(_scaled(scene, standings)),
    }


def _scaled(scene: Scene, standings: list[Json]) -> Iterator[Json]:
    """For each element or style that a `view` scales, its lengths as they are on the piece."""
    by_address = {standing["address"]: standing for standing in standings}
    for address, scale in scales_on(scene).items():
        if scale.is_plain:
            continue
        standing = by_address.get(address, {})
        usual = {field["key"]: field["default"] for field in scale.fields} | standing.get("inEffect", {})
        yield {
            "address": address,
            "values": {key: scale.shown(key, scale.keys[key]) for key in scale.units if key in scale.keys},
            "inEffect": {key: _shown_as_typed(scale, key, usual[key]) for key in scale.units if usual[key]},
            "box": scale.shown("box", standing.get("box", WHOLE_BOX)),
        }


def _shown_as_typed(scale: Scale, key: str, text: str) -> str:
    shown = scale.shown(key, read_value(text) if text.startswith("[") else text)
    return f"[{', '.join(map(str, shown))}]" if isinstance(shown, list) else str(shown)


def _component_standing(scene: Scene) -> Json:
    component, address = scene.component, scene.named_component.address
    return {"address": address, "inEffect": component_values(component), "idle": idle_in_component(component)}


def _element_standings(drawn: DrawnSide, scene: Scene) -> Iterator[Json]:
    """How the keys of each stand, also of one that this item doesn't show."""
    firsts: dict[Address, Spot] = {}
    for spot in sorted(all_spots(drawn.spots), key=lambda spot: not spot.is_drawn):
        firsts.setdefault(spot.address, spot)
    for address, spot in firsts.items():
        around = points_box(spot)
        yield {
            "address": address,
            "inEffect": element_values(spot, scene.game),
            "idle": idle_in_element(spot, scene.component),
            "flows": spot.flows,
            "box": [written(length, 2) for length in around] if around else box_of(spot),
            "isByPoints": around is not None,
        }


def picture_of(face: Face) -> Json:
    """What the page needs to ask for its pixels."""
    return {"key": "front", "look": face.fingerprint, "size": face.trim.grown(BLEED).size}


def _with_folds(face: Face, scene: Scene) -> Face:
    """Where a side covers the whole of a piece that folds, as a screen's does, and not just one panel of it."""
    component, game = scene.component, scene.game
    kind = kind_of(component)
    if creases := kind.creases(component):
        return replace(face, net=Net(face.outline, tuple(creases)))
    sides = kind.trims(component)
    if not sides.keys() <= {"front", "back"}:
        return face
    whole = kind.assemble(component, dict.fromkeys(sides, face), game.colors, game.settings.ink).front
    return replace(face, net=whole.net) if whole.size == face.size else face


class _Describer:
    def __init__(self, outline: GameOutline, face: list[Spot]) -> None:
        self._stacked_texts = stacked_texts(all_spots(face))
        self._nicknames = outline.nicknames
        self._numbers = count()

    def nodes(self, spots: list[Spot]) -> list[Json]:
        drawn = [spot for spot in spots if spot.is_drawn]
        firsts = [spot for spot in drawn if not spot.turn]
        return [self._node(spot, firsts) for spot in drawn if next(self._numbers) < _MOST_NODES or not spot.turn]

    def _node(self, spot: Spot, neighbours: list[Spot]) -> Json:
        placed, box = spot.placed, spot.box
        file, line = str(spot.address[0]), placed.span.line
        node = {
            "key": spot.key,
            "address": spot.address,
            "source": f"{file}:{line}",
            "nickname": self._nicknames.get((file, line), ""),
            "isRepeated": spot.turn > 0,
            "box": _rounded(box),
            "toFace": _rounded(spot.to_face),
            "parentToFace": _rounded(spot.parent_to_face),
            "room": _rounded(spot.room),
            "flows": spot.flows,
            "isInLine": spot.carrier is None,
            "textsOnIt": [text.address for text in texts_on(spot, neighbours) or stacked_on(spot, self._stacked_texts)],
            "columns": sorted(placed.columns),
            "fault": in_studio_words(placed.fault.message) if placed.fault else "",
            "textSize": _text_size(placed),
            "children": self.nodes(spot.children),
        }
        if _is_set_text(placed):
            node["words"] = _rounded(Coat(placed, OPEN).bounds)
        if drawn := spot.stroke_bounds:
            points = getattr(placed.element, "points", ())
            node["drawn"] = _rounded(drawn)
            node["points"] = [_rounded((box.x + x.of(box.width), box.y + y.of(box.height))) for x, y in points]
        return node


def _is_set_text(placed: AnyPlaced) -> bool:
    return placed.is_shown and placed.content is not None and isinstance(placed.element, e.Text)


def _text_size(placed: AnyPlaced) -> str:
    """In points on the piece, once it has shrunk to fit."""
    if not _is_set_text(placed):
        return ""
    return written(placed.content.size * placed.frame.to_face.magnification / MM_PER_POINT, 2)


def _rounded(numbers: Iterable[float]) -> list[float]:
    return [round(number, 5) for number in numbers]


def longest_items(component: Component, columns: Iterable[str]) -> dict[str, int]:
    """For each column, the number of the item in which it is longest. Under "" is the longest in all of them."""
    names = list(columns)

    def longest(among: list[str]) -> int:
        return max(component.items, key=lambda item: sum(len(str(item.values.get(name, ""))) for name in among)).number

    return {"": longest(names)} | {name: longest([name]) for name in names}


def text_columns(tree: PlacedFace) -> set[str]:
    """The columns that its texts read."""
    return {name for placed in walk(tree.children) if isinstance(placed.element, e.Text) for name in placed.columns}
