"""A game file drawn and checked, before anything is laid on paper or written."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from printgen.base.files import Files
from printgen.base.frozen import frozen
from printgen.base.geometry import describe_size
from printgen.base.journal import finish_interrupted
from printgen.base.problems import CallError, Fault, Location, Problem, has_errors, require_sound
from printgen.draw.art.pictures import Art
from printgen.draw.layout.assets import Assets
from printgen.draw.layout.workload import Workload
from printgen.draw.text.pens import FontChoice
from printgen.kinds import Piece
from printgen.kinds.pieces import Report, draw_pieces
from printgen.kinds.reading import on_paper
from printgen.paper.booklets.book import Books
from printgen.paper.sheets.plan import setup_for
from printgen.pipeline.inventory import book_entries, design_of, piece_entries
from printgen.pipeline.output.formats import Record
from printgen.pipeline.output.history import Contents, History
from printgen.pipeline.output.ledger import Origin
from printgen.pipeline.request import Request, Selection
from printgen.pipeline.selection import Selected, having_the_edition, select_games, select_pieces
from printgen.sources import Conversion, Reading, read_paths
from printgen.spec import Game
from printgen.spec.settings import PrintSettings

_LEAST_ROOM = 10.0


@frozen
class DrawnGame:
    game: Game
    settings: PrintSettings
    pieces: Sequence[Piece]
    # Its pictures and fonts, for the pages that are set around the pieces.
    assets: Assets
    # For labels: the game's title, or its id if no font can print that.
    title: str

    @cached_property
    def entries(self) -> dict[Piece, Record]:
        return piece_entries(self.game, self.pieces, self.settings.backs)

    @cached_property
    def books(self) -> Books:
        if not (self.game.books and self.game.is_whole):
            return Books()
        from printgen.paper.booklets.books import make_books

        return make_books(self.game, self.assets, self.settings, self.label)

    @property
    def has_every_piece(self) -> bool:
        return len(self.pieces) >= sum(component.count for component in self.game.components.values())

    def contents(self) -> Contents:
        return Contents(list(self.entries.values()), book_entries(self.books.files), design_of(self.game))

    def like(self, earlier: PrintSettings) -> "DrawnGame":
        """In an earlier build's ink, in which alone its pieces can be compared with that build's."""
        ink = earlier.given.get("ink", self.settings.ink)
        if ink == self.settings.ink:
            return self
        components = list(dict.fromkeys(piece.component for piece in self.pieces))
        pieces, _ = draw_pieces(self.game, components, self.assets, ink, no_report)
        return replace(self, settings=self.settings.with_values({"ink": ink}), pieces=pieces)

    @property
    def label(self) -> str:
        """What each sheet calls the game. The title comes last, as a long one is cut short."""
        game = self.game
        version = f"v{game.version}" if game.version[:1].isdigit() else game.version
        return " · ".join(filter(None, (version, game.edition.variant, self.title)))

    @property
    def settings_at(self) -> Location | None:
        """Where the back offset is set, unless the call set it."""
        if self.settings.back_offset != self.game.settings.back_offset:
            return None
        return self.game.source.at("print")


@frozen
class DrawnFile:
    games: Sequence[Game]
    # Only the games that were asked for.
    drawn: Sequence[DrawnGame]
    selected: Selected
    problems: Sequence[Problem]
    origin: Origin
    # How a folder, a table or a PDF became the game.
    conversion: Conversion | None = None
    # The part of `problems` that was found before anything was drawn.
    reading_problems: Sequence[Problem] = ()


class Reuse(NamedTuple):
    """For a caller that draws a game again and again."""

    # Comes to hold every file that is read.
    files: Files
    # The pictures that have been read. New ones are added.
    pictures: dict[Path, Art]


def no_report(done: int, total: int) -> None:
    """For a caller that shows no progress."""


def read_games(request: Request, files: Files | None = None) -> Reading:
    """All the games that the request's files hold, in its edition. Raises only for a wrong call."""
    files = files or request.files()
    finish_interrupted(files.folder_of(request.path))
    return read_paths(request.paths, files, request.source, request.edition)


