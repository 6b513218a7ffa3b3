"""Books of any size, with covers, contents and links, and the sheets that fold into them."""

import io
from typing import NamedTuple

import pdfplumber
import pytest
from PIL import Image, ImageChops, ImageOps

from printgen.paper.booklets.books import make_books
from printgen.paper.pdf.document import write_pdf
from printgen.pipeline.drawing import draw
from printgen.pipeline.request import read_request
from tests.support import POINTS, render, write_game

GAME = """\
game: demo
version: "%(version)s"
data: {costs: {Wall: {price: 2}, Gate: {price: 5}}}
supplies: [{name: Red cube, count: 12}]
layouts:
  night: [{type: fill, color: navy}]
  title: [{type: text, text: "Cover {{ page }}/{{ pages }} v{{ game.version }}", align: center, valign: middle}]
  edge: [{type: text, text: Edge, box: [3, 50, 30, 9]}]
  numbered:
    - {type: rect, box: [10%%, 10%%, 80%%, 70%%], fill: "rgb({{ page * 20 }}, 0, 200)"}
    - {type: rect, box: [12%%, 12%%, 10%%, 10%%], fill: "rgb({{ page * 20 }}, 200, 0)"}
components:
  deck: {size: [60, 80], front: night}
  case: {kind: box, holds: deck, front: night}
rules: {file: rules.md, %(keys)s}
%(extra)s
"""
BREAK = "\n\n```page\n```\n\n"
PER_MM = 2


def books_of(folder, markdown, keys="", extra="", version="1", **settings):
    path = write_game(folder, GAME % {"keys": keys, "extra": extra, "version": version}, rules_md=markdown)
    drawn_file = draw(read_request(path, settings))
    assert list(drawn_file.problems) == []
    (drawn,) = drawn_file.drawn
    return make_books(drawn.game, drawn.assets, drawn.settings, drawn.label)


def pages_of(books, name="rules.pdf"):
    assert books.problems == []
    return pdfplumber.open(io.BytesIO(write_pdf(books.files[name].pages))).pages


def texts_of(books, name="rules.pdf"):
    return [" ".join(page.extract_text().split()) for page in pages_of(books, name)]


def sizes_of(books, name):
    return {(round(page.width / POINTS, 1), round(page.height / POINTS, 1)) for page in pages_of(books, name)}


class Seen(NamedTuple):
    """Where a page lies on the paper as someone sees it who looks at the sheet's front, and through it."""

    sheet: int
    is_back: bool
    middle: complex
    # From its middle to its top left.
    corner: complex


def middle_of(image, color):
    bands = ImageChops.difference(image, Image.new("RGB", image.size, color)).split()
    difference = ImageChops.lighter(ImageChops.lighter(bands[0], bands[1]), bands[2])
    if box := difference.point(lambda level: 255 * (level < 2)).getbbox():
        return complex(box[0] + box[2], box[1] + box[3]) / 2 / PER_MM
    return None


def printed_and_looked_at(books, total, backs, offset=(0, 0)):
    """Renders the sheets, and puts each back behind its front as a printer would that misses by the offset."""
    files = [book for book in books.files.values() if book.is_printed]
    pdfs = [write_pdf(book.pages) for book in files]
    sides = [
        [render(pdf, n + 1, PER_MM) for n in range(len(book.pages))] for pdf, book in zip(pdfs, files, strict=True)
    ]
    if backs == "separate":
        sheets = list(zip(*sides, strict=True))
    elif backs in ("fold", "none"):
        sheets = [(front,) for front in sides[0]]
    else:
        sheets = list(zip(sides[0][::2], sides[0][1::2], strict=True))
    assert len(sheets) == files[0].sheets
    seen = {}
    for sheet, images in enumerate(sheets):
        for is_back, image in enumerate(images):
            if is_back:
                image = ImageChops.offset(image, -offset[0] * PER_MM, -offset[1] * PER_MM)
                turns_sideways = (image.height > image.width) == (backs != "short-edge")
                image = ImageOps.mirror(image) if turns_sideways else ImageOps.flip(image)
            for page in range(1, total + 1):
                if (middle := middle_of(image, (page * 20, 0, 200))) is not None:
                    assert page not in seen
                    seen[page] = Seen(sheet, bool(is_back), middle, middle_of(image, (page * 20, 200, 0)) - middle)
    assert sorted(seen) == list(range(1, total + 1))
    return seen


def right_and_up(page):
    """The page's own two directions. Its corner lies up and to the left, and further up as it is tall."""
    across, down = page.corner.real, page.corner.imag
    up = complex(0, down) if abs(down) > abs(across) else complex(across, 0)
    return -(page.corner - up) / abs(page.corner - up), up / abs(up)


