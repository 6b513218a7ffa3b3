"""What tells a page of one back for many cards from a page of copies of one card."""

from collections.abc import Sequence
from itertools import pairwise

from printgen.sources.pdf import likeness
from printgen.sources.pdf.likeness import some
from printgen.sources.pdf.pixels import Look
from printgen.sources.pdf.sheets import Sheet, looks_of, one_of_each

# Words on a back, which is mostly a picture and the game's name.
_MOST_ON_A_BACK = 8
_NOISE = 0.025
_PAGES_SAMPLED, _PIECES_SAMPLED = 12, 4


def candidates(sheets: Sequence[Sheet]) -> list[Sheet]:
    of_one_design = [sheet for sheet in sheets if len(sheet.filled) > 1 and sheet.is_all_alike]
    likely = {sheet.design for sheet in one_of_each(of_one_design) if _could_be_backs(sheet, sheets)}
    return [sheet for sheet in of_one_design if sheet.design in likely]


def is_nearly_one_design(sheet: Sheet, sheets: Sequence[Sheet]) -> bool:
    """Small pieces fall differently on the pixels, so that copies of one back may not look quite alike."""
    looks = sheet.looks.values()
    if len(looks) < 4 or sheet.is_all_alike or any(look.text for look in looks):
        return False
    others = [other for other in sheets if other is not sheet]
    spread = max(map(sheet.first_look.distance, looks))
    # The starker it is beside the fronts, the more a pixel's shift changes it.
    contrast = min((sheet.first_look.distance(other.first_look) for other in some(others)), default=0)
    return spread < max(2 * likeness.A_COPY, _NOISE * contrast) and stands_apart(sheet, others)


def stands_apart(sheet: Sheet, fronts: Sequence[Sheet]) -> bool:
    return likeness.stands_apart(sheet.first_look, looks_of(each for each in fronts if each.has_size_of(sheet)))


def is_odd_one_out(sheet: Sheet, others: Sequence[Sheet]) -> bool:
    """For one card a page: whether it lacks the text that all of the others have, or all that they have in common."""
    alike = [other for other in others if other.has_size_of(sheet)]
    if len(alike) < 2 or len(sheet.first_look.words) > _MOST_ON_A_BACK:
        return False
    if all(other.first_look.text for other in alike):
        return not _follows_the_layout(sheet, alike) and stands_apart(sheet, alike)
    is_unrelated = all(likeness.are_unrelated(sheet.first_look, other.first_look) for other in alike)
    return is_unrelated and not sheet.first_look.text and stands_apart(sheet, alike)


def interleaved(sheets: Sequence[Sheet]) -> list[Sheet]:
    """For one card a page: those of a design that keeps coming back between others. Copies would follow each other."""
    for candidate in sheets[:_PAGES_SAMPLED]:
        if len(candidate.first_look.words) > _MOST_ON_A_BACK:
            continue
        copies = [sheet for sheet in sheets if sheet.is_page_of(candidate.first_look)]
        steps = [second.index - first.index for first, second in pairwise(copies)]
        if 1 not in steps and steps.count(2) > 1:
            return copies
    return []


def _could_be_backs(sheet: Sheet, others: Sequence[Sheet]) -> bool:
    """Its design has little text, is in the size of other pages' pieces, and not in their layout."""
    if len(sheet.first_look.words) > _MOST_ON_A_BACK:
        return False
    fronts = [other for other in others if other.has_size_of(sheet) and not other.is_page_of(sheet.first_look)]
    if not fronts or len(sheet.filled) < min(len(other.filled) for other in fronts):
        return False
    if _follows_the_layout(sheet, fronts):
        return False
    return not _spills_over(sheet.first_look, others)


def _spills_over(design: Look, sheets: Sequence[Sheet]) -> bool:
    """The copies of a common card fill some pages, and the end of the one before or the start of the next."""
    for first, second in pairwise(sheets):
        is_on_one = first.is_page_of(design) != second.is_page_of(design)
        if is_on_one and design.is_like(first.looks[first.filled[-1]]) and design.is_like(second.first_look):
            return True
    return False


def _follows_the_layout(sheet: Sheet, fronts: Sequence[Sheet]) -> bool:
    """Whether its words stand where most fronts have theirs, in their type."""
    own = _baselines(sheet, sheet.filled[0])
    samples = [_baselines(other, number) for other in some(fronts) for number in other.filled[:_PIECES_SAMPLED]]

    def is_in(line: tuple[float, str], sample: list[tuple[float, str]]) -> bool:
        return any(abs(line[0] - place) < 1.2 and line[1] == style for place, style in sample)

    shared = [2 * sum(is_in(line, sample) for sample in samples) > len(samples) for line in own]
    return bool(own) and 2 * sum(shared) >= len(own)


def _baselines(sheet: Sheet, number: int) -> list[tuple[float, str]]:
    top = sheet.page.cuts[number].box.y
    return [(word.box.bottom - top, word.style) for word in sheet.words.inside[number]]
