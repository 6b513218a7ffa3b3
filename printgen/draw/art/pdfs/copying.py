"""Copying what a page draws into a PDF of its own, and nothing else: no script, link, attachment or other page."""

import re
import zlib
from collections import Counter
from collections.abc import Mapping
from typing import Any

from pypdf import PageObject, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NullObject,
    PdfObject,
    StreamObject,
)

from printgen.base import limits
from printgen.base.geometry import Box
from printgen.base.problems import LimitFault
from printgen.draw.art.inflating import inflated
from printgen.draw.art.operators import about_how_many, check_inline_images, unescaped_name
from printgen.draw.art.pdfs.entries import entry, names_dictionary
from printgen.draw.art.pdfs.layers import Layers

_NAME = re.compile(rb"/[^\s\0/<>\[\](){}%]*")
_CATEGORIES = ("/ColorSpace", "/ExtGState", "/Font", "/Pattern", "/Shading", "/XObject")
# These stand in for the device's colours without being named in the drawing.
_ALWAYS_USED = ("/DefaultGray", "/DefaultRGB", "/DefaultCMYK")
_FORM_KEYS = ("/BBox", "/Matrix", "/Group", "/PatternType", "/PaintType", "/TilingType", "/XStep", "/YStep")
_NOT_DRAWING_KEYS = {
    *("/AA", "/AF", "/Alternates", "/Annots", "/EF", "/JS", "/Measure", "/Metadata", "/OC", "/OPI"),
    *("/Parent", "/PieceInfo", "/PtData", "/Ref", "/StructParent", "/URI", "/Win"),
}
_NOT_DRAWING_TYPES = ("/Action", "/Annot", "/Catalog", "/EmbeddedFile", "/Filespec", "/Page", "/Pages")
_ACTIONS = ("/JavaScript", "/Launch", "/URI", "/GoTo", "/GoToR", "/GoToE", "/SubmitForm", "/ImportData", "/Named")
# What one more use of a form costs, beside its own instructions.
_BYTES_PER_USE = 100
# The least that an operation counts as, which holds a page to the limit on steps too.
_BYTES_PER_OPERATION = limits.PDF_DRAWING_BYTES // limits.DRAWING_STEPS


