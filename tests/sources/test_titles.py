"""A new game's title is its source's name, as people would write it."""

from pathlib import Path

import pytest

from printgen.sources.conversion import title_of


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("Party-Dares.csv", "Party Dares"),
        ("Party-Dares 2.csv", "Party Dares 2"),
        ("party-dares (1).csv", "Party Dares (1)"),
        ("Spider-Man cards.csv", "Spider-Man cards"),
    ],
)
def test_hyphens_are_spaces_in_a_name_that_has_none(name, title):
    assert title_of(Path(name)) == title
