"""The pages of a game's books that a print service can make as booklets."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from printgen.base.problems import Problem
from printgen.draw.faces.marks import Face
from printgen.draw.layout.preflight.safe_zone import check_safe_zone
from printgen.paper.booklets.book import Books
from printgen.paper.booklets.books import make_books
from printgen.paper.booklets.formats import format_for
from printgen.pipeline.drawing import DrawnGame
from printgen.publish.exports.names import slug
from printgen.publish.exports.services import Service
from printgen.spec.books import book_location
from printgen.spec.products import Product

# Two on each side of a folded sheet.
_PAGES_ON_A_SHEET = 4
# No page of a service's booklet shrinks to fit this, or reaches its margins.
_AMPLE_PAPER = (600.0, 900.0)


class Booklets(NamedTuple):
    # By the stems of their pictures' names.
    pages: dict[str, tuple[Face, Product]]
    notes: list[str]
    problems: list[Problem]


def booklets_for(drawn: DrawnGame, service: Service) -> Booklets:
    """Nothing, if only some of the game's components were asked for."""
    game = drawn.game
    booklets = Booklets({}, [], [])
    drawn_components = {piece.component for piece in drawn.pieces}
    if any(part.count and part not in drawn_components for part in game.components.values()):
        return booklets
    sizes = {name: spec.size for name, spec in game.books.items() if isinstance(spec.size, tuple)}
    products = {name: product for name, size in sizes.items() if (product := service.booklet_for(size))}
    booklets.notes.extend(_left_out(name, service) for name in game.books if name not in products)
    if not products:
        return booklets

    drawn = replace(drawn, settings=drawn.settings.with_values({"paper": _AMPLE_PAPER}))
    books = make_books(game, drawn.assets, drawn.settings, drawn.label, only=products)
    booklets.problems.extend(books.problems)
    for name, product in products.items():
        if book := books.files.get(f"{name}.pdf"):
            pages = book.pages + [Face(product.size, ())] * (-len(book.pages) % _PAGES_ON_A_SHEET)
            for number, page in enumerate(pages, 1):
                booklets.pages[f"{slug(name)}-page-{number:02}"] = page, product
            booklets.notes.append(f"{name}: order as {product.name}, with {len(pages)} pages")
            booklets.problems.extend(_outside_safe_zone(name, books, drawn, service))
    return booklets


def _left_out(name: str, service: Service) -> str:
    if not service.booklets:
        return f"{name} is left out: {service.name} has no known booklet"
    names = ", ".join(product.full_name for product in service.booklets)
    return f"{name} is left out: give it a booklet's size, one of {names}"


def _outside_safe_zone(name: str, books: Books, drawn: DrawnGame, service: Service) -> Iterator[Problem]:
    game = drawn.game
    yield from check_safe_zone(books.grounds[name], service.safe_distance, service.name)
    margin = format_for(game.books[name], game, drawn.settings).grid.printed_body.x
    if margin < service.safe_distance:
        message = f"{name}: its `margin` of {margin:g} mm puts text where {service.name} may cut"
        yield Problem.error(book_location(game.source, name), message, f"give at least {service.safe_distance:g} mm")
