"""A season's figures, against ones that were worked out by hand."""

import json
from datetime import date, datetime
from decimal import Decimal
from fractions import Fraction

import pytest
from msgspec.structs import replace

from companion.games.game import Purchase
from companion.games.reported import Total
from companion.history.filters import Filters, read_filters
from companion.history.plays import finished_plays
from companion.history.season.habits import Favourite, Source, habits
from companion.history.season.ratings import ratings
from companion.history.season.tables import Scores, SeatWins, campaign, scores_by_size, wins_by_seat
from companion.history.statistics import Missions
from harness.commands import run
from harness.tallies import scored_game
from harness.transfers import take

HEAD = "id,date,game,place,player,points,winner\n"
CLUB = f"""{HEAD}a,2025-01-01,Quarantine,Café,Ana,9,yes
a,2025-01-01,Quarantine,Café,Ben,4,no
b,2025-02-01,Quarantine,Home,ANA,5,no
b,2025-02-01,Quarantine,Home,Cili,8,yes
b,2025-02-01,Quarantine,Home,Dora,2,no
c,,Quarantine,Home,Ben,12,yes
c,,Quarantine,Home,Ana,3,no
d,2025-03-01,Pandemic,Home,Ana,,yes
d,2025-03-01,Pandemic,Home,Ben,,yes
"""


def rated(store, *rows):
    """Each row is a date, and then a `name,points,winner` for each player."""
    lines = (f"{n},{day},Quarantine,,{seat}\n" for n, (day, *seats) in enumerate(rows) for seat in seats)
    take(store, HEAD + "".join(lines), doubts="add")
    return {key: one.points for key, one in ratings(finished_plays(store)).players.items()}


def stats(store, *flags):
    report = json.loads(run("stats", "--json", "--data", store.database.path.parent, *flags).output)
    fields = ("name", "plays", "wins", "average", "best", "rating")
    return [tuple(player[field] for field in fields) for player in report["players"]]


# A newcomer's variance is 69.45, and each seat adds 86.81 to a table's. So a whole surprise moves one by
# 20 × 69.45 / √(86.81 × seats): 105.4 points at a table of two, and 86.1 at one of three. The surprises are
# ±1/2 for two players, and 2/3, 1/6 and -5/6 for three.
@pytest.mark.parametrize(
    ("seats", "expected"),
    [
        (["Ana,9,", "Ben,4,"], {"ana": 1053, "ben": 947}),
        (["Ana,4,", "Ben,4,"], {"ana": 1000, "ben": 1000}),
        (["Ana,1,", "Ben,9,", "Cili,5,"], {"ana": 928, "ben": 1057, "cili": 1014}),
        (["Ana,,yes", "Ben,,no", "Cili,,no"], {"ana": 1053, "ben": 974, "cili": 974}),
        (["Ana,2,", "Player 2,4,"], {"ana": 947}),
        (["Ana,,no", "Ben,,no"], {}),
        (["Ana,3,", "Ben,,"], {}),
        (["Ana,9,yes"], {}),
    ],
)
def test_the_ratings_after_one_play(store, seats, expected):
    assert rated(store, ("2025-01-01", *seats)) == expected


def test_a_rating_is_provisional_for_its_first_plays(store):
    for n in range(8):
        scored_game(store, {"Ana": 5, "Ben": 3 + n % 2 * 4, **({"Cili": 1} if n == 7 else {})})
    players = ratings(finished_plays(store)).players
    assert {key: one.is_provisional for key, one in players.items()} == {
        "ana": False,
        "ben": False,
        "cili": True,
    }


def test_plays_with_one_time_are_rated_alike_in_any_order(store):
    rated(store, *(("2025-01-01", f"Ana,{n},", "Ben,5,", "Cili,3,") for n in (9, 1, 4)))
    plays = finished_plays(store)
    assert ratings(plays).players == ratings(plays[::-1]).players


