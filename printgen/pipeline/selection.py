"""Picking games, components and items by the names given in a call."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printgen.base.problems import CallError, Problem, quoted, suggest
from printgen.kinds import Piece, kind_of
from printgen.spec import Component, Game, Item
from printgen.spec.game import name_from


def select_games(games: Sequence[Game], game_id: str | None) -> list[Game]:
    known = [game.id for game in games]
    if game_id is not None and game_id not in known:
        raise CallError.at(None, f"--game: there is no {quoted(game_id)}", suggest(game_id, known))
    return [game for game in games if game_id in (None, game.id)]


def having_the_edition(games: Sequence[Game]) -> list[Game]:
    """Those that have the variant, language and keys that were asked for. At least one must."""
    having = [game for game in games if not game.misses]
    if games and not having:
        raise CallError(problem for game in games for problem in game.misses)
    return having


class Selected(NamedTuple):
    """What `--only` names. Empty for everything."""

    components: list[str]
    # Of those components, the ones that are wanted whole; and single items of the others.
    whole: set[str]
    items: set[Item]

    def components_of(self, game: Game) -> list[Component]:
        return [each for name, each in game.components.items() if name in self.components or not self.components]

    def holds(self, piece: Piece) -> bool:
        if not self.components or piece.component.name in self.whole:
            return True
        return not self.items.isdisjoint(kind_of(piece.component).items_on(piece))


def select_pieces(games: Sequence[Game], only: Iterable[str]) -> Selected:
    """`only` holds components, and items as COMPONENT:NAME, COMPONENT:NUMBER or NAME. Commas may join them."""
    components = [component for game in games for component in game.components.values()]
    known = list(dict.fromkeys(component.name for component in components))
    selection = Selected([], set(), set())
    problems = []
    for entry in only:
        is_one_name = entry in known or any(_items_named(entry, components))
        for name in map(str.strip, [entry] if is_one_name else entry.split(",")):
            if name in known:
                selection.whole.add(name)
                selection.components.append(name)
            elif found := list(_items_named(name, components)):
                selection.items.update(item for _, item in found)
                selection.components.extend(component.name for component, _ in found)
            else:
                problems.append(_unknown_name(name, components))
    if problems:
        raise CallError(problems)
    return selection


def _items_named(name: str, components: Sequence[Component]) -> Iterator[tuple[Component, Item]]:
    """A name comes before a number, as a card may be called 7."""
    for component in components:
        wanted = name.removeprefix(f"{component.name}:").strip()
        items = [item for item in component.items if wanted and wanted.casefold() in _names_of(item)]
        if not items and name.startswith(f"{component.name}:"):
            items = [item for item in component.items if str(item.number) == wanted]
        yield from ((component, item) for item in items)


def _names_of(item: Item) -> tuple[str, str]:
    """One that goes by its question also answers to its first value, which may be its category."""
    return item.name.casefold(), name_from(dict(item.values)).casefold()


def _unknown_name(name: str, components: Sequence[Component]) -> Problem:
    for component in components:
        if name.startswith(f"{component.name}:"):
            wanted = name.removeprefix(f"{component.name}:")
            names = dict.fromkeys(item.name or str(item.number) for item in component.items)
            return Problem.error(None, f"--only: {component.name} has no item {quoted(wanted)}", suggest(wanted, names))
    known = dict.fromkeys(component.name for component in components)
    return Problem.error(None, f"--only: there is no {quoted(name)}", suggest(name, known))
