"""One game's share of a build: what goes in its folder."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace
from pathlib import Path
from typing import NamedTuple

from printgen.base.frozen import frozen
from printgen.base.problems import CallError, Problem, has_errors, quoted
from printgen.base.wording import has_wording
from printgen.draw.layout.phrases import Use, own_uses, untranslated, uses_in
from printgen.kinds import Piece
from printgen.paper.booklets.book import Book, Books
from printgen.paper.booklets.guide import Guide, RefereeCopy, Reprint
from printgen.paper.sheets.plan import Plan, plan_files
from printgen.pipeline import reprints
from printgen.pipeline.cover import draw_cover
from printgen.pipeline.drawing import DrawnFile, DrawnGame
from printgen.pipeline.output import manifest
from printgen.pipeline.output.formats import Record
from printgen.pipeline.output.history import History
from printgen.pipeline.request import Request
from printgen.spec import Game

REFEREE = Path("referee.html")
_DRAFT = "draft"


@frozen
class Printout:
    """`folder` is relative to the output folder."""

    drawn: DrawnGame
    folder: Path
    pieces: Sequence[Piece]
    plan: Plan
    # The rulebook and other documents, by file name.
    books: Mapping[str, Book] = field(default_factory=dict)
    # Of a reprint: how it changes the box.
    patch: reprints.Patch | None = None
    is_draft: bool = False
    # In a translated game: every text that it prints.
    uses: Sequence[Use] = ()
    remarks: Sequence[str] = ()

    @property
    def is_reprint(self) -> bool:
        return self.patch is not None

    @property
    def retired(self) -> Sequence[Record]:
        return self.patch.retired if self.patch else ()

    @property
    def is_empty(self) -> bool:
        return not (self.pieces or self.books or self.retired or (self.patch and self.patch.supplies))

    def guide(self, ink: Mapping[str, float] = {}) -> Book | None:
        """`ink` is each file's coverage. None if there is nothing to print and nothing to take out of the box."""
        if self.is_empty:
            return None
        drawn, patch = self.drawn, self.patch
        guide = Guide(
            game=drawn.game,
            title=drawn.title,
            settings=drawn.settings,
            files=self.plan.files,
            books=self.books,
            retired=self.retired,
            referee=self.referee_copy(),
            credits=drawn.assets.credits(),
            ink=ink,
            reprint=Reprint(patch.since, patch.replaced, patch.supplies) if patch else None,
        )
        return guide.bound(drawn.assets.setter)

    def referee_copy(self) -> RefereeCopy | None:
        """A full set has a page of its own, so that its folder can be sent to someone as it is."""
        if self.drawn.game.referee is None or self.is_reprint or self.is_draft:
            return None
        from printgen.games.referee.hosting import hosted_url

        return RefereeCopy(REFEREE.name, hosted_url(self.drawn.game))

    def notes(self) -> list[str]:
        notes = [*self.plan.notes, *self.remarks]
        if self.patch:
            notes += reprints.describe_changes(self.patch)
        return [f"{self.drawn.game.title}: {note}" for note in notes] + language_notes(self.drawn.game)


def language_notes(game: Game) -> list[str]:
    """Not a warning, as the designer can't mend it."""
    if has_wording(game.language):
        return []
    return [
        f"{game.title}: the guide and the sheets' labels are in English, as printgen lacks {quoted(game.language)}."
    ]


class Planned(NamedTuple):
    printout: Printout
    problems: list[Problem]


class BuildPlan(NamedTuple):
    printouts: list[Printout]
    # All of them, from reading and drawing too.
    problems: list[Problem]
    drawn_file: DrawnFile


def plan_build(drawn_file: DrawnFile, request: Request) -> BuildPlan:
    """Lays out the sheets and rulebooks, and checks the referee's settings."""
    selection = request.selection
    if selection.compares and drawn_file.selected.items:
        flag = "--since" if selection.since else "--changed"
        message = f"{flag} finds the items to reprint by itself, so --only can't name them"
        raise CallError.at(None, message, f"name whole components, or leave {flag} out")
    printouts, problems = [], list(drawn_file.problems)
    for drawn in drawn_file.drawn:
        planned = _plan_reprint(drawn, drawn_file, request) if selection.is_reprint else plan_full_set(drawn)
        printouts.append(planned.printout)
        problems += planned.problems
    if not selection.only:
        problems += referee_problems(drawn_file.games)
    return BuildPlan(printouts, list(dict.fromkeys(problems)), drawn_file)


