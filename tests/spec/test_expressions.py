import random
from contextlib import suppress

import pytest

from printgen.base.problems import Fault, LimitFault
from printgen.spec.expressions import compile_value
from printgen.spec.functions import FILTER_NAMES, FUNCTIONS
from printgen.spec.values import BrokenCell, Map, Seq, as_text, is_true

SCOPE = {
    "cost": "3",
    "price": "2.50",
    "agent": "007",
    "die": "d6",
    "blank": "",
    "flag": "NO",
    "trap": "{{ cost }}",
    "data": Map(
        sizes=Seq(["10", "9", "2"]),
        items=Seq([Map(n="2", on="yes"), Map(n="5", on="no")]),
        by=Map({"3": "c"}),
    ),
}
SIGNS = ["+", "-", "*", "/", "%", "**", "~", "and", "or", "==", "<", "in"]
FORMS = [
    "{0} {sign} {1}",
    "{0} if {1} else {2}",
    "{0} < {1} <= {2}",
    "{0} | {filter}",
    "{0} | {filter}({1})",
    "{function}({0}, {1})",
    "[{0}, {1}]",
    "{{ {0}: {1} }} ",
    "{0}[{1}]",
    "{0}[{1}:{2}]",
]


def value(text):
    return compile_value(text).evaluate(SCOPE)


@pytest.mark.parametrize(
    ("source", "result"),
    [
        ("price", "2.50"),
        ("(agent)", "007"),
        ("agent ~ price", "0072.50"),
        ("cost * 2", "6"),
        ("cost + agent", "10"),
        ("price * 2", "5"),
        ("cost / 2", "1.5"),
        ("0.1 + 0.2", "0.3"),
        ("1 / cost * 3", "1"),
        ("(1 / cost * 3) | int", "1"),
        ("1.005 | round(2)", "1.01"),
        ("'1,9,10'.split(',') | max", "10"),
        ("'a' if flag | trim else 'b'", "b"),
        ("agent[2] == 7 and 3 in data.by", "true"),
        ("blank | default('x')", "x"),
        ("'%s: %d' | format(die, cost)", "d6: 3"),
        ("1 < cost < 3", "false"),
        ("agent[1:cost] + 1", "8"),
        ("(cost > 1) ~ '/' ~ 1 / cost", "true/0.3333333333"),
        ("-cost", "-3"),
        ("{3: 'J'}.get(cost) ~ {7: 'Q'}.get(agent) ~ {'3': 'K'}.get(3) ~ {2.5: 'A'}[price]", "JQKA"),
        ("[cost in {3: 'J'}, cost not in {3: 'J'}, cost is in {4: 'J'}]", "true, false, false"),
        ("[data.sizes[0], blank, die, cost] | sort | join('/')", "/3/10/d6"),
        ("data.items | sort(attribute='n', reverse=true) | map(attribute='n')", "5, 2"),
        ("[blank, cost, data.sizes[0]] | max ~ [blank, cost] | min ~ [blank] | max", "103"),
        ("max(cost, blank, agent) ~ min([blank, cost]) ~ min(blank, blank)", "73"),
        ("[cost, blank, agent] | sum", "10"),
        ("trap", "{{ cost }}"),
        ("trap | upper", "{{ COST }}"),
        ("'a' if flag", ""),
        ("blank or 'none'", "none"),
        ("missing | default('x')", "x"),
        ("data.sizes | sort | join(' ')", "2 9 10"),
        ("data.sizes | max", "10"),
        ("data.sizes | sum", "21"),
        ("data.items | selectattr('on') | sum(attribute='n')", "2"),
        ("data.by[cost] ~ data.by[3]", "cc"),
        ("data.sizes[cost - 2]", "9"),
        ("price | round", "3"),
        ("'%02d' | format(cost)", "03"),
        ("range(cost) | length", "3"),
        ("max(cost, 10)", "10"),
        ("'}}'", "}}"),
        ("die.upper()", "D6"),
    ],
)
def test_results(source, result):
    assert as_text(value(f"{{{{ {source} }}}}")) == result


@pytest.mark.parametrize(
    "source",
    [
        "cost > 0",
        "cost == 3",
        "agent == 7",
        "agent == '007'",
        "cost in [1, 3]",
        "not flag",
        "price < cost",
        "'d' in die",
        "not blank > 0",
    ],
)
def test_true_conditions(source):
    assert value(f"{{{{ {source} }}}}") is True


