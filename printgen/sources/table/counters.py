"""The design of a counter: a few short lines on its type's colour."""

from collections.abc import Iterator, Sequence

from printgen.base.geometry import Size
from printgen.sources.table.contents import Column
from printgen.sources.table.design import Design
from printgen.sources.table.pictures import Pictures
from printgen.sources.table.writing import as_printed, expression, label, reference, stack

# Millimetres. The lettering is for a counter of the first size, and the second is clear of a straying cut.
_USUAL_SIDE, _MARGIN = 19, 2.1


def counter(design: Design, size: Size) -> Iterator[str]:
    """Numbers go without their headings, in the table's order, as on a wargame's counter."""
    places = design.places
    factor = min(size) / _USUAL_SIDE
    small = [
        places.type,
        places.caption,
        *places.fields,
        *(each for series in places.series for each in series.columns),
    ]
    main = [places.title, places.rules]
    numbers = [places.cost, places.big_number, *places.stats]
    last = [*places.paragraphs, places.flavor, places.serial]
    pictures = [_picture(each, design) for each in (places.pictures, *places.icons) if each]
    tags = [
        f"- {{type: text, style: counter, text: {label(column.heading)}, when: {expression(reference(column))}}}"
        for column in places.tags
    ]
    children = [
        *_line(small, " ", 6),
        *pictures,
        *_line(main, " ", 9 * factor, ", font: display"),
        *_line(numbers, "-", 11 * factor, ", font: display"),
        *_line(last, " ", 6),
        *tags,
    ]
    yield '- {type: fill, color: "{{ accent }}"}'
    yield from stack("", [f"padding: {_MARGIN}", "justify: center"], children)


def counter_back(design: Design, size: Size) -> Iterator[str]:
    places = design.places
    pictures = [_picture(each, design) for each in places.back_pictures if each is not design.finished_backs]
    words = _line(places.back_texts, " ", 9 * min(size) / _USUAL_SIDE, ", font: display")
    yield '- {type: fill, color: "{{ accent }}"}'
    yield from stack("", [f"padding: {_MARGIN}", "justify: center"], [*pictures, *words])


def _picture(pictures: Pictures, design: Design) -> str:
    tint = ", color: white" if pictures.are_built_in else ""
    return design.image(pictures, f"height: 3, grow: 1{tint}")


def _line(columns: Sequence[Column | None], joint: str, points: float, more: str = "") -> Iterator[str]:
    shown = sorted(filter(None, columns), key=lambda column: column.position)
    if cells := list(map(reference, shown)):
        joined = cells[0] if len(cells) == 1 else f"[{', '.join(cells)}] | reject('eq', '') | join('{joint}')"
        joined = as_printed(joined, list(map(joint.join, zip(*(column.cells for column in shown), strict=True))))
        size = max(6, round(points))
        yield f"- {{type: text, style: counter, text: {expression(joined)}, size: {size}{more}}}"
