"""What the names of pictures and of their folders say."""

import re
import unicodedata
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import PurePosixPath

from printgen.sources.conversion import as_typed
from printgen.spec.items.pictures import BACK_WORDS, FRONT_WORDS, read_picture_name

Name = PurePosixPath
Words = tuple[str, ...]

BACKS = frozenset({*BACK_WORDS, "backs", "cardbacks", "rückseiten", "versos", "dorsos", "reversos", "backcover"})
_FRONTS = frozenset({*FRONT_WORDS, "fronts", "face", "faces", "vorderseiten", "rectos"})
# Words that don't tell one card from another, as in "card front 3" and "back of card 3".
_IDLE = frozenset({"side", "card", "cards", "deck", "of", "the", "karte", "karten", "carte", "carta"})
_PIECES = {
    "card": "card deck memory karte karten carte carta kaart kaarten karty kort карты карточки カード 卡牌",
    "token": "token counter chit chip marker domino dominoe jeton pion ficha gettoni żetony",
    "tile": "tile hex hexe tuile loseta plättchen",
}
_PIECE_BY_WORD = {word: piece for piece, words in _PIECES.items() for word in words.split()}
_BOARD_WORDS = frozenset({"board", "gameboard", "map", "mat", "playmat", "spielplan", "plateau", "tablero"})
# As in backofcard and cardbackblue, but not in backpack.
_GLUED_WORD = re.compile("back|cards?|deck|of|the|side|face|image|img|design|red|blue|green|black")
_GLUED_BACK = re.compile(rf"(?<![a-z])(?:cards?|deck)?back(?:{_GLUED_WORD.pattern})+(?![a-z])")
_MOST_OPTIONS = 20
_SECOND_SIDES = (("double", "sided"), ("doublesided",), ("double", "faced"))


@lru_cache(maxsize=4096)
def words_in(text: str) -> Words:
    """Its words and numbers, in lower case. 007 is 7."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFC", text)).lower()
    spaced = _GLUED_BACK.sub(lambda match: " ".join(_GLUED_WORD.findall(match[0])), spaced)
    return tuple(word.lstrip("0") or "0" for word in re.findall(r"\d+|[^\W\d_]+|[^\w\s.()/-]", spaced))


def words_of(picture: Name) -> Words:
    """Without its copies, and without a last word that says which side it is."""
    return words_in(read_picture_name(picture).name)


def telling(words: Words) -> Words:
    """Those that are the same for a front and its back, however people word them."""
    return tuple(word for word in words if word not in BACKS and word not in _FRONTS and word not in _IDLE)


def singular(words: Words) -> Words:
    return tuple(word.removesuffix("s") for word in words)


def series_of(picture: Name) -> tuple[Name, Words] | None:
    """What card_1.png and card_2.png have in common. None for a name with no number."""
    words = words_of(picture)
    plain = tuple(word for word in words if not word.isdigit())
    return (picture.parent, plain) if len(plain) < len(words) else None


def piece_named(picture: Name) -> str:
    """What its name or the nearest of its folders calls it: "card", "token", "tile" or nothing."""
    for part in (picture.stem, *reversed(picture.parts[:-1])):
        for word in reversed(singular(words_in(part))):
            if word in _PIECE_BY_WORD:
                return _PIECE_BY_WORD[word]
    return ""


def is_called_a_board(picture: Name) -> bool:
    return not _BOARD_WORDS.isdisjoint(singular(words_of(picture)))


def is_a_folder_of_boards(folder: str) -> bool:
    return singular(words_in(folder))[-1:] in (("board",), ("mat",), ("playmat",))


def is_filed_as_a_back(picture: Name) -> bool:
    return any(_is_for(part, BACKS) or words_in(part) in _SECOND_SIDES for part in picture.parent.parts)


def is_a_second_side(picture: Name) -> bool:
    """Such a back is for one front only."""
    return any(words_in(part) in _SECOND_SIDES for part in picture.parent.parts)


def deck_of(picture: Name) -> Name:
    """Its folder, without those that only part fronts from backs."""
    parts = picture.parent.parts
    return Name(*(part for part in parts if not _is_for(part, BACKS | _FRONTS) and words_in(part) not in _SECOND_SIDES))


def _is_for(folder: str, side: frozenset[str]) -> bool:
    words = words_in(folder)
    return not side.isdisjoint(words) and not telling(words)


def matches(picture: Name, pattern: str) -> bool:
    """A pattern names a picture by its path, by its own name, or by a folder that it is in."""
    wanted = unicodedata.normalize("NFC", pattern).casefold().replace("\\", "/").removeprefix("./").rstrip("/")
    whole = Name(unicodedata.normalize("NFC", str(picture)).casefold())
    spellings = (whole.name, str(whole), *map(str, whole.parents))
    return any(spelling == wanted or fnmatchcase(spelling, wanted) for spelling in spellings)


def picture_option(role: str, picture: Name | str) -> str:
    return f"--picture {as_typed(f'{role}={picture}')}"


def picture_options(role: str, pictures: Sequence[Name], among: Sequence[Name]) -> str:
    """What gives that role to just those: one pattern if there is one, or else each by its name."""
    start = shared_start(list(map(str, pictures)))
    for pattern in (f"{start}*", f"{start}*{pictures[0].suffix}") if pictures[1:] else ():
        if {each for each in among if matches(each, pattern)} == set(pictures):
            return picture_option(role, pattern)
    return " ".join(picture_option(role, picture) for picture in pictures[:_MOST_OPTIONS])


def shared_start(texts: Sequence[str]) -> str:
    first, last = min(texts), max(texts)
    return next((first[:length] for length in range(len(first), 0, -1) if last.startswith(first[:length])), "")
