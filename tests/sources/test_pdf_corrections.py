"""A reading is plain data, which a person can correct until any PDF is right."""

import json
from dataclasses import replace

import pytest

import printgen
from printgen.base.geometry import Box
from printgen.base.problems import Fault
from printgen.sources import pdf
from printgen.sources.pdf import corrections
from printgen.sources.pdf.corrections import reviewed
from printgen.sources.pdf.cuts import around
from printgen.sources.pdf.pairing import pair
from printgen.sources.pdf.reading import Cut, PdfReading
from tests.sources.pdf_files import Maker, asked, color_of, in_this_process, mirrored, read, sides, slots, survey_of  # noqa: F401
from tests.support import Built

SIX = slots(3, 2)
BLOCK = around(Box(*box) for box in SIX)


@pytest.fixture
def frameless(tmp_path):
    maker = Maker().cards(SIX, style="bare").page().cards(mirrored(SIX[:5]), first=11, style="bare").page().rules()
    return survey_of(tmp_path, maker.data())


def test_a_grid_and_its_backs_are_set_by_pointing_and_the_result_builds(tmp_path, frameless):
    reading = read(frameless)
    assert "can't be sure where the pieces on pages 1-2 end" in asked(reading)
    reading = corrections.with_cuts(reading, frameless, [0, 1], corrections.grid(BLOCK, 3, 2))
    reading = corrections.with_backs(reading, [0], 1)
    reading = corrections.with_role(reading, frameless, [2], "off")
    reading = corrections.with_cut(reading, 0, 0, replace(reading.pages[0].cuts[0], is_on=False))
    reading = reviewed(PdfReading.from_json(json.loads(json.dumps(reading.as_json()))), frameless)
    assert asked(reading) == []

    (tmp_path / "components.yaml").write_text(pdf.write(reading, frameless, [tmp_path / "demo.pdf"]).text)
    built = Built(tmp_path / "out/demo", printgen.build(tmp_path / "components.yaml", tmp_path / "out"))
    assert [built.color_at(31.75, 44.45, index) for index in range(5)] == [color_of(n) for n in range(2, 7)]
    assert [built.color_at(31.75, 44.45, index, "back") for index in range(4)] == [color_of(n) for n in range(12, 16)]
    assert built.pieces[4]["back"] is None


def test_a_correction_is_checked_like_any_reading_until_it_is_confirmed(frameless):
    reading = corrections.with_role(read(frameless), frameless, [1, 2], "off")
    reading = reviewed(corrections.with_cuts(reading, frameless, [0], corrections.grid(BLOCK, 4, 2)), frameless)
    assert asked(reading) == ["the cuts go through text on page 1"]
    assert asked(reviewed(corrections.confirmed(reading, reading.questions[0]), frameless)) == []
    assert asked(reviewed(corrections.with_role(reading, frameless, [0], "off"), frameless)) == [
        "nothing on pages 1-3 is switched on"
    ]


def test_any_cut_can_be_the_back_of_any_other_and_a_page_can_fold(tmp_path):
    surveys = survey_of(tmp_path, Maker().cards(SIX).data())
    reading = read(surveys)
    linked = corrections.with_cut(reading, 0, 0, replace(reading.pages[0].cuts[0], back=(0, 5)))
    assert [back and back.place for _, back in pair(reviewed(linked, surveys)).pairs] == [(0, 5), *[None] * 4]
    folded = reviewed(corrections.with_fold(reading, [0], "down", is_swapped=True), surveys)
    assert sides(folded)[0] == ((1, pytest.approx(SIX[3])), (1, pytest.approx(SIX[0])))
    assert asked(reviewed(corrections.with_fold(reading, [0], "across"), surveys)) == [
        "the pieces on page 1 don't meet when it is folded"
    ]


@pytest.mark.parametrize(
    "change",
    [
        {"back_page": 7},
        {"file": "../other.pdf"},
        {"cuts": (Cut(Box(0, 0, 900, 50)),)},
        {"cuts": (Cut(Box(0, 0, float("nan"), 50)),)},
        {"cuts": (Cut(Box(0, 0, 50, 50), back=(0, 3)),)},
        {"cuts": (Cut(Box(0, 0, 50, 50), "path", path='M0 0"}, evil: 1'),)},
        {"cuts": (Cut(Box(0, 0, 50, 50)),) * 5000},
    ],
)
def test_a_reading_that_makes_no_sense_is_a_fault(tmp_path, change):
    surveys = survey_of(tmp_path, Maker().cards(SIX).data())
    with pytest.raises(Fault):
        reviewed(PdfReading((replace(read(surveys).pages[0], **change),)), surveys)


def test_json_of_another_shape_is_a_fault():
    with pytest.raises(Fault, match=r"pages\.0\.role"):
        PdfReading.from_json({"pages": [{"file": "a.pdf", "number": 1, "size": [9, 9], "role": "sideways"}]})
