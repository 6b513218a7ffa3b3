"""What the walk does in the studio that is no button or field: pointing, dragging, keys and dropped files."""

from functools import partial

from PIL import Image

from printgen.spec.fonts import BUILT_IN_FONTS
from tests.support import picture_bytes
from tests.web.preview.previewing import save_by_rename
from tests.web.studio.controls import GRID_CLICKS, GRID_KEYS, KEYS
from tests.web.studio.designer import worksheets

TYPED = ["12", "7,5", "0.5", "3", "ff8800", "red", "Spark", "{{ game.title", "{{ nothing }}", "40%", "", "de", "a: [b"]
TABLE = b"Name,Qty\nOak,2\nElm,1\n"
# Its first design looks up a colour for each type and an icon for each name but the first. Yew is an outlier.
_DECK = b"""\
Name,Type,Cost,Power
Ilex,,1,1
Elm,Water,2,2
Ash,Fire,3,3
Yew,Water,4,40
Fir,Fire,5,5
Box,Water,6,6
Bay,Fire,7,7
Fig,Water,8,8
"""
_TABLES = {
    "table": ("new.csv", TABLE),
    "table of other names": ("new.csv", b"Name,Qty\nAsh,2\nYew,1\n"),
    "table of blank pictures": ("new.csv", b"Name,Qty,Own picture\nOak,2,\nElm,1,\n"),
    "table of other pictures": ("new.csv", b"Name,Qty,Own picture\nOak,2,oak.png\nElm,1,oak.png\n"),
    "table of missing pictures": ("new.csv", b"Name,Qty,Own picture\nOak,2,gone.png\nElm,1,gone.png\n"),
    "table like no other": ("words.csv", b"Word\nOak\nElm\n"),
    "deck of other types": ("trees.csv", _DECK.replace(b"Elm,Water", b"Elm,Watr").replace(b"Ash,Fire", b"Ash,Fira")),
    "deck": ("trees.csv", _DECK),
    "deck of fewer columns": ("trees.csv", b"Name,Type,Cost\nElm,Water,2\nAsh,Fire,3\n"),
    "deck of fewer cards": ("trees.csv", _DECK.partition(b"Yew")[0]),
    "deck of one sketch": ("trees.csv", _DECK.replace(b"\n", b",gone.png\n").replace(b"gone.png", b"Notes", 1)),
    "deck of other headings": ("trees.csv", _DECK.replace(b"Power", b"Might")),
    "deck with notes": ("herbs.csv", b"Name,Cost,Designer Notes\nSage,2,Too cheap\nMint,3,Fine\n"),
    "workbook": ("words.xlsx", worksheets(Nouns=[["Word"], ["Oak"]], Verbs=[["Word"], ["Grow"]])),
}
# For that deck.
_PICTURES = {
    "pictures of types": ("fire.png", "water.png"),
    "loosely named pictures": ("elm.png", "ash final.png"),
    "unnamed pictures": ("scan-a.png", "scan-b.png"),
    "the missing picture": ("gone.png",),
}
_DOUBTFUL_PICTURES = ("oak.png", "elm.png", "back.png", "backside.png")
_POKER_PIXELS = (750, 1050)
_COMMENT = "# From another program.\n"
_FONT = BUILT_IN_FONTS["comic"].styles[False, False].path
_ELEMENT = "#stage .node:not(.holder) > polygon"
_TEXT = "#stage .node[aria-label$=', text'] > polygon"
_CELL = "#grid[aria-readonly=false] [role=gridcell]"
_ROW = "#grid[aria-readonly=false] [role=rowheader]"
_PIECE_LAYER = "#layers [data-type=piece] .name"
_OPEN_LAYERS = """() => {
  for (let twist; (twist = document.querySelector("#layers [aria-expanded=false] > .twist")); ) twist.click();
}"""
_SHOWN = """(selectors) => {
  const isShown = (selector) => [...document.querySelectorAll(selector)].some((node) => node.checkVisibility());
  return isShown("dialog[open], .pop:popover-open") ? [] : selectors.filter(isShown);
}"""
_IN_SIGHT = """(selector) => [...document.querySelectorAll(selector)]
  .map((node) => node.getBoundingClientRect())
  .filter(({ x, y, right, bottom }) => right > x && y > 90 && right < innerWidth && bottom < innerHeight - 50)"""