@pytest.mark.parametrize("text", ["", " ", "0", "0.0", "no", "No", "FALSE"])
def test_false_values(text):
    assert not is_true(text)
    assert compile_value("{{ 1 if v else 2 }}").evaluate({"v": text}) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{{ die * 2 }}", "'d6', which isn't a number"),
        ("{{ die > 2 }}", "'d6', which isn't a number"),
        ("{{ die > cost }}", "'d6', which isn't a number"),
        ("{{ blank + 1 }}", "a blank"),
        ("{{ 'a' * 3 }}", "isn't a number"),
        ("{{ cots }}", "unknown column or name 'cots'"),
        ("{{ 1 if cots else 2 }}", "unknown column or name 'cots'"),
        ("{{ data.size }}", "did you mean 'sizes'"),
        ("{{ cost / 0 }}", "division by zero"),
        ("{{ cost | uper }}", "unknown filter"),
        ("{{ cost", "isn't closed"),
        ("{{ rules text }}", "can't read"),
        ("{% if cost %}", "statements"),
        ("{{ die.__class__ }}", "__class__"),
        ("{{ die.upper.__globals__ }}", "__globals__"),
        ("{{ '{0.__class__}'.format(die) }}", "format"),
        ("{{ die | attr('x') }}", "unknown filter"),
        ("{{ lipsum(9) }}", "lipsum"),
        ("{{ max(*data.sizes) }}", "unpacked"),
        ("{{ 'a' if range else 'b' }}", "unknown column or name 'range'"),
        ("{{ cots is number }}", "'cots'"),
        ("{{ cost is integer }}", "integer"),
        ("{{ cots() }}", "'cots'"),
        ("{{ 'a' ~ cots }}", "'cots'"),
        ("{{ cost is nothing }}", "nothing"),
        ("{{ cost | int(base=2) }}", ": a function or filter got an unexpected keyword argument 'base'"),
    ],
)
def test_faults(text, message):
    with pytest.raises(Fault, match=message):
        value(text)


@pytest.mark.parametrize("source", ["cost", "cost ~ 'x'", "item.cost ~ 'x'", "item.get('cost') ~ 'x'"])
def test_a_spreadsheet_error_is_a_fault_however_it_is_read(source):
    cell = BrokenCell("#REF!")
    cell.fault = Fault("broken")
    with pytest.raises(Fault, match="broken"):
        compile_value(f"{{{{ {source} }}}}").evaluate({"cost": cell, "item": Map(cost=cell)})


@pytest.mark.parametrize(
    "source",
    [
        "9 ** 9 ** 9",
        "999999999 * 999999999",
        "range(999999999)",
        "range(50000) | join(range(9000) | join)",
        "range(9000) | join | replace('', range(9000) | join)",
        "range(9000) | map('string') | map('replace', '', range(9000) | join) | length",
        "'%999999999d' | format(1)",
        "(" * 400 + "1" + ")" * 400,
        "1" + " + 1" * 400,
    ],
    ids=range(9),
)
def test_results_past_a_limit_are_refused(source):
    with pytest.raises(LimitFault):
        value(f"{{{{ {source} }}}}")


def random_expression(rng, depth):
    if not depth:
        return rng.choice([*SCOPE, "0", "2.5", "'%d'", "none", "unknown", "[]"])
    parts = [random_expression(rng, rng.randrange(depth)) for _ in range(3)]
    words = {"sign": rng.choice(SIGNS), "filter": rng.choice(FILTER_NAMES), "function": rng.choice(FUNCTIONS)}
    return "(" + rng.choice(FORMS).format(*parts, **words) + ")"


def test_a_random_expression_gives_a_value_or_a_fault():
    rng = random.Random(1)
    worked = 0
    for _ in range(1000):
        with suppress(Fault):
            assert isinstance(value(f"{{{{ {random_expression(rng, 2)} }}}}"), str | int | float | Seq | Map)
            worked += 1
    assert worked > 150


def test_a_shuffle_keeps_its_values_and_follows_only_its_seed():
    orders = [tuple(value(f"{{{{ shuffle(range(4), {seed}) }}}}")) for seed in range(300)]
    assert len(set(orders)) == 24
    assert {tuple(sorted(map(int, order))) for order in orders} == {(0, 1, 2, 3)}
    assert value("{{ shuffle(range(9), cost) }}") == value("{{ shuffle(range(9), 3) }}")
    assert as_text(value("{{ shuffle(range(1, 6), 7) }}")) == "3, 4, 1, 2, 5"


@pytest.mark.parametrize(("source", "cause"), [("shuffle([1, 2])", "needs a seed"), ("shuffle(3, 1)", "needs a list")])
def test_a_shuffle_names_what_it_lacks(source, cause):
    with pytest.raises(Fault, match=cause):
        value(f"{{{{ {source} }}}}")
