"""Pictures that are no pieces: documents, copies, pictures of the game, and parts of a program's screen."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from pathlib import Path

from printgen.base.geometry import Size
from printgen.base.problems import counted
from printgen.sources.conversion import Question, as_typed
from printgen.sources.folder import names
from printgen.sources.folder.back_names import is_named_as_a_back
from printgen.sources.folder.duplicates import Measures, find_duplicates
from printgen.sources.folder.measures import Measure, thumbnail
from printgen.sources.folder.names import Name, picture_option
from printgen.sources.folder.reading import Extra
from printgen.sources.folder.sizes import LARGEST_CARD, is_card_shaped, misfit, paper_of, upright
from printgen.spec.items.pictures import is_foreign

_KINDS = {
    "a box": "box tuckbox tuck sleeve schachtel",
    "a picture of the game": (
        "example sample preview showcase screenshot thumbnail thumb mockup photo prototype readme setup banner logo "
        "cover hand montage overview favicon"
    ),
    "a template": "template mask proof guide",
    "a page of rules": "rule rulebook instruction manual",
    "a part of a card or a screen": "icon symbol background bg button btn cursor splash wallpaper ui gui avatar",
}
_KIND_BY_WORD = {word: kind for kind, words in _KINDS.items() for word in words.split()}
_SHEET_WORDS = frozenset({"sheet", "sheets", "page", "pages", "print", "printable", "pnp", "all", "atlas", "tts"})
_PAPER_NAME = re.compile(r"(?<![a-z])(?:(?:us.?)?letter|a[34])(?![a-z0-9])", re.IGNORECASE)
# Such a folder may hold cards, or what they were made from, or what they were before.
_WORKING_FOLDERS = frozenset(
    {"art", "artwork", "illustration", "raw", "src", "source", "original", "old", "backup", "archive", "unused", "wip"}
    | {"scrap", "tmp", "temp"}
)
# Shares by which the shapes and the pixels of one deck's pictures may differ, as scans do.
_SAME_SHAPE, _SAME_PIXELS = 0.015, 0.15
# The share by which a picture's shape must miss the cards' for it to be no card at all.
_OTHER_SHAPE = 0.2
# How many times as many pixels as a card a board has.
_BOARD_TIMES = 3
# Pixels.
_LARGEST_ICON, _WIDEST_ON_A_SCREEN, _SMALLEST_BOARD = 64, 300, 1000
_SMALLEST_TOKEN = 16
# Its shorter side over its longer.
_NARROWEST_TOKEN = 0.7
_LEAST_IN_A_SERIES, _LEAST_OF_A_KIND = 18, 5
_LEAST_IN_A_DECK, _MOST_STRAYS, _MOST_TEMPLATES = 8, 12, 2
# Bytes.
_LARGEST_EMPTY = 8000
_LAYERED = (".psd", ".xcf", ".kra", ".ai")


def find_extras(folder: Path, measures: Measures, pack: Set[Name], is_size_given: bool) -> dict[Name, Extra]:
    """Of the pictures in `measures`. Those in `pack` are known to be playing cards."""
    fronts = {picture: measure for picture, measure in measures.items() if measure and not _may_be_a_back(picture)}
    deck = pack or _deck_for_a_screen(fronts)
    extras = dict(_beside_a_pack(fronts, deck))
    if not pack:
        extras |= _possible_tokens(fronts, deck, list(extras))
    extras |= find_duplicates(folder, {picture: measures[picture] for picture in measures if picture not in extras})
    extras |= _templates([picture for picture in measures if picture not in extras])
    for picture, measure in measures.items():
        if picture not in extras and (extra := _unprintable(folder, picture, measure, is_size_given)):
            extras[picture] = extra
    rest = {picture: measure for picture, measure in measures.items() if measure and picture not in extras}
    extras |= _illustrations(rest)
    fronts = {picture: measure for picture, measure in fronts.items() if picture not in extras}
    return extras | dict(_icons(fronts)) | dict(_working_files(list(fronts)))


def find_boards(folder: str, measures: Mapping[Name, Measure]) -> set[Name]:
    """A name alone proves nothing, as a card may be called Treasure Map. A board is far larger than most pictures."""
    named = {picture for picture in measures if names.is_called_a_board(picture)}
    filed = {picture for picture in measures if names.is_a_folder_of_boards((Name(folder) / picture).parent.name)}
    areas = sorted(each.area for picture, each in measures.items() if picture not in named | filed)
    least = _BOARD_TIMES * areas[len(areas) * 3 // 4] if areas else 0
    large = {picture for picture in named if measures[picture].area >= least}
    return {picture for picture in filed | large if not names.piece_named(picture)}


def _may_be_a_back(picture: Name) -> bool:
    return not names.BACKS.isdisjoint(names.words_in(str(picture.with_suffix("")))) or is_named_as_a_back(picture)


def _beside_a_pack(fronts: Mapping[Name, Measure], pack: Set[Name]) -> Iterator[tuple[Name, Extra]]:
    """A pack of playing cards needs no other pieces, unless their names say so."""
    sizes = {fronts[picture].size for picture in pack if picture in fronts}
    strays = [
        picture
        for picture, measure in fronts.items()
        if picture not in pack
        and not _is_called_a_piece(picture)
        and not any(_may_join(measure, size) for size in sizes)
    ]
    if sizes and len(strays) <= _MOST_STRAYS:
        yield from ((picture, Extra("no part of the pack of cards")) for picture in strays)


def _deck_for_a_screen(fronts: Mapping[Name, Measure]) -> set[Name]:
    """A long numbered series of small pictures is a program's, and as whole as a pack."""
    series = {picture: names.series_of(picture) for picture in fronts}
    longest = Counter(filter(None, series.values())).most_common(2)
    deck = {picture for picture in fronts for name, _ in longest[:1] if series[picture] == name}
    is_for_a_screen = all(not fronts[each].is_vector and min(fronts[each].size) < _WIDEST_ON_A_SCREEN for each in deck)
    are_all_small = all(max(measure.size) < _SMALLEST_BOARD for measure in fronts.values())
    is_one_folder = len({picture.parent for picture in fronts}) == 1
    others = Counter(measure.size for picture, measure in fronts.items() if picture not in deck)
    # Several that are alike, in size or by their numbers, are a second kind of piece.
    is_alone = max(others.values(), default=0) < _LEAST_OF_A_KIND and all(
        count < _LEAST_OF_A_KIND for _, count in longest[1:]
    )
    is_whole = len(deck) >= _LEAST_IN_A_SERIES and is_alone and is_one_folder
    return deck if is_whole and is_for_a_screen and are_all_small else set()


