"""Where each component waits on the table: in a stack with buttons, or laid out piece by piece."""

import math
from dataclasses import dataclass

from printgen.base.geometry import Box, Point, Size
from printgen.base.wording import Wording
from printgen.publish.exports.vtt.pictures import Pictures
from printgen.publish.exports.vtt.pieces import PieceSet
from printgen.publish.exports.vtt.widgets import (
    BUTTON_HEIGHT,
    CAPTION_HEIGHT,
    FACE_DOWN,
    FACE_UP,
    GAP,
    NARROWEST,
    RECESS,
    SPACE,
    Routine,
    Widget,
    button,
    caption,
    widget,
)

_BUTTON_WIDTH = 84
_RIM = 4
# More different pieces than this are stacked, and a deck with more cards than the next has a place for discards.
_MOST_LAID_OUT, _SMALL_DECK = 24, 12
_LONGEST_ROW = 480


@dataclass(frozen=True)
class Stack:
    """`seats` are the ids of those to deal to."""

    pieces: PieceSet
    title: str
    wording: Wording
    seats: list[str]

    def size(self, scale: float) -> Size:
        width, height = self._holders_size(scale)
        rows = math.ceil(len(self._actions()) / _columns(width))
        return width, CAPTION_HEIGHT + height + rows * (BUTTON_HEIGHT + SPACE)

    def widgets(self, corner: Point, scale: float, pictures: Pictures) -> list[Widget]:
        pieces, (x, y) = self.pieces, corner
        room = Box(x, y + CAPTION_HEIGHT, *self._holders_size(scale))
        piece_size = pieces.size(scale)
        draw = Box(room.x, room.y, piece_size[0] + 2 * _RIM, room.height)
        column = draw if self._has_discards else room
        draw = column.centered(draw.size)
        widgets = [
            caption(f"{pieces.name}-title", Box(x, y, column.width, CAPTION_HEIGHT), self.title),
            self._holder(self._stack, draw, self._face),
            pieces.deck(scale, pictures, self._stack),
            *pieces.heap(range(1, len(pieces.pieces) + 1), scale, (_RIM, _RIM), self._face, self._stack),
            *self._buttons(room),
        ]
        if pieces.is_varied:
            widgets[1]["gameStartRoutine"] = [self._shuffle]
        if self._has_discards:
            discards = draw._replace(x=room.right - draw.width)
            title = discards._replace(y=y, height=CAPTION_HEIGHT)
            widgets.append(caption(f"{self._discards}-title", title, self.wording.say("table.discards")))
            widgets.append(self._holder(self._discards, discards, FACE_UP))
        return widgets

    @property
    def _stack(self) -> str:
        return f"{self.pieces.name}-stack"

    @property
    def _discards(self) -> str:
        return f"{self.pieces.name}-discards"

    @property
    def _has_discards(self) -> bool:
        return self.pieces.is_cards and self.pieces.is_varied and self.pieces.count >= _SMALL_DECK

    @property
    def _face(self) -> int:
        """A deck with no backs lies face down too, or its top card would show."""
        pieces = self.pieces
        is_blank_behind = pieces.is_cards and pieces.is_varied and "back" not in pieces.component.sides
        return FACE_DOWN if pieces.is_secret or is_blank_behind else FACE_UP

    @property
    def _shuffle(self) -> dict[str, str]:
        return {"func": "SHUFFLE", "holder": self._stack}

    def _holders_size(self, scale: float) -> Size:
        width, height = (side + 2 * _RIM for side in self.pieces.size(scale))
        return max(2 * width + GAP if self._has_discards else width, NARROWEST), height

    def _holder(self, name: str, box: Box, face: int) -> Widget:
        entering = {"activeFace": face, "rotation": 0}
        return widget("holder", name, box, css=RECESS, dropTarget=self.pieces.accepted, onEnter=entering)

    def _actions(self) -> dict[str, Routine]:
        """By the key of each button's wording."""
        say, pieces = self.wording.say, self.pieces
        shuffle: Routine = [self._shuffle] if pieces.is_varied else []
        actions: dict[str, Routine] = {}
        if pieces.is_cards and pieces.count > 1:
            field = {"type": "number", "label": say("table.how_many"), "variable": "each", "value": 1, "min": 1}
            # One each at a time, so that a short deck is shared out fairly.
            one_each = [{"func": "MOVE", "from": self._stack, "to": self.seats, "count": 1}]
            actions["deal"] = [
                self._question("table.deal", field | {"max": pieces.count}),
                {"func": "FOREACH", "range": "${each}", "loopRoutine": one_each},
            ]
        if shuffle:
            actions["shuffle"] = shuffle
        if self._has_discards:
            actions["refill"] = [{"func": "MOVE", "from": self._discards, "to": self._stack, "count": "all"}, *shuffle]
        warning = self._question("table.gather", {"type": "text", "text": say("table.gather_warning")})
        actions["gather"] = [warning, {"func": "RECALL", "holder": self._stack}, *shuffle]
        return actions

    def _question(self, key: str, field: dict[str, object]) -> dict[str, object]:
        title, cancel = self.wording.say(key), self.wording.say("table.cancel")
        fields = [{"type": "title", "text": title}, field]
        return {"func": "INPUT", "fields": fields, "confirmButtonText": title, "cancelButtonText": cancel}

    def _buttons(self, above: Box) -> list[Widget]:
        actions = self._actions()
        columns = min(_columns(above.width), len(actions))
        width = (above.width + SPACE) / columns - SPACE
        buttons = []
        for index, (key, routine) in enumerate(actions.items()):
            row, column = divmod(index, columns)
            x, y = above.x + column * (width + SPACE), above.bottom + SPACE + row * (BUTTON_HEIGHT + SPACE)
            box = Box(x, y, width, BUTTON_HEIGHT)
            buttons.append(button(f"{self.pieces.name}-{key}", box, self.wording.say(f"table.{key}"), routine))
        return buttons


