"""What is asked for. Build, check, export, release, the preview and the studio all start from one of these."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Self

from printgen.base.files import Files, is_folder
from printgen.base.problems import CallError, Fault, Problem, quoted, suggest
from printgen.base.region import usual_paper
from printgen.pipeline.printer import saved_printer
from printgen.sources.options import SourceOptions
from printgen.spec import Game
from printgen.spec import keys as k
from printgen.spec.editions import PLAIN, Edition, read_edition
from printgen.spec.loader import AnyPath, files_for, game_file
from printgen.spec.models import Field
from printgen.spec.options import Asked, Options, flag
from printgen.spec.settings import PrintSettings


def _read_names(value: str | Iterable[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)


def _read_folder(value: AnyPath) -> Path:
    if not is_folder(Path(value)):
        raise Fault(f"there is no folder {quoted(value)}")
    return Path(value)


class Selection(Options):
    """Which pieces are wanted."""

    game: Annotated[str | None, k.Read(str, k.TEXT), Asked("ID")] = Field(None, description="Only this game.")
    only: Annotated[tuple[str, ...], k.Read(_read_names, k.TEXT), Asked("NAME", repeats=True)] = Field(
        (), description="Only this component, or one item, as in cards:Spark. Repeat it, or join names with commas."
    )
    changed: k.Flag = Field(False, description="Reprint only what looks different since the last build or reprint.")
    since: Annotated[str, k.Read(str, k.TEXT), Asked("EARLIER", names_file=True)] = Field(
        "", description="Compare with a version that was built here, an older copy of the game, or a git revision."
    )

    @property
    def compares(self) -> bool:
        return bool(self.changed or self.since)

    @property
    def is_reprint(self) -> bool:
        return bool(self.compares or self.only)


class Handling(Options):
    """Where files may be read and written, and what problems do."""

    draft: k.Flag = Field(False, description="Print despite errors, with placeholders, into GAME/draft/.")
    out: Annotated[Path, k.Read(Path, k.TEXT), Asked("DIR", "output", names_file=True)] = Field(
        Path("output"), description="The folder to write to."
    )
    strict: k.Flag = Field(False, description="Fail on warnings too.")
    root: Annotated[Path | None, k.Read(_read_folder, k.TEXT), Asked("DIR", names_file=True)] = Field(
        None, description="Let the game read files anywhere below this folder."
    )


class EditionOptions(Options):
    """`read_edition` checks their values."""

    lang: Annotated[str, k.as_is(k.TEXT), Asked("CODE")] = Field(
        "", description="In this language, such as de, into GAME-de/."
    )
    variant: Annotated[str, k.as_is(k.TEXT), Asked("NAME")] = Field(
        "", description="With this one of the game's variants, into GAME-NAME/."
    )
    set: Annotated[Any, k.as_is(k.TEXT), Asked("KEY=VALUE", repeats=True)] = Field(
        (), description="Change one value, as in colors.paper=black."
    )


_GROUPS = (Selection, Handling, PrintSettings, EditionOptions, SourceOptions)
OPTIONS = {name: option for group in _GROUPS for name, option in group.declared().items()}
BUILD_OPTIONS = tuple(OPTIONS)
SOURCE_OPTIONS = tuple(SourceOptions.model_fields)
# For a command that only reads a game.
READING_OPTIONS = ("game", "root", "variant", "set", *SOURCE_OPTIONS)


@dataclass(frozen=True)
class Request:
    """Requests that ask for the same are equal, so one can be a key."""

    # A game file, or a folder of pictures, a table or a PDF.
    path: Path
    # Further PDFs, whose pieces follow the first's.
    more_paths: tuple[Path, ...] = ()
    source: SourceOptions = field(default_factory=SourceOptions)
    edition: Edition = PLAIN
    selection: Selection = field(default_factory=Selection)
    # From flags and the environment. Only those that were given count.
    settings: PrintSettings = field(default_factory=PrintSettings)
    handling: Handling = field(default_factory=Handling)
    # Whether its sheets go with those of the last build, as a reprint's and a cutter's do.
    follows_build: bool = False

    @property
    def paths(self) -> tuple[Path, ...]:
        return self.path, *self.more_paths

    def files(self) -> Files:
        """A new record of the files that are read, which keeps them inside the game's folder."""
        files = files_for(self.path, self.handling.root)
        if self.more_paths and not self.handling.root:
            files.root = Path(os.path.commonpath([files_for(path).root for path in self.paths]))
        return files

    def settings_for(self, game: Game, built: PrintSettings | None = None) -> PrintSettings:
        """Each is from the first of: this request, the build that it follows, the saved printer and the game."""
        settings = usual_settings().under(game.settings).under(saved_printer())
        return (settings.under(built) if built else settings).under(self.settings)

    def printing(self, **settings: Any) -> Self:
        """The same, but with these print settings, whatever was given."""
        return replace(self, settings=self.settings.with_values(settings))


def usual_settings() -> PrintSettings:
    """The defaults, on this region's paper."""
    return PrintSettings.read({"paper": usual_paper()})


def read_request(paths: AnyPath | Sequence[AnyPath], values: Mapping[str, Any] = {}) -> Request:
    """From options as people type them, by their names in `OPTIONS`. Raises CallError."""
    if unknown := [name for name in values if name not in OPTIONS]:
        raise CallError(Problem.error(None, f"{flag(name)}: unknown key", suggest(name, OPTIONS)) for name in unknown)
    first, *more = [paths] if isinstance(paths, str | os.PathLike) else paths
    handling = Handling.read(values)
    if handling.draft and handling.strict:
        raise CallError.at(None, "--draft prints despite problems, and --strict doesn't", "choose one")
    selection = Selection.read(values)
    if selection.changed and selection.since:
        message = "--changed compares with your own box, and --since with an earlier version"
        raise CallError.at(None, message, "choose one")
    return Request(
        path=game_file(first),
        more_paths=tuple(map(Path, more)),
        source=SourceOptions.read(values),
        edition=read_edition(EditionOptions.read(values).given),
        selection=selection,
        settings=PrintSettings.read(values, os.environ),
        handling=handling,
        follows_build=selection.is_reprint,
    )
