"""Finding an icon by name: in a game's icon sets, in their order, and then among the emoji."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from printgen.base.files import Files
from printgen.base.problems import Fault, located, quoted
from printgen.draw.art.icons.base import IconSet, plain_name
from printgen.spec.icon_sets import IconSetSource

_SUGGESTIONS = 3
# Comparing spellings is slow, and a wrong column can hold thousands of names.
_MOST_GUESSES = 20


class Match(NamedTuple):
    icon_set: IconSet
    # What to write after `icon:` to get this icon, and not one of the same name in an earlier set.
    name: str
    own_name: str


class IconFinder:
    """A set is read when a name is first looked for in it."""

    def __init__(self, sources: Sequence[IconSetSource], files: Files) -> None:
        self._sources, self._files = sources, files
        self._read: dict[IconSetSource, IconSet | Fault] = {}
        self._used: set[IconSet] = set()
        self._guesses = 0

    def find(self, name: str) -> Path | bytes:
        """The icon's file, or its SVG. Its set now counts as used."""
        if not name:
            raise Fault("the icon's name is blank", "write icon:NAME; if the name can be blank, add `when:`")
        if not (match := self._match(name)):
            raise Fault(f"unknown icon {quoted(name)}", self._hint(name))
        self._used.add(match.icon_set)
        return match.icon_set.source(match.own_name)

    def search(self, words: str) -> list[Match]:
        """The icons whose names hold all those words: first where they are whole words, and short names first."""
        wanted = plain_name(words).split("-")
        matches = []
        taken: set[str] = set()
        for icon_set in self.sets():
            itself = icon_set.own_name(words)
            for name, own_name in icon_set.names.items():
                if own_name != itself and not all(word in name for word in wanted):
                    continue
                if name in taken:
                    matches.append(Match(icon_set, f"{icon_set.prefix}:{name}", own_name))
                else:
                    matches.append(Match(icon_set, name, own_name))
                taken.add(name)
        return sorted(matches, key=lambda match: _distance(match.name, wanted))

    def used_sets(self) -> list[IconSet]:
        """Those that an icon has come from."""
        if not self._used:
            return []
        in_order = [self._read.get(source) for source in self._sources]
        own = [found for found in in_order if isinstance(found, IconSet) and found in self._used]
        built_in = self._used.difference(own)
        return [*own, *built_in]

    def sets(self) -> Iterator[IconSet]:
        for source in self._sources:
            if source not in self._read:
                try:
                    self._read[source] = _read_set(source, self._files)
                except Fault as fault:
                    self._read[source] = fault
            if isinstance(icon_set := self._read[source], Fault):
                raise icon_set.with_traceback(None)
            yield icon_set
        yield _emoji()

    def _match(self, name: str) -> Match | None:
        prefix, _, bare_name = name.rpartition(":")
        for icon_set in self.sets():
            if prefix and plain_name(prefix) != icon_set.prefix:
                continue
            if own_name := icon_set.own_name(bare_name):
                return Match(icon_set, name, own_name)
        return None

    def _hint(self, name: str) -> str:
        advice = "find one with: printgen icons WORD"
        self._guesses += 1
        if self._guesses > _MOST_GUESSES:
            return advice
        bare_name = name.rpartition(":")[2]
        alike = [match.name for match in self.search(bare_name)] or self.spelt_like(bare_name)
        if not alike:
            return advice
        return f"did you mean {' or '.join(map(quoted, alike[:_SUGGESTIONS]))}? Or {advice}"

    def spelt_like(self, name: str) -> list[str]:
        import difflib

        known = dict.fromkeys(known for icon_set in self.sets() for known in icon_set.names)
        return difflib.get_close_matches(plain_name(name)[:100], known, _SUGGESTIONS, cutoff=0.75)


def _distance(name: str, wanted: list[str]) -> tuple[int, int, str]:
    words = name.rpartition(":")[2].split("-")
    return len(set(wanted).difference(words)), len(words), name


def _read_set(source: IconSetSource, files: Files) -> IconSet:
    from printgen.draw.art.icons.folder import FolderSet
    from printgen.draw.art.icons.iconify import ICONS_FILE, IconifySet

    path = source.path
    icon_set: IconSet
    with located(source.location):
        if (path / ICONS_FILE).is_file():
            icon_set = IconifySet(files.find(ICONS_FILE, path / ICONS_FILE), files)
        elif path.is_dir():
            icon_set = FolderSet(path, files)
        else:
            icon_set = IconifySet(path, files)
    icon_set.credit = icon_set.credit._replace(own_line=source.credit)
    return icon_set


@cache
def _emoji() -> IconSet:
    from printgen.draw.art.icons.emoji import EmojiSet

    return EmojiSet()
