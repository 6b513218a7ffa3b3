"""One home screen for each person. A second start finds the first by a file that only they can read."""

import http.client
import json
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from printgen.base.problems import GameError
from printgen.web.serving import LOOPBACK

_PATIENCE_SECONDS = 60
_RETRY_SECONDS = 0.2


class Running:
    def __init__(self, settings: Path) -> None:
        # The system frees the lock of one that is killed, whose address then counts for nothing.
        self._lock = FileLock(settings / "home.lock", mode=0o600)
        self._address = settings / "home.address"

    @contextmanager
    def join(self, paths: Sequence[Path]) -> Iterator[str | None]:
        """Gives the address of the running home screen, which now has `paths` to open.

        With None, there is none, and this process has its place until the block ends.
        """
        if address := self._find_first(paths):
            yield address
            return
        try:
            yield None
        finally:
            with suppress(OSError):
                self._address.unlink()
            self._lock.release()

    def announce(self, address: str) -> None:
        with open(self._address, "x", encoding="ascii", opener=open_privately) as file:
            file.write(f"{address}\n")

    def _find_first(self, paths: Sequence[Path]) -> str | None:
        """The first may be still starting, or just quitting."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                self._lock.acquire(blocking=False)
                self._address.unlink(missing_ok=True)
                return None
            except Timeout:
                if address := self._hand_over(paths):
                    return address
            except OSError as error:
                message = f"can't write in {self._address.parent}: {error.strerror}"
                raise GameError.at(None, message, "printgen keeps its settings there") from None
            time.sleep(_RETRY_SECONDS)
        raise GameError.at(None, "printgen is running, but doesn't answer", "end it, and start again")

    def _hand_over(self, paths: Sequence[Path]) -> str | None:
        """Not through urllib, which would send the secret address to a proxy."""
        try:
            address, is_whole, _ = self._address.read_text(encoding="ascii").partition("\n")
            if not is_whole:
                return None
            parts = urlsplit(address)
            body = json.dumps({"paths": list(map(str, paths))})
            with closing(http.client.HTTPConnection(LOOPBACK, parts.port, timeout=_PATIENCE_SECONDS)) as connection:
                connection.request("POST", f"{parts.path}hand-over", body, {"Origin": f"http://{parts.netloc}"})
                return address if connection.getresponse().status == HTTPStatus.OK else None
        except (OSError, ValueError, http.client.HTTPException):
            return None


def open_privately(name: str, flags: int) -> int:
    return os.open(name, flags, 0o600)