def sound_games(request: Request) -> list[Game]:
    """The games that are asked for, read but not drawn. Raises GameError."""
    reading = read_games(request)
    require_sound(reading.problems)
    return having_the_edition(select_games(reading.games, request.selection.game))


def draw(request: Request, report: Report = no_report, reuse: Reuse | None = None) -> DrawnFile:
    """Reads the games, and draws and checks the pieces that are asked for. Raises only for a wrong call."""
    files, pictures = reuse or Reuse(request.files(), {})
    reading = read_games(request, files)
    chosen, selected = _chosen(reading, request.selection)
    problems = list(reading.problems)
    drawn, workload = [], Workload()
    for game in chosen:
        followed = followed_settings(request, game, files)
        settings = request.settings_for(game, followed)
        if crowded := check_room(game, settings, request.settings.given, followed):
            problems += crowded
            continue
        game = on_paper(game, settings)
        components = selected.components_of(game)
        if selected.components and not components:
            continue
        assets = Assets(game, pictures)
        pieces, found = draw_pieces(game, components, assets, settings.ink, report, workload, request.handling.draft)
        if reading.conversion:
            found = reading.conversion.unexplained(found)
        problems += naming_the_game(found, game) if len(reading.games) > 1 else found
        if selected.items:
            pieces = [piece for piece in pieces if selected.holds(piece)]
        drawn.append(DrawnGame(game, settings, pieces, assets, printable_title(game, assets)))
    return DrawnFile(
        games=reading.games,
        drawn=drawn,
        selected=selected,
        origin=Origin(request.path, frozenset(files.used)),
        problems=problems,
        conversion=reading.conversion,
        reading_problems=reading.problems,
    )


def followed_settings(request: Request, game: Game, files: Files) -> PrintSettings | None:
    """The settings of the build that this request's sheets go with."""
    if not request.follows_build:
        return None
    history = History(request.handling.out, game, Origin(request.path, frozenset(files.used)))
    if not request.selection.since:
        return history.printed[0].settings if history.printed else None
    build = history.named(request.selection.since)
    # A release holds several papers and inks.
    return build.settings if build and build.purpose != "release" else None


def _chosen(reading: Reading, selection: Selection) -> tuple[list[Game], Selected]:
    try:
        games = having_the_edition(select_games(reading.games, selection.game))
        return games, select_pieces(games, selection.only)
    except CallError:
        # The name may be right, and its game or component unreadable.
        if not has_errors(reading.problems):
            raise
        return [], select_pieces([], ())


def naming_the_game(problems: Iterable[Problem], game: Game) -> Iterator[Problem]:
    """Games may share a table or an included file, so a line there doesn't say which game is meant."""
    for problem in problems:
        if problem.file == game.location.file:
            yield problem
        else:
            yield replace(problem, message=f"{game.id}: {problem.message}")


def printable_title(game: Game, assets: Assets) -> str:
    try:
        title = game.translation.of_value(game.title).text if game.translation else game.title
        assets.setter.plain_words(title, FontChoice())
    except Fault:
        return game.id
    return title


def check_room(
    game: Game, settings: PrintSettings, overrides: Mapping[str, Any], followed: PrintSettings | None = None
) -> list[Problem]:
    """A margin that leaves no room is blamed on whatever set it. `followed` are an earlier build's settings."""
    if min(setup_for(settings).room(settings.paper)) >= _LEAST_ROOM:
        return []
    bleed = f" and a bleed of {settings.bleed:g} mm" if settings.bleed else ""
    message = f"a margin of {settings.margin:g} mm{bleed} leaves no room on paper of {describe_size(settings.paper)}"
    hint = "make the margin smaller; bare numbers are millimetres"
    if "margin" in overrides:
        raise CallError.at(None, f"--margin: {message}", hint)
    if followed and "margin" in followed.given:
        return [Problem.error(None, f"the earlier build: {message}", "give a smaller one with --margin")]
    if settings.margin != game.settings.margin:
        return [Problem.error(None, f"the saved printer: {message}", "change it with printgen printer --margin")]
    block = game.source.get("print")
    return [Problem.error(block.at("margin") if block else game.location, message, hint)]
