"""`bedside play`."""

import errno
import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from assets.errors import Problem
from assets.words import _
from companion.app.host import EVERYWHERE, Host, is_loopback
from companion.cli.console import tell
from companion.cli.options import data_option
from companion.storage.store import Store


@click.command()
@click.option(
    "--port", type=click.IntRange(1, 65535), default=8520, show_default=True, help="The port to use."
)
@data_option
@click.option("--lan", is_flag=True, help="Serve tablets on this network too. Every visitor needs the key.")
@click.option("--host", metavar="ADDRESS", help="With --lan, listen only on this address.")
@click.option("--no-browser", is_flag=True, help="Don't open the app in this computer's browser.")
def command(port: int, data: Path | None, lan: bool, host: str | None, no_browser: bool) -> None:
    """Serve the app.

    \b
    Examples:
      bedside play
      bedside play --lan
      bedside play --port 9000 --data my-games
    """
    if host and not lan and not is_loopback(host):
        raise click.UsageError("--host needs --lan, so that visitors are asked for the key.")
    host = host or (EVERYWHERE if lan else "127.0.0.1")
    _check_port(host, port)
    serving = Host(Store(data), host, port)
    if lan:
        serving.require_key()

    def on_start() -> None:
        _announce(serving)
        if not no_browser:
            # On a thread, because a text-mode browser doesn't return until it is closed.
            threading.Thread(target=webbrowser.open, args=[serving.own_url()], daemon=True).start()

    # Closing the terminal stops it as tidily as Ctrl+C, unless it was started with nohup.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_signal: signal.raise_signal(signal.SIGTERM))
    with suppress(KeyboardInterrupt):
        from companion.app.launch import run

        run(serving, on_start)


def _check_port(host: str, port: int) -> None:
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            # Elsewhere this allows a quick restart; on Windows it would allow a port that is in use.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name != "nt")
            probe.bind((host, port))
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            why = _(
                "Port {port} is busy. Is Bedside running already? If not, choose another with --port.",
                port=port,
            )
        else:
            cause = getattr(error, "strerror", None) or error
            why = _(
                "Bedside can't listen on {host}, port {port}: {cause}.", host=host, port=port, cause=cause
            )
        raise Problem(why) from error


def _announce(serving: Host) -> None:
    click.echo(f"Bedside is running at {serving.own_url()}")
    if serving.key is None:
        click.echo("To use a tablet, start it with --lan.")
    elif urls := serving.tablet_urls():
        import segno

        click.echo(f"On a tablet on the same Wi-Fi, scan this code or open {' or '.join(urls)}")
        segno.make_qr(urls[0]).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
    else:
        click.echo("This computer isn't on a network, so no tablet can reach it yet.")
    tell(f"Games are saved in {serving.store.database.path}. Press Ctrl+C to stop.")
