"""Finding a way to do what was meant that keeps its promises."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printgen.base.problems import Fault, Problem
from printgen.web.studio.clashes import unseen_clash
from printgen.web.studio.editing.folder import GAME_FILES
from printgen.web.studio.intents.base import Intent, Question, Way
from printgen.web.studio.naming import naming_elements
from printgen.web.studio.outline import GameOutline
from printgen.web.studio.promises import Trial, added_errors, new_errors, one_of_each_kind
from printgen.web.studio.proof import Proof
from printgen.web.studio.scene import Scene
from printgen.web.studio.sharing import side_effects
from printgen.web.studio.wording import reworded


class _Breach(NamedTuple):
    """The lower its `rank`, the less is wrong."""

    rank: int
    way: Way
    trial: Trial
    fault: Fault


_CAUTION, _CLASH, _BROKEN_PROMISE, _NEW_ERROR, _UNREADABLE = range(5)
_OTHERS_NAMED = 2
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
            if not changes:
                return way
            trial = _trial_of(way, scene)
            breach = _judge(way, trial)
            if breach is None:
                return _told(way, trial)
            if breach.rank == _CAUTION:
                breaches = [breach]
                break
            breaches.append(breach)
    except Fault:
        if not breaches:
            raise
    if not breaches:
        return None
    rank, way, trial, fault = min(breaches, key=lambda each: each.rank)
    if not intent.may_be_forced or (rank == _UNREADABLE and not (intent.may_be_unreadable or way.may_be_unreadable)):
        raise [each.fault for each in breaches if each.rank == rank][intent.telling_way]
    if not intent.despite:
        others = "" if rank == _UNREADABLE else side_effects(trial).removesuffix(".")
        hint = ". ".join(filter(None, [fault.hint.rstrip("."), others]))
        raise Question(fault.message, hint).offering(
            {**intent.remedies(scene, fault), "Do it anyway": {"despite": True}}
        )
    return way if rank == _UNREADABLE else _told(way, trial)


def _told(way: Way, trial: Trial) -> Way:
    return replace(way, note=f"{way.note} {side_effects(trial)}".strip())


def _trial_of(way: Way, before: Scene) -> Trial:
    after = before.after(before.proof.changed(way.draft), **way.focus)
    outlines = [scene.found_outline and _all_but_layouts(scene.found_outline) for scene in (before, after)]
    return Trial(before, after, are_layouts_only=_is_in_game_files(way) and outlines[0] == outlines[1])


def _is_in_game_files(way: Way) -> bool:
    return all(path.suffix.lower() in GAME_FILES for path in way.draft.changes())


def _judge(way: Way, trial: Trial) -> _Breach | None:
    before, proof = trial.before, trial.after.proof
    if unreadable := added_errors(before.proof.problems, proof.problems, before.focus.game):
        return _Breach(_UNREADABLE, way, trial, _as_fault(unreadable[0], proof))
    if errors := new_errors(trial):
        return _Breach(_NEW_ERROR, way, trial, _with_the_others(errors, trial))
    clashes = [unseen_clash] if _is_in_game_files(way) else []
    for rank, promises in ((_BROKEN_PROMISE, way.promises), (_CAUTION, way.cautions), (_CLASH, clashes)):
        for promise in promises:
            if wrong := promise(trial):
                return _Breach(rank, way, trial, Fault(_on_screen(wrong, proof)))
    return None


def _with_the_others(errors: Sequence[Problem], trial: Trial) -> Fault:
    """Whoever accepts the first error gets them all, so each other kind is named too."""
    first, *others = (_as_fault(each, trial.after.proof) for each in one_of_each_kind(errors, trial.after.focus.game))
    also = [f"Also, {each.message}" for each in others[:_OTHERS_NAMED]]
    if len(others) > _OTHERS_NAMED:
        also.append("There would be more errors than these")
    return Fault(first.message, ". ".join(filter(None, [first.hint.rstrip("."), *also]))) if also else first


def _as_fault(problem: Problem, proof: Proof) -> Fault:
    told = reworded({"message": problem.message, "hint": _HOW_TO_MEAN_IT.sub("", problem.hint)})
    return Fault(_on_screen(told["message"], proof), _on_screen(told["hint"], proof))


def _on_screen(text: str, proof: Proof) -> str:
    """Speaks of what the user sees, and not of the YAML."""
    return _PLACES.sub("", naming_elements(proof.folder.shortened(text), proof)).replace("`", "")


def _all_but_layouts(outline: GameOutline) -> list[object]:
    head = {key: value for key, value in outline.source.items() if key != "layouts"}
    return [head, *(entries for name, entries in outline.sections.items() if name != "layouts")]
