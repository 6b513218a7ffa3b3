"""The children of stacks, resolved and measured."""

from collections.abc import Callable, Hashable
from typing import Any

from printgen.base.geometry import Size
from printgen.base.problems import Fault, LimitFault
from printgen.draw.layout.assets import Assets
from printgen.draw.layout.place.image import natural_size
from printgen.draw.layout.place.measured import Measured, Overlay, Proportioned, Sideways, Wording
from printgen.draw.layout.place.same_size import SharedShrinks
from printgen.draw.layout.place.stack import Child, MeasuredStack, flowing
from printgen.draw.layout.place.table import MeasuredTable, cell_count
from printgen.draw.layout.place.text import shape_text
from printgen.draw.layout.resolve import Resolved, Resolver, repeat_scopes
from printgen.draw.layout.scope import Scope
from printgen.spec import Game
from printgen.spec import elements as e
from printgen.spec.budget import spend
from printgen.spec.expressions import Dynamic
from printgen.spec.layouts import Layout

_SQUARE = (1.0, 1.0)
_PLACEHOLDER = (3.0, 2.0)


class Measurer:
    """Its methods raise only a LimitFault. A child with any other fault carries it, to be reported when placed."""

    def __init__(self, game: Game, assets: Assets, resolver: Resolver, shared: SharedShrinks) -> None:
        self._components = game.components
        self._assets = assets
        self._resolver = resolver
        self._shared = shared
        self._childless: dict[tuple[Resolved, float], Measured | None] = {}
        self._overlays: dict[Hashable, Measured | None] = {}

    def stack(self, resolved: Resolved, scope: Scope) -> MeasuredStack:
        assert isinstance(resolved.element, e.Stack)
        children = self._children(resolved.node.children, scope)
        return MeasuredStack(resolved.element, children, self._shared.of(resolved))

    def _children(self, layout: Layout, scope: Scope) -> list[Child]:
        with self._resolver.entering(layout):
            return [self._child(self._resolver.resolve(node, scope), scope) for node in layout]

    def _child(self, resolved: Resolved, scope: Scope) -> Child:
        element = resolved.element
        if resolved.fault and isinstance(element, e.Boxed) and not element.box:
            return Child(resolved, scope, _stand_in(resolved))
        if not (resolved.is_shown and isinstance(element, e.Boxed)) or element.box:
            return Child(resolved, scope)
        try:
            if isinstance(element, e.Repeat) and not element.has_cells:
                return Child(resolved, scope, passes=self._passes(resolved, element, scope))
            block = self._block(resolved, element, scope)
            if block and element.is_sideways:
                block = Sideways(block)
        except LimitFault as fault:
            raise fault.placed(resolved.location) from None
        except Fault as fault:
            return Child(resolved.failed(fault), scope, _stand_in(resolved))
        return Child(resolved if block else resolved.hidden, scope, block)

    def _passes(self, resolved: Resolved, repeat: e.Repeat, scope: Scope) -> list[Child]:
        if repeat.width or repeat.height or repeat.grow or repeat.rotate or repeat.turn or repeat.flip != "none":
            message = "a repeat in a stack adds its passes as children, and has no box of its own"
            raise Fault(message, "size or turn its children instead, or give it `columns`")
        if resolved.node.overlay:
            raise Fault("a repeat in a stack has no cells for an `overlay`", "give it `columns`, and a size")
        scopes = repeat_scopes(resolved.node, repeat, scope)
        return [child for inner in scopes for child in self._children(resolved.node.children, inner)]

    def _block(self, resolved: Resolved, element: e.Boxed, scope: Scope) -> Measured | None:
        """None if it draws nothing."""
        if measure_holder := _HOLDERS.get(type(element)):
            return measure_holder(self, resolved, element, scope)
        key = resolved, self._shared.of(resolved)
        if key not in self._childless:
            self._childless[key] = _CHILDLESS[type(element)](self, resolved, element)
        return self._childless[key]

    def _inner_stack(self, resolved: Resolved, element: e.Stack, scope: Scope) -> Measured | None:
        stack = self.stack(resolved, scope)
        return stack if _holds_room(stack, resolved) else None

    def _container(self, resolved: Resolved, element: e.Container, scope: Scope) -> Measured | None:
        if any(element.view):
            return Proportioned(element, element.view)
        key = self._resolver.key_of_all(resolved, scope), self._shared.key
        if key not in self._overlays:
            self._overlays[key] = self._overlay(resolved, element, scope)
        return self._overlays[key]

    def _overlay(self, resolved: Resolved, element: e.Container, scope: Scope) -> Measured | None:
        children = self._children(*self._resolver.inside(resolved, scope))
        if not any(map(_draws, children)):
            return None
        return Overlay(element, flowing(children), _reach(children), self._shared.of(resolved))

    def _text(self, resolved: Resolved, element: e.Text) -> Measured | None:
        height = element.height.millimetres if element.height else 0.0
        if (element.size.share or element.min_size.share) and not height:
            raise Fault("in a stack, a `size` in percent needs a `height` in millimetres", "give it in points")
        text = shape_text(element, self._assets, height)
        if text is None:
            return None
        return Wording(element, text, self._shared.of(resolved))

    def _table(self, resolved: Resolved, element: e.Table) -> Measured | None:
        # Its stack may measure many before it places any.
        spend(cell_count(element))
        return MeasuredTable(element, self._assets, self._shared.of(resolved)) if element.rows else None

    def _qr(self, resolved: Resolved, element: e.Qr) -> Measured | None:
        return self._square(resolved, element) if element.text.strip() else None

    def _image(self, resolved: Resolved, element: e.Image) -> Measured:
        try:
            return Proportioned(element, natural_size(element, self._assets, resolved.location.file))
        except LimitFault:
            raise
        except Fault:
            # Placing it reports the fault, and a draft wants room for the placeholder.
            return Proportioned(element, _PLACEHOLDER)

    def _piece(self, resolved: Resolved, element: e.Piece) -> Measured:
        component = self._components.get(element.component)
        return Proportioned(element, component.size) if component else Measured(element)

    def _sizeless(self, resolved: Resolved, element: e.Boxed) -> Measured:
        return Measured(element)

    def _square(self, resolved: Resolved, element: e.Boxed) -> Measured:
        return Proportioned(element, _SQUARE)

    def _line(self, resolved: Resolved, element: e.Line | e.Polygon) -> Measured:
        across = max((x.millimetres for x, _ in element.points), default=0.0)
        down = max((y.millimetres for _, y in element.points), default=0.0)
        return Measured(element, (max(across, 0.0), max(down, 0.0)))

    def _polygon(self, resolved: Resolved, element: e.Polygon) -> Measured:
        return self._line(resolved, element) if element.points else self._square(resolved, element)

    def _path(self, resolved: Resolved, element: e.Path) -> Measured:
        return Proportioned(element, element.view) if any(element.view) else Measured(element)


