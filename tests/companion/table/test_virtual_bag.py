"""The virtual bag is fair, can't be rerolled, and gives nothing away."""

from collections import Counter
from functools import reduce
from random import Random

import pytest
from msgspec.structs import replace

from companion.games.quarantine.cubes import ALL_CUBES, listed
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import CountCube, Draw, GoBag, GoLight, SetLine, SetPool, TakeMarker
from companion.games.quarantine.virtual_bag import next_cube
from companion.table.quarantine.join import last_known
from harness.odds import Odds
from harness.playouts import simulate
from harness.server import Device, fetch

SETUP, MOVES, _END = simulate(3, 2)
DRAW = {"type": "play", "wish": {"do": "draw"}}
FULL = reduce(QUARANTINE.apply, MOVES[:8], QUARANTINE.start(SETUP))
BAG = QUARANTINE.apply(FULL, GoBag())


def made(board, *moves):
    return reduce(QUARANTINE.apply, moves, board)


def draw(board, secret, count):
    """The board after these draws, and the cubes."""
    cubes = []
    for _draw in range(count):
        cubes.append(next_cube(board, secret))
        board = made(board, CountCube(cubes[-1]))
    return board, cubes


def drawn(secret, count):
    return draw(BAG, secret, count)[1]


def virtual(server, secret, length=8):
    game_id = server.store.create("quarantine", replace(SETUP, bag="virtual"), MOVES[:length])
    with server.store.writing() as sql:
        sql.execute("UPDATE games SET secret = ? WHERE id = ?", (secret, game_id))
    return Device(server, game_id)


def test_every_cube_comes_out_once():
    assert Counter(drawn("secret", sum(ALL_CUBES.values()))) == ALL_CUBES


def put_back(board, cubes):
    return made(board, SetPool("bag", cubes[-1], board.bag[cubes[-1]] + 1))


FORTY_GONE = made(BAG, *map(CountCube, Random(1).sample(listed(ALL_CUBES), 40)))
COUNTED = {"red": 13, "yellow": 4, "green": 20, "blue": 9, "grey": 25}
# Each is given a board on which the same secret has drawn two cubes.
WAYS_IN = {
    "playing": lambda board, cubes: board,
    "an import with 40 cubes gone": lambda board, cubes: FORTY_GONE,
    "one red taken out": lambda board, cubes: made(BAG, SetPool("bag", "red", 23)),
    "the last cube put back": put_back,
    "both cubes put back": lambda board, cubes: put_back(put_back(board, cubes), cubes[:1]),
    "the first draw deleted": lambda board, cubes: made(BAG, CountCube(cubes[1])),
    "joining": lambda board, cubes: made(board, replace(last_known(board, "light"), bag=COUNTED)),
    "joining with a full bag": lambda board, cubes: made(board, last_known(FULL, "full")),
    "a corrected line": lambda board, cubes: made(FULL, Draw("red", 0), SetLine(1, ("blue",) * 9), GoLight()),
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_the_next_cube_has_the_odds_of_the_bag_whatever_came_before(way):
    colours, repeats = Odds(), [Odds(), Odds()]
    for secret in map(str, range(300)):
        board, cubes = draw(BAG, secret, 2)
        board = WAYS_IN[way](board, cubes)
        cube = next_cube(board, secret)
        colours.add(cube, board.bag)
        for odds, earlier in zip(repeats, cubes, strict=True):
            same = board.bag[earlier]
            odds.add(cube == earlier, {True: same, False: sum(board.bag.values()) - same})
    assert colours.are_kept()
    # Where the earlier draws are no part of the game, they may come again, as after Undo.
    if board.drawn[:2] == draw(BAG, secret, 2)[0].drawn:
        assert all(odds.are_kept() for odds in repeats)


def test_no_order_of_actions_and_no_correction_of_other_cubes_gives_another_cube():
    for secret in map(str, range(50)):
        cube, first = next_cube(made(FULL, Draw("red", 0)), secret), Draw("red", 1)
        other = "blue" if cube == "green" else "green"
        for moves in (
            [TakeMarker(), first],
            [first, TakeMarker(), GoLight()],
            [first, SetPool("bag", other, 3)],
        ):
            assert next_cube(made(FULL, *moves), secret) == cube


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
        assert [move["colour"] for move in server.moves(tablet.game)[8:]] == drawn("secret", 4)
        for _draw in range(4):
            tablet.do({"type": "undo"})


@pytest.mark.parametrize("length", [0, 8])
def test_nothing_that_is_sent_depends_on_the_cubes_to_come(server, length):
    secrets = {drawn(f"secret-{n}", 1)[0]: f"secret-{n}" for n in range(40)}
    assert secrets.keys() == ALL_CUBES.keys()
    seen = []
    for secret in secrets.values():
        tablet = virtual(server, secret, length)
        if length:
            tablet.do({"type": "play", "move": {"do": "set-turn", "seat": 0, "draws": 4}})
        refused = tablet.do(DRAW)
        seen.append([refused["refusal"], tablet.state | {"head": 0, "parent": 0}, tablet.get("fixed")])
        for path in ("state", "fixed", "history", "record"):
            assert secret.encode() not in fetch(f"{server.url}/bedside/games/{tablet.game}/{path}")[1]
    assert all(one == seen[0] for one in seen)
