"""The JSON Schema of a game file, made from the models that read it."""

from collections.abc import Mapping

from printgen.base.colors import Color
from printgen.base.geometry import MM_PER_POINT
from printgen.spec.books import RulesSpec
from printgen.spec.elements import ELEMENTS
from printgen.spec.elements.text import StyleSpec
from printgen.spec.items.options import ItemsSpec
from printgen.spec.keys import Json
from printgen.spec.kinds import Kinds
from printgen.spec.models import Key, Model
from printgen.spec.quantities import Length
from printgen.spec.schema import FontFileSpec, FontSpec, GameFile, IconSetSpec, Part, Supply
from printgen.spec.settings import PrintSettings
from printgen.spec.tables import TableSpec

_MODELS: dict[str, type[Model]] = {
    "items": ItemsSpec,
    "table": TableSpec,
    "font": FontSpec,
    "font_file": FontFileSpec,
    "icon_set": IconSetSpec,
    "print": PrintSettings,
    "rules": RulesSpec,
    "supply": Supply,
}
_EXPRESSION: Json = {"type": "string", "pattern": r"\{\{[\s\S]*\}\}"}
# Editors read YAML 1.2, in which these are text.
_FLAG: Json = {"enum": [True, False, "yes", "no", "on", "off"]}
# Keys that are read as plain text, and mean the same wherever they stand.
_HOLDS = {
    "text": "prose",
    "src": "picture",
    "style": "style",
    "color": "color",
    **dict.fromkeys(("front", "back", "base", "left", "right", "top", "bottom"), "layout"),
}


def schema_with(kinds: Kinds) -> Json:
    """Draft 7, which editors support best. It also fits an included file, which has no `game`."""
    schema = _object(GameFile)
    del schema["required"]
    main_only = [key for key in GameFile.model_fields if key not in (*Part.model_fields, "game")]
    definitions = {name: _object(model) for name, model in _MODELS.items()}
    definitions["style"] = _object(StyleSpec, expressions=True)
    definitions["element"] = _chosen_by("type", "What to draw.", ELEMENTS, expressions=True)
    definitions["component"] = _chosen_by("kind", "What sort of piece it is.", kinds, default="card")
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "printgen game file",
        **schema,
        "dependencies": {key: ["game"] for key in main_only},
        "definitions": definitions,
    }


def _chosen_by(
    key: str,
    description: str,
    models: Mapping[str, type[Model]],
    default: str = "",
    expressions: bool = False,
) -> Json:
    """With `if`, unlike `oneOf`, an editor offers and blames only the keys of the chosen model."""
    cases = []
    for name, model in models.items():
        body = _object(model, expressions)
        body["properties"][key] = {"description": body["description"]}
        condition = {"properties": {key: {"const": name}}, "required": [] if name == default else [key]}
        cases.append({"if": condition, "then": body})
    return {
        "type": "object",
        "properties": {key: {"description": description, "enum": list(models)}},
        "required": [] if default else [key],
        "allOf": cases,
    }


def _object(model: type[Model], expressions: bool = False) -> Json:
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    return {
        "description": model.__doc__,
        "type": "object",
        "properties": {key: _property(field, expressions) | _hints(key, field) for key, field in fields.items()},
        "required": [key for key, field in fields.items() if field.is_required],
        "additionalProperties": False,
    }


def _property(field: Key, expressions: bool) -> Json:
    form = _resolved(field.read.json, expressions) if field.read else _object(field.annotation)
    # Draft 7 ignores a description that stands beside a $ref.
    return ({"allOf": [form]} if "$ref" in form else form) | {"description": field.description}


def _hints(key: str, field: Key) -> Json:
    """What the studio's inspector needs beyond the form: what the value is, and its default."""
    holds = (field.read and field.read.holds) or _HOLDS.get(key, "")
    hints: Json = {"x-holds": holds} if holds else {}
    default = field.default
    if isinstance(default, Length) and default.millimetres:
        hints["default"] = round(default.millimetres / (MM_PER_POINT if holds == "pt" else 1), 3)
    elif isinstance(default, Color):
        hints["default"] = default.hex
    elif isinstance(default, bool) or (isinstance(default, str | int | float) and default):
        hints["default"] = default
    return hints


def _resolved(form: Json, expressions: bool) -> Json:
    if "$ref" in form:
        return {"$ref": f"#/definitions/{form['$ref']}"}
    form = dict(_FLAG if form.get("type") == "boolean" else form)
    if "enum" in form:
        form["enum"] = [*form["enum"], *(int(each) for each in form["enum"] if str(each).isdigit())]
    for key in ("items", "additionalProperties"):
        if isinstance(form.get(key), dict):
            form[key] = _resolved(form[key], expressions)
    if "properties" in form:
        form["properties"] = {key: _resolved(part, expressions) for key, part in form["properties"].items()}
    if "anyOf" in form:
        form["anyOf"] = [_resolved(part, expressions) for part in form["anyOf"]]
    elif expressions and not _is_fixed(form):
        described = {"description": form.pop("description")} if "description" in form else {}
        return {"anyOf": [form, _EXPRESSION]} | described
    return form


def _is_fixed(form: Json) -> bool:
    """It takes any text already, or it is a list of elements, which no expression can give."""
    return "string" in form.get("type", ()) or "$ref" in form.get("items", ())
