"""Which declarations win on each element, as a browser decides it. The converter knows few selectors."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2

from printgen.base import limits
from printgen.base.problems import LimitFault
from printgen.draw.art.steps import Steps
from printgen.draw.art.svg.document import SVG

# What holds for a picture on light paper.
_MEDIA_THAT_HOLD = {"all", "screen", "print", "(color)", "(prefers-color-scheme:light)"}
_MEDIA_THAT_FAIL = {
    "speech",
    "(prefers-color-scheme:dark)",
    "(forced-colors:active)",
    "(prefers-reduced-motion:reduce)",
}
# These change nothing by themselves. Fonts and animation are named where they are used.
_HARMLESS_RULES = ("charset", "font-face", "keyframes", "-webkit-keyframes", "namespace", "page")
_LONGEST_QUOTE = 40


class Declaration(NamedTuple):
    key: str
    value: str
    is_important: bool


class Cascade:
    """Takes the style sheets out of the document. `losses` names the rules that can't be followed."""

    def __init__(self, root: Element, steps: Steps) -> None:
        self._steps = steps
        self.losses: list[str] = []
        self._matched: dict[Element, list[Declaration]] = {}
        sheets = [sheet for sheet in root.iter(f"{SVG}style") if sheet.get("type", "") in ("", "text/css")]
        rules: list[Any] = []
        for sheet in sheets:
            parsed = tinycss2.parse_stylesheet("".join(sheet.itertext()), skip_comments=True, skip_whitespace=True)
            if self._holds(sheet.get("media", "all")):
                rules += self._rules(parsed)
            sheet.clear()
        self.has_sheets = bool(sheets)
        if len(rules) > limits.SVG_STYLE_RULES:
            raise LimitFault(f"its styles are over the limit of {limits.SVG_STYLE_RULES:,} rules")
        if sum(1 + rule.prelude.count(",") for rule in rules) > limits.SVG_SELECTORS:
            raise LimitFault(f"its styles are over the limit of {limits.SVG_SELECTORS:,} selectors")
        if rules:
            self._match(root, rules)

    def declarations(self, element: Element) -> list[Declaration]:
        """From the weakest to the strongest."""
        declarations = [*self._matched.get(element, ()), *_own_declarations(element.get("style", ""))]
        self._steps.spend(len(declarations))
        return sorted(declarations, key=lambda declaration: declaration.is_important)

    def share(self, original: Element, copy: Element) -> None:
        """The copy's elements match the rules that the original's do."""
        for old, new in zip(original.iter(), copy.iter(), strict=True):
            if old in self._matched:
                self._matched[new] = self._matched[old]

    def _rules(self, parsed: list[Any]) -> Iterator[Any]:
        for rule in parsed:
            if rule.type == "qualified-rule":
                yield rule
            if rule.type != "at-rule" or rule.lower_at_keyword in _HARMLESS_RULES:
                continue
            if rule.lower_at_keyword not in ("media", "layer", "supports"):
                self.losses.append(f"a CSS @{rule.lower_at_keyword} rule, which is left out")
            elif rule.content and self._applies(rule.lower_at_keyword, tinycss2.serialize(rule.prelude)):
                yield from self._rules(tinycss2.parse_rule_list(rule.content, skip_comments=True, skip_whitespace=True))

    def _applies(self, keyword: str, condition: str) -> bool:
        if keyword == "media":
            return self._holds(condition)
        return not condition.strip().startswith("not")

    def _holds(self, media: str) -> bool:
        for query in media.lower().split(","):
            tests = {"".join(test.split()) for test in query.strip().removeprefix("only ").split(" and ")}
            if tests <= _MEDIA_THAT_HOLD | {""}:
                return True
            if not tests & _MEDIA_THAT_FAIL:
                self.losses.append(f"styles for @media {query.strip()[:_LONGEST_QUOTE]}, which are left out")
        return False

    def _match(self, root: Element, rules: list[Any]) -> None:
        import cssselect2

        from printgen.draw.art.svg.selectors import Matcher

        matcher = Matcher()
        for rule in rules:
            contents = tinycss2.parse_blocks_contents(rule.content, skip_comments=True, skip_whitespace=True)
            if any(part.type == "qualified-rule" for part in contents):
                self.losses.append("nested CSS rules, which are left out")
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                selector = tinycss2.serialize(rule.prelude).strip()[:_LONGEST_QUOTE]
                self.losses.append(f"the CSS selector {selector}, which is left out")
                continue
            declarations = _declarations_in(contents)
            for compiled in selectors:
                matcher.add_selector(compiled, declarations)
        for element, found in matcher.matches_in(root, self._steps):
            if found:
                self._steps.spend(sum(map(len, found)))
                self._matched[element] = [each for declarations in found for each in declarations]


@lru_cache(maxsize=4096)
def _own_declarations(style: str) -> list[Declaration]:
    return _declarations_in(tinycss2.parse_blocks_contents(style, skip_comments=True, skip_whitespace=True))


def _declarations_in(contents: list[Any]) -> list[Declaration]:
    declarations = []
    for part in contents:
        if part.type == "declaration":
            # Only a variable's name keeps its letter case.
            key = part.name if part.name.startswith("--") else part.lower_name
            declarations.append(Declaration(key, tinycss2.serialize(part.value).strip(), part.important))
    return declarations
