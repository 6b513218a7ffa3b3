"""manifest.json: every file and every physical piece of a build."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from printgen.kinds import Piece
from printgen.paper.sheets.places import places_of
from printgen.paper.sheets.plan import PrintFile
from printgen.pipeline.output.formats import Record, read_record
from printgen.pipeline.output.result import BuiltFile
from printgen.spec import Game
from printgen.spec.settings import PrintSettings

FORMAT = 1
NAME = "manifest.json"
# The folder, inside a game's, that has a manifest of its own.
REPRINT = "reprint"
_OWN_FILE = re.compile(r"\w[\w-]*\.pdf")
_dumps = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def write_manifest(
    game: Game,
    settings: PrintSettings,
    built: Sequence[BuiltFile],
    pieces: Sequence[Record],
    extra: Record,
) -> bytes:
    """One line for each file and each piece."""
    head = {"format": FORMAT, "game": game.id, "title": game.title, "print": dict(settings), **extra}
    listed = [{"file": file.path.name, "pages": file.pages, "sheets": file.sheets} for file in built]
    lines = [f"{_dumps(key)}: {_dumps(value)}" for key, value in head.items()]
    for key, entries in (("files", listed), ("pieces", pieces)):
        lines.append(f'"{key}": [\n  ' + ",\n  ".join(map(_dumps, entries)) + "\n ]")
    return ("{" + ",\n ".join(lines) + "}\n").encode(errors="replace")


def placed_entries(entries: dict[Piece, Record], pieces: Sequence[Piece], files: Sequence[PrintFile]) -> list[Record]:
    """Those pieces' entries, with where each lies in the files."""
    places = places_of(files)
    return [{**entries[piece], "back": None, **places.get(piece, {})} for piece in pieces]


def read_manifest(folder: Path, game_id: str) -> Record | None:
    """The game's last manifest in that folder, if there is a readable one. Raises GameError for a newer format."""
    manifest = read_record(folder / NAME, FORMAT)
    if manifest.get("game") != game_id:
        return None
    lists = [manifest.get("files"), manifest.get("pieces")]
    whole = all(isinstance(part, list) and all(isinstance(entry, dict) for entry in part) for part in lists)
    return manifest if whole else None


def listed_files(manifest: Record | None) -> list[str]:
    """Only names that a build could have written: a manifest may have been edited."""
    names = (str(entry.get("file")) for entry in (manifest["files"] if manifest else ()))
    return [name for name in names if _OWN_FILE.fullmatch(name)]