def test_the_command_gives_the_standings(store):
    take(store, CLUB)
    assert [line[:5] for line in stats(store)] == [
        ("ANA", 3, 1, 5.67, 9),
        ("Cili", 1, 1, 8, 8),
        ("Ben", 2, 1, 8, 12),
        ("Dora", 1, 0, 2, 2),
    ]
    first = [("Ana", 1, 1, 9, 9, 1053), ("Ben", 1, 0, 4, 4, 947)]
    assert stats(store, "--since", "2025-01-01", "--until", "2025-01-01") == first
    assert stats(store, "--place", "CAFÉ") == first
    # The play with no date counts, but moves no rating.
    assert stats(store, "--players", 2) == [("Ana", 2, 1, 6, 9, 1053), ("Ben", 2, 1, 8, 12, 947)]
    assert stats(store, "--who", "ben", "--who", "cili") == stats(store, "--game", "dice-hospital") == []
    assert stats(store, "--game", "pandemic") == [(name, 1, 1, None, None, None) for name in ("Ana", "Ben")]
    assert "1053?" in run("stats", "--players", 2, "--data", store.database.path.parent).output
    assert "later than --until" in run("stats", "--since", "2025-02-01", "--until", "2025-01-01").output


def test_filters_go_by_the_evening_and_know_a_teams_members():
    old_year = Filters(until=date(2025, 12, 31), who=("ana",))
    assert old_year.admit(datetime(2026, 1, 1, 1), "", ["Ben & Ana", "Cili"])
    assert not old_year.admit(datetime(2026, 1, 1, 20), "", ["Ana"])
    assert not old_year.admit(None, "", ["Ana"])
    assert read_filters({"since": "2025-02-30", "players": "²", "who": "A, B\nC\n"}) == Filters(
        who=("A, B", "C")
    )


def test_scores_by_table_size_and_wins_by_seat(store):
    for points in ({"Ana": 8, "Ben": 5}, {"Ben": 7, "Ana": 7}, {"Ana": 4, "Ben": 6, "Cili": 9}):
        scored_game(store, points)
    take(store, f"{HEAD}a,,Quarantine,,Ana,1,no\na,,Quarantine,,Ben,,yes\n")
    plays = finished_plays(store)
    assert scores_by_size(plays) == {
        2: Scores(3, 1, 8, Decimal("5.6"), Decimal("7.33")),
        3: Scores(1, 4, 9, Decimal("6.33"), Decimal(9)),
    }
    assert wins_by_seat(plays) == {
        2: SeatWins(2, [Fraction(3, 2), Fraction(1, 2)]),
        3: SeatWins(1, [0, 0, 1]),
    }


def test_where_a_players_points_come_from_and_what_they_buy(store):
    scored_game(store, {"Ana": 8, "Ben": 5})
    [play] = finished_plays(store)

    def tracked(ana, ben, bought):
        rank = 1 if sum(ana.values()) > sum(ben.values()) else 2
        seats = [
            Total("Ana", sum(ana.values()), rank=rank, parts=ana),
            Total("Ben", sum(ben.values()), rank=3 - rank, parts=ben),
        ]
        return replace(play, kind="quarantine", seats=seats, purchases=[Purchase(*one, 2) for one in bought])

    lost = tracked(
        {"cubes": 1, "stations": 1}, {"cubes": 6, "stations": 2}, [(0, "lab"), (0, "lab"), (1, "spa")]
    )
    won = tracked({"cubes": 4, "stations": 3}, {"cubes": 2, "stations": 0}, [(0, "lab"), (0, "triage")])
    found = habits([lost, won, tracked({}, {"cubes": 1}, [])], "ana")
    assert (found.sources, found.itemised) == ({"cubes": Source(2.5, 5), "stations": Source(2, 2.5)}, 2)
    assert found.favourites == [Favourite("lab", "quarantine", 2, 1), Favourite("triage", "quarantine", 1, 1)]
    assert found.hospital == (won, 0)


def test_a_groups_results_by_difficulty_over_time(store):
    take(store, CLUB)
    play = next(play for play in finished_plays(store) if play.won)
    nights = [(1, 4, False), (1, 4, True), (1, None, True), (3, 5, False)]
    plays = [replace(play, ended=datetime(2025, month, 9), epidemics=n, won=won) for month, n, won in nights]
    assert campaign([*plays, replace(play, ended=None)]) == (
        1,
        {date(2025, 1, 1): {4: Missions(2, 1), None: Missions(1, 1)}, date(2025, 3, 1): {5: Missions(1, 0)}},
    )
    year = campaign(replace(play, ended=datetime(2025, month, 9)) for month in range(1, 13))
    assert (year.months, year.periods[date(2025, 10, 1)]) == (3, {None: Missions(3, 3)})
