"""The elements that print words, in the language of a translation."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import zip_longest
from typing import Any

from printgen.base.problems import Fault
from printgen.draw.text.hyphenation import dictionary
from printgen.spec import elements as e
from printgen.spec.elements.text import Styled
from printgen.spec.layouts import Node
from printgen.spec.translations import Phrase, Translated, Translation

Values = Mapping[str, Any]


def translated(
    node: Node, element: e.Element, values: Values, translation: Translation
) -> tuple[e.Element, tuple[Phrase, ...]]:
    """With what the translation was asked for."""
    if isinstance(element, e.Text):
        text, phrases = _translation_of((element.text, node.source.get("text")), node, values, translation)
        return _in_language(element, {"text": text}, phrases, translation), phrases
    if isinstance(element, e.Table):
        cells = _translated_cells(node, element, values, translation)
        rows = tuple(tuple(cell.text for cell in row) for row in cells)
        phrases = tuple(phrase for row in cells for cell in row for phrase in cell.phrases)
        return _in_language(element, {"rows": rows}, phrases, translation), phrases
    return element, ()


def _translated_cells(node: Node, table: e.Table, values: Values, translation: Translation) -> list[list[Translated]]:
    """One that is written out in the layout is translated as a text's `text` is, and any other as a value."""
    written = node.source["rows"]
    written_rows = dict(enumerate(written)) if isinstance(written, list) else {}
    cells = []
    for index, row in enumerate(table.rows):
        written_row = written_rows.get(index)
        templates = written_row if isinstance(written_row, list) else ()
        cells.append([_translation_of(cell, node, values, translation) for cell in zip_longest(row, templates)])
    return cells


def _translation_of(cell: tuple[str, Any], node: Node, values: Values, translation: Translation) -> Translated:
    """`cell` is a text, and what the layout has in its place."""
    text, template = cell
    if not isinstance(template, str):
        return translation.of_value(text)
    # A figure that is written out in a rulebook is in that rulebook's language.
    is_in_table = node.location.file.suffix.lower() != ".md"
    return translation.of_template(template, values, is_in_table)


def _in_language(
    element: Styled, changes: dict[str, Any], phrases: Sequence[Phrase], translation: Translation
) -> Styled:
    if element.hyphenate and any(phrase.is_translated for phrase in phrases):
        changes["hyphenate"] = _hyphenation_for(translation.language)
    return element.with_values(changes)


@cache
def _hyphenation_for(language: str) -> str:
    """Blank for a language that has no dictionary: the source's would divide its words wrongly."""
    try:
        dictionary(language)
    except Fault:
        return ""
    return language
