"""The `fonts:` section, and the fonts that every game has."""

from collections.abc import Collection
from typing import Any

from printgen.base import limits
from printgen.base.bundle import FONTS
from printgen.base.files import Files
from printgen.base.problems import Fault, Location, Problem, located, quoted, reporting, suggest
from printgen.spec.game import FontFamily, FontFile
from printgen.spec.quantities import read_number
from printgen.spec.schema import FontFileSpec, FontSpec
from printgen.spec.sections import Section
from printgen.spec.validation import validate
from printgen.spec.values import long_form

_STYLES = {
    "regular": (False, False),
    "bold": (True, False),
    "italic": (False, True),
    "bold_italic": (True, True),
}


def _bundled(**files: str) -> FontFamily:
    return FontFamily({_STYLES[style]: FontFile(FONTS / name) for style, name in files.items()})


def _heavy(file: str) -> FontFamily:
    return _bundled(regular=file, bold=file)


BUILT_IN_FONTS = {
    "body": _bundled(
        regular="fira-sans/FiraSans-Regular.ttf",
        bold="fira-sans/FiraSans-Bold.ttf",
        italic="fira-sans/FiraSans-Italic.ttf",
        bold_italic="fira-sans/FiraSans-BoldItalic.ttf",
    ),
    "display": _heavy("zilla-slab/ZillaSlab-Bold.ttf"),
    "comic": _heavy("bangers/Bangers-Regular.ttf"),
    "poster": _heavy("bungee/Bungee-Regular.ttf"),
}
SYMBOL_FONT = _heavy("noto-sans-symbols-2/NotoSansSymbols2-Regular.ttf")
EMOJI_FONT = _heavy("noto-emoji/NotoEmoji-Regular.ttf")
# For arrows, operators and circled numbers. They hold some letters too, but not enough to set words in.
SIGN_FONTS = (
    _heavy("noto-sans-math/NotoSansMath-Regular.ttf"),
    _heavy("noto-sans-symbols/NotoSansSymbols-Regular.ttf"),
)


def read_fonts(section: Section, files: Files, problems: list[Problem]) -> dict[str, FontFamily]:
    """With the built-in ones. `body` stands in for one that can't be read, so that its uses aren't reported too."""
    fonts = BUILT_IN_FONTS | dict.fromkeys(section, BUILT_IN_FONTS["body"])
    for name, (value, location) in section.items():
        with reporting(problems, location, f"font {quoted(name)}"):
            fonts[name] = _read_family(value, location, files, fonts)
        if len(problems) > limits.PROBLEMS:
            break
    return fonts


def _read_family(value: Any, location: Location, files: Files, names: Collection[str]) -> FontFamily:
    source = long_form(value, "regular", location)
    spec = validate(FontSpec, source, location)
    for name in spec.fallback:
        if name not in names:
            raise Fault(f"unknown fallback font {quoted(name)}", suggest(name, names), source.at("fallback"))
    styles = {_STYLES[key]: _read_file(source[key], source.at(key), files) for key in _STYLES if key in source}
    return FontFamily(styles, spec.fallback)


def _read_file(value: Any, location: Location, files: Files) -> FontFile:
    spec = validate(FontFileSpec, long_form(value, "file", location), location)
    with located(location):
        axes = tuple((tag, float(read_number(setting))) for tag, setting in spec.axes.items())
        return FontFile(files.find(spec.file, location.file), axes, spec.index, location)
