"""The keys that a part of a game file takes, declared as a class.

Each key has its own `Read`, which leaves pydantic nothing to do but add a quarter to the time of a small build.
`validation` reads them.
"""

import inspect
from collections.abc import Iterator, KeysView, Mapping
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeVar, get_args, get_origin, overload

from printgen.spec.keys import Read, Vocabulary

Value = TypeVar("Value")
_REQUIRED = object()


class Key(NamedTuple):
    """One key of a model."""

    default: Any = _REQUIRED
    description: str = ""
    # How it is written, if that can't be its name in Python.
    alias: str = ""
    annotation: Any = None
    # What its type is annotated with.
    metadata: tuple[object, ...] = ()

    @property
    def is_required(self) -> bool:
        return self.default is _REQUIRED

    @property
    def read(self) -> Read | None:
        """None for a key that holds another model, or a list of them."""
        return self.marked(Read)

    def marked(self, sort: type[Value]) -> Value | None:
        return next((part for part in self.metadata if isinstance(part, sort)), None)


@overload
def Field(*, description: str, alias: str = "") -> Any: ...
@overload
def Field(default: Value, *, description: str, alias: str = "") -> Value: ...
def Field(default: Any = _REQUIRED, *, description: str, alias: str = "") -> Any:
    return Key(default, description, alias)


class Model:
    """An instance holds only the values that were given, and its class holds the defaults."""

    model_fields: ClassVar[dict[str, Key]] = {}

    def __init_subclass__(cls) -> None:
        own = dict(_declared_keys(cls))
        for name, key in own.items():
            if not key.is_required:
                setattr(cls, name, key.default)
        cls.model_fields = {}
        for base in reversed(cls.__bases__):
            cls.model_fields |= getattr(base, "model_fields", {})
        cls.model_fields |= own

    def __init__(self, /, **values: Any) -> None:
        """From values that are read already. `validate` reads them as they are written."""
        vars(self).update(values)

    @classmethod
    def before_reading(cls, source: Mapping[str, Any]) -> Mapping[str, Any]:
        """The keys to read, for a model in which one key implies another."""
        return source

    def after_reading(self, source: Mapping[str, Any], known: Vocabulary | None) -> Self:
        """With whatever follows from its keys together."""
        return self

    @property
    def model_fields_set(self) -> KeysView[str]:
        """The keys that were given, and not left to their defaults."""
        return vars(self).keys()

    @property
    def given(self) -> dict[str, Any]:
        """Those keys, with their values."""
        return dict(vars(self))

    def with_values(self, values: Mapping[str, Any]) -> Self:
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **values)
        return changed

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        """Every key that has a value, in the order of declaration."""
        return ((name, getattr(self, name)) for name in self.model_fields if hasattr(self, name))

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and dict(self) == dict(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


def _declared_keys(model: type) -> Iterator[tuple[str, Key]]:
    for name, annotation in inspect.get_annotations(model).items():
        form: Any = get_origin(annotation) or annotation
        if form is not ClassVar:
            plain, *metadata = get_args(annotation) if form is Annotated else (annotation,)
            key = vars(model).get(name, Key())
            yield name, Key(key.default, key.description, key.alias, plain, tuple(metadata))
