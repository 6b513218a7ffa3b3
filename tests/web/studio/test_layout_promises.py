"""What is done to elements keeps its promise, on every item."""

import re

import pytest
import yaml
from PIL import Image

from printgen.base.problems import Fault
from printgen.kinds import all_kinds
from printgen.spec.fonts import BUILT_IN_FONTS
from printgen.web.studio.intents.adding import other_elements
from printgen.web.studio.intents.base import Question
from printgen.web.studio.scene import Focus
from printgen.web.studio.session import Action
from tests.support import picture_bytes
from tests.web.studio.designer import changed_looks, contents, designing, errors_in
from tests.web.studio.studio import GAME

NESTED = """\
game: demo
components:
  deck: {size: [60, 80], front: face, items: cards.csv}
layouts:
  face:
    - type: group
      box: [10, 10, 40, 20]
      children:
        - {type: rect, box: [0, 0, 10, 10], fill: red}
        - {type: ellipse, box: [50%, 50%, 25%, 10], fill: blue}
        - {type: line, points: [[0, 25], [40, 25]], stroke: black}
    - {type: rect, box: [5, 40, 50, 30], fill: yellow}
    - {type: text, text: "{{ rules }}", box: [8, 43, 44, 24], valign: middle}
"""


@pytest.fixture
def cards(design):
    return design("trading-card")


def keeping_every_look(designer, op, **keys):
    before, text = designer.pieces(), designer.text()
    view = designer.do(op, **keys)
    assert designer.text() != text
    assert changed_looks(before, designer.pieces()) == []
    assert errors_in(designer.folder) == []
    return view


def test_a_style_takes_how_a_text_looks_and_not_what_or_where_it_is(design):
    studio = design()
    keeping_every_look(studio, "make-a-style", at=studio.at("the title"), name="big")
    assert "big: {size: 12}" in studio.text()
    assert '{type: text, text: "{{ name }}", box: [5, 5, 50, 10], style: big}' in studio.text()


def test_a_chosen_style_replaces_the_settings_that_it_has_and_no_others(design):
    text = "    - {type: text, text: Worth, box: [5, 40, 50, 10], size: 11, color: navy, align: center}\n"
    studio = design(GAME + text + "styles: {small: {size: 8}, note: {style: small, color: gray}}\n")
    studio.do("set", at=[*studio.at("Worth"), "style"], value="note")
    assert "{type: text, text: Worth, box: [5, 40, 50, 10], align: center, style: note}" in studio.text()


def test_a_style_can_be_made_of_a_text_that_has_one(cards):
    keeping_every_look(cards, "make-a-style", at=cards.at("item_place"), name="foot")


def test_a_title_that_is_dragged_out_of_its_stack_lies_on_top_where_it_was_dropped(cards):
    title, cost = cards.node("{{ name }}"), cards.node("icons/{{ each }}")["box"]
    # Some cards have pale art there.
    with pytest.raises(Question, match="hard to read"):
        cards.do("move", elements=[title["address"]], by=[[2, 20]])
    (address,) = cards.do("move", elements=[title["address"]], by=[[2, 20]], despite=True)["selection"]
    moved = cards.node("{{ name }}")
    assert moved["address"] == address
    assert moved["box"][:2] == pytest.approx([title["box"][0] + 2, title["box"][1] + 20], abs=0.02)
    order = [node["address"] for node in cards.nodes()]
    assert order.index(address) > order.index(cards.at("art/{{ art }}"))
    assert cards.node("icons/{{ each }}")["box"][0] == pytest.approx(cost[0])
    assert errors_in(cards.folder) == []


@pytest.mark.parametrize("words", ["type: repeat", "{{ type | upper }}", "art/{{ art }}"])
def test_a_short_drag_out_of_a_stack_asks_nothing(cards, words):
    x, y, width, _ = cards.node(words)["box"]
    (address,) = cards.do("move", elements=[cards.at(words)], by=[[-1, -0.5]])["selection"]
    left, top, new_width, _ = next(node["box"] for node in cards.nodes() if node["address"] == address)
    assert (left + new_width, top) == pytest.approx((x + width - 1, y - 0.5), abs=0.05)
    assert errors_in(cards.folder) == []


