"""Which worksheets hold pieces, and which hold notes, settings or figures."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from printgen.base.problems import quoted
from printgen.sources.conversion import Question, as_typed
from printgen.sources.table import vocabulary
from printgen.sources.table.contents import Column
from printgen.sources.table.reading import Worksheet
from printgen.spec.values import as_number

_KINDS = {
    "notes": (
        "note readme instruction todo idea changelog history revision credit legend glossary faq about info help "
        "feedback rule rulebook regeln règle regla notizen anleitung notas "
        "notatki zasady instrukcja regra instruccione instruçõe istruzioni regole заметки правила 说明 规则 ルール "
        "storyboard brainstorm brainstorming scratch scratchpad idee idée thank"
    ),
    "settings": "setting config configuration option parameter lookup validation dropdown listen einstellungen",
    "translations": "localization localisation translation",
    "statistics": (
        "stat statistic summary total balance balancing economy analysis calc calculation math pivot chart "
        "distribution probability probabilitie odd budget overview statistik statistique estadística breakdown curve "
        "resumen resumo résumé riepilogo estatística statistiche statistiken statystyki übersicht podsumowanie "
        "статистика баланс 统计 統計 集計 통계 "
        "tally metric analytic dashboard simulation calculator formula count"
    ),
    "a log": "log playtest playtesting result",
}
_KIND_BY_WORD = {word: kind for kind, words in _KINDS.items() for word in words.split()}
# Such a worksheet may be a glossary, or cards for players to look things up on.
_REFERENCE_WORDS = frozenset({"tag", "keyword", "key", "term", "reference", "symbol", "icon", "type"})
# And such a one is a list for looking up, if the cards use its entries.
_LOOKUP_WORDS = _REFERENCE_WORDS | {"color", "colour", "effect", "raritie", "rarity", "list", "categorie"}
_CARD_WORDS = frozenset(
    {"card", "deck", "karten", "karte", "carte", "carta", "kaarten", "karty", "kort", "карты", "mazo"}
)
_COUNTER_WORDS = frozenset({"counter", "token", "chit", "marker", "pion", "ficha"})
_OLD_WORDS = frozenset({"old", "backup", "archive", "archived", "unused", "cut", "deprecated", "removed", "ancienne"})
# Each may mark an old copy, or a second deck.
_COPY_WORDS = frozenset({"copy", "scrap", "kopie", "copie", "draft", "wip", "temp", "tmp", "test"})
_TALLY_WORDS = frozenset({"total", "sum", "average", "avg", "percent", "percentage", "share", "current", "actual"})
_OF_STATISTICS = frozenset({"mean", "median", "mode", "variance", "sd", "stdev", "standard deviation", "bin"})
_OF_CARDS = frozenset({*vocabulary.TITLES, *vocabulary.RULES, *vocabulary.LISTS})
# In characters, of all a row's cells.
_FULLEST_COUNTER = 60
_SHORTEST_SENTENCE = 20
_LEAST_LISTED, _MOST_LISTED = 3, 0.8
# Rows of a title and remarks, above the headings.
_LONGEST_PREAMBLE = 6


def role_of(name: str, columns: Sequence[Column]) -> Literal["cards", "counters"]:
    """Of one that prints. `name` is the worksheet's and the file's."""
    fullest = max((sum(map(len, row)) for row in zip(*(column.cells for column in columns), strict=True)), default=0)
    return "counters" if not _COUNTER_WORDS.isdisjoint(_words(name)) and fullest <= _FULLEST_COUNTER else "cards"


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
    spaced = re.sub(r"\b(to.do|read.me|change.log|story.board)\b", lambda two: re.sub(r"[\W_]", "", two[0]), spaced)
    return [word.removesuffix("s") for word in re.findall(r"[^\W\d_]+", spaced)]


def choose_worksheets(sheets: Sequence[Worksheet], columns: Sequence[Sequence[Column]]) -> list[Worksheet]:
    """Leaves out those that are plainly something else, and asks about those that may be."""
    by_name = {sheet.name: own for sheet, own in zip(sheets, columns, strict=True)}
    kinds = [_kind_of(sheet, by_name) for sheet in sheets]
    if all(kinds):
        # Something here is meant to print.
        kinds = [kind if sheet.role == "none" else "" for sheet, kind in zip(sheets, kinds, strict=True)]
    kept = {sheet.name: own for sheet, own, kind in zip(sheets, columns, kinds, strict=True) if not kind}
    doubtful = [sheet.name for sheet in sheets if sheet.name in kept and len(kept) > 1 and _is_doubtful(sheet, kept)]
    if analyses := [sheet.name for sheet in sheets if sheet.name in kept and _is_an_analysis(sheet)]:
        doubtful = list(dict.fromkeys([*doubtful, *analyses]))
    question = _which([name for name in kept if name not in doubtful], doubtful)
    chosen = []
    for sheet, kind in zip(sheets, kinds, strict=True):
        if kind:
            chosen.append(replace(sheet, role="none", known_as=kind))
        elif sheet.name in doubtful:
            chosen.append(replace(sheet, questions=sheet.questions | {"role": question}))
        else:
            chosen.append(sheet)
    return chosen


def _kind_of(sheet: Worksheet, by_name: Mapping[str, Sequence[Column]]) -> str:
    """Blank if it may hold pieces."""
    if sheet.role == "none":
        return sheet.known_as
    words, columns = _words(sheet.name), by_name[sheet.name]
    others = {name: own for name, own in by_name.items() if name != sheet.name and not _is_old(name)}
    if _is_plainly_old(words, others):
        return "an old version"
    if _is_looked_up(sheet, columns, others):
        return "a list that the cards draw on"
    # In a quiz, History and Math are decks like the others.
    is_like_a_deck = _has_rules(sheet) or any(_is_twin(columns, own, name) for name, own in others.items())
    if not is_like_a_deck and (_is_a_pivot_table(columns) or _counts_the_cards(columns, others)):
        return "statistics"
    if not is_like_a_deck and _explains_their_words(sheet, columns, others):
        return "a glossary"
    if not is_like_a_deck and _lists_their_titles(sheet, columns, others):
        return "a list of cards that are on other worksheets"
    # The last word says what it is: Card Stats are statistics, and Stat Cards are cards.
    for word in reversed(words):
        if word in _CARD_WORDS or word in _COUNTER_WORDS:
            return ""
        if word in _KIND_BY_WORD and not is_like_a_deck:
            return _KIND_BY_WORD[word]
    if _are_figures(sheet, columns, others) or _rates_the_cards(sheet, columns, others):
        return "statistics"
    if len(columns) == 1 and not sheet.header_row and columns[0].mean_length > 2 * _SHORTEST_SENTENCE:
        return "notes"
    return ""


def _are_figures(sheet: Worksheet, columns: Sequence[Column], others: Mapping[str, Sequence[Column]]) -> bool:
    """Only numbers; or blocks of sums side by side; or a rate for each of the things that the cards' columns count."""
    worded = list(filter(_is_of_words, columns))
    if not worded:
        return True
    if _has_role(sheet, "copies", "cost", "picture", "rules") or _is_headed(columns):
        return False
    sums = columns[: columns.index(worded[0])]
    starts_again = not {column.heading for column in sums}.isdisjoint(each.heading for each in columns[len(sums) :])
    if len(sums) > 1 and sums[-1].position + 1 < worded[0].position and starts_again:
        return True
    headings = {column.heading.lower() for own in others.values() for column in own}
    with_fractions = sum(map(_has_fractions, columns))
    # One thing against another, with nothing in the corner.
    is_a_matrix = not columns[0].heading and bool(sheet.header_row) and with_fractions > 1
    return len(worded) == 1 and (is_a_matrix or (with_fractions > 0 and headings.issuperset(worded[0].distinct)))


