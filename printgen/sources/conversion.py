"""What a source becomes, and help in writing its game file."""

import json
import os
import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from pathlib import Path

from printgen.base.files import is_folder
from printgen.base.frozen import frozen
from printgen.base.geometry import Size
from printgen.base.problems import Fault, Location, Problem, has_errors, printable
from printgen.spec import Game
from printgen.spec.quantities import PIECE_SIZES
from printgen.spec.schema import read_slug

ReadGames = tuple[list[Game], list[Problem]]

FALLBACK_ID = "my-game"
_LONGEST_ID = 64
_RASTERS = (".png", ".jpg", ".jpeg")
# Text that YAML reads as it stands, even inside { }.
_PLAIN = re.compile(r"\w(?:[\w ./+()-]*[\w.+)])?")
_NAMES_A_KEY = re.compile(r"`\w+:`|\b\w+: (?:true|false|none)\b")


@frozen
class Question:
    """What a source leaves open. The hint names the option that settles it."""

    message: str
    hint: str
    # The table's row, if it is about one.
    line: int = 0
    # The filled row before that one, which heads the table if that one is a card.
    line_above: int = 0

    def about(self, source: Path, picture: str = "") -> Problem:
        """The error for it, at the table or at one of the folder's pictures."""
        hint = f"{self.hint}; or answer it in `printgen studio {as_typed(source)}`"
        return Problem.error(Location(source / picture, self.line), self.message, hint)


@frozen
class Conversion:
    """Paths start from the folder of the table or PDF, or from the folder of pictures itself."""

    # A short, commented game file.
    text: str
    # What was assumed, in a line each.
    notes: Sequence[str] = ()
    # Every file that the text reads, for `printgen new` to copy.
    needs: Sequence[str] = ()
    # An error here is a question. The text is then the best guess, for a draft.
    problems: Sequence[Problem] = ()
    # Written beside the PDFs, by name, such as a proof picture.
    extra_files: Mapping[str, bytes] = field(default_factory=dict)
    # As a person would type it.
    source: str = "SOURCE"
    # What reading the text gives, if the source's reader has had to do that already.
    games: ReadGames | None = None

    def unexplained(self, found: list[Problem]) -> list[Problem]:
        """Nothing, while it has errors of its own: what follows from those speaks of a game file that nobody sees."""
        return [] if has_errors(self.problems) else list(map(self._with_a_way_to_its_key, found))

    def _with_a_way_to_its_key(self, problem: Problem) -> Problem:
        if not _NAMES_A_KEY.search(problem.hint):
            return problem
        way = f"keys go in a game file, which `printgen new {FALLBACK_ID} --from {self.source}` makes"
        return replace(problem, hint=f"{problem.hint}; {way}")


def game_id_of(path: Path) -> str:
    """The id of the game that is made from that source."""
    return game_id(name_of(path))


def game_id(name: str) -> str:
    """A name of a file or folder, as a game's."""
    try:
        return read_slug("-".join(re.findall(r"\w+", name)).lower()[:_LONGEST_ID])
    except Fault:
        return FALLBACK_ID


def opening_lines(path: Path) -> str:
    """`game` and `title`, named after the source."""
    return f"game: {game_id_of(path)}\ntitle: {yaml_text(title_of(path))}\n"


def name_of(path: Path) -> str:
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps its own name)
    return whole.name if is_folder(whole) else whole.stem


def title_of(path: Path) -> str:
    title = " ".join(re.findall(r"[^\s_\ud800-\udfff]+", name_of(path)))
    # The number of a second copy doesn't show that the name could have had spaces.
    if " " not in re.sub(r" \(?\d+\)?$", "", title):
        title = title.replace("-", " ")
    if title.islower():
        title = " ".join(word[:1].upper() + word[1:] for word in title.split())
    return title.strip() or FALLBACK_ID


def yaml_text(text: str) -> str:
    """Users' text as a YAML value, in quotes if it needs them. In a layout, `{{` in it would still be evaluated."""
    if _PLAIN.fullmatch(text):
        return text
    if re.search("[\ud800-\udfff]", text):
        raise Fault(f"the name {text!a} isn't Unicode text", "rename it")
    escaped = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in escaped)


def yaml_size(size: Size) -> str:
    for name, sides in PIECE_SIZES.items():
        if all(abs(side - other) < 0.005 for side, other in zip(size, sides, strict=True)):
            return name
    return f"[{round(size[0], 3):g}, {round(size[1], 3):g}]"


def yaml_comment(text: str) -> str:
    """One line, whatever the text holds."""
    return f"# {printable(text)}"


def as_typed(argument: object) -> str:
    """For advice that people paste into a terminal."""
    text = str(argument)
    if re.fullmatch(r"[\w./:=+-]+", text):
        return text
    # Double quotes suit every system's shell, unless the text holds what a shell acts on inside them.
    return shlex.quote(text) if re.search(r'["$`!]|\\$', text) else f'"{text}"'


def listed(names: Sequence[object], most: int = 3) -> str:
    shown = ", ".join(map(str, names[:most]))
    return f"{shown} and {len(names) - most:,} more" if len(names) > most else shown


def is_our_output(folder: Path) -> bool:
    """What an earlier build or export wrote, when it was run from inside the folder of pictures."""
    try:
        if any(folder.glob("*/manifest.json")):
            return True
        # Other programs put their cards straight into a folder of that name.
        return folder.name == "output" and not any(path.suffix.lower() in _RASTERS for path in folder.iterdir())
    except OSError:
        return False