@dataclass(frozen=True)
class Spread:
    """Each different piece face up, with its copies under it."""

    pieces: PieceSet
    title: str

    def size(self, scale: float) -> Size:
        boxes = self._boxes(scale)
        return max(NARROWEST, *(box.right for box in boxes)), boxes[-1].bottom

    def widgets(self, corner: Point, scale: float, pictures: Pictures) -> list[Widget]:
        pieces, boxes, (x, y) = self.pieces, self._boxes(scale), corner
        width, _ = self.size(scale)
        indent = (width - max(box.right for box in boxes)) / 2
        widgets = [caption(f"{pieces.name}-title", Box(x, y, width, CAPTION_HEIGHT), self.title)]
        widgets.append(pieces.deck(scale, pictures))
        for number, box in enumerate(boxes, 1):
            widgets += pieces.heap([number], scale, (x + indent + box.x, y + box.y), FACE_UP, None)
        return widgets

    def _boxes(self, scale: float) -> list[Box]:
        width, height = self.pieces.size(scale)
        columns = max(1, int(_LONGEST_ROW // (width + GAP)))
        cells = (divmod(index, columns) for index in range(len(self.pieces.pieces)))
        top = CAPTION_HEIGHT + _RIM
        return [Box(column * (width + GAP), top + row * (height + GAP), width, height) for row, column in cells]


def place_for(pieces: PieceSet, title: str, wording: Wording, seats: list[str]) -> Stack | Spread:
    is_stacked = pieces.is_cards or pieces.is_secret or len(pieces.pieces) > _MOST_LAID_OUT
    if is_stacked and pieces.count > 1:
        return Stack(pieces, title, wording, seats)
    return Spread(pieces, title)


def _columns(width: float) -> int:
    """Of buttons. Three would leave the fourth alone on its row."""
    columns = max(1, int((width + SPACE) // (_BUTTON_WIDTH + SPACE)))
    return 2 if columns == 3 else columns
