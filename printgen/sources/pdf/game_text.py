"""The game file for a reading: each piece is a crop of its page."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from printgen.base.geometry import Box, Size
from printgen.sources.conversion import opening_lines, yaml_comment, yaml_size, yaml_text
from printgen.sources.pdf.cuts import BY_EDGES, ONE_DECK, SAME, is_same_size, margin_around
from printgen.sources.pdf.decks import Deck
from printgen.sources.pdf.item_text import Values, by_pages, flow
from printgen.sources.pdf.pairing import Pair, Side
from printgen.sources.pdf.reading import PATH_VIEW, Page, PdfReading

_IMAGE = """\
  NAME:
    - type: image
      src: "{{ SIDE_pdf }}"
      page: "{{ SIDE_page }}"
      crop: "{{ SIDE_crop }}"
      bleed: "{{ SIDE_bleed }}"
      fit: stretch
"""
# What is left of a piece that runs off its page keeps its size and its place. The group is what turns.
_CUT_OFF = """\
  NAME:
    - type: group
      children:
        - type: image
          src: "{{ SIDE_pdf }}"
          page: "{{ SIDE_page }}"
          crop: "{{ SIDE_crop }}"
          bleed: "{{ SIDE_bleed }}"
          fit: stretch
          box: "{{ SIDE_place }}"
"""
_TURNED = """\
      rotate: "{{ SIDE_turn }}"
"""
_SIDEWAYS = """\
      box:
        - "{{ (parent_width - parent_height) / 2 if SIDE_turn % 180 else 0 }}"
        - "{{ (parent_height - parent_width) / 2 if SIDE_turn % 180 else 0 }}"
        - "{{ parent_height if SIDE_turn % 180 else parent_width }}"
        - "{{ parent_width if SIDE_turn % 180 else parent_height }}"
"""
# Centred, and scaled down only if the paper is too small.
_UNCUT = """\
  uncut:
    - type: image
      src: "{{ pdf }}"
      page: "{{ page }}"
      crop: "{{ crop }}"
      rotate: "{{ turn }}"
      box:
        - "{{ (parent_width - min(across, parent_height if turn else parent_width)) / 2 }}"
        - "{{ (parent_height - min(down, parent_width if turn else parent_height)) / 2 }}"
        - "{{ min(across, parent_height if turn else parent_width) }}"
        - "{{ min(down, parent_width if turn else parent_height) }}"
