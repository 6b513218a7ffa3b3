"""Which papers, inks and languages a release holds."""

from collections.abc import Callable, Iterable
from typing import Annotated, TypeVar

from printgen.base.geometry import Size
from printgen.base.problems import Fault, quoted, suggest
from printgen.spec import keys as k
from printgen.spec.models import Field
from printgen.spec.options import Asked, Options
from printgen.spec.quantities import PAPERS
from printgen.spec.schema import read_language
from printgen.spec.settings import read_paper

INKS = ("color", "low")
_Choice = TypeVar("_Choice")


def _read_each(names: str | Iterable[str], read: Callable[[str], _Choice]) -> tuple[_Choice, ...]:
    """Commas may join several in one."""
    entries = [names] if isinstance(names, str) else names
    return tuple(dict.fromkeys(read(name.strip()) for entry in entries for name in entry.split(",")))


def _read_ink(name: str) -> str:
    ink = name.lower().replace("colour", "color")
    if ink not in INKS:
        raise Fault(f"a release has no ink {quoted(name)}", suggest(name, INKS))
    return ink


def _read_papers(names: str | Iterable[str]) -> tuple[Size, ...]:
    return _read_each(names, read_paper)


def _read_inks(names: str | Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(_read_each(names, _read_ink), key=INKS.index))


def _read_languages(names: str | Iterable[str]) -> tuple[str, ...]:
    return _read_each(names, read_language)


class Choices(Options):
    papers: Annotated[tuple[Size, ...], k.Read(_read_papers, k.TEXT), Asked("NAMES", "letter,a4")] = Field(
        (PAPERS["letter"], PAPERS["a4"]), description="The papers, joined with commas."
    )
    inks: Annotated[tuple[str, ...], k.Read(_read_inks, k.TEXT), Asked("MODES", ",".join(INKS))] = Field(
        INKS, description="The inks, joined with commas."
    )
    # Empty for all that a game has.
    languages: Annotated[
        tuple[str, ...], k.Read(_read_languages, k.TEXT), Asked("CODES", "the game's own, and each translation")
    ] = Field((), description="The languages, joined with commas.")
