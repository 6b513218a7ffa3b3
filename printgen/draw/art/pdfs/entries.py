"""Reading and making pypdf's dictionaries."""

from collections.abc import Mapping
from typing import Any

from pypdf.generic import DictionaryObject, NameObject, NullObject, PdfObject

from printgen.base.geometry import Box
from printgen.draw.art.operators import box_between


def entry(dictionary: Any, *keys: str) -> Any:
    """The value that those keys lead to, one inside another, and never a reference to it. None if there is none."""
    for key in keys:
        if not isinstance(dictionary, dict) or key not in dictionary:
            return None
        dictionary = dictionary[key]
    return None if isinstance(dictionary, NullObject) else dictionary


def rectangle(corners: Any) -> Box:
    return box_between([float(number.get_object()) for number in corners])


def names_dictionary(values: Mapping[str, PdfObject]) -> DictionaryObject:
    return DictionaryObject({NameObject(name): value for name, value in values.items()})
