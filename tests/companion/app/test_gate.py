"""Who gets in. Every server here listens on 127.0.0.1 alone."""

import json
import re
from contextlib import closing
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from harness.games import whole_game
from harness.server import Server, tap
from harness.streamlit_session import open_session, run_page

UNDO = json.dumps(tap({"revision": 1, "turn": 0}, {"type": "undo"}))
GAME = "/bedside/games/kept"


@pytest.fixture(scope="module")
def lan(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lan"), "--lan", "--host", "127.0.0.1") as running:
        running.store.create("quarantine-score", *whole_game("quarantine-score"), game_id="kept")
        yield running


def ask(server, path, method="GET", body=None, **headers):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def cookie(server, key=None):
    return f"bedside-key-{server.port}={key or server.key}"


@pytest.mark.parametrize(
    ("method", "path"),
    [
        *(("GET", f"{GAME}/{path}") for path in ("state", "fixed", "history", "record", "result.pdf")),
        *(("POST", f"{GAME}/{path}") for path in ("taps", "questions", "notes", "rematch", "sequel")),
        *(("POST", f"/bedside/{path}") for path in ("connection", "quit")),
        *(
            ("GET", path)
            for path in ("/", "/connect", "/bedside/connection", "/bedside/static/site.css", "/media/a.pdf")
        ),
        *(("GET", f"/_stcore/{path}") for path in ("host-config", "metrics", f"health/../..{GAME}/state")),
        *((method, "/_stcore/upload_file/a/b") for method in ("PUT", "DELETE", "OPTIONS")),
    ],
)
def test_without_the_key_nothing_is_seen_or_changed(lan, method, path):
    _status, _headers, door = ask(lan, "/")
    assert b'name="key"' in door
    assert lan.key.encode() not in door
    for query, jar in (
        ("", ""),
        ("?key=", cookie(lan, "wrong")),
        (f"?key={lan.key[:-1]}%CE%A7", "\xe9=\xff"),
    ):
        status, headers, page = ask(lan, path + query, method, None if method == "GET" else UNDO, Cookie=jar)
        # A wrong key is said to be wrong, and kept in its field.
        _status, _headers, door = ask(lan, f"/{query}")
        assert (status, page, headers["Set-Cookie"]) == (403, door, None)
        assert lan.key.encode() not in page
    assert (lan.store.revision("kept"), lan.store.unfinished(9)) == (1, [])


def test_the_key_however_it_is_typed_gives_a_cookie_that_opens_everything(lan):
    status, headers, _page = ask(lan, f"/?key={lan.key[:8].upper()}+{lan.key[8:]}")
    assert (status, headers["Set-Cookie"].split(";")[0]) == (200, cookie(lan))
    assert "HttpOnly" in headers["Set-Cookie"]
    assert ask(lan, f"{GAME}/state", Cookie=cookie(lan), Host="bedside.test")[0] == 200


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        ("/?key={}", "/"),
        ("/table?game=kept&join=1&key={}", "/table?game=kept&join=1"),
        ("//other.test/?key={}", "/other.test/"),
        ("/%5Cother.test?key={}&key={}", "/%5Cother.test"),
    ],
)
def test_a_browser_is_sent_on_to_an_address_without_the_key(lan, asked, shown):
    status, headers, _page = ask(lan, asked.replace("{}", lan.key), Accept="text/html")
    assert (status, headers["Location"], headers["Set-Cookie"].split(";")[0]) == (303, shown, cookie(lan))
    # An icon on a home screen has the key that it was made with.
    status, headers, _page = ask(lan, asked.replace("{}", "old"), Accept="text/html", Cookie=cookie(lan))
    assert (status, headers["Location"], headers["Set-Cookie"]) == (303, shown, None)


def test_a_session_needs_the_key(lan):
    for headers in (
        {},
        {"Cookie": cookie(lan, "wrong")},
        {"Cookie": cookie(lan), "Origin": "http://other.test"},
    ):
        with pytest.raises(InvalidStatus, match="403"), open_session(lan.url, **headers):
            pass
    with open_session(lan.url, Cookie=cookie(lan)) as session:
        assert run_page(session, "connect")


def test_the_key_is_announced_and_outlives_a_restart(lan):
    key = lan.key
    lan.kill(), lan.start()
    assert re.fullmatch("[a-z2-9]{16}", key)
    assert ask(lan, "/", Cookie=cookie(lan, key))[0] == 200
    assert f"{lan.url}/?key={key}" in lan.output.read_text("utf-8").rpartition("Bedside is running")[2]


def test_changing_the_key_cuts_off_pages_that_are_open(lan):
    old, change = cookie(lan), f"/bedside/connection?retire={lan.key}"
    with open_session(lan.url, Cookie=old) as guest:
        run_page(guest)
        _status, headers, _body = ask(lan, change, "POST", Cookie=old)
        with pytest.raises(ConnectionClosed):
            run_page(guest, "connect")
    new = headers["Set-Cookie"].split(";")[0]
    ask(lan, change, "POST", Cookie=new)
    assert old != new == cookie(lan)
    assert [ask(lan, f"{GAME}/state", Cookie=jar)[0] for jar in (old, cookie(lan))] == [403, 200]
    assert "Traceback" not in lan.output.read_text("utf-8")


@pytest.mark.parametrize("origin", ["http://other.test", "http://127.0.0.1:1", "null", "http://["])
def test_another_sites_page_is_turned_away_with_or_without_a_key(lan, server, origin):
    assert ask(lan, f"{GAME}/taps", "POST", UNDO, Cookie=cookie(lan), Origin=origin)[0] == 403
    assert ask(server, f"{GAME}/taps", "POST", UNDO, Origin=origin)[0] == 403
    assert lan.store.revision("kept") == 1


def test_without_lan_only_this_computers_names_are_answered(server):
    for host in ("other.test", "127.0.0.1.other.test", "localhost.other.test:80", "[", ""):
        status, _headers, page = ask(server, "/", Host=host)
        assert (status, b"Connect a tablet" in page) == (403, True)
    for host in ("localhost", f"127.0.0.1:{server.port}", "[::1]:80"):
        status, headers, _page = ask(server, "/", Host=host, Origin=f"http://{host}")
        assert (status, headers["X-Frame-Options"]) == (200, "SAMEORIGIN")
