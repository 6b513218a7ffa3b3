"""What each column is for, from its heading and what it holds."""

import re
import string
from collections import Counter
from collections.abc import Callable, Sequence

from printgen.sources.table import vocabulary
from printgen.sources.table.colors import as_code, is_color
from printgen.sources.table.contents import Column
from printgen.sources.table.pictures import PictureFinder, names_files
from printgen.sources.table.places import LONGEST_FIELD, are_cards, find_series

# In characters.
_LONGEST_STAT, _LONGEST_COST, _LONGEST_SERIAL, _LONGEST_TYPE, _LONGEST_TITLE = 7, 5, 12, 40, 60
_USUAL_TITLE, _LONGEST_FIGURE = 32, 14
_MOST_TYPES = 12
_SAMPLE = 50
_LATEST_TITLE = 4
_MOST_OF_A_NUMBER_CARD = 3
_TEXT_WORDS = frozenset(
    {"text", "texte", "texto", "testo", "tekst", "текст", "effect", "effet", "efecto", "efeito", "effekt", "effetto"}
    | {"эффект", *vocabulary.DESCRIPTIONS}
)
_UNSPACED_TEXT_WORDS = ("效果", "描述", "効果", "説明", "說明", "说明", "テキスト", "효과", "설명")
# But not a file's, a picture's or an author's.
_UNSPACED_NAME = re.compile("(?<![件ル片像者])(?:名|名字|名称|名稱|名前|이름)$")
# Under such a heading, 1 and 0 are yes and no.
_FLAG = re.compile("^(?:is|has|can)_|_fla?g$")
_NAME_WORDS = frozenset({"name", "title", "nom", "titre", "nombre", "nome", "titel", "naam", "nazwa", "название"})
_OTHERS_NAMES = frozenset(
    {"file", "image", "icon", "art", "artist", "author", "set", "deck", "fichier", "ability", "effect"}
)
_OF_PICTURES = frozenset({*vocabulary.PICTURES, *vocabulary.FRONTS})
# Beside a picture of a card, these only say which card it is.
_ONLY_NAMES = frozenset({*vocabulary.TITLES[:5], *_NAME_WORDS, "label", *vocabulary.SERIALS})


