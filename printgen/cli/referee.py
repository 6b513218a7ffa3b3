"""`printgen referee`"""

import io
from contextlib import suppress
from pathlib import Path

import click
import segno

from printgen.base.problems import GameError, Problem
from printgen.cli.common import file_argument, find_game_file, port_option
from printgen.cli.flags import flags
from printgen.games.referee import render_page
from printgen.kinds.reading import load_games
from printgen.pipeline.request import Handling
from printgen.web.page_server import EVERY_INTERFACE, REFEREE_PORT, PageServer, lan_address
from printgen.web.serving import LOOPBACK


@click.command("referee")
@file_argument
@click.option("--lan", is_flag=True, help="Let phones on the same network in, and show a QR code for them.")
@port_option(REFEREE_PORT)
@flags(["root"])
def command(file: Path | None, lan: bool, port: int, root: str | None) -> None:
    """Open the slam unit and scorekeeper in a browser."""
    games = load_games(find_game_file(file), Handling.read({"root": root}).root)
    if all(game.referee is None for game in games):
        hint = "add one, such as `referee: {tab: slam-unit}`"
        raise GameError.at(games[0].location, "no game has a `referee:` block", hint)

    host = EVERY_INTERFACE if lan else LOOPBACK
    with PageServer(render_page(games), host, port) as server, suppress(KeyboardInterrupt):
        click.echo(f"The referee is at {server.url}")
        if lan:
            _invite_phones(server.port)
        click.echo("Press Ctrl+C to stop.")
        server.open_and_serve()


def _invite_phones(port: int) -> None:
    address = lan_address()
    if address is None:
        hint = f"join the phones' Wi-Fi and start again, or give them its address and port {port}"
        click.echo(str(Problem.warning(None, "can't find this computer's network address", hint)), err=True)
        return
    url = f"http://{address}:{port}/"
    click.echo(f"On a phone on the same network, scan this or open {url}")
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True)
    for line in drawing.getvalue().splitlines():
        # Set colours keep the code the right way round on a light terminal too.
        click.secho(line, fg="bright_white", bg="black")
