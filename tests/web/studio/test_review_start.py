"""From a source to a game in the studio: its command, its server and its page."""

import json

import pytest
from PIL import Image
from playwright.sync_api import expect

import printgen
from tests.browser import LAPTOP, browser  # noqa: F401
from tests.sources.pdf_files import Maker, in_this_process, mirrored, slots  # noqa: F401
from tests.support import picture_bytes, run
from tests.web.studio.designer import worksheets
from tests.web.studio.studio import StudioPage, get, post, running_studio

CARD = picture_bytes(Image.new("RGB", (750, 1050), "red"))
TABLE = b"Name,Amount,<img src=x>\nSpark,3,Burn a card of yours.\nMoss,2,Grow a little more.\n"
FOUR = slots(2, 2)


def sent(server, route, **body):
    return json.loads(post(server, route, body).body)


def uploaded(server, files):
    return [json.loads(post(server, f"upload?name={name}", data).body) for name, data in files.items()]


def seen(view):
    return {"key": view["key"], "revision": view["revision"]}


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_stray_file_among_pictures_is_asked_about_and_starting_over_leaves_nothing(tmp_path):
    with running_studio(tmp_path) as server:
        dropped = uploaded(server, {"one.png": CARD, "two.png": CARD, "notes.csv": b"Todo,Done\nPrint,no\n"})
        choices = sent(server, "start", dropped=dropped)["choices"]
        assert [choice["label"] for choice in choices] == ["The 2 pictures", "notes.csv"]
        view = sent(server, "start", dropped=dropped, **choices[0]["adds"])
        assert (names_in(tmp_path), names_in(tmp_path / "art")) == (["art"], ["one.png", "two.png"])
        sent(server, "review/finish", **seen(view))
        assert printgen.load(tmp_path)[0].components["cards"].count == 2
        sent(server, "review/again")
        assert (names_in(tmp_path), names_in(tmp_path / "art")) == (["art"], ["one.png", "two.png"])
        sent(server, "review/finish", **seen(view))
        sent(server, "start-over")
    assert names_in(tmp_path) == []


def test_a_workbook_is_the_source_if_any_of_its_worksheets_names_the_pictures(tmp_path):
    birds = [["Name", "Points"], ["Wren", 1], ["Owl", 4]]
    book = worksheets(Goals=[["Goal", "Reward"], ["Flock", 3], ["Nest", 2]], Birds=birds)
    with running_studio(tmp_path) as server:
        view = sent(server, "start", dropped=uploaded(server, {"Wren.png": CARD, "aviary.xlsx": book}))
        assert "choices" not in view
        assert (names_in(tmp_path), names_in(tmp_path / "art")) == (["art", "aviary.xlsx"], ["Wren.png"])


@pytest.mark.parametrize("route", ["start-over", "review/again"])
def test_a_discarded_game_leaves_nothing_to_redo(tmp_path, route):
    with running_studio(tmp_path) as server:
        view = sent(server, "start", dropped=uploaded(server, {"one.png": CARD}))
        sent(server, "review/finish", **seen(view))
        sent(server, "act", action="edit", intent={"op": "rename-a-component", "name": "spells"})
        assert list(sent(server, "act", action="undo")["history"]) == ["redo"]
        sent(server, route)
        assert sent(server, "act", action="look")["history"] == {}


def test_starting_over_keeps_a_dropped_file_that_was_there_already(tmp_path):
    (tmp_path / "cards.csv").write_bytes(TABLE)
    with running_studio(tmp_path) as server:
        assert sent(server, "start", dropped=uploaded(server, {"cards.csv": TABLE}))["kind"] == "table"
        sent(server, "start-over")
    assert names_in(tmp_path) == ["cards.csv"]


@pytest.mark.parametrize("is_made", [False, True])
def test_starting_over_keeps_a_dropped_table_that_was_edited_since(tmp_path, is_made):
    with running_studio(tmp_path) as server:
        view = sent(server, "start", dropped=uploaded(server, {"cards.csv": b"Name,Rules\nWolf,Bite.\n"}))
        if is_made:
            sent(server, "review/finish", **seen(view))
        (tmp_path / "cards.csv").write_text("Name,Rules\nWolf,Howl.\n")
        sent(server, "start-over")
        assert json.loads(get(server, "start").body)["sources"] == ["cards.csv"]
    assert names_in(tmp_path) == ["cards.csv"]


