"""Whether every text and icon that an edit leaves on the pieces can still be made out.

Painting is slow. So only what has a changed look, or meets something that has, is looked at, and of those that
have changed alike, only one.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from printgen.base.problems import quoted
from printgen.draw.layout.tree import PlacedFace, walk
from printgen.draw.text.markup import parse_markup
from printgen.kinds import Piece
from printgen.spec.icon_sets import ICON_PREFIX
from printgen.web.studio.coats import Coat, Coats, lasting_signs
from printgen.web.studio.contrast import Standing, standings
from printgen.web.studio.extent import sample_of
from printgen.web.studio.promises import Trial
from printgen.web.studio.proof import Part
from printgen.web.studio.scene import Scene

# Faces that are painted for colours and pictures of their own, and then for no more than another arrangement.
_MOST_FOR_PAINTS, _MOST_FOR_PLACES = 60, 6
# Contrasts, of 255. White on mid-blue has about 110, and pale grey on white 85. Fainter than the second is a watermark.
_PLAIN, _FAINT = 75, 50
# What keeps this share of its contrast is not much harder to make out.
_LEAST_SHARE = 0.6
# Two letters, which have two parts each.
_MOST_LOST = 4
# Of the parts of an icon that stood out. Another picture in its place may well fill fewer.
_LEAST_OF_ICON, _LEAST_OF_ANOTHER = 0.6, 0.2
_LONGEST_QUOTATION = 40


@dataclass(eq=False)
class Change:
    """A text or an icon whose own look has changed, or that of something which it meets."""

    piece: Piece
    trees: tuple[PlacedFace, PlacedFace]
    old: Coat
    new: Coat
    # What it meets, before and after, each with whether that lies over it.
    met: tuple[list[tuple[Coat, bool]], list[tuple[Coat, bool]]]

    @cached_property
    def paints(self) -> Hashable:
        """Its own colours, and those that come or go around it. If its own are new, so is all that they stand on."""
        was, now = ({(coat.paint, is_over) for coat, is_over in met} for met in self.met)
        same = was & now if self.old.paint == self.new.paint else set()
        return self.new.placed.source, self.old.paint, self.new.paint, frozenset(was - same), frozenset(now - same)

    @property
    def keeps_paints(self) -> bool:
        """Whether only words, sizes and places have changed."""
        was, now = ({(coat.paint, is_over) for coat, is_over in met} for met in self.met)
        return self.old.paint == self.new.paint and was == now

    @cached_property
    def places(self) -> Hashable:
        """Also all else that it meets, and roughly how much of it each takes in."""
        shares = (
            tuple((coat.paint, is_over, round(4 * _share(coat, sign))) for coat, is_over in met)
            for sign, met in zip((self.old, self.new), self.met, strict=True)
        )
        return self.paints, *shares


class Loss(NamedTuple):
    change: Change
    is_on_dark: bool


class Legibility:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial

    @cached_property
    def fault(self) -> str:
        """What is wrong, in words for the user, or nothing."""
        if not self.losses:
            return ""
        change = min((loss.change for loss in self.losses), key=lambda each: not each.new.is_text)
        names = {each.piece.component.describe(each.piece.item) for each in self.spoilt}
        where = change.piece.component.describe(change.piece.item)
        if len(names) > 1:
            where += f" and up to {len(names) - 1:,} more"
        if change.new.is_text:
            return f"it would make {quoted(_as_printed(change.new.says, self.trial.after))} hard to read on {where}"
        icon = PurePosixPath(change.new.says.removeprefix(ICON_PREFIX)).name
        return f"it would make the icon {quoted(icon)} hard to see on {where}"

    @cached_property
    def losses(self) -> list[Loss]:
        """On the faces that were painted."""
        return [loss for changes in _sample(self.changes) for loss in self._lost(changes)]

    @cached_property
    def spoilt(self) -> list[Change]:
        """Those that have changed as a lost one has."""
        lost = {loss.change.paints for loss in self.losses}
        return [change for change in self.changes if change.paints in lost]

    @cached_property
    def changes(self) -> list[Change]:
        """Those of the piece in hand come first."""
        coats, focus, trial = Coats(), self.trial.after.focus, self.trial
        found: list[Change] = []
        with trial.after.proof.reading():
            for old, new in _changed_pieces(trial):
                for side in sorted(new.trees.keys() & old.trees.keys(), key=lambda side: (side != "front", side)):
                    trees = _as_shown(trial.before, old, side), _as_shown(trial.after, new, side)
                    found += _changes_on(new, trees, coats)
        in_hand = focus.component, focus.item
        return sorted(found, key=lambda each: (each.piece.component.name, each.piece.item.number) != in_hand)

    def _lost(self, changes: Sequence[Change]) -> Iterator[Loss]:
        before, after = changes[0].trees
        now = standings(self.trial.after, after, [change.new for change in changes])
        weak = [change for change in changes if min(now[change.new].contrasts, default=_PLAIN) < _PLAIN]
        if not weak:
            return
        was = standings(self.trial.before, before, [change.old for change in changes])
        for change in weak:
            if _is_lost(change, was[change.old], now[change.new]):
                yield Loss(change, now[change.new].is_on_dark)


def pieces_of(trial: Trial, scene: Scene) -> list[Piece]:
    """The first copy of each. A game with an error can't be laid on sheets, but its pieces can still be drawn."""
    pieces = trial.drawing(scene).pieces
    if not pieces and trial.extent is None and scene.found_game:
        items = {name: [item.number for item in sample_of(each)] for name, each in scene.game.components.items()}
        pieces = scene.proof.drawing(scene.focus.game, Part(items, has_books=False)).pieces
    return [piece for piece in pieces if piece.copy == 1]


