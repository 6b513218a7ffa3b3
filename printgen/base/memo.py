"""Caches for look-ups that happen several times for every word or card."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """Makes each value when it is first asked for. It is quicker than a cached function."""

    def __init__(self, make: Callable[[Key], Value]) -> None:
        self._make = make

    def __missing__(self, key: Key) -> Value:
        return self.setdefault(key, self._make(key))


class lazy(Generic[Value]):
    """As `functools.cached_property`, without the lock that makes that several times slower before Python 3.12."""

    def __init__(self, make: Callable[[Any], Value]) -> None:
        self._make = make
        self._name = make.__name__

    def __get__(self, instance: object, owner: type | None = None) -> Value:
        if instance is None:
            return self  # type: ignore[return-value]
        value = self._make(instance)
        setattr(instance, self._name, value)
        return value
