"""Mangled messages to each of the table's routes get an answer or a clean refusal."""

import json
import socket
from collections import Counter
from random import Random
from typing import get_args
from urllib.parse import quote, urlencode

import msgspec
import pytest

from companion.app.routes import routes
from companion.games.registry import GAMES, find_game
from companion.table.calls import LARGEST_MESSAGE
from companion.table.pandemic.menu import Topic
from harness.games import whole_game
from harness.mangling import JUNK, mangled_bytes
from harness.server import Device, fetch, tap

TRIES = 250
GAME_ROUTES = {
    route.path.rpartition("/")[2]: "POST" in route.methods for route in routes() if "{game}" in route.path
}
WISHES = {
    "quarantine": [{"do": "draw"}, {"do": "admit"}],
    "dice-hospital": [
        {"do": "deal", "seat": 0},
        {"do": "load"},
        {"do": "load", "dice": [{"colour": "red", "value": 3}]},
        {"do": "take", "ambulance": 0, "morgue": [0]},
    ],
}
QUESTIONS = {
    "quarantine": [
        {"type": "beds", "chosen": [[0, 1]]},
        {
            "type": "renovation",
            "seat": 0,
            "lift": [[0, 1]],
            "lay": [{"tile": "lab", "at": [1, 1], "doors": "N"}],
        },
    ],
    "pandemic": [
        {"type": "Question", "topic": topic, **more}
        for topic in get_args(Topic)
        for more in ({}, {"city": "Paris", "cards": ["Lima"], "colour": "purple", "line": 1})
    ],
}


def some_tap(tablet, kind, moves, rng):
    node = max(0, tablet.state["head"] - rng.randrange(6))
    edit = {"node": node, "keep": rng.random() < 0.5, "conflicts": rng.choice(("name", "allow", "cut"))}
    play = {"type": "play", "move": rng.choice(moves), "anyway": rng.random() < 0.7}
    wish = {"type": "play", "wish": rng.choice(WISHES.get(kind, [{}])), "anyway": rng.random() < 0.5}
    others = [
        {"type": "play", "edit": edit},
        {"type": "undo"},
        {"type": "redo"},
        {"type": "go", "node": node},
    ]
    return tap(tablet.state, rng.choice([play] * 5 + [wish, wish, play | {"edit": edit}, *others]))


def shake(server, kind, seed):
    """Returns how often each status came."""
    rng, statuses = Random(seed), Counter()
    setup, played = whole_game(kind, seed)
    moves = json.loads(msgspec.json.encode(played))
    if find_game(kind).scorer:
        moves += [
            {"do": "finish"},
            {"do": "settle"},
            {"do": "sketch", "seat": 0, "at": [1, 1], "room": "room"},
        ]
    for attempt in range(TRIES):
        if attempt % 50 == 0:
            made = rng.randrange(len(played)) if attempt else len(played)
            tablet = Device(server, server.store.create(kind, setup, played[:made]))
        path = rng.choice([*GAME_ROUTES, *["taps"] * 25, *["questions"] * 5])
        message = {
            "taps": some_tap(tablet, kind, moves, rng),
            "questions": rng.choice(QUESTIONS.get(kind, [{"type": "beds"}])),
        }.get(path, {"name": "lab", "value": "NS"})
        body = mangled_bytes(message, rng) if rng.random() < 0.5 else json.dumps(message).encode()
        query = {name: rng.choice(JUNK) for name in ("lang", "at", "since") if rng.random() < 0.07}
        url = f"{server.url}/bedside/games/{tablet.game}/{path}?{urlencode(query, errors='surrogatepass')}"
        status, answer = fetch(url, body if GAME_ROUTES[path] else None)
        assert status in (200, 204, 400), (url, body[:500], server.output.read_text("utf-8")[-1500:])
        assert status != 400 or json.loads(answer)["problem"]
        if path == "taps" and status == 200:
            tablet.state = json.loads(answer)["state"]
        statuses[status] += 1
    return statuses


@pytest.mark.parametrize("kind", GAMES)
def test_mangled_messages(server, kind):
    statuses = shake(server, kind, seed=1)
    assert min(statuses[200], statuses[400]) > TRIES // 10


def test_odd_addresses(server):
    for odd in ("nothing", "\0", "李", "x" * 5000, "' OR 1 --", "../routes.py", "table"):
        for path, posts in GAME_ROUTES.items():
            url = f"{server.url}/bedside/games/{quote(odd, safe='')}/{path}"
            assert fetch(url, b"{}" if posts else None)[0] == 400, url
        for folder in ("static", "fonts"):
            assert fetch(f"{server.url}/bedside/{folder}/{quote(odd)}")[0] in (400, 404)


def test_a_message_that_is_too_long_or_breaks_off(server):
    before = server.output.read_bytes()
    with socket.create_connection(("127.0.0.1", server.port)) as link:
        link.sendall(b"POST /bedside/games/a/taps HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
    assert server.call("a", "taps", b" " * (LARGEST_MESSAGE + 1)) == (
        400,
        {"problem": "The message is too long."},
    )
    assert server.output.read_bytes() == before
