"""The packaged app. A double-click or a drop opens the home screen, and anything else is the command line."""

import os
import pkgutil
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from printgen.base.problems import GameError
from printgen.base.processes import RUN_FLAG
from printgen.cli import COMMANDS, prepare_process
from printgen.cli import main as command_line

_LOG = "app.log"
_LONGEST_LOG = 1_000_000
# An open page calls every minute, but a browser may put a hidden tab to sleep.
_UNUSED_MINUTES = 60
# Where macOS and most Linuxes list the authorities that they trust.
_CERTIFICATES = ("/etc/ssl/cert.pem", "/etc/ssl/certs/ca-certificates.crt", "/etc/ssl/ca-bundle.pem")
# From the program that is double-clicked on Windows and on a Mac.
_NO_TERMINAL_FLAG = "--no-terminal"


def main() -> None:
    _leave_the_bundle()
    arguments = sys.argv[1:]
    if arguments[:1] == [RUN_FLAG]:
        pkgutil.resolve_name(arguments[1])()
    elif arguments[:1] == [_NO_TERMINAL_FLAG]:
        _open_app(arguments[1:], has_terminal=False)
    elif _are_dropped(arguments):
        _open_app(arguments, has_terminal=sys.stdout.isatty())
    else:
        command_line(prog_name="printgen")


def open_home(dropped: Sequence[Path], port: int, here: Path | None = None, has_terminal: bool = True) -> None:
    """Serves until it is quit. If this person has one running already, that is shown instead.

    With no terminal, nothing shows that it is running once its pages are closed, so it then quits by itself.
    """
    from printgen.web.home.running import Running

    settings = _settings_folder()
    running = Running(settings)
    with running.join(dropped) as address:
        if address:
            click.echo(f"The studio is already running, at {address}")
            webbrowser.open(address)
            return
        from printgen.cli.preview import serve
        from printgen.web.home.server import home_server

        server = home_server(settings, port, dropped, here)
        running.announce(server.url)
        if not has_terminal:
            server.end_when_unused(_UNUSED_MINUTES)
        serve(server, "studio")


def _are_dropped(arguments: Sequence[str]) -> bool:
    """A desktop gives whole paths, so a folder named `build` is never taken for that command."""
    return all(map(_is_path, arguments))


def _is_path(argument: str) -> bool:
    return argument not in COMMANDS and (Path(argument).is_absolute() or os.path.lexists(argument))


def _open_app(names: Sequence[str], has_terminal: bool) -> None:
    if not has_terminal:
        _write_to_log()
    prepare_process()
    dropped = [Path(os.path.abspath(name)) for name in names]  # noqa: PTH100 (a link keeps its own name)
    try:
        with suppress(KeyboardInterrupt):
            open_home(dropped, port=0, has_terminal=has_terminal)
    except GameError as error:
        if sys.platform == "win32" and not has_terminal:
            import ctypes

            ctypes.windll.user32.MessageBoxW(None, str(error), "printgen", 0)
        sys.exit(str(error))


def _settings_folder() -> Path:
    return Path(click.get_app_dir("printgen"))


def _write_to_log() -> None:
    """All that this process and its children would print. It holds the studio's secret address, so it is private."""
    from printgen.web.home.running import open_privately

    path = _settings_folder() / _LOG
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        mode = "w" if path.exists() and path.stat().st_size > _LONGEST_LOG else "a"
        log = open(path, mode, buffering=1, encoding="utf-8", opener=open_privately)  # noqa: SIM115
    except OSError:
        return
    sys.stdout = sys.stderr = log
    os.dup2(log.fileno(), 2)


def _leave_the_bundle() -> None:
    """Other programs that it starts, such as the browser, mustn't load the app's libraries in place of their own."""
    # Without this, a child that is the app itself would count on the path that is taken away below.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    # The bundled OpenSSL looks only where the computer that made the app kept them.
    if certificates := next(filter(os.path.isfile, _CERTIFICATES), None):
        os.environ.setdefault("SSL_CERT_FILE", certificates)
