"""Files to Games. Reading goes on past a mistake, so that all are reported at once."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from printgen.base import limits
from printgen.base.colors import BLACK, Color
from printgen.base.files import Files, is_folder
from printgen.base.problems import Fault, GameError, LimitFault, Location, Problem, has_errors, quoted
from printgen.spec.books import book_location, read_books
from printgen.spec.colors import in_alias_order, read_solid_color
from printgen.spec.components import in_order_of_need, read_component, read_use
from printgen.spec.editions import Edition, read_edited
from printgen.spec.fonts import BUILT_IN_FONTS, read_family
from printgen.spec.game import Component, Game
from printgen.spec.icon_sets import IconSetSource, icon_name, list_icon_sets, read_icon_set
from printgen.spec.keys import Vocabulary
from printgen.spec.kinds import Kinds
from printgen.spec.layouts import read_layout, walk
from printgen.spec.quantities import read_list
from printgen.spec.schema import MOST_SUPPLIES, GameFile, Supply
from printgen.spec.sections import Section, read_documents
from printgen.spec.settings import PrintSettings
from printgen.spec.styles import read_keywords, read_styles
from printgen.spec.translation_tables import languages_of, read_table, translated_rules
from printgen.spec.translations import Translation
from printgen.spec.validation import validate
from printgen.spec.values import Map, as_text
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
    with _reporting(problems, start):
        documents = read_documents(path, problems) if text is None else read_yaml(text, start, problems)
        if not documents:
            raise Fault("the file holds no game", "start one with: printgen new my-game")
        if len(documents) > limits.GAMES:
            raise LimitFault(f"the file is over the limit of {limits.GAMES} games")
        for document in documents:
            with _reporting(problems, getattr(document, "location", start)):
                game = _read_game(document, files, kinds, edition, problems)
                if (first := games.setdefault(game.id.casefold(), game)) is not game and game.id:
                    message = f"the game {quoted(game.id)} is defined twice"
                    raise Fault(message, f"rename one; the other is at {first.location}", game.location)
        if sum(part.count for game in games.values() for part in game.components.values()) > limits.PIECES:
            parts = (part for game in games.values() for part in game.components.values())
            largest = max(parts, key=lambda part: part.count)
            games.clear()
            message = f"{largest.name}: its {largest.count:,} pieces take the file over the limit of {limits.PIECES:,}"
            raise LimitFault(message, "check the counts", largest.location)
    open_quotes = [problem for problem in problems if problem.message == OPEN_QUOTE]
    if open_quotes and has_errors(problem for problem in problems if problem.message != OPEN_QUOTE):
        # The errors follow from the lines that it swallowed.
        return [], [replace(open_quotes[0], severity="error")]
    return list(games.values()), problems


@contextmanager
def _reporting(problems: list[Problem], location: Location, subject: str = "") -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        problems.append(fault.at(location, subject))
    except GameError as error:
        problems.extend(error.problems)


def _read_game(source: Any, files: Files, kinds: Kinds, edition: Edition, problems: list[Problem]) -> Game:
    if not isinstance(source, Map):
        raise Fault("a game is a mapping that starts with `game: its-name`", "see one with: printgen new my-game")
    head = GameFile(game="")
    with _reporting(problems, source.location):
        head = validate(GameFile, source, source.location)
    written = source
    source, sections, misses = read_edited(written, edition, files, problems)
    if source is not written and head.game:
        with _reporting(problems, source.location):
            head = validate(GameFile, source, source.location)
    colors = _read_colors(sections["colors"], problems)
    fonts = dict(BUILT_IN_FONTS)
    font_names = list(fonts | sections["fonts"])
    for name, (value, location) in sections["fonts"].items():
        # Stands in for a font that can't be read, so that its uses aren't reported too.
        fonts[name] = BUILT_IN_FONTS["body"]
        with _reporting(problems, location, f"font {quoted(name)}"):
            fonts[name] = read_family(value, location, files, font_names)
    icons = _read_icons(sections["icons"], files, problems)
    icon_sets = _read_icon_sets(source, files, problems)
    known = Vocabulary(colors, font_names, list(sections["layouts"]), list(sections["components"]))
    styles = read_styles(sections["styles"], known, problems)
    keywords = read_keywords(sections["keywords"], styles, problems)
    known = replace(known, styles={name: style.keys for name, style in styles.items()})
    layouts = {
        name: read_layout(value, location, f"layout {quoted(name)}", known, problems)
        for name, (value, location) in sections["layouts"].items()
    }
    names = frozenset(name for layout in layouts.values() for node in walk(layout) for name in node.names)
    data = Map.of(((name, value) for name, (value, _) in sections["data"].items()), source.at("data"))
    data.lines = getattr(source.get("data"), "lines", None)
    components = _read_components(sections["components"], kinds, known, files, names, data, problems)
    names |= {name for part in components.values() for side in part.sides.values() for name in side.names}
    settings = PrintSettings()
    with _reporting(problems, source.at("print")):
        settings = validate(PrintSettings, source.get("print") or {}, source.at("print"), "print")
    books = read_books(source, known, problems)
    supplies = _read_supplies(source, known, problems)
    cover = read_use(source, "cover", "`cover`", known, problems) if source.get("cover") else None
    if not sections["components"] and source.keys().isdisjoint(("rules", "documents")) and head.game:
        problems.append(Problem.error(source.location, "the game has no `components`", "add one"))
    translation = None
    if edition.lang and edition.needs_table and edition.lang not in languages_of(source):
        if edition.lang != head.language:
            hint = f"start one with: printgen translate {edition.lang}"
            misses.append(Problem.error(None, f"--lang: there is no translation into {quoted(edition.lang)}", hint))
    elif edition.lang:
        translation = Translation(edition.lang, *read_table(source, edition, files, problems), icons, keywords)
        keywords = translation.all_keywords()
        for name, book in books.items():
            books[name] = translated_rules(book, book_location(source, name), edition.lang, problems)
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


def _read_supplies(game: Map, known: Vocabulary, problems: list[Problem]) -> tuple[Supply, ...]:
    """One with a count of 0 is left out, as an item is."""
    supplies = []
    known = replace(known, allows_expressions=False)
    with _reporting(problems, game.at("supplies"), "`supplies`"):
        listed = read_list(game.get("supplies") or [])
        if len(listed) > MOST_SUPPLIES:
            raise LimitFault(f"they are over the limit of {MOST_SUPPLIES}")
        for index, entry in enumerate(listed):
            location = game["supplies"].at(index)
            keys = entry if isinstance(entry, Map) else {"name": entry}
            with _reporting(problems, location):
                supplies.append(validate(Supply, keys, location, "`supplies`", known))
    return tuple(supply for supply in supplies if supply.count)


def _read_icons(section: Section, files: Files, problems: list[Problem]) -> dict[str, Path | str]:
    icons: dict[str, Path | str] = {}
    for name, (value, location) in section.items():
        with _reporting(problems, location, f"icon {quoted(name)}"):
            picture = as_text(value)
            icons[name] = icon_name(picture) or files.find(picture, location.file)
    return icons


def _read_icon_sets(game: Map, files: Files, problems: list[Problem]) -> tuple[IconSetSource, ...]:
    icon_sets = []
    for entry, location in list_icon_sets(game):
        with _reporting(problems, location, "`icon_sets`"):
            icon_sets.append(read_icon_set(entry, location, files))
    return tuple(icon_sets)


def _read_colors(section: Section, problems: list[Problem]) -> dict[str, Color]:
    colors: dict[str, Color] = {}
    for name in in_alias_order({name: value for name, (value, _) in section.items()}):
        value, location = section[name]
        color = BLACK
        with _reporting(problems, location, f"colour {quoted(name)}"):
            color = read_solid_color(value, colors)
        colors[name] = color
    return colors


def _read_components(
    section: Section,
    kinds: Kinds,
    known: Vocabulary,
    files: Files,
    names: frozenset[str],
    data: Map,
    problems: list[Problem],
) -> dict[str, Component]:
    if len(section) > limits.COMPONENTS:
        raise LimitFault(f"the game is over the limit of {limits.COMPONENTS} components")
    components: dict[str, Component] = {}
    spellings: dict[str, str] = {}
    for name, (value, location) in section.items():
        with _reporting(problems, location, name):
            component = read_component(name, value, location, kinds, known, files, names, data, problems)
            components[name] = component
            if spellings.setdefault(component.file.casefold(), component.file) != component.file:
                hint = "some systems can't tell them apart: spell them alike"
                raise Fault(f"the file {quoted(component.file)} differs from another in letter case only", hint)
        if sum(part.count for part in components.values()) > limits.PIECES:
            break
    for component in in_order_of_need(components):
        name = component.name
        del components[name]
        unread = section.keys() - components.keys() - {name}
        # What couldn't be read has been reported already.
        if unread.isdisjoint(component.spec.depends_on()):
            with _reporting(problems, component.location, name):
                components[name] = component.spec.completed(component, components)
    return {name: components[name] for name in section if name in components}