def _possible_tokens(fronts: Mapping[Name, Measure], deck: Set[Name], strays: Sequence[Name]) -> dict[Name, Extra]:
    """Unlike a pack of playing cards, a numbered deck may be played with a few pawns or coins."""
    card_length = max((max(fronts[card].size) for card in deck), default=0)
    tokens = [each for each in strays if not _kind_of(each) and _may_be_a_token(fronts[each].size, card_length)]
    if not tokens:
        return {}
    among = list(fronts)
    hint = (
        f"give {names.picture_options('20x20', tokens, among)} to print each at that size in millimetres, "
        f"or {names.picture_options('none', tokens, among)} to leave them out"
    )
    question = Question(message="this may be a token, or a part of a program's screen", hint=hint)
    return dict.fromkeys(tokens, Extra("no part of the pack of cards", question))


def _may_be_a_token(size: Size, card_length: float) -> bool:
    return min(size) >= max(_SMALLEST_TOKEN, _NARROWEST_TOKEN * max(size)) and max(size) <= card_length


def _is_called_a_piece(picture: Name) -> bool:
    return names.piece_named(picture) in ("token", "tile") or names.is_called_a_board(picture)


def _may_join(measure: Measure, size: Size) -> bool:
    """Whether it could be one more of the cards that have that size, or their back."""
    return misfit(measure.size, size) <= _OTHER_SHAPE and 3 * measure.size[0] > size[0]


