"""A drawing of true size for each printed sheet, with its cuts and its folds on separate layers."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from printgen.base import paths
from printgen.base.geometry import Box, Size, Transform
from printgen.base.problems import counted
from printgen.kinds import kind_of
from printgen.paper.sheets import registration
from printgen.paper.sheets.plan import Page, PrintFile, plan_files, stem_of
from printgen.paper.sheets.seams import creases_on
from printgen.paper.sheets.sheet import Sheet
from printgen.pipeline.drawing import DrawnGame
from printgen.pipeline.output.archive import File
from printgen.publish.exports.cut_check import check_last_build
from printgen.publish.exports.cut_formats import FORMATS, Layer
from printgen.publish.exports.folder import Export
from printgen.publish.exports.outlines import cut_once
from printgen.spec.settings import PrintSettings

# The arms of the ticks at the paper's corners.
_ANCHOR = 0.5


def export_cut(drawn: DrawnGame, folder: Path, file_format: str = "svg") -> Export:
    plan = plan_files(drawn.pieces, drawn.settings, drawn.settings_at)
    files = [file for file in plan.files if file.feed != "backs"]
    count = sum(len(_sheets_to_cut(file)) for file in files)
    summary = f"{counted(count, 'sheet')} of {drawn.settings.paper_name}, as seen from the front"
    problems = [*plan.problems, *check_last_build(files, drawn.game.id, drawn.settings, folder.parent)]
    return Export(count, _drawings(files, file_format), summary, problems, _advice(drawn.settings))


def _drawings(files: Sequence[PrintFile], file_format: str) -> Iterator[File]:
    write = FORMATS[file_format]
    for file in files:
        digits = len(str(file.sheets))
        for page in _sheets_to_cut(file):
            name = f"{stem_of(file.name)}-{page.number:0{digits}}.{file_format}"
            yield name, write(page.sheet.size, _layers(file, page.sheet)).encode()


def _sheets_to_cut(file: PrintFile) -> list[Page]:
    return [page for page in file.pages if not page.is_back and not page.sheet.is_cut_already]


def _layers(file: PrintFile, sheet: Sheet) -> list[Layer]:
    """Machines work in order, and a piece that is cut free can shift: folds, slits and holes come first."""
    folds: list[paths.Path] = []
    inner_cuts: list[paths.Path] = []
    outlines: list[paths.Path] = []
    for slot in sheet.fronts:
        cutout = file.cutouts[slot.blank]
        if cutout.part:
            outlines.append(paths.rect_path(slot.box))
            board = cutout.piece.component
            folds += map(paths.line_path, creases_on(cutout.part, kind_of(board).creases(board), slot))
            continue
        face = cutout.face
        place = Transform.placing(slot.box, slot.rotation)
        outline, *holes = paths.subpaths(paths.transformed(face.outline, place))
        outlines.append(outline)
        inner_cuts += holes
        if face.net:
            inner_cuts += [paths.line_path(map(place.point, slit)) for slit in face.net.slits]
            folds += [paths.line_path(map(place.point, fold)) for fold in face.net.folds]
    if sheet.fold:
        folds.append(paths.line_path([(sheet.fold, 0), (sheet.fold, sheet.size[1])]))
    return [
        Layer("page", "green", _anchors(sheet.size)),
        Layer("folds", "blue", folds),
        Layer("cuts", "red", inner_cuts + cut_once(outlines)),
    ]


def _anchors(page: Size) -> list[paths.Path]:
    """Cutters' programs crop a drawing to what it holds. With these it keeps the paper's size, and so its place."""
    anchors = []
    paper = Box(0, 0, *page)
    for (x, y), (inner_x, inner_y) in zip(paper.corners, paper.grown(-_ANCHOR).corners, strict=True):
        anchors.append(paths.line_path([(inner_x, y), (x, y), (x, inner_y)]))
    return anchors


def _advice(settings: PrintSettings) -> list[str]:
    if settings.marks == "silhouette":
        lengths = f"{registration.ARM:g} mm long, {registration.THICKNESS:g} mm thick"
        return [f"In Silhouette Studio, set registration marks {lengths} and {registration.INSET:g} mm from each edge."]
    return [
        "For a Silhouette, build and export with --marks silhouette.",
        "A Cricut finds only sheets that its own program printed: give that the pictures of printgen export png.",
    ]
