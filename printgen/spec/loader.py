"""Files to Games. Reading goes on past a mistake, so that all are reported at once."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from printgen.base import limits
from printgen.base.colors import BLACK, Color
from printgen.base.files import Files, is_folder
from printgen.base.problems import Fault, LimitFault, Location, Problem, has_errors, quoted, reporting
from printgen.spec.books import book_location, read_books
from printgen.spec.colors import in_alias_order, read_solid_color
from printgen.spec.components import read_components, read_use
from printgen.spec.editions import Edition
from printgen.spec.fonts import read_fonts
from printgen.spec.game import Game
from printgen.spec.icon_sets import read_icon_sets, read_icons
from printgen.spec.keys import Vocabulary
from printgen.spec.kinds import Kinds
from printgen.spec.layouts import Node, read_layout, walk
from printgen.spec.overrides import overridden
from printgen.spec.quantities import read_list
from printgen.spec.schema import MOST_SUPPLIES, GameFile, Supply
from printgen.spec.sections import Section, check_count, gather_sections, read_documents
from printgen.spec.settings import PrintSettings
from printgen.spec.styles import read_keywords, read_styles
from printgen.spec.translation_tables import languages_of, read_table, translated_rules
from printgen.spec.translations import Translation
from printgen.spec.validation import validate
from printgen.spec.values import Map, long_form
from printgen.spec.yaml_reader import OPEN_QUOTE, read_yaml

AnyPath = str | os.PathLike[str]


def game_file(path: AnyPath) -> Path:
    """A folder's components.yaml. Anything else, such as a folder of pictures, stands for itself."""
    inside = Path(path, "components.yaml")
    return inside if os.path.lexists(inside) else Path(path)


def files_for(path: AnyPath, root: AnyPath | None = None) -> Files:
    folder = path if is_folder(Path(path)) else Path(path).parent
    return Files(Path(os.path.realpath(root or folder)), {Path(os.path.realpath(path))})


def read_game_file(
    path: Path, files: Files, kinds: Kinds, text: str | None, edition: Edition
) -> tuple[list[Game], list[Problem]]:
    """The games as far as they could be read, without the parts that `problems` names.

    `text` is a game file that was made for `path`. Nobody sees it, so its problems are placed at `path` as a whole.
    """
    problems: list[Problem] = []
    games: dict[str, Game] = {}
    start = Location(path, 1 if text is None else 0)
    with reporting(problems, start):
        documents = read_documents(path, problems) if text is None else read_yaml(text, start, problems)
        if not documents:
            raise Fault("the file holds no game", "start one with: printgen new my-game")
        if len(documents) > limits.GAMES:
            raise LimitFault(f"the file is over the limit of {limits.GAMES} games")
        for document in documents:
            with reporting(problems, getattr(document, "location", start)):
                game = _read_game(document, files, kinds, edition, problems)
                if (first := games.setdefault(game.id.casefold(), game)) is not game and game.id:
                    message = f"the game {quoted(game.id)} is defined twice"
                    raise Fault(message, f"rename one; the other is at {first.location}", game.location)
        _check_piece_count(games)
    open_quotes = [problem for problem in problems if problem.message == OPEN_QUOTE]
    if open_quotes and has_errors(problem for problem in problems if problem.message != OPEN_QUOTE):
        # The errors follow from the lines that it swallowed.
        return [], [replace(open_quotes[0], severity="error")]
    return list(games.values()), problems


def _check_piece_count(games: dict[str, Game]) -> None:
    """Over the limit, no game is kept: even a draft would cost too much."""
    components = [component for game in games.values() for component in game.components.values()]
    if sum(component.count for component in components) > limits.PIECES:
        games.clear()
        largest = max(components, key=lambda component: component.count)
        message = f"{largest.name}: its {largest.count:,} pieces take the file over the limit of {limits.PIECES:,}"
        raise LimitFault(message, "check the counts", largest.location)


