"""What an edit does to components that it doesn't name. Every way is checked, so that none does so unsaid."""

from collections.abc import Iterator

from printgen.sources.conversion import listed
from printgen.spec import Component
from printgen.web.studio.extent import changed_in, names_read_by
from printgen.web.studio.promises import Trial, look_changes


def side_effects(trial: Trial) -> str:
    """In sentences, or nothing. A colour, a style or a font is the whole game's, so its reach needs no word."""
    by_reason: dict[str, list[str]] = {}
    for name, reason in _reached(trial):
        if _is_changed(trial, name):
            by_reason.setdefault(reason, []).append(name)
    return " ".join(f"This changes {listed(names)} too, as {reason}." for reason, names in by_reason.items())


def _reached(trial: Trial) -> Iterator[tuple[str, str]]:
    """Each with why. Nothing is drawn for this."""
    before, after = trial.before, trial.after
    if not (before.found_game and after.found_game):
        return
    layouts, lists = (changed_in(section, before.outline, after.outline) for section in ("layouts", "data"))
    for name, new in after.game.components.items():
        old = before.game.components.get(name)
        if old is None or name in (before.focus.component, after.focus.component):
            continue
        read = names_read_by(after.outline, [new]) if layouts or lists else set()
        if (old.size, old.depth) != (new.size, new.depth):
            # Any other piece has a new size only if that is what was asked for.
            if "holds" in old.source:
                yield name, "a box fits what it holds"
        elif layouts & read:
            yield name, "the design is shared"
        elif _rows(old) != _rows(new):
            yield name, "the table is shared"
        elif lists & read:
            yield name, "the list is shared"


def _rows(component: Component) -> list[object]:
    return [(item.count, dict(item.values)) for item in component.items]


def _is_changed(trial: Trial, name: str) -> bool:
    before, after = (
        {key: piece for key, piece in trial.pieces(scene).items() if key[0] == name}
        for scene in (trial.before, trial.after)
    )
    return bool(look_changes(trial, before, after))
