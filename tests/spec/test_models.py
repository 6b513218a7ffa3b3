from pathlib import Path

import pytest

from printgen.base.problems import GameError, Location
from printgen.spec import keys as k
from printgen.spec.models import Field, Model
from printgen.spec.validation import validate
from printgen.spec.yaml_reader import read_yaml


class Token(Model):
    name: k.Text = Field(description="")
    count: k.Whole = Field(1, description="")
    is_kept: k.Flag = Field(False, alias="in", description="")


class Bag(Model):
    tokens: list[Token] = Field(description="")
    spare: Token = Field(Token(name="Blank"), description="")


def read(model, text):
    (value,) = read_yaml(text, Location(Path("a.yaml"), 1), [])
    return validate(model, value)


def problems_in(model, text):
    with pytest.raises(GameError) as caught:
        read(model, text)
    return [(problem.line, problem.message) for problem in caught.value.problems]


def test_keys_are_read_and_the_given_ones_are_told_from_the_defaults():
    token = read(Token, "{in: yes, name: Gem}")
    assert list(token) == [("name", "Gem"), ("count", 1), ("is_kept", True)]
    assert token.model_fields_set == {"name", "is_kept"}
    assert {token, read(Token, "{name: Gem, count: 1, in: on}")} == {token}


def test_other_values_make_another_model():
    token = Token(name="Gem")
    assert token.with_values({"count": 2}).given == {"name": "Gem", "count": 2}
    assert token.count == 1
    with pytest.raises(AttributeError):
        token.count = 2


def test_every_mistake_is_given_at_its_line_and_a_misspelt_key_only_once():
    text = "tokens:\n- nmae: Gem\n- name: Coin\n  count: x\n- Ring\nspare:\n  is_kept: yes\n"
    assert problems_in(Bag, text) == [
        (2, "unknown key 'nmae'"),
        (4, "`count`: expected a whole number, 0 or more, found 'x'"),
        (5, "`tokens`: expected keys with values, found 'Ring'"),
        (7, "`name` is missing"),
        (7, "unknown key 'is_kept'"),
    ]


def test_a_list_of_models_needs_one():
    assert problems_in(Bag, "tokens: []") == [(1, "`tokens`: expected a list of one or more, found '[]'")]


def test_only_so_many_unknown_keys_are_looked_into():
    assert len(problems_in(Token, "name: Gem\n" + "".join(f"key{number}: 1\n" for number in range(500)))) == 200