def referee_problems(games: Sequence[Game]) -> list[Problem]:
    refereed = [game for game in games if game.referee is not None and game.is_whole]
    if not refereed:
        return []
    from printgen.games.referee import check_settings

    return list(check_settings(refereed))


def as_draft(plan: BuildPlan) -> BuildPlan:
    """Whatever can be printed, in a folder of its own, with errors as warnings. Unchanged if nothing can."""
    printouts = [
        replace(printout, folder=Path(printout.drawn.game.folder, _DRAFT), is_draft=True)
        for printout in plan.printouts
        if printout.drawn.game.id
    ]
    if has_errors(plan.problems) and not any(printout.plan.files for printout in printouts):
        return plan
    return BuildPlan(printouts, [replace(problem, severity="warning") for problem in plan.problems], plan.drawn_file)


def plan_full_set(drawn: DrawnGame) -> Planned:
    books = drawn.books
    plan = plan_files(drawn.pieces, drawn.settings, drawn.settings_at)
    folder = Path(drawn.game.folder)
    cover = draw_cover(drawn.game, drawn.assets)
    uses = [*books.uses, *cover.uses]
    printout = Printout(drawn, folder, drawn.pieces, plan, books.files, uses=uses, remarks=books.notes)
    return _checked(Planned(printout, [*books.problems, *cover.problems]))


def _plan_reprint(drawn: DrawnGame, drawn_file: DrawnFile, request: Request) -> Planned:
    selection = request.selection
    history = History(request.handling.out, drawn.game, drawn_file.origin)
    books = Books() if selection.only else drawn.books
    problems = list(books.problems)
    if selection.since:
        patch = reprints.patch_since(drawn, drawn_file.selected, history, request)
    else:
        patch = reprints.patch_for_own_box(drawn, drawn_file.selected, history.printed, request)
    if selection.changed and not history.printed:
        message = f"--changed: there is no full build of {drawn.game.folder} in {request.handling.out} to compare with"
        problems.append(Problem.error(None, message, "run printgen build first"))
    pieces = patch.pieces if selection.compares else drawn.pieces
    printout = Printout(
        drawn=drawn,
        folder=Path(drawn.game.folder, manifest.REPRINT),
        pieces=pieces,
        plan=plan_files(pieces, drawn.settings, drawn.settings_at),
        books=patch.books,
        patch=patch,
        uses=books.uses,
        remarks=patch.notes,
    )
    return _checked(Planned(printout, problems))


def _checked(planned: Planned) -> Planned:
    """With what any printout is checked for."""
    printout, problems = planned
    if translation := printout.drawn.game.translation:
        printout = replace(printout, uses=[*_uses(printout), *printout.uses])
        problems = [*problems, *untranslated(printout.uses, translation)]
    return Planned(printout, [*problems, *printout.plan.problems, *_unprinted_text(printout)])


def _uses(printout: Printout) -> Iterator[Use]:
    yield from own_uses(printout.drawn.game)
    for piece in printout.pieces:
        yield from uses_in(piece.trees.values(), piece.item)


def _unprinted_text(printout: Printout) -> list[Problem]:
    """Without backs, a text that continues on one would be cut short."""
    if printout.drawn.settings.backs != "none":
        return []
    cut_short = {piece.item: piece.component for piece in printout.pieces if piece.continues_on_back}
    if not cut_short:
        return []
    item, component = next(iter(cut_short.items()))
    others = f" (and {len(cut_short) - 1:,} more)" if len(cut_short) > 1 else ""
    message = f"{component.describe(item)}{others}: its text continues on the back, and backs aren't printed"
    return [Problem.error(item.location, message, "print backs, or use continue_on: card")]
