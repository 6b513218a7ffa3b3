"""The whole game as one Saved Object for Tabletop Simulator, with the pictures that it names."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from printgen.base.problems import counted
from printgen.kinds import kind_of, online_of
from printgen.kinds.base import Form
from printgen.kinds.distinct import DistinctPiece, are_secret, distinct_pieces
from printgen.pipeline.drawing import DrawnGame
from printgen.pipeline.output.archive import File
from printgen.publish.exports.folder import Export
from printgen.publish.exports.tts.assets import Assets, thumbnail
from printgen.publish.exports.tts.decks import make_deck
from printgen.publish.exports.tts.dice import make_dice
from printgen.publish.exports.tts.labels import Labels
from printgen.publish.exports.tts.models import make_models
from printgen.publish.exports.tts.objects import Thing, bag, face_down, label, lay_out
from printgen.publish.exports.tts.standing import make_screens, make_standees
from printgen.publish.exports.tts.supplies import make_supply
from printgen.publish.exports.tts.tiles import make_tiles
from printgen.spec import Component

# More of one component than this would crowd the table.
_MOST_LOOSE = 12
_Maker = Callable[[Component, Sequence[DistinctPiece], Assets, Labels], list[Thing]]
_MAKERS: dict[Form, _Maker] = {
    Form.CARD: make_deck,
    Form.TILE: make_tiles,
    Form.BOARD: make_tiles,
    Form.SHEET: make_tiles,
    Form.FIGURE: make_standees,
    Form.SCREEN: make_screens,
    Form.DIE: make_dice,
}


def export_tts(drawn: DrawnGame, folder: Path, base_url: str | None) -> Export:
    assets, game = Assets(base_url or folder.resolve().as_uri()), drawn.game
    pieces = {part: share for part, share in distinct_pieces(drawn.pieces).items() if kind_of(part).is_on_table}
    labels = Labels(drawn)
    groups = [_group(component, share, assets, labels) for component, share in pieces.items()]
    groups += (_bagged_if_many(game.translated(each.name), make_supply(each, game)) for each in game.supplies)
    saved = {"SaveName": label(game.title), "GameMode": "", "Note": "", "ObjectStates": lay_out(groups)}
    fronts = [share[0].sides["front"] for share in pieces.values()][:1]

    def make_files() -> Iterator[File]:
        yield from assets.files()
        # Tabletop Simulator's menu shows the picture that has the object's name.
        yield from ((f"{game.id}.png", thumbnail(front)) for front in fronts)
        yield f"{game.id}.json", json.dumps(saved, indent=1).encode()

    total = sum(distinct.count for share in pieces.values() for distinct in share)
    summary = f"{game.id}.json with {counted(total, 'piece')}, and {counted(len(assets), 'file')} that it uses"
    notes = [f"Copy {game.id}.json and {game.id}.png to Tabletop Simulator's Saves/Saved Objects folder."]
    if base_url:
        notes.append(f"Upload the other files to {base_url}")
    else:
        notes.append("Only this computer will see the pictures. To play online, host them and use --base-url.")
    return Export(len(assets) + len(fronts) + 1, make_files(), summary, notes=notes)


def _group(component: Component, pieces: list[DistinctPiece], assets: Assets, labels: Labels) -> list[Thing]:
    things = _maker(component)(component, pieces, assets, labels)
    if len(things) > 1 and are_secret(component, pieces):
        # Side by side, their order would give them away.
        return [bag(component.name, [face_down(thing) for thing in things])]
    return _bagged_if_many(component.name, things)


def _bagged_if_many(name: str, things: list[Thing]) -> list[Thing]:
    return things if len(things) <= _MOST_LOOSE else [bag(name, things)]


def _maker(component: Component) -> _Maker:
    form = online_of(component).form
    if form in (Form.CARD, Form.TILE) and component.shape == "path":
        return make_models
    if form is Form.CARD and component.shape == "hex":
        return make_tiles
    return _MAKERS[form]