def test_a_question_and_a_problem_speak_of_what_is_on_the_screen(design):
    studio = design(GAME + "    - {type: text, text: 'Worth {{ cost }}', box: [5, 40, 50, 10], size: 12}\n")
    move = {"elements": [studio.at("Worth")], "by": [[0, -35]]}
    with pytest.raises(Question) as asked:
        studio.do("move", **move)
    assert asked.value.message.endswith("text runs into the text “Worth cost”")
    assert asked.value.hint == "keep their boxes apart, or put both in a stack"
    studio.do("move", **move, despite=True)
    problem, *_ = studio.session.state("pieces", {})["problems"]
    assert "“Worth cost”" in problem["message"]
    assert problem["hint"].endswith("if it is meant, select it, and turn off “Preflight” under More")


def test_a_drags_picture_is_foreseen_before_anything_is_saved(design):
    studio = design()
    move = {"op": "move", "elements": [studio.at("fill: red")], "by": [[3, 0]]}
    before = studio.view["canvas"]["picture"]
    foreseen = studio.session.foresee(Action(action="edit", intent=move, seen=studio.seen))
    assert studio.text() == GAME
    assert before != foreseen == studio.do(**move)["canvas"]["picture"]


def test_a_card_that_is_full_of_words_makes_room_for_a_new_text(design):
    studio = design("spell-cards")
    (address,) = studio.do("add", what="text")["selection"]
    assert next(node for node in studio.nodes() if node["address"] == address)["flows"]


def test_a_column_can_be_shown_in_a_layout_that_is_shared_with_items_that_lack_it(design):
    jokers = "  jokers: {size: [60, 80], front: face, items: [{name: J, cost: 1, rules: x}]}\n"
    studio = design(
        GAME.replace("\nlayouts:", f"{jokers}layouts:"), cards_csv=b"Name,Cost,Rules,Suit\nSpark,1,Burn.,fire\n"
    )
    (address,) = studio.do("add", what="column", name="suit")["selection"]
    studio.do("set", at=[*address, "when"], value="{{ suit == 'fire' }}")
    assert "item.get('suit', '') == 'fire'" in studio.text()
    assert errors_in(studio.folder) == []


def test_a_screens_folds_are_on_its_canvas(design):
    studio = design()
    assert studio.view["canvas"]["outline"]["folds"] == ""
    view = studio.do("add-a-component", name="shield", kind="screen", size="80 x 50", items="none")
    assert re.findall(r"[\d.]+", view["canvas"]["outline"]["folds"])[::4] == ["30", "110"]


def test_an_element_that_is_moved_under_another_comes_to_the_front(design):
    studio = design(NESTED)
    view = studio.do("move", elements=[studio.at("fill: red")], by=[[30, 30]])
    assert view["selection"] == [("components.yaml", 0, "layouts", "face", 3)]
    assert studio.node("fill: red")["box"] == [40, 40, 10, 10]


def test_a_move_off_the_piece_is_asked_about_and_nothing_is_saved(design):
    studio = design()
    move = {"elements": [studio.at("fill: red")], "by": [[200, 0]]}
    with pytest.raises(Question, match="hidden"):
        studio.do("move", **move)
    assert studio.text() == GAME
    studio.do("move", **move, despite=True)
    assert "[210, 20, 20, 10]" in studio.text()


def test_a_resize_that_breaks_another_item_is_asked_about(design):
    studio = design(NESTED)
    with pytest.raises(Question, match="Moss"):
        studio.do("resize", elements=[studio.at("{{ rules }}")], by=[0, 0, -24, -19])


def test_texts_are_grouped_on_a_card_that_lacks_one_of_them(cards):
    rules = cards.at("{{ rules }}")
    assert cards.view["piece"]["values"]["flavor"] == ""
    view = keeping_every_look(cards, "group", elements=[rules, (*rules[:-1], 1)])
    keeping_every_look(cards, "ungroup", at=view["selection"][0])


