"""One deck's design, as the lines of a game file."""

from collections.abc import Iterator

from printgen.base.frozen import frozen
from printgen.base.geometry import Size
from printgen.sources.conversion import yaml_text
from printgen.sources.table import colors, vocabulary
from printgen.sources.table.contents import WIDE, Column
from printgen.sources.table.decks import Deck
from printgen.sources.table.numbers import are_too_many, color_coded, mostly_zero
from printgen.sources.table.pictures import Pictures
from printgen.sources.table.places import Places, Series
from printgen.sources.table.writing import (
    after_its_heading,
    as_a_name,
    as_printed,
    expression,
    indented,
    label,
    reference,
    stack,
    text,
    unless,
    use,
    value,
)

_POKER_AREA = 63.5 * 88.9
_SMALLEST_POINTS = 6
_EQUAL_STATS = 4
# In characters, as of a playing card's 10.
_LONGEST_RANK = 2


@frozen
class Design:
    name: str
    # Goes before the names of its layouts and data, where the game has several decks.
    prefix: str
    deck: Deck
    places: Places
    # Whether its pictures are opaque and wide, and so can fill their place.
    pictures_fill: bool = False
    # The pictures of whole backs, which fill the card.
    finished_backs: Pictures | None = None

    def data_key(self, pictures: Pictures, what: str) -> str:
        """In `data`: the "files" that a column's cells mean, or the "missing" ones."""
        column = pictures.column
        return f"{self.prefix}{what}_{column.name if column.name.isidentifier() else column.letter.lower()}"

    def source(self, pictures: Pictures) -> str:
        """An image's `src`."""
        cell = reference(pictures.column)
        if not pictures.pattern:
            return expression(f"data.{self.data_key(pictures, 'files')}.get({cell}, {cell})")
        before, after = pictures.pattern
        return yaml_text(f"{before}{{{{ {cell} }}}}{after}")

    def has_picture(self, pictures: Pictures) -> str:
        """A condition. Even if every card has one now, the next row may not."""
        cell = reference(pictures.column)
        if pictures.missing:
            return f"{cell} != '' and {cell} not in data.{self.data_key(pictures, 'missing')}"
        return f"{cell} != ''"

    def image(self, pictures: Pictures, more: str) -> str:
        keys = f"type: image, src: {self.source(pictures)}, {more}"
        if pictures.are_built_in and "color:" not in more:
            keys += ', color: "{{ accent }}"'
        if pictures.are_icons:
            keys += ", low_ink: keep"
        return f"- {{{keys}, when: {expression(self.has_picture(pictures))}}}"


@frozen
class Scale:
    """The design is drawn for a poker card. This gives its lengths for another."""

    factor: float

    @classmethod
    def of(cls, size: Size) -> "Scale":
        return cls(min(1.6, max(0.6, (size[0] * size[1] / _POKER_AREA) ** 0.5)))

    def mm(self, length: float) -> str:
        return f"{round(length * self.factor, 1):g}"

    def margin(self, length: float) -> str:
        """Never so small that a cut could reach the text."""
        return f"{max(2.5, round(length * self.factor, 1)):g}"

    def pt(self, size: float) -> str:
        return f"{max(_SMALLEST_POINTS, round(2 * size * self.factor) / 2):g}"


def front(design: Design, scale: Scale) -> Iterator[str]:
    places = design.places
    padding = f"padding: [{scale.mm(2.5)}, {scale.margin(4)}]"
    body = stack("", ["grow: 1", padding, f"gap: {scale.mm(2)}"], _body(design, scale))
    comment = "meets the next card's band on the sheet, so a cut may stray"
    foot = f'- {{type: rect, height: {scale.mm(2)}, fill: "{{{{ accent }}}}"}}   # {comment}'
    yield from stack("", [], [*_header(places, scale), *body, foot])


