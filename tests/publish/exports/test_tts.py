import json
import math
from collections import Counter
from functools import cache
from itertools import combinations
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from PIL import Image

from tests.publish.exports.games import color_at, deck, export, game, listing, marked_edge
from tests.support import BLUE, RED, WHITE, one_card

# A poker card is 3.06 units tall.
MM_PER_UNIT = 88.9 / 3.06


def table(tmp_path, *components):
    result = export(tmp_path, "tts", game(*components))
    assert result.exit_code == 0, result.stderr
    return json.loads((result.folder / "demo.json").read_bytes())["ObjectStates"]


def local(url):
    assert url.startswith("file:///")
    return url2pathname(urlsplit(url).path)


@cache
def fetched(url):
    with Image.open(local(url)) as picture:
        assert picture.mode == "RGB" and max(picture.size) <= 4096
        return picture.copy()


@pytest.fixture(autouse=True)
def forget_pictures():
    fetched.cache_clear()


def card_side(card, side):
    """The cell that Tabletop Simulator would show."""
    key, cell = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]
    columns, rows = sheet["NumWidth"], sheet["NumHeight"]
    assert 2 <= columns <= 10 and 2 <= rows <= 7
    assert cell < columns * rows - (not sheet["BackIsHidden"])
    picture = fetched(sheet[side])
    if side == "BackURL" and not sheet["UniqueBack"]:
        return picture
    width, height = picture.width / columns, picture.height / rows
    x, y = cell % columns * width, cell // columns * height
    return picture.crop((x, y, x + width, y + height))


def millimetres(state):
    """The picture's size on the table, before any turn."""
    if "CustomImage" in state:
        picture, height = fetched(state["CustomImage"]["ImageURL"]), 2
        assert state["CustomImage"]["CustomTile"]["Stretch"]
    else:
        picture, height = card_side(state.get("ContainedObjects", [state])[0], "FaceURL"), 3.06
    scale = state["Transform"]
    width = height * picture.width / picture.height
    return width * scale["scaleX"] * MM_PER_UNIT, height * scale["scaleZ"] * MM_PER_UNIT


@pytest.mark.parametrize("unique_backs", [False, True])
@pytest.mark.parametrize(("count", "sheets"), [(1, 1), (2, 1), (69, 1), (70, 1), (71, 2), (141, 3)])
def test_every_card_shows_its_own_front_and_back(tmp_path, count, sheets, unique_backs):
    items = [
        {"name": f"Card {n}", "color": f"#{n:02x}8000", "reverse": f"#00{n * unique_backs:02x}ff"} for n in range(count)
    ]
    (state,) = table(tmp_path, deck(items, size="[5, 7]"))
    cards = state.get("ContainedObjects", [state])
    assert state["Name"] == ("DeckCustom" if count > 1 else "CardCustom")
    assert len(state["CustomDeck"]) == sheets
    assert state.get("DeckIDs") == ([card["CardID"] for card in cards] if count > 1 else None)
    assert [card["Nickname"] for card in cards] == [item["name"] for item in items]
    assert state["CustomDeck"]["1"]["UniqueBack"] == (unique_backs and count > 1)
    for n, card in enumerate(cards):
        assert card["CustomDeck"].items() <= state["CustomDeck"].items()
        front, back = card_side(card, "FaceURL"), card_side(card, "BackURL")
        assert (color_at(front, 0.5, 0.6), marked_edge(front)) == ((n, 128, 0), "top")
        assert (color_at(back, 0.5, 0.6), marked_edge(back)) == ((0, n * unique_backs, 255), "top")


def test_a_full_sheet_of_poker_cards_keeps_within_the_texture_size(tmp_path):
    (state,) = table(tmp_path, deck([{"color": f"#{n:02x}8000"} for n in range(70)]))
    assert fetched(state["CustomDeck"]["1"]["FaceURL"]).size == (10 * 409, 7 * 573)


def test_copies_share_a_cell_and_decks_never_share_a_sheet_key(tmp_path):
    items = "[{color: red, count: 3}, {color: lime, count: 2}]"
    first, second = table(tmp_path, deck(items, size=20), deck(items, "other", 20, keys=""))
    assert (first["DeckIDs"], second["DeckIDs"]) == ([100, 100, 100, 101, 101], [200, 200, 200, 201, 201])
    assert color_at(card_side(second["ContainedObjects"][0], "BackURL"), 0.5, 0.5) == WHITE
    assert (first["Transform"]["rotZ"], second["Transform"]["rotZ"]) == (180, 0)
    ids = [state["GUID"] for one in (first, second) for state in (one, *one["ContainedObjects"])]
    assert len(set(ids)) == 12


