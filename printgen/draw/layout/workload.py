"""How much has been drawn for a file, against the limits that bound a build's time and memory."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from printgen.base import limits
from printgen.base.problems import LimitFault
from printgen.spec.budget import Budget, budgeted

# The first pieces draw what the others share, so a few elements are no guide to the rest.
_ENOUGH_TO_JUDGE = 30_000
_SUBJECT = "drawing all the file's pieces"


class Workload:
    def __init__(self) -> None:
        # That of the component being drawn, which starts where the last one ended.
        self._budget = Budget(_SUBJECT, limits.ELEMENTS_PER_FILE)
        self._nodes = 0
        # Made before the pieces that they are for, so that they say nothing of the pieces to come.
        self._nodes_ahead = 0

    def add_nodes(self, count: int) -> None:
        self._nodes += count
        if self._nodes > limits.UNSHARED_ELEMENTS:
            raise _too_many_nodes()

    @contextmanager
    def component(self) -> Iterator[Callable[[float], None]]:
        """Gives a check to call with the share that is done, so that a refusal comes at once and not after minutes."""
        nodes, ahead = self._nodes, self._nodes_ahead
        with budgeted(_SUBJECT, limits.ELEMENTS_PER_FILE) as budget:
            budget.spent = elements = self._budget.spent
            self._budget = budget

            def check(share: float) -> None:
                if _will_pass(limits.ELEMENTS_PER_FILE, elements, budget.spent - elements, share):
                    raise budget.exceeded()
                early = self._nodes_ahead - ahead
                if _will_pass(limits.UNSHARED_ELEMENTS, nodes + early, self._nodes - nodes - early, share):
                    raise _too_many_nodes()

            yield check

    @contextmanager
    def ahead(self) -> Iterator[None]:
        """For a pass over all of a component's items."""
        nodes = self._nodes
        try:
            with budgeted(_SUBJECT, limits.ELEMENTS_PER_FILE, is_apart=True):
                yield
        finally:
            self._nodes_ahead += self._nodes - nodes


def _will_pass(limit: int, before: int, so_far: int, share: float) -> bool:
    return so_far > _ENOUGH_TO_JUDGE and before + so_far / share > limit


def _too_many_nodes() -> LimitFault:
    message = f"the file is over the limit of {limits.UNSHARED_ELEMENTS:,} elements that differ from piece to piece"
    return LimitFault(message, "draw fewer in each repeat, or fewer pieces")
