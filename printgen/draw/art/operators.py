"""The one reader of PDF's drawing instructions.

An operation keeps the bytes that it was written with, and works out its operands only when asked. So changing a few
operations of a long drawing is quick, and leaves the others exactly as they were. pypdf's reader does neither.
"""

import math
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from printgen.base.geometry import Box

INLINE_IMAGE = "BI"
PATH_STEPS = frozenset(("m", "l", "c", "v", "y", "h", "re"))
PAINTS_PATH = frozenset(("S", "s", "f", "F", "f*", "B", "B*", "b", "b*"))
PATH_ENDINGS = PAINTS_PATH | {"n"}
CLIPS = frozenset(("W", "W*"))
SHOWS_TEXT = frozenset(("Tj", "TJ", "'", '"'))

_DEEPEST_PARENTHESES = 32
_DECIMALS = 8


def _string_pattern(depth: int) -> bytes:
    inner = b"|" + _string_pattern(depth - 1) if depth else b""
    return rb"\((?:[^()\\]++|\\." + inner + rb")*+\)"


_WORD = rb"[^\s\0/<>\[\](){}%]"
_COMMENT = rb"%[^\r\n]*+"
_NOT_NUMBER = rb"/%b*+|<<|>>|[\[\]]|<[^<>]*+>|true|false|null|%b" % (_WORD, _string_pattern(_DEEPEST_PARENTHESES))
# Stray closing brackets are read past, as viewers do.
_OPERATION = re.compile(rb"(?s)(?:[-+.\d\s\0]++|%b|%b|[){}>])*+(%b++)" % (_NOT_NUMBER, _COMMENT, _WORD))
_OPERAND = re.compile(rb"(?s)%b|([-+]*+(?:\d++\.?+\d*+|\.\d++)|%b)" % (_COMMENT, _NOT_NUMBER))
_NOT_HEXADECIMAL = re.compile(rb"[^0-9A-Fa-f]")
_NAME_ESCAPE = re.compile(rb"#([0-9A-Fa-f]{2})")
_STRING_ESCAPE = re.compile(rb"(?s)\\(?:([0-7]{1,3})|(\r\n|.))")
_ESCAPED = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b"b": b"\b", b"f": b"\f", b"\n": b"", b"\r": b"", b"\r\n": b""}
_IMAGE_START = re.compile(rb"BI\s*+/")
_IMAGE_END = re.compile(rb"EI(?=\Z|\s(?:[\s!-~]{12}|[\s!-~]*+\Z|[\s!-~]*?\s\())")
_SHORT_KEYS = {
    "W": "Width",
    "H": "Height",
    "BPC": "BitsPerComponent",
    "CS": "ColorSpace",
    "F": "Filter",
    "IM": "ImageMask",
}
_COMPONENTS = {"RGB": 3, "DeviceRGB": 3, "CMYK": 4, "DeviceCMYK": 4}
_LETTERS_AND_SPACES = re.sub(rb"[A-Za-z]", b"a", re.sub(rb"\s", b" ", bytes(range(256))))
_CONSTANTS = {b"true": True, b"false": False, b"null": None}


class Operation(NamedTuple):
    operator: str
    # All that was written since the operator before it.
    source: bytes

    @classmethod
    def of(cls, operator: str, *operands: Any) -> "Operation":
        return cls(operator, " ".join(["", *map(_spelling, operands), operator]).encode("latin-1"))

    @property
    def operands(self) -> list[Any]:
        """A name is a `str` with no slash, and a string is `bytes`. An inline image has one, its keys."""
        if self.operator != INLINE_IMAGE:
            return _values(self.source[: -len(self.operator)])
        start = next(_OPERATION.finditer(self.source)).end()
        return [_image_keys(self.source, start)[0]]

    @property
    def name(self) -> str:
        """Of the resource that it uses, if any."""
        operands = self.operands if b"/" in self.source else []
        return next((operand for operand in reversed(operands) if isinstance(operand, str)), "")

    @property
    def numbers(self) -> list[float]:
        """Its operands, far more quickly, where those are all numbers."""
        try:
            return list(map(float, self.source[: -len(self.operator)].split()))
        except ValueError:
            return self.operands