class _Pool:
    """The columns that have no role yet, and the roles of the others."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self.columns = list(columns)
        self.roles: dict[Column, str] = {}

    def has(self, *roles: str) -> bool:
        return any(role in roles for role in self.roles.values())

    def give(self, role: str, test: Callable[[Column], object], headings: Sequence[str] | None = None) -> None:
        """To the first that passes, unless one has it; with `headings`, only among those, in their order."""
        candidates = self.columns
        if headings is not None:
            # Of two columns with one heading, neither is the card's own.
            uses = Counter(column.term for column in self.columns)
            single = [column for column in self.columns if uses[column.term] == 1]
            by_name = {_run_together(column.term.removeprefix("card")): column for column in single}
            by_name |= {_run_together(column.term): column for column in single}
            candidates = [by_name[name] for name in map(_run_together, headings) if name in by_name]
        if not self.has(role) and (found := next(filter(test, candidates), None)):
            self.give_all(role, lambda column: column is found)

    def give_all(self, role: str, test: Callable[[Column], object]) -> None:
        self.roles |= dict.fromkeys(filter(test, self.columns), role)
        self.columns = [column for column in self.columns if column not in self.roles]


def _run_together(term: str) -> str:
    return term.replace("_", "")


def guess_roles(columns: Sequence[Column], finder: PictureFinder) -> dict[Column, str]:
    """Headings decide first. What they leave open goes by the cells."""
    pool = _Pool(columns)
    if len(backs := _for_the_back(columns)) < len(columns):
        pool.give_all("back", backs.__contains__)
    _give_translation(pool)
    _give_pictures(pool, finder)
    if pool.has("front"):
        return _beside_a_finished_front(pool, finder)
    pool.give("title", lambda column: _could_be_title(column) and _is_wordy(column), vocabulary.TITLES[:2])
    pool.give("title", _could_be_title, vocabulary.TITLES)
    fullest = max(filter(_holds_color_codes, pool.columns), key=lambda column: len(column.filled), default=None)
    pool.give("color", lambda column: column is fullest)
    pool.give_all("none", _holds_color_codes)
    # Unused rows have no title.
    cards = min((len(column.filled) for column, role in pool.roles.items() if role == "title"), default=0)
    types = [column for column in pool.columns if _could_be_type(column, cards or len(column.cells))]
    pool.give("type", lambda column: column in types and len(column.distinct) > 1, vocabulary.TYPES)
    pool.give("type", types.__contains__, vocabulary.TYPES)
    pool.give("cost", lambda column: column.longest <= _LONGEST_COST, vocabulary.COSTS)
    if len(columns) > 2 or pool.has("title"):
        pool.give("id", lambda column: _could_be_serial(column, _LONGEST_SERIAL), vocabulary.SERIALS)
        pool.give("id", _is_called_an_id)
    # An effect such as draw_two or Stun only sorts the cards, where a description says the same to people.
    pool.give("rules", _is_prose, (*vocabulary.RULES, *vocabulary.DESCRIPTIONS) if _has_terse_rules(columns) else ())
    pool.give("rules", _is_wordy, vocabulary.RULES)
    pool.give("flavor", _is_wordy, vocabulary.FLAVOR)
    pool.give("flavor" if pool.has("rules") else "rules", _is_wordy, vocabulary.DESCRIPTIONS)

    in_series = [column for series in find_series(pool.columns) for column in series.columns]
    pool.give_all("detail", in_series.__contains__)
    pool.give_all("tag", _holds_ticks)
    pool.give("title", lambda column: _could_be_title(column) and _is_called_a_name(column))
    # With no other title, an ID of words is one.
    if pool.has("title"):
        pool.give("id", lambda column: _could_be_serial(column, _LONGEST_TYPE), vocabulary.SERIALS)
    # Fire Text, Ice Text and Air Text each need their heading.
    of_a_set = [column for column in pool.columns if column.term.rpartition("_")[2] in _TEXT_WORDS]
    pool.give("rules", lambda column: _is_called_text(column) and (len(of_a_set) < 3 or column not in of_a_set))
    # A title comes early, and stands without its heading.
    worded = [column for column in columns if not _holds_stats(column)][:_LATEST_TITLE]
    in_sets = _in_sets(pool.columns)
    early = [column for column in worded if not _needs_its_heading(column) and column not in in_sets]
    pool.give("title", lambda column: column in early and _looks_like_titles(column))
    # With at most a suit and a score beside it, a number that counts the rows is the card's own.
    if pool.has("title", "rules") or len(columns) > _MOST_OF_A_NUMBER_CARD:
        pool.give("id", lambda column: _may_be_an_index(column) and _counts_the_rows(column))
    pool.give("id", lambda column: pool.has("title") and _is_numbered_through(column))
    pool.give_all("number", _holds_stats)
    pool.give("type", lambda column: pool.has("title") and column.term.endswith("_type") and _looks_like_types(column))
    pool.give("type", lambda column: column not in in_sets and _looks_like_types(column))
    long = [column for column in pool.columns if column.longest > LONGEST_FIELD]
    if len(long) == 1 and long[0].term not in (*vocabulary.NOTES, *vocabulary.COSTS):
        pool.give("rules", long.__contains__)
    short = [column for column in early if column not in long and _has_names(column)]
    # Beside rules, names that repeat are those of a card's copies or suits.
    pool.give("title", lambda column: column in short and (not pool.has("rules") or _has_many_names(column)))
    pool.give_all("detail", lambda column: True)
    return pool.roles


def _for_the_back(columns: Sequence[Column]) -> list[Column]:
    """Back Attack may be a move. Beside Back Name or Back Text, it belongs to the card's other side."""
    parts = {column: vocabulary.part_of_the_back(column.term) for column in columns}
    has_a_second_face = not {"name", "title", "text"}.isdisjoint(parts.values())
    return [
        column
        for column, part in parts.items()
        if column.term in vocabulary.BACKS or part in vocabulary.OF_A_BACK or (part and has_a_second_face)
    ]


def _give_translation(pool: _Pool) -> None:
    """A word and its translation make a flash card."""
    sides = [column for column in pool.columns if column.term in (*vocabulary.LANGUAGES, "word", "term")]
    has_rules = any(column.term in (*vocabulary.RULES, *vocabulary.COSTS) for column in pool.columns)
    if len(sides) == 2 and sides[1].term in vocabulary.LANGUAGES and not has_rules and not pool.has("back"):
        pool.give("title" if _could_be_title(sides[0]) else "rules", lambda column: column is sides[0])
        pool.give("back", lambda column: column is sides[1])


