"""Which items were added, removed, renamed or changed. An item is followed across a rename or a reorder."""

import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from itertools import product

from printgen.pipeline.output.formats import Record
from printgen.spec.game import NAME_COLUMNS, name_from

# Past this many pairs, only exact matches are looked for.
_MOST_PAIRS = 40_000
_MOST_COLUMN_PAIRS = 400
# Comparing texts takes their length squared, so only their openings are compared.
_WORDS_COMPARED = 60
_SOMEWHAT_ALIKE = 0.5
# With fewer characters, other values can be equal by chance.
_LEAST_EVIDENCE = 8
_LONG_VALUE = 30
_ALIKE = 0.7


@dataclass(frozen=True, eq=False)
class ItemState:
    """One item in one version. `looks` are the hashes of its distinct pieces, if it was drawn."""

    number: int
    values: Mapping[str, str]
    copies: int = 1
    looks: tuple[str, ...] = ()

    @cached_property
    def name(self) -> str:
        return name_from(self.values)

    @cached_property
    def other_values(self) -> tuple[str, ...]:
        return tuple(value for value in self.values.values() if value != self.name)

    @cached_property
    def words(self) -> list[str]:
        return " ".join(self.other_values).split()[:_WORDS_COMPARED]

    @cached_property
    def word_counts(self) -> Counter[str]:
        return Counter(self.words)


@dataclass(frozen=True)
class ItemChange:
    component: str
    old: ItemState | None
    new: ItemState | None

    @property
    def item(self) -> ItemState:
        state = self.new or self.old
        assert state
        return state

    @property
    def what(self) -> str:
        """added, removed, renamed, changed, or redrawn where only its look differs. Nothing if it is as it was."""
        if self.old is None or self.new is None:
            return "added" if self.new else "removed"
        if self.was_named:
            return "renamed"
        if self.values or self.old.copies != self.new.copies:
            return "changed"
        return "redrawn" if self.looks_different else ""

    @property
    def was_named(self) -> str:
        """Its old name, if it has another now."""
        if not (self.old and self.new):
            return ""
        key = self._name_key
        return self.old.values.get(key, "") if self.old.values.get(key) != self.new.values.get(key) else ""

    @property
    def values(self) -> dict[str, tuple[str, str]]:
        """Old and new, for each column that both versions have, apart from a changed name."""
        if not (self.old and self.new):
            return {}
        old, new = self.old.values, self.new.values
        differing = (key for key in new if key in old and old[key] != new[key])
        return {key: (old[key], new[key]) for key in differing if not (key == self._name_key and self.was_named)}

    @property
    def looks_different(self) -> bool:
        if not (self.old and self.new):
            return True
        # Numbered copies each look different, and a change in their number is no change in the rest.
        return any(old != new for old, new in zip(self.old.looks, self.new.looks, strict=False))

    @property
    def _name_key(self) -> str:
        return next((key for key in NAME_COLUMNS if key in self.item.values), "")


Pair = tuple[ItemState, ItemState]
Match = Callable[[list[ItemState], list[ItemState]], Iterator[Pair]]


def states_in(entries: Iterable[Record]) -> dict[str, list[ItemState]]:
    """A manifest's pieces as items, by component."""
    grouped: dict[tuple[str, int], list[Record]] = {}
    for entry in entries:
        grouped.setdefault((entry["component"], entry["item"]), []).append(entry)
    states: dict[str, list[ItemState]] = {}
    for (component, number), pieces in grouped.items():
        values = {key: _as_text(value) for key, value in pieces[0]["values"].items()}
        copies = sum("card" not in piece for piece in pieces)
        looks = tuple(dict.fromkeys(piece["hash"] for piece in pieces))
        states.setdefault(component, []).append(ItemState(number, values, copies, looks))
    return states


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def renamed_components(old: Mapping[str, list[ItemState]], new: Mapping[str, list[ItemState]]) -> dict[str, str]:
    """The old name of each that has a new one, and most of the same items."""
    gone = [name for name in old if name not in new]
    renamed = {}
    for name in (name for name in new if name not in old):
        marks = {state.name or state.looks for state in new[name]}
        for candidate in gone:
            shared = marks & {state.name or state.looks for state in old[candidate]}
            if 2 * len(shared) > len(marks):
                renamed[name] = candidate
                gone.remove(candidate)
                break
    return renamed


