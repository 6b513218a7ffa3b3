"""Whether a cutter's outlines lie where the last build printed its pieces."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from printgen.base.problems import Problem
from printgen.paper.sheets.places import places_of
from printgen.paper.sheets.plan import PrintFile, stem_of
from printgen.pipeline.output.formats import Record
from printgen.pipeline.output.manifest import REPRINT, read_manifest
from printgen.spec.settings import PrintSettings

# What lies on each sheet of a file: each piece's component, box and rotation.
_Sheets = list[Counter[str]]


def check_last_build(files: Sequence[PrintFile], game_id: str, settings: PrintSettings, folder: Path) -> list[Problem]:
    """Each file must match its namesake in the full build or in the reprint, if there is a build at all."""
    manifests = [manifest for place in (folder, folder / REPRINT) if (manifest := read_manifest(place, game_id))]
    hint = "build again with the same options, or export to another --out"
    missing, unmarked = [], []
    for file in files if manifests else ():
        planned = _planned(file)
        matching = [manifest for manifest in manifests if _printed(manifest, stem_of(file.name)) == planned]
        if not matching:
            missing.append(file.name)
        elif settings.marks == "silhouette" and not any(map(_has_registration_marks, matching)):
            unmarked.append(file.name)
    problems = []
    if missing:
        message = f"the build in {folder} has the pieces of {', '.join(missing)} elsewhere, so these cuts would miss"
        problems.append(Problem.error(None, message, hint))
    if unmarked:
        message = f"the build in {folder} has no registration marks in {', '.join(unmarked)}"
        problems.append(Problem.error(None, message, hint))
    return problems


def _has_registration_marks(manifest: Record) -> bool:
    settings = manifest.get("print")
    return isinstance(settings, dict) and settings.get("marks") == "silhouette"


def _planned(file: PrintFile) -> _Sheets:
    pieces = [{"component": piece.component.name, **place} for piece, place in places_of([file]).items()]
    return _printed({"pieces": pieces}, stem_of(file.name))


def _printed(manifest: Record, stem: str) -> _Sheets:
    pages: dict[int, Counter[str]] = {}
    for component, place in _front_places(manifest):
        if stem_of(str(place.get("file"))) == stem and isinstance(place.get("page"), int):
            sheet = pages.setdefault(place["page"], Counter())
            sheet[str((component, place.get("box"), place.get("rotation")))] += 1
    return [pages[number] for number in sorted(pages)]


def _front_places(manifest: Record) -> Iterator[tuple[object, Record]]:
    """A manifest may have been edited, so any part of it may be missing."""
    for piece in manifest["pieces"]:
        places = piece.get("parts")
        if not isinstance(places, list):
            places = [piece.get("front")]
        yield from ((piece.get("component"), place) for place in places if isinstance(place, dict))
