"""A new project: the starter game, or a copy of a shipped one."""

import os
import re
from contextlib import ExitStack
from pathlib import Path

from printgen.bundle import BUNDLE, SHIPPED_GAMES
from printgen.problems import GameError, Problem, quoted
from printgen.spec.json_schema import schema_text
from printgen.spec.schema import GameFile
from printgen.spec.validation import validate

STARTER = Path(__file__).parent / "starter"
GAME_FILE, SCHEMA_FILE = Path("components.yaml"), Path("printgen.schema.json")
_FALLBACK_ID = "my-game"

Contents = dict[Path, bytes]


def shipped_games() -> dict[str, str]:
    """Each game's YAML document as it is written, by id."""
    documents = re.split(r"(?m)^---\n", SHIPPED_GAMES.read_text(encoding="utf-8"))
    return {match[1]: text for text in documents if (match := re.search(r"(?m)^game: (\S+)", text))}


def create_project(folder: Path, source: str | None = None) -> list[Path]:
    """Writes every file or none. Gives their paths within the folder."""
    contents = _copy_of(source) if source else _starter(Path(os.path.realpath(folder)).name)
    contents = {path: _with_schema(path, data) for path, data in contents.items()}
    contents[SCHEMA_FILE] = schema_text().encode()
    try:
        if taken := [path for path in contents if os.path.lexists(folder / path)]:
            more = f" and {len(taken) - 1} more" if len(taken) > 1 else ""
            message = f"{folder} already holds {quoted(taken[0].as_posix())}{more}"
            raise GameError([Problem.error(None, message, "nothing was written; choose another folder")])
        _write(folder, contents)
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or "this system can't spell that name"
        message = f"can't write {getattr(error, 'filename', None) or folder}: {reason}"
        raise GameError([Problem.error(None, message, "nothing was written; choose another folder")]) from None
    return list(contents)


def _files_below(folder: Path, base: Path) -> Contents:
    return {path.relative_to(base): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}


def _copy_of(game: str) -> Contents:
    document = shipped_games()[game].strip() + "\n"
    return {GAME_FILE: document.encode()} | _files_below(BUNDLE / "seeds" / game, BUNDLE)


def _starter(name: str) -> Contents:
    """The game is named after its folder."""
    game = "-".join(re.findall(r"\w+", name)).lower()
    try:
        validate(GameFile, {"game": game})
    except GameError:
        game = _FALLBACK_ID
    text = (STARTER / GAME_FILE).read_text(encoding="utf-8").replace(f"game: {_FALLBACK_ID}", f"game: {game}")
    return _files_below(STARTER, STARTER) | {GAME_FILE: text.encode()}


def _with_schema(path: Path, data: bytes) -> bytes:
    if path.suffix != ".yaml":
        return data
    return f"# yaml-language-server: $schema={'../' * (len(path.parts) - 1)}{SCHEMA_FILE}\n".encode() + data


def _write(folder: Path, contents: Contents) -> None:
    with ExitStack() as undo:
        for name, data in contents.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(data)
        undo.pop_all()
