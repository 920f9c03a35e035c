"""Finding the Bedside that is already running on a data folder."""

import secrets
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import msgspec

from assets.errors import Problem
from assets.files import write_whole
from companion.app.addresses import OWN, BusyPort, listen

PATH = "/bedside/running"
ICON = "/bedside/static/icon.png"
# One that has only just been started answers nothing until Streamlit has loaded.
PATIENCE_SECONDS = 30


class Registration(msgspec.Struct):
    """A server's file in its data folder. The server repeats the token, which no other program knows."""

    port: int
    asks_everybody: bool
    token: str = msgspec.field(default_factory=secrets.token_hex)

    @contextmanager
    def kept_in(self, folder: Path) -> Iterator[None]:
        # A full disk mustn't keep anybody from exporting their games, and the store names any other fault.
        with suppress(Problem, OSError):
            folder.mkdir(0o700, parents=True, exist_ok=True)
            write_whole(folder / f"running-{self.port}", msgspec.json.encode(self), private=True)
        try:
            yield
        finally:
            self.remove(folder)

    def remove(self, folder: Path) -> None:
        with suppress(OSError):
            (folder / f"running-{self.port}").unlink()


def find_running(folder: Path, port: int | None) -> Registration | None:
    """Find a server of this folder, on this port or on any. A killed one's file is passed over."""
    return next((one for one in _registered(folder) if port in (None, one.port) and _answers(one)), None)


def is_a_bedside(port: int) -> bool:
    """Say whether any Bedside, of any release or folder, listens on this computer's port."""
    try:
        return _get(port, ICON).startswith(b"\x89PNG")
    except (OSError, HTTPException):
        return False


def _registered(folder: Path) -> Iterator[Registration]:
    with suppress(OSError):
        for file in sorted(folder.glob("running-*")):
            with suppress(OSError, msgspec.DecodeError):
                yield msgspec.json.decode(file.read_bytes(), type=Registration)


def _answers(registered: Registration) -> bool:
    try:
        listen(OWN, registered.port).close()
    except Problem as problem:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while isinstance(problem, BusyPort) and time.monotonic() < deadline:
            try:
                return _get(registered.port, PATH) == registered.token.encode()
            except ConnectionRefusedError:
                # It is changing sockets as it starts, or it has just quit.
                deadline = min(deadline, time.monotonic() + 3)
                time.sleep(0.1)
            except OSError:
                time.sleep(0.1)
            except HTTPException:
                break
    return False


def _get(port: int, path: str) -> bytes:
    with closing(HTTPConnection(OWN, port, timeout=2)) as connection:
        connection.request("GET", path)
        return connection.getresponse().read(100)
