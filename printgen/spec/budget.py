"""A budget for drawing, counted in elements. Long texts, paths and computations count as several."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from printgen.base.problems import LimitFault

CHARACTERS_PER_ELEMENT, STEPS_PER_ELEMENT = 20, 10


@dataclass(eq=False, repr=False)
class Budget:
    subject: str
    limit: int
    spent: int = 0

    def exceeded(self) -> LimitFault:
        hint = "a long text, path or computation counts as several"
        return LimitFault(f"{self.subject} is over the limit of {self.limit:,} elements", hint)


_current: ContextVar[Budget | None] = ContextVar("budget", default=None)


def spend(elements: int) -> None:
    if budget := _current.get():
        budget.spent += elements
        if budget.spent > budget.limit:
            raise budget.exceeded()


@contextmanager
def budgeted(subject: str, limit: int, is_apart: bool = False) -> Iterator[Budget]:
    """What is spent inside also comes out of any budget around it, unless it `is_apart`."""
    token = _current.set(budget := Budget(subject, limit))
    try:
        yield budget
    finally:
        _current.reset(token)
    if not is_apart:
        spend(budget.spent)
