"""The styles and small layouts that every deck's design shares."""

import re
from collections.abc import Sequence

from printgen.sources.table.contents import WIDE
from printgen.sources.table.design import Design, Scale

# Squib's. But 50%next has only lost its space.
_LINE_BREAK = re.compile(r"(?<!\d)%n|%n(?![a-z])")
# A word of this many letters fills the band at 1 point.
_LETTERS_IN_BAND = 200
_ACCENT = 'color: "{{ accent }}"'


def styles(designs: Sequence[Design], scale: Scale) -> dict[str, str]:
    pt, habits = scale.pt, _keys_for_habits(designs)
    least_title = pt(_least_title(designs))
    centered = "align: center, valign: middle"
    return {
        "title": f"font: display, size: {pt(14)}, min_size: {least_title}, line_height: 1.05, color: white",
        "type": f"size: {pt(7)}, min_size: 6, bold: true, letter_spacing: 0.3, color: white",
        "rules": f"size: {pt(9.5)}, min_size: 6.5, paragraph_gap: 1, color: ink{habits}",
        "field": f"size: {pt(8.5)}, min_size: 6, color: ink{habits}",
        "flavor": f"size: {pt(8)}, min_size: 6, italic: true, color: faint{habits}",
        "word": f"font: display, size: {pt(24)}, min_size: 9, {centered}, color: ink",
        "saying": f"font: display, size: {pt(16)}, min_size: 7, {centered}, color: ink{habits}",
        "number": f"font: display, size: {pt(15)}, min_size: {pt(10)}, line_height: 1, align: center, {_ACCENT}",
        "label": f"size: {pt(8 if _has_signs_for_headings(designs) else 6)}, min_size: 6, bold: true, {_ACCENT}",
        "small": "size: 6, align: right, color: faint",
        "counter": "size: 6, min_size: 6, line_height: 1, align: center, color: white",
        "heading": "bold: true",
    }


def _keys_for_habits(designs: Sequence[Design]) -> str:
    """Some people type line breaks as signs, and lists with dashes."""
    text = "\n".join(cell for design in designs for column in design.deck.columns for cell in column.filled)
    keys = ""
    if _LINE_BREAK.search(text):
        keys += ', line_break: "%n"'
    # Before a number, a dash may be a minus. An asterisk may be a footnote's.
    if re.search(r"(?m)^- \w", text) and not re.search(r"(?m)^(?:- \d|\* )", text):
        keys += ", bullet: •"
    return keys


def _least_title(designs: Sequence[Design]) -> float:
    """A title stays large on a full card, unless some word in one is very long."""
    titles = [design.places.title for design in designs if design.places.title]
    longest = max((len(word) for column in titles for cell in column.filled for word in cell.split()), default=1)
    return min(11, _LETTERS_IN_BAND / longest)


def _has_signs_for_headings(designs: Sequence[Design]) -> bool:
    """Emoji and Han characters can't be read as small as capitals can."""
    headings = [column.heading for design in designs for column in design.places.stats]
    return any(heading and (WIDE.search(heading) or not any(map(str.isalnum, heading))) for heading in headings)


def layouts(scale: Scale) -> dict[str, str]:
    mm = scale.mm
    return {
        "big-number": f"""\
- type: stack
  justify: center
  padding: {mm(2)}
  background: [{{type: rect, fill: "{{{{ tint }}}}", radius: {mm(2)}}}]
  children:
    - {{type: text, style: number, text: "{{{{ value }}}}", size: {scale.pt(72)}}}
    - {{type: text, style: label, text: "{{{{ label | upper }}}}", align: center, when: "{{{{ value != '' }}}}"}}
""",
        "placeholder": f"""\
# Stands in for art, and gives way to the text.
- type: stack
  justify: end
  padding: [0.6, 1.5]
  background:
    - {{type: rect, fill: "{{{{ tint }}}}", radius: {mm(2)}, when: "{{{{ parent_height > 12 }}}}"}}
    - {{type: image, src: "icon:{{{{ emblem }}}}", color: "{{{{ accent }}}}", box: [22%, 17%, 56%, 64%],
       when: "{{{{ parent_height > 12 }}}}"}}
  children:
    - {{type: stack, grow: 1}}
    - {{type: text, style: small, text: "{{{{ label }}}}: {{{{ value }}}}", when: "{{{{ value != '' }}}}"}}
""",
        "cost": _number_box(f"[{mm(1)}, {mm(1.6)}]", "white", mm(2)),
        "stat": _number_box(f"[{mm(1.2)}, {mm(1.5)}]", '"{{ tint }}"', mm(2)),
        "amount": _number_box(f"[{mm(1.2)}, {mm(1.5)}]", '"{{ fill }}"', mm(2), ', color: "{{ letters }}"'),
        "field": """\
- {type: text, style: field, text: "[{{ label ~ ': ' if label }}]{heading}{{ value }}", when: "{{ value != '' }}"}
""",
        "tag": f"""\
- type: stack
  padding: [{mm(0.5)}, {mm(1.6)}]
  background: [{{type: rect, stroke: "{{{{ accent }}}}", radius: {mm(2)}}}]
  children:
    - {{type: text, style: label, text: "{{{{ label | upper }}}}"}}
""",
        "serial": """\
- {type: text, style: small, text: "{{ label }} {{ value }}", when: "{{ value != '' }}"}
""",
    }


def _number_box(padding: str, fill: str, radius: str, more: str = "") -> str:
    return f"""\
- type: stack
  when: "{{{{ value != '' }}}}"
  padding: {padding}
  background: [{{type: rect, fill: {fill}, radius: {radius}}}]
  children:
    - {{type: text, style: number, text: "{{{{ value }}}}"{more}}}
    - {{type: text, style: label, text: "{{{{ label | upper }}}}", align: center{more}}}
"""
