"""Where on a face an item's own picture belongs."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import dropwhile
from typing import Any, NamedTuple

from printgen.base.geometry import Box, Point
from printgen.spec import Item
from printgen.spec import elements as e
from printgen.spec.icon_sets import ICON_PREFIX
from printgen.web.studio.editing.draft import Address, neighbour
from printgen.web.studio.intents import expressions
from printgen.web.studio.intents.awaiting import has_list
from printgen.web.studio.intents.sizing import moved_onto, share_for_one
from printgen.web.studio.promises import inks
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot, all_spots

# As shares of the face. A smaller picture is a symbol, and a larger rectangle is the ground.
_LEAST_ART, _LARGEST_FRAME = 0.06, 0.7
# In hundredths of the face's height.
_MARGIN, _LOWEST_BAND, _LETTERS_ROOM = 8, 15, 3
# In millimetres.
_NEAR_MISS = 5
_PICTURE_COLUMN = re.compile(r"(?:^|_)(?:art|artwork|picture|image|img|illustration|photo|portrait|file)(?:_|$)")
_PLACEHOLDER = re.compile(r"(?:^|_)placeholder(?:_\d+)?$")
_OWN_OR_USUAL = re.compile(r"(?:item\.get\('(\w+)'\)|(\w+)) or ")
_LISTED_OR_WHOLE = re.compile(r"data\.\w+\.get\((\w+), \1\)")
_LIST_OF_FILES = re.compile(r"\{\{ data\.(\w+)\.get\((\w+), \2\) \}\}")


class Naming(NamedTuple):
    """How an element makes a file's name of one column, as art/{{ land }}.svg does."""

    column: str
    before: str = ""
    after: str = ""

    @classmethod
    def of(cls, spot: Spot) -> "Naming | None":
        parts = expressions.pieces(str(spot.placed.written.get("src", "")))
        if len(parts) != 3:
            return None
        if own := _OWN_OR_USUAL.match(parts[1]) or _LISTED_OR_WHOLE.fullmatch(parts[1]):
            return cls(own[1] or own[2]) if not (parts[0] or parts[2]) else None
        return cls(parts[1], parts[0], parts[2]) if parts[1].isidentifier() else None

    @property
    def is_whole(self) -> bool:
        return not (self.before or self.after)

    def is_only(self, column: str) -> bool:
        """Whether it reads that column, and the column seems to be there for nothing else."""
        return self.column == column and (self.is_whole or sounds_like_pictures(column))

    def cell_for(self, path: str) -> str | None:
        """None if no cell can name that file."""
        if path.startswith(self.before) and path.endswith(self.after):
            return path[len(self.before) : len(path) - len(self.after)]
        return None


def list_of_files(spot: Spot) -> str:
    """The entry of `data` in which the element looks up the file that a cell means, if any."""
    found = _LIST_OF_FILES.fullmatch(str(spot.placed.written.get("src", "")))
    return found[1] if found else ""


def sounds_like_pictures(column: str) -> bool:
    return bool(_PICTURE_COLUMN.search(column))


def art_spot(scene: Scene, item: Item, at: Address | None, point: Point | None, column: str) -> Spot | None:
    """The picture that is selected, or else the largest that differs by item among those pointed at."""
    spots = scene.spots_on(item)
    # One that isn't drawn for this item may only be waiting for a picture.
    hidden = {spot.trail for spot in spots if not spot.is_drawn}
    spots += (spot for spot in _on_any_item(scene) if _may_wait(spot, hidden))
    pictures = [spot for spot in spots if isinstance(spot.placed.element, e.Image) and spot.is_drawn]
    if at and (selected := scene.find(at)) and isinstance(selected.placed.element, e.Image):
        return selected
    own = [spot for spot in pictures if "src" in spot.placed.source.pending and spot.placed.columns]
    own = [spot for spot in own if not any(isinstance(holder.placed.element, e.Repeat) for holder in spot.above)]
    if named := [spot for spot in own if (naming := Naming.of(spot)) and naming.is_only(column)]:
        return named[0]
    large = [spot for spot in own if _share(spot) >= _LEAST_ART and not is_icon(spot)]
    large = [spot for spot in large if not _is_trim(scene, spot)]
    under = [spot for spot in large if point and _covers(spot, point)]
    return max(under or large, key=lambda spot: _claim(spot, hidden), default=None)


