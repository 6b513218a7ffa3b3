"""A PDF as a game. Each card is cut out of our sheets again, and its colour tells which it is."""

import io
import random

import pypdf
import pytest
from PIL import Image, ImageStat
from pypdf.actions import JavaScript
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, RectangleObject
from reportlab.lib.colors import Color
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader

import printgen
from printgen.base import limits
from printgen.base.problems import Fault
from printgen.draw.art.pdfs import PdfFile
from tests.sources.pdf_files import LETTER, POKER, Maker, color_of, in_this_process, mirrored, slots  # noqa: F401
from tests.support import BLACK, POINTS, RED, WHITE, Built, build_game, near, one_card, problems_of, render, run

pytestmark = pytest.mark.slow

SIX = slots(3, 2)


def build(folder, data, **options):
    (folder / "demo.pdf").write_bytes(data)
    return Built(folder / "out/demo", printgen.build(folder / "demo.pdf", folder / "out", **options))


def found(folder, data, **options):
    """Each card's size, and its page and crop, without building."""
    (folder / "demo.pdf").write_bytes(data)
    (game,) = printgen.load(folder / "demo.pdf", **options)
    return [(part.size, item.values) for part in game.components.values() if part.kind != "page" for item in part.items]


def trim_of(values, side="", paper=LETTER):
    shares = [float(share.rstrip("%")) / 100 for share in values[f"{side}crop"].split()]
    x, y, width, height = (share * paper[index % 2] for index, share in enumerate(shares))
    bleed = float(values[f"{side}bleed"])
    return pytest.approx((x + bleed, y + bleed, width - 2 * bleed, height - 2 * bleed), abs=0.02)


def refusal(folder, data, **options):
    (folder / "demo.pdf").write_bytes(data)
    (problem,) = printgen.check(folder / "demo.pdf", **options)
    assert problem.severity == "error"
    return str(problem)


