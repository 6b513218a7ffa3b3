"""Lines in their final places, in millimetres."""

from collections.abc import Collection, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from printgen.base.geometry import Box
from printgen.draw.art.pictures import Art
from printgen.draw.text.arcs import Bend
from printgen.draw.text.bidi import visual_order
from printgen.draw.text.lines import ALIGNMENTS, Row, TextStyle, even_baselines
from printgen.draw.text.runs import PLAIN, Appearance, Run, gap, width_of
from printgen.draw.text.shaper import ICON_HEIGHT, ICON_PADDING

# What is written on an icon is at most this share of the icon's width, and its size this share of the height.
_LABEL_WIDTH, _LABEL_SIZE = 0.72, 0.78
_SMALLEST_ICON = 0.8
_APPEARANCE, _WIDTH = attrgetter("appearance"), attrgetter("width")
_IS_PLAIN, _LEVEL, _ICON = attrgetter("is_plain"), attrgetter("level"), attrgetter("icon")


class Line(NamedTuple):
    x: float
    baseline: float
    runs: list[Run]


class Stretch(NamedTuple):
    """Words that follow one another at one size, and on one baseline. `size` is their own."""

    lines: Sequence[Line]
    size: float
    # As in Appearance.
    line_scale: float = 1.0
    # Whether it is written on an icon.
    is_label: bool = False


class InlineIcon(NamedTuple):
    art: Art
    box: Box
    # Of the room that it was fitted into.
    height: float
    appearance: Appearance = PLAIN
    # That of what is written on it, if anything is.
    label: Appearance | None = None
    takes_text_color: bool = False


class TextBlock(NamedTuple):
    """With a `bend`, the stretches and icons are where they would be if the text ran straight."""

    # In the order of reading. A text of one size has just one.
    stretches: Sequence[Stretch]
    size: float
    icons: Sequence[InlineIcon]
    bend: Bend | None = None
    # Every one that it has, apart from PLAIN, in the order of reading.
    appearances: Sequence[Appearance] = ()


def place_rows(
    rows: Sequence[Row],
    style: TextStyle,
    cap_height: float,
    box: Box,
    baselines: Sequence[float] = (),
    is_plain: bool = False,
) -> TextBlock:
    """Sets the rows downwards from the top of the box: evenly, or on those baselines, which are in ems.

    `is_plain` saves looking through the runs, for a caller that knows that every word is.
    """
    size = style.size
    lines = []
    # Those that have an icon or a style.
    special: list[Run] = []
    baselines = baselines or even_baselines(len(rows), cap_height, style.line_height)
    for row, baseline in zip(rows, baselines, strict=True):
        x, runs = _aligned(row, style, box)
        if not (is_plain or all(map(_IS_PLAIN, row.words))):
            special += [run for run in runs if run.appearance is not PLAIN or run.icon]
            if any(map(_LEVEL, runs)):
                runs = visual_order(runs)
        lines.append(Line(x, box.y + baseline * size, runs))
    if not special:
        return TextBlock((Stretch(lines, size),), size, ())
    special += [letters for run in special for letters in run.label]
    appearances = [each for each in dict.fromkeys(map(_APPEARANCE, special)) if each is not PLAIN]
    if any(map(_ICON, special)) or any(each.setting != PLAIN.setting for each in appearances):
        return _with_styles_and_icons(lines, style, cap_height)._replace(appearances=appearances)
    return TextBlock((Stretch(lines, size),), size, (), None, appearances)


def _aligned(row: Row, style: TextStyle, box: Box) -> tuple[float, list[Run]]:
    """Where the row starts, and its runs."""
    slack = box.width / style.size - row.width + style.choice.tracking
    right_to_left = row.words[0].right_to_left
    x = box.x
    if row.indent and not right_to_left:
        x += row.indent * style.size
    if style.align == "justify" and not row.ends_paragraph and slack and (runs := _justified(row, slack)):
        return x, runs
    share = ALIGNMENTS.get(style.align, float(right_to_left))
    runs = []
    for word in row.words[:-1]:
        runs += word.spaced_runs
    runs += _last_runs(row)
    return x + slack * share * style.size, runs


