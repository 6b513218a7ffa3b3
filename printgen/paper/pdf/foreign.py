"""Another PDF's objects, read by pypdf, as values that can go into ours."""

from dataclasses import dataclass
from typing import Any

from pypdf import generic

from printgen.draw.art.jpeg import bare_jpeg, bare_jpeg_2000
from printgen.paper.pdf.objects import Keys, SharedKeys, SharedList, Stream

_BARE = {"DCTDecode": bare_jpeg, "JPXDecode": bare_jpeg_2000}


@dataclass(eq=False, repr=False)
class CopiedStream(Stream):
    source: generic.StreamObject

    def content(self) -> bytes:
        """What the source holds, decoded. A JPEG stays a JPEG."""
        return self.source.get_data()


class Copier:
    """Copies the objects of one PDF, each once however often it is reached."""

    def __init__(self) -> None:
        # By the source's `id`. The source is kept too, so that no other object can take its id.
        self._copies: dict[int, tuple[Any, Any]] = {}
        self._unfilled: list[tuple[Any, Any]] = []

    def copy(self, source: generic.PdfObject) -> Any:
        """The object and all that it refers to, so leave out a page's `Parent`."""
        copy = self._value(source)
        # A queue rather than recursion: references can form long chains and loops.
        while self._unfilled:
            self._fill(*self._unfilled.pop())
        return copy

    def _value(self, source: Any) -> Any:
        target = source.get_object()
        is_shared = target is not source and isinstance(target, dict | list)
        if is_shared or isinstance(target, generic.StreamObject):
            return self._shared(target)
        if isinstance(target, dict):
            return self._keys(target)
        if isinstance(target, list):
            return [self._value(inner) for inner in target]
        return _simple(target)

    def _keys(self, source: dict[Any, Any]) -> Keys:
        return {_name(key): self._value(inner) for key, inner in source.items()}

    def _shared(self, source: Any) -> Any:
        """Its copy, which stays empty until it comes off the queue."""
        if id(source) not in self._copies:
            copy: Any
            if isinstance(source, generic.StreamObject):
                # pypdf has no public way to the data as it is stored.
                copy = CopiedStream(source._data, {}, source)
            elif isinstance(source, dict):
                copy = SharedKeys()
            else:
                copy = SharedList()
            self._copies[id(source)] = source, copy
            self._unfilled.append((source, copy))
        return self._copies[id(source)][1]

    def _fill(self, source: Any, copy: Any) -> None:
        if isinstance(copy, CopiedStream):
            copy.keys.update(self._keys(source))
            _drop_metadata(copy)
        elif isinstance(copy, dict):
            copy.update(self._keys(source))
        else:
            copy.extend(self._value(inner) for inner in source)


def _drop_metadata(stream: CopiedStream) -> None:
    """A photograph goes into a PDF as the file that it was, with the place where it was taken."""
    filters, layouts = stream.keys.get("Filter"), stream.keys.get("DecodeParms")
    packing = filters[-1] if isinstance(filters, list) and filters else filters
    if not isinstance(packing, str) or packing not in _BARE:
        return
    if filters not in (packing, [packing]):
        stream.data = stream.content()
        stream.keys["Filter"] = packing
        if isinstance(layouts, list):
            stream.keys["DecodeParms"] = layouts[-1]
    stream.data = _BARE[packing](stream.data)


def _simple(source: Any) -> Any:
    if isinstance(source, generic.NameObject):
        return _name(source)
    if isinstance(source, generic.TextStringObject | generic.ByteStringObject):
        return bytes(source.original_bytes)
    if isinstance(source, generic.BooleanObject):
        return bool(source.value)
    if isinstance(source, int):
        return int(source)
    if isinstance(source, float):
        return float(source)
    return None


def _name(source: str) -> str:
    """One character for each byte, which is how names are escaped."""
    return source[1:].encode(errors="replace").decode("latin-1")
