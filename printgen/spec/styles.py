"""The `styles:` and `keywords:` sections."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from printgen.base import limits
from printgen.base.frozen import frozen
from printgen.base.problems import Fault, LimitFault, Location, Problem, quoted, reporting, suggest
from printgen.spec.elements.text import StyleSpec
from printgen.spec.expressions import Dynamic
from printgen.spec.keys import Vocabulary
from printgen.spec.sections import Section, check_count
from printgen.spec.validation import validate
from printgen.spec.values import as_text

_NAME = re.compile(r"[\w-]+")


@frozen
class Style:
    name: str
    # Those that it gives or inherits, as read. One that holds an expression is a Dynamic.
    keys: Mapping[str, Any]
    location: Location
    # Its own keys as they are written.
    source: Any


def read_styles(section: Section, known: Vocabulary, problems: list[Problem]) -> dict[str, Style]:
    """A style that can't be read is left empty, so that its uses aren't reported too."""
    check_count(section, limits.STYLES, "styles")
    known = replace(known, styles={name: {} for name in section})
    specs = {}
    for name, (value, location) in section.items():
        specs[name] = StyleSpec()
        with reporting(problems, location, f"style {quoted(name)}"):
            specs[name] = _read_style(name, value, location, known)

    keys: dict[str, dict[str, Any]] = {}
    for name, (_, location) in section.items():
        try:
            _inherit(name, specs, keys, ())
        except Fault as fault:
            problems.append(fault.at(location, f"style {quoted(name)}"))
            keys[name] = {}
    return {name: Style(name, keys[name], location, value) for name, (value, location) in section.items()}


def _read_style(name: str, value: Any, location: Location, known: Vocabulary) -> StyleSpec:
    if not _NAME.fullmatch(name):
        raise Fault("a span couldn't name it", "use only letters, digits, hyphens and underscores")
    spec = validate(StyleSpec, value or {}, location, f"style {quoted(name)}", known)
    if isinstance(spec.style, Dynamic):
        raise Fault("the style that it inherits can't come from an expression", "choose the style in the text element")
    return spec


def _inherit(
    name: str, specs: Mapping[str, StyleSpec], keys: dict[str, dict[str, Any]], heirs: tuple[str, ...]
) -> None:
    """Adds the style to `keys`, after those that it inherits from."""
    if name in keys:
        return
    if name in heirs:
        raise Fault(f"styles inherit in a circle: {', '.join((*heirs, name))}", "remove one `style`")
    if len(heirs) >= limits.STYLE_DEPTH:
        raise LimitFault(f"styles inherit past the limit of {limits.STYLE_DEPTH} levels")
    spec = specs[name]
    inherited: dict[str, Any] = {}
    for parent in spec.style:
        _inherit(parent, specs, keys, (*heirs, name))
        inherited |= keys[parent]
    keys[name] = inherited | {key: value for key, value in spec.given.items() if key not in ("style", "type")}


def read_keywords(section: Section, styles: Collection[str], problems: list[Problem]) -> dict[str, str]:
    """The name of each keyword's style."""
    check_count(section, limits.KEYWORDS, "keywords")
    keywords = {}
    for words, (value, location) in section.items():
        with reporting(problems, location, f"keyword {quoted(words)}"):
            keywords[words] = _read_keyword(words, value, styles)
    return keywords


def _read_keyword(words: str, value: Any, styles: Collection[str]) -> str:
    if not words.strip():
        raise Fault("it is blank", "write Poison: harm, where harm is one of `styles:`")
    if len(words) > limits.KEYWORD_LENGTH:
        raise LimitFault(f"it is over the limit of {limits.KEYWORD_LENGTH} characters")
    if not isinstance(value, str):
        raise Fault("expected the name of a style", "write Poison: harm, where harm is one of `styles:`")
    name = as_text(value).strip()
    if name not in styles:
        raise Fault(f"unknown style {quoted(name)}", suggest(name, styles))
    return name
