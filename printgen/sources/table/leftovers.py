"""The columns of a bare table that are not for its cards."""

import re
from collections.abc import Iterator, Sequence

from printgen.sources.table import vocabulary
from printgen.sources.table.beside import remarks_beside
from printgen.sources.table.contents import Column, Contents
from printgen.sources.table.headings import is_like_its_rows
from printgen.sources.table.pictures import PictureFinder
from printgen.spec.literals import parsed
from printgen.spec.tables.header import COUNT_COLUMNS
from printgen.spec.values import BrokenCell, as_number

_ADDRESS = re.compile(r"(?:https?://|www\.)\S+(?:\s+https?://\S+)*")
_KEY = re.compile(r"(?:\w+-)?[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}|[0-9a-f]{24,}")
_CODE = re.compile(r"""(?:\[?\{\s*["']?\w+["']?\s*:|\[\s*\[).*[]}],?|\[]|\{}""", re.DOTALL)
# Such as game_text_width, with a length or a colour's code in each cell.
_SETTING = re.compile(
    r"(?<![a-z])(?:(?:text|title|font)_(?:\w+_)?colou?r|(?:text|title|font|border|art|image|icon)_"
    r"(?:\w+_)?(?:width|height|size|scale|zoom|offset|spacing|margin|padding|x|y)|[xy]_offset|offset_[xy])$"
)
_ZOOMS = ("scale", "zoom")
_SETTING_VALUE = re.compile(r"#[0-9a-fA-F]{3,8}|-?[\d.,]+ ?(?:%|px|pt|mm|em)?")
_CALCULATIONS = frozenset({"est", "estimate", "estimated", "expected", "ev", "balance", "calc"})
_MOST_TYPED_DECIMALS = 6
# A game engine's record, as in (R=255,G=0,B=0), and its asset, as in Texture2D'/Game/Art/Fox.Fox'.
_OF_AN_ENGINE = re.compile(r"\(+\w+=.*\)|\S*'/\S+'|/Game/\S+")
# As in me.draw(3), hp += 1 and atk_all:+1.
_SCRIPT = re.compile(r"[a-z]\.[a-z]\w*\(|\w [-+=]= \w|[a-z]_[a-z]+[:(][-+\w]")
_ASSET = re.compile(r"(?:prefab|script|sfx|sound|audio|animation|slug|model)$")
_MOST_CELLS = 0.9
# In characters.
_LEAST_QUOTED = 4


def find_leftovers(contents: Contents, finder: PictureFinder) -> dict[Column, str]:
    """Each with what it is."""
    found = dict(_plainly_not_for_cards(contents))
    found |= dict.fromkeys(_scraps(contents), "a list with no headings, far from the table")
    shown = [column for column in contents.columns if column not in found]
    found |= remarks_beside(shown, contents.columns)
    return found | dict(_for_programs([column for column in shown if column not in found], finder))


def _scraps(contents: Contents) -> Sequence[Column]:
    """People push old rows out of sight, to the right of a table that has headings."""
    far = [column for column in contents.columns if column.is_far_off]
    if not far or not contents.columns[0].heading or not any(column.heading for column in far):
        return ()
    return far if is_like_its_rows([column.heading for column in far], [column.filled for column in far]) else ()


def _plainly_not_for_cards(contents: Contents) -> Iterator[tuple[Column, str]]:
    headed = [column.position for column in contents.table.headings.columns.values()]
    filled = {column.position for column in contents.columns}
    last_headed = max((column.position for column in contents.columns if column.heading), default=max(headed))
    for column in contents.columns:
        is_apart = not filled.issuperset(range(last_headed, column.position))
        if column.position in contents.cells.hidden_columns and column.name not in COUNT_COLUMNS:
            yield column, "hidden"
        elif not column.heading and (is_apart or _is_a_stray_figure(column, contents.columns)):
            yield column, "remarks beside the table"
        elif column.term in vocabulary.PRIVATE:
            yield column, "the designer's notes"
        elif _is_called_a_setting(column, contents.columns) and _mostly_holds(column, _SETTING_VALUE):
            yield column, "settings for another program's layout"
        elif _is_worked_out(column):
            yield column, "the designer's calculations"
        elif _is_all_errors(column):
            yield column, "only errors"


def _is_a_stray_figure(column: Column, columns: Sequence[Column]) -> bool:
    """Such as a count of the cards, alone in its row and its column."""
    if len(column.filled) > 1 or as_number(column.filled[0]) is None or not any(each.heading for each in columns):
        return False
    row = column.cells.index(column.filled[0])
    return not any(each.cells[row] for each in columns if each is not column)