class Gestures:
    def __init__(self, studio, sight, chance):
        self.studio, self.page, self.sight, self.chance = studio, studio.page, sight, chance
        self.page.on("filechooser", self._choose_file)
        # What another program has put at the top of the game file.
        self.comments = b""
        # Each is made on something that the selector finds.
        gestures = {
            "click": (_ELEMENT, self._click),
            "shift-click": (_ELEMENT, lambda on: self._pull(on, (0, 0), "Shift")),
            "double-click": (_ELEMENT, lambda on: self.page.mouse.dblclick(*self._point_in(on))),
            "drag": (_ELEMENT, self._pull),
            "drag with Ctrl": (_ELEMENT, lambda on: self._pull(on, key="Control")),
            "drag with Alt": (_ELEMENT, lambda on: self._pull(on, key="Alt")),
            "drag off the piece": ("#stage polygon.chosen", lambda on: self._pull(on, (520, 0))),
            "drag onto a text": ("#stage polygon.chosen", self._drag_onto_a_text),
            "marquee": (_ELEMENT, self._enclose),
            "resize": ("[data-handle^=size]", self._pull),
            "turn": ("[data-handle=turn]", self._pull),
            "drag a point": ("[data-handle^=point]", self._pull),
            "drag a layer": ("#layers .name", self._drag_layer),
            "drop a picture": ("#stage", lambda on: self._drop(on, "art.png", self._picture())),
            "drop a whole face": ("#stage", lambda on: self._drop(on, "face.png", self._picture(_POKER_PIXELS))),
            "add a deck of doubtful pictures": ("#add-component", self._add_doubtful_pictures),
            "drop a font": ("#stage", lambda on: self._drop(on, "own.ttf", _FONT.read_bytes())),
            "drop on a row": (_CELL, self._drop_on_row),
            "type in a cell": (_CELL, self._type_in_cell),
            "paste": (_CELL, lambda on: self._paste(on, "Oak\t2\nElm\t1\n")),
            "paste other headings": (_CELL, lambda on: self._paste(on, "Title\tFlavor\nAsh\tTall.\n")),
            "cut": (_CELL, lambda on: self._press_on(on, "Control+x")),
            "clear a row": (_ROW, lambda on: self._press_on(on, "Delete")),
            "add a comment in another program": ("#tabs", self._add_a_comment),
            "select the background": ("#layers [data-type=fill] .name", lambda on: self.page.locator(on).first.click()),
            "go to a deck": ("#tabs", lambda _: self._go_to("Design", "#design:not(.one-piece) #strip figure")),
            "go to a table": ("#tabs", lambda _: self._go_to("Data", f"{_CELL}:visible")),
            "go to a pictured piece": ("#tabs", self._go_to_pictured_piece),
            "go to the first component": ("#components button", lambda on: self.page.locator(on).first.click()),
            "go to the last component": ("#components button", lambda on: self.page.locator(on).last.click()),
        }
        for name, file in _TABLES.items():
            gestures[f"drop a {name}"] = "#stage, #data", partial(self._drop_table, *file)
        for name, files in _PICTURES.items():
            gestures[f"drop {name}"] = "#stage", partial(self._drop_pictures, files)
        self._all = {f"Gesture: {name}": gesture for name, gesture in gestures.items()}
        for name, keys in KEYS.items():
            on = "#layers [aria-selected=true]" if name == "H, L" else "#stage polygon.chosen"
            self._all |= {f"Key: {key}": (on, partial(self._press, key)) for key in keys}
        for name, run in GRID_KEYS.items():
            self._all[f"Key in the grid: {name}"] = _CELL, partial(self._press_on, keys=run)
        for name, key in GRID_CLICKS.items():
            self._all[f"Key in the grid: {name}"] = _ROW, partial(self._click_two, key)

    def at_hand(self):
        shown = self.page.evaluate(_SHOWN, list({selector for selector, _ in self._all.values()}))
        return [name for name, (selector, _) in self._all.items() if selector in shown]

    def make(self, name):
        selector, gesture = self._all[name]
        return gesture(selector)

    def _point_in(self, selector):
        boxes = self.page.evaluate(_IN_SIGHT, selector) or [{"x": 500, "y": 300, "width": 0, "height": 0}]
        box = self.chance.choice(boxes)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] * self.chance.uniform(0.2, 0.8)

    def _click(self, selector):
        self.page.mouse.click(*self._point_in(selector))
        self.sight.settle()

    def _pull(self, selector, by=None, key=None):
        x, y = self._point_in(selector)
        across, down = by or (self.chance.randint(-70, 70), self.chance.randint(-70, 70))
        self._drag((x, y), (x + across, y + down), key)
        return across, down

    def _enclose(self, _):
        box = self.page.locator("#stage").bounding_box()
        across, down = box["width"] - 30, box["height"] * self.chance.uniform(0.3, 0.9)
        self._drag((box["x"] + 5, box["y"] + 5), (box["x"] + across, box["y"] + down))

    def _drag_onto_a_text(self, selector):
        self._drag(self._point_in(selector), self._point_in(_TEXT))

    def _drag_layer(self, selector):
        self._drag(self._point_in(selector), self._point_in(selector))

    def _drag(self, start, end, key=None):
        self.page.mouse.move(*start)
        if key:
            self.page.keyboard.down(key)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()
        if key:
            self.page.keyboard.up(key)

    def _press(self, key, selector):
        self.page.locator(selector if "#layers" in selector else "#stage").first.focus()
        self.page.keyboard.press(key)

    def _press_on(self, selector, keys):
        self._click(selector)
        for key in keys.split():
            self.page.keyboard.press(key)

    def _click_two(self, key, selector):
        self._click(selector)
        self._pull(selector, (0, 0), key)

    def _type_in_cell(self, selector):
        self._click(selector)
        self.page.keyboard.type(text := self.chance.choice(TYPED))
        self.page.keyboard.press(self.chance.choice(["Enter", "Tab"]))
        return text

    def _paste(self, selector, text):
        self._click(selector)
        self.studio.paste(text)

    def _add_a_comment(self, _):
        game_file = self.studio.folder / "components.yaml"
        with self.page.expect_response("**/act"):
            save_by_rename(game_file, _COMMENT + game_file.read_bytes().decode())
        self.comments += _COMMENT.encode()

    def _picture(self, size=(700, 700)):
        return picture_bytes(Image.new("RGB", size, tuple(self.chance.choices(range(256), k=3))))

    def _drop(self, selector, name, data):
        self.studio.drop(self.page.locator(selector), {name: data})

    def _drop_pictures(self, names, selector):
        self.studio.drop(self.page.locator(selector), {name: self._picture() for name in names})

    def _add_doubtful_pictures(self, selector):
        self._press_button(self.page.locator(selector))
        self._drop_pictures(_DOUBTFUL_PICTURES, "dialog[open]")

    def _drop_table(self, name, data, _):
        self._drop("#stage:visible, #data:visible", name, data)

    def _drop_on_row(self, selector):
        self._click(selector)
        self._drop("#data", "art.png", self._picture())

    def _choose_file(self, chooser):
        if ".ttf" in chooser.element.get_attribute("accept"):
            name, data = "own.ttf", _FONT.read_bytes()
        else:
            name, data = "chosen.png", picture_bytes(Image.new("RGB", (700, 700), "teal"))
        chooser.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})

    def _go_to_pictured_piece(self, _):
        self.studio.tab("Design")
        self.sight.settle()
        for component in self.page.locator("#components button").all():
            self._press_button(component)
            for side in self.page.locator("#sides button").all():
                self._press_button(side)
                self.page.evaluate(_OPEN_LAYERS)
                if self.page.locator(_PIECE_LAYER).count():
                    return self._press_button(self.page.locator(_PIECE_LAYER).first)
        return None

    def _press_button(self, button):
        button.click()
        self.sight.settle()

    def _go_to(self, tab, selector):
        """To the first component that shows such a thing in that tab, unless the one in hand does."""
        self.studio.tab(tab)
        self.sight.settle()
        search = self.page.locator("main:visible input[type=search]:visible")
        if search.count() and search.input_value():
            search.fill("")
        for _ in self._tour():
            if self.page.locator(selector).count():
                return

    def _tour(self):
        """Stops where it is, and then at each component and each of its tables."""
        yield
        self.sight.settle(with_deck=True)
        yield
        for component in self.page.locator("#components button").all():
            self._press_button(component)
            yield
            tables = self.page.locator("#tables:visible")
            for index in range(tables.locator("option").count()):
                tables.select_option(index=index)
                self.sight.settle()
                yield
