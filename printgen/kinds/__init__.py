"""All that is particular to a kind of component. Each module of `catalog` is one kind, and bears its name."""

import importlib
import pkgutil
from collections.abc import Iterator, Mapping
from functools import cache

from printgen.kinds import catalog
from printgen.kinds.base import Kind, Online, Piece
from printgen.spec import Component

__all__ = ["Kind", "Piece", "all_kinds", "kind_of", "online_of"]


class _Catalog(Mapping[str, type[Kind]]):
    """A kind's module is imported when it is first asked for."""

    def __init__(self) -> None:
        default = Kind.model_fields["kind"].default
        names = (module.name for module in pkgutil.iter_modules(catalog.__path__))
        self._names = sorted(names, key=lambda name: (name != default, name))

    def __getitem__(self, name: str) -> type[Kind]:
        if name not in self._names:
            raise KeyError(name)
        kind: type[Kind] = importlib.import_module(f"{catalog.__name__}.{name}").KIND
        return kind

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


@cache
def all_kinds() -> Mapping[str, type[Kind]]:
    """By name, with the default kind first."""
    return _Catalog()


def kind_of(component: Component) -> Kind:
    assert isinstance(component.spec, Kind)
    return component.spec


def online_of(component: Component) -> Online:
    """For a component that goes on the table."""
    online = kind_of(component).online
    assert online
    return online
