"""The inspector's forms, made from the JSON Schema. A new key gets a control by its form and by what it holds."""

import re
from collections.abc import Iterator
from functools import cache

from printgen.kinds.reading import game_file_schema
from printgen.spec.elements.base import OTHER_POSITIONS
from printgen.spec.keys import Json
from printgen.spec.options import Option
from printgen.spec.quantities import PAPERS
from printgen.spec.sections import SECTIONS
from printgen.spec.settings import PrintSettings
from printgen.web.studio.labels import TYPE_NAMES, choice_labels, key_label, no_choice_label
from printgen.web.studio.wording import in_studio_words, label_of, names_of

_UNITS = ("mm", "pt", "fraction")


@cache
def all_forms() -> Json:
    schema = game_file_schema()
    definitions = schema["definitions"]
    game = {key: part for key, part in schema["properties"].items() if key not in (*SECTIONS, "format", "print")}
    return {
        "element": _cases(definitions["element"], "type"),
        "component": _cases(definitions["component"], "kind"),
        "style": _labelled(_form(definitions["style"]), "style"),
        "book": _form(definitions["rules"]),
        "print": _form(definitions["print"]),
        "game": _labelled(_form({"properties": game, "required": ["game"]}), "game"),
    }


@cache
def side_routes(kind: str) -> dict[str, tuple[str, ...]]:
    """For each side that a component of that kind can have, the keys that lead to the name of its layout."""

    def routes(fields: list[Json]) -> Iterator[tuple[str, ...]]:
        for field in fields:
            if field["control"] == "layout":
                yield (field["key"],)
            yield from ((field["key"], *route) for route in routes(field.get("fields", [])))

    found = sorted(routes(all_forms()["component"][kind]["fields"]), key=lambda route: route != ("front",))
    return {route[-1]: route for route in found}


def option_field(option: Option) -> Json:
    """An option of a job or of a source, as a key of the game file is described."""
    control = "choice" if option.choices else "text"
    return {
        "key": option.name,
        "label": label_of(option.name),
        "description": in_studio_words(option.description),
        "choiceNames": names_of(option.choices),
        "control": "flag" if option.is_switch else control,
        "choices": [] if option.is_switch else option.choices,
        "unit": "",
        "default": option.default,
        "isRequired": False,
    }


def settings_in_effect(settings: PrintSettings) -> dict[str, str]:
    """As they would be typed."""
    shown = {
        key: ", ".join(map(_shown, value)) if isinstance(value, tuple) else _shown(value) for key, value in settings
    }
    named = (name for name, size in PAPERS.items() if size == settings.paper)
    return shown | {"paper": next(named, shown["paper"].replace(", ", " x "))}


def _cases(definition: Json, key: str) -> Json:
    forms = {}
    for case in definition["allOf"]:
        body = case["then"]
        properties = {name: part for name, part in body["properties"].items() if name != key}
        name = case["if"]["properties"][key]["const"]
        forms[name] = _labelled(_form(body | {"properties": properties}), name)
    return forms


def _labelled(form: Json, owner: str) -> Json:
    fields = [field | {"label": key_label(owner, field["key"])} for field in form["fields"]]
    return form | {"title": TYPE_NAMES.get(owner, owner), "fields": fields}


def _form(schema: Json) -> Json:
    required = schema.get("required", ())
    return {
        "description": in_studio_words(schema.get("description") or ""),
        "fields": [_field(key, part) | {"isRequired": key in required} for key, part in schema["properties"].items()],
    }


def _field(key: str, schema: Json) -> Json:
    holds = schema.get("x-holds", "")
    forms = list(_alternatives(schema))
    choices = [choice for form in forms for choice in form.get("enum", ()) if isinstance(choice, str)]
    if "end" in choices:
        choices = [choice for choice in choices if choice not in OTHER_POSITIONS]
    control = _control(forms, holds)
    field = {
        "key": key,
        "description": _as_typed(in_studio_words((schema.get("description") or "").replace("`", ""))),
        "control": control,
        "choices": choices,
        "choiceNames": names_of(choices) | choice_labels(key),
        "none": no_choice_label(key),
        "unit": holds if holds in _UNITS else "",
        "default": _shown(schema.get("default", "")),
    }
    if control == "form":
        field["fields"] = _form(forms[0])["fields"]
    return field


def _as_typed(description: str) -> str:
    """A size, or a board's panels, are a list only in the YAML."""
    lists = r"\[(width, height[^]]*|\d, \d(?=\] for quarters))\]"
    return re.sub(lists, lambda size: size[1].replace(", ", " x "), description)


def _alternatives(schema: Json) -> Iterator[Json]:
    """The forms that a value may take, apart from an expression."""
    if inner := schema.get("anyOf") or schema.get("allOf"):
        for form in inner:
            yield from _alternatives(form)
    elif "pattern" not in schema:
        yield schema


def _control(forms: list[Json], holds: str) -> str:
    first = forms[0]
    if "enum" in first:
        if any(choice is True for choice in first["enum"]):
            return "flag"
        return "choice" if len(forms) == 1 else "open-choice"
    if first.get("items", {}).get("$ref", "").endswith("/element"):
        return "elements"
    if holds and holds not in _UNITS:
        return holds
    if first.get("type") == "object":
        return "form" if "properties" in first else "mapping"
    if first.get("type") == "array":
        return "list"
    if first.get("type") in ("number", "integer", ["number", "string"]):
        return "number"
    return "text"


def _shown(default: object) -> str:
    if isinstance(default, bool):
        return str(default).lower()
    return f"{default:g}" if isinstance(default, float) else str(default)
