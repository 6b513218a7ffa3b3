"""What an edit promises. Each is checked on the game as it would be drawn, before anything is saved."""

import math
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from printgen.base.geometry import Box, Point
from printgen.base.problems import Problem, counted
from printgen.draw.faces.marks import Face
from printgen.draw.layout.tree import walk
from printgen.draw.text.outlines import ink_bounds
from printgen.kinds import Piece, kind_of
from printgen.spec import elements as e
from printgen.web.studio import pixels
from printgen.web.studio.editing.draft import Address
from printgen.web.studio.extent import extent_of
from printgen.web.studio.proof import Drawing, Extent
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import Spot, all_spots

# An edge that is rounded another way may tip a few pixels.
_STRAY_PIXELS = 6
_NEAR_MILLIMETRES = 0.3
# Of what could be seen of an element before it was moved.
_LEAST_SHARE = 0.3
# The pieces that a message opens with, as in "cards 'Ash', 'Moss' and 3 more: ".
_PIECE = r"[^\s:,']+(?: item \d+)?(?: '.*?')?"
_PIECES = re.compile(rf"({_PIECE}(?:, (?:{_PIECE}|item \d+(?: '.*?')?|'.*?'))*)(?: and ([\d,]+) more)?: ")
# An apostrophe, as in "can't", neither opens a quotation nor closes one.
_PARTICULARS = re.compile(r"(?<!\w)'.*?'(?!\w)|[\d.,]+")
# These come and go with the number of pieces that have the error.
_ASIDES = re.compile(r" \(in the (?:element at .*:\d+(?::\d+)?|first; the others are alike)\)$")

Pieces = dict[tuple[str, int, int, int], Piece]


@dataclass
class Trial:
    before: Scene
    after: Scene
    are_layouts_only: bool

    @cached_property
    def extent(self) -> Extent:
        focus = self.after.focus
        in_hand = focus.component, focus.item
        return extent_of(self.before.proof, self.after.proof, focus.game, in_hand, self.are_layouts_only)

    def drawing(self, scene: Scene) -> Drawing:
        return scene.proof.drawing(scene.focus.game, self.extent)

    def pieces(self, scene: Scene) -> Pieces:
        """Each under a key that is the same before and after."""
        pieces = self.drawing(scene).pieces
        return {(piece.component.name, piece.item.number, piece.copy, piece.card): piece for piece in pieces}


# Gives what is wrong, in words for the user, or nothing.
Promise = Callable[[Trial], str]


def new_errors(trial: Trial) -> list[Problem]:
    """Lines and lengths shift with every edit, so an error is new if more pieces have one of its kind."""
    errors = _errors(trial.drawing(trial.after).problems)
    return added_errors(_errors(trial.drawing(trial.before).problems), errors, trial.after.focus.game) if errors else []


def added_errors(before: Collection[Problem], after: Collection[Problem], game_id: str) -> list[Problem]:
    more = _census(after, game_id) - _census(before, game_id)
    known = {problem.message for problem in before}
    added = [problem for problem in _errors(after) if _kind(problem, game_id)[0] in more]
    return sorted(added, key=lambda problem: problem.message in known)


def one_of_each_kind(errors: Iterable[Problem], game_id: str) -> list[Problem]:
    firsts: dict[str, Problem] = {}
    for error in errors:
        firsts.setdefault(_kind(error, game_id)[0], error)
    return list(firsts.values())


