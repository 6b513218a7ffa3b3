import re

import pytest

from printgen.kinds import all_kinds
from printgen.kinds.catalog.box import Panels
from printgen.spec.books import RulesSpec
from printgen.spec.colors import GRADIENT_KEYS
from printgen.spec.elements import ELEMENTS, Arrowed, Boxed, Element, Filled
from printgen.spec.elements.text import TextKeys
from printgen.spec.fonts import BUILT_IN_FONTS
from printgen.spec.functions import FILTER_NAMES, FUNCTIONS
from printgen.spec.items.options import ItemsSpec
from printgen.spec.keys import Read
from printgen.spec.kinds import ComponentSpec
from printgen.spec.quantities import PIECE_SIZES
from printgen.spec.rule_blocks import FigureBlock, PiecesBlock, TableBlock
from printgen.spec.schema import FontFileSpec, FontSpec, GameFile, IconSetSpec, Supply
from printgen.spec.settings import PrintSettings
from printgen.spec.tables import TableSpec
from printgen.spec.tables.options import TableOptions
from printgen.spec.validation import key_names
from scripts.render_doc_examples import DOCS

KINDS = all_kinds()
KIND_PLACES = {
    **dict.fromkeys(("card", "tile", "counter"), ("components.md", "Cards, tiles and counters")),
    "standee": ("components.md", "Standees"),
    "board": ("components.md", "Boards"),
    "die": ("components.md", "Dice"),
    "screen": ("components.md", "Screens"),
    "page": ("components.md", "Pages"),
    "box": ("boxes.md", "Keys"),
}
ELEMENT_PAGES = {
    **dict.fromkeys(("fill", "rect", "ellipse", "line", "polygon", "path"), "shapes.md"),
    **dict.fromkeys(("image", "qr", "piece"), "images.md"),
    **dict.fromkeys(("stack", "group", "repeat", "use"), "arranging.md"),
    **dict.fromkeys(("text", "table"), "text.md"),
}
# The page and heading under which each model's own keys stand.
PLACES = {
    GameFile: ("game-file.md", "Top-level keys"),
    ComponentSpec: ("components.md", "Keys of every component"),
    FontSpec: ("fonts.md", "A font family"),
    FontFileSpec: ("fonts.md", "A font file"),
    IconSetSpec: ("icons.md", "Icon sets"),
    PrintSettings: ("game-file.md", "Print settings"),
    RulesSpec: ("rulebooks.md", "Keys"),
    Supply: ("components.md", "Supplies"),
    TableSpec: ("tables.md", "Table keys"),
    ItemsSpec: ("items.md", "Keys"),
    TableBlock: ("rulebooks.md", "table"),
    PiecesBlock: ("rulebooks.md", "pieces"),
    FigureBlock: ("rulebooks.md", "figure"),
    Element: ("layouts.md", "Every element"),
    Boxed: ("layouts.md", "Placing"),
    TextKeys: ("text.md", "Keys"),
    Arrowed: ("shapes.md", "Arrowheads"),
    Filled: ("shapes.md", "Lines and insides"),
    **{model: (ELEMENT_PAGES[name], name) for name, model in ELEMENTS.items()},
    **{model: KIND_PLACES[kind] for kind, model in KINDS.items()},
}


def sections(page):
    parts = re.split(r"(?m)^#+ (.*)\n", (DOCS / page).read_text(encoding="utf-8"))
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def documented_keys(section):
    table = re.search(r"(?m)^\| Key .*\n(\|.*\n)+", section)
    first_cells = re.findall(r"(?m)^\|(.*?)\|", table[0]) if table else []
    return set(re.findall(r"`(\w+)`", "".join(first_cells)))


def own_keys(model):
    """Those that no other section explains."""
    shared = [base for base in model.__mro__[1:] if base in PLACES]
    if model is ItemsSpec:
        shared.append(TableOptions)
    if issubclass(model, Arrowed):
        shared.append(Filled)
    return set(key_names(model)).difference(*map(key_names, shared))


@pytest.mark.parametrize("model", PLACES, ids=lambda model: model.__name__)
def test_documented_keys_equal_accepted_keys(model):
    page, heading = PLACES[model]
    section = sections(page)[heading]
    assert documented_keys(section) == own_keys(model)
    if model is RulesSpec:
        section += sections(page)["Page sizes"]
    for name, field in model.model_fields.items():
        readers = [part for part in field.metadata if isinstance(part, Read) and name in own_keys(model)]
        for choice in (choice for read in readers for choice in read.json.get("enum", ())):
            assert f"`{choice}`" in section or not choice.isalnum()


@pytest.mark.parametrize(
    ("page", "heading", "names"),
    [
        ("components.md", "Keys of every component", KINDS),
        ("components.md", "Cards, tiles and counters", PIECE_SIZES),
        ("boxes.md", "Keys", key_names(Panels)),
        ("layouts.md", "Colours", GRADIENT_KEYS),
        ("fonts.md", "Fonts", BUILT_IN_FONTS),
        ("expressions.md", "Functions", FUNCTIONS),
        ("expressions.md", "Filters", FILTER_NAMES),
    ],
)
def test_the_reference_names_everything(page, heading, names):
    section = sections(page)[heading]
    assert [name for name in names if not re.search(rf"`{name}`|\| {name}\b|\b{name}\(", section)] == []


@pytest.mark.parametrize("name", ELEMENTS)
def test_each_element_has_an_example_and_a_picture(name):
    section = sections(ELEMENT_PAGES[name])[name]
    assert f"type: {name}" in section
    assert f"images/example-{name}.png" in section