def test_everything_has_its_true_size_and_its_own_place(tmp_path):
    sizes = {
        "poker": ("card", 63.5, 88.9),
        "wide": ("card", 67, 44),
        "street": ("tile", 45, 45),
        "plank": ("tile", 20, 70),
        "chit": ("counter", 15, 10),
        "map": ("board", 500, 60),
    }
    components = [f"{name}: {{kind: {kind}, size: {size}, front: front}}" for name, (kind, *size) in sizes.items()]
    states = {state["Nickname"]: state for state in table(tmp_path, *components)}
    assert states.keys() == sizes.keys()
    assert states["poker"]["Transform"]["scaleX"] == 1
    for name, (_, *size) in sizes.items():
        assert millimetres(states[name]) == pytest.approx(size, rel=0.005)
    for one, other in combinations(sizes, 2):
        apart = [abs(states[one]["Transform"][axis] - states[other]["Transform"][axis]) for axis in ("posX", "posZ")]
        touching = [(a + b) / 2 / MM_PER_UNIT for a, b in zip(sizes[one][1:], sizes[other][1:], strict=True)]
        assert apart[0] > touching[0] or apart[1] > touching[1]


@pytest.mark.parametrize(
    ("shape", "size", "kind", "turn", "edges", "across"),
    [
        ("rect", "30", 0, 180, ("top", "top"), 30),
        ("circle", "30", 2, 180, ("top", "top"), 30),
        ("hex", "[34.641, 30]", 1, 180, ("top", "top"), 34.641),
        ("hex", "30", 1, 90, ("right", "left"), 34.641),
    ],
)
def test_tiles_have_their_shape_and_both_sides(tmp_path, shape, size, kind, turn, edges, across):
    (state,) = table(tmp_path, deck(size=size, keys=f"kind: tile, back: back, shape: {shape}"))
    image = state["CustomImage"]
    front, back = fetched(image["ImageURL"]), fetched(image["ImageSecondaryURL"])
    assert (state["Name"], image["CustomTile"]["Type"], state["Transform"]["rotY"]) == ("Custom_Tile", kind, turn)
    assert (color_at(front, 0.5, 0.5), color_at(back, 0.5, 0.5)) == (RED, BLUE)
    assert (marked_edge(front), marked_edge(back)) == edges
    assert millimetres(state) == pytest.approx((across, across), rel=0.005)


def test_many_counters_come_in_a_bag_and_a_box_is_left_out(tmp_path):
    counters = deck("[{name: Coin, color: red, count: 12}, {name: Gem, color: lime}]", "loot", 15, "kind: counter")
    (bag,) = table(tmp_path, counters, "tuck: {kind: box, holds: loot, front: front}")
    assert (bag["Name"], bag["Nickname"]) == ("Bag", "loot")
    assert Counter(state["Nickname"] for state in bag["ContainedObjects"]) == {"Coin": 12, "Gem": 1}


def test_the_count_has_each_card_that_a_long_text_takes(tmp_path):
    text = "    - {type: text, text: '{{ words }}', box: [5, 45, 50, 10], continue_on: card}\n  back:"
    long = game(deck(f"[{{words: {'word ' * 40}}}]")).replace("  back:\n", f"{text}\n")
    result = export(tmp_path, "tts", long)
    assert result.exit_code == 0, result.stderr
    (cards,) = json.loads((result.folder / "demo.json").read_bytes())["ObjectStates"]
    assert f"with {len(cards['ContainedObjects'])} pieces" in result.output


def read_mesh(url):
    """Triangles, each as its corners' (position, texture point, normal)."""
    with open(local(url)) as file:  # noqa: PTH123
        lines = [line.split() for line in file]
    lists = [[tuple(map(float, rest)) for first, *rest in lines if first == kind] for kind in ("v", "vt", "vn")]
    return [
        [[found[int(n) - 1] for found, n in zip(lists, corner.split("/"), strict=True)] for corner in corners]
        for first, *corners in lines
        if first == "f"
    ]


