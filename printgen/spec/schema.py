"""The keys of a game file, apart from components, layout elements and print settings."""

import re
from typing import Annotated, Any

from printgen.base.problems import Fault, LimitFault, quoted
from printgen.spec import keys as k
from printgen.spec.colors import read_solid_color
from printgen.spec.models import Field, Model
from printgen.spec.quantities import read_choice, read_whole
from printgen.spec.values import Map, as_text

FORMAT = 1
MOST_SUPPLIES = 100
_MOST_OF_A_SUPPLY = 1_000
_LONGEST_SUPPLY_NAME = 80
_DICE = ("4", "6", "8", "10", "12", "20")
_LONGEST_VERSION = 20
_SLUG = re.compile(r"\w[\w-]{0,63}")
_LANGUAGE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,2}")
_DEVICE_NAME = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def _read_format(value: Any) -> int:
    if (number := read_whole(value)) != FORMAT:
        raise Fault(f"this printgen reads format {FORMAT}, not {number}", "install a newer printgen")
    return number


def read_slug(value: Any) -> str:
    slug = as_text(value)
    if not _SLUG.fullmatch(slug) or _DEVICE_NAME.fullmatch(slug):
        raise Fault(f"{quoted(slug)} can't name a file or folder", "use letters, digits and hyphens, as in my-game")
    return slug


def read_language(value: Any, prefix: str = "") -> str:
    """Spelt as in pt-BR, however it was typed."""
    if not _LANGUAGE.fullmatch(text := as_text(value).strip()):
        raise Fault(f"{prefix}{quoted(text)} isn't a language's code", "write it as de, fr or pt-BR")
    language, *others = re.split("[-_]", text.lower())
    return "-".join([language, *(part.upper() if len(part) == 2 else part for part in others)])


def _read_version(value: Any) -> str:
    version = " ".join(as_text(value).split())
    if len(version) > _LONGEST_VERSION:
        raise Fault(f"{quoted(version)} is over {_LONGEST_VERSION} characters, and wouldn't fit a sheet's label")
    return version


def _read_supply_name(value: Any) -> str:
    name = " ".join(as_text(value).split())
    if not name:
        raise Fault("it is blank", "say what to bring, such as Pencil")
    if len(name) > _LONGEST_SUPPLY_NAME:
        raise LimitFault(f"{quoted(name)} is over the limit of {_LONGEST_SUPPLY_NAME} characters")
    return name


def _read_supply_count(value: Any) -> int:
    if (count := read_whole(value)) > _MOST_OF_A_SUPPLY:
        raise LimitFault(f"{count:,} is over the limit of {_MOST_OF_A_SUPPLY:,}")
    return count


def _read_die(value: Any) -> int:
    return int(read_choice(as_text(value).strip().lower().removeprefix("d"), _DICE))


def _read_color_name(value: Any, known: k.Vocabulary) -> str:
    """It stays as written, so that a layout or a rulebook can use it as a colour or as a word."""
    read_solid_color(value, known.colors)
    return as_text(value).strip()


def _section(values: k.Json) -> k.Read:
    return k.Read(k.read_mapping, {"type": "object", "additionalProperties": values})


def _ref(name: str) -> k.Json:
    return {"$ref": name}


_FontFile = Annotated[Any, k.as_is(k.any_of({"type": "string"}, _ref("font_file")))]
_ICON_SET = k.any_of({"type": "string"}, _ref("icon_set"))


class FontFileSpec(Model):
    """One font of a collection, or one instance of a variable font."""

    file: k.Text = Field(description="A TTF, OTF, TTC, WOFF or WOFF2 file.")
    axes: k.Keyed = Field(Map(), description="Values for a variable font's axes, such as {wght: 600}.")
    index: k.Whole = Field(0, description="Which font of a collection, from 0.")


class FontSpec(Model):
    """A font family. A missing bold or italic is made from the regular."""

    regular: _FontFile = Field(description="The upright font.")
    bold: _FontFile = Field(None, description="The bold font.")
    italic: _FontFile = Field(None, description="The italic font.")
    bold_italic: _FontFile = Field(None, description="The bold italic font.")
    fallback: k.Texts = Field((), description="Fonts to try first for characters that this one lacks.")


