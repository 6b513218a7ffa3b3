"""A text as a QR code, in vectors."""

import re
from functools import lru_cache

from printgen.base.colors import WHITE
from printgen.base.geometry import Box
from printgen.base.paths import Path, Step, rect_path
from printgen.base.problems import Fault
from printgen.draw.layout.assets import Assets
from printgen.draw.layout.tree import Placed
from printgen.spec import elements as e
from printgen.spec.budget import STEPS_PER_ELEMENT

MOST_BYTES = 500
SQUARE = (1.0, 1.0)
# The blank border that scanners need, in modules, which are a code's little squares.
_QUIET_ZONE = 4
# Millimetres: about four dots of a 300 dpi printer.
_SMALLEST_MODULE = 0.3
LEAST_CONTRAST = 0.4
_DARK_RUN = re.compile(rb"\x01+")
# Encoding one is as much work as placing this many elements, and one more for every two bytes.
_LEAST_BULK = 20


def qr_path(text: str, square: Box) -> Path:
    """The dark modules, as one path so that no seams show. The square includes the border."""
    rows = _modules(text)
    module = _module_size(text, square)
    path: list[Step] = []
    for row, modules in enumerate(rows, _QUIET_ZONE):
        for run in _DARK_RUN.finditer(modules):
            start, end = run.span()
            x, y = square.x + (_QUIET_ZONE + start) * module, square.y + row * module
            path += _bar(x, y, (end - start) * module, module)
    return tuple(path)


@lru_cache(maxsize=20_000)
def _bar(x: float, y: float, width: float, height: float) -> Path:
    """The codes of a deck share these, and so take little memory."""
    return rect_path(Box(x, y, width, height))


def place_qr(placed: Placed[e.Qr, Path | None], assets: Assets) -> None:
    text = placed.element.text.strip()
    if not text:
        return
    length = len(text.encode(errors="replace"))
    if length > MOST_BYTES:
        raise Fault(f"a QR code is over the limit of {MOST_BYTES} bytes", "let it hold a short web address")
    placed.bulk = _LEAST_BULK + length // 2
    square = placed.frame.box.fitted(SQUARE)
    if placed.frame.preflight:
        _require_readable(placed, square, _module_size(text, square))
    placed.content = qr_path(text, square)
    placed.cost = len(placed.content) // STEPS_PER_ELEMENT


def code_box(placed: Placed[e.Qr, Path | None]) -> Box:
    """Without its border."""
    square = placed.frame.box.fitted(SQUARE)
    return square.grown(-_QUIET_ZONE * _module_size(placed.element.text.strip(), square))


@lru_cache(maxsize=256)
def _modules(text: str) -> tuple[bytearray, ...]:
    import segno

    # Phones take a code's bytes for UTF-8, where segno would prefer Latin-1 or Shift JIS.
    content = text if text.isascii() else text.encode(errors="replace")
    mode = None if text.isascii() else "byte"
    return tuple(segno.make_qr(content, error="m", mode=mode).matrix)


def _module_size(text: str, square: Box) -> float:
    return square.width / (len(_modules(text)) + 2 * _QUIET_ZONE)


def _require_readable(placed: Placed[e.Qr, Path | None], square: Box, module: float) -> None:
    element, frame = placed.element, placed.frame
    scale = frame.to_face.magnification
    if module * scale < _SMALLEST_MODULE:
        needed = _SMALLEST_MODULE * (len(_modules(element.text.strip())) + 2 * _QUIET_ZONE)
        message = f"the QR code is {square.width * scale:.1f} mm wide, and needs {needed + 0.05:.1f} mm to scan"
        raise Fault(message, "enlarge its box, or shorten its text")
    if (element.fill or WHITE).luminance - (element.color or WHITE).luminance < LEAST_CONTRAST:
        raise Fault("the QR code is too faint to scan", "give it a dark `color` on a light `fill`")
    code = code_box(placed)
    is_clipped = frame.window and not frame.window.contains(frame.to_face.box(code))
    if is_clipped or not frame.trim.keeps_clear(code, frame.to_face, 0):
        raise Fault("a part of the QR code is cut off", "move its box inwards")