def _give_pictures(pool: _Pool, finder: PictureFinder) -> None:
    """Of several, the card's own picture is the one that differs most from card to card."""
    named = [column for column in pool.columns if names_files(column) or column.term in _OF_PICTURES]
    found = [pictures for pictures in map(finder.find, named) if pictures]
    if not found:
        pool.give("caption", _could_be_caption, vocabulary.PICTURES)
        return
    main = max(found, key=lambda each: (each.column.term in vocabulary.FRONTS, len(each.sources), not each.are_icons))
    others = [column for column in pool.columns if column is not main.column and column.term not in _ONLY_NAMES]
    is_finished = (main.column.term in vocabulary.FRONTS or not others) and are_cards(main, finder)
    pool.give("front" if is_finished else "picture", lambda column: column is main.column)
    pool.give_all("icon", [pictures.column for pictures in found].__contains__)


def _beside_a_finished_front(pool: _Pool, finder: PictureFinder) -> dict[Column, str]:
    """A title still names the card in messages and on an online table."""
    pool.give("title", lambda column: True, vocabulary.TITLES)
    pool.give_all("none", lambda column: True)
    for column, role in pool.roles.items():
        if role == "icon" or (column.name == "back_id" and not finder.find(column)):
            pool.roles[column] = "none"
    return pool.roles


def _is_wordy(column: Column) -> bool:
    return not _holds_stats(column) and not _holds_ticks(column)


def _is_prose(column: Column) -> bool:
    return 2 * sum(" " in cell for cell in column.filled) > len(column.cells)


def _has_terse_rules(columns: Sequence[Column]) -> bool:
    """Codes, or a few labels that every card has one of."""
    rules = [column for column in columns if column.term in vocabulary.RULES]
    return any(
        all(cell.isascii() and " " not in cell for cell in column.filled)
        or (column.share_filled > 0.9 and not _is_prose(column) and 3 * len(column.distinct) < len(column.cells))
        for column in rules
    )


def _could_be_caption(column: Column) -> bool:
    """In German, Art is the kind of card."""
    return _is_wordy(column) and not (column.term == "art" and _looks_like_types(column))


def _could_be_title(column: Column) -> bool:
    return column.mean_length <= _USUAL_TITLE and column.longest <= 2 * _LONGEST_TITLE


def _looks_like_titles(column: Column) -> bool:
    is_varied = len(column.distinct) >= 0.7 * len(column.cells)
    is_short = column.mean_length <= _USUAL_TITLE and column.longest <= _LONGEST_TITLE
    are_sentences = sum(cell.endswith((".", "?")) for cell in column.filled) > len(column.filled) / 2
    return is_varied and is_short and not are_sentences


def _is_called_a_name(column: Column) -> bool:
    """Such as Hero Name and Nombre del Perfil. File Name and Artist Name are others' names."""
    words = set(column.term.split("_"))
    is_translated = bool(re.fullmatch("(?:name|title)_[a-z]{2}", column.term)) and "id" not in words
    is_varied = is_translated or 2 * len(column.distinct) > len(column.filled)
    is_called_so = not words.isdisjoint(_NAME_WORDS) or bool(_UNSPACED_NAME.search(column.term))
    return is_varied and is_called_so and words.isdisjoint(_OTHERS_NAMES) and _is_wordy(column)


def _has_names(column: Column) -> bool:
    """A lone column of signs is all that its cards have."""
    sample = column.filled[:_SAMPLE]
    has_letters = 2 * sum(any(map(str.isalpha, cell)) for cell in sample) > len(sample)
    return (column.position == 0 or has_letters) and 2 * len(column.meant) > len(column.cells)


def _has_many_names(column: Column) -> bool:
    return len(column.distinct) > _MOST_TYPES and column.share_filled > 0.9 and not column.heading


def _is_called_text(column: Column) -> bool:
    """Such as Text (EN) and Main Effect. Effect 1 is one of several."""
    is_called_so = not _TEXT_WORDS.isdisjoint(column.term.split("_")) or column.term.endswith(_UNSPACED_TEXT_WORDS)
    is_one_of_several = bool(re.search(r"\d", column.name))
    return is_called_so and not is_one_of_several and column.longest > LONGEST_FIELD and column.share_filled > 0.5


