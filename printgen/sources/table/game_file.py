"""The whole game file for a table's decks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from printgen.base.frozen import frozen
from printgen.base.geometry import Size
from printgen.sources.conversion import opening_lines, title_of, yaml_comment, yaml_size, yaml_text
from printgen.sources.folder.sides import SideWriter
from printgen.sources.table import colors, emblems, parts, vocabulary
from printgen.sources.table.contents import Column
from printgen.sources.table.counters import counter, counter_back
from printgen.sources.table.design import Design, Scale, back, front
from printgen.sources.table.finished import Finished
from printgen.sources.table.fonts import ExtraFont
from printgen.sources.table.pictures import Pictures
from printgen.sources.table.writing import as_printed, expression, indented, literal, reference, value
from printgen.spec.tables.unused import is_blank

_WIDTH = 112
# Beyond these, a list would swamp the file.
_MOST_COLORS, _MOST_EMBLEMS = 40, 80
_PALETTE = 'colors: {ink: "#22262b", faint: "#565d66", slate: "#2f4a68", mist: "#e9eef4"}\n'


@frozen
class Draft:
    """All of the game but its decks' sizes, which are found by trying."""

    path: Path
    designs: Sequence[Design]
    scale: Scale
    fonts: Sequence[ExtraFont]
    # The `src` of each :name: in the cells.
    icons: Mapping[str, str]
    finished: Finished


def write_game_file(draft: Draft, sizes: Mapping[str, Size]) -> str:
    """`sizes` are by the designs' names."""
    path, sides = draft.path, SideWriter()
    components: list[str] = []
    data: list[str] = []
    own_layouts = {}
    for index, design in enumerate(draft.designs):
        size, looks = sizes[design.name], _Looks(design, index)
        own_layouts[f"{design.prefix}card"] = "\n".join(_front(draft, design, size, sides))
        if reverse := "\n".join(_back(draft, design, size, sides)):
            own_layouts[f"{design.prefix}back"] = reverse
        components += _component(design, path, size, looks, bool(reverse))
        data += looks.data

    # The file holds only the parts that this table calls for.
    used = "\n".join(own_layouts.values())
    shared = {name: text for name, text in parts.layouts(draft.scale).items() if f"layout: {name}," in used}
    used += "".join(shared.values())
    styles = parts.styles(draft.designs, draft.scale)
    style_lines = [
        f"{name}: {{{styles[name]}}}" for name in styles if f"style: {name}," in used or f"]{{{name}}}" in used
    ]
    layouts = []
    for name, text in (own_layouts | shared).items():
        layouts += [f"{name}:", *indented(text.splitlines(), 2), ""]

    sections = [
        f"{yaml_comment(f'Each row of {path.name} is a card. See your changes with: printgen preview')}\n"
        + opening_lines(path),
        _section("components", components),
        _section("data", [*data, *sides.data()]),
        _PALETTE if style_lines else "",
        _section("fonts", [f"extra-{number}: {_font(font)}" for number, font in enumerate(draft.fonts, 1)]),
        _section("icons", [f"{yaml_text(name)}: {yaml_text(source)}" for name, source in draft.icons.items()]),
        _section("styles", style_lines, "Sizes are in points. A full card shrinks its text towards min_size."),
        _section("layouts", layouts[:-1], "Lengths are in millimetres. A stack leaves out what is blank."),
    ]
    return "\n".join(filter(None, sections))


def _font(font: ExtraFont) -> str:
    styles = []
    for style, (name, place) in font.items():
        file = f"{{file: {yaml_text(name)}, index: {place}}}" if place else yaml_text(name)
        styles.append(f"{style}: {file}")
    return f"{{{', '.join(styles)}}}"


def _front(draft: Draft, design: Design, size: Size, sides: SideWriter) -> Iterator[str]:
    if fronts := design.places.fronts:
        if fronts.sources:
            yield from sides.elements(draft.finished.side(fronts, design, size))
        if not fronts.are_complete:
            absent = expression(f"not ({design.has_picture(fronts)})")
            name = value(design.places.title or fronts.column)
            yield f"- {{type: text, style: saying, text: {name}, box: [8%, 8%, 84%, 84%], when: {absent}}}"
    elif design.deck.is_of_counters:
        yield from counter(design, size)
    else:
        yield from front(design, draft.scale)


def _back(draft: Draft, design: Design, size: Size, sides: SideWriter) -> Iterator[str]:
    """Counters and finished cards have only the backs that the table gives them."""
    places = design.places
    if design.finished_backs:
        yield from sides.elements(draft.finished.side(design.finished_backs, design, size))
    has_own = places.back_texts or any(each is not design.finished_backs for each in places.back_pictures)
    if design.deck.is_of_counters:
        yield from counter_back(design, size) if has_own else ()
    elif has_own or not places.fronts:
        yield from back(design, draft.scale, _title_on_back(draft, design))


def _title_on_back(draft: Draft, design: Design) -> str:
    if len(draft.designs) > 1 and design.deck.label and (design.deck.is_a_list or len(design.deck.sheets) == 1):
        return literal(design.deck.label)
    title = title_of(draft.path)
    # A column of that name would hide the game's own.
    is_hidden = any(column.name == "game" for column in design.deck.roles)
    return literal(title) if is_hidden else expression(as_printed("game.title", [title]))


def _section(name: str, lines: list[str], comment: str = "") -> str:
    if not lines:
        return ""
    head = f"{name}:   # {comment}" if comment else f"{name}:"
    return "".join(f"{line.rstrip()}\n" for line in (head, *indented(lines, 2)))


