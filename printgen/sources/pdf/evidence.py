"""What tells that a page holds backs, whose they are, and how the sheet is turned over."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from printgen.sources.pdf import likeness
from printgen.sources.pdf.likeness import LookPair, some
from printgen.sources.pdf.pairing import Match, match
from printgen.sources.pdf.pixels import Look
from printgen.sources.pdf.reading import FLIPS, MIRRORINGS, Flip
from printgen.sources.pdf.sheets import Sheet, SheetPair, looks_of

# Millimetres. Pages that miss each other by more were not meant to print back to back.
_MISPLACED = 5.0
# Of the pieces or the words of two pages.
_NEARLY_ALL = 0.8
_PAGES_SAMPLED, _PIECES_SAMPLED, _MOST_MATCHED = 12, 4, 50
# Standard deviations.
_SUSPICIOUS, _BEYOND_CHANCE = 2.3, 3.3
# How often text tells a sheet's two pages apart, and how much of it there must be for that to mean anything.
_ONE_KIND, _MAYBE_TWO_KINDS, _TWO_KINDS = 0.62, 0.8, 0.92
_MANY_SHEETS, _PIECES_A_SHEET = 3, 8
_WORDS_OF_A_SENTENCE = 3
_NAMES_TWO_SIDES = re.compile(r"(?i)duplex|(?:double|two|2)[ _-]?sided|recto[ _-]?verso|doppelseitig|beidseitig")
_NAMES_FLASH_CARDS = re.compile(r"(?i)flash|quiz|vo[ck]ab|karteikarte|lernkarte|fiszki")


def asks_for_two_sides(sheet: Sheet) -> bool:
    return "Flip" in sheet.survey.duplex or bool(_NAMES_TWO_SIDES.search(sheet.page.file))


def meets(fronts: Sheet, reverse: Sheet, flip: Flip) -> Match | None:
    """If every front has a back behind it, with the grids less than half a piece apart."""
    found = match(fronts.page, reverse.page, flip)
    reach = min(fronts.page.pieces[0].box.size) / 2
    is_whole = all(found.backs.get(number) in reverse.looks for number in fronts.filled)
    return found if is_whole and found.offset < max(reach, 10) else None


def hold_as_many(first: Sheet, second: Sheet) -> bool:
    return len(first.filled) == len(second.filled) and first.has_size_of(second)


def can_back(fronts: Sheet, reverse: Sheet) -> bool:
    is_shared = reverse.is_all_alike and fronts.has_size_of(reverse)
    return is_shared or bool(_meetings(fronts, reverse))


def was_placed_behind(fronts: Sheet, reverse: Sheet) -> bool:
    """Whether the pieces keep to the other side of the page, or repeat their fronts' numbers there."""
    if len(fronts.filled) != len(reverse.filled) or not (mirrored := _meetings(fronts, reverse)):
        return False
    unmirrored = meets(fronts, reverse, "same")
    if not unmirrored:
        return len(fronts.filled) > 1 or len(fronts.page.cuts) > 1 or mirrored[0].offset < 3
    most = max(_ties(fronts, reverse, found) for found in mirrored)
    return len(fronts.filled) > 3 and most > _NEARLY_ALL and _ties(fronts, reverse, unmirrored) < 0.5


def usual_flip(pairs: Sequence[SheetPair]) -> Flip:
    """A full page fits every way, so a part-filled one decides for all; then shared numbers, then the PDF's word."""
    possible = list(FLIPS)
    ties: Counter[Flip] = Counter()
    for fronts, reverse in pairs:
        fitting = {flip: found for flip in possible if (found := meets(fronts, reverse, flip))}
        possible = list(fitting) or possible
        ties.update({flip: _ties(fronts, reverse, found) > _NEARLY_ALL for flip, found in fitting.items()})
    most = max(ties[flip] for flip in possible)
    if 2 * most > len(pairs):
        possible = [flip for flip in possible if ties[flip] == most]
    if "across" not in possible or "down" not in possible:
        return possible[0]
    fronts = pairs[0][0]
    if "Flip" in fronts.survey.duplex:
        width, height = fronts.page.size
        return "across" if ("LongEdge" in fronts.survey.duplex) == (height >= width) else "down"
    if likeness.closer_than(_behind(pairs, "down"), _behind(pairs, "across")) >= _BEYOND_CHANCE:
        return "down"
    turns = Counter(cut.turn for _, reverse in pairs for cut in reverse.page.pieces)
    own_turns = Counter(cut.turn for fronts, _ in pairs for cut in fronts.page.pieces)
    return "down" if turns[180] > turns[0] and own_turns[180] <= own_turns[0] else "across"


