"""What every intent is made of."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue

from printgen.base.problems import Fault
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.seen import Seen
from printgen.web.studio.lengths import written
from printgen.web.studio.promises import Promise
from printgen.web.studio.scene import Scene


def as_written(value: Any) -> Any:
    """In a game file, every value is text until a key reads it."""
    if isinstance(value, Mapping):
        return {key: as_written(each) for key, each in value.items() if each is not None}
    if isinstance(value, list | tuple):
        return [as_written(each) for each in value]
    if isinstance(value, bool):
        return str(value).lower()
    return written(value) if isinstance(value, int | float) else value


Value = Annotated[JsonValue, AfterValidator(as_written)]
Place = Annotated[Address, Field(min_length=3)]
Name = Annotated[str, Field(pattern=r"^\w[\w-]*$")]


@dataclass
class Way:
    """One way of doing what was meant. Every way also promises that it adds no error, and drowns no text."""

    draft: Draft
    promises: Sequence[Promise] = ()
    # The selection afterwards. Only a way that moves no element to another address may leave it None.
    select: Sequence[Address] | None = None
    focus: Mapping[str, Any] = field(default_factory=dict)
    # What the user should know about how it was done.
    note: str = ""
    # As an intent's, for this way alone.
    may_be_unreadable: bool = False
    # Promises that no other way would keep better. If this one is taken and breaks one, the user is asked.
    cautions: Sequence[Promise] = ()


class Question(Fault):
    """The user must choose. Each choice has a label, and the fields that it adds to the intent."""

    status = HTTPStatus.MULTIPLE_CHOICES

    def offering(self, choices: Mapping[str, Mapping[str, Any]]) -> Self:
        self.details = {"choices": [{"label": label, "adds": adds} for label, adds in choices.items()]}
        return self


class Intent(BaseModel):
    """What the user meant, such as "group these". The page says no more than that."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    # Whether the user may insist on it when it breaks a promise, and when it leaves something that can't be read.
    may_be_forced: ClassVar[bool] = True
    may_be_unreadable: ClassVar[bool] = False
    # Of ways that are equally bad, the one whose fault explains a refusal.
    telling_way: ClassVar[int] = 0
    # Whether a way that would drown a text is asked about at once, as the next would be less what was meant.
    asks_at_once: ClassVar[bool] = False

    # The user has been told what it does, and insists.
    despite: bool = False
    # The texts and icons that it would drown are turned light or dark.
    turns_inks: bool = False

    @property
    def label(self) -> str:
        """What Undo calls it."""
        return str(getattr(self, "op")).replace("-", " ")  # noqa: B009

    def ways(self, scene: Scene) -> Iterator[Way]:
        """The best first. The next is asked for only if that breaks a promise."""
        raise NotImplementedError

    def remedies(self, scene: Scene, fault: Fault) -> Mapping[str, Mapping[str, Any]]:
        """Choices that would avoid that fault, to be offered beside doing it anyway."""
        return {}

    def followed(self, seen: Seen) -> Self:
        """The page names places in the files as it last saw them. This names the same ones in the files as they are."""
        update: dict[str, Any] = {}
        if at := getattr(self, "at", None):
            update["at"] = seen.require(at)
        if elements := getattr(self, "elements", None):
            update["elements"] = [seen.require(address) for address in elements]
        return self.model_copy(update=update)


class OnElements(Intent):
    elements: Annotated[list[Place], Field(min_length=1)]

    def outermost(self) -> list[Address]:
        """Without any that is written inside another, and from the last in the file to the first."""
        addresses = set(self.elements)
        outer = [each for each in addresses if not any(each[:depth] in addresses for depth in range(len(each)))]
        return sorted(outer, key=in_file_order, reverse=True)


def in_file_order(address: Address) -> list[tuple[bool, Any]]:
    return [(isinstance(step, str), step) for step in address]
