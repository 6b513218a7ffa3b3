"""The texts of placed trees that a translation covers, and where each was written."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printgen.base.problems import Location, Problem, counted, quoted
from printgen.draw.layout.tree import AnyPlaced, PlacedFace, walk
from printgen.spec import Game, Item
from printgen.spec.translations import Phrase, Translation, keyword_source, table_key

_MOST_NAMED = 3
_UNTRANSLATED = "would print untranslated into"


class Use(NamedTuple):
    phrase: Phrase
    location: Location
    # The column, for a phrase that is one of an item's values.
    column: str = ""


def uses_in(trees: Iterable[PlacedFace], item: Item | None = None) -> Iterator[Use]:
    for tree in trees:
        for placed in walk(tree.children):
            for phrase in placed.phrases:
                yield _use(phrase, placed, item)


def own_uses(game: Game) -> Iterator[Use]:
    """Its title and keywords, and what the guide quotes: the names of its components and supplies, and its credits."""
    assert game.translation
    entries = game.translation.entries
    texts = [(component.title, component.location) for component in game.components.values()]
    texts += ((line, game.source.at("credits")) for line in game.credits)
    texts += ((supply.name, game.source.at("supplies")) for supply in game.supplies)
    if game.source.get("title"):
        texts.insert(0, (game.title, game.source.at("title")))
    for text, location in texts:
        yield Use(Phrase(table_key(text), table_key(text) in entries), location)
    for words in game.translation.keywords:
        is_translated = keyword_source(words) in entries or table_key(words) in entries
        yield Use(Phrase(keyword_source(words), is_translated), game.source.at("keywords"))


def _use(phrase: Phrase, placed: AnyPlaced, item: Item | None) -> Use:
    if item:
        for column in sorted(placed.columns):
            value, origin = item.values[column], item.values.origin(column)
            if origin and isinstance(value, str) and table_key(value) == phrase.source:
                return Use(phrase, Location(origin.file, origin.line), column)
    return Use(phrase, placed.source.source.at("text"))


def untranslated(uses: Iterable[Use], translation: Translation) -> list[Problem]:
    """One error for all the texts that would print in the source's language."""
    first_uses: dict[str, Use] = {}
    for use in uses:
        if not use.phrase.is_translated:
            first_uses.setdefault(use.phrase.source, use)
    if not first_uses:
        return []
    named = ", ".join(f"{quoted(source)} ({use.location})" for source, use in list(first_uses.items())[:_MOST_NAMED])
    if len(first_uses) > _MOST_NAMED:
        named += ", ..."
    language = translation.language
    message = f"{counted(len(first_uses), 'text')} {_UNTRANSLATED} {language}: {named}"
    hint = f"run printgen translate {language}, and fill in every row; to keep a text as it is, copy it"
    return [Problem.error(Location(translation.path, 1), message, hint)]


def is_untranslated(problem: Problem) -> bool:
    """Whether it is the error that `untranslated` gives."""
    return _UNTRANSLATED in problem.message