def read_operations(content: bytes) -> Iterator[Operation]:
    position = 0
    while match := _OPERATION.match(content, position):
        operator, end = match[1].decode("latin-1"), match.end()
        if operator == INLINE_IMAGE:
            end = _end_of_image(content, end)
        yield Operation(operator, content[position:end])
        position = end


def written(operations: Iterable[Operation]) -> bytes:
    """With a space wherever two that weren't neighbours would run together."""
    parts: list[bytes] = []
    for _, source in operations:
        if parts and source[:1] not in b" \r\n/[(<":
            parts.append(b" ")
        parts.append(source)
    return b"".join(parts)


def unescaped_name(name: bytes) -> str:
    """One character for each byte."""
    return _NAME_ESCAPE.sub(lambda match: bytes.fromhex(match[1].decode()), name).decode("latin-1")


def box_between(corners: Sequence[float]) -> Box:
    """PDF gives a box by any two opposite corners."""
    left, bottom, right, top = corners
    return Box.around([(left, bottom), (right, top)])


def check_inline_images(content: bytes) -> None:
    """Raises if one is damaged. Nothing else can stop `read_operations`."""
    if _IMAGE_START.search(content):
        deque(read_operations(content), maxlen=0)


def about_how_many(content: bytes) -> int:
    """Operations, without reading them: the words that start with a letter."""
    return content.translate(_LETTERS_AND_SPACES).count(b" a")


def _image_keys(content: bytes, start: int) -> tuple[dict[str, Any], int]:
    """Those of the inline image whose BI ends there, and where its data starts."""
    if not (match := _OPERATION.match(content, start)):
        raise ValueError("an inline image has no data")
    values = _values(match[0])
    keys = {_SHORT_KEYS.get(key, key): value for key, value in zip(values[::2], values[1::2], strict=False)}
    return keys, match.end() + 1


def _end_of_image(content: bytes, start: int) -> int:
    """Nothing states the length of packed data, so it ends at the first EI that instructions follow."""
    keys, start = _image_keys(content, start)
    if not keys.get("Filter"):
        bits = keys["Width"] * keys.get("BitsPerComponent", 1) * _COMPONENTS.get(str(keys.get("ColorSpace")), 1)
        start += math.ceil(bits / 8) * int(keys["Height"])
    if not (end := _IMAGE_END.search(content, start)):
        raise ValueError("an inline image has no end")
    return end.end()


def _values(source: bytes) -> list[Any]:
    open_lists: list[list[Any]] = [[]]
    for token in filter(None, _OPERAND.findall(source)):
        if token in (b"[", b"<<"):
            open_lists.append([])
        elif token not in (b"]", b">>"):
            open_lists[-1].append(_value(token))
        elif len(open_lists) > 1:
            closed = open_lists.pop()
            open_lists[-1].append(closed if token == b"]" else dict(zip(closed[::2], closed[1::2], strict=False)))
    return open_lists[0]


def _value(token: bytes) -> Any:
    if token.startswith(b"/"):
        return unescaped_name(token[1:])
    if token.startswith(b"("):
        return _STRING_ESCAPE.sub(_unescaped, token[1:-1])
    if token.startswith(b"<"):
        digits = _NOT_HEXADECIMAL.sub(b"", token).decode()
        return bytes.fromhex(digits + "0" * (len(digits) % 2))
    if token in _CONSTANTS:
        return _CONSTANTS[token]
    size = float(token.lstrip(b"+-"))
    return -size if token.startswith(b"-") else size


def _unescaped(escape: re.Match[bytes]) -> bytes:
    octal, letter = escape.groups()
    return bytes([int(octal, 8) % 256]) if octal else _ESCAPED.get(letter, letter)


def _spelling(operand: Any) -> str:
    """Strings are in hexadecimal, so that none can be taken for the name of a resource."""
    if isinstance(operand, list):
        return f"[{' '.join(map(_spelling, operand))}]"
    if isinstance(operand, bytes):
        return f"<{operand.hex()}>"
    if isinstance(operand, str):
        return "/" + "".join(
            letter if letter.isalnum() and letter.isascii() else f"#{ord(letter):02x}" for letter in operand
        )
    return f"{operand:.{_DECIMALS}f}".rstrip("0").rstrip(".")