def _icons(fronts: Mapping[Name, Measure]) -> Iterator[tuple[Name, Extra]]:
    """Too few pixels to print, or a low strip with a see-through ground, beside a deck that has far more."""
    lengths = sorted(max(each.size) for each in fronts.values() if not each.is_vector)
    lengths = [length for length in lengths if length > _LARGEST_ICON]
    if len(lengths) < _LEAST_IN_A_DECK:
        return
    card_length = lengths[len(lengths) // 2]
    counts = Counter(measure.size for measure in fronts.values())
    for picture, measure in fronts.items():
        width, height = measure.size
        if measure.is_vector or _is_called_a_piece(picture):
            continue
        if max(width, height) <= min(_LARGEST_ICON, card_length / 2.5):
            yield picture, Extra("an icon")
        elif measure.may_be_clear and 2 * height <= min(width, card_length) and counts[measure.size] == 1:
            yield picture, Extra("a title or a button")


def _templates(pictures: Sequence[Name]) -> Iterator[tuple[Name, Extra]]:
    """One or two files of a drawing program, beside a whole deck, are what it was made from."""
    layered = [picture for picture in pictures if picture.suffix.lower() in _LAYERED]
    if len(layered) <= _MOST_TEMPLATES and len(pictures) - len(layered) >= _LEAST_IN_A_DECK:
        yield from ((picture, Extra("a working file")) for picture in layered)


def _working_files(fronts: Sequence[Name]) -> Iterator[tuple[Name, Extra]]:
    """There is no doubt about a folder in which each has a finished picture's name."""
    folders = {picture: _working_folder(picture) for picture in fronts}
    finished = [picture for picture, folder in folders.items() if not folder]
    stems = {picture.stem.casefold() for picture in finished}
    new = {folder for picture, folder in folders.items() if picture.stem.casefold() not in stems}
    for picture, folder in folders.items():
        if folder and folder not in new:
            yield picture, Extra("a working file")
        elif folder and len(finished) >= _LEAST_IN_A_DECK:
            hint = f"give {picture_option('none', folder)} to leave them out, or front= if they are cards"
            question = Question(message="by its folder's name, this may be a working file", hint=hint)
            yield picture, Extra("a working file", question)


def _working_folder(picture: Name) -> str:
    for folder in picture.parents:
        words = names.singular(names.telling(names.words_in(folder.name)))
        if words and _WORKING_FOLDERS.issuperset(words):
            return str(folder)
    return ""


def _unprintable(folder: Path, picture: Name, measure: Measure | None, is_size_given: bool) -> Extra | None:
    leave_out = f"leave it out with {picture_option('none', picture)}"
    if is_foreign(picture):
        hint = f"save it as PNG or JPEG, or leave such files out with {picture_option('none', '*' + picture.suffix)}"
        return Extra("unreadable", Question(message="printgen can't read this kind of picture", hint=hint))
    if measure and _is_empty(folder / picture, measure):
        return Extra("an empty picture")
    if picture.suffix.lower() != ".pdf" or not measure:
        return None
    if max((measure.trim or measure).size) > LARGEST_CARD and (measure.pages > 1 or not is_size_given):
        return Extra("a document")
    if measure.pages == 1:
        return None
    if kind := _kind_of(picture):
        return Extra(kind)
    hint = f"print it by itself, with printgen build {as_typed(folder / picture)}, and here {leave_out}"
    return Extra(
        "a document", Question(message=f"this has {counted(measure.pages, 'page')} of a card's size", hint=hint)
    )


def _is_empty(path: Path, measure: Measure) -> bool:
    """Wholly see-through, as only a tiny file can be. One with a name of its own is meant, like a white dragon."""
    if not all(word.isdigit() or word in ("blank", "empty") for word in names.telling(names.words_of(Name(path.name)))):
        return False
    if measure.is_vector or not measure.may_be_clear or not path.is_file() or path.stat().st_size > _LARGEST_EMPTY:
        return False
    image = thumbnail(path, (_LARGEST_ICON, _LARGEST_ICON))
    return bool(image and not image.getchannel("A").getbbox())


def _kind_of(picture: Name) -> str:
    words = names.singular(names.words_in(str(picture.with_suffix(""))))
    return next((_KIND_BY_WORD[word] for word in words if word in _KIND_BY_WORD), "")


def _illustrations(measures: Mapping[Name, Measure]) -> Iterator[tuple[Name, Extra]]:
    """A name alone proves nothing, as a card may be called Pandora's Box. The picture must be unlike the cards too."""
    fronts = [each for each in measures if not is_named_as_a_back(each)]
    plain = [each for each in fronts if not _kind_of(each) and names.telling(names.words_of(each))]
    plain_sizes = {measures[each].size for each in plain}
    # How many pictures of each size have each word in their names.
    uses: dict[str, Counter[tuple[float, float]]] = {}
    for picture in plain:
        for word in set(names.singular(names.words_of(picture))):
            uses.setdefault(word, Counter())[measures[picture].size] += 1
    cards = [measures[each].size for each in plain if is_card_shaped(measures[each].size)]
    uses[""] = Counter(cards if len(cards) >= _LEAST_IN_A_DECK else ())
    named = Counter(measures[each].size for each in fronts if _kind_of(each))
    for picture, measure in measures.items():
        if (kind := _kind_of(picture)) and plain_sizes:
            is_the_deck = is_card_shaped(measure.size) and named[measure.size] > max(_LEAST_IN_A_DECK, len(plain))
            if not is_the_deck and not _is_like_any(measure.size, plain_sizes, len(plain)):
                yield picture, Extra(kind)
        elif any(_are_on(measure, uses.get(word, Counter())) for word in _gathered(picture, measure)):
            yield picture, Extra("a sheet of the other pictures")


def _is_like_any(size: Size, others: Set[Size], pictures: int) -> bool:
    """Where most of the pictures have pixels of their own, only the shape tells."""
    are_varied = pictures > 2 and 2 * len(others) > pictures
    for other in map(upright, others):
        off = misfit(upright(size), other)
        if off <= _SAME_SHAPE and abs(min(size) / other[0] - 1) <= _SAME_PIXELS:
            return True
        if are_varied and off <= _OTHER_SHAPE / 2 and size[0] < size[1]:
            return True
    return False


def _gathered(picture: Name, measure: Measure) -> list[str]:
    """What it seems to hold several of: tool for tools.png or tool_sheet_2.png, and blank for sheet_2.png."""
    name = _PAPER_NAME.sub(" page ", picture.stem) if paper_of(measure) else picture.stem
    words = [word for word in names.telling(names.words_in(name)) if not word.isdigit()]
    subjects = [word for word in words if word not in _SHEET_WORDS]
    is_called_a_sheet = len(subjects) < len(words) or bool(paper_of(measure))
    if not subjects:
        return [""] if words or picture.stem.lower() in ("cards", "deck") else []
    if len(subjects) == 1 and (is_called_a_sheet or subjects[0].endswith("s")):
        return [subjects[0].removesuffix("s")]
    return []


def _are_on(sheet: Measure, sizes: Counter[tuple[float, float]]) -> bool:
    """Whether several of those pictures are far smaller than it."""
    return sum(count for (width, height), count in sizes.items() if 2 * width * height <= sheet.area) > 1
