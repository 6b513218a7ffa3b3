"""The games that a new one can start from, in pictures."""

import base64
from itertools import islice
from pathlib import Path

from printgen.base.geometry import MM_PER_INCH
from printgen.base.problems import Fault, quoted
from printgen.draw.layout.assets import Assets
from printgen.draw.layout.paint.painter import FacePainter
from printgen.draw.layout.place.placer import Placer
from printgen.kinds import kind_of
from printgen.kinds.reading import load_games
from printgen.paper.pdf.pixels import Shot, photograph, png_bytes
from printgen.publish.scaffold.templates import Template, templates
from printgen.spec import Component, Game, Item
from printgen.spec.keys import Json

_PICTURE_PIXELS = 360
_SAMPLES = 3


def describe_templates() -> list[Json]:
    return [{"name": name, "title": each.title, "summary": each.summary} for name, each in templates().items()]


def picture_template(name: str) -> Json:
    """A few of its faces. PDFium paints them, so this needs a turn."""
    template = template_named(name)
    if template.file is None:
        return {"pictures": []}
    game = _game_in(template.file, template.source)
    placer, painter = Placer(game, Assets(game, {}), "color"), FacePainter("color")
    faces = []
    for component, item, side in islice(_samples(game), _SAMPLES):
        faces.append(painter.face(placer.side(component, item, side, kind_of(component).trims(component)[side])))
    shots = [Shot.at(_PICTURE_PIXELS * MM_PER_INCH / max(face.size), face)._replace(cut_out=True) for face in faces]
    return {"pictures": [data_address(png_bytes(picture), "image/png") for picture in photograph(shots)]}


def data_address(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def template_named(name: str) -> Template:
    if name not in templates():
        raise Fault(f"there is no template {quoted(name)}")
    return templates()[name]


def _game_in(file: Path, game_id: str | None) -> Game:
    games = load_games(file)
    return next((game for game in games if game.id == game_id), games[0])


def _samples(game: Game) -> list[tuple[Component, Item, str]]:
    """The back and two fronts of its main component, and failing those, fronts of the others."""
    components = [component for component in game.components.values() if component.items]
    main = max(components, key=lambda each: (kind_of(each).makes_a_deck, len(each.items)))
    first, middle = main.items[0], main.items[len(main.items) // 2]
    samples = [(main, first, "back")] if "back" in kind_of(main).trims(main) else []
    samples += [(main, item, "front") for item in dict.fromkeys([middle, first, main.items[-1]])]
    return samples + [(other, other.items[0], "front") for other in components if other is not main]
