"""The whole game as one file for VirtualTabletop.io: a zip of the table's widgets and their pictures."""

import html
import io
import json
from collections.abc import Iterator, Sequence
from typing import Any

from printgen.base.geometry import Size
from printgen.base.problems import Problem, counted
from printgen.kinds import kind_of
from printgen.kinds.base import Form
from printgen.kinds.distinct import distinct_pieces
from printgen.pipeline.drawing import DrawnGame
from printgen.pipeline.output.archive import File, write_archive
from printgen.publish.exports.folder import Export
from printgen.publish.exports.names import one_line
from printgen.publish.exports.vtt import players
from printgen.publish.exports.vtt.layout import Layout, lay_out
from printgen.publish.exports.vtt.loose import Loose, brought, own_dice
from printgen.publish.exports.vtt.pictures import Pictures
from printgen.publish.exports.vtt.pieces import PieceSet
from printgen.publish.exports.vtt.supply import Spread, Stack, place_for
from printgen.publish.exports.vtt.widgets import Widget, felt
from printgen.spec import Game
from printgen.spec.schema import Supply

# Of the file format. A newer server upgrades the file as it opens it.
_VERSION = 16
# Every piece is an element of each player's web page.
_MOST_PIECES = 5_000
_FEWER = "export fewer components, with --only"


def export_vtt(drawn: DrawnGame, seats: int, dice: int) -> Export:
    table = _Table(drawn, seats, dice)
    game, count = drawn.game, sum(pieces.count for pieces in table.sets)
    if not count:
        return _refused(game, "has no pieces that go on a table", "a box is left out")
    if count > _MOST_PIECES:
        return _refused(game, f"has {count:,} pieces, over the limit of {_MOST_PIECES:,} for this table", _FEWER)
    if not (layout := table.layout()):
        return _refused(game, f"has {counted(len(table.sets), 'component')}, which don't fit on the table", _FEWER)
    name = f"{game.folder}.vtt"

    def make_files() -> Iterator[File]:
        pictures = Pictures(face for pieces in table.sets for face in pieces.pictured())
        state: dict[str, Any] = {widget["id"]: widget for widget in table.widgets(layout, pictures)}
        state["_meta"] = {"version": _VERSION, "info": table.info(pictures)}
        zipped = io.BytesIO()
        write_archive([("0.json", json.dumps(state).encode()), *pictures.files.items()], zipped)
        yield name, zipped.getvalue()

    summary = f"{name} with {counted(count, 'piece')} and {counted(seats, 'seat')}"
    notes = [
        "At virtualtabletop.io, open the Game Shelf, choose Add game and upload it. Then share the room's address."
    ]
    return Export(1, make_files(), summary, notes=notes)


class _Table:
    def __init__(self, drawn: DrawnGame, seats: int, dice: int) -> None:
        self._game, self._seats = drawn.game, seats
        self._wording, self._credits = drawn.game.wording, drawn.assets.credits()
        on_table = [pair for pair in distinct_pieces(drawn.pieces).items() if kind_of(pair[0]).is_on_table]
        self.sets = [PieceSet(f"set{number}", *pair) for number, pair in enumerate(on_table, 1)]
        self._boards = [
            (pieces, distinct)
            for pieces in self.sets
            if pieces.is_board
            for distinct in pieces.pieces
            for _ in range(distinct.count)
        ]
        self._supplies = [self._place(pieces) for pieces in self.sets if not pieces.is_board]
        self._supplies += self._brought(dice)

    def _place(self, pieces: PieceSet) -> Stack | Spread | Loose:
        if pieces.is_dice:
            return own_dice(pieces, self._game)
        title = self._game.translated(pieces.component.title)
        return place_for(pieces, title, self._wording, players.seat_names(self._seats))

    def _brought(self, further_dice: int) -> Iterator[Loose]:
        for number, supply in enumerate(self._game.supplies, 1):
            if supply.die or supply.color:
                yield brought(f"supply{number}", supply, self._game)
        if further_dice:
            yield brought("die", Supply(name="", count=further_dice, die=6), self._game)

    def layout(self) -> Layout | None:
        def sizes(scale: float) -> list[Size]:
            return [supply.size(scale) for supply in self._supplies]

        boards = [pieces.component.size for pieces, _ in self._boards]
        return lay_out(boards, sizes, self._card_size()[1], self._seats)

    def widgets(self, layout: Layout, pictures: Pictures) -> list[Widget]:
        widgets = [felt(), *players.seats(self._seats, layout.seats, self._wording)]
        widgets += players.hand(layout.hand, self._card_size()[0] * layout.scale, self._seats, self._wording)
        turn_over = self._wording.say("table.turn_over")
        for number, ((pieces, distinct), box) in enumerate(zip(self._boards, layout.boards, strict=True), 1):
            widgets += pieces.board(f"board-{number}", distinct, box, pictures, turn_over)
        for supply, box in zip(self._supplies, layout.supplies, strict=True):
            widgets += supply.widgets((box.x, box.y), layout.scale, pictures)
        return widgets

    def info(self, pictures: Pictures) -> dict[str, str]:
        """For the shelf of games. The help and the attribution are HTML."""
        game = self._game
        return {
            "name": one_line(game.translated(game.title)),
            "image": pictures.cover(self.sets[0].pieces[0].sides["front"]),
            "variant": one_line(" ".join(filter(None, (game.edition.variant, game.version)))),
            "language": game.edition.lang,
            "players": f"1-{self._seats}",
            "helpText": _paragraphs(self._wording.say("table.help").splitlines()),
            "attribution": _paragraphs(self._credits),
        }

    def _card_size(self) -> Size:
        """The largest that goes into a hand as a rule: a card's, or else a tile's or a counter's."""
        loose = [pieces for pieces in self.sets if pieces.online.form in (Form.CARD, Form.TILE, Form.FIGURE)]
        held = [pieces for pieces in loose if pieces.is_cards and pieces.count > 1] or loose
        return max((pieces.component.size for pieces in held), key=lambda size: size[1], default=(0, 0))


def _refused(game: Game, reason: str, hint: str) -> Export:
    return Export(0, [], "", [Problem.error(game.location, f"{game.id} {reason}", hint)])


def _paragraphs(lines: Sequence[str]) -> str:
    return "".join(f"<p>{html.escape(one_line(line))}</p>" for line in lines)
