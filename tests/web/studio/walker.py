"""Somebody who uses whatever the page offers, at random, and goes looking for what they haven't tried yet."""

import re
from collections import Counter
from functools import cache
from itertools import takewhile

from tests.web.studio.controls import STOPS
from tests.web.studio.gestures import TYPED, Gestures
from tests.web.studio.routes import DESIGN, NEW_DECK, Detour
from tests.web.studio.sight import Control, Sight

# These take other controls out of sight, so they are used after them.
_LEADS_AWAY = re.compile(
    r".*[: ](Cancel|Close|Save|Select nothing|Delete.*|Add|Make|Rename|Remove.*|Plain|Kind|Game|Across|Up|What to \w+"
    r"|Search .*|Ungroup|Give it to|Forget it|piece|Control\+p|Escape|Backspace|Control\+(Shift\+)?z|h|l)"
)
_FIXED_VALUES = {"color": "#3366aa", "range": "100", "number": "3"}
_NEEDLESS = """(node, value) => {
  if (!node.options) return node.checked || node.matches("[open] > summary") || node.value === value;
  const option = typeof value === "number" ? node.options[value] : [...node].find((each) => each.value === value);
  return value !== null && (!option || option.selected);
}"""
_UNDOS_IN_A_BURST = 10
# Its chance of going to some other component before it sets out for a stop.
_STRAYING = 0.25


@cache
def entry_of(name):
    """The pattern that stands for that control, or None if it is unknown."""
    fitting = [each for stop in STOPS for each in stop.controls if re.fullmatch(each, name, re.DOTALL)]
    return min(fitting, key=lambda each: each.endswith((": .*", "-row .*")), default=None)


def _is_an_answer(name):
    return isinstance(name, str) and name.startswith(("Question: ", "review: "))


def _parts_of(step):
    """The pattern of a route's step, and what to type or choose."""
    return (step, None) if isinstance(step, str) else step


