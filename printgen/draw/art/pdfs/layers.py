"""A PDF's layers. Those that wouldn't print are taken out, since our own PDFs have no way to hide them."""

from typing import Any

from pypdf.generic import ArrayObject, DictionaryObject

from printgen.draw.art.operators import INLINE_IMAGE, PAINTS_PATH, Operation, read_operations, written
from printgen.draw.art.pdfs.entries import entry

_PAINTS_OTHERWISE = frozenset(("Do", "sh", "Tj", "TJ", INLINE_IMAGE))
_PAINTS_ON_NEXT_LINE = frozenset(("'", '"'))


class Layers:
    def __init__(self, catalog: Any) -> None:
        self._hidden: set[int] = set()
        if "/OCProperties" not in catalog:
            return
        properties = catalog["/OCProperties"]
        setting = entry(properties, "/D") or {}
        turned_on, turned_off = (_numbers(entry(setting, key)) for key in ("/ON", "/OFF"))
        starts_off = entry(setting, "/BaseState") == "/OFF"
        for layer in entry(properties, "/OCGs") or ():
            is_off = layer.idnum in turned_off or (starts_off and layer.idnum not in turned_on)
            in_print = entry(layer.get_object(), "/Usage", "/Print", "/PrintState")
            if in_print == "/OFF" or (is_off and in_print != "/ON"):
                self._hidden.add(layer.idnum)

    def hides(self, condition: Any) -> bool:
        """For a layer, or a rule about several."""
        if not self._hidden or not isinstance(condition, DictionaryObject):
            return False
        if entry(condition, "/Type") != "/OCMD":
            return getattr(getattr(condition, "indirect_reference", None), "idnum", None) in self._hidden
        if expression := entry(condition, "/VE"):
            return not self._holds(expression)
        members = entry(condition, "/OCGs") or []
        if isinstance(members, DictionaryObject):
            members = [members]
        hidden = [self.hides(member.get_object()) for member in members]
        by_policy = {"/AllOn": any(hidden), "/AnyOff": not any(hidden), "/AllOff": not all(hidden)}
        return bool(hidden) and by_policy.get(entry(condition, "/P"), all(hidden))

    def _holds(self, expression: Any) -> bool:
        if not isinstance(expression, ArrayObject):
            return not self.hides(expression)
        operands = [self._holds(operand.get_object()) for operand in expression[1:]]
        return {"/And": all(operands), "/Or": any(operands), "/Not": not any(operands)}[expression[0]]

    def without_hidden(self, instructions: bytes, properties: Any) -> bytes:
        """Only the painting goes: a hidden stretch still sets colours and clips for what follows it."""
        hidden_names = {name[1:].encode().decode("latin-1") for name in properties if self.hides(properties[name])}
        if not hidden_names or b"/OC" not in instructions:
            return instructions
        kept: list[Operation] = []
        open_marks: list[bool] = []
        for operation in read_operations(instructions):
            operator = operation.operator
            if operator in ("BMC", "BDC"):
                operands = operation.operands
                open_marks.append(operands[0] == "OC" and str(operands[-1]) in hidden_names)
            elif operator == "EMC" and open_marks:
                open_marks.pop()
            if not any(open_marks):
                kept.append(operation)
            elif operator in PAINTS_PATH:
                kept.append(Operation.of("n"))
            elif operator in _PAINTS_ON_NEXT_LINE:
                kept.append(Operation.of("T*"))
            elif operator not in _PAINTS_OTHERWISE:
                kept.append(operation)
        return written(kept)


def _numbers(references: Any) -> set[int]:
    return {reference.idnum for reference in references or ()}