def _header(places: Places, scale: Scale) -> Iterator[str]:
    names = []
    if places.title and not places.is_one_saying:
        names.append(f"- {{type: text, style: title, text: {as_a_name(places.title)}}}")
    if places.type:
        style, filters = ("type", " | upper") if names else ("title", "")
        words = as_a_name(places.type, filters)
        if places.type.heading and all(map(str.isdigit, places.type.meant)):
            words = after_its_heading(places.type)
        names.append(f"- {{type: text, style: {style}, text: {words}{unless(places.type)}}}")
    children = list(stack("", ["grow: 1"], names)) or ["- {type: stack, grow: 1}"]
    if places.cost:
        children.append(use("cost", places.cost))
    keys = [
        "direction: row",
        "align: center",
        f"gap: {scale.mm(2)}",
        f"padding: [{scale.margin(4)}, {scale.margin(4)}, {scale.mm(2.5)}]",
        'background: [{type: rect, fill: "{{ accent }}"}]',
    ]
    yield from stack("the band at the top", keys, children)


def _body(design: Design, scale: Scale) -> Iterator[str]:
    places = design.places
    if places.big_number:
        yield use("big-number", places.big_number, "grow: 1, ")
    elif not places.is_one_saying:
        yield from _art(design, scale)
        if places.rules:
            yield text("rules", places.rules, ", grow: 1" + unless(places.rules))
    elif places.title and places.title.longest <= _LONGEST_RANK:
        yield f'- {{type: use, layout: big-number, grow: 1, with: {{label: "", value: {value(places.title)}}}}}'
    elif saying := places.title or places.rules:
        yield text("word" if places.title else "saying", saying, ", grow: 1")
    side = scale.mm(8)
    icons = [design.image(each, f"width: {side}, height: {side}") for each in places.icons]
    yield from stack("the small pictures", ["direction: row", "wrap: true", f"gap: {scale.mm(1.5)}"], icons)
    yield from (use("field", column) for column in places.paragraphs)
    row = ["direction: row", "wrap: true"]
    fields = [use("field", column) for column in places.fields]
    yield from stack("short facts", _flowing(scale), fields)
    for series in places.series:
        yield from _series(series, scale)
    if places.flavor:
        yield text("flavor", places.flavor, unless(places.flavor))
    yield from stack("a tag for each tick", [*row, f"gap: {scale.mm(1)}"], map(_tag, places.tags))
    yield from _numbers(places, scale)
    if places.serial:
        yield use("serial", places.serial)


def _flowing(scale: Scale) -> list[str]:
    """The keys of a stack whose fields run on like words."""
    return ["direction: row", "wrap: true", f"gap: [{scale.mm(3)}, {scale.mm(0.6)}]"]


def _numbers(places: Places, scale: Scale) -> Iterator[str]:
    keys = ["direction: row", "wrap: true", f"gap: {scale.mm(1.2)}"]
    colored, sparse = color_coded(places.stats), mostly_zero(places.stats)
    plain = [column for column in places.stats if column not in colored]
    if are_too_many(plain):
        fields = [use("field", column, but_zero=column in sparse) for column in plain]
        yield from stack("the numbers", _flowing(scale), fields)
    else:
        width = _stat_width(plain, scale)
        stats = [use("stat", column, f"{width}grow: 1, ", but_zero=column in sparse) for column in plain]
        yield from stack("the numbers", keys, stats)
    amounts = []
    for column, code in colored.items():
        fill, letters = colors.for_a_chip(code)
        amounts.append(use("amount", column, "grow: 1, ", f', fill: "{fill}", letters: "{letters}"', but_zero=True))
    yield from stack("an amount of each colour", keys, amounts)


def _stat_width(stats: list[Column], scale: Scale) -> str:
    """A few short numbers get equal boxes. Otherwise each is as wide as it needs to be."""
    if not stats or len(stats) > _EQUAL_STATS:
        return ""
    room = 50 / len(stats)
    if any(WIDE.search(column.heading) for column in stats):
        return ""
    if any(1.4 * len(column.heading) + 3 > room * scale.factor or 3 * column.longest > room for column in stats):
        return ""
    return f"width: {80 // len(stats)}%, "


def _art(design: Design, scale: Scale) -> Iterator[str]:
    """The picture takes the room that the text leaves."""
    pictures, caption = design.places.pictures, design.places.caption
    absent = ""
    if pictures:
        yield from _picture(pictures, design, scale)
        absent = f", when: {expression(f'not ({design.has_picture(pictures)})')}"
        if pictures.missing and pictures.column is not design.places.title:
            caption = pictures.column
    names = f"{{label: {label(caption.heading)}, value: {value(caption)}}}" if caption else '{value: ""}'
    yield f"- {{type: use, layout: placeholder, grow: 4, with: {names}{absent}}}"


