"""Text that can't be read for what lies over it or under it.

Designs overlap things on purpose, so only letters that are plainly lost count.
"""

from collections.abc import Sequence

from printgen.base.colors import Color
from printgen.base.geometry import Box, Transform
from printgen.base.problems import Fault
from printgen.draw.layout.preflight.effort import exert
from printgen.draw.layout.preflight.layers import SAME, Layer, are_alike, ground_at
from printgen.draw.layout.preflight.letters import Letter, Lettering, TextBox

# Text this near its ground's colour can't be read, and text that is nearer than the second is a watermark.
_ALIKE, _WATERMARK = 0.1, 0.25
# So many letters that are half hidden are no accident of their shapes.
_SEVERAL = 3
# A text that is this many times larger than another may be a stamp on it, or a ground for it.
_MUCH_LARGER = 1.6
# On a picture, this share of a text's letters has to be lost.
_MOST_LETTERS = 0.5


def is_at_risk(box: TextBox, below: Sequence[Layer], above: Sequence[Layer], ink: str) -> bool:
    """Whether any words at all could be lost in that box. For most there are none, and no letter is looked at."""
    for layer in above:
        if layer.may_hide(box.bounds) or (isinstance(layer, TextBox) and layer.is_checked):
            return True
    if ink == "low":
        return False
    grounds = _plain_grounds(box.bounds, below)
    return grounds is None or _any_alike(box, grounds, ink)


def check_legibility(text: Lettering, below: Sequence[Layer], above: Sequence[Layer], ink: str) -> Fault | None:
    fault = _check_cover(text, below, above) or _check_collision(text, below, above)
    # Low ink makes every ground pale and every text dark.
    if fault or ink == "low":
        return fault
    return _check_ground(text, below, above, ink)


def _check_cover(text: Lettering, below: Sequence[Layer], above: Sequence[Layer]) -> Fault | None:
    if text.is_pattern:
        return None
    for layer in above:
        if not layer.may_hide(text.bounds):
            continue
        exert(len(text.lines))
        if not any(map(layer.may_hide, text.lines)):
            continue
        lost = _lost_under(text, layer)
        if not all(_is_watermark(letter, below) for letter in lost):
            message = f"text is hidden by the {layer.name}"
            return Fault(message, "later elements lie on top, so put the text after it, or move one of them")
    return None


def _lost_under(text: Lettering, layer: Layer) -> list[Letter]:
    """Those that it hides whole, and those that it half hides, if they are several."""
    whole, half = [], []
    letters = text.letters_level_with(layer)
    exert(len(letters))
    for letter in letters:
        middle, *corners = letter.points
        if not layer.covers(middle):
            continue
        hidden = sum(map(layer.covers, corners))
        if hidden == len(corners):
            whole.append(letter)
        elif hidden >= len(corners) / 2:
            half.append(letter)
    return whole if len(half) < _SEVERAL or text.is_ornament else whole + half


def _is_watermark(letter: Letter, below: Sequence[Layer]) -> bool:
    """Whether it differs from its ground, but only a little."""
    ground, _ = ground_at(letter.points[0], below)
    if not (letter.color and ground) or are_alike(letter.color, ground, "color", SAME):
        return False
    return are_alike(letter.color, ground, "color", _WATERMARK)


