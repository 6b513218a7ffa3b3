from printgen.booklets.book import Book
from printgen.faces.primitives import Face


def make_guide(*a):
    return Book([Face((210, 297), ())], [])
