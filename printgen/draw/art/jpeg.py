"""JPEGs, without decoding them: finding damage, and taking out all that isn't the picture."""

import io
import re
from collections.abc import Iterable, Iterator

from PIL import Image

# Within a scan, 0xFF is otherwise followed by a zero or is a restart.
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7]")
_START, _END = b"\xff\xd8", b"\xff\xd9"
# Markers may be padded with further 0xFF.
_SEGMENT = re.compile(rb"\xff([^\x00\x01\xd0-\xd8\xff])")
_START_OF_SCAN, _JFIF, _ADOBE, _COMMENT = 0xDA, 0xE0, 0xEE, 0xFE
# The headers of sequential frames, and where in one its height stands.
_FRAMES, _HEIGHT = (0xC0, 0xC1), slice(5, 7)
_LONGEST_SIDE = 65_500
_NOTES = {*range(0xE0, 0xF0), _COMMENT}
# Of a JPEG 2000 file: its signature, type, header and picture.
_NEEDED_BOXES = (b"jP  ", b"ftyp", b"rreq", b"jp2h", b"jpch", b"jplh", b"jp2c")


def is_one_sound_scan(data: bytes, image: Image.Image) -> bool:
    """Whether it is the commonest kind of JPEG, and whole. `image` must be just opened. Bad tables raise.

    A decoder finds no fault within a scan that runs to the end marker, so this says as much as decoding would.
    """
    if image.format != "JPEG" or max(image.size) > _LONGEST_SIDE:
        return False
    scan = image.fp.tell()  # type: ignore[attr-defined]
    marker = _MARKER.search(data, scan)
    if not marker or marker[0] != _END:
        return False
    tables = _joined(_one_row_high(kind, segment) for kind, segment in _segments(data[:scan]))
    with Image.open(io.BytesIO(tables), formats=["JPEG"]) as tables_alone:
        tables_alone.draft(None, (1, 1))
        tables_alone.load()
    return True


def _one_row_high(kind: int, segment: memoryview) -> bytearray:
    changed = bytearray(segment)
    if kind in _FRAMES:
        changed[_HEIGHT] = b"\0\1"
    return changed


def bare_jpeg(data: bytes) -> bytes:
    """Without its EXIF, XMP, comments and thumbnails, or whatever follows its end, such as a phone's video."""
    if not data.startswith(_START):
        return data
    return _joined(_bare_segment(kind, segment) for kind, segment in _segments(data))


def _segments(data: bytes) -> Iterator[tuple[int, memoryview]]:
    """Each one's kind and bytes, up to the end marker. A scan's data is part of its segment."""
    position = len(_START)
    while (marker := _SEGMENT.search(data, position)) and marker[0] != _END:
        kind, start = marker[1][0], marker.end()
        position = start + max(int.from_bytes(data[start : start + 2]), 2)
        if kind == _START_OF_SCAN:
            following = _SEGMENT.search(data, position)
            position = following.start() if following else len(data)
        yield kind, memoryview(data)[marker.start() : position]


def _joined(segments: Iterable[bytes | bytearray | memoryview]) -> bytes:
    return b"".join([_START, *segments, _END])


def _bare_segment(kind: int, segment: memoryview) -> bytes | memoryview:
    """JFIF's and Adobe's say how to read its colours."""
    name = bytes(segment[4:9])
    if kind == _JFIF and name == b"JFIF\0" and len(segment) >= 18:
        return b"\xff\xe0\x00\x10" + segment[4:16] + b"\0\0"
    if kind == _ADOBE and name == b"Adobe" and len(segment) >= 16:
        return b"\xff\xee\x00\x0e" + segment[4:16]
    return b"" if kind in _NOTES else segment


def bare_jpeg_2000(data: bytes) -> bytes:
    """Without the boxes that hold EXIF and XMP."""
    if data[4:8] != _NEEDED_BOXES[0]:
        return data
    boxes, position = [], 0
    while position < len(data):
        length = int.from_bytes(data[position : position + 4])
        if length == 1:
            length = int.from_bytes(data[position + 8 : position + 16])
        end = position + length if length >= 8 else len(data)
        if data[position + 4 : position + 8] in _NEEDED_BOXES:
            boxes.append(data[position:end])
        position = end
    return b"".join(boxes)