def assert_back_to_back(first, second):
    (right, up), (other_right, other_up) = right_and_up(first), right_and_up(second)
    assert (first.sheet, first.is_back) == (second.sheet, not second.is_back)
    assert abs(first.middle - second.middle) < 1
    assert (other_right, other_up) == (-right, up)


def assert_side_by_side(left, right, width):
    assert (left.sheet, left.is_back, right_and_up(left)) == (right.sheet, right.is_back, right_and_up(right))
    assert abs(right.middle - left.middle - right_and_up(left)[0] * width) < 1


@pytest.mark.parametrize("backs", ["long-edge", "short-edge", "separate", "fold", "none"])
@pytest.mark.parametrize(
    ("size", "width", "offset"), [("a5", 148, (0, 0)), ("[60, 90]", 60, (0, 0)), ("a6", 105, (3, -2))]
)
def test_a_booklet_reads_in_order_when_folded(tmp_path, backs, size, width, offset):
    keys = f"size: {size}, booklet: true, background: numbered"
    books = books_of(tmp_path, BREAK.join("......"), keys, paper="a4", backs=backs, back_offset=offset)
    seen = printed_and_looked_at(books, 8, backs, offset)
    for odd in (1, 3, 5, 7):
        if backs in ("fold", "none"):
            # Folded with the print outside, the fold is at the right of the odd page.
            assert_side_by_side(seen[odd], seen[odd + 1], width)
        else:
            assert_back_to_back(seen[odd], seen[odd + 1])
            assert_side_by_side(seen[9 - odd], seen[odd], width)


@pytest.mark.parametrize("backs", ["long-edge", "short-edge", "separate"])
def test_loose_leaves_have_their_own_backs(tmp_path, backs):
    books = books_of(tmp_path, BREAK.join("......"), "size: [90, 130], background: numbered", backs=backs)
    seen = printed_and_looked_at(books, 6, backs)
    for odd in (1, 3, 5):
        assert_back_to_back(seen[odd], seen[odd + 1])


@pytest.mark.parametrize(
    ("keys", "paper", "page", "sheets", "steps"),
    [
        ("", "a4", (210, 297), {"rules.pdf": 1}, []),
        ("booklet: true", "letter", (139.7, 215.9), {"rules.pdf": 0, "rules-booklet.pdf": 1}, ["book.staple"]),
        ("size: a5, booklet: true", "a4", (148, 210), {"rules.pdf": 0, "rules-booklet.pdf": 1}, ["book.staple"]),
        ("size: box", "a4", (60, 80), {"rules.pdf": 0, "rules-sheets.pdf": 1}, ["book.cut"]),
        ("size: 'tgc:MediumBooklet'", "a4", (88.9, 127), {"rules.pdf": 0, "rules-sheets.pdf": 1}, ["book.cut"]),
    ],
)
def test_the_files_follow_the_size(tmp_path, keys, paper, page, sheets, steps):
    books = books_of(tmp_path, "Hello", keys, paper=paper)
    assert sizes_of(books, "rules.pdf") == {page}
    assert {name: book.sheets for name, book in books.files.items()} == sheets
    assert [step for book in books.files.values() for step in book.steps] == steps
    assert books.notes == []


def test_plain_leaves_that_fill_a_sheet_share_it(tmp_path):
    books = books_of(tmp_path, BREAK.join("ABCD"), "size: a5", paper="a4", backs="short-edge")
    front, back = pages_of(books, "rules-sheets.pdf")
    assert [page.extract_text().split()[:2] for page in (front, back)] == [["A", "C"], ["D", "B"]]
    assert {round(line["x0"] / POINTS, 1) for line in front.lines} == {148.5}


def test_a_booklet_that_is_too_large_for_the_paper_shrinks_inside_its_margins(tmp_path):
    books = books_of(tmp_path, "word " * 900, "size: a5, booklet: true", paper="letter", backs="short-edge")
    assert books.notes == ["rules-booklet.pdf: its pages are at 88%, to fit Letter paper."]
    assert sizes_of(books, "rules-booklet.pdf") == {(279.4, 215.9)}
    assert " ".join(texts_of(books, "rules-booklet.pdf")).count("word") == 900


def test_a_sheet_that_is_cut_has_a_true_ruler_in_its_waste(tmp_path):
    books = books_of(tmp_path, BREAK.join("ABCD"), "size: [70, 100], booklet: true", paper="a4")
    front, back = pages_of(books, "rules-booklet.pdf")
    assert "50 mm" in front.extract_text()
    assert "50 mm" not in back.extract_text()
    assert 50 in {round(max(line["width"], line["height"]) / POINTS, 2) for line in front.lines}


