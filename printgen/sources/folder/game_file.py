"""The game file for a folder's decks."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from printgen.sources.conversion import opening_lines, yaml_size, yaml_text
from printgen.sources.folder.decks import Card, Deck
from printgen.sources.folder.sides import Side, SideWriter, percentages, unused

_HEADING = """\
# Each picture is a card. In a folder, back.png is the back of them all, NAME-back.png is the back of one,
# and "NAME x3.png" prints three times.
"""
_LAYOUTS = """
# What is drawn on each side. Add text or anything else below the picture, and it prints on top.
# `bleed` is how much a picture already has. `solid` fills in rounded corners.
layouts:
"""


def write_game_file(path: Path, decks: Sequence[Deck]) -> str:
    writer = _Writer()
    components = "".join(f"{line}\n" for deck in decks for line in writer.component(deck))
    text = f"{_HEADING}{opening_lines(path)}\ncomponents:\n{components}{_LAYOUTS}"
    for elements, name in writer.layouts.items():
        text += f"  {name}:\n{elements}"
    if writer.sides.lists or writer.sides.borders:
        text += "\n# Which pictures lie in which way.\ndata:\n"
    return text + "".join(f"  {line}\n" for line in writer.sides.data())


class _Writer:
    def __init__(self) -> None:
        # Each layout's name, by its text: decks that are alike share one.
        self.layouts: dict[str, str] = {}
        self.sides = SideWriter()

    def component(self, deck: Deck) -> Iterator[str]:
        yield f"  {yaml_text(deck.name)}:"
        yield f"    kind: {deck.kind}"
        yield f"    size: {yaml_size(deck.size)}"
        if deck.shape != "rect":
            yield f"    shape: {deck.shape}"
        yield f"    front: {self._layout('front', _front(deck))}"
        if any(card.back for card in deck.cards):
            yield f"    back: {self._layout('back', _back(deck))}"
        if deck.pattern is None:
            yield "    items:"
            yield from (f"      - {_item(card, deck)}" for card in deck.cards)
        else:
            yield f"    items: {{pictures: {yaml_text(deck.pattern)}}}"

    def _layout(self, name: str, side: Side) -> str:
        text = "".join(f"    {element}\n" for element in self.sides.elements(side))
        return self.layouts.setdefault(text, unused(name, list(self.layouts.values())))


def _front(deck: Deck) -> Side:
    lies = {card.front: deck.lies[card.front] for card in deck.cards}
    crop_key = "crop" if any(card.cell for card in deck.cards) else ""
    return Side("picture", '"{{ picture }}"', lies, deck.size, False, deck.is_solid, "", crop_key, deck.borders)


def _back(deck: Deck) -> Side:
    lies = {card.back: deck.lies[card.back] for card in deck.cards if card.back}
    # A pattern goes on to find the backs that single cards are given later.
    is_found = deck.pattern is not None and deck.finds_backs
    source = _literal(deck.shared_back) if deck.shared_back and not is_found else '"{{ back }}"'
    condition = "" if all(card.back for card in deck.cards) else "back"
    crop_key = "back_crop" if any(card.back_cell for card in deck.cards) else ""
    return Side("back", source, lies, deck.size, True, deck.is_solid, condition, crop_key, deck.borders)


def _item(card: Card, deck: Deck) -> str:
    values = {
        "name": card.name,
        "picture": card.front,
        "crop": percentages(card.cell or ()),
        # The layout names a back that they all share, so a column of it would do nothing.
        "back": "" if deck.shared_back else card.back,
        "back_crop": percentages(card.back_cell or ()),
        "count": str(card.copies) if card.copies != 1 else "",
    }
    return f"{{{', '.join(f'{key}: {yaml_text(value)}' for key, value in values.items() if value)}}}"


def _literal(name: str) -> str:
    """A file's name in a layout, where two braces would start an expression."""
    return yaml_text(name.replace("{{", "{{ '{{' }}"))
