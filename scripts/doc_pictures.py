"""What the scripts that draw the manual's pictures share."""

import io
import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from printgen.web.serving import Server

DOCS = Path(__file__).resolve().parents[1] / "docs"
IMAGES = DOCS / "images"
_GAP, _TABLE = 12, "#d5d8dc"
_ALL_LOADED = "() => [...document.images].every((image) => image.complete)"


def save(picture: Image.Image, name: str) -> None:
    """Saves it in the manual, as a small file. A PNG keeps 256 colours."""
    picture = picture.convert("RGB")
    if name.endswith(".jpg"):
        picture.save(IMAGES / name, quality=82, subsampling=0, optimize=True)
    else:
        picture.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)


def side_by_side(pictures: Sequence[Image.Image]) -> Image.Image:
    width = sum(picture.width + _GAP for picture in pictures) + _GAP
    height = max(picture.height for picture in pictures) + 2 * _GAP
    row = Image.new("RGB", (width, height), _TABLE)
    left = _GAP
    for picture in pictures:
        row.paste(picture, (left, (height - picture.height) // 2), picture.convert("RGBA"))
        left += picture.width + _GAP
    return row


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on PATH."""
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=["--disable-gpu"]) as browser,
    ):
        yield browser


@contextmanager
def serving(server: Server) -> Iterator[str]:
    """Runs the server in the background, and gives its address."""
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def screenshot(page: Page) -> Image.Image:
    page.wait_for_function(_ALL_LOADED)
    return Image.open(io.BytesIO(page.screenshot()))