def _changed_pieces(trial: Trial) -> Iterator[tuple[Piece, Piece]]:
    """An item is known by its values, as rows may have come or gone above it. If those are new, by its number."""
    before, after = pieces_of(trial, trial.before), pieces_of(trial, trial.after)
    looks = {piece.fingerprint for piece in before}
    changed = [piece for piece in after if piece.fingerprint not in looks]
    if not changed:
        return
    by_values = {_values(piece): piece for piece in before}
    by_number = {_number(piece): piece for piece in before}
    lasting = set(map(_values, after))
    for new in changed:
        old = by_number.get(_number(new))
        if old is None or _values(old) in lasting - {_values(new)}:
            old = by_values.get(_values(new))
        elif _values(old) != _values(new):
            old = by_values.get(_values(new), old)
        if old:
            yield old, new


def _as_shown(scene: Scene, piece: Piece, side: str) -> PlacedFace:
    """A build leaves out a text that has a fault, such as being too long, but it is still meant to be there."""
    tree = piece.trees[side]
    if piece.card > 1 or not any(placed.fault for placed in walk(tree.children)):
        return tree
    drawn = scene.after(scene.proof, component=piece.component.name, item=piece.item.number, side=side).drawn
    return drawn.tree if drawn else tree


def _values(piece: Piece) -> Hashable:
    return piece.component.name, piece.card, repr(piece.item.values)


def _number(piece: Piece) -> Hashable:
    return piece.component.name, piece.card, piece.item.number


def _changes_on(piece: Piece, trees: tuple[PlacedFace, PlacedFace], coats: Coats) -> Iterator[Change]:
    before, after = map(coats.on, trees)
    for old, new in lasting_signs(before, after):
        met = _met_by(old, before), _met_by(new, after)
        was, now = ([(coat.look, is_over) for coat, is_over in each] for each in met)
        if was != now or old.look != new.look:
            yield Change(piece, trees, old, new, met)


def _met_by(sign: Coat, coats: Sequence[Coat]) -> list[tuple[Coat, bool]]:
    bounds, place = sign.bounds, coats.index(sign)
    return [
        (coat, index > place) for index, coat in enumerate(coats) if index != place and coat.bounds.overlaps(bounds)
    ]


def _share(coat: Coat, sign: Coat) -> float:
    shared = coat.bounds.shared_with(sign.bounds)
    return shared.width * shared.height / sign.area if shared and sign.area else 0


def _sample(changes: Sequence[Change]) -> list[list[Change]]:
    """By face. Of those that are alike it takes the largest, which is the likeliest to reach trouble."""
    faces: dict[PlacedFace, list[Change]] = {}
    taken: set[Hashable] = set()
    for likeness, most in (("paints", _MOST_FOR_PAINTS), ("places", _MOST_FOR_PLACES)):
        alike: dict[Hashable, list[Change]] = {}
        for change in changes:
            alike.setdefault(getattr(change, likeness), []).append(change)
        further: dict[PlacedFace, list[Change]] = {}
        for group in alike.values():
            if likeness == "places" and group[0].places in taken:
                continue
            change = max(group, key=lambda each: each.new.area)
            taken.add(change.places)
            tree = change.trees[1]
            (faces if tree in faces else further).setdefault(tree, []).append(change)
        faces |= list(further.items())[:: len(further) // (most + 1) + 1]
    return list(faces.values())


def _is_lost(change: Change, was: Standing, now: Standing) -> bool:
    if not was.contrasts:
        return False
    # An icon has blank parts, and a text may have had weak ones.
    strength = sorted(was.contrasts)[len(was.contrasts) * 3 // 4]
    if strength < _FAINT:
        return False
    if change.new.is_text and change.keeps_paints:
        # More of it may stand on the weakest ground that it had.
        strength = max(min(was.contrasts), _FAINT)
    # A picture that was chosen in place of another may be as pale as it likes, so long as it shows.
    is_replaced = not change.new.is_text and change.old.says != change.new.says
    least = min(_PLAIN, _LEAST_SHARE * (_FAINT if is_replaced else strength))
    stood, stands = (sum(part >= least for part in each.contrasts) / len(each.contrasts) for each in (was, now))
    if not change.new.is_text:
        return stands < stood * (_LEAST_OF_ANOTHER if is_replaced else _LEAST_OF_ICON)
    parts = len(now.contrasts)
    return round((stood - stands) * parts) >= min(_MOST_LOST, parts / 4)


def _as_printed(text: str, scene: Scene) -> str:
    words = " ".join("".join(span.text for span in parse_markup(text, (), scene.outline.sections["styles"])).split())
    return words if len(words) <= _LONGEST_QUOTATION else f"{words[:_LONGEST_QUOTATION].rsplit(' ', 1)[0]}…"