class IconSetSpec(Model):
    """A set of icons, which layouts use as icon:NAME."""

    path: k.Text = Field(description="A folder of pictures, or an Iconify JSON file.")
    credit: k.Text = Field("", description="Its line in the guide's credits, in place of what the set itself says.")


class Supply(Model):
    """Something that the players bring, and that isn't printed."""

    name: Annotated[str, k.Read(_read_supply_name, k.TEXT)] = Field(description="What to call one of them.")
    count: Annotated[int, k.Read(_read_supply_count, {"type": "integer", "minimum": 0})] = Field(
        1, description="How many are needed."
    )
    die: Annotated[int, k.Read(_read_die, {"enum": list(_DICE)})] = Field(
        0, description="For a die, its number of faces. It rolls on the online tables."
    )
    color: Annotated[str, k.Read(_read_color_name, {"type": "string"}, needs_vocabulary=True, holds="color")] = Field(
        "", description="Its colour. Unless it is a die, this makes it a cube on the online tables."
    )


class Part(Model):
    """What any file of a game may hold."""

    format: Annotated[int, k.Read(_read_format, {"const": FORMAT})] = Field(
        FORMAT, description="The version of the file format."
    )
    include: k.Texts = Field((), description="More files of this game, relative to this one.")
    data: Annotated[Any, _section({})] = Field(
        None, description="Anything: layouts and the rulebook read it as `data`."
    )
    colors: Annotated[Any, _section({"type": "string"})] = Field(None, description="Names for colours.")
    fonts: Annotated[Any, _section(k.any_of({"type": "string"}, _ref("font")))] = Field(
        None, description="Your own fonts, by name."
    )
    icons: Annotated[Any, _section({"type": "string"})] = Field(
        None, description="Pictures that stand in text as :name:."
    )
    styles: Annotated[Any, _section(_ref("style"))] = Field(
        None, description="Keys of a text, by name, for `style:`, [words]{name} and keywords."
    )
    keywords: Annotated[Any, _section({"type": "string"})] = Field(
        None, description="Words, each with the style that it takes wherever it prints."
    )
    layouts: Annotated[Any, _section(k.list_of(_ref("element")))] = Field(
        None, description="Lists of elements, by name. Later elements lie on top."
    )
    components: Annotated[Any, _section(_ref("component"))] = Field(None, description="What is in the box.")


class GameFile(Part):
    """A printgen game."""

    game: Annotated[str, k.Read(read_slug, {"type": "string"})] = Field(
        description="A short name, which also names the output folder."
    )
    title: k.Text = Field("", description="The name printed on sheets and in the guide.")
    version: Annotated[str, k.Read(_read_version, k.TEXT)] = Field("", description="Printed in each sheet's label.")
    language: Annotated[str, k.Read(read_language, {"type": "string"})] = Field(
        "en", description="The language that the game is written in, which the guide and the sheets' labels follow."
    )
    translations: Annotated[Any, _section(k.any_of({"type": "string"}, _ref("table")))] = Field(
        None, description="For each language, a table with the columns source and translation."
    )
    variants: Annotated[Any, _section({"type": "object"})] = Field(
        None, description="By name: keys that --variant merges over the game's."
    )
    credits: k.Texts = Field((), description="Lines for the credits at the end of the guide.")
    icon_sets: Annotated[Any, k.as_is(k.any_of(_ICON_SET, k.list_of(_ICON_SET)))] = Field(
        None, description="Folders of pictures, or Iconify JSON files, in which icon:NAME looks."
    )
    print: Annotated[Any, k.as_is(_ref("print"))] = Field(None, description="This game's print settings.")
    rules: Annotated[Any, k.as_is(k.any_of({"type": "string"}, _ref("rules")))] = Field(
        None, description="A Markdown file to print as rules.pdf."
    )
    documents: Annotated[Any, _section(k.any_of({"type": "string"}, _ref("rules")))] = Field(
        None, description="Further books, by name, with the keys of `rules`. Each prints as NAME.pdf."
    )
    supplies: Annotated[Any, k.as_is(k.list_of(k.any_of({"type": "string"}, _ref("supply"))))] = Field(
        None, description="What the players bring, such as dice and pencils."
    )
    cover: Annotated[Any, k.Read(as_text, k.TEXT, holds="layout")] = Field(
        None, description="A layout for the cover picture of a release."
    )
    referee: Annotated[Any, _section({})] = Field(None, description="Puts the game in the referee page.")
