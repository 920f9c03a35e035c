"""`bedside play`."""

import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from socket import socket

import click

from assets.errors import Problem
from companion.app.addresses import OWN, BusyPort, is_loopback, listen
from companion.app.host import Host
from companion.app.key import Key
from companion.app.network import Network
from companion.app.running import Registration, find_running, is_a_bedside
from companion.cli.backups import warn_about_backups
from companion.cli.console import tell, warn
from companion.cli.options import data_option
from companion.storage.database import data_folder
from companion.storage.store import Store

USUAL_PORT = 8520
SPARE_PORTS = range(8521, 8530)


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help=f"The port to use.  [default: {USUAL_PORT}]")
@data_option
@click.option("--lan", is_flag=True, help="Let tablets in from the start. Every visitor needs the key.")
@click.option("--host", metavar="ADDRESS", help="With --lan, listen for tablets only on this address.")
@click.option("--no-browser", is_flag=True, help="Don't open the app in this computer's browser.")
def command(port: int | None, data: Path | None, lan: bool, host: str | None, no_browser: bool) -> None:
    """Serve the app, or open the one that is running already.

    \b
    Examples:
      bedside play
      bedside play --lan
      bedside play --port 9000 --data my-games
    """
    if host and not lan and not is_loopback(host):
        raise click.UsageError("--host needs --lan, so that visitors are asked for the key.")
    folder = data_folder(data)
    # A program that asks for no browser counts on the usual port.
    claimed = find_running(folder, port) or _claim(folder, port, may_move=port is None and not no_browser)
    if isinstance(claimed, Registration):
        _open_running(claimed, folder, lan=lan, no_browser=no_browser)
        return
    registration = Registration(claimed.getsockname()[1], asks_everybody=lan)
    with claimed, registration.kept_in(folder):
        network = Network(registration.port, host)
        network.check()
        serving = Host(Store(data, host="server"), network, registration)
        if lan:
            serving.key.require()
        _serve(serving, claimed, no_browser=no_browser)


def _open_running(running: Registration, folder: Path, *, lan: bool, no_browser: bool) -> None:
    key = Key(folder).current() if running.asks_everybody else None
    url = f"http://{OWN}:{running.port}/{'connect' if lan else ''}{f'?key={key}' if key else ''}"
    click.echo(f"Bedside is already running at {url}")
    if lan:
        click.echo("That page lets tablets in.")
    if not no_browser:
        webbrowser.open(url)


def _claim(folder: Path, port: int | None, *, may_move: bool) -> socket | Registration:
    """Hold the port while Streamlit loads, or find the Bedside of a second double-click that got it first."""
    try:
        return listen(OWN, port or USUAL_PORT)
    except BusyPort:
        # One that is starting doesn't answer this, and has registered by the time that we give up.
        is_another = is_a_bedside(port or USUAL_PORT)
        if running := find_running(folder, port):
            return running
        # An older Bedside may have the same games open, and must be quit before they are upgraded.
        if may_move and not is_another:
            for spare in SPARE_PORTS:
                with suppress(BusyPort):
                    return listen(OWN, spare)
        raise


def _serve(serving: Host, reserved: socket, *, no_browser: bool) -> None:
    def on_start(problem: Problem | None) -> None:
        if problem:
            warn(problem)
        _announce(serving)
        # On a thread, because the backups are checked first.
        threading.Thread(target=warn_about_backups, args=[serving.store], daemon=True).start()
        if not no_browser:
            # On a thread, because a text-mode browser doesn't return until it is closed.
            threading.Thread(target=webbrowser.open, args=[serving.own_url()], daemon=True).start()

    # Closing the terminal stops it as tidily as Ctrl+C, unless it was started with nohup.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_signal: signal.raise_signal(signal.SIGTERM))
    with suppress(KeyboardInterrupt):
        from companion.app.launch import run

        run(serving, reserved, on_start)


def _announce(serving: Host) -> None:
    click.echo(f"Bedside is running at {serving.own_url()}")
    if not serving.network.is_on:
        click.echo("To use a tablet or phones, open Connect a tablet there.")
    elif urls := [serving.url(host) for host in serving.network.hosts()]:
        import segno

        click.echo(f"On a tablet on the same Wi-Fi, scan this code or open {' or '.join(urls)}")
        segno.make_qr(urls[0]).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
    else:
        click.echo("This computer isn't on a network, so no tablet can reach it yet.")
    click.echo("Keep this window open until you choose Quit in the app.")
    tell(f"Games are saved in {serving.store.database.path}. Press Ctrl+C to stop.")
