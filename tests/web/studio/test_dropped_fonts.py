"""Fonts that are dropped on the game."""

from itertools import permutations

import pytest
import yaml

from printgen.spec.fonts import BUILT_IN_FONTS

FILES = {
    "regular": ("FiraSans_400Regular.ttf", (False, False)),
    "bold": ("FiraSans_700Bold.ttf", (True, False)),
    "italic": ("firai.ttf", (False, True)),
}


@pytest.mark.parametrize("order", list(permutations(FILES)))
def test_a_family_is_known_by_its_name_table_in_any_order(design, order):
    studio = design()
    for name, style in map(FILES.get, order):
        studio.do("add-a-font", dropped=studio.drop(name, BUILT_IN_FONTS["body"].styles[style].path.read_bytes()))
    fonts = yaml.safe_load(studio.text())["fonts"]
    assert fonts["fira-sans"] == {key: f"fonts/{name}" for key, (name, _) in FILES.items()}
    assert len(fonts) == 1 + order.index("regular")