def test_what_grows_in_a_stack_still_does_in_a_group(cards):
    keeping_every_look(cards, "group", elements=[cards.at("grow: 1, height: 22"), cards.at("type | upper")])


@pytest.mark.parametrize("words", ["fill: red", "fill: blue", "type: line"])
def test_a_layer_leaves_a_group_and_comes_back_without_moving(design, words):
    studio = design(NESTED)
    keeping_every_look(studio, "reorder", elements=[studio.at(words), studio.at("type: group")], place="after")
    assert len(studio.at(words)) == 5
    keeping_every_look(studio, "reorder", elements=[studio.at(words), studio.at("type: group")], place="into")
    assert len(studio.at(words)) == 7


def test_a_layer_that_is_dropped_into_a_stack_stays_where_it_was(design):
    studio = design()
    keeping_every_look(studio, "reorder", elements=[studio.at("fill: red"), studio.at("type: stack")], place="into")


def test_ungrouping_keeps_percentages_lines_and_the_condition(design):
    studio = design(NESTED.replace("      box: [10,", '      when: "{{ cost < 2 }}"\n      box: [10,'))
    keeping_every_look(studio, "ungroup", at=studio.at("type: group"))


def test_ungrouping_that_would_lose_a_clip_is_asked_about(design):
    studio = design("starter")
    with pytest.raises(Question, match="would change the look"):
        studio.do("ungroup", at=studio.at("type: group"))


def test_resizing_a_group_resizes_what_it_holds(design):
    studio = design(NESTED)
    studio.do("resize", elements=[studio.at("type: group")], by=[0, 0, -20, 0])
    assert studio.node("fill: red")["box"] == [10, 10, 5, 10]
    assert studio.node("fill: blue")["box"] == [20, 20, 5, 10]
    assert "[[0, 25], [20, 25]]" in studio.text()
    studio.do("set", at=[*studio.at("type: group"), "box", 2], value="40")
    assert studio.text() == NESTED


def test_after_undoing_a_duplicate_nothing_is_selected(design):
    studio = design()
    assert studio.do("duplicate", elements=[studio.at("fill: red")])["selection"] == [studio.at("[12, 22, 20, 10]")]
    assert studio.act("undo")["selection"] == []


def test_the_selection_follows_its_element_through_an_outside_edit(design):
    studio = design()
    studio.act("look", selection=[studio.at("fill: red")])
    file = studio.folder / "components.yaml"
    file.write_text(GAME.replace("    - {type: fill, color: white}\n", ""))
    assert studio.look()["selection"] == [studio.at("fill: red")]
    file.write_text(GAME.replace("    - {type: rect, box: [10, 20, 20, 10], fill: red}\n", ""))
    assert studio.look()["selection"] == []


def test_a_new_background_goes_over_the_old_one(cards):
    (address,) = cards.do("add", what="Background")["selection"]
    assert address[-2:] == ("card", 1)


@pytest.mark.parametrize("what", ["text", "stack", *other_elements()])
def test_whatever_is_added_can_be_seen_and_makes_no_error(cards, what):
    before = cards.pieces()
    cards.do("add", what=what)
    assert ("cards", 1) in changed_looks(before, cards.pieces())
    assert errors_in(cards.folder) == []


def test_the_values_in_effect_are_told(cards):
    (art,) = (node["address"] for node in cards.nodes() if "art" in node["columns"])
    assert cards.standing(art)["inEffect"]["fit"] == "cover"
    cards.look(item=2)
    assert 7.5 <= float(cards.node("{{ rules }}")["textSize"]) < 10


@pytest.mark.parametrize(
    ("key", "typed", "written"),
    [
        ("size", "12,5", "size: 12.5}"),
        ("line_height", "110%", "line_height: 1.1}"),
        ("rotate", "2,5°", "rotate: 2.5}"),
        ("color", "ff0000", 'color: "#ff0000"'),
        ("text", "{{ rules", 'text: "{{ rules }}", box'),
        ("text", "1,5", 'text: "1,5"'),
        ("text", "[x]", 'text: "[x]"'),
    ],
)
def test_what_is_typed_is_taken_as_it_is_meant(design, key, typed, written):
    studio = design(GAME.replace("50, 10], size", "50, 14], size"))
    studio.do("set", at=[*studio.at("the title"), key], value=typed)
    assert written in studio.text()