def test_a_restarted_studio_has_the_corrections_until_they_are_given_up(tmp_path):
    (tmp_path / "cards.csv").write_bytes(TABLE)
    copies = {"op": "column", "sheet": "", "letter": "B", "role": "copies"}
    with running_studio(tmp_path) as server:
        sent(
            server, "review", **seen(sent(server, "start", sources=["cards.csv"])), action="correct", correction=copies
        )
    with running_studio(tmp_path) as server:
        assert sent(server, "start", sources=["cards.csv"])["questions"] == []
        sent(server, "start-over")
        assert len(sent(server, "start", sources=["cards.csv"])["questions"]) == 1
    assert names_in(tmp_path) == ["cards.csv"]


def test_pictures_that_are_dropped_on_a_review_are_found_and_go_with_it(tmp_path):
    table = b"Name,Art,Rules\nWolf,grey,Bite a foe.\nCrab,red,Pinch a foe.\n"
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/old.png").write_bytes(CARD)
    with running_studio(tmp_path) as server:
        view = sent(server, "start", dropped=uploaded(server, {"cards.csv": table}))
        flavor = {"op": "column", "sheet": "", "letter": "C", "role": "flavor"}
        view = sent(server, "review", **seen(view), action="correct", correction=flavor)
        files = {"grey.png": CARD, "red.png": CARD, "mine/old.png": b"other", "notes.csv": TABLE}
        files["cards.csv"] = table.replace(b"Bite", b"Maul")
        answer = sent(server, "review/files", **seen(view), dropped=uploaded(server, files))
        assert answer["left"] == ["mine/old.png", "notes.csv"]
        columns = answer["view"]["worksheets"][0]["columns"]
        assert [column["role"] for column in columns] == ["title", "picture", "flavor"]
        assert (tmp_path / "cards.csv").read_bytes() == files["cards.csv"]
        sent(server, "start-over")
    assert (names_in(tmp_path), (tmp_path / "mine/old.png").read_bytes()) == (["mine"], CARD)


def test_a_source_that_cannot_be_read_leaves_no_file(tmp_path):
    with running_studio(tmp_path) as server:
        assert post(server, "start", {"dropped": uploaded(server, {"cards.pdf": b"%PDF-1.4"})}).status == 422
    assert names_in(tmp_path) == []


def test_a_review_keeps_to_its_own_page_folder_and_files(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/one.png").write_bytes(CARD)
    (tmp_path / "secret.csv").write_bytes(TABLE)
    with running_studio(tmp_path / "game") as server:
        assert "outside" in sent(server, "start", sources=["../secret.csv"])["message"]
        view = sent(server, "start", sources=[])
        change = seen(view) | {"action": "correct", "correction": {"op": "say", "files": ["one.png"], "copies": 2}}
        assert post(server, "review", change, Origin=None).status == 403
        assert [post(server, "review", change).status for _ in range(2)] == [200, 409]
        statuses = [get(server, f"review/picture?key={view['key']}&index={index}").status for index in (0, 1, -1)]
        assert statuses == [200, 422, 404]
        (tmp_path / "game/components.yaml").write_text("mine")
        assert post(server, "review/finish", seen(view) | {"revision": 1}).status == 422
    assert (tmp_path / "game/components.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("given", "game", "is_reviewed"),
    [
        (["fresh/cards.csv"], "fresh", True),
        (["taken/cards.csv"], "taken", True),
        (["taken/more-cards.csv"], "taken/more-cards", True),
        (["art"], "art", True),
        (["fresh/a.pdf", "fresh/b.pdf"], "fresh", True),
        (["fresh"], "fresh", False),
        (["taken"], "taken", False),
        (["new"], "new", False),
    ],
)
def test_the_command_puts_a_source_s_game_beside_it_and_never_over_another(
    tmp_path, monkeypatch, given, game, is_reviewed
):
    files = ["fresh/cards.csv", "fresh/a.pdf", "fresh/b.pdf", "taken/cards.csv", "taken/more-cards.csv", "art/a.png"]
    for name in files:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "taken/components.yaml").write_text("components: {cards: {items: cards.csv}}")
    opened = []
    monkeypatch.setattr("printgen.web.studio.server.studio_server", lambda *arguments: opened.append(arguments))
    monkeypatch.setattr("printgen.cli.studio.serve", lambda server, name: None)
    paths = tuple(tmp_path / name for name in given)
    assert run("studio", *paths).exit_code == 0
    ((path, *_, source),) = opened
    assert (path, source) == (tmp_path / game / "components.yaml", paths if is_reviewed else ())


