"""The files as the page last showed them, which is what its addresses and row numbers refer to."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from printgen.base.journal import contents, revision
from printgen.base.problems import Fault
from printgen.web.studio.editing.draft import Address, Draft
from printgen.web.studio.editing.folder import GameFolder
from printgen.web.studio.editing.saving import Change, Conflict
from printgen.web.studio.editing.tracking import follow_regrouped, follow_route


class Seen:
    def __init__(
        self, folder: GameFolder, revisions: Mapping[str, str], copies: Mapping[str, bytes], own: Mapping[str, str]
    ) -> None:
        """`revisions` are the page's, by file, and `own` the studio's last. `copies` holds the bytes of recent ones."""
        self._folder, self._revisions, self._own = folder, revisions, own
        self._earlier = {folder.root / name: copies[each] for name, each in revisions.items() if each in copies}
        self.now = Draft(folder)

    @cached_property
    def then(self) -> Draft:
        return Draft(self._folder, self._earlier)

    def check_known(self, path: Path) -> None:
        """Raises unless `then` has the file as the page had it."""
        name = self._folder.name_of(path)
        if path not in self._earlier and self._revisions.get(name, "") != revision(contents(path)):
            raise Conflict.about(name)

    def had(self, changes: Mapping[Path, Change]) -> bool:
        """Whether the page had each of those files as it was just before its change."""
        revisions = {self._folder.name_of(path): revision(change.before) for path, change in changes.items()}
        return all(self._revisions.get(name, "") == each for name, each in revisions.items())

    def require(self, address: Address) -> Address:
        """Where that is now."""
        now = self.now.yaml(address)
        self.check_known(now.path)
        route = follow_route(self.then.yaml(address).documents, now.documents, address[1:])
        if route is not None:
            return (address[0], *route)
        if self._own.get(str(address[0])) != revision(now.data):
            raise Conflict.about(str(address[0]))
        layout, within = address[:4], address[4:]
        if "layouts" in layout and (route := follow_regrouped(self.then.get(layout), self.now.get(layout), within)):
            return (*layout, *route)
        raise Conflict("that has since been moved or deleted, so nothing was saved", "look at it again")

    def follow(self, address: Address) -> Address | None:
        """None if it has gone."""
        try:
            followed = self.require(address)
            return followed if self.now.get(followed) is not None else None
        except Fault:
            return None