@pytest.mark.parametrize(("key", "typed"), [("size", "big"), ("color", "rde"), ("text", "{{ nmae }}")])
def test_what_cannot_be_meant_is_refused(design, key, typed):
    studio = design()
    with pytest.raises(Fault, match=typed.strip("{ }")):
        studio.do("set", at=[*studio.at("the title"), key], value=typed)
    assert studio.text() == GAME


def test_a_colour_cannot_be_made_itself(design):
    studio = design()
    with pytest.raises(Fault):
        studio.do("set", at=["components.yaml", 0, "colors", "ink"], value="ink", despite=True)
    assert studio.text() == GAME


def test_a_damaged_font_is_refused_and_a_sound_one_can_be_removed_again(design):
    studio = design()
    before, at = contents(studio.folder), [*studio.at("the title"), "font"]
    with pytest.raises(Fault, match=r"Own\.ttf"):
        studio.do("add-a-font", dropped=studio.drop("Own.ttf", b"not a font"), at=at, despite=True)
    assert contents(studio.folder) == before
    data = BUILT_IN_FONTS["comic"].styles[False, False].path.read_bytes()
    studio.do("add-a-font", dropped=studio.drop("Own.ttf", data), at=at)
    assert "font: own" in studio.text()
    with pytest.raises(Question) as asked:
        studio.do("remove-a-font", name="own")
    assert asked.value.hint == "it is used by 'deck', whose words would go back to the usual font"
    studio.do("remove-a-font", name="own", **asked.value.details["choices"][0]["adds"])
    assert studio.text().split() == GAME.split()


def test_a_deck_that_cant_be_a_die_is_told_about_its_faces(design):
    with pytest.raises(Fault, match="faces"):
        design("trading-card").do("change-the-kind", kind="die")


def test_a_fonts_bold_and_italic_join_it(design):
    studio = design()
    data = BUILT_IN_FONTS["comic"].styles[False, False].path.read_bytes()
    for name in ("Own-Regular.ttf", "Own-Bold.ttf", "Own_BoldItalic.ttf", "Other-Bold.ttf"):
        studio.do("add-a-font", dropped=studio.drop(name, data))
    with pytest.raises(Fault, match="damaged"):
        studio.do("add-a-font", dropped=studio.drop("Own-Italic.ttf", b"not a font"))
    own = {"regular": "fonts/Own-Regular.ttf", "bold": "fonts/Own-Bold.ttf", "bold_italic": "fonts/Own_BoldItalic.ttf"}
    assert yaml.safe_load(studio.text())["fonts"] == {"own": own, "other-bold": "fonts/Other-Bold.ttf"}


def test_a_shape_goes_under_the_words_of_a_full_card(design):
    words = "".join(f"    - {{type: text, text: Word, box: [22, {top}, 16, 6]}}\n" for top in (9, 21, 37, 55, 65))
    studio = design(NESTED.partition("    - type: group")[0] + words)
    assert studio.do("add", what="Rectangle")["selection"][0][-1] == 0
    assert errors_in(studio.folder) == []


@pytest.mark.parametrize("kind", all_kinds())
def test_every_kind_can_be_added_given_each_side_and_changed_to_any_other(design, kind):
    studio = design()
    size = all_kinds()[kind].starts_as["size"]
    typed = size if isinstance(size, str) else " x ".join(size)
    studio.do("add-a-component", name="new", kind=kind, size=typed, items="list")
    for side in studio.view["piece"]["missingSides"]:
        assert studio.do("add-a-side", side=side)["piece"]["layout"][-1] == f"new-{side}"
    assert errors_in(studio.folder) == []
    text = studio.text()
    for other in sorted(all_kinds().keys() - {kind}):
        try:
            studio.do("change-the-kind", kind=other)
        except Fault:
            assert "items" in all_kinds()[other].starts_as
        else:
            assert errors_in(studio.folder) == []
            studio.act("undo")
        assert studio.text() == text


