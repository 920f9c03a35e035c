import pytest

from companion.games.quarantine import turns
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import (
    AddTile,
    Collect,
    Draw,
    EmptyBag,
    EndTurn,
    SetStack,
    SetTurn,
    TakeMarker,
)
from harness.playouts import play, simulate
from harness.quarantine import (
    RED,
    WEST,
    after,
    broken,
    holding,
    infected,
    midgame,
    with_bag,
    with_room,
)
from scoring.standings import standings


def ranked(position):
    return standings(QUARANTINE.scorer, QUARANTINE.tallies(position))


def parts(position):
    return next(player.parts for player in ranked(position) if player.seat == 0)


def test_after_the_last_cube_each_other_player_has_one_turn():
    position = after(
        with_bag(midgame(), red=1), SetTurn(1), Draw("red", 0), TakeMarker(), EndTurn(), EndTurn()
    )
    assert (position.phase, position.seat) == ("play", 0)
    over = after(position, EndTurn())
    assert QUARANTINE.is_over(over)
    assert broken(over, EndTurn()) == "game-over"


def test_the_last_patient_ends_the_game_only_as_an_option():
    for bag_end, owed in (("last-cube", 2), ("last-patient", 0)):
        position = after(with_bag(midgame(draws=0, bag_end=bag_end), red=1, grey=2), Draw("red", 0))
        assert (turns.draws_left(position), position.ended_by) == (owed, None if owed else 0)
    assert broken(position, Draw("grey", 0, RED)) == "no-draw-left"


def one_tile_left(position):
    position = after(position, *(SetStack(kind, 0) for kind in position.market if kind != "lab"))
    return after(position, SetStack("lab", 1, ("red", "red"), 0))


def test_whoever_empties_the_market_still_draws_and_the_others_do_not():
    position = after(one_tile_left(midgame(draws=3)), Collect("lab"))
    assert broken(position, EndTurn()) == "draws-owed"
    position = after(position, Draw("red", 0), EndTurn())
    assert broken(position, Draw("red", 0)) == "no-draw-left"
    assert QUARANTINE.is_over(after(position, EndTurn(), EndTurn()))


def test_a_second_trigger_does_not_lengthen_the_last_round():
    position = after(one_tile_left(midgame()), SetTurn(2), EmptyBag(), EndTurn(), Collect("lab"))
    assert QUARANTINE.is_over(after(position, EndTurn(), EndTurn()))


def test_points():
    position = after(holding(with_room("triage", (2, 0)), "red red blue"), AddTile(0, "helipad"))
    assert parts(position) == {"special_rooms": 1, "stations": 2, "cubes": 1, "empty_line": 1}


def test_grey_cubes_score_only_with_a_working_lab():
    position = holding(with_room("lab"), "red grey grey grey")
    assert (parts(position)["cubes"], parts(infected(position, WEST))["cubes"]) == (1, 0)


@pytest.mark.parametrize("scores", [True, False])
def test_a_quarantined_room_scores_unless_the_table_says_not(scores):
    assert parts(infected(with_room("lab", quarantined_rooms_score=scores), WEST))["special_rooms"] == scores


def test_a_tie_goes_to_fewer_tiles_and_then_is_shared():
    position = after(midgame(), AddTile(0, "red-extra", WEST, "NE"))
    assert [(player.rank, player.seat) for player in ranked(position)] == [(1, 1), (1, 2), (3, 0)]


def recount(player, quarantined_rooms_score):
    """The score from the printed report alone, sharing nothing with the scorer."""
    tiles, cubes = player["tiles"], player["cubes"]
    corners = [(tile["at"][0] + dx, tile["at"][1] + dy) for tile in tiles for dx in (0, 1) for dy in (0, 1)]
    special = [tile for tile in tiles if not tile["tile"].endswith(("lobby", "-start", "-extra"))]
    working = [tile["tile"] for tile in special if not tile["quarantined"]]
    worth = sum(cubes.values()) - cubes["grey"] + (cubes["grey"] // 2 if "lab" in working else 0)
    rooms = len(special if quarantined_rooms_score else working)
    return (
        rooms + sum(corners.count(corner) == 4 for corner in set(corners)) + worth // 2 + (not player["line"])
    )


@pytest.mark.parametrize("seed", range(8))
def test_an_independent_count_of_the_score_agrees(seed):
    for position in [*play("quarantine", seed)[2][::10], simulate(seed, 2 + seed % 3).end]:
        players = QUARANTINE.report(position)["players"]
        for each in ranked(position):
            assert each.points == recount(players[each.seat], position.options.quarantined_rooms_score)
