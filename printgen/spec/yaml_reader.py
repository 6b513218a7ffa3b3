"""YAML to Map, Seq and str. Built from parser events, as loaders guess types and recurse without limit."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from printgen.base import limits
from printgen.base.problems import Fault, LimitFault, Location, Problem, quoted
from printgen.spec.values import CHARACTERS_PER_VALUE, Map, Seq, as_number

_UNQUOTED = r"(?:[:,\[-]\s*)(\{\{|#[0-9a-fA-F]{3,8}\b)"
_QUOTED = r""""[^"]*"|'[^']*'"""
_LONGEST_SEARCHED = 1_000
# As in `name: Agent #7`, but not a colour, which has a message of its own.
_NUMBERED = re.compile(r" +#\d{1,4}\b")
# The indentation of a line that starts an entry, and of its key.
_ENTRY = re.compile(r"( *)((?:- +)*)(?:[\w-]+:(?: |$)|(?<=- )[{\[])")
_SLIPS = (
    (r"^ *\t", "indent with spaces, not tabs"),
    (r"^\s*\u00a0|:\u00a0", "it holds a no-break space, as text from web pages can: type a plain one"),
    (r"^```", "remove the ``` lines that were pasted with it"),
)
# What stands before a value, and so before a quote that was meant to open one.
_BEFORE_VALUE = re.compile(r"(?::|^\s*-|[\[{,])\s*$")
OPEN_QUOTE = "the quote that opens on this line isn't closed, so the lines after it are read as its text"
_TOO_DEEP = f"nesting is past the limit of {limits.YAML_DEPTH} levels"


def read_yaml(source: bytes | str, start: Location, problems: list[Problem]) -> list[Any]:
    """The documents that aren't empty. Mistakes that can be read past go to `problems`; others raise.

    Text that was made from `start.file`, and isn't in it, starts at line 0 and has that line throughout.
    """
    found: list[Problem] = []
    try:
        documents = _Builder(source, start, found).documents()
    except yaml.MarkedYAMLError as error:
        if opened := next((problem for problem in found if problem.message == OPEN_QUOTE), None):
            raise Fault(opened.message, opened.hint, Location(start.file, opened.line)) from None
        raise _syntax_fault(error, source, start) from None
    except yaml.reader.ReaderError as error:
        before = source[: error.position]
        line = before.count(b"\n") if isinstance(before, bytes) else before.count("\n")
        raise Fault(
            f"this isn't readable text ({error.reason})",
            "save the file as UTF-8",
            Location(start.file, start.line + line),
        ) from None
    problems += found
    return documents


def _lines(source: bytes | str) -> list[str]:
    return (source.decode("utf-8-sig", "replace") if isinstance(source, bytes) else source).splitlines() or [""]


def _syntax_fault(error: yaml.MarkedYAMLError, source: bytes | str, start: Location) -> Fault:
    lines = _lines(source)
    last = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    first = min(error.context_mark.line if error.context_mark else last, last)
    if "nesting depth" in (error.problem or ""):
        return LimitFault(_TOO_DEEP, "", Location(start.file, start.line + last))
    # An unclosed bracket or quote is noticed lines after it was opened.
    is_unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    blamed = first if is_unclosed else last
    message = f"broken YAML: {error.problem}"
    for number in range(min(blamed, max(last - 1, 0)), last + 1):
        if hint := _slip_in(lines[number][:_LONGEST_SEARCHED]):
            return Fault(message, hint, Location(start.file, start.line + number))
    hint = "check the indentation, brackets and quotes here"
    if "mapping values" in (error.problem or "") or ("{{" in lines[last] and is_unclosed):
        hint = "check the indentation; if the value holds a colon or braces, put it in quotes"
    return Fault(message, hint, Location(start.file, start.line + blamed))


def _slip_in(line: str) -> str:
    """How to mend a common slip, if the line has one."""
    if match := re.search(_UNQUOTED, re.sub(_QUOTED, "''", line)):
        return f"a value that starts with {match[1]} is misread: put it in quotes"
    return next((hint for pattern, hint in _SLIPS if re.search(pattern, line)), "")


