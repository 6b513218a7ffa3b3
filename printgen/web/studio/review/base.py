"""What the reviews of all sources share: a reading, the changes that were made to it, and its open questions."""

import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from printgen.base import limits
from printgen.base.geometry import Size, describe_size
from printgen.base.problems import Fault, counted, require_sound
from printgen.kinds.reading import read_games
from printgen.sources import Conversion
from printgen.spec.keys import Json
from printgen.spec.loader import files_for
from printgen.spec.quantities import PIECE_SIZES
from printgen.web.studio.review.kept import KeptReading

Reading = TypeVar("Reading")
Listed = TypeVar("Listed")

_MOST_UNDONE = 100
_SHAPE_WORDS = {"circle": "round ", "hex": "hexagonal ", "path": "shaped "}


class Correction(BaseModel):
    """What the person did, as the page says it."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    def given(self, *names: str) -> dict[str, Any]:
        """Those of its fields that the page set."""
        return {name: getattr(self, name) for name in names if name in self.model_fields_set}


class SetBleed(Correction):
    """How much finished pictures already have. With None, each one's proportions tell."""

    op: Literal["bleed"]
    bleed: float | None = Field(ge=0, le=limits.BLEED)


class Asked(NamedTuple):
    """An open question, in a person's words."""

    text: str
    advice: str
    # What to show for it, such as its pages.
    about: Json
    # By label, each correction that settles it at a click.
    answers: Mapping[str, Json]


class Review(Generic[Reading]):
    """It changes none of the source's files. PDFium may be called, so every use needs a turn."""

    kind: str

    def __init__(self, source: Path) -> None:
        self.source = source
        self.files = files_for(source)
        # In the addresses of its pictures, which browsers keep.
        self.key = secrets.token_hex(4)
        # Counts the changes, so that a page which is behind can't name the wrong piece.
        self.revision = 0
        self.reading = self.first_reading()
        self._before: list[Reading] = []
        self._undone: list[Reading] = []
        self._kept = KeptReading(source, self.reading)
        if kept := self._kept.load():
            self._before, self.reading = [self.reading], kept

    def first_reading(self) -> Reading:
        raise NotImplementedError

    def corrected(self, correction: Json) -> Reading:
        """Raises for one that makes no sense."""
        raise NotImplementedError

    def questions(self) -> list[Asked]:
        raise NotImplementedError

    def contents(self) -> Json:
        """What the page shows of this kind of source. Its `summary` has a line for each component."""
        raise NotImplementedError

    def conversion(self) -> Conversion:
        raise NotImplementedError

    def picture(self, index: int, is_large: bool) -> tuple[bytes, str]:
        """A page or a picture of the source, and the ending of its format. This alone needs no turn."""
        raise Fault("this source has no such picture")

    def detail(self, name: str, number: int) -> Json:
        """What the page asks for only when it is looked at."""
        raise NotImplementedError

    def correct(self, correction: Json) -> None:
        reading = self.corrected(correction)
        if reading != self.reading:
            self._before = [*self._before[-_MOST_UNDONE:], self.reading]
            self._undone = []
        self._move_to(reading)

    def undo(self) -> None:
        if self._before:
            self._undone.append(self.reading)
            self._move_to(self._before.pop())

    def redo(self) -> None:
        if self._undone:
            self._before.append(self.reading)
            self._move_to(self._undone.pop())

    def forget(self) -> None:
        """The source's next review starts afresh."""
        self._kept.forget()

    def view(self) -> Json:
        questions = []
        for asked in self.questions():
            answers = [{"label": label, "correction": correction} for label, correction in asked.answers.items()]
            questions.append(asked._asdict() | {"answers": answers})
        return {
            "kind": self.kind,
            "name": self.source.name,
            "key": self.key,
            "revision": self.revision,
            "isResumed": bool(self._before) and not self.revision,
            "canUndo": bool(self._before),
            "canRedo": bool(self._undone),
            "questions": questions,
            "sizes": PIECE_SIZES,
            **self.contents(),
        }

    def settled(self) -> Conversion:
        """Raises while a question is open, or if the game file wouldn't read."""
        if questions := self.questions():
            raise Fault(f"there is still a question: {questions[0].text}", "settle it first")
        conversion = self.conversion()
        require_sound(conversion.problems)
        require_sound(read_games(self.source, self.files, conversion.text)[1])
        return conversion

    def _move_to(self, reading: Reading) -> None:
        self.reading = reading
        self.revision += 1
        self._kept.save(reading)


def at(listed: Sequence[Listed], index: int) -> Listed:
    """For a place that the page named."""
    if not 0 <= index < len(listed):
        raise Fault("that is no longer there", "reload the page")
    return listed[index]


def size_in_words(size: Sequence[float]) -> str:
    return describe_size(round(side, 1) for side in size).replace(" x ", " × ")


def pieces_in_words(count: int, noun: str, shape: str, size: Size, has_backs: bool) -> str:
    """Such as "12 round counters, 25 mm, with backs"."""
    pieces = counted(count, _SHAPE_WORDS.get(shape, "") + noun)
    sides = size[:1] if shape == "circle" else size
    return f"{pieces}, {size_in_words(sides)}, {'with' if has_backs else 'no'} backs"
