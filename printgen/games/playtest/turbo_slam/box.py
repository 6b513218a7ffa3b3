"""Turbo Slam's cards and turbo timing, as its game file gives them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from printgen.base.problems import Fault
from printgen.games.playtest.figures import MOST_PLAYERS
from printgen.games.playtest.reading import MOST_PIECES, Reader, Values
from printgen.games.referee.hosting import tab_settings
from printgen.games.referee.slam_unit import SlamUnitBlock
from printgen.games.words import starting_words
from printgen.spec import Game
from printgen.spec.data_models import DataModel

WORD_LENGTH = 4

# A letter card is its two letters in lower case, followed by the turbo mark if it has one.
BLANK = ""
TURBO_MARK = "*"


class LetterCard(Values):
    letter: str
    reverse: str
    turbo: bool = False  # sets one off, in a game with no device

    @field_validator("letter", "reverse")
    @classmethod
    def _is_one_letter(cls, letter: str) -> str:
        if letter and not (len(letter) == 1 and letter.isascii() and letter.isalpha()):
            raise ValueError("the bots know English words only: give one letter from A to Z, or none for a blank")
        return letter.lower()

    @model_validator(mode="after")
    def _is_blank_on_both_sides_or_neither(self) -> Self:
        if bool(self.letter) != bool(self.reverse):
            raise Fault("this card is blank on one side only", "give it two letters, or none")
        if self.turbo and not self.letter:
            raise Fault("a blank can't have a turbo mark", "mark a card with letters")
        return self

    @property
    def code(self) -> str:
        return self.letter + self.reverse + (TURBO_MARK if self.turbo else "")


class Action(Values):
    id: Literal["hyper-slam", "mega-slam", "slam-dunk", "you-got-slammed"]
    name: str
    amount: Annotated[int, Field(ge=1, le=100)]


class HouseRules(DataModel):
    """The rulebook's optional rules. Each is off unless the game's data switches it on."""

    fan: Annotated[int, Field(ge=1, le=MOST_PIECES)] = MOST_PIECES  # cards held, with the rest in a pile
    penalty_cards: bool = False  # for a false start or a failed challenge
    open_hands: bool = False  # before the table counts as stuck
    spare_short_hands: bool = False  # from You Got Slammed


class Data(Values):
    house_rules: HouseRules = HouseRules()


@dataclass(frozen=True)
class Box:
    letters: tuple[str, ...]
    house_rules: HouseRules
    actions: tuple[Action, ...]
    extra_actions: tuple[Action, ...]
    timing: SlamUnitBlock
    starting_words: tuple[str, ...]  # those that these cards can spell

    def as_published(self) -> Self:
        """With no house rule and no false starts. The fan stays, as the number of cards that a bot can watch."""
        timing = self.timing.model_copy(update={"false_start": 0})
        return replace(self, house_rules=HouseRules(fan=self.house_rules.fan), timing=timing)


def spell(word: str, cards: Sequence[str]) -> list[str] | None:
    """The first cards that lay out the word, if any do."""
    # The other letters take three cards at most, so four choices for each letter are enough.
    choices = [[place for place, card in enumerate(cards) if letter in card][:WORD_LENGTH] for letter in word]
    places = next((each for each in product(*choices) if len(set(each)) == len(word)), None)
    return None if places is None else [cards[place] for place in places]


def read_box(game: Game) -> Box:
    reader = Reader(game)
    cards = reader.read_pieces(LetterCard, "letter-cards", WORD_LENGTH + MOST_PLAYERS)
    actions = reader.read_pieces(Action, "action-cards", 1)
    extras = reader.read_pieces(Action, "extra-action-cards", 0) if "extra-action-cards" in game.components else ()
    if game.referee is None:
        reader.refuse(game.location, "the bots need the turbo's timing", "keep the game's `referee:` block")
    timing = None if game.referee is None else reader.read(SlamUnitBlock, tab_settings(game.referee))
    data = reader.read(Data, game.data)
    if timing is None or data is None or reader.problems:
        raise reader.failure()
    letters = tuple(card.code for card in cards)
    words = tuple(word for word in starting_words() if spell(word, letters))
    if not words:
        location = game.components["letter-cards"].location
        reader.refuse(location, "these cards can't spell any starting word", "add some common letters")
        raise reader.failure()
    return Box(letters, data.house_rules, actions, extras, timing, words)
