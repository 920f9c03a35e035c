"""An evening's table and its cheers, against figures that were worked out on paper."""

import json
from datetime import date, datetime
from fractions import Fraction
from itertools import product

import pytest

from companion.games.closing import Enter, Settle
from companion.games.reported import Total, Totals
from companion.games.score_only import Players
from companion.history.cheers import cheers
from companion.history.edits import edit_play
from companion.history.placing import placing_points
from companion.history.plays import finished_plays
from companion.history.tonight import plays_of, showings
from companion.storage.dates import stamp
from companion.table.service import Service
from harness.tallies import scored_game

FRIDAY = date(2026, 3, 6)


def log(store, *plays):
    """Each play is `when, game, {name: points or whether they won}`. Return the plays, earliest first."""
    for when, game, seats in plays:
        totals = (
            Total(name, won=result) if isinstance(result, bool) else Total(name, result)
            for name, result in seats.items()
        )
        game_id = store.create(f"{game}-result", Totals(tuple(totals)))
        ended = stamp(datetime.fromisoformat(f"2026-03-{when or '06 21:00'}").astimezone())
        with store.writing() as sql:
            sql.execute("UPDATE games SET finished = ?, undated = ? WHERE id = ?", (ended, not when, game_id))
    return finished_plays(store)[::-1]


def quarantine(when, **seats):
    return when, "quarantine", seats


def cheered(store, *plays):
    found = cheers(log(store, *plays), {play.id for play in plays_of(store, FRIDAY)})
    return [(cheer.feat, *cheer.names, cheer.number) for cheer in found]


@pytest.mark.parametrize(
    ("ranks", "points"),
    [
        ([1, 2], [6, 0]),
        ([2, 3, 1], [3, 0, 6]),
        ([1, 2, 3, 4], [6, 4, 2, 0]),
        ([1, 1], [3, 3]),
        ([1, 1, 3], [4.5, 4.5, 0]),
        ([1, 2, 2, 4], [6, 3, 3, 0]),
        ([1, 2, 2, 2], [6, 2, 2, 2]),
        ([1, 2, 3, 4, 5], [6, 4.5, 3, 1.5, 0]),
    ],
)
def test_placing_points(ranks, points):
    assert placing_points(ranks) == points


@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_table_pays_three_points_a_head_however_it_ends(size):
    assert {sum(placing_points(ranks)) for ranks in product(range(1, 5), repeat=size)} == {3 * size}


def test_an_evening_runs_past_midnight_and_takes_in_every_table_and_game(store):
    log(
        store,
        quarantine("06 05:30", Ana=30, Ben=1),
        quarantine("06 20:00", Ana=12, Ben=10, Cili=10, Dora=8),
        ("06 20:05", "dice-hospital", {"Eva": 50, "Feri": 60}),
        ("06 22:00", "pandemic", {"Eva": True, "Gabi": True}),
        quarantine("06 23:00", Dora=None, Feri=None),
        quarantine("07 01:30", ANA=9, Ben=15, Cili=15),
        quarantine("07 06:30", Ana=30, Ben=1),
        quarantine("", Ana=31, Ben=1),
    )
    table = [
        (one.rank, one.name, one.games, one.wins, one.placing) for one in showings(plays_of(store, FRIDAY))
    ]
    assert table == [
        (1, "Ben", 2, 1, Fraction(15, 2)),
        (1, "Cili", 2, 1, Fraction(15, 2)),
        (3, "Ana", 2, 1, 6),
        (3, "Feri", 2, 1, 6),
        (5, "Gabi", 1, 1, None),
        (5, "Eva", 2, 1, 0),
        (7, "Dora", 2, 0, 0),
    ]


def test_the_first_games_ever_set_no_records(store):
    assert cheered(store, quarantine("06 20:00", Ana=9, Ben=5), quarantine("06 21:00", Ana=12, Ben=6)) == []


