"""A web server for one page, held in memory."""

import errno
import os
import socket
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from printgen.problems import GameError, Problem

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
PAGE_PATHS = ("/", "/referee.html")
# Reserved for documentation, so no real host has it.
UNUSED_ADDRESS = "192.0.2.1"


class PageServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 32
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, page: str, host: str, port: int) -> None:
        self.page = page.encode()
        try:
            super().__init__((host, port), _Handler)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                message, hint = f"port {port} is already in use", "stop what is using it, or pick another"
            else:
                message, hint = f"can't listen on port {port}: {error.strerror}", "pick another"
            raise GameError([Problem.error(None, message, f"{hint} with --port N")]) from None

    @property
    def port(self) -> int:
        return self.server_address[1]


class _Handler(BaseHTTPRequestHandler):
    server: PageServer
    timeout = 30

    def handle(self) -> None:
        # Phones wander out of range.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        if self.path.partition("?")[0] not in PAGE_PATHS:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(self.server.page)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(self.server.page)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """Requests would scroll the QR code off the terminal."""


def lan_address() -> str | None:
    """This computer's address on its network, if it is on one."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a UDP socket sends nothing. It only makes the system choose a route.
            probe.connect((UNUSED_ADDRESS, 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])
