"""Goes through the fields that the inspector offers for an element, and tells which don't do as they say."""

from printgen.base.problems import Fault
from printgen.web.studio import pixels
from printgen.web.studio.forms import all_forms
from printgen.web.studio.intents.points import PlacePoints
from printgen.web.studio.intents.values import SetValue
from printgen.web.studio.scene import Focus

# These show only in a print, in the studio, on other items, or in words that the samples lack.
UNSEEN = {
    *("low_ink", "preflight", "locked", "same_size", "as", "let", "with", "where", "solid"),
    *("min_size", "hyphenate", "keywords", "continue_on", "wrap"),
}
# As people type them. Any other key takes the one for its control, or each of its other choices.
TYPED = {
    "align_columns": "right, left",
    "bullet": "+",
    "clip": "circle",
    "crop": "10%, 10%, 50 %, 50%",
    "d": "M0 0 L9 1 L3 8",
    "dash": "1,5",
    "fill": "ffeeaa",
    "focus": "0%, 0%",
    "id": "dot",
    "inner": "40",
    "line_break": "o",
    "line_height": "150%",
    "on_icon": "dot",
    "opacity": "50",
    "over": "a, b",
    "points": "[[0, 0], [9, 1], [3, 8]]",
    "rotate": "30 deg",
    "rows": "[[a], [b]]",
    "size": "5,5",
    "style": "plain",
    "view": "5 x 4 cm",
    **dict.fromkeys(("width", "height"), "2,1 cm"),
    **dict.fromkeys(("count", "columns", "sides"), "4"),
    **dict.fromkeys(("item", "grow"), "2"),
    **dict.fromkeys(("cell", "page"), "1"),
}
TYPED_BY_CONTROL = {
    "color": "Dark green",
    "component": "others",
    "font": "display",
    "layout": "other",
    "list": "1,5; 2",
    "number": "1,5 mm",
    "paint": "ff8800",
    "picture": "bar.svg",
    "prose": "Other",
}
BOX = ("0,7 cm", "7,5 mm", '0.9"', "55%")


class Sweep:
    """Nothing is saved, and no promise is checked: it takes the first meaning that can be drawn."""

    def __init__(self, scene, standing):
        self.scene, self.standing, self.at = scene, standing, tuple(standing["address"])
        self.written = scene.draft().mapping(self.at)

    def faults(self, skipping=()):
        for field in all_forms()["element"][self.written["type"]]["fields"]:
            key = field["key"]
            if key in skipping or key in UNSEEN or field["control"] in ("elements", "mapping"):
                continue
            yield from self._in_box() if key == "box" else self._in_field(field)

    def _in_field(self, field):
        key = field["key"]
        shown = self.written.get(key) or self.standing["inEffect"].get(key, field["default"])
        is_offered = key not in self.standing["idle"]
        is_shown_anew = is_offered and shown and key not in self.written
        if is_shown_anew and (outcome := self._outcome(self._setting(shown, key))) != "same":
            yield f"{key}: typing back {shown!r} is {outcome}"
        outcomes = (self._outcome(self._setting(typed, key)) for typed in _others(field, shown, self.written))
        if not is_offered:
            if "changed" in outcomes:
                yield f"{key}: is left out, but has an effect"
        elif "changed" not in outcomes:
            yield f"{key}: is offered, but no value changes it"

    def _in_box(self):
        if self.standing["flows"] or "cells" in self.written:
            return
        for side, (shown, typed) in enumerate(zip(self.standing["box"], BOX, strict=True)):
            for value, expected in ((shown, "same"), (typed, "changed")):
                placing = PlacePoints(op="place-its-points", at=self.at, side=side, value=value)
                intent = placing if self.standing["isByPoints"] else self._setting(value, "box", side)
                if (outcome := self._outcome(intent)) != expected:
                    yield f"box {side}: typing {value!r} is {outcome}"

    def _setting(self, value, *keys):
        return SetValue(op="set", at=(*self.at, *keys), value=value)

    def _outcome(self, intent):
        before = self.scene
        try:
            afters = (before.after(before.proof.changed(way.draft)) for way in intent.ways(before))
            after = next(filter(self._is_sound, afters), None)
        except Fault:
            after = None
        if after is None:
            return "refused"
        old, new = before.drawn.face, after.drawn.face
        with after.proof.reading():
            is_same = old.fingerprint == new.fingerprint or not pixels.differing_pixels(old, new)
        return "same" if is_same else "changed"

    def _is_sound(self, scene):
        is_read = not any(problem.severity == "error" for problem in scene.proof.problems)
        return is_read and not any(spot.placed.fault for spot in scene.in_hand(self.at))


def _others(field, shown, written):
    if field["control"] == "flag":
        return ["false" if shown == "true" else "true"]
    if field["choices"]:
        return [choice for choice in reversed(field["choices"]) if choice != shown]
    if (written["type"], field["key"]) == ("repeat", "rows"):
        return ["3"]
    return [TYPED.get(field["key"]) or TYPED_BY_CONTROL[field["control"]]]


def faults_in(studio, words, skipping=()):
    """Of the element that starts on the line with those words."""
    standing = studio.standing(studio.at(words))
    with studio.session.scene(Focus(**studio.view["focus"])) as scene:
        return list(Sweep(scene, standing).faults(skipping))
