"""cssselect2, with a count of its work. One short selector can have it look at every element for each of the others."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2

from printgen.draw.art.steps import Steps

_STEPS_TO_WRAP, _COMPARISONS_PER_STEP = 5, 10


class Matcher(cssselect2.Matcher):  # type: ignore[misc]
    def matches_in(self, root: Element, steps: Steps) -> Iterator[tuple[Element, list[Any]]]:
        """Each element, with the payloads of the selectors that it matches, from the weakest."""
        top = _Wrapper.from_xml_root(root)
        top.steps = steps
        for wrapper in top.iter_subtree():
            yield wrapper.etree_element, [payload for _, _, pseudo, payload in self.match(wrapper) if not pseudo]

    @staticmethod
    def add_relevant_selectors(element: "_Wrapper", selectors: list[Any], relevant_selectors: list[Any]) -> None:
        element.steps.spend(len(selectors))
        cssselect2.Matcher.add_relevant_selectors(element, selectors, relevant_selectors)


class _Wrapper(cssselect2.ElementWrapper):  # type: ignore[misc]
    """Every way from one element to others counts them."""

    @cached_property
    def steps(self) -> Steps:
        steps: Steps = self.parent.steps
        return steps

    @property
    def ancestors(self) -> Iterator["_Wrapper"]:
        return self._along("parent")

    @property
    def previous_siblings(self) -> Iterator["_Wrapper"]:
        return self._along("previous")

    def _along(self, link: str) -> Iterator["_Wrapper"]:
        wrapper = self
        while (wrapper := getattr(wrapper, link)) is not None:
            self.steps.spend(1)
            yield wrapper

    def iter_children(self) -> Iterator["_Wrapper"]:
        for child in super().iter_children():
            self.steps.spend(_STEPS_TO_WRAP)
            yield child

    @cached_property
    def etree_children(self) -> list[Element]:
        return _Siblings(self.etree_element, self.steps)


class _Siblings(list[Element]):
    """Selectors such as :nth-of-type count through a slice of them."""

    def __init__(self, parent: Element, steps: Steps) -> None:
        super().__init__(parent)
        self._steps = steps

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        if isinstance(index, slice):
            self._steps.spend(len(found) // _COMPARISONS_PER_STEP)
        return found