class DrawingCopier:
    """Copies one page. Damage raises an ordinary error, and a page that is too costly a LimitFault.

    `checked` remembers, from page to page, the numbers of the streams that were found sound.
    """

    def __init__(self, writer: PdfWriter, layers: Layers, checked: set[int]) -> None:
        self._writer, self._layers, self._checked = writer, layers, checked
        self._copies: dict[int, PdfObject] = {}
        # For each copied form, its instructions' length with those of every form that it uses, each time.
        self._costs: dict[int, int] = {}
        self._unpacked_bytes = 0
        self._depth = 0

    def add(self, value: PdfObject) -> IndirectObject:
        # pypdf has no public way to number a new object.
        return self._writer._add_object(value)

    def copy_page(self, page: PageObject, shown: Box) -> IndirectObject:
        """The page's drawing as a form."""
        parts: Any = []
        if "/Contents" in page and not isinstance(page.raw_get("/Contents"), NullObject):
            parts = page["/Contents"] if isinstance(page["/Contents"], ArrayObject) else [page["/Contents"]]
        instructions = b"\n".join(self._instructions(part.get_object()) for part in parts)
        corners = (shown.x, shown.y, shown.right, shown.bottom)
        keys: dict[str, PdfObject] = {"/BBox": ArrayObject(map(FloatObject, corners))}
        if "/Group" in page and self._needs_group(page):
            keys["/Group"] = self._copy(page.raw_get("/Group"))
        return self._form(instructions, entry(page, "/Resources") or {}, keys)

    def copy_form(self, form: Any, outer_resources: Any) -> IndirectObject:
        """Also for a tiling pattern. One with no resources of its own uses those around it."""
        keys = {key: self._copy(form.raw_get(key)) for key in _FORM_KEYS if key in form}
        return self._form(self._instructions(form), entry(form, "/Resources") or outer_resources, keys)

    def _needs_group(self, page: PageObject) -> bool:
        """Many programs call every page a transparency group. That matters only if it blends in other colours."""
        return bool(entry(page["/Group"], "/CS") == "/DeviceCMYK")

    def _form(self, instructions: bytes, resources: Any, keys: Mapping[str, PdfObject]) -> IndirectObject:
        instructions = self._layers.without_hidden(instructions, entry(resources, "/Properties") or {})
        uses = _names_in(instructions)
        own_resources = self._used_resources(resources, uses)
        cost = max(len(instructions), about_how_many(instructions) * _BYTES_PER_OPERATION)
        for category in ("/XObject", "/Pattern", "/ExtGState", "/Font"):
            for name, used in own_resources.get(category, {}).items():
                cost += uses[_spelling(name)] * self._cost_of(used)
        _check_drawing_size(cost)
        check_inline_images(instructions)
        form = StreamObject()
        form.set_data(zlib.compress(instructions))
        form.update(names_dictionary({**keys, "/Resources": own_resources, "/Filter": NameObject("/FlateDecode")}))
        if "/PatternType" not in keys:
            form.update(names_dictionary({"/Type": NameObject("/XObject"), "/Subtype": NameObject("/Form")}))
        reference = self.add(form)
        self._costs[reference.idnum] = cost + _BYTES_PER_USE
        return reference

    def _cost_of(self, used: Any) -> int:
        """Of a form or a pattern, or of the mask that a graphics state sets."""
        if isinstance(used, IndirectObject) and used.idnum in self._costs:
            return self._costs[used.idnum]
        state = used.get_object()
        if isinstance(state, DictionaryObject) and isinstance(mask := entry(state, "/SMask"), DictionaryObject):
            return self._cost_of(mask.raw_get("/G")) if "/G" in mask else 0
        return 0

    def _used_resources(self, resources: Any, uses: Counter[str]) -> DictionaryObject:
        """Some programs give every page the pictures of the whole file."""
        kept: dict[str, PdfObject] = {}
        for category in (*_CATEGORIES, "/Properties"):
            copies: dict[str, PdfObject] = {}
            for name, value in (entry(resources, category) or {}).items():
                if _spelling(name) not in uses and _spelling(name) not in _ALWAYS_USED:
                    continue
                if category == "/Properties":
                    copies[name] = DictionaryObject()
                elif category in ("/XObject", "/Pattern"):
                    copies[name] = self._drawn_object(value, resources)
                else:
                    copies[name] = self._copy(value)
            if copies:
                kept[category] = names_dictionary(copies)
        return names_dictionary(kept)

    def _drawn_object(self, reference: Any, resources: Any) -> PdfObject:
        drawn = reference.get_object()
        if not isinstance(drawn, DictionaryObject):
            raise ValueError("a picture is missing")
        if self._layers.hides(entry(drawn, "/OC")) or entry(drawn, "/Subtype") == "/PS":
            return self._form(b"", {}, {"/BBox": ArrayObject(map(FloatObject, (0, 0, 1, 1)))})
        return self._copy(reference, resources)

    def _copy(self, value: Any, resources: Any = None) -> PdfObject:
        self._depth += 1
        if self._depth > limits.PDF_DEPTH:
            raise LimitFault(f"it refers to itself, or nests past the limit of {limits.PDF_DEPTH}")
        copy: PdfObject
        if isinstance(value, IndirectObject):
            copy = self._copy_numbered(value, resources)
        elif isinstance(value, DictionaryObject):
            copy = self._copy_dictionary(value)
        elif isinstance(value, ArrayObject):
            copy = ArrayObject([self._copy(part) for part in value])
        elif value is None:
            copy = NullObject()
        else:
            copy = value
        self._depth -= 1
        return copy

    def _copy_numbered(self, reference: IndirectObject, resources: Any) -> PdfObject:
        if reference.idnum not in self._copies:
            if len(self._copies) == limits.PDF_OBJECTS:
                raise LimitFault(f"it is over the limit of {limits.PDF_OBJECTS:,} objects")
            value = reference.get_object()
            copy: PdfObject
            if not isinstance(value, StreamObject) or _is_not_drawing(value):
                copy = self._copy(value)
                if isinstance(copy, DictionaryObject | ArrayObject):
                    copy = self.add(copy)
            elif entry(value, "/Subtype") == "/Form" or "/PatternType" in value:
                copy = self.copy_form(value, resources or {})
            else:
                copy = self._copy_stream(value, reference.idnum)
            self._copies[reference.idnum] = copy
        return self._copies[reference.idnum]

    def _copy_dictionary(self, dictionary: DictionaryObject) -> PdfObject:
        if _is_not_drawing(dictionary):
            return NullObject()
        copies: dict[str, PdfObject] = {}
        for key, value in dictionary.items():
            if key == "/Resources" and "/CharProcs" in dictionary:
                glyphs = [self._instructions(glyph.get_object()) for glyph in entry(dictionary, "/CharProcs").values()]
                copies[key] = self._used_resources(value.get_object(), _names_in(b" ".join(glyphs)))
            elif key == "/CharProcs":
                # Its keys are glyphs' names, which may be anything.
                copies[key] = names_dictionary({name: self._copy(glyph) for name, glyph in value.get_object().items()})
            elif key not in _NOT_DRAWING_KEYS:
                copies[key] = self._copy(value)
        return names_dictionary(copies)

    def _copy_stream(self, stream: Any, number: int) -> IndirectObject:
        """A picture, a font or a profile, still packed as it came."""
        if "/F" in stream:
            raise ValueError("a stream lies in another file")
        if entry(stream, "/Subtype") == "/Image" and stream["/Width"] * stream["/Height"] > 4 * limits.PICTURE_PIXELS:
            raise LimitFault(f"it holds a picture over the limit of {4 * limits.PICTURE_PIXELS:,} pixels")
        if number not in self._checked:
            _check_packing(stream)
            self._checked.add(number)
        copy = StreamObject()
        keys = names_dictionary({key: value for key, value in stream.items() if key != "/Length"})
        copy.update(self._copy(keys))  # type: ignore[call-overload]
        copy.set_data(_packed_data(stream))
        return self.add(copy)

    def _instructions(self, stream: Any) -> bytes:
        _check_packing(stream)
        instructions: bytes = stream.get_data()
        self._unpacked_bytes += len(instructions)
        _check_drawing_size(self._unpacked_bytes)
        return instructions


