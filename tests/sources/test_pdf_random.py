"""Sheets with random sizes, grids, marks, shifts and backs. Each is read rightly or stops, and is never wrong."""

import os
import random
import re
import shlex

import pytest

from printgen.base.geometry import Box
from printgen.base.paths import hex_points
from tests.sources.pdf_files import LETTER, Maker, color_of, in_this_process, read, sides, survey_of  # noqa: F401
from tests.support import POINTS

SEEDS = int(os.environ.get("PRINTGEN_SHEET_SEEDS", "60"))
# Frameless fronts with backs that turn top to bottom, a last page with one token, and small backs that look unalike.
# Frameless cards off centre, two cards that are not one card's sides, and three pages of backs taken in reverse.
# Frameless cards that two sets of cuts fit, a hair apart.
# Backs after the fronts that share only their numbers, tiny backs of one design, and a lone hexagon.
ONCE_WRONG = [437, 904, 933, 63, 125, 302, 2786, 3060, 3127, 3191]
PAPERS = [LETTER, (210, 297), (297, 210)]


class RandomGame:
    """`truth` holds each piece as `sides` gives it."""

    def __init__(self, seed):
        self.dice = dice = random.Random(seed)
        self.paper = dice.choice(PAPERS)
        self.shape = dice.choice(["rect"] * 4 + ["circle", "hex"])
        side = dice.uniform(16, 50)
        cards = [(63, 88), (63.5, 88.9), (88, 63), (44, 67), (dice.uniform(30, 80), dice.uniform(30, 90)), (side, side)]
        self.size = {"rect": dice.choice(cards), "circle": (side, side), "hex": (side, side * 2 / 3**0.5)}[self.shape]
        self.style = dice.choice(["fill", "frame", "picture", "bare"] if self.shape == "rect" else ["fill", "frame"])
        marks = ["margin", "crosses", "through", "table"] if self.shape == "rect" else []
        self.marks = dice.choice([*marks, None, None])
        self.gap = dice.choice([0, 0, 2, 4, 6])
        has_bleed = self.marks not in (None, "table") and self.style in ("fill", "picture")
        self.bleed = dice.choice([0, self.gap / 2]) if has_bleed else 0
        self.backs = dice.choice(["none", "none", "shared", "even", "even", "last", "after", "fold"])
        self.flip = dice.choice(["across", "across", "down"])
        self.maker, self.page, self.truth = Maker(self.paper), 0, []
        self.slots = self._slots()
        self._draw()

    def _slots(self):
        pitch = [side + self.gap for side in self.size]
        room = [self.paper[0] / 2 - 8 if self.backs == "fold" else self.paper[0] - 16, self.paper[1] - 26]
        most = [int((length + self.gap) // step) for length, step in zip(room, pitch, strict=True)]
        columns, rows = (max(min(count, 5) - self.dice.choice([0, 0, 1]), 1) for count in most)
        spare = [
            length - count * step + self.gap for length, count, step in zip(room, (columns, rows), pitch, strict=True)
        ]
        left, top = (each / 2 + self.dice.uniform(-1, 1) * min(each / 2, 4) for each in spare)
        if self.backs == "fold":
            left = spare[0] - self.dice.choice([0, 4]) * (spare[0] > 4)
        return [
            (8 + left + x * pitch[0], 15 + top + y * pitch[1], *self.size) for y in range(rows) for x in range(columns)
        ]

    def _draw(self):
        count = len(self.slots) * self.dice.randint(1, 3) - self.dice.choice([0, self.dice.randrange(len(self.slots))])
        numbers = list(range(1, max(count, 2) + 1))
        sheets = [numbers[start : start + len(self.slots)] for start in range(0, len(numbers), len(self.slots))]
        if self.dice.random() < 0.2:
            self.maker.rules()
            self._end_page()
        fronts, backs = [], []
        for sheet in sheets:
            fronts += self._side(self.slots, sheet, "Card")
            if self.backs == "fold":
                behind = self._mirrored("across")
                backs += self._side(behind, sheet, "Answer")
                self.maker.canvas.setDash(3, 3)
                self.maker.line(self.paper[0] / 2, 0, 0, self.paper[1])
                self.maker.canvas.setDash()
                self.maker.text(self.paper[0] / 2 + 1, 6, "Fold here")
            if self.marks:
                all_slots = self.slots + (behind if self.backs == "fold" else [])
                self.maker.marks(all_slots, self.marks, away=self.bleed + 1)
            self._end_page()
            if self.backs in ("even", "shared"):
                backs += self._page_of_backs(sheet)
        for sheet in sheets if self.backs == "after" else ():
            backs += self._page_of_backs(sheet)
        if self.backs == "last":
            self._page_of_backs(range(len(self.slots)))
            backs = [(self.page, None)] * len(fronts)
        self.truth = list(zip(fronts, backs or [None] * len(fronts), strict=True))

    def _mirrored(self, flip):
        width, height = self.paper
        if flip == "across":
            return [(width - x - across, y, across, down) for x, y, across, down in self.slots]
        return [(x, height - y - down, across, down) for x, y, across, down in self.slots]

    def _page_of_backs(self, sheet):
        is_shared = self.backs in ("shared", "last")
        backs = self._side(self._mirrored(self.flip), sheet, None if is_shared else "Answer")
        self._end_page()
        return [(page, None) for page, _ in backs] if is_shared else backs

    def _end_page(self):
        self.maker.page()
        self.page += 1

    def _side(self, slots, numbers, word):
        maker, canvas = self.maker, self.maker.canvas
        for box, number in zip(slots, numbers, strict=False):
            color = {"Card": color_of(number), "Answer": (255, 235, 190), None: (20, 20, 20)}[word]
            middle = Box(*box).center
            if self.style == "picture":
                maker.picture(box, color, self.bleed)
            elif self.style == "fill" or not word:
                canvas.setFillColorRGB(*(part / 255 for part in color))
                self._outline(Box(*box).grown(self.bleed), fill=1, stroke=0)
            elif self.style == "frame":
                self._outline(Box(*box), fill=0, stroke=1)
            if word:
                canvas.setFillGray(0)
                canvas.setFont("Helvetica", min(self.size) / 4)
                canvas.drawCentredString(*maker.place((*middle, 0, 0))[:2], f"{word} {number}")
            else:
                maker.fill((middle[0] - 2, middle[1] - 2, 4, 4), (250, 200, 0))
        return [(self.page + 1, box) for box, _ in zip(slots, numbers, strict=False)]

    def _outline(self, box, **paint):
        canvas = self.maker.canvas
        x, y, width, height = self.maker.place(box)
        if self.shape == "circle":
            canvas.circle(x + width / 2, y + height / 2, width / 2, **paint)
        elif self.shape == "rect":
            canvas.rect(x, y, width, height, **paint)
        else:
            path = canvas.beginPath()
            for index, (x, y) in enumerate(hex_points(box)):
                (path.lineTo if index else path.moveTo)(x * POINTS, (self.paper[1] - y) * POINTS)
            path.close()
            canvas.drawPath(path, **paint)

    def is_read_rightly(self, reading):
        def is_at(side, wanted):
            if not side or not wanted:
                return side is wanted
            return side[0] == wanted[0] and (not wanted[1] or side[1] == pytest.approx(wanted[1], abs=0.35))

        found = sides(reading)
        shapes = {cut.shape for page in reading.pages if page.has_fronts for cut in page.pieces}
        is_each_there = all(any(is_at(a, front) and is_at(b, back) for a, b in found) for front, back in self.truth)
        return len(found) == len(self.truth) and is_each_there and shapes == {self.shape}


def advised(question):
    """The first options that its advice names."""
    words = re.search(r"--\S+ [\w.,]+", question.advice)
    flag, value = shlex.split(words[0]) if words else ("", "")
    return {flag[2:].replace("-", "_"): value.rstrip(",")} if value[:1].islower() or value[:1].isdigit() else {}


def test_a_random_game_is_read_rightly_or_stops_with_advice_that_works(tmp_path):
    wrong, unanswered, right = [], [], 0
    for seed in [*range(SEEDS), *ONCE_WRONG]:
        game = RandomGame(seed)
        surveys = survey_of(tmp_path, game.maker.data())
        reading = read(surveys)
        if not reading.questions:
            right += 1
            wrong += [] if game.is_read_rightly(reading) else [seed]
        elif (options := advised(reading.questions[0])) and "check" not in reading.questions[0].advice:
            again = read(surveys, **options).questions
            unanswered += [seed] if reading.questions[0] in again else []
    assert (wrong, unanswered) == ([], [])
    assert right >= 0.75 * SEEDS
