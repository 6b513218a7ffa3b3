"""Every warning in the source, with why its sheet is right, so that a new one is a decision.

Before you add one: if a piece would be missing, doubled, cut off or unreadable, make it right or stop.
"""

import ast
from collections import Counter
from pathlib import Path

import printgen
from printgen.draw.art.svg.losses import HARMLESS

PACKAGE = Path(printgen.__file__).parent

# By file and function: one reason for each place in it that gives a warning.
WARNINGS = {
    # The ways to make one, and to pass on those that are listed where they arise.
    "base/problems.py warning": ["Makes one."],
    "draw/layout/preflight/__init__.py advice": ["Makes one."],
    "draw/layout/preflight/image.py check_art": ["Passes on a picture's cautions."],
    "pipeline/printouts.py as_draft": ["A draft was asked for: it has a folder of its own, and each sheet says so."],
    # Pieces.
    "draw/layout/preflight/text.py _check_size": ["Small type prints whole, at the size that was asked for."],
    "draw/layout/preflight/text.py _NEAR_THE_CUT": ["The text is wholly on the piece, and a careful cut misses it."],
    "draw/layout/preflight/text.py _check_markup": ["A game with no icons at all prints :wood: as typed, which reads."],
    "paper/booklets/rulebook.py _advise_on_icons": ["So does its rulebook."],
    "draw/layout/preflight/image.py check_resolution": ["A picture of few pixels prints whole, only soft."],
    "draw/layout/preflight/image.py check_bands": ["A picture just short of the cut is whole, as its `fit` asks."],
    "draw/layout/preflight/image.py check_image": ["An idle `focus` changes nothing: the picture follows its `fit`."],
    "draw/art/svg/fonts.py set_in_fonts": ["Text in a plain font such as Arial is all there, in another plain font."],
    "draw/art/svg/reading.py _filter_cautions": [
        "A slow filter prints, in fewer pixels.",
        "Any other filter prints, as pixels.",
    ],
    "paper/sheets/crossings.py _warning": ["Text across a board's seam is whole once the parts are joined."],
    # Tables and sources.
    "spec/tables/__init__.py _unnamed_columns": ["No layout can read a column with no heading, so no piece lacks it."],
    "spec/items/selection.py _absent_values": ["A `where` value that no row has, or is like, leaves out no row."],
    "spec/items/lookups.py lost_pictures": ["Each row prints as the files say, and one entry in a list goes unused."],
    "sources/folder/__init__.py _misfits": ["A picture of another shape prints whole and unstretched."],
    "web/studio/unlisted.py problem": ["A new value prints as the files say, with what the design gives any other."],
    "web/studio/stale_conditions.py stale_conditions": ["Each piece prints as the condition says."],
    # Exports and releases.
    "publish/exports/png.py export_for_service": [
        "The service has no such product, and every picture that is written is right for one that it has.",
    ],
    "publish/exports/catalog.py omission": [
        "The print dialog says beforehand what a service's pictures leave out. It makes no file.",
        "So it does for DriveThruCards.",
    ],
    "publish/exports/pdfx/pages.py jobs_for_drivethru": [
        "Cards of a size that the service may not sell have their true size.",
        "Cards that the game gives no back are white behind.",
        "The service prints only cards, and all of those are there.",
    ],
    "publish/exports/pdfx/__init__.py export_pdfx": [
        "Passes on a file's cautions.",
        "A colour that no press can print becomes the nearest that one can.",
    ],
    "publish/exports/pdfx/document.py _cautions": [
        "Text in a font that PDF/X-1a forbids is there, as pixels.",
        "So is a drawing that can't stay a vector.",
        "A large see-through part is there, in fewer pixels.",
    ],
    "publish/release/kits.py _unfolded": ["A piece that is too large to fold is in the release, two-sided."],
    "publish/release/licences.py _font_entries": ["A font's missing licence changes no sheet."],
    "publish/release/licences.py _icon_entry": ["Nor does an icon set's."],
    # No sheet is concerned.
    "cli/playtest.py _prepare": ["One game of several has no bots."],
    "cli/referee.py _invite_phones": ["The computer's network address isn't known."],
    "pipeline/output/lock.py _acquire": ["A command waits for another."],
}


def is_warning(node, holder):
    """Cautions count too: they are faults that become warnings further on."""
    match node:
        case ast.Attribute(attr="warning" | "warn") | ast.Attribute(ast.Name("Finding"), "advice"):
            return True
        case ast.Attribute(ast.Name("cautions"), "append" | "extend"):
            return True
        case ast.Yield() | ast.YieldFrom():
            return holder.endswith("_cautions")
        case ast.Call(func, arguments, keywords) if getattr(func, "id", "") != "counted":
            values = [*arguments, *(keyword.value for keyword in keywords)]
            return any(isinstance(value, ast.Constant) and value.value == "warning" for value in values)
    return False


def holders_in(node, holder=""):
    """For each warning, the function that holds it or, outside any, the name that it is given."""
    if isinstance(node, ast.FunctionDef) and not holder:
        holder = node.name
    elif isinstance(node, ast.Assign) and not holder:
        holder = ast.unparse(node.targets[0])
    if is_warning(node, holder):
        yield holder
    for child in ast.iter_child_nodes(node):
        yield from holders_in(child, holder)


def test_every_warning_is_listed_with_why_its_sheet_is_right():
    found = Counter(
        f"{path.relative_to(PACKAGE).as_posix()} {holder}"
        for path in PACKAGE.rglob("*.py")
        for holder in holders_in(ast.parse(path.read_bytes()))
    )
    assert dict(found) == {place: len(reasons) for place, reasons in WARNINGS.items()}


def test_an_svg_loses_with_a_mere_warning_only_what_paper_cannot_do():
    assert [feature.split(",")[0] for feature in HARMLESS] == ["an animation", "a script"]