# How each element that has a box is measured. What holds others depends on the scope; the rest is shared by items.
_HOLDERS: dict[type[e.Element], Callable[[Measurer, Resolved, Any, Scope], Measured | None]] = {
    e.Stack: Measurer._inner_stack,
    e.Group: Measurer._container,
    e.Use: Measurer._container,
}
_CHILDLESS: dict[type[e.Element], Callable[[Measurer, Resolved, Any], Measured | None]] = {
    e.Text: Measurer._text,
    e.Table: Measurer._table,
    e.Image: Measurer._image,
    e.Qr: Measurer._qr,
    e.Piece: Measurer._piece,
    e.Rect: Measurer._sizeless,
    e.Ellipse: Measurer._square,
    e.Line: Measurer._line,
    e.Polygon: Measurer._polygon,
    e.Path: Measurer._path,
    # One that has cells of its own.
    e.Repeat: Measurer._sizeless,
}


def _stand_in(resolved: Resolved) -> Measured:
    """For an element that has a fault, so that a draft has room for its placeholder. It takes what is spare."""
    given = {key: getattr(resolved.element, key) for key in ("width", "height", "grow")}
    known = {key: value for key, value in given.items() if not isinstance(value, Dynamic)}
    element = e.Boxed(type=resolved.element.type, **known)
    if isinstance(resolved.element, e.Text | e.Image | e.Piece) and not (element.width or element.height):
        element = element.with_values({"grow": element.grow or 1.0})
    return Measured(element)


def _holds_room(stack: MeasuredStack, resolved: Resolved) -> bool:
    """An empty stack does if it is a spacer, grows, or is a panel of a fixed size."""
    element = stack.element
    if element.grow or not resolved.node.children or any(map(_draws, stack.children)):
        return True
    return bool(resolved.node.background and (element.width or element.height))


def _draws(child: Child) -> bool:
    if child.passes is not None:
        return any(map(_draws, child.passes))
    return child.resolved.is_shown or child.resolved.fault is not None


def _reach(children: list[Child]) -> Size:
    """How far the children with a box of their own reach, counting only lengths that aren't shares."""
    width = height = 0.0
    for child in children:
        element = child.resolved.element
        if child.resolved.is_shown and isinstance(element, e.Boxed) and (box := element.box):
            width = max(width, box.x.millimetres + box.width.millimetres)
            height = max(height, box.y.millimetres + box.height.millimetres)
    return width, height
