"""A drift would bring a strip of one back onto its neighbour, so unlike backs are parted where there is room."""

from itertools import combinations

import pytest

from tests import rulers
from tests.support import build_game

GAME = """
game: demo
layouts:
  plain: [{type: fill, color: white}]
  tinted: [{type: fill, color: "{{ color }}"}]
components:
  deck: {size: [35, 50], front: plain, back: tinted, items: [{color: red, count: 2}, {color: blue, count: 3}]}
  other: {size: %s, front: plain, back: tinted, items: [{color: green, count: 2}]}
"""


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("other_size", ["[35, 50]", "[30, 30]"])
def test_different_backs_never_share_a_cut(tmp_path, paper, other_size):
    built = build_game(tmp_path, GAME % other_size, paper=paper)
    assert built.manifest["files"][0]["sheets"] == 1
    for first, second in combinations(built.pieces, 2):
        if first["values"]["color"] != second["values"]["color"]:
            assert not rulers.overlap(rulers.grown(first["back"]["box"], 3), second["back"]["box"])


@pytest.mark.parametrize(
    ("layer", "shares_cuts"),
    [
        ('{type: rect, box: [3, 3, 20, 20], fill: "{{ color }}"}', True),
        ('{type: text, text: "{{ color }}", box: [5, 5, 25, 20], color: white}', True),
        ('{type: group, box: [3, 3, 9, 9], clip: true, children: [{type: fill, color: "{{ color }}"}]}', True),
        ('{type: rect, box: [1, 3, 20, 20], fill: "{{ color }}"}', False),
        ('{type: rect, box: [3, 3, 20, 20], stroke: "{{ color }}", stroke_width: 3}', False),
        ('{type: rect, box: [2.5, 2.5, 30, 30], rotate: 45, fill: "{{ color }}"}', False),
        ('{type: ellipse, fill: "{{ color }}"}', False),
        ('{type: fill, color: "{{ color }}", opacity: 0.5}', False),
    ],
)
def test_backs_with_one_plain_border_share_their_cuts(tmp_path, layer, shares_cuts):
    game = (GAME % "[35, 50]").replace(
        '[{type: fill, color: "{{ color }}"}]', f"[{{type: fill, color: navy}}, {layer}]"
    )
    lefts = sorted({piece["back"]["box"][0] for piece in build_game(tmp_path, game).pieces})
    assert (lefts[1] - lefts[0] == pytest.approx(35)) == shares_cuts