def has_shared_backs(pairs: Sequence[SheetPair]) -> bool:
    """Whether every second page shows one design, or mostly a few, which the pages between don't."""
    firsts, seconds = zip(*pairs, strict=True)
    if _is_one_design(firsts, seconds) or _is_one_design(seconds, firsts):
        return True
    return has_few_designs(seconds, firsts) or has_few_designs(firsts, seconds)


def has_few_designs(side: Sequence[Sheet], others: Sequence[Sheet]) -> bool:
    """Whether most of its pieces come again from page to page, as backs do, and far fewer of the others."""
    side, others = some(side, _PAGES_SAMPLED), some(others, _PAGES_SAMPLED)
    recurring = _recurring(side, others)
    return recurring > 0.5 and _recurring(others, side) < recurring / 2


def differ_in_kind(pairs: Sequence[SheetPair]) -> bool:
    """Whether the second pages have a design of their own, and as many pieces."""
    if not pairs or not all(hold_as_many(*each) for each in pairs):
        return False
    return likeness.differ_in_kind(*_sides(some(pairs)))


def keep_alternating(pairs: Sequence[SheetPair]) -> bool:
    """Whether two kinds of page take turns all through, too often for chance, and not as a set for each player."""
    if len(pairs) < 2:
        return False
    middle = len(pairs) // 2
    parts = [part for part in (pairs[:middle], pairs[middle:]) if sum(len(fronts.filled) for fronts, _ in part) > 3]
    if not all(map(differ_in_kind, [pairs, *parts])) and not _read_as_two_kinds(pairs):
        return False
    if all(_repeats(first, last) for first, last in zip(pairs[0], pairs[-1], strict=True)):
        return False
    return len(pairs) > 2 or len(pairs[0][0].filled) > 2


def are_flash_cards(pairs: Sequence[SheetPair]) -> bool:
    """By their file's name, and by having two kinds of page."""
    return _is_named_flash_cards(pairs) and differ_in_kind(pairs)


def alternate_somewhere(sheets: Sequence[Sheet]) -> list[Sheet]:
    """Every second page, where two kinds take turns in all or part of a file whose pages don't pair up."""
    if len(sheets) < 4:
        return []
    stretches = [sheets]
    if len(sheets[0].filled) > 2:
        stretches += [sheets[start : start + 4] for start in some(range(len(sheets) - 3), _PAGES_SAMPLED)]
    for stretch in stretches:
        neighbours = some(list(pairwise(stretch)), 3) if len(stretch[0].filled) > 2 else []
        halves = looks_of(stretch[::2]), looks_of(stretch[1::2])
        differ = (likeness.differ_in_kind(looks_of([first]), looks_of([second])) for first, second in neighbours)
        is_one_size = all(map(stretch[0].has_size_of, stretch))
        if is_one_size and len(halves[1]) > 3 and likeness.differ_in_kind(*halves) and all(differ):
            return list(stretch[1::2])
    return []


def could_be_two_sided(pairs: Sequence[SheetPair]) -> bool:
    """Whether each second page might be the back of the first, with nothing to show that it goes on from there."""
    if differ_in_kind(pairs):
        return True
    if not all(any(found.offset <= _MISPLACED for found in _meetings(*each)) for each in pairs):
        return False
    if _count_on(pairs):
        return False
    if _answer_each_other(pairs) or are_tied(pairs) or (_told_apart(pairs, 2) or 0) >= _MAYBE_TWO_KINDS:
        return True
    is_one_deck = likeness.share_a_layout(*_sides(some(pairs))) or _read_as_one_kind(pairs)
    return (not is_one_deck or _is_named_flash_cards(pairs)) and not any(_goes_on(*each) for each in pairs)


