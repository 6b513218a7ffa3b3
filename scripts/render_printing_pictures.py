"""Draws the manual's pictures of printed sheets, from real builds of the shipped games.

Run it after changing how sheets look: python scripts/render_printing_pictures.py
"""

import io
import tempfile
from pathlib import Path
from typing import Any

import pypdfium2
from doc_pictures import chromium, save, side_by_side
from PIL import Image

import printgen
from printgen.base.bundle import SHIPPED_GAMES
from printgen.paper.booklets.calibration import calibration_pages
from printgen.paper.pdf.document import write_pdf
from printgen.publish.jobs import JOBS
from printgen.spec.quantities import PAPERS

# The PDF, a sheet of it, and the page that is the front of that sheet.
_CUT_SHEETS = [("pieces", 3, 5), ("box", 2, 2)]
# Fills the window with a cutting file, and thickens its hairlines so that they show.
_CUTS_STYLE = "<style>body {margin: 0} svg {width: 100vw; height: 100vh} svg * {stroke-width: 0.7}</style>"


def built(game: str = "slam-or-jam", paper: str = "letter", **options: Any) -> dict[str, bytes]:
    """The PDFs of a build, by name."""
    with tempfile.TemporaryDirectory() as out:
        files = printgen.build(SHIPPED_GAMES, out, game=game, paper=paper, **options).files
        return {file.path.stem: file.path.read_bytes() for file in files}


def page(pdf: bytes, number: int, dpi: int = 40) -> Image.Image:
    image: Image.Image = pypdfium2.PdfDocument(pdf)[number - 1].render(scale=dpi / 72).to_pil()
    return image


def backs() -> list[Image.Image]:
    long, short, fold = (built(only="skater-cards", backs=way)["cards"] for way in ("long-edge", "short-edge", "fold"))
    return [page(long, 1), page(long, 2), page(short, 2), page(fold, 1)]


def marks() -> list[Image.Image]:
    styles = ("corners", "edges", "lines", "none")
    sheets = (built("turbo-slam", "a4", only="action-cards", marks=style)["cards"] for style in styles)
    return [page(sheet, 1, 90).crop((0, 0, 340, 400)) for sheet in sheets]


def inks() -> list[Image.Image]:
    return [page(built(only="cards", ink=ink)["cards"], 5, 50) for ink in ("color", "gray", "low")]


def calibration() -> list[Image.Image]:
    pdf = write_pdf(calibration_pages(PAPERS["letter"], (0, 0)))
    return [page(pdf, number, 70) for number in (1, 2)]


def cuts(files: dict[str, bytes]) -> list[Image.Image]:
    """Faded sheets, with their cutting files laid over them."""
    pictures = []
    with tempfile.TemporaryDirectory() as out, chromium() as browser:
        options = {"game": "slam-or-jam", "paper": "letter", "out": Path(out)}
        drawings = {path.stem: path for path in JOBS["export cut"].run([SHIPPED_GAMES], options).files}
        for name, sheet_number, page_number in _CUT_SHEETS:
            sheet = page(files[name], page_number, 50).convert("RGBA")
            faded = Image.blend(sheet, Image.new("RGBA", sheet.size, "white"), 0.6)
            window = browser.new_page(viewport={"width": sheet.width, "height": sheet.height})
            window.set_content(_CUTS_STYLE + drawings[f"{name}-{sheet_number}"].read_text(encoding="utf-8"))
            lines = Image.open(io.BytesIO(window.screenshot(omit_background=True)))
            pictures.append(Image.alpha_composite(faded, lines))
    return pictures


def main() -> None:
    files = built()
    rows = {
        "printing-backs.png": backs(),
        "printing-marks.png": marks(),
        "printing-ink.png": inks(),
        "printing-calibration.png": calibration(),
        "printing-assembly.png": [page(files[name], 1, 55) for name in ("board", "box", "guide")],
        "printing-rulebook.png": [page(files["rules"], number, 100) for number in (1, 4, 6, 7, 10)],
        "exports-cut.png": cuts(files),
    }
    for name, pictures in rows.items():
        save(side_by_side(pictures), name)


if __name__ == "__main__":
    main()
