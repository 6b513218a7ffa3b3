"""Which sheets hold their own backs: across a fold, or each beside its front."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.base.problems import Fault
from printgen.sources.pdf import likeness
from printgen.sources.pdf.cuts import SAME, grid_of, is_same_size
from printgen.sources.pdf.folds import Fold, folds_of
from printgen.sources.pdf.pixels import Look, are_alike
from printgen.sources.pdf.reading import MIRRORINGS, Flip, Page, Question
from printgen.sources.pdf.sheets import Sheet

MAY_FOLD = "can't tell whether to fold {pages}, with the backs on one half"
WHICH_WAY = "can't tell which way to fold {pages}"
_MOST_VOUCHING = 8
# Fewer cards may be a few of one kind beside a few of another.
_FEWEST_BACKS = 4
# The share of a piece that is lines and edges.
_PLAIN = 0.02

# The sheets that change, by their places, and what is in doubt.
Folded = tuple[dict[int, Page], list[Question]]


def as_told(sheets: Sequence[Sheet]) -> Folded:
    by_sheet = {sheet: folds for sheet in sheets if (folds := folds_of(sheet))}
    if not by_sheet:
        raise Fault(f"the pieces on page {sheets[0].page.number} don't meet when it is folded", "check --pdf-backs")
    clear = [folds[0].flip for folds in by_sheet.values() if _is_clear(folds)]
    pages, questions = {}, []
    for sheet, folds in by_sheet.items():
        if not _is_clear(folds):
            folds = [fold for fold in folds if fold.flip in clear[:1]] or folds
        pages[sheet.index] = folds[0].folded()
        if not _is_clear(folds):
            questions.append(Question("backs", (sheet.index,), WHICH_WAY))
    return pages, questions


def as_shown(sheets: Sequence[Sheet]) -> Folded:
    """A sheet with clear signs vouches for those like it, and so do all of them together."""
    by_sheet = {sheet: folds for sheet in sheets if (folds := folds_of(sheet))}
    clear = [folds[0] for folds in by_sheet.values() if folds[0].signs > 1]
    parting: list[Fold] = []
    if not clear and len(by_sheet) == len(sheets) > 1:
        parting, are_clear = _in_two_kinds(by_sheet)
        clear = parting if are_clear else []
    pages, hinted = {}, []
    for sheet, folds in by_sheet.items():
        vouched = (
            fold for fold in folds if fold.signs > 1 or any(_is_like(fold, each) for each in clear[:_MOST_VOUCHING])
        )
        if fold := next(vouched, None):
            pages[sheet.index] = fold.folded()
        elif folds[0].signs or parting:
            hinted.append(sheet.index)
    if not pages and (in_pairs := _side_by_side(sheets)):
        return in_pairs, []
    if hinted and 2 * len(hinted) >= len(sheets):
        advice = "pass --pdf-backs fold, or --pdf-backs none if all are fronts"
        return pages, [Question("backs", tuple(hinted), MAY_FOLD, advice)]
    return pages, []


def _in_two_kinds(by_sheet: dict[Sheet, list[Fold]]) -> tuple[list[Fold], bool]:
    """A fold for each sheet that parts two kinds of piece, and whether those leave no doubt."""
    for flip in MIRRORINGS:
        folds = [fold for own in by_sheet.values() for fold in own if fold.flip == flip]
        if len(folds) < len(by_sheet):
            continue
        first, second = ([look for fold in folds for look in fold.halves[side]] for side in (0, 1))
        if _are_backs_of(second, first) or _are_backs_of(first, second) or _have_a_half_of_backs(folds):
            return folds, True
        if len(first) == len(second) == len(folds) and _are_plain_backs(second, first):
            return folds, True
        have_signs = all(fold.signs for fold in folds)
        differ = likeness.differ_in_kind if have_signs else likeness.differ_plainly
        if len(first) == len(second) and differ(first, second):
            return folds, have_signs
    return [], False


def _have_a_half_of_backs(folds: Sequence[Fold]) -> bool:
    """Whether the same half is one design on nearly every sheet, and on several the other half is not."""
    alike = [[len(half) > 2 and are_alike(half) for half in fold.halves] for fold in folds]
    fewer, more = sorted(map(sum, zip(*alike, strict=True)))
    return more >= 0.8 * len(folds) and more - fewer > 1


def _side_by_side(sheets: Sequence[Sheet]) -> dict[int, Page]:
    """Where every second column or row is one design, each is the back of its neighbour."""
    for flip in MIRRORINGS:
        neighbours = {sheet: _neighbours(sheet, flip) for sheet in sheets}
        if not all(neighbours.values()):
            continue
        first = [sheet.looks[number] for sheet, own in neighbours.items() for number in own]
        second = [sheet.looks[number] for sheet, own in neighbours.items() for number in own.values()]
        if _are_backs_of(first, second):
            neighbours = {sheet: {b: a for a, b in own.items()} for sheet, own in neighbours.items()}
        elif not _are_backs_of(second, first):
            continue
        return {sheet.index: _linked(sheet, own, flip) for sheet, own in neighbours.items()}
    return {}


def _neighbours(sheet: Sheet, flip: Flip) -> dict[int, int]:
    """Every second piece, and the one to its right or below it. None unless that takes them all."""
    cuts = sheet.page.cuts
    order = sheet.filled
    if flip == "down":
        columns, _ = grid_of(cuts)
        order = sorted(order, key=lambda number: (number % columns, number))
    pairs = dict(zip(order[::2], order[1::2], strict=False))
    is_one_size = all(is_same_size(cuts[first].box.size, cuts[second].box.size) for first, second in pairs.items())
    return pairs if is_one_size and 2 * len(pairs) == len(order) else {}


def _linked(sheet: Sheet, backs: dict[int, int], flip: Flip) -> Page:
    cuts = list(sheet.page.cuts)
    for front, back in backs.items():
        cuts[front] = replace(cuts[front], back=(sheet.index, back))
    return replace(sheet.page, cuts=tuple(cuts), flip=flip)


def _are_backs_of(backs: Sequence[Look], fronts: Sequence[Look]) -> bool:
    if len(backs) < _FEWEST_BACKS or len(backs) != len(fronts) or not are_alike(backs) or are_alike(fronts):
        return False
    return likeness.stands_apart(backs[0], fronts)


def _are_plain_backs(backs: Sequence[Look], fronts: Sequence[Look]) -> bool:
    """For a card to a sheet, whose back may have that card's own colour, with no more than an emblem on it."""
    if len(backs) < _FEWEST_BACKS or any(back.text for back in backs) or not all(front.text for front in fronts):
        return False
    return all(0 < back.detail < min(_PLAIN, front.detail / 2) for back, front in zip(backs, fronts, strict=True))


def _is_clear(folds: Sequence[Fold]) -> bool:
    return len(folds) == 1 or folds[0].signs > folds[1].signs or folds[0].gutter - folds[1].gutter >= SAME


def _is_like(fold: Fold, other: Fold) -> bool:
    return fold.flip == other.flip and abs(fold.gutter - other.gutter) < SAME and fold.sheet.has_size_of(other.sheet)
