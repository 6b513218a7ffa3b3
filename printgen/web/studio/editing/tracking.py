"""Finding an element, a row or an item again in a file that has changed. Where that is in doubt, it is lost."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from printgen.spec import Item
from printgen.spec.game import name_from
from printgen.web.studio.editing.yaml_file import Route
from printgen.web.studio.editing.yaml_syntax import Step


def follow_route(old: Any, new: Any, route: Route) -> list[Step] | None:
    """Where a route into the `old` value leads in the `new`. It may end in keys that neither has yet."""
    followed: list[Step] = []
    for depth, step in enumerate(route):
        if isinstance(old, dict) and step in old:
            if not isinstance(new, dict) or step not in new:
                # A value may have gone since, but not what holds it.
                return [*followed, step] if isinstance(new, dict) and depth == len(route) - 1 else None
            old, new = old[step], new[step]
        elif isinstance(old, list) and isinstance(step, int) and 0 <= step < len(old):
            index = follow_index(old, new, step) if isinstance(new, list) else None
            if index is None:
                return None
            old, new, step = old[step], new[index], index
        else:
            return [*followed, *route[depth:]]
        followed.append(step)
    return followed


def follow_regrouped(old: Any, new: Any, route: Route) -> list[Step] | None:
    """Where a route into an element of the `old` layout leads, if that element now stands in another list."""
    then, now = dict(_elements(old)), dict(_elements(new))
    element = max((each for each in then if each == tuple(route[: len(each)])), key=len, default=None)
    # Its box is measured from something else now.
    if element is None or "box" in route[len(element) :]:
        return None
    olds, news = list(then.values()), list(now.values())
    old_texts, new_texts, index = _texts(olds), _texts(news), list(then).index(element)
    if old_texts.count(old_texts[index]) == new_texts.count(old_texts[index]) == 1:
        found: int | None = new_texts.index(old_texts[index])
    else:
        found = _successor(olds, news, index, _lacking(old_texts, new_texts), _lacking(new_texts, old_texts))
    return None if found is None else [*list(now)[found], *route[len(element) :]]


def _elements(value: Any, route: tuple[Step, ...] = ()) -> Iterator[tuple[tuple[Step, ...], Any]]:
    """The mappings that stand in a list, at any depth, each with its route."""
    if isinstance(value, dict) and route and isinstance(route[-1], int):
        yield route, value
    parts = value.items() if isinstance(value, dict) else enumerate(value if isinstance(value, list) else ())
    for step, part in parts:
        yield from _elements(part, (*route, step))


def follow_index(old: Sequence[Any], new: Sequence[Any], index: int) -> int | None:
    """Where an entry of the `old` list is in the `new`. Only a mapping can be known by what it holds."""
    if not isinstance(old[index], Mapping) or (len(old) == len(new) and old[index] == new[index]):
        return index if len(old) == len(new) else None
    old_texts, new_texts = _texts(old), _texts(new)
    twins_then = [place for place, text in enumerate(old_texts) if text == old_texts[index]]
    twins_now = [place for place, text in enumerate(new_texts) if text == old_texts[index]]
    if len(twins_then) == len(twins_now):
        return twins_now[twins_then.index(index)]
    arrived = _lacking(new_texts, old_texts)
    is_in_place = index in arrived and _is_same_type(old[index], new[index])
    if twins_now:
        return index if is_in_place and len(old) == len(new) else None
    departed = _lacking(old_texts, new_texts)
    if (likest := _successor(old, new, index, departed, arrived)) is not None:
        return likest
    return index if is_in_place and len(old) == len(new) and arrived == departed else None


def follow_row(old: Sequence[Mapping[str, str]], new: Sequence[Mapping[str, str]], index: int) -> int | None:
    """As `follow_index`, but another card that has taken a row's place isn't that row."""
    found = follow_index(old, new, index)
    return found if found is not None and is_same_row(old[index], new[found]) else None


def is_same_row(was: Mapping[str, str], now: Mapping[str, str]) -> bool:
    """It has kept its name or, if it has been renamed, all of its other cells."""
    filled = [column for column in {*was, *now} if was.get(column) or now.get(column)]
    changed = [column for column in filled if was.get(column) != now.get(column)]
    return name_from(was) == name_from(now) or len(changed) <= 1 < len(filled)


def successors(departed: Sequence[Any], arrived: Sequence[Any]) -> Iterator[tuple[int, int]]:
    """The places of each departed mapping and of the arrival that it has become, if any."""
    places = [*range(len(departed))], [*range(len(arrived))]
    for then in places[0]:
        if (now := _successor(departed, arrived, then, *places)) is not None:
            yield then, now


def _successor(
    old: Sequence[Any], new: Sequence[Any], index: int, departed: list[int], arrived: list[int]
) -> int | None:
    """The arrival that is most like that departed entry, if it is like no other as much."""
    likest = _likest(old[index], new, arrived)
    return likest if likest is not None and _likest(new[likest], old, departed) == index else None


def follow_item(items: Sequence[Item], number: int, shown: Mapping[str, str]) -> Item | None:
    """The one that still has most of the values which were shown under that number."""

    def likeness(item: Item) -> tuple[int, bool]:
        return sum(item.values.get(name) == text for name, text in shown.items()), item.number == number

    item = max(items, key=likeness)
    shared, is_in_place = likeness(item)
    # Under its old number it may have just had one value changed.
    is_found = 2 * shared + 1 >= len(shown) if is_in_place else 2 * shared > len(shown)
    return item if is_found else None


def _texts(entries: Sequence[Any]) -> list[str]:
    return [json.dumps(entry, sort_keys=True) for entry in entries]


def _lacking(texts: list[str], among: list[str]) -> list[int]:
    known = set(among)
    return [place for place, text in enumerate(texts) if text not in known]


def _is_same_type(entry: Mapping[str, Any], other: Any) -> bool:
    return isinstance(other, Mapping) and entry.get("type") == other.get("type")


def _likest(entry: Mapping[str, Any], others: Sequence[Any], places: list[int]) -> int | None:
    """The one that shares most with the entry, if that is more than half."""
    shared = {}
    for place in places:
        if isinstance(other := others[place], Mapping):
            shared[place] = sum(other.get(key) == value for key, value in entry.items())
    most = max(shared.values(), default=0)
    best = [place for place, count in shared.items() if count == most]
    return best[0] if len(best) == 1 and 2 * most > len(entry) else None
