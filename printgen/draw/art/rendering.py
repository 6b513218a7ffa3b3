"""A one-page PDF as pixels. PDFium allows one thread at a time."""

from PIL import Image


def rendered(pdf: bytes, longest_side: float | None = None) -> Image.Image:
    """In RGBA, on a clear ground. With no side, there is a pixel for each point."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        scale = longest_side / max(page.get_size()) if longest_side else 1
        pixels: Image.Image = page.render(scale=scale, fill_color=(0, 0, 0, 0)).to_pil()
        return pixels.convert("RGBA")
