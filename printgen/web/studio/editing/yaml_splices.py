"""The splices that change, add or remove one entry of a YAML text. New text has \\n for its line ends."""

import re
from collections.abc import Collection
from typing import Any

from printgen.web.studio.editing import yaml_spelling as spelling
from printgen.web.studio.editing.splices import (
    LINE_END,
    Splice,
    column_of,
    line_end,
    line_start,
    next_line,
    without_lines,
)
from printgen.web.studio.editing.yaml_syntax import Entry, Part, skip_blanks

_COMMENT = re.compile(r"\s+#.*")


def replace_value(text: str, entry: Entry, value: Any) -> list[Splice]:
    """Lists and mappings that keep their shape have only their differing values replaced."""
    part = entry.value
    if part.kind == "scalar" and part.text == value:
        return []
    if _same_shape(part, value):
        return [splice for each in part.entries for splice in replace_value(text, each, value[each.key])]
    if part.style in ("|", ">"):
        return [_replace_long_text(text, part, value)]
    if spelling.is_tall(value) and not part.in_flow and isinstance(entry.key, str):
        return _replace_with_block(text, entry, value)
    written = spelling.inline(value, part.in_flow, _chosen_style(part))
    if part.is_block and column_of(text, part.body) <= column_of(text, entry.start):
        # A list's dashes may stand under its key, but nothing else may.
        written = "  " + written
    if part.body == part.end and text[part.body - 1] != " ":
        written = " " + written
    return [Splice(part.body, part.end, written)]


def _chosen_style(part: Part) -> str:
    """Quotes that the old value couldn't do without, as a blank's, say nothing of how its author writes."""
    is_needed = part.kind == "scalar" and spelling.scalar(part.text, part.in_flow) != part.text
    return "" if is_needed and part.style == '"' else part.style


def _same_shape(part: Part, value: Any) -> bool:
    keys = [entry.key for entry in part.entries]
    if part.kind == "list" and isinstance(value, list):
        return len(keys) == len(value)
    return part.kind == "mapping" and isinstance(value, dict) and keys == list(value)


def _replace_long_text(text: str, part: Part, value: Any) -> Splice:
    """A | or > scalar stays one where the new text allows, and keeps the comment on its first line."""
    header_end = line_end(text, part.body)
    found = _COMMENT.search(text[part.body : header_end])
    comment = found[0] if found else ""
    lines = value.removesuffix("\n").split("\n") if isinstance(value, str) else [""]
    plain_ends = all(line and line == line.strip() for line in (lines[0], lines[-1]))
    stays = plain_ends and all(map(str.isprintable, lines)) and (part.style == "|" or len(lines) == 1)
    if not stays or part.end <= header_end:
        return Splice(part.body, part.end, spelling.inline(value) + comment)
    first_letter = len(text) - len(text[header_end:].lstrip())
    margin = " " * column_of(text, first_letter)
    header = part.style if value.endswith("\n") else part.style + "-"
    indented = [margin + line if line else "" for line in lines]
    return Splice(part.body, part.end, "\n".join([header + comment, *indented]))


def _replace_with_block(text: str, entry: Entry, value: Any) -> list[Splice]:
    block = spelling.after_colon(value, column_of(text, entry.start), 0)
    end = line_end(text, entry.end)
    return [cleared(text, entry.value), Splice(end, end, block)]


def cleared(text: str, part: Part) -> Splice:
    """Removes a value and the spaces before it, but not its anchor or the comment after it."""
    return Splice(len(text[: part.body].rstrip(" ")), part.end)


def add_key(text: str, mapping: Part, key: str, value: Any, before: Collection[str]) -> Splice:
    """At the end, or ahead of the first of the keys in `before`. It leads only if all of the keys are among those."""
    entries = mapping.entries
    later = [index for index, entry in enumerate(entries) if entry.key in before]
    index = 0 if len(later) == len(entries) else next(filter(None, later), len(entries))
    if mapping.style:
        return add_to_flow(text, mapping, index, f"{spelling.scalar(key, True)}: {spelling.inline(value, True)}")
    indent = column_of(text, entries[0].start)
    if index == 0:
        return Splice(entries[0].start, entries[0].start, spelling.keyed(key, value, indent) + "\n" + " " * indent)
    gap = "\n\n" if spelling.is_tall(value) and _is_spaced(text, mapping) else "\n"
    end = line_end(text, entries[index - 1].end)
    return Splice(end, end, gap + " " * indent + spelling.keyed(key, value, indent))


