"""Layouts to placed trees."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial

from printgen.base import limits, paths
from printgen.base.geometry import Box, Size, Transform
from printgen.base.problems import Fault, LimitFault
from printgen.draw.layout.assets import Assets
from printgen.draw.layout.frame import Frame, Trim
from printgen.draw.layout.place.containers import FRAME_KEYS, clip_path, enter, written_frame
from printgen.draw.layout.place.grids import repeat_passes
from printgen.draw.layout.place.image import place_image
from printgen.draw.layout.place.measured import Measured, Wording
from printgen.draw.layout.place.measurer import Measurer
from printgen.draw.layout.place.qr import place_qr
from printgen.draw.layout.place.same_size import SharedShrinks, Shrinks, most_shrunk, shares_sizes
from printgen.draw.layout.place.shapes import SHAPES, place_fill, place_shape
from printgen.draw.layout.place.stack import Child, MeasuredStack, is_starved, too_full
from printgen.draw.layout.place.table import place_table
from printgen.draw.layout.place.text import place_text
from printgen.draw.layout.resolve import Resolved, Resolver
from printgen.draw.layout.scope import Names, Scope, find_item, game_scope, item_scope
from printgen.draw.layout.tree import AnyPlaced, Placed, PlacedCard, PlacedFace, Subject, cost_of
from printgen.draw.layout.workload import Workload
from printgen.spec import Component, Game, Item
from printgen.spec import elements as e
from printgen.spec.budget import STEPS_PER_ELEMENT, budgeted, spend
from printgen.spec.elements.text import PASSAGE
from printgen.spec.layouts import Layout, Node

# For each element that holds no others: what gives a node that has its frame its content and cost.
_CONTENTS: dict[type[e.Element], Callable[[AnyPlaced, Assets], None]] = {
    e.Fill: place_fill,
    e.Text: place_text,
    e.Table: place_table,
    e.Image: place_image,
    e.Qr: place_qr,
    **dict.fromkeys(SHAPES, place_shape),
}
# Past 1, a shrink goes on from `min_size` towards nothing at 2.
_SQUEEZES = (1.05, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9)


class Placer:
    """Its methods raise only a LimitFault. Any other fault stays on its node, which isn't shown."""

    def __init__(
        self, game: Game, assets: Assets, ink: str, workload: Workload | None = None, is_draft: bool = False
    ) -> None:
        self._is_draft = is_draft
        self._workload = workload or Workload()
        self.scope = game_scope(game, ink)
        self._game = game
        self._assets = assets
        self._resolver = Resolver(game, hides_for_low_ink=ink == "low")
        self._known: dict[Hashable, AnyPlaced] = {}
        self._frames: dict[tuple[Node, Frame, bool], tuple[Frame, Transform]] = {}
        self._pictured: dict[tuple[Item, str], PlacedFace] = {}
        self._shares_sizes = shares_sizes(game)
        self._shrinks: dict[tuple[Component, str], Shrinks] = {}
        self._shared = SharedShrinks()
        self._measurer = Measurer(game, assets, self._resolver, self._shared)

    def cards(self, component: Component, item: Item, trims: Mapping[str, Trim], copy: int = 1) -> list[PlacedCard]:
        """Those sides of an item, and of any further cards that a long text takes. Raises if that can't be divided."""
        if "front" in trims and self._may_continue(component):
            from printgen.draw.layout.place.continuation import place_cards

            return place_cards(partial(self.side, component, item, copy=copy), trims, self._assets)
        return [PlacedCard({side: self.side(component, item, side, trim, copy=copy) for side, trim in trims.items()})]

    def _may_continue(self, component: Component) -> bool:
        return PASSAGE in self._game.names and component.spec.continues_text

    def side(
        self, component: Component, item: Item, side: str, trim: Trim, names: Names | None = None, copy: int = 1
    ) -> PlacedFace:
        """`names` stand in for built-in ones."""
        layout = (component.sides[side],) if side in component.sides else ()
        scope = item_scope(self.scope, item, side, copy)
        if names:
            scope = scope._replace(values={**scope.values, **names, **item.values})
        subject = Subject(component, item)
        if not self._shares_sizes:
            return self.face(layout, trim, scope, subject)
        with self._shared.using(self._shared_shrinks(component, side, trim)):
            return self.face(layout, trim, scope, subject)

    def face(self, layout: Layout, trim: Trim, scope: Scope, subject: Subject) -> PlacedFace:
        return self._face_in(Frame(Box(0, 0, *trim.size), trim), layout, scope, subject)

    def figure(self, layout: Layout, size: Size, scale: float, subject: Subject) -> PlacedFace:
        """A drawing that isn't cut out. It is laid out at `size`, and checked as it prints: at `scale` times that."""
        trim = Trim((size[0] * scale, size[1] * scale), is_cut=False)
        frame = Frame(Box(0, 0, *size), trim, Transform.scale(scale, scale))
        return self._face_in(frame, layout, self.scope, subject)

    def _face_in(self, frame: Frame, layout: Layout, scope: Scope, subject: Subject) -> PlacedFace:
        with budgeted("one face", limits.ELEMENTS_PER_FACE):
            return PlacedFace(subject, frame.trim, self._level(layout, frame, scope))

    def pictured(self, choice: e.PieceChoice) -> PlacedFace | None:
        """The face that a `piece` names, or None if its component couldn't be read. Raises if there is no such face."""
        component = self._game.components.get(choice.component)
        if component is None:
            return None
        item = find_item(component, choice.item, choice.where)
        side = choice.side
        if side not in component.sides:
            side = component.spec.stand_in(side)
        if side not in component.sides and side not in component.source:
            raise Fault(f"{component.name} has no {side}", "show its other side")
        if (item, side) in self._pictured:
            spend(cost_of(self._pictured[item, side].children))
        else:
            self._pictured[item, side] = self._first_card_side(component, item, side)
        return self._pictured[item, side]

    def _first_card_side(self, component: Component, item: Item, side: str) -> PlacedFace:
        trim = Trim.of(component, side)
        if self._may_continue(component):
            return self.cards(component, item, {"front": trim, side: trim})[0].trees[side]
        return self.side(component, item, side, trim)

    def _shared_shrinks(self, component: Component, side: str, trim: Trim) -> Shrinks:
        """Found by placing that side of every item by itself, once."""
        if (component, side) not in self._shrinks:
            self._shrinks[component, side] = {}
            with self._workload.ahead():
                trees = (self.side(component, item, side, trim) for item in component.items)
                self._shrinks[component, side] = most_shrunk(trees)
        return self._shrinks[component, side]

    def _level(self, layout: Layout, frame: Frame, scope: Scope) -> tuple[AnyPlaced, ...]:
        """Elements that lie on top of one another in the frame."""
        scope = scope.within(frame.box.size)
        resolve = self._resolver.resolve
        with self._resolver.entering(layout):
            return tuple([self._place(resolve(node, scope), frame, scope) for node in layout])

    def _place(self, resolved: Resolved, parent: Frame, scope: Scope, block: Measured | None = None) -> AnyPlaced:
        """Items whose values agree share the node. `block` is what a stack measured, to make the parent's box."""
        if self._shares_sizes and (shrink := self._shared.of(resolved)) > parent.shrink:
            parent = parent._replace(shrink=shrink)
        try:
            key: Hashable = resolved, parent
            if resolved.is_shown and type(resolved.element) in _HOLDERS:
                key = self._resolver.key_of_all(resolved, scope), parent, block is None, self._shared.key
            placed = self._known.get(key)
            if placed is None:
                placed = self._known[key] = self._node(resolved, parent, scope, block)
            elif placed.cost:
                spend(placed.cost)
            return placed
        except LimitFault as fault:
            raise fault.placed(resolved.location) from None

    def _node(self, resolved: Resolved, parent: Frame, scope: Scope, block: Measured | None) -> AnyPlaced:
        """A draft shrinks what doesn't fit below its `min_size`, and keeps the fault."""
        placed = self._new_node(resolved, parent, scope, block)
        if not (placed.fault and self._is_draft):
            return placed
        if resolved.is_shown and isinstance(resolved.element, e.Text | e.Table | e.Stack):
            for shrink in _SQUEEZES:
                squeezed = self._new_node(resolved, parent._replace(shrink=shrink), scope, block)
                if not squeezed.fault:
                    squeezed.fault = placed.fault
                    return squeezed
        return placed

    def _new_node(self, resolved: Resolved, parent: Frame, scope: Scope, block: Measured | None) -> AnyPlaced:
        placed: AnyPlaced = Placed(resolved.node, resolved.columns, resolved.element, parent, None)
        placed.phrases = resolved.phrases
        if resolved.is_shown:
            self._show(placed, resolved, scope, block)
        else:
            placed.is_shown, placed.fault = False, resolved.fault
            placed.frame = written_frame(resolved.element, parent)
        self._workload.add_nodes(1 + placed.bulk)
        return placed

    def _show(self, placed: AnyPlaced, resolved: Resolved, scope: Scope, block: Measured | None) -> None:
        """Gives a node its own frame, and all that it draws or holds."""
        parent = placed.frame
        try:
            placed.frame, placed.transform = self._entered(resolved, parent, is_sized=block is not None)
            if add_held := _HOLDERS.get(type(resolved.element)):
                # What it holds spends for itself.
                add_held(self, placed, resolved, scope, block)
                placed.cost += cost_of(placed.children)
            else:
                self._add_content(placed, block)
        except LimitFault:
            raise
        except Fault as fault:
            placed.is_shown, placed.fault = False, fault.with_traceback(None)
            spend(placed.bulk)
        else:
            placed.is_starved = block is not None and is_starved(block, parent)

    def _add_content(self, placed: AnyPlaced, block: Measured | None) -> None:
        if isinstance(block, Wording):
            place_text(placed, self._assets, block.text)
        else:
            _CONTENTS[type(placed.element)](placed, self._assets)
        if placed.cost:
            spend(placed.cost)

    def _entered(self, resolved: Resolved, parent: Frame, is_sized: bool) -> tuple[Frame, Transform]:
        """An element whose content differs from item to item mostly lies in the same place."""
        if not FRAME_KEYS.isdisjoint(resolved.node.pending):
            return enter(resolved.element, parent, is_sized)
        key = resolved.node, parent, is_sized
        entered = self._frames.get(key)
        if entered is None:
            entered = self._frames[key] = enter(resolved.element, parent, is_sized)
        return entered

    def _add_pictured(self, placed: AnyPlaced, resolved: Resolved, scope: Scope, block: Measured | None) -> None:
        placed.content = face = self.pictured(placed.element)
        placed.cost = cost_of(face.children) if face else 0

    def _add_layout(self, placed: AnyPlaced, resolved: Resolved, scope: Scope, block: Measured | None) -> None:
        layout, scope = self._resolver.inside(resolved, scope)
        placed.children = self._level(layout, placed.frame, scope)

    def _add_group(self, placed: AnyPlaced, resolved: Resolved, scope: Scope, block: Measured | None) -> None:
        frame = placed.frame
        layout, scope = self._resolver.inside(resolved, scope)
        placed.clip = clip_path(placed.element, frame)
        if placed.clip:
            placed.cost = len(placed.clip) // STEPS_PER_ELEMENT
            spend(placed.cost)
            frame = frame._replace(window=frame.to_face.box(paths.bounds(placed.clip)))
        placed.children = self._level(layout, frame, scope)

    def _add_passes(self, placed: AnyPlaced, resolved: Resolved, scope: Scope, block: Measured | None) -> None:
        node, frame = resolved.node, placed.frame
        scopes, cells = repeat_passes(node, placed.element, scope, frame.box)
        children: list[AnyPlaced] = []
        for inner, box in zip(scopes, cells.boxes, strict=True):
            children += self._level(node.children, frame.with_box(box), inner)
        if node.overlay:
            children += self._level(node.overlay, frame._replace(cells=cells), scope)
        placed.children = tuple(children)

    def _add_stack(self, placed: AnyPlaced, resolved: Resolved, scope: Scope, block: Measured | None) -> None:
        """One that is too full keeps its children, which then run past its box."""
        frame, source = placed.frame, resolved.node
        if isinstance(block, MeasuredStack) and not source.reads_size:
            stack = block
        else:
            stack = self._measurer.stack(resolved, scope.within(frame.box.size))
        is_height_given = block is None or bool(stack.element.height or stack.element.grow)
        fit = stack.fitted(frame.box, frame.shrink, is_height_given)
        if fit.is_too_full:
            placed.fault = too_full("stack", fit.missing, frame.to_face.magnification)
        if fit.shrink != frame.shrink or frame.cells:
            frame = frame._replace(shrink=fit.shrink, cells=None)
        background = self._level(source.background, frame, scope) if source.background else ()
        with self._resolver.entering(()):
            placed.children = (*background, *self._flow(stack.children, frame, iter(fit.boxes)))

    def _flow(self, children: Sequence[Child], frame: Frame, boxes: Iterator[Box]) -> list[AnyPlaced]:
        """A stack's children, those that take room each in the next of the boxes."""
        placed = []
        for child in children:
            resolved = child.resolved
            if child.passes is not None:
                passes = self._flow(child.passes, _checked(frame, resolved), boxes)
                placed.append(_around(resolved, frame, tuple(passes)))
            elif child.block:
                placed.append(self._place(resolved, frame.with_box(next(boxes)), child.scope, child.block))
            else:
                placed.append(self._place(resolved, frame, child.scope))
        return placed


# For each of the other elements: what gives a node that has its frame all that it holds.
_HOLDERS: dict[type[e.Element], Callable[[Placer, AnyPlaced, Resolved, Scope, Measured | None], None]] = {
    e.Group: Placer._add_group,
    e.Use: Placer._add_layout,
    e.Repeat: Placer._add_passes,
    e.Stack: Placer._add_stack,
    e.Piece: Placer._add_pictured,
}


def _checked(frame: Frame, resolved: Resolved) -> Frame:
    return frame if resolved.element.preflight else frame._replace(preflight=False)


def _around(repeat: Resolved, frame: Frame, passes: tuple[AnyPlaced, ...]) -> AnyPlaced:
    """The node of a repeat whose passes a stack has placed."""
    corners = [corner for placed in passes if placed.is_shown for corner in placed.bounds.corners]
    if corners:
        frame = frame.with_box(frame.to_face.inverse().box(Box.around(corners)))
    return Placed(repeat.node, repeat.columns, repeat.element, frame, None, children=passes, cost=cost_of(passes))
