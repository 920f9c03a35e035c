"""A game that is under way is entered as one move."""

import msgspec
import pytest
from msgspec.structs import replace

from assets.errors import Problem
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import Draw, EndTurn, GoBag, GoLight
from companion.games.quarantine.moves.join import SeenStack, SeenTile
from companion.games.registry import find_game
from companion.storage.record import parse_move
from companion.table.quarantine.join import AddUp, BeginSheet
from harness.playouts import play
from harness.quarantine import RED, WEST, after, broken, holding, midgame, opening, with_bag, with_room


def sheet_of(position, tracking="full", **changes):
    return replace(BeginSheet(tracking).answered(position).sheet, **changes)


def with_first_player(sheet, **changes):
    return replace(sheet, players=(replace(sheet.players[0], **changes), *sheet.players[1:]))


@pytest.mark.parametrize("seed", range(3))
def test_any_position_can_be_joined_from_the_bag_alone_counting_the_bag_or_the_box(seed):
    setup, _moves, positions = play("quarantine", seed)
    start = QUARANTINE.start(replace(setup, market=(), tracking="bag"))
    for position in [each for each in positions if each.phase == "play"][::-23]:
        for sheet in (sheet_of(position), sheet_of(position, bag=None, box=dict(position.box))):
            joined = after(start, parse_move(find_game("quarantine"), msgspec.json.encode(sheet)))
            assert QUARANTINE.report(joined) == QUARANTINE.report(position)
            assert (joined.first_round, joined.ended_by) == (position.first_round, position.ended_by)
        light = after(start, sheet_of(position, "light"))
        assert QUARANTINE.report(light) == QUARANTINE.report(after(position, GoLight()))


def test_the_first_round_is_over_unless_the_table_says_otherwise():
    sheet = sheet_of(opening(), players=sheet_of(midgame()).players, seat=1)
    joined = after(opening(), sheet)
    assert broken(joined, Draw("grey")) == "grey-must-land"
    assert after(joined, Draw("grey", 0, RED)).hospitals[0].quarantined == [RED]


def test_the_last_round_ends_with_the_right_player():
    joined = after(opening(), sheet_of(with_bag(midgame()), seat=2, ended_by=1))
    assert [QUARANTINE.is_over(after(joined, *[EndTurn()] * n)) for n in (1, 2)] == [False, True]


def test_a_players_cubes_come_out_of_the_rest_and_leave_the_box_as_it_was_counted():
    sheet = with_first_player(sheet_of(midgame(), bag=None, box={"red": 5}), cubes={"red": 3})
    joined = after(opening(), sheet)
    assert (joined.box["red"], joined.bag["red"]) == (5, 16)


def test_what_the_game_does_not_have_is_refused():
    sheet, lobby = sheet_of(with_room("lab")), SeenTile("lobby", (0, 0), "NESW")
    wrong = {
        "no-such-component": [
            with_first_player(sheet, cubes={"red": 1}),
            with_first_player(sheet, markers=9),
            with_first_player(sheet, aside=("lab", "lab")),
            with_first_player(sheet, aside=("red-start",)),
            with_first_player(sheet, aside=("gift-shop",)),
            with_first_player(sheet, aside=("sauna",)),
            with_first_player(sheet, tiles=()),
            replace(sheet, bag={}, box={}),
        ],
        "cell-taken": [with_first_player(sheet, tiles=(lobby, SeenTile("lab", (0, 0), "N")))],
        "wrong-doors": [with_first_player(sheet, tiles=(lobby, SeenTile("lab", WEST, "")))],
        "bad-move": [
            replace(sheet, seat=3),
            replace(sheet, bag=None),
            replace(sheet, players=()),
            replace(sheet, market=(*sheet.market[:7], SeenStack("sauna"))),
        ],
    }
    for rule, sheets in wrong.items():
        assert [broken(opening(), each) for each in sheets] == [rule] * len(sheets)


def test_the_sheet_adds_up_while_it_is_unfinished():
    totals = AddUp(with_first_player(sheet_of(opening(), market=()), line=("red",))).answered(opening())
    assert (totals.bag["red"], totals.elsewhere["red"]) == (23, 1)
    assert [fault.part for fault in totals.faults] == ["0", "1", "2", "market"]
    with pytest.raises(Problem, match="no such player"):
        AddUp(sheet_of(opening(), seat=7)).answered(opening())


def test_only_what_was_tracked_counts_as_known():
    full = holding(midgame(), "red")
    boards = (opening(), after(full, GoLight()), after(full, GoBag()), full)
    assert [len(BeginSheet("full").answered(board).parts) for board in boards] == [0, 1, 0, 6]