def are_tied(pairs: Sequence[SheetPair]) -> bool:
    """Whether most pieces share a word of their own, such as a title, with the one behind them."""
    shares = []
    for fronts, reverse in some(pairs, _PIECES_SAMPLED):
        ties = (_ties(fronts, reverse, found) for found in _meetings(fronts, reverse))
        shares.append(max(ties, default=0))
    # Among two or three pieces, any common word may be on only one.
    return len(pairs[0][0].filled) > 3 and fmean(shares) > 0.5


def could_be_halves(pairs: Sequence[SheetPair]) -> bool:
    """Whether the second half of a file might be the backs of the first."""
    if len(pairs[0][0].filled) > 1:
        return likeness.differ_plainly(*_sides(pairs)) or all(map(_is_answered, some(pairs, _PIECES_SAMPLED)))
    # A deck of single cards often changes its kind about halfway.
    return differ_in_kind(pairs) and (has_shared_backs(pairs) or match_by_content(pairs))


def match_by_content(pairs: Sequence[SheetPair]) -> bool:
    """Whether each piece has more in common with the one behind it than with those near that."""
    if not all(hold_as_many(*each) for each in pairs):
        return False
    behind = _behind(pairs, "across")
    fronts = [front for front, _ in behind]
    backs = [back for _, back in behind]
    # In a sorted deck, pieces are more alike the nearer they lie, so rivals are taken from both sides.
    for step in (1, 2):
        earlier = likeness.closer_than(behind[step:], list(zip(fronts[step:], backs, strict=False)))
        later = likeness.closer_than(behind, list(zip(fronts, backs[step:], strict=False)))
        if min(earlier, later) < _BEYOND_CHANCE:
            return False
    return True


def _is_answered(pair: SheetPair) -> bool:
    """Whether each piece has its own number or title behind it, on one that is no copy of it."""
    is_tied = any(_ties(*pair, found) > _NEARLY_ALL for found in _meetings(*pair))
    return is_tied and not _repeats(*pair)


def _sides(pairs: Sequence[SheetPair]) -> tuple[list[Look], list[Look]]:
    return looks_of(first for first, _ in pairs), looks_of(second for _, second in pairs)


def _read_as_one_kind(pairs: Sequence[SheetPair]) -> bool:
    """Spelling can't show this of single words: opposites, or countries and capitals, are spelt alike."""
    lengths = [len(look.words) for side in _sides(some(pairs)) for look in side]
    return fmean(lengths or [0]) >= _WORDS_OF_A_SENTENCE and (_told_apart(pairs, _MANY_SHEETS) or 1) <= _ONE_KIND


def _read_as_two_kinds(pairs: Sequence[SheetPair]) -> bool:
    """Suits that take two pages each differ so too, but repeat their words from suit to suit."""
    if (_told_apart(pairs, _MANY_SHEETS) or 0) < _TWO_KINDS:
        return False
    ends = zip(pairs[0], pairs[-1], strict=True)
    return any(likeness.shared_words(looks_of([first]), looks_of([last])) < 0.4 for first, last in ends)


def _told_apart(pairs: Sequence[SheetPair], fewest_sheets: int) -> float | None:
    """By their text. None where there is too little of it to tell."""
    if len(pairs) < fewest_sheets or not all(hold_as_many(*each) for each in pairs):
        return None
    sample = some(pairs, _PAGES_SAMPLED if len(pairs[0][0].filled) > 1 else _MOST_MATCHED)
    sheets = [(looks_of([first]), looks_of([second])) for first, second in sample]
    with_text = min(sum(bool(look.text) for sheet in sheets for look in sheet[side]) for side in (0, 1))
    return likeness.told_apart(sheets) if with_text >= _PIECES_A_SHEET * fewest_sheets else None


def _count_on(pairs: Sequence[SheetPair]) -> bool:
    """Whether single cards mostly bear the number after the last one's, as a suit does. Page numbers don't count."""
    sheets = [sheet for each in pairs for sheet in each]
    if len(pairs[0][0].filled) > 1 or len(pairs) < _MANY_SHEETS:
        return False
    numbers = [_numbers(sheet.first_look) - {sheet.page.number} for sheet in sheets]
    steps = [any(number + 1 in later - earlier for number in earlier - later) for earlier, later in pairwise(numbers)]
    return min(fmean(steps[::2]), fmean(steps[1::2])) > 0.5


