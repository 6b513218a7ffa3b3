"""The commonest PNGs, which can be checked without decoding them. A PDF can hold the data of some as it is."""

from collections.abc import Iterator
from itertools import groupby

from PIL import Image

from printgen.draw.art.inflating import inflated

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_LAST_FILTER = 4
# After its pixels, a decoder can find no fault in these.
_HARMLESS_ENDINGS = {b"tEXt", b"tIME", b"IEND"}


def can_be_copied(data: bytes, image: Image.Image) -> bool:
    """Whether it is an opaque, upright, 8-bit gray or RGB PNG."""
    return image.mode in ("L", "RGB") and not image.has_transparency_data and _has_plain_rows(data, image)


def is_sound_as_packed(data: bytes, image: Image.Image) -> bool:
    """Whether it is an upright PNG that is known to decode, which takes under half as long as decoding it.

    Damage raises if the picture can be copied, since viewers forgive less than Pillow does.
    """
    if not _has_plain_rows(data, image):
        return False
    try:
        _check_rows(compressed_rows(data), image)
    except ValueError:
        if can_be_copied(data, image):
            raise
        return False
    kinds = [kind for kind, _ in groupby(kind for kind, _ in _chunks(data))]
    return _HARMLESS_ENDINGS.issuperset(kinds[kinds.index(b"IDAT") + 1 :])


def compressed_rows(data: bytes) -> bytes:
    return b"".join(body for kind, body in _chunks(data) if kind == b"IDAT")


def _has_plain_rows(data: bytes, image: Image.Image) -> bool:
    """With a byte for each sample, in order, and no EXIF that might turn them."""
    if image.format != "PNG" or image.mode not in ("L", "LA", "RGB", "RGBA"):
        return False
    chunks = list(_chunks(data))
    _, header = chunks[0]
    bit_depth, is_interlaced = header[8], header[12]
    return bit_depth == 8 and not is_interlaced and all(kind != b"eXIf" for kind, _ in chunks)


def _check_rows(packed: bytes, image: Image.Image) -> None:
    """Each row starts with the number of its filter."""
    row = 1 + image.width * len(image.mode)
    expected, length = row * image.height, 0
    for part in inflated(packed, must_end=True):
        filters = part[-length % row :: row]
        length += len(part)
        if length > expected or max(filters, default=0) > _LAST_FILTER:
            raise ValueError("the picture's data isn't rows of its width")
    if length < expected:
        raise ValueError("the picture lacks some rows")


def _chunks(data: bytes) -> Iterator[tuple[bytes, memoryview]]:
    position, view = len(SIGNATURE), memoryview(data)
    while position < len(data):
        end = position + 8 + int.from_bytes(data[position : position + 4])
        kind = data[position + 4 : position + 8]
        yield kind, view[position + 8 : end]
        position = len(data) if kind == b"IEND" else end + 4