def _check_collision(text: Lettering, below: Sequence[Layer], above: Sequence[Layer]) -> Fault | None:
    """Two texts in one place, as when long rules run down into the line under them."""
    for other in above:
        if not isinstance(other, Lettering) or not _may_collide(text, other):
            continue
        to_own = text.placed.frame.to_face.inverse()
        theirs = [_core(letter, to_own) for letter in other.letters if letter.text.isalnum()]
        mine = [letter for letter in text.letters_level_with(other) if letter.text.isalnum()]
        exert(5 * (len(other.letters) + len(mine)) + len(mine) * len(theirs) // 10)
        struck = [letter for letter in mine if any(map(_core(letter, to_own).overlaps, theirs))]
        if not all(_is_watermark(letter, below) for letter in struck):
            message = f"text runs into the {other.name}"
            return Fault(message, "keep their boxes apart, or put both in a stack")
    return None


def _may_collide(text: Lettering, other: Lettering) -> bool:
    if not other.box.is_checked or text.is_pattern or other.is_pattern or _is_twin(text, other):
        return False
    if max(text.size, other.size) > _MUCH_LARGER * min(text.size, other.size):
        return False
    if text.placed.content.bend or other.placed.content.bend:
        return False
    exert(1 + len(text.lines) * len(other.lines) // 5)
    return any(line.overlaps(theirs) for line in text.lines for theirs in other.lines)


def _core(letter: Letter, transform: Transform) -> Box:
    return Box.around(map(transform.point, letter.points))


def _check_ground(text: Lettering, below: Sequence[Layer], above: Sequence[Layer], ink: str) -> Fault | None:
    if not _may_match(text, below, ink) or any(_is_twin(text, layer) for layer in above):
        return None
    letters = [letter for letter in text.letters if letter.text.isalnum()]
    lost = [letter for letter in letters if _is_lost(letter, text, below, ink)]
    for letter in lost:
        _, ground = ground_at(letter.points[0], below)
        if not ground.is_mottled or len(lost) > _MOST_LETTERS * len(letters):
            in_gray = " in gray" if ink == "gray" else ""
            return Fault(
                f"text has the colour of the {ground.name} under it{in_gray}",
                "change one, or give the text an `outline`",
            )
    return None


def _may_match(text: Lettering, below: Sequence[Layer], ink: str) -> bool:
    """A quick test, which errs towards yes."""
    grounds = _plain_grounds(text.bounds, below)
    if grounds is None:
        return _some_middle_matches(text, below, ink)
    if not _any_alike(text.box, grounds, ink):
        return False
    # A badge or a banner may lie under all its letters, though not under all its box.
    grounds = _plain_grounds(text.ink_bounds, below)
    return grounds is None or _any_alike(text.box, grounds, ink)


def _plain_grounds(box: Box, below: Sequence[Layer]) -> list[Color] | None:
    """The colours that may show in the box, or None if they are too many to list."""
    grounds = []
    for layer in reversed(below):
        color = layer.plain_color(box)
        if layer.is_mottled or layer.is_shaded or (color and 0 < color.a < 1):
            return None
        if color and color.a:
            grounds.append(color)
        if layer.fills(box):
            break
    return grounds


def _any_alike(box: TextBox, grounds: Sequence[Color], ink: str) -> bool:
    return any(are_alike(color, ground, ink, _ALIKE) for color in box.colors for ground in grounds)


def _some_middle_matches(text: Lettering, below: Sequence[Layer], ink: str) -> bool:
    """Tries the first and the last line, at their middles and near their ends."""
    for line in dict.fromkeys((text.lines[0], text.lines[-1])):
        inset = min(line.size) / 4
        x, y = line.center
        for point in ((x, y), (line.x + inset, y), (line.right - inset, y)):
            ground, _ = ground_at(point, below)
            if ground and _any_alike(text.box, [ground], ink):
                return True
    return False


def _is_twin(text: Lettering, layer: Layer) -> bool:
    """The same words again on top make this one their shadow."""
    return isinstance(layer, Lettering) and layer.placed.element.text == text.placed.element.text


def _is_lost(letter: Letter, text: Lettering, below: Sequence[Layer], ink: str) -> bool:
    if not letter.color:
        return False
    colors = letter.color, *text.box.edge_colors
    tolerance = SAME if text.is_ornament else _ALIKE
    for point in letter.points:
        ground, _ = ground_at(point, below)
        if not ground or not all(are_alike(color, ground, ink, tolerance) for color in colors):
            return False
    return True