class Walker:
    def __init__(self, studio, chance, judge):
        """The judge checks each step, and the files whenever everything has been undone."""
        self.page, self.chance, self._judge = studio.page, chance, judge
        self._sight = Sight(self.page)
        self._gestures = Gestures(studio, self._sight, chance)
        self.tried, self.unknown = Counter(), set()
        # The entries of all the controls that have been at hand.
        self.offered = set()
        # For the message of a failure.
        self.last_step = "before the first step"
        self._wanted = set()
        # Those at hand, until the next step.
        self._controls = None

    def open(self, address):
        self.page.goto(address)
        self.page.locator("#stage .node, #emptiness button").first.wait_for(state="attached")
        self._settle(with_deck=True)

    def use_all(self, stops, excused, is_thorough):
        """Gives the controls of those stops that it couldn't get to.

        If it `is_thorough`, it spreads its steps over all the game's own components.
        """
        self._wanted = {each for stop in stops for each in stop.controls} - excused
        for stop in stops:
            self._use_up(stop)
            if is_thorough and self._left_at(stop) and self.chance.random() < _STRAYING:
                self._follow([*DESIGN, "Components: .*"])
            for fall_back in (None, self._go_to_the_top, self._start_afresh, self._start_on_a_new_deck):
                if fall_back and self._left_at(stop):
                    print(f"    {fall_back.__name__}, for {sorted(self._left_at(stop))}", *self._sight.complaints())
                    fall_back()
                self._visit(stop)
            self._undo_while(lambda: self._judge.has_errors)
            # Or it would stay among what it has added, and each build would take longer than the last.
            self._undo_while(lambda: is_thorough and self._judge.has_other_components)
        return sorted(self._wanted)

    def wander(self, steps):
        """Anywhere, but mostly to what it has tried least."""
        costly = {each for stop in STOPS if stop.is_costly for each in stop.controls}
        usual_stops = [stop for stop in STOPS if not (stop.is_costly or stop.is_odd)]
        for _ in range(steps):
            controls = self._at_hand(lambda name: entry_of(name) not in costly)
            if controls and self.chance.random() < 0.9:
                self._use(self._pick(controls))
            else:
                self._follow(self.chance.choice(usual_stops).route)

    def undo_all(self):
        self._clear_the_way()
        for _ in range(self.tried.total()):
            if not (undo := self._at_hand("bar: Undo".__eq__)):
                break
            self.last_step = f"undoing everything after step {self.tried.total()}"
            burst = "(button, times) => { while (times--) button.click(); }"
            self._sight.node(undo[0]).evaluate(burst, _UNDOS_IN_A_BURST)
            self._settle()
        self._judge.check_restored(self._gestures.comments)

    def _left_at(self, stop):
        return self._wanted & set(stop.controls)

    def _visit(self, stop):
        """Again and again, for as long as that gets it to something new."""
        while left := self._left_at(stop):
            self._follow(stop.route)
            self._use_up(stop, is_expected=bool(self._left_at(stop)))
            if left == self._left_at(stop):
                return

    def _go_to_the_top(self):
        self._follow([*DESIGN, "Gesture: go to the first component"])

    def _start_afresh(self):
        """With the files as they were, and a page that has no search, filter or zoom left in it."""
        self.undo_all()
        self.page.evaluate("() => sessionStorage.clear()")
        self.open(self.page.url.partition("#")[0])

    def _start_on_a_new_deck(self):
        """For what none of the game's own components can show."""
        self._follow(NEW_DECK)

    def _use_up(self, stop, is_expected=False):
        def is_wanted(name):
            return entry_of(name) in self._left_at(stop)

        controls = self._at_hand(is_wanted, is_expected)
        while controls:
            self._use(self._pick([each for each in controls if not _LEADS_AWAY.fullmatch(each.name)] or controls))
            controls = self._at_hand(is_wanted)

    def _follow(self, route):
        self._clear_the_way()
        # A game that has errors can't show whether the next change adds one.
        self._undo_while(lambda: self._judge.has_errors)
        self._take([("bar: Game", 0), *route])

    def _take(self, steps):
        for place, step in enumerate(steps, 1):
            if isinstance(step, Detour):
                self._make_detour(step)
                continue
            pattern, value = _parts_of(step)
            controls = self._at_hand(re.compile(pattern).fullmatch, is_expected=pattern.startswith("bar: .*error"))
            if controls and not self._is_needless(controls[0], value):
                self._use(self._pick(controls), value, list(takewhile(_is_an_answer, steps[place:])))

    def _make_detour(self, detour):
        for _ in range(detour.rounds):
            if self._at_hand(re.compile(detour.goal).fullmatch):
                return
            self._take(detour.route)

    def _is_needless(self, control, value):
        """Whether using it on the way would do nothing, or shut what should be open."""
        if control.index is None or control.type == "checkbox":
            return False
        return self._sight.node(control).evaluate(_NEEDLESS, value)

    def _undo_while(self, is_amiss):
        if is_amiss():
            self._clear_the_way()
        while is_amiss() and (undo := self._at_hand("bar: Undo".__eq__)):
            self._use(undo[0])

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
            listed = self._sight.controls()
            self.unknown |= {control.name for control in listed if entry_of(control.name) is None}
            self._controls = [control for control in listed if control.is_at_hand]
            self._controls += map(Control, self._gestures.at_hand())
            self.offered |= {entry_of(control.name) for control in self._controls}
        found = [control for control in self._controls if is_wanted(control.name)]
        if found or not is_expected:
            return found
        self._settle(with_deck=True)
        return self._at_hand(is_wanted)

    def _pick(self, controls):
        entries = Counter(entry_of(control.name) for control in controls)
        weights = [1 / entries[entry_of(each.name)] / (1 + self.tried[each.name]) ** 2 for each in controls]
        return self.chance.choices(controls, weights)[0]

    def _use(self, control, value=None, answers=()):
        """Any question that follows is answered at once: by one of `answers`, or else in a way that it hasn't tried."""
        self.tried[control.name] += 1
        self._wanted.discard(entry_of(control.name))
        self.last_step = f"step {self.tried.total()}, {control.name!r}"
        done = self._gestures.make(control.name) if control.index is None else self._operate(control, value)
        self.last_step += "" if done is None else f" with {done!r}"
        print(self.last_step)
        self._settle()
        if choices := self._at_hand(_is_an_answer):
            given = [each for each in choices if any(re.fullmatch(answer, each.name) for answer in answers)]
            wanted = [each for each in choices if entry_of(each.name) in self._wanted]
            self._use(self._pick(given or wanted or choices), answers=answers)

    def _settle(self, with_deck=False):
        self._sight.settle(with_deck)
        self._controls = None
        self._judge.check()

    def _operate(self, control, value):
        node = self._sight.node(control)
        if control.type == "select-one":
            values, current = node.evaluate("(select) => [[...select].map((option) => option.value), select.value]")
            if value is None:
                value = self.chance.choice([each for each in values if each != current] or [current])
            return node.select_option(values[value] if isinstance(value, int) else value)
        if control.type in _FIXED_VALUES:
            return node.fill(_FIXED_VALUES[control.type])
        if control.type in ("text", "search", "textarea"):
            text = self.chance.choice(TYPED) if value is None else value
            node.fill(text)
            if control.type == "search":
                # Enter goes to the first of what is found.
                self._sight.settle()
            if not node.evaluate("(field) => Boolean(field.form)"):
                node.press(self.chance.choice(["Enter", "Tab"]) if value is None else "Enter")
            node.evaluate("(field) => field.blur()")
            return text
        if control.name.startswith("Layers: "):
            node.evaluate_handle("(node) => node.closest('li')").as_element().hover()
        return node.click()
