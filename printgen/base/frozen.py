"""Frozen dataclasses that are quick to define and to make.

`@dataclass(frozen=True)` compiles six methods for each class at every start, and its instances take three times as
long to make. Here only `__init__` is compiled, and it is the type checker that refuses an assignment to a field.
"""

from collections.abc import Callable
from dataclasses import Field, dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

Class = TypeVar("Class", bound=type)


@overload
def frozen(cls: Class, /) -> Class: ...
@overload
def frozen(*, eq: bool = True, slots: bool = False, kw_only: bool = False) -> Callable[[Class], Class]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field, Field))
def frozen(cls: Any = None, /, *, eq: bool = True, slots: bool = False, kw_only: bool = False) -> Any:
    """Stands for `@dataclass(frozen=True)`. With `eq=False`, an instance equals only itself."""
    if cls is None:
        return partial(frozen, eq=eq, slots=slots, kw_only=kw_only)
    # Without a docstring, `dataclass` works out a signature to make one.
    cls.__doc__ = cls.__doc__ or cls.__name__
    cls = dataclass(cls, repr=False, eq=False, slots=slots, kw_only=kw_only)
    methods = {"__repr__": _describe, **(_comparisons(cls) if eq else {})}
    for name, method in methods.items():
        if vars(cls).get(name) is None:
            setattr(cls, name, method)
    return cls


def _describe(self: Any) -> str:
    values = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({values})"


def _comparisons(cls: type) -> dict[str, Callable[..., Any]]:
    values_of = attrgetter("__class__", *(each.name for each in fields(cls) if each.compare))

    def equals(self: Any, other: Any) -> Any:
        if self.__class__ is not other.__class__:
            return NotImplemented
        return self is other or values_of(self) == values_of(other)

    return {"__eq__": equals, "__hash__": lambda self: hash(values_of(self))}
