"""A one-page PDF as pixels. PDFium allows one thread at a time."""

import re

from PIL import Image

# As the SVG converter writes them.
_PROFILE = re.compile(rb"\n(\d+) 0 obj\n<</Length \d+/N ([13])/")
_DEVICE_SPACES = {b"1": b"/DeviceGray", b"3": b"/DeviceRGB"}


def without_profiles(converted: bytes) -> bytes:
    """A converted SVG in plain colours, as it is printed. PDFium takes longer over a profile than over an icon."""
    for number, components in _PROFILE.findall(converted):
        space = b"[/ICCBased %b 0 R]" % number
        # At the same length, so that the file's index stays true.
        converted = converted.replace(space, _DEVICE_SPACES[components].ljust(len(space)))
    return converted


def rendered(pdf: bytes, longest_side: float | None = None, scale: float = 1) -> Image.Image:
    """In RGBA, on a clear ground. With no side, it has `scale` pixels to a point."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        if longest_side:
            scale = longest_side / max(page.get_size())
        pixels: Image.Image = page.render(scale=scale, fill_color=(0, 0, 0, 0)).to_pil()
        return pixels.convert("RGBA")
