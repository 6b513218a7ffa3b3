"""Comparing two lots of pieces as a person would: by their colours, their type, their words and what repeats."""

import math
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, product
from statistics import fmean, median
from typing import TypeVar

from printgen.sources.pdf.pixels import Look

Sampled = TypeVar("Sampled")
LookPair = tuple[Look, Look]

# Levels. Less is noise, or a serial number.
A_COPY = 1.0
# Levels. Two designs that differ by as much have nothing to do with each other.
_UNRELATED = 25.0
_MOST_COMPARED, _MOST_PAIRS, _MOST_LETTERS = 24, 150, 200
# Questions differ from answers by this many times what each differ by among themselves.
_OTHER_KIND = 1.8
# Two lots of one deck differ by less than this factor, in any measure.
_SAME_KIND = 1.5
# A trait tells two lots apart if its shares of them differ by the first. In one deck, none differ by the second.
_TELLING, _UNTELLING = 0.85, 0.6
# Sentences in one language share at least this much of their words. A translation shares less.
_ONE_LANGUAGE = 0.15
# Among fewer pieces, some word would tell two lots apart by chance.
_FEWEST_FOR_WORDS = 6
# Of a piece. A word or two in the middle of a card has less.
_BUSY = 0.07
# Levels. Pictures differ from each other by more than this, and words on one ground by less.
_PICTURES = 10.0
_MOSTLY = 0.7


