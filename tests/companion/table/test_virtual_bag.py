"""The virtual bag is fair, can't be rerolled, and gives nothing away."""

from collections import Counter

import pytest
from msgspec.structs import replace

from companion.games.quarantine.cubes import ALL_CUBES, minus
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.simulation import simulate
from companion.table.quarantine.requests import next_cube
from harness.server import Device, fetch

SETUP, MOVES, _END = simulate(3, 2)
DRAW = {"type": "play", "wish": {"do": "draw"}}
# Chi-squared with four degrees of freedom passes this once in a thousand.
UNLIKELY = 18.47


def drawn(secret, count):
    position = QUARANTINE.start(SETUP)
    for _draw in range(count):
        yield (cube := next_cube(position, secret))
        position = replace(position, bag=minus(position.bag, [cube]))


def virtual(server, secret, made=8):
    game_id = server.store.create("quarantine", replace(SETUP, bag="virtual"), MOVES[:made])
    with server.store.writing() as sql:
        sql.execute("UPDATE games SET secret = ? WHERE id = ?", (secret, game_id))
    return Device(server, game_id)


def test_every_cube_comes_out_once():
    assert Counter(drawn("secret", sum(ALL_CUBES.values()))) == ALL_CUBES


def test_each_draw_has_the_odds_of_the_bag():
    games = [list(drawn(str(secret), 3)) for secret in range(1500)]
    for draw in zip(*games, strict=True):
        expected = {cube: len(games) * n / sum(ALL_CUBES.values()) for cube, n in ALL_CUBES.items()}
        assert sum((draw.count(cube) - n) ** 2 / n for cube, n in expected.items()) < UNLIKELY


def test_each_game_has_a_secret_of_its_own(store):
    first = store.create("quarantine", SETUP)
    secrets = set()
    for game_id in (first, store.create("quarantine", SETUP), store.add(store.record(first))):
        with store.open(game_id) as log:
            secrets.add(log.secret)
    assert [len(secret) for secret in secrets] == [32] * 3


def test_undo_and_draw_again_gives_the_same_cubes(server):
    tablet = virtual(server, "secret")
    for _attempt in range(2):
        assert [tablet.do(DRAW) for _draw in range(4)] == [{}] * 4
        assert [move["colour"] for move in server.moves(tablet.game)[8:]] == list(drawn("secret", 4))
        for _draw in range(4):
            tablet.do({"type": "undo"})


@pytest.mark.parametrize("made", [0, 8])
def test_nothing_that_is_sent_depends_on_the_cubes_to_come(server, made):
    secrets = {next(drawn(f"secret-{n}", 1)): f"secret-{n}" for n in range(40)}
    assert secrets.keys() == ALL_CUBES.keys()
    seen = []
    for secret in secrets.values():
        tablet = virtual(server, secret, made)
        if made:
            tablet.do({"type": "play", "move": {"do": "set-turn", "seat": 0, "draws": 4}})
        refused = tablet.do(DRAW)
        seen.append([refused["refusal"], tablet.state | {"head": 0, "parent": 0}, tablet.get("fixed")])
        for path in ("state", "fixed", "history", "record"):
            assert secret.encode() not in fetch(f"{server.url}/bedside/games/{tablet.game}/{path}")[1]
    assert all(one == seen[0] for one in seen)
