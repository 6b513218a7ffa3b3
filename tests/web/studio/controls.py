"""Every control of the studio, and how to get to it. The walk fails on one that the page has and this list lacks.

A control's name is "where: label". Here it is a pattern, so that one entry stands for all the buttons of a list, and
for all the rows of a form that one piece of code makes. A pattern that takes any label at all counts last.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from printgen.spec import elements
from printgen.spec.layouts import walk
from tests.web.studio.routes import (
    ANYWAY,
    BACKGROUND,
    BINDING,
    BOOK,
    BUILT,
    COLUMN,
    COUNTING,
    DATA,
    DESIGN,
    FILL,
    FILLED,
    HEADING,
    ICON,
    LACKING,
    LANGUAGE,
    MISSING_PICTURES,
    MOOD,
    NEW_COMPONENT,
    NEW_DECK,
    NEW_TEXT,
    NEW_TYPES,
    NOTED,
    NOTHING,
    ODD_DECK,
    OVERFULL,
    OWN_CELL,
    OWN_CELL_FIELD,
    OWN_TABLE,
    PICTURED_ROW,
    PRINT,
    RECTANGLE,
    REWORDED,
    SPOILT,
    STACK,
    TEXT,
    TREND,
    TURNING,
    UNDERLAYING,
    UNUSING,
    VARYING,
    Detour,
    added,
    added_column,
    question,
    renaming,
    revised,
    row,
    tab,
)


class Stop(NamedTuple):
    # The controls to use on the way, each if it is there. With a second value, it is what to type or choose.
    route: list
    controls: list
    # The way to them is long in any game but that of oddments, so the short walk uses them there.
    is_odd: bool = False
    # They start another process, so the short walk uses them on that small game.
    is_costly: bool = False


class Excuse(NamedTuple):
    """Why some games can never offer a control. The walk fails if such a game does offer it."""

    control: str
    reason: str
    # Is given the games of the file.
    applies: Callable


# By what the page's own list of shortcuts calls them.
KEYS = {
    "Tab": ["Tab"],
    "Arrows": ["ArrowLeft", "ArrowDown"],
    "Shift or Alt + arrows": ["Shift+ArrowUp", "Alt+ArrowDown"],
    "Ctrl + arrows": ["Control+ArrowRight", "Control+ArrowUp"],
    "Enter": ["Enter"],
    "Escape": ["Escape"],
    "Ctrl+A": ["Control+a"],
    "Ctrl+C, Ctrl+X, Ctrl+V": ["Control+c", "Control+x", "Control+v"],
    "Ctrl+D, Delete": ["Control+d", "Delete", "Backspace"],
    "Ctrl+G, Ctrl+Shift+G": ["Control+g", "Control+Shift+g"],
    "Ctrl+[, Ctrl+]": ["Control+[", "Control+]"],
    "H, L": ["h", "l"],
    "Page Up, Page Down": ["PageUp", "PageDown"],
    "+, -, 0": ["+", "-", "0"],
    "F6": ["F6"],
    "Ctrl+Z, Ctrl+Shift+Z": ["Control+z", "Control+Shift+z"],
    "Ctrl+P": ["Control+p"],
}
DRAG_KEYS = {
    "Shift + click": "shift-click",
    "Drag from an empty place": "marquee",
    "Ctrl + drag": "drag with Ctrl",
    "Alt + drag": "drag with Alt",
}
# On the Data tab. Each is a run of keys, from a cell that has been clicked.
GRID_KEYS = {
    "Arrows, Tab": "ArrowDown Tab",
    "Home, End": "Home End",
    "Shift + arrows": "Shift+ArrowDown 3 Enter",
    "Ctrl+A": "Control+a",
    "Enter, F2": "Enter Enter F2 Enter",
    "Shift+Enter, Alt+Enter": "a Shift+Enter b Alt+Enter c Enter",
    "Escape": "a Escape",
    "Ctrl+Enter": "Shift+ArrowDown 2 Control+Enter",
    "Ctrl+D": "Shift+ArrowDown Control+d",
    "Delete": "Delete",
    "Ctrl+C, Ctrl+X, Ctrl+V": "Control+c Control+x Control+v",
    "Ctrl+Z, Ctrl+Shift+Z": "Control+z Control+Shift+z",
}
GRID_CLICKS = {"Shift + click": "Shift", "Ctrl + click": "Control"}

STOPS = [
    Stop([], [f"bar: {name}" for name in ("Design", "Data", "Balance", "Rules", "Translate", "Overview", "Share")]),
    Stop([], ["bar: Keyboard shortcuts", MOOD, "bar: Print"]),
    Stop([*NEW_TEXT, "design: Add stack", "bar: Undo"], ["bar: Undo", "bar: Redo"]),
    Stop(NEW_TEXT, ["Gesture: add a comment in another program"]),
    Stop(DESIGN, ["Components: .*", "Layers: layer", "Layers: (Lock|Unlock)", "Layers: (Hide|Show)"]),
    Stop(DESIGN, ["Side: .*", "design: Guides", "design: Zoom (in|out)", r"design: \d+%"]),
    Stop(["Gesture: go to a deck"], ["design: Search the deck", "design: Longest text", "strip: .*"]),
    Stop(
        DESIGN, [f"Gesture: {name}" for name in ("click", "double-click", "drag", "drag a layer", *DRAG_KEYS.values())]
    ),
    Stop(RECTANGLE, ["Gesture: resize", "Gesture: turn", "design: Align .*", "Inspector: (X|Y|Width|Height)"]),
    Stop([*NOTHING, "design: Add shape", "Shapes: Line"], ["Gesture: drag a point", *row("list", ".*")]),
    Stop(NEW_TEXT, [f"Key: {re.escape(key)}" for keys in KEYS.values() for key in keys]),
    Stop(TEXT, ["left: Move (up|down) the list", "left: Group", "left: Duplicate", "left: Delete"]),
    Stop([*TEXT, "left: Group"], ["Layers: twist", "left: Ungroup"]),
    Stop(DESIGN, [f"design: Add {name}" for name in ("text", "column", "picture", "icon", "shape", "stack")]),
    Stop([*DESIGN, "design: Add shape"], ["Shapes: .*"]),
    Stop(["Gesture: go to a deck", "design: Add column"], ["Columns: Edit the table…", f"Columns: {COLUMN}"]),
    Stop([*DESIGN, "design: Add icon"], ["Icons: Search Icons", "Icons: Add an icon file…", "Icons: .*"]),
    Stop(
        [*DESIGN, "design: Add picture"], ["Pictures: Search Pictures", "Pictures: Add a picture file…", "Pictures: .*"]
    ),
    Stop(["Gesture: go to a deck", "Gesture: drop a picture"], ["Question: Only .*", "Question: Every one.*"]),
    Stop(DESIGN, ["Gesture: drop a picture", "Gesture: drop a font", "Gesture: drop a table"]),
    Stop([*OWN_TABLE, "Gesture: drop a table"], ["Question: Update .*", "Question: Add, with .*"]),
    Stop(
        revised("fewer columns"),
        ["Question: Keep the columns"],
    ),
    Stop(
        [*NEW_DECK, "Gesture: drop pictures of types"],
        ["Question: One for each .*", "Question: As the cards' own pictures"],
        is_odd=True,
    ),
    Stop([*NEW_DECK, "Gesture: drop loosely named pictures"], ["Question: (Yes|No)"], is_odd=True),
    Stop([*NEW_DECK, "Gesture: drop unnamed pictures"], ["Question: In order, .*"], is_odd=True),
    Stop(
        [*revised("one sketch"), "Gesture: drop the missing picture"],
        ["Question: The .* that have a picture of that name"],
        is_odd=True,
    ),
    Stop(
        [*DESIGN, "Gesture: add a deck of doubtful pictures", "Question: Add them"], ["Question: Add them"], is_odd=True
    ),
    Stop(
        revised("other headings"),
        ["Question: Use it", "Question: It is another column"],
        is_odd=True,
    ),
    Stop(
        [
            *NEW_COMPONENT,
            "Side: Back",
            *added_column("Name"),
            *NOTHING,
            "Gesture: drop a whole face",
            "Question: Every one",
        ],
        ["Question: The whole back", "Question: Keep the design"],
        is_odd=True,
    ),
    Stop(
        [*NEW_DECK, *added_column("Power"), r"Key: Control\+c", *NEW_COMPONENT, *NEW_TEXT, r"Key: Control\+v", LACKING],
        [LACKING],
        is_odd=True,
    ),
    Stop(
        [*NEW_DECK, *RECTANGLE, *row("paint", "Bind fill to a column"), VARYING, "Columns: Type"],
        ["Question: Start a new list", "Question: Use “.*"],
        is_odd=True,
    ),
    Stop([*DESIGN, "Gesture: drop a workbook"], ["Question: The worksheet .*"]),
    Stop([*DESIGN, "Gesture: drop a table like no other", "Question: Add it"], ["Question: Add it"]),
    Stop(
        [*DESIGN, "Gesture: drop a table", "Question: Review it first"],
        ["Question: Review it first", *question("review", "Add to the game")],
    ),
    Stop(
        [*PICTURED_ROW, "Gesture: drop a table of blank pictures", "Question: Update .*"],
        ["Question: (Keep the pictures|Leave them out)"],
    ),
    Stop(
        [*PICTURED_ROW, "Gesture: drop a table of other pictures", "Question: Update .*"],
        ["Question: Use the new ones"],
    ),
    Stop(
        [*PICTURED_ROW, "Gesture: drop a table of other names", "Question: Update .*", ANYWAY, *tab("Data")],
        ["data: The row that gets the picture of .*", "data: (Give it to|Forget it)"],
    ),
    Stop(
        [*MISSING_PICTURES, *tab("Data")],
        ["data: Leave (it|them) without"],
    ),
    Stop(
        [*DESIGN, "left: Add a component"],
        question("Add a component", "Kind", "Name", "Size", "Items", "It has a back", "Add"),
    ),
    Stop(DESIGN, ["left: Add a component", "Inspector: Delete .*"]),
    Stop([*NOTHING, "Inspector: Delete .*"], question(r"Delete .*\?", "Delete")),
    Stop(
        [*added("box"), "design: Add a panel"],
        [r"design: Add a(?! component)( \w+)?", "Sides: .*"],
    ),
    Stop(TEXT, [*row(r"[\w-]+", "Bind .* to a column", "Clear .*"), "Inspector: More", "Inspector: Select nothing"]),
    Stop(
        TEXT,
        [
            *row("prose", ".*"),
            *row("number", ".*"),
            *row("color", "Choose .*", ".*"),
            *row("font", ".*"),
        ],
    ),
    Stop(TEXT, [*row("flag", ".*"), *row("choice", "(Left|Center|Right|Justify|Top|Middle|Bottom)")]),
    Stop([*TEXT, "Inspector: More"], row("choice", ".*")),
    Stop([*TEXT, *row("font", "Font")], ["Fonts: Add a font file…", "Fonts: .*"]),
    Stop(BINDING, ["Columns for .*: Expression…", "Columns for .*: Insert an icon…"]),
    Stop(
        [*TEXT, *row("flag", "Bind bold to a column"), "Columns for .*: Expression…"], row(r"[\w-]+", ".* expression")
    ),
    Stop(["Gesture: go to a deck", *BINDING], [f"Columns for .*: {COLUMN}"]),
    Stop(["Gesture: go to a deck", *BINDING, f"Columns for .*: {COLUMN}", OWN_CELL], [OWN_CELL_FIELD]),
    Stop([*NEW_DECK, *BINDING, "Columns for .*: Name"], ["Inspector: Insert an icon in .*"], is_odd=True),
    Stop(
        [*TEXT, "Inspector: Make a style"],
        ["Inspector: Make a style", *question("Make a style from this text", "Name", "Make")],
    ),
    Stop(
        [*TEXT, "Inspector: Make a style", "Make a style from this text: Make"],
        ["Inspector: Edit its style", *row("style", ".*")],
    ),
    Stop([*TEXT, "Inspector: Make a style", "Make a style from this text: Make", *NOTHING], ["Styles: .*"]),
    Stop([*RECTANGLE, "design: Add text"], ["Inspector: Fit the panel to its text"]),
    Stop(
        ["Gesture: go to a deck", *TEXT, ("Inspector: .* Show when", 2), ("Inspector: .* Test", "!=")],
        row(r"[\w-]+", "Show when", "Test", "Value"),
    ),
    Stop([*TEXT, *row(r"[\w-]+", "Bind show to a column"), "Columns for .*: Expression…"], row(r"[\w-]+", "Condition")),
    Stop([*FILL, "Colours: Gradient"], row("paint", "Choose .*", ".* angle", "Plain", ".*")),
    Stop(
        [*FILL, "Colours: #e63946", *row("paint", "Choose fill")],
        ["Colours: Any", "Colours: Gradient", "Colours: Name it…", "Colours: .*"],
    ),
    Stop([*NOTHING, "Inspector: Add a colour"], question("Add a colour to the game", "Name", "Add")),
    Stop(
        ["Gesture: go to a deck", *FILLED, *row("paint", "Bind fill to a column"), VARYING, f"Columns: {COLUMN}"],
        [VARYING],
    ),
    Stop(
        [*ICON, "Inspector: More"],
        [*row("picture", "Choose a picture", "Choose an icon", ".*"), *row("mapping", "New name in .*")],
    ),
    Stop(
        [*ICON, "Inspector: More", ("Inspector: mapping-row New name in .*", "black")],
        row("mapping", "Remove .*", ".*"),
    ),
    Stop(STACK, ["Inspector: Add a background"]),
    Stop([*STACK, "design: Add text"], ["Inspector: The stack places it"]),
    Stop([*NOTHING, "Inspector: More"], [*row("choice", "Kind"), *row("layout", ".*"), *row("text", ".*")]),
    Stop(
        [*NEW_COMPONENT, ("Inspector: open-choice-row Size", "Other…")],
        row("open-choice", "Other .*", ".*"),
    ),
    Stop(
        [*NOTHING, "Inspector: Add a font"],
        ["Inspector: Add a colour", "Inspector: Add a font", "Inspector: Remove the font .*"],
    ),
    Stop(
        [*TEXT, *row("font", "Font"), "Fonts: Add a font file…", *NOTHING, "Inspector: Remove the font own.*", UNUSING],
        [UNUSING],
        is_odd=True,
    ),
    Stop(
        [*NEW_COMPONENT, *RECTANGLE, "Gesture: drag onto a text", UNDERLAYING],
        [UNDERLAYING],
        is_odd=True,
    ),
    Stop(
        [
            *NEW_COMPONENT,
            *RECTANGLE,
            *NOTHING,
            ("Inspector: open-choice-row Size", "tarot"),
        ],
        ["(Question|unsaved): (Scale the design|Leave it as it is)"],
    ),
    Stop(BACKGROUND, ["Gesture: select the background"]),
    Stop(
        [*BACKGROUND, "Inspector: paint-row Choose colour", "Colours: #3d405b"], [f"Question: {TURNING}"], is_odd=True
    ),
    Stop([*BACKGROUND, ("Inspector: paint-row Colour", "#3d405b")], [f"unsaved: {TURNING}"], is_odd=True),
    Stop(OVERFULL, ["unsaved: Do it anyway", "unsaved: Discard"]),
    Stop([*NEW_TEXT, "Gesture: drag off the piece"], question("Question", "Do it anyway")),
    Stop([*SPOILT, "unsaved: Do it anyway", "bar: .*error.*"], ["Problems: .*"]),
    Stop(DATA, [f"Gesture: {name}" for name in ("type in a cell", "paste", "clear a row", "cut", "drop on a row")]),
    Stop(
        [*OWN_TABLE, "Gesture: paste other headings"],
        ["Gesture: paste other headings", "Question: They are headings", "Question: It is a usual row"],
    ),
    Stop(DATA, [f"Key in the grid: {re.escape(name)}" for name in (*GRID_KEYS, *GRID_CLICKS)]),
    Stop(
        DATA,
        [
            "data: Add row",
            "data: Add column",
            "data: Add art",
            "data: Duplicate rows",
            "data: Delete rows",
        ],
    ),
    Stop([*DATA, ("data: Search the table", "a")], ["data: Search the table", "data: Reset", "data: Chart"]),
    Stop([*DATA, "data: Add row"], ["Items: Cell"]),
    Stop([*DATA, "data: Add column"], question("Add a column", "Heading", "Add")),
    Stop(
        HEADING,
        [
            "Items: .*",
            "Column .*: Sort .*",
            "Column .*: Show only…",
            "Column .*: Rename…",
            "Column .*: Move .*",
            "Column .*: Remove",
        ],
    ),
    Stop([*NOTED, "Items: Designer Notes"], ["Column .*: Bring it back"], is_odd=True),
    Stop([*NOTED, "Items: Cost"], [COUNTING], is_odd=True),
    Stop([*NOTED, "Items: Cost", COUNTING, "Items: Cost"], ["Column .*: Don't use for copies"], is_odd=True),
    Stop([*HEADING, "Column .*: Show only…"], ["Values of .*: .*"]),
    Stop(
        [*HEADING, *renaming("7,5")],
        ["Rename .*: Heading", "Rename .*: Rename"],
    ),
    Stop([*HEADING, "Column .*: Rename…"], question("Rename .*")),
    Stop(
        [*DESIGN, "left: Add a component", ("Add a component: Items", "none"), "Add a component: Add", *tab("Data")],
        ["data: Start a list"],
    ),
    Stop(
        [
            *OWN_TABLE,
            "data: Pull",
            ("Pull .*: The address of .*", "https://example.com/cards.csv"),
            "Pull .*: Link",
            "Pull .*: Pull",
        ],
        [
            "data: Pull",
            "Pull .*: The address of .*",
            "Pull .*: (Link|Unlink)",
            "Pull .*: Pull",
            "Pull .*: Close",
            "Question: Replace it.*",
        ],
    ),
    Stop(BOOK, ["rules: The book's text"]),
    Stop(
        [*BOOK, "rules: Set up the pages"],
        ["rules: Set up the pages", "Set up the pages: .*-row .*", *question("Set up the pages", "Save")],
    ),
    Stop(
        [*NOTHING, "Inspector: Rename the component"],
        ["Inspector: Rename the component", *question("Give it another name", "Name", "Rename")],
    ),
    Stop([*LANGUAGE, *BOOK, ("rules: Book", 1)], ["rules: Book", "rules: Start from the original"]),
    Stop(
        [*tab("Translate"), "translate: Add a language"],
        ["translate: Add a language", *question("Add a language", "Code", "Add")],
    ),
    Stop([*NEW_TEXT, *LANGUAGE], ["translate: Language", "translate: (Previous|Next) item", "phrases: .*"]),
    Stop(LANGUAGE, ["translate: Remove this language"]),
    Stop(BOOK, ["rules: Remove (the rulebook|this document)"], is_odd=True),
    Stop(
        [*tab("Overview"), ("overview: Search every piece", "")],
        [
            "overview: Search every piece",
            "overview: Trim and safe zone",
            "overview: Zoom",
            "Contents: .*",
            "overview: piece",
        ],
    ),
    Stop(
        PRINT,
        [
            *(f"Print: {control}-row .*" for control in ("open-choice", "flag")),
            "Print: Margins, bleed and alignment",
            "Print: Close",
        ],
    ),
    Stop([*PRINT, "Print: Margins, bleed and alignment"], ["Print: (number|list|text)-row .*", "Print: choice-row .*"]),
    Stop([*PRINT, ("Print: choice-row Ink", "low")], ["Print: Keep as this game's settings", "Print: What to make"]),
    Stop(
        ["Gesture: go to a deck", *tab("Balance")],
        ["balance: Split by", "balance: (Draw|Roll)", "balance: Condition", "balance: (Deal|Roll) again"],
    ),
    Stop(["Gesture: go to a deck", *tab("Balance"), "Copies by .*: .*"], ["Copies by .*: .*", "balance: .* is .*"]),
    Stop(tab("Share"), ["share: This is version", "share: Background"]),
    Stop(BUILT, ["Print: (Make the PDFs|Export|Working…|)", "Print: download"], is_costly=True),
    Stop([*BUILT, "Print: Close"], ["share: Since", "share: Compare", "share: Make the patch"], is_costly=True),
    Stop([*tab("Share"), "share: Make the pictures"], ["share: Make the pictures", "share: download"], is_costly=True),
    Stop([], ["bar: Game"], is_odd=True),
    Stop(
        [
            ("bar: Game", 1),
            *NOTHING,
            Detour(
                "design: Add a component",
                # One may use the YAML of another that stands before it.
                ["Gesture: go to the last component", "Inspector: Delete .*", r"Delete .*\?: Delete", ANYWAY],
                rounds=30,
            ),
        ],
        ["design: Add a component"],
        is_odd=True,
    ),
    Stop(
        [
            *tab("Rules"),
            Detour(
                "rules: Start a rulebook",
                [*NOTHING, "Inspector: More", *row("text", "Clear rules"), ANYWAY, *tab("Rules")],
            ),
        ],
        ["rules: Start a rulebook"],
        is_odd=True,
    ),
    Stop(
        [*DESIGN, "Components: token.*", Detour("design: Design the .*", [*added("standee"), "Side: Base"])],
        ["design: Design the .*"],
        is_odd=True,
    ),
    Stop([*ODD_DECK, *tab("Data"), Detour("data: Table", [*NEW_DECK, *tab("Data")])], ["data: Table"], is_odd=True),
    Stop(
        [*ODD_DECK, *NOTHING, Detour("lookup: Choose an icon for .*", NEW_DECK)],
        ["Inspector: Add one for this item", "lookup: Choose an icon for .*", "lookup: .*"],
        is_odd=True,
    ),
    Stop(
        [*NEW_DECK, *tab("Data"), "Items: Cost", *renaming("Qty"), "Question: Set the copies"],
        ["Question: Set the copies"],
        is_odd=True,
    ),
    Stop(
        [*ODD_DECK, *NOTHING, Detour("lookup: Remove .*", [*revised("fewer cards"), *NOTHING])],
        ["lookup: Remove .*"],
        is_odd=True,
    ),
    Stop(NEW_TYPES, ["Values to settle: Change it to .*", "Values to settle: Keep the usual one"], is_odd=True),
    Stop(REWORDED, ["phrases: Use that"], is_odd=True),
    Stop(NEW_TYPES, ["Values to settle: Choose its .*"], is_odd=True),
    Stop(["Gesture: go to a pictured piece"], row("component", ".*"), is_odd=True),
    Stop(tab("Balance"), ["balance: What to count"], is_odd=True),
    Stop(
        [*ODD_DECK, *TREND, Detour("outliers: .*", [*NEW_DECK, *TREND])],
        ["balance: (Across|Up)", "outliers: .*"],
        is_odd=True,
    ),
]


def _pictures_a_piece(game):
    nodes = (node for layout in game.layouts.values() for node in walk(layout))
    return any(isinstance(node.element, elements.Piece) for node in nodes)


EXCUSES = [
    Excuse(
        "bar: Game",
        "its file holds one game, and the studio can't add another",
        lambda games: len(games) == 1,
    ),
    Excuse(
        "balance: What to count",
        "it has no die among its supplies, and the studio can't add supplies",
        lambda games: not any(supply.die for game in games for supply in game.supplies),
    ),
    Excuse(
        *row("component", ".*"),
        "none of its layouts has a `piece` element, and the studio can't add one",
        lambda games: not any(map(_pictures_a_piece, games)),
    ),
    Excuse(
        "rules: Start a rulebook",
        "that is for a game with no book at all, and the studio can't remove its other documents",
        lambda games: all(game.books.keys() - {"rules"} for game in games),
    ),
]