def test_the_templates_have_their_titles_and_summaries_before_their_pictures(tmp_path):
    with running_studio(tmp_path) as server:
        listed = {each["name"]: each for each in json.loads(get(server, "start").body)["templates"]}
    titles = [listed[name]["title"] for name in ("starter", "hex-map", "slam-or-jam", "turbo-slam")]
    assert titles == ["Gem Trail", "The Bridge at Alder", "Slam or Jam", "Turbo Slam"]
    assert listed["hex-map"]["summary"].startswith("A map of hexes")


@pytest.fixture
def studio(browser, tmp_path):  # noqa: F811
    with running_studio(tmp_path) as server, browser.new_page(**LAPTOP) as page:
        errors = []
        page.on("pageerror", errors.append)
        page.goto(server.url)
        page.locator(".template").first.wait_for()
        yield StudioPage(page, tmp_path)
        assert errors == []


def test_a_blank_game_asks_for_its_first_component(studio):
    studio.page.get_by_role("button", name="Blank game").click()
    expect(studio.page.locator("dialog[open]")).to_contain_text("Add a component")
    expect(studio.page.locator("#mood")).to_have_text("Nothing to print yet")
    studio.button("Add")
    expect(studio.page.locator("#mood")).to_have_text("No problems")
    assert list(printgen.load(studio.folder)[0].components) == ["cards"]
    assert names_in(studio.folder) == ["components.yaml", "printgen.schema.json"]


def test_a_table_that_is_dropped_on_the_first_components_dialog_makes_it(studio):
    studio.page.get_by_role("button", name="Blank game").click()
    studio.drop(studio.page.locator("dialog[open]"), {"birds.csv": b"Name,Rules\nOwl,Hoot.\nWren,Sing.\n"})
    studio.button("Add it")
    expect(studio.page.locator("#mood")).to_have_text("No problems")
    assert [item.name for item in printgen.load(studio.folder)[0].components["birds"].items] == ["Owl", "Wren"]


@pytest.mark.parametrize("target", ["dialog[open]", "#stage"])
def test_pictures_that_are_dropped_on_a_blank_game_make_a_deck(studio, target):
    studio.page.get_by_role("button", name="Blank game").click()
    if target == "#stage":
        studio.button("Cancel")
    colors = {"Owl x2.png": "red", "Wren.png": "blue", "back.png": "green"}
    files = {name: picture_bytes(Image.new("RGB", (750, 1050), color), "PNG") for name, color in colors.items()}
    studio.drop(studio.page.locator(target), files)
    expect(studio.page.locator("#mood")).to_have_text("No problems")
    deck = printgen.load(studio.folder)[0].components["cards"]
    assert [(item.name, item.count) for item in deck.items] == [("Owl", 2), ("Wren", 1)]
    assert list(deck.sides) == ["front", "back"]


def test_the_overview_is_empty_once_the_only_component_is_undone(studio):
    page = studio.page
    page.get_by_role("button", name="Blank game").click()
    studio.button("Add")
    page.get_by_role("radio", name="Overview").click(force=True)
    expect(page.locator("#overview figure").first).to_be_visible()
    studio.button("Undo")
    expect(page.locator("#mood")).to_have_text("Nothing to print yet")
    expect(page.locator("#overview figure")).to_have_count(0)
    studio.button("Redo")
    expect(page.locator("#overview figure").first).to_be_visible()


def test_a_question_answered_from_another_component_leads_back_to_its_own(studio):
    page = studio.page
    page.get_by_role("button", name="Blank game").click()
    studio.button("Add")
    expect(page.locator("#mood")).to_have_text("No problems")
    studio.button("Add a component")
    page.locator("dialog[open]").get_by_label("Kind").select_option(label="Board")
    page.locator("dialog[open]").get_by_label("Name").fill("map")
    page.locator("dialog[open]").get_by_label("Size").fill("200 x 100")
    studio.button("Add")
    studio.button("Add shape")
    page.get_by_text("Ellipse", exact=True).click()
    studio.button("Select nothing")
    page.get_by_label("Other size").fill("400 x 200")
    page.get_by_label("Other size").press("Enter")
    expect(page.locator("#mood")).to_have_text("Not saved")
    page.get_by_role("navigation", name="Components").get_by_text("cards").click()
    page.locator("#unsaved").get_by_role("button", name="Scale the design").click()
    expect(page.get_by_role("complementary", name="Inspector").get_by_role("heading", level=2)).to_have_text("map")
    assert "400 x 200" in studio.text()


def make_the_game(studio):
    studio.button("Make the game")
    studio.page.locator("#welcome").wait_for()
    return printgen.load(studio.folder)[0].components