def test_covers_contents_and_links_name_the_right_pages(tmp_path):
    markdown = BREAK.join(
        [
            "# Demo\n\nSee [scoring](#Scoring--end) and [this](#setup-1).\n\n## Setup",
            "## Setup\n\nA",
            "## Scoring & end\n\nB",
        ]
    )
    keys = "size: a6, booklet: true, cover: title, back_cover: title, contents: true"
    books = books_of(tmp_path, markdown, keys)
    texts = texts_of(books)
    assert (texts[0], texts[-1]) == ("Cover 1/8 v1", "Cover 8/8 v1")
    assert texts[1].startswith("Contents Setup 3 Setup 4 Scoring & end 5")
    assert "See scoring (page 5) and this (page 4)." in texts[2]
    assert books.files["rules.pdf"].bookmarks[-1] == ("Scoring & end", 5)
    assert texts[4].endswith("Page 5 of 8")


def test_without_a_cover_the_contents_stand_under_the_title(tmp_path):
    (text,) = texts_of(books_of(tmp_path, "# Demo\n\n## Play\n\nGo.", "contents: true, columns: 1"))
    assert text.startswith("Demo Contents Play 1 Play Go.")


def test_comments_dont_print_and_escapes_do(tmp_path):
    markdown = (
        "Play <!-- SECRET {{ nope }} --> a card.<!-- SECRET\n\n# SECRET\n-->\n\n"
        "| A |\n|---|\n<!-- | SECRET | -->\n| 1<br>2 |\n\n"
        "- <b>One **two**</b> <name> \\<i>x\\</i> &lt;3 `<b>:x: <!-- y -->`\n"
    )
    books = books_of(tmp_path, markdown, "columns: 1")
    assert books.files["rules.pdf"].lines == [
        "Play a card.",
        "A",
        "1\n2",
        "One two <name> <i>x</i> <3 <b>:x: <!-- y -->",
    ]
    assert "SECRET" not in texts_of(books)[0]


@pytest.mark.parametrize(
    ("markdown", "keys", "place", "cause"),
    [
        ("<!-- a\nb -->\n\nc <!--\n-->\n\n[x](#stup)\n\n## Setup", "", ("rules.md", 7), "did you mean 'setup'?"),
        ("a\n\nb <!-- c", "", ("rules.md", 3), "isn't closed"),
        ("a\n\nPay :cion:", "", ("rules.md", 3), "did you mean :coin:?"),
        ("a\n\n" + "w" * 200, "", ("rules.md", 3), "too long for its column"),
        ("a", "contents: true", ("components.yaml", 15), "no sections"),
        ("a", "size: a3, booklet: true", ("components.yaml", 15), "couldn't be read"),
        ("a", "size: a7, margin: 30", ("components.yaml", 15), "no room for text"),
        ("a", "background: night", ("components.yaml", 6), "too dark"),
        ("a", "cover: edge", ("components.yaml", 8), "printers can't print"),
    ],
)
def test_mistakes_are_located(tmp_path, markdown, keys, place, cause):
    (problem,) = books_of(tmp_path, markdown, keys, "icons: {coin: 'icon:fire'}").problems
    assert (problem.severity, problem.file.name, problem.line) == ("error", *place)
    assert cause in str(problem)


def test_documents_are_books_with_names_of_their_own(tmp_path):
    books = books_of(tmp_path, "Hi", extra="documents: {scenarios: rules.md, aid: {file: rules.md, booklet: true}}")
    assert list(books.files) == ["rules.pdf", "scenarios.pdf", "aid.pdf", "aid-booklet.pdf"]
    for name in ("Guide", "cards", "rules-booklet"):
        (problem,) = books_of(tmp_path, "Hi", "booklet: true", f"documents: {{{name}: rules.md}}").problems
        assert "another of the game's files" in problem.message


def test_tables_go_over_mappings_and_supplies(tmp_path):
    markdown = (
        '```table\nover: "{{ data.costs }}"\ncolumns: {A: "{{ each }}", B: "{{ price }}"}\n```\n'
        '```table\nover: "{{ supplies }}"\ncolumns: {C: "{{ count }} {{ name }}"}\n```\n'
    )
    assert books_of(tmp_path, markdown).files["rules.pdf"].lines == [
        "A | B",
        "Wall | 2",
        "Gate | 5",
        "C",
        "12 Red cube",
    ]


def test_a_new_version_alone_changes_no_fingerprint(tmp_path):
    looks = [books_of(tmp_path, text, version=v).files["rules.pdf"].fingerprint for text, v in ("a1", "a2", "b1")]
    assert looks[0] == looks[1] != looks[2]


@pytest.mark.parametrize("rows", [8, 30])
def test_a_table_on_a_nearly_empty_page_stays_whole_under_its_heading(tmp_path, rows):
    markdown = "# Demo\n\n## Costs\n\nPay these.\n\n| Head |\n|---|\n" + "| row |\n" * rows
    (page,) = pages_of(books_of(tmp_path, markdown))
    words = [word for word in page.extract_words() if word["text"] in ("Head", "row")]
    assert len(words) == rows + 1
    assert len({round(word["x0"]) for word in words}) == 1


