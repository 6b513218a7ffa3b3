"""Tables that stand side by side on one worksheet."""

from collections.abc import Sequence
from itertools import pairwise

from printgen.sources.table import vocabulary
from printgen.sources.table.contents import Column
from printgen.sources.table.counting import names_copies
from printgen.sources.table.places import LONGEST_FIELD
from printgen.spec.tables.unused import is_blank
from printgen.spec.values import as_number

_LEAST_REPEATED = 3
# In a block beside the cards, these are the headings of more pieces.
_OF_PIECES = frozenset({*vocabulary.TITLES, *vocabulary.RULES, *vocabulary.PIECES, "qty", "quantity", "copies"})
_TEXTS = frozenset({*vocabulary.RULES, *vocabulary.DESCRIPTIONS})


def decks_side_by_side(shown: Sequence[Column], filled: Sequence[Column]) -> list[Sequence[Column]]:
    """The columns of each. There is only one, unless each plainly has cards of its own."""
    right = second_table(shown, filled)
    left = shown[: len(shown) - len(right)]
    if not right or not _is_a_deck(left) or not _is_a_deck(right) or _are_used_by(right[0], left):
        return [shown]
    decks = [left, *decks_side_by_side(right, filled)]
    # With the same rows, the second may be the backs or a translation.
    have_own_rows = len({frozenset(_filled_rows(deck)) for deck in decks}) > 1
    has_own_copies = _is_apart(left[-1], right[0], filled) and _has_copies(left) and _has_copies(right)
    return decks if have_own_rows or has_own_copies else [shown]


def second_table(shown: Sequence[Column], filled: Sequence[Column]) -> Sequence[Column]:
    """The columns of a table that seems to stand beside the first, with its own rows or the same headings again."""
    block = _block_beside(shown, filled)
    far = [column for column in shown[1:] if column.is_far_off]
    if len(far) > max(1, len(block)) and not _is_text(far[0]):
        block = far
    headings = [column.heading for column in shown]
    repeats = [index for index, heading in enumerate(headings) if heading and heading in headings[:index]]
    repeated = {shown[index].term for index in repeats}
    starts_again = bool(repeats) and (shown[0].term in repeated or not repeated.isdisjoint(vocabulary.TITLES))
    follows_a_break = bool(repeats) and not shown[repeats[0] - 1].heading
    if len(repeated) >= (2 if starts_again or follows_a_break else _LEAST_REPEATED):
        return max(block, shown[repeats[0] :], key=len)
    return block


def remarks_beside(shown: Sequence[Column], filled: Sequence[Column]) -> dict[Column, str]:
    """The columns of a block that is plainly about the cards, each with what it is."""
    block = _block_beside(shown, filled)
    if _are_figures(block):
        return dict.fromkeys(block, "figures beside the table")
    cards = shown[: len(shown) - len(block)]
    if len(block) > 1 and _explains(block, cards):
        return dict.fromkeys(block, "a glossary beside the table")
    return {}


def _block_beside(shown: Sequence[Column], filled: Sequence[Column]) -> Sequence[Column]:
    """Past an empty column, and with rows of its own."""
    for index, (before, column) in enumerate(pairwise(shown), 1):
        if _is_apart(before, column, filled) and not _completes(shown[index:], shown[:index]):
            left, right = _filled_rows(shown[:index]), _filled_rows(shown[index:])
            is_a_short_block = len(right) > 1 and right == set(range(len(right))) and 2 * len(right) <= len(left)
            has_own_names = _has(shown[:index], vocabulary.TITLES) and column.term in vocabulary.TITLES[:5]
            if is_a_short_block or len(right - left) > 1 or (has_own_names and right != left):
                return shown[index:]
    return []


def _is_apart(before: Column, column: Column, filled: Sequence[Column]) -> bool:
    return not {each.position for each in filled}.issuperset(range(before.position, column.position))


def _completes(right: Sequence[Column], left: Sequence[Column]) -> bool:
    """Whether it has the text for the names on the left, so that the empty column is only for looks."""
    has_only_names = _has(left, vocabulary.TITLES) and not any(map(_is_text, left))
    is_within = _filled_rows(right) <= _filled_rows(left)
    has_own_names = _has(right, (*vocabulary.TITLES, *vocabulary.GLOSSARIES))
    is_a_further_effect = _is_text(right[0]) and right[0].term[-1].isdigit()
    # Another table would start with its own names, whatever their heading, and have more next to them.
    may_be_names = not _is_text(right[0]) and right[0].term not in vocabulary.COSTS
    starts_a_table = may_be_names and len(right) > 1 and right[1].position == right[0].position + 1
    is_their_text = has_only_names and any(map(_is_text, right)) and not starts_a_table
    return is_within and not has_own_names and (is_a_further_effect or is_their_text)


def _is_text(column: Column) -> bool:
    return column.term.rstrip("_123456789") in _TEXTS


def _has(columns: Sequence[Column], terms: Sequence[str]) -> bool:
    return any(column.term in terms for column in columns)


def _has_copies(columns: Sequence[Column]) -> bool:
    return any(names_copies(column.heading) for column in columns)


def _is_a_deck(columns: Sequence[Column]) -> bool:
    has_name, has_text = _has(columns, vocabulary.TITLES), any(map(_is_text, columns))
    has_figures = _has(columns, (*vocabulary.COSTS, *vocabulary.SCORES, "attack", "power")) or _has_copies(columns)
    return has_name + has_text + has_figures > 1


def _are_used_by(entries: Column, cards: Sequence[Column]) -> bool:
    text = "\n".join(cell for column in cards for cell in column.distinct)
    words = [entry for entry in entries.distinct if as_number(entry) is None]
    return 2 * sum(word in text for word in words) > len(entries.distinct)


def _explains(block: Sequence[Column], cards: Sequence[Column]) -> bool:
    """Whether it starts with words that the cards use, under a heading such as Keyword or that of the cards' own."""
    first = block[0]
    is_called_so = first.term.removesuffix("s") in vocabulary.GLOSSARIES
    is_shared = bool(first.heading) and first.term not in _OF_PIECES and _has(cards, (first.term,))
    has_meanings = block[1].mean_length > first.mean_length
    return (
        (is_called_so or is_shared)
        and has_meanings
        and not _has(block, vocabulary.TITLES[:5])
        and _are_used_by(first, cards)
    )


def _filled_rows(columns: Sequence[Column]) -> set[int]:
    return {row for column in columns for row, cell in enumerate(column.cells) if not is_blank(cell)}


def _are_figures(block: Sequence[Column]) -> bool:
    """Such as the number of cards of each type: a few labels, each with its numbers."""
    if not block or 2 * len(_filled_rows(block)) > len(block[0].cells):
        return False
    if any(column.longest > LONGEST_FIELD or not _OF_PIECES.isdisjoint(column.term.split("_")) for column in block):
        return False
    has_numbers = any(all(as_number(cell.rstrip("%")) is not None for cell in column.filled) for column in block)
    return len(block) > 1 and has_numbers
