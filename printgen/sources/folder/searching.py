"""Which of a folder's pictures are sheets of cards. Those of one size are all sheets, or none is."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import median

from printgen.base.geometry import Size
from printgen.sources.folder.measures import Measure
from printgen.sources.folder.names import Name, telling, words_in, words_of
from printgen.sources.folder.sheets import Sheet, cut_like, find_sheet
from printgen.sources.folder.sizes import LARGEST_CARD, differ_a_little, is_card_shaped, misfit, paper_of, print_dpi
from printgen.spec.items.pictures import read_picture_name

# So many pictures of one size are searched for a sure sheet, and so many must agree on a doubtful one.
_SAMPLES, _WITNESSES = 2, 4
# A folder with no more pictures than this is more likely to hold sheets than to be a deck.
_FEW, _SEVERAL = 3, 8
_PLAIN_SHEET_WORDS = frozenset({"sheet", "sheets", "spritesheet", "atlas", "grid", "grids"})
_SHEET_WORDS = _PLAIN_SHEET_WORDS | {"sprites", "deck", "cards", "tts"}
_TIMES_LARGER = 8
_NAMES_A_GRID = re.compile(r"(?<![\d.])(?:[2-9]|10) ?x ?(?:[2-9]|10)(?![\d.]| ?in)")
# Any card with a picture above its text may look so.
_UPPER_AND_LOWER = (1, 2)
# So may a playing card whose four corners mirror each other.
_QUARTERS = (2, 2)
# With more pictures of one size, the first is a full sheet if any is, and its cards have so many pixels across.
_MANY, _NARROWEST_AMONG_MANY = 24, 300
# Pixels along the longer side: of a sheet that is fit to print, and of pictures with more than one card needs.
SMALLEST_TO_PRINT, _LARGE, _HUGE = 1000, 2000, 3000


def find_sheets(folder: Path, measures: Mapping[Name, Measure]) -> dict[Name, Sheet]:
    sheets: dict[Name, Sheet] = {}
    usual_area = median(measure.area for measure in measures.values()) if len(measures) > _SEVERAL else 0
    for pictures in by_size(measures):
        first = measures[pictures[0]]
        # Among many, a small picture that is no larger than the rest is one of them, whatever its pattern.
        if max(first.size) < SMALLEST_TO_PRINT and first.area <= 2 * usual_area:
            continue
        model = _model(folder, pictures, measures)
        if model and not _is_one_card(model, first, measures):
            sheets |= {picture: cut_like(folder / picture, measures[picture], model) for picture in pictures}
    return sheets


def _is_one_card(sheet: Sheet, measure: Measure, measures: Mapping[Name, Measure]) -> bool:
    """In a deck of its like, a card that only looks like a few."""
    if sheet.grid == _UPPER_AND_LOWER:
        return len(measures) > _FEW
    if sheet.is_sure or max(measure.size) >= SMALLEST_TO_PRINT or not is_card_shaped(measure.size):
        return False
    alike = [other for other in measures.values() if _could_be_its_fellow(other, measure)]
    is_the_odd_one = sum(differ_a_little(other.size, measure.size) for other in alike) < len(alike) / 2
    return len(alike) > _FEW and (sheet.grid == _QUARTERS or is_the_odd_one)


def _could_be_its_fellow(other: Measure, measure: Measure) -> bool:
    """A sheet would have many more pixels than a card beside it."""
    return misfit(other.size, measure.size) <= (0.3 if measure.area <= 1.5 * other.area else 0.1)


def unseen_sheets(measures: Mapping[Name, Measure], backs: Iterable[Measure]) -> dict[Name, str]:
    """Those that may be sheets although no grid shows, as when art runs on from card to card; each with the reason."""
    reasons = {}
    counts = Counter(measure.size for measure in measures.values())
    singles = {*(size for size, _ in counts.most_common(1)), *(back.size for back in backs)}
    for picture, measure in measures.items():
        if not is_card_shaped(measure.size) or paper_of(measure):
            continue
        is_large = max(measure.size) >= _LARGE and not _is_just_a_card(measure)
        # In a whole deck, `deck_01` and `Cheat Sheet` are cards.
        is_named = _is_named_as_a_sheet(picture) and (len(measures) <= _FEW or is_large)
        is_a_multiple = counts[measure.size] <= _SEVERAL and any(_is_a_multiple(measure, each) for each in singles)
        if (is_named and len(measures) <= _MANY) or _is_only_called_a_sheet(picture, measure):
            reasons[picture] = "its name"
        elif is_large and len(measures) <= (_SEVERAL if max(measure.size) >= _HUGE else _FEW):
            reasons[picture] = "its many pixels"
        elif is_a_multiple or (is_large and _dwarfs_the_deck(measure, counts)):
            reasons[picture] = "its size beside the other pictures"
    return reasons


def _is_only_called_a_sheet(picture: Name, measure: Measure) -> bool:
    """As sheet_01.png and sheets/01.png are, however many there are."""
    words = [word for word in telling(words_in(picture.parent.name) + words_of(picture)) if not word.isdigit()]
    is_called_so = bool(words) and _PLAIN_SHEET_WORDS.issuperset(words)
    return is_called_so and max(measure.size) >= SMALLEST_TO_PRINT and print_dpi(measure, None) != 300


def _dwarfs_the_deck(measure: Measure, counts: Counter[Size]) -> bool:
    """Whether nearly all the other pictures would fit in it many times."""
    larger = sum(count for (width, height), count in counts.items() if _TIMES_LARGER * width * height > measure.area)
    return _SEVERAL * larger <= counts.total()


def _is_a_multiple(measure: Measure, card: Size) -> bool:
    """Twice as wide and high is as likely one card at twice the dpi."""
    (columns, spare_across), (rows, spare_down) = map(divmod, measure.size, card)
    is_exact = not spare_across and not spare_down and is_card_shaped(card)
    return is_exact and columns * rows > 4 and max(measure.size) >= SMALLEST_TO_PRINT and not _is_just_a_card(measure)


def _is_just_a_card(measure: Measure) -> bool:
    """At 900 dpi, it is as likely three cards by three."""
    if measure.physical:
        return max(measure.physical) <= LARGEST_CARD
    return print_dpi(measure, None) == 600


def _is_named_as_a_sheet(picture: Name) -> bool:
    return bool(_SHEET_WORDS.intersection(words_of(picture)) or _NAMES_A_GRID.search(read_picture_name(picture).name))


def by_size(measures: Mapping[Name, Measure]) -> Iterable[list[Name]]:
    groups: dict[tuple[float, float], list[Name]] = {}
    for picture, measure in measures.items():
        near = (size for size in groups if differ_a_little(size, measure.size))
        groups.setdefault(next(near, measure.size), []).append(picture)
    return groups.values()


def _model(folder: Path, pictures: Sequence[Name], measures: Mapping[Name, Measure]) -> Sheet | None:
    """One picture alone may be the four of hearts, so others must bear it out."""
    if len(pictures) > _MANY:
        found = [find_sheet(folder / pictures[0], measures[pictures[0]], _NARROWEST_AMONG_MANY)]
    else:
        found = [find_sheet(folder / picture, measures[picture]) for picture in pictures[:_SAMPLES]]
    model = next((sheet for sheet in found if sheet and sheet.is_sure), found[0])
    if not model:
        return None
    # The last sheet may hold too few cards to show its grid.
    witnesses = pictures[1:-1]
    for picture in witnesses[:: 1 + len(witnesses) // _WITNESSES]:
        other = find_sheet(folder / picture, measures[picture])
        if not other or other.grid != model.grid:
            return model._replace(is_sure=False) if model.is_sure else None
    return model
