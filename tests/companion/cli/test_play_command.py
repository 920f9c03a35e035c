"""`bedside play` starts or says in one line why not, and stops cleanly."""

import os
import resource
import shutil
import signal
import socket
import subprocess
from contextlib import closing

import pytest

from companion.storage.database import FILE_NAME
from companion.storage.store import Store
from harness.games import whole_game
from harness.server import BEDSIDE, Device, Server, free_port, tap
from harness.streamlit_session import open_session, run_page

# Without this capability, root is held to a file's permissions like anybody else.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
ENTER = {"type": "play", "move": {"do": "enter", "seat": 0, "column": "cubes", "value": 7}}


def refusal(data, *flags, port=None):
    command = [*UNPRIVILEGED, *BEDSIDE, "play", "--no-browser", "--data", data, "--port", port or free_port()]
    done = subprocess.run([*map(str, command), *flags], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr


def form(server):
    return Device(server, server.store.create("quarantine-score", whole_game("quarantine-score")[0]))


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is busy" in refusal(tmp_path, port=port)
    assert list(tmp_path.iterdir()) == []


def test_an_unwritable_folder(tmp_path):
    (tmp_path / "file").touch()
    tmp_path.chmod(0o555)
    assert "read-only" in refusal(tmp_path)
    assert "Permission denied" in refusal(tmp_path / "below")
    assert "Not a directory" in refusal(tmp_path / "file" / "below")
    assert "\x1b" not in refusal(tmp_path / "\x1bc")


def test_a_read_only_database(tmp_path):
    Store(tmp_path).close()
    path = tmp_path / FILE_NAME
    path.chmod(0o444)
    before = path.read_bytes()
    assert f"{path} can't be used: it or its folder is read-only" in refusal(tmp_path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


def test_an_address_for_others_needs_a_key(tmp_path):
    command = [*BEDSIDE, "play", "--host", "bedside.test", "--data", str(tmp_path)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "--host needs --lan" in done.stderr) == (2, True)


def test_a_disk_that_fills_up_in_mid_game_loses_nothing(tmp_path):
    with Server(tmp_path) as server:
        tablet = form(server)
        message, (_soft, hard) = tap(tablet.state, ENTER), resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1000, hard))
        status, answer = server.call(tablet.game, "taps", message)
        assert (status, "the disk is full" in answer["problem"]) == (503, True)
        assert (tablet.get("state"), server.moves(tablet.game)) == (tablet.state, [])
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (hard, hard))
        assert (tablet.send(message), server.moves(tablet.game)) == ({}, [ENTER["move"]])


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP])
def test_stopping_is_quiet_and_leaves_every_move_in_the_one_file(tmp_path, stop):
    # Tests run in the background, or under nohup, would pass on that these signals are ignored.
    heeding = ["env", "--default-signal", *BEDSIDE]
    with Server(tmp_path / "data", command=heeding) as server, open_session(server.url) as session:
        run_page(session)
        tablet = form(server)
        tablet.do(ENTER)
        server.store.close()
        server.process.send_signal(stop)
        assert server.process.wait(60) == (0 if stop == signal.SIGINT else -signal.SIGTERM)
    assert server.output.read_text("utf-8").endswith("Press Ctrl+C to stop.\n")
    shutil.copy(server.data / FILE_NAME, tmp_path)
    with closing(Store(tmp_path)) as copy:
        assert len(copy.record(tablet.game).moves) == 1
