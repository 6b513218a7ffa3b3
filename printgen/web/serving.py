"""Serving a web application on a port, with a thread for each request."""

import errno
import os
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from socketserver import TCPServer, ThreadingMixIn
from typing import Any
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer
from wsgiref.types import WSGIApplication

from printgen.base.problems import GameError, Problem

LOOPBACK = "127.0.0.1"
_POLL_SECONDS = 0.1
_MINUTE = 60
# Set whenever any server in this process is asked for something.
_asked = threading.Event()


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True
    request_queue_size = 32
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    first_page = "/"

    def __init__(self, app: WSGIApplication, host: str, port: int, on_close: Callable[[], None] | None = None) -> None:
        self._on_close = on_close
        try:
            super().__init__((host, port), _Handler)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                message, hint = f"port {port} is already in use", "stop what is using it, or pick another"
            else:
                message, hint = f"can't listen on port {port}: {error.strerror}", "pick another"
            raise GameError([Problem.error(None, message, f"{hint} with --port N")]) from None
        self.set_app(app)

    @property
    def port(self) -> int:
        return self.server_address[1]

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}{self.first_page}"

    def open_and_serve(self) -> None:
        # Some browsers don't return until the page has loaded.
        threading.Thread(target=webbrowser.open, args=[self.url], daemon=True).start()
        self.serve_forever()

    def start(self) -> None:
        """Serves in the background, until `stop`."""
        threading.Thread(target=self.serve_forever, args=[_POLL_SECONDS], daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def end_when_unused(self, minutes: int) -> None:
        """Has `serve_forever` return once none of this process's servers has been asked anything for so long."""

        def watch() -> None:
            # Counted, and not read from a clock, which may run on while the computer sleeps.
            quiet_minutes = 0
            while quiet_minutes < minutes:
                _asked.clear()
                time.sleep(_MINUTE)
                quiet_minutes = 0 if _asked.is_set() else quiet_minutes + 1
            self.shutdown()

        threading.Thread(target=watch, daemon=True).start()

    def server_bind(self) -> None:
        """Without the usual look-up of this computer's name, which asks the network and can take seconds."""
        TCPServer.server_bind(self)
        self.server_name, self.server_port = LOOPBACK, self.port
        self.setup_environ()

    def server_close(self) -> None:
        super().server_close()
        if self._on_close:
            self._on_close()


class _Handler(WSGIRequestHandler):
    timeout = 30
    disable_nagle_algorithm = True

    def handle(self) -> None:
        _asked.set()
        # Tabs close, and phones wander out of range.
        with suppress(ConnectionError, TimeoutError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests would scroll the address off the terminal."""
