"""A corrected game equals the game played rightly."""

from functools import reduce
from itertools import accumulate, islice
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from companion.games.quarantine import moves
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves.join import SeenTile
from harness.devices import Phone
from harness.playouts import simulate
from harness.quarantine import BLUE, RED, after, midgame

LATER_MOVES = 30


def in_light(seed):
    setup, rng = replace(simulate(seed, 3)[0], tracking="light"), Random(seed)
    board, made = QUARANTINE.start(setup), []
    for _move in range(60):
        cube = rng.choice(list(board.bag))
        made.append(moves.CountCube(cube) if rng.random() < 0.5 else QUARANTINE.random_move(board, rng))
        board = QUARANTINE.apply(board, made[-1])
    return setup, made


def slip(position, right, rng):
    """What was tapped instead: nothing, the move twice, or another of its kind."""
    alike = (move for move in QUARANTINE.legal_moves(position) if type(move) is type(right) and move != right)
    return rng.choice([[], [right, right], *[[move] for move in islice(alike, 6)]])


def entered(position, made):
    """As many as the app can take, each allowed anyway if it has to be."""
    for move in made:
        if QUARANTINE.check(position, move):
            move = replace(move, anyway=True)
        if QUARANTINE.check(position, move):
            return
        yield move
        position = QUARANTINE.apply(position, move)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_mending_a_slip_in_history_gives_the_right_game(store, seed):
    rng = Random(seed)
    setup, right = in_light(seed) if seed % 3 == 2 else simulate(seed, 2 + seed % 3)[:2]
    positions, mended = list(accumulate(right, QUARANTINE.apply, initial=QUARANTINE.start(setup))), 0
    for at in rng.sample(range(len(right) - 1), 10):
        wrong = slip(positions[at], right[at], rng)
        tapped = list(entered(positions[at], [*wrong, *right[at + 1 : at + LATER_MOVES]]))
        if len(tapped) < max(len(wrong), 1):
            continue
        phone = Phone(store, store.create("quarantine", setup, [*right[:at], *tapped]))
        with store.open(phone.game) as log:
            node = log.line(log.head)[at + (len(wrong) == 2)].id
        move = None if len(wrong) == 2 else msgspec.to_builtins(right[at])
        assert phone.play(move, edit={"node": node, "keep": not wrong, "marked": True}) == {}, (at, wrong)
        with store.open(phone.game) as log:
            line = [log.move(each) for each in log.line(log.head)]
            assert line == list(right[: at + 1 + len(tapped) - len(wrong)]), (at, wrong)
            assert log.position().play == replace(positions[len(line)], setup=log.setup)
        mended += 1
    assert mended > 4


def as_seen(wrong, right):
    """The corrections for what the table can see without counting the bag or the box, after a wrong draw."""
    for seat, (has, should) in enumerate(zip(wrong.players, right.players, strict=True)):
        if has.line != should.line:
            yield moves.SetLine(seat, should.line)
        if has.markers != should.markers:
            yield moves.SetMarkers(seat, should.markers)
        for cell, room in right.hospitals[seat].rooms.items():
            if has.patients.get(cell) != should.patients.get(cell):
                yield moves.SetPatients(seat, cell, should.patients.get(cell, ()))
            if wrong.hospitals[seat].rooms[cell].quarantined != room.quarantined:
                yield moves.SetQuarantine(seat, cell, room.quarantined, bag=True)
        yield from (moves.SetCubes(seat, cube, n) for cube, n in should.cubes.items() if n != has.cubes[cube])
    for kind, stack in right.market.items():
        if stack != wrong.market[kind]:
            yield moves.SetStack(kind, price=stack.price, holder=stack.holder)


@pytest.mark.parametrize("seed", range(3))
def test_correcting_the_table_in_any_order_leaves_the_right_cubes_in_the_bag(seed):
    rng, (setup, made, _end) = Random(seed), simulate(seed, 3)
    positions = list(accumulate(made, QUARANTINE.apply, initial=QUARANTINE.start(setup)))
    for before, move, right in zip(positions, made, positions[1:], strict=False):
        is_about_cubes = isinstance(move, (moves.Draw, moves.Admit, moves.Cure, moves.Contract))
        if not is_about_cubes or right.ended_by is not None:
            continue
        wrong = reduce(QUARANTINE.apply, slip(before, move, rng)[:1], before)
        if wrong.grey_supply != right.grey_supply:
            # That is corrected by counting the supply.
            continue
        corrections = list(as_seen(wrong, right))
        rng.shuffle(corrections)
        for correction in corrections:
            wrong = QUARANTINE.apply(wrong, QUARANTINE.up_to_date(correction))
        assert (wrong.players, wrong.bag, wrong.box) == (right.players, right.bag, right.box), move


def test_catching_up_takes_new_cubes_from_the_bag_and_puts_none_back_into_it():
    start = after(midgame(), moves.SetPool("grey-supply", "grey", 3), moves.SetPool("box", "red", 2))
    bare = [SeenTile(room.kind, at, room.doors) for at, room in start.hospitals[0].rooms.items()]
    busy = [replace(bare[1], quarantined=True), replace(bare[2], patients=("red",))]
    drawn = after(start, moves.SetHospital(0, (bare[0], *busy, *bare[3:]), net=True))
    assert drawn.bag == {**start.bag, "grey": start.bag["grey"] - 1, "red": start.bag["red"] - 1}
    cleaned = after(drawn.with_turn(loans=()), moves.SetHospital(0, tuple(bare), net=True))
    assert (cleaned.bag, cleaned.grey_supply, cleaned.box["red"]) == (drawn.bag, 4, 3)


def test_a_missed_cure_and_a_moved_grey_cube_leave_the_bag_alone_but_stored_ones_replay():
    start = after(midgame(), moves.SetPatients(0, RED, ("red",)), moves.SetQuarantine(1, RED, True))
    start = after(start, moves.SetPool("box", "red", 2))
    cure = [moves.SetPatients(0, RED, ()), moves.SetCubes(0, "red", 1)]
    grey = [moves.SetQuarantine(1, BLUE, True), moves.SetQuarantine(1, RED, False)]
    assert after(start, *map(QUARANTINE.up_to_date, [*cure, *grey])).bag == start.bag
    assert after(start, *cure, *grey).bag == {**start.bag, "red": 22, "grey": 30}
