"""Gives a game's fronts their backs, whether those lie on other pages or across a fold."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from printgen.sources.pdf import duplex, evidence, folding
from printgen.sources.pdf.cuts import BY_PAGE, is_same_piece
from printgen.sources.pdf.pairing import pair
from printgen.sources.pdf.reading import Flip, Page, PdfReading, Question
from printgen.sources.pdf.sheets import Sheet, SheetPair, deck_named_by, names_backs
from printgen.sources.pdf.stack import Stack
from printgen.sources.pdf.surveying import Survey

NOT_BEHIND = "the pieces on {pages} don't lie behind their fronts"
# Millimetres by which the two sides of a sheet may differ.
_ONE_PAPER = 2.0


def with_backs(
    pages: Sequence[Page], surveys: Sequence[Survey], option: str | None
) -> tuple[list[Page], list[Question]]:
    """`pages` come with all of their pieces taken for fronts, and `option` is `--pdf-backs`."""
    changed: dict[int, Page] = {}
    questions: list[Question] = []
    sheets: dict[int, Sheet] = {}
    for run in _runs(pages, option) if option != "none" else ():
        stack = Stack(run, pages, surveys)
        if stack.sheets:
            own_pages, own_questions = _with_backs(stack, option)
            changed |= own_pages
            questions += own_questions
            sheets |= {sheet.index: sheet for sheet in stack.sheets}
    paired = [changed.get(index, page) for index, page in enumerate(pages)]
    return _tidied(paired, sheets, questions)


def _runs(pages: Sequence[Page], option: str | None) -> list[list[int]]:
    """Each PDF has its own backs, unless some hold only one side."""
    by_file = [list(run) for _, run in groupby(range(len(pages)), lambda index: pages[index].file)]
    if option is None and (decks := _decks_by_name(pages, by_file)):
        return decks
    has_lone_page = option not in (None, "fold") and any(len(run) == 1 for run in by_file)
    if option == "after" or has_lone_page or any(names_backs(pages[run[0]].file) for run in by_file):
        by_file.sort(key=lambda run: names_backs(pages[run[0]].file))
        return [[index for run in by_file for index in run]]
    return by_file


def _decks_by_name(pages: Sequence[Page], by_file: Sequence[list[int]]) -> list[list[int]]:
    """Each file of fronts with the file of backs that has its name, if there are several and all have one."""
    decks: dict[tuple[str, ...], list[int]] = {}
    files_of_backs = [run for run in by_file if names_backs(pages[run[0]].file)]
    for run in sorted(by_file, key=lambda run: run in files_of_backs):
        name = deck_named_by(pages[run[0]].file)
        if run in files_of_backs and name not in decks:
            return []
        decks.setdefault(name, []).extend(run)
    return list(decks.values()) if len(files_of_backs) > 1 else []


def _with_backs(stack: Stack, option: str | None) -> tuple[dict[int, Page], list[Question]]:
    """The pages that change."""
    if option == "fold":
        return folding.as_told(stack.sheets)
    if option:
        pairs, _, backs = duplex.as_told(stack, option)
        return _switched_off(backs) | _joined(pairs, is_told=True), []
    folded, about_folds = folding.as_shown(stack.sheets)
    stack.leave_out([*folded, *(index for question in about_folds for index in question.pages)])
    pairs, about_pages, backs = duplex.as_shown(stack)
    joined = _switched_off(backs) | _joined(pairs, is_told=False)
    return folded | joined, [*about_folds, *about_pages, *_about_misfits(pairs, joined)]


def _switched_off(backs: Sequence[Sheet]) -> dict[int, Page]:
    """So that a spare page of backs doesn't print as fronts."""
    return {sheet.index: replace(sheet.page, role="off") for sheet in backs}


def _joined(pairs: Sequence[SheetPair], is_told: bool) -> dict[int, Page]:
    if not pairs:
        return {}
    usual = evidence.usual_flip(pairs)
    pages = {reverse.index: replace(reverse.page, role="backs") for _, reverse in pairs}
    for fronts, reverse in pairs:
        flip: Flip = usual
        if not evidence.meets(fronts, reverse, usual):
            if reverse.is_all_alike and len(reverse.filled) > 1:
                pages[reverse.index] = _with_one_back(reverse)
            elif is_told and evidence.meets(fronts, reverse, "same"):
                flip = "same"
        pages[fronts.index] = replace(fronts.page, back_page=reverse.index, flip=flip)
    return pages


def _with_one_back(reverse: Sheet) -> Page:
    """One design for all needs no mirroring."""
    cuts = (replace(cut, is_on=number == reverse.filled[0]) for number, cut in enumerate(reverse.page.cuts))
    return replace(reverse.page, role="backs", cuts=tuple(cuts))


def _about_misfits(pairs: Sequence[SheetPair], joined: dict[int, Page]) -> Iterator[Question]:
    """Pages that no printer would put behind their fronts."""
    for fronts, reverse in pairs:
        flip = joined[fronts.index].flip
        is_unmirrored = flip == "same" and not reverse.is_all_alike and not reverse.says_backs
        is_one_paper = is_same_piece(fronts.page.size, reverse.page.size, _ONE_PAPER)
        may_differ = reverse.says_backs or not fronts.page.found_by == reverse.page.found_by == BY_PAGE
        can_meet = evidence.meets(fronts, reverse, flip) or evidence.can_back(fronts, reverse)
        if is_unmirrored or not can_meet or not (is_one_paper or may_differ):
            yield duplex.about_backs([reverse], duplex.page_numbers([each[1] for each in pairs]))


def _tidied(
    pages: list[Page], sheets: dict[int, Sheet], questions: list[Question]
) -> tuple[list[Page], list[Question]]:
    """Spare copies of a back are off. A back's sideways text doesn't turn it: its front does."""
    used = {each.back.place for each in pair(PdfReading(tuple(pages))).pairs if each.back}
    for index, page in enumerate(pages):
        cuts = list(page.cuts)
        for number, cut in enumerate(cuts):
            if (index, number) in used and cut.turn in (90, 270):
                cuts[number] = replace(cut, turn=None)
            elif page.role == "backs" and cut.is_on and (index, number) not in used:
                looks = sheets[index].looks
                is_spare = any((index, other) in used and looks[number].is_like(look) for other, look in looks.items())
                cuts[number] = replace(cut, is_on=not is_spare)
                if not is_spare:
                    questions.append(
                        Question("backs", (index,), NOT_BEHIND, "if they are fronts, pass --pdf-backs none")
                    )
        pages[index] = replace(page, cuts=tuple(cuts))
    return pages, questions