def changed(data, change):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(data))
    change(writer)
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def middles(built, side="front"):
    faces = [built.face(index, side, per_mm=1) for index, piece in enumerate(built.pieces) if piece[side]]
    return [face.getpixel((face.width // 2, face.height // 2)) for face in faces]


@pytest.mark.parametrize(
    ("style", "marks", "gap", "bleed"),
    [
        ("bare", "margin", 0, 0),
        ("bare", "crosses", 0, 0),
        ("bare", "through", 0, 0),
        ("bare", "table", 0, 0),
        ("fill", "margin", 4, 2),
        ("frame", None, 3, 0),
        ("fill", None, 0, 0),
        ("picture", None, 1, 0),
        ("picture", None, 6.35, 3.175),
    ],
)
def test_cards_are_found_exactly(tmp_path, style, marks, gap, bleed):
    boxes = slots(3, 2, gap=gap, shift=-1)
    maker = Maker().cards(boxes, style=style, bleed=bleed)
    maker.text(20, 12, "Print at 100%, and cut along the lines.")
    if marks:
        maker.marks(boxes, marks, away=bleed + 1)
    cards = found(tmp_path, maker.data())
    assert [size for size, _ in cards] == [POKER] * 6
    assert boxes == [trim_of(values) for _, values in cards]
    assert float(cards[0][1]["bleed"]) == pytest.approx(bleed, abs=0.01)


def test_the_command_line_lays_out_letter_duplex_as_a4_and_says_what_it_did(tmp_path, monkeypatch):
    nine = slots()
    maker = Maker().rules().page()
    maker.cards(nine).marks(nine).page().cards(mirrored(nine), first=21).page()
    maker.cards(nine[:2], first=10).marks(nine).page().cards(mirrored(nine[:2]), first=30).page().page()
    (tmp_path / "Demo.PDF").write_bytes(maker.data())
    monkeypatch.chdir(tmp_path)
    result = run("build", "Demo.PDF", "--paper", "a4")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Found 11 cards of 63.5 x 88.9 mm on pages 2, 4, by their cut marks." in result.stdout
    assert "Left out as empty or switched off: page 6 and 7 slots." in result.stdout
    built = Built(tmp_path / "output/demo")
    assert [piece["component"] for piece in built.pieces] == ["cards"] * 11 + ["pages"]
    assert middles(built)[:11] == [color_of(number) for number in range(1, 12)]
    assert middles(built, "back") == [color_of(number) for number in range(21, 32)]
    for side in ("front", "back"):
        face = built.face(4, side, per_mm=8)
        white = face.convert("L").point(lambda level: 255 * (level > 250)).crop((8, 8, 88, 200)).getbbox()
        assert [edge / 8 + 1 for edge in white] == pytest.approx([5, 5, 10, 10], abs=0.2)
    assert any("Card 5" in line for line in built.lines(4))
    pages = pypdf.PdfReader(built.folder / "cards.pdf").pages
    assert [image for page in pages for image in page.images] == []
    assert {(230, 0, 126), (0, 119, 230)} <= {
        color for _, color in Image.open(built.folder / "proof.png").getcolors(10**6)
    }


def test_each_page_and_shared_picture_is_stored_once(tmp_path):
    noise = ImageReader(Image.frombytes("L", (300, 300), random.Random(1).randbytes(90_000)))
    maker = Maker()
    for first in (1, 7, 13):
        maker.cards(SIX, first)
        maker.canvas.drawImage(noise, *maker.place((20, 110, 20, 20)))
        maker.page()
    built = build(tmp_path, maker.data())
    reader = pypdf.PdfReader(built.folder / "cards.pdf")
    streams = [part for number in reader.xref[0] if hasattr(part := reader.get_object(number), "get_data")]
    assert sum(stream.get("/Subtype") == "/Image" for stream in streams) == 1
    assert sum(b"(Card 7)" in stream.get_data() for stream in streams) == 1


@pytest.mark.parametrize(
    ("pages", "backs"),
    [("FB", [2]), ("FBFB", [2, 4]), ("FFB", [3, 3]), ("RFBFB", [3, 5]), ("FF", [None, None]), ("FFF", [None] * 3)],
)
def test_a_shared_back_is_recognised(tmp_path, pages, backs):
    maker = Maker()
    for number, kind in enumerate(pages):
        if kind == "F":
            maker.cards(SIX, 6 * number).marks(SIX)
        elif kind == "B":
            maker.backs(SIX)
        else:
            maker.rules()
        maker.page()
    cards = found(tmp_path, maker.data())
    assert [values.get("back_page") for _, values in cards[::6]] == [back and str(back) for back in backs]


def test_backs_that_are_flipped_top_to_bottom_stand_upright(tmp_path):
    upper = SIX[:3]
    lower = [(x, LETTER[1] - y - height, width, height) for x, y, width, height in upper]
    built = build(tmp_path, Maker().cards(upper).page().cards(lower, first=11).data())
    assert middles(built, "back") == [color_of(number) for number in (11, 12, 13)]
    assert built.color_at(7.5, 7.5, 0, "back") == WHITE


def test_one_page_of_backs_serves_wherever_it_lies(tmp_path):
    data = Maker().cards(SIX).page().backs(SIX).page().cards(SIX, 7).data()
    assert [values["back_page"] for _, values in found(tmp_path, data)] == ["2"] * 12
    assert len(found(tmp_path, data, pdf_backs="none")) == 18
    assert [values.get("back_page") for _, values in found(tmp_path, data, pages="1-2")] == ["2"] * 6


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_sheets_that_we_laid_out_to_fold_are_read_back(tmp_path, paper):
    data = Maker().cards(SIX).page().backs(SIX).data()
    folded = (build(tmp_path, data, backs="fold", paper=paper).folder / "cards.pdf").read_bytes()
    built = build(tmp_path, folded, pdf_backs="fold")
    assert sorted(middles(built)) == sorted(color_of(number) for number in range(1, 7))
    assert middles(built, "back") == [BLACK] * 6


def to_fold(is_ruled):
    """The backs are on the left."""
    left, right = slots(1, 3, shift=-36), slots(1, 3, shift=36)
    maker = Maker().backs(left).cards(right)
    if is_ruled:
        maker.line(LETTER[0] / 2, 5, 0, 270)
    return maker.data()


def test_a_fold_is_recognised_by_two_signs_and_asked_about_with_one(tmp_path):
    built = build(tmp_path, to_fold(is_ruled=True))
    assert (middles(built), middles(built, "back")) == ([color_of(1), color_of(2), color_of(3)], [BLACK] * 3)
    assert built.color_at(7.5, 7.5, 0, "back") == WHITE
    assert "pass --pdf-backs fold" in refusal(tmp_path, to_fold(is_ruled=False))
    assert len(found(tmp_path, to_fold(is_ruled=False), pdf_backs="none")) == 6
    assert "don't meet" in refusal(tmp_path, Maker().cards(slots()).data(), pdf_backs="fold")
    assert "which way" in refusal(tmp_path, Maker().cards(slots(2, 2)).data(), pdf_backs="fold")


def test_backs_below_a_fold_stand_upright(tmp_path):
    boxes = slots(3, 2, gap=6)
    built = build(tmp_path, Maker().cards(boxes[:3]).cards(boxes[3:], first=11).data(), pdf_backs="fold")
    assert middles(built, "back") == [color_of(number) for number in (11, 12, 13)]
    assert built.color_at(7.5, 7.5, 0, "back") == WHITE


def test_answers_behind_questions_stop_the_build_until_it_is_told(tmp_path):
    maker = Maker()
    for color in ((250, 240, 200), (20, 40, 120)):
        maker.backs(SIX, color)
        for number, (x, y, _, _) in enumerate(SIX):
            maker.text(x + 12, y + 40, f"Number {number}")
        maker.page()
    assert "can't tell whether there are backs on page 2" in refusal(tmp_path, maker.data())


def test_a_back_may_come_before_each_front(tmp_path):
    maker, card = Maker(POKER), [(0, 0, *POKER)]
    for number in (1, 2, 3):
        maker.backs(card).page().cards(card, number).page()
    pages = [(values["page"], values["back_page"]) for _, values in found(tmp_path, maker.data())]
    assert pages == [("2", "1"), ("4", "3"), ("6", "5")]


def test_a_page_of_copies_is_not_taken_for_backs(tmp_path):
    maker = Maker().backs(SIX).page().backs(SIX[:1]).cards(SIX[1:]).page().cards(SIX, 7)
    assert len(found(tmp_path, maker.data())) == 18


def test_a_thick_frame_is_the_cards_own_border(tmp_path):
    maker = Maker()
    maker.canvas.setLineWidth(3 * POINTS)
    for box in SIX:
        maker.canvas.rect(*maker.place(box, grown=-1.5))
    assert [trim_of(values) for _, values in found(tmp_path, maker.cards(SIX, style="bare").data())] == SIX


def scanned(maker):
    scan = Maker()
    scan.canvas.drawImage(ImageReader(render(maker.data(), per_mm=4)), *scan.place((0, 0, *LETTER)))
    return scan.data()


def test_cards_in_one_picture_are_found_by_the_gaps_between_them(tmp_path):
    boxes = slots(3, 2, gap=4)
    trims = [trim_of(values).expected for _, values in found(tmp_path, scanned(Maker().cards(boxes[:5])))]
    assert trims == [pytest.approx(box, abs=0.7) for box in boxes[:5]]
    assert [size for size, _ in found(tmp_path, scanned(Maker().cards(slots(2, 2))))] == [
        pytest.approx(POKER, abs=0.3)
    ] * 4


def test_cards_that_touch_in_one_picture_are_found_by_how_they_repeat(tmp_path):
    boxes = [
        box for row in slots(1, 3, (120, 80), gap=4) for box in ((*row[:2], 60, 80), (row[0] + 60, row[1], 60, 80))
    ]
    maker = Maker().cards(boxes)
    for box in boxes:
        maker.canvas.rect(*maker.place(box))
    trims = [trim_of(values).expected for _, values in found(tmp_path, scanned(maker))]
    assert trims == [pytest.approx(box, abs=1) for box in boxes]


def test_one_card_a_page_by_its_trim_box_keeps_its_bleed(tmp_path):
    paper, trim = (90, 120), (10, 12, 63, 88)
    maker = Maker(paper)
    for number in (1, 2):
        maker.fill(trim, RED, grown=3)
        maker.cards([trim], number).page().backs([trim]).page()

    def set_trim(writer):
        left, bottom, width, height = maker.place(trim)
        for page in writer.pages:
            page.trimbox = RectangleObject([left, bottom, left + width, bottom + height])

    built = build(tmp_path, changed(maker.data(), set_trim), bleed=2)
    assert (middles(built), middles(built, "back")) == ([color_of(1), color_of(2)], [BLACK, BLACK])
    assert sorted(built.pieces[0]["front"]["box"][2:]) == [63, 88]
    assert built.face(bleed=2).getpixel((4, 100)) == RED


def test_a_turned_and_cropped_page_is_read_as_it_shows(tmp_path):
    def turn(writer):
        writer.pages[0].cropbox = RectangleObject([20, 30, 600, 780])
        writer.pages[0].rotate(90)

    built = build(tmp_path, changed(Maker().cards(SIX).data(), turn))
    assert middles(built) == [color_of(number) for number in (4, 1, 5, 2, 6, 3)]


def test_options_settle_what_cannot_be_found(tmp_path):
    data = Maker().cards(SIX, style="bare").data()
    assert "can't be sure where the pieces on page 1 end" in refusal(tmp_path, data)
    assert [trim_of(values) for _, values in found(tmp_path, data, grid="3x2", size="poker")] == SIX
    assert "don't fit page 1" in refusal(tmp_path, data, grid="4x4", size="poker")
    assert "has 1 page" in refusal(tmp_path, data, pages="2")


@pytest.mark.parametrize("options", [{}, {"grid": "3x2"}, {"size": "poker"}, {"grid": "3x2", "size": "poker"}])
def test_a_scanned_sheet_is_cut_where_its_cards_meet(tmp_path, options):
    boxes = slots(3, 2, shift=-4)
    data = scanned(Maker().cards(boxes).marks(boxes))
    trims = [trim_of(values).expected for _, values in found(tmp_path, data, **options)]
    assert trims == [pytest.approx(box, abs=0.5) for box in boxes]


def test_a_grid_that_goes_through_the_cards_in_a_picture_stops(tmp_path):
    data = scanned(Maker().cards(slots(3, 3, (60, 80), gap=4)))
    assert "the cuts go through a picture, a frame or a line on page 1" in refusal(tmp_path, data, grid="4x3")


def test_a_grid_keeps_to_the_frames_in_a_picture_whose_outer_rows_run_off_the_page(tmp_path):
    maker = Maker()
    maker.canvas.setLineWidth(1.5 * POINTS)
    for box in slots(6, 3, (32, 91), gap=4.2):
        maker.canvas.rect(*maker.place(box))
        maker.fill((box[0] + 5, box[1] + 9, 22, 73), (0, 150, 90))
    trims = [trim_of(values).expected for _, values in found(tmp_path, scanned(maker), grid="6x3")]
    assert trims[6] == pytest.approx((0.7, 93.4, 33.5, 92.5), abs=0.5)


def test_a_small_picture_of_a_whole_sheet_is_not_taken_for_one_card(tmp_path):
    paper = (120, 168)
    boxes = slots(3, 3, (40, 56), paper=paper)
    sheet, scan = Maker(paper).cards(boxes).marks(boxes, "table"), Maker(paper)
    scan.canvas.drawImage(ImageReader(render(sheet.data(), per_mm=4)), *scan.place((0, 0, *paper)))
    data = scan.data()
    assert "seems to hold several smaller pieces; if so, pass --grid 3x3" in refusal(tmp_path, data)
    assert [size for size, _ in found(tmp_path, data, grid="3x3")] == [pytest.approx((40, 56), abs=0.3)] * 9
    assert [size for size, _ in found(tmp_path, data, grid="1x1")] == [paper]


def test_a_back_a_little_smaller_than_its_front_brings_no_paper_with_it(tmp_path):
    fronts = slots(3, 2, gap=4)
    backs = [(x + 0.5, y + 0.1, width - 1, height - 0.2) for x, y, width, height in mirrored(fronts)]
    cards = found(tmp_path, Maker().cards(fronts).page().backs(backs).data(), pdf_backs="even")
    assert [size for size, _ in cards] == [POKER] * 6
    assert [trim_of(values, "back_") for _, values in cards] == backs


def test_a_back_in_a_picture_is_cropped_inside_its_faded_edge(tmp_path):
    boxes = slots(4, 2, (44, 67), gap=4)
    cards = found(tmp_path, scanned(Maker().cards(boxes[::2]).backs(boxes[1::2])))
    inner = [pytest.approx((x + 0.6, y + 0.6, 42.8, 65.8), abs=0.5) for x, y, _, _ in boxes[1::2]]
    assert [trim_of(values, "back_").expected for _, values in cards] == inner


def test_size_grows_a_frame_to_the_trim_or_scales_a_card_and_says_so(tmp_path):
    inner = [(x + 3, y + 3, width - 6, height - 6) for x, y, width, height in SIX]
    assert [trim_of(values) for _, values in found(tmp_path, Maker().cards(inner).data(), size="poker")] == SIX
    built = build(tmp_path, Maker().cards(SIX).marks(SIX).data(), size="50x70")
    assert "they are scaled to 50 x 70 mm" in built.result.notes[0]


def test_pictures_with_text_between_them_are_not_taken_for_cards(tmp_path):
    maker = Maker().cards([(x + 5, y + 5, 53, 40) for x, y, _, _ in SIX], style="picture")
    for x, y, _, _ in SIX:
        maker.text(x + 5, y + 60, "Draw two cards, then discard.")
    assert "can't be sure where the pieces on page 1 end" in refusal(tmp_path, maker.data())


def test_a_lone_mark_in_the_margin_is_asked_about_and_the_advice_works(tmp_path):
    data = Maker().cards(SIX).marks(SIX).backs([(20, 245, 20, 20)]).data()
    assert "if that is no piece, pass --size 63.5x88.9" in refusal(tmp_path, data)
    assert len(found(tmp_path, data, size="63.5x88.9")) == 6


def test_new_writes_the_file_that_gives_the_same_sheets(tmp_path):
    built = build(tmp_path, Maker().cards(SIX).page().backs(SIX).data())
    assert run("new", tmp_path / "own", "--from", tmp_path / "demo.pdf").exit_code == 0
    printgen.build(tmp_path / "own", tmp_path / "again", set=["version="])
    assert (tmp_path / "again/demo/cards.pdf").read_bytes() == (built.folder / "cards.pdf").read_bytes()


def test_scripts_links_and_attachments_never_pass_through(tmp_path):
    maker = Maker().cards(SIX)
    maker.canvas.linkURL("https://example.invalid/SECRET", (50, 400, 200, 600))

    def arm(writer):
        script = writer._add_object(JavaScript("app.alert('SECRET')"))
        writer.root_object[NameObject("/OpenAction")] = script
        writer.add_attachment("SECRET.txt", b"SECRET")
        for font in writer.pages[0]["/Resources"]["/Font"].values():
            font.get_object()[NameObject("/Extra")] = ArrayObject([script, writer.pages[0].indirect_reference])

    reader = pypdf.PdfReader(build(tmp_path, changed(maker.data(), arm)).folder / "cards.pdf")
    parts = [reader.get_object(number) for number in reader.xref[0]]
    everything = "".join(f"{part} {getattr(part, 'get_data', str)()}" for part in parts)
    assert "Card 1" in everything
    assert [word for word in ("SECRET", "/JavaScript", "/Annots", "/EmbeddedFile") if word in everything] == []


def test_a_hidden_layer_stays_hidden_and_a_filled_field_prints():
    maker = Maker((60, 60))
    maker.canvas.addLiteral("/OC /Notes BDC")
    maker.fill((0, 0, 30, 60), RED)
    maker.canvas.addLiteral("EMC")
    maker.canvas.acroForm.textfield(value="Ada", x=90, y=20, width=70, height=30)

    def hide(writer):
        layer = writer._add_object(DictionaryObject({NameObject("/Type"): NameObject("/OCG")}))
        layers = ArrayObject([layer])
        setting = DictionaryObject({NameObject("/OFF"): layers})
        properties = DictionaryObject({NameObject("/OCGs"): layers, NameObject("/D"): setting})
        writer.root_object[NameObject("/OCProperties")] = properties
        writer.pages[0]["/Resources"][NameObject("/Properties")] = DictionaryObject({NameObject("/Notes"): layer})

    data = maker.data()
    assert render(PdfFile("a.pdf", data).page(1).data).getpixel((40, 40)) == RED
    page = PdfFile("a.pdf", changed(data, hide)).page(1)
    assert render(page.data).getpixel((40, 40)) == WHITE
    assert "Ada" in pypdf.PdfReader(io.BytesIO(page.data)).pages[0].extract_text()


def spoilt():
    data = Maker(pageCompression=0).cards(SIX).data()
    data = changed(data, lambda writer: writer.pages[0].compress_content_streams())
    start = data.rindex(b"stream\nx") + 40
    return data[:start] + bytes(20) + data[start + 20 :]


def doubling():
    maker = Maker()
    for step in range(40):
        maker.canvas.beginForm(f"f{step}")
        for _ in range(2 if step else 0):
            maker.canvas.doForm(f"f{step - 1}")
        maker.canvas.endForm()
    maker.canvas.doForm("f39")
    return maker.data()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Maker(encrypt="word").cards(SIX).data(), "is locked; open it with its password"),
        (
            lambda: Maker(encrypt=StandardEncryption("", "owner", canPrint=0)).cards(SIX).data(),
            "locked against printing",
        ),
        (lambda: Maker().cards(SIX).data()[:900], "is damaged"),
        (lambda: b"<html>Not found</html>", "isn't a PDF"),
        (lambda: b"", "isn't a PDF"),
        (spoilt, "page 1 of 'demo.pdf' is damaged"),
        (doubling, "its drawing is over the limit"),
        (lambda: Maker().page().page().page().page().data(), "over the limit of 3 pages"),
    ],
    ids=range(8),
)
def test_a_locked_damaged_or_costly_pdf_is_one_error(tmp_path, monkeypatch, make, words):
    monkeypatch.setattr(limits, "PDF_SOURCE_PAGES", 3)
    assert words in refusal(tmp_path, make())


