"""Models of typed data, which pydantic checks: a source's reading, or the values that a game's rules use."""

from printgen.spec.validation import Model as DataModel
from printgen.spec.validation import validate as validate_data

__all__ = ["DataModel", "validate_data"]