def _counts_the_cards(columns: Sequence[Column], others: Mapping[str, Sequence[Column]]) -> bool:
    """Whether its only words are kinds that a longer worksheet's rows share, beside how many rows each has."""
    worded = list(filter(_is_of_words, columns))
    for own in others.values():
        if not worded or not own or len(own[0].cells) <= len(columns[0].cells):
            continue
        uses = Counter(cell.lower() for column in own for cell in column.filled)
        if any(2 * sum(uses[word] > 1 for word in column.distinct) <= len(column.distinct) for column in worded):
            continue
        tallies = [str(uses[cell.lower()]) for cell in worded[-1].cells]
        for column in (column for column in columns if column not in worded):
            agrees = 2 * sum(map(str.__eq__, column.cells, tallies)) > len(tallies) > 1
            if agrees or not _TALLY_WORDS.isdisjoint(_words(column.heading)):
                return True
    return False


def _is_an_analysis(sheet: Worksheet) -> bool:
    """Whether its rows, which have no text, are there for the mean and the variance beside them."""
    left_out = [entry for entry in sheet.columns if entry.role == "none"]
    labels = {label.lower() for entry in left_out for label in (entry.heading, *entry.examples)}
    shown = len(sheet.columns) - len(left_out)
    return bool(sheet.name) and len(labels & _OF_STATISTICS) > 1 and shown < len(left_out) and not _has_rules(sheet)


