"""Every physical piece of a game, with its faces."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from printgen.faces.artist import Artist
from printgen.faces.frame import Trim
from printgen.faces.ink import shape_colors
from printgen.faces.nets import box_net, box_panel_trims, standee_net
from printgen.faces.primitives import Face
from printgen.problems import Fault, Problem, counted
from printgen.spec import Component, Item
from printgen.spec.colors import read_color
from printgen.spec.schema import BoxSpec

Report = Callable[[int, int], None]


@dataclass(frozen=True, eq=False)
class Piece:
    """A standee's or box's `front` is its whole net, and `panels` holds the faces in it."""

    component: Component
    item: Item
    copy: int
    front: Face
    back: Face | None = None
    panels: Mapping[str, Face] = field(default_factory=dict)

    @property
    def look(self) -> str:
        return self.front.look + (self.back.look if self.back else "")


def draw_pieces(artist: Artist, components: list[Component], report: Report) -> tuple[list[Piece], list[Problem]]:
    """Faults in single elements are left in `artist.findings`."""
    pieces: list[Piece] = []
    problems = _check_fonts(artist)
    total = sum(component.count for component in components)
    for component in components if not problems else ():
        problems += _check_count(component)
        try:
            for item in component.items:
                pieces += _copies(artist, component, item)
                report(len(pieces), total)
        except Fault as fault:
            problems.append(fault.at(component.location, component.describe(item)))
    return pieces, problems


def _check_fonts(artist: Artist) -> list[Problem]:
    problems = []
    for name, family in artist.game.fonts.items():
        for style, file in family.styles.items():
            try:
                if file.location:
                    artist.assets.setter.fonts.typeface(name, *style)
            except Fault as fault:
                problems.append(fault.at(file.location))
    return problems


def _check_count(component: Component) -> list[Problem]:
    expected, found = component.spec.expect, f"{component.name} has {counted(component.count, 'piece')}"
    if expected is not None and expected != component.count:
        hint = "check the counts, or change `expect`"
        return [Problem.warning(component.source.at("expect"), f"{found}, but `expect` says {expected}", hint)]
    if not component.count and expected is None:
        return [Problem.warning(component.location, found, "check its items and their counts, or set expect: 0")]
    return []


def _copies(artist: Artist, component: Component, item: Item) -> list[Piece]:
    copies = range(1, item.count + 1)
    if "copy" in artist.game.names:
        return [_draw(artist, component, item, copy) for copy in copies]
    first = _draw(artist, component, item, 1)
    return [
        first,
        *(Piece(component, item, copy, first.front, first.back, first.panels) for copy in copies[1:]),
    ]


def _draw(artist: Artist, component: Component, item: Item, copy: int) -> Piece:
    def side(name: str, trim: Trim) -> Face:
        return artist.side(component, item, name, trim, copy)

    if isinstance(component.spec, BoxSpec):
        trims = box_panel_trims(component.size, component.depth)
        panels = {name: side(name, trim) for name, trim in trims.items() if name in component.sides}
        try:
            color, _ = shape_colors(read_color(component.spec.color, artist.game.colors), None, artist.ink, False)
        except Fault as fault:
            raise fault.placed(component.source.at("color")) from None
        return Piece(component, item, copy, box_net(panels, component.size, component.depth, color), None, panels)
    trim = Trim(component.size, component.shape)
    front = side("front", trim)
    back = side("back", trim) if "back" in component.sides else None
    if component.kind == "standee":
        panels = {
            "front": front,
            "back": back or front,
            "base": side("base", Trim((trim.size[0], component.depth))),
        }
        return Piece(component, item, copy, standee_net(**panels), None, panels)
    return Piece(component, item, copy, front, back)
