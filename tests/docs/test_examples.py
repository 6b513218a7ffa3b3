import re
import shlex

import pytest
from PIL import Image, ImageChops

import printgen
from printgen.base.problems import Location
from printgen.spec.expressions import compile_value
from printgen.spec.values import as_text
from printgen.spec.yaml_reader import read_yaml
from scripts.render_doc_examples import DOCS, PAGES, blocks, draw_example, examples, write_booklet, write_example
from tests.support import run

pytestmark = pytest.mark.slow

EXAMPLES = list(examples())
RESULTS = [line for block in blocks("expressions.md") if block.title == "results" for line in block.text.splitlines()]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_an_example_has_no_problems_and_matches_its_picture(example, tmp_path):
    if not example.picture:
        write_example(example, tmp_path)
        assert printgen.check(tmp_path / "components.yaml") == []
        return
    drawn, shown = draw_example(example, tmp_path), Image.open(DOCS / "images" / example.picture)
    assert drawn.size == shown.size
    # Coarsely, as versions of PDFium smooth edges differently.
    difference = ImageChops.difference(drawn.reduce(8), shown.convert("RGB").reduce(8)).convert("L")
    assert difference.getextrema()[1] < 40, "run scripts/render_doc_examples.py"


@pytest.mark.parametrize("page", sorted(path.name for path in DOCS.glob("*.md")))
def test_examples_can_be_pasted_as_they_stand(page):
    problems = []
    for block in blocks(page):
        if block.language == "yaml":
            assert read_yaml(block.text, Location(DOCS / page, 1), problems)
    assert problems == []


def test_every_picture_comes_from_an_example():
    text = "".join((DOCS / page).read_text(encoding="utf-8") for page in PAGES)
    drawn = {example.picture for example in EXAMPLES} - {""}
    assert set(re.findall(r"\(images/(.*?)\)", text)) == drawn
    assert {path.name for path in (DOCS / "images").glob("example-*")} == drawn


@pytest.mark.parametrize("line", RESULTS)
def test_an_expression_gives_the_result_shown(line):
    (source,) = (block.text for block in blocks("expressions.md") if block.title == "item")
    (item,) = read_yaml(source, Location(DOCS, 1), [])
    expression, result = map(str.strip, line.split("→"))
    assert as_text(compile_value(expression).evaluate({"item": item} | item)) == result


def test_the_tutorial_can_be_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    project = tmp_path / "gem-trail"
    (table,) = (block for block in blocks("tutorial.md") if block.language == "csv")
    for block in blocks("tutorial.md"):
        if block.language == "yaml":
            (project / table.title).write_text(table.text, encoding="utf-8")
            text = (project / "components.yaml").read_text(encoding="utf-8")
            for section in block.text.split("\n\n"):
                text = text.replace(f"\n{section.splitlines()[0]}\n", f"\n{section}\n")
            (project / "components.yaml").write_text(text, encoding="utf-8")
        for line in block.text.splitlines() if block.language == "sh" else ():
            program, *arguments = shlex.split(line, comments=True)
            if program == "cd":
                monkeypatch.chdir(*arguments)
            else:
                # The preview and the studio would serve for ever.
                if arguments[0] in ("preview", "studio"):
                    arguments.append("--help")
                result = run(*arguments)
                assert (result.exit_code, result.stderr) == (0, ""), line
    (game,) = printgen.load(project / "components.yaml")
    assert game.components["spells"].count == 6
    assert (project / "output/gem-trail/cards.pdf").is_file()


def test_the_rulebook_examples_print_in_the_starter_game(tmp_path):
    files = printgen.build(write_booklet(tmp_path / "game"), tmp_path / "out", strict=True).files
    assert {file.path.name: file.pages for file in files}["rules.pdf"] == 4