@pytest.mark.slow
def test_a_dropped_table_opens_on_its_question_and_its_card_follows_a_role(studio):
    page = studio.page
    studio.drop(page.locator("#start"), {"cards.csv": TABLE})
    page.get_by_text("may be each row's number of copies").wait_for()
    expect(page.get_by_role("button", name="Make the game")).to_be_disabled()
    studio.button("It is the copies")
    card = page.locator(".sample[aria-busy=false] img").first
    before = card.get_attribute("src")
    page.get_by_label("Role of <img src=x>").select_option("flavor")
    studio.settle()
    assert card.get_attribute("src") != before
    page.reload()
    assert make_the_game(studio)["cards"].count == 5


@pytest.mark.slow
def test_missing_pictures_are_dropped_on_the_review(studio):
    studio.drop(studio.page.locator("#start"), {"cards.csv": b"Name,Art,Rules\nWolf,wolf.png,Bite a foe.\n"})
    studio.page.get_by_text("Drop them or their folder here").wait_for()
    studio.drop(studio.page.locator("#review"), {"wolf.png": CARD})
    assert make_the_game(studio)["cards"].count == 1
    assert names_in(studio.folder / "art") == ["wolf.png"]


@pytest.mark.slow
def test_start_over_goes_back_to_an_empty_folder(studio):
    studio.drop(studio.page.locator("#start"), {"one.png": CARD, "two.png": CARD})
    make_the_game(studio)
    studio.button("Start over")
    expect(studio.page.locator(".template").first).to_be_visible()
    assert names_in(studio.folder) == []


@pytest.mark.slow
def test_a_grid_is_drawn_typed_and_dragged_on_a_dropped_pdf(studio):
    page = studio.page

    def drag(*points):
        script = "(svg, [x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON()"
        start, end = (page.locator("#review .stage > svg").evaluate(script, point) for point in points)
        page.mouse.move(start["x"], start["y"])
        page.mouse.down()
        page.mouse.move(end["x"], end["y"], steps=3)
        page.mouse.up()
        studio.settle()

    data = Maker().cards(FOUR).marks(FOUR).page().backs(mirrored(FOUR)).page().data()
    with page.expect_response("**/review/detail*"):
        studio.drop(page.locator("#start"), {"demo.pdf": data})
    studio.button("Remove")
    left, top = FOUR[0][:2]
    # Each corner is a millimetre out, and snaps to the page's lines.
    drag([left - 1, top + 1], [left + 64.5, top + 176.8])
    drag([left + 63.5, top + 88.9], [left + 128, top + 88.9])
    page.get_by_label("Columns").fill("2")
    studio.page.keyboard.press("Tab")
    studio.press("2", "Enter")
    expect(page.get_by_label("Width")).to_have_value("63.5")
    expect(page.locator("#review .pair .crop")).to_have_count(8)
    # A gap comes out of the area that was drawn, until a size has been typed.
    for label, typed, width in (("Gap across", "3", "62"), ("Width", "63.5", "63.5"), ("Gap across", "0", "63.5")):
        page.get_by_label(label).fill(typed)
        studio.press("Enter")
        expect(page.get_by_label("Width")).to_have_value(width)
    drag([left + 30, top + 40], [left + 30, top + 40])
    studio.button("Round")
    expect(page.get_by_label("Question", exact=True)).to_contain_text("The cuts go through a picture")
    studio.button("Undo")
    page.locator("#review .stage").focus()
    studio.press("Space")
    page.get_by_text("Pieces", exact=True).click()
    studio.button("Page 1, piece 3")
    page.get_by_role("button", name="Page 1, piece 4").click(modifiers=["Shift"])
    studio.button("Leave out")
    (cards,) = make_the_game(studio).values()
    assert (cards.count, cards.size, "back" in cards.sides) == (1, (63.5, 88.9), True)


@pytest.mark.slow
def test_dropped_pictures_are_chosen_and_given_a_back_and_copies(studio):
    page = studio.page
    studio.drop(page.locator("#start"), {"ace.png": CARD, "crest.png": CARD, "two.png": CARD})
    studio.button("art/crest.png")
    studio.button("Back")
    studio.button("art/ace.png")
    page.get_by_role("button", name="two.png").click(modifiers=["Shift"])
    page.get_by_label("Copies").fill("3")
    studio.press("Enter")
    cards = make_the_game(studio)["cards"]
    assert (cards.count, "back" in cards.sides) == (6, True)
