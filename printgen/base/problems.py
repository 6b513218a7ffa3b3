"""What went wrong in a user's files, and where."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple, Self

from printgen.base.frozen import frozen

_MOST_COMPARED = 400


class Location(NamedTuple):
    """Line 0 is the file as a whole, as for a picture."""

    file: Path
    line: int

    def __str__(self) -> str:
        name = os.path.normpath(self.file)
        return f"{name}:{self.line}" if self.line else name


@frozen
class Problem:
    """`file` is None, and `line` 0, for a problem with the call rather than with a file."""

    severity: Literal["error", "warning"]
    file: Path | None
    line: int
    message: str
    hint: str = ""

    @classmethod
    def error(cls, location: Location | None, message: str, hint: str = "") -> "Problem":
        file, line = location or (None, 0)
        return cls("error", file, line, message, hint)

    @classmethod
    def warning(cls, location: Location | None, message: str, hint: str = "") -> "Problem":
        return replace(cls.error(location, message, hint), severity="warning")

    def __str__(self) -> str:
        place = Location(self.file, self.line) if self.file else "printgen"
        return printable(f"{place}: {self.severity}: {self.message}" + (f"; {self.hint}" if self.hint else ""))


class GameError(Exception):
    """Raised with every problem found, warnings included."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    @classmethod
    def at(cls, location: Location | None, message: str, hint: str = "") -> Self:
        """With that one error."""
        return cls([Problem.error(location, message, hint)])

    @classmethod
    @contextmanager
    def for_faults(cls, location: Location | None, subject: str = "") -> Iterator[None]:
        """Stops at a fault raised inside. It is given that place, unless it has one."""
        try:
            yield
        except Fault as fault:
            raise cls([fault.at(location, subject)]) from None


class CallError(GameError):
    """The options are wrong, not the files."""


class Fault(ValueError):
    """A problem whose place the raiser may not know. The catcher turns it into a Problem."""

    def __init__(self, message: str, hint: str = "", location: Location | None = None) -> None:
        super().__init__(message)
        self.message, self.hint, self.location = message, hint, location

    def placed(self, location: Location | None) -> Self:
        """The same fault, at that place unless it already has one."""
        return type(self)(self.message, self.hint, self.location or location)

    def at(self, location: Location | None, subject: str = "") -> Problem:
        message = f"{subject}: {self.message}" if subject else self.message
        return Problem.error(self.location or location, message, self.hint)


class LimitFault(Fault):
    """Input past a stated limit: stop at once, as going on would repeat the cost."""


@contextmanager
def located(location: Location | None) -> Iterator[None]:
    """Gives that place to any fault raised inside that has none."""
    try:
        yield
    except Fault as fault:
        raise fault.placed(location) from None


@contextmanager
def reporting(problems: list[Problem], location: Location | None, subject: str = "") -> Iterator[None]:
    """Adds to `problems` whatever goes wrong inside, so that the caller can leave that part out and go on."""
    try:
        yield
    except Fault as fault:
        problems.append(fault.at(location, subject))
    except GameError as error:
        problems.extend(error.problems)


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def printable(text: str) -> str:
    """A stranger's file must not reach the terminal with control codes or extra lines."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(value: object) -> str:
    text = str(value)
    return f"'{text if len(text) <= 60 else text[:57] + '...'}'"


def nearest(word: str, choices: Iterable[str]) -> str | None:
    import difflib

    by_case = {choice.casefold(): choice for choice in islice(choices, _MOST_COMPARED)}
    matches = difflib.get_close_matches(word.casefold()[:100], by_case, n=1)
    return by_case[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    names = list(choices)
    if match := nearest(word, names):
        return f"did you mean {quoted(match)}?"
    if not names:
        return "none is defined"
    return f"choose from {', '.join(names[:24])}" + (", ..." if len(names) > 24 else "")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def require_sound(problems: Iterable[Problem], strict: bool = False) -> list[Problem]:
    """The warnings, each once. Raises if there are errors, or with `strict` any problem at all."""
    found = list(dict.fromkeys(problems))
    if has_errors(found) or (strict and found):
        raise GameError(found)
    return found
