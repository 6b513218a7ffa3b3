"""What a translation still lacks, and what it has left over from texts that were reworded."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from difflib import get_close_matches

from printgen.base.problems import Fault
from printgen.draw.layout.phrases import own_uses
from printgen.draw.layout.tree import PlacedFace, walk
from printgen.spec.keys import Json
from printgen.spec.translation_tables import read_table
from printgen.spec.translations import table_key
from printgen.web.studio.editing.written_items import texts_in
from printgen.web.studio.scene import Scene

# How alike a text must be to one that has gone, to be taken for its rewording.
_LIKENESS = 0.5
# As a message places each untranslated text.
TEXT_PLACE = re.compile(r"(?<=['\"]) \(([^()]+:\d+)\)")


def is_started(scene: Scene, code: str) -> bool:
    """A release leaves out a language that isn't."""
    edition = replace(scene.proof.request.edition, lang=code, needs_table=False)
    try:
        return bool(read_table(scene.game.source, edition, scene.proof.files, [])[1])
    except Fault:
        return True


def describe_phrases(scene: Scene, tree: PlacedFace) -> list[Json]:
    """Those of that face, and then those that belong to no piece. The scene is in the other language."""
    assert scene.game.translation
    entries = scene.game.translation.entries
    on_face = dict.fromkeys(phrase.source for placed in walk(tree.children) for phrase in placed.phrases)
    sources = on_face | dict.fromkeys(use.phrase.source for use in own_uses(scene.game))
    left_over = entries.keys() - _written_texts(scene, sources) if sources.keys() - entries.keys() else set()

    def described(source: str) -> Json:
        entry = entries.get(source)
        former = "" if entry else _likest(source, left_over)
        return {
            "source": source,
            "text": entry.translation if entry else "",
            "isOnFace": source in on_face,
            "former": {"source": former, "text": entries[former].translation} if former else None,
        }

    return list(map(described, sources))


def _written_texts(scene: Scene, others: Iterable[str]) -> set[str]:
    """All that the game may still print."""
    items = [item.values for component in scene.game.components.values() for item in component.items]
    named = [each.value for section in scene.outline.sections.values() for each in section.values()]
    return {*others, *(table_key(text) for _, text in texts_in([items, named], ()))}


def _likest(text: str, others: Collection[str]) -> str:
    return next(iter(get_close_matches(text, sorted(others), n=1, cutoff=_LIKENESS)), "")
