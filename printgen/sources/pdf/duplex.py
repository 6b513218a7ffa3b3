"""Which pages are the backs of which: as `--pdf-backs` says, or as the pages themselves show."""

from collections.abc import Sequence
from typing import NamedTuple

from printgen.base.problems import Fault
from printgen.sources.pdf import evidence, likeness, shared_back
from printgen.sources.pdf.reading import Question
from printgen.sources.pdf.sheets import Sheet, SheetPair, looks_of, one_of_each
from printgen.sources.pdf.stack import Stack, fronts_first, in_halves, served, spare, turned_over

MAY_BE_BACKS = "can't tell whether there are backs on {pages}, or whose"


class Duplex(NamedTuple):
    """The best guess, and what is in doubt about it."""

    pairs: list[SheetPair]
    questions: Sequence[Question] = ()
    # Pages that are known to hold backs. Any that serve no fronts are spare copies.
    backs: Sequence[Sheet] = ()


def as_told(stack: Stack, option: str) -> Duplex:
    backs: Sequence[Sheet] = ()
    if option == "even":
        pairs = fronts_first(stack.alternate(takes_any=True))
    elif option == "odd":
        pairs = _on_odd_pages(stack)
    elif option == "after":
        if not (pairs := stack.halves()) and (count := len(stack.sheets)) % 2:
            raise Fault(f"--pdf-backs after needs an even number of sheets, not {count}", "check --pages")
    elif option == "last":
        last = stack.as_backs(stack.indexes[-1], stack.sheets[0]) or stack.sheets[-1]
        pairs, _, backs = _on_pages(stack, [last.index])
    else:
        pairs, _, backs = _on_pages(stack, _listed(stack, option))
    if not pairs:
        raise Fault(f"--pdf-backs {option} finds no page of fronts with one of backs", "check it, and --pages")
    return Duplex(pairs, backs=backs)


def as_shown(stack: Stack) -> Duplex:
    stack.take_patterns()
    stack.take_frameless()
    if len(stack.sheets) < 2:
        return Duplex([])
    found = _by_strongest_sign(stack)
    return found._replace(pairs=fronts_first(found.pairs))


def about_backs(sheets: Sequence[Sheet], option: str = "") -> Question:
    """`option` says that they are backs. Without one, their numbers do."""
    option = option or page_numbers(sheets)
    may_be_even = option != "even" and all(sheet.page.number % 2 == 0 for sheet in sheets)
    or_even = " --pdf-backs even if every second page is," if may_be_even else ""
    advice = f"pass --pdf-backs {option} if they are backs,{or_even} or --pdf-backs none if all are fronts"
    return Question("backs", tuple(sheet.index for sheet in sheets), MAY_BE_BACKS, advice)


def page_numbers(sheets: Sequence[Sheet]) -> str:
    return ",".join(dict.fromkeys(str(sheet.page.number) for sheet in sheets))


def _listed(stack: Stack, option: str) -> list[int]:
    taken = {index: stack.pages[index].number for index in stack.indexes}
    highest = max(taken.values())
    wanted = []
    for part in option.replace("–", "-").split(","):
        first, dash, last = part.partition("-")
        for number in range(int(first), int(last or (highest if dash else first)) + 1):
            if number not in taken.values():
                raise Fault(f"--pdf-backs names page {number}, which isn't taken", "check it, and --pages")
            wanted.append(number)
    return [index for index, number in taken.items() if number in wanted]


def _on_odd_pages(stack: Stack) -> list[SheetPair]:
    pairs = stack.behind_even_pages()
    for sheet in stack.sheets:
        if sheet.page.number % 2 and sheet not in _seconds(pairs):
            message = f"no page of fronts follows the backs on page {sheet.page.number}"
            raise Fault(message, "if backs come after their fronts, pass --pdf-backs even")
    return pairs