def renamed_columns(old: Sequence[ItemState], new: Sequence[ItemState]) -> dict[str, str]:
    """The new name of each column that has one, and most of the same values."""
    before, now = _cells_by_column(old), _cells_by_column(new)
    renamed: dict[str, str] = {}
    lost, gained = [key for key in before if key not in now], [key for key in now if key not in before]
    if len(lost) * len(gained) > _MOST_COLUMN_PAIRS:
        return {}
    for was, name in product(lost, gained):
        is_free = was not in renamed and name not in renamed.values()
        if is_free and 2 * (before[was] & now[name]).total() > max(before[was].total(), now[name].total()):
            renamed[was] = name
    return renamed


def _cells_by_column(states: Sequence[ItemState]) -> dict[str, Counter[str]]:
    """Those that are filled."""
    columns = states[0].values if states else {}
    return {key: Counter(filter(None, (state.values.get(key) for state in states))) for key in columns}


def compare_items(component: str, old: Sequence[ItemState], new: Sequence[ItemState]) -> list[ItemChange]:
    """In the new order, with the removed ones last."""
    if columns := renamed_columns(old, new):
        old = [replace(each, values={columns.get(key, key): cell for key, cell in each.values.items()}) for each in old]
    was: dict[ItemState, ItemState] = {}
    for match in _MATCHES:
        taken = set(was.values())
        left = [state for state in old if state not in taken], [state for state in new if state not in was]
        was |= {now: before for before, now in match(*left)}
    kept = set(was.values())
    changes = [ItemChange(component, was.get(state), state) for state in new]
    changes += (ItemChange(component, state, None) for state in old if state not in kept)
    return [change for change in changes if change.what]


def _equal_in(key: Callable[[ItemState], Hashable]) -> Match:
    """An empty key matches nothing."""

    def match(old: list[ItemState], new: list[ItemState]) -> Iterator[Pair]:
        waiting: dict[Hashable, list[ItemState]] = {}
        for state in reversed(old):
            waiting.setdefault(key(state), []).append(state)
        for state in new:
            if key(state) and waiting.get(key(state)):
                yield waiting[key(state)].pop(), state

    return match


def _alone_in(key: Callable[[ItemState], Hashable]) -> Match:
    """Only where no other item of either version has that key."""

    def match(old: list[ItemState], new: list[ItemState]) -> Iterator[Pair]:
        before, now = (Counter(map(key, states)) for states in (old, new))
        return _equal_in(lambda state: before[key(state)] == now[key(state)] == 1 and key(state))(old, new)

    return match


def _telling_values(state: ItemState) -> tuple[str, ...]:
    return state.other_values if sum(map(len, state.other_values)) >= _LEAST_EVIDENCE else ()


def _longest_value(state: ItemState) -> str:
    """Such as its rules, which outlast a new name and cost."""
    longest = max(state.other_values, key=len, default="")
    return longest if len(longest) >= _LONG_VALUE else ""


def _most_alike(old: list[ItemState], new: list[ItemState]) -> Iterator[Pair]:
    if len(old) * len(new) > _MOST_PAIRS:
        return
    scored = [(_likeness(before, now), before, now) for before, now in product(old, new)]
    taken: set[ItemState] = set()
    for likeness, before, now in sorted(scored, key=lambda each: -each[0]):
        if likeness >= _ALIKE and before not in taken and now not in taken:
            taken |= {before, now}
            yield before, now


def _likeness(old: ItemState, new: ItemState) -> float:
    """From 0 to 1, and more for two of one name."""
    rest = _likeness_of_words(old, new)
    if old.name == new.name:
        return 1 + rest
    if _telling_values(old) and _telling_values(new) and rest >= _ALIKE:
        return rest
    if old.other_values == new.other_values or rest >= _SOMEWHAT_ALIKE:
        return SequenceMatcher(None, old.name.casefold(), new.name.casefold()).ratio()
    return 0.0


def _likeness_of_words(old: ItemState, new: ItemState) -> float:
    """Their order counts only where enough of them are shared, which is far quicker to find."""
    shared = (old.word_counts & new.word_counts).total()
    share = 2 * shared / max(len(old.words) + len(new.words), 1)
    if share < _SOMEWHAT_ALIKE:
        return share
    return SequenceMatcher(None, old.words, new.words).ratio()


# From the surest evidence to the least.
_MATCHES = (
    _equal_in(lambda state: (frozenset(state.values.items()), state.looks)),
    _equal_in(lambda state: frozenset(state.values.items())),
    _alone_in(lambda state: state.name),
    _equal_in(lambda state: state.looks),
    _most_alike,
    _equal_in(lambda state: state.name),
    _equal_in(_telling_values),
    _alone_in(_longest_value),
    _equal_in(lambda state: not state.name and state.number),
)
