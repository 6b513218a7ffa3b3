"""The tint that an icon has, which would take the colours out of a picture that is put in its place."""

import re
from collections.abc import Iterator

from printgen.draw.art.tones import only_color
from printgen.spec import elements as e
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.frames import is_icon
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot

_SPARING = re.compile(r"'none' if \((?P<src>.*)\) in \[(?P<spared>.*)\] else (?P<tint>.*)")
_QUOTED = re.compile(r"'([^'\\]*)'")


def spare_from_tints(draft: Draft, scene: Scene, at: Address) -> None:
    """The draft has a new value at `at`. If that brings in a picture of several colours, it keeps them."""
    if not (scene.drawn and (at[-1] == "src" or at[2] == "data")):
        return
    before = dict(_images(scene))
    tinted = {spot.address for spot in before.values() if "color" in draft.mapping(spot.address)}
    for address in tinted:
        _follow_src(draft, address)
    if not tinted or not (after := scene.after(scene.proof.changed(draft))).drawn:
        return
    spoiled: dict[Address, set[str]] = {}
    for place, spot in _images(after):
        if spot.address in tinted and place in before and _loses_colors(before[place], spot):
            spoiled.setdefault(spot.address, set()).add(spot.placed.element.src)
    for address, paths in spoiled.items():
        others = (spot for spot in after.everywhere(address) if spot.placed.element.src not in paths)
        _spare(draft, address, paths, are_others_icons=all(map(is_icon, others)))


def _images(scene: Scene) -> Iterator[tuple[tuple[int, str], Spot]]:
    for item, spots in [(scene.item, scene.spots_on(scene.item)), *scene.survey]:
        images = (spot for spot in spots if spot.is_drawn and isinstance(spot.placed.element, e.Image))
        yield from (((item.number, spot.trail), spot) for spot in images)


def _loses_colors(old: Spot, new: Spot) -> bool:
    """A tint that another picture had too is meant for pictures."""
    then, now = old.placed.element, new.placed.element
    if not (now.color and new.placed.content) or now.src == then.src or is_icon(new):
        return False
    return (is_icon(old) or not then.color) and only_color(new.placed.content.art) is None


def _spare(draft: Draft, address: Address, paths: set[str], are_others_icons: bool) -> None:
    src, tint = (str(draft.get((*address, key))) for key in ("src", "color"))
    # Icons are black without a tint too.
    if (tint == "black" and are_others_icons) or "{{" not in src:
        draft.remove((*address, "color"))
        return
    listed, usual = [expressions.quote(path) for path in sorted(paths)], expressions.as_expression(tint)
    if sparing := _SPARING.fullmatch(expressions.sole(tint) or ""):
        listed, usual = [sparing["spared"], *listed], sparing["tint"]
    condition = f"({_shown_by(src)}) in [{', '.join(listed)}]"
    draft.set((*address, "color"), expressions.braced(f"'none' if {condition} else {usual}"))


def _follow_src(draft: Draft, address: Address) -> None:
    """Exceptions go once the element takes its picture from elsewhere."""
    src, tint = (str(draft.get((*address, key))) for key in ("src", "color"))
    sparing = _SPARING.fullmatch(expressions.sole(tint) or "")
    if sparing and sparing["src"] != _shown_by(src):
        plain = _QUOTED.fullmatch(sparing["tint"])
        draft.set((*address, "color"), plain[1] if plain else expressions.braced(sparing["tint"]))


def _shown_by(src: str) -> str:
    return expressions.sole(src) or expressions.as_expression(src)