def _on_pages(stack: Stack, wanted: Sequence[int]) -> Duplex:
    fronts = [sheet for sheet in stack.sheets if sheet.index not in wanted]
    backs = []
    for index in wanted if fronts else ():
        before = [sheet for sheet in fronts if sheet.index < index] or fronts
        if not (reverse := stack.as_backs(index, before[-1])):
            raise Fault(f"page {stack.pages[index].number} holds nothing that could be backs", "check --pdf-backs")
        backs.append(reverse)
    pairs = served(stack.sheets, backs)
    if backs and (unused := spare(backs, pairs)):
        raise Fault(f"can't tell whose backs are on page {unused[0].page.number}", "check --pdf-backs and --pages")
    return Duplex(pairs, backs=backs)


def _by_strongest_sign(stack: Stack) -> Duplex:
    sheets, alternate = stack.sheets, stack.alternate(takes_any=False)
    if alternate and evidence.asks_for_two_sides(sheets[0]):
        return _if_they_meet(alternate, "even")
    labelled = [sheet for sheet in sheets if sheet.says_backs]
    if 0 < len(labelled) < len(sheets):
        return _serving(sheets, labelled)
    in_pairs = alternate if stack.is_all_in(alternate) else []
    if in_pairs and evidence.has_shared_backs(in_pairs):
        return _if_they_meet(in_pairs, "even")
    if evidence.keep_alternating(in_pairs) or evidence.are_flash_cards(in_pairs):
        return _if_they_meet(in_pairs, "even")
    halves = in_halves(sheets) if len(sheets) > 2 else []
    in_reverse = in_halves(sheets, is_reversed=True) if halves else []
    is_placed = any(evidence.was_placed_behind(*each) for each in reversed(alternate))
    if in_reverse and not evidence.match_by_content(halves) and _are_in_reverse(in_reverse, alternate):
        return _if_they_meet(in_reverse, "")
    if is_placed or _is_one_card(in_pairs):
        return _if_they_meet(alternate, "even")
    if any(evidence.was_placed_behind(*each) for each in halves):
        return _if_they_meet(halves, "after")
    if shared := shared_back.candidates(sheets):
        return _sharing(sheets, shared, in_pairs)
    doubt = _doubt(sheets, in_pairs, halves)
    return Duplex([], [doubt] if doubt else [])


