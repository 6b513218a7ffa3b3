"""A game in one language, laid out for each paper and ink. Each of those is a kit, with a folder of its own."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from printgen.base.geometry import Size
from printgen.base.problems import Problem, has_errors, require_sound
from printgen.draw.layout.assets import Assets
from printgen.kinds.pieces import draw_pieces
from printgen.kinds.reading import on_paper
from printgen.paper.booklets.book import Book
from printgen.paper.sheets.plan import Plan, PrintFile, plan_files, stem_of
from printgen.pipeline.drawing import DrawnGame, check_room, no_report, printable_title
from printgen.pipeline.printouts import Printout, plan_full_set
from printgen.publish.release.choices import Choices
from printgen.publish.release.names import stem_names
from printgen.spec import Game
from printgen.spec.settings import PrintSettings

TWO_SIDED, FOLD = "two-sided", "fold"
_DUPLEX = ("long-edge", "short-edge")


class Way(NamedTuple):
    """One way to print a kit: all of its files, and the name of the guide to them."""

    name: str
    guide_name: str
    files: list[PrintFile]
    # By file name.
    books: dict[str, Book]


@dataclass(frozen=True, eq=False)
class Kit:
    drawn: DrawnGame
    # A file that has no backs to fold is in both.
    ways: list[Way]
    problems: list[Problem]
    is_translated: bool

    @property
    def books(self) -> dict[str, Book]:
        return {name: book for way in reversed(self.ways) for name, book in way.books.items()}

    @property
    def files(self) -> list[PrintFile]:
        return list({file.name: file for way in self.ways for file in way.files}.values())


class _Sheets(NamedTuple):
    """`folded` is by the stem of each two-sided file."""

    printout: Printout
    folded: dict[str, Plan]
    # As a printer that prints one side takes them.
    one_sided_books: Mapping[str, Book]
    problems: list[Problem]


def plan_kits(game: Game, choices: Choices) -> list[Kit]:
    """The game is drawn once for each ink, unless some piece takes its size from the paper."""
    require_sound(problem for paper in choices.papers for problem in check_room(game, _settings(game, paper), {}))
    layouts = []
    for drawn, problems in _in_each_ink(game, choices):
        for paper in choices.papers:
            settings = _settings(game, paper, drawn.settings.ink)
            if on_paper(drawn.game, settings) is drawn.game:
                layouts.append(_lay_out(replace(drawn, settings=settings), problems))
            else:
                layouts.append(_lay_out(*_drawn(game, settings, drawn.assets)))
    # So that every folder holds the same files, as the first page says.
    too_large = {stem for each in layouts for stem, plan in each.folded.items() if has_errors(plan.problems)}
    return [_kit(each, [stem for stem in each.folded if stem not in too_large]) for each in layouts]


def _settings(game: Game, paper: Size, ink: str = "color") -> PrintSettings:
    """Without what suits only the designer's own printer and cutter."""
    own = game.settings
    changes = {"paper": paper, "ink": ink, "back_offset": (0.0, 0.0)}
    if own.backs in ("fold", "separate"):
        changes["backs"] = "long-edge"
    if own.marks == "silhouette":
        changes["marks"] = "corners"
    return own.with_values(changes)


def _in_each_ink(game: Game, choices: Choices) -> Iterator[tuple[DrawnGame, list[Problem]]]:
    """Low ink is left out where it changes no piece."""
    assets = Assets(game, {})
    looks = []
    for ink in choices.inks:
        drawn, problems = _drawn(game, _settings(game, choices.papers[0], ink), assets)
        look = [piece.fingerprint for piece in drawn.pieces]
        if not look or look not in looks:
            yield drawn, problems
        looks.append(look)


def _drawn(game: Game, settings: PrintSettings, assets: Assets) -> tuple[DrawnGame, list[Problem]]:
    game = on_paper(game, settings)
    pieces, problems = draw_pieces(game, list(game.components.values()), assets, settings.ink, no_report)
    return DrawnGame(game, settings, pieces, assets, printable_title(game, assets)), problems


def _lay_out(drawn: DrawnGame, drawing_problems: list[Problem]) -> _Sheets:
    printout, problems = plan_full_set(drawn)
    folding = drawn.settings.with_values({"backs": "fold"})
    folded = {}
    for file in printout.plan.files:
        if file.feed in _DUPLEX:
            pieces = list(dict.fromkeys(cutout.piece for cutout in file.cutouts))
            folded[stem_of(file.name)] = plan_files(pieces, folding, None)
    books = printout.books
    if folded and not all(name.removesuffix(".pdf") in drawn.game.books for name in books):
        books = replace(drawn, settings=folding).books.files
    return _Sheets(printout, folded, books, [*drawing_problems, *problems])


def _kit(sheets: _Sheets, folding: Sequence[str]) -> Kit:
    """`folding` holds the stems of the files that also come as fold sheets."""
    printout, wording = sheets.printout, sheets.printout.drawn.game.wording
    usual = {stem_of(file.name): file for file in printout.plan.files}
    names = stem_names(wording, [*usual, *printout.drawn.game.books])

    def file_name(stem: str, way: str) -> str:
        if stem in folding or (stem == "guide" and folding):
            return wording.say(f"file.{way}", name=names[stem]) + ".pdf"
        return f"{names[stem]}.pdf"

    def book_name(file: str, way: str) -> str:
        stem = file.removesuffix(".pdf")
        if stem in names:
            return f"{names[stem]}.pdf"
        book, _, form = stem.rpartition("-")
        name = wording.say(f"file.{form}", name=names[book])
        return f"{wording.say(f'file.{way}', name=name) if folding else name}.pdf"

    def way(name: str, files: Mapping[str, PrintFile], books: Mapping[str, Book]) -> Way:
        named = [replace(file, name=file_name(stem, name)) for stem, file in files.items()]
        return Way(name, file_name("guide", name), named, {book_name(file, name): books[file] for file in books})

    ways = [way(TWO_SIDED, usual, printout.books)]
    if folding:
        folded = {stem: sheets.folded[stem].files[0] for stem in folding}
        ways.append(way(FOLD, usual | folded, sheets.one_sided_books))
    problems = [*sheets.problems, *_unfolded(sheets.folded)]
    is_translated = any(use.phrase.is_translated for use in printout.uses)
    return Kit(printout.drawn, ways, problems, is_translated)


def _unfolded(folded: Mapping[str, Plan]) -> Iterator[Problem]:
    for stem, plan in folded.items():
        for problem in plan.problems:
            if problem.severity == "error":
                hint = (
                    f"so the release has {stem}.pdf two-sided only; "
                    "to fold the rest of it, give this component a `file` of its own"
                )
                yield replace(problem, severity="warning", hint=hint)
