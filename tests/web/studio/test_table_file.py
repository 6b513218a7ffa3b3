import csv
import io
import random
from pathlib import Path

import pytest

from printgen.base.problems import Fault
from printgen.publish.scaffold import STARTER
from printgen.spec.tables.options import TableSpec
from printgen.spec.validation import validate
from printgen.web.studio.editing.table_file import TableFile

TEXTS = ["7", "a, b", "a;b", 'say "hi"', "two\nlines", "tab\there", "é", "=1+1", "<b>"]


def opened(data, name="cards.csv", **keys):
    data = data if isinstance(data, bytes) else data.encode()
    return TableFile(data, Path(name), validate(TableSpec, {"file": name, **keys}), {"name"})


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("name;n\r\nA;1\r\n", lambda table: table.write({(0, 0): "x, y"}), "name;n\r\nx, y;1\r\n"),
        ('name,n\n"A",1\n', lambda table: table.write({(0, 0): "B", (0, 1): "2"}), 'name,n\n"B",2\n'),
        ("name, n\nA,  1 \n", lambda table: table.write({(0, 1): "2"}), "name, n\nA,  2 \n"),
        ("name,a,b\nA\n", lambda table: table.write({(0, 2): "2"}), "name,a,b\nA,,2\n"),
        ('"name","n"\n"A","1"', lambda table: table.write({(1, 0): "B"}), '"name","n"\n"A","1"\n"B",""'),
        ("My cards\n\nname,n\n\nA,1\n,\n", lambda table: table.write({(1, 1): "2"}), "My cards\n\nname,n\n\nA,2\n,\n"),
        ("\ufeffsep=;\nname;n\nA;1\n", lambda table: table.add_column("Art"), "\ufeffsep=;\nname;n;Art\nA;1;\n"),
        ('name,n\n"A\nB",1\nC,2\nD,3', lambda table: table.remove_rows([0, 2]), "name,n\nC,2"),
        ('name,n,x\n"A, B",1\nC\n', lambda table: table.swap_columns(0), 'n,name,x\n1,"A, B"\n,C\n'),
        ('name,n,x\nA,"1,2",3\nC,2\n', lambda table: table.remove_column(1), "name,x\nA,3\nC\n"),
        ('"name","n"\nA,1\n', lambda table: table.rename_column(1, "Cost"), '"name","Cost"\nA,1\n'),
        ('name,n\r"A",1\rC,2\r', lambda table: table.duplicate_rows([0]), 'name,n\r"A",1\r"A",1\rC,2\r'),
    ],
)
def test_a_change_keeps_the_way_that_the_file_is_written(before, change, after):
    assert change(opened(before)).data.decode() == after


@pytest.mark.parametrize(
    ("table", "change", "message"),
    [
        (opened("name,n\nA,1\n"), lambda table: table.add_column("Name"), "already"),
        (opened("name\nA\n"), lambda table: table.remove_column(0), "only column"),
        (opened("name,n\nA,1\n"), lambda table: table.remove_rows([1]), "no such row"),
    ],
)
def test_a_change_that_cannot_be_saved_says_why(table, change, message):
    with pytest.raises(Fault, match=message):
        change(table)


@pytest.mark.parametrize("seed", range(40))
def test_editing_gives_the_bytes_that_the_same_program_would_have_saved(seed):
    chance = random.Random(seed)
    rows = list(csv.reader(io.StringIO((STARTER / "cards.csv").read_text(encoding="utf-8"))))
    separator, newline = chance.choice(",;\t|"), chance.choice(["\n", "\r\n"])
    encoding, mark = chance.choice([("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-be", "\ufeff"), ("cp1252", "")])
    quoting = chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])

    def saved():
        text = io.StringIO()
        csv.writer(text, delimiter=separator, lineterminator=newline, quoting=quoting).writerows(rows)
        return (mark + text.getvalue()).encode(encoding)

    table = opened(saved(), encoding=encoding.removesuffix("-be"))
    # A cell that was quoted stays quoted, so each of these is written once, where it wasn't.
    places = [(row, column) for row in range(len(rows) - 1) for column in range(5)]
    for row, column in chance.sample(places, 6):
        rows[row + 1][column] = chance.choice(TEXTS)
        table = table.write({(row, column): rows[row + 1][column]})
    rows.append([chance.choice(TEXTS) for _ in rows[0]])
    table = table.write({(len(table.rows), column): text for column, text in enumerate(rows[-1])})
    gone = chance.randrange(len(table.rows))
    del rows[gone + 1]
    assert table.remove_rows([gone]).data == saved()
