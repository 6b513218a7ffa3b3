"""What has changed since the last full build."""

from collections import Counter
from collections.abc import Collection, Sequence

from printgen.faces.pieces import Piece
from printgen.output.manifest import Entry
from printgen.problems import quoted
from printgen.spec.game import name_from


def compare(pieces: Sequence[Piece], manifest: Entry, only: Collection[str]) -> tuple[list[Piece], list[Entry]]:
    """The pieces to print, and the manifest's pieces to take out. Pieces that look alike are interchangeable."""
    old = [entry for entry in manifest["pieces"] if not only or str(entry.get("component")) in only]
    in_box, wanted = Counter(str(entry.get("hash")) for entry in old), Counter(piece.look for piece in pieces)
    new, retired = [], []
    for piece in pieces:
        in_box[piece.look] -= 1
        if in_box[piece.look] < 0:
            new.append(piece)
    for entry in old:
        wanted[str(entry.get("hash"))] -= 1
        if wanted[str(entry.get("hash"))] < 0:
            retired.append({key: entry.get(key) for key in ("component", "item", "copy", "values")})
    return new, retired


def describe_retired(retired: Sequence[Entry]) -> list[str]:
    def describe(entry: Entry) -> str:
        name = name_from(entry["values"]) if isinstance(entry["values"], dict) else ""
        return f"{entry['component']} item {entry['item']}" + (f" {quoted(name)}" if name else "")

    return [f"{count} x {name}" for name, count in Counter(map(describe, retired)).items()]