class _Builder:
    def __init__(self, source: bytes | str, start: Location, problems: list[Problem]) -> None:
        self.events: Iterator[Any] = yaml.parse(source, Loader=yaml.CBaseLoader)
        self.lines, self.problems = _lines(source), problems
        self.file: Path = start.file
        self.first_line = start.line
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.size = self.aliased = self.deepest = 0

    def documents(self) -> list[Any]:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        return [document for _ in starts if (document := self.value(next(self.events), 0)) != ""]

    def locate(self, event: Any) -> Location:
        return Location(self.file, self.first_line and self.first_line + event.start_mark.line)

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        size_before, deepest_before = self.size, self.deepest
        self.deepest = 0
        self.reach(depth, event)
        if isinstance(event, yaml.ScalarEvent):
            value: Any = self.scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(event, depth + 1)
        else:
            value = self.mapping(event, depth + 1)
        self.size += 1
        if self.size > limits.YAML_VALUES:
            raise LimitFault(f"the file is over the limit of {limits.YAML_VALUES:,} values", "", self.locate(event))
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size_before, self.deepest - depth
        if event.tag and not event.tag.endswith(":str"):
            self.report(event, f"YAML tags such as {quoted(event.tag)} aren't read", "put the value in quotes")
        self.deepest = max(self.deepest, deepest_before)
        return value

    def scalar(self, event: Any) -> str:
        if not event.style and self.loses_a_number(event):
            hint = "to print it, put the text in quotes; if it is a comment, type a space after the #"
            self.report(event, "the rest of this line, from #, is read as a comment", hint)
        if event.style in ("'", '"') and (self.runs_into_next_value(event) or self.swallows_an_entry(event)):
            hint = f"add the closing {event.style}; if those lines are its text, indent them further"
            self.report(event, OPEN_QUOTE, hint)
        text: str = event.value
        self.size += len(text) // CHARACTERS_PER_VALUE
        return text

    def loses_a_number(self, event: Any) -> bool:
        """After a number, as in `size: 9 #12`, it is an old value that was put aside."""
        match = _NUMBERED.match(self.after(event))
        if not match or as_number(event.value) is not None:
            return False
        is_a_color = not event.value and len(match[0].strip()) > len("#12")
        return not is_a_color

    def swallows_an_entry(self, event: Any) -> bool:
        """Whether a line of this text starts like an entry, and no further in than the entry that holds it."""
        first, last = event.start_mark.line, event.end_mark.line
        own = _ENTRY.match(self.lines[first]) if first < min(last, len(self.lines)) else None
        if not own:
            return False
        entries = filter(None, map(_ENTRY.match, self.lines[first + 1 : last + 1]))
        return any(entry.end(1) <= own.end(2) for entry in entries)

    def runs_into_next_value(self, event: Any) -> bool:
        """Whether the quote that ends this text, lines later, is really the one that opens another."""
        end = event.end_mark
        if end.line == event.start_mark.line or end.line >= len(self.lines):
            return False
        before = self.lines[end.line][: end.column - 1][-80:]
        return bool(self.after(event)[:1].strip(" \t,]}") and _BEFORE_VALUE.search(before))

    def reach(self, depth: int, event: Any) -> None:
        if depth > limits.YAML_DEPTH:
            raise LimitFault(_TOO_DEEP, "", self.locate(event))
        self.deepest = max(self.deepest, depth)

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            hint = "define the anchor before its use; if this is text that starts with *, put it in quotes"
            raise Fault(f"unknown alias *{event.anchor}", hint, self.locate(event))
        value, size, height = self.anchors[event.anchor]
        self.reach(depth + height, event)
        self.size += size
        self.aliased += size
        if self.aliased > limits.ALIAS_VALUES:
            message = f"aliases expand past the limit of {limits.ALIAS_VALUES:,} values"
            raise LimitFault(message, "", self.locate(event))
        return value

    def sequence(self, start: Any, depth: int) -> Seq:
        sequence = Seq()
        sequence.location, sequence.lines = self.locate(start), {}
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            sequence.lines[len(sequence)] = self.locate(event).line
            sequence.append(self.value(event, depth))
        return sequence

    def mapping(self, start: Any, depth: int) -> Map | str:
        mapping = Map.of((), self.locate(start))
        mapping.lines, meant = {}, ""
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.value(event, depth)
            value = self.value(next(self.events), depth)
            if not isinstance(key, str):
                self.report(event, "{{ ... }} here is read as a mapping", "put it in quotes")
                # Taken as it was meant, so that the rest of the file can be checked.
                meant = f"{{{{ {', '.join(key)} }}}}" if isinstance(key, Map) else ""
                continue
            if key in mapping:
                self.report(event, f"the key {quoted(key)} is defined twice", _first_at(mapping, key))
            elif start.flow_style and value == "" and self.after(event).lstrip()[:1] in ",}":
                # The second half of `{text: Draw, then discard}` would be lost without a word.
                if mapping:
                    self.report(event, f"{quoted(key)} has no value", "if the text holds a comma, put it in quotes")
                mapping[key] = value
            else:
                mapping[key], mapping.lines[key] = value, self.locate(event).line
        end: Any = event.end_mark
        mapping.reach = start.start_mark.column, self.first_line + end.line, end.column
        if "<<" in mapping:
            self.merge(mapping)
        return meant or mapping

    def after(self, event: Any) -> str:
        end = event.end_mark
        return self.lines[end.line][end.column : end.column + 80] if end.line < len(self.lines) else ""

    def merge(self, mapping: Map) -> None:
        parents = mapping.pop("<<")
        for parent in parents if isinstance(parents, Seq) else [parents]:
            if not isinstance(parent, Map):
                raise Fault("<< merges mappings only", "write <<: *anchor", mapping.at("<<"))
            for key, value in parent.items():
                mapping.setdefault(key, value)
            mapping.lines = (parent.lines or {}) | (mapping.lines or {})

    def report(self, event: Any, message: str, hint: str) -> None:
        self.problems.append(Problem.error(self.locate(event), message, hint))


def _first_at(mapping: Map, key: str) -> str:
    return f"remove one, or rename it (the first is on line {mapping.at(key).line})"
