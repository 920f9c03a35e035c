"""A real `bedside play` on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path
from uuid import uuid4

from companion.app.key import Key
from companion.storage.record import parse_record
from companion.storage.store import Store

BEDSIDE = [sys.executable, "-m", "companion.cli"]
# No proxy: these requests must stay on this machine.
_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def fetch(url, body=None, headers=None, timeout=30):
    """The status and the body."""
    try:
        with _OPENER.open(urllib.request.Request(url, body, headers or {}), timeout=timeout) as response:
            return response.status, response.read()
    except urllib.error.HTTPError as error:
        with error:
            return error.code, error.read()


def wait_until_up(url, process):
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline and process.poll() is None:
        try:
            if fetch(f"{url}/_stcore/health")[0] == 200:
                return
        except OSError:
            pass
        time.sleep(0.02)
    raise AssertionError(f"The server at {url} didn't start")


class Server:
    def __init__(self, data, *flags, command=BEDSIDE, environment=None):
        self.environment = {"PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8", **(environment or {})}
        self.data, self.flags, self.command, self.port = Path(data), flags, command, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        # A second connection to the server's database, for setting games up and checking them.
        self.store = Store(self.data)
        self.output = self.data / "output.txt"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_error):
        self.kill()
        self.store.close()

    def start(self):
        flags = ["--port", str(self.port), "--data", str(self.data), "--no-browser", *self.flags]
        with self.output.open("ab") as output:
            self.process = subprocess.Popen(
                [*self.command, "play", *flags],
                stdout=output,
                stderr=output,
                cwd=self.data,
                env=os.environ | self.environment,
            )
        wait_until_up(self.url, self.process)

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def key(self):
        return Key(self.data).current()

    def add(self, game, setup, moves=()):
        """Store a game given as plain JSON values, and return its id."""
        record = {
            "format": "bedside-record",
            "version": 1,
            "game": game,
            "setup": setup,
            "moves": list(moves),
        }
        return self.store.add(parse_record(json.dumps(record).encode()))

    def moves(self, game_id):
        return [json.loads(bytes(move)) for move in self.store.record(game_id).moves]

    def call(self, game_id, path, body=None):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        status, answer = fetch(f"{self.url}/bedside/games/{game_id}/{path}", data)
        return status, json.loads(answer) if answer else None


def tap(state, action, device="tablet"):
    """What the table component sends for a tap made while it shows `state`."""
    return {
        "id": uuid4().hex,
        "device": device,
        "revision": state["revision"],
        "turn": state["turn"],
        "action": action,
    }


class Device:
    """The table component's side of one game. `state` is what it shows."""

    def __init__(self, server, game_id, name="tablet"):
        self.server, self.game, self.name = server, game_id, name
        self.state = self.get("state")

    def get(self, path):
        status, answer = self.server.call(self.game, path)
        assert status == 200, answer
        return answer

    def send(self, message):
        status, reply = self.server.call(self.game, "taps", message)
        assert status == 200, reply
        self.state = reply["state"]
        return reply["answer"]

    def do(self, action):
        return self.send(tap(self.state, action, self.name))
