"""Counting the work on one picture, where a short file can ask for a great deal."""

from printgen.base.problems import LimitFault


class Steps:
    def __init__(self, work: str, limit: int, hint: str) -> None:
        """`work` is the subject of the message, such as "working out its styles"."""
        self._fault = LimitFault(f"{work} takes more than the limit of {limit:,} steps", hint)
        self.left = limit

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise self._fault