@pytest.mark.parametrize("items", ["list", "table", "none"])
def test_the_count_of_a_new_counter_counts(design, items):
    studio = design()
    studio.do("add-a-component", name="coins", kind="counter", size="20", items=items)
    view = studio.do("set", at=["components.yaml", 0, "components", "coins", "count"], value="12")
    assert view["piece"]["copies"] == 12
    if items != "none":
        view = studio.do("change-an-item", item=1, column="count", text="5", shown=view["piece"]["values"])
        assert view["piece"]["copies"] == 5


def test_a_new_box_holds_the_deck_until_it_is_given_a_size(design):
    studio = design()
    studio.do("add-a-component", name="case", kind="box", size="", items="none")
    assert "holds: [deck]" in studio.text()
    at = ["components.yaml", 0, "components", "case"]
    studio.do("set", at=[*at, "size"], value="70 x 90 x 30")
    assert "holds" not in studio.text()
    studio.do("set", at=[*at, "holds"], value="deck")
    assert "[70, 90, 30]" not in studio.text()


def test_a_picture_that_is_dropped_on_a_title_goes_under_it(design):
    studio = design()
    studio.do("add-a-component", name="map", kind="tile", size="80", items="none")
    picture = studio.drop("sky.png", picture_bytes(Image.new("RGB", (900, 600), "skyblue")))
    assert studio.do("add-pictures", dropped=[picture], point=[40, 40])["selection"][0][-2:] == ("map", 1)


def test_hiding_and_showing_keep_a_condition(cards):
    text, stats = cards.text(), cards.at("[{{ attack }}]")
    cards.do("hide", elements=[stats], hidden=True)
    assert stats not in [node["address"] for node in cards.nodes()]
    cards.do("hide", elements=[stats], hidden=False)
    assert cards.text() == text


def test_a_colour_for_each_value_of_a_column(design):
    studio = design()
    keeping_every_look(studio, "vary-by-a-column", at=[*studio.at("fill: red"), "fill"], column="cost")
    before = studio.pieces()
    studio.do("set", at=["components.yaml", 0, "data", "colors_by_cost", "1"], value="green")
    assert changed_looks(before, studio.pieces()) == [("deck", 1), ("deck", 3)]


def with_a_layer_between(box):
    panel = "fill: yellow}\n"
    return NESTED.replace(panel, f"{panel}    - {{type: rect, box: {box}, fill: pink}}\n")


@pytest.mark.parametrize(("box", "is_on_top"), [("[0, 68, 60, 12]", True), ("[0, 72, 60, 8]", False)])
def test_a_fitted_panel_stays_under_a_frame_that_lay_on_it(design, box, is_on_top):
    studio = design(with_a_layer_between(box))
    studio.do("fit-a-panel-to-its-text", elements=[studio.at("fill: yellow")])
    assert (studio.text().index("pink") > studio.text().index("yellow")) == is_on_top


def test_fitting_a_panel_asks_before_it_covers_what_lies_between_it_and_its_text(design):
    studio = design(with_a_layer_between("[5, 50, 50, 10]"))
    with pytest.raises(Question, match="a layer between the panel and its text would be covered"):
        studio.do("fit-a-panel-to-its-text", elements=[studio.at("fill: yellow")])


@pytest.mark.parametrize(
    ("side", "value", "points"),
    [(0, "2,5", "[2.5, 25], [42.5, 25]"), (1, "1cm", "[0, 10], [40, 10]"), (2, "50%", "[0, 25], [20, 25]")],
)
def test_a_line_takes_the_place_and_the_size_that_are_typed(design, side, value, points):
    studio = design(NESTED)
    studio.do("place-its-points", at=studio.at("type: line"), side=side, value=value)
    assert f"{{type: line, points: [{points}], stroke: black}}" in studio.text()


