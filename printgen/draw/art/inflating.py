"""Unpacking zlib's data a little at a time. That is quicker than all at once, and a limit can stop it.

zlib-ng unpacks twice as fast as zlib. We pack nothing with it, as its bytes would then be part of our files.
"""

from collections.abc import Iterator

from zlib_ng import zlib_ng

_PACKED_STEP, _UNPACKED_STEP = 1 << 17, 1 << 18


def inflated(packed: bytes, must_end: bool) -> Iterator[bytes]:
    """Raises ValueError if it is damaged, or if it `must_end` and is cut short."""
    inflater = zlib_ng.decompressobj()
    try:
        for start in range(0, len(packed), _PACKED_STEP):
            rest = packed[start : start + _PACKED_STEP]
            while rest and not inflater.eof:
                yield inflater.decompress(rest, _UNPACKED_STEP)
                rest = inflater.unconsumed_tail
    except zlib_ng.error as error:  # type: ignore[misc]
        raise ValueError("the data can't be unpacked") from error
    if must_end and not inflater.eof:
        raise ValueError("the data is cut short")