def _packed_data(stream: StreamObject) -> bytes:
    """A stream's bytes as they lie in the file."""
    return StreamObject.get_data(stream)


def _is_not_drawing(dictionary: DictionaryObject) -> bool:
    return entry(dictionary, "/Type") in _NOT_DRAWING_TYPES or entry(dictionary, "/S") in _ACTIONS


def _check_drawing_size(size: int) -> None:
    if size > limits.PDF_DRAWING_BYTES:
        megabytes = limits.PDF_DRAWING_BYTES // limits.MEGABYTE
        message = f"its drawing is over the limit of {megabytes} MB or {limits.DRAWING_STEPS:,} instructions"
        raise LimitFault(message, "save the page as a PNG")


def _check_packing(stream: Any) -> None:
    """Viewers draw what they can of a damaged stream, and say nothing."""
    filters = entry(stream, "/Filter")
    if isinstance(filters, ArrayObject) and filters:
        filters = filters[0]
    if filters != "/FlateDecode":
        return
    size = 0
    for part in inflated(_packed_data(stream), must_end=False):
        size += len(part)
        if size > limits.PDF_STREAM_BYTES:
            megabytes = limits.PDF_STREAM_BYTES // limits.MEGABYTE
            raise LimitFault(f"a part of it unpacks to more than the limit of {megabytes} MB")


def _names_in(instructions: bytes) -> Counter[str]:
    """How often each is used."""
    uses: Counter[str] = Counter()
    for name, count in Counter(_NAME.findall(instructions)).items():
        uses[unescaped_name(name)] += count
    return uses


def _spelling(name: str) -> str:
    """A resource's name as it is among those."""
    return unescaped_name(NameObject(name).renumber())