@pytest.mark.parametrize(
    ("src", "name"),
    [("art/b.png", " “b.png”"), ("\"{{ 'art/b.png' if cost else 'art/a.png' }}\"", "")],
)
def test_a_question_names_no_picture_that_the_card_does_not_show(design, tmp_path, src, name):
    (tmp_path / "art").mkdir(exist_ok=True)
    Image.new("RGB", (600, 200), "navy").save(tmp_path / "art/b.png")
    studio = design(GAME + f"    - {{type: image, src: {src}, box: [5, 40, 50, 10], fit: cover}}\n")
    with pytest.raises(Question) as asked:
        studio.do("move", elements=[studio.at("art/b.png")], by=[[0, -35]])
    assert asked.value.message.endswith(f"text is hidden by the picture{name}")


def test_a_panel_comes_to_fit_its_text(design):
    studio = design(NESTED.replace("[5, 40, 50, 30]", "[5, 40, 34, 30]").replace("44, 24]", "28, 24]"))
    studio.do("fit-a-panel-to-its-text", elements=[studio.at("fill: yellow")])
    short = studio.node("fill: yellow")["box"]
    studio.look(item=2)
    long = studio.node("fill: yellow")["box"]
    assert short[3] < long[3] < 30
    assert short[1] + short[3] == pytest.approx(long[1] + long[3]) == pytest.approx(70)


@pytest.mark.parametrize(
    ("old", "new", "tab", "selected"),
    [("fill: red", "fil: red", "design", 2), ("{{ rules }}", "{{ rulez }}", "design", 0), ("", "", "data", None)],
)
def test_a_problem_leads_to_where_it_can_be_mended(design, old, new, tab, selected):
    table = {} if old else {"cards_csv": "Name,Cost,Rules,Qty\nSpark,1,a,1\nMoss,1,b,few\n"}
    studio = design(GAME.replace(old, new), **table)
    studio.look(tab="overview")
    view = studio.act("look", problem=studio.session.state("pieces", {})["problems"][0])
    assert view["focus"]["tab"] == tab
    assert [address[-1] for address in view["selection"]] == [selected] * bool(old)


@pytest.mark.parametrize("side", ["left", "top"])
def test_texts_run_along_a_spine_and_clear_of_each_other(design, side):
    game = GAME.replace("  deck: {", "  box: {kind: box, size: [70, 90, 14], front: bare}\n  deck: {")
    studio = design(game + "  bare: [{type: fill, color: ink}]\n")
    studio.look(component="box")
    studio.do("add-a-side", side=side)
    studio.do("add", what="text")
    with studio.session.scene(Focus(**studio.view["focus"])) as scene:
        _, title, added = (spot.bounds for spot in scene.spots)
    assert not title.shared_with(added)
    for box in (title, added):
        length, thickness = box.size if side == "top" else box.size[::-1]
        assert length > 1.5 * thickness


def test_only_a_text_follows_a_selected_text_into_its_stack(design):
    studio = design()
    rules = studio.at("{{ rules }}")
    assert "children" not in studio.do("add", what="Star", at=rules)["selection"][0]


@pytest.mark.parametrize(
    ("last", "typed", "saved"), [("white", "1f5f99", '"#1f5f99"'), ('"#ffffff"', "123456", '"#123456"')]
)
def test_a_bare_code_is_a_colour_in_a_list_of_colours(design, last, typed, saved):
    lists = f"game: demo\ndata: {{colors_by_name: {{Nobody: {last}}}}}\n"
    studio = design(GAME.replace("game: demo\n", lists))
    studio.do("set", at=["components.yaml", 0, "data", "colors_by_name", "Nobody"], value=typed)
    assert f"Nobody: {saved}" in studio.text()


def test_a_back_that_becomes_a_panel_is_not_said_to_be_left_out(tmp_path):
    with designing(tmp_path / "game", "starter") as studio:
        assert studio.do("change-the-kind", kind="box")["note"] == ""
        assert "panels: {back: card-back}" in studio.text()
