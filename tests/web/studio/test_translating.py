"""What a translation lacks is known before a release is tried, and a reworded text keeps its old one in sight."""

import pytest
from playwright.sync_api import expect

from tests.support import write_game
from tests.web.studio.studio import GAME, TITLE, edited

CARDS = b"Name,Cost,Rules\nSpark,1,Burn one card.\nMoss,1,Burn two cards.\n"
GERMAN = """\
source,translation
Deck,Stapel
Spark,Funke
Moss,Moos
Burn one card.,Verbrenne eine Karte.
Burn two cards.,Verbrenne zwei Karten.
"""


def with_german(folder, table=GERMAN):
    (folder / "lang").mkdir()
    (folder / "lang/de.csv").write_text(table)


def errors(studio):
    return studio.session.translations("demo")[0]["errors"]


@pytest.fixture
def german(design, tmp_path):
    with_german(tmp_path)
    return design(cards_csv=CARDS)


def test_a_reworded_cell_leads_to_its_former_translation(german):
    assert errors(german) == []
    german.do("change-cells", **german.origin, cells=[[1, 2, "Burn one card now."]])
    german.look(item=1)
    (error,) = errors(german)
    view = german.act("look", problem=error | {"lang": "de"})
    assert (view["focus"]["tab"], view["focus"]["item"]) == ("translate", 2)
    # The other card's text is more like it, but is still in use.
    formers = [phrase["former"] for phrase in view["phrases"] if phrase["former"]]
    assert formers == [{"source": "Burn two cards.", "text": "Verbrenne zwei Karten."}]


def test_a_reworded_layout_does_too(design, tmp_path):
    with_german(tmp_path, GERMAN + "The {{ name }},Der {{ name }}\n")
    studio = design(edited('"{{ name }}"', '"The {{ name }}"'), cards_csv=CARDS)
    studio.do("set", at=[*studio.at("# the title"), "text"], value="One {{ name }}")
    assert "1 text would print untranslated" in errors(studio)[0]["message"]
    assert studio.look(tab="translate")["phrases"][0]["former"]["text"] == "Der {{ name }}"


def test_a_language_with_no_text_yet_is_not_started(design):
    studio = design()
    studio.do("add-a-language", lang="de")
    assert not studio.session.translations("demo")[0]["isStarted"]


def test_an_untranslated_rulebook_shows_before_export_is_pressed(open_studio, tmp_path):
    write_game(tmp_path, GAME + 'version: "1"\nrules: rules.md\n', cards_csv=CARDS, rules_md=b"# Rules\n\nPlay.\n")
    with_german(tmp_path)
    studio = open_studio()
    page = studio.page
    studio.node(TITLE).wait_for()
    expect(page.locator("#mood")).to_have_text("1 warning")
    studio.button("Print")
    page.get_by_label("What to make").select_option("release")
    expect(page.locator("#printing .problems")).to_contain_text("'rules.md' isn't translated")
    expect(page.locator("#make")).to_be_disabled()
    studio.button("Show")
    expect(page.get_by_role("radio", name="Rules")).to_be_checked()


def test_no_text_is_refused_because_others_are_still_untranslated(design):
    studio = design(cards_csv=b"Name,Cost,Rules\nGran's Cake,1,Don't move.\nMoss,1,Rest.\n")
    studio.do("add-a-language", lang="de")
    for source in ("Gran's Cake", "Deck", "Don't move.", "Moss", "Rest."):
        studio.do("translate", lang="de", source=source, text="Wort")
    assert errors(studio) == []
    studio.do("translate", lang="de", source="Moss", text="")
    assert "1 text would print untranslated" in errors(studio)[0]["message"]


def test_typing_stays_with_its_book_when_another_is_chosen_before_it_is_saved(open_studio, tmp_path):
    write_game(tmp_path, GAME + "rules: rules.md\n", cards_csv=CARDS, rules_md=b"# Rules\n")
    with_german(tmp_path)
    (tmp_path / "rules.de.md").write_text("# Regeln\n")
    studio = open_studio()
    studio.tab("Rules")
    editor, choice = studio.page.get_by_label("The book's text"), studio.page.get_by_label("Book", exact=True)
    choice.select_option("rules.de.md")
    editor.fill("# Spielregeln\n")
    choice.select_option("rules.md")
    expect(editor).to_have_value("# Rules\n")
    studio.settle()
    assert (studio.text("rules.md"), studio.text("rules.de.md")) == ("# Rules\n", "# Spielregeln\n")