def _numbers(look: Look) -> set[int]:
    return {int(digits) for digits in re.findall(r"\d{1,6}", look.text)}


def _meetings(fronts: Sheet, reverse: Sheet) -> list[Match]:
    return [found for flip in MIRRORINGS if (found := meets(fronts, reverse, flip))]


def _is_named_flash_cards(pairs: Sequence[SheetPair]) -> bool:
    return bool(pairs) and bool(_NAMES_FLASH_CARDS.search(pairs[0][0].page.file))


def _repeats(first: Sheet, second: Sheet) -> bool:
    """In its words, or where it has none, in its pictures."""
    before, after = looks_of([first]), looks_of([second])
    if any(look.text for look in before):
        return likeness.shared_words(before, after) > _NEARLY_ALL
    return all(map(Look.is_like, before, after))


def _behind(pairs: Sequence[SheetPair], flip: Flip) -> list[LookPair]:
    behind = []
    for fronts, reverse in pairs[:_MOST_MATCHED]:
        if found := meets(fronts, reverse, flip):
            behind += [(fronts.looks[number], reverse.looks[found.backs[number]]) for number in fronts.filled]
    return behind


def _answer_each_other(pairs: Sequence[SheetPair]) -> bool:
    """Whether pieces have more in common with those that would be their backs than with their next neighbours."""
    if len(pairs[0][0].filled) > 1:
        unmirrored = _behind(pairs, "same")
        return any(likeness.closer_than(_behind(pairs, flip), unmirrored) >= _SUSPICIOUS for flip in MIRRORINGS)
    own = [(fronts.first_look, reverse.first_look) for fronts, reverse in pairs]
    across_pairs = [(back, front) for (_, back), (front, _) in pairwise(own)]
    return likeness.closer_than(own, across_pairs) >= _SUSPICIOUS


def _is_one_design(side: Sequence[Sheet], others: Sequence[Sheet]) -> bool:
    look = side[0].first_look
    is_shared = len(side) > 1 and all(sheet.is_page_of(look) for sheet in side)
    return is_shared and not any(sheet.is_page_of(look) for sheet in others)


def _recurring(side: Sequence[Sheet], others: Sequence[Sheet]) -> float:
    """The share of its pieces that stand on another of its pages too, and on none of the others."""
    sampled = [(sheet, look) for sheet in side for look in some(looks_of([sheet]), _PIECES_SAMPLED)]
    opposite = looks_of(others)
    recurring = 0
    for sheet, look in sampled:
        is_repeated = any(look.is_like(other) for place, other in sampled if place is not sheet)
        recurring += is_repeated and not any(map(look.is_like, opposite))
    return recurring / len(sampled)


def _goes_on(first: Sheet, second: Sheet) -> bool:
    """The second page repeats the first's pieces, or takes up its copies or its numbers where it left off."""
    before, after = looks_of([first]), looks_of([second])
    repeats = sum(any(map(look.is_like, before)) for look in after)
    if before[-1].is_like(after[0]) or 2 * repeats > len(after):
        return True
    if len(before) == 1 and len(before[0].words) > 1:
        # Any two cards may happen to have a 1 and a 2 on them.
        return False
    numbers = [_numbers(look) for look in before + after]
    return any(all(start + step in own for step, own in enumerate(numbers)) for start in numbers[0])


def _ties(fronts: Sheet, reverse: Sheet, found: Match) -> float:
    """The share of pairs that have words in common which no other piece on either page has."""
    own, others = _rare_words(fronts), _rare_words(reverse)
    tied = []
    for number in fronts.filled:
        shared = [len(own[number] & other) for other in others]
        with_back = shared.pop(found.backs[number])
        # Cards of many numbers or names share some with any other by chance.
        rivals = sorted(shared, reverse=True)
        tied.append(with_back > 0 and (sum(map(bool, rivals)) <= len(rivals) / 2 or with_back > 2 * rivals[0]))
    return fmean(tied)


def _rare_words(sheet: Sheet) -> list[set[str]]:
    texts = [{word.text for word in words} for words in sheet.words.inside]
    counts = Counter(text for own in texts for text in own)
    return [{text for text in own if counts[text] == 1} for own in texts]
