from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assets.quarantine.tileset import SPECIAL_ROOMS
from companion.games.closing import ClosingPosition, Enter, Finish, Settle, Sketch, UseSketch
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
    "move",
    [
        Enter(2, "cubes", 1),
        Enter(0, "beds", 1),
        Enter(0, "cubes", 97),
        Sketch(0, (0, 0), "pool"),
        UseSketch(0),
    ],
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


def tapped(*moves):
    return after(*map(FORM.up_to_date, moves))


def test_a_tap_in_the_sketch_leaves_stepped_counts_until_it_is_used():
    stepped = [Enter(0, "stations", 3), Enter(0, "special rooms", 4)]
    assert tapped(*stepped, *TWO_BY_THREE).sheet == tapped(*stepped).sheet
    assert tapped(*stepped, *TWO_BY_THREE, UseSketch(0)) == tapped(*TWO_BY_THREE)


def test_a_stored_sketch_replaces_stepped_counts_as_it_did():
    assert after(Enter(0, "stations", 3), Sketch(0, (0, 0), "room")).sheet[0].counts["stations"] == 0


def test_tracked_counts_outlast_a_sketch_that_is_used_and_wiped():
    game = find_game("quarantine")
    form = table = game.apply(ClosingPosition(play("quarantine", 1)[2][-1]), Finish())
    table = game.apply(table, game.up_to_date(Sketch(0, (0, 0), "room")))
    assert table.sheet == form.sheet
    table = game.apply(table, UseSketch(0))
    assert table.sheet[0].counts["tiles"] == 1
    assert game.apply(table, game.up_to_date(Sketch(0, (0, 0)))) == form


@pytest.mark.parametrize("seed", range(60))
def test_a_form_that_was_corrected_equals_one_filled_in_rightly(seed):
    """Whatever the slips, the counts are those last entered, or those of the sketch that was chosen."""
    rng, table, sketched = Random(seed), after(), QUARANTINE.sketching.counts({}).keys()
    entered, plan, is_used = {}, {}, False
    for _tap in range(30):
        if rng.random() < 0.25:
            move = Enter(0, rng.choice([*sketched, "cubes"]), rng.randrange(4))
            if is_used and move.column in sketched:
                entered, plan, is_used = entered | QUARANTINE.sketching.counts(plan), {}, False
            entered[move.column] = move.value
        elif plan and not is_used and rng.random() < 0.3:
            move, is_used = UseSketch(0), True
            entered = {key: n for key, n in entered.items() if key not in sketched}
        else:
            move = Sketch(
                0, (rng.randrange(2), rng.randrange(2)), rng.choice((None, None, "room", "special"))
            )
            plan = {cell: room for cell, room in {**plan, move.at: move.room}.items() if room}
            is_used = bool(plan) and not entered.keys() & sketched
        assert FORM.check(table, move) is None
        table = FORM.apply(table, FORM.up_to_date(move))
        right = [Enter(0, *entry) for entry in entered.items()]
        right += [Sketch(0, *tile) for tile in plan.items() if is_used]
        assert table.sheet == after(*right).sheet
