"""Where on the card each column goes, given its role."""

import re
from collections.abc import Mapping, Sequence

from printgen.base.frozen import frozen
from printgen.sources.folder.sizes import is_card_shaped, suggested_size
from printgen.sources.table.colors import are_colors
from printgen.sources.table.contents import Column
from printgen.sources.table.numbers import main_number
from printgen.sources.table.pictures import PictureFinder, Pictures

# In characters. A longer detail is a paragraph.
LONGEST_FIELD = 28
_LONGEST_SAYING = 240
_NUMBERED = re.compile(r"([^\W\d]+?)(_?)([1-9][0-9]?)(_[^\W\d]\w*)")
_MOST_PARTS = 4
_SAMPLES = 5


@frozen
class Series:
    """Columns such as Slot 1 Place, Slot 1 Type, Slot 2 Place and so on, which print as a small table."""

    # A column's name is the stem, a number and a part.
    stem: str
    parts: tuple[str, ...]
    length: int
    columns: tuple[Column, ...]


@frozen
class Places:
    """Every column that prints has exactly one, though one may also give the colour."""

    title: Column | None
    type: Column | None
    # It has a place of its own too, unless it holds colours' codes.
    color: Column | None
    cost: Column | None
    pictures: Pictures | None
    icons: list[Pictures]
    # Names art that isn't there.
    caption: Column | None
    rules: Column | None
    flavor: Column | None
    # Fills a card that has only numbers.
    big_number: Column | None
    serial: Column | None
    paragraphs: list[Column]
    fields: list[Column]
    series: list[Series]
    tags: list[Column]
    stats: list[Column]
    # Pictures of whole cards, in place of all the above.
    fronts: Pictures | None
    back_texts: list[Column]
    back_pictures: list[Pictures]

    @property
    def is_one_saying(self) -> bool:
        """Whether a card is one word or question, to be set large."""
        if self.pictures or self.caption or self.series or self.big_number:
            return False
        if self.rules and not self.title and self.rules.longest <= _LONGEST_SAYING:
            return sum(column.mean_length for column in self.paragraphs) <= _LONGEST_SAYING
        has_details = self.stats or self.cost or self.paragraphs or len(self.fields) > 1
        return not has_details and not (self.title and (self.rules or self.flavor))

    @property
    def all_pictures(self) -> list[Pictures]:
        return [each for each in (self.fronts, self.pictures, *self.icons, *self.back_pictures) if each]


def place_columns(roles: Mapping[Column, str], finder: PictureFinder) -> Places:
    def every(role: str) -> list[Column]:
        return [column for column in roles if roles[column] == role]

    def one(role: str) -> Column | None:
        return next(iter(every(role)), None)

    series = find_series(every("detail"))
    details = [column for column in every("detail") if not any(column in each.columns for each in series)]
    title, front, picture, stats = one("title"), one("front"), one("picture"), every("number")
    pictures = finder.of(picture) if picture else None
    if title and not (picture or front or one("caption")):
        pictures = finder.find(title)
    is_only_numbers = stats and not (title or picture or one("rules") or one("caption"))
    big_number = main_number(stats) if is_only_numbers else None
    paragraphs = _paragraphs(details)
    backs = {column: finder.find(column) for column in every("back")}
    return Places(
        title=title,
        type=one("type"),
        color=one("color") or _coloring(roles),
        cost=one("cost"),
        pictures=pictures,
        icons=list(map(finder.of, every("icon"))),
        caption=one("caption"),
        rules=one("rules"),
        flavor=one("flavor"),
        big_number=big_number,
        serial=one("id"),
        paragraphs=paragraphs,
        fields=[column for column in details if column not in paragraphs],
        series=series,
        tags=every("tag"),
        stats=[column for column in stats if column is not big_number],
        fronts=finder.of(front) if front else None,
        back_texts=[column for column, found in backs.items() if not found],
        back_pictures=[found for found in backs.values() if found],
    )


def _coloring(roles: Mapping[Column, str]) -> Column | None:
    """A card that says Red is red, whatever its type."""
    worded = [column for role in ("type", "title", "detail") for column in roles if roles[column] == role]
    usual = (column for column in worded if column.share_filled > 0.6)
    kind = next((column for column in worded if roles[column] == "type"), None)
    return next((column for column in usual if are_colors(column.distinct)), kind)


def _paragraphs(details: Sequence[Column]) -> list[Column]:
    """The long ones, and those among them, as answers are among questions. Words with no heading would run together."""
    long = [column.position for column in details if column.longest > LONGEST_FIELD]
    among = range(long[0], long[-1] + 1) if long else range(0)
    return [column for column in details if column.position in among or not column.heading]


def find_series(columns: Sequence[Column]) -> list[Series]:
    by_stem: dict[str, dict[tuple[int, str], Column]] = {}
    for column in columns:
        if (match := _NUMBERED.fullmatch(column.name)) and column.longest <= LONGEST_FIELD:
            by_stem.setdefault(match[1] + match[2], {})[int(match[3]), match[4]] = column
    found = []
    for stem, cells in by_stem.items():
        parts = tuple(dict.fromkeys(part for _, part in cells))
        length = max(number for number, _ in cells)
        if length > 1 and 1 < len(parts) <= _MOST_PARTS and len(cells) == length * len(parts):
            found.append(Series(stem, parts, length, tuple(cells.values())))
    return found


def are_cards(pictures: Pictures, finder: PictureFinder) -> bool:
    """Whether the first few each have the shape of a usual card."""
    measures = [finder.measure(source) for source in list(pictures.sources.values())[:_SAMPLES]]
    return bool(measures) and all(
        each and is_card_shaped(each.size) and suggested_size(each, None) for each in measures
    )
