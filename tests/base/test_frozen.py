from dataclasses import field, replace

from printgen.base.frozen import frozen


@frozen
class Card:
    name: str
    cost: int = 1
    note: str = field(default="", compare=False, repr=False)


@frozen
class Tile(Card):
    pass


@frozen(eq=False, slots=True)
class Deck:
    name: str


def test_equal_values_of_one_class_are_equal():
    assert len({Card("Fox"), Card("Fox", 1, "any note"), Card("Fox", 2), Tile("Fox")}) == 3
    assert Card("Fox") != Tile("Fox")
    assert replace(Card("Fox"), cost=2) == Card("Fox", 2)


def test_without_eq_it_equals_only_itself():
    assert len({Deck("Main"), Deck("Main")}) == 2


def test_it_is_described_as_a_dataclass_is():
    assert repr(Tile("Fox")) == "Tile(name='Fox', cost=1)"
