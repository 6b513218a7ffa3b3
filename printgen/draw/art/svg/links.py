"""The pictures that an SVG holds or links to. All become embedded ones, so that the converter opens no file."""

import base64
import io
from collections.abc import Callable, Iterable
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element

from printgen.base.problems import Fault, quoted
from printgen.draw.art.pictures import open_raster, read_raster
from printgen.draw.art.raster_pixels import in_plain_mode, in_srgb
from printgen.draw.art.svg.document import HREFS, SVG

_FAULT_NUMBER = "printgen-fault"
_MEDIA_TYPES = {b"\x89PNG": "png", b"\xff\xd8": "jpeg"}


class Links:
    """A link that can't be followed is taken out, and is a fault only if its picture would show."""

    def __init__(self, name: str, read_link: Callable[[str], bytes]) -> None:
        self._name, self._read_link = name, read_link
        self._faults: list[Fault] = []

    def embed(self, root: Element) -> None:
        for image in (*root.iter(f"{SVG}image"), *root.iter(f"{SVG}feImage")):
            image.attrib.pop(_FAULT_NUMBER, None)
            for key in HREFS:
                link = image.get(key, "#").strip()
                if link.startswith("#"):
                    continue
                try:
                    image.set(key, self._embedded(link))
                except Fault as fault:
                    del image.attrib[key]
                    image.set(_FAULT_NUMBER, str(len(self._faults)))
                    self._faults.append(type(fault)(f"in {quoted(self._name)}: {fault.message}", fault.hint))

    def require(self, shown: Iterable[Element]) -> None:
        for element in shown if self._faults else ():
            if element.tag in (f"{SVG}image", f"{SVG}feImage") and _FAULT_NUMBER in element.attrib:
                raise self._faults[int(element.attrib[_FAULT_NUMBER])]

    def _embedded(self, link: str) -> str:
        if link.lower().startswith("file:"):
            hint = "embed the picture, or link it by a path that starts from the SVG's folder"
            raise Fault(f"{quoted(link)} is a place on one computer", hint)
        if link.startswith("data:"):
            label, data = "embedded picture", _decoded(link)
        else:
            label, data = link, self._read_link(unquote(link))
        try:
            read_raster(label, data)
        except Fault as fault:
            hint = "an SVG may hold rasters, such as PNG and JPEG, but no other SVG"
            raise type(fault)(fault.message, hint) from None
        media_type = next((kind for start, kind in _MEDIA_TYPES.items() if data.startswith(start)), None)
        if media_type is None:
            media_type, data = "png", _as_png(data)
        return f"data:image/{media_type};base64,{base64.b64encode(data).decode()}"


def _decoded(link: str) -> bytes:
    head, _, body = link.partition(",")
    if not head.lower().endswith("base64"):
        return unquote_to_bytes(body)
    try:
        return base64.b64decode(unquote(body) + "==")
    except ValueError:
        raise Fault("an embedded picture is damaged", "embed it again") from None


def _as_png(data: bytes) -> bytes:
    png = io.BytesIO()
    pixels = in_plain_mode(open_raster(data))
    if pixels.mode == "CMYK":
        pixels = in_srgb(pixels)
    pixels.save(png, "PNG", compress_level=1)
    return png.getvalue()
