"""Somebody who uses whatever the page offers, at random, and goes looking for what they haven't tried yet."""

import json
import re
from collections import Counter
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from playwright.sync_api import Error

from tests.web.studio.controls import STOPS
from tests.web.studio.gestures import TYPED, Gestures

# The start screen and its review have no game to spoil, and the link to the home screen leaves the studio.
_LIST_CONTROLS = """() => {
  const sorts = `button, select, input, textarea, summary, a[href], [role=button], [role=treeitem], #strip figure,
    [aria-expanded] > .twist`;
  const places = `.unsaved, .problems, .lookup, .phrases, .outliers, [popover], dialog, .make-up, #layers, #components,
    #strip, #sides, #translate .segments, #grid, [aria-label=Styles], .contents, #inspector, #bar, #left, main`;
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const front = top.querySelector(".pop:popover-open") ?? top;
  const placeOf = (node) => {
    const place = node.closest(places);
    if (place.matches("dialog:has(form [value=''])") && !place.querySelector("input, select")) return "Question";
    if (place.matches(".unsaved, #strip")) return place.id || "unsaved";
    return place.matches(".problems") ? "Problems" : place.ariaLabel || place.id || place.className;
  };
  const labelOf = (node) => {
    const fixed = { "[role=treeitem]": "layer", ".twist": "twist", "[download]": "download", ".picture": "piece" };
    const sort = Object.keys(fixed).find((selector) => node.matches(selector));
    const own = node.labels?.[0]?.querySelector("span") ?? node.labels?.[0];
    const words = node.matches("[role=menuitem]") ? node.querySelector("span") : (own ?? node);
    return fixed[sort] ?? (node.ariaLabel || words.textContent).trim().replace(/\\s+/g, " ");
  };
  window.walked = [...document.querySelectorAll(sorts)].filter((node) => !node.closest("#start, #review, #home"));
  return JSON.stringify(window.walked.map((node) => {
    const row = node.closest(".row")?.className.match(/\\S+-row/)[0].concat(" ") ?? "";
    const isShown = (node.closest("#layers li") ?? node).checkVisibility() && front.contains(node);
    const isAtHand = isShown && !node.disabled && !node.readOnly;
    return [`${placeOf(node)}: ${node.closest("[popover]") ? "" : row}${labelOf(node)}`, node.type ?? "", isAtHand];
  }));
}"""
# Drawing the whole deck after every step would double the cost, so all but the first wait until they are wanted.
_FOLLOW_REQUESTS = """{
  const fetchNow = fetch;
  Object.assign(window, { asking: 0, heldBack: [], decks: 0 });
  window.fetch = async (address, options) => {
    if (address === "state?view=pieces" && window.decks++) await new Promise((go) => window.heldBack.push(go));
    const step = Number(!address.startsWith("changed"));
    window.asking += step;
    return fetchNow(address, options).finally(() => setTimeout(() => (window.asking -= step), 20));
  };
}"""
_IS_QUIET = """() => {
  const isDragging = document.querySelector(".dragging") && !document.querySelector("dialog[open]");
  return !window.asking && document.body.ariaBusy !== "true" && !isDragging;
}"""
_LEADS_AWAY = re.compile(
    r".*[: ](Cancel|Close|Save|Select nothing|Delete.*|Add|Make|Rename|Remove.*|Plain|Kind|Game|Across|Up|What to \w+)"
)
_PATIENCE = 5_000
_ATTEMPTS = 3


class Control(NamedTuple):
    name: str
    type: str
    # Its place among those of the page, or None for a gesture or a key.
    index: int | None


@cache
def entry_of(name):
    """The pattern that stands for that control, or None if it is unknown."""
    fitting = [each for stop in STOPS for each in stop.controls if re.fullmatch(each, name, re.DOTALL)]
    return min(fitting, key=lambda each: each.endswith((": .*", "-row .*")), default=None)


