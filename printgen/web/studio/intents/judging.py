"""Finding a way to do what was meant that keeps its promises."""

import re
from typing import NamedTuple

from printgen.base.problems import Fault, Problem
from printgen.web.studio.clashes import unseen_clash
from printgen.web.studio.editing.folder import GAME_FILES
from printgen.web.studio.intents.base import Intent, Question, Way
from printgen.web.studio.naming import naming_elements
from printgen.web.studio.outline import GameOutline
from printgen.web.studio.promises import Trial, added_errors, new_errors
from printgen.web.studio.proof import Proof
from printgen.web.studio.scene import Scene
from printgen.web.studio.wording import in_studio_words


class _Breach(NamedTuple):
    """The lower its `rank`, the less is wrong."""

    rank: int
    way: Way
    fault: Fault


_CAUTION, _CLASH, _BROKEN_PROMISE, _NEW_ERROR, _UNREADABLE = range(5)
# A question is shown where the change was made, and has its own button for meaning it.
_PLACES = re.compile(r"^layout '[^']*': | \(in the element at [^)]*\)| at [^ :]+\.ya?ml:\d+")
_HOW_TO_MEAN_IT = re.compile(r"(?:; )?if it is meant, .*")


def choose_way(intent: Intent, scene: Scene) -> Way | None:
    """The first that draws well. None if there is nothing to do.

    Failing that, it raises with what is wrong with the least bad one, or gives that if the user insists.
    """
    breaches: list[_Breach] = []
    tried = []
    try:
        for way in intent.ways(scene):
            changes = way.draft.changes()
            if changes in tried:
                continue
            tried.append(changes)
            breach = _judge(way, scene) if changes else None
            if breach is None:
                return way
            if breach.rank == _CAUTION:
                breaches = [breach]
                break
            breaches.append(breach)
    except Fault:
        if not breaches:
            raise
    if not breaches:
        return None
    rank, way, fault = min(breaches, key=lambda each: each.rank)
    if not intent.may_be_forced or (rank == _UNREADABLE and not (intent.may_be_unreadable or way.may_be_unreadable)):
        raise [each.fault for each in breaches if each.rank == rank][intent.telling_way]
    if not intent.despite:
        raise Question(fault.message, fault.hint).offering({"Do it anyway": {"despite": True}})
    return way


def _judge(way: Way, before: Scene) -> _Breach | None:
    changes = way.draft.changes()
    proof = before.proof.changed(way.draft)
    if unreadable := added_errors(before.proof.problems, proof.problems, before.focus.game):
        return _Breach(_UNREADABLE, way, _as_fault(unreadable[0], proof))
    after = before.after(proof, **way.focus)
    are_game_files = all(path.suffix.lower() in GAME_FILES for path in changes)
    are_layouts_only = are_game_files and _all_but_layouts(before.outline) == _all_but_layouts(after.outline)
    trial = Trial(before, after, are_layouts_only)
    if errors := new_errors(trial):
        return _Breach(_NEW_ERROR, way, _as_fault(errors[0], proof))
    clashes = [unseen_clash] if are_game_files else []
    for rank, promises in ((_BROKEN_PROMISE, way.promises), (_CAUTION, way.cautions), (_CLASH, clashes)):
        for promise in promises:
            if wrong := promise(trial):
                return _Breach(rank, way, Fault(_on_screen(wrong, proof)))
    return None


def _as_fault(problem: Problem, proof: Proof) -> Fault:
    hint = in_studio_words(_HOW_TO_MEAN_IT.sub("", problem.hint))
    return Fault(_on_screen(problem.message, proof), _on_screen(hint, proof))


def _on_screen(text: str, proof: Proof) -> str:
    """Speaks of what the user sees, and not of the YAML."""
    return _PLACES.sub("", naming_elements(proof.folder.shortened(text), proof)).replace("`", "")


def _all_but_layouts(outline: GameOutline) -> list[object]:
    head = {key: value for key, value in outline.source.items() if key != "layouts"}
    return [head, *(entries for name, entries in outline.sections.items() if name != "layouts")]
