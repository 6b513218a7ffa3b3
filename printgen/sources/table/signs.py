"""What would be read as markup in a column's cells, but is the game's own notation, as in `ww➪$**B+$**Y`."""

import re
from collections.abc import Iterator, Sequence

from printgen.draw.text.emphasis import find_emphasis

# Around whole words. In scripts with no spaces, those may touch other letters.
_EMPHASIS = re.compile(
    r"""(?:(?<![^\s(\[{"'“‘«„>/—–*.,:;。、：])|(?<=[^\W\x00-\u052f])|(?<=\\n)|(?<=%n))"""
    r"(\*{1,3})(?=[^*]*\w)([^\s*](?:[^*]*[^\s*])?)\1(?![A-Z0-9]|[a-z]{3})"
)
# No program's escape starts so.
_BARE_BACKSLASH = re.compile(r"""\\(?![nrt"'*])""")
_LETTER_TAG = re.compile(r"<[abipsu]>", re.IGNORECASE)


def own_signs(cells: Sequence[str]) -> Iterator[str]:
    """A column is judged as a whole, since one cell's signs may pair up by chance."""
    text = "\n".join(cells)
    if "*" in text and _are_stars_signs([cell for cell in cells if "*" in cell]):
        yield "*"
    if _BARE_BACKSLASH.search(text):
        yield "\\"
    # A bare table has no styles to name.
    if "]{" in text:
        yield "]{"
    for tag in sorted(set(_LETTER_TAG.findall(text))):
        starts_paragraphs = tag == "<p>" and re.search(r"<p>[A-Z][a-z]", text)
        if f"</{tag[1]}>".lower() not in text.lower() and not starts_paragraphs:
            yield tag


def as_entities(sign: str) -> str:
    return "".join(f"&#{ord(character)};" for character in sign)


def _are_stars_signs(cells: Sequence[str]) -> bool:
    # Twice, as italic may lie within bold.
    rests = [_EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", cell.replace("\\*", ""))) for cell in cells]
    if any(map(find_emphasis, rests)):
        return True
    are_mostly_unpaired = 2 * sum("*" in rest for rest in rests) > len(cells)
    return are_mostly_unpaired and any(map(find_emphasis, cells)) and len(cells) > 1
