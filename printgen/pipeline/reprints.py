"""What to print and what to take out, so that a box that holds an earlier build comes to hold this one."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeVar

from printgen.base.problems import quoted
from printgen.kinds import Piece, kind_of
from printgen.kinds.pieces import draw_pieces
from printgen.paper.booklets.book import Book
from printgen.paper.booklets.guide import retired_name
from printgen.pipeline.drawing import DrawnGame, no_report
from printgen.pipeline.inventory import book_entries
from printgen.pipeline.output.formats import Record, mapping_in
from printgen.pipeline.output.history import Build, Contents, History
from printgen.pipeline.request import Request
from printgen.pipeline.selection import Selected
from printgen.spec.game import name_from
from printgen.spec.options import flag
from printgen.spec.settings import PrintSettings

_MUST_MATCH = ("paper", "backs", "back_offset", "ink")
_FEW = 5
Key = TypeVar("Key")


class Patch(NamedTuple):
    """Pieces that look alike are interchangeable, so an item that has only moved is in neither list."""

    pieces: Sequence[Piece]
    retired: Sequence[Record]
    books: Mapping[str, Book]
    # What the person's own box holds afterwards. None if this is for somebody else's.
    contents: Contents | None
    notes: list[str]
    # The components of which no old piece stays.
    replaced: Set[str] = frozenset()
    # How many more of each supply the players need.
    supplies: Mapping[str, int] = {}
    # The version that a tester holds, if it has a name.
    since: str = ""

    @property
    def is_empty(self) -> bool:
        return not (self.pieces or self.retired or self.books or self.supplies)


def patch_for_own_box(drawn: DrawnGame, selected: Selected, printed: Sequence[Build], request: Request) -> Patch:
    """`printed` is the last full build, and the reprints since."""
    if not printed:
        return _patch(drawn, selected, Contents([], {}, {}), None)
    last = printed[-1]
    patch = _patch(drawn, selected, last.contents, last)
    before_last = [build for build in printed if build.digest != last.digest]
    if request.selection.changed and patch.is_empty and before_last and differing(request.settings, last):
        # The last reprint is wanted again, on other paper or the like.
        patch = _patch(drawn, selected, before_last[-1].contents, before_last[-1])
    notes = [*patch.notes, *_other_settings(drawn.settings, printed[0])]
    if request.selection.changed and not (patch.pieces or patch.books):
        notes.append("nothing to print: nothing is new or looks different since the last build or reprint.")
    return patch._replace(notes=notes)


def patch_since(drawn: DrawnGame, selected: Selected, history: History, request: Request) -> Patch:
    """For a tester who holds the version that `--since` names, in whatever ink."""
    from printgen.pipeline.earlier import earlier_state

    with earlier_state(request, drawn, history) as earlier:
        alike = earlier.comparable(drawn)
        patch = _patch(alike, selected, earlier.contents, earlier.build)
    if alike is not drawn:
        wanted = {(piece.component, piece.item.number, piece.copy) for piece in patch.pieces}
        pieces = [piece for piece in drawn.pieces if (piece.component, piece.item.number, piece.copy) in wanted]
        patch = patch._replace(pieces=pieces, books={name: drawn.books.files[name] for name in patch.books})
    notes = list(patch.notes)
    if not (patch.pieces or patch.books):
        notes.append(f"nothing to print: nothing is new or looks different since {request.selection.since}.")
    return patch._replace(contents=None, notes=notes, since=earlier.version)


def _patch(drawn: DrawnGame, selected: Selected, earlier: Contents, build: Build | None) -> Patch:
    """Only the selected pieces are compared. The books are too, where nothing in particular is selected."""
    old: list[Record] = []
    untouched: list[Record] = []
    items = set(map(_item_key, drawn.entries.values()))
    for entry in earlier.pieces:
        is_whole = not selected.components or entry["component"] in selected.whole
        (old if is_whole or _item_key(entry) in items else untouched).append(entry)
    still_fitting = _boxes_that_still_fit(drawn, old)
    wanted = {piece: still_fitting.get(piece, entry) for piece, entry in drawn.entries.items()}
    new = list(_not_among(wanted, old))
    gone = _not_among(dict(enumerate(old)), list(wanted.values()))
    retired = _retired([old[index] for index in gone], earlier.pieces)
    replaced = _wholly_retired(retired, earlier.pieces)
    notes = [f"{piece.component.name} still fits, so it isn't printed again." for piece in still_fitting]
    if selected.components:
        return Patch(new, retired, {}, earlier._replace(pieces=[*untouched, *wanted.values()]), notes, replaced)
    if drawn.books.files and earlier.books is None:
        notes.append("the earlier build kept no record of its rules, so print them from a full build if they changed.")
    contents = drawn.contents()._replace(pieces=list(wanted.values()))
    is_laid_out_alike = build is None or "paper" not in differing(drawn.settings, build)
    books = _changed_books(drawn.books.files, earlier, is_laid_out_alike)
    return Patch(new, retired, books, contents, notes, replaced, _further_supplies(earlier, contents))


def _retired(gone: Sequence[Record], box: Sequence[Record]) -> list[Record]:
    """Where others in the box have its name, one is `told_by` the columns that set it apart from them."""
    sharing = Counter(start for entry in box for start in _narrowing(entry)) if gone else Counter()
    retired = []
    for entry in gone:
        counts = [sharing[start] for start in _narrowing(entry)]
        steps = zip(entry["values"], pairwise(counts), strict=True)
        told_by = [column for column, (before, after) in steps if after < before]
        record = {key: entry[key] for key in ("component", "item", "copy", "values")}
        retired.append(record | {"told_by": told_by} if told_by else record)
    return retired


def _narrowing(entry: Record) -> Iterator[tuple[str, ...]]:
    """Its component and name, and then those with each further value."""
    return accumulate(((str(value),) for value in entry["values"].values()), initial=_item_key(entry))


def _wholly_retired(retired: Sequence[Record], box: Sequence[Record]) -> set[str]:
    """A few pieces are as quickly named."""
    leaving, held = (Counter(entry["component"] for entry in each) for each in (retired, box))
    return {name for name, count in leaving.items() if count == held[name] > _FEW}


def _further_supplies(earlier: Contents, now: Contents) -> dict[str, int]:
    """Nothing, if the earlier build kept no record of them."""
    if "supplies" not in earlier.design:
        return {}
    had = {name: count for name, count in mapping_in(earlier.design, "supplies").items() if isinstance(count, int)}
    return dict(Counter(mapping_in(now.design, "supplies")) - Counter(had))


def _item_key(entry: Record) -> tuple[str, str]:
    """An item goes by its name, or by its number if it has none."""
    return entry["component"], name_from(entry["values"]) or str(entry["item"])


def _not_among(entries: Mapping[Key, Record], others: Sequence[Record]) -> Iterator[Key]:
    spare = Counter(entry["hash"] for entry in others)
    for key, entry in entries.items():
        look = entry["hash"]
        spare[look] -= 1
        if spare[look] < 0:
            yield key


def _boxes_that_still_fit(drawn: DrawnGame, old: Sequence[Record]) -> dict[Piece, Record]:
    """For each box that has only shrunk with what it holds, the entry of the one that is made already."""
    made = {(entry["component"], entry["item"], entry["copy"]): entry for entry in old if "inside" in entry}
    fitting = {}
    for piece, now in drawn.entries.items():
        entry = made.get((now["component"], now["item"], now["copy"]))
        if entry and entry["hash"] != now["hash"] and _is_only_roomier(entry, piece, drawn):
            fitting[piece] = entry
    return fitting


def _is_only_roomier(entry: Record, piece: Piece, drawn: DrawnGame) -> bool:
    component = piece.component
    match entry["inside"]:
        case [float() | int() as width, float() | int() as height, float() | int() as depth]:
            is_roomier = width >= component.size[0] and height >= component.size[1] and depth >= component.depth
        case _:
            return False
    if not (is_roomier and kind_of(component).depends_on()):
        return False
    as_made = replace(component, size=(width, height), depth=depth)
    redrawn, _ = draw_pieces(drawn.game, [as_made], drawn.assets, drawn.settings.ink, no_report)
    return any(each.printed_fingerprint(drawn.settings.backs) == entry["hash"] for each in redrawn)


def _changed_books(books: Mapping[str, Book], earlier: Contents, is_laid_out_alike: bool) -> dict[str, Book]:
    """On other paper every page looks different, so only the words are compared."""
    if earlier.books is None:
        return {}
    key = "hash" if is_laid_out_alike else "lines"
    made = [entry.get(key) for entry in earlier.books.values()]
    return {name: books[name] for name, entry in book_entries(books).items() if entry[key] not in made}


def differing(settings: PrintSettings, build: Build) -> list[str]:
    """The names of the given settings that the build had otherwise."""
    before = build.settings.given
    return [name for name, value in settings.given.items() if before.get(name, value) != value]


def _other_settings(settings: PrintSettings, build: Build) -> list[str]:
    """Reprinted pieces should match those in the box, and another ink makes every piece look changed."""
    names = [name for name in differing(settings, build) if name in _MUST_MATCH]
    if not names:
        return []
    flags = " and ".join(f"{flag(name)} {_as_typed(name, build.settings)}" for name in names)
    return [f"the full set was built with {flags}, and this reprint wasn't."]


def _as_typed(name: str, settings: PrintSettings) -> str:
    if name == "paper":
        return settings.paper_name.lower().replace(" ", "").replace("×", "x")
    if name == "back_offset":
        return ",".join(f"{length:g}" for length in settings.back_offset)
    return str(getattr(settings, name))


def describe_changes(patch: Patch) -> Iterator[str]:
    """What to do to the box, apart from printing."""

    def describe(entry: Record) -> str:
        if entry["component"] in patch.replaced:
            return f"{entry['component']}, all the old ones"
        name = retired_name(entry)
        if name:
            return f"{entry['component']} {quoted(name)}"
        # A piece with no values, such as a box, is its component's only item.
        return f"{entry['component']} item {entry['item']}" if entry["values"] else str(entry["component"])

    for name, count in Counter(map(describe, patch.retired)).items():
        yield f"take out of the box: {count} x {name}"
    for name, count in patch.supplies.items():
        yield f"add to the box: {count} x {name}"
