"""Adding a font to the game, and taking one out."""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Literal

import uharfbuzz as hb

from printgen.base.problems import Fault, quoted
from printgen.draw.text.fontbook import FontBook
from printgen.draw.text.fonts import Font
from printgen.sources.conversion import listed
from printgen.spec.fonts import BUILT_IN_FONTS
from printgen.spec.game import FontFile
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.dropped import DroppedFile, plain, slug_of
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.intents.base import Intent, Place, Question, Way
from printgen.web.studio.scene import Scene
from printgen.web.studio.spots import written_elements

# As in Lora-BoldItalic.ttf.
_FAMILY_AND_STYLE = re.compile(r"(.+?)-(regular|bold|italic|bold-?italic)")
_FAMILY_NAME, _STYLE_NAME = hb.OTNameIdPredefined.FONT_FAMILY, hb.OTNameIdPredefined.FONT_SUBFAMILY


class AddFont(Intent):
    """And uses it at `at`, if that is given. A font that can't be read is never saved.

    The bold or italic of one of the game's fonts joins that font.
    """

    op: Literal["add-a-font"]
    dropped: str
    at: Place | None = None

    def ways(self, scene: Scene) -> Iterator[Way]:
        file, draft = scene.dropped.get(self.dropped), scene.draft()
        kin = _kin_of(scene, file)
        family, style = _family_and_style(file, kin)
        known = scene.outline.sections["fonts"].get(family)
        if known and style != "regular" and style not in draft.mapping(known.address):
            name, at = family, (*known.address, style)
            if isinstance(known.value, str):
                draft.set(known.address, Block(regular=known.value))
            note = f"The font {name} now has its {style.replace('_', ' ')}."
        else:
            name = scene.free_name("fonts", family if style == "regular" else f"{family}-{style.replace('_', '-')}")
            at = scene.new_address("fonts", name)
            note = f"The font {name} is now in the game's list."
            if style == "regular" and kin and "regular" not in kin:
                # Its bold or italic came first.
                draft.set(at, Block(regular="", **{key: _file_of(scene, each, at) for key, each in kin.items()}))
                at = (*at, style)
        saved = draft.add_file(scene.folder.name_from(f"fonts/{file.base_name}", str(at[0])), file.data)
        draft.set(at, scene.folder.path_from(saved, str(at[0])))
        _check_readable(scene, draft, name)
        if self.at:
            draft.set(self.at, name)
        yield Way(draft, note="" if self.at else note)


def _family_and_style(file: DroppedFile, kin: Mapping[str, str]) -> tuple[str, str]:
    """The game's name for the font, and the key of its style. A file that was renamed is taken at its word."""
    family, style = file.slug or "font", "regular"
    own_family, own_style = _as_it_says(FontFile(file.path))
    if found := _FAMILY_AND_STYLE.fullmatch(family):
        family, style = found[1], re.sub("bold-?italic", "bold_italic", found[2])
    elif own_family and plain(own_family.split()[0]) in plain(family):
        family, style = slug_of(own_family) or family, own_style
    if own_style != "regular" and "regular" in kin:
        return kin["regular"], own_style
    return f"own-{family}" if family in BUILT_IN_FONTS else family, style


def _as_it_says(file: FontFile) -> tuple[str, str]:
    """The family in its name table, and the key of its style. The family is blank if it can't be read."""
    try:
        face = Font(file, {}).face
    except Fault:
        return "", "regular"
    family, style = ((face.get_name(key) or "").strip() for key in (_FAMILY_NAME, _STYLE_NAME))
    words = [word for word in ("bold", "italic") if word in style.lower().replace("oblique", "italic")]
    return family, "_".join(words) or "regular"


def _kin_of(scene: Scene, file: DroppedFile) -> dict[str, str]:
    """The game's own fonts whose plain letters are of the same family, by the style that those really have."""
    family, _ = _as_it_says(FontFile(file.path))
    said = {name: _as_it_says(scene.game.fonts[name].styles[False, False]) for name in scene.outline.sections["fonts"]}
    return {style: name for name, (other, style) in said.items() if family and other == family}


def _file_of(scene: Scene, font: str, holder: Address) -> str:
    path = scene.game.fonts[font].styles[False, False].path
    return scene.folder.path_from(scene.folder.name_of(path), str(holder[0]))


def _check_readable(scene: Scene, draft: Draft, name: str) -> None:
    proof = scene.proof.changed(draft)
    with proof.reading():
        book = FontBook(proof.games[scene.game.id].fonts)
        for is_bold, is_italic in product((False, True), repeat=2):
            book.typeface(name, is_bold, is_italic)


class RemoveFont(Intent):
    """Its texts go back to the usual font. Its file stays."""

    op: Literal["remove-a-font"]
    name: str
    # The user has been told what uses it.
    is_agreed: bool = False

    def ways(self, scene: Scene) -> Iterator[Way]:
        fonts, draft = scene.outline.sections["fonts"], scene.draft()
        if self.name not in fonts:
            raise Fault(f"the game has no font {quoted(self.name)} of its own", "reload the page")
        uses = [address for address in _font_keys(scene) if draft.get(address) == self.name]
        if uses and not self.is_agreed:
            users = dict.fromkeys(user for address in uses for user in _users_of(scene, address))
            hint = f"it is used by {listed(list(users))}, whose words would go back to the usual font"
            question = Question(f"remove the font {quoted(self.name)}?", hint)
            raise question.offering({"Remove it": {"is_agreed": True}})
        # A built-in font of the same name takes its place.
        for address in () if self.name in BUILT_IN_FONTS else uses:
            draft.remove(address)
        at = fonts[self.name].address
        draft.remove(at if len(draft.mapping(at[:-1])) > 1 else at[:-1])
        yield Way(draft)


def _users_of(scene: Scene, key: Address) -> list[str]:
    """What that key sets the font of, in the user's words."""
    section, name = key[2:4]
    if section == "layouts":
        return [quoted(user.name) for user in scene.users_of(key)] or [f"the layout {quoted(name)}"]
    if section == "styles":
        return [f"the style {quoted(name)}"]
    return ["the rulebook" if section == "rules" else f"the document {quoted(name)}"]


def _font_keys(scene: Scene) -> Iterator[Address]:
    outline = scene.outline
    for layout in outline.sections["layouts"].values():
        yield from ((*address, "font") for address, _ in written_elements(layout.value, layout.address))
    yield from ((*style.address, "font") for style in outline.sections["styles"].values())
    documents = scene.draft().mapping((*outline.address, "documents"))
    for book in (("rules",), *(("documents", name) for name in documents)):
        yield from ((*outline.address, *book, key) for key in ("font", "heading_font"))