def _justified(row: Row, slack: float) -> list[Run] | None:
    """Spaces take up the slack. Text without them spreads between its words. None for a single word."""
    leading = row.words[:-1]
    words = [word for word in leading if word.hang is None]
    spread = [word for word in words if word.spaced_width > word.width] or words
    if not spread:
        return None
    spreading = set(spread)
    runs: list[Run] = []
    for word in leading:
        runs += word.spaced_runs
        if word in spreading and word.spaced_runs:
            last = word.spaced_runs[-1]
            runs.append(gap(slack / len(spread), last.level, last.appearance))
    return runs + _last_runs(row)


def _last_runs(row: Row) -> list[Run]:
    last = row.words[-1]
    if last.hyphen and not row.ends_paragraph:
        return [*last.runs, last.hyphen]
    return last.runs


def _with_styles_and_icons(lines: list[Line], style: TextStyle, cap_height: float) -> TextBlock:
    """Starts a new stretch wherever the size or the baseline changes, and after a labelled icon."""
    size = style.size
    stretch_lines: list[Line] = []
    stretches = [Stretch(stretch_lines, size)]
    icons = []
    # None where the next run must start a stretch.
    setting: tuple[float, ...] | None = PLAIN.setting
    for x, baseline, runs in lines:
        line_runs: list[Run] | None = None
        if not runs and setting == PLAIN.setting:
            stretch_lines.append(Line(x, baseline, runs))
        for run in runs:
            appearance = run.appearance
            if appearance.setting != setting:
                setting, stretch_lines, line_runs = appearance.setting, [], None
                stretches.append(Stretch(stretch_lines, size * appearance.scale, appearance.line_scale))
            if line_runs is None:
                line_runs = []
                stretch_lines.append(Line(x, baseline - appearance.rise * size, line_runs))
            line_runs.append(run)
            if run.icon:
                icons.append(_icon(run, x, baseline, style, cap_height))
                if run.label:
                    stretches.append(_label(run, icons[-1].box))
                    setting = None
            x += run.width * appearance.scale * size
    return TextBlock([stretch for stretch in stretches if stretch.lines], size, icons)


def by_appearance(stretch: Stretch, wanted: Collection[Appearance]) -> list[tuple[Appearance, Stretch]]:
    """The parts of the stretch that have one of the wanted appearances throughout, in order."""
    parts: list[tuple[Appearance, Stretch]] = []
    lines: list[Line] = []
    for x, baseline, runs in stretch.lines:
        for appearance, group in groupby(runs, _APPEARANCE):
            alike = list(group)
            if appearance in wanted:
                if not parts or parts[-1][0] != appearance:
                    lines = []
                    parts.append((appearance, Stretch(lines, *stretch[1:])))
                lines.append(Line(x, baseline, alike))
            x += sum(map(_WIDTH, alike)) * stretch.size
    return parts


def _icon(run: Run, x: float, baseline: float, style: TextStyle, cap_height: float) -> InlineIcon:
    """Centred on the capitals."""
    assert run.icon
    appearance = run.appearance
    size = style.size * appearance.scale
    middle = baseline - appearance.rise * style.size - cap_height * size / 2
    # Unless it has a size of its own, it gives way to close lines.
    height = appearance.icon_height * style.size or min(ICON_HEIGHT, max(style.line_height, _SMALLEST_ICON)) * size
    padding = ICON_PADDING * size
    room = Box(x + padding, middle - height / 2, run.width * size - 2 * padding, height)
    label = run.label[0].appearance if run.label else None
    return InlineIcon(run.icon, room.fitted(run.icon.size), height, appearance, label, run.takes_text_color)


def _label(run: Run, icon: Box) -> Stretch:
    """As large as suits the icon, with its capitals centred on it."""
    width = width_of(run.label)
    size = _LABEL_SIZE * icon.height
    if width * size > _LABEL_WIDTH * icon.width:
        size = _LABEL_WIDTH * icon.width / width
    typeface = run.label[0].typeface
    assert typeface
    x, y = icon.center
    line = Line(x - width * size / 2, y + typeface.font.cap_height * size / 2, list(run.label))
    return Stretch([line], size, is_label=True)
