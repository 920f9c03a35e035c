"""The form for joining claims only what the app knows, and keeps up with other devices."""

from functools import reduce
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from companion.games.quarantine import bag_turns
from companion.games.quarantine.cubes import ALL_CUBES, listed
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import (
    CountCube,
    Draw,
    EmptyBag,
    EndTurn,
    GoBag,
    GoLight,
    SetBagTurn,
    SetPool,
    SetTurn,
)
from companion.table.quarantine.join import AddUp, OpenJoin, last_known
from companion.table.quarantine.join_merging import MergeJoin
from harness.playouts import simulate
from harness.quarantine import after, first_turn, midgame, opening

WAYS = list(product(("bag", "light", "full"), ("real", "virtual"), ("light", "full")))


def with_bag(board, bag):
    return replace(board, setup=replace(board.setup, bag=bag))


def counted(board, cubes):
    return after(board, *map(CountCube, cubes))


@pytest.mark.parametrize(("tracking", "bag", "to"), WAYS)
def test_with_no_draws_nothing_is_ticked_and_no_first_turn_is_chosen(tracking, bag, to):
    laid = first_turn(tracking="light" if tracking == "bag" else tracking)
    for board in (opening(tracking=tracking), after(laid, GoBag()) if tracking == "bag" else laid):
        known = OpenJoin(to).answered(with_bag(board, bag))
        assert (known.parts, known.unknown, known.join.first_round) == ([], ["seat", "first_round"], False)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_ticked_or_chosen_is_true_however_the_table_stopped_tracking(seed):
    rng, (setup, moves, _end) = Random(seed), simulate(seed, 3)
    for (tracking, bag, to), _try in product(WAYS, range(3)):
        until = rng.randrange(13, 150)
        down = rng.randrange(12, until)
        board = reduce(QUARANTINE.apply, moves[:down], QUARANTINE.start(replace(setup, bag=bag)))
        truth = last_known(reduce(QUARANTINE.apply, moves[down:until], board), to)
        if tracking != "full":
            board = after(board, GoBag() if tracking == "bag" else GoLight())
            assert OpenJoin(to).answered(board).join.bag in (board.bag, None if board.bag == ALL_CUBES else 0)
            if bag_turns.is_counted(board):
                board = counted(board, [move.colour for move in moves[down:until] if isinstance(move, Draw)])
        known = OpenJoin(to).answered(board)
        join = known.join
        if "cubes" in known.parts:
            assert join.bag == truth.bag
        if "seat" not in known.unknown:
            # In light tracking, the bag has passed on with the fourth cube.
            now = (truth.seat, truth.draws) if truth.draws < 4 else ((truth.seat + 1) % 3, 0)
            assert (join.seat, join.draws) == now
        assert truth.first_round or not join.first_round


def test_the_first_turn_is_asked_about_only_while_it_can_be():
    join = last_known(midgame(), "light")
    totals = [
        AddUp(replace(join, seat=1, bag={**ALL_CUBES, "red": red})).answered(opening()) for red in (16, 15)
    ]
    assert [each.may_be_first_turn for each in totals] == [True, False]


@pytest.mark.parametrize("seed", range(20))
def test_no_cube_that_is_drawn_while_the_form_is_open_goes_back(seed):
    rng = Random(seed)
    cubes, to = rng.sample(listed(ALL_CUBES), 20), rng.choice(("light", "full"))
    begun, more = rng.randint(1, 12), rng.randint(1, 8)
    then = counted(after(first_turn(), GoBag()), cubes[:begun])
    now, base = counted(then, cubes[begun : begun + more]), OpenJoin(to).answered(then).join
    untouched = MergeJoin(base, base).answered(now)
    assert untouched.join == untouched.base == OpenJoin(to).answered(now).join
    assert untouched.doubted == ([] if to == "light" else ["0", "1", "2"])

    first = replace(base.players[0], aside=("lab",))
    own = replace(base, bag={**base.bag, "red": base.bag["red"] - 2}, players=(first, *base.players[1:]))
    merged = MergeJoin(base, own).answered(now)
    joined = after(now, merged.join)
    assert (joined.bag, joined.hospitals[0].aside) == ({**now.bag, "red": now.bag["red"] - 2}, ("lab",))
    assert ("cubes" in merged.doubted, joined.drawn) == (True, now.drawn)


@pytest.mark.parametrize(("draws", "drawer"), [(5, 1), (8, 1), (9, 2), (12, 2)])
def test_the_last_round_begins_with_whoever_drew_last_and_that_can_be_corrected(draws, drawer):
    bag, full = counted(opening(tracking="bag"), ["red"] * draws), first_turn()
    for n in range(draws):
        full = after(full, Draw("red", 0), *[EndTurn()] * (n % 4 == 3))
    for board in (bag, full, after(full, GoBag())):
        assert bag_turns.last_drawer(board) == drawer
        assert last_known(after(board, EmptyBag(drawer)), "full").ended_by == drawer
    emptied = after(bag, *(SetPool("bag", cube, 0) for cube in ALL_CUBES))
    assert after(emptied, SetBagTurn(emptied.bag_turn.seat, ended_by=0)).bag_turn.ended_by == 0
    assert after(full, EmptyBag(), SetTurn(full.seat, ended_by=1)).ended_by == 1


def test_a_stored_empty_bag_keeps_its_meaning_and_an_uncounted_one_has_no_drawer():
    assert after(counted(opening(tracking="bag"), ["red"] * 8), EmptyBag()).bag_turn.ended_by == 2
    assert bag_turns.last_drawer(after(midgame(draws=0), Draw("red", 0), GoLight())) is None
