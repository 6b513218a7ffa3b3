"""The keys of `items:` when it isn't a plain list."""

from typing import Annotated, Any

from printgen.base import limits
from printgen.base.problems import Fault, LimitFault, Location
from printgen.spec import keys as k
from printgen.spec.models import Field
from printgen.spec.tables.options import TableOptions, TableSpec
from printgen.spec.validation import key_names, validate
from printgen.spec.values import Map, Seq, long_form

_NAME: k.Json = {"type": "string"}
_MAPPING: k.Json = {"type": "object"}
_VALUES: k.Json = {"type": "object", "additionalProperties": k.any_of(k.TEXT, k.list_of(k.TEXT))}
_TABLE = k.any_of(_NAME, {"$ref": "table"})


class ItemsSpec(TableOptions):
    """Where a component's items come from, and what is done to them."""

    file: Annotated[Any, k.as_is(k.any_of(_NAME, k.list_of(_TABLE)))] = Field(
        None, description="A CSV, TSV, xlsx or ods file, or a list of them."
    )
    combine: Annotated[Any, k.as_is(k.any_of(_MAPPING, k.list_of(_MAPPING)))] = Field(
        None, description="An item for each combination, as in {suit: [cups, coins], rank: 1..13}."
    )
    pictures: k.Texts = Field((), description='An item for each picture: a folder, or a pattern such as "art/*.png".')
    list: Annotated[Any, k.as_is(k.list_of(_MAPPING))] = Field(None, description="Items that are written out.")
    where: Annotated[Any, k.as_is(k.any_of(_VALUES, _NAME))] = Field(
        None, description='The items to keep: {column: value or [values]}, or "{{ a condition }}".'
    )
    compute: k.Names = Field({}, description='More columns, in order, as in {price: "{{ cost * 2 }}"}.')
    sort: k.Texts = Field((), description="The columns to sort by. A minus before one puts the largest first.")


def as_mapping(items: Any, location: Location) -> Map:
    """The long form of `items`, which may be just a list or a file's name."""
    return long_form(items, "list" if isinstance(items, Seq) else "file", location)


def table_specs(items: Map) -> list[tuple[TableSpec, Location]]:
    """Each table that `items` names, and where. One in a list may have options of its own."""
    if "file" not in items:
        return []
    entries = items["file"]
    if isinstance(entries, Seq):
        named = [(entry, entries.at(index)) for index, entry in enumerate(entries)]
    else:
        named = [(entries, items.at("file"))]
    if not named:
        raise Fault("`file` lists no tables", "name one", items.at("file"))
    if len(named) > limits.TABLES_PER_COMPONENT:
        raise LimitFault(f"`file` is over the limit of {limits.TABLES_PER_COMPONENT} tables", "", items.at("file"))
    shared = {key: value for key, value in items.items() if key in key_names(TableOptions)}
    if "from" in shared and len(named) > 1:
        raise Fault(
            "`from` is the address of one table", "give each its own, as in {file: a.csv, from: ...}", items.at("from")
        )
    specs = []
    for entry, location in named:
        own = long_form(entry, "file", location)
        spec = validate(TableSpec, shared | own, location, "items")
        specs.append((spec, location))
    return specs