def _are_in_reverse(in_reverse: Sequence[SheetPair], alternate: Sequence[SheetPair]) -> bool:
    """By what the pieces say, or as the last fronts are followed by their own backs and no other page is."""
    # The middle pair of an odd number is the same in either order.
    outer = in_reverse[: max(len(in_reverse) // 2, 1)]
    if evidence.match_by_content(in_reverse) and (len(in_reverse) > 4 or evidence.match_by_content(outer)):
        return True
    placed = [each for each in alternate if evidence.was_placed_behind(*each)]
    is_only_there = placed in ([], [in_reverse[-1]]) and evidence.was_placed_behind(*in_reverse[-1])
    return is_only_there and evidence.differ_in_kind(in_reverse)


def _is_one_card(pairs: Sequence[SheetPair]) -> bool:
    """A file of two cards that have nothing in common is one card with its back."""
    if len(pairs) != 1:
        return False
    front, back = pairs[0]
    is_alone = len(front.page.cuts) == len(back.page.cuts) == 1 and front.has_size_of(back)
    return is_alone and likeness.are_unrelated(front.first_look, back.first_look)


def _if_they_meet(pairs: list[SheetPair], option: str) -> Duplex:
    meeting = [each for each in pairs if evidence.can_back(*each)]
    if len(meeting) == len(pairs):
        return Duplex(pairs)
    return Duplex(meeting, [about_backs(_seconds(pairs), option)])


def _serving(sheets: Sequence[Sheet], backs: Sequence[Sheet]) -> Duplex:
    pairs = served(sheets, backs)
    if unused := spare(backs, pairs):
        return Duplex(pairs, [Question("backs", tuple(sheet.index for sheet in unused), MAY_BE_BACKS)])
    return Duplex(pairs, backs=backs)


def _sharing(sheets: Sequence[Sheet], backs: Sequence[Sheet], in_pairs: list[SheetPair]) -> Duplex:
    """Pages of one design are backs if they look like no front, and leave no doubt whose they are."""
    fronts = [sheet for sheet in sheets if sheet not in backs]
    if not fronts:
        return Duplex([], [about_backs(sheets[1::2], "even")])
    if not any(sheet in backs for sheet in _seconds(in_pairs)):
        in_pairs = turned_over(in_pairs)
    seconds = _seconds(in_pairs)
    if all(sheet in seconds for sheet in backs) and len(seconds) > len(backs):
        # Where two decks meet, a page has backs of both.
        designs = [sheet.first_look for sheet in backs]
        if all(any(map(sheet.first_look.is_like, designs)) for sheet in seconds):
            return Duplex(in_pairs)
        if any(look.is_like(designs[-1]) for sheet in seconds if sheet in fronts for look in sheet.looks.values()):
            return Duplex(in_pairs, [about_backs(seconds, _every_second(in_pairs))])
    pairs, questions, known = _serving(sheets, backs)
    have_backs = {each[0] for each in pairs}
    is_left_bare = any(sheet not in have_backs and sheet.has_size_of(backs[0]) for sheet in fronts)
    # A page of copies may stand anywhere among the fronts, and is set in their type.
    design = backs[0].first_look
    is_among_them = fronts[0].index < backs[0].index <= backs[-1].index < fronts[-1].index
    may_be_copies = (is_among_them and design.text) or likeness.has_their_type(design, looks_of(fronts))
    stand_apart = all(shared_back.stands_apart(sheet, fronts) for sheet in one_of_each(backs))
    if is_left_bare or may_be_copies or not stand_apart:
        return Duplex(pairs, [*questions, about_backs(backs)])
    return Duplex(pairs, questions, known)


def _every_second(pairs: Sequence[SheetPair]) -> str:
    """The option that gives those pairs, or nothing where only the pages' numbers do."""
    if all(fronts.index < reverse.index for fronts, reverse in pairs):
        return "even"
    return "odd" if all(reverse.page.number % 2 for _, reverse in pairs) else ""


def _doubt(sheets: Sequence[Sheet], in_pairs: Sequence[SheetPair], halves: Sequence[SheetPair]) -> Question | None:
    """Whatever speaks against taking every page for fronts."""
    fullest = max(len(sheet.filled) for sheet in sheets)

    def hold_as_many(pairs: Sequence[SheetPair]) -> bool:
        return bool(pairs) and all(evidence.hold_as_many(*each) for each in pairs)

    def end_alike(pairs: Sequence[SheetPair]) -> bool:
        """Two part-filled pages with as many pieces are seldom chance."""
        last = pairs[-1][0]
        return len(last.filled) < fullest and last.has_size_of(pairs[0][0])

    if hold_as_many(in_pairs):
        is_one_card = len(in_pairs) == fullest == 1
        if is_one_card or end_alike(in_pairs) or evidence.could_be_two_sided(in_pairs):
            return about_backs(_seconds(in_pairs), "even")
    if hold_as_many(halves) and (end_alike(halves) or evidence.could_be_halves(halves)):
        return about_backs(_seconds(halves), "after")
    suspects = [sheet for sheet in sheets if shared_back.is_nearly_one_design(sheet, sheets)]
    suspects = suspects or evidence.alternate_somewhere(sheets)
    if not suspects and fullest == 1:
        ends = (sheets[-1], sheets[:-1]), (sheets[0], sheets[1:])
        odd_ones = [end for end, others in ends if shared_back.is_odd_one_out(end, others)]
        suspects = shared_back.interleaved(sheets) or odd_ones[:1]
    return about_backs(suspects) if suspects else None


def _seconds(pairs: Sequence[SheetPair]) -> list[Sheet]:
    return [reverse for _, reverse in pairs]
