"""The manual and the command line name the same commands and options."""

import re

import click
import pytest

from printgen.cli import main
from scripts.render_doc_examples import DOCS

PAGES = {page.name: page.read_text(encoding="utf-8") for page in sorted(DOCS.glob("*.md"))}
OPTION = r"(?<![\w-])--[a-z][a-z-]*"


def commands_in(group, words):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands_in(command, f"{words} {name}")
        else:
            yield f"{words} {name}", command


@pytest.fixture(scope="module")
def options():
    """Each command's options, by the words that run it."""
    return {
        words: {"--help", *(flag for each in command.params for flag in each.opts if flag.startswith("--"))}
        for words, command in commands_in(main, "printgen")
    }


def test_every_command_is_in_the_list_of_commands(options):
    assert [words for words in options if f"`{words}" not in PAGES["commands.md"]] == []


def test_every_option_is_in_the_manual(options):
    assert set().union(*options.values()) - set(re.findall(OPTION, "".join(PAGES.values()))) == set()


def test_a_command_that_the_manual_shows_has_only_its_own_options(options):
    wrong = [
        (page, words + rest)
        for page, text in PAGES.items()
        for words in options
        for rest in re.findall(rf"{words}( [^`#\n]*)", text)
        if not set(re.findall(OPTION, rest)) <= options[words]
    ]
    assert wrong == []