def _needs_its_heading(column: Column) -> bool:
    """As Answer 1 does, and codes such as 2G3R and WWKKK."""
    if column.position > 0 and re.search(r"\d", column.heading):
        return True
    sample = column.filled[:_SAMPLE]
    codes = sum(cell.isupper() and " " not in cell and bool(re.search(r"\d|(.)\1\1", cell)) for cell in sample)
    return bool(column.heading) and column.position > 0 and 2 * codes > len(sample)


def _in_sets(columns: Sequence[Column]) -> list[Column]:
    """Those that hold the same few words as another, as North and South may. Only their headings tell them apart."""
    words = {column: set(column.distinct) for column in columns if column.heading and column.share_filled > 0.8}
    few = {column: own for column, own in words.items() if 1 < len(own) <= len(column.cells) / 2}
    return [
        column
        for column, own in few.items()
        if any(2 * len(own & theirs) > len(own | theirs) for other, theirs in few.items() if other is not column)
    ]


def _may_be_an_index(column: Column) -> bool:
    """Reference Number may be, but Initiative is the card's own though it counts the rows."""
    return not column.heading or not {*vocabulary.SERIALS, "num", "ref", "row"}.isdisjoint(column.term.split("_"))


def _counts_the_rows(column: Column) -> bool:
    return len(column.cells) > _MOST_TYPES + 1 and all(cell == str(row) for row, cell in enumerate(column.cells, 1))


def _is_numbered_through(column: Column) -> bool:
    """Such as c1, c2 and c3: a code, and no value."""
    is_unique = len(column.distinct) == len(column.cells) > _MOST_TYPES
    return is_unique and all(re.fullmatch(r"[A-Za-z#]{1,4}[-_]?\d+", cell) for cell in column.cells)


def _could_be_type(column: Column, cards: int) -> bool:
    return column.longest <= _LONGEST_TYPE and 2 * len(column.filled) >= cards and not _holds_ticks(column)


def _looks_like_types(column: Column) -> bool:
    most = min(_MOST_TYPES, len(column.filled) * 2 / 3)
    is_usual = column.share_filled >= 0.8 and 3 * len(column.meant) >= 2 * len(column.cells)
    # Marks such as > mean nothing without their heading. A suit's sign does.
    if 2 * sum(not cell.strip(string.punctuation) for cell in column.meant) > len(column.meant):
        return False
    return 1 < len(column.distinct) <= most and column.longest <= LONGEST_FIELD and is_usual


def _could_be_serial(column: Column, longest: int) -> bool:
    is_unique = len(column.distinct) == len(column.filled)
    return column.longest <= longest and (is_unique or column.name == "id")


def _is_called_an_id(column: Column) -> bool:
    """Such as ID Carta, Spell ID and Card #. Other things' IDs repeat, or are missing from some rows."""
    is_unique = len(column.distinct) == len(column.filled) and column.share_filled > 0.9
    is_called_so = "id" in column.term.split("_") or column.heading.lower() in ("card #", "card#", "card no.")
    return is_called_so and is_unique and column.longest <= _LONGEST_SERIAL


def _holds_color_codes(column: Column) -> bool:
    """Names such as Red may matter in the game, so they print; codes only colour the card."""
    pattern = "#?[0-9a-f]{6}|rgb.*" if column.term in vocabulary.COLORS else "#[0-9a-f]{6}|rgb.*"
    return all(re.fullmatch(pattern, cell) and is_color(as_code(cell)) for cell in column.distinct)


def _holds_ticks(column: Column) -> bool:
    if _FLAG.search(column.term) and {"0", "1"}.issuperset(column.distinct):
        return True
    marks = vocabulary.TICKED | vocabulary.UNTICKED
    return (
        bool(column.heading) and marks.issuperset(column.distinct) and not vocabulary.TICKED.isdisjoint(column.distinct)
    )


def _holds_stats(column: Column) -> bool:
    """Such as 3, +1, d6 and X-2."""
    if column.longest > _LONGEST_STAT:
        if column.longest <= _LONGEST_FIGURE and all(re.fullmatch(r"[1-9][\d,]*|0", cell) for cell in column.meant):
            return bool(column.meant) and not column.heading
        # Among a deck's ranks, a few are words such as Reverse.
        ranks = sum(len(cell) <= 2 and cell.isdigit() for cell in column.filled)
        return not column.heading and column.longest <= _LONGEST_SERIAL and ranks >= 0.75 * len(column.cells)
    with_digits = sum(any(map(str.isdigit, cell)) for cell in column.meant)
    return with_digits >= max(1, len(column.meant) / 2)
