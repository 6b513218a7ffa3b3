"""Every sentence that printgen itself prints for a game, in a folder for each language and a file for each topic.

Each entry is whole, with named fields, and every language has the same entries and fields. Where an entry has `one`
and `other`, its count chooses. ** makes bold, and a space that doesn't break is written with YAML's escape for it.
The reader may have been sent the files and nothing else, so no entry names a command.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from printgen.base.frozen import frozen

LANGUAGES = ("en", "de", "fr", "es")
ENGLISH = LANGUAGES[0]
Field = str | int


@frozen(eq=False)
class Wording:
    language: str
    entries: Mapping[str, Any]

    def say(self, key: str, **fields: Field) -> str:
        return self.filled(self.sentence(key, fields), fields)

    def sentence(self, key: str, fields: Mapping[str, Field]) -> str:
        """With its fields still to fill in. The field `count` chooses between singular and plural."""
        entry = self.entries[key]
        if isinstance(entry, str):
            return entry
        is_singular = fields["count"] in self.entries["number.singular"]
        return str(entry["one" if is_singular else "other"])

    def filled(self, text: str, fields: Mapping[str, Field]) -> str:
        numbers = {name: self._digits(f"{value:,}") for name, value in fields.items() if isinstance(value, int)}
        return text.format_map({**fields, **numbers})

    def size(self, lengths: Iterable[float]) -> str:
        return " × ".join(self._digits(f"{round(length, 2):g}") for length in lengths) + " mm"

    def _digits(self, english: str) -> str:
        separators = {",": self.entries["number.thousands"], ".": self.entries["number.decimal"]}
        return english.translate(str.maketrans(separators))


def base_language(code: str) -> str:
    """de, for de-AT."""
    return code.partition("-")[0]


def has_wording(code: str) -> bool:
    return base_language(code) in LANGUAGES


def wording_for(code: str) -> Wording:
    """English, for a language that has no folder."""
    return _read(base_language(code) if has_wording(code) else ENGLISH)


@cache
def _read(language: str) -> Wording:
    entries = {}
    for topic in sorted((Path(__file__).parent / language).glob("*.yaml")):
        entries.update(yaml.load(topic.read_bytes(), yaml.CSafeLoader))
    return Wording(language, entries)