def _claim(image: Spot, hidden: Set[str]) -> tuple[bool, bool, float]:
    """One that was added to stand in for another has the same size, and names its files whole."""
    is_there = not any(each.trail in hidden for each in (image, *image.above))
    return _names_whole(image), is_there, round(_share(image), 1)


def _is_trim(scene: Scene, image: Spot) -> bool:
    """One that goes by a column's value is a frame if it fills the face, and a badge if the art has another place."""
    is_by_value = str(image.placed.written.get("src", "")).startswith("{{ data.pictures_by_")
    return is_by_value and (_share(image) > _LARGEST_FRAME or bool(placeholder_on(scene)))


def is_icon(image: Spot) -> bool:
    return str(image.placed.element.src).startswith(ICON_PREFIX)


def emblem_on(scene: Scene, point: Point | None) -> Spot | None:
    """The figure that every item has: that under the point, or else a back's lone icon, which only stands in."""
    if placeholder_on(scene) or empty_frame(scene, point):
        return None
    figures = list(filter(_is_figure, all_spots(scene.spots)))
    common = [spot for spot in figures if not spot.placed.columns]
    under = [spot for spot in common if point and _covers(spot, point)]
    lone = [spot for spot in common if is_icon(spot) and len(figures) == 1 and scene.focus.side == "back"]
    return next(reversed(under or lone), None)


def empty_frame(scene: Scene, point: Point | None) -> Spot | None:
    """The wordless rectangle that a new picture should fill: that under the point, or else the largest.

    A point in an empty place means that place, unless a frame is close by or has an icon that stands in for art.
    """
    frames = [spot for spot in _frames(scene) if not _is_the_fronts(scene, spot.address)]
    under = [spot for spot in frames if point and _covers(spot, point)]
    if point and not any(_is_words(spot) and _covers(spot, point) for spot in all_spots(scene.spots)):
        frames = [spot for spot in frames if stand_ins(spot) or _covers(spot, point, _NEAR_MISS)]
    return under[-1] if under else max(frames, key=_share, default=None)


def stand_ins(frame: Spot) -> list[Spot]:
    """The icons that lie in an empty frame, behind the same stack."""
    neighbours = frame.parent.children if frame.parent else []
    behind = [spot for spot in neighbours if spot.is_drawn and spot.address[:-1] == frame.address[:-1]]
    icons = [spot for spot in behind if str(spot.placed.written.get("src", "")).startswith(ICON_PREFIX)]
    return [spot for spot in icons if frame.bounds.contains(spot.bounds)]


def placeholder_on(scene: Scene) -> Spot | None:
    """The element with which a first design stands in for art, however little room the item's text leaves it."""
    drawn = (spot for spot in all_spots(scene.spots) if spot.is_drawn)
    return next((spot for spot in drawn if is_placeholder(spot.placed.written)), None)


def is_placeholder(written: Mapping[str, Any]) -> bool:
    return bool(_PLACEHOLDER.search(str(written.get("layout"))))


def under_words(scene: Scene) -> Address:
    """The place in the layout that is under all its words, and over what comes before them."""
    worded = _first_worded(scene.spots)
    # A part that brings its own background would hide whatever came before it.
    while worded and isinstance(worded.placed.element, e.Use | e.Group) and _has_background(worded):
        worded = _first_worded(worded.children)
    return worded.address if worded else scene.draft().end_of(scene.layout)


