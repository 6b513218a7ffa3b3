"""Each distinct face as a PNG, with a list of how many of each piece there are."""

import csv
import io
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from printgen.base import limits
from printgen.base.geometry import MM_PER_INCH, describe_size
from printgen.base.problems import Problem, counted
from printgen.draw.faces.marks import Face
from printgen.draw.layout.preflight.safe_zone import check_safe_zone
from printgen.kinds import kind_of
from printgen.kinds.distinct import DistinctPiece, distinct_pieces, shared_sides
from printgen.paper.pdf.pixels import LONGEST_SIDE, Shot, photograph, png_bytes
from printgen.pipeline.drawing import DrawnGame
from printgen.pipeline.output.archive import File
from printgen.publish.exports import services
from printgen.publish.exports.folder import Export
from printgen.publish.exports.names import Namer, one_line, slug
from printgen.publish.exports.services import Service
from printgen.spec import Component
from printgen.spec.products import Product
from printgen.spec.translation_tables import inert

QUANTITIES = "quantities.csv"
# Always in the list. Other sides, such as a die's faces, follow them.
_SIDES = ("front", "back", "base")

ByComponent = dict[Component, list[DistinctPiece]]
# The shot for a component's face, given which side that is.
Framing = Callable[[Component, Face, str], Shot]


def export_png(drawn: DrawnGame, dpi: int) -> Export:
    bleed, pieces = drawn.settings.bleed, distinct_pieces(drawn.pieces)

    def frame(component: Component, face: Face, side: str) -> Shot:
        return Shot.at(dpi, face, bleed)._replace(cut_out=face.shape != "rect" and not bleed)

    problems = [
        problem
        for component, (first, *_) in pieces.items()
        for problem in _check_size(component, [Shot.at(dpi, face, bleed) for face in first.sides.values()], dpi)
    ]
    how = f"at {dpi} dpi, " + (f"with {bleed:g} mm of bleed" if bleed else "without bleed")
    return _export(pieces, frame, dpi, how, problems, {})


def export_for_service(drawn: DrawnGame, service: Service) -> Export:
    from printgen.publish.exports.booklet_pages import booklets_for

    pieces = distinct_pieces(drawn.pieces)
    products = {part: product for part in pieces if (product := service.product_for(part))}
    booklets = booklets_for(drawn, service)

    def frame(component: Component, face: Face, side: str) -> Shot:
        return _product_shot(face, side, products[component])

    # With nothing to write, going on would only empty the folder.
    report = Problem.warning if products or booklets.pages else Problem.error
    problems = [report(part.source.at("size"), *why_left_out(part, service)) for part in pieces if part not in products]
    kept = {part: pieces[part] for part in products}
    for part, product in products.items():
        if "back" in part.sides and not product.is_two_sided:
            message = f"{part.name} has a back, but {service.name} prints its {product.name} on one side"
            hint = f"choose another product, or leave the back out with --set components.{part.name}.back=none"
            problems.append(Problem.error(part.source.at("back"), message, hint))
    trees = (distinct.trees[side] for share in kept.values() for distinct in share for side in distinct.sides)
    problems += check_safe_zone(trees, service.safe_distance, service.name)
    pages = {name: _product_shot(face, "front", product) for name, (face, product) in booklets.pages.items()}
    export = _export(kept, frame, services.DPI, f"for {service.name}, with bleed", problems + booklets.problems, pages)
    orders = [f"{part.name}: order as {product.name}" for part, product in products.items()]
    return replace(export, notes=orders + booklets.notes)


def _product_shot(face: Face, side: str, product: Product) -> Shot:
    if (face.size[0] > face.size[1]) != (product.size[0] > product.size[1]):
        face = services.on_its_side(face, side)
    width, height = (pixels * MM_PER_INCH / services.DPI for pixels in product.pixels)
    return Shot(face, face.trim.centered((width, height)), product.pixels)


def why_left_out(component: Component, service: Service) -> tuple[str, str]:
    """A message and a hint."""
    kind = kind_of(component)
    shapes = {"circle": "round ", "hex": "hex ", "path": "shaped "} if kind.is_flat else {}
    piece = f"a {shapes.get(component.shape, '')}{component.kind} of {describe_size(kind.stated_size(component))}"
    message = f"{component.name} is left out: {service.name} has no known product for {piece}"
    if near := service.nearest_product(component):
        return message, f'its {near.name} is {describe_size(near.size)}: write size: "{near.full_name}"'
    return message, "export it without --preset, at the --dpi and --bleed that the service asks for"


def _check_size(component: Component, shots: list[Shot], dpi: int) -> Iterator[Problem]:
    width, height = max((shot.pixels for shot in shots), key=lambda pixels: pixels[0] * pixels[1])
    share = min((limits.PICTURE_PIXELS / (width * height)) ** 0.5, LONGEST_SIDE / max(width, height))
    if share < 1:
        yield Problem.error(
            component.source.at("size"),
            f"{component.name} would be {width:,} x {height:,} pixels at {dpi} dpi, "
            f"over the limit of {limits.PICTURE_PIXELS:,} pixels or {LONGEST_SIDE:,} a side",
            f"use --dpi {int(dpi * share * 0.999)} or less, or export the others with --only",
        )


def _export(
    pieces: ByComponent, frame: Framing, dpi: int, how: str, problems: list[Problem], pages: Mapping[str, Shot]
) -> Export:
    """`pages` are further pictures, by the stems of their names."""
    namer = Namer()
    shots = {namer.name(stem, suffix=".png"): shot for stem, shot in pages.items()}
    own_sides = (side for share in pieces.values() for distinct in share for side in distinct.sides)
    sides = list(dict.fromkeys([*_SIDES, *own_sides]))
    names: dict[str, str] = {}
    rows = []
    for component, share in pieces.items():
        shared, digits = shared_sides(share), len(str(len(component.items)))
        for distinct in share:
            files = {}
            for side, face in distinct.sides.items():
                shot = frame(component, face, side)
                if shot.face.fingerprint not in names:
                    own = () if side in shared else _item_words(distinct, digits)
                    name = namer.name(slug(component.name) or component.kind, *own, side, suffix=".png")
                    names[shot.face.fingerprint], shots[name] = name, shot
                files[side] = names[shot.face.fingerprint]
            texts = _as_text(component.name), distinct.item.number, _as_text(distinct.item.name), distinct.count
            rows.append([*texts, *(files.get(side, "") for side in sides)])

    def make_files() -> Iterator[File]:
        for name, picture in zip(shots, photograph(shots.values()), strict=True):
            yield name, png_bytes(picture, dpi)
        yield QUANTITIES, _table([["component", "item", "name", "quantity", *sides], *rows])

    total = sum(distinct.count for share in pieces.values() for distinct in share)
    summary = f"{counted(len(shots), 'picture')} {how}; {QUANTITIES} lists {counted(total, 'piece')}"
    return Export(len(shots) + 1, make_files(), summary, problems)


def _item_words(distinct: DistinctPiece, digits: int) -> tuple[str, ...]:
    words = [f"{distinct.item.number:0{digits}}", distinct.item.name]
    if distinct.copy > 1:
        words.append(f"copy-{distinct.copy}")
    if distinct.card > 1:
        words.append(f"card-{distinct.card}")
    return tuple(words)


def _as_text(text: str) -> str:
    return inert(one_line(text))


def _table(rows: list[list[object]]) -> bytes:
    table = io.StringIO()
    # Quotes keep a cell whole where the separator is a semicolon, and the mark tells Excel that it is UTF-8.
    csv.writer(table, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return table.getvalue().encode("utf-8-sig")
