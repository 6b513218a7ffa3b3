"""Options, each declared once with its type, default and help.

A group of options is a model. The flags, the Python keywords and the studio's forms are all made from its fields.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from printgen.base.frozen import frozen
from printgen.base.problems import CallError, Fault, Problem
from printgen.spec.keys import Read
from printgen.spec.models import Key, Model


@frozen
class Asked:
    """Annotates an option with how a person is asked for it."""

    # Stands for the value in a flag's help, as N does in `--dpi N`.
    value_name: str = ""
    # In words, where the field's own default would say nothing.
    default: str = ""
    repeats: bool = False
    # A web page must never set such an option, as the file could lie anywhere.
    names_file: bool = False
    # The variable of the environment that gives it when the call doesn't.
    variable: str = ""


class Option(NamedTuple):
    """What a flag or a form needs to know of one option."""

    name: str
    description: str
    choices: tuple[str, ...]
    default: str
    is_switch: bool
    asked: Asked

    @property
    def flag(self) -> str:
        return flag(self.name)


class Options(Model):
    """A group of options. Each field has a `Read` and a description, and may have an `Asked`."""

    @classmethod
    def declared(cls) -> dict[str, Option]:
        return {name: _option(name, field) for name, field in cls.model_fields.items()}

    @classmethod
    def read(cls, values: Mapping[str, Any], environment: Mapping[str, str] = {}) -> Self:
        """This group's share of a call's values, as people type them. None isn't a value. Raises CallError."""
        given, problems = {}, []
        for name, field in cls.model_fields.items():
            value, origin = values.get(name), flag(name)
            if value is None or value == ():
                origin = _asked(field).variable
                value = environment.get(origin) or None
            if value is None:
                continue
            try:
                given[name] = _reader(field).read(value)
            except Fault as fault:
                problems.append(Problem.error(None, f"{origin}: {fault.message}", fault.hint))
        if problems:
            raise CallError(problems)
        return cls(**given)

    def under(self, other: Self) -> Self:
        """These, but with whatever the other was given."""
        return self.with_values(other.given)


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _reader(field: Key) -> Read:
    assert field.read, "an option has no Read"
    return field.read


def _asked(field: Key) -> Asked:
    return field.marked(Asked) or Asked()


def _option(name: str, field: Key) -> Option:
    asked = _asked(field)
    choices = tuple(_reader(field).json.get("enum", ()))
    default = asked.default or _in_words(field.default)
    return Option(name, field.description, choices, default, field.annotation is bool, asked)


def _in_words(default: object) -> str:
    if isinstance(default, bool) or not isinstance(default, str | int | float):
        return ""
    return default if isinstance(default, str) else f"{default:g}"