def _picture(pictures: Pictures, design: Design, scale: Scale) -> Iterator[str]:
    if design.pictures_fill:
        yield design.image(pictures, f"fit: cover, height: {scale.mm(20)}, grow: 4")
        return
    keys = [
        "grow: 4",
        f"padding: {scale.mm(5 if pictures.are_icons else 1.5)}",
        f'background: [{{type: rect, fill: "{{{{ tint }}}}", radius: {scale.mm(2)}}}]',
        f"when: {expression(design.has_picture(pictures))}",
    ]
    least = scale.mm(8 if pictures.are_icons else 17)
    yield from stack("the picture", keys, [design.image(pictures, f"height: {least}, grow: 1")])


def _tag(column: Column) -> str:
    # A blank, no and false are false in any condition.
    condition = reference(column)
    if unticked := sorted(vocabulary.UNTICKED.intersection(column.distinct) - {"no", "false"}):
        condition += f" and {condition} | lower not in {unticked}"
    when = expression(condition)
    return f"- {{type: use, layout: tag, with: {{label: {label(column.heading)}}}, when: {when}}}"


def _series(series: Series, scale: Scale) -> Iterator[str]:
    width = f"width: {80 // len(series.parts)}%"
    cells = [f"item['{series.stem}' ~ each ~ '{part}']" for part in series.parts]
    heads = [f"- {{type: text, style: label, text: {label(series.stem).upper()}, grow: 1}}"]
    heads += [f"- {{type: text, style: label, text: {label(part).upper()}, {width}}}" for part in series.parts]
    row = ['- {type: text, style: field, text: "{{ each }}", grow: 1}']
    typed = [cell for column in series.columns for cell in column.filled]
    row += [f"- {{type: text, style: field, text: {expression(as_printed(cell, typed))}, {width}}}" for cell in cells]
    has_any = " ~ ".join(map(reference, series.columns[: len(series.parts)]))
    if not _starts_with_the_first(series):
        has_any = " ~ ".join(map(reference, series.columns))
    lines = [
        *stack("", ["direction: row", f"when: \"{{{{ {has_any} != '' }}}}\""], heads),
        "- type: repeat",
        f"  count: {series.length}",
        "  children:",
        *indented(list(stack("", ["direction: row", f"when: \"{{{{ {' ~ '.join(cells)} != '' }}}}\""], row)), 4),
    ]
    yield from stack("numbered columns, as a small table", [f"gap: {scale.mm(0.2)}"], lines)


def _starts_with_the_first(series: Series) -> bool:
    """Whether every row that fills any of its columns fills one of the first few."""
    rows = zip(*(column.cells for column in series.columns), strict=True)
    return all(any(row[: len(series.parts)]) or not any(row) for row in rows)


def back(design: Design, scale: Scale, title: str) -> Iterator[str]:
    """For the cards that have no finished back. It is white at the edge, so that a printer's drift doesn't show.

    `title` is YAML.
    """
    places = design.places
    emblems = [each for each in places.back_pictures if each is not design.finished_backs]
    children = [design.image(each, f"height: {scale.mm(30 / len(emblems))}") for each in emblems]
    is_alone = len(places.back_texts) == 1 and not emblems
    for column in places.back_texts:
        is_a_detail = vocabulary.part_of_the_back(column.term) not in ("", *vocabulary.OF_A_BACK)
        children.append(use("field", column) if is_a_detail else text("saying", column, ", grow: 1" * is_alone))
    if not children:
        children = [
            f'- {{type: image, src: "icon:game-die", height: {scale.mm(16)}, color: slate}}',
            f"- {{type: text, style: word, text: {title}, color: slate}}",
        ]
    keys = [
        f"padding: {scale.mm(9)}",
        f"gap: {scale.mm(3)}",
        "justify: center",
        "background:",
        f"  - {{type: rect, box: [8%, 6%, 84%, 88%], radius: {scale.mm(3)}, stroke: slate, stroke_width: 1.2}}",
        f"  - {{type: rect, box: [11%, 8.2%, 78%, 83.6%], radius: {scale.mm(1.5)}, fill: mist}}",
    ]
    if finished := design.finished_backs:
        if finished.are_complete:
            return
        keys.append(f"when: {expression(f'not ({design.has_picture(finished)})')}")
    yield from stack("", keys, children)
