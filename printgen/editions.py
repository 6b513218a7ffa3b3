"""One game's share of a build: what goes in its folder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from printgen.booklets.book import Book
from printgen.booklets.guide import Guide
from printgen.drafts import Draft, Drafts
from printgen.faces.pieces import Piece
from printgen.output import manifest
from printgen.output.reprint import compare, describe_other_settings, describe_retired
from printgen.output.result import BuiltFile
from printgen.output.staging import Staging
from printgen.pdf.document import write_pdf
from printgen.pdf.jobs import INSTRUCTIONS, Plan, plan_files
from printgen.pdf.pages import render_file
from printgen.problems import Fault, GameError, Problem

REFEREE = Path("referee.html")


@dataclass(frozen=True)
class Edition:
    """`folder` is relative to the output folder."""

    draft: Draft
    folder: Path
    pieces: Sequence[Piece]
    plan: Plan
    rules: Book | None = None
    is_reprint: bool = False
    retired: Sequence[manifest.Entry] = field(default_factory=list)

    def notes(self, out: Path) -> list[str]:
        title, notes, reprint = self.draft.game.title, list(self.plan.notes), out / self.folder / manifest.REPRINT
        # It isn't removed: it may not have been printed yet, and --changed can't make it again.
        if manifest.listed_files(manifest.read_manifest(reprint, self.draft.game.id)):
            notes.append(f"{reprint} is older than this build; delete it once it is printed.")
        if self.is_reprint and not self.pieces:
            notes.append("nothing to print: no piece is new or looks different since the last full build.")
        notes += (f"take out of the box: {line}" for line in describe_retired(self.retired))
        return [f"{title}: {note}" for note in notes]


def plan_editions(drafts: Drafts, out: Path, changed: bool) -> list[Edition]:
    """Lays out the sheets and rulebooks, and adds their problems and the referee's to `drafts`."""
    editions = [_plan_edition(draft, drafts, out, changed) for draft in drafts.drafts]
    refereed = [game for game in drafts.games if game.referee is not None and game.is_whole]
    if refereed and not drafts.only:
        from printgen.referee import check_settings

        drafts.problems.extend(check_settings(refereed))
    return editions


def _plan_edition(draft: Draft, drafts: Drafts, out: Path, changed: bool) -> Edition:
    game, pieces, rules = draft.game, draft.pieces, None
    retired: list[manifest.Entry] = []
    is_reprint = changed or bool(drafts.only)
    previous = manifest.read_manifest(out / game.id, game.id) if is_reprint else None
    if changed and previous:
        pieces, retired = compare(pieces, previous, drafts.only, draft.settings.backs)
    elif changed:
        message = f"--changed: there is no full build of {game.id} in {out} to compare with"
        drafts.problems.append(Problem.error(None, message, "run printgen build first"))
    plan = plan_files(pieces, draft.settings, draft.settings_at)
    drafts.problems.extend(plan.problems)
    if previous:
        plan.notes.extend(describe_other_settings(draft.settings, previous))
    if game.rules and game.is_whole and not is_reprint:
        from printgen.booklets.rulebook import make_rulebook

        rules = make_rulebook(draft.artist, game.rules, draft.settings, drafts.problems)
    folder = Path(game.id, manifest.REPRINT) if is_reprint else Path(game.id)
    return Edition(draft, folder, pieces, plan, rules, is_reprint, retired)


def stage_edition(edition: Edition, staging: Staging, out: Path, page_done: Callable[[], None]) -> list[BuiltFile]:
    game, settings = edition.draft.game, edition.draft.settings
    setter, title = edition.draft.artist.assets.setter, edition.draft.artist.title
    built: list[BuiltFile] = []

    def add(name: str, data: bytes, pieces: int, pages: int, sheets: int, feed: str) -> None:
        staging.write(edition.folder / name, data)
        built.append(BuiltFile(game.id, out / edition.folder / name, pieces, pages, sheets, INSTRUCTIONS[feed]))

    def add_book(name: str, book: Book) -> None:
        data = write_pdf(book.pages, f"{game.title}: {name}", bookmarks=book.bookmarks, duplex=book.feed)
        add(name, data, 0, len(book.pages), book.sheets, book.feed)

    try:
        for file in edition.plan.files:
            data = render_file(file, title, settings, setter, page_done)
            add(file.name, data, file.pieces, len(file.pages), file.sheets, file.feed)
        if edition.rules:
            add_book("rules.pdf", edition.rules)
        if edition.pieces or edition.retired:
            guide = Guide(game, title, settings, edition.plan.files, edition.rules, describe_retired(edition.retired))
            add_book("guide.pdf", guide.bound(setter))
    except Fault as fault:
        raise GameError([fault.at(game.location)]) from None
    previous = manifest.read_manifest(out / edition.folder, game.id)
    for name in manifest.listed_files(previous):
        staging.remove(edition.folder / name)
    if previous and previous.get("referee"):
        staging.remove(REFEREE)
    extra = {"remove": edition.retired} if edition.is_reprint else {"referee": game.referee is not None}
    data = manifest.write_manifest(game, settings, built, edition.plan.files, edition.pieces, **extra)
    staging.write(edition.folder / manifest.NAME, data)
    return built
