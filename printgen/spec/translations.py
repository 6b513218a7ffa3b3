"""A game's texts in another language.

Only what prints is translated, at the moment that it prints. So expressions and `when` see the source values.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from printgen.base.frozen import frozen
from printgen.base.problems import Fault, Location, quoted
from printgen.spec.expressions import EXPRESSION, compile_value, hidden, holds_expression
from printgen.spec.text_templates import compile_marked_up
from printgen.spec.values import as_text

# The names of icons and styles, which are the same in every language.
_ICON = re.compile(r":(icon:)?([\w\0-]+):")
_NAMES = re.compile(rf"{_ICON.pattern}|\]\{{[\w\0 ,-]*\}}")
_CASES: tuple[Callable[[str], str], ...] = (str.upper, str.lower, str.title, str.capitalize)


class Entry(NamedTuple):
    translation: str
    location: Location


class Phrase(NamedTuple):
    """One text that prints, as the table has it."""

    source: str
    is_translated: bool


class Translated(NamedTuple):
    text: str
    phrases: tuple[Phrase, ...] = ()


@frozen(eq=False)
class Translation:
    language: str
    path: Path
    # By `table_key` of the source.
    entries: Mapping[str, Entry]
    icons: Collection[str]
    # The style of each of the source's keywords.
    keywords: Mapping[str, str]

    def of_value(self, text: str) -> Translated:
        """For a cell or any other value, which is never evaluated."""
        if not _has_words(text):
            return Translated(text)
        entry = self._entry(text)
        if entry and holds_expression(entry.translation) and not holds_expression(text):
            raise _wrong(entry, text, "has an expression, which would print as it stands", "remove it")
        return _translated(text, entry)

    def of_template(self, template: str, values: Mapping[str, Any], is_in_table: bool = True) -> Translated:
        """A layout's text: its own words, and then what each of its expressions gives.

        Without `is_in_table`, its own words are in the language already.
        """
        wording = Translated(template)
        if is_in_table and _has_words(hidden(template)):
            entry = self._entry(template)
            if entry:
                _check_expressions(template, entry)
            wording = _translated(template, entry)
        own = _expressions(template)
        text, results = _with_named_results(wording.text)
        phrases = list(wording.phrases)
        printed = {}
        for name, (expression, is_a_name) in results.items():
            result = self._result(expression, values, is_words=not is_a_name and _tidy(expression) in own)
            printed[name] = result.text
            phrases += result.phrases
        joined = (compile_marked_up(text) or compile_value(text)).evaluate(printed)
        return Translated(as_text(joined), tuple(phrases))

    def all_keywords(self) -> dict[str, str]:
        """The source's and their translations. A cell may list several forms, parted by commas."""
        translated = dict(self.keywords)
        for words, style in self.keywords.items():
            entry = self.entries.get(keyword_source(words)) or self.entries.get(table_key(words))
            for form in entry.translation.split(",") if entry else ():
                if form.strip():
                    translated[form.strip()] = style
        return translated

    def _result(self, expression: str, values: Mapping[str, Any], is_words: bool) -> Translated:
        compiled = compile_value(f"{{{{{expression}}}}}")
        text = as_text(compiled.evaluate(values))
        if not is_words:
            return Translated(text)
        if table_key(text) not in self.entries:
            # As in {{ name | upper }}: one row then serves for every letter case.
            cells = [values.get(name) for name in sorted(compiled.names)]
            for cell, change in product(cells, _CASES):
                if isinstance(cell, str) and cell != text and change(cell) == text:
                    translated = self.of_value(cell)
                    return translated._replace(text=_outside_names(change, translated.text))
        return self.of_value(text)

    def _entry(self, source: str) -> Entry | None:
        entry = self.entries.get(table_key(source))
        if entry and ":" in source:
            lost = self._icons_in(source) - self._icons_in(entry.translation)
            if lost:
                raise _wrong(entry, source, f"has lost the icon {next(iter(lost))}", "put it back, spelt the same")
        return entry

    def _icons_in(self, text: str) -> Counter[str]:
        found: Counter[str] = Counter()
        position = 0
        while match := _ICON.search(text, position):
            is_icon = bool(match[1]) or match[2] in self.icons
            if is_icon:
                found[match[0]] += 1
            # A colon that closes no icon may open one.
            position = match.end() if is_icon else match.end() - 1
        return found


def table_key(text: str) -> str:
    """As a table gives it back, which trims its cells."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").strip())


def keyword_source(words: str) -> str:
    """A keyword has a row of its own, since a card's name may be the same word and take only one form."""
    return f"keyword: {table_key(words)}"


def _translated(source: str, entry: Entry | None) -> Translated:
    phrase = Phrase(table_key(source), entry is not None)
    if entry is None:
        return Translated(source, (phrase,))
    # The spaces around a value often part it from the next.
    return Translated(source.replace(source.strip(), entry.translation, 1), (phrase,))


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, _NAMES.sub("", text)))


def _outside_names(change: Callable[[str], str], text: str) -> str:
    return text if _NAMES.search(text) else change(text)


def _tidy(expression: str) -> str:
    return "".join(expression.split())


@lru_cache(maxsize=1024)
def _expressions(template: str) -> dict[str, str]:
    return {_tidy(match[1]): match[0] for match in EXPRESSION.finditer(template)}


@lru_cache(maxsize=1024)
def _with_named_results(template: str) -> tuple[str, dict[str, tuple[str, bool]]]:
    """The template with a name for each expression; and by name, the expression and if it names an icon or style."""
    names = [range(*match.span()) for match in _NAMES.finditer(hidden(template))]
    results: dict[str, tuple[str, bool]] = {}

    def name(match: re.Match[str]) -> str:
        key = f"result{len(results)}"
        results[key] = match[1], any(match.start() in span for span in names)
        return f"{{{{ {key} }}}}"

    return EXPRESSION.sub(name, template), results


def _check_expressions(template: str, entry: Entry) -> None:
    try:
        names = compile_value(entry.translation).names
    except Fault as fault:
        raise _wrong(entry, template, f"is broken: {fault.message}", fault.hint) from None
    kept = _expressions(entry.translation)
    for key, expression in _expressions(template).items():
        if key not in kept:
            raise _wrong(entry, template, f"has lost the expression {expression}", "put it back, spelt the same")
    if added := sorted(names - compile_value(template).names):
        raise _wrong(entry, template, f"reads {quoted(added[0])}, which its source doesn't", "remove that expression")


def _wrong(entry: Entry, source: str, what: str, hint: str) -> Fault:
    return Fault(f"the translation of {quoted(table_key(source))} {what}", hint, entry.location)