def _is_a_pivot_table(columns: Sequence[Column]) -> bool:
    return any(re.match(r"row labels$|(?:sum|counta?|average) of ", column.heading.lower()) for column in columns)


def _rates_the_cards(sheet: Worksheet, columns: Sequence[Column], others: Mapping[str, Sequence[Column]]) -> bool:
    """Whether it has only figures, some of them fractions, for cards whose text is on another worksheet."""
    worded = list(filter(_is_of_words, columns))
    if len(worded) != 1 or not any(map(_has_fractions, columns)) or _has_role(sheet, "copies"):
        return False
    names = set(worded[0].distinct)
    decks = (own for own in others.values() if any(column.mean_length >= _SHORTEST_SENTENCE for column in own))
    return any(2 * len(names.intersection(column.distinct)) > len(names) for own in decks for column in own)


def _lists_their_titles(sheet: Worksheet, columns: Sequence[Column], others: Mapping[str, Sequence[Column]]) -> bool:
    """Whether its only words are the names of cards whose text is elsewhere, as in an index or a saved deck."""
    words = {cell for column in columns for cell in column.distinct if as_number(cell) is None}
    if len(words) < _LEAST_LISTED or any(map(_has_fractions, columns)) or _has_role(sheet, "copies", "cost", "picture"):
        return False
    decks = (own for own in others.values() if any(column.mean_length >= _SHORTEST_SENTENCE for column in own))
    titles = {cell for own in decks for column in own if column.term in vocabulary.TITLES for cell in column.distinct}
    # Numbers under headings may be the rest of those cards.
    has_stats = any(
        column.heading and not _is_of_words(column)
        for column in columns
        if len(column.distinct) > 1 and not words.intersection(column.distinct)
    )
    return not has_stats and len(words & titles) >= _MOST_LISTED * len(words)


def _explains_their_words(sheet: Worksheet, columns: Sequence[Column], others: Mapping[str, Sequence[Column]]) -> bool:
    """Whether it is called Keywords or the like, and another worksheet's cards use most of its entries."""
    words = _words(sheet.name)
    if not words or words[-1] not in vocabulary.GLOSSARIES or not columns or _has_role(sheet, "copies", "cost"):
        return False
    entries = [re.sub(r"\s*[(\[]?\b[xn]\b[)\]]?$|:$", "", cell) for cell in columns[0].distinct]
    texts = ("\n".join(cell for column in own for cell in column.distinct) for own in others.values())
    return len(entries) > 1 and any(2 * sum(entry in text for entry in entries) > len(entries) for text in texts)


def _has_role(sheet: Worksheet, *roles: str) -> bool:
    return any(entry.role in roles for entry in sheet.columns)


def _has_fractions(column: Column) -> bool:
    return any((as_number(cell) or 0) % 1 for cell in column.filled)


def _is_headed(columns: Sequence[Column]) -> bool:
    """Whether it has a heading that cards have."""
    return any(not _OF_CARDS.isdisjoint((column.term, column.term.rpartition("_")[2])) for column in columns)


def _is_plainly_old(words: Sequence[str], others: Mapping[str, Sequence[Column]]) -> bool:
    """Old Cards is, and so is Events Backup beside Events. Old Gods may be a deck."""
    usual = _CARD_WORDS.union(*map(_words, others), {"version", "v"})
    return bool(others) and not _OLD_WORDS.isdisjoint(words) and _OLD_WORDS.union(usual).issuperset(words)


def _is_looked_up(sheet: Worksheet, columns: Sequence[Column], others: Mapping[str, Sequence[Column]]) -> bool:
    """Whether it lists the values that another worksheet's rows share, such as their colours."""
    words = _words(sheet.name)
    is_named_so = bool(words) and words[-1] in _LOOKUP_WORDS
    is_a_lone_list = len(columns) == 1 and _CARD_WORDS.union(_COUNTER_WORDS).isdisjoint(words)
    if not (is_named_so or is_a_lone_list) or _has_role(sheet, "copies", "cost"):
        return False
    keys = {cell for column in columns[:2] for cell in column.distinct if as_number(cell) is None}
    for own in others.values():
        used = {cell for column in own if len(column.distinct) < len(column.filled) for cell in column.distinct}
        if len(own) > len(columns) and len(keys & used) > max(2, len(columns[0].distinct) / 2):
            return True
    return False


