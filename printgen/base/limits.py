"""Ceilings far above real use, so that a stranger's file can't exhaust the machine."""

MEGABYTE = 1_000_000

TEXT_FILE_BYTES = 4 * MEGABYTE
RULES_BYTES = MEGABYTE // 5
TABLE_BYTES = 20 * MEGABYTE
SVG_BYTES = 10 * MEGABYTE
PICTURE_BYTES = 100 * MEGABYTE
FONT_BYTES = 60 * MEGABYTE

YAML_DEPTH = 60
YAML_VALUES = 300_000
ALIAS_VALUES = 100_000
INCLUDED_FILES = 100
GAMES = 50
COMPONENTS = 500
COLORS = 5_000
# Reading stops after this many, as each costs a search for the nearest name.
PROBLEMS = 200

LAYOUT_DEPTH = 40
REPEATS = 5_000
ELEMENTS_PER_FACE = 20_000
ELEMENTS_PER_RULEBOOK = 100_000
ELEMENTS_PER_FILE = 5_000_000
# Those that items don't share. Each is held in memory until the build ends.
UNSHARED_ELEMENTS = 300_000

EXPRESSION_LENGTH = 1_000
RESULT_SIZE = 100_000
NUMBER = 10**15
TEXT_LENGTH = 20_000

STYLES = 500
STYLE_DEPTH = 20
SPAN_DEPTH = 20
KEYWORDS = 2_000
KEYWORD_LENGTH = 100
BULLET_LENGTH = 100
LINE_BREAK_SIGNS = 10
PARTS_PER_ITEM = 20

PIECES = 50_000
PICTURE_PIXELS = 64_000_000
SVG_ELEMENTS = 100_000
SVG_DEPTH = 100
SVG_NOISE_OCTAVES = 12
# For one SVG, or one PDF, whose reading has a process to itself.
READING_SECONDS = 60
READING_BYTES = 3_000 * MEGABYTE
# Pixels times the steps that each takes, for all the filters of an SVG.
SVG_FILTER_STEPS = 200_000_000
SVG_STYLE_RULES = 10_000
SVG_SELECTORS = 30_000
# A step is one look at an element for a selector, one declaration, or one character of a variable.
SVG_STYLE_STEPS = 5_000_000
SVG_VALUE_LENGTH = 100_000
SVG_GRADIENT_STOPS = 2_000
ICON_SETS = 50
ICON_SET_BYTES = 120 * MEGABYTE
ICONS_PER_SET = 100_000
ICON_ALIASES = 30
PDF_BYTES = 500 * MEGABYTE
PDF_PAGES = 2_000
# For a PDF that is laid out again.
PDF_SOURCE_PAGES = 500
PDF_CARDS_PER_PAGE = 400
# For one page: its drawing instructions, with each reuse in full; any one stream, unpacked; its objects.
PDF_DRAWING_BYTES = 75 * MEGABYTE
PDF_STREAM_BYTES = 400 * MEGABYTE
PDF_OBJECTS = 200_000
PDF_DEPTH = 100
# Of an SVG or a page: its instructions and letters, with each reuse in full.
DRAWING_STEPS = 3_000_000
BOOKLET_PAGES = 100

# Millimetres.
SMALLEST_PIECE = 3.0
BOARD_SIDE = 2_000.0
LENGTH = 10_000.0
BLEED = 15.0
BOARD_PARTS = 200

# A table also has at most PIECES rows, and TABLE_BYTES characters once its cells are expanded.
TABLE_COLUMNS = 1_000
TABLE_CELLS = 1_000_000
WORKBOOK_XML_BYTES = 50 * MEGABYTE
# Tags and attributes.
WORKBOOK_MARKUP = 1_000_000
TABLES_PER_COMPONENT = 100
# Of a table that is printed with no game file.
PROTOTYPE_COLUMNS = 100
# Values that a component's `where`, `compute` and `sort` may work out.
ITEM_FORMULAS = 1_000_000
# What one `pictures` may search.
FOLDER_ENTRIES = 200_000
FOLDER_DEPTH = 20

# The studio. An upload may be as large as a file of its kind.
EDIT_BYTES = 4 * MEGABYTE
UNDO_STEPS = 500
UNDO_BYTES = 64 * MEGABYTE
LISTED_FILES = 2_000
DROPPED_FILES = 2_000