def _component(design: Design, path: Path, size: Size, looks: "_Looks", has_back: bool) -> Iterator[str]:
    items = [f"file: {yaml_text(path.name)}"]
    if any(design.deck.in_file):
        items.append(f"sheet: {_value(list(design.deck.in_file))}")
    items += [f"{key}: {_value(given)}" for key, given in design.deck.keys.items()]
    if needed := design.deck.needed:
        items.append(f"where: {expression(' or '.join(map(_is_filled, needed)))}")
    if looks.formulas:
        items.append("compute:")
        items += [f"  {key}: {expression(formula)}" for key, formula in looks.formulas.items()]
    yield f"{design.name}:"
    if design.deck.is_of_counters:
        yield "  kind: counter"
    yield f"  size: {yaml_size(size)}"
    yield f"  front: {design.prefix}card"
    if has_back:
        yield f"  back: {design.prefix}back"
    if looks.defaults:
        yield f"  defaults: {{{', '.join(f'{key}: {yaml_text(text)}' for key, text in looks.defaults.items())}}}"
    yield "  items:"
    yield from indented(items, 4)


def _is_filled(column: Column) -> str:
    has_tick_boxes = any(map(is_blank, column.filled))
    return reference(column) if has_tick_boxes else f"{reference(column)} != ''"


def _value(given: str | int | list[str]) -> str:
    if not isinstance(given, list):
        return yaml_text(str(given))
    if len(given) == 1:
        return yaml_text(given[0])
    return f"[{', '.join(map(yaml_text, given))}]"


class _Looks:
    """How each card gets its `accent`, `tint` and `emblem`, and the data that this takes."""

    def __init__(self, design: Design, index: int) -> None:
        self._design = design
        self.data: list[str] = []
        self.defaults: dict[str, str] = {}
        self.formulas: dict[str, str] = {}
        places = design.places
        for pictures in places.all_pictures:
            self._list_files(pictures)
        if places.fronts:
            return
        if column := places.color:
            self._color_by(column)
        else:
            accent = colors.color_of_deck(index)
            self.defaults |= {"accent": accent, "tint": colors.tint_of(accent)}
        if places.is_one_saying or places.big_number or design.deck.is_of_counters:
            return
        if places.pictures and places.pictures.are_complete:
            self.defaults["emblem"] = emblems.USUAL
        else:
            self._choose_emblems()

    def _list_files(self, pictures: Pictures) -> None:
        if not pictures.pattern:
            entries = (f"{yaml_text(cell)}: {yaml_text(source)}" for cell, source in pictures.sources.items())
            self.data += _flow(
                self._design.data_key(pictures, "files"), "{}", entries, "The file that each cell means."
            )
        if pictures.missing:
            key, comment = self._design.data_key(pictures, "missing"), "Take a name out once its file is there."
            self.data += _flow(key, "[]", map(yaml_text, pictures.missing), comment)

    def _color_by(self, column: Column) -> None:
        key = f"{self._design.prefix}colors"
        self.data.append(f"{key}:   # The strong and the pale colour for each {_in_comment(column)}, in lower case.")
        for name, code in {**colors.colors_for(column.distinct[:_MOST_COLORS]), "other": colors.NEUTRAL}.items():
            self.data.append(f'  {yaml_text(name)}: ["{code}", "{colors.tint_of(code)}"]')
        pair = f"data.{key}.get({reference(column)} | lower, data.{key}.other)"
        self.formulas |= {"accent": f"{pair}[0]", "tint": f"{pair}[1]"}

    def _choose_emblems(self) -> None:
        places = self._design.places
        hints = [column for column in (places.caption, places.title, places.type) if column]
        key_column = places.title
        if places.color and (suits := vocabulary.suits_of(places.color.distinct)):
            key_column = places.color
            chosen = {cell: f"black-{suit}-suit" for cell in key_column.filled if (suit := suits.get(cell.lower()))}
        else:
            chosen = self._emblems_by(places.title, hints)
        if not chosen or len(chosen) > _MOST_EMBLEMS:
            chosen = self._emblems_by(places.type, [places.type] if places.type else [])
            key_column = places.type
        if not chosen or not key_column or len(chosen) > _MOST_EMBLEMS:
            self.defaults["emblem"] = emblems.USUAL
            return
        if key_column is not places.title:
            # With every kind listed, the studio can tell one that is new.
            chosen |= {name: emblems.USUAL for name in key_column.filled if name not in chosen}
        key = f"{self._design.prefix}emblems"
        entries = (f"{yaml_text(name)}: {emblem}" for name, emblem in chosen.items())
        self.data += _flow(key, "{}", entries, "Stand-ins for art. Find others with: printgen icons WORD")
        self.formulas["emblem"] = f"data.{key}.get({reference(key_column)}, '{emblems.USUAL}')"

    def _emblems_by(self, column: Column | None, hints: list[Column]) -> dict[str, str]:
        chosen: dict[str, str] = {}
        for row, name in enumerate(column.cells if column else ()):
            if len(chosen) > _MOST_EMBLEMS:
                break
            if name and (emblem := emblems.emblem_for(*(hint.cells[row] for hint in hints))):
                chosen.setdefault(name, emblem)
        return chosen


def _in_comment(column: Column) -> str:
    return yaml_comment(str(column)).removeprefix("# ")


def _flow(key: str, brackets: str, entries: Iterable[str], comment: str) -> list[str]:
    """A list or mapping, with as many entries on a line as fit."""
    lines = [""]
    for entry in entries:
        if lines[-1] and len(lines[-1]) + len(entry) > _WIDTH:
            lines.append("")
        lines[-1] += f"{entry}, "
    return [f"{key}: {brackets[0]}   # {comment}", *indented(lines, 2), f"  {brackets[1]}"]