@pytest.mark.parametrize("heading", ["#", "##", "###"])
def test_a_heading_stays_with_its_text(tmp_path, heading):
    for lines in range(14, 22):
        markdown = "line\n\n" * lines + f"{heading} Head\n\nBody"
        (text,) = [text for text in texts_of(books_of(tmp_path, markdown, "size: a6")) if "Head" in text]
        assert "Body" in text


def test_small_type_in_a_shrunken_figure_is_found(tmp_path):
    figure = "```figure\nsize: [180, 30]\nchildren: [{type: text, text: Hand}]\n```"
    (problem,) = books_of(tmp_path, figure, "size: poker").problems
    assert "2.7 pt" in problem.message


def books_with_picture(folder, markdown, size=(400, 300), keys="size: a5"):
    (folder / "art").mkdir()
    Image.new("RGB", size, "teal").save(folder / "art" / "map.png")
    return books_of(folder, markdown, keys)


def test_front_matter_doesnt_print_and_lines_keep_their_numbers(tmp_path):
    matter = "---\ntitle: Secret\ntags:\n  - one\n---\n\n"
    assert texts_of(books_of(tmp_path, matter + "# Rules\n\nPlay."))[0].startswith("Rules Play.")
    (problem,) = books_of(tmp_path, matter + "[Lost](#nowhere)").problems
    assert problem.line == 7


def test_text_between_two_rules_at_the_top_isnt_front_matter(tmp_path):
    assert "Note: a draft. Play it" in texts_of(books_of(tmp_path, "---\nNote: a draft.\nPlay it\n\n---\n"))[0]


@pytest.mark.parametrize(
    "markdown",
    [
        "Before\n![Map](art/map.png)\nAfter",
        "Before\n\n[![Map](art/map.png)](https://example.com)\n\nAfter",
        "Before\n\n![Map](/art/map.png)\n\nAfter",
        'Before\n\n<p align="center">\n  <img width=200 src="art/map.png" alt="Map" />\n</p>\n\nAfter',
        "<small>\n\nBefore\n\n![Map](art/map.png)\n\nAfter\n\n</small>",
        '<a href="/"\n  style="padding: 0">Before</a>\n\n![Map](art/map.png)\n\nAfter',
    ],
)
def test_pictures_and_html_as_people_type_them(tmp_path, markdown):
    books = books_with_picture(tmp_path, markdown)
    assert texts_of(books)[0].startswith("Before Map After ")
    assert len(pages_of(books)[0].images) == 1


def test_a_tall_picture_shares_its_page_with_the_headings_above_it(tmp_path):
    books = books_with_picture(tmp_path, "# Rules\n\n### A game\n\n![](art/map.png)", size=(900, 2400))
    assert [len(page.images) for page in pages_of(books)] == [1]


def test_a_link_that_shows_its_address_prints_it_once(tmp_path):
    (text,) = texts_of(books_of(tmp_path, "[example.com/a](https://example.com/a/) and [more](https://example.com/b)"))
    assert text.startswith("example.com/a and more (https://example.com/b)")


def test_a_typed_diagram_keeps_its_columns(tmp_path):
    (page,) = pages_of(books_of(tmp_path, "```\nWWW  X\nii   X\n     X\n```"))
    first, *others = (char["x0"] for char in page.chars if char["text"] == "X")
    assert others == pytest.approx([first, first])


def test_a_table_that_is_a_little_too_wide_gets_smaller_type(tmp_path):
    markdown = "|" + " Championship |" * 5 + "\n|" + "-|" * 5 + "\n|" + " 1 |" * 5
    (page,) = pages_of(books_of(tmp_path, markdown, "size: a6"))
    (size,) = {round(char["size"], 2) for char in page.chars if char["text"] == "C"}
    assert 6 <= size < 7.5


def test_white_words_that_were_meant_for_a_background_print_dark(tmp_path):
    (page,) = pages_of(books_of(tmp_path, '<span style="background-color: #864; color: white">Q</span>'))
    (letter,) = (char for char in page.chars if char["text"] == "Q")
    assert max(letter["non_stroking_color"]) == 0


def test_front_matter_that_never_ends_is_text(tmp_path):
    assert "Last" in "".join(texts_of(books_of(tmp_path, "---\nkey: 1\n" + "-a: b\n" * 80 + "Last")))


def test_an_icon_that_would_print_as_its_name_is_pointed_out(tmp_path):
    (problem,) = books_of(tmp_path, "# Rules\n\nPlay at 10:30:00.\n\nTake the :crown: and :icon:fire:.\n").problems
    assert (problem.severity, problem.line, problem.message) == ("warning", 5, "rules: :crown: isn't an icon")
    assert ":icon:NAME:" in problem.hint
