"""Walks a layout for one item, and gathers its marks."""

from dataclasses import dataclass
from typing import Any

from printgen import limits
from printgen.faces import paths
from printgen.faces.assets import Assets
from printgen.faces.containers import clip_path, enter, passes
from printgen.faces.findings import Findings
from printgen.faces.frame import Frame, Trim
from printgen.faces.leaves import Drawn, draw_leaf
from printgen.faces.primitives import Face, Group, Mark, Shape, Stroke
from printgen.faces.scope import GAME_NAMES, find_item, game_scope, item_scope
from printgen.geometry import IDENTITY, Box, Transform
from printgen.problems import Fault, LimitFault, Location
from printgen.spec import Component, Game, Item
from printgen.spec import elements as e
from printgen.spec.colors import WHITE
from printgen.spec.expressions import UnknownName
from printgen.spec.layouts import Layout, Node

Scope = dict[str, Any]
_PARENTS = (e.Group, e.Repeat, e.Use, e.Piece)
_OUTLINE_WIDTH = 0.25


@dataclass
class Job:
    """One face being drawn. `origin` is where its item's values stand, if it has any."""

    name: str
    origin: Location | None = None
    # An item's own `width` or `height` isn't replaced by the parent's.
    own_names: Any = ()
    elements: int = 0


