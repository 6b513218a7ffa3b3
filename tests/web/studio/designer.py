"""The studio without its page: intents as the page sends them, judged by the files and by what a build draws."""

import io
from contextlib import closing, contextmanager

import openpyxl

import printgen
from printgen.pipeline.drawing import draw
from printgen.pipeline.request import read_request
from printgen.publish.scaffold import create_project
from printgen.web.studio import pixels
from printgen.web.studio.session import Action, Session


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def worksheets(**rows_by_name):
    """The bytes of a workbook."""
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in rows_by_name.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def pieces_in(folder, game=None):
    """The first copy of each, as a build draws them."""
    drawn = draw(read_request(folder, {"game": game})).drawn
    pieces = (piece for each in drawn for piece in each.pieces if piece.copy == 1)
    return {(piece.component.name, piece.item.number, piece.card): piece for piece in pieces}


def changed_looks(before, after):
    """The components and numbers of the items that look different."""
    assert before.keys() == after.keys()
    sides = {key: [(old.front, after[key].front), (old.back, after[key].back)] for key, old in before.items()}
    return [key[:2] for key, pairs in sides.items() if any(a and pixels.differing_pixels(a, b) > 6 for a, b in pairs)]


def errors_in(folder):
    return [problem.message for problem in printgen.check(folder) if problem.severity == "error"]


class Designer:
    def __init__(self, session):
        self.session, self.folder = session, session.folder.root
        self.view = {"focus": {}, "selection": [], "revisions": {}}
        self.seen = {}
        self.look()

    def act(self, action, focus=None, **keys):
        request = {"selection": self.view["selection"], "seen": self.seen, "focus": self.view["focus"] | (focus or {})}
        self.view = self.session.act(Action.model_validate({"action": action, **request, **keys}))
        self.seen = self.seen | self.view["revisions"]
        return self.view

    def look(self, **focus):
        return self.act("look", focus)

    def do(self, op, **keys):
        return self.act("edit", intent={"op": op, **keys})

    def drop(self, name, data):
        return self.session.dropped.add(name, data)

    def text(self, name="components.yaml"):
        return (self.folder / name).read_bytes().decode()

    def nodes(self, nodes=None):
        for node in self.view["canvas"]["nodes"] if nodes is None else nodes:
            yield node
            yield from self.nodes(node["children"])

    def node(self, words):
        """The drawn element that starts on the first line with those words."""
        lines = self.text().splitlines()
        line = next(number for number, text in enumerate(lines, 1) if words in text)
        return next(node for node in self.nodes() if node["source"] == f"components.yaml:{line}")

    def standing(self, address):
        """What the inspector is told of an element or a component."""
        return next(each for each in self.view["canvas"]["standings"] if tuple(each["address"]) == tuple(address))

    def at(self, words):
        return self.node(words)["address"]

    @property
    def origin(self):
        return self.look(tab="data")["grids"][0]["origin"]

    def pieces(self):
        return pieces_in(self.folder, self.view["focus"]["game"])


@contextmanager
def designing(folder, template=None):
    """`template` is "starter", a recipe or a shipped game to start from."""
    if template:
        create_project(folder, None if template == "starter" else template)
    with closing(Session(folder / "components.yaml", None)) as session:
        yield Designer(session)