def test_each_feat_is_cheered_and_the_latest_play_comes_first(store):
    assert cheered(
        store,
        quarantine("01 20:00", Ana=14, Ben=9),
        quarantine("02 20:00", Ana=12, Ben=10),
        quarantine("06 20:00", Ana=13, Ben=11),
        quarantine("06 21:00", Ana=14, Ben=15),
        quarantine("09 20:00", Ana=40, Ben=39),
    ) == [("record", "Ben", 15), ("first win", "Ben", 0), ("streak", "Ana", 3)]


def test_a_record_is_for_one_game_and_size_of_table(store):
    assert cheered(
        store,
        *(quarantine(day, Ana=20, Ben=21) for day in ("01 20:00", "02 20:00")),
        quarantine("03 20:00", Ana=10, Ben=9, Cili=5),
        quarantine("04 20:00", Ana=10, Ben=9, Cili=6),
        ("06 19:00", "dice-hospital", {"Ana": 50, "Ben": 60}),
        quarantine("06 20:00", Ana=9, Ben=11, Cili=7),
    ) == [("record", "Ben", 11), ("best", "Cili", 7)]


def test_only_the_longest_streak_is_cheered_and_a_table_shares_its_line(store):
    wins = [
        (when, "pandemic", {"Ana": True, "Ben": True})
        for when in ("04 20:00", "05 20:00", "06 19:00", "06 21:00")
    ]
    assert cheered(store, *wins) == [("streak", "Ana", "Ben", 4)]


def test_an_unknown_result_ends_a_streak_and_may_have_been_a_first_win(store):
    assert not cheered(
        store,
        quarantine("01 20:00", Ana=True, Ben=False),
        quarantine("02 20:00", Ana=True, Ben=False),
        quarantine("03 20:00", Ana=None, Ben=None),
        quarantine("06 20:00", Ana=True, Ben=True),
    )


def test_the_call_follows_new_games_names_dates_and_deletions(store):
    def evening(since=None):
        reply = Service(store).answer("evening", game, {} if since is None else {"since": str(since)})
        return reply.body and json.loads(reply.body)

    game = scored_game(store, {"Ana": 5, "Ben": 3})
    first = evening()
    assert (first["isTonight"], first["games"]) == (True, ["Quarantine: Ana wins with 5 points."])
    scored_game(store, {"Player 1": 2, "Player 2": 1})
    assert not evening(first["stamp"])
    other = scored_game(store, {"Cili": 4, "Ben": 2, "Player 3": 3})
    second = evening(first["stamp"])
    assert [(one["name"], one["placing"]) for one in second["players"]] == [
        ("Ana", 6),
        ("Cili", 6),
        ("Ben", 0),
    ]
    assert second["cheers"] == ["A first Quarantine win for Cili!"]
    edit_play(store, other, names={0: "Ana"})
    assert evening(second["stamp"])["players"][0]["placing"] == 12
    store.set_deleted(other, True)
    assert evening() == first
    edit_play(store, game, day=FRIDAY)
    assert (evening()["isTonight"], evening()["day"]) == (False, "2026-03-06")
    edit_play(store, game, day="")
    assert evening()["players"] == []


def test_players_who_have_no_look_yet_wear_the_same_in_the_evening_as_at_their_table(store, other):
    game = other.add(store.record(scored_game(store, {"Ana": 3, "Ben": 5})))
    state, evening = (json.loads(Service(other).answer(name, game).body) for name in ("state", "evening"))
    assert [player["look"] for player in evening["players"]] == state["looks"][::-1]


def test_a_game_whose_summary_is_damaged_has_no_evening_and_is_not_called_missing(store):
    game = scored_game(store, {"Ana": 3, "Ben": 5})
    with store.writing() as sql:
        sql.execute("UPDATE games SET standings = '{'")
    assert json.loads(Service(store).answer("evening", game).body)["players"] == []
    assert b"no such game" in Service(store).answer("evening", "unknown").body


def test_the_lesson_belongs_to_no_evening(store):
    scored_game(store, {"Ana": 3, "Ben": 5})
    lesson = store.create(
        "quarantine-score", Players(("A", "B")), [Enter(0, "cubes", 4), Settle()], example=True
    )
    assert json.loads(Service(store).answer("evening", lesson).body)["players"] == []