def _errors(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def _census(problems: Iterable[Problem], game_id: str) -> Counter[str]:
    census: Counter[str] = Counter()
    for problem in _errors(problems):
        kind, pieces = _kind(problem, game_id)
        census[kind] += pieces
    return census


def _kind(problem: Problem, game_id: str) -> tuple[str, int]:
    """What is wrong, without its names and numbers, and with how many pieces."""
    message, pieces = _ASIDES.sub("", problem.message.removeprefix(f"{game_id}: ")), 1
    if found := _PIECES.match(message):
        message = message[found.end() :]
        pieces = _PARTICULARS.sub(lambda part: part[0] if part[0] == "," else "", found[1]).count(",") + 1
        pieces += int((found[2] or "0").replace(",", ""))
    return _PARTICULARS.sub("", message), pieces


def same_look(trial: Trial) -> str:
    """Every item looks as it did."""
    return _look_changes(trial, lambda piece: False)


def others_same(component: str, numbers: Collection[int]) -> Promise:
    """Only those items may look different, and whatever shows a picture of a piece."""

    def may_change(piece: Piece) -> bool:
        items = kind_of(piece.component).items_on(piece)
        is_named = piece.component.name == component and any(item.number in numbers for item in items)
        return is_named or _shows_a_piece(piece)

    return lambda trial: _look_changes(trial, may_change)


def other_components_same(names: Collection[str]) -> Promise:
    """Only those components may look different, and whatever shows a picture of a piece."""
    return lambda trial: _look_changes(trial, lambda piece: piece.component.name in names or _shows_a_piece(piece))


def _shows_a_piece(piece: Piece) -> bool:
    nodes = (placed for tree in piece.trees.values() for placed in walk(tree.children))
    return any(isinstance(placed.element, e.Piece) for placed in nodes)


def _look_changes(trial: Trial, may_change: Callable[[Piece], bool]) -> str:
    return look_changes(trial, trial.pieces(trial.before), trial.pieces(trial.after), may_change)


def look_changes(
    trial: Trial, before: Pieces, after: Pieces, may_change: Callable[[Piece], bool] = lambda piece: False
) -> str:
    if before.keys() != after.keys():
        return f"it would make {counted(len(after), 'piece')} where there are {len(before):,}"
    # Before twins are taken as one, since only one of them may be meant to change.
    kept = ((old, after[key]) for key, old in before.items() if not may_change(old))
    pairs = {(old.fingerprint, new.fingerprint): (old, new) for old, new in kept}
    for old, new in pairs.values():
        if not _look_alike(trial, old, new):
            others = sum(one.fingerprint != other.fingerprint for one, other in pairs.values()) - 1
            more = f", and of up to {others:,} more" if others else ""
            return f"it would change the look of {old.component.describe(old.item)}{more}"
    return ""


def _look_alike(trial: Trial, old: Piece, new: Piece) -> bool:
    if not (old.back and new.back):
        return old.back is new.back and _faces_alike(trial, old.front, new.front)
    return _faces_alike(trial, old.front, new.front) and _faces_alike(trial, old.back, new.back)


def _faces_alike(trial: Trial, old: Face, new: Face) -> bool:
    """Each is painted from its own files, since the edit may replace a picture that both show."""
    if old.fingerprint == new.fingerprint:
        return True
    # The pictures that are compared have one length, whatever the faces' sizes.
    if math.dist(old.size, new.size) > _NEAR_MILLIMETRES:
        return False
    with trial.before.proof.reading():
        (before,) = pixels.pictures_of([old])
    with trial.after.proof.reading():
        (after,) = pixels.pictures_of([new])
    return pixels.pixels_apart(before, after) <= _STRAY_PIXELS


def pixels_shown(scene: Scene, address: Address) -> int:
    """How much of the face in hand would look different without the element."""
    nodes = {spot.placed for spot in scene.in_hand(address)}
    if scene.drawn is None or not nodes:
        return 0
    is_figure = all(isinstance(placed.element, e.Image) and placed.element.color for placed in nodes)
    least = pixels.PLAIN_DIFFERENCE if is_figure else pixels.LEAST_DIFFERENCE
    bare = scene.proof.paint(scene.game, pixels.without(scene.drawn.tree, nodes))
    with scene.proof.reading():
        return pixels.differing_pixels(scene.drawn.face, bare, least)


def _pixels_covered(scene: Scene, address: Address) -> float:
    area = sum(spot.bounds.width * spot.bounds.height for spot in scene.in_hand(address))
    return area * pixels.per_millimetre(scene.drawn.face) ** 2 if scene.drawn else 0


def stays_visible(old: Address, new: Address | None = None, share: float = 0.0) -> Promise:
    """If the element could be seen, it still can, and more than that share of it."""

    def check(trial: Trial) -> str:
        shown = pixels_shown(trial.after, new or old)
        # Painting it as it was is needless where more shows now than that share of its whole box.
        if shown > max(share * _pixels_covered(trial.before, old), _STRAY_PIXELS):
            return ""
        was_shown = pixels_shown(trial.before, old)
        if was_shown <= _STRAY_PIXELS or shown > max(share * was_shown, _STRAY_PIXELS):
            return ""
        return "it would be hidden, or could hardly be seen"

    return check


def is_visible(address: Address) -> Promise:
    return lambda trial: "" if pixels_shown(trial.after, address) else "it couldn't be seen there"


def arrival(scene: Scene, spot: Spot, address: Address, by: Point) -> list[Promise]:
    """The spot's element, which will be at that address, has moved that far on the face and can still be seen."""
    if spot not in scene.in_hand(spot.address) or not spot.placed.is_shown:
        return []
    corner = spot.bounds.x + by[0], spot.bounds.y + by[1]
    return [_lies_at(address, corner), stays_visible(spot.address, address, _LEAST_SHARE)]


def _lies_at(address: Address, corner: Point) -> Promise:
    """The top left of the element is there, on the face in hand."""

    def check(trial: Trial) -> str:
        corners = [(spot.bounds.x, spot.bounds.y) for spot in trial.after.in_hand(address)]
        is_there = any(max(abs(x - corner[0]), abs(y - corner[1])) < _NEAR_MILLIMETRES for x, y in corners)
        return "" if is_there else "it would end up somewhere else, as its place is worked out from others"

    return check


def no_text_slides_under(old: Address, new: Address) -> Promise:
    """On every item, the element lies on no more texts than were in that place before it left its stack.

    A build reports only letters that are plainly lost, since an overlap may be meant. This one wasn't.
    """

    def check(trial: Trial) -> str:
        for before, after in zip(_faces(trial.before), _faces(trial.after), strict=False):
            marks = inks(spot for spot in after if _is_part_of(new, spot) and not spot.children)
            if _texts_touching(marks, after, new) > _texts_touching(marks, before, old):
                return "its stack would close the gap, and push a text under it"
        return ""

    return check


def no_picture_slides_under(old: Address, new: Address) -> Promise:
    """On every item, the element lies on no more pictures than were in that place before it left its stack."""

    def touching(marks: Collection[Box], face: Iterable[Spot], but_for: Address) -> int:
        others = (spot for spot in face if isinstance(spot.placed.element, e.Image) and not _is_part_of(but_for, spot))
        return sum(any(map(ink.overlaps, marks)) for ink in inks(others))

    def check(trial: Trial) -> str:
        for before, after in zip(_faces(trial.before), _faces(trial.after), strict=False):
            marks = inks(spot for spot in after if spot.address == new)
            if touching(marks, after, new) > touching(marks, before, old):
                return "its stack would close the gap, and push a picture under it"
        return ""

    return check


def clear_of_words(address: Address) -> Promise:
    """On every item, the element touches no text."""

    def check(trial: Trial) -> str:
        for face in _faces(trial.after):
            marks = inks(spot for spot in face if spot.address == address)
            if _texts_touching(marks, face, address):
                return "it would lie on a text"
        return ""

    return check


def _faces(scene: Scene) -> Iterator[list[Spot]]:
    yield list(all_spots(scene.spots))
    yield from (spots for _, spots in scene.survey)


def _is_part_of(address: Address, spot: Spot) -> bool:
    return any(each.address == address for each in (spot, *spot.above))


def _texts_touching(marks: Collection[Box], face: Iterable[Spot], but_for: Address) -> int:
    texts = (spot for spot in face if isinstance(spot.placed.element, e.Text) and not _is_part_of(but_for, spot))
    return sum(any(map(ink.overlaps, marks)) for ink in inks(texts))


def inks(spots: Iterable[Spot]) -> list[Box]:
    """On the face, of those that leave any. A text's box is often far larger than its words, and it may have none."""
    found = []
    for spot in spots:
        if not spot.placed.is_shown:
            continue
        if not isinstance(spot.placed.element, e.Text):
            found.append(spot.bounds)
        elif spot.placed.content and (words := ink_bounds(spot.placed.content)):
            found.append(spot.placed.frame.to_face.box(words))
    return found
