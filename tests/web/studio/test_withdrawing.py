"""A language or a book can be taken out of the game, and what was written for them is kept."""

import pytest
from playwright.sync_api import expect

from tests.support import write_game
from tests.web.studio.designer import contents
from tests.web.studio.studio import CARDS, GAME

GERMAN = b"source,translation\nSpark,Funke\n"


@pytest.mark.parametrize(
    ("listed", "file", "kept"),
    [
        ("", "lang/de.csv", "lang/removed/de.csv"),
        ("translations: {de: lang/de.csv}\n", "lang/de.csv", "lang/removed/de.csv"),
        ("translations: {de: lang/our-german.v2.csv}\n", "lang/our-german.v2.csv", "lang/our-german.v2.csv"),
    ],
)
def test_a_removed_language_keeps_its_texts_and_undo_brings_it_back(design, tmp_path, listed, file, kept):
    (tmp_path / "lang").mkdir()
    (tmp_path / file).write_bytes(GERMAN)
    (tmp_path / "lang/fr.csv").write_bytes(b"source,translation\nSpark,Flamme\n")
    studio = design(GAME + listed)
    before = contents(tmp_path)
    studio.look(tab="translate", lang="de")
    assert studio.do("remove-a-language", lang="de")["languages"] == ["fr"]
    assert (studio.text(), (tmp_path / kept).read_bytes()) == (GAME, GERMAN)
    assert sorted(studio.act("undo")["languages"]) == ["de", "fr"]
    assert contents(tmp_path) == before


def test_a_language_that_is_removed_twice_keeps_both_tables(design, tmp_path):
    studio = design()
    for word in ("Funke", "Blitz"):
        studio.do("add-a-language", lang="de")
        studio.do("translate", lang="de", source="Spark", text=word)
        studio.do("remove-a-language", lang="de")
    assert "Funke" in studio.text("lang/removed/de.csv")
    assert "Blitz" in studio.text("lang/removed/de-2.csv")


def test_a_removed_rulebook_keeps_its_text_for_the_next_one(studio):
    studio.tab("Rules")
    studio.button("Start a rulebook")
    editor = studio.page.get_by_label("The book's text")
    editor.fill("# Mine\n")
    studio.button("Remove the rulebook")
    expect(studio.page.get_by_text("This game has no rulebook")).to_be_visible()
    assert (studio.text(), studio.text("rules.md")) == (GAME, "# Mine\n")
    studio.button("Start a rulebook")
    expect(editor).to_have_value("# Mine\n")


def test_other_documents_are_removed_too(open_studio, tmp_path):
    documents = "documents: {quests: quests.md, notes: notes.md}\n"
    write_game(tmp_path, GAME + documents, cards_csv=CARDS.encode(), quests_md="# Quests\n", notes_md="# Notes\n")
    studio = open_studio()
    studio.tab("Rules")
    studio.button("Remove this document")
    assert studio.text() == GAME + "documents: {notes: notes.md}\n"
    studio.button("Remove this document")
    assert (studio.text(), studio.text("quests.md")) == (GAME, "# Quests\n")
