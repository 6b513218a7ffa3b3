"""Findings gathered by their cause, so that each cause is said once, however many pieces it touches."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from printgen.base.files import BlankName
from printgen.base.problems import Fault, Location, Problem, quoted
from printgen.draw.layout.preflight import Finding
from printgen.draw.layout.scope import GAME_NAMES
from printgen.draw.layout.tree import AnyPlaced, Subject, walk
from printgen.spec.expressions import UnknownName
from printgen.spec.game import is_own_column

_NAMES_SHOWN = 3
# Findings that differ in their particulars have a common cause if this share of a layout's faces have one.
_MOST_FACES = 0.75
_PARTICULARS = re.compile(r"'.*'|\d[\d.,]*")


@dataclass(eq=False, repr=False)
class _Report:
    """One message about one element."""

    finding: Finding
    element: Location
    # The first item's row, if its values are the likelier thing to change.
    row: Location | None
    layout: Hashable
    # An ordered set.
    names: dict[str, None] = field(default_factory=dict)


class Causes:
    def __init__(self) -> None:
        self._reports: dict[Hashable, _Report] = {}
        self._face_counts: Counter[Hashable] = Counter()
        self._layout: Hashable = None

    def start_face(self, layout: Hashable) -> None:
        self._layout = layout
        self._face_counts[layout] += 1

    def add(self, finding: Finding, placed: AnyPlaced, subject: Subject, is_in_file: bool = False) -> None:
        """A finding that `is_in_file` has one cause, whichever elements show that file."""
        is_the_elements = finding.fault is placed.fault
        fault = _naming_the_cell(finding.fault, placed, subject)
        element = fault.location or placed.location
        key = finding.severity, None if is_in_file else element, fault.message, fault.hint
        if key not in self._reports:
            row = subject.origin if is_the_elements and _follows_from_item(placed) else None
            self._reports[key] = _Report(finding._replace(fault=fault), element, row, self._layout)
        self._reports[key].names[subject.name] = None

    def problems(self) -> list[Problem]:
        alike: dict[Hashable, list[_Report]] = {}
        for report in self._reports.values():
            severity, fault = report.finding
            alike.setdefault((severity, report.element, _PARTICULARS.sub("", fault.message)), []).append(report)
        return [problem for reports in alike.values() for problem in self._problems_of(reports)]

    def _problems_of(self, reports: list[_Report]) -> Iterator[Problem]:
        first = reports[0]
        names = list(dict.fromkeys(name for report in reports for name in report.names))
        is_advice = first.finding.severity == "warning"
        touches_most = len(names) >= _MOST_FACES * self._face_counts[first.layout]
        if len(names) <= _NAMES_SHOWN or not (is_advice or touches_most):
            yield from map(_on_its_own, reports)
            return
        severity, fault = first.finding
        others = " (in the first; the others are alike)" if len(reports) > 1 else ""
        yield Problem(severity, *first.element, f"{_listed(names)}: {fault.message}{others}", fault.hint)


def _naming_the_cell(fault: Fault, placed: AnyPlaced, subject: Subject) -> Fault:
    if not isinstance(fault, BlankName):
        return fault
    columns = placed.columns if len(placed.columns) == 1 else _blank_in_source(placed, subject)
    if not columns:
        return fault
    # An item's own picture is only an exception to the usual one.
    column = min(sorted(columns), key=is_own_column)
    return Fault(f"its {quoted(column)} is blank, and that chooses its picture", "fill it in", fault.location)


def _blank_in_source(placed: AnyPlaced, subject: Subject) -> frozenset[str]:
    """The item's blank columns, of those that the element's `src` names."""
    src, values = placed.source.pending.get("src"), subject.item.values if subject.item else {}
    return frozenset(name for name in (src.names if src else ()) if values.get(name) == "")


def _follows_from_item(placed: AnyPlaced) -> bool:
    if placed.fault and (placed.fault.location or isinstance(placed.fault, UnknownName)):
        return False
    return any(not GAME_NAMES.issuperset(part.source.names) for part in walk([placed]))


def _on_its_own(report: _Report) -> Problem:
    severity, fault = report.finding
    message = f"{_listed(list(report.names))}: {fault.message}"
    if report.row and report.element.line:
        message += f" (in the element at {report.element})"
    return Problem(severity, *(report.row or report.element), message, fault.hint)


def _listed(names: list[str]) -> str:
    """As in "cards 'Ash', 'Moss' and 3 more": a component is named once for a run of its items."""
    shown = names[0]
    for last, name in pairwise(names[:_NAMES_SHOWN]):
        component, _, item = name.partition(" ")
        shown += f", {item if item and last.startswith(f'{component} ') else name}"
    more = len(names) - _NAMES_SHOWN
    return f"{shown} and {more:,} more" if more > 0 else shown
