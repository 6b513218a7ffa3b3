"""Models of typed data, which pydantic checks, such as the values that a game's rules use."""

from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from printgen.base.problems import Fault, Location, quoted
from printgen.spec.validation import Mistakes, Trail

ModelType = TypeVar("ModelType", bound=BaseModel)


class DataModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def validate_data(
    model: type[ModelType], value: Any, location: Location | None = None, subject: str = "", context: Any = None
) -> ModelType:
    """Raises pydantic's findings as problems at their YAML lines, as `validate` does."""
    try:
        return model.model_validate(value, context=context)
    except ValidationError as error:
        mistakes = Mistakes()
        for detail in error.errors(include_url=False):
            _note(detail, model, mistakes)
        raise mistakes.error(value, location, subject) from None


def _note(detail: ErrorDetails, model: type[BaseModel], mistakes: Mistakes) -> None:
    trail = detail["loc"]
    cause = detail.get("ctx", {}).get("error")
    if detail["type"] == "extra_forbidden":
        mistakes.unknown_key(trail, _keys_at(model, trail[:-1]))
    elif detail["type"] == "missing":
        mistakes.missing_key(trail)
    elif detail["type"] in ("model_type", "dict_type"):
        mistakes.not_keys(trail, detail["input"])
    elif isinstance(cause, Fault):
        mistakes.refused(trail, cause)
    else:
        reason = str(cause) if cause else detail["msg"].replace("Input should", "it should")
        mistakes.refused(trail, Fault(f"{reason}, found {quoted(detail['input'])}"))


def _keys_at(model: type[BaseModel], trail: Trail) -> list[str]:
    for step in trail:
        if (field := model.model_fields.get(str(step))) and (inner := _model_in(field.annotation)):
            model = inner
    return [field.alias or name for name, field in model.model_fields.items()]


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
