"""`printgen diff`: what has changed since an earlier version, as data and as changes.pdf."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from printgen.base.problems import CallError, GameError, Problem, require_sound
from printgen.draw.faces.marks import Face
from printgen.kinds.pieces import Report
from printgen.pipeline.drawing import DrawnGame, draw, no_report
from printgen.pipeline.earlier import Earlier, earlier_state
from printgen.pipeline.output.history import History
from printgen.pipeline.output.staging import mend_output, staged_output
from printgen.pipeline.request import Request
from printgen.pipeline.writing import book_pdf
from printgen.publish.changes.comparison import Comparison, compare
from printgen.publish.changes.pages import ChangesPages, Sides
from printgen.publish.changes.portraits import KeptSheets, drawn_sides

NAME = "changes.pdf"


class GameChanges(NamedTuple):
    game: str
    title: str
    # The two versions. Either may be empty.
    since: str
    version: str
    comparison: Comparison
    file: Path


class Changes(NamedTuple):
    games: list[GameChanges]
    warnings: list[Problem]


def diff(request: Request, report: Report = no_report) -> Changes:
    """Writes each game's changes.pdf, or raises GameError."""
    if not request.selection.since:
        hint = "name a version that was built here, an older copy of the game, or a git revision"
        raise CallError.at(None, "--since is needed", hint)
    out = request.handling.out
    mend_output(out)
    drawn_file = draw(request, report)
    book_problems = [problem for drawn in drawn_file.drawn for problem in drawn.books.problems]
    warnings = require_sound([*drawn_file.problems, *book_problems])
    games = []
    with staged_output(out, drawn_file.origin) as staging:
        for drawn in drawn_file.drawn:
            game, path = drawn.game, Path(drawn.game.folder, NAME)
            history = History(out, game, drawn_file.origin)
            with earlier_state(request, drawn, history) as earlier:
                alike = earlier.comparable(drawn)
                comparison = compare(earlier.contents, alike.contents())
                staging.write(path, _pdf(alike, comparison, earlier, history))
            games.append(GameChanges(game.id, game.title, earlier.version, game.version, comparison, out / path))
    return Changes(games, warnings)


def _pdf(drawn: DrawnGame, comparison: Comparison, earlier: Earlier, history: History) -> bytes:
    with closing(KeptSheets(history.builds if earlier.build else ())) as kept:
        old_sides = _sides_in(earlier.drawn) if earlier.drawn else kept.sides
        with GameError.for_faults(drawn.game.location):
            book = ChangesPages(drawn, comparison, old_sides, _sides_in(drawn)).bound(earlier.version)
            return book_pdf(drawn, book, NAME)


def _sides_in(drawn: DrawnGame) -> Sides:
    pieces = {entry["hash"]: piece for piece, entry in drawn.entries.items()}

    def sides(look: str) -> Sequence[Face]:
        return drawn_sides(pieces[look])

    return sides
