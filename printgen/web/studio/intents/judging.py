"""Finding a way to do what was meant that keeps its promises."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printgen.base.problems import Fault, Problem
from printgen.web.studio.clashes import unseen_clash
from printgen.web.studio.editing.folder import GAME_FILES
from printgen.web.studio.intents.base import Intent, Question, Way
from printgen.web.studio.intents.inking import turn_inks
from printgen.web.studio.intents.legibility import Legibility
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
    seen: Legibility
    fault: Fault


_CAUTION, _DROWNING, _CLASH, _BROKEN_PROMISE, _NEW_ERROR, _UNREADABLE = range(6)
_OTHERS_NAMED = 2
# A question is shown where the change was made, and has its own button for meaning it.
_PLACES = re.compile(r"^layout '[^']*': | \(in the element at [^)]*\)| at [^ :]+\.ya?ml:\d+")
_HOW_TO_MEAN_IT = re.compile(r"(?:; )?if it is meant, .*|^later elements lie on top.*")
# Errors that already say that words are lost.
_LOST_WORDS = re.compile("text is hidden by|has the colour of")
_OPENING_PIECES = re.compile(r"^('.*?'(?: and [\d,]+ more)?): ")


def choose_way(intent: Intent, scene: Scene) -> Way | None:
    """The first that draws well. None if there is nothing to do.

    Failing that, it raises with what is wrong with the least bad one, or gives that if the user insists.
    """
    found = _least_bad(intent, scene)
    if isinstance(found, _Breach) and intent.turns_inks and found.rank != _UNREADABLE:
        turn_inks(found.way.draft, found.seen)
        found = _judged(found.way, scene)
    if not isinstance(found, _Breach):
        return found
    if not intent.despite:
        raise _question(intent, scene, found)
    return found.way if found.rank == _UNREADABLE else _told(found.way, found.seen.trial)


def _least_bad(intent: Intent, scene: Scene) -> Way | _Breach | None:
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
            breach = _judged(way, scene)
            if isinstance(breach, Way):
                return breach
            if breach.rank == _CAUTION or (breach.rank == _DROWNING and intent.asks_at_once):
                breaches = [breach]
                break
            breaches.append(breach)
    except Fault:
        if not breaches:
            raise
    if not breaches:
        return None
    least = min(breaches, key=lambda each: each.rank)
    rank, way = least.rank, least.way
    if not intent.may_be_forced or (rank == _UNREADABLE and not (intent.may_be_unreadable or way.may_be_unreadable)):
        raise [each.fault for each in breaches if each.rank == rank][intent.telling_way]
    return least


def _question(intent: Intent, scene: Scene, breach: _Breach) -> Question:
    rank, _, seen, fault = breach
    hints, choices = [fault.hint.rstrip(".")], dict(intent.remedies(scene, fault))
    if rank != _UNREADABLE:
        # Whoever accepts the fault that is named gets this too.
        if rank != _DROWNING and seen.fault and not _LOST_WORDS.search(fault.message):
            hints.append(f"Also, {_by_own_names(_on_screen(seen.fault, seen.trial.after.proof), scene)}")
        hints.append(side_effects(seen.trial).removesuffix("."))
        if not intent.turns_inks and (label := _ink_remedy(scene, breach)):
            choices[label] = {"turns_inks": True}
    hint = ". ".join(filter(None, hints))
    return Question(_by_own_names(fault.message, scene), hint).offering(choices | {"Do it anyway": {"despite": True}})


def _by_own_names(message: str, scene: Scene) -> str:
    """A piece of the component in hand needs only its name, and one of another is said to be in that."""
    for name in scene.found_game.components if scene.found_game else ():
        if name == scene.focus.component:
            message = re.sub(rf"(^|\b(?:on|of) ){re.escape(name)} (?=')", r"\1", message)
        else:
            message = re.sub(rf"\b(on|of) ({re.escape(name)}) ('.*?'(?!\w))", r"\1 \3 in \2", message)
    return _OPENING_PIECES.sub(r"on \1, ", message)


def _ink_remedy(scene: Scene, breach: _Breach) -> str:
    """Its label, if it mends at least half of what is spoilt, and spoils nothing more."""
    if not breach.seen.losses:
        return ""
    way = replace(breach.way, draft=breach.way.draft.copy())
    try:
        label = turn_inks(way.draft, breach.seen)
    except Fault:
        # The colour is written where it can't be changed.
        return ""
    left = _judged(way, scene) if label else way
    is_better = isinstance(left, Way) or (
        left.rank <= min(breach.rank, _CLASH) and 2 * len(left.seen.spoilt) <= len(breach.seen.spoilt)
    )
    return label if is_better else ""


def _told(way: Way, trial: Trial) -> Way:
    return replace(way, note=f"{way.note} {side_effects(trial)}".strip())


def _trial_of(way: Way, before: Scene) -> Trial:
    after = before.after(before.proof.changed(way.draft), **way.focus)
    outlines = [scene.found_outline and _all_but_layouts(scene.found_outline) for scene in (before, after)]
    return Trial(before, after, are_layouts_only=_is_in_game_files(way) and outlines[0] == outlines[1])


def _is_in_game_files(way: Way) -> bool:
    return all(path.suffix.lower() in GAME_FILES for path in way.draft.changes())


def _judged(way: Way, before: Scene) -> Way | _Breach:
    """The way with its note, if nothing is wrong with it."""
    trial = _trial_of(way, before)
    proof, seen = trial.after.proof, Legibility(trial)
    if unreadable := added_errors(before.proof.problems, proof.problems, before.focus.game):
        return _Breach(_UNREADABLE, way, seen, _as_fault(unreadable[0], proof))
    if errors := new_errors(trial):
        return _Breach(_NEW_ERROR, way, seen, _with_the_others(errors, trial))
    clashes = [unseen_clash] if _is_in_game_files(way) else []
    for rank, promises in ((_BROKEN_PROMISE, way.promises), (_CAUTION, way.cautions), (_CLASH, clashes)):
        for promise in promises:
            if wrong := promise(trial):
                return _Breach(rank, way, seen, Fault(_on_screen(wrong, proof)))
    if seen.fault:
        return _Breach(_DROWNING, way, seen, Fault(_on_screen(seen.fault, proof)))
    return _told(way, trial)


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
