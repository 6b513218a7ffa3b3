"""PDF's objects as plain Python values, which belong to no document until one is written.

A `str` is a name, without its slash, and `bytes` is a string. Lists, dictionaries, numbers, booleans and None are
themselves. The classes here are indirect objects: each is stored once, however many others refer to it.
"""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from printgen.base.geometry import Box

Keys = dict[str, Any]

# Where PDF draws every image.
UNIT_SQUARE = Box(0, 0, 1, 1)
_COMPRESSION = 2


class SharedKeys(dict[str, Any]):
    """A dictionary that is stored once."""


class SharedList(list[Any]):
    """An array that is stored once."""


@dataclass(eq=False, repr=False)
class Stream:
    """`data` is as it will be stored: already encoded by any `Filter` among the keys."""

    data: bytes
    keys: Keys

    def rewrite(self, content: bytes) -> None:
        """Stores other content, compressed."""
        self.data = zlib.compress(content, _COMPRESSION)
        self.keys["Filter"] = "FlateDecode"
        self.keys.pop("DecodeParms", None)


@dataclass(eq=False, repr=False)
class Form:
    """Operators that are stored once and drawn many times. Nothing shows outside `bounds`."""

    content: str
    bounds: Box
    resources: Keys
    keys: Keys = field(default_factory=dict)


@dataclass(eq=False, repr=False)
class Deferred:
    """An object that is made while the file is written, and then let go.

    By then every page is painted, so a font knows its glyphs and a picture its largest size.
    """

    make: Callable[[], Keys | Stream | Form]


Indirect = SharedKeys | SharedList | Stream | Form | Deferred


def compressed_stream(content: bytes, **keys: Any) -> Stream:
    stream = Stream(b"", keys)
    stream.rewrite(content)
    return stream
