"""Words and icons that a change would bring together on pieces that the user isn't looking at.

A build reports only letters that are plainly lost, since an overlap may be meant. One that nobody saw was not.
"""

from collections.abc import Iterator

from printgen.base.geometry import Box
from printgen.draw.layout.place.image import PlacedArt
from printgen.draw.layout.preflight.letters import line_boxes
from printgen.draw.layout.tree import PlacedFace, walk
from printgen.kinds import Piece
from printgen.spec import elements as e
from printgen.web.studio.promises import Trial

# Millimetres. A larger picture may be a frame or a ground.
_LARGEST_ICON = 25
# The share of an icon's width and height that its figure is sure to fill.
_CORE = 0.7


def unseen_clash(trial: Trial) -> str:
    """What is wrong, if some piece gains more clashes than the face in hand does."""
    focus = trial.after.focus
    in_hand = focus.component, focus.item, focus.side
    gains = list(_gains(trial))
    seen = max((gain for piece, side, gain in gains if _face_of(piece, side) == in_hand), default=0)
    spoilt = {piece.component.describe(piece.item): None for piece, _, gain in gains if gain > seen}
    if not spoilt:
        return ""
    first, *others = spoilt
    more = f", and of {len(others):,} more" if others else ""
    return f"a picture would touch the words of {first}{more}"


def _face_of(piece: Piece, side: str) -> tuple[str, int, str]:
    return piece.component.name, piece.item.number, side


def _gains(trial: Trial) -> Iterator[tuple[Piece, str, int]]:
    """For each face that would have more clashes, how many more."""
    before, after = trial.pieces(trial.before), trial.pieces(trial.after)
    for identity, new in after.items():
        old = before.get(identity)
        if old is None or new.copy > 1:
            continue
        for side, tree in new.trees.items():
            count = _count_clashes(tree)
            if count and side in old.trees and (gain := count - _count_clashes(old.trees[side])) > 0:
                yield new, side, gain


def _count_clashes(tree: PlacedFace) -> int:
    shown = [placed for placed in walk(tree.children) if placed.is_shown and placed.content]
    pictures = [each.frame.to_face.box(each.content.window) for each in shown if isinstance(each.content, PlacedArt)]
    icons = [box for box in pictures if max(box.size) <= _LARGEST_ICON]
    if not icons:
        return 0
    texts = (placed for placed in shown if isinstance(placed.element, e.Text) and placed.frame.preflight)
    # The box of a text on an arc holds all that it runs around.
    lines_of_texts = (line_boxes(placed) for placed in texts if not placed.content.bend)
    return sum(any(_clash(icon, line) for line in lines) for lines in lines_of_texts for icon in icons)


def _clash(icon: Box, line: Box) -> bool:
    """Words that stand on an icon, as a number does on a coin, belong there."""
    core = icon.centered((icon.width * _CORE, icon.height * _CORE))
    return core.overlaps(line) and not core.contains(Box(*line.center, 0, 0))
