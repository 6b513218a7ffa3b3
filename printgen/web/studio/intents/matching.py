"""Which item a picture is named after."""

import re
from collections.abc import Sequence, Set
from pathlib import PurePosixPath

from printgen.spec import Item
from printgen.web.studio.editing.dropped import plain, unaccented
from printgen.web.studio.editing.folder import PICTURES, suffix_of
from printgen.web.studio.intents.picture import Picture, is_named
from printgen.web.studio.scene import Scene


def by_name(scene: Scene, pictures: Sequence[Picture], by_title_only: bool = False) -> dict[Item, Picture]:
    """An item's own picture beats one that is named after its type. A number is more likely a cost than a name."""
    common = shared_words(pictures)
    claims = []
    for picture in pictures:
        stem = plain(PurePosixPath(picture.name).stem)
        titled = [item for item in scene.component.items if stem and plain(item.name) == stem]
        titled = owners_of(scene, picture) or titled
        typed = [] if titled or stem.isdigit() else [item for item in scene.component.items if stem in _stems(item)]
        if titled or typed:
            claims.append((titled if by_title_only else titled or typed, True, picture))
        else:
            alike = [item for item in scene.component.items if stem and unaccented(item.name) == unaccented(stem)]
            claims.append((alike or _named_within(scene, words_of(picture), common), False, picture))
    # The last claim on an item wins: the narrowest, and then the one that is exact.
    claims.sort(key=lambda claim: (-len(claim[0]), claim[1]))
    return {item: picture for items, _, picture in claims for item in items}


def loosely_named(scene: Scene, pictures: Sequence[Picture]) -> dict[Item, Picture]:
    """Of those that `by_name` leaves over: a picture has the item's name among other words, and no other has."""
    named = by_name(scene, pictures)
    claims: dict[Item, list[Picture]] = {}
    for picture in (each for each in pictures if each not in named.values()):
        words = words_of(picture)
        for item in _named_within(scene, words, set(words)):
            claims.setdefault(item, []).append(picture)
    return {item: first for item, (first, *others) in claims.items() if not others and item not in named}


def shared_words(pictures: Sequence[Picture]) -> set[str]:
    return set.intersection(*(set(words_of(picture)) for picture in pictures))


def is_after(item: Item, picture: Picture) -> bool:
    """Whether the picture has the item's name, or one that a cell of it gives."""
    stem = plain(PurePosixPath(picture.name).stem)
    return bool(stem and plain(item.name) == stem) or any(is_named(cell, picture) for cell in item.values.values())


def words_of(picture: Picture) -> list[str]:
    return re.findall(r"\d+|[^\W\d_]+", PurePosixPath(picture.name).stem.casefold())


def _named_within(scene: Scene, words: Sequence[str], common: Set[str]) -> list[Item]:
    """As Wolf is in card_07_wolf_final: around the name are only numbers, and words that all the files have."""
    telling = [index for index, word in enumerate(words) if word not in common and not word.isdigit()]
    starts = range(min(telling, default=len(words)) + 1)
    ends = range(max(telling, default=0) + 1, len(words) + 1)
    runs = {plain("".join(words[start:end])) for start in starts for end in ends}
    names = {plain(item.name) for item in scene.component.items} & runs
    longest = max((name for name in sorted(names) if name and not name.isdigit()), key=len, default=None)
    return [item for item in scene.component.items if plain(item.name) == longest]


def owners_of(scene: Scene, picture: Picture) -> list[Item]:
    """The items with a cell that names that file."""
    return [item for item in scene.component.items if any(is_named(cell, picture) for cell in item.values.values())]


def _stems(item: Item) -> set[str]:
    cells = (value for value in item.values.values() if isinstance(value, str))
    return {plain(PurePosixPath(cell).stem if suffix_of(cell) in PICTURES else cell) for cell in cells} - {""}


def dealt_in_order(scene: Scene, pictures: Sequence[Picture], first: int) -> dict[Item, Picture]:
    def as_people_count(picture: Picture) -> list[str | int]:
        parts = re.split(r"(\d+)", picture.name.casefold(), flags=re.ASCII)
        return [int(part) if index % 2 else part for index, part in enumerate(parts)]

    items = [item for item in scene.component.items if item.number >= first]
    return dict(zip(items, sorted(pictures, key=as_people_count), strict=False))
