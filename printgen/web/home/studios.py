"""The games that the home screen has opened. Each has a studio of its own, with its own port and secret address."""

import os
import threading
from collections.abc import Sequence
from pathlib import Path

from printgen.web.home.recent_games import RecentGames
from printgen.web.preview.recent import Recent
from printgen.web.serving import Server
from printgen.web.studio.server import studio_server

# Each keeps its game drawn, which takes memory.
_MOST_OPEN = 6


class Studios:
    def __init__(self, recent: RecentGames) -> None:
        # The address that each studio leads back to.
        self.home = ""
        self._recent = recent
        self._servers = Recent[Path, Server](_MOST_OPEN)
        self._lock = threading.Lock()

    def open(self, file: Path, source: Sequence[Path] = ()) -> str:
        """Gives the address of that game file's studio. If there is no such file yet, it is made from `source`."""
        file = Path(os.path.realpath(file.parent), file.name)
        with self._lock:
            # One that never came to hold a game was meant for something else.
            if file in self._servers and not file.exists():
                self._servers.pop(file).stop()
            server = self._servers.get(file)
            if server is None:
                server = studio_server(file, None, 0, source=tuple(source), home=self.home)
                server.start()
            if oldest := self._servers.keep(file, server):
                oldest.stop()
            self._recent.add(file)
        return server.url

    def close(self) -> None:
        """Waits for any change that is being saved."""
        with self._lock:
            for server in self._servers.values():
                server.stop()
            self._servers.clear()
