"""Linking a table to an address, and pulling it, as changes that Undo covers."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from printgen.base.problems import Fault
from printgen.publish.pulling.addresses import download_address
from printgen.publish.pulling.links import Link, links_in
from printgen.publish.pulling.listing import listing_of
from printgen.publish.pulling.tables import fetch_tables
from printgen.spec.game import is_own_column
from printgen.spec.keys import Json
from printgen.web.studio.editing.draft import REPLACED, Draft
from printgen.web.studio.editing.folder import TABLES
from printgen.web.studio.editing.yaml_spelling import Block
from printgen.web.studio.grids import Grids
from printgen.web.studio.intents.base import Intent, Question, Way
from printgen.web.studio.intents.picture_lists import keep_own_pictures
from printgen.web.studio.scene import Focus, Scene
from printgen.web.studio.session import Action, Session


class Linking(BaseModel):
    focus: Focus
    # Which of the component's tables.
    table: int
    # Empty to unlink it.
    address: str


class Pulling(BaseModel):
    focus: Focus
    # Those that the user was shown.
    addresses: list[str]
    replaces_edits: bool = False


def describe_links(scene: Scene) -> Json:
    """The tables of the component in hand, and all that a pull would fetch."""
    own = [{"file": spec.file, "address": spec.address} for spec in scene.tables]
    links = [{"file": scene.folder.name_of(link.path), "address": link.download} for link in _links(scene)]
    return {"tables": own, "links": links}


def link_table(session: Session, asked: Linking) -> None:
    _carry_out(session, asked.focus, _Link(table=asked.table, address=asked.address.strip(), despite=True))


def pull_tables(session: Session, asked: Pulling) -> Json:
    """The studio stays free while the servers answer."""
    with session.scene(asked.focus) as scene:
        request, links = scene.proof.request, _links(scene)
    if [link.download for link in links] != asked.addresses:
        raise Fault("the addresses have changed since they were shown", "look at them, and pull again")
    fetched = fetch_tables(request, links)
    names = {link.path: session.folder.name_of(link.path) for link in links}
    conflicts = {names[each.link.path]: each.conflict for each in fetched.pulled if each.conflict}
    if conflicts and not asked.replaces_edits:
        reasons = ". ".join(f"In {name}, {why}" for name, why in conflicts.items())
        question = Question("replace what is in the file here?", reasons)
        raise question.offering({"Replace it, and keep a copy": {"replaces_edits": True}})
    tables = {names[path]: data for path, data in fetched.tables.items()}
    _carry_out(session, asked.focus, _Pull(tables=tables, edited=list(conflicts), record=fetched.record, despite=True))
    listing = [section for each in fetched.pulled for section in listing_of(each, names[each.link.path])]
    return {"listing": listing, "note": f"What it replaced is kept in {REPLACED}." if conflicts else ""}


def _links(scene: Scene) -> list[Link]:
    return links_in(scene.proof.request.path, scene.proof.request.files())


def _carry_out(session: Session, focus: Focus, intent: Intent) -> None:
    # Unchecked, as these aren't among the intents that a page may send.
    session.act(Action.model_construct(action="edit", focus=focus, intent=intent))  # type: ignore[arg-type]


class _Link(Intent):
    op: Literal["link-a-table"] = "link-a-table"
    table: int
    address: str

    def ways(self, scene: Scene) -> Iterator[Way]:
        specs = scene.tables
        if not 0 <= self.table < len(specs):
            raise Fault("the component no longer has that table", "reload the page")
        draft, at = scene.draft(), (*scene.named_component.address, "items")
        holders = [at]
        if isinstance(items := draft.get(at), dict) and isinstance(items["file"], list):
            holders.append((*at, "file", self.table))
        for holder in holders:
            if isinstance(draft.get(holder), dict) and (holder != holders[-1] or not self.address):
                draft.remove_keys(holder, ["from"])
        if self.address:
            # A wrong one is refused now, and not at the first pull.
            download_address(self.address, Path(specs[self.table].file).suffix)
            if isinstance(written := draft.get(holders[-1]), dict):
                draft.set((*holders[-1], "from"), self.address)
            else:
                draft.set(holders[-1], Block({"file": written, "from": self.address}))
            _set_own_pictures_aside(draft, scene)
        yield Way(draft, select=[])


def _set_own_pictures_aside(draft: Draft, scene: Scene) -> None:
    """The table must be the sheet's alone, as each pull replaces it."""
    grids = Grids(scene, scene.focus.component).all
    holding = [grid for grid in grids if grid.origin and any(map(is_own_column, grid.names))]
    others = [name for grid in holding for name in grid.names if not is_own_column(name)]
    for column in keep_own_pictures(draft, scene, others):
        for origin in (grid.origin for grid in holding if grid.origin and column in grid.names):
            table = origin.open(draft, scene.names)
            draft.write(table.path, table.remove_column(table.names.index(column)).data)


class _Pull(Intent):
    """It is saved even if the sheet has errors: they show in the list of problems, and Undo takes it back."""

    may_be_unreadable = True

    op: Literal["pull"] = "pull"
    tables: dict[str, bytes]
    # Those whose files hold something that the sheet lacks.
    edited: list[str]
    record: tuple[Path, bytes]

    def ways(self, scene: Scene) -> Iterator[Way]:
        draft = scene.draft()
        for name, data in self.tables.items():
            if name in self.edited:
                draft.replace_file(name, data)
            else:
                draft.write(scene.folder.find(name, TABLES), data)
        draft.write(*self.record)
        self._keep_own_pictures(draft, scene)
        yield Way(draft, select=[])

    def _keep_own_pictures(self, draft: Draft, scene: Scene) -> None:
        """Of tables that were linked by hand, after their items had been given pictures."""
        pulled = scene.after(scene.proof.changed(draft))
        for name in scene.outline.sections["components"]:
            with pulled.proof.reading():
                columns = [column for grid in Grids(pulled, name).all for column in grid.names]
            keep_own_pictures(draft, scene.after(scene.proof, component=name), columns)