def some(many: Sequence[Sampled], most: int = _MOST_COMPARED) -> Sequence[Sampled]:
    return many[:: 1 + (len(many) - 1) // most] if many else many


def differ_in_kind(first: Sequence[Look], second: Sequence[Look]) -> bool:
    """Whether each lot has a design of its own, as the questions and the answers of a quiz do."""
    first, second = some(first), some(second)
    fewest = min(len(first), len(second))
    if fewest < 2:
        return False
    if _color_contrast(first, second) > _OTHER_KIND:
        return True
    if fewest > 2 and _contrast(first, second, _manner) >= _TELLING:
        return True
    if fewest >= _FEWEST_FOR_WORDS and _contrast(first, second, lambda look: look.words) >= _TELLING:
        return True
    fewer, more = sorted(sorted(len(look.words) for look in lot) for lot in (first, second))
    return fewest > 3 and 2 * fewer[-1] < more[0]


def differ_plainly(first: Sequence[Look], second: Sequence[Look]) -> bool:
    """More than the first and last cards of a sorted deck do."""
    first, second = some(first), some(second)
    if min(len(first), len(second)) < 3:
        return False
    return _contrast(first, second, _manner) >= _TELLING or _color_contrast(first, second) > 2 * _OTHER_KIND


def share_a_layout(first: Sequence[Look], second: Sequence[Look]) -> bool:
    """Whether both are plainly of one deck. Two sides that have a word each look alike too, and don't count."""
    is_one_language = min(_known_words(first, second), _known_words(second, first)) >= _ONE_LANGUAGE
    first, second = some(first), some(second)
    if min(len(first), len(second)) < 2 or _contrast(first, second, _manner) > _UNTELLING:
        return False
    shared_styles = len(_usual_styles(first) & _usual_styles(second))
    if shared_styles > 2:
        # Suits and types of card differ in their colours and words, and keep their type.
        return True
    if differ_in_kind(first, second):
        return False
    fewer, more = sorted(median(len(look.words) for look in lot) for lot in (first, second))
    if shared_styles > 1 or (is_one_language and 3 <= fewer <= more < _SAME_KIND * fewer):
        return True
    plainer, busier = sorted(median(look.detail for look in lot) for lot in (first, second))
    are_pictures = plainer >= _BUSY or min(map(_variety, (first, second))) >= _PICTURES
    return are_pictures and busier < _SAME_KIND * plainer and _color_contrast(first, second) < _SAME_KIND


def are_unrelated(first: Look, second: Look) -> bool:
    """For two pieces alone, which have no others to be measured by."""
    if first.styles and second.styles:
        return 2 * len(first.styles & second.styles) < len(first.styles | second.styles)
    return first.distance(second) > _UNRELATED


def has_their_type(look: Look, fronts: Iterable[Look]) -> bool:
    """Whether it has several styles of type, and one of the fronts has them all."""
    return len(look.styles) > 1 and any(look.styles <= front.styles and not look.is_like(front) for front in fronts)


def stands_apart(look: Look, fronts: Sequence[Look]) -> bool:
    """Whether its design is further from every front than they are from each other."""
    if not fronts:
        return False
    nearest = min(map(look.distance, some(fronts, 10 * _MOST_COMPARED)))
    everyone, fronts = fronts, some(fronts)
    usual = []
    for front in fronts:
        distances = [front.distance(other) for other in fronts if not front.is_like(other)]
        usual += [min(distances)] if distances else []
    have_text = 2 * sum(bool(front.text) for front in fronts) > len(fronts)
    if not usual:
        return (have_text and not look.text) or nearest > _UNRELATED
    has_another_sign = have_text or _is_plainer_or_busier(look, everyone)
    return nearest > A_COPY and nearest > median(usual) * (0.5 if has_another_sign else 2)


def closer_than(pairs: Sequence[LookPair], rivals: Sequence[LookPair]) -> float:
    """How much more often pairs have more in common than their rivals, than less: in standard deviations of chance."""
    wins = []
    for (first, second), rival in some(list(zip(pairs, rivals, strict=False)), _MOST_PAIRS):
        own, theirs = _closeness(first, second), _closeness(*rival)
        # Copies show nothing.
        if own != theirs and not first.is_like(second):
            wins.append(1 if own > theirs else -1)
    return sum(wins) / math.sqrt(len(wins)) if wins else 0


def told_apart(sheets: Sequence[tuple[Sequence[Look], Sequence[Look]]]) -> float:
    """How often the spelling and type of other sheets' two pages tell which of a sheet's pages a piece is on.

    Two languages, or questions and answers, come near 1. Pages that are dealt from one pile come near 0.5.
    """
    traits = [[[_spelling(look) for look in some(page)] for page in sheet] for sheet in sheets]
    leanings = [_leaning(first, second) for first, second in traits]
    wins = []
    for index, sheet in enumerate(traits):
        others = leanings[:index] + leanings[index + 1 :]
        first, second = ([_lean(own, others) for own in page] for page in sheet)
        wins += [0.5 if one == other else one > other for one, other in product(first, second)]
    return fmean(wins)


def shared_words(first: Iterable[Look], second: Iterable[Look]) -> float:
    """The share of all their words that both lots have."""
    own, theirs = ({word for look in lot for word in look.words} for lot in (first, second))
    return len(own & theirs) / len(own | theirs) if own or theirs else 1


def _spelling(look: Look) -> set[str]:
    text = f" {look.text[:_MOST_LETTERS]} "
    runs = {text[at : at + length] for length in (1, 2, 3) for at in range(len(text))}
    return {*runs, *look.styles, f"{len(look.words).bit_length()} bits of words"}


def _leaning(first: Sequence[set[str]], second: Sequence[set[str]]) -> Counter[str]:
    """For each trait, how many more of the first lot have it."""
    leaning = Counter(trait for own in first for trait in own)
    leaning.subtract(trait for own in second for trait in own)
    return leaning


def _lean(traits: set[str], leanings: Sequence[Counter[str]]) -> float:
    votes = (sum(leaning.get(trait, 0) for leaning in leanings) for trait in traits)
    return fmean(math.copysign(math.sqrt(abs(vote)), vote) for vote in votes)


def _known_words(lot: Sequence[Look], others: Sequence[Look]) -> float:
    """The share of its words that the others use too."""
    known = {word.casefold() for look in others for word in look.words}
    own = [word.casefold() for look in lot for word in look.words if word.isalpha()]
    return sum(word in known for word in own) / len(own) if own else 0


def _is_plainer_or_busier(look: Look, others: Sequence[Look]) -> bool:
    details = [other.detail for other in others]
    return not min(details) / _SAME_KIND <= look.detail <= max(details) * _SAME_KIND


def _closeness(first: Look, second: Look) -> tuple[float, int]:
    return round(shared_words([first], [second]), 1), -round(first.distance(second) / (4 * A_COPY))


def _color_contrast(first: Sequence[Look], second: Sequence[Look]) -> float:
    """How many times further the lots lie from each other, at a glance, than their own pieces do."""
    between = fmean(one.distance(other) for one, other in product(first, second))
    return between / max(_variety(first, second), A_COPY)


def _variety(*lots: Sequence[Look]) -> float:
    """How far the pieces of a lot lie from each other at a glance, in levels."""
    return fmean(one.distance(other) for lot in lots for one, other in combinations(lot, 2))


def _contrast(first: Sequence[Look], second: Sequence[Look], traits: Callable[[Look], Iterable[str]]) -> float:
    """For the trait that tells them apart best: by how much a larger share of one lot has it."""
    own, theirs = _shares(first, traits), _shares(second, traits)
    return max((abs(own.get(trait, 0) - theirs.get(trait, 0)) for trait in own | theirs), default=0)


def _shares(lot: Sequence[Look], traits: Callable[[Look], Iterable[str]]) -> dict[str, float]:
    counts = Counter(trait for look in lot for trait in set(traits(look)))
    return {trait: count / len(lot) for trait, count in counts.items()}


def _usual_styles(lot: Sequence[Look]) -> set[str]:
    return {style for style, share in _shares(lot, lambda look: look.styles).items() if share >= _MOSTLY}


def _manner(look: Look) -> set[str]:
    """Its styles of type, its alphabets, and whether it asks something."""
    alphabets = {unicodedata.name(letter, "").partition(" ")[0] for letter in set(look.text) if letter.isalpha()}
    return {*look.styles, *alphabets, *set(look.text).intersection("?？")}
