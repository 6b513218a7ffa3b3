from dataclasses import dataclass

from printgen.faces.primitives import Face


@dataclass(frozen=True)
class Book:
    pages: list[Face]
    # Titles with their pages, from 1.
    bookmarks: list[tuple[str, int]]

    @property
    def feed(self) -> str:
        return "long-edge" if len(self.pages) > 1 else "single"

    @property
    def sheets(self) -> int:
        return (len(self.pages) + 1) // 2