def test_one_that_only_has_an_owners_password_opens(tmp_path):
    assert len(found(tmp_path, Maker(encrypt=StandardEncryption("", "owner")).cards(SIX).data())) == 6


def test_damage_anywhere_is_a_fault_or_harmless():
    data, dice = Maker(pageCompression=0).cards(SIX[:2], style="picture").data(), random.Random(1)
    faults = 0
    for _ in range(100):
        place = dice.randrange(len(data))
        try:
            PdfFile(
                "a.pdf", data[:place] + dice.choice([b"/", b"9 0 R", b"[", b"null ", b">>"]) + data[place + 4 :]
            ).page(1)
        except Fault:
            faults += 1
    assert 0 < faults < 100


def test_a_page_as_a_picture_and_a_wrong_page(tmp_path):
    files = {"a_pdf": Maker(POKER).cards([(0, 0, *POKER)]).page().cards([(0, 0, *POKER)], 2).data()}
    built = build_game(tmp_path, one_card("{type: image, src: a.pdf, page: 2}"), files)
    assert built.color_at(30, 40) == color_of(2)
    (problem,) = problems_of(tmp_path, one_card("{type: image, src: a.pdf, page: 3}"), files)
    assert (problem.line, problem.hint) == (4, "it has 2 pages")


def colourful(has_inline_picture):
    maker = Maker((60, 80))
    canvas = maker.canvas
    canvas.setFillColorCMYK(1, 0.8, 0, 0.3)
    canvas.rect(*maker.place((0, 0, 60, 30)), stroke=0, fill=1)
    maker.text(5, 15, "WHITE ON NAVY", (1, 1, 1))
    draw = (
        canvas.drawInlineImage if has_inline_picture else lambda image, *box: canvas.drawImage(ImageReader(image), *box)
    )
    draw(Image.new("RGB", (8, 8), RED), *maker.place((0, 30, 60, 25)))
    path = canvas.beginPath()
    path.rect(*maker.place((0, 55, 60, 25)))
    canvas.clipPath(path, stroke=0)
    canvas.linearGradient(0, 0, 170, 0, [Color(1, 0, 0), Color(0, 0.5, 1)])
    return {"a_pdf": maker.data()}


@pytest.mark.parametrize("has_inline_picture", [False, True])
def test_a_page_prints_in_gray_and_in_low_ink(tmp_path, has_inline_picture):
    game, files = one_card("{type: image, src: a.pdf}"), colourful(has_inline_picture)
    color, gray, low = (build_game(tmp_path / ink, game, files, ink=ink) for ink in ("color", "gray", "low"))
    assert max(max(pixel) - min(pixel) for _, pixel in gray.face().getcolors(10**6)) <= 2
    darkness = [255 - ImageStat.Stat(built.face().convert("L")).mean[0] for built in (color, gray, low)]
    assert darkness[1] == pytest.approx(darkness[0], abs=4)
    assert darkness[2] < darkness[0] / 3
    if not has_inline_picture:
        assert gray.lines() == ["WHITE ON NAVY"]
        assert near(min(pixel for _, pixel in low.face(per_mm=12).crop((60, 100, 500, 200)).getcolors(10**6)), BLACK)
