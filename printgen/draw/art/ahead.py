"""Working on pictures before their turn comes. Pillow, zlib and hashlib let other threads run, so this uses more cores.

A result never depends on the thread that made it, so a build gives the same bytes on any machine.
"""

import os
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from typing import TYPE_CHECKING, Generic, Self, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Key = TypeVar("Key", bound=Hashable)
Result = TypeVar("Result")

_MOST_THREADS = 4
# All threads together hold no more decoded pixels than this, unless one picture alone has more.
_MOST_PIXELS = 25_000_000


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Ahead(Generic[Key, Result]):
    """Calls `make` for each key, in order, while it is entered. With one core, nothing is made until it is taken.

    If the results `are_large`, only a few are made before their turn, so they should be taken in order.
    """

    def __init__(self, make: Callable[[Key], Result], keys: Iterable[Key] = (), are_large: bool = False) -> None:
        self._make, self._keys, self._are_large = make, iter(keys), are_large
        self._threads = min(_cores(), _MOST_THREADS)
        self._pool: ThreadPoolExecutor | None = None
        self._started: dict[Key, Future[Result]] = {}

    def __enter__(self) -> Self:
        self._start_more()
        return self

    def __exit__(self, *_: object) -> None:
        self._keys = iter(())
        self._started.clear()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def take(self, key: Key) -> Result:
        """As calling `make`, for any key."""
        future = self._started.pop(key, None)
        self._start_more()
        if future is None:
            return self._make(key)
        return future.result()

    def _start_more(self) -> None:
        if self._threads == 1:
            return
        for key in self._keys:
            if key not in self._started:
                # The context holds the files that the studio hasn't saved yet.
                self._started[key] = self._started_pool().submit(copy_context().run, self._make, key)
            if self._are_large and len(self._started) > self._threads:
                return

    def _started_pool(self) -> "ThreadPoolExecutor":
        from concurrent.futures import ThreadPoolExecutor

        self._pool = self._pool or ThreadPoolExecutor(self._threads)
        return self._pool


class _Memory:
    def __init__(self) -> None:
        self._pixels = 0
        self._freed = threading.Condition()

    @contextmanager
    def room_for(self, size: tuple[int, int]) -> Iterator[None]:
        """Waits until a picture of that size can be decoded."""
        pixels = min(size[0] * size[1], _MOST_PIXELS)
        with self._freed:
            self._freed.wait_for(lambda: self._pixels + pixels <= _MOST_PIXELS)
            self._pixels += pixels
        try:
            yield
        finally:
            with self._freed:
                self._pixels -= pixels
                self._freed.notify_all()


room_for = _Memory().room_for