class Artist:
    def __init__(self, game: Game, ink: str) -> None:
        self.game, self.ink = game, ink
        self.assets, self.findings = Assets(game), Findings()
        self.scope = game_scope(game, ink)
        self._leaves: dict[tuple[Any, ...], Drawn] = {}
        self._resolved: dict[tuple[Any, ...], e.Element | None] = {}
        self._faces: dict[str, Face] = {}
        self._shown: dict[tuple[Item, str], tuple[Face, int]] = {}
        self._depth = 0

    def side(self, component: Component, item: Item, side: str, trim: Trim, copy: int = 1) -> Face:
        """Raises LimitFault; any other fault goes to `findings`, and its element is left out."""
        job = Job(component.describe(item), item.location if item.values else None, item.values)
        return self._side(component, item, side, trim, copy, job)

    def _side(self, component: Component, item: Item, side: str, trim: Trim, copy: int, job: Job) -> Face:
        layout = (component.sides[side],) if side in component.sides else ()
        return self.face(layout, trim, item_scope(self.scope, item, side, copy), job)

    def face(self, layout: Layout, trim: Trim, scope: Scope, job: Job) -> Face:
        frame = Frame(Box(0, 0, *trim.size), trim, self.ink)
        face = Face(trim.size, tuple(self._draw_all(layout, frame, scope, job)), trim.shape)
        return self._faces.setdefault(face.look, face)

    def _draw_all(self, layout: Layout, frame: Frame, scope: Scope, job: Job) -> list[Mark]:
        sizes = {"width": frame.box.width, "height": frame.box.height}
        scope = scope | {name: size for name, size in sizes.items() if name not in job.own_names}
        marks: list[Mark] = []
        self._depth += 1
        try:
            for node in layout:
                try:
                    self._spend(job, 1)
                    marks += self._draw(node, frame, scope, job)
                except LimitFault as fault:
                    raise fault.placed(node.source.location) from None
                except Fault as fault:
                    self._report(node, fault, job)
        finally:
            self._depth -= 1
        return marks

    def _spend(self, job: Job, elements: int) -> None:
        job.elements += elements
        if job.elements > limits.ELEMENTS_PER_FACE:
            raise LimitFault(f"one face is over the limit of {limits.ELEMENTS_PER_FACE:,} elements")
        if self._depth > limits.LAYOUT_DEPTH:
            raise LimitFault(f"layouts nest past the limit of {limits.LAYOUT_DEPTH}", "does one use itself?")

    def _draw(self, node: Node, parent: Frame, scope: Scope, job: Job) -> list[Mark]:
        # An element looks the same wherever the names that it reads are the same.
        values = tuple([scope.get(name) for name in node.names])
        if type(node.element) in _PARENTS:
            return self._draw_parent(node, values, parent, scope, job)
        key = node, parent, values
        if (drawn := self._leaves.get(key)) is None:
            drawn = self._leaves[key] = self._draw_leaf(node, parent, scope)
        for caution in drawn[1]:
            self.findings.add("warning", node.source.location, caution, job.name)
        return drawn[0]

    def _draw_leaf(self, node: Node, parent: Frame, scope: Scope) -> Drawn:
        if (element := self._resolve(node, scope)) is None:
            return [], []
        frame, transform = enter(element, parent)
        marks, cautions = draw_leaf(element, frame, self.assets, node.source.location.file)
        return _grouped(marks, transform, None, element.opacity), cautions if frame.preflight else []

    def _draw_parent(self, node: Node, values: tuple[Any, ...], parent: Frame, scope: Scope, job: Job) -> list[Mark]:
        if (node, values) not in self._resolved:
            self._resolved[node, values] = self._resolve(node, scope)
        if (element := self._resolved[node, values]) is None:
            return []
        frame, transform = enter(element, parent)
        marks: list[Mark] = []
        clip = None
        if isinstance(element, e.Use):
            names = {name: value.evaluate(scope) for name, value in element.names.items()}
            marks = self._draw_all(self.game.layouts[element.layout], frame, scope | names, job)
        elif isinstance(element, e.Group):
            for name, value in element.let.items():
                scope = scope | {name: value.evaluate(scope)}
            marks, clip = self._draw_all(node.children, frame, scope, job), clip_path(element, frame)
        elif isinstance(element, e.Repeat):
            for index, (each, box) in enumerate(passes(element, frame.box)):
                self._spend(job, not node.children)
                names = {element.name: each, "index": index}
                marks += self._draw_all(node.children, frame._replace(box=box), scope | names, job)
        elif isinstance(element, e.Piece):
            marks = self._draw_piece(element, frame.box, job)
        return _grouped(marks, transform, clip, element.opacity)

    def _resolve(self, node: Node, scope: Scope) -> e.Element | None:
        """The element with its expressions worked out, or None if it isn't to be drawn."""
        element, values = node.element, {}
        for key, pending in node.pending.items():
            try:
                values[key] = pending.evaluate(scope)
            except UnknownName as fault:
                raise fault.placed(node.source.at(key)) from None
            except Fault as fault:
                raise (fault if fault.location else type(fault)(f"`{key}`: {fault.message}", fault.hint)) from None
            if key == "when" and not values[key]:
                return None
        element = element.model_copy(update=values) if values else element
        return element if element.when and not (element.low_ink == "hide" and self.ink == "low") else None

    def shown(self, component_name: str, number: int, where: dict[str, Any], side: str, job: Job) -> Face | None:
        """One face of a piece, to be drawn as a picture. None if its component couldn't be read."""
        if (component := self.game.components.get(component_name)) is None:
            return None
        item = find_item(component, number, where)
        if side not in component.sides and component.kind != "standee":
            raise Fault(f"{component.name} has no {side}", "show its other side")
        side = side if side in component.sides else "front"
        if (item, side) not in self._shown:
            own = Job(component.describe(item), item.location if item.values else None, item.values)
            face = self._side(component, item, side, Trim(component.size, component.shape), 1, own)
            self._shown[item, side] = face, own.elements
        face, elements = self._shown[item, side]
        self._spend(job, elements)
        return face

    def _draw_piece(self, element: e.Piece, box: Box, job: Job) -> list[Mark]:
        face = self.shown(element.component, element.item, element.where, element.side, job)
        edge = Stroke(element.outline, _OUTLINE_WIDTH) if element.outline else None
        return pictured(face, box, edge, element.radius) if face and min(box.size) > 0 else []

    def _report(self, node: Node, fault: Fault, job: Job) -> None:
        location = node.source.location
        if job.origin and not fault.location and not isinstance(fault, UnknownName) and set(node.names) - GAME_NAMES:
            # The item's values are the likelier thing to change.
            fault, location = Fault(f"{fault.message} (in the element at {location})", fault.hint), job.origin
        self.findings.add("error", location, fault, job.name)


def pictured(face: Face, box: Box, edge: Stroke | None, radius: float = 0) -> list[Mark]:
    """The face as it is once cut out, scaled evenly into the box."""
    transform = Transform.onto(face.size, box.fitted(face.size))
    rounded = radius > 0 and face.shape == "rect"
    outline = paths.rect_path(face.trim, radius / transform.a) if rounded else face.outline
    marks: list[Mark] = [Group((Shape(outline, WHITE), face), transform, outline)]
    return [*marks, Shape(paths.transformed(outline, transform), None, edge)] if edge else marks


def _grouped(marks: list[Mark], transform: Transform, clip: paths.Path | None, opacity: float) -> list[Mark]:
    if not marks or (transform is IDENTITY and clip is None and opacity == 1):
        return marks
    return [Group(tuple(marks), transform, clip, opacity)]