def test_a_standee_is_a_closed_model_of_true_size_that_reads_from_both_sides(tmp_path):
    (state,) = table(tmp_path, "hero: {kind: standee, size: [25, 36], base_depth: 16, front: front, back: back}")
    assert {state["Transform"][f"scale{axis}"] for axis in "XYZ"} == {1}
    picture, triangles = fetched(state["CustomMesh"]["DiffuseURL"]), read_mesh(state["CustomMesh"]["MeshURL"])
    assert (color_at(picture, 0.25, 0.6), color_at(picture, 0.75, 0.6)) == (RED, BLUE)

    points = {corner[0] for triangle in triangles for corner in triangle}
    extent = [(max(along) - min(along)) * MM_PER_UNIT for along in zip(*points, strict=True)]
    assert extent == pytest.approx([25, math.sqrt(36**2 - 8**2), 16], abs=0.01)
    edges = [(triangle[n - 1][0], triangle[n][0]) for triangle in triangles for n in range(3)]
    assert sorted(edges) == sorted(edge[::-1] for edge in edges)
    for (a, _, normal), (b, *_), (c, *_) in triangles:
        u, v = ([end - start for start, end in zip(a, point, strict=True)] for point in (b, c))
        outwards = [u[n - 2] * v[n - 1] - u[n - 1] * v[n - 2] for n in range(3)]
        assert [part / math.hypot(*outwards) for part in outwards] == pytest.approx(normal, abs=0.001)
    for (x, y, _), texture, (_, _, facing) in (corner for triangle in triangles for corner in triangle):
        if facing:
            # Seen from outside, x runs right on the front and left on the back.
            assert texture == (0.5 * (facing < 0) + 0.5 * (x * facing > 0), y > 0)


def test_a_base_url_names_files_that_change_with_their_pictures(tmp_path):
    def addresses(color):
        text = game(deck(f"[{{color: {color}}}]", "Épée & co", 20))
        folder = export(tmp_path, "tts", text, "--base-url", "https://example.com/my%20game/").folder
        sheet = json.loads((folder / "demo.json").read_bytes())["ObjectStates"][0]["CustomDeck"]["1"]
        names = [sheet[side].removeprefix("https://example.com/my%20game/") for side in ("FaceURL", "BackURL")]
        assert listing(folder) == sorted([*names, "demo.json", "demo.png"])
        return names

    (red, back), (lime, same_back) = addresses("red"), addresses("lime")
    assert red != lime and back == same_back


@pytest.mark.parametrize("url", ["", "example.com/a", "ftp://example.com", "https://example.com/?a=1", "http://["])
def test_a_base_url_must_be_a_web_folder(tmp_path, url):
    result = export(tmp_path, "tts", game(deck()), "--base-url", url)
    assert result.exit_code == 2 and "--base-url" in result.stderr


def test_names_are_not_formatting_and_odd_folders_work(tmp_path):
    (state,) = table(tmp_path / "my #1 ゲーム", deck('[{name: "[b]Big[/b] \\"é\\""}]', size=20))
    assert state["Nickname"] == '(b)Big(/b) "é"'
    assert color_at(card_side(state, "FaceURL"), 0.5, 0.5) == RED


def test_a_cards_description_is_its_printed_text(tmp_path):
    texts = (
        "  words:\n"
        "    - {type: text, text: '{{ name }}', box: [5, 5, 50, 9]}\n"
        "    - {type: text, text: '{{ name }}', box: [5, 70, 50, 9]}\n"
        "    - {type: text, text: Hidden, when: false}\n"
        '    - {type: text, text: "Deal **3** :icon:fire:.\\n[b]Draw", box: [5, 20, 50, 30]}\n'
    )
    text = game("deck: {size: poker, front: words, items: [{name: Spark}]}").replace("layouts:\n", "layouts:\n" + texts)
    result = export(tmp_path, "tts", text)
    (card,) = json.loads((result.folder / "demo.json").read_bytes())["ObjectStates"]
    assert card["Description"] == "Spark\nDeal 3 (fire).\n(b)Draw"


@pytest.mark.parametrize(("reverse", "is_secret"), [("blue", True), ("green", False)])
def test_tiles_whose_backs_hide_them_come_face_down_in_a_bag(tmp_path, reverse, is_secret):
    items = f"[{{color: red, reverse: blue}}, {{color: lime, reverse: {reverse}}}]"
    folder = export(tmp_path, "tts", game(deck(items, "tiles", 40, "kind: tile, back: back"))).folder
    objects = json.loads((folder / "demo.json").read_bytes())["ObjectStates"]
    if is_secret:
        (bag,) = objects
        objects = bag["ContainedObjects"]
    assert [tile["Transform"]["rotZ"] for tile in objects] == [180 if is_secret else 0] * 2


def test_a_value_that_doesnt_print_is_in_no_tooltip(tmp_path):
    rules = "{type: text, text: '{{ rules }}', box: [5, 5, 50, 20]}"
    unseen = "{type: group, opacity: 0, preflight: false, children: [{type: text, text: '{{ notes }}'}]}"
    text = one_card(rules, unseen, items="[{notes: Too strong, rules: Run}]")
    saved = (export(tmp_path, "tts", text).folder / "demo.json").read_text()
    assert "Run" in saved
    assert "Too strong" not in saved
