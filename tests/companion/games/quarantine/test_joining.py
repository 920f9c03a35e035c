"""A game that is under way is entered as one move."""

import msgspec
import pytest
from msgspec.structs import replace

from assets.errors import Problem
from companion.games.quarantine.cubes import ALL_CUBES
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import Draw, EndTurn, GoLight
from companion.games.quarantine.moves.join import SeenStack, SeenTile
from companion.games.registry import find_game
from companion.storage.record import parse_move
from companion.table.quarantine.join import AddUp, OpenJoin, last_known
from harness.playouts import play
from harness.quarantine import RED, WEST, after, broken, midgame, opening, with_bag, with_room


def join_of(position, tracking="full", **changes):
    return replace(last_known(position, tracking), **changes)


def with_first_player(join, **changes):
    return replace(join, players=(replace(join.players[0], **changes), *join.players[1:]))


@pytest.mark.parametrize("seed", range(3))
def test_any_position_can_be_joined_from_the_bag_alone_counting_the_bag_or_the_box(seed):
    setup, _moves, positions = play("quarantine", seed)
    start = QUARANTINE.start(replace(setup, market=(), tracking="bag"))
    for position in [each for each in positions if each.phase == "play"][::-23]:
        for join in (join_of(position), join_of(position, bag=None, box=dict(position.box))):
            joined = after(start, parse_move(find_game("quarantine"), msgspec.json.encode(join)))
            assert QUARANTINE.report(joined) == QUARANTINE.report(position)
            assert (joined.first_round, joined.ended_by) == (position.first_round, position.ended_by)
        light = after(start, join_of(position, "light"))
        assert QUARANTINE.report(light) == QUARANTINE.report(after(position, GoLight()))


def test_the_first_round_is_over_unless_the_table_says_otherwise():
    join = replace(OpenJoin("full").answered(opening()).join, players=join_of(midgame()).players, seat=1)
    joined = after(opening(), join)
    assert broken(joined, Draw("grey")) == "grey-must-land"
    assert after(joined, Draw("grey", 0, RED)).hospitals[0].quarantined == [RED]


def test_the_last_round_ends_with_the_right_player():
    joined = after(opening(), join_of(with_bag(midgame()), seat=2, ended_by=1))
    assert [QUARANTINE.is_over(after(joined, *[EndTurn()] * n)) for n in (1, 2)] == [False, True]


def test_a_players_cubes_come_out_of_the_rest_and_leave_the_box_as_it_was_counted():
    join = with_first_player(join_of(midgame(), bag=None, box={"red": 5}), cubes={"red": 3})
    joined = after(opening(), join)
    assert (joined.box["red"], joined.bag["red"]) == (5, 16)


def test_what_the_game_does_not_have_is_refused():
    join, lobby = join_of(with_room("lab"), bag=dict(ALL_CUBES), box=None), SeenTile("lobby", (0, 0), "NESW")
    wrong = {
        "no-such-component": [
            with_first_player(join, cubes={"red": 1}),
            with_first_player(join, markers=9),
            with_first_player(join, aside=("lab", "lab")),
            with_first_player(join, aside=("red-start",)),
            with_first_player(join, aside=("gift-shop",)),
            with_first_player(join, aside=("sauna",)),
            with_first_player(join, tiles=()),
            replace(join, bag={}, box={}),
        ],
        "cell-taken": [with_first_player(join, tiles=(lobby, SeenTile("lab", (0, 0), "N")))],
        "wrong-doors": [with_first_player(join, tiles=(lobby, SeenTile("lab", WEST, "")))],
        "bad-move": [
            replace(join, seat=3),
            replace(join, bag=None),
            replace(join, players=()),
            replace(join, market=(*join.market[:7], SeenStack("sauna"))),
        ],
    }
    for rule, joins in wrong.items():
        assert [broken(opening(), each) for each in joins] == [rule] * len(joins)


def test_the_form_adds_up_while_it_is_unfinished():
    totals = AddUp(with_first_player(join_of(opening(), market=()), line=("red",))).answered(opening())
    assert (totals.bag["red"], totals.elsewhere["red"]) == (23, 1)
    assert [fault.part for fault in totals.faults] == ["0", "1", "2", "market"]
    with pytest.raises(Problem, match="no such player"):
        AddUp(join_of(opening(), seat=7)).answered(opening())
