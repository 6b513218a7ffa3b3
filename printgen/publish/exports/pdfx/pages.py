"""Which faces go into which file for a print shop, and in what order."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from printgen.base.geometry import describe_size
from printgen.base.problems import Location, Problem, counted
from printgen.draw.faces.marks import Face
from printgen.draw.layout.preflight.safe_zone import check_safe_zone
from printgen.kinds import Piece, kind_of
from printgen.publish.exports.names import slug
from printgen.publish.exports.services import name_of_size, upright
from printgen.spec import Component

_DRIVETHRU_SAFE_DISTANCE = 3.175


@dataclass
class Job:
    """One file. `order` tells the printer what its pages are."""

    name: str
    location: Location
    order: str
    faces: list[Face] = field(default_factory=list)


def jobs_by_component(pieces: Sequence[Piece]) -> list[Job]:
    """Every copy, with its back after its front. A piece that folds is its whole net."""
    jobs = []
    for component, share in _by_component(pieces).items():
        has_backs = any(piece.back for piece in share)
        order = f"{counted(len(share), 'piece')} of {describe_size(_nets(share[0])[0].size)}"
        order += ", each front then back" if has_backs else ", one-sided"
        job = Job(slug(component.name) or component.kind, component.location, order)
        for piece in share:
            job.faces += [piece.front, _back(piece)] if has_backs else _nets(piece)
        jobs.append(job)
    return jobs


def jobs_for_drivethru(pieces: Sequence[Piece]) -> tuple[list[Job], list[Problem]]:
    """DriveThruCards sells a deck of one size as one product, so components of that size share a file."""
    by_component = _by_component(pieces)
    decks = [part for part in by_component if suits_drivethru(part)]
    jobs: dict[str, Job] = {}
    problems = []
    for deck in decks:
        size = name_of_size(deck.size) or describe_size(sorted(deck.size))
        job = jobs.setdefault(size, Job(f"{slug(size)}-cards", deck.location, ""))
        for piece in by_component[deck]:
            job.faces += [upright(_back(piece), "back"), upright(piece.front, "front")]
        job.order = f"{counted(len(job.faces) // 2, 'card')}, each back then front"
        if size != "poker":
            message = f"{deck.name} is {describe_size(deck.size)}, and only DriveThruCards' poker size is known"
            problems.append(Problem.warning(deck.source.at("size"), message, "check that it sells this size"))
        if not all(piece.back for piece in by_component[deck]):
            problems.append(Problem.warning(deck.location, f"{deck.name} has no back, so its backs will be white"))
    trees = (tree for deck in decks for piece in by_component[deck] for tree in piece.trees.values())
    problems += check_safe_zone(trees, _DRIVETHRU_SAFE_DISTANCE, "DriveThruCards")
    # With nothing to write, going on would only empty the folder.
    report = Problem.warning if decks else Problem.error
    problems += (report(part.location, *why_not_drivethru(part)) for part in by_component if part not in decks)
    return list(jobs.values()), problems


def suits_drivethru(component: Component) -> bool:
    return kind_of(component).makes_a_deck and component.shape in ("rect", "rounded")


def why_not_drivethru(component: Component) -> tuple[str, str]:
    """A message and a hint."""
    return f"{component.name} is left out: --preset dtc takes only rectangular cards", "export it without --preset"


def _by_component(pieces: Sequence[Piece]) -> dict[Component, list[Piece]]:
    by_component: dict[Component, list[Piece]] = {}
    for piece in pieces:
        by_component.setdefault(piece.component, []).append(piece)
    return by_component


def _back(piece: Piece) -> Face:
    return piece.back or Face(piece.front.size, ())


def _nets(piece: Piece) -> list[Face]:
    return [section.face for section in kind_of(piece.component).sections(piece)] or [piece.front]
