"""The icons that a table's cells name, as in `Pay 2 :coin:`."""

import re
from collections.abc import Sequence

from printgen.sources.table.decks import Deck
from printgen.sources.table.pictures import PictureFinder

# It starts with a letter, as 12:30:00 names none. Nor does attack:fire:2, whose colons only part its words.
_NAME = re.compile(r"(?!(?<=[^\W\d]):[\w-]+:\w):([^\W\d_][\w-]+)(?=:)")
_MOST_NAMES = 200


def icons_named(decks: Sequence[Deck], finder: PictureFinder) -> dict[str, str]:
    """The `src` of each that is a picture nearby or a built-in icon. Any other prints as it is typed."""
    cells = (cell for deck in decks for column in deck.columns for cell in column.filled if ":" in cell)
    names = dict.fromkeys(name for cell in cells for name in _NAME.findall(cell) if name != "icon")
    sources = {name: finder.icon(name) for name in list(names)[:_MOST_NAMES]}
    return {name: source for name, source in sources.items() if source}