def places_for_whole(scene: Scene, has_window: bool) -> list[Address]:
    """For a picture as large as the face. A frame lies over the art, and any other just over the backgrounds."""
    fills = [spot for spot in scene.spots if isinstance(spot.placed.element, e.Fill)]
    ground = neighbour(fills[-1].address, 1) if fills else (*scene.layout, 0)
    places = [under_words(scene), scene.draft().end_of(scene.layout)] if has_window else [ground, under_words(scene)]
    return [address for address in places if not _is_the_fronts(scene, address)]


def _first_worded(spots: Sequence[Spot]) -> Spot | None:
    return next((spot for spot in spots if any(map(_is_words, all_spots([spot])))), None)


def _has_background(holder: Spot) -> bool:
    return any(spot.placed.is_shown and isinstance(spot.placed.element, e.Fill) for spot in all_spots([holder]))


def place_without_frame(scene: Scene, point: Point | None) -> tuple[Address, list[str]]:
    """Where a new picture goes in the layout, and its box. It goes under the words, unless it would be hidden there.

    The box is clear of the words if it can be, and then of the pictures that any item has. It may lie under a symbol.
    """
    share = share_for_one(scene.drawn.face.size if scene.drawn else scene.component.size)
    (middle,) = _in_hundredths(scene, [Box(*point, 0, 0)]) if point else [Box(50, 40, 0, 0)]
    room = Box(50, 50, 0, 0).centered((100 - 20 * share, 100 - 10 * share))
    wanted = Box(*map(round, moved_onto(room, middle.centered((80 * share, 40 * share)))))
    box = wanted
    spots = _on_any_item(scene)
    texts = list(filter(_is_words, spots))
    # An empty panel elsewhere is kept for words.
    panels = [spot for spot in _frames(scene) if point and not _covers(spot, point)]
    words = _in_hundredths(scene, (spot.bounds for spot in (*texts, *panels)))
    is_on_symbol = any(map(box.overlaps, _in_hundredths(scene, inks(filter(is_symbol, spots)))))
    if is_on_symbol or any(map(box.overlaps, words)):
        pictures = _in_hundredths(scene, (spot.bounds for spot in spots if _is_figure(spot)))
        # A text's box may take the whole face, and its letters little of that.
        letters = [each.grown(_LETTERS_ROOM) for each in _in_hundredths(scene, inks(texts))]
        choices = ([*words, *pictures], [*letters, *pictures], words, letters)
        bands = next(filter(None, (list(_clear_bands(taken)) for taken in choices)), ())
        box = min(bands, key=lambda band: abs(band.center[1] - box.center[1]), default=box)
        if share < 1:
            # On a large piece it keeps its size, and its place across.
            box = moved_onto(
                room._replace(y=box.y, height=box.height), wanted._replace(height=min(wanted.height, box.height))
            )
    address = under_words(scene)
    covers = _in_hundredths(scene, (spot.bounds for spot in _drawn_from(scene, address) if _is_solid(spot)))
    if any(each.contains(Box(*box.center, 0, 0)) for each in covers) or _is_the_fronts(scene, address):
        address = scene.draft().end_of(scene.layout)
    return address, [f"{round(length)}%" for length in box]


def bounds_of_art(scene: Scene) -> set[Box]:
    """On any item. Neither a symbol nor the ground counts."""
    figures = filter(_is_figure, _on_any_item(scene))
    return {spot.bounds for spot in figures if _share(spot) >= _LEAST_ART and not is_icon(spot)}


def _is_the_fronts(scene: Scene, address: Address) -> bool:
    """Whether the back in hand only borrows the layout that the address is in."""
    front = scene.after(scene.proof, side="front").spots if scene.focus.side == "back" else []
    return any(spot.address[:4] == address[:4] for spot in all_spots(front))


def _drawn_from(scene: Scene, address: Address) -> Iterator[Spot]:
    """The element at that address, and all that come after it."""
    return dropwhile(lambda spot: spot.address != address, all_spots(scene.spots))