"""
_NAMES = {"card": "cards", "tile": "tiles", "counter": "tokens", "board": "board", "page": "pages"}
# A page that is wider than this, and than it is high, is turned to fit upright paper.
_WIDEST_UPRIGHT = 195.0
# The edge of a back in a picture fades into the paper, which would be mirrored into a pale line along the cut.
_FRINGE = 0.6
_BOARD_BLEED = 3.0
_ALL_OVER = "[0, 0, 100%, 100%]"


def game_text(source: Path, reading: PdfReading, decks: Sequence[Deck], notes: Sequence[str]) -> str:
    """`source` names the game."""
    writer = _Writer(reading, decks)
    for deck in decks:
        writer.add_deck(deck)
    carried = [page for page in reading.pages if page.carried and page.role != "off"]
    for page in carried:
        if not page.may_shrink:
            writer.add_board(page)
    writer.add_pages([page for page in carried if page.may_shrink])
    lines = [*map(yaml_comment, notes), opening_lines(source)]
    lines += ["# To print something over the pieces, add elements after the image.", writer.layouts()]
    lines.append("# A crop is x, y, width and height, in % of the page, with the bleed that the art has there.")
    lines.append("# Delete a line to leave its pieces out.")
    return "\n".join([*lines, "components:", *writer.lines]) + "\n"


class _Writer:
    def __init__(self, reading: PdfReading, decks: Sequence[Deck]) -> None:
        self.lines: list[str] = []
        self._pages = reading.pages
        self._has_several_files = len({page.file for page in reading.pages}) > 1
        self._used: Counter[str] = Counter()
        pairs = [each for deck in decks for each in deck.pairs]
        # By the prefix of a side's values.
        self._turns = {
            "": {each.front.turn for each in pairs},
            "back_": {each.back.turn for each in pairs if each.back},
        }
        self._any_cut_off = {
            "": any(self._is_cut_off(each.front) for each in pairs),
            "back_": any(self._is_cut_off(each.back) for each in pairs if each.back),
        }

    def layouts(self) -> str:
        text = "layouts:\n"
        for name, prefix in (("front", ""), ("back", "back_")):
            turns = self._turns[prefix]
            if name == "front" or turns:
                layout = _CUT_OFF if self._any_cut_off[prefix] else _IMAGE
                layout += _TURNED * any(turns) + _SIDEWAYS * bool(turns & {90, 270})
                text += layout.replace("NAME", name).replace("SIDE_", prefix)
        return text + _UNCUT * bool(self._used["page"])

    def add_deck(self, deck: Deck) -> None:
        keys = {"size": yaml_size(deck.size)}
        if deck.shape == "path":
            keys["shape"] = f"{{path: {yaml_text(deck.path)}, view: [{PATH_VIEW}, {PATH_VIEW}]}}"
        elif deck.shape != "rect":
            keys["shape"] = deck.shape
        elif deck.radius:
            keys["radius"] = f"{deck.radius:g}"
        keys["front"] = "front"
        if deck.pairs[0].back:
            keys["back"] = "back"
        items = [self._piece(each, deck) for each in deck.pairs]
        numbers = [each.front.place[1] + 1 for each in deck.pairs]
        self._add(deck.kind, keys, items, numbers if not self._has_several_files else ())

    def add_board(self, page: Page) -> None:
        assert page.carried
        # The bare paper round it, as a caption near its edge would be mirrored.
        bleed = round(min(_BOARD_BLEED, max(margin_around(page.carried, Box(0, 0, *page.size)), 0)), 2)
        values = {"name": self._name(page), **self._part(page, page.carried.grown(bleed)), "bleed": f"{bleed:g}"}
        if any(self._turns[""]):
            values["turn"] = "0"
        if self._any_cut_off[""]:
            values["place"] = _ALL_OVER
        self._add("board", {"size": yaml_size(page.carried.size), "front": "front"}, [values])

    def add_pages(self, pages: Sequence[Page]) -> None:
        items = []
        for page in pages:
            assert page.carried
            width, height = page.carried.size
            turn = 270 if width > max(height, _WIDEST_UPRIGHT) else 0
            size = {"across": f"{width:.2f}", "down": f"{height:.2f}", "turn": str(turn)}
            items.append({"name": self._name(page), **self._part(page, page.carried), **size})
        if items:
            self._add("page", {"size": "paper", "front": "uncut"}, items)

    def _add(self, kind: str, keys: Values, items: Sequence[Values], numbers: Sequence[int] = ()) -> None:
        """With `numbers`, the pieces' places on their pages, pages that are cut alike may be said once."""
        self._used[kind] += 1
        name = _NAMES[kind] + (f"-{self._used[kind]}" if self._used[kind] > 1 else "")
        # What all the pieces share is said once.
        shared = {key: value for key, value in items[0].items() if all(item[key] == value for item in items)}
        shared = {key: value for key, value in shared.items() if key not in ("name", "page", "crop")}
        keys = {"kind": kind, **keys, "defaults": flow(shared)}
        self.lines += [f"  {name}:", *(f"    {key}: {value}" for key, value in keys.items()), "    items:"]
        own = [{key: value for key, value in item.items() if key not in shared} for item in items]
        lines = (numbers and by_pages(own, numbers, kind)) or [f"- {flow(item)}" for item in own]
        self.lines += [f"      {line}" for line in lines]

    def _name(self, page: Page, piece: str = "") -> str:
        file = Path(page.file).stem if self._has_several_files else ""
        return yaml_text(", ".join(filter(None, [file, f"page {page.number}", piece])))

    def _piece(self, each: Pair, deck: Deck) -> Values:
        index, number = each.front.place
        values = {
            "name": self._name(self._pages[index], f"{deck.kind} {number + 1}"),
            **self._side(each.front, deck, ""),
        }
        if each.back:
            values |= self._side(each.back, deck, "back_")
        return values

    def _side(self, side: Side, deck: Deck, prefix: str) -> Values:
        """At the deck's size. One that falls a little short is stretched, as the paper beside it would show."""
        page = self._pages[side.place[0]]
        size: Size = deck.found_size[::-1] if side.turn % 180 else deck.found_size
        box = side.box
        if is_same_size(box.size, size, 2 * ONE_DECK):
            box = box.centered(size if side.bleed else (min(size[0], box.width), min(size[1], box.height)))
        if prefix and page.found_by == BY_EDGES and not side.bleed:
            box = box.grown(-_FRINGE)
        room = min(box.x, box.y, page.size[0] - box.right, page.size[1] - box.bottom)
        bleed = max(min(side.bleed, room), 0)
        place = _ALL_OVER
        if self._is_cut_off(side) and (shown := box.shared_with(Box(0, 0, *page.size))):
            shares = _as_shares(shown.moved(-box.x, -box.y), box.size)
            place, box = f"[{', '.join(shares)}]", shown
        values = self._part(page, box.grown(bleed))
        values["bleed"] = f"{round(bleed * deck.size[0] / deck.found_size[0], 3):g}"
        if any(self._turns[prefix]):
            values["turn"] = str(side.turn)
        if self._any_cut_off[prefix]:
            values["place"] = place
        return {prefix + key: value for key, value in values.items()}

    def _is_cut_off(self, side: Side) -> bool:
        """One that misses its page by less is only moved onto it."""
        return margin_around(side.box, Box(0, 0, *self._pages[side.place[0]].size)) < -SAME

    def _part(self, page: Page, box: Box) -> Values:
        width, height = page.size
        across, down = min(box.width, width), min(box.height, height)
        left, top = max(min(box.x, width - across), 0), max(min(box.y, height - down), 0)
        crop = " ".join(_as_shares(Box(left, top, across, down), page.size))
        return {"pdf": yaml_text(f"./{page.file}"), "page": str(page.number), "crop": crop}


def _as_shares(part: Box, whole: Size) -> list[str]:
    shares = (part.x / whole[0], part.y / whole[1], part.width / whole[0], part.height / whole[1])
    return [f"{round(100 * share, 4):g}%" for share in shares]