def _read_game(source: Any, files: Files, kinds: Kinds, edition: Edition, problems: list[Problem]) -> Game:
    if not isinstance(source, Map):
        raise Fault("a game is a mapping that starts with `game: its-name`", "see one with: printgen new my-game")
    head = _read_head(source, GameFile(game=""), problems)
    misses: list[Problem] = []
    if edition.variant or edition.settings:
        source, sections, misses = overridden(source, edition, files, problems)
        if head.game:
            head = _read_head(source, head, problems)
    else:
        sections = gather_sections(source, files, problems)

    colors = _read_colors(sections["colors"], problems)
    fonts = read_fonts(sections["fonts"], files, problems)
    icons = read_icons(sections["icons"], files, problems)
    icon_sets = read_icon_sets(source, files, problems)
    known = Vocabulary(colors, fonts.keys(), sections["layouts"].keys(), sections["components"].keys())
    styles = read_styles(sections["styles"], known, problems)
    keywords = read_keywords(sections["keywords"], styles, problems)
    known = replace(known, styles={name: style.keys for name, style in styles.items()})

    layouts = {
        name: read_layout(value, location, f"layout {quoted(name)}", known, problems)
        for name, (value, location) in sections["layouts"].items()
    }
    names = _names_read(node for layout in layouts.values() for node in walk(layout))
    data = _read_data(source, sections["data"])
    components = read_components(sections["components"], kinds, known, files, names, data, problems)
    names |= _names_read(side for component in components.values() for side in component.sides.values())

    settings = _read_settings(source, problems)
    books = read_books(source, known, problems)
    supplies = _read_supplies(source, known, problems)
    cover = read_use(source, "cover", "`cover`", known, problems) if source.get("cover") else None
    if not sections["components"] and source.keys().isdisjoint(("rules", "documents")) and head.game:
        problems.append(Problem.error(source.location, "the game has no `components`", "add one"))

    translation = None
    if _is_translated(source, edition):
        path, entries = read_table(source, edition, files, problems)
        translation = Translation(edition.lang, path, entries, icons, keywords)
        keywords = translation.all_keywords()
        for name, book in books.items():
            books[name] = translated_rules(book, book_location(source, name), edition.lang, problems)
    elif edition.lang not in ("", head.language):
        hint = f"start one with: printgen translate {edition.lang}"
        misses.append(Problem.error(None, f"--lang: there is no translation into {quoted(edition.lang)}", hint))
    return Game(
        id=head.game,
        title=head.title or head.game,
        location=source.at("game"),
        settings=settings,
        data=data,
        colors=colors,
        fonts=fonts,
        icons=icons,
        icon_sets=icon_sets,
        credits=tuple(filter(None, head.credits)),
        styles=styles,
        keywords=keywords,
        layouts=layouts,
        components=components,
        books=books,
        supplies=supplies,
        cover=cover,
        referee=head.referee,
        vocabulary=known,
        names=names,
        files=files,
        source=source,
        version=head.version,
        language=edition.lang or head.language,
        edition=edition,
        translation=translation,
        misses=tuple(misses),
    )


def _read_head(source: Map, stand_in: GameFile, problems: list[Problem]) -> GameFile:
    with reporting(problems, source.location):
        return validate(GameFile, source, source.location)
    return stand_in


def _read_settings(source: Map, problems: list[Problem]) -> PrintSettings:
    with reporting(problems, source.at("print")):
        return validate(PrintSettings, source.get("print") or {}, source.at("print"), "print")
    return PrintSettings()


def _read_data(source: Map, section: Section) -> Map:
    data = Map.of(((name, value) for name, (value, _) in section.items()), source.at("data"))
    data.lines = getattr(source.get("data"), "lines", None)
    return data


def _names_read(nodes: Iterable[Node]) -> frozenset[str]:
    return frozenset(name for node in nodes for name in node.names)


def _is_translated(source: Map, edition: Edition) -> bool:
    if not edition.lang:
        return False
    return not edition.needs_table or edition.lang in languages_of(source)


def _read_supplies(game: Map, known: Vocabulary, problems: list[Problem]) -> tuple[Supply, ...]:
    """One with a count of 0 is left out, as an item is."""
    supplies = []
    known = replace(known, allows_expressions=False)
    with reporting(problems, game.at("supplies"), "`supplies`"):
        listed = read_list(game.get("supplies") or [])
        if len(listed) > MOST_SUPPLIES:
            raise LimitFault(f"they are over the limit of {MOST_SUPPLIES}")
        for index, entry in enumerate(listed):
            location = game["supplies"].at(index)
            keys = long_form(entry, "name", location)
            with reporting(problems, location):
                supplies.append(validate(Supply, keys, location, "`supplies`", known))
    return tuple(supply for supply in supplies if supply.count)


def _read_colors(section: Section, problems: list[Problem]) -> dict[str, Color]:
    """One that can't be read is black, so that its uses aren't reported too."""
    check_count(section, limits.COLORS, "colors")
    colors: dict[str, Color] = {}
    for name in in_alias_order({name: value for name, (value, _) in section.items()}):
        value, location = section[name]
        color = BLACK
        with reporting(problems, location, f"colour {quoted(name)}"):
            color = read_solid_color(value, colors)
        colors[name] = color
    return colors