class Walker:
    def __init__(self, studio, chance, check):
        """`check` is called after each step, and says whether the game has errors."""
        self.page, self.chance, self._check = studio.page, chance, check
        self._gestures = Gestures(studio, chance)
        self.tried, self.unknown = Counter(), set()
        self._wanted = set()
        # Those at hand, until the next step.
        self._controls = None
        self._has_errors = False
        self.page.add_init_script(_FOLLOW_REQUESTS)

    def use_all(self, stops):
        """Gives the controls of those stops that it couldn't get to."""
        self._wanted = {each for stop in stops for each in stop.controls} - set(map(entry_of, self.tried))
        for stop in stops:
            self._undo_errors()
            self._use_up(stop)
            failures = 0
            while (left := self._wanted & set(stop.controls)) and failures < _ATTEMPTS:
                if failures:
                    self.undo_all()
                self._follow(stop)
                self._use_up(stop, is_expected=not self._wanted.isdisjoint(stop.controls))
                failures = failures + 1 if left <= self._wanted else 0
        return sorted(self._wanted)

    def _use_up(self, stop, is_expected=False):
        def is_wanted(name):
            return entry_of(name) in self._wanted and entry_of(name) in stop.controls

        controls = self._at_hand(is_wanted, is_expected)
        for _ in range(2 * len(stop.controls)):
            if not controls:
                return
            self._use(self._pick([each for each in controls if not _LEADS_AWAY.fullmatch(each.name)] or controls))
            controls = self._at_hand(is_wanted)

    def wander(self, steps):
        """Anywhere, but mostly to what it has tried least."""
        costly = {each for stop in STOPS if stop.is_costly for each in stop.controls}
        for _ in range(steps):
            controls = self._at_hand(lambda name: entry_of(name) not in costly)
            if controls and self.chance.random() < 0.9:
                self._use(self._pick(controls))
            else:
                self._follow(self.chance.choice([stop for stop in STOPS if not (stop.is_costly or stop.is_odd)]))

    def undo_all(self):
        self._clear_the_way()
        for _ in range(self.tried.total()):
            if not (undo := self._at_hand("bar: Undo".__eq__)):
                return
            # Pressed in a burst, so that the deck isn't drawn again after each.
            self._node(undo[0]).evaluate("(button) => [1, 2, 3, 4, 5, 6].forEach(() => button.click())")
            self._settle()

    def _undo_errors(self):
        """A game that has errors can't show whether the next change adds one."""
        if self._has_errors:
            self._clear_the_way()
        while self._has_errors and (undo := self._at_hand("bar: Undo".__eq__)):
            self._use(undo[0])

    def _follow(self, stop):
        self._clear_the_way()
        self._undo_errors()
        for step in [("bar: Game", 0), *stop.route]:
            pattern, value = (step, None) if isinstance(step, str) else step
            controls = self._at_hand(re.compile(pattern).fullmatch, is_expected=pattern.startswith("bar: .*error"))
            if controls and not self._is_done(controls[0], value):
                self._use(self._pick(controls), value)

    def _is_done(self, control, value):
        """Whether using it on the way would do nothing, or shut what should be open."""
        is_done = """(node, value) => node.checked || node.matches("[open] > summary") || node.value === value
            || node.selectedIndex === value"""
        return control.index is not None and control.type != "checkbox" and self._node(control).evaluate(is_done, value)

    def _clear_the_way(self):
        covers = self.page.locator("dialog[open], .pop:popover-open")
        for _ in range(2 * covers.count()):
            if covers.count():
                self.page.keyboard.press("Escape")
                self._settle()
        assert not covers.count(), "Escape doesn't close it"
        for _ in range(len(self._at_hand("unsaved: Discard".__eq__))):
            self._use(self._at_hand("unsaved: Discard".__eq__)[0])

    def _at_hand(self, is_wanted, is_expected=False):
        """Those that could be used now. What `is_expected` may come only when the whole deck has been drawn."""
        if self._controls is None:
            listed = json.loads(self.page.evaluate(_LIST_CONTROLS))
            self.unknown |= {name for name, *_ in listed if entry_of(name) is None}
            self._controls = [Control(name, kind, index) for index, (name, kind, is_on) in enumerate(listed) if is_on]
            self._controls += (Control(name, "", None) for name in self._gestures.at_hand())
        found = [control for control in self._controls if is_wanted(control.name)]
        if found or not is_expected:
            return found
        self.page.wait_for_timeout(300)
        self.page.evaluate("() => window.heldBack.splice(0).forEach((go) => go())")
        self._settle()
        return self._at_hand(is_wanted)

    def _pick(self, controls):
        entries = Counter(entry_of(control.name) for control in controls)
        weights = [1 / entries[entry_of(each.name)] / (1 + self.tried[each.name]) ** 2 for each in controls]
        return self.chance.choices(controls, weights)[0]

    def _node(self, control):
        return self.page.evaluate_handle("(index) => window.walked[index]", control.index).as_element()

    def _use(self, control, value=None):
        # The page may have replaced it meanwhile.
        with suppress(Error):
            done = self._gestures.make(control.name) if control.index is None else self._operate(control, value)
            print(control.name, "" if done is None else repr(done))
            self.tried[control.name] += 1
            self._wanted.discard(entry_of(control.name))
        self._settle()
        if answers := self._at_hand(lambda name: name.startswith("Question: ")):
            wanted = [each for each in answers if entry_of(each.name) in self._wanted]
            self._use(self._pick(wanted or answers))

    def _settle(self):
        self.page.wait_for_function(_IS_QUIET, timeout=300_000)
        self._controls = None
        self._has_errors = self._check()

    def _operate(self, control, value):
        node = self._node(control)
        if control.type == "select-one":
            values = node.evaluate("(select) => [...select.options].map((option) => option.value)")
            others = [each for each in values if each != node.input_value()] or values
            value = values[value] if isinstance(value, int) else value or self.chance.choice(others or [None])
            return node.select_option(value, timeout=_PATIENCE)
        if control.type in ("color", "range", "number"):
            return node.fill({"color": "#3366aa", "range": "100", "number": "3"}[control.type], timeout=_PATIENCE)
        if control.type in ("text", "search", "textarea"):
            text = value or self.chance.choice(TYPED)
            node.fill(text, timeout=_PATIENCE)
            if not node.evaluate("(field) => Boolean(field.form)"):
                node.press("Enter" if value else self.chance.choice(["Enter", "Tab"]))
            node.evaluate("(field) => field.blur()")
            return text
        if control.name.startswith("Layers: "):
            node.evaluate_handle("(node) => node.closest('li')").as_element().hover(timeout=_PATIENCE)
        return node.click(timeout=_PATIENCE)
