"""Ways through the studio that several stops of the walk share. controls.py says how a control is named."""

from typing import NamedTuple


class Detour(NamedTuple):
    """Part of a route, which is taken up to that many times while its goal isn't at hand."""

    goal: str
    route: list
    rounds: int = 1


def tab(name):
    return [f"bar: {name}"]


def row(control, *labels):
    return [f"Inspector: {control}-row {label}" for label in labels]


MOOD = "bar: (No problems|Nothing to print yet|Not saved|Drawing…|.*(error|warning).*)"
ANYWAY = "Question: Do it anyway"
LACKING = "Question: Add what it lacks"
UNUSING = "Question: Remove it"
UNDERLAYING = "Question: Put it behind the text"
DESIGN = tab("Design")
NOTHING = [*DESIGN, "Inspector: Select nothing"]
NEW_TEXT = [*NOTHING, "design: Add text", ANYWAY]
TEXT = [*DESIGN, Detour("Inspector: Make a style", NEW_TEXT)]
RECTANGLE = [*NOTHING, "design: Add shape", "Shapes: Rectangle", ANYWAY]
ICON = [*NOTHING, "design: Add icon", "Icons: (?!Search|Add an icon file).*"]
STACK = [*NOTHING, "design: Add stack"]
FILLED = [*DESIGN, Detour(*row("paint", "Choose fill"), RECTANGLE)]
FILL = [*FILLED, *row("paint", "Choose fill")]
BINDING = [*TEXT, *row("prose", "Bind text to a column")]
NEW_CARDS = ["left: Add a component", ("Add a component: Kind", "card"), ("Add a component: Items", "table")]
NEW_COMPONENT = [*DESIGN, *NEW_CARDS, "Add a component: Add"]
BACKGROUND = [*NEW_COMPONENT, "Gesture: select the background"]
TURNING = "Make the (text|icon) (light|dark) too"
NEW_DECK = [*DESIGN, "Gesture: drop a deck", "Question: Add( it|, with a new design)"]
OWN_CELL_FIELD = "Inspector: This item's .*"
# A column that is picked by chance may be worked out, and have no cell.
OWN_CELL = Detour(OWN_CELL_FIELD, [*NEW_DECK, *BINDING, "Columns for .*: Name"])
PICTURED_ROW = [
    *DESIGN,
    "Gesture: drop a table",
    "Question: (Update .*|Add it)",
    "Gesture: drop a picture",
    "Question: Only .*",
]
MISSING_PICTURES = [
    *PICTURED_ROW,
    "Gesture: drop a table of missing pictures",
    "Question: Update .*",
    "Question: Use the new ones",
    ANYWAY,
]
NEW_TYPES = [*NEW_DECK, "Gesture: drop a deck of other types", "Question: Update .*"]
ODD_DECK = [*DESIGN, "Components: deck.*"]
OWN_TABLE = [*NEW_COMPONENT, *tab("Data")]
DATA = [*tab("Data"), "Gesture: go to a table", Detour("Gesture: type in a cell", OWN_TABLE)]
HEADING = [*DATA, "Items: .*"]
NOTED = [*DESIGN, "Gesture: drop a deck with notes", "Question: Add( it|, with a new design)", *tab("Data")]
COUNTING = "Column .*: Use for copies"
PRINT = ["bar: Print", ("Print: What to make", "build")]
# Choosing another job first clears the options, which may ask for a draft or for a part of the game.
BUILT = [
    *tab("Share"),
    ("share: This is version", "7"),
    "bar: Print",
    ("Print: What to make", 1),
    ("Print: What to make", "build"),
    "Print: Make the PDFs",
]
TREND = [*tab("Balance"), ("balance: What to count", 0), ("balance: Across", "cost"), ("balance: Up", "power")]
BOOK = [*tab("Rules"), "rules: Start a rulebook"]
LANGUAGE = [*tab("Translate"), "translate: Add a language", ("Add a language: Code", "de"), "Add a language: Add"]
# On a full card a new text joins a stack, where it has no X but can be made too high.
SPOILT = [*NEW_TEXT, ("Inspector: (X|.*-row Height)", "900")]
# No promise about its place is broken, so only the search for new errors can stop it.
OVERFULL = [*NEW_TEXT, ("Inspector: prose-row Text", "Many words. " * 400)]
REWORDED = [
    *NEW_TEXT,
    ("Inspector: prose-row Text", "Roll"),
    *LANGUAGE,
    ("phrases: Roll", "Wirf"),
    *DESIGN,
    ("Inspector: prose-row Text", "Roll 2"),
    *tab("Translate"),
]
# A column may have any name. What else those menus hold ends in an ellipsis.
COLUMN = "[^…]+"
VARYING = "Columns for .*: A .* for each value of…"


def added(kind):
    return [*DESIGN, "left: Add a component", ("Add a component: Kind", kind), "Add a component: Add"]


def added_column(heading):
    return ["design: Add column", f"Columns: {heading}", ANYWAY]


def revised(sort):
    return [*NEW_DECK, f"Gesture: drop a deck of {sort}", "Question: Update .*"]


def renaming(heading):
    return ["Column .*: Rename…", ("Rename .*: Heading", heading), "Rename .*: Rename"]


def question(title, *labels):
    return [f"{title}: {label}" for label in (*labels, "Cancel")]
