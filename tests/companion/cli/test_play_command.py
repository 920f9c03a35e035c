"""`bedside play` starts or says in one line why not, and stops cleanly."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from companion.app.running import Registration
from companion.cli import play
from companion.storage.database import FILE_NAME
from companion.storage.store import Store
from harness.commands import run
from harness.games import whole_game
from harness.server import BEDSIDE, Device, Server, fetch, free_port, tap
from harness.streamlit_session import open_session, run_page

# Without this capability, root is held to a file's permissions like anybody else.
UNPRIVILEGED = (
    ["setpriv", "--bounding-set=-dac_override"] if sys.platform == "linux" and os.geteuid() == 0 else []
)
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


@pytest.mark.linux
def test_an_unwritable_folder(tmp_path):
    (tmp_path / "file").touch()
    tmp_path.chmod(0o555)
    assert "read-only" in refusal(tmp_path)
    assert "Permission denied" in refusal(tmp_path / "below")
    assert "Not a directory" in refusal(tmp_path / "file" / "below")
    assert "\x1b" not in refusal(tmp_path / "\x1bc")


@pytest.mark.linux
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


@pytest.mark.linux
def test_a_disk_that_fills_up_in_mid_game_loses_nothing(tmp_path):
    import resource

    with Server(tmp_path) as server:
        tablet = form(server)
        message, (_soft, hard) = tap(tablet.state, ENTER), resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1000, hard))
        status, answer = server.call(tablet.game, "taps", message)
        assert (status, "the disk is full" in answer["problem"]) == (503, True)
        assert (tablet.get("state"), server.moves(tablet.game)) == (tablet.state, [])
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (hard, hard))
        assert (tablet.send(message), server.moves(tablet.game)) == ({}, [ENTER["move"]])


@pytest.mark.linux
@pytest.mark.parametrize("stop", ["SIGINT", "SIGHUP", "Quit"])
def test_stopping_is_quiet_and_leaves_every_move_in_the_one_file(tmp_path, stop):
    # Tests run in the background, or under nohup, would pass on that these signals are ignored.
    heeding = ["env", "--default-signal", *BEDSIDE]
    with Server(tmp_path / "data", command=heeding) as server, open_session(server.url) as session:
        run_page(session)
        tablet = form(server)
        tablet.do(ENTER)
        server.store.close()
        if stop == "Quit":
            assert fetch(f"{server.url}/bedside/quit", b"")[0] == 204
        else:
            server.process.send_signal(signal.Signals[stop])
        assert server.process.wait(60) == (-signal.SIGTERM if stop == "SIGHUP" else 0)
    assert not list(server.data.glob("running-*"))
    assert server.output.read_text("utf-8").endswith("Press Ctrl+C to stop.\n")
    shutil.copy(server.data / FILE_NAME, tmp_path)
    with closing(Store(tmp_path)) as copy:
        assert len(copy.record(tablet.game).moves) == 1


@pytest.fixture
def opened(monkeypatch):
    """The addresses opened in a browser, or the ports served. No server starts."""
    found = []
    monkeypatch.setattr("webbrowser.open", found.append)
    monkeypatch.setattr(play, "_serve", lambda serving, *_more, **_flags: found.append(serving.network.port))
    monkeypatch.setattr(play, "USUAL_PORT", free_port())
    monkeypatch.setattr(play, "SPARE_PORTS", [free_port()])
    return found


def test_a_second_start_opens_the_bedside_that_is_running(server, opened):
    for flags in ([], ["--port", server.port], ["--lan", "--host", "127.0.0.1"], ["--no-browser"]):
        done = run("play", "--data", server.data, *flags)
        assert (done.exit_code, f"already running at {server.url}/" in done.output) == (0, True)
    assert opened == [f"{server.url}/", f"{server.url}/", f"{server.url}/connect"]


@pytest.mark.slow
def test_of_two_that_start_together_one_serves_and_the_other_leads_to_it(tmp_path):
    port = free_port()
    command = [*BEDSIDE, "play", "--no-browser", "--data", str(tmp_path), "--port", str(port)]
    both = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _click in range(2)]
    try:
        said = sorted(one.stdout.readline().partition(" at ")[0] for one in both)
        assert said == ["Bedside is already running", "Bedside is running"]
        fetch(f"http://127.0.0.1:{port}/bedside/quit", b"")
        assert [one.wait(60) for one in both] == [0, 0]
    finally:
        for one in both:
            one.kill()
            one.communicate()


def test_a_bedside_with_other_games_is_not_taken_for_this_one(server, opened, tmp_path, monkeypatch):
    monkeypatch.setattr(play, "USUAL_PORT", server.port)
    with Registration(server.port, asks_everybody=True).kept_in(tmp_path):
        done = run("play", "--data", tmp_path)
    assert (done.exit_code, f"Port {server.port} is busy" in done.output, opened) == (1, True, [])


def test_a_killed_bedside_is_not_waited_for(opened, tmp_path):
    with Registration(play.USUAL_PORT, asks_everybody=False).kept_in(tmp_path):
        assert (run("play", "--data", tmp_path).exit_code, opened) == (0, [play.USUAL_PORT])


def test_a_double_click_gets_round_another_program_on_the_usual_port(opened, tmp_path):
    with socket.create_server(("127.0.0.1", play.USUAL_PORT)):
        assert run("play", "--data", tmp_path, "--no-browser").exit_code == 1
        assert (run("play", "--data", tmp_path).exit_code, opened) == (0, play.SPARE_PORTS)
