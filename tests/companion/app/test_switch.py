"""The switch that lets other devices in. 127.0.0.2 stands for the computer's address on the Wi-Fi."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from threading import Event

import pytest

from assets.errors import Problem
from companion.app import addresses, network
from harness.games import whole_game
from harness.server import Device, Server, fetch, free_port
from harness.streamlit_session import open_session, run_page

pytestmark = pytest.mark.linux
WIFI = "127.0.0.2"


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("switch"), "--host", WIFI) as running:
        yield running


@pytest.fixture
def computer(started):
    change(started, "on=false")
    yield started
    assert "Traceback" not in started.output.read_text("utf-8")


def change(server, query=""):
    status, body = fetch(f"{server.url}/bedside/connection?{query}", b"")
    assert status == 200, body
    return json.loads(body)


def from_tablet(server, path, body=None):
    return fetch(f"http://{WIFI}:{server.port}{path}", body)


def is_listening(host, port):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def test_it_listens_only_while_it_is_on_and_asks_for_the_key(computer):
    assert not is_listening(WIFI, computer.port)
    [invitation] = change(computer, "on=true")["invitations"]
    assert change(computer, "on=true")["invitations"] == [invitation]
    assert (from_tablet(computer, "/")[0], fetch(invitation["address"])[0]) == (403, 200)
    # A device can claim any name for the computer.
    assert fetch(f"http://{WIFI}:{computer.port}/", headers={"Host": "localhost"})[0] == 403
    cookie = f"bedside-key-{computer.port}={computer.key}"
    with (
        open_session(f"http://{WIFI}:{computer.port}", Cookie=cookie) as session,
        closing(HTTPConnection(WIFI, computer.port)) as kept_open,
    ):
        assert run_page(session, "connect")
        kept_open.connect()
        off = change(computer, "on=false")
        assert kept_open.sock.recv(1) == b""
    assert (off["key"], off["invitations"], is_listening(WIFI, computer.port)) == ("", [], False)


def test_only_the_computer_switches_and_quits(computer):
    change(computer, "on=true")
    for path in ("connection?on=false&", "connection?stays=true&", "quit?"):
        path = f"/bedside/{path}key={computer.key}"
        assert from_tablet(computer, path, b"")[0] == 400
        assert fetch(computer.url + path, b"", {"Host": "bedside.test"})[0] == 400
        assert fetch(computer.url + path, b"", {"X-Forwarded-For": "192.0.2.1"})[0] == 400
        assert fetch(computer.url + path, b"", {"Origin": "http://other.test"})[0] == 403
        fetch(computer.url + path)
    now = change(computer)
    assert (now["on"], now["stays"]) == (True, False)


def test_no_tap_at_the_computer_is_lost_or_even_delayed_by_switching(computer):
    table = Device(computer, computer.store.create("quarantine-score", whole_game("quarantine-score")[0]))
    moves, switched = [], Event()

    def tap_on():
        while not switched.is_set():
            moves.append({"do": "enter", "seat": 0, "column": "cubes", "value": len(moves) % 9 + 1})
            assert table.do({"type": "play", "move": moves[-1]}) == {}

    with ThreadPoolExecutor() as pool:
        tapping = pool.submit(tap_on)
        try:
            assert [change(computer, f"on={on}")["on"] for on in (1, 0, 1, 0)] == [True, False] * 2
        finally:
            switched.set()
        tapping.result()
    assert computer.moves(table.game) == moves


def test_the_code_leads_to_the_game_on_the_table(computer):
    older, latest = (computer.store.create("quarantine", whole_game("quarantine")[0]) for _game in "12")
    for query, game in (("on=true", latest), (f"game={older}", older)):
        [invitation] = change(computer, query)["invitations"]
        assert invitation["address"].endswith(f"/table?game={game}&join=1&key={computer.key}")


def test_an_address_that_is_taken_is_named_and_the_switch_stays_off(computer):
    with socket.create_server((WIFI, computer.port)):
        status, body = fetch(f"{computer.url}/bedside/connection?on=true", b"")
    assert (status, b"is busy" in body, change(computer)["on"]) == (400, True, False)


@pytest.mark.slow
def test_it_is_off_at_each_start_unless_asked_to_stay(computer):
    for queries, stays in ((["on=true", "stays=true"], True), (["on=false", "on=true"], False)):
        for query in queries:
            change(computer, query)
        computer.kill(), computer.start()
        assert (change(computer)["on"], is_listening(WIFI, computer.port)) == (stays, stays)


def test_it_follows_the_computer_from_one_network_to_another(monkeypatch):
    found, port = [], free_port()
    monkeypatch.setattr(addresses, "network_addresses", lambda: list(found))
    monkeypatch.setattr(network, "FOLLOW_SECONDS", 0.01)

    async def app(_scope, _receive, _send):
        raise AssertionError("Nothing is asked.")

    async def travel():
        switch = network.Network(port)
        async with asyncio.timeout(60), switch.serving(app):
            await switch.switch(True)
            for now in ([WIFI], ["127.0.0.3", "127.0.0.4"]):
                found[:] = now
                while switch.hosts() != now:
                    await asyncio.sleep(0.01)
                assert is_listening(WIFI, port) == (WIFI in now)
        assert not any(is_listening(host, port) for host in found)

    # Playwright may have a loop of its own on this thread.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, travel()).result()


def test_an_address_that_was_asked_for_and_is_taken_is_refused_at_the_start():
    with socket.create_server((WIFI, 0)) as taken, pytest.raises(Problem, match="is busy"):
        network.Network(taken.getsockname()[1], WIFI).check()
