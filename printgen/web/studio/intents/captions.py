"""The first picture on a small piece that has only its name, which then becomes the picture's caption."""

from collections.abc import Mapping
from typing import Any

from printgen.draw.layout.preflight import SAFE_DISTANCE
from printgen.spec import elements as e
from printgen.web.studio.editing.draft import Address, Draft, neighbour
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.intents.base import as_written
from printgen.web.studio.intents.components import MIDDLE
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot

# In millimetres, of the shorter side. A larger piece has room for a picture beside its name.
_LARGEST_PIECE = 60
# In hundredths of the face: the stack's least margins, and the width of the name.
_MARGIN, _ROUND_MARGIN, _NAME_WIDTH = 8, 11, 64


def lone_name(scene: Scene) -> Spot | None:
    """If it is still where a new component has it, and nothing else is on the face."""
    spots = [spot for spot in scene.spots if not isinstance(spot.placed.element, e.Fill)]
    if not scene.drawn or min(scene.drawn.face.size) > _LARGEST_PIECE or len(spots) != 1:
        return None
    written = spots[0].placed.written
    return spots[0] if written.get("type") == "text" and tuple(written.get("box", ())) == MIDDLE else None


def put_over_name(draft: Draft, name: Spot, image: Mapping[str, Any]) -> Address:
    """Both go in a stack, so that the name stays in the middle of an item that has no picture."""
    trim = name.placed.frame.trim
    margin = _MARGIN if trim.shape == "rect" else _ROUND_MARGIN
    across, down = (max(margin, round(100 * SAFE_DISTANCE / side)) for side in trim.size)
    box = [f"{share}%" for share in (across, down, 100 - 2 * across, 100 - 2 * down)]
    children: list[Mapping[str, Any]] = [{**image, "width": "100%", "height": "66%", "grow": 1}]
    if trim.shape != "rect":
        # The corners are cut off, so the picture is narrower and the name stands higher.
        foot = {"type": "stack", "height": "12%", "when": image.get("when")}
        children = [{**image, "width": "62%", "height": "57%", "grow": 1}, foot]
    stack = {"type": "stack", "box": box, "justify": "center", "align": "center", "children": children}
    at = name.address
    draft.remove((*at, "box"))
    draft.set((*at, "width"), f"{100 * _NAME_WIDTH / (100 - 2 * across):.2f}%")
    draft.insert(at, Block(as_written(stack)))
    draft.move(neighbour(at, 1), (*at, "children", 1))
    return (*at, "children", 0)
