"""Lists and mappings that a program wrote into a cell, in JSON or as Python prints them, as text for people."""

import ast
import json
import re
from typing import Any

_START = re.compile(r"""\[\s*[\[\]{("'\d-]|\{\s*["'}]|\(\s*["']""")
_LONGEST = 5000
_SENTENCE_ENDS = (".", "!", "?", "。")


def parsed(text: str) -> list[Any] | dict[Any, Any] | None:
    """None for any other text, such as [Attack], which may be a game's own notation."""
    if len(text) > _LONGEST or not _START.match(text) or not text.endswith(("]", "}", ")")):
        return None
    try:
        try:
            # Numbers stay as they were typed.
            value = json.loads(text, parse_float=str, parse_int=str)
        except json.JSONDecodeError:
            value = None if "\\" in text.replace("\\'", "").replace("\\n", "") else ast.literal_eval(text)
        # Half of a pair of escapes is no character.
        _spelt(value).encode()
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return None
    if isinstance(value, tuple):
        return list(value)
    return value if isinstance(value, list | dict) else None


def readable(text: str) -> str:
    value = parsed(text)
    return text if value is None else _spelt(value)


def _spelt(value: Any) -> str:
    if isinstance(value, dict):
        entries = ((_as_words(str(key)), _nested(entry)) for key, entry in value.items())
        return ", ".join(f"{key} {entry}".rstrip() for key, entry in entries)
    if isinstance(value, list | tuple):
        entries_spelt = list(filter(None, map(_spelt, value)))
        if all(entry.endswith(_SENTENCE_ENDS) for entry in entries_spelt):
            return " ".join(entries_spelt)
        return ("; " if any(", " in entry for entry in entries_spelt) else ", ").join(entries_spelt)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def _nested(value: Any) -> str:
    has_parts = isinstance(value, dict | list | tuple) and len(value) > 1
    return f"({_spelt(value)})" if has_parts else _spelt(value)


def _as_words(key: str) -> str:
    return re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda letter: f" {letter[0].lower()}", key).replace("_", " ")