def _is_called_a_setting(column: Column, columns: Sequence[Column]) -> bool:
    """X and Y may be a place on a map, and Scale a dragon's. Together they place a picture."""
    terms = {each.term for each in columns}
    place_a_picture = {"x", "y"} <= terms and not terms.isdisjoint(_ZOOMS)
    return bool(_SETTING.search(column.term)) or (place_a_picture and column.term in ("x", "y", "rotation", *_ZOOMS))


def _is_worked_out(column: Column) -> bool:
    """Fractions, under a heading such as Est. Value or with more decimals than anyone types."""
    numbers = [cell for cell in column.meant if as_number(cell) is not None]
    decimals = [len(cell.partition(".")[2]) for cell in numbers]
    if 2 * len(numbers) <= len(column.meant) or not any(decimals):
        return False
    is_called_so = not _CALCULATIONS.isdisjoint(column.term.split("_"))
    return is_called_so or 3 * sum(count > _MOST_TYPED_DECIMALS for count in decimals) > len(numbers)


def _is_all_errors(column: Column) -> bool:
    """A column that the card needs is reported instead."""
    is_needed = column.term in vocabulary.KNOWN or column.name in COUNT_COLUMNS
    return not is_needed and all(isinstance(cell, BrokenCell) and cell.startswith("#") for cell in column.filled)


def _for_programs(columns: Sequence[Column], finder: PictureFinder) -> Iterator[tuple[Column, str]]:
    """They stay where the card would be next to empty without them."""
    keys = list(filter(_holds_keys, columns))
    addresses = [column for column in columns if _mostly_holds(column, _ADDRESS) and finder.of(column).missing]
    code = [column for column in columns if _mostly_holds(column, _CODE) and not _holds_values(column)]
    others = [column for column in columns if column not in (*keys, *addresses, *code)]
    telling = [column for column in others if set(column.term.split("_")).isdisjoint(COUNT_COLUMNS)]
    if telling:
        yield from ((column, "keys for a program") for column in keys)
    if len(telling) > 1:
        yield from ((column, "web addresses, which a build never fetches") for column in addresses)
    has_rules = any(column.term in (*vocabulary.RULES, *vocabulary.DESCRIPTIONS) for column in others)
    yield from ((column, "code for a program") for column in code if has_rules or _quotes_any(column, others))
    texts = [column for column in others if _is_rules_for_people(column)]
    yield from ((column, "code for a program") for column in others if _is_a_script_of(column, texts))


def _is_rules_for_people(column: Column) -> bool:
    is_called_so = not {*vocabulary.RULES, *vocabulary.DESCRIPTIONS}.isdisjoint(column.term.split("_"))
    prose = sum(" " in cell and not _SCRIPT.search(cell) for cell in column.filled)
    return is_called_so and 2 * prose > len(column.cells)


def _is_a_script_of(column: Column, texts: Sequence[Column]) -> bool:
    """Whether it is code, and each row that has some says the same in words."""
    if not texts or column in texts or 2 * sum(map(bool, map(_SCRIPT.search, column.filled))) <= len(column.filled):
        return False
    return all(any(text.cells[row] for text in texts) for row, cell in enumerate(column.cells) if cell)


def _holds_values(column: Column) -> bool:
    """Such as a cost of {"wood": 2} or a list of keywords. An effect's record only says its rules again."""
    values = [parsed(cell) for cell in dict.fromkeys(column.filled)]
    if None in values or not any(values):
        return False
    if all(isinstance(value, list) and all(isinstance(entry, str) for entry in value) for value in values):
        return True
    are_amounts = all(
        isinstance(value, dict) and all(as_number(str(entry)) is not None for entry in value.values())
        for value in filter(None, values)
    )
    return are_amounts and set(column.term.split("_")).isdisjoint(vocabulary.RULES)


def _holds_keys(column: Column) -> bool:
    names_assets = bool(_ASSET.search(column.term)) and all(re.fullmatch(r"\S*[_/]\S*", cell) for cell in column.meant)
    return names_assets or column.term == "slug" or _mostly_holds(column, _KEY) or _mostly_holds(column, _OF_AN_ENGINE)


def _mostly_holds(column: Column, pattern: re.Pattern[str]) -> bool:
    sample = column.filled[:: 1 + len(column.filled) // 50]
    return sum(bool(pattern.fullmatch(cell)) for cell in sample) >= _MOST_CELLS * len(sample)


def _quotes_any(code: Column, others: Sequence[Column]) -> bool:
    """Whether a formula has made it from another column."""
    full = [other for other in others if other.share_filled > _MOST_CELLS and other.mean_length > _LEAST_QUOTED]
    return any(sum(map(str.__contains__, code.cells, other.cells)) >= _MOST_CELLS * len(code.cells) for other in full)
