import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assets.quarantine.tileset import SPECIAL_ROOMS
from companion.games.closing import Enter, Finish, Settle, Sketch
from companion.games.registry import find_game
from companion.games.score_only import Players, entries
from harness.playouts import play
from scoring.faults import faults
from scoring.games.quarantine import QUARANTINE
from scoring.standings import standings

FORM = find_game("quarantine-score")
TWO_BY_THREE = [Sketch(0, (x, y), "room") for x in range(3) for y in range(2)]


def after(*moves, players=("Ana", "Bence")):
    table = FORM.start(Players(tuple(players)))
    for move in moves:
        assert FORM.check(table, move) is None
        table = FORM.apply(table, move)
    return table


def test_a_scored_game_opens_at_the_form_and_is_over_once_settled():
    assert FORM.is_scoring(after())
    assert not FORM.is_over(after())
    assert FORM.is_over(after(Enter(0, "cubes", 2), Settle()))
    assert not FORM.is_over(after(Enter(0, "cubes", 2), Settle(), Finish()))


def test_a_tie_is_not_settled_until_both_have_counted_their_tiles():
    assert FORM.check(after(Enter(0, "tiles", 9)), Settle()).rule == "tiebreak-needed"
    assert FORM.check(after(Enter(0, "tiles", 9), Enter(1, "tiles", 9)), Settle()) is None


def test_an_impossible_form_is_not_settled():
    refusal = FORM.check(after(Enter(0, "tiles", 5), Enter(0, "stations", 2)), Settle())
    assert (refusal.rule, "5 tiles can't make 2" in str(refusal.message)) == ("impossible-score", True)


@pytest.mark.parametrize(
    "move", [Enter(2, "cubes", 1), Enter(0, "beds", 1), Enter(0, "cubes", 97), Sketch(0, (0, 0), "pool")]
)
def test_entries_that_the_form_does_not_have(move):
    assert FORM.check(after(), move).impossible


def test_a_sketch_counts_overlapping_stations():
    counts = after(*TWO_BY_THREE, Sketch(0, (0, 0), "special")).sheet[0].counts
    assert (counts["tiles"], counts["stations"], counts["special rooms"]) == (6, 2, 1)


def test_a_wiped_sketch_leaves_the_form_empty():
    assert after(Sketch(0, (1, 1), "special"), Sketch(0, (1, 1))).sheet == after().sheet


def test_a_sketch_gives_way_only_to_a_count_that_it_gave():
    assert 0 in after(*TWO_BY_THREE, Enter(0, "cubes", 3)).sketches
    assert 0 not in after(*TWO_BY_THREE, Enter(0, "stations", 1)).sketches


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 10**6))
def test_a_tracked_game_the_steppers_and_the_sketch_agree(seed):
    board = play("quarantine", seed)[2][-1]
    tracked = find_game("quarantine").rules.tallies(board)
    assert faults(QUARANTINE, tracked) == []
    stepped = entries(QUARANTINE, tracked)
    sketched = [move for move in stepped if move.column not in ("special rooms", "stations", "tiles")]
    for seat, hospital in enumerate(board.hospitals):
        left, top = map(min, zip(*hospital.rooms, strict=True))
        for (x, y), room in hospital.rooms.items():
            scores = room.kind in SPECIAL_ROOMS and (
                board.options.quarantined_rooms_score or not room.quarantined
            )
            sketched.append(Sketch(seat, (x - left, y - top), "special" if scores else "room"))
    for moves in (stepped, sketched):
        sheet = after(*moves, Settle(), players=board.names).sheet
        assert standings(QUARANTINE, sheet) == standings(QUARANTINE, tracked)
