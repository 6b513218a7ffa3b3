"""Every link and picture of the manual leads somewhere, and no picture is left over."""

import re

import pytest

from scripts.render_doc_examples import DOCS

PAGES = [DOCS.parent / "README.md", DOCS.parent / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]


def prose(page):
    """A page without its blocks of code, in which a `#` starts no heading."""
    return re.sub(r"(?ms)^(`{3,})\w*.*?^\1$", "", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)$", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link that stays inside the project."""
    without_code = re.sub(r"`[^`]*`", "", prose(page))
    for address in re.findall(r"]\((?!https?:)([^)]*)\)", without_code):
        target, _, anchor = address.partition("#")
        yield (page.parent / target).resolve() if target else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = [
        f"{path.name}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_every_page_and_picture_is_linked_from_another_page():
    linked = {path for page in PAGES for path, _ in links(page) if path != page}
    assert {*DOCS.glob("*.md"), *DOCS.glob("images/*")} - linked == set()