def _is_spaced(text: str, mapping: Part) -> bool:
    """Whether a blank line sets its last entry apart. An only entry is taken to want one if it is tall."""
    *others, last = mapping.entries
    if not others:
        return last.value.is_block
    between = LINE_END.split(text[others[-1].end : last.start])[1:-1]
    return any(not line.strip() for line in between)


def add_to_flow(text: str, collection: Part, index: int, written: str) -> Splice:
    entries = collection.entries
    if not entries:
        return Splice(collection.body + 1, collection.body + 1, written)
    if index == 0:
        return Splice(entries[0].start, entries[0].start, written + ", ")
    end = entries[index - 1].end
    if column_of(text, line_end(text, end)) + len(written) + 2 > spelling.LINE_LENGTH:
        return Splice(end, end, ",\n" + " " * column_of(text, entries[0].start) + written)
    return Splice(end, end, ", " + written)


def add_to_block_list(text: str, listed: Part, index: int, lines: str) -> Splice:
    """`lines` are whole entries, with their dashes in the first column."""
    first = listed.entries[0]
    margin = " " * column_of(text, first.start)
    block = indented(lines, margin)
    if index > 0:
        end = line_end(text, listed.entries[index - 1].end)
        return Splice(end, end, "\n" + block)
    if not starts_line(text, first.start):
        return Splice(first.start, first.start, block.lstrip() + "\n" + margin)
    start = comments_above(text, first.start, listed.start)
    return Splice(start, start, block + "\n")


def indented(lines: str, margin: str) -> str:
    return "\n".join(margin + line if line else "" for line in lines.split("\n"))


def starts_line(text: str, position: int) -> bool:
    return not text[line_start(text, position) : position].strip()


def comments_above(text: str, position: int, limit: int) -> int:
    """Where the comment lines start that stand right above the line at `position`, and are indented like it."""
    start = line_start(text, position)
    margin = text[start:position]
    while start > 0:
        above = line_start(text, start - (2 if text.endswith("\r\n", 0, start) else 1))
        if not text.startswith(margin + "#", above) or above < limit < position:
            break
        start = above
    return start


def remove_entry(text: str, holder: Entry | None, collection: Part, entry: Entry) -> list[Splice]:
    """The comment lines above it stay. `holder` is the entry whose value is the collection."""
    if collection.style:
        return _remove_from_flow(text, collection, entry)
    if len(collection.entries) == 1:
        return _empty(text, holder, collection)
    if starts_line(text, entry.start):
        return [without_lines(text, entry.start, entry.end)]
    # It shares its line with a dash, which the next entry takes over.
    following = len(text) - len(text[entry.end :].lstrip())
    return [Splice(entry.start, following)]


def _empty(text: str, holder: Entry | None, collection: Part) -> list[Splice]:
    (entry,) = collection.entries
    brackets = "[]" if collection.kind == "list" else "{}"
    if holder is None or not starts_line(text, entry.start):
        return [Splice(entry.start, entry.end, brackets)]
    if collection.anchor:
        head = collection.start + 1 + len(collection.anchor)
    elif isinstance(holder.key, str):
        head = text.index(":", holder.head) + 1
    else:
        head = holder.head
    return [Splice(head, head, " " + brackets), without_lines(text, entry.start, entry.end)]


def _remove_from_flow(text: str, collection: Part, entry: Entry) -> list[Splice]:
    entries = collection.entries
    index = entries.index(entry)
    if index > 0 and "#" not in text[entries[index - 1].end : entry.start]:
        return [Splice(entries[index - 1].end, entry.end)]
    comma = skip_blanks(text, entry.end)
    if text[comma] != ",":
        return [Splice(entry.start, entry.end)]
    after = skip_blanks(text, comma + 1)
    if "#" in text[comma : next_line(text, comma)] or "#" in text[comma:after]:
        after = comma + 1
    return [Splice(entry.start, entry.end), Splice(comma, after)]
