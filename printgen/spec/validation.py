"""Reading a model from what was written, with each mistake as a problem at its YAML line."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar, get_args, get_origin

from printgen.base import limits
from printgen.base.problems import Fault, GameError, Location, nearest, quoted, suggest
from printgen.spec.keys import Vocabulary
from printgen.spec.models import Key, Model
from printgen.spec.values import NOWHERE, Located

ModelType = TypeVar("ModelType", bound=Model)
# The keys and indexes that lead to a value.
Trail = tuple[int | str, ...]


def validate(
    model: type[ModelType],
    value: Any,
    location: Location | None = None,
    subject: str = "",
    known: Vocabulary | None = None,
) -> ModelType:
    """`location` is used where the value doesn't know its own."""
    mistakes = Mistakes()
    read = _read_model(model, value, (), known, mistakes)
    if read is None:
        raise mistakes.error(value, location, subject)
    return read


def key_names(model: type[Model]) -> list[str]:
    return [key.alias or name for name, key in model.model_fields.items()]


class Mistakes:
    """What is wrong inside one value."""

    def __init__(self) -> None:
        self.faults: dict[Trail, Fault] = {}

    def missing_key(self, trail: Trail) -> None:
        self.faults[trail] = _Missing(f"`{trail[-1]}` is missing", "add it")

    def unknown_key(self, trail: Trail, keys: Collection[str]) -> None:
        written = str(trail[-1])
        self.faults[trail] = Fault(f"unknown key {quoted(written)}", suggest(written, keys))
        meant = (*trail[:-1], nearest(written, keys) or "")
        # A misspelt key is one mistake, and not two.
        if isinstance(self.faults.get(meant), _Missing):
            del self.faults[meant]

    def not_keys(self, trail: Trail, value: Any) -> None:
        self.refused(trail, Fault(f"expected keys with values, found {quoted(value)}", "write key: value"))

    def refused(self, trail: Trail, fault: Fault) -> None:
        key = next((step for step in reversed(trail) if isinstance(step, str)), "")
        is_named = not key or fault.message.startswith(f"unknown {key} ")
        message = fault.message if is_named else f"`{key}`: {fault.message}"
        self.faults[trail] = Fault(message, fault.hint, fault.location)

    def error(self, value: Any, location: Location | None, subject: str) -> GameError:
        return GameError(fault.at(_locate(value, trail, location), subject) for trail, fault in self.faults.items())


class _Missing(Fault):
    pass


def _read_model(
    model: type[ModelType], source: Any, trail: Trail, known: Vocabulary | None, mistakes: Mistakes
) -> ModelType | None:
    """None if there are mistakes, in it or before it."""
    if not isinstance(source, Mapping):
        mistakes.not_keys(trail, source)
        return None
    source = model.before_reading(source)
    values = {}
    for name, key in model.model_fields.items():
        written = key.alias or name
        if written in source:
            values[name] = _read_key(key, source[written], (*trail, written), known, mistakes)
        elif key.is_required:
            mistakes.missing_key((*trail, written))
    if len(values) < len(source):
        names = key_names(model)
        unknown = [written for written in source if written not in names]
        for written in unknown[: limits.PROBLEMS]:
            mistakes.unknown_key((*trail, written), names)
    if mistakes.faults:
        return None
    try:
        return model(**values).after_reading(source, known)
    except Fault as fault:
        mistakes.refused(trail, fault)
        return None


def _read_key(key: Key, value: Any, trail: Trail, known: Vocabulary | None, mistakes: Mistakes) -> Any:
    try:
        if read := key.read:
            return read.apply(value, known)
        if get_origin(key.annotation) is not list:
            return _read_model(key.annotation, value, trail, known, mistakes)
        if not isinstance(value, list) or not value:
            raise Fault(f"expected a list of one or more, found {quoted(value)}")
        (model,) = get_args(key.annotation)
        return [_read_model(model, part, (*trail, index), known, mistakes) for index, part in enumerate(value)]
    except Fault as fault:
        mistakes.refused(trail, fault)
    except ValueError as error:
        mistakes.refused(trail, Fault(f"{error}, found {quoted(value)}"))
    return None


def _locate(value: Any, trail: Trail, location: Location | None) -> Location | None:
    for step in trail:
        if not isinstance(value, Located) or value.location is NOWHERE:
            break
        location = value.at(step)
        try:
            value = value[step]  # type: ignore[index]
        except (LookupError, TypeError):
            break
    return location or getattr(value, "location", None)
