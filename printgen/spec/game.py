"""A game, as read from its files."""

import re
from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from pathlib import Path
from typing import Any

from printgen.base.colors import Color
from printgen.base.files import Files
from printgen.base.frozen import frozen
from printgen.base.geometry import Size
from printgen.base.problems import Location, Problem, quoted
from printgen.base.wording import ENGLISH, Wording, wording_for
from printgen.spec.books import RULES, RulesSpec
from printgen.spec.editions import Edition
from printgen.spec.icon_sets import IconSetSource
from printgen.spec.keys import Vocabulary
from printgen.spec.kinds import ComponentSpec, Outline
from printgen.spec.layouts import Layout, Node
from printgen.spec.records import Record
from printgen.spec.schema import Supply
from printgen.spec.settings import PrintSettings
from printgen.spec.stock import Stock
from printgen.spec.styles import Style
from printgen.spec.translations import Translation, table_key
from printgen.spec.values import Map


@frozen(eq=False)
class Item:
    number: int
    count: int
    values: Record
    location: Location
    # Its place among the items that print, from 1, and how many those are.
    place: int = 1
    total: int = 1

    @property
    def name(self) -> str:
        return name_from(self.values)

    @property
    def full_name(self) -> str:
        """For a person to know it by, where others share its name: "spades · Q"."""
        marks = (self.values.get(column) for column in self.values.told_by)
        return " · ".join(filter(None, (self.name, *marks)))


# The columns that name an item, the surest first.
NAME_COLUMNS = (
    *("name", "title", "card_name", "card_title", "cardname"),
    *("kartenname", "titel", "nom", "titre", "nombre", "título", "nome", "naam"),
)
# The column that the studio adds to give single items a picture. Those for other sides than the front start with it.
OWN_COLUMN = "own_picture"
# In which a first design works out each item's stand-in for art.
EMBLEM_COLUMN = "emblem"


def is_own_column(column: str) -> bool:
    return column.startswith(OWN_COLUMN)


def name_from(values: Mapping[str, Any]) -> str:
    """What to call an item: its name or title, or else the value that tells it apart, or else its first."""
    telling = values.get(values.named_by) if isinstance(values, Record) else None
    others = (value for column, value in values.items() if not is_own_column(column))
    for value in (*map(values.get, NAME_COLUMNS), telling, *others):
        if isinstance(value, str) and value:
            return value
    return ""


def readable(name: str) -> str:
    """A component's name as people write it: "Action cards" for action-cards, action_cards or actionCards."""
    words = re.sub(r"[-_]+", " ", name)
    words = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda start: f" {start[0].lower()}", words)
    return words[:1].upper() + words[1:]


@frozen(eq=False)
class Component:
    """`size` is the trim, but one face of a standee and the inside of a box's front."""

    name: str
    kind: str
    size: Size
    outline: Outline
    # Of a box's inside, or of a standee's base flap.
    depth: float
    file: str
    items: tuple[Item, ...]
    # One `use` element for each side or panel that is drawn.
    sides: dict[str, Node]
    spec: ComponentSpec
    source: Map
    location: Location
    # Those that aren't among `items`, as they have no copies.
    idle_items: tuple[Item, ...] = ()

    @cached_property
    def count(self) -> int:
        return self.spec.piece_count(self.items)

    @property
    def stock(self) -> Stock:
        return self.spec.own_stock

    @property
    def shape(self) -> str:
        return self.outline.shape

    @property
    def title(self) -> str:
        return readable(self.name)

    def describe(self, item: Item) -> str:
        named = item.values.get("name") or item.values.get("title") or len(self.items) == 1
        return self.name + ("" if named else f" item {item.number}") + (f" {quoted(item.name)}" if item.name else "")


@frozen
class FontFile:
    path: Path
    axes: tuple[tuple[str, float], ...] = ()
    index: int = 0
    location: Location | None = None


@frozen
class FontFamily:
    # By (bold, italic).
    styles: dict[tuple[bool, bool], FontFile]
    fallback: tuple[str, ...] = ()


@frozen(eq=False)
class Game:
    id: str
    title: str
    location: Location
    settings: PrintSettings
    data: Map
    colors: dict[str, Color]
    fonts: dict[str, FontFamily]
    # Each is a file, or the NAME of an `icon:NAME`.
    icons: dict[str, Path | str]
    icon_sets: tuple[IconSetSource, ...]
    credits: tuple[str, ...]
    styles: dict[str, Style]
    # The name of each one's style.
    keywords: dict[str, str]
    layouts: dict[str, Layout]
    components: dict[str, Component]
    # By name, the rulebook first.
    books: dict[str, RulesSpec]
    supplies: tuple[Supply, ...]
    # A `use` of the layout for a release's cover picture.
    cover: Node | None
    referee: Map | None
    vocabulary: Vocabulary
    # Every name that some expression reads.
    names: frozenset[str]
    files: Files
    source: Map
    version: str = ""
    # The one that it prints in.
    language: str = ENGLISH
    edition: Edition = field(default_factory=Edition)
    translation: Translation | None = None
    # Why it has no such edition as was asked for. Another game in its file may have.
    misses: tuple[Problem, ...] = ()

    @property
    def rules(self) -> RulesSpec | None:
        return self.books.get(RULES)

    @property
    def folder(self) -> str:
        """Its own, inside the output folder."""
        return self.edition.folder(self.id)

    @property
    def wording(self) -> Wording:
        return wording_for(self.language)

    def translated(self, text: str) -> str:
        """For a name or a credit that printgen quotes among its own words."""
        if self.translation and (entry := self.translation.entries.get(table_key(text))):
            return entry.translation
        return text

    @property
    def is_whole(self) -> bool:
        """Whether every component could be read. If not, what refers to them can't be checked."""
        return len(self.components) == len(self.vocabulary.components)