def _is_solid(spot: Spot) -> bool:
    """Whether it may hide all that lies within its bounds."""
    element = spot.placed.element
    is_filled = getattr(element, "fill", None) is not None
    return spot.placed.is_shown and not is_symbol(spot) and (is_filled or isinstance(element, e.Fill | e.Image))


def is_symbol(spot: Spot) -> bool:
    return _is_figure(spot) and (is_icon(spot) or _share(spot) < _LEAST_ART)


def _on_any_item(scene: Scene) -> list[Spot]:
    return [*all_spots(scene.spots), *(spot for _, others in scene.survey for spot in others)]


def _in_hundredths(scene: Scene, boxes: Iterable[Box]) -> list[Box]:
    """Of the face."""
    width, height = (length / 100 for length in (scene.drawn.face.size if scene.drawn else scene.component.size))
    return [Box(box.x / width, box.y / height, box.width / width, box.height / height) for box in boxes]


def _clear_bands(taken: Sequence[Box]) -> Iterator[Box]:
    """Boxes between those that are taken. A low one is narrow too, so that it stays inside a round piece."""
    top = _MARGIN
    for each in [*sorted(taken, key=lambda box: box.y), Box(0, 100 - _MARGIN, 0, 0)]:
        # In whole hundredths, as it will be written.
        room = math.floor(each.y) - top
        height = min(room, 40)
        if height >= _LOWEST_BAND:
            yield Box(50 - height, top + (room - height) // 2, 2 * height, height)
        top = max(top, math.ceil(each.bottom))


def _is_words(spot: Spot) -> bool:
    return spot.placed.is_shown and isinstance(spot.placed.element, e.Text)


def _is_figure(spot: Spot) -> bool:
    return spot.placed.is_shown and isinstance(spot.placed.element, e.Image) and _share(spot) < _LARGEST_FRAME


def _frames(scene: Scene) -> Iterator[Spot]:
    spots = list(all_spots(scene.spots))
    words = [spot for spot in spots if _is_words(spot) and "background" not in spot.address]
    for spot in spots:
        is_plain = spot.placed.is_shown and not spot.flows and not spot.turn
        is_plain = is_plain and not any(_covers(spot, text.bounds.center) for text in words)
        if not (is_plain and isinstance(spot.placed.element, e.Rect) and _share(spot) < _LARGEST_FRAME):
            continue
        if _share(spot) > _LEAST_ART * 2 or ("background" in spot.address and stand_ins(spot)):
            yield spot


def is_waiting(scene: Scene, spot: Spot | None) -> bool:
    """Whether it is drawn only for other items than the one in hand."""
    return spot is not None and not any(each.trail == spot.trail and each.is_drawn for each in all_spots(scene.spots))


def picture_columns(scene: Scene) -> set[str]:
    """Those that are there to name the pictures on the side in hand."""
    namings = map(Naming.of, _on_any_item(scene))
    return {naming.column for naming in namings if naming and naming.is_only(naming.column)}


def _may_wait(spot: Spot, hidden: Set[str]) -> bool:
    """Whether it is among the `hidden` trails for want of a picture, or lies in a frame that is."""
    is_listed = any(each.trail in hidden and has_list(each) for each in (spot, *spot.above))
    if is_listed and spot.placed.written.get("type") == "image" and has_list(spot):
        return True
    naming = Naming.of(spot)
    if naming is None or not naming.is_only(naming.column):
        return False
    conditions = (str(holder.placed.written.get("when")) for holder in spot.above if holder.trail in hidden)
    return spot.trail in hidden or any(naming.column in re.findall(r"\w+", when) for when in conditions)


def _names_whole(spot: Spot) -> bool:
    naming = Naming.of(spot)
    return naming is not None and naming.is_whole


def _share(spot: Spot) -> float:
    width, height = spot.placed.frame.trim.size
    return spot.bounds.width * spot.bounds.height / (width * height)


def _covers(spot: Spot, point: Point, reach: float = 0) -> bool:
    return spot.bounds.grown(reach).contains(Box(*point, 0, 0))