def _is_twin(columns: Sequence[Column], others: Sequence[Column], name: str) -> bool:
    """Whether it has the headings of that other worksheet, which no word marks as notes or figures."""
    headings = [column.heading for column in columns]
    is_marked = not _KIND_BY_WORD.keys().isdisjoint(_words(name))
    return any(headings) and not is_marked and headings == [column.heading for column in others]


def _has_rules(sheet: Worksheet) -> bool:
    """Cards may be called Ideas or Notes too. Then they have a cost or copies, beside their text."""
    roles = {column.role for column in sheet.columns}
    return {"title", "rules"} <= roles and not roles.isdisjoint({"cost", "copies", "picture"})


def _is_of_words(column: Column) -> bool:
    return 2 * sum(as_number(cell) is None for cell in column.filled) > len(column.cells)


def _is_doubtful(sheet: Worksheet, kept: dict[str, Sequence[Column]]) -> bool:
    words, columns = _words(sheet.name), kept[sheet.name]
    is_superseded = () < _version(sheet.name) < max(map(_version, kept))
    if is_superseded or _is_old(sheet.name) or _repeats_another(sheet, kept):
        return True
    if "header_row" in sheet.questions and sheet.header_row > _LONGEST_PREAMBLE:
        return True
    is_priced = any(column.term in vocabulary.COSTS for column in columns) and _has_role(sheet, "title")
    if _has_rules(sheet) or _has_role(sheet, "deck", "front") or (is_priced and _is_headed(columns)):
        return False
    if not _CARD_WORDS.union(_COUNTER_WORDS).isdisjoint(words):
        return False
    is_a_lone_list = len(columns) == 1 and any(len(others) > 1 for others in kept.values())
    if is_a_lone_list or not _REFERENCE_WORDS.union(_KIND_BY_WORD).isdisjoint(words):
        return True
    by_role = {entry.role: entry for entry in sheet.columns}
    if any(not column.heading for column in columns) and not any(each.term in vocabulary.TITLES for each in columns):
        return True
    has_text = "title" in by_role and any(column.mean_length >= _SHORTEST_SENTENCE for column in columns)
    if _has_role(sheet, "picture") or ("title" in by_role and _has_a_twin(sheet, kept)):
        return False
    return not _is_headed(columns) and not (has_text and by_role["title"].heading)


def _has_a_twin(sheet: Worksheet, kept: Mapping[str, Sequence[Column]]) -> bool:
    return any(_is_twin(kept[sheet.name], own, name) for name, own in kept.items() if name != sheet.name)


def _is_old(name: str) -> bool:
    return bool(re.search(r"\(\d+\)$", name)) or not _OLD_WORDS.union(_COPY_WORDS).isdisjoint(_words(name))


def _version(name: str) -> tuple[int, ...]:
    """Of Cards v2 and 0.9 Alpha. Empty if it has none."""
    found = re.search(r"\d{1,9}(?:\.\d{1,9})+|(?<![a-z])v(?:ersion)? ?\d{1,9}(?![\d.])", name.lower())
    return tuple(map(int, re.findall(r"\d+", found[0]))) if found else ()


def _repeats_another(sheet: Worksheet, kept: dict[str, Sequence[Column]]) -> bool:
    """Whether most of its titles are on an earlier worksheet, as in a second version or a list of figures."""
    letter = next((entry.letter for entry in sheet.columns if entry.role == "title"), "")
    titles = {cell for column in kept[sheet.name] if column.letter == letter for cell in column.distinct}
    earlier = list(kept)[: list(kept).index(sheet.name)]
    current = [name for name in earlier if not _is_old(name) and not () < _version(name) < _version(sheet.name)]
    others = (column for name in current for column in kept[name])
    return len(titles) > 2 and any(2 * len(titles.intersection(column.distinct)) > len(titles) for column in others)


def _which(sure: list[str], doubtful: list[str]) -> Question:
    flags = " ".join(f"--sheet {as_typed(name)}" for name in sure or doubtful[:1])
    message = f"these worksheets may hold cards, or something else: {', '.join(map(quoted, doubtful))}"
    return Question(message=message, hint=f"name each one to print, as in {flags}")
